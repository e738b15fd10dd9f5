from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from concrete_desktop.datasets.context import day_of
from concrete_desktop.production.control.alarms import watch
from concrete_desktop.production.control.charts import chart_of
from concrete_desktop.production.control.levels import fit_levels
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
        pours_of(replace(DROP, shift=-0.15, shifted_mix="E", pours=1200).text())
    ).alarms
    assert alarm.mix == "E" and alarm.shift == pytest.approx(-0.15, abs=0.04)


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
