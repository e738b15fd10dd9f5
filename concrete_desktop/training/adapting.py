"""Adapting: the automatic method, with another model in place of the other labs."""

from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.datasets.mixes import mass_logs
from concrete_desktop.learners.learner import Learner
from concrete_desktop.messages import N_, listed, msg
from concrete_desktop.models.domain import nearest_distance
from concrete_desktop.models.provenance import Adaptation
from concrete_desktop.models.target import STRENGTH, Target
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.quantities.derived import INGREDIENTS, derive, sources
from concrete_desktop.scoring.metrics import score
from concrete_desktop.training.validation.cross_validation import TrainingData

_ESSENTIAL = ("cement", "water", "water_binder", "age")
_ALWAYS_THERE = ("cement", "water", "fine_aggregate", "coarse_aggregate")
# What the first model is told of an ingredient that it has never met.
_STAND_INS = {
    "recycled_aggregate": ("coarse_aggregate",),
    **dict.fromkeys(("slag", "silica_fume"), ("cement",)),
    **dict.fromkeys(("fly_ash", "other_binder"), ("fly_ash", "cement")),
}
_MOST_EXAMPLES = 300
# Two batches of one mix differ by less than this, in the logarithms of their masses.
_SAME_MIX = 0.08


def check_adaptable(base: TrainedModel, target: Target, dataset: Dataset) -> None:
    if Kind.IN_PLACE in (base.kind, dataset.kind):
        raise dataset.error(
            msg("only a model of mixes can be adapted, and only with tests of mixes")
        )
    if {base.target.name, target.name} != {STRENGTH.name}:
        raise dataset.error(msg("only a model of strength can be adapted"))
    needed = [each for each in base.inputs if each.name in _ESSENTIAL and each.varies]
    missing = [each.quantity.title for each in needed if not sources(each.name, dataset.inputs)]
    if missing:
        cause = N_("adapting “{name}” needs a column for: {all}")
        raise dataset.error(msg(cause, name=base.name, all=listed(missing)))


def starting_from(base: TrainedModel, learner: Learner) -> Learner:
    """Only the first model's trends are taken over, so the new one keeps the laws regardless."""
    # These load SciPy.
    from concrete_desktop.learners.gaussian_process.learner import MixProcessLearner
    from concrete_desktop.learners.gaussian_process.prior import imitating

    assert isinstance(learner, MixProcessLearner)
    if _is_the_prior(base):
        return learner
    examples = base.example_mixes()
    examples = examples[:: len(examples) // _MOST_EXAMPLES + 1]
    prior = learner.prior.for_basis(base.basis)
    prior = imitating(prior, base.input_names, examples, base.estimate(examples))
    return replace(learner, prior=prior)


def adaptation_from(base: TrainedModel, data: TrainingData) -> Adaptation:
    before = score(data.measured, base.estimate(_as_inputs_of(base, data)))
    return Adaptation(base.name, base.basis, before, _may_have_seen(base, data))


def _may_have_seen(base: TrainedModel, data: TrainingData) -> bool:
    """Whether any of the local mixes could be among those that made the first model."""
    if _is_the_prior(base):
        return False
    if base.domain is None or base.adaptation or len(base.domain.tests) < base.rows:
        return True
    masses = [name for name in base.input_names if name in INGREDIENTS]
    shared = [name for name in masses if name in data.input_names]
    if not shared:
        return True
    theirs = base.domain.tests[:, [base.input_names.index(name) for name in shared]]
    ours = data.values[:, [data.input_names.index(name) for name in shared]]
    distances = nearest_distance(mass_logs(ours), mass_logs(theirs))
    return bool((distances < _SAME_MIX).any())


def _is_the_prior(base: TrainedModel) -> bool:
    return base.domain is not None and base.domain.measured is None


def _as_inputs_of(base: TrainedModel, data: TrainingData) -> Floats:
    known = dict(zip(data.input_names, data.values.T, strict=True))
    columns = {}
    for each in base.inputs:
        if sources(each.name, known):
            column = derive(each.name, known)
            columns[each.name] = np.nan_to_num(column, nan=each.typical)
        else:
            is_unused = each.name in INGREDIENTS and each.name not in _ALWAYS_THERE
            columns[each.name] = np.full(len(data.values), 0.0 if is_unused else each.typical)
    for name in sorted(known.keys() - columns.keys()):
        if stand_in := next((each for each in _STAND_INS.get(name, ()) if each in columns), None):
            columns[stand_in] = columns[stand_in] + known[name]
    return np.column_stack(list(columns.values()))
