import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.mixing.target import by_aci_301, by_jgj_55
from concrete_desktop.mixing.trial_mix import chance_of_reaching


@pytest.mark.parametrize(
    ("grade", "deviation", "mean"),
    [
        (30, 5, 38.2),
        (30, None, 38.2),
        (20, None, 26.6),
        (50, None, 59.9),
        (30, 2, 34.9),
        (40, 3, 46.6),
        (60, 5, 69),
    ],
)
def test_jgj_55(grade, deviation, mean):
    assert by_jgj_55(grade, deviation).mean == mean


@pytest.mark.parametrize(
    ("grade", "deviation", "tests", "mean"),
    [
        *((30, 3, 30, 34.0), (30, 5, 99, 38.15), (30, 3, 15, 34.7), (30, 3, 20, 34.3)),
        *((50, 4, 30, 55.4), (50, 6, 30, 59.0), (50, 6, 25, 59.4)),
        *((20, None, 0, 27), (21, 3, 14, 29.3), (35, None, 0, 43.3), (40, None, 0, 49)),
    ],
)
def test_aci_301(grade, deviation, tests, mean):
    assert by_aci_301(grade, deviation, tests).mean == pytest.approx(mean, abs=0.051)


@pytest.mark.parametrize(
    ("grade", "deviation", "mean"),
    [
        *((2500, None, 3500), (3000, None, 4200), (5000, None, 6200), (6000, None, 7300)),
        *((4000, 400, 4540), (4000, 600, 4900), (5000, 600, 5900), (8000, 900, 9300)),
    ],
)
def test_aci_301_for_a_grade_in_psi(grade, deviation, mean):
    psi = 0.00689475729
    found = by_aci_301(round(grade * psi, 9), deviation and deviation * psi, 30, in_psi=True)
    assert found.mean / psi == pytest.approx(mean)
    assert f"= {mean:,} psi ({mean * psi:.1f} MPa)" in str(found.working)


@given(st.floats(5, 150), st.floats(0.5, 20), st.integers(0, 100))
def test_a_target_is_above_its_grade(grade, deviation, tests):
    assert min(by_jgj_55(grade, deviation).mean, by_aci_301(grade, deviation, tests).mean) > grade


@pytest.mark.parametrize(("target", "chance"), [(1, 95), (34, 95), (40, 50), (50, 5)])
def test_the_chance_follows_the_interval_and_stops_where_it_does(target, chance):
    assert chance_of_reaching(target, 40, 34, 50) == pytest.approx(chance)
