"""The factors on the rebound strength of old concrete, following GB 50367 and GB 50292."""

from decimal import Decimal

from concrete_desktop.inspection.arithmetic import decimal_table, interpolated, mean, rounded
from concrete_desktop.inspection.measurement.carbonation import DEEPEST, measured_depths
from concrete_desktop.inspection.measurement.member import MeasuredMember
from concrete_desktop.inspection.shown import LENGTH
from concrete_desktop.inspection.survey.batches import known_grade
from concrete_desktop.inspection.survey.entries import NO, ORDINARY_SURFACE, YES
from concrete_desktop.inspection.survey.settings import Setting
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.specimen import Specimen

_BY_DAYS = decimal_table(
    {
        1_000: "1.00",
        2_000: "0.98",
        4_000: "0.96",
        6_000: "0.94",
        8_000: "0.93",
        10_000: "0.92",
        15_000: "0.89",
        20_000: "0.86",
        30_000: "0.82",
    }
)
FIRST_DAY = min(_BY_DAYS)
_LAST_DAY = max(_BY_DAYS)
_GRADES = (20, 50)

AGE_FACTORS = Setting(
    "age_factors",
    msg("Old concrete:"),
    options={NO: msg("Can be cored"), YES: msg("Sound, cannot be cored: use age factors")},
)
STATEMENT = msg(
    "The tester states that the old concrete is sound and cannot be cored. Each of its zones is "
    "multiplied by the age factor of GB 50367 and GB 50292, linear between these days: {table}.",
    table=", ".join(f"{days}: {factor}" for days, factor in _BY_DAYS.items()),
)


def age_factor(days: Decimal) -> Decimal:
    return rounded(interpolated(_BY_DAYS, days), 3)


def why_no_age_factor(member: MeasuredMember, basis: Specimen) -> Message | None:
    """Of a member that is older than `FIRST_DAY`."""
    if member.age is None or member.age > _LAST_DAY:
        return msg("they end at {days:,} days", days=_LAST_DAY)
    grade = known_grade(member.member, basis)
    if grade is None or not _GRADES[0] <= grade <= _GRADES[1]:
        return msg("they are for grades C20 to C50")
    depths = measured_depths([zone for zone in member.zones if zone.counts])
    if not depths or mean(depths) <= DEEPEST:
        return msg(
            "they are for concrete that is carbonated over {depth}", depth=LENGTH.worked(DEEPEST)
        )
    if member.surface_state != ORDINARY_SURFACE:
        return msg("they are for a dry, ordinary surface")
    return None
