import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.quantities.grade import grade_strength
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
