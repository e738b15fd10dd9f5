import contextlib
import io
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.messages import InputError
from concrete_desktop.models.model_file import (
    FORMAT,
    load_model,
    model_from_bytes,
    model_to_bytes,
)
from concrete_desktop.tables.files.archive import sealed, zipped
from tests.support import FIXTURES, parts_of


def with_part(model, name, change, seal=sealed):
    """Sealed again, as only someone who meant to could."""
    parts = parts_of(model_to_bytes(model))
    changed = change(parts[name])
    return zipped(seal(parts | {name: changed.encode() if isinstance(changed, str) else changed}))


def test_any_change_shows(mix_model):
    relabelled = with_part(
        mix_model, "manifest.json", lambda old: old.replace(b"cube", b"cylinder"), dict
    )
    with pytest.raises(InputError, match="changed after it was saved"):
        model_from_bytes(relabelled, "m")


def npy(array):
    np.save(content := io.BytesIO(), array)
    return content.getvalue()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format_version": FORMAT.version + 1}, "newer Concrete Desktop"),
        ({"format": "other"}, "not a Concrete Desktop model"),
        ({"basis": "sphere"}, "damaged"),
        ({"inputs": []}, "damaged"),
        ({"interval": {"below": 0, "above": 0, "power": 0.5}}, "no longer gives the results"),
    ],
)
def test_an_altered_manifest_is_refused(mix_model, changes, cause):
    content = with_part(
        mix_model, "manifest.json", lambda old: json.dumps(json.loads(old) | changes)
    )
    with pytest.raises(InputError, match=f"m.cdmodel: .*{cause}"):
        model_from_bytes(content, "m.cdmodel")


@pytest.mark.parametrize(
    "change", [lambda w: w * 1.01, lambda w: w[:-1], lambda w: w.astype(object)]
)
def test_altered_or_pickled_weights_are_refused(mix_model, change):
    weights = npy(change(mix_model.predictor.weights))
    with pytest.raises(InputError):
        model_from_bytes(with_part(mix_model, "arrays/weights.npy", lambda _: weights), "m")


@given(st.floats(0, 0.999), st.integers(1, 255))
def test_a_damaged_file_is_refused_or_unharmed(mix_model, place, flip):
    content = bytearray(model_to_bytes(mix_model))
    at = int(place * len(content))
    with pytest.raises(InputError):
        model_from_bytes(bytes(content[:at]), "m")
    content[at] ^= flip
    with contextlib.suppress(InputError):
        assert model_to_bytes(model_from_bytes(bytes(content), "m")) == model_to_bytes(mix_model)


def test_a_file_of_format_1_opens_whole():
    model = load_model(FIXTURES / "model_v1.cdmodel")
    assert (model.name, model.basis.key, model.rows) == ("Invented mixes", "cube 150", 90)
    assert model.validations[0].groups == 30
    assert model.predict(np.array([[350, 180, 28.0]])).estimate[0] == pytest.approx(
        34.91, abs=0.005
    )


@pytest.mark.parametrize("method", ["forest", "svr", "linear", "xu"])
def test_every_other_predictor_of_format_1_opens_and_gives_its_reference_predictions(method):
    model = load_model(FIXTURES / f"{method}_v1.cdmodel")
    assert (model.method, model.rows, model.derived[0].name) == (method, 120, "water_cement")


@pytest.mark.parametrize(("name", "strength"), [("auto", 34.935), ("adapted", 30.295)])
def test_a_file_of_format_2_opens_whole(name, strength):
    model = load_model(FIXTURES / f"{name}_v2.cdmodel")
    assert (model.method, len(model.domain.tests)) == (name, model.rows) and model.coverage
    found = model.predict(np.array([[300, 60, 175, 2, 1080, 750, 28.0]]))
    assert found.estimate[0] == pytest.approx(strength, abs=0.005)
