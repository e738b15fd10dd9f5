"""Descriptive statistics and histograms."""

import math

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_

STATISTICS = (
    N_("Count"),
    N_("Mean"),
    N_("Std. error"),
    N_("Std. deviation"),
    N_("Variance"),
    N_("Skewness"),
    N_("Minimum"),
    "25 %",
    N_("Median"),
    "75 %",
    N_("Maximum"),
    N_("Range"),
)


def describe(values: Floats) -> dict[str, float]:
    """Sample statistics as a spreadsheet gives them; NaN where there are too few values."""
    count = len(values)
    if count == 0:
        return dict.fromkeys(STATISTICS, math.nan) | {N_("Count"): 0}
    mean = values.mean()
    spread = np.ptp(values)
    deviation = values.std(ddof=1) if count > 1 else math.nan
    skewness = math.nan
    if count > 2 and spread > 0:
        skewness = (((values - mean) / deviation) ** 3).sum() * count / (count - 1) / (count - 2)
    figures = (
        *(count, mean, deviation / math.sqrt(count), deviation, deviation**2, skewness),
        *np.percentile(values, [0, 25, 50, 75, 100]),
        spread,
    )
    return {name: float(figure) for name, figure in zip(STATISTICS, figures, strict=True)}


def histogram(values: Floats) -> tuple[Floats, Floats]:
    """Bin centres and counts."""
    counts, edges = np.histogram(values, bins=int(np.clip(math.sqrt(len(values)), 5, 40)))
    return (edges[:-1] + edges[1:]) / 2, counts.astype(float)
