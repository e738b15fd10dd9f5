import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop import bundled
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.models.summaries import filling_summary
from concrete_desktop.models.whole_table.predict import predict_table
from concrete_desktop.quantities.derived import derive, sources
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import dataset_of

MIX = {
    "cement": 400,
    "fly_ash": 50,
    "water": 180,
    "fine_aggregate": 600,
    "coarse_aggregate": 750,
    "recycled_aggregate": 250,
    "natural_absorption": 1,
    "recycled_absorption": 5,
}


def derived(name, **changes):
    return derive(name, {key: np.array([float(v)]) for key, v in (MIX | changes).items()})[0]


def test_the_ratios_worked_by_hand():
    wanted = {
        "total_coarse": 1000,
        "replacement_ratio": 25,
        "water_cement": 0.45,
        "water_binder": 0.4,
        "sand_ratio": 37.5,
        "coarse_cement": 2.5,
        "water_total": 180 / 2230,
        "blend_absorption": 2,
    }
    assert {name: derived(name) for name in wanted} == pytest.approx(wanted)
    assert sources("water_binder", MIX) == {"water", "cement", "fly_ash"}
    assert sources("blend_density", MIX) is None


@given(st.floats(0, 2500), st.floats(0, 2500))
def test_a_blend_lies_between_its_aggregates(natural, recycled):
    blend = derived("blend_absorption", coarse_aggregate=natural, recycled_aggregate=recycled)
    assert 1 <= blend <= 5 + 1e-9


def test_an_unknown_property_takes_the_median_and_never_zero():
    names = ["recycled_absorption", "natural_density"]
    values = np.array([[3, np.nan], [4, np.nan], [9, np.nan], [np.nan, np.nan]])
    assert Preprocessor.fitted(names, names, values).apply(values)[3].tolist() == [4, 2650]


def test_a_prediction_says_what_it_assumed_and_marks_a_ratio_out_of_range():
    model = train(dataset_of(bundled.INVENTED_RECYCLED), TrainingPlan("linear")).model
    blanks = sum(
        row[9] == "" and row[7] != "0" for row in dataset_of(bundled.INVENTED_RECYCLED).table.rows
    )
    assert f"Recycled aggregate absorption {blanks / 120:.0%} of the rows" in str(
        filling_summary(model)
    )
    fill = model.preprocessor.fills["recycled_absorption"]
    table = pasted_table(
        "cement,fly ash,water,sp,sand,stone,rca,natural_absorption,recycled_absorption,age\n"
        f"370,0,180,3,700,540,540,1,{fill},28\n370,0,180,3,700,540,540,1,,28\n"
        "370,0,180,3,700,1000,1000,1,5,28\n"
    )
    given, unknown, doubled = predict_table(model, table, match_columns(table)).rows
    assert given[-6:] == [*unknown[-6:-1], ""] and given[-3] == "ok"
    assert unknown[-1] == f"Recycled aggregate absorption is unknown, and taken as {fill:g} %"
    assert doubled[-3] == "outside" and "Sand ratio (30.1 to 44.2 %)" in doubled[-1]
