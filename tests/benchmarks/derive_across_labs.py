"""The numbers in learners/gaussian_process/across_labs.py.

uv run python -m tests.benchmarks.derive_across_labs

Each study's coefficients are drawn around common ones. The common ones follow by generalised
least squares, and their spread by MacKay's fixed point for the evidence.
"""

import numpy as np

from concrete_desktop.learners.gaussian_process.features import fit_encoder
from concrete_desktop.learners.gaussian_process.prior import Prior
from concrete_desktop.models.predictors.mix_process.encoding import TERM_NAMES
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.quantities.specimen import STANDARD_CUBE
from tests.benchmarks.studies import NAMES, read_studies

_MIX_NOISE = 0.06
_TEST_NOISE = 0.04
_GUESSED_VARIANCE = 0.04  # worth one study, so that a term that few studies vary stays uncertain
_ROUNDS = 40


def normal_equations(study):
    design = fit_encoder(NAMES, study.inputs).encode(study.inputs).design()
    same_mix = study.mixes[:, None] == study.mixes
    noise = _MIX_NOISE**2 * same_mix + _TEST_NOISE**2 * np.eye(len(design))
    weighted = np.linalg.solve(noise, design).T
    return weighted @ design, weighted @ STRENGTH.transform(study.strength)


def derive_prior(studies):
    matrices, vectors = map(np.array, zip(*map(normal_equations, studies), strict=True))
    count = vectors.shape[1]
    prior = Prior(np.zeros(count), np.full(count, 0.2), 0.2, STANDARD_CUBE)
    for _ in range(_ROUNDS):
        shrinking = np.linalg.inv(np.eye(count) + matrices @ prior.covariance)
        information = shrinking @ matrices
        scores = (shrinking @ vectors[..., None])[..., 0]
        mean = np.linalg.solve(np.eye(count) + information.sum(axis=0), scores.sum(axis=0))
        directions = np.column_stack([np.eye(count), prior.scaling])
        variances = np.append(prior.deviations, prior.scale_deviation) ** 2
        effects = variances * ((scores - information @ mean) @ directions)
        determined = variances * np.diag(directions.T @ information.sum(axis=0) @ directions)
        deviations = np.sqrt((np.sum(effects**2, axis=0) + _GUESSED_VARIANCE) / (determined + 1))
        prior = Prior(mean, deviations[:-1], float(deviations[-1]), STANDARD_CUBE)
    return prior


if __name__ == "__main__":
    studies = read_studies()
    prior = derive_prior(studies)
    names = ["water/binder", "water/binder, ageing", "bend"]
    names += [name + suffix for name in TERM_NAMES for suffix in ("", ", ageing")]
    for name, mean, deviation in zip(names, prior.mean, prior.deviations, strict=True):
        print(f'    "{name}": ({mean:.3f}, {deviation:.3f}),')
    print(f"{len(studies)} studies. The scale's deviation: {prior.scale_deviation:.3f}")
