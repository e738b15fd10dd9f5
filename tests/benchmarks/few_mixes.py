"""The default model at a lab with few mixes, each study's author left out of the prior.

uv run python -m tests.benchmarks.few_mixes
"""

import sys
from dataclasses import replace

import numpy as np

from concrete_desktop import bundled
from concrete_desktop.learners.gaussian_process.learner import untrained
from concrete_desktop.models.model_file import load_model
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.benchmarks.derive_across_labs import derive_prior
from tests.benchmarks.studies import NAMES, read_studies
from tests.benchmarks.tables import with_prior
from tests.support import dataset_of, rmse

LEAST_MIXES = 10
DRAWS = 3
COUNTS = (0, 1, 3, 5, 8)
# Release 0.2.0 (`--adapt starter`) on the same draws of three mixes: pooled RMSE, mean width.
EARLIER_RMSE = 6.58
EARLIER_WIDTH = 52.8
LEAST_COVERAGE = 85


def draws(study, count):
    for draw in range(DRAWS if count else 1):
        chosen = np.random.default_rng(draw).permutation(study.mixes.max() + 1)[:count]
        yield np.isin(study.mixes, chosen)


def one_draw(study, local, prior):
    if local.any():
        with with_prior(prior):
            model = train(dataset_of(study.csv(local), "cube 150"), TrainingPlan()).model
    else:
        model = load_model(bundled.STARTER_MODEL)
        model = replace(model, predictor=untrained(model.preprocessor.features, prior))
    found = model.predict(study.inputs[~local][:, [NAMES.index(n) for n in model.input_names]])
    return np.array([study.strength[~local], found.estimate, found.lower, found.upper])


def figures(results):
    measured, estimate, lower, upper = np.hstack(results)
    coverage = 100 * np.mean((lower <= measured) & (measured <= upper))
    return rmse(estimate, measured), coverage, np.mean(upper - lower)


def tested_studies(studies):
    return [study for study in studies if study.mixes.max() + 1 >= LEAST_MIXES]


def main():
    studies = read_studies()
    tested = tested_studies(studies)
    priors = [derive_prior([s for s in studies if s.author != own.author]) for own in tested]
    found = {}
    for count in COUNTS:
        pairs = zip(tested, priors, strict=True)
        found[count] = figures([one_draw(s, d, p) for s, p in pairs for d in draws(s, count)])
        print(
            "{} studies, {} local mixes: RMSE {:.2f}, coverage {:.1f} %, width {:.1f} MPa".format(
                len(tested), count, *found[count]
            ),
            flush=True,
        )
    error, coverage, width = found[3]
    return error <= EARLIER_RMSE and coverage >= LEAST_COVERAGE and width <= EARLIER_WIDTH * 2 / 3


if __name__ == "__main__":
    sys.exit(not main())
