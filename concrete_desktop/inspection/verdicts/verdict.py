"""Whether an estimate reaches the design grade, and whether the evidence lets us say so."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum

from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.strength import Range, Strength
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.display import mpa


class Verdict(Enum):
    REACHES = N_("Reaches the grade")
    FALLS_SHORT = N_("Does not reach the grade")


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict | None = None
    missing: list[Message] = field(default_factory=list)  # for a verdict
    warnings: list[Message] = field(default_factory=list)  # that stand beside any verdict
    working: list[Message] = field(default_factory=list)  # where it is more than one comparison

    def after(self, objections: Sequence[Objection]) -> "Judgement":
        """What remains of a judgement by the figures alone."""
        falls_short = self.verdict is Verdict.FALLS_SHORT
        barring = [each.reason for each in objections if not (each.only_pass and falls_short)]
        moot = [each.reason for each in objections if each.only_pass and falls_short]
        verdict = None if barring else self.verdict
        return Judgement(verdict, barring + self.missing, moot + self.warnings, self.working)


def compare(estimate: Strength, required: Decimal) -> Verdict | None:
    """None where the estimate is only a limit, or words, that leave it open."""
    figure = estimate.figure or estimate.exceeds
    if figure is None:
        return None
    if estimate.range is Range.BELOW:
        return Verdict.FALLS_SHORT if figure <= required else None
    if figure >= required:
        return Verdict.REACHES
    return None if estimate.range is Range.ABOVE else Verdict.FALLS_SHORT


def judge_figure(estimate: Strength, required: Decimal, error: Decimal = Decimal(0)) -> Judgement:
    """`error` is that of a curve which only approximates the standard's table."""
    verdict = compare(estimate, required)
    if verdict is None:
        template = N_(
            "The estimate ({estimate}) cannot be compared with the grade.[[ Take cores.]]"
        )
        return Judgement(missing=[msg(template, estimate=estimate.with_unit)])
    if estimate.figure is not None and abs(estimate.figure - required) < error:
        template = N_(
            "The estimate is closer to the grade than the {error} by which the fitted "
            "curve may miss the printed table.[[ Import the table from your copy of the "
            "standard.]]"
        )
        return Judgement(missing=[msg(template, error=mpa(error))])
    return Judgement(verdict)
