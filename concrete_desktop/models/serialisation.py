"""Predictors and their parts as JSON values and named arrays."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from concrete_desktop.models.domain import ApplicabilityDomain
from concrete_desktop.models.predictors.adapted import Adapted, Borrowed
from concrete_desktop.models.predictors.blend import Blend
from concrete_desktop.models.predictors.boosted_trees import BoostedTrees
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve
from concrete_desktop.models.predictors.forest import Forest
from concrete_desktop.models.predictors.gaussian_process import GaussianProcess
from concrete_desktop.models.predictors.growth import Axes
from concrete_desktop.models.predictors.linear import Linear
from concrete_desktop.models.predictors.mix_process.effects import Category, Drift, LevelShift
from concrete_desktop.models.predictors.mix_process.encoding import Encoder
from concrete_desktop.models.predictors.mix_process.gain import Gain
from concrete_desktop.models.predictors.mix_process.kernel import Variances, Warp
from concrete_desktop.models.predictors.mix_process.neighbours import Neighbours
from concrete_desktop.models.predictors.mix_process.predictor import MixProcess
from concrete_desktop.models.predictors.network import Network
from concrete_desktop.models.predictors.power_curve import PowerCurve
from concrete_desktop.models.predictors.recycled_formula import RecycledFormula
from concrete_desktop.models.predictors.rising_surface import RisingSurface
from concrete_desktop.models.predictors.support_vectors import SupportVectors
from concrete_desktop.models.preprocessor import Preprocessor

# A file can name nothing but these.
_KINDS: dict[str, Any] = {
    "network": Network,
    "power-curve": PowerCurve,
    "bounded-curve": BoundedCurve,
    "rising-surface": RisingSurface,
    "linear": Linear,
    "forest": Forest,
    "support-vectors": SupportVectors,
    "recycled-formula": RecycledFormula,
    "blend": Blend,
    "adapted": Adapted,
    "axes": Axes,
    "process": GaussianProcess,
    "boosted-trees": BoostedTrees,
    "borrowed": Borrowed,
    "preprocessor": Preprocessor,
    "domain": ApplicabilityDomain,
    "mix-process": MixProcess,
    "encoder": Encoder,
    "variances": Variances,
    "neighbours": Neighbours,
    "warp": Warp,
    "drift": Drift,
    "level-shift": LevelShift,
    "category": Category,
    "gain": Gain,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def serialise(whole: Any, arrays: dict[str, NDArray[Any]], folder: str = "") -> dict[str, Any]:
    """Its description. Its arrays are added to `arrays`."""
    values = {}
    parts: dict[str, Any] = {}
    for name in (field.name for field in fields(whole)):
        part = getattr(whole, name)
        if isinstance(part, np.ndarray):
            arrays[folder + name] = part
        elif type(part) in _NAMES:
            parts[name] = serialise(part, arrays, f"{folder}{name}/")
        elif isinstance(part, tuple) and all(type(each) in _NAMES for each in part):
            parts[name] = [
                serialise(each, arrays, f"{folder}{name}/{n}/") for n, each in enumerate(part)
            ]
        else:
            values[name] = part
    return {"type": _NAMES[type(whole)], "values": values, "parts": parts}


def deserialise(stored: dict[str, Any], read: Callable[[str], Any], folder: str = "") -> Any:
    kind = _KINDS[stored["type"]]
    found = dict(stored["values"])
    for name, part in stored.get("parts", {}).items():  # format 1 has none
        if isinstance(part, list):
            numbered = enumerate(part)
            found[name] = tuple(deserialise(p, read, f"{folder}{name}/{n}/") for n, p in numbered)
        else:
            found[name] = deserialise(part, read, f"{folder}{name}/")
    of_arrays = (f.name for f in fields(kind) if f.name not in found and f.default is MISSING)
    return kind(**found, **{name: read(folder + name) for name in of_arrays})
