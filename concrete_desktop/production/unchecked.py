"""Rules that were written down without the printed standard, for the user to confirm."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.display import mpa


@dataclass(frozen=True)
class UncheckedRule:
    key: str  # stored with its confirmation, so it never changes
    statement: Message = field(compare=False)


EN_SET = UncheckedRule(
    "production.en206.set",
    msg(
        "EN 206: a result is the mean of its specimens, and is doubted if their range is over 15 % "
        "of it."
    ),
)
ACI_SET = UncheckedRule(
    "production.aci318.set",
    msg(
        "ACI 318: a result is the mean of two 150 mm (6 in) cylinders or of three 100 mm (4 in) "
        "ones."
    ),
)
KNOWN_SIGMA = UncheckedRule(
    "production.gbt50107.sigma",
    msg(
        "GB/T 50107: a known σ comes from 45 results or more over 60 to 90 days, and is at least "
        "{least:.1f}.",
        least=mpa(2.5).as_worked,
    ),
)
LEVEL_OF_CONTROL = UncheckedRule(
    "production.gb50164.sigma",
    msg(
        "GB 50164: from 30 results or more, a plant's σ is at most {low:.1f} under C20, "
        "{middle:.1f} from C20 to C40, and {high:.1f} above.",
        low=mpa(3.0).as_worked,
        middle=mpa(3.5).as_worked,
        high=mpa(4.0).as_worked,
    ),
)
USUAL_MASK = UncheckedRule(
    "production.cusum.mask", msg("The usual CUSUM mask has a limit of 8.1 σ and a slope of σ/6.")
)
UNCHECKED_RULES = (EN_SET, ACI_SET, KNOWN_SIGMA, LEVEL_OF_CONTROL, USUAL_MASK)


def cautions(rules: Iterable[UncheckedRule], confirmed: Collection[str]) -> list[Message]:
    """`confirmed` holds the keys of those that the user has checked."""
    return [
        msg("Not yet checked against the printed standard. {rule}", rule=rule.statement)
        for rule in dict.fromkeys(rules)
        if rule.key not in confirmed
    ]
