import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.messages import InputError
from concrete_desktop.mixing.batching import corrected_for_moisture, read_batch
from tests.mixing.examples import MASSES

WET = {"litres": "2000", "moisture.fine_aggregate": "4 %", "moisture.coarse_aggregate": "1,0"}


def test_dry_masses_are_corrected_for_a_mixer_load():
    wanted = {"cement": 700, "water": 268, "coarse_aggregate": 2222, "fine_aggregate": 1560}
    assert read_batch(MASSES, WET).weights == pytest.approx(wanted)


def test_surface_dry_masses_count_only_the_water_above_absorption():
    absorbing = {"absorption.fine_aggregate": "1.5", "absorption.coarse_aggregate": "2"}
    found = read_batch(MASSES, WET | absorbing).as_weighed
    # The stone is drier than it can be, and so takes 10.8 kg from the mix.
    assert found == pytest.approx(
        {"cement": 350, "water": 167.3, "coarse_aggregate": 1089.2, "fine_aggregate": 768.5},
        abs=0.05,
    )


@given(st.floats(0, 12), st.floats(0, 5), st.floats(0, 6))
def test_moisture_changes_neither_the_total_nor_the_dry_sand(sand, stone, absorption):
    moisture = {"fine_aggregate": sand, "coarse_aggregate": stone}
    found = corrected_for_moisture(MASSES, moisture, {"fine_aggregate": absorption})
    assert sum(found.values()) == pytest.approx(sum(MASSES.values()))
    assert found["fine_aggregate"] / (100 + sand) == pytest.approx(750 / (100 + absorption))


def test_aggregates_that_hold_more_than_the_mixs_water_are_refused():
    with pytest.raises(InputError, match="more water than the mix"):
        read_batch(MASSES, WET | {"moisture.coarse_aggregate": "15"})
