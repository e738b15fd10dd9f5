"""The ways from typed entries to mixes that take a model. The book's has the same form."""

from collections.abc import Callable, Sequence

from concrete_desktop.mixing.design import design
from concrete_desktop.mixing.entries import Entries
from concrete_desktop.mixing.next_trials import next_trials
from concrete_desktop.mixing.request import read_request
from concrete_desktop.mixing.trial_mix import Proposal
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, portion

Route = Callable[[TrainedModel, Entries, Sequence[Trial], Progress], Proposal]

_LEARNING = 0.2  # of the time, for learning from the trials


def by_the_model(
    model: TrainedModel, entries: Entries, trials: Sequence[Trial], progress: Progress
) -> Proposal:
    request = read_request(model, entries, trials, portion(progress, 0, _LEARNING))
    return design(request, portion(progress, _LEARNING, 1))


def to_learn_from(
    model: TrainedModel, entries: Entries, trials: Sequence[Trial], progress: Progress
) -> Proposal:
    request = read_request(model, entries, trials, portion(progress, 0, _LEARNING))
    return next_trials(request, portion(progress, _LEARNING, 1))
