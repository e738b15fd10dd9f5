"""Groups of rows that must be held out together, and folds that keep them together."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask

FOLDS = 5
_ENOUGH_TESTED = 60
_MOST_SPLITS = 20
# With this few groups each is held out alone, so that every fit sees nearly all the data.
_LEAVE_ONE_OUT_UP_TO = 12
_PERIOD_DAYS = 28
_LEAST_POURS_A_PERIOD = 4
_PERIODS_IN_A_LEDGER = 10  # at the least, of which the later half are tested
_LEAST_SEEN_POURS = 10
_LEAST_PERIODS = 3


@dataclass(frozen=True)
class Split:
    seen: Mask
    unseen: Mask
    period: int | None = None  # in a forward validation, counted back from the latest


def label_groups(labels: Sequence[str]) -> Ints:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels], dtype=np.int64)


def folds(groups: Ints, rng: np.random.Generator, count: int | None = None) -> list[Mask]:
    """Each fold's rows. Groups go in random order to the fold that has the fewest rows."""
    _, group_of_row, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    count = count or (len(sizes) if len(sizes) <= _LEAVE_ONE_OUT_UP_TO else FOLDS)
    filled = np.zeros(min(count, len(sizes)))
    fold_of_group = np.empty(len(sizes), dtype=np.int64)
    for group in rng.permutation(len(sizes)):
        fold_of_group[group] = fold = filled.argmin()
        filled[fold] += sizes[group]
    return [fold_of_group[group_of_row] == fold for fold in range(len(filled))]


def merged_folds(unseen: list[Mask], enough: int) -> list[Mask]:
    """Fewer and larger folds, as long as each leaves `enough` rows to learn from."""
    merged = [unseen[0]]
    for rows in unseen[1:]:
        if np.sum(~(merged[-1] | rows)) >= enough:
            merged[-1] = merged[-1] | rows
        else:
            merged.append(rows)
    return merged


def forward_splits(days: Floats, ages: Floats, pours: Ints) -> list[Split]:
    """The latest periods of four weeks, each after the results that were known when it began.

    There are none if the dates are too few. A row without a date is neither seen nor tested.
    """
    pour_days = np.sort(days[np.unique(pours, return_index=True)[1]])
    pour_days = pour_days[~np.isnan(pour_days)]
    most = len(pour_days) // _PERIODS_IN_A_LEDGER
    splits: list[Split] = []
    while len(splits) < FOLDS and len(pour_days) >= _LEAST_POURS_A_PERIOD:
        last = pour_days[-1]
        count = max(min(np.sum(pour_days > last - _PERIOD_DAYS), most), _LEAST_POURS_A_PERIOD)
        first = pour_days[-count]
        seen = days + ages <= first
        if len(np.unique(pours[seen])) < _LEAST_SEEN_POURS:
            break
        splits.append(Split(seen, (days >= first) & (days <= last), len(splits)))
        pour_days = pour_days[pour_days < first]
    return splits if len(splits) >= _LEAST_PERIODS else []


def whole_groups(groups: Ints, rng: np.random.Generator, most: int) -> Ints:
    """At most this many rows, in order: groups at random, each whole but for the last."""
    order = rng.permutation(groups.max() + 1)[groups]
    return np.sort(order.argsort(kind="stable")[:most])


def random_splits(groups: Ints, rng: np.random.Generator, share: float, count: int) -> list[Mask]:
    """The test rows of each split: whole groups, at least two, that make up `share` of the rows.

    A `count` of 0 takes more splits of a smaller table, so that luck does not decide the result.
    """
    _, group_of_row, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    count = count or min(math.ceil(_ENOUGH_TESTED / (share * len(sizes))), _MOST_SPLITS)
    splits = []
    for _ in range(count):
        order = rng.permutation(len(sizes))
        taken = np.searchsorted(np.cumsum(sizes[order]), round(share * len(groups))) + 1
        splits.append(np.isin(group_of_row, order[: np.clip(taken, 2, len(sizes) - 1)]))
    return splits
