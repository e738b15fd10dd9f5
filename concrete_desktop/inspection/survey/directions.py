"""The impact direction of each row of a file, which may give it as an angle with a sign.

Hammers differ on which way is positive. A soffit can only be struck upward and a top face downward,
so those rows settle themselves, and show what the sign means for the rest.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from concrete_desktop.inspection.survey.entries import CHOICES, parse_choice
from concrete_desktop.messages import N_, InputError, msg
from concrete_desktop.quantities.catalogue import Nature, Quantity
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.units import Unit

PLUS_IS_UP = Unit(N_("plus is up"))
PLUS_IS_DOWN = Unit(N_("plus is down"))
SIGNS = (Unit(N_("as found")), PLUS_IS_UP, PLUS_IS_DOWN)  # which the user chooses as a unit
ANGLE = Quantity(
    "angle",
    N_("Impact angle"),
    Nature.TEXT,
    SIGNS,
    aliases="impact_angle test_angle 角度 测试角度 弹击角度 检测角度 回弹角度 測試角度",
)
_DEGREES = re.compile(r"([-+]?)\s*([0-9]{1,3})(?:[.,]0+)?\s*(?:°|o|度|deg|degrees)?", re.I)
_WAYS = {"bottom": "up", "top": "down"}  # by the face
_OPPOSITE = {"up": "down", "down": "up"}


@dataclass(frozen=True)
class Angle:
    sign: str  # blank where none is written
    degrees: int


def read_direction(words: str, angle: str) -> str | Angle:
    """Of a row that gives either or both. An `Angle` is yet to be settled."""
    found = [_direction_or_angle(text) for text in (words, angle) if text]
    if len(found) < 2 or found[0] == found[1]:
        return found[0] if found else ""
    one, other = found
    if isinstance(one, str) and isinstance(other, Angle) and one != "horizontal":
        # A bare "up" is vertical, unless an angle stands beside it.
        joined = f"{one.split()[0]} {other.degrees}"
        if joined == one or not re.search("[0-9]", tidy(words)):
            return joined
    raise InputError(msg("“{one}” and “{other}” contradict each other", one=words, other=angle))


class Signs:
    """What the sign of an angle means in one file."""

    def __init__(self, rows: Sequence[tuple[Angle, str]], chosen: Unit | None) -> None:
        """`rows` hold each angle with its face."""
        self._chosen = {PLUS_IS_UP: "up", PLUS_IS_DOWN: "down", None: None}.get(chosen)
        shown = {
            _OPPOSITE[_WAYS[face]] if angle.sign == "-" else _WAYS[face]
            for angle, face in rows
            if face in _WAYS
        }
        is_signed = any(angle.sign for angle, _ in rows)
        self._shown = next(iter(shown)) if len(shown) == 1 and is_signed else None
        self._contradict = len(shown) > 1 and any(angle.sign == "-" for angle, _ in rows)

    def direction(self, angle: Angle, face: str) -> str:
        if self._chosen is None and face in _WAYS and not self._contradict:
            return f"{_WAYS[face]} {angle.degrees}"
        plus = self._chosen or self._shown
        if plus is None:
            cause = msg(
                "the faces do not show whether {sign}{degrees}° is upward or downward. Choose the "
                "column's unit: plus is up, or plus is down",
                sign=angle.sign,
                degrees=angle.degrees,
            )
            raise InputError(cause)
        return f"{_OPPOSITE[plus] if angle.sign == '-' else plus} {angle.degrees}"


def _direction_or_angle(text: str) -> str | Angle:
    number = _DEGREES.fullmatch(tidy(text).lstrip("'"))
    if number and not int(number[2]):
        return "horizontal"
    if number and f"up {int(number[2])}" in CHOICES["direction"]:
        return Angle(number[1], int(number[2]))
    return parse_choice("direction", text)
