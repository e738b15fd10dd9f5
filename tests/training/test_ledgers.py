"""Dates, pours, categories and slump."""

from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest

from concrete_desktop.datasets.context import Context, Labels, context_of, date_of, day_of
from concrete_desktop.messages import InputError
from concrete_desktop.mixing.request import read_request
from concrete_desktop.models.explain.reasons import assumptions, why_outside
from concrete_desktop.models.model_file import load_model, model_from_bytes, model_to_bytes
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.summaries import level_summary
from concrete_desktop.models.target import SLUMP
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.plants import DESIGNS, FIRST_DAY, HEADER, MASS_HEADERS, invented_plant
from tests.predicting import predicted_rows, predicted_table, rows_by_header
from tests.support import (
    FIXTURES,
    dataset_of,
    invented_whole_mixes,
    is_covered,
    shared_file,
    without_columns,
)

LEDGER, LATER = invented_plant("step down", pours_a_year=250)
MIX = np.array([[*DESIGNS["B"], 28.0]])
SUPPLIER = "category:Cement supplier"
WITHOUT_SLUMP = TrainingPlan(with_slump=False)


@pytest.fixture(scope="module")
def model():
    return train(dataset_of(LEDGER), TrainingPlan()).model


def on(day):
    return Context(np.array([day_of(FIRST_DAY) + day], dtype=float))


def bias_and_coverage(model, later):
    found = model.predict(later.matrix(model.input_names), context_of(later, model.context_names))
    measured = later.values("strength")
    within = is_covered(found, measured)
    return np.mean((found.estimate - measured)[later.values("age") == 28]), within.mean()


def test_a_dated_ledger_is_validated_forward_and_predicts_for_its_latest_date(model):
    assert [str(each.title) for each in model.validations] == ["Later pours"]
    assert model.estimate(MIX) / model.estimate(MIX, on(150)) == pytest.approx(0.88, abs=0.035)
    bias, coverage = bias_and_coverage(model, dataset_of(LATER))
    assert abs(bias) < 1 and coverage > 0.85


def test_it_says_when_and_how_far_the_level_moved(model):
    shift = model.drift.shift
    assert abs(shift.day - day_of(FIRST_DAY) - 290) <= 5
    assert shift.share == pytest.approx(-0.12, abs=0.025)
    assert "% lower than before" in str(level_summary(model))
    steady = dataset_of(invented_plant(pours_a_year=150)[0])
    assert train(steady, WITHOUT_SLUMP).model.drift.shift is None


@pytest.mark.parametrize("seed", range(3))
def test_a_drop_that_only_early_results_show_is_followed(seed):
    model = train(dataset_of(invented_plant("late step", seed, 250)[0]), WITHOUT_SLUMP).model
    assert model.estimate(MIX) / model.estimate(MIX, on(330)) == pytest.approx(0.85, abs=0.045)


@pytest.mark.parametrize(("row", "year"), [(30, 2026), (200, 2024), (-1, 2027), (0, 2015)])
def test_a_mistyped_year_is_named_and_not_believed(row, year):
    header, *rows = LEDGER.splitlines()
    rows[row] = rows[row].replace(",2025-", f",{year}-")
    dataset = dataset_of("\n".join([header, *rows]))
    (finding,) = (str(each) for each in dataset.findings() if "mistyped" in str(each))
    assert f"row {row % len(rows) + 2}," in finding
    days = context_of(dataset, []).days
    assert {date_of(np.nanmin(days)).year, date_of(np.nanmax(days)).year} == {2025}


def test_slump_alone_raises_no_doubts_about_the_strengths():
    result = train(dataset_of(LEDGER), TrainingPlan(settings={"trees": 20}, target=SLUMP))
    assert not any("slip" in str(finding) for finding in result.findings)


def test_the_reference_plants_next_month():
    model = train(dataset_of(shared_file("data/made_up/plant_ledger.xlsx")), WITHOUT_SLUMP).model
    later = dataset_of(shared_file("data/made_up/plant_next_month.xlsx"))
    bias, coverage = bias_and_coverage(model, later)
    assert abs(bias) < 1 and 0.85 <= coverage <= 0.96
    assert abs(date_of(model.drift.shift.day) - date(2026, 10, 12)) <= timedelta(5)


def test_the_interval_widens_with_the_time_since_the_latest_pour(model):
    near, far, stale = (model.predict(MIX, on(day)) for day in (365, 440, 600))
    assert near.upper - near.lower < far.upper - far.lower and not far.outside
    assert "long before or after" in str(why_outside(model, stale, 0)[0])


def test_the_order_of_rows_and_a_mistyped_year_change_little(model):
    header, *rows = LEDGER.splitlines()
    rows[40] = rows[40].replace(",2025-", ",2052-")
    other = train(dataset_of("\n".join([header, *rows[::-1]])), WITHOUT_SLUMP).model
    assert other.drift.latest == model.drift.latest
    assert other.estimate(MIX) == pytest.approx(model.estimate(MIX), abs=0.3)


def test_a_few_dated_trials_are_held_out_by_mix():
    header, *rows = invented_whole_mixes(6).splitlines()
    dated = (f"{row},2025-03-{1 + n // 2:02}" for n, row in enumerate(rows))
    dataset = dataset_of("\n".join([f"{header},Casting date", *dated]))
    assert train(dataset, WITHOUT_SLUMP).model.validations[0].held_out == "mix"
    with pytest.raises(InputError, match="some 25 pours"):
        train(dataset, replace(WITHOUT_SLUMP, validate="forward"))


def test_a_supplier_is_an_input_and_a_new_one_widens_the_interval():
    ledger = invented_plant(pours_a_year=150, suppliers={"North": 1, "South": 0.85})[0]
    model = train(dataset_of(ledger), WITHOUT_SLUMP).model
    labels = Labels(np.array([0, 1, -1, 2]), ["north ", "South", "East"])
    context = Context(categories={SUPPLIER: labels})
    found = model.predict(MIX.repeat(4, axis=0), context)
    north, south, usual, _ = found.estimate
    assert south / north == pytest.approx(0.85, abs=0.025) and south < usual < north
    widths = found.upper - found.lower
    assert widths[2:].min() > 1.2 * widths[:2].max()
    asked = {"rule": "strength", "strength": "36"}
    requests = [read_request(model, asked | {f"input.{SUPPLIER}": s}) for s in ("north", "south")]
    assert [each.predict(MIX).estimate[0] for each in requests] == pytest.approx([north, south])
    with pytest.raises(InputError, match="Cement supplier: choose one of"):
        read_request(model, asked | {f"input.{SUPPLIER}": "East"})
    assert list(assumptions(model, MIX.repeat(4, axis=0), context)) == [3]


def test_mix_codes_alone_tell_the_mixes_apart():
    dropped = [*MASS_HEADERS.split(","), "Slump"]
    model = train(dataset_of(without_columns(LEDGER, *dropped)), WITHOUT_SLUMP).model
    bias, coverage = bias_and_coverage(model, dataset_of(without_columns(LATER, *dropped)))
    assert abs(bias) < 1 and coverage > 0.85 and model.validations[0].metrics.r2 > 0.85


def test_an_early_result_narrows_the_later_one(model):
    later = dataset_of(LATER)
    rows = later.matrix(model.input_names)[2::3]
    results = later.values("strength").reshape(-1, 3)
    plain = model.predict(rows)
    given = model.predict(
        rows, early=EarlyResults(np.tile([3.0, 7], (len(rows), 1)), results[:, :2])
    )
    errors = [np.std(each.estimate - results[:, 2]) for each in (plain, given)]
    assert errors[1] < 0.85 * errors[0]
    assert np.mean(given.upper - given.lower) < 0.85 * np.mean(plain.upper - plain.lower)


@pytest.mark.parametrize("share", [0.5, 0.7, 1.4])
def test_a_pour_that_is_far_off_at_7_days_stays_so(model, share):
    at_7 = model.estimate(np.array([[*DESIGNS["B"], 7.0]]))
    found = model.predict(MIX, early=EarlyResults(np.array([[7.0]]), share * at_7[None]))
    assert found.lower < share * model.estimate(MIX) < found.upper


def test_many_mixes_learn_their_own_gain():
    model = train(dataset_of(invented_whole_mixes(110)), TrainingPlan()).model
    model = model_from_bytes(model_to_bytes(model), "m")
    new = dataset_of(invented_whole_mixes(100, seed=1))
    rows = new.matrix(model.input_names)[1::2]
    results = new.values("strength").reshape(-1, 2)
    found = model.predict(rows, early=EarlyResults(np.full((100, 1), 7.0), results[:, :1]))
    assert (model.gain.early_age, model.gain.late_age) == (7, 28)
    halved = model.predict(rows, early=EarlyResults(np.full((100, 1), 7.0), results[:, :1] / 2))
    assert np.mean(halved.estimate / results[:, 1]) == pytest.approx(0.5, abs=0.1)
    assert np.mean(halved.lower < results[:, 1] / 2) > 0.9
    assert np.std(found.estimate / results[:, 1]) < 0.04  # two tests' own scatter is 3.5 %
    assert is_covered(found, results[:, 1]).mean() > 0.83


def test_a_file_is_predicted_by_date_and_its_odd_results_are_marked(model):
    mix = ",".join(map(str, DESIGNS["B"]))
    lines = (
        f"{n},{day},B,North,{mix},180,,{result},"
        for n, (day, result) in enumerate(
            (("2025-05-01", ""), ("2026-01-05", 11), ("", ""), ("next week", ""))
        )
    )
    table = predicted_table(model, "\n".join([HEADER, *lines]))
    rows = rows_by_header(table)
    assert [row["predicted at (days)"] for row in rows] == [3, 7, 28] * 4
    spring, winter, undated, unreadable = rows[2::3]
    assert spring["predicted"] > winter["predicted"] + 2
    assert undated["predicted"] == round(model.estimate(MIX)[0], 2)
    assert unreadable["predicted"] == "" and "is not a date" in unreadable["status"]
    assert table.unexpected == [4] and "11 MPa is BELOW the interval" in rows[4]["note"]
    assert winter["predicted slump (mm)"] == pytest.approx(180, abs=15)


def test_a_ledger_with_no_results_yet_still_gives_its_ages(model):
    blank = [",".join(line.split(",")[:-3]) + ",,," for line in LATER.splitlines()[1:]]
    rows = predicted_rows(model, "\n".join([HEADER, *blank]))
    assert [row["predicted"] for row in rows] == [
        r["predicted"] for r in predicted_rows(model, LATER)
    ]


def test_results_of_another_specimen_are_not_marked(mix_model):
    text = "cement,water,age,specimen,strength\n350,180,28,{},20"
    assert predicted_table(mix_model, text.format("cube 150")).unexpected == [0]
    assert predicted_table(mix_model, text.format("cylinder 150")).unexpected == []


def test_slump_is_learned_once_a_pour_and_also_when_adapting(model, starter):
    assert (model.slump.rows, model.slump.target) == (len(LEDGER.splitlines()) - 1, SLUMP)
    wetter = model.slump.estimate(MIX[:, :-1] + [[0, 0, change, 0, 0, 0] for change in (-3, 3)])
    assert 10 < np.diff(wetter)[0] < 35
    few = dataset_of("\n".join(LEDGER.splitlines()[:20]))
    assert train(few, TrainingPlan(base=starter)).model.slump.rows == 19


def test_slump_alone_may_be_zero_and_needs_no_strength():
    rows = (f"{300 + 7 * (n % 5)},{140 + 2 * n},{max(8 * n - 30, 0)}" for n in range(30))
    dataset = dataset_of("\n".join(["cement,water,slump", *rows]))
    model = train(dataset, TrainingPlan(target=SLUMP)).model
    model = model_from_bytes(model_to_bytes(model), "m")
    assert "mm" in str(model.validations[0].summary(model.target))
    (row,) = predicted_rows(model, "cement,water\n314,180")
    assert (row["predicted"], row["unit"]) == (pytest.approx(130, abs=12), "mm")


def test_a_file_of_format_3_opens_whole():
    model = load_model(FIXTURES / "ledger_v3.cdmodel")
    assert model.context_names == ["cast_date", SUPPLIER] and model.slump.rows == 36
    assert model.estimate(MIX)[0] == pytest.approx(27.278, abs=0.005)
