"""What adapting a model asks of the local table, and what the adapted model inherits."""

from dataclasses import replace

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.learner import Learner
from concrete_desktop.messages import listed, msg
from concrete_desktop.models.predictors.adapted import Adapted
from concrete_desktop.models.trained import Adaptation, ModelInput, TrainedModel
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.quantities.derived import sources
from concrete_desktop.scoring.metrics import score
from concrete_desktop.training.validation.cross_validation import TrainingData

_REACH_PAST_TESTS = 0.05
_ESSENTIAL = ("cement", "water", "water_binder", "age")


def check_adaptable(base: TrainedModel, dataset: Dataset) -> None:
    if Kind.IN_PLACE in (base.kind, dataset.kind):
        raise dataset.error(
            msg("only a model of mixes can be adapted, and only with tests of mixes")
        )
    if missing := [
        each.quantity.title
        for each in base.inputs
        if each.name in _ESSENTIAL
        and each.low < each.high
        and not sources(each.name, dataset.inputs)
    ]:
        cause = "adapting “{name}” needs a column for: {all}"
        raise dataset.error(msg(cause, name=base.name, all=listed(missing)))


def starting_from(base: TrainedModel, learner: Learner) -> Learner:
    from concrete_desktop.learners.gaussian_process.adapting import Adapting  # which loads SciPy

    assert isinstance(learner, Adapting)
    return replace(learner, base=base)


def as_adapted(model: TrainedModel, base: TrainedModel, tests: TrainingData) -> TrainedModel:
    """The first model's trends carry a little past the local ranges, but not to other ages."""
    assert isinstance(model.predictor, Adapted)
    theirs = {each.name: each for each in (*base.inputs, *base.derived)}

    def widened(own: ModelInput) -> ModelInput:
        other = own if own.name == "age" else theirs.get(own.name, own)
        low = min(own.low, max(other.low, own.low - _REACH_PAST_TESTS * abs(own.low)))
        high = max(own.high, min(other.high, own.high + _REACH_PAST_TESTS * abs(own.high)))
        return replace(own, low=low, high=high)

    before = model.predictor.base.predict(model.preprocessor.apply(tests.values))
    return replace(
        model,
        inputs=tuple(map(widened, model.inputs)),
        derived=tuple(map(widened, model.derived)),
        adaptation=Adaptation(base.name, base.basis, score(tests.measured, before)),
    )
