"""Which of a ledger's tests are of one pour, and which of its rows are of one set."""

import numpy as np

from concrete_desktop.arrays import Ints
from concrete_desktop.datasets.context import CAST_DATE
from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.production.keeping.ledger import Ledger
from concrete_desktop.production.settings import SETS, SPECIMENS

_MOST_SPECIMENS = 6


class RepeatedRowsError(InputError):
    """For a caller that can offer the two answers."""


def pour_numbers(ledger: Ledger, tests: Ints, columns: Ints) -> tuple[Ints, Ints]:
    """Each test's pour and, where rows are single specimens, its place in its set."""
    import pandas as pd

    record = ledger.dataset.record
    none = np.zeros(len(tests), dtype=np.int64)
    if record.sets_per_row > 1:
        _check_one_set_an_age(ledger, columns[: record.sets_per_row])
        return np.arange(len(tests)) // record.sets_per_row, none
    names = [name for name in ("pour", CAST_DATE, "mix_code", "grade") if name in record.tests]
    if "pour" not in names:
        names += [name for name in ledger.dataset.inputs if name != "age"]
    keys = record.tests.iloc[tests].assign(alike=0)
    alike = keys.groupby([*names, "alike"], dropna=False, observed=True).ngroup().to_numpy()
    repeats = np.array(pd.Series(alike).groupby([alike, columns]).cumcount(), dtype=np.int64)
    answer = ledger.settings.repeated_rows
    has_single_specimens = "specimen_2" not in record.tests
    if has_single_specimens and answer == SPECIMENS:
        if repeats.max(initial=0) >= _MOST_SPECIMENS:
            cause = "a pour has over {most} rows at one age, which cannot be one set's specimens"
            raise ledger.dataset.error(msg(cause, most=_MOST_SPECIMENS))
        return pd.factorize(alike)[0], repeats
    is_named = "pour" in names and bool(keys["pour"].notna().any())
    if has_single_specimens and is_named and answer != SETS and _are_like_sets(repeats):
        question = "most pours have several rows at one age. Is a row one specimen, or one set?"
        raise RepeatedRowsError(located(msg(question), ledger.table.source))
    return pd.factorize(alike * (repeats.max(initial=0) + 1) + repeats)[0], none


def _are_like_sets(repeats: Ints) -> bool:
    return bool(2 * np.sum(repeats == 1) > np.sum(repeats == 0))


def _check_one_set_an_age(ledger: Ledger, columns: Ints) -> None:
    if len(set(columns.tolist())) < len(columns):
        cause = "a row has two sets of one age. Set the columns of one of them to not used"
        raise ledger.dataset.error(msg(cause))
