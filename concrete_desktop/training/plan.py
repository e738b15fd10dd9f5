"""What the user asks of a training."""

from dataclasses import dataclass, field

from concrete_desktop.learners.catalogue import AUTO
from concrete_desktop.learners.settings import Settings
from concrete_desktop.models.target import STRENGTH, Target
from concrete_desktop.models.trained import TrainedModel


@dataclass(frozen=True)
class TrainingPlan:
    method: str = AUTO
    settings: Settings = field(default_factory=dict)
    seed: int = 0
    validate: str | None = None  # "mix", "row", "forward", "none" or a column, beside the first
    features: tuple[str, ...] | None = None  # None: what suits the table
    only_age: float | None = None
    test_share: float | None = None  # None: folds. Otherwise `repeats` random splits
    repeats: int = 0  # 0: as many as the table's size calls for
    leave_one_out: bool = False  # a fold for each group, however many there are
    hold_out: str | None = None  # the first validation; None: what suits the table
    base: TrainedModel | None = None  # a model to adapt, in place of `method`
    target: Target = STRENGTH
    with_slump: bool = True  # where the table has slumps
    with_gain: bool = True  # a second opinion on early results, where the method takes them
