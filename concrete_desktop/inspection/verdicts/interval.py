"""The estimation interval of a batch's 5 % fractile (GB/T 50344, GB/T 50784, JGJ/T 384)."""

import math
from dataclasses import replace
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import decimal_of, rounded, tenths
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.inspection.verdicts.estimate import Estimate
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.display import mpa

_NORMAL_95 = 1.6448536
_WIDEST = Decimal("5.0")  # MPa, or this share of the mean if that is more
_WIDEST_SHARE = Decimal("0.1")
_UPPER_END = "upper"

BATCH_ESTIMATE = Setting(
    "batch_estimate",
    msg("Judge a batch by:"),
    options={"fractile": msg("m − 1.645 s"), _UPPER_END: msg("The interval's upper end")},
    hint=msg("The upper end is higher, and can turn a fail into a pass."),
)


def tolerance_factor(count: int, probability: float) -> Decimal:
    """k: the point of the noncentral t (n − 1 degrees, noncentrality 1.64485 √n), over √n."""
    from scipy.special import nctdtrit  # slow to load, and few surveys need it

    root = math.sqrt(count)
    return rounded(decimal_of(nctdtrit(count - 1, _NORMAL_95 * root, probability) / root), 5)


def with_interval(
    fractile: Estimate, count: int, settings: Settings, lower_probability: float = 0.95
) -> Estimate:
    """m − k2 s to m − k1 s. Its upper end becomes the estimate only if the user has chosen so."""
    m = fractile.mean
    s = fractile.deviation
    assert m is not None and s is not None
    k1 = tolerance_factor(count, 0.05)
    k2 = tolerance_factor(count, lower_probability)
    lower = tenths(max(m - k2 * s, Decimal(0)))
    upper = tenths(max(m - k1 * s, Decimal(0)))
    working = msg(
        "Estimation interval: {span}, from m − k2 s to m − k1 s with n = {n}, "
        "k1 = {k1} and k2 = {k2}.",
        n=count,
        k1=k1,
        k2=k2,
        span=mpa(lower, upper),
    )
    estimate = replace(fractile, interval=(lower, upper), working=[working])
    if not is_by_upper_end(settings) or not upper:
        return estimate
    plain = msg("{rule} gives {f}.", rule=fractile.rule, f=fractile.strength.with_unit)
    rule = msg("the interval's upper end, as the tester has chosen")
    return replace(estimate, strength=Strength.of(upper), rule=rule, working=[working, plain])


def is_by_upper_end(settings: Settings) -> bool:
    return settings.choice(BATCH_ESTIMATE) == _UPPER_END


def too_wide(estimate: Estimate) -> Message | None:
    assert estimate.interval is not None and estimate.mean is not None
    width = estimate.interval[1] - estimate.interval[0]
    widest = max(_WIDEST, tenths(_WIDEST_SHARE * estimate.mean))
    if width <= widest:
        return None
    return msg(
        "The estimation interval is {width} wide, and should be at most {widest}.[[ "
        "Test more of the batch, or judge each member alone.]]",
        width=mpa(width),
        widest=mpa(widest),
    )
