import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.quantities.grade import grade_strength, is_in_psi
from concrete_desktop.quantities.specimen import LONG_CORE, STANDARD_CUBE


@pytest.mark.parametrize(
    ("text", "basis", "strength"),
    [
        ("ｃ３０", STANDARD_CUBE, "30.0"),
        ("C25/30", STANDARD_CUBE, "30.0"),
        ("C25/30", LONG_CORE, "25.0"),
        ("32,5 MPa", STANDARD_CUBE, "32.5"),
        ("4000 psi", LONG_CORE, "27.6"),
    ],
)
def test_grades_as_people_write_them(text, basis, strength):
    assert f"{grade_strength(text, basis):.1f}" == strength


@pytest.mark.parametrize("text", ["C30/25", "C300", "thirty", "C30"])
def test_a_grade_is_never_guessed(text):
    with pytest.raises(InputError):
        grade_strength(text, LONG_CORE)


def test_a_grade_is_in_psi_however_that_is_written():
    assert all(map(is_in_psi, ("4000", "4000 psi (56d)", "4,000 PSI", "4.5 ksi")))
    assert not any(map(is_in_psi, ("30", "C30 (56d)", "30 MPa")))


@pytest.mark.parametrize(
    ("text", "basis"),
    [
        ("4500 psi", STANDARD_CUBE),
        ("4500", STANDARD_CUBE),
        ("4.5 ksi", STANDARD_CUBE),
        ("C30", LONG_CORE),
    ],
)
def test_a_grade_for_another_specimen_is_not_to_be_mended_by_its_unit(text, basis):
    with pytest.raises(InputError) as refusal:
        grade_strength(text, basis)
    words = str(refusal.value.message)
    assert f"the strength that the design requires on the {basis.title}" in words
    assert "Converting the unit is not enough" in words
    assert "in MPa" not in words
