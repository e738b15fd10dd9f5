"""What is known of each test beside its inputs: when it was cast, and its categories."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import TYPE_CHECKING

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask, Rows
from concrete_desktop.quantities.catalogue import CATEGORY_PREFIX, Kind

if TYPE_CHECKING:
    from concrete_desktop.datasets.dataset import Dataset

CAST_DATE = "cast_date"
MIX_NAMES = ("mix_code", "grade")  # categories where no input tells the mixes apart
UNSTATED_LABEL = -1

_EPOCH = date(1970, 1, 1)


@dataclass(frozen=True)
class Labels:
    codes: Ints  # for each row, an index of `names` or `UNSTATED_LABEL`
    names: list[str]


@dataclass(frozen=True)
class Context:
    """Whatever it lacks is taken as in the model's latest tests."""

    days: Floats | None = None  # casting dates, in days since 1970; NaN if unknown
    categories: dict[str, Labels] = field(default_factory=dict)  # by the quantity's name
    pours: Ints | None = None  # the tests of one batch of concrete share a number

    def only(self, rows: Rows) -> "Context":
        return Context(
            None if self.days is None else self.days[rows],
            {name: Labels(each.codes[rows], each.names) for name, each in self.categories.items()},
            None if self.pours is None else self.pours[rows],
        )


NO_CONTEXT = Context()


def labelled_alike(labels: Mapping[str, str], count: int) -> Context:
    """For rows that all have these labels, by category."""
    codes = np.zeros(count, dtype=np.int64)
    return Context(categories={name: Labels(codes, [label]) for name, label in labels.items()})


def day_of(when: date) -> float:
    return float((when - _EPOCH).days)


def date_of(day: float) -> date:
    return _EPOCH + timedelta(round(day))


def _category_names(dataset: "Dataset") -> list[str]:
    quantities = dataset.record.quantities
    names = sorted(name for name in quantities if name.startswith(CATEGORY_PREFIX))
    if set(dataset.inputs) <= {"age"}:
        names += [name for name in MIX_NAMES if name in quantities]
    return names


def context_names(dataset: "Dataset") -> list[str]:
    """What a model of its mixes can learn from, beside the inputs."""
    if dataset.kind is not Kind.MIX:
        return []
    dates = [CAST_DATE] if CAST_DATE in dataset.record.quantities else []
    return dates + _category_names(dataset)


def context_of(dataset: "Dataset", names: list[str]) -> Context:
    """For every test of the record, with its date and the categories among `names`."""
    columns = dataset.record.columns
    days = None
    if CAST_DATE in columns:
        cast = columns[CAST_DATE].to_numpy().astype("datetime64[D]")
        days = np.where(np.isnat(cast), np.nan, cast.astype(float))
    present = [name for name in names if name in columns and name != CAST_DATE]
    labels = {name: _labels(dataset, name) for name in present}
    return Context(days, labels)


def training_context(dataset: "Dataset", usable: Mask, mixes: Ints) -> Context:
    """For the `usable` tests, whose mixes are given."""
    context = context_of(dataset, _category_names(dataset)).only(usable)
    days = context.days
    if days is not None and np.isnan(days).all():
        days = None
    keys = [mixes, *(labels.codes for labels in context.categories.values())]
    if dataset.record.is_ledger:
        keys.append(dataset.record.rows[usable])
    if "pour" in dataset.record.tests:
        keys.append(_labels(dataset, "pour").codes[usable])
    if days is not None:
        keys.append(np.nan_to_num(days).astype(np.int64))
    pours = np.unique(np.column_stack(keys), axis=0, return_inverse=True)[1]
    return Context(days, context.categories, pours)


def _labels(dataset: "Dataset", name: str) -> Labels:
    column = dataset.record.tests[name].cat
    return Labels(column.codes.to_numpy().astype(np.int64), column.categories.tolist())
