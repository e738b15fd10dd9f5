"""A mix as ratios, and the masses with which those ratios fill a cubic metre."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.mixing.materials import Materials
from concrete_desktop.quantities.derived import SUBSTITUTES

SHARES = {name: f"{name}_share" for name in SUBSTITUTES} | {"superplasticizer": "dose"}


def ratio_names(ingredients: Collection[str]) -> list[str]:
    """Those that fix a mix of these ingredients."""
    names = ["water_binder", "binder", *(SHARES[n] for n in ingredients if n in SHARES)]
    if {"coarse_aggregate", "recycled_aggregate"} <= set(ingredients):
        names.append("replacement_ratio")
    return [*names, "sand_ratio"]


def limit_names(ingredients: Sequence[str]) -> list[str]:
    water_binder, binder, *others = ratio_names(ingredients)
    substitution = [] if set(SUBSTITUTES).isdisjoint(ingredients) else ["substitution"]
    return [water_binder, binder, "water", *substitution, *others]


def masses_of(ratios: Mapping[str, Floats], materials: Materials, air: float) -> dict[str, Floats]:
    """In kg/m³, rounded as they would be weighed. The aggregates fill what the paste leaves."""
    binder = ratios["binder"]
    sand = ratios["sand_ratio"] / 100
    paste = {name: binder * ratios[SHARES[name]] / 100 for name in materials if name in SHARES}
    paste["cement"] = binder - sum(paste.get(name, 0) for name in SUBSTITUTES)
    paste["water"] = binder * ratios["water_binder"]
    paste = {name: _weighed(name, mass) for name, mass in paste.items()}
    recycled = ratios.get("replacement_ratio", 0 if "coarse_aggregate" in materials else 100) / 100
    shares = {
        "fine_aggregate": sand,
        "coarse_aggregate": (1 - sand) * (1 - recycled),
        "recycled_aggregate": (1 - sand) * recycled,
    }
    shares = {name: share for name, share in shares.items() if name in materials}
    total = (1 - air / 100 - volume_of(paste, materials)) / volume_of(shares, materials)
    masses = paste | {name: _weighed(name, total * share) for name, share in shares.items()}
    return {name: masses[name] for name in materials}


def volume_of(masses: Mapping[str, Floats], materials: Materials) -> Floats:
    return np.asarray(sum(mass / materials[name].density for name, mass in masses.items()))


def _weighed(name: str, mass: Floats) -> Floats:
    return np.maximum(mass, 0).round(1 if name == "superplasticizer" else 0)
