"""The model that ships with the program."""

from dataclasses import replace

from concrete_desktop import bundled
from concrete_desktop.messages import N_, tr
from concrete_desktop.models.model_file import load_model
from concrete_desktop.models.trained import TrainedModel

STARTER_NAME = N_("Starter model")


def load_starter() -> TrainedModel:
    """Named in the user's language."""
    model = load_model(bundled.STARTER_MODEL)
    return replace(model, name=tr(STARTER_NAME), source=tr("96 published studies"))
