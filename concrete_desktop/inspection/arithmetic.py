"""Decimal arithmetic with ties to even, so that a reader can redo each step by hand."""

import math
from collections.abc import Collection, Mapping, Sequence
from decimal import ROUND_HALF_EVEN, Decimal


def rounded(value: Decimal, places: int) -> Decimal:
    # Adding zero turns -0.0 into 0.0.
    return value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_EVEN) + 0


def tenths(value: Decimal) -> Decimal:
    return rounded(value, 1)


def hundredths(value: Decimal) -> Decimal:
    return rounded(value, 2)


def halves(value: Decimal) -> Decimal:
    return tenths(rounded(2 * value, 0) / 2)


def decimal_of(value: float) -> Decimal:
    # The cap keeps an absurd typed curve within Decimal's precision; it is out of range anyway.
    return Decimal(f"{min(value, 1e6):.12g}")


def mean(values: Collection[Decimal]) -> Decimal:
    """Many times quicker than the standard library's, which goes through fractions."""
    return sum(values, Decimal(0)) / len(values)


def deviation(values: Collection[Decimal]) -> Decimal:
    """Of a sample, with n - 1."""
    centre = mean(values)
    return (sum(((value - centre) ** 2 for value in values), Decimal(0)) / (len(values) - 1)).sqrt()


def stress_of(load: Decimal, diameter: Decimal) -> Decimal:
    """In MPa, of a load in kN on a cylinder whose diameter is in mm."""
    area = decimal_of(math.pi) * diameter**2 / 4
    return 1000 * load / area


def straight_line(xs: Sequence[Decimal], ys: Sequence[Decimal]) -> tuple[Decimal, Decimal]:
    """Intercept and slope by least squares. `xs` must vary."""
    mean_x = mean(xs)
    mean_y = mean(ys)
    products = [(x - mean_x) * (y - mean_y) for x, y in zip(xs, ys, strict=True)]
    slope = mean(products) / mean([(x - mean_x) ** 2 for x in xs])
    return mean_y - slope * mean_x, slope


def interpolated(table: Mapping[Decimal, Decimal], x: Decimal) -> Decimal:
    """Linear between the table's rows, and level beyond its ends."""
    x = min(max(x, min(table)), max(table))
    lower = max(row for row in table if row <= x)
    upper = min(row for row in table if row >= x)
    if lower == upper:
        return table[lower]
    return table[lower] + (table[upper] - table[lower]) * (x - lower) / (upper - lower)


def decimal_table(rows: Mapping[float, str]) -> dict[Decimal, Decimal]:
    return {Decimal(str(x)): Decimal(y) for x, y in rows.items()}


def row_at_or_under(table: Mapping[Decimal, Decimal], x: Decimal | int) -> Decimal:
    """The value in the last row that `x` reaches."""
    return table[max(row for row in table if row <= x)]
