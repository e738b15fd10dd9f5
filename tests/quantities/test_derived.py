import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.quantities.derived import derive, sources

MIX = {
    "cement": 400,
    "fly_ash": 50,
    "water": 180,
    "fine_aggregate": 600,
    "coarse_aggregate": 750,
    "recycled_aggregate": 250,
    "natural_absorption": 1,
    "recycled_absorption": 5,
}


def derived(name, **changes):
    return derive(name, {key: np.array([float(v)]) for key, v in (MIX | changes).items()})[0]


def test_the_ratios_worked_by_hand():
    wanted = {
        "total_coarse": 1000,
        "replacement_ratio": 25,
        "water_cement": 0.45,
        "water_binder": 0.4,
        "sand_ratio": 37.5,
        "coarse_cement": 2.5,
        "water_total": 180 / 2230,
        "blend_absorption": 2,
    }
    assert {name: derived(name) for name in wanted} == pytest.approx(wanted)
    assert sources("water_binder", MIX) == {"water", "cement", "fly_ash"}
    assert sources("blend_density", MIX) is None


@given(st.floats(0, 2500), st.floats(0, 2500))
def test_a_blend_lies_between_its_aggregates(natural, recycled):
    blend = derived("blend_absorption", coarse_aggregate=natural, recycled_aggregate=recycled)
    assert 1 <= blend <= 5 + 1e-9
