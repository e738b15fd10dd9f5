from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.scoring.change_point import change_points
from concrete_desktop.scoring.metrics import score
from concrete_desktop.scoring.splits import folds, forward_splits, merged_folds, random_splits
from concrete_desktop.scoring.spread import spread_of


def test_metrics_worked_by_hand():
    metrics = score(np.array([10.0, 20, 40]), np.array([12.0, 18, 40]))
    expected = {
        "rmse": (8 / 3) ** 0.5,
        "mae": 4 / 3,
        "mape": 10,
        "relative_standard_error": 100 * (0.05 / 2) ** 0.5,
        "within_15": 200 / 3,
        "r": 1340 / (1400 * 1304) ** 0.5,
        "r2": 1 - 24 / 1400,
    }
    assert asdict(metrics) == pytest.approx(expected)


@given(st.lists(st.integers(0, 40), min_size=3, max_size=200), st.integers(0, 99))
def test_a_group_is_never_split_and_no_fold_is_empty(groups, seed):
    groups = np.array(groups)
    splits = folds(groups, np.random.default_rng(seed))
    assert (np.sum(splits, axis=0) == 1).all()
    for unseen in splits:
        assert unseen.any() and set(groups[unseen]).isdisjoint(groups[~unseen])


@given(st.lists(st.integers(0, 40), min_size=3, max_size=200), st.floats(0.05, 0.7))
def test_a_random_split_keeps_groups_whole_and_leaves_rows_on_both_sides(groups, share):
    groups = np.array([41, 42, 43, *groups])
    for unseen in random_splits(groups, np.random.default_rng(0), share, 2):
        assert unseen.any() and not unseen.all()
        assert set(groups[unseen]).isdisjoint(groups[~unseen])


def test_a_small_table_is_split_more_often():
    rng = np.random.default_rng(0)
    assert [len(random_splits(np.arange(n), rng, 0.1, 0)) for n in (10, 40, 600)] == [20, 15, 1]


def test_the_published_split_is_exact():
    (unseen,) = random_splits(np.arange(1030), np.random.default_rng(0), 206 / 1030, 1)
    assert unseen.sum() == 206


def test_the_spread_counts_groups_and_not_rows():
    rng = np.random.default_rng(0)
    measured = rng.uniform(20, 60, 400)
    errors = rng.normal(0, 4, 400)
    spread = spread_of(measured, measured + errors, np.arange(400), 0)
    assert spread.rmse == pytest.approx(4 / 800**0.5, rel=0.2)  # of a normal's deviation
    thrice = (np.tile(each, 3) for each in (measured, measured + errors, np.arange(400)))
    assert spread_of(*thrice, 0).rmse == pytest.approx(spread.rmse)


@pytest.mark.parametrize(("enough", "count"), [(900, 5), (700, 5), (600, 3), (400, 2), (200, 2)])
def test_merged_folds_test_each_row_once_and_leave_enough(enough, count):
    merged = merged_folds(folds(np.arange(1000), np.random.default_rng(0)), enough)
    assert len(merged) == count
    assert (np.sum(merged, axis=0) == 1).all()
    assert min(np.sum(~rows) for rows in merged) >= min(enough, 800)


@given(st.integers(0, 500), st.integers(1, 900), st.integers(0, 99))
def test_a_forward_split_sees_only_results_that_were_known(count, span, seed):
    rng = np.random.default_rng(seed)
    days = np.where(rng.random(count) < 0.05, np.nan, rng.integers(span, size=count)).repeat(2)
    ages = np.tile([7.0, 28], count)
    pours = np.arange(count).repeat(2)
    splits = forward_splits(days, ages, pours)
    for split in splits:
        assert (days + ages)[split.seen].max() <= days[split.unseen].min()
    assert not splits or np.sum([split.unseen for split in splits], axis=0).max() == 1


def test_the_latest_of_two_changes_is_found():
    values = np.repeat([0, -0.2, -0.1], [60, 60, 30]) + np.random.default_rng(0).normal(
        0, 0.03, 150
    )
    change = change_points(values, 0.04)[-1]
    assert (change.index, change.after - change.before) == (120, pytest.approx(0.1, abs=0.02))
    assert change_points(values[:60], 0.04) == []
