import pytest

from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY


@pytest.mark.parametrize("quantity", QUANTITIES.values(), ids=list(QUANTITIES))
def test_every_name_and_alias_finds_its_own_quantity(quantity):
    for header in (quantity.name, str(quantity.title_with_unit), *quantity.aliases.split()):
        match = LAB_VOCABULARY.match(header)
        assert (match.quantity, match.unit.factor, match.puzzle) == (quantity, 1, None)


@pytest.mark.parametrize(
    ("header", "name", "unit", "age"),
    [
        ("VELOCITY [m/s]", "velocity", "m/s", None),
        ("velocity_km_s", "velocity", "km/s", None),
        ("Strength, psi", "strength", "psi", None),
        ("cement lb/yd3", "cement", "lb/yd³", None),
        ("水泥（kg/m³）", "cement", "kg/m³", None),
        ("Cement (P.O 42.5)", "cement", "kg/m³", None),
        ("Coarse aggregate (recycled)", "recycled_aggregate", "kg/m³", None),
        ("28d抗压强度 (MPa)", "strength", "MPa", 28),
        ("Compressive strength at 7 days", "strength", "MPa", 7),
    ],
)
def test_units_and_ages_in_headers(header, name, unit, age):
    match = LAB_VOCABULARY.match(header)
    assert (match.quantity.name, match.unit.symbol, match.age) == (name, unit, age)
    assert match.puzzle is None


@pytest.mark.parametrize(
    "header", ["Tensile strength", "Cement strength", "水泥强度", "sand/gravel", "Slump flow", "FA"]
)
def test_lookalikes_are_not_matched(header):
    assert LAB_VOCABULARY.match(header) is None


@pytest.mark.parametrize(
    "header", ["Fly ash (%)", "fly ash %", "Strength (tensile)", "Age (shifts)"]
)
def test_a_remark_that_may_change_the_meaning_is_a_puzzle(header):
    assert LAB_VOCABULARY.match(header).puzzle
