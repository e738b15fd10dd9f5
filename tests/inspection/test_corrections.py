from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.inspection.measurement.corrections import (
    direction_correction,
    face_correction,
)
from concrete_desktop.inspection.survey.entries import CHOICES
from tests.support import csv_rows, shared_file


@pytest.mark.parametrize(
    ("table", "correction", "options"),
    [
        ("angle", direction_correction, list(CHOICES["direction"])[1:]),
        ("surface", face_correction, ["top", "bottom"]),
    ],
)
def test_every_cell_of_the_printed_tables(table, correction, options):
    rows = csv_rows(shared_file(f"tables/{table}_correction.csv"))
    assert len(rows) == 31
    for row in rows:
        for option in options:
            assert correction(Decimal(row["R"]), option) == Decimal(row[option.replace(" ", "")])


@pytest.mark.parametrize(
    ("rebound", "row"),
    [
        (20, [-6.0, -5.0, -4.0, -3.0, 4.0, 3.5, 3.0, 2.5]),
        (30, [-5.0, -4.0, -3.5, -2.5, 3.5, 3.0, 2.5, 2.0]),
        (35, [-4.5, -3.8, -3.3, -2.3, 3.3, 2.8, 2.3, 1.8]),  # ties go away from zero
        (40, [-4.0, -3.5, -3.0, -2.0, 3.0, 2.5, 2.0, 1.5]),
        (50, [-3.5, -3.0, -2.5, -1.5, 2.5, 2.0, 1.5, 1.0]),
    ],
)
def test_the_corrections_for_direction(rebound, row):
    directions = [f"{way} {angle}" for way in ("up", "down") for angle in (90, 60, 45, 30)]
    assert [float(direction_correction(Decimal(rebound), each)) for each in directions] == row


@pytest.mark.parametrize(
    ("rebound", "top", "bottom"), [(20, 2.5, -3.0), (33, 1.2, -1.7), (45, 0, -0.5), (50, 0, 0)]
)
def test_the_corrections_for_the_face(rebound, top, bottom):
    found = [float(face_correction(Decimal(rebound), face)) for face in ("top", "bottom", "side")]
    assert found == [top, bottom, 0]


def test_direction_then_face():
    turned = Decimal("38.0") + direction_correction(Decimal("38.0"), "up 90")
    assert (turned, turned + face_correction(turned, "bottom")) == (
        Decimal("33.8"),
        Decimal("32.2"),
    )


def test_the_look_up_is_clamped():
    assert direction_correction(Decimal(12), "up 90") == -6
    assert direction_correction(Decimal(63), "down 90") == Decimal("2.5")
    assert face_correction(Decimal(63), "bottom") == face_correction(Decimal(47), "top") == 0


@given(st.integers(100, 700), st.sampled_from(list(CHOICES["direction"])))
def test_a_higher_reading_is_never_corrected_to_a_lower_one(tenth, direction):
    low, high = Decimal(tenth) / 10, Decimal(tenth + 1) / 10
    assert low + direction_correction(low, direction) <= high + direction_correction(
        high, direction
    )
