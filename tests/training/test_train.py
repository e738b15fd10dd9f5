import numpy as np
import pytest

from concrete_desktop import bundled
from concrete_desktop.messages import InputError
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from concrete_desktop.training.validation.cross_validation import HeldOut
from concrete_desktop.training.validation.holdouts import Holdouts
from concrete_desktop.training.validation.intervals import fit_interval
from tests.support import QUICK, dataset_of, invented_mixes


def test_yehs_rows_are_315_mixes():
    dataset = dataset_of(bundled.YEH_TABLE)
    holdout = Holdouts(dataset, dataset.usable_rows()).independent
    assert (holdout.by, holdout.count) == ("mix", 315)


def test_in_place_tests_are_held_out_by_member_where_named():
    dataset = dataset_of("member,rebound,strength\nA,30,25\n,31,26\nB,35,30\nC,40,38\n")
    holdout = Holdouts(dataset, dataset.usable_rows()).independent
    assert (holdout.column, holdout.groups.tolist()) == ("member", [0, 0, 1, 2])


@pytest.mark.parametrize(
    ("validate", "titles"),
    [
        ("mix", ["Unseen mixes"]),
        ("row", ["Unseen mixes", "Random rows"]),
        ("Column F", ["Unseen mixes", "Unseen “Column F”"]),
        ("none", []),
    ],
)
def test_unseen_mixes_come_first_and_every_model_has_an_interval(validate, titles):
    header, *rows = invented_mixes().splitlines()
    text = "\n".join([f"{header},", *(f"{row},lab {i % 4}" for i, row in enumerate(rows))])
    model = train(dataset_of(text), TrainingPlan("bp", {"epochs": 30}, validate=validate)).model
    assert [str(each.title) for each in model.validations] == titles
    assert model.interval.below < 0 < model.interval.above


@pytest.mark.parametrize("count", [8, 25, 300])
def test_intervals_hold_nine_in_ten_new_strengths(count):
    rng = np.random.default_rng(1)
    covered = []
    for _ in range(150):
        predicted = rng.uniform(20, 60, count + 100)
        errors = rng.normal(0, 0.6, count + 100)
        measured = predicted + errors * predicted**0.5
        rows = np.arange(count + 100)
        distance = rng.uniform(0.2, 0.3, count + 100)
        held_out = HeldOut(STRENGTH, rows, rows, None, measured, predicted, distance)
        interval = fit_interval([held_out.only(rows < count)], Kind.MIX)
        lower, upper = interval.bounds(predicted, distance)
        covered.append(np.mean(((lower <= measured) & (measured <= upper))[count:]))
    assert 0.89 <= np.mean(covered) <= 0.96


def test_the_order_of_columns_does_not_change_the_model(mix_model):
    text = "\n".join(",".join(line.split(",")[::-1]) for line in invented_mixes().splitlines())
    model = train(dataset_of(text), TrainingPlan("bas-mlp", QUICK)).model
    assert np.array_equal(model.predictor.weights, mix_model.predictor.weights)


def test_a_model_of_noise_carries_a_caution(mix_model):
    rng = np.random.default_rng(0)
    text = "cement,strength\n" + "".join(
        f"{200 + 5 * i},{rng.uniform(20, 60)}\n" for i in range(40)
    )
    assert "Do not rely on it" in str(
        cautions(train(dataset_of(text), TrainingPlan("bp")).model)[0]
    )
    assert not cautions(mix_model)


@pytest.mark.parametrize(
    ("text", "method", "cause"),
    [
        (invented_mixes(3), "bp", "at least 15 usable rows, and there are 9. The automatic"),
        (invented_mixes(), "power", "needs one of: Rebound number, Pulse velocity"),
        ("cement,water\n300,180\n", "auto", "no column is matched to Strength"),
        ("cement,strength\n" + "300,30\n310,30\n" * 10, "auto", "every result is the same"),
        ("cement,strength\n" + "300,30\n310,35\n" * 10, "bp", "at least 3 different mixes"),
    ],
)
def test_a_table_that_cannot_support_a_model_is_refused(text, method, cause):
    with pytest.raises(InputError, match=cause):
        train(dataset_of(text), TrainingPlan(method))


def test_a_slip_that_is_a_possible_value_is_the_first_residual_named():
    lines = invented_mixes().splitlines()
    lines[8] = lines[8].rpartition(",")[0] + ",3.4"
    result = train(dataset_of("\n".join(lines)), TrainingPlan("bp"))
    assert "slips: row 9 (3.4, predicted" in str(result.held_out[0].largest_residuals)
