"""Slump on unseen mixes of the highway table, for five seeds.

uv run python -m tests.benchmarks.slump
"""

import sys

import numpy as np

from concrete_desktop.models.target import SLUMP
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.benchmarks.tables import highway_slumps

MOST_MM = 17

if __name__ == "__main__":
    models = [train(highway_slumps(), TrainingPlan(seed=n, target=SLUMP)).model for n in range(5)]
    errors = [model.validations[0].metrics.rmse for model in models]
    within = np.mean([band.within for model in models for band in model.coverage])
    print(f"{models[0].rows} slumps: RMSE {np.round(errors, 1)} mm; coverage {within:.1f} %")
    sys.exit(bool(np.mean(errors) > MOST_MM))
