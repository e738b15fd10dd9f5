import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.mixing.entries import DEFAULTS
from concrete_desktop.mixing.exposure import LeastBinder
from concrete_desktop.mixing.specification import read_specification
from concrete_desktop.quantities.specimen import STANDARD_CUBE
from tests.mixing.examples import designed


def specified(exposure, **entries):
    entries = DEFAULTS | {"grade": "10 MPa", "exposure": exposure} | entries
    found = read_specification(entries, STANDARD_CUBE, [])
    return {limit.name: limit.value for limit in found.exposure.limits()}, found


@pytest.mark.parametrize(
    ("classes", "ratio", "cement", "grade", "air"),
    [
        ("XC1", 0.65, 260, "C20/25", 1),
        ("XC2", 0.60, 280, "C25/30", 1),
        ("XC3", 0.55, 280, "C30/37", 1),
        ("XC4 XS1", 0.50, 300, "C30/37", 1),
        ("XD1 XF1 XD2 XA1", 0.55, 300, "C30/37", 1),
        ("XF2", 0.55, 300, "C25/30", 4),
        ("XF3", 0.50, 320, "C30/37", 4),
        ("XF4", 0.45, 340, "C30/37", 4),
        ("XA2", 0.50, 320, "C30/37", 1),
        ("XD3 XS2", 0.45, 320, "C35/45", 1),
        ("XS3", 0.45, 340, "C35/45", 1),
        ("XA3", 0.45, 360, "C35/45", 1),
    ],
)
def test_the_classes_of_en_206(classes, ratio, cement, grade, air):
    for name in classes.split():
        limits, found = specified(name)
        assert (limits, found.grade, found.air) == (
            {"water_cement": ratio, "cement": cement},
            grade,
            air,
        )


@pytest.mark.parametrize(
    ("classes", "ratio", "psi"),
    [("F1", 0.55, 3500), ("S1 W2", 0.50, 4000), ("F2 S2", 0.45, 4500), ("F3 C2", 0.40, 5000)],
)
def test_the_classes_of_aci_318(classes, ratio, psi):
    for name in classes.split():
        limits, found = specified(name, rule="aci301")
        assert (limits["water_binder"], found.grade) == (ratio, f"{psi} psi")
        assert (found.air > 4) == name.startswith("F")


@pytest.mark.parametrize(
    "text", ["XF3 XD3", "xf3,xd3", "XD3/XF3", "ＸＦ３、XD 3", "XF3+XD3", "XF3XD3"]
)
def test_the_strictest_class_governs_each_thing(text):
    limits, found = specified(text)
    assert (limits, found.strength, found.air) == ({"water_cement": 0.45, "cement": 320}, 45, 4)


def test_a_higher_grade_stays_and_a_cylinders_grade_is_raised_for_cubes():
    assert specified("XC1", grade="C40")[1].strength == 40
    assert specified("S1")[1].strength == pytest.approx(1.25 * 27.58, abs=0.01)


def test_a_nation_may_change_the_values_and_count_the_additions():
    national = {"XC3.ratio": "0,6", "XC3.grade": "C25/30", "counted": "binder"}
    limits, found = specified("XC3", **national)
    assert (limits, found.strength) == ({"water_binder": 0.6, "binder": 280}, 30)


@pytest.mark.parametrize(
    ("text", "entries", "cause"),
    [
        ("XC5", {}, "“XC5” is no exposure class"),
        ("二a", {}, "no exposure class"),
        ("XC2-4", {}, "“4” is no exposure class"),
        ("XC3", {"XC3.ratio": "55"}, "XC3: Most water/cement"),
        ("XC3", {"rule": "strength", "strength": "30"}, "design for a grade"),
    ],
)
def test_what_is_not_understood_is_refused(text, entries, cause):
    with pytest.raises(InputError, match=cause):
        specified(text, **entries)


@pytest.mark.parametrize(
    ("concrete", "binders"),
    [
        ("plain", [250, 280, 320, 330, 330]),
        ("reinforced", [280, 300, 320, 330, 330]),
        ("prestressed", [300, 300, 320, 330, 330]),
    ],
)
def test_the_least_binder_of_jgj_55(concrete, binders):
    assert [LeastBinder(concrete).at(ratio) for ratio in (0.6, 0.55, 0.5, 0.45, 0.35)] == binders


def test_a_frost_class_is_designed_for_from_tests_without_air(lab_model):
    found = designed(lab_model, {"grade": "C25", "exposure": "F1"})
    assert found.specification.air == 5 and found.request.air_factor < 0.9


def test_a_design_keeps_its_class(lab_model):
    found = designed(lab_model, {"grade": "C20", "exposure": "XC4"})
    masses = found.mixes[0].masses
    assert masses["cement"] >= 300 and masses["water"] / masses["cement"] <= 0.5
    assert found.mixes[0].strength > 45.2 and "C20 is too low for XC4" in str(found.warnings[0])
