from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from concrete_desktop.datasets.context import day_of
from concrete_desktop.production.forecasting.forecasting import forecast
from concrete_desktop.production.forecasting.forecasts import Forecasts
from concrete_desktop.production.keeping.ledger import Edit
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.learning.learning import learn
from concrete_desktop.production.learning.track_record import track_record
from concrete_desktop.production.review import review
from tests.ledgers import ledger_of, pours_of, review_of
from tests.plants import Plant
from tests.support import csv_rows, is_covered, rmse, shared_file, without_columns

PLANT = Plant(pours=260, days=160)
FEW = "Pour,Casting date,Grade,7d,28d\nA,2025-03-20,C30,28,\nB,2025-03-26,C30,,"


@pytest.mark.parametrize(
    ("has_masses", "dropped"),
    [
        (True, ()),
        (True, ("Mix code", "Casting date")),
        (False, ()),
        (False, ("Grade",)),
        (False, ("Mix code",)),
    ],
)
def test_forecasts_beat_a_straight_line_with_whatever_the_ledger_has(has_masses, dropped):
    plant = replace(PLANT, has_masses=has_masses)
    found = review_of(without_columns(plant.text(), *dropped))
    known = found.pours.results[found.pours.has_result.all(axis=1)]
    forecasts = found.forecasts.only(found.pours.has_result[found.forecasts.pours, 1])
    true = pours_of(replace(plant, is_finished=True).text()).results[forecasts.pours]
    line = np.polyval(np.polyfit(known[:, 1], known[:, 2], 1), true[:, 1])
    assert np.mean((forecasts.estimate - true[:, 2]) ** 2) < np.mean((line - true[:, 2]) ** 2)
    assert np.mean((forecasts.lower < true[:, 2]) & (true[:, 2] < forecasts.upper)) > 0.78


@pytest.mark.parametrize("has_grades", [True, False])
def test_half_the_usual_7_day_result_heads_the_list(has_grades):
    text = replace(PLANT, has_masses=False, ages=(7, 28)).text().replace("C45", "C20")
    text = text if has_grades else without_columns(text, "Grade")
    ledger = ledger_of(text)
    pours = read_pours(ledger)
    row = int(
        np.flatnonzero(
            pours.has_result[:, 0] & (pours.mixes.codes == pours.mixes.names.index("B"))
        )[-1]
    )
    pours = read_pours(
        ledger.edited(Edit(row, len(ledger.columns) - 2, str(pours.results[row, 0] / 2)))
    )
    worst = review(pours, learn(pours)).risks[0]
    assert worst.pour == row and "% under what its mix gives" in str(worst.why)
    assert worst.estimate < 20 and (worst.chance < 0.01 if has_grades else np.isnan(worst.chance))


@pytest.mark.parametrize(("cement", "s"), [("rapid", 0.20), ("normal", 0.25), ("slow", 0.38)])
def test_without_history_the_usual_curve_has_a_wide_interval(cement, s):
    found = review_of(FEW, cement=cement).forecasts
    assert found.estimate[0] == pytest.approx(28 * np.exp(s))
    assert found.lower[0] < 0.86 * found.estimate[0] < 1.4 * found.estimate[0] < found.upper[0]
    assert np.isnan(found.estimate[1]) and str(found.based_on[1]) == "not enough results yet"


@pytest.mark.parametrize(
    ("result", "words"), [(15, "unlikely"), (24, "too early to tell"), (30, "likely")]
)
def test_without_history_no_percentage_is_shown(result, words):
    found = review_of(FEW.replace(",28,", f",{result},"))
    assert found.outlooks[0].chance_words == words and bool(found.risks) == (words != "likely")


def test_a_new_mix_without_masses_has_no_forecast_until_it_has_a_result():
    text = replace(PLANT, has_masses=False).text()
    found = review_of(f"{text}\nX,2025-06-09,N,C60,North,,,\nY,2025-06-01,M,C60,North,36,55,")
    assert np.isnan(found.forecasts.estimate[-2])
    assert found.forecasts.lower[-1] < 55 / 0.7 < found.forecasts.upper[-1]


def test_a_typed_pour_takes_the_masses_of_its_mix():
    found = review_of(f"{PLANT.text()}\nX,2025-06-09,B,,North,,,,,,,,,")
    assert found.forecasts.estimate[-1] == pytest.approx(32.5, abs=2.5)
    assert found.pours.grade_of(len(found.pours) - 1) == "C30"


def test_later_results_change_nothing_that_was_known_on_a_day():
    pours = pours_of(replace(PLANT, has_masses=False).text())
    day = pours.days[0] + 100
    text = replace(PLANT, has_masses=False).text().splitlines()
    spoiled = [
        line if when + 28 <= day else ",".join([*line.split(",")[:-1], "99"])
        for line, when in zip(text[1:], pours.days, strict=True)
    ]
    known = [each.as_known_on(day) for each in (pours, pours_of("\n".join([text[0], *spoiled])))]
    reviews = [review(each, learn(each)) for each in known]
    wanted = np.arange(130, 150)
    one, other = (forecast(r.pours, r.model, r.factors, wanted).estimate for r in reviews)
    assert one == pytest.approx(other)


def test_chances_and_draws_agree_with_the_interval():
    found = Forecasts(np.arange(1), *np.array([[35.0], [31.0], [42.0]]), [None], None)
    chances = [found.chances(np.array([f]))[0] for f in (31, 35, 42)]
    assert chances == pytest.approx([0.95, 0.5, 0.05], abs=1e-4)
    draws = found.draws(20_000, np.random.default_rng(0))
    assert np.percentile(draws, [5, 50, 95]) == pytest.approx([31, 35, 42], abs=0.25)


def test_the_track_record_stands_beside_the_ratio_rule():
    record = track_record(pours_of(replace(PLANT, has_masses=False).text()))
    assert len(set(record.pours)) == len(record.pours) > 100
    assert np.std(record.estimate - record.measured) < np.std(record.by_ratio - record.measured)
    assert track_record(pours_of(FEW)) is None


def test_specimens_fall_due_by_the_calendar_unless_the_ledger_is_old():
    found = review_of(FEW, today=date(2025, 4, 15))
    due = [(each.pour, each.age, each.day - day_of(date(2025, 4, 15))) for each in found.due]
    assert due == [(1, 7, -13), (0, 28, 2)]
    old = review_of(FEW, today=date(2026, 1, 1))
    assert (old.today, old.is_current, old.due) == (day_of(date(2025, 3, 27)), False, [])


def test_a_result_under_too_late_an_age_is_doubted():
    (finding,) = review_of(f"{FEW}27", today=date(2025, 4, 2)).findings
    assert "not yet that old" in str(finding) and finding.cell == (1, 4)


def test_the_plants_pending_pours():
    found = review_of(shared_file("data/made_up/plant_ledger.xlsx")).forecasts
    rows = csv_rows(shared_file("data/made_up/plant_ledger.later.csv"))
    true = np.array([float(row["28-day strength (MPa)"]) for row in rows])
    assert rmse(found.estimate, true) < 1.6
    assert is_covered(found, true).mean() > 0.8


@pytest.mark.parametrize(("result", "is_at_risk"), [(5, True), (15, False)])
def test_a_first_result_at_a_new_age_is_not_explained_away(result, is_at_risk):
    header, *rows = replace(PLANT, has_masses=False, ages=(7, 28)).text().splitlines()
    lines = [f"{header},3-day strength", *rows, f"X,2025-06-05,B,C20,North,,,{result}"]
    found = review_of("\n".join(lines).replace("C30", "C20"))
    assert (len(rows) in [each.pour for each in found.risks]) == is_at_risk


@pytest.mark.parametrize(("mix", "shift"), [("A", -0.2), ("B", -0.2), ("B", 0.2)])
def test_forecasts_follow_a_mix_that_changed_alone_for_no_stated_cause(mix, shift):
    plant = Plant(pours=700, days=160, has_masses=False, shift_day=110)
    plant = replace(plant, shift=shift, shifted_mixes=mix)
    found = review_of(without_columns(plant.text(), "Cement supplier"))
    pours = found.pours
    true = pours_of(replace(plant, is_finished=True).text()).results[:, 2]
    pending = found.forecasts.pours
    is_of_the_mix = pours.mixes.codes[pending] == pours.mixes.names.index(mix)
    untested = pours.without(np.isin(np.arange(len(pours)), pending)[:, None])
    alone = forecast(untested, found.model, found.factors, pending)
    for forecasts in (found.forecasts, alone):
        errors = forecasts.estimate / true[pending] - 1
        assert abs(errors[is_of_the_mix].mean()) < 0.03
        assert abs(errors[~is_of_the_mix].mean()) < 0.03
