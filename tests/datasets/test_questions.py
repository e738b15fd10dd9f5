import numpy as np
import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.tables.headers.columns import Match
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import dataset_of, rematched

RNG = np.random.default_rng(0)
COUNT = 24
CEMENT = RNG.uniform(260, 460, COUNT).round()
WATER = RNG.uniform(160, 195, COUNT).round()
AGE = np.resize([7, 28], COUNT)
AT_28 = (24 * (CEMENT / WATER - 0.5) * RNG.normal(1, 0.04, COUNT)).round(1)
STRENGTH = (AT_28 * np.where(AGE == 7, 0.68, 1)).round(1)
# Invented mixes that fill a cubic metre.
MIX = {
    "Cement": CEMENT,
    "Water": WATER,
    "Sand": (1580 - 0.84 * CEMENT - 2.63 * WATER).round(),
    "Gravel": np.full(COUNT, 1050),
    "Age": AGE,
    "Strength": STRENGTH,
}
SOME = RNG.choice([0, 15, 30, 45], COUNT)


def table(changes=(), without=(), **more):
    columns = {n: v for n, v in (MIX | dict(changes) | more).items() if n not in without}
    lines = (columns, *zip(*(np.resize(v, COUNT) for v in columns.values()), strict=True))
    return dataset_of("\n".join("\t".join(map(str, line)) for line in lines))


def answered(dataset, choice=0):
    return rematched(dataset, *dataset.questions[0].answers[choice].matches)


@pytest.mark.parametrize(
    "dataset",
    [
        table(),
        table({"Strength": AT_28}, ["Age"]),
        table({"Strength": AT_28, "No": np.arange(COUNT) + 1, "Slump flow": 600 + SOME}, ["Age"]),
        table({"Density": 2350 + SOME, "Split tensile (MPa)": STRENGTH / 10, "Year": 2020}),
        table({"Sand ratio": 40 + SOME / 15, "Total binder": CEMENT, "w/c": WATER / CEMENT}),
        table({"Cost": 300 + SOME, "Curing temperature": 20 + SOME, "Weight of cube (kg)": 8.1}),
        table({"Cement strength (MPa)": 45 + SOME / 10, "Design strength": 30}),
        table({"Age": [1, 2, 3], "Strength": (AT_28 / 5).round(1)}),
        table({"Age (days)": [24, 48, 72]}, ["Age"]),
        table({"Age": ["24 h", "48 h", "72 h"]}),
        table({"Strength (MPa)": (STRENGTH / 7).round(1)}, ["Strength"]),
        table(
            {
                "Cement": CEMENT + 450,
                "Silica fume": 200,
                "Quartz powder": 180 + SOME,
                "Steel fibre": 3 * SOME,
                "Sand": 1000,
                "Strength": 130 + STRENGTH,
            },
            ["Gravel"],
        ),
    ],
    ids=[
        *("plain", "one age", "numbered", "properties", "ratios", "conditions", "other strengths"),
        *("young", "stated days", "own units", "stated weak", "ultra-high-performance"),
    ],
)
def test_a_sound_table_is_asked_nothing(dataset):
    assert dataset.questions == [] and dataset.obstacle() is None


@pytest.mark.parametrize(
    ("header", "missing", "name"),
    [
        ("Vesi", "Water", "water"),
        ("W", "Water", "water"),
        ("Lake water", "Water", "water"),
        ("Sementti", "Cement", "cement"),
        ("Rock", "Gravel", "coarse_aggregate"),
        ("FA", "Sand", "fine_aggregate"),
    ],
)
def test_an_unused_column_may_be_a_missing_ingredient(header, missing, name):
    dataset = table({header: MIX[missing]}, [missing])
    with pytest.raises(InputError, match=header):
        train(dataset, TrainingPlan("linear"))
    assert answered(dataset).values(name).tolist() == MIX[missing].tolist()
    for choice in range(len(dataset.questions[0].answers)):
        assert answered(dataset, choice).obstacle() is None


@pytest.mark.parametrize("header", ["Ikä", "t", "试验时间"])
def test_sevens_and_twenty_eights_are_ages_under_any_header(header):
    assert table({header: AGE}, ["Age"]).values("age").tolist() == AGE.tolist()


@pytest.mark.parametrize(
    ("header", "values", "days"),
    [("Time", [10, 35], [10, 35]), ("Ikä", [3, 7], [3, 7]), ("Ikä", [24, 672], [1, 28])],
)
def test_an_unused_column_may_be_the_age(header, values, days):
    assert answered(table({header: values}, ["Age"])).values("age")[:2].tolist() == days


@pytest.mark.parametrize(
    "header", ["OPS", "Eggshell", "稻壳", "Slag (oz)", "Fly ash (%)", "Agg 1", "Hooked 3D"]
)
def test_an_unused_column_may_be_another_ingredient(header):
    dataset = table({header: SOME})
    assert len(answered(dataset).inputs) == len(dataset.inputs) + 1
    assert rematched(dataset, Match(6, "ignore")).questions == []


@pytest.mark.parametrize(
    ("header", "times", "unit"),
    [
        ("Strength", 10.197, "kgf/cm²"),
        ("Strength (MPa)", 10.197, "kgf/cm²"),
        ("Strength", 145.04, "psi"),
        ("Strength", 0.14504, "ksi"),
        ("Strength", 1000, "kPa"),
        ("Strength (psi)", 1, "MPa"),
    ],
)
def test_strengths_in_another_unit(header, times, unit):
    dataset = table({header: (STRENGTH * times).round(3)}, {"Strength"} - {header})
    assert unit in str(dataset.questions[0].answers[0].words)
    assert answered(dataset).values("strength") == pytest.approx(STRENGTH, rel=0.001)
    assert answered(dataset, 1).questions == []


def test_a_unit_is_answered_for_every_column_of_a_ledger():
    ledger = table({"7d": AT_28 * 7, "28d": AT_28 * 10.197}, ["Age", "Strength"])
    assert answered(ledger).values("strength")[1::2] == pytest.approx(AT_28, rel=0.001)


@pytest.mark.parametrize(
    ("written", "days"), [([24, 672], [1, 28]), ([12, 168], [0.5, 7]), ([1, 4, 13], [7, 28, 91])]
)
def test_ages_in_another_unit(written, days):
    assert answered(table(Age=written)).values("age")[: len(days)].tolist() == days


@pytest.mark.parametrize("other", ["Strength", "fc", "Druck (MPa)"])
def test_two_candidates_for_the_strength(other):
    dataset = table({"28d strength": AT_28, other: 46 + SOME / 20}, {"Age", "Strength"} - {other})
    assert "Which holds the concrete's?" in str(dataset.obstacle())
    assert answered(dataset).values("strength").tolist() == AT_28.tolist()


@pytest.mark.parametrize("header", ["Result", "Y", "实测值"])
def test_a_strength_that_hardly_varies_may_be_the_cements(header):
    dataset = table({"Strength": 46 + SOME / 10, header: STRENGTH})
    assert answered(dataset).values("strength").tolist() == STRENGTH.tolist()


def test_the_cements_strength_is_never_the_likely_answer():
    changes = {"Strength of cementfce": 50 + SOME / 10, "Strengthfcu,t": STRENGTH}
    assert answered(table(changes, ["Strength"])).values("strength").tolist() == STRENGTH.tolist()


@pytest.mark.parametrize(("values", "role"), [(STRENGTH, "strength"), ([25, 30, 40], "grade")])
def test_fck_may_be_either(values, role):
    assert answered(table({"fck": values}, ["Strength"])).columns[-1].role == role


def test_columns_that_always_differ_are_no_set_whatever_they_are_called():
    dataset = table({"Kuutio": STRENGTH, "Lieriö": (0.8 * STRENGTH).round(1)}, ["Strength"])
    both = rematched(dataset, Match(5, "strength"), Match(6, "strength"))
    assert "not specimens of one set" in str(both.obstacle())
    assert answered(both).values("strength").tolist() == STRENGTH.tolist()


@pytest.mark.parametrize(
    ("parts", "water"),
    [
        ({"Total water": WATER + 9, "Free water": WATER}, WATER),
        ({"Water": WATER - 9, "Added water": 9}, WATER),
    ],
)
def test_the_likely_water_of_two(parts, water):
    dataset = table(parts, {"Water"} - parts.keys())
    assert answered(dataset).values("water").tolist() == water.tolist()


@pytest.mark.parametrize("header", ["Type I/II", "Grade 53", "No. 1"])
def test_a_cement_may_go_by_its_type(header):
    assert (
        answered(table({header: CEMENT}, ["Cement"])).values("cement").tolist() == CEMENT.tolist()
    )


@pytest.mark.parametrize("header", ["Nano-SiO2 (%)", "铁尾矿取代率(%)", "Tailings replacement"])
def test_a_share_of_another_ingredient_is_never_dropped(header):
    dataset = table({header: SOME / 5})
    assert f"extra:{header}" in (answered(dataset) if dataset.questions else dataset).inputs


def test_a_design_strength_beside_a_known_result_needs_no_question():
    dataset = table({"f'c (MPa)": [30, 35, 40], "28-day break": AT_28}, ["Strength", "Age"])
    assert not dataset.questions and dataset.index_of("grade") is not None
    assert dataset.values("strength").tolist() == AT_28.tolist()


@pytest.mark.parametrize("header", ["28天壓驗", "Outcome"])
def test_a_design_strength_is_not_taken_for_the_measured_one(header):
    dataset = table({"f'c (MPa)": [30, 35, 40], header: AT_28}, ["Strength", "Age"])
    assert answered(dataset).values("strength").tolist() == AT_28.tolist()
    alone = table({"f'c (MPa)": [30, 35, 40]}, ["Strength"])
    assert str(alone.questions[0].answers[0].words) == "The design grade"
