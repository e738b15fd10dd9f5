"""What published studies say of strength against the mix and its age, on the 150 mm cube.

tests/benchmarks/derive_across_labs.py derives the numbers from the studies collected by Xie et al.
(Journal of Cleaner Production, 2020) and by Phoeuk and Kwon (Advances in Civil Engineering, 2023).
"""

import numpy as np

from concrete_desktop.learners.gaussian_process.prior import Prior
from concrete_desktop.quantities.specimen import STANDARD_CUBE

# Each coefficient's mean, and its deviation between labs.
_COEFFICIENTS = {
    "water/binder": (-0.653, 0.571),
    "water/binder, ageing": (-0.029, 0.703),
    "maturity squared": (-0.069, 0.465),
    "constant": (0.278, 0.138),
    "constant, ageing": (0.695, 0.225),
    "binder": (0.492, 0.337),
    "binder, ageing": (-0.037, 0.407),
    "slag": (-0.090, 0.614),
    "slag, ageing": (0.184, 0.350),
    "slag squared": (-0.051, 0.168),
    "slag squared, ageing": (0.565, 1.023),
    "fly ash": (-0.180, 0.318),
    "fly ash, ageing": (0.508, 0.414),
    "fly ash squared": (-1.049, 0.200),
    "fly ash squared, ageing": (-0.459, 1.637),
    "silica fume": (1.029, 1.265),
    "silica fume, ageing": (0.607, 0.173),
    "other binder": (-0.209, 1.036),
    "other binder, ageing": (0.168, 0.167),
    "recycled": (-0.149, 0.163),
    "recycled, ageing": (-0.067, 0.135),
    "dose": (0.102, 0.120),
    "dose, ageing": (-0.120, 0.194),
    "sand ratio": (0.058, 1.561),
    "sand ratio, ageing": (0.123, 0.441),
}
_MEANS, _DEVIATIONS = np.transpose(list(_COEFFICIENTS.values()))

ACROSS_LABS = Prior(_MEANS, _DEVIATIONS, scale_deviation=0.149, basis=STANDARD_CUBE)
