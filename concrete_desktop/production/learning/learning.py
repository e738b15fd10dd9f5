"""Training the default model on the part of a ledger that tells most about its latest pours."""

from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.datasets.record import Status
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.control.alarms import mix_stages, watch
from concrete_desktop.production.control.levels import fit_levels
from concrete_desktop.production.forecasting.forecasting import LEAST_POURS
from concrete_desktop.production.pours import NO_POUR, Pours
from concrete_desktop.progress import Progress, silent
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import fit_to

_MOST_TESTS = 1400
_LEAST_WITH_MASSES = 0.8  # of the results
_LATEST = 120  # pours, and as many that have their last result
_LATEST_OF_A_MIX = 5
_YEAR = 365


def learn(pours: Pours, progress: Progress = silent) -> TrainedModel | None:
    """None where the ledger has too little history."""
    dataset = _with_usable_inputs(pours)
    is_complete = pours.has_result[:, pours.late]
    is_useful = pours.has_result.sum(axis=1) > 0
    if not pours.is_dated:  # where an early result tells of no level, it would only count twice
        is_useful &= ~pours.has_status(Status.PENDING)
    chosen = _most_telling(pours, is_useful)
    among = _tests_of(pours, chosen) & dataset.usable_rows()
    if is_complete[np.unique(pours.pour_of_test[among])].sum() < LEAST_POURS:
        return None
    if np.ptp(dataset.values("strength")[among]) == 0:
        return None
    dataset = _without_steps_of_one_mix(pours, dataset)
    return fit_to(dataset, TrainingPlan(with_slump=False), progress, among).model


def _with_usable_inputs(pours: Pours) -> Dataset:
    """Masses that many pours lack give way to the mix codes."""
    dataset = pours.dataset
    results = _tests_of(pours, np.ones(len(pours), dtype=bool))
    if dataset.usable_rows()[results].sum() >= _LEAST_WITH_MASSES * results.sum():
        return dataset
    return replace(dataset, inputs=["age"])


def _without_steps_of_one_mix(pours: Pours, dataset: Dataset) -> Dataset:
    """The model would take them for steps of all mixes. `level_factors` puts them back."""
    steps = _unexplained_steps(pours)
    of_tests = np.where(pours.pour_of_test == NO_POUR, 1, steps[pours.pour_of_test])
    columns = dataset.record.columns | {"strength": dataset.values("strength") / of_tests}
    return replace(dataset, record=replace(dataset.record, columns=columns))


def _unexplained_steps(pours: Pours) -> Floats:
    """For each pour, the factor by which its mix had moved against the others.

    A change that came with other masses or another supplier is left for the model to learn.
    """
    watched = watch(pours)
    alarms = watched.alarms
    changes = [each for each in alarms if each.is_change_of_one_mix and not each.coincidences]
    if not changes:
        return np.ones(len(pours))
    groups = mix_stages(pours, changes)
    series = watched.series
    periods = np.searchsorted(np.sort([alarm.began for alarm in alarms]), series.days, "right")
    found = fit_levels(np.log(series.strengths), groups[series.pours], periods).of_mixes
    levels = np.append(found, np.full(groups.max() + 1, np.nan))
    return np.exp(np.nan_to_num(levels[groups] - levels[pours.mixes.codes]))


def _tests_of(pours: Pours, chosen: Mask) -> Mask:
    counts = pours.has_result & chosen[:, None]
    tests = np.flatnonzero(pours.pour_of_test != NO_POUR)
    among = np.zeros(len(pours.pour_of_test), dtype=bool)
    among[tests] = counts[pours.pour_of_test[tests], pours.column_of_test[tests]]
    return among


def _most_telling(pours: Pours, candidates: Mask) -> Mask:
    """The latest pours, the latest of each mix, and then the past year's before older ones."""
    counts = pours.has_result.sum(axis=1)
    if counts[candidates].sum() <= _MOST_TESTS or not pours.is_dated:
        return candidates
    latest_first = pours.in_casting_order[candidates[pours.in_casting_order]][::-1]
    complete = latest_first[pours.has_result[latest_first, pours.late]]
    # The draw goes by a pour's place, so that one more result changes little else.
    rank = 2 + np.random.default_rng(0).random(len(pours))
    rank += np.nan_to_num((pours.latest_day - pours.days) // _YEAR, nan=np.inf)
    of_mixes = complete[_place_in_group(pours.mixes.codes[complete]) < _LATEST_OF_A_MIX]
    of_mixes = of_mixes[rank[of_mixes] < 3]
    rank[of_mixes] = np.linspace(1, 2, len(of_mixes))
    rank[latest_first[:_LATEST]] = 0
    rank[complete[:_LATEST]] = 0
    ranked = latest_first[np.argsort(rank[latest_first], kind="stable")]
    chosen = np.zeros(len(pours), dtype=bool)
    chosen[ranked[np.cumsum(counts[ranked]) <= _MOST_TESTS]] = True
    return chosen


def _place_in_group(groups: Ints) -> Ints:
    order = np.argsort(groups, kind="stable")
    places = np.empty_like(groups)
    places[order] = np.arange(len(groups)) - np.searchsorted(groups[order], groups[order])
    return places
