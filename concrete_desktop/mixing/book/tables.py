"""The tables of JGJ 55-2011. Sizes and slumps are in mm, and masses in kg/m³."""

from collections.abc import Mapping

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import InputError, msg
from concrete_desktop.mixing.entries import CRUSHED, FIELDS, GRAVEL

COEFFICIENTS = {CRUSHED: (0.53, 0.20), GRAVEL: (0.49, 0.13)}  # αa and αb
CEMENT_MARGINS = {"32.5": 1.12, "42.5": 1.16, "52.5": 1.10}  # γc
WATER_A_MILLIMETRE = 5 / 20  # of slump, above the table's last row

_SHARES = (0, 10, 20, 30, 40, 50)  # % of the binder
_FLY_ASH_FACTORS = (1.00, 0.95, 0.85, 0.75, 0.65)
_SLAG_FACTORS = {
    "S95": (1.00, 1.00, 1.00, 1.00, 0.90, 0.85),
    "S75": (1.00, 1.00, 0.95, 0.90, 0.80, 0.70),
}
_SLUMP_ROWS = ((10, 30), (35, 50), (55, 70), (75, 90))
_WATER: dict[str, dict[float, tuple[int, ...]]] = {
    GRAVEL: {
        10: (190, 200, 210, 215),
        20: (170, 180, 190, 195),
        31.5: (160, 170, 180, 185),
        40: (150, 160, 170, 175),
    },
    CRUSHED: {
        16: (200, 210, 220, 230),
        20: (185, 195, 205, 215),
        31.5: (175, 185, 195, 205),
        40: (165, 175, 185, 195),
    },
}
_RATIO_ROWS = (0.40, 0.50, 0.60, 0.70)
_LEAST_SAND: dict[str, dict[float, tuple[int, ...]]] = {  # %
    GRAVEL: {10: (26, 30, 33, 36), 20: (25, 29, 32, 35), 40: (24, 28, 31, 34)},
    CRUSHED: {16: (30, 33, 36, 39), 20: (29, 32, 35, 38), 40: (27, 30, 33, 36)},
}
_SAND_WIDTHS = {GRAVEL: (6, 5, 5, 5), CRUSHED: (5, 5, 5, 5)}
_SLUMP_OF_THE_SAND_TABLE = 60


def fly_ash_factor(share: float) -> float:
    """γf of grade I or II, at the top of its range."""
    return float(np.interp(share, _SHARES[:-1], _FLY_ASH_FACTORS))


def slag_factor(share: float, grade: str) -> float:
    """γs"""
    return float(np.interp(share, _SHARES, _SLAG_FACTORS[grade]))


def check_size(stone: str, size: float) -> None:
    least, *_, most = _WATER[stone]
    if not least <= size <= most:
        digits = FIELDS["size"].digits_apart(size, least, most)
        cause = msg(
            "JGJ 55's tables hold for this aggregate from {span}, and not {size}.",
            span=FIELDS["size"].span(least, most, digits),
            size=FIELDS["size"].amount(size, digits),
        )
        raise InputError(cause)


def plain_water(slump: float, stone: str, size: float) -> float:
    """Without an admixture."""
    tops = [top for _, top in _SLUMP_ROWS]
    row = min(int(np.searchsorted(tops, slump)), len(tops) - 1)
    return float(_at_size(_WATER[stone], size)[row] + WATER_A_MILLIMETRE * max(slump - tops[-1], 0))


def slump_of(water: Floats, stone: str, size: float) -> Floats:
    """`plain_water` the other way round, and carried on below the table so that it has a slope."""
    rows = _at_size(_WATER[stone], size)
    slumps = [*(sum(row) / 2 for row in _SLUMP_ROWS[:-1]), _SLUMP_ROWS[-1][1]]
    beyond = (water - water.clip(rows[0], rows[-1])) / WATER_A_MILLIMETRE
    return np.asarray(np.interp(water, rows, slumps) + beyond)


def sand_range(ratio: float, slump: float, stone: str, size: float) -> tuple[float, float]:
    """In %, at a water/binder ratio."""
    more = max(slump - _SLUMP_OF_THE_SAND_TABLE, 0) / 20
    least = float(np.interp(ratio, _RATIO_ROWS, _at_size(_LEAST_SAND[stone], size))) + more
    return least, least + float(np.interp(ratio, _RATIO_ROWS, _SAND_WIDTHS[stone]))


def _at_size(columns: Mapping[float, tuple[int, ...]], size: float) -> Floats:
    rows = np.transpose(list(columns.values()))
    return np.array([np.interp(size, list(columns), row) for row in rows])
