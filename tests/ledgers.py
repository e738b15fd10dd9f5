"""Short invented ledgers, and reading any ledger as the program does."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from concrete_desktop.library.ledger_file import saved_ledger
from concrete_desktop.production.keeping.ledger import Ledger, in_plain_cells
from concrete_desktop.production.keeping.proposals import for_a_ledger
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.learning.learning import learn
from concrete_desktop.production.lot import Selection
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.review import review
from concrete_desktop.production.settings import LedgerSettings
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table, read_table


def table_of(source):
    """From a path, or from the text of a table."""
    table = read_table(source) if isinstance(source, Path) else pasted_table(source)
    return table, for_a_ledger(table, match_columns(table))


def ledger_of(source, basis="unstated", factors=None, **settings):
    table, columns = table_of(source)
    table = in_plain_cells(table, columns)
    return Ledger(
        table, columns, Specimen.from_key(basis), factors or {}, LedgerSettings(**settings)
    )


def reopened(path):
    """A ledger that was saved as a table."""
    ledger = saved_ledger(read_table(path))
    return replace(ledger, table=in_plain_cells(ledger.table, ledger.columns))


def pours_of(source, *more, **settings):
    return read_pours(ledger_of(source, *more, **settings))


def review_of(source, *more, today=None, **settings):
    pours = pours_of(source, *more, **settings)
    return review(pours, learn(pours), today)


def lots_of(source, *more, selection=None, **settings):
    """Judged without forecasts."""
    return judge_lots(review(pours_of(source, *more, **settings), None), selection or Selection())


def only_lot(source, *more, **settings):
    """The pours, and the one lot that they make."""
    pours = pours_of(source, *more, **settings)
    (lot,) = judge_lots(review(pours, None), Selection())
    return pours, lot


def results_text(grade, results, first=date(2025, 1, 1), step=1):
    """One pour every `step` days."""
    lines = (f"P{n},{first + timedelta(n * step)},{grade},{r}" for n, r in enumerate(results))
    return "\n".join(["Pour,Casting date,Grade,28-day strength", *lines])


def results_in_psi(grade, results):
    return results_text(grade, results).replace("strength", "strength (psi)")
