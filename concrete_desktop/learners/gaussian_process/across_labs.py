"""What published studies say of strength against the mix and its age, on the 150 mm cube.

tests/benchmarks/derive_across_labs.py derives the numbers from the studies collected by Xie et al.
(Journal of Cleaner Production, 2020) and by Phoeuk and Kwon (Advances in Civil Engineering, 2023).
"""

import numpy as np

from concrete_desktop.learners.gaussian_process.prior import Prior
from concrete_desktop.quantities.specimen import STANDARD_CUBE

# Each coefficient's mean, and its deviation between labs.
_COEFFICIENTS = {
    "water/binder": (-0.654, 0.571),
    "water/binder, ageing": (-0.041, 0.721),
    "bend": (-0.052, 0.617),
    "constant": (0.278, 0.137),
    "constant, ageing": (0.706, 0.235),
    "binder": (0.493, 0.337),
    "binder, ageing": (-0.027, 0.416),
    "slag": (-0.089, 0.616),
    "slag, ageing": (0.182, 0.349),
    "slag squared": (-0.051, 0.168),
    "slag squared, ageing": (0.569, 1.024),
    "fly ash": (-0.182, 0.319),
    "fly ash, ageing": (0.519, 0.414),
    "fly ash squared": (-1.048, 0.200),
    "fly ash squared, ageing": (-0.481, 1.632),
    "silica fume": (1.027, 1.268),
    "silica fume, ageing": (0.589, 0.175),
    "other binder": (-0.211, 1.036),
    "other binder, ageing": (0.166, 0.167),
    "recycled": (-0.149, 0.164),
    "recycled, ageing": (-0.067, 0.136),
    "dose": (0.102, 0.120),
    "dose, ageing": (-0.118, 0.215),
    "sand ratio": (0.059, 1.561),
    "sand ratio, ageing": (0.156, 0.500),
}
_MEANS, _DEVIATIONS = np.transpose(list(_COEFFICIENTS.values()))

ACROSS_LABS = Prior(_MEANS, _DEVIATIONS, scale_deviation=0.149, basis=STANDARD_CUBE)
