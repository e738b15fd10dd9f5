import numpy as np

from concrete_desktop import bundled
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.models.summaries import filling_summary
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.predicting import predicted_table
from tests.support import dataset_of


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
    text = (
        "cement,fly ash,water,sp,sand,stone,rca,natural_absorption,recycled_absorption,age\n"
        f"370,0,180,3,700,540,540,1,{fill},28\n370,0,180,3,700,540,540,1,,28\n"
        "370,0,180,3,700,1000,1000,1,5,28\n"
    )
    given, unknown, doubled = predicted_table(model, text).rows
    assert given[-6:] == [*unknown[-6:-1], ""] and given[-3] == "ok"
    assert unknown[-1] == f"Recycled aggregate absorption is unknown, and taken as {fill:g} %"
    assert doubled[-3] == "outside" and "Sand ratio (30.1 to 44.2 %)" in doubled[-1]
