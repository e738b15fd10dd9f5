"""How far predictions lie from measurements."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, tr

TOLERANCE = 0.15


class MetricFormat(NamedTuple):
    title: str
    digits: int

    def heading(self, unit: str) -> str:
        return tr(self.title, unit=unit)


# In the order of the fields of `Metrics`.
SHOWN_METRICS = (
    MetricFormat(N_("RMSE ({unit})"), 2),
    MetricFormat(N_("MAE ({unit})"), 2),
    MetricFormat(N_("Mean rel. error (MAPE, %)"), 1),
    MetricFormat(N_("Rel. std. error (%)"), 1),
    MetricFormat(N_("Within ±15 % (% of rows)"), 0),
    MetricFormat("R", 3),
    MetricFormat("R²", 3),
)


@dataclass(frozen=True)
class Metrics:
    rmse: float  # in the target's unit
    mae: float
    mape: float  # %, also called the mean relative error
    relative_standard_error: float  # %
    within_15: float  # % of rows
    r: float
    r2: float


def score(measured: Floats, predicted: Floats) -> Metrics:
    error = predicted - measured
    relative = error[measured > 0] / measured[measured > 0]  # a slump may be 0
    relative = relative if len(relative) else np.zeros(1)
    relative_variance = np.sum(relative**2) / max(len(relative) - 1, 1)
    varies = np.ptp(measured) > 0
    return Metrics(
        rmse=float(np.sqrt(np.mean(error**2))),
        mae=float(np.mean(np.abs(error))),
        mape=100 * float(np.mean(np.abs(relative))),
        relative_standard_error=100 * float(np.sqrt(relative_variance)),
        within_15=100 * float(np.mean(np.abs(relative) <= TOLERANCE)),
        r=float(np.corrcoef(measured, predicted)[0, 1]) if varies and np.ptp(predicted) else 0.0,
        r2=float(1 - np.mean(error**2) / np.var(measured)) if varies else 0.0,
    )
