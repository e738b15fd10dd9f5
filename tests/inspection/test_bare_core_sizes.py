"""What the guides say of a core's size that names no unit."""

import pytest

from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.inspection.survey.readings_file import read_members
from concrete_desktop.messages import InputError
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table


def diameters(standard):
    text = "member,strength,diameter,length\nA,30,4,8\nA,30,100,200"
    table = pasted_table(text, READINGS_VOCABULARY)
    columns = match_columns(table, READINGS_VOCABULARY)
    (member,), _ = read_members(table, columns, STANDARDS.get(standard))
    return [zone.entry("core_diameter") for zone in member.zones]


def test_under_aci_a_size_too_small_for_millimetres_is_in_inches():
    assert diameters("aci-cores") == ["4 in", "100"]


@pytest.mark.parametrize("standard", ["jgj384-2016", None])
def test_elsewhere_it_is_refused(standard):
    with pytest.raises(InputError, match="4 mm is not possible"):
        diameters(standard)
