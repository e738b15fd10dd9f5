"""Why a row's estimate is doubtful, and what was assumed for it. Like causes are one reason."""

from collections.abc import Sequence

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.datasets.context import NO_CONTEXT, Context, date_of
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.predictors.mix_process.effects import NEW_LABEL
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities import volume
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS, is_wanting, sources

NO_SLUMP_TESTS = msg("no slump was tested on such a mix, so do not rely on the slump")


def why_outside(model: TrainedModel, prediction: Prediction, row: int) -> list[Message]:
    reasons = []
    if prediction.outside_inputs[row].any():
        reasons.append(_outside_ranges(model, prediction.outside_inputs[row]))
    elif prediction.unlike[row]:
        reasons.append(msg("each value is in range, but no test had such a combination"))
    if prediction.off_volume[row]:
        reasons.append(volume.why_off(prediction.volume[row]))
    if model.drift and prediction.far_date[row]:
        template = N_("it is cast long before or after the tests ({first} to {last})")
        first = date_of(model.drift.days[0])
        reasons.append(msg(template, first=first, last=date_of(model.drift.latest)))
    if prediction.outside_target[row]:
        span = model.target.quantity.span(*model.target_range)
        reasons.append(msg("the result is far from those tested ({span})", span=span))
    return reasons


def assumptions(
    model: TrainedModel, values: Floats, context: Context = NO_CONTEXT
) -> dict[int, list[Message]]:
    """By row: what stands in for the unknown properties, and each label that is new."""
    remarks = {row: [remark] for row, remark in _filled_properties(model, values).items()}
    for category in model.categories:
        if given := context.categories.get(category.name):
            template = N_("no test had “{label}” as {quantity}, so the interval is wider")
            title = quantity_named(category.name).title
            for row in np.flatnonzero(category.indices(given) == NEW_LABEL).tolist():
                remark = msg(template, label=given.names[given.codes[row]], quantity=title)
                remarks.setdefault(row, []).append(remark)
    return remarks


def _outside_ranges(model: TrainedModel, is_outside: Mask) -> Message:
    """A ratio is not named where it only follows from an input that is outside."""
    outside = [each for each, flag in zip(model.ranges, is_outside, strict=True) if flag]
    names = {each.name for each in outside}
    causes = [
        each
        for each in outside
        if each in model.inputs or names.isdisjoint(sources(each.name, model.input_names) or ())
    ]
    if len(causes) == 1:
        template = N_("{quantity} is outside the training range ({span})")
        return msg(template, quantity=causes[0].quantity.title, span=causes[0].span)
    ranges = (msg("{title} ({unit})", title=each.quantity.title, unit=each.span) for each in causes)
    return msg("{all} are outside their training ranges", all=listed(ranges))


def _filled_properties(model: TrainedModel, values: Floats) -> dict[int, Message]:
    names = [name for name in model.preprocessor.fills if name not in INGREDIENTS]
    if not names:
        return {}
    known = dict(zip(model.input_names, values.T, strict=True))
    is_filled = np.column_stack([is_wanting(name, known) for name in names])
    rows = np.flatnonzero(is_filled.any(axis=1))
    patterns, pattern_of_row = np.unique(is_filled[rows], axis=0, return_inverse=True)
    remarks = [_taken_as(model, np.compress(each, names).tolist()) for each in patterns]
    return {row: remarks[n] for row, n in zip(rows.tolist(), pattern_of_row.tolist(), strict=True)}


def _taken_as(model: TrainedModel, names: Sequence[str]) -> Message:
    titles = [quantity_named(name).title for name in names]
    amounts = [quantity_named(name).amount(model.preprocessor.fills[name]) for name in names]
    if len(names) == 1:
        template = N_("{quantity} is unknown, and taken as {value}")
        return msg(template, quantity=titles[0], value=amounts[0])
    pairs = zip(titles, amounts, strict=True)
    fills = (msg("{title} ({unit})", title=title, unit=amount) for title, amount in pairs)
    return msg("{all} are unknown, and taken at those values", all=listed(fills))
