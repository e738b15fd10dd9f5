"""What the user asks of a mix, read from typed entries."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import Labels, labelled_alike
from concrete_desktop.messages import InputError, listed, located, msg
from concrete_desktop.mixing.allowances import air_factor, entrained_air, specimen_factor
from concrete_desktop.mixing.entries import DEFAULTS, USUAL_SLUMP, Entries, given, needed, number
from concrete_desktop.mixing.limits import Constraint, Limit, Mixes
from concrete_desktop.mixing.materials import Materials, lacking, read_materials
from concrete_desktop.mixing.model_scope import (
    ingredients_of,
    other_inputs,
    tested_masses,
    why_unfit,
)
from concrete_desktop.mixing.proportions import SHARES, limit_names, volume_of
from concrete_desktop.mixing.slump import (
    LEAST_SLUMP,
    AsCast,
    SlumpLimit,
    SlumpModel,
    read_water_table,
    slump_model,
)
from concrete_desktop.mixing.specification import Specification, read_specification
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.mixing.updating import updated
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, silent
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS, derive, sources
from concrete_desktop.quantities.volume import DENSITY_PROPERTIES
from concrete_desktop.training.domain import widened_where_constant

_RIDGE = 0.1  # as much as 20 tests that spread by 0.07 in water/binder
_USUAL_SLUMPS = (LEAST_SLUMP, 220)  # mm
_ENOUGH_SLUMPS = 5  # to leave the combinations of water and dose that were cast


@dataclass(frozen=True)
class Request:
    model: TrainedModel  # with what the trials have taught it
    specification: Specification
    factor: float  # from the model's specimen to the target's
    chance: float | None  # %. None for a model that does not know the user's materials
    conditions: dict[str, float]  # the model's inputs that the masses do not give
    materials: Materials
    slump: SlumpLimit
    limits: list[Constraint]  # all of them
    labels: dict[str, str]  # of those of the model's categories that are stated
    trials: Sequence[Trial]

    @property
    def mean(self) -> float:
        return self.specification.target.mean

    @property
    def air(self) -> float:
        return self.specification.air

    def with_conditions(self, masses: Mixes) -> dict[str, Floats]:
        count = len(masses["water"])
        return {**masses, **{name: np.full(count, each) for name, each in self.conditions.items()}}

    def with_slump(self, masses: Mixes) -> dict[str, Floats]:
        """With the conditions too. Several things need the slump, which is slow to estimate."""
        mixes = self.with_conditions(masses)
        mixes["slump"], mixes["slump_variance"] = self.slump.model.distribution(mixes)
        return mixes

    def values(self, masses: Mixes) -> Floats:
        """Rows by the model's inputs. It is asked about each mix without its entrained air."""
        airless_share = 1 - entrained_air(self.air, self.tested_air) / 100
        known = self.with_conditions(
            {n: masses[n] / airless_share for n in masses if n in INGREDIENTS}
        )
        return np.column_stack([derive(name, known) for name in self.model.input_names])

    def predict(self, values: Floats) -> Prediction:
        return self.model.predict(values, labelled_alike(self.labels, len(values)))

    @property
    def rests_on_trials_alone(self) -> bool:
        """Whether a model of the user's own tests has given way to them."""
        results = sum(len(trial.strengths) for trial in self.trials)
        return self.model.adaptation is not None and self.model.rows <= results

    @cached_property
    def tested_masses(self) -> dict[str, Floats]:
        return tested_masses(self.model)

    @cached_property
    def tested_volume(self) -> float:
        """Of the median test, in m³ without air."""
        return float(np.median(volume_of(self.tested_masses, self.materials)))

    @cached_property
    def selection_bias(self) -> float:
        """In deviations: how much too strong a search finds its best mix, among so few tests."""
        return 0.5 / len(np.unique(np.column_stack(list(self.tested_masses.values())), axis=0))

    def usual_sand(self, ratio: Floats) -> Floats:
        """At these water/binder ratios, by a line through the tests that a few hardly tilt."""
        ratios = derive("water_binder", self.tested_masses)
        sands = derive("sand_ratio", self.tested_masses)
        gaps = ratios - ratios.mean()
        slope = gaps @ sands / (gaps @ gaps + _RIDGE)
        return np.asarray(sands.mean() + slope * (ratio - ratios.mean()))

    @property
    def tested_air(self) -> float:
        """In %: the room that the median test's masses leave."""
        return 100 * (1 - self.tested_volume)

    @property
    def air_factor(self) -> float:
        return air_factor(self.air, self.tested_air)

    @property
    def multiplier(self) -> float:
        """Of every strength that the model gives."""
        return self.factor * self.air_factor

    def lacking(self, key: str) -> list[str]:
        """The ingredients that a mix may have, and whose "price" or "co2" is not given."""
        barred = {e.name for e in self.limits if isinstance(e, Limit) and e.is_most and not e.value}
        used = [
            n for n, kg in self.tested_masses.items() if kg.any() and SHARES.get(n) not in barred
        ]
        return lacking(self.materials, key, used)

    def conditions_in_words(self) -> list[str]:
        stated = ((quantity_named(name), value) for name, value in self.conditions.items())
        return [f"{quantity.title} {quantity.amount(value)}" for quantity, value in stated]


def read_request(
    model: TrainedModel, typed: Entries, trials: Sequence[Trial] = (), progress: Progress = silent
) -> Request:
    """With trials that have strengths this trains, and so takes a moment."""
    if cause := why_unfit(model):
        raise InputError(cause)
    entries = DEFAULTS | dict(typed)
    specification = read_specification(entries, model.basis, limit_names(ingredients_of(model)))
    factor = specimen_factor(
        given(entries, "factor"), model.basis, specification.basis, specification.target.mean
    )
    wanted_slump = read_slump(model, entries)
    labels = _labels(model, entries)
    model = updated(model, trials, needed(entries, "age"), progress, labels)
    model = widened_where_constant(model)
    materials = read_materials(entries, ingredients_of(model), model.preprocessor.fills)
    conditions = _conditions(model, entries, materials)
    slumps = read_slump_model(model, entries, trials)
    slump = SlumpLimit(slumps, wanted_slump)
    is_free = model.foreign_rmse or slumps.count >= _ENOUGH_SLUMPS
    as_cast = [] if is_free else [AsCast(tested_masses(model))]
    return Request(
        model,
        specification,
        factor,
        None if model.foreign_rmse else needed(entries, "chance"),
        conditions,
        materials,
        slump,
        [*as_cast, *specification.limits_for(list(materials)), slump],
        # A model that is trained again with the trials has no categories.
        labels if model.categories else {},
        trials,
    )


def read_slump_model(model: TrainedModel, entries: Entries, trials: Sequence[Trial]) -> SlumpModel:
    size = next((each.typical for each in model.inputs if each.name == "max_aggregate_size"), None)
    return slump_model(read_water_table(entries, tested_masses(model), size), model.slump, trials)


def read_slump(model: TrainedModel, entries: Entries) -> float:
    """As typed, or else that of the lab's median mix, to 10 mm. Trials do not move it."""
    if typed := given(entries, "slump"):
        return typed
    if model.foreign_rmse or why_unfit(model):
        return USUAL_SLUMP
    slumps = read_slump_model(model, entries, ())
    estimates, _ = slumps.distribution(tested_masses(model))
    usual = round(float(np.median(estimates)), -1)
    if usual < _USUAL_SLUMPS[0] and not slumps.count:
        raise InputError(
            msg(
                "By the JGJ 55 water table, your mixes have too little water to slump at all. Give "
                "the admixture's water reduction and the aggregate's size, or train with "
                "your slumps."
            )
        )
    return float(np.clip(usual, *_USUAL_SLUMPS))


def _conditions(model: TrainedModel, entries: Entries, materials: Materials) -> dict[str, float]:
    known = {DENSITY_PROPERTIES.get(name): each.density for name, each in materials.items()}
    known["age"] = needed(entries, "age")
    for each in other_inputs(model):
        if (value := number(entries, f"input.{each.name}", each.quantity)) is not None:
            known[each.name] = value
    conditions = {}
    for each in model.inputs:
        if each.name not in INGREDIENTS and not sources(each.name, materials):
            value = known.get(each.name, each.typical)
            conditions[each.name] = value
            if each.excludes(np.array(value)):
                digits = each.quantity.digits_apart(value, each.low, each.high)
                cause = msg(
                    "{title} of {value} is outside the model's tested range ({span}).",
                    title=each.quantity.title,
                    value=each.quantity.amount(value, digits),
                    span=each.quantity.span(each.low, each.high, digits),
                )
                raise InputError(cause)
    return conditions


def _labels(model: TrainedModel, entries: Entries) -> dict[str, str]:
    labels = {}
    for category in model.categories:
        if text := entries.get(f"input.{category.name}", "").strip():
            (index,) = category.indices(Labels(np.zeros(1, dtype=np.int64), [text]))
            if index < 0:
                cause = msg("choose one of: {all}", all=listed(category.labels))
                raise InputError(located(cause, str(quantity_named(category.name).title)))
            labels[category.name] = category.labels[index]
    return labels
