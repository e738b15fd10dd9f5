"""What published studies say about ln f = A + C ln(R/35) + B ln(v/4) before any core is cut.

tests/benchmarks/derive_prior.py derives the numbers from the 32 studies collected by Matthews,
Allaix, Wijte and Vullings (NDT&E International 158, CC BY 4.0). They are for the 150 mm cylinder.
"""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats

CENTRES = {"rebound": 35.0, "velocity": 4.0}
KNOWN_RANGES = {"rebound": (14.0, 63.0), "velocity": (2.208, 5.39), "strength": (4.31, 109.2)}


@dataclass(frozen=True)
class CorePrior:
    names: tuple[str, ...]
    mean: tuple[float, ...]  # A, then an exponent for each name
    covariance: tuple[tuple[float, ...], ...]  # between studies
    log_noise: tuple[float, float]  # mean and deviation of the logarithm of a study's scatter
    reach: float  # deviations that leave 5 % of strengths under the bound

    def design(self, inputs: Floats) -> Floats:
        centres = [CENTRES[name] for name in self.names]
        return np.column_stack([np.ones(len(inputs)), np.log(inputs / centres)])


_PRIORS = (
    CorePrior(
        names=("rebound", "velocity"),
        mean=(3.307, 1.1136, 1.6567),
        covariance=(
            (0.1703, 0.0508, -0.3883),
            (0.0508, 0.6491, -0.7341),
            (-0.3883, -0.7341, 2.724),
        ),
        log_noise=(-2.32, 0.7362),
        reach=1.73,
    ),
    CorePrior(
        names=("rebound",),
        mean=(3.365, 1.6757),
        covariance=((0.2802, -0.3406), (-0.3406, 1.1666)),
        log_noise=(-2.1254, 0.7777),
        reach=1.77,
    ),
    CorePrior(
        names=("velocity",),
        mean=(3.1142, 3.4538),
        covariance=((0.4191, -1.4157), (-1.4157, 6.5485)),
        log_noise=(-1.9647, 0.6159),
        reach=1.79,
    ),
)
PRIORS = {prior.names: prior for prior in _PRIORS}
