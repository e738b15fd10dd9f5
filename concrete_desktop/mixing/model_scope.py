"""What a model can design with: whether it is fit to, its ingredients and its other inputs."""

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.learners.catalogue import AUTO
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.mixing.limits import Mixes
from concrete_desktop.models.cautions import breach_warning
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.derived import INGREDIENTS, derive, sources
from concrete_desktop.quantities.volume import DENSITY_PROPERTIES


def why_unfit(model: TrainedModel) -> Message | None:
    if model.target is not STRENGTH:
        return msg("Designing a mix needs a model of strength.")
    if not model.has_full_mix:
        return msg(
            "Designing a mix needs a model trained on whole mixes: cement, water, fine and coarse "
            "aggregate, and every other ingredient of its table."
        )
    if model.domain is None:
        return msg("This model does not keep its tests. Train it again to design mixes with it.")
    breaches = breach_warning(model)
    if breaches and model.method == AUTO:
        template = N_("{breaches} Train it again, and first check its largest misses for slips.")
        return msg(template, breaches=breaches)
    if breaches:
        return msg(
            "{breaches} The automatic method is built to keep these laws.", breaches=breaches
        )
    return None


def ingredients_of(model: TrainedModel) -> list[str]:
    return list(tested_masses(model))


def tested_masses(model: TrainedModel) -> dict[str, Floats]:
    """Not of an ingredient that the model may be told of, but that none of its mixes has."""
    columns = dict(zip(model.input_names, model.example_mixes().T, strict=True))
    optional = model.preprocessor.fills
    names = [n for n in INGREDIENTS if n in columns and (n not in optional or columns[n].any())]
    return {name: columns[name] for name in names}


def other_inputs(model: TrainedModel) -> list[ModelInput]:
    """Those that the user may state, beside the age and the densities."""
    elsewhere = ("age", *INGREDIENTS, *DENSITY_PROPERTIES.values())
    ingredients = ingredients_of(model)
    return [e for e in model.inputs if e.name not in elsewhere and not sources(e.name, ingredients)]


def inputs_for(model: TrainedModel, mixes: Mixes) -> Floats:
    """Mixes by inputs. An ingredient that they lack is unused, and all else is as is typical."""
    count = len(mixes["water"])
    available = {*mixes, *(name for name in model.input_names if name in INGREDIENTS)}
    columns = [
        derive(each.name, mixes) if sources(each.name, available) else np.full(count, each.typical)
        for each in model.inputs
    ]
    return np.column_stack(columns)
