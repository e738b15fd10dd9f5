"""Quantities that follow from others: a mix's ratios and its blended properties."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.quantities.catalogue import QUANTITIES, Nature

SUBSTITUTES = ("slag", "fly_ash", "silica_fume", "other_binder")  # for cement
WATER_RATIOS = ("water_binder", "water_cement")
INGREDIENTS = tuple(name for name, q in QUANTITIES.items() if q.nature is Nature.INGREDIENT)
_MASS_OF_SIDE = {"natural": "coarse_aggregate", "recycled": "recycled_aggregate"}

Lookup = Callable[[str], Floats]


@dataclass(frozen=True)
class Derivation:
    needs: tuple[str, ...]
    compute: Callable[[Lookup], Floats]
    also_counts: tuple[str, ...] = ()  # ingredients that a table without them does not have


def _per(amount: Floats, mass: Floats) -> Floats:
    return amount / np.maximum(mass, 1.0)


def _sum(of: Lookup, names: tuple[str, ...]) -> Floats:
    return np.asarray(np.sum([of(name) for name in names], axis=0))


def _blend(name: str) -> Derivation:
    natural = f"natural_{name}"
    recycled = f"recycled_{name}"
    return Derivation(
        (natural, recycled, "replacement_ratio"),
        lambda of: of(natural) + of("replacement_ratio") / 100 * (of(recycled) - of(natural)),
    )


def _share_of_binder(name: str) -> Derivation:
    return Derivation((name, "binder"), lambda of: 100 * _per(of(name), of("binder")))


_DERIVATIONS = {
    "total_coarse": Derivation(
        ("coarse_aggregate",),
        lambda of: of("coarse_aggregate") + of("recycled_aggregate"),
        ("recycled_aggregate",),
    ),
    "total_aggregate": Derivation(
        ("fine_aggregate", "total_coarse"), lambda of: _sum(of, ("fine_aggregate", "total_coarse"))
    ),
    "total_solids": Derivation(
        ("total_aggregate", "binder"), lambda of: _sum(of, ("total_aggregate", "binder"))
    ),
    "replacement_ratio": Derivation(
        ("recycled_aggregate", "total_coarse"),
        lambda of: 100 * _per(of("recycled_aggregate"), of("total_coarse")),
    ),
    "water_cement": Derivation(("water", "cement"), lambda of: _per(of("water"), of("cement"))),
    "binder": Derivation(("cement",), lambda of: _sum(of, ("cement", *SUBSTITUTES)), SUBSTITUTES),
    "water_binder": Derivation(("water", "binder"), lambda of: _per(of("water"), of("binder"))),
    **{f"{name}_share": _share_of_binder(name) for name in SUBSTITUTES},
    "substitution": Derivation(
        ("binder",), lambda of: 100 * _per(_sum(of, SUBSTITUTES), of("binder"))
    ),
    "dose": _share_of_binder("superplasticizer"),
    "sand_ratio": Derivation(
        ("fine_aggregate", "total_coarse"),
        lambda of: 100 * _per(of("fine_aggregate"), of("fine_aggregate") + of("total_coarse")),
    ),
    "coarse_cement": Derivation(
        ("total_coarse", "cement"), lambda of: _per(of("total_coarse"), of("cement"))
    ),
    "water_total": Derivation(
        ("water", "cement", "fine_aggregate", "coarse_aggregate"),
        lambda of: _per(of("water"), _sum(of, INGREDIENTS)),
        INGREDIENTS,
    ),
    "blend_crushing_index": _blend("crushing_index"),
    "blend_density": _blend("density"),
    "blend_absorption": _blend("absorption"),
}


def sources(name: str, available: Collection[str]) -> set[str] | None:
    """The available quantities that give this one, or None if they cannot."""
    if name in available:
        return {name}
    if name not in _DERIVATIONS:
        return None
    found = set(_DERIVATIONS[name].also_counts).intersection(available)
    for need in _DERIVATIONS[name].needs:
        if (more := sources(need, available)) is None:
            return None
        found |= more
    return found


def derive(name: str, known: Mapping[str, Floats]) -> Floats:
    if name in known:
        return known[name]
    if name in INGREDIENTS:
        return np.zeros_like(next(iter(known.values())))
    return _DERIVATIONS[name].compute(lambda need: derive(need, known))


def is_wanting(name: str, known: Mapping[str, Floats]) -> Mask:
    """Where a property is unknown, in a mix that has some of that aggregate."""
    unknown = np.isnan(known[name])
    mass = _MASS_OF_SIDE.get(name.partition("_")[0], "")
    return unknown & (known[mass] != 0) if mass in known else unknown
