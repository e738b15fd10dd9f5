from dataclasses import replace

import numpy as np
import pytest
from sklearn.compose import TransformedTargetRegressor
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from concrete_desktop.learners.catalogue import METHODS, REFINE_STAGE, SEARCH_STAGE
from concrete_desktop.learners.networks.population_error import PopulationError
from concrete_desktop.learners.trees.forest import as_forest
from concrete_desktop.messages import InputError
from concrete_desktop.models.predictors.network import ACTIVATIONS, Layers, with_bias
from concrete_desktop.progress import silent
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.benchmarks.accuracy import measure
from tests.support import QUICK, dataset_of, invented_mixes


@pytest.mark.parametrize("hidden", ACTIVATIONS)
@pytest.mark.parametrize("output", ["linear", "tansig"])
def test_the_jacobian_matches_finite_differences(hidden, output):
    rng = np.random.default_rng(0)
    layers = Layers(3, 4, hidden, output)
    weights = rng.normal(size=layers.size)
    rows = with_bias(rng.normal(size=(6, 3)))
    nudges = 1e-6 * np.eye(layers.size)
    change = layers.outputs(weights + nudges, rows) - layers.outputs(weights - nudges, rows)
    assert layers.jacobian(weights, rows)[1] == pytest.approx(change / 2e-6, abs=1e-6)


def test_the_published_networks_have_the_published_sizes():
    sizes = [Layers(n, h, "tansig", "linear").size for n, h in ((8, 7), (2, 5), (7, 15), (13, 26))]
    assert sizes == [71, 21, 136, 391]


def test_the_second_stage_starts_where_the_search_ended():
    steps = []
    train(dataset_of(invented_mixes()), TrainingPlan("bas-mlp", QUICK), steps.append)
    search, refine = (
        [step.point.error for step in steps if step.point and step.point.stage == stage]
        for stage in (SEARCH_STAGE, REFINE_STAGE)
    )
    assert refine[0] == pytest.approx(search[-1])
    assert refine[-1] < search[-1] < search[0]


def test_bas_mlp_beats_its_target_on_yehs_table():
    assert np.median(measure("bas-mlp")[0]) <= 6.0


def in_place_table(strength):
    rng = np.random.default_rng(0)
    readings = zip(rng.uniform(25, 45, 12), rng.uniform(3.8, 4.8, 12), strict=True)
    return "rebound,velocity,strength\n" + "".join(
        f"{r},{v},{strength(r, v)}\n" for r, v in readings
    )


def test_the_power_curve_recovers_its_coefficients():
    dataset = dataset_of(in_place_table(lambda r, v: 0.03 * v**1.8 * r**1.2))
    assert train(dataset, TrainingPlan()).model.equation() == "f = 0.03 v^1.8 R^1.2"


def test_a_power_curve_that_falls_is_refused():
    with pytest.raises(InputError, match="rising steadily with Pulse velocity"):
        train(dataset_of(in_place_table(lambda r, v: 4 * r / v)), TrainingPlan("power"))


@pytest.mark.parametrize("given", [{"hidden": 0}, {"hidden": "2.5"}, {"age_scale": "cubic"}])
def test_illegal_settings_are_refused(given):
    with pytest.raises(InputError, match=r"Hidden units|Age scale"):
        METHODS["bp"].complete(given)


@pytest.mark.parametrize("hidden", ACTIVATIONS)
@pytest.mark.parametrize("output", ["linear", "tansig"])
def test_a_populations_errors_in_blocks_match_the_plain_network(hidden, output):
    rng = np.random.default_rng(0)
    layers = Layers(4, 9, hidden, output)
    rows = with_bias(rng.uniform(-1, 1, (4500, 4)))
    targets = rng.uniform(-1, 1, 4500)
    population = rng.uniform(-2, 2, (11, layers.size))
    errors = layers.outputs(population, rows) - targets
    squares = np.mean(errors**2, axis=1)
    for fitness, wanted in (
        ("rmse", squares**0.5),
        ("mse", squares),
        ("absolute", np.abs(errors).mean(axis=1)),
    ):
        found = PopulationError(layers, rows, targets, fitness)(population)
        assert found == pytest.approx(wanted, rel=1e-5)


def fitted(method, names, inputs, strength, **settings):
    learner = METHODS[method].build(names, settings, 0)
    return learner.fit(inputs, strength, np.arange(len(strength)), silent)


@pytest.fixture(scope="module")
def noisy():
    rng = np.random.default_rng(0)
    inputs = rng.uniform(100, 400, (120, 3)).round(1)
    return inputs, inputs[:, 0] / inputs[:, 1] * 20 + rng.normal(0, 1, 120)


def test_our_trees_predict_as_scikit_learns_even_on_a_threshold(noisy):
    peer = RandomForestRegressor(8, random_state=0).fit(*noisy)
    trees = [each.tree_ for each in peer.estimators_]
    thresholds = trees[0].threshold[trees[0].feature >= 0]
    probes = np.vstack([noisy[0], np.repeat(thresholds[:, None], 3, axis=1)])
    assert as_forest(trees, 1, 1).predict(probes) == pytest.approx(peer.predict(probes), rel=1e-6)


def test_a_forest_with_a_loop_is_refused(noisy):
    forest = fitted("forest", ["cement", "water", "slag"], *noisy, trees=2)
    with pytest.raises(ValueError, match="not a tree"):
        replace(forest, right=np.zeros_like(forest.right))


def test_our_support_vectors_predict_as_scikit_learns(noisy):
    ours = fitted("svr", ["cement", "water", "slag"], *noisy, costs="5", gammas="0.9")
    scaled = make_pipeline(StandardScaler(), SVR(C=5, gamma=0.3))
    peer = TransformedTargetRegressor(scaled, transformer=StandardScaler()).fit(*noisy)
    assert ours.predict(noisy[0] + 3) == pytest.approx(peer.predict(noisy[0] + 3), abs=0.05)


def test_grid_search_picks_what_predicts_best(noisy):
    names = ["cement", "water", "slag"]
    assert fitted("svr", names, *noisy, costs="0.001 5 0.002").cost == 5
    assert fitted("forest", names, *noisy, leaf_sizes="60 1 40", trees=5).leaf_rows == 1


def test_ridge_agrees_with_scikit_learn(noisy):
    inputs = noisy[0][:, :2] / [10, 60]
    strength = np.abs(noisy[1])
    ours = fitted("ridge-power", ["rebound", "velocity"], inputs, strength, penalties="0.3")
    peer = make_pipeline(StandardScaler(), Ridge(0.3 * 120)).fit(np.log(inputs), np.log(strength))
    assert ours.predict(inputs) == pytest.approx(np.exp(peer.predict(np.log(inputs))))


def test_the_linear_equation_is_the_model(noisy):
    cement, water, age = noisy[0].T
    inputs = np.column_stack([cement, water, age, np.full(120, 0.1)])
    names = ["cement", "water", "age", "slag"]
    linear = fitted("linear", names, inputs, 5 + 0.1 * cement - 0.2 * water + 8 * np.log(age))
    assert str(linear.describe(names)) == "f = 5 + 0.1 [Cement] − 0.2 [Water] + 8 ln(Age)"


@pytest.mark.parametrize(
    ("method", "law", "text"),
    [
        ("xu", lambda w, r: (25 - 6 * r**1.2) / w**0.9, "(25 − 6 r^1.2) / w^0.9,"),
        (
            "gholampour",
            lambda w, r: 15 * 0.997 ** (100 * r) * (w + 0.5) / w**1.3,
            "15 × 0.997^(100 r) × (w + 0.5) / w^1.3,",
        ),
    ],
)
def test_the_recycled_formulas_are_refitted(method, law, text):
    w, r = np.random.default_rng(0).uniform([0.3, 0], [0.7, 1], (60, 2)).T
    names = ["water_cement", "replacement_ratio", "age"]
    inputs = np.column_stack([w, 100 * r, 0 * w + 7])
    assert text in str(fitted(method, names, inputs, law(w, r)).describe(names))


@pytest.mark.parametrize(("text", "parsed"), [("1, 5; 25", "1 5 25"), ("0,5 ２", "0.5 2")])
def test_a_grid_is_read_as_people_type_it(text, parsed):
    assert METHODS["svr"].complete({"costs": text})["costs"] == parsed
