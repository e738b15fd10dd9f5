"""Which rows of a dataset are held out together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Ints, Mask
from concrete_desktop.datasets.context import NO_CONTEXT, training_context
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.target import STRENGTH, Target
from concrete_desktop.quantities.catalogue import USUAL_AGE, Kind
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.scoring.splits import Split, forward_splits, label_groups
from concrete_desktop.tables.files.grid import cell_text

BY_MIX = "mix"
BY_ROW = "row"
BY_COLUMN = "column"
FORWARD = "forward"
UNREPORTED = "none"

_LEAST_GROUPS = 3
_LEAST_DATED = 0.8  # of the tests, for dates to rule the validation


@dataclass(frozen=True)
class Holdout:
    by: str
    groups: Ints
    column: str = ""
    splits: Sequence[Split] = ()  # where they do not follow from the groups and a seed

    @property
    def count(self) -> int:
        return len(np.unique(self.groups))


class Holdouts:
    """Those that a dataset's usable rows allow."""

    def __init__(self, dataset: Dataset, usable: Mask, target: Target = STRENGTH) -> None:
        self._dataset = dataset
        self._usable = usable
        self._target = target
        self.independent = _independent(dataset, usable)
        self.context = NO_CONTEXT
        if dataset.kind is Kind.MIX:
            self.context = training_context(dataset, usable, self.independent.groups)

    def plan(self, first: str | None, also: str | None, *, has_prior: bool) -> list[Holdout]:
        """`first`, or else the honest one for this kind of table. Then `also`, if it is another."""
        holdouts = [self.named(first) if first else self._forward() or self.independent]
        if also not in (None, UNREPORTED):
            asked = self.named(str(also))
            if holdouts[0].count < _LEAST_GROUPS and not first:
                holdouts = [asked]
            elif (asked.by, asked.column) != (holdouts[0].by, holdouts[0].column):
                holdouts.append(asked)
        for holdout in holdouts:
            # With a prior, even a single mix can be predicted without its own tests.
            if holdout.count < _LEAST_GROUPS and not (has_prior and holdout.by == BY_MIX):
                raise self._dataset.error(_too_few(holdout))
        return holdouts

    def named(self, name: str) -> Holdout:
        dataset = self._dataset
        if name == BY_ROW:
            return _by_row(self._usable)
        if name == BY_MIX:
            is_known = self.independent.by == BY_MIX
            return self.independent if is_known else _by_mix(dataset, self._usable)
        if name != FORWARD:
            return _by_column(dataset, self._usable, dataset.table.column_index(name))
        if forward := self._forward():
            return forward
        cause = N_(
            "holding out the latest pours needs casting dates, and some 25 pours over months"
        )
        raise dataset.error(msg(cause))

    def _forward(self) -> Holdout | None:
        days = self.context.days
        pours = self.context.pours
        if days is None or pours is None or np.mean(~np.isnan(days)) < _LEAST_DATED:
            return None
        ages = np.full(len(days), USUAL_AGE if self._target.changes_with_age else 1.0)
        if self._target.changes_with_age and "age" in self._dataset.record.numeric:
            ages = np.nan_to_num(self._dataset.values("age")[self._usable], nan=USUAL_AGE)
        splits = forward_splits(days, ages, pours)
        return Holdout(FORWARD, pours, splits=splits) if splits else None


def _too_few(holdout: Holdout) -> Message:
    return msg(
        "testing a model needs at least {least} different {what}, and the usable "
        "rows have {count}. Add tests, or hold out single rows instead",
        least=_LEAST_GROUPS,
        what=msg("values of “{c}”", c=holdout.column) if holdout.column else msg("mixes"),
        count=holdout.count,
    )


def _independent(dataset: Dataset, usable: Mask) -> Holdout:
    if dataset.kind is Kind.MIX:
        return _by_mix(dataset, usable)
    if (member := dataset.index_of("member")) is not None:
        return _by_column(dataset, usable, member)
    return _by_row(usable)


def _by_row(usable: Mask) -> Holdout:
    return Holdout(BY_ROW, np.arange(usable.sum()))


def _by_mix(dataset: Dataset, usable: Mask) -> Holdout:
    has_masses = any(name in INGREDIENTS for name in dataset.inputs)
    if dataset.kind is Kind.IN_PLACE and not has_masses:
        raise dataset.error(msg("the table has no mix proportions to hold out"))
    mixes = dataset.mixes(usable)
    return Holdout(BY_MIX, np.zeros(usable.sum(), dtype=np.int64) if mixes is None else mixes)


def _by_column(dataset: Dataset, usable: Mask, index: int) -> Holdout:
    labels = []
    last = ""
    for cell in dataset.table.column(index):
        # A blank under a label is a merged cell, or a label written once for several rows.
        last = cell_text(cell).casefold() or last
        labels.append(last)
    groups = label_groups([labels[row] for row in dataset.record.rows[usable]])
    return Holdout(BY_COLUMN, groups, dataset.table.headers[index])
