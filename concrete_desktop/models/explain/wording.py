"""One prediction in words."""

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import Context
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.display import mpa


def in_words(
    model: TrainedModel, values: Floats, prediction: Prediction, early: EarlyResults | None
) -> list[Message]:
    """What the figure is, its interval, and the slump beside it."""
    interval = model.target.amount(prediction.lower[0], prediction.upper[0])
    if not model.target.has_specimen:
        return [msg("Estimated slump. 90 % interval: {interval:.0f}.", interval=interval)]
    basis = model.basis.title
    what = msg("Estimated strength, {basis}.", basis=basis)
    if "age" in model.input_names:
        template = N_("Estimated strength at {age:g} days, {basis}.")
        if early:
            template = N_(
                "Estimated strength of this pour at {age:g} days, given its result; {basis}."
            )
        what = msg(template, age=values[model.input_names.index("age")], basis=basis)
    bounds = msg(
        "90 % interval: {interval:.1f}. 5 % lower bound: {lower:.1f}.",
        interval=interval.as_headline,
        lower=mpa(prediction.lower[0]).as_headline,
    )
    if model.slump is None:
        return [what, bounds]
    slump = model.slump.predict(model.slump_inputs(values[None]))
    beside = msg(
        "Slump: about {slump:.0f} (90 % interval: {interval:.0f}).",
        slump=model.slump.target.amount(slump.estimate[0]),
        interval=model.slump.target.amount(slump.lower[0], slump.upper[0]),
    )
    return [what, bounds, beside]


def warnings_about(
    model: TrainedModel,
    values: Floats,
    prediction: Prediction,
    context: Context,
    early: EarlyResults | None,
) -> list[Message]:
    """The most serious first."""
    warnings = []
    if reasons := model.why_outside(prediction, 0):
        template = N_("Do not rely on this figure or its interval: {reasons}.")
        warnings.append(msg(template, reasons="; ".join(map(str, reasons))))
    if early:
        warnings += _about_the_early_result(model, values, context, early)
    if assumptions := model.assumptions(values[None], context).get(0):
        warnings.append(
            msg("Note: {note}", note=msg("{text}.", text="; ".join(map(str, assumptions))))
        )
    return warnings


def _about_the_early_result(
    model: TrainedModel, values: Floats, context: Context, early: EarlyResults
) -> list[Message]:
    column = model.input_names.index("age")
    age = early.ages[0, 0]
    result = early.strengths[0, 0]
    expected = model.predict(np.where(np.arange(len(values)) == column, age, values)[None], context)
    warnings = []
    if not expected.lower[0] <= result <= expected.upper[0]:
        template = N_(
            "The result is {side} what this mix gives at {age:g} days ({interval:.1f}). "
            "Check the test and the batch."
        )
        side = msg(N_("lower than") if result < expected.lower[0] else N_("higher than"))
        interval = mpa(expected.lower[0], expected.upper[0])
        warnings.append(msg(template, side=side, age=age, interval=interval))
    if model.inputs[column].excludes(np.array(age)):
        template = N_(
            "The model has no tests at {age:g} days, so the gain from then on is other labs'."
        )
        warnings.append(msg(template, age=age))
    return warnings
