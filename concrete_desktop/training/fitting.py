"""Fitting a method to all the rows and to each split of them, side by side."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePath
from typing import Any

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.method import Method
from concrete_desktop.messages import InputError, located, msg, tr
from concrete_desktop.models.predictors.mix_process.gain import Gain
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.provenance import Validation, fingerprint_of
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.parallel import run_all
from concrete_desktop.progress import CurvePoint, Progress, Step, portion, silent
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.scoring.metrics import score
from concrete_desktop.scoring.splits import Split, folds, merged_folds, random_splits
from concrete_desktop.training.adapting import adaptation_from, starting_from
from concrete_desktop.training.domain import fit_domain, input_ranges, with_limits
from concrete_desktop.training.gain import fit_gain
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.validation.cross_validation import HeldOut, TrainingData, hold_out
from concrete_desktop.training.validation.holdouts import UNREPORTED, Holdout
from concrete_desktop.training.validation.intervals import fit_interval, measure_coverage

_FIT_SHARE = 0.2  # of the progress bar, where the fit goes first
_BEFORE_GAIN = 0.8  # of the fit's own share
_FITTING = msg("Fitting to all rows")
_TESTING = msg("Testing on unseen data")


@dataclass(frozen=True)
class TrainingTask:
    source: str
    kind: Kind
    basis: Specimen
    data: TrainingData
    holdouts: list[Holdout]  # the first is the one that the interval comes from
    features: list[str]  # inputs, and what is derived from them


@dataclass(frozen=True)
class Fitted:
    model: TrainedModel
    held_out: list[HeldOut]
    stage_ends: dict[str, CurvePoint]
    fit_seconds: float


@dataclass(frozen=True)
class _WholeFit:
    predictor: Predictor
    gain: Gain | None
    stage_ends: dict[str, CurvePoint]
    seconds: float


def fit_and_validate(
    task: TrainingTask, method: Method, plan: TrainingPlan, progress: Progress = silent
) -> Fitted:
    data = task.data
    names = data.input_names
    if np.ptp(data.measured) == 0 and (len(data.measured) > 2 or not method.has_prior):
        cause = msg("every result is the same, so there is nothing to learn")
        raise InputError(located(cause, task.source))
    plain = method.build(task.features, plan.settings, plan.seed, task.basis, plan.target)
    learner = starting_from(plan.base, plain) if plan.base else plain
    adaptation = adaptation_from(plan.base, data) if plan.base else None
    tested = plain if adaptation and adaptation.may_have_seen else learner
    derived = [name for name in task.features if name not in names]
    preprocessor = data.preprocessor(task.features)
    quantities = preprocessor.apply(data.values, names + derived)
    domain = fit_domain(names + derived, quantities, data.measured)
    splits = [_splits(holdout, plan, tested.sample_size) for holdout in task.holdouts]
    points = domain.points(quantities)
    tests = [
        partial(_test, tested, data, points, holdout, split)
        for holdout, own in zip(task.holdouts, splits, strict=True)
        for split in own
    ]
    whole = partial(_fit_whole, learner, task, method.has_prior and plan.with_gain)
    fit, parts = _run(whole, tests, method, progress)
    in_turn = iter(parts)
    held_outs = [HeldOut.joined([next(in_turn) for _ in own]) for own in splits]
    is_reported = plan.validate != UNREPORTED
    model = TrainedModel(
        name=f"{PurePath(task.source).stem}, {tr(method.label)}",
        kind=task.kind,
        method=method.name,
        settings=dict(learner.settings),
        seed=plan.seed,
        basis=task.basis,
        source=task.source,
        rows=len(data.measured),
        fingerprint=fingerprint_of(data.values, data.measured),
        inputs=input_ranges(names, preprocessor, data.values),
        derived=input_ranges(derived, preprocessor, data.values),
        ignored=[],
        target_range=(float(data.measured.min()), float(data.measured.max())),
        interval=fit_interval(held_outs, task.kind),
        validations=tuple(map(_validation, task.holdouts, held_outs)) if is_reported else (),
        preprocessor=preprocessor,
        predictor=fit.predictor,
        domain=with_limits(domain, held_outs[0].distance),
        coverage=measure_coverage(held_outs[0], task.kind, plan.seed) if is_reported else (),
        adaptation=adaptation,
        target_name=plan.target.name,
        gain=fit.gain,
    )
    model = replace(model, tested_breaches=model.breaches)
    return Fitted(model, held_outs, fit.stage_ends, fit.seconds)


def _run(
    whole: Callable[[Progress], _WholeFit],
    tests: list[partial[HeldOut]],
    method: Method,
    progress: Progress,
) -> tuple[_WholeFit, list[HeldOut]]:
    """A fit whose convergence is drawn against time has the processor to itself."""
    if method.stages:
        (fit,) = run_all([whole], portion(progress, 0, _FIT_SHARE, _FITTING))
        return fit, run_all(tests, portion(progress, _FIT_SHARE, 1, _TESTING))
    jobs: list[Callable[[Progress], Any]] = [whole, *tests]
    fit, *parts = run_all(jobs, portion(progress, 0, 1, msg("Fitting, and testing on unseen data")))
    return fit, parts


def _fit_whole(
    learner: Learner, task: TrainingTask, with_gain: bool, progress: Progress
) -> _WholeFit:
    stage_ends: dict[str, CurvePoint] = {}

    def watch(step: Step) -> None:
        if step.point:
            stage_ends[step.point.stage] = step.point
        progress(step)

    started = time.thread_time()  # which does not count waiting for the other fits
    predictor = task.data.fit(learner, portion(watch, 0, _BEFORE_GAIN))
    if objection := learner.objection(predictor):
        raise InputError(located(objection, task.source))
    seconds = time.thread_time() - started
    gain = fit_gain(learner, task.data, portion(progress, _BEFORE_GAIN, 1)) if with_gain else None
    return _WholeFit(predictor, gain, stage_ends, seconds)


def _test(
    learner: Learner,
    data: TrainingData,
    points: Floats,
    holdout: Holdout,
    split: Split,
    progress: Progress,
) -> HeldOut:
    quietly = portion(progress, 0, 1, with_curve=False)
    return hold_out(learner, data, points, holdout.groups, split, quietly)


def _splits(holdout: Holdout, plan: TrainingPlan, sample_size: int | None) -> list[Split]:
    if holdout.splits:
        return list(holdout.splits)
    # The splits follow from the seed and the groups alone, so all methods share them.
    rng = np.random.default_rng(plan.seed)
    if plan.test_share is None or holdout.count < 3:
        unseen = folds(holdout.groups, rng, holdout.count if plan.leave_one_out else None)
        unseen = merged_folds(unseen, sample_size) if sample_size else unseen
    else:
        unseen = random_splits(holdout.groups, rng, plan.test_share, plan.repeats)
    return [Split(~rows, rows) for rows in unseen]


def _validation(holdout: Holdout, held_out: HeldOut) -> Validation:
    metrics = score(held_out.measured, held_out.predicted)
    return Validation(holdout.by, holdout.column, len(np.unique(held_out.groups)), metrics)
