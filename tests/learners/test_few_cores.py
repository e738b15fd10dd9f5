import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.learners.curves.core_prior import KNOWN_RANGES, PRIORS
from concrete_desktop.learners.curves.few_cores import best_sites, fit_few_cores
from concrete_desktop.messages import InputError
from concrete_desktop.quantities.specimen import STANDARD_CUBE
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.benchmarks.derive_prior import BOTH, derive_core_prior, read_core_studies
from tests.support import dataset_of, shared_file

PRIOR = PRIORS[BOTH]
CORES = "rebound,velocity,strength\n30,4.0,22\n36,4.3,31\n42,4.5,41\n"


@pytest.mark.parametrize("names", PRIORS)
def test_the_shipped_prior_is_what_the_script_derives(names):
    shared_file("data/sonreb_matthews.csv")
    studies = read_core_studies(names)
    derived = derive_core_prior(studies, names)
    shipped = PRIORS[names]
    for part in ("mean", "covariance", "log_noise", "reach"):
        assert np.allclose(getattr(derived, part), getattr(shipped, part), atol=2e-4)
    tests = np.vstack([np.column_stack(study) for study in studies])
    known = [KNOWN_RANGES[name] for name in (*names, "strength")]
    assert np.allclose(np.column_stack([tests.min(axis=0), tests.max(axis=0)]), known)


def test_three_cores_give_an_interval_that_widens_away_from_them():
    model = train(dataset_of(CORES, "cube 150"), TrainingPlan("few-cores")).model
    near_then_far = model.predict(np.array([[36, 4.3], [55, 3.6]]))
    assert near_then_far.estimate[0] == pytest.approx(31, abs=1)
    near, far = near_then_far.upper / near_then_far.lower
    assert 1.1 < near < far


def test_two_cores_and_falling_cores_are_refused():
    with pytest.raises(InputError, match="at least 3"):
        train(dataset_of(CORES.removesuffix("42,4.5,41\n")), TrainingPlan("few-cores"))
    falling = "rebound,strength\n" + "".join(f"{r},{70 - r}\n" for r in range(25, 45, 3))
    with pytest.raises(InputError, match="falling"):
        train(dataset_of(falling), TrainingPlan("few-cores"))


def test_many_cores_outweigh_the_prior():
    inputs = np.random.default_rng(0).uniform([25, 3.5], [50, 5], (200, 2))
    curve = fit_few_cores(PRIOR, inputs, 0.05 * np.prod(inputs ** [1.5, 0.7], 1), STANDARD_CUBE)
    assert (curve.factor, *curve.exponents) == pytest.approx((0.05, 1.5, 0.7), rel=0.01)


@given(st.lists(st.tuples(st.floats(15, 60), st.floats(2.5, 5.3), st.floats(5, 100)), min_size=3))
def test_it_never_falls_and_its_bounds_hold_its_estimate(cores):
    inputs, strength = np.array(cores)[:, :2], np.array(cores)[:, 2]
    curve = fit_few_cores(PRIOR, inputs, strength, STANDARD_CUBE)
    lower, upper = curve.bounds(inputs)
    assert (curve.exponents >= 0).all()
    assert (lower < curve.predict(inputs)).all() and (curve.predict(inputs) < upper).all()


def test_suggested_sites_span_the_readings_and_fill_what_the_cores_lack():
    zones = np.column_stack([np.linspace(25, 50, 30), np.linspace(3.8, 4.8, 30)])
    sites = best_sites(PRIOR, zones, zones[:0], 4)
    assert len(set(sites)) == 4 and min(sites) < 8 and max(sites) > 22
    assert best_sites(PRIOR, zones, zones[:3], 1)[0] > 22
    assert sorted(best_sites(PRIOR, zones[:2], zones[:0], 4)) == [0, 1]
