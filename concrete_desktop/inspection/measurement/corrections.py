"""The Chinese standards' corrections to the rebound number R for direction and casting face."""

from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.survey.checks import coefficient
from concrete_desktop.messages import N_, msg

_LOWEST = Decimal(20)
_HIGHEST = Decimal(50)
_ROWS = (20, 30, 40, 50)
_DIRECTION_TABLE = {
    N_("up 90"): (-6.0, -5.0, -4.0, -3.5),
    N_("up 60"): (-5.0, -4.0, -3.5, -3.0),
    N_("up 45"): (-4.0, -3.5, -3.0, -2.5),
    N_("up 30"): (-3.0, -2.5, -2.0, -1.5),
    N_("down 30"): (2.5, 2.0, 1.5, 1.0),
    N_("down 45"): (3.0, 2.5, 2.0, 1.5),
    N_("down 60"): (3.5, 3.0, 2.5, 2.0),
    N_("down 90"): (4.0, 3.5, 3.0, 2.5),
}
COEFFICIENTS = (
    *(
        coefficient(
            f"{direction} at {rebound}",
            msg("{direction}, R {rebound}", direction=msg(direction), rebound=rebound),
            value,
            -10,
            10,
        )
        for direction, values in _DIRECTION_TABLE.items()
        for rebound, value in zip(_ROWS, values, strict=True)
    ),
    coefficient("top", N_("R from which a top face needs nothing"), 45, 20, 60),
    coefficient("bottom", N_("R at which a bottom face needs nothing"), 50, 20, 60),
)
Values = Mapping[str, Decimal]
PRINTED: Values = {each.quantity.name: each.default for each in COEFFICIENTS}


def direction_correction(rebound: Decimal, direction: str, table: Values = PRINTED) -> Decimal:
    if direction == "horizontal":
        return Decimal("0.0")
    rebound = _clamped(rebound)
    whole = min(int(rebound), 49)
    below, above = (_printed_entry(each, direction, table) for each in (whole, whole + 1))
    return tenths(below + (above - below) * (rebound - whole))


def face_correction(rebound: Decimal, face: str, table: Values = PRINTED) -> Decimal:
    """`rebound` is already corrected for direction."""
    rebound = _clamped(rebound)
    by_face = {
        "side": Decimal(0),
        "top": max(Decimal(0), (table["top"] - rebound) / 10),
        "bottom": min(Decimal(0), (rebound - table["bottom"]) / 10),
    }
    return tenths(by_face[face])


def _printed_entry(whole: int, direction: str, table: Values) -> Decimal:
    """The printed table rounds its ties away from zero, unlike every other step."""
    row = min(whole // 10 * 10, 40)
    start, end = (table[f"{direction} at {rebound}"] for rebound in (row, row + 10))
    value = start + (end - start) * (whole - row) / 10
    return value.quantize(Decimal("0.1"), ROUND_HALF_UP)


def _clamped(rebound: Decimal) -> Decimal:
    return min(max(rebound, _LOWEST), _HIGHEST)
