"""The labels by which our own workbooks are known again, in whichever language they were written.

The reports write these, and the readers look for their `wordings`. When one is reworded, its
released words go into `_FORMER`, so that the files which have them still open.
"""

from concrete_desktop import bundled
from concrete_desktop.messages import N_

# Of the raw record.
TITLE = N_("Concrete Strength Test: Raw Record")
METHOD = N_("Method of test")
STRENGTH_CURVE = N_("Strength curve")
INSTRUMENT = N_("Instrument")
LEGEND = N_(
    "A reading in brackets is dropped, or is a cause of its set's rejection. One that is "
    "struck through was corrected, and one after a ! cannot be used."
)
SETTINGS = N_("Settings, for opening this record again:")
MEMBER = N_("Member")
CURVE = N_("Curve")
CORE_NUMBER = N_("Core no.")
EXCLUDED = N_("excluded")
ESTIMATE = N_("Estimate")
REMARKS = N_("Remarks in detail:")
TESTED = N_("Tested ({unit})")
REMARK = N_("Remark")
LABELLED = N_("{label}: {value}")

# Of the report's workbook.
REPORT_SHEET = N_("Report")
REPORT_HEADERS = (N_("Item"), N_("Entry"))
BATCHES_SHEET = N_("Batches")
MEMBERS_SHEET = N_("Members")
ZONES_SHEET = N_("Zones")
CORES_SHEET = N_("Cores")
READINGS_SHEET = N_("Readings")
# Which some standards have in place of batches and zones.
TEST_REGIONS = N_("test regions")
LOCATIONS = N_("locations")

_FORMER: dict[str, tuple[str, ...]] = {LEGEND: ("A reading in brackets", "括号内的回弹值")}


def wordings(*templates: str) -> tuple[str, ...]:
    """Each in every language, and as earlier releases had it."""
    catalogues = [bundled.catalogue(code) for code in bundled.LANGUAGES]
    present = (each.gettext(template) for template in templates for each in catalogues)
    former = (words for template in templates for words in _FORMER.get(template, ()))
    return (*present, *former)


def before_a_value(template: str) -> tuple[str, ...]:
    """Its wordings, each with every language's colon."""
    return tuple(
        form.format(label=label, value="").strip()
        for label in wordings(template)
        for form in wordings(LABELLED)
    )
