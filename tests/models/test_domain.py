import numpy as np
import pytest

from concrete_desktop.models.domain import nearest_distance


def test_the_nearest_tests_are_of_different_mixes_at_the_nearest_age(lab_model):
    domain = lab_model.domain
    near = domain.nearest(domain.tests[7], 5)
    assert near[0] == 7 and len(set(near // 2)) == 5
    assert set(domain.tests[near, lab_model.input_names.index("age")]) == {28}


def test_the_nearest_distance_is_the_least_of_all():
    points, others = np.random.default_rng(0).normal(5, 1, (2, 700, 4))
    every = np.linalg.norm(points[:, None] - others, axis=2)
    assert nearest_distance(points, others) == pytest.approx(every.min(axis=1))


def test_a_few_landmarks_mark_the_rows_that_all_tests_would(lab_model, monkeypatch):
    monkeypatch.setattr("concrete_desktop.models.domain._LANDMARKS", (4, 16))
    domain = lab_model.domain
    rows = np.repeat(domain.tests, 20, axis=0)
    rows *= np.random.default_rng(0).normal(1, 0.12, rows.shape)
    is_far = domain.distance(rows) > domain.farthest
    assert 0.05 < is_far.mean() < 0.95 and (domain.excludes(rows) == is_far).all()
