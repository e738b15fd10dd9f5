"""The `.cdmodel` file: a zip of a JSON manifest and plain arrays. Loading it runs no code."""

import io
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import InputError, msg
from concrete_desktop.models.migration import migrated
from concrete_desktop.models.serialisation import deserialise, serialise
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.tables.files.archive import Format, Parts
from concrete_desktop.tables.files.disk import read_bytes, write_bytes
from concrete_desktop.tables.files.stored import from_plain, to_plain

FORMAT = Format(
    "concrete-desktop-model",
    msg("model"),
    version=3,
    sealed_from=2,
    document="manifest.json",
    most_mb=200,
    most_document_mb=5,
)
_WITH_ARRAYS = ("predictor", "domain", "gain", "slump")
_DOMAIN = "domain/"
_GAIN = "gain/"
_SLUMP = "slump/"


def save_model(model: TrainedModel, path: Path) -> None:
    write_bytes(path, model_to_bytes(model))


def load_model(path: Path) -> TrainedModel:
    return model_from_bytes(read_bytes(path), path.name)


def same_model(one: TrainedModel, other: TrainedModel) -> bool:
    """Whether they differ in name at most."""
    return model_to_bytes(replace(one, name=other.name)) == model_to_bytes(other)


def model_to_bytes(model: TrainedModel) -> bytes:
    arrays: dict[str, Any] = {}
    manifest = _manifest(model, arrays)
    return FORMAT.pack(
        manifest, {f"arrays/{name}.npy": _npy(each) for name, each in arrays.items()}
    )


def model_from_bytes(content: bytes, source: str) -> TrainedModel:
    with FORMAT.unpacking(content, source) as stored:
        manifest, parts = migrated(*stored)
        return _read(manifest, partial(_array, parts))


def _manifest(model: TrainedModel, arrays: dict[str, Any], folder: str = "") -> dict[str, Any]:
    """Its arrays are added to `arrays`."""
    manifest = {
        name: None if name in _WITH_ARRAYS else to_plain(getattr(model, name))
        for name in get_type_hints(TrainedModel)
    }
    probes = _probes(model)
    return manifest | {
        "predictor": serialise(model.predictor, arrays, folder),
        "domain": model.domain and serialise(model.domain, arrays, folder + _DOMAIN),
        "gain": model.gain and serialise(model.gain, arrays, folder + _GAIN),
        "slump": model.slump and _manifest(model.slump, arrays, folder + _SLUMP),
        "reference": {"inputs": probes.tolist(), "outputs": _answers(model, probes).tolist()},
    }


def _read(manifest: dict[str, Any], read: Callable[[str], Any], folder: str = "") -> TrainedModel:
    model = _model(manifest, read, folder)
    # These raise on what could not be shown.
    model.description()
    for breach in model.tested_breaches or ():
        str(breach.words)
    foreign_unit = any(each.unit != each.quantity.unit for each in model.inputs)
    if foreign_unit or model.preprocessor.inputs != model.input_names:
        raise ValueError("foreign inputs")
    reference = manifest["reference"]
    answers = _answers(model, np.array(reference["inputs"], dtype=float))
    same_probes = np.allclose(_probes(model), reference["inputs"], rtol=1e-9)
    if not (same_probes and np.allclose(answers, reference["outputs"], rtol=1e-6, atol=1e-6)):
        raise InputError(msg("the model no longer gives the results it was saved with"))
    return model


def _npy(array: Any) -> bytes:
    content = io.BytesIO()
    np.save(content, array, allow_pickle=False)
    return content.getvalue()


def _array(parts: Parts, name: str) -> Any:
    return np.load(io.BytesIO(parts[f"arrays/{name}.npy"]), allow_pickle=False)


def _model(manifest: dict[str, Any], read: Callable[[str], Any], folder: str) -> TrainedModel:
    """Earlier formats lack entries that have defaults."""
    plain = {
        name: from_plain(manifest[name], kind)
        for name, kind in get_type_hints(TrainedModel).items()
        if name in manifest and name not in _WITH_ARRAYS
    }
    domain = manifest.get("domain")
    gain = manifest.get("gain")
    slump = manifest.get("slump")
    return TrainedModel(
        **plain,
        predictor=deserialise(manifest["predictor"], read, folder),
        domain=domain and deserialise(domain, read, folder + _DOMAIN),
        gain=gain and deserialise(gain, read, folder + _GAIN),
        slump=slump and _read(slump, read, folder + _SLUMP),
    )


def _probes(model: TrainedModel) -> Floats:
    return np.array([[each.low, each.typical, each.high] for each in model.inputs]).T


def _answers(model: TrainedModel, probes: Floats) -> Floats:
    prediction = model.predict(probes)
    # The predictor's own answer too: the floor under the estimate could hide a change.
    own = model.predictor.predict(model.preprocessor.apply(probes))
    return np.column_stack([own, prediction.lower, prediction.upper])
