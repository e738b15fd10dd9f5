"""The hammer's checks on the steel anvil, before and after the work."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import mean, tenths
from concrete_desktop.inspection.survey.details import ANVIL_CHECKS, DETAILS
from concrete_desktop.inspection.survey.entries import ZONE_FIELDS, parse_list
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.messages import InputError, Message, msg

TURNS = 4
BLOWS_A_TURN = 3


@dataclass(frozen=True)
class Turn:
    """One position of the plunger."""

    blows: list[Decimal]  # none where only their mean was written down
    value: Decimal


def turns_of(text: str) -> list[Turn]:
    """Twelve numbers are three blows at each of four turns. Fewer are each a turn's mean."""
    numbers = parse_list(text, ZONE_FIELDS["r1"])
    if len(numbers) != TURNS * BLOWS_A_TURN:
        return [Turn([], tenths(number)) for number in numbers]
    sets = [numbers[n * BLOWS_A_TURN : (n + 1) * BLOWS_A_TURN] for n in range(TURNS)]
    return [Turn(blows, tenths(mean(blows))) for blows in sets]


@dataclass(frozen=True)
class Anvil:
    """What a sound hammer reads on the anvil."""

    value: int
    tolerance: int

    def __str__(self) -> str:
        return f"{self.value} ± {self.tolerance}"

    def faults(self, survey: Survey) -> Iterator[Message]:
        for name in ANVIL_CHECKS:
            text = survey.entry(name)
            if not text:
                continue
            check = DETAILS[name].title
            try:
                values = [turn.value for turn in turns_of(text)]
            except InputError as error:
                yield msg("{check}: {cause}.", check=check, cause=error.message)
                continue
            if any(abs(value - self.value) > self.tolerance for value in values):
                yield msg(
                    "{check}: {text} is outside {anvil}, so the hammer is out of order.[[ Have it "
                    "serviced, and test again.]]",
                    check=check,
                    text=text,
                    anvil=self,
                )
