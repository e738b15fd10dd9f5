"""What both of a ledger's reports carry: its details, the signatures and the footer."""

from datetime import date

from concrete_desktop import __version__
from concrete_desktop.messages import tr
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.settings import DETAILS
from concrete_desktop.reports.document import ReportTable, form_of
from concrete_desktop.reports.text import printable


def details(pours: Pours) -> list[tuple[str, str]]:
    """One that is not given stays blank, to be written in."""
    given = pours.settings.details
    return [(tr(words), given.get(name, "")) for name, words in DETAILS.items()]


def signatures() -> ReportTable:
    roles = tr("Prepared by"), tr("Checked by"), tr("Approved by"), tr("Date")
    return form_of((role, "\n") for role in roles)


def footer(pours: Pours) -> str:
    parts = pours.dataset.table.source, date.today(), f"Concrete Desktop {__version__}"
    return " ".join(printable("  ·  ".join(map(str, parts))).splitlines())
