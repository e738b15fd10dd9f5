"""A reason to withhold a verdict, and which verdicts it withholds."""

from collections.abc import Sequence
from dataclasses import dataclass

from concrete_desktop import messages
from concrete_desktop.messages import Message

_MOST_NAMED = 12


@dataclass(frozen=True)
class Objection:
    reason: Message  # whole sentences, which end with what to do next
    only_pass: bool = False  # a figure that falls short still falls short
    only_member: bool = False  # the member still counts toward its batch


def some_of(names: Sequence[object]) -> str:
    """A list that stays readable in a survey of any size."""
    return messages.some_of(names, _MOST_NAMED)
