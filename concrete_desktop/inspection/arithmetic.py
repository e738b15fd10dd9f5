"""Decimal arithmetic with ties to even, so that a reader can redo each step by hand."""

from collections.abc import Collection, Sequence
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


def straight_line(across: Sequence[Decimal], up: Sequence[Decimal]) -> tuple[Decimal, Decimal]:
    """Intercept and slope by least squares. `across` must vary."""
    x, y = mean(across), mean(up)
    products = [(a - x) * (u - y) for a, u in zip(across, up, strict=True)]
    slope = mean(products) / mean([(a - x) ** 2 for a in across])
    return y - slope * x, slope
