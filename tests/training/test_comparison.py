from dataclasses import replace

import numpy as np
import pytest

from concrete_desktop import bundled
from concrete_desktop.learners.catalogue import METHODS, SEARCH_STAGE
from concrete_desktop.learners.trees.forest import RandomForest
from concrete_desktop.messages import InputError
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.training.analyses import ANALYSES, ShownTests, StrengthBins
from concrete_desktop.training.experiments.comparison import method_comparison, run_experiment
from concrete_desktop.training.experiments.leaderboard import leaderboard, leaderboard_for_export
from concrete_desktop.training.experiments.presets import PRESETS
from concrete_desktop.training.experiments.standings import conclusion, ranks, verdicts
from concrete_desktop.training.experiments.sweeps import SWEEPS
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.validation import cross_validation
from tests.plants import invented_plant
from tests.support import brief_settings, dataset_of, invented_mixes, shared_file

MIXES = dataset_of(invented_mixes())


def compared(dataset, *names):
    methods = {name: {"epochs": 30} if "mlp" in name else {} for name in names}
    return run_experiment(dataset, method_comparison(dataset, methods, 0, 600))


@pytest.fixture(scope="module")
def entries():
    return compared(MIXES, "pso-mlp", "bas-mlp", "linear")


def test_methods_share_their_rows_and_splits(monkeypatch):
    seen = {}
    fit = cross_validation.TrainingData.fit

    def watched(data, learner, progress):
        seen.setdefault(type(learner), []).append(data.row_numbers.tolist())
        return fit(data, learner, progress)

    monkeypatch.setattr(cross_validation.TrainingData, "fit", watched)
    # The formula does not use the fine aggregate, and must lose the row with a bad one too.
    text = bundled.INVENTED_RECYCLED.read_text().replace(",734,", ",oops,", 1)
    compared(dataset_of(text), "linear", "xu")
    linear, formula = map(sorted, seen.values())  # the fits run side by side, in any order
    assert linear == formula and len(linear) == 11 + 2 * 6 and max(map(len, linear)) == 119


def test_methods_are_judged_on_the_mean_of_several_seeds(entries):
    for entry in entries:
        errors = [each.rmse for each in entry.by_seed]
        assert len(set(errors)) == 3 and entry.rmse()[0] == pytest.approx(np.mean(errors))
        assert entry.rmse()[1] > np.std(errors, ddof=1)
    by_error = sorted(entries, key=lambda entry: entry.rmse())
    assert ranks(by_error[::-1]) == [3, 2, 1]


def test_whole_studies_or_the_latest_months_can_be_held_out():
    dataset = dataset_of(invented_plant(pours_a_year=80)[0])
    for hold_out, title in (("Mix code", "Unseen “Mix code”"), ("forward", "Later pours")):
        experiment = method_comparison(dataset, {"linear": {}}, 0, 0, 1, hold_out)
        (entry,) = run_experiment(dataset, experiment)
        assert str(entry.result.model.validations[0].title) == title
    experiment = method_comparison(dataset, {"auto": {}}, 0, 0, 1, "Cement supplier")
    assert "at least 3 different values" in str(run_experiment(dataset, experiment)[0].problem)


def test_searches_get_equal_evaluations(entries):
    assert [e.result.stage_ends[SEARCH_STAGE].evaluations for e in entries[:2]] == [630, 601]


def test_a_gap_within_the_spread_is_a_tie(entries):
    assert verdicts(entries) == ["tie", "tie", "behind"]
    assert str(conclusion(entries)).startswith("2 of the 3 tie")
    assert verdicts(entries[1:]) == ["best", "behind"]


def test_unseen_mixes_come_first_and_the_export_holds_numbers(entries):
    assert leaderboard(entries)[0][2:4] == ["Unseen mixes (RMSE, MPa)", "Random rows (RMSE, MPa)"]
    headers, rows = leaderboard_for_export(entries)
    assert headers[3] == "Unseen mixes (RMSE, MPa) ±"
    assert rows[0][2:4] == pytest.approx(entries[0].rmse(), abs=1e-4)


def test_one_failing_method_marks_only_its_own_row(monkeypatch):
    monkeypatch.setattr(RandomForest, "fit", lambda *_: 1 / 0)
    found = compared(MIXES, "power", "forest", "linear")
    assert verdicts(found) == ["failed", "failed", "best"]
    assert "needs one of" in str(found[0].problem) and "ZeroDivision" in str(found[1].problem)
    assert leaderboard(found)[1][0][-1] == str(found[0].problem)


@pytest.mark.parametrize("name", ANALYSES)
def test_every_analysis_has_a_plot_and_a_table(entries, name):
    chart = ANALYSES[name](ShownTests(entries[0].result.held_out[0]))
    assert all(len(layer.x) == len(layer.y) > 1 for layer in chart.layers)
    assert len(chart.rows()) > 1 and "" not in chart.rows()[0]


def test_a_bands_error_contribution():
    # 26 of the 86 rows that are off lie in a band that holds 55 of the 309.
    measured = np.repeat([15.0, 15, 35, 35], [26, 29, 60, 194])
    predicted = measured * np.repeat([1.2, 1.1, 0.8, 1], [26, 29, 60, 194])
    rows = np.arange(309)
    held_out = cross_validation.HeldOut(
        STRENGTH, rows, rows, None, measured, predicted, np.zeros(309)
    )
    shown = ShownTests(held_out)
    assert StrengthBins.of(shown).contribution[0] == pytest.approx(1.70, abs=0.005)
    assert ANALYSES["Share off by over 15 %"](shown).layers[0].y[0] == pytest.approx(2600 / 55)
    assert ANALYSES["Cumulative error"](shown).layers[0].y[-1] == pytest.approx(78 + 43.5 + 420)
    assert ANALYSES["Strength against age"](shown).rows() == []


def briefly(dataset, experiment):
    def brief(plan):
        return replace(plan, settings={**plan.settings, **brief_settings(METHODS[plan.method])})

    runs = [replace(each, plan=brief(each.plan)) for each in experiment.runs]
    return run_experiment(dataset, replace(experiment, runs=runs))


@pytest.mark.parametrize(
    ("name", "table", "network", "test_rows"),
    [
        ("wang", None, "8-7-1 network, tansig-linear", 206),
        ("cui", None, "trees", 309),
        ("jin", "recycled_xie.csv", "13-26-1 network, tansig-linear", 47),
        ("luo", "recycled_xie.csv", "7-15-1 network, logsig-tansig", 78),
        ("zhu", "sonreb_matthews.csv", "2-5-1 network", 361),
    ],
)
def test_the_presets_have_the_published_shapes(name, table, network, test_rows):
    dataset = dataset_of(shared_file(f"data/{table}") if table else bundled.YEH_TABLE)
    experiment = PRESETS[name].experiment(dataset, 0, 1)
    results = [entry.result for entry in briefly(dataset, experiment)]
    assert any(network in str(result.model.description()) for result in results)
    assert {len(result.held_out[-1].measured) for result in results} == {test_rows}
    assert ("not public" in str(experiment.notes[0])) == bool(table)


def test_a_preset_says_what_the_table_lacks_and_its_model_keeps_its_age():
    with pytest.raises(InputError, match="needs a table of mixes with recycled aggregate"):
        PRESETS["jin"].experiment(MIXES, 0, 1)
    dataset = dataset_of(bundled.INVENTED_RECYCLED)
    experiment = PRESETS["jin"].experiment(dataset, 0, 2)
    assert "Blend's density" in str(experiment.notes[1])
    model = briefly(dataset, experiment)[1].result.model
    assert (model.rows, model.inputs[-1].name, str(model.inputs[-1].span)) == (
        60,
        "age",
        "only 28 days",
    )


def test_sweeps_vary_one_thing():
    def swept(name, method, values=""):
        return briefly(MIXES, SWEEPS[name].experiment(MIXES, TrainingPlan(method), values))

    assert [e.result.model.predictor.hidden for e in swept("hidden", "bp", "3,1")] == [1, 3]
    assert [
        e.result.model.settings["population"] for e in swept("population", "ga-mlp", "5 10")
    ] == [5, 10]
    assert [len(e.result.held_out[0].measured) for e in swept("share", "linear", "80 90")] == [
        90,
        45,
    ]
    subsets = swept("inputs", "linear")
    assert [e.result.model.input_names for e in subsets][1] == ["water", "age"]
    assert verdicts(subsets)[0] == "best"
    with pytest.raises(InputError, match="nothing of the kind to vary"):
        swept("population", "bas-mlp")


def test_wangs_six_subsets():
    dataset = dataset_of(bundled.YEH_TABLE)
    runs = SWEEPS["inputs"].experiment(dataset, TrainingPlan()).runs
    assert [len(each.plan.features) for each in runs] == [8, 7, 7, 6, 5, 4]
