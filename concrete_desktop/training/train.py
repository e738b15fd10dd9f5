"""Fit a method to a dataset and measure it on rows that it has not seen."""

import time
from dataclasses import dataclass, replace

import numpy as np

from concrete_desktop.arrays import Mask
from concrete_desktop.datasets.context import context_names
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import ADAPTED, AUTO, choose_method
from concrete_desktop.learners.method import Method
from concrete_desktop.messages import InputError, msg, tr
from concrete_desktop.models.target import SLUMP, STRENGTH
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import CurvePoint, Progress, portion, silent
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.tables.finding import Finding
from concrete_desktop.training.adapting import check_adaptable
from concrete_desktop.training.domain import widened_by_the_prior
from concrete_desktop.training.features import choose_features, inputs_for
from concrete_desktop.training.fitting import Fitted, TrainingTask, fit_and_validate
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.table_warnings import table_warnings
from concrete_desktop.training.targets import has_slumps
from concrete_desktop.training.validation.cross_validation import HeldOut, TrainingData
from concrete_desktop.training.validation.holdouts import Holdouts

_STRENGTH_SHARE = 0.7  # of the progress bar, where slump follows
_FEW_POURS = 15  # whose ranges the prior carries a little further


@dataclass(frozen=True)
class TrainingResult:
    model: TrainedModel
    held_out: list[HeldOut]  # behind each of the model's validations
    stage_ends: dict[str, CurvePoint]  # of the fit to all rows
    rows_left_out: int
    findings: list[Finding]
    warnings: list[str]  # the gist of the findings
    fit_seconds: float
    seconds: float


def train(
    dataset: Dataset, plan: TrainingPlan, progress: Progress = silent, among: Mask | None = None
) -> TrainingResult:
    """`among` limits the rows, so that methods with different inputs can share them."""
    started = time.perf_counter()
    dataset = dataset.with_target(plan.target.name)
    if obstacle := dataset.obstacle():
        raise dataset.error(obstacle)
    with_slump = plan.with_slump and plan.target is STRENGTH and has_slumps(dataset)
    share = _STRENGTH_SHARE if with_slump else 1
    fitted = fit_to(dataset, plan, portion(progress, 0, share), among)
    model = fitted.model
    findings = _unused_columns(dataset, model) + dataset.findings(model.input_names)
    if with_slump:
        report = portion(progress, _STRENGTH_SHARE, 1, msg("Learning the slump"))
        try:
            model = replace(model, slump=_slump_model(dataset, plan, model, report, among))
        except InputError as error:
            cause = msg("slump is not predicted ({why})", why=error.message)
            findings.insert(0, Finding(cause, column=dataset.record.headers[SLUMP.name]))
    return TrainingResult(
        model,
        fitted.held_out,
        fitted.stage_ends,
        dataset.test_count - model.rows,
        findings,
        table_warnings(findings, dataset.left_out_count(model.input_names)),
        fitted.fit_seconds,
        time.perf_counter() - started,
    )


def fit_to(dataset: Dataset, plan: TrainingPlan, progress: Progress, among: Mask | None) -> Fitted:
    """The model alone, without the table's findings or a model of slump."""
    method = ADAPTED if plan.base else choose_method(plan.method, dataset.kind, plan.target)
    if plan.base:
        check_adaptable(plan.base, plan.target, dataset)
    features = choose_features(dataset, method, plan.features, plan.target)
    # Age stays an input of a model of one age, so that any other age is marked as outside.
    names = inputs_for([*features, "age"] if plan.only_age else features, dataset)
    usable = _usable_rows(dataset, method, names, plan.only_age, among)
    holdouts = Holdouts(dataset, usable, plan.target)
    data = TrainingData(
        names,
        dataset.matrix(names)[usable],
        dataset.values(plan.target.name)[usable],
        holdouts.independent.groups,
        dataset.row_numbers[usable],
        dataset.values("age")[usable] if "age" in dataset.record.numeric else None,
        holdouts.context,
    )
    planned = holdouts.plan(plan.hold_out, plan.validate, has_prior=method.has_prior)
    task = TrainingTask(dataset.table.source, dataset.kind, dataset.basis, data, planned, features)
    fitted = fit_and_validate(task, method, plan, progress)
    unused = [name for name in dataset.inputs if name not in names]
    model = replace(fitted.model, ignored=unused)
    if plan.target is not STRENGTH:
        model = replace(model, name=tr("{name} (slump)", name=model.name))
    pours = holdouts.context.pours
    if method.has_prior and pours is not None and len(np.unique(pours)) < _FEW_POURS:
        model = widened_by_the_prior(model)
    return replace(fitted, model=model)


def _slump_model(
    dataset: Dataset,
    plan: TrainingPlan,
    model: TrainedModel,
    progress: Progress,
    among: Mask | None,
) -> TrainedModel:
    """By the automatic method, whichever gave the strength, and from no other inputs."""
    method = choose_method(AUTO, dataset.kind, SLUMP)
    given = plan.settings if plan.method == AUTO else {}
    settings = {name: value for name, value in given.items() if method.has_setting(name)}
    inputs = tuple(model.input_names)
    own = TrainingPlan(AUTO, settings, plan.seed, features=inputs, target=SLUMP)
    return fit_to(dataset.with_target(SLUMP.name), own, progress, among).model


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
        if dataset.kind is Kind.MIX and count and dataset.target == STRENGTH.name:
            more.append(msg("The automatic method works with any number."))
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
    return usable


def _unused_columns(dataset: Dataset, model: TrainedModel) -> list[Finding]:
    offered = [*dataset.inputs, *context_names(dataset)]
    used = {*model.input_names, *model.context_names}
    if not model.target.changes_with_age:
        used.add("age")
    method = ADAPTED if model.adaptation else choose_method(model.method, model.kind)
    cause = msg("{method} does not use this column", method=msg(method.label))
    return [Finding(cause, column=dataset.record.headers[n]) for n in offered if n not in used]
