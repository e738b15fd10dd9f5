"""What the user asks of a mix, read from typed entries."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import Context, Labels
from concrete_desktop.messages import InputError, Message, listed, located, msg
from concrete_desktop.mixing import target
from concrete_desktop.mixing.allowances import air_factor, specimen_factor
from concrete_desktop.mixing.materials import PROPERTIES, Material, example_material
from concrete_desktop.mixing.proportions import ratio_names, volume_of
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import QUANTITIES, Quantity, quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS, SUBSTITUTES, sources
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.grade import grade_strength
from concrete_desktop.quantities.numbers import parse_typed
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.quantities.volume import DENSITY_PROPERTIES, USUAL_AIR

# Keys are those of `FIELDS`, "rule", "grade", and "price.cement", "most.binder", "input.NAME"...
Entries = Mapping[str, str]

FIELDS = {
    quantity.name: quantity
    for quantity in (
        replace(QUANTITIES["strength"], label="Mean strength"),
        QUANTITIES["age"],
        Quantity("deviation", "Standard deviation", units=units.STRESS, low=0.5, high=20),
        Quantity("tests", "Tests behind the deviation", low=0, high=1e6),
        Quantity("factor", "Specimen factor", low=0.5, high=2),
        Quantity("chance", "Least chance", units=units.PERCENT, low=50, high=95),
        Quantity("air", "Air", units=units.PERCENT, low=0, high=10),
        Quantity("litres", "Trial batch (litres)", low=1, high=20_000),
    )
}
DEFAULTS = {
    "rule": target.JGJ_55,
    "age": "28",
    "chance": "75",
    "air": f"{USUAL_AIR:g}",
    "litres": "25",
    # Usual for reinforced concrete in mild exposure.
    "most.water_binder": "0.6",
    "least.binder": "280",
    "most.substitution": "45",
    "most.fly_ash_share": "30",
    "most.silica_fume_share": "10",
}


@dataclass(frozen=True)
class Limit:
    name: str
    value: float
    is_most: bool

    @property
    def words(self) -> Message:
        quantity = quantity_named(self.name)
        template = "{title} at most {value}" if self.is_most else "{title} at least {value}"
        return msg(template, title=quantity.title, value=quantity.amount(self.value))


@dataclass(frozen=True)
class Request:
    model: TrainedModel
    target: target.Target
    basis: Specimen  # of the target
    factor: float  # from the model's specimen to the target's
    chance: float | None  # %. None for a model that does not know the user's materials
    conditions: dict[str, float]  # the model's inputs that the masses do not give
    materials: dict[str, Material]
    examples: dict[str, list[str]]  # the ingredients whose "price" or "co2" is invented
    air: float
    limits: list[Limit]
    labels: dict[str, str]  # of those of the model's categories that are stated

    def predict(self, values: Floats) -> Prediction:
        alike = np.zeros(len(values), dtype=np.int64)
        labels = {name: Labels(alike, [label]) for name, label in self.labels.items()}
        return self.model.predict(values, Context(categories=labels))

    @cached_property
    def tested_masses(self) -> dict[str, Floats]:
        assert self.model.domain is not None
        columns = dict(zip(self.model.input_names, self.model.domain.tests.T, strict=False))
        return {name: columns[name] for name in self.materials}

    @cached_property
    def tested_volume(self) -> float:
        """Of the median test, in m³ without air."""
        return float(np.median(volume_of(self.tested_masses, self.materials)))

    @property
    def air_factor(self) -> float:
        return air_factor(self.air, 100 * (1 - self.tested_volume))

    @property
    def multiplier(self) -> float:
        """Of every strength that the model gives."""
        return self.factor * self.air_factor

    def conditions_in_words(self) -> list[str]:
        stated = ((quantity_named(name), value) for name, value in self.conditions.items())
        return [f"{quantity.title} {quantity.amount(value)}" for quantity, value in stated]


def why_unfit(model: TrainedModel) -> Message | None:
    if model.target is not STRENGTH:
        return msg("Designing a mix needs a model of strength.")
    if not model.has_full_mix:
        return msg(
            "Designing a mix needs a model trained on whole mixes: cement, water, fine and coarse "
            "aggregate, and every other ingredient of its table."
        )
    if model.domain is None:
        return msg("This model does not keep its tests. Train it again to design mixes with it.")
    if breaches := model.breach_words():
        return msg(
            "{breaches} The automatic method is built to keep these laws.", breaches=breaches
        )
    return None


def ingredients_of(model: TrainedModel) -> list[str]:
    """Not one that the model may be told of, but that none of its mixes has."""
    columns = dict(zip(model.input_names, model.example_mixes().T, strict=True))
    optional = model.preprocessor.fills
    return [n for n in INGREDIENTS if n in columns and (n not in optional or columns[n].any())]


def limit_names(model: TrainedModel) -> list[str]:
    ingredients = ingredients_of(model)
    water_binder, binder, *others = ratio_names(ingredients)
    substitution = [] if set(SUBSTITUTES).isdisjoint(ingredients) else ["substitution"]
    return [water_binder, binder, "water", *substitution, *others]


def other_inputs(model: TrainedModel) -> list[ModelInput]:
    """Those that the user may state, beside the age and the densities."""
    elsewhere = ("age", *INGREDIENTS, *DENSITY_PROPERTIES.values())
    ingredients = ingredients_of(model)
    return [e for e in model.inputs if e.name not in elsewhere and not sources(e.name, ingredients)]


def read_request(model: TrainedModel, typed: Entries) -> Request:
    if cause := why_unfit(model):
        raise InputError(cause)
    entries = DEFAULTS | dict(typed)
    wanted, basis = _target(entries), target.GRADE_BASES.get(entries["rule"], model.basis)
    factor = _number(entries, "factor", FIELDS["factor"])
    materials, examples = {}, {"price": list[str](), "co2": []}
    for name in ingredients_of(model):
        given = {
            key: value
            for key, each in PROPERTIES.items()
            if (value := _number(entries, f"{key}.{name}", each, name)) is not None
        }
        materials[name] = replace(example_material(model, name), **given)
        for key in examples.keys() - given.keys():
            examples[key].append(name)
    return Request(
        model,
        wanted,
        basis,
        specimen_factor(factor, model.basis, basis, wanted.mean),
        None if model.foreign_rmse else needed(entries, "chance"),
        _conditions(model, entries, materials),
        materials,
        examples,
        needed(entries, "air"),
        [limit for name in limit_names(model) for limit in _limits(entries, name)],
        _labels(model, entries),
    )


def needed(entries: Entries, key: str) -> float:
    if (value := _number(entries, key, FIELDS[key])) is None:
        raise InputError(msg("{title} is not given.", title=FIELDS[key].title))
    return value


def _number(entries: Entries, key: str, quantity: Quantity, of: str = "") -> float | None:
    if not (text := entries.get(key, "").strip()):
        return None
    try:
        return parse_typed(text, quantity)
    except InputError as error:
        place = f"{quantity_named(of).title}, {quantity.title}" if of else str(quantity.title)
        raise InputError(located(error.message, place)) from error


def _target(entries: Entries) -> target.Target:
    if (rule := entries["rule"]) == target.STRENGTH:
        mean = needed(entries, "strength")
        return target.Target(mean, msg("{mean:.1f}, as asked", mean=mpa(mean).as_headline))
    grade = grade_strength(entries.get("grade", ""), target.GRADE_BASES[rule])
    deviation = _number(entries, "deviation", FIELDS["deviation"])
    if rule == target.JGJ_55:
        return target.by_jgj_55(grade, deviation)
    return target.by_aci_301(grade, deviation, int(needed(entries, "tests")) if deviation else 0)


def _conditions(
    model: TrainedModel, entries: Entries, materials: Mapping[str, Material]
) -> dict[str, float]:
    known = {DENSITY_PROPERTIES.get(name): each.density for name, each in materials.items()}
    known["age"] = needed(entries, "age")
    for each in other_inputs(model):
        if (value := _number(entries, f"input.{each.name}", each.quantity)) is not None:
            known[each.name] = value
    conditions = {}
    for each in model.inputs:
        if each.name not in INGREDIENTS and not sources(each.name, materials):
            value = conditions[each.name] = known.get(each.name, each.typical)
            if each.excludes(np.array(value)):
                cause = msg(
                    "{title} of {value} is outside the model's experience ({span}).",
                    title=each.quantity.title,
                    value=each.quantity.amount(value),
                    span=each.span,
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


def _limits(entries: Entries, name: str) -> list[Limit]:
    quantity = quantity_named(name)
    possible = replace(
        quantity, low=0, high=100 if quantity.units is units.PERCENT else min(quantity.high, 5000)
    )
    least, most = (_number(entries, f"{side}.{name}", possible) for side in ("least", "most"))
    if (least or 0) > (math.inf if most is None else most):
        raise InputError(located(msg("the least is above the most"), str(quantity.title)))
    sides = ((least, False), (most, True))
    return [Limit(name, value, is_most) for value, is_most in sides if value is not None]
