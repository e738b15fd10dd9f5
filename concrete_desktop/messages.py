"""Words for users, kept as a template and its values so that they can be translated."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass


class _Language:
    translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    """From an English template to the user's. `str` leaves everything in English."""
    _Language.translate = translate


def translated(template: str) -> str:
    return _Language.translate(template)


@dataclass(frozen=True)
class Message:
    template: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        return translated(self.template).format(**self.values)


def msg(template: str, /, **values: object) -> Message:
    return Message(template, values)


def tr(template: str, /, **values: object) -> str:
    """The text to show now. Every word on screen passes through here or through `msg`."""
    return str(msg(template, **values))


def listed(items: Iterable[object]) -> str:
    return tr(", ").join(str(item) for item in items)


def located(
    cause: Message, source: str = "", row: int | None = None, column: str | None = None
) -> Message:
    """The cause behind whichever of file, row and column are known."""
    place: list[object] = [source] if source else []
    if row is not None:
        place.append(msg("row {row}", row=row))
    if column:
        place.append(msg("column “{column}”", column=column))
    return msg("{place}: {cause}", place=listed(place), cause=cause) if place else cause


class InputError(Exception):
    """Something the user can mend. It is shown as it is, with no traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
