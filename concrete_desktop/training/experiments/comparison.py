"""Training several runs on the same rows and splits, and ranking them."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass, field, replace
from pathlib import PurePath

import numpy as np

from concrete_desktop.arrays import Mask
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import EVALUATIONS, METHODS, choose_method
from concrete_desktop.learners.settings import SEEDS, Settings
from concrete_desktop.messages import N_, InputError, Message, msg, tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Cancelled, Progress, Step, portion, silent
from concrete_desktop.quantities.display import is_customary, mpa
from concrete_desktop.scoring.metrics import Metrics
from concrete_desktop.scoring.spread import spread_of
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import TrainingResult, fit_to, train
from concrete_desktop.training.validation.holdouts import BY_ROW

EQUAL_EVALUATIONS = 9000  # the published 30 particles by 300 iterations
_COMPARISON = msg("Comparison of methods")


@dataclass(frozen=True)
class Published:
    """What a paper reports of a method."""

    words: str = ""
    rmse: str = ""  # in MPa, with the paper's digits

    def __str__(self) -> str:
        if self.rmse and is_customary():
            return self._with(f"{mpa(float(self.rmse)):.2f}")
        return self.in_si

    @property
    def in_si(self) -> str:
        return self._with(self.rmse)

    def _with(self, rmse: str) -> str:
        return ", ".join(filter(None, (rmse and f"RMSE {rmse}", self.words and tr(self.words))))


@dataclass(frozen=True)
class Run:
    label: Message
    plan: TrainingPlan
    value: float | None = None  # on a sweep's axis
    published: Published | None = None
    seeds: int = 1  # the plan's, and those that follow it


@dataclass(frozen=True)
class Experiment:
    title: Message
    runs: list[Run]
    notes: list[Message] = field(default_factory=list)
    axis: Message | None = None  # of a sweep

    def model_name(self, run: Run) -> Message:
        """A study's or a sweep's model says so, because it was set up and tested differently."""
        template = "{label}" if self.title == _COMPARISON else "{label} ({title})"
        return msg(template, label=run.label, title=self.title)

    @property
    def is_published(self) -> bool:
        return any(run.published for run in self.runs)

    @property
    def compares_searches(self) -> bool:
        """Whether it has different methods with convergence curves to overlay."""
        methods = {run.plan.method for run in self.runs}
        return len(methods) > 1 and any(METHODS[name].stages for name in methods)


@dataclass(frozen=True)
class Entry:
    run: Run
    result: TrainingResult | None  # None where `problem` says why
    problem: Message | None = None
    spreads: list[Metrics] = field(default_factory=list)  # for each validation
    by_seed: list[Metrics] = field(default_factory=list)  # of the first validation

    @property
    def metrics(self) -> list[Metrics]:
        """For each validation. The first is the mean over the seeds."""
        assert self.result is not None
        mean = Metrics(*np.mean(list(map(astuple, self.by_seed)), axis=0).tolist())
        return [mean, *(each.metrics for each in self.result.model.validations[1:])]

    def rmse(self) -> tuple[float, float]:
        """On the first validation, with its spread."""
        return self.metrics[0].rmse, self.spreads[0].rmse


def method_comparison(
    dataset: Dataset,
    methods: Mapping[str, Settings],
    seed: int,
    evaluations: int,
    seeds: int = int(SEEDS.default),
    hold_out: str | None = None,
) -> Experiment:
    """`evaluations` is every search's budget, unless it is 0 or the method's settings give one."""
    runs = []
    notes = []
    for name, settings in methods.items():
        method = choose_method(name, dataset.kind)
        if evaluations and method.has_setting(EVALUATIONS.name):
            own = EVALUATIONS.parse(settings.get(EVALUATIONS.name, 0))
            settings = {**settings, EVALUATIONS.name: own or evaluations}
            words = N_(
                "Each search gets {count:,} evaluations, unless its own settings say otherwise."
            )
            notes = [msg(words, count=evaluations)]
        plan = TrainingPlan(method.name, method.complete(settings), seed, BY_ROW, hold_out=hold_out)
        runs.append(Run(msg(method.label), plan, seeds=seeds))
    if seeds > 1:
        words = N_("The first error is the mean of {count} seeds, and its ± includes their spread.")
        notes.append(msg(words, count=seeds))
    return Experiment(_COMPARISON, runs, notes)


def run_experiment(
    dataset: Dataset, experiment: Experiment, progress: Progress = silent
) -> list[Entry]:
    """Each entry is also reported, as a step's `finished`, when it is ready."""
    if obstacle := dataset.obstacle():
        raise dataset.error(obstacle)
    entries = []
    count = len(experiment.runs)
    for done, run in enumerate(experiment.runs):

        def report(step: Step, done: int = done, label: Message = run.label) -> None:
            activity = msg("{label}: {activity}", label=label, activity=step.activity)
            point = step.point and replace(step.point, run=done)
            progress(Step((done + step.fraction) / count, activity, point))

        report(Step(0.0, msg("Starting")))
        entries.append(_entry_for(dataset, run, experiment.model_name(run), report))
        progress(Step((done + 1) / count, finished=entries[-1]))
    return entries


def _entry_for(dataset: Dataset, run: Run, name: Message, progress: Progress) -> Entry:
    shared_rows = dataset.usable_rows()
    try:
        result = train(dataset, run.plan, portion(progress, 0, 1 / run.seeds), shared_rows)
        repeats = list(_with_further_seeds(dataset, run, shared_rows, progress))
    except Cancelled:
        raise
    except InputError as error:
        return Entry(run, None, error.message)
    except Exception as error:  # one method's bug must not cost the user the others
        logging.exception("%s failed", run.plan.method)
        return Entry(run, None, msg("unexpected error: {error!r}", error=error))
    seed = run.plan.seed
    spreads = [
        spread_of(each.measured, each.predicted, each.groups, seed) for each in result.held_out
    ]
    by_seed = [model.validations[0].metrics for model in (result.model, *repeats)]
    if repeats:
        between_seeds = np.std(list(map(astuple, by_seed)), axis=0, ddof=1)
        spreads[0] = Metrics(*np.hypot(astuple(spreads[0]), between_seeds).tolist())
    model = replace(result.model, name=f"{PurePath(dataset.table.source).stem}, {name}")
    return Entry(run, replace(result, model=model), spreads=spreads, by_seed=by_seed)


def _with_further_seeds(
    dataset: Dataset, run: Run, among: Mask, progress: Progress
) -> Iterator[TrainedModel]:
    """The first seed gives the model and its curves. These only judge the method."""
    for done in range(1, run.seeds):
        plan = replace(run.plan, seed=run.plan.seed + done, validate=None, with_gain=False)
        report = portion(progress, done / run.seeds, (done + 1) / run.seeds, with_curve=False)
        yield fit_to(dataset.with_target(plan.target.name), plan, report, among).model
