import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.datasets.context import NO_CONTEXT
from concrete_desktop.messages import InputError
from concrete_desktop.models.explain.reasons import NO_SLUMP_TESTS
from concrete_desktop.models.explain.what_if import what_if
from concrete_desktop.models.explain.wording import warnings_about
from concrete_desktop.tables.headers.columns import Match
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.predicting import predicted_rows
from tests.support import dataset_of, invented_mixes, rematched


def test_every_row_is_kept_in_order_with_its_status(mix_model):
    lines = ["a;28;180;350,5;0", "b;28;180;700;0", "c;x;180;350;0", "d;28;180;350;90"]
    text = "\n".join(["id;age;water;cement;slag", *lines])
    ok, outside, bad, foreign = predicted_rows(mix_model, text)
    assert (ok["status"], ok["cement"], ok["unit"]) == ("ok", "350.5", "MPa, 150 mm cube")
    assert ok["lower"] < ok["predicted"] < ok["upper"]
    assert ok["predicted"] == pytest.approx(35.0, abs=1.5)  # from the invented law
    assert outside["status"] == "outside" and outside["predicted"] > 0
    assert "Cement is outside" in outside["note"]
    assert (bad["id"], bad["predicted"]) == ("c", "")
    assert bad["status"] == "column “age”: “x” is not a number"
    assert (foreign["status"], foreign["note"]) == ("outside", "Slag is not an input of the model")


def test_a_missing_column_is_named_and_never_guessed(mix_model):
    with pytest.raises(InputError, match="not found: Water"):
        predicted_rows(mix_model, "cement,age\n350,28\n")


def test_earlier_results_are_kept_apart(mix_model):
    (row,) = predicted_rows(mix_model, "cement,water,age,predicted\n350,180,28,1\n")
    assert row["predicted (input)"] == "1" and row["predicted"] > 30


def test_a_model_of_one_age_marks_any_other():
    header, *rows = invented_mixes().splitlines()
    model = train(dataset_of("\n".join([header, *rows[1::3]])), TrainingPlan("bp")).model
    assert predicted_rows(model, "cement,water\n350,180\n")[0]["status"] == "ok"
    assert predicted_rows(model, "cement,water,age\n350,180,7\n")[0]["status"] == "outside"
    assert what_if(model, np.array([350, 180, 28.0]), "age") is None


def test_a_model_without_ages_marks_any_age_but_28_days():
    model = train(
        dataset_of("cement,water,strength\n350,180,35\n400,170,45\n"), TrainingPlan()
    ).model
    early, usual = predicted_rows(model, "cement,water,age\n350,180,3\n350,180,28\n")
    assert (early["status"], usual["status"]) == ("outside", "ok") and "no age" in early["note"]


def test_an_extra_input_is_found_again_by_its_header():
    text = invented_mixes().replace("water", "Free {liquid}")
    dataset = rematched(dataset_of(text), Match(2, "extra"))
    model = train(dataset, TrainingPlan("bp", {"epochs": 30})).model
    wet, dry = predicted_rows(model, "cement,age,free {LIQUID}\n350,28,200\n350,28,160\n")
    assert wet["predicted"] < dry["predicted"] - 5


def test_the_age_curve_spans_the_tested_ages(mix_model):
    curve = what_if(mix_model, np.array([350, 180, 28.0]), "age")
    assert curve.values[[0, -1]] == pytest.approx([7, 90])


@given(st.floats(0, 2000), st.floats(20, 1000), st.floats(0.1, 36500))
def test_no_possible_mix_gives_a_negative_or_disordered_answer(mix_model, cement, water, age):
    prediction = mix_model.predict(np.array([[cement, water, age]]))
    assert 0 <= prediction.lower[0] < prediction.estimate[0] < prediction.upper[0]


def test_recycled_aggregate_that_is_given_only_as_a_share_is_marked(starter):
    mix = "350,180,780,1080,28"
    text = f"cement,water,sand,stone,age,Recycled share (%)\n{mix},0\n{mix},100\n"
    natural, recycled = predicted_rows(starter, text)
    assert (natural["status"], recycled["status"]) == ("ok", "outside")
    assert recycled["note"] == "Recycled share is not an input of the model"


def test_a_row_says_that_an_amount_in_it_was_not_used(starter):
    mix = "350,180,780,1080,28"
    text = f"cement,water,sand,stone,age,Fly ash (%)\n{mix},0\n{mix},30\n{mix},\n"
    assert [row["note"] for row in predicted_rows(starter, text)] == [
        "",
        "column “Fly ash (%)”: not used, although it may belong to the mix",
        "",
    ]


def test_a_slump_is_doubted_where_only_strengths_were_tested():
    header, *rows = invented_mixes().splitlines()
    waters = [int(row.split(",")[2]) for row in rows]
    lines = (f"{row},{3 * w - 420 if w > 180 else ''}" for row, w in zip(rows, waters, strict=True))
    model = train(dataset_of("\n".join([f"{header},slump", *lines])), TrainingPlan()).model
    wet, dry = predicted_rows(model, "cement,water,age\n350,195,28\n350,165,28\n")
    assert (wet["note"], dry["status"], dry["note"]) == ("", "ok", str(NO_SLUMP_TESTS))
    values = np.array([350, 165, 28.0])
    (warning,) = warnings_about(model, values, model.predict(values[None]), NO_CONTEXT, None)
    assert str(warning).startswith("No slump was tested")
