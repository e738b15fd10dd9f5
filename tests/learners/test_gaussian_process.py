import numpy as np
import pytest

from concrete_desktop.datasets.context import Context, Labels
from concrete_desktop.learners.gaussian_process.across_labs import ACROSS_LABS
from concrete_desktop.learners.gaussian_process.features import fit_encoder
from concrete_desktop.learners.gaussian_process.posterior import Observations, Posterior
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.model_file import model_to_bytes
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import (
    WHOLE_MIX,
    dataset_of,
    invented_law,
    invented_whole_mixes,
    is_covered,
    rmse,
    shared_file,
)


def test_the_likelihoods_gradient_is_right():
    dataset = dataset_of(invented_whole_mixes(16))
    rng = np.random.default_rng(0)
    inputs = dataset.matrix(list(WHOLE_MIX))
    pours = np.arange(32) // 2
    context = Context(10.0 * pours, {"category:Works": Labels(pours % 3, ["a", "b", "c"])})
    encoder = fit_encoder(WHOLE_MIX, inputs)
    transformed = STRENGTH.transform(dataset.values("strength"))
    data = Observations(encoder.encode(inputs), transformed, pours, context)
    posterior = Posterior(encoder, data, ACROSS_LABS)
    covariance = posterior.covariance(slice(None))
    start = posterior.starting_point()

    def negative_log_likelihood(hyperparameters):
        matrix = covariance.matrix(hyperparameters, covariance.noise(hyperparameters))
        fit = posterior.residuals @ np.linalg.solve(matrix, posterior.residuals)
        return (fit + np.linalg.slogdet(matrix)[1]) / 2

    gradient = covariance.gradient(start, posterior.residuals)
    assert gradient.keys() == start.keys()
    for name, value in start.items():
        step = 0.01 * rng.choice([-1, 1], value.shape)
        ends = [negative_log_likelihood(start | {name: value * np.exp(s)}) for s in (step, -step)]
        numeric = (ends[0] - ends[1]) / 2
        assert np.sum(gradient[name] * step) == pytest.approx(numeric, rel=0.02, abs=3e-5), name


@pytest.mark.parametrize("seed", range(3))
def test_each_mix_from_the_first_on_improves_on_the_starter(starter, seed):
    new = dataset_of(invented_whole_mixes(60, seed=9, times=0.75))
    errors, widths = [], []
    for count in (0, 1, 8):
        local = count and dataset_of(invented_whole_mixes(count, seed, times=0.75), "cube 150")
        model = train(local, TrainingPlan()).model if local else starter
        known = {name: new.values(name) for name in WHOLE_MIX}
        found = model.predict(np.column_stack([known.get(n, [0] * 120) for n in model.input_names]))
        measured = new.values("strength")
        # The starter's interval is for labs at large, and this one is unusually weak.
        assert not count or is_covered(found, measured).mean() >= 0.85
        errors.append(rmse(found.estimate, measured))
        widths.append(np.mean(found.upper - found.lower))
    assert errors == sorted(errors, reverse=True) and widths == sorted(widths, reverse=True)


def test_one_test_is_enough_and_says_so():
    model = train(dataset_of("cement,water,age,strength\n350,175,28,30\n"), TrainingPlan()).model
    assert model.estimate(np.array([[350, 175, 28.0]]))[0] == pytest.approx(30, abs=2)
    assert "so few mixes" in str(cautions(model)[0]) and model_to_bytes(model)


def test_a_slip_moves_its_own_mix_little():
    lines = invented_whole_mixes().splitlines()
    *mix, strength = map(float, lines[8].split(","))
    lines[8] = ",".join(map(str, [*mix, round(strength / 10, 1)]))
    model = train(dataset_of("\n".join(lines)), TrainingPlan()).model
    assert model.estimate(np.array([mix]))[0] == pytest.approx(invented_law(*mix), rel=0.15)


def test_the_number_of_threads_changes_nothing(monkeypatch):
    files = set()
    for cores in (1, 4):
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        files.add(model_to_bytes(train(dataset_of(invented_whole_mixes()), TrainingPlan()).model))
    assert len(files) == 1


def test_a_table_that_needs_much_smoothing_still_gives_a_lawful_model():
    highway = dataset_of(shared_file("data/highway_lu_qiu.xlsx"))
    assert train(highway, TrainingPlan()).model.breaches == ()
