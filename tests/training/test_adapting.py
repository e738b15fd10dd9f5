import pytest

from concrete_desktop import bundled
from concrete_desktop.messages import InputError
from concrete_desktop.models.model_file import model_from_bytes, model_to_bytes
from concrete_desktop.models.summaries import adaptation_summary
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import dataset_of, invented_mixes, invented_whole_mixes, is_covered, rmse

LOCAL = dataset_of(invented_whole_mixes(5, seed=2, times=0.75), "cube 150")


def rmse_on(model, dataset):
    return rmse(model.estimate(dataset.matrix(model.input_names)), dataset.values("strength"))


def test_five_mixes_correct_a_model_of_stronger_materials(lab_model):
    model = train(LOCAL, TrainingPlan(base=lab_model)).model
    new = dataset_of(invented_whole_mixes(40, seed=3, times=0.75))
    assert rmse_on(model, new) < 0.3 * rmse_on(lab_model, new)
    assert model.adaptation.before.rmse == pytest.approx(rmse_on(lab_model, LOCAL))
    loaded = model_from_bytes(model_to_bytes(model), "adapted")
    assert loaded.adaptation == model.adaptation and rmse_on(loaded, new) == rmse_on(model, new)


def test_the_adapted_starter_takes_the_labs_specimen_and_says_how_it_did(starter):
    model = train(LOCAL, TrainingPlan(base=starter)).model
    assert (model.basis.key, model.foreign_rmse, model.validations[0].groups) == (
        "cube 150",
        None,
        5,
    )
    assert f"{model.validations[0].metrics.rmse:.1f} MPa after" in str(adaptation_summary(model))
    assert (model.inputs[-1].low, model.inputs[-1].high) == (7, 28)
    again = train(LOCAL, TrainingPlan(base=model)).model
    assert again.adaptation.before.rmse == pytest.approx(rmse_on(model, LOCAL))


@pytest.mark.parametrize("keeps_tests", [True, False])
@pytest.mark.parametrize("method", ["auto", "forest"])
def test_no_unseen_figure_comes_from_rows_that_the_first_model_saw(method, keeps_tests):
    text = invented_whole_mixes(30)
    base = train(dataset_of(text), TrainingPlan(method, {"trees": 20})).model
    seen = dataset_of("\n".join(text.splitlines()[:13]))
    model = train(seen, TrainingPlan(base=base if keeps_tests else base.without_tests())).model
    assert model.validations == train(seen, TrainingPlan()).model.validations
    assert "may have seen these mixes" in str(adaptation_summary(model))
    new = dataset_of(invented_whole_mixes(90, seed=5))
    found = model.predict(new.matrix(model.input_names))
    measured = new.values("strength")
    assert is_covered(found, measured).mean() > 0.85


def test_a_first_model_that_knows_the_materials_beats_the_other_labs(lab_model):
    local = dataset_of(invented_whole_mixes(2, seed=7), "cube 150")
    adapted, plain = (train(local, TrainingPlan(base=base)).model for base in (lab_model, None))
    new = dataset_of(invented_whole_mixes(60, seed=8))
    assert rmse_on(adapted, new) < rmse_on(plain, new)


def test_a_model_of_recycled_concrete_is_given_its_own_inputs():
    dataset = dataset_of(bundled.INVENTED_RECYCLED)
    base = train(dataset, TrainingPlan("gp", test_share=0.2, repeats=1)).model
    model = train(dataset, TrainingPlan(base=base, test_share=0.2, repeats=1)).model
    assert model.adaptation.before.rmse == pytest.approx(rmse_on(base, dataset), rel=1e-6)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (bundled.INVENTED_CORES, "only with tests of mixes"),
        (invented_mixes().replace("age", "truck"), "needs a column for: Age"),
    ],
    ids=["cores", "no age"],
)
def test_tests_that_cannot_adapt_are_refused(starter, source, cause):
    with pytest.raises(InputError, match=cause):
        train(dataset_of(source), TrainingPlan(base=starter))
