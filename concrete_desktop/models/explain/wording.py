"""One prediction in words."""

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import Context
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.explain.reasons import NO_SLUMP_TESTS, assumptions, why_outside
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.display import mpa, shows_psi


def estimate_title(model: TrainedModel, values: Floats, early: EarlyResults | None) -> Message:
    if not model.target.has_specimen:
        return msg("Estimated slump")
    basis = model.basis.title
    if "age" not in model.input_names:
        return msg("Estimated strength, {basis}", basis=basis)
    template = N_("Estimated strength at {age:g} days, {basis}")
    if early:
        template = N_("Estimated strength of this pour at {age:g} days, given its result; {basis}")
    return msg(template, age=values[model.input_names.index("age")], basis=basis)


def interval_in_words(model: TrainedModel, prediction: Prediction) -> Message:
    if not model.target.has_specimen:
        return msg("Nine results in ten fall within the interval.")
    template = N_(
        "Nine results in ten fall within the interval, and one in twenty under the 5 % lower "
        "bound of {lower:.1f}."
    )
    if shows_psi():  # for which the large figure has no room
        template = N_("90 % interval: {interval:.1f}. 5 % lower bound: {lower:.1f}.")
    interval = mpa(prediction.lower[0], prediction.upper[0])
    return msg(template, interval=interval.as_headline, lower=mpa(interval.value).as_headline)


def slump_in_words(model: TrainedModel, values: Floats) -> Message | None:
    if model.slump is None:
        return None
    target = model.slump.target
    found = model.slump.predict(model.slump_inputs(values[None]))
    return msg(
        "Slump: about {slump} (90 % interval: {interval}).",
        slump=format(target.amount(found.estimate[0]), target.estimate_format),
        interval=format(target.amount(found.lower[0], found.upper[0]), target.estimate_format),
    )


def warnings_about(
    model: TrainedModel,
    values: Floats,
    prediction: Prediction,
    context: Context,
    early: EarlyResults | None,
) -> list[Message]:
    """One for each cause, and the most serious first."""
    warnings = []
    if reasons := why_outside(model, prediction, 0):
        template = N_("Do not rely on this figure or its interval: {reasons}.")
        warnings = [msg(template, reasons=reasons[0]), *map(_sentence, reasons[1:])]
    if model.slump and model.lacks_slump_tests(values[None])[0]:
        warnings.append(_sentence(NO_SLUMP_TESTS))
    if early:
        warnings += _about_the_early_result(model, values, context, early)
    return warnings


def assumed_for(model: TrainedModel, values: Floats, context: Context) -> list[Message]:
    return [_sentence(each) for each in assumptions(model, values[None], context).get(0, [])]


def _sentence(clause: Message) -> Message:
    words = str(clause)
    return msg("{text}.", text=words[:1].upper() + words[1:])


def _about_the_early_result(
    model: TrainedModel, values: Floats, context: Context, early: EarlyResults
) -> list[Message]:
    column = model.input_names.index("age")
    age = early.ages[0, 0]
    result = early.strengths[0, 0]
    when_tested = values.copy()
    when_tested[column] = age
    expected = model.predict(when_tested[None], context)
    lower, upper = expected.lower[0], expected.upper[0]
    warnings = []
    if not lower <= result <= upper:
        template = N_(
            "The result is {side} what this mix gives at {age:g} days ({interval}). "
            "Check the test and the batch."
        )
        side = msg(N_("lower than") if result < lower else N_("higher than"))
        strength = model.target.quantity
        interval = strength.span(lower, upper, strength.digits_apart(result, lower, upper))
        warnings.append(msg(template, side=side, age=age, interval=interval))
    if model.inputs[column].excludes(np.array(age)):
        template = N_(
            "The model has no tests at {age:g} days, so the gain from then on is other labs'."
        )
        warnings.append(msg(template, age=age))
    return warnings
