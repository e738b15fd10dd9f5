"""Rebuild the starter model from the prior: uv run python packaging/build_starter.py"""

from dataclasses import replace

import numpy as np

from concrete_desktop import bundled
from concrete_desktop.learners.catalogue import AUTO
from concrete_desktop.learners.gaussian_process.across_labs import ACROSS_LABS
from concrete_desktop.learners.gaussian_process.learner import untrained
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.interval import Interval
from concrete_desktop.models.model_file import save_model
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.models.provenance import fingerprint_of
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import Kind, quantity_named
from concrete_desktop.quantities.volume import USUAL_AIR, USUAL_DENSITIES
from concrete_desktop.training.domain import fit_domain

# tests/benchmarks/few_mixes.py measures the error and the coverage at labs left out of the prior.
FOREIGN_RMSE = 12.5
REACH = 1.645
TESTS = 3034
STRENGTHS = (4.0, 122.0)
# The least, a typical value and the most: within the middle 99 % of the studies' tests.
INPUTS = {
    "cement": (130, 340, 585),
    "slag": (0, 0, 265),
    "fly_ash": (0, 0, 280),
    "silica_fume": (0, 0, 60),
    "water": (120, 180, 270),
    "superplasticizer": (0, 2, 15),
    "coarse_aggregate": (0, 1080, 1350),
    "fine_aggregate": (450, 780, 975),
    "recycled_aggregate": (0, 0, 1300),
    "age": (1, 28, 180),
}
DERIVED = {
    "water_binder": (0.26, 0.53, 0.75),
    "binder": (240, 340, 650),
    "slag_share": (0, 0, 60),
    "fly_ash_share": (0, 0, 60),
    "dose": (0, 0.6, 3),
    "sand_ratio": (28, 42, 56),
}
OPTIONAL = ("slag", "fly_ash", "silica_fume", "superplasticizer", "recycled_aggregate")
USUAL_DISTANCE = 0.6
EXAMPLES = 400


def ranges(spans: dict[str, tuple[float, float, float]]) -> tuple[ModelInput, ...]:
    return tuple(
        ModelInput(name, quantity_named(name).unit, float(low), float(high), float(typical), 0)
        for name, (low, typical, high) in spans.items()
    )


def usual_mixes() -> np.ndarray:
    """Invented mixes of a cubic metre, from which a design starts. They have no strengths."""
    rng = np.random.default_rng(0)
    ratio = rng.uniform(0.3, 0.65, EXAMPLES)
    water = rng.uniform(160, 200, EXAMPLES).clip(None, 560 * ratio)
    binder = water / ratio
    slag = binder * rng.choice([0, 0, 0.1, 0.2, 0.3], EXAMPLES)
    fly_ash = binder * rng.choice([0, 0, 0.1, 0.2, 0.25], EXAMPLES)
    masses = dict.fromkeys(INPUTS, np.zeros(EXAMPLES)) | {
        "cement": binder - slag - fly_ash,
        "slag": slag,
        "fly_ash": fly_ash,
        "water": water,
        "superplasticizer": binder * (200 - water) / 2500,
    }
    paste = sum(masses[name] / USUAL_DENSITIES[name] for name in INPUTS if name != "age")
    aggregate = (1 - USUAL_AIR / 100 - paste) * USUAL_DENSITIES["fine_aggregate"]
    sand = rng.uniform(0.36, 0.46, EXAMPLES)
    masses |= {"fine_aggregate": aggregate * sand, "coarse_aggregate": aggregate * (1 - sand)}
    masses["age"] = rng.choice([3.0, 7, 28, 28, 56, 90], EXAMPLES)
    return np.column_stack(list(masses.values())).round(1)


features = [*INPUTS, *DERIVED]
preprocessor = Preprocessor(list(INPUTS), features, dict.fromkeys(OPTIONAL, 0.0))
examples = fit_domain(features, preprocessor.apply(usual_mixes()), np.zeros(EXAMPLES))
starter = TrainedModel(
    name="Starter model",
    kind=Kind.MIX,
    method=AUTO,
    settings={},
    seed=0,
    basis=ACROSS_LABS.basis,
    source="96 published studies",
    rows=TESTS,
    fingerprint=fingerprint_of(ACROSS_LABS.mean, ACROSS_LABS.deviations),
    inputs=ranges(INPUTS),
    derived=ranges(DERIVED),
    ignored=[],
    target_range=STRENGTHS,
    interval=Interval(-REACH, REACH),
    validations=(),
    preprocessor=preprocessor,
    predictor=untrained(features, ACROSS_LABS),
    # The ranges alone say what is outside: the examples are no evidence.
    domain=replace(examples, measured=None, usual=USUAL_DISTANCE, farthest=1e6),
    foreign_rmse=FOREIGN_RMSE,
)
save_model(replace(starter, tested_breaches=starter.breaches), bundled.STARTER_MODEL)
