import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.models.inputs import ModelInput


def ranged(name, low, high):
    return ModelInput(name, "", low, high, low, 0)


@pytest.mark.parametrize(
    ("name", "low", "high", "words"),
    [
        ("water_binder", 0.298039, 0.616667, "0.30 to 0.61"),
        ("fine_aggregate", 594, 992.6, "594 to 992 kg/m³"),
        ("slag", 0, 359.4, "0 to 359 kg/m³"),
        ("water", 179.2, 181.9, "179.2 to 181.9 kg/m³"),
        ("fly_ash_share", 19.9999999, 20.0000001, "only 20 %"),
        ("age", 28, 28, "only 28 days"),
    ],
)
def test_a_range_is_rounded_inward(name, low, high, words):
    assert str(ranged(name, low, high).span) == words


def test_a_range_that_was_typed_in_pounds_reads_back(us_units):
    kg = 0.45359237 / 0.764554857984
    assert str(ranged("cement", 470 * kg, 705 * kg).span) == "470 to 705 lb/yd³"


@given(st.floats(0, 1000), st.floats(0, 1000))
def test_the_ends_of_a_range_as_shown_are_within_it(low, width):
    each = ranged("extra:x", round(low, 3), round(low + width, 3))
    ends = [float(word) for word in str(each.span).split() if word[0].isdigit()]
    assert ends and not each.excludes(np.array(ends)).any()
