import pytest

from tests.ui.inspector import begin, cells
from tests.ui.user import chosen


def test_a_space_goes_on_to_the_fraction_of_a_length_in_inches(launch, home):
    user = launch(chosen(home, units="us"))
    tab = begin(user)
    user.type("32" * 10 + "13 1/2\n18.0 145 145 145\n")
    assert cells(tab, 0, ("l1", "l2", "t3")) == ["13 1/2", "18.0", "145"]
    assert str(tab.open.result.zones[0].velocity) == "4.00"  # 22.5 in = 571.5 mm, in 143 µs


def test_a_space_still_ends_a_length_in_millimetres(user):
    tab = begin(user)
    user.type("32" * 10 + "300 400 127 127 127\n")
    assert cells(tab, 0, ("l1", "l2", "velocity")) == ["300", "400", "4.00"]


@pytest.mark.parametrize("units", ["us", "si"])
@pytest.mark.parametrize("lengths", ["1' 1 1/2\" 1'-6\" ", "1 ft 1 1/2 in 1 ft 6 in "])
def test_feet_and_inches_stay_in_one_cell(launch, home, units, lengths):
    user = launch(chosen(home, units=units))
    tab = begin(user)
    user.type("32" * 10 + lengths + "145 145 145\n")
    assert str(tab.open.result.zones[0].velocity) == "4.00"  # 13.5 by 18 in, in 143 µs
