"""What can be learned from a table."""

import numpy as np

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import Message
from concrete_desktop.models.target import SLUMP, STRENGTH, Target
from concrete_desktop.quantities.catalogue import Kind


def usual_target(dataset: Dataset) -> Target:
    """Slump, only where no column is or may be a strength."""
    may_have_strength = STRENGTH.name in dataset.record.numeric or dataset.questions
    return SLUMP if has_slumps(dataset) and not may_have_strength else STRENGTH


def has_slumps(dataset: Dataset) -> bool:
    is_matched = dataset.kind is Kind.MIX and SLUMP.name in dataset.record.numeric
    return is_matched and not np.isnan(dataset.values(SLUMP.name)).all()


def obstacle_to_training(dataset: Dataset) -> Message | None:
    return dataset.with_target(usual_target(dataset).name).obstacle()
