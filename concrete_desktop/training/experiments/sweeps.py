"""One method, trained again for each value of one thing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import method_with
from concrete_desktop.learners.method import Method
from concrete_desktop.learners.settings import Grid, grid_values
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.training.experiments.comparison import Experiment, Run
from concrete_desktop.training.plan import TrainingPlan

SHARE = "share"
SUBSETS = "inputs"
_SHARE_REPEATS = 5


@dataclass(frozen=True)
class Sweep:
    name: str
    title: str
    values: Grid | None  # None for subsets of the inputs

    def suits(self, method: Method) -> bool:
        if self.name == SUBSETS:
            return not (method.needs or method.takes)
        return self.name == SHARE or method.has_setting(self.name)

    def experiment(
        self,
        dataset: Dataset,
        plan: TrainingPlan,
        values: str = "",
        subsets: Sequence[Sequence[str]] = (),
    ) -> Experiment:
        method = method_with(plan.method, plan.settings, dataset, self.suits)
        title = msg("{sweep}, {method}", sweep=msg(self.title), method=msg(method.label))
        if not self.suits(method):
            raise dataset.error(
                msg("{title}: the method has nothing of the kind to vary", title=title)
            )
        plan = replace(plan, method=method.name, settings=method.complete(plan.settings))
        if unknown := {name for subset in subsets for name in subset} - set(dataset.inputs):
            cause = msg(
                "“{n}” is not one of the inputs: {all}", n=min(unknown), all=listed(dataset.inputs)
            )
            raise dataset.error(cause)
        if subsets and self.values is not None:
            raise dataset.error(msg("subsets go with the sweep of inputs"))
        if self.values is None:
            runs = [
                Run(_subset_label(names, dataset.inputs), replace(plan, features=names))
                for names in _subsets(dataset.inputs, subsets)
            ]
            return Experiment(title, runs)
        numbers = sorted(grid_values(self.values.parse(values or self.values.default)))
        axis = msg(self.values.label)
        runs = [
            Run(msg("{axis}: {n:g}", axis=axis, n=number), self._varied(plan, number), number)
            for number in numbers
        ]
        return Experiment(title, runs, axis=axis)

    def _varied(self, plan: TrainingPlan, number: float) -> TrainingPlan:
        if self.name == SHARE:
            return replace(plan, test_share=1 - number / 100, repeats=_SHARE_REPEATS)
        return replace(plan, settings={**plan.settings, self.name: int(number)})


_POPULATIONS = "5 10 15 20 25 50 100 200 300 400 500"
SWEEPS = {
    sweep.name: sweep
    for sweep in (
        Sweep(
            "hidden",
            N_("Sweep of hidden size"),
            Grid("", N_("Hidden units"), "1 2 3 4 5 6 7 8 9 10", 1, 50, whole=True),
        ),
        Sweep(
            "population",
            N_("Sweep of population"),
            Grid("", N_("Population"), _POPULATIONS, 4, 2000, whole=True),
        ),
        Sweep(
            SHARE,
            N_("Sweep of training share"),
            Grid("", N_("Training share in %"), "80 85 90", 30, 95),
        ),
        Sweep(SUBSETS, N_("Sweep of inputs"), None),
    )
}


def _subsets(inputs: list[str], chosen: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
    """All the inputs, then the user's subsets, or Wang's, or each input left out in turn."""
    aggregates = ("coarse_aggregate", "fine_aggregate")
    wanted = [set(subset) for subset in chosen]
    if not wanted and {"cement", "water", *aggregates} <= set(inputs):
        wanted = [
            set(inputs) - {"age"},
            set(inputs) - {"cement"},
            set(inputs) - {"coarse_aggregate", "superplasticizer"},
            {"water", "superplasticizer", "slag", "fine_aggregate", "age"},
            {"cement", "water", *aggregates},
        ]
    wanted = wanted or [set(inputs) - {name} for name in inputs]
    subsets = (
        tuple(name for name in inputs if name in subset) for subset in (set(inputs), *wanted)
    )
    return [subset for subset in dict.fromkeys(subsets) if subset]


def _subset_label(names: Sequence[str], inputs: list[str]) -> Message:
    absent = [name for name in inputs if name not in names]
    if not absent:
        return msg("All inputs")
    if len(absent) < len(names):
        return msg("Without {n}", n=listed(quantity_named(name).title for name in absent))
    return msg("Only {n}", n=listed(quantity_named(name).title for name in names))
