from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from concrete_desktop.datasets.context import day_of
from concrete_desktop.production.control.alarms import watch
from concrete_desktop.production.control.charts import chart_of
from concrete_desktop.production.control.levels import fit_levels
from concrete_desktop.production.level_of_control import spans_of
from concrete_desktop.production.review import review
from tests.ledgers import pours_of, results_text
from tests.plants import FIRST_DAY, Plant
from tests.support import shared_file

STEADY = Plant(has_masses=False)
DROP = replace(STEADY, shift=-0.12)
BEGAN = day_of(FIRST_DAY) + DROP.shift_day


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("shift", [-0.12, -0.3, 0.15])
def test_a_change_is_dated_sized_and_put_down_to_the_supplier(seed, shift):
    (alarm,) = watch(pours_of(replace(DROP, seed=seed, shift=shift).text())).alarms
    assert abs(alarm.began - BEGAN) <= 5 and 0 < alarm.raised - BEGAN <= 21
    assert alarm.shift == pytest.approx(shift, abs=0.03)
    assert "Cement supplier changed from “North” to “South”" in str(alarm.words())


def test_an_alarm_is_raised_on_the_first_day_that_shows_it():
    pours = pours_of(DROP.text())
    (alarm,) = watch(pours).alarms
    assert watch(pours.as_known_on(alarm.raised - 1)).alarms == []
    assert [each.raised for each in watch(pours.as_known_on(alarm.raised)).alarms] == [alarm.raised]


@pytest.mark.parametrize(
    "kind", [{}, {"seasons": 0.05}, {"slips": 0.02}, {"repeats_values": True, "pours": 1200}]
)
def test_steady_plants_seldom_raise_one(kind):
    plants = (replace(STEADY, seed=seed, **kind) for seed in range(12))
    assert sum(len(watch(pours_of(plant.text())).alarms) for plant in plants) / 12 <= 0.3


def test_a_drop_in_one_mix_names_that_mix():
    (alarm,) = watch(
        pours_of(replace(DROP, shift=-0.15, shifted_mixes="E", pours=1200).text())
    ).alarms
    assert alarm.mix == "E" and alarm.shift == pytest.approx(-0.15, abs=0.04)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("shift", [-0.15, 0.2])
@pytest.mark.parametrize("mixes", ["A", "B", "C", "E", "AB", "CD"])
def test_a_change_in_some_mixes_is_not_spread_over_all(mixes, shift, seed):
    plant = replace(DROP, seed=seed, shift=shift, shifted_mixes=mixes, pours=1200)
    alarms = review(pours_of(plant.text()), None).open_alarms
    assert sorted(str(alarm.mix) for alarm in alarms) == list(mixes)
    assert [alarm.shift for alarm in alarms] == pytest.approx([shift] * len(mixes), abs=0.05)
    assert all(alarm.began < alarm.raised for alarm in alarms)


def test_a_common_fall_and_one_mixs_greater_fall_are_both_given():
    rng = np.random.default_rng(0)
    rows = [
        f"{np.datetime64('2025-01-01') + day},{grade},"
        f"{30 * (factor if day >= 90 else 1) * rng.normal(1, 0.04):.1f},"
        for day in range(150)
        for grade, factor in {"C25": 0.92, "C30": 0.92, "C35": 0.75}.items()
    ]
    alarms = watch(pours_of("\n".join(["Casting date,Grade,7d,28d", *rows]))).alarms
    shifts = {alarm.mix: alarm.shift for alarm in alarms if alarm.is_open}
    assert shifts == pytest.approx({None: -0.08, "C35": -0.25}, abs=0.02)


def test_a_mix_that_fell_alone_is_charted_and_rated_as_it_was_and_as_it_is():
    plant = replace(DROP, shift=-0.3, shifted_mixes="B", shift_day=280)
    began = day_of(FIRST_DAY) + plant.shift_day
    found = review(pours_of(plant.text()), None)
    chart = chart_of(found.pours, found.watch, found.deviations, "B")
    shares = chart.values / chart.levels
    assert np.mean(shares[chart.days < began]) == pytest.approx(1, abs=0.02)
    assert np.mean(shares[chart.days >= began]) == pytest.approx(0.7, abs=0.03)
    assert not found.deviations.is_odd.any()
    assert spans_of(found)[0][1] == pytest.approx(began, abs=5)


def test_more_water_is_named():
    rng = np.random.default_rng(0)
    rows = [
        f"{np.datetime64('2025-01-01') + n},C30,{water + rng.normal(0, 2):.0f},"
        f"{4700 / water * rng.normal(1, 0.03):.1f},"
        for n, water in enumerate([175] * 60 + [200] * 30)
    ]
    (alarm,) = watch(pours_of("\n".join(["Casting date,Grade,Water,7d,28d", *rows]))).alarms
    assert "Water rose by 25 kg/m³" in str(alarm.words())


def test_the_usual_mask_is_slower():
    alarms = watch(pours_of(DROP.text(), scheme="mask")).alarms
    alarm = min(alarms, key=lambda each: abs(each.began - BEGAN))
    assert alarm.age == 28 and 28 <= alarm.raised - BEGAN < 45


def test_an_alarm_is_closed_by_hand_or_by_a_new_baseline():
    (alarm,) = watch(pours_of(DROP.text())).alarms
    assert alarm.is_open
    assert not watch(pours_of(DROP.text(), closed_alarms=(alarm.raised,))).alarms[0].is_open
    for baseline in (alarm.began, alarm.raised + 20):
        assert not review(pours_of(DROP.text(), baselines=(baseline,)), None).open_alarms


def test_closing_one_mixs_alarm_leaves_that_of_another_open():
    text = replace(DROP, shift=-0.15, shifted_mixes="AB", pours=1200).text()
    first, second = watch(pours_of(text)).alarms
    assert 0 < second.raised - first.raised <= 10
    for closed in (first.raised, first.raised - 3):  # a corrected result may move it
        alarms = watch(pours_of(text, closed_alarms=(closed,))).alarms
        assert [alarm.is_open for alarm in alarms] == [False, True]


@pytest.mark.parametrize(("baselines", "latest"), [((), 88), ((BEGAN,), 100)])
def test_the_chart_shows_each_result_against_its_mixs_level(baselines, latest):
    found = review(pours_of(DROP.text(), baselines=baselines), None)
    chart = chart_of(found.pours, found.watch, found.deviations, None)
    assert np.mean(chart.values[:200]) == pytest.approx(100, abs=1.5)
    assert np.mean(chart.values[chart.is_early]) == pytest.approx(latest, abs=2.5)
    assert chart.days[chart.is_early].min() > chart.days.max() - 28


@pytest.mark.parametrize("results", [[36], [36, 20, 20], [36] * 60])
def test_few_or_equal_results_raise_nothing(results):
    found = watch(pours_of(results_text("C30", results)))
    assert found.alarms == [] and found.has_begun == (len(results) > 20)


def test_levels_are_not_swayed_by_which_mixes_are_sold():
    mixes = np.array([0] * 9 + [1] + [0] + [1] * 9)
    periods = np.arange(20) // 10
    levels = fit_levels(np.array([3.0, 4.0])[mixes] - 0.1 * periods, mixes, periods)
    assert levels.of_periods == pytest.approx([0, -0.1])
    assert levels.of_mixes == pytest.approx([3, 4])


def test_the_plants_cement():
    (alarm,) = watch(pours_of(shared_file("data/made_up/plant_ledger.xlsx"))).alarms
    assert abs(alarm.began - day_of(date(2026, 10, 12))) <= 5
    assert alarm.shift == pytest.approx(-0.14, abs=0.02) and "South works" in str(alarm.words())
