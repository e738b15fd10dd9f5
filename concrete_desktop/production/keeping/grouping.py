"""Which of a ledger's tests are of one pour, and which of its rows are of one set."""

import numpy as np

from concrete_desktop.arrays import Ints
from concrete_desktop.datasets.context import CAST_DATE
from concrete_desktop.messages import N_, InputError, located, msg
from concrete_desktop.production.keeping.ledger import Ledger
from concrete_desktop.production.keeping.set_names import set_names
from concrete_desktop.production.settings import SETS, SPECIMENS

_MOST_SPECIMENS = 6
_MOST_UNNAMED = 3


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
    rows = record.rows[tests]
    # Misaligned rows have no labels, which must not make them one pour.
    own_rows = np.where(np.isin(rows, list(ledger.table.overlong)), rows, -1)
    keys = record.tests.iloc[tests].assign(own_row=own_rows)
    if "pour" in names and CAST_DATE in names:
        written = keys["pour"].astype(object).fillna("").tolist()
        if stems := set_names(written, keys[CAST_DATE].astype(str).tolist()):
            keys = keys.assign(pour=stems)
    alike = keys.groupby([*names, "own_row"], dropna=False, observed=True).ngroup().to_numpy()
    repeats = np.array(pd.Series(alike).groupby([alike, columns]).cumcount(), dtype=np.int64)
    answer = ledger.settings.repeated_rows
    is_named = "pour" in names and bool(keys["pour"].notna().any())
    has_single_specimens = "specimen_2" not in record.tests
    if has_single_specimens and answer == SPECIMENS:
        if repeats.max(initial=0) >= (most := _MOST_SPECIMENS if is_named else _MOST_UNNAMED):
            cause = N_(
                "over {most} rows of one age have the same name, date and mix, so they are not "
                "one set. Match the column that names each set to Pour"
            )
            raise ledger.dataset.error(msg(cause, most=most))
        return pd.factorize(alike)[0], repeats
    has_ages = any(column.role in ("age", "test_date") for column in ledger.columns)
    may_be_specimens = (
        _often_repeat(repeats)
        if is_named
        else has_ages and CAST_DATE in names and _in_threes(repeats)
    )
    if has_single_specimens and answer != SETS and may_be_specimens:
        question = N_("many pours have several rows at one age. Is a row one specimen, or one set?")
        raise RepeatedRowsError(located(msg(question), ledger.table.source))
    return pd.factorize(alike * (repeats.max(initial=0) + 1) + repeats)[0], none


def _often_repeat(repeats: Ints) -> bool:
    """A fifth is enough, as a set may have one specimen at each early age and two at the last."""
    return bool(5 * np.sum(repeats == 1) > np.sum(repeats == 0))


def _in_threes(repeats: Ints) -> bool:
    """Or in twos. A day's separate pours of one mix are not so evenly many."""
    counts = np.bincount(repeats, minlength=_MOST_UNNAMED + 1)
    return bool(counts[1] >= max(0.9 * counts[0], 2) and counts[_MOST_UNNAMED] <= 0.2 * counts[0])


def _check_one_set_an_age(ledger: Ledger, columns: Ints) -> None:
    if len(set(columns.tolist())) < len(columns):
        cause = N_("a row has two sets of one age. Set the columns of one of them to not used")
        raise ledger.dataset.error(msg(cause))
