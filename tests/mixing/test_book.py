import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.messages import InputError
from concrete_desktop.mixing.book import tables
from concrete_desktop.mixing.book.calculation import calculate
from concrete_desktop.mixing.book.three_trials import by_the_book
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.quantities.volume import USUAL_DENSITIES
from tests.mixing.examples import EXAMPLE


def working(calculation):
    return " ".join(str(step.working) for step in calculation.steps)


def test_the_worked_example():
    found = calculate(EXAMPLE)
    assert (found.specification.target.mean, found.binder_strength, found.ratio) == (
        38.2,
        41.91,
        0.52,
    )
    # (215 + 22.5) × 0.75 = 178, and 178 / 0.52 = 343 when rounded up.
    masses = found.masses
    assert [masses[n] for n in ("water", "cement", "fly_ash", "superplasticizer")] == [
        178,
        274,
        69,
        6.2,
    ]
    assert "1.16 × 42.5 = 49.3" in working(found)


@pytest.mark.parametrize(
    ("entries", "binder_strength", "ratio"),
    [
        ({"stone": "gravel"}, 41.91, 0.50),
        ({"cement_grade": "32.5", "fly_ash": ""}, 36.4, 0.46),
        ({"cement_grade": "52.5", "fly_ash": "30", "grade": "C40"}, 43.35, 0.44),
        (
            {"cement_strength": "48", "ash_factor": "0.8", "slag": "20", "slag_grade": "S75"},
            36.48,
            0.46,
        ),
    ],
)
def test_other_materials(entries, binder_strength, ratio):
    found = calculate(EXAMPLE | entries)
    assert (found.binder_strength, found.ratio) == (binder_strength, ratio)


def test_the_factors_of_fly_ash_and_slag():
    shares = (10, 20, 30, 40, 50)
    assert [tables.fly_ash_factor(each) for each in shares[:4]] == [0.95, 0.85, 0.75, 0.65]
    assert [tables.slag_factor(each, "S95") for each in shares] == [1, 1, 1, 0.9, 0.85]
    assert [tables.slag_factor(each, "S75") for each in shares] == [1, 0.95, 0.9, 0.8, 0.7]


@pytest.mark.parametrize(
    ("slumps", "waters"),
    [
        ((10, 30), [190, 170, 160, 150, 200, 185, 175, 165]),
        ((35, 50), [200, 180, 170, 160, 210, 195, 185, 175]),
        ((55, 70), [210, 190, 180, 170, 220, 205, 195, 185]),
        ((75, 90), [215, 195, 185, 175, 230, 215, 205, 195]),
        ((130,), [225, 205, 195, 185, 240, 225, 215, 205]),
    ],
)
def test_the_water_table(slumps, waters):
    columns = [("gravel", n) for n in (10, 20, 31.5, 40)] + [
        ("crushed", n) for n in (16, 20, 31.5, 40)
    ]
    for slump in slumps:
        assert [tables.plain_water(slump, *column) for column in columns] == waters


@pytest.mark.parametrize(
    ("ratio", "ranges"),
    [
        (0.4, [(26, 32), (25, 31), (24, 30), (30, 35), (29, 34), (27, 32)]),
        (0.5, [(30, 35), (29, 34), (28, 33), (33, 38), (32, 37), (30, 35)]),
        (0.6, [(33, 38), (32, 37), (31, 36), (36, 41), (35, 40), (33, 38)]),
        (0.7, [(36, 41), (35, 40), (34, 39), (39, 44), (38, 43), (36, 41)]),
    ],
)
def test_the_sand_table(ratio, ranges):
    columns = [("gravel", n) for n in (10, 20, 40)] + [("crushed", n) for n in (16, 20, 40)]
    assert [tables.sand_range(ratio, 60, *column) for column in columns] == ranges
    assert tables.sand_range(ratio, 160, *columns[0]) == (ranges[0][0] + 5, ranges[0][1] + 5)


@given(st.floats(10, 260), st.sampled_from(["gravel", "crushed"]), st.floats(16, 40))
def test_the_tables_water_gives_its_slump_back(slump, stone, size):
    water = np.array([tables.plain_water(slump, stone, size)])
    assert tables.slump_of(water, stone, size)[0] == pytest.approx(
        slump, abs=20 if slump < 90 else 1e-6
    )


@given(st.integers(20, 35), st.integers(40, 220), st.integers(0, 30), st.integers(0, 30))
def test_any_calculation_fills_a_cubic_metre_within_its_limits(grade, slump, ash, reduction):
    typed = {
        "grade": f"C{grade}",
        "slump": slump,
        "fly_ash": ash,
        "reduction": reduction,
        "dose": 1,
    }
    masses = calculate({key: str(value) for key, value in typed.items()}).masses
    binder = masses["cement"] + masses.get("fly_ash", 0)
    assert sum(kg / USUAL_DENSITIES[n] for n, kg in masses.items()) == pytest.approx(
        0.99, abs=0.001
    )
    assert masses["water"] / binder <= 0.6 and binder >= 280


@pytest.mark.parametrize(
    ("entries", "ratio", "words"),
    [
        ({"grade": "C20"}, 0.6, "Water/binder ratio at most 0.6"),
        ({"grade": "C25", "reduction": "35"}, 0.51, "JGJ 55's least binder"),
        ({"exposure": "XS3"}, 0.36, "Water/cement ratio at most 0.45 for XS3"),
    ],
)
def test_a_limit_lowers_the_ratio_and_is_named(entries, ratio, words):
    found = calculate(EXAMPLE | entries)
    assert found.ratio == ratio and words in working(found)


def test_entrained_air_lowers_the_ratio():
    assert calculate(EXAMPLE | {"air": "5"}).ratio == 0.45


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"grade": "C60"}, "holds under C60"),
        ({"reduction": ""}, "or 0 for no admixture"),
        ({"dose": ""}, "Give the dose"),
        ({"size": "10"}, "from 16 to 40 mm"),
        ({"fly_ash": "40"}, "way: Fly ash in the binder at most 30 %"),
        ({"most.binder": "300"}, "way: All binder at most 300"),
        ({"rule": "aci301"}, "for a grade by JGJ 55"),
        ({"grade": "C50", "reduction": "0"}, "kg/m³ of binder, and over 600"),
        ({"age": "56"}, "for 28 days"),
    ],
)
def test_what_the_book_cannot_do_is_refused(entries, cause):
    with pytest.raises(InputError, match=cause):
        calculate(EXAMPLE | entries)


def after_trials(model, strengths, slump=180):
    mixes = by_the_book(model, EXAMPLE).mixes
    trials = [Trial("", m.masses, slump, {28.0: f}) for m, f in zip(mixes, strengths, strict=True)]
    return by_the_book(model, EXAMPLE, trials)


def test_three_trials_share_their_water_and_the_model_gives_its_opinion(starter):
    mixes = by_the_book(starter, EXAMPLE).mixes
    assert [round(mix.ratios["water_binder"], 2) for mix in mixes] == [0.52, 0.47, 0.57]
    assert {mix.masses["water"] for mix in mixes} == {178}
    assert mixes[1].strength > mixes[0].strength > mixes[2].strength
    assert {(mix.cost, mix.slump, mix.chance) for mix in mixes} == {(None, None, None)}


@pytest.mark.parametrize(("strengths", "ratio"), [((36, 41, 32), 0.49), ((50, 55, 46), 0.57)])
def test_the_line_fixes_the_mix_and_never_past_the_leanest_trial(starter, strengths, ratio):
    mix = after_trials(starter, strengths).mixes[0]
    assert (str(mix.name), round(mix.ratios["water_binder"], 2)) == ("From the trials", ratio)


@pytest.mark.parametrize(
    ("strengths", "slump", "words"),
    [
        ((28, 33, 25), 180, "too weak"),
        ((40, 38, 42), 180, "do not gain"),
        ((33, 73, 29), 180, "no likely line"),
        ((63, 41, 32), 180, "no likely line"),
        ((36, 41, 32), 90, "slumped 90 mm"),
    ],
)
def test_trials_that_fix_nothing_say_why(starter, strengths, slump, words):
    found = after_trials(starter, strengths, slump)
    assert len(found.mixes) == 3 and words in str(found.failure)


def test_the_fixed_mix_keeps_what_was_changed_in_the_mixer(starter):
    trials = [
        Trial(
            "",
            m.masses | {"water": 186, "superplasticizer": 0.028 * m.ratios["binder"]},
            180,
            {28: f},
        )
        for m, f in zip(by_the_book(starter, EXAMPLE).mixes, (38, 43, 34), strict=True)
    ]
    mix = by_the_book(starter, EXAMPLE, trials).mixes[0]
    assert (mix.masses["water"], round(mix.ratios["dose"], 1)) == (186, 2.8)
    other = by_the_book(starter, EXAMPLE | {"grade": "C40"}, trials).mixes[0]
    assert (str(other.name), round(other.ratios["water_binder"], 2)) == ("As calculated", 0.42)


def test_a_side_trial_that_breaks_a_limit_says_so(starter):
    remark = by_the_book(starter, EXAMPLE | {"fly_ash": ""}).warnings[0]
    assert "“W/B + 0.05” is only for the line" in str(remark)


def test_a_model_gives_no_opinion_of_what_it_has_never_met(lab_model):
    found = by_the_book(lab_model, EXAMPLE | {"slag": "20"})
    assert found.mixes[0].strength is None
    assert "Its tests have none of: Slag" in " ".join(map(str, found.remarks))
