from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.messages import InputError
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.display import Amount, UnitSystem, mpa, use_units
from concrete_desktop.quantities.entry import edited_entry, entry_of, text_of
from concrete_desktop.quantities.numbers import parse_typed
from concrete_desktop.quantities.specimen import STANDARD_CUBE, STANDARD_CYLINDER, parse_specimen

SLUMP = QUANTITIES["slump"]
STRENGTH = QUANTITIES["strength"]
CONVERTED = [each for each in QUANTITIES.values() if each.units[0].customary]


@pytest.mark.parametrize(
    ("amount", "form", "in_si", "in_us"),
    [
        (mpa(31.5), ".1f", "31.5 MPa", "4,570 psi"),
        (mpa(1.37), ".2f", "1.37 MPa", "199 psi"),
        (mpa(-0.01), "+.1f", "-0.0 MPa", "+0 psi"),
        (mpa(Decimal("32.9")), "", "32.9 MPa", "4,770 psi"),
        (mpa(27.579029), "g", "27.579 MPa", "4,000 psi"),
        (mpa(20, 40), ".0f", "20 to 40 MPa", "2,900 to 5,800 psi"),
        (mpa(31.5).as_worked, ".1f", "31.5 MPa", "31.5 MPa (4,570 psi)"),
        (Amount(350, units.MASS[0]), ".0f", "350 kg/m³", "590 lb/yd³"),
        (Amount(2400, units.DENSITY[0]), ".0f", "2400 kg/m³", "149.8 lb/ft³"),
        (Amount(4.37, units.SPEED[0]), ".2f", "4.37 km/s", "14,340 ft/s"),
        (Amount(100, units.LENGTH[0]), ".0f", "100 mm", "3.94 in"),
        (Amount(20, units.TEMPERATURE[0]), ".0f", "20 °C", "68 °F"),
        (Amount(28, units.AGE[0]), "g", "28 days", "28 days"),
    ],
)
def test_an_amount_keeps_its_precision_in_either_system(amount, form, in_si, in_us):
    assert format(amount, form) == in_si
    use_units(UnitSystem.US)
    assert format(amount, form) == in_us


def test_psi_stands_beside_results_alone():
    use_units(UnitSystem.SI_WITH_PSI)
    assert f"{mpa(31.5).as_headline:.1f}, {mpa(2.0):.1f}" == "31.5 MPa (4,570 psi), 2.0 MPa"


@pytest.mark.parametrize(
    ("name", "low", "high", "words"),
    [
        ("water_binder", 0.298039, 0.616667, "0.30 to 0.62"),
        ("water_binder", 0.5, 1.0, "0.50 to 1"),
        ("cement", 102.04, 1145.2, "102 to 1145 kg/m³"),
        ("superplasticizer", 0, 6.4321, "0 to 6.43 kg/m³"),
        ("rebound", 20.0, 99.96, "20 to 100"),
    ],
)
def test_ranges_are_rounded_as_an_engineer_would(name, low, high, words):
    assert str(QUANTITIES[name].span(low, high)) == words


def test_a_value_outside_a_range_never_reads_as_its_end():
    ratio = QUANTITIES["water_binder"]
    assert ratio.digits_apart(0.7, 0.298, 0.6167) == 3
    assert ratio.amount(0.62, ratio.digits_apart(0.62, 0.298, 0.6167)) == "0.62"
    assert ratio.amount(0.6167, ratio.digits_apart(0.62, 0.298, 0.6167)) == "0.617"


@given(st.sampled_from(CONVERTED), st.floats(0.05, 0.95), st.integers(0, 2))
def test_an_entry_reads_back_as_typed_and_keeps_its_value_in_other_units(quantity, share, places):
    use_units(UnitSystem.US)
    value = quantity.low + share * (quantity.high - quantity.low)
    typed = f"{quantity.shown_values(value):.{places}f}"
    entry = entry_of(typed, quantity)
    assert text_of(entry, quantity) == typed
    wanted = quantity.shown_unit.to_first(float(typed))
    assert parse_typed(entry, quantity) == pytest.approx(wanted)
    use_units(UnitSystem.SI)
    shown = text_of(entry, quantity)
    assert float(shown) == pytest.approx(wanted, rel=1e-3, abs=1e-3)
    assert edited_entry(entry, shown, quantity) == entry


@pytest.mark.parametrize(
    ("typed", "mpa"), [("4,000", 27.579), ("４０００", 27.579), ("30 MPa", 30), ("4 ksi", 27.579)]
)
def test_strengths_as_a_user_of_psi_types_them(us_units, typed, mpa):
    assert parse_typed(entry_of(typed, STRENGTH), STRENGTH) == pytest.approx(mpa, abs=1e-3)


def test_a_comma_in_pounds_is_a_thousands_mark(us_units):
    stone = QUANTITIES["coarse_aggregate"]
    assert parse_typed(entry_of("1,850", stone), stone) == pytest.approx(1097.6, abs=0.1)


def test_a_slip_is_named_in_the_users_unit(us_units):
    with pytest.raises(InputError) as refusal:
        parse_typed(entry_of("80", SLUMP), SLUMP)
    assert str(refusal.value.message) == "80 in is not possible; expected 0 to 11.8 in"
    assert [text_of(each, SLUMP) for each in ("", "abc", "900")] == ["", "abc", "900 mm"]


def test_a_cylinder_has_its_nominal_inches_and_reads_back(us_units):
    assert str(STANDARD_CYLINDER.title) == "6 in cylinder"
    assert str(STANDARD_CUBE.title) == "150 mm cube"
    assert parse_specimen("6 in cylinder") == parse_specimen("6 英寸圆柱体") == STANDARD_CYLINDER
