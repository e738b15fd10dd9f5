"""Fit a method to a dataset and measure it on rows that it has not seen."""

import time
from dataclasses import dataclass, field, replace
from pathlib import PurePath

import numpy as np
from threadpoolctl import threadpool_limits

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import ADAPTED, AUTO, choose_method
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.method import Method
from concrete_desktop.learners.settings import Settings
from concrete_desktop.messages import InputError, Message, located, msg, tr
from concrete_desktop.models.trained import TrainedModel, Validation, fingerprint_of
from concrete_desktop.progress import CurvePoint, Progress, Step, portion, silent
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.scoring.metrics import score
from concrete_desktop.scoring.splits import folds, random_splits
from concrete_desktop.tables.finding import Finding
from concrete_desktop.training.adapting import as_adapted, check_adaptable, starting_from
from concrete_desktop.training.domain import bounded, gather, ranges
from concrete_desktop.training.features import choose_features, inputs_for
from concrete_desktop.training.validation.cross_validation import HeldOut, TrainingData, hold_out
from concrete_desktop.training.validation.holdouts import UNREPORTED, Holdout, plan_holdouts
from concrete_desktop.training.validation.intervals import fit_interval, measure_coverage

_FIT_SHARE = 0.2  # of the progress bar


@dataclass(frozen=True)
class TrainingPlan:
    method: str = AUTO
    settings: Settings = field(default_factory=dict)
    seed: int = 0
    validate: str | None = None  # "mix", "row", "none" or a column, beside the default
    features: tuple[str, ...] | None = None  # None: what suits the table
    only_age: float | None = None
    test_share: float | None = None  # None: folds. Otherwise `repeats` random splits
    repeats: int = 0  # 0: as many as the table's size calls for
    leave_one_out: bool = False  # a fold for each group, however many there are
    base: TrainedModel | None = None  # a model to adapt, in place of `method`


@dataclass(frozen=True)
class TrainingResult:
    model: TrainedModel
    held_out: list[HeldOut]  # behind each of the model's validations
    stage_ends: dict[str, CurvePoint]  # of the fit to all rows
    rows_left_out: int
    findings: list[Finding]
    shortfall: Message | None  # the gist of the findings
    fit_seconds: float
    seconds: float


@dataclass(frozen=True)
class TrainingTask:
    source: str
    kind: Kind
    basis: Specimen
    tests: TrainingData
    holdouts: list[Holdout]  # the first is the one that the interval comes from
    features: list[str]  # inputs, and what is derived from them


@dataclass(frozen=True)
class Fitted:
    model: TrainedModel
    held_out: list[HeldOut]
    stage_ends: dict[str, CurvePoint]
    fit_seconds: float


def train(
    dataset: Dataset, plan: TrainingPlan, progress: Progress = silent, among: Mask | None = None
) -> TrainingResult:
    """`among` limits the rows, so that methods with different inputs can share them."""
    started = time.perf_counter()
    if obstacle := dataset.obstacle():
        raise dataset.error(obstacle)
    method = ADAPTED if plan.base else choose_method(plan.method, dataset.kind)
    if plan.base:
        check_adaptable(plan.base, dataset)
    features = choose_features(dataset, method, plan.features)
    # Age stays an input of a model of one age, so that any other age is marked as outside.
    names = inputs_for([*features, "age"] if plan.only_age else features, dataset)
    usable = _usable_rows(dataset, method, names, plan.only_age, among)
    holdouts = plan_holdouts(dataset, usable, plan.validate)
    tests = _tests(dataset, names, usable, holdouts[0])
    data = TrainingTask(
        dataset.table.source, dataset.kind, dataset.basis, tests, holdouts, features
    )
    fitted = fit_and_validate(data, method, plan, progress)
    model = replace(fitted.model, ignored=[name for name in dataset.inputs if name not in names])
    return TrainingResult(
        as_adapted(model, plan.base, tests) if plan.base else model,
        fitted.held_out,
        fitted.stage_ends,
        dataset.test_count - model.rows,
        _unused_inputs(dataset, method, names) + dataset.findings(names),
        dataset.shortfall(names),
        fitted.fit_seconds,
        time.perf_counter() - started,
    )


def fit_and_validate(
    data: TrainingTask, method: Method, plan: TrainingPlan, progress: Progress = silent
) -> Fitted:
    tests = data.tests
    names = tests.input_names
    _refuse_equal(tests.measured, data.source)
    learner = method.build(data.features, plan.settings, plan.seed, data.basis)
    learner = starting_from(plan.base, learner) if plan.base else learner
    derived = [name for name in data.features if name not in names]
    stage_ends: dict[str, CurvePoint] = {}

    def watch(step: Step) -> None:
        if step.point:
            stage_ends[step.point.stage] = step.point
        progress(step)

    # One thread is faster on matrices this small, and makes a seed give one model.
    with threadpool_limits(1):
        fit_started = time.perf_counter()
        fitting = portion(watch, 0, _FIT_SHARE, msg("Fitting to all rows"))
        preprocessor, predictor = tests.fit(
            learner, np.ones(len(tests.measured), dtype=bool), fitting
        )
        fit_seconds = time.perf_counter() - fit_started
        if objection := learner.objection(predictor):
            raise InputError(located(objection, data.source))
        every = preprocessor.apply(tests.values, names + derived)
        domain = gather(names + derived, every, tests.measured)
        validating = portion(progress, _FIT_SHARE, 1)
        held_outs, validations = _validate(
            learner, tests, domain.points(every), data.holdouts, plan, validating
        )
    reported = plan.validate != UNREPORTED
    model = TrainedModel(
        name=f"{PurePath(data.source).stem}, {tr(method.label)}",
        kind=data.kind,
        method=method.name,
        settings=dict(learner.settings),
        seed=plan.seed,
        basis=data.basis,
        source=data.source,
        rows=len(tests.measured),
        fingerprint=fingerprint_of(tests.values, tests.measured),
        inputs=ranges(names, preprocessor, tests.values),
        derived=ranges(derived, preprocessor, tests.values),
        ignored=[],
        target_range=(float(tests.measured.min()), float(tests.measured.max())),
        interval=fit_interval(held_outs, data.kind),
        validations=tuple(validations) if reported else (),
        preprocessor=preprocessor,
        predictor=predictor,
        domain=bounded(domain, held_outs[0].distance),
        coverage=measure_coverage(held_outs[0], data.kind, plan.seed) if reported else (),
    )
    return Fitted(model, held_outs, stage_ends, fit_seconds)


def _usable_rows(
    dataset: Dataset, method: Method, names: list[str], only_age: float | None, among: Mask | None
) -> Mask:
    usable = dataset.usable_rows(names)
    if among is not None:
        usable &= among
    if only_age and "age" in names:
        usable &= dataset.values("age") == only_age
    count = int(usable.sum())
    if count < method.least_rows:
        more = [dataset.shortfall(names)]
        if dataset.kind is Kind.MIX and count >= ADAPTED.least_rows:
            more.append(msg("With so few, adapt the starter model to your lab."))
        raise dataset.error(
            msg(
                "{method} needs at least {least} usable rows{at}, and there are {count}. {more}",
                method=msg(method.label),
                least=method.least_rows,
                at=msg(" at {age:g} days", age=only_age) if only_age else "",
                count=count,
                more=" ".join(map(str, filter(None, more))),
            )
        )
    if method.most_rows and count > method.most_rows:
        cause = msg(
            "{method} takes at most {most:,} rows", method=msg(method.label), most=method.most_rows
        )
        raise dataset.error(cause)
    _refuse_equal(dataset.values("strength")[usable], dataset.table.source)
    return usable


def _refuse_equal(strength: Floats, source: str) -> None:
    if np.ptp(strength) == 0:
        cause = msg("every strength is the same, so there is nothing to learn")
        raise InputError(located(cause, source))


def _tests(dataset: Dataset, names: list[str], usable: Mask, holdout: Holdout) -> TrainingData:
    return TrainingData(
        names,
        dataset.matrix(names)[usable],
        dataset.values("strength")[usable],
        holdout.groups,
        dataset.row_numbers[usable],
        dataset.values("age")[usable] if "age" in dataset.record.numeric else None,
    )


def _validate(
    learner: Learner,
    tests: TrainingData,
    points: Floats,
    holdouts: list[Holdout],
    plan: TrainingPlan,
    progress: Progress,
) -> tuple[list[HeldOut], list[Validation]]:
    held_outs, validations = [], []
    for done, holdout in enumerate(holdouts):
        # The splits follow from the seed and the groups alone, so all methods share them.
        rng = np.random.default_rng(plan.seed)
        if plan.test_share is None:
            splits = folds(holdout.groups, rng, holdout.count if plan.leave_one_out else None)
        else:
            splits = random_splits(holdout.groups, rng, plan.test_share, plan.repeats)
        report = portion(progress, done / len(holdouts), (done + 1) / len(holdouts))
        held_outs.append(held_out := hold_out(learner, tests, points, splits, report))
        tested = len(np.unique(holdout.groups[np.any(splits, axis=0)]))
        metrics = score(held_out.measured, held_out.predicted)
        validations.append(Validation(holdout.by, holdout.column, tested, metrics))
    return held_outs, validations


def _unused_inputs(dataset: Dataset, method: Method, used: list[str]) -> list[Finding]:
    cause = msg("{method} does not use this column", method=msg(method.label))
    return [
        Finding(cause, column=dataset.record.headers[n]) for n in dataset.inputs if n not in used
    ]
