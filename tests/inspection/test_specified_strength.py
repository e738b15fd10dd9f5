"""The American symbol for the design grade, as a column's header."""

import pytest

from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.messages import InputError


def opened(tmp_path, headers, cells):
    path = tmp_path / "cores.csv"
    path.write_text(f"Location,Diameter (in.),Length (in.),{headers}\nSlab,4,8,{cells}\n", "utf-8")
    return read_survey(path)[0].members[0]


@pytest.mark.parametrize(
    ("header", "cell", "grade"),
    [
        ("f'c (psi)", "4000", "4000 psi"),
        ("f′c", "4000", "4000 psi"),
        ("fc' (ksi)", "4", "4 ksi"),
        ("Specified f’c (MPa)", "28", "28 MPa"),
        ("fc (psi)", "4000", ""),
        ("f'c (corrected)", "4000", ""),
    ],
)
def test_the_specified_strength_is_the_design_grade(tmp_path, header, cell, grade):
    member = opened(tmp_path, f"{header},Max Load (kips)", f"{cell},40")
    assert (member.entry("grade"), member.zones[0].entry("core")) == (grade, "")


@pytest.mark.parametrize("header", ["Core f'c (psi)", "Measured f′c (psi)", "f'c (core) (psi)"])
def test_it_is_a_result_where_its_header_says_so(tmp_path, header):
    member = opened(tmp_path, f"f'c (psi),{header}", "4000,3400")
    assert (member.entry("grade"), member.zones[0].entry("core")) == ("4000 psi", "3400 psi")


def test_it_never_stands_in_for_a_result_that_is_not_recognised(tmp_path):
    with pytest.raises(InputError, match="not found"):
        opened(tmp_path, "f'c (psi),Outcome", "4000,3400")
