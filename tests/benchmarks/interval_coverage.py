"""How often the 90 % interval holds strengths of mixes that took no part in training.

uv run python -m tests.benchmarks.interval_coverage
"""

import numpy as np

from concrete_desktop import bundled
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from concrete_desktop.training.validation.holdouts import Holdouts
from tests.support import dataset_of, is_covered


def main():
    dataset = dataset_of(bundled.YEH_TABLE)
    strength = dataset.values("strength")
    holdout = Holdouts(dataset, dataset.usable_rows()).independent
    for mixes in (250, 60, 15):
        covered, widths, errors = [], [], []
        for seed in range(10):
            chosen = np.random.default_rng(seed).permutation(holdout.count)[:mixes]
            seen = np.isin(holdout.groups, chosen)
            model = train(dataset, TrainingPlan(seed=seed), among=seen).model
            prediction = model.predict(dataset.matrix(model.input_names))
            outside = prediction.outside_inputs.any(axis=1) | prediction.outside_target
            tested = ~seen & ~outside
            inside = is_covered(prediction, strength)
            covered += list(inside[tested])
            widths += list((prediction.upper - prediction.lower)[tested])
            errors += list((prediction.estimate - strength)[tested])
        print(
            f"{mixes} training mixes: coverage {np.mean(covered):.1%}, mean width "
            f"{np.mean(widths):.1f} MPa, RMSE {np.sqrt(np.mean(np.square(errors))):.1f} MPa"
        )


if __name__ == "__main__":
    main()
