"""Each pour's strength at an age, from its own results, its mix and the ledger's latest level."""

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.context import MIX_NAMES, Context, context_of
from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.predictors.mix_process.effects import NEW_LABEL
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.models.whole_table.remarks import foreign_ingredients
from concrete_desktop.production.forecasting.forecasts import Forecasts
from concrete_desktop.production.forecasting.hardening import by_the_usual_curve
from concrete_desktop.production.pours import Pours
from concrete_desktop.quantities.specimen import UNSTATED

LEAST_POURS = 5  # with a result at the grade's age, that a model takes

_MOST_RESULTS = 3  # of a pour's own

_FIRST_REACH = 0.10  # as a share of the strength
_POURS_TO_HALVE = 6  # its square
_NOTHING = msg("not enough results yet")


def forecast(
    pours: Pours,
    model: TrainedModel | None,
    factors: Floats,
    wanted: Ints,
    ages: Floats | None = None,
) -> Forecasts:
    """For the `wanted` pours, at the grade's age or each at its own of `ages`.

    `factors` are those of `level_factors`.
    """
    ages = pours.grade_ages[wanted] if ages is None else ages
    early = _own_results(pours, wanted, ages)
    figures = np.array(
        by_the_usual_curve(early.strengths[:, 0], early.ages[:, 0], ages, pours.settings.cement)
    )
    by_model: Mask = np.zeros(len(wanted), dtype=bool)
    if model is not None and len(wanted):
        values = _inputs(pours, model, wanted, ages)
        by_model = _has_its_inputs(model, values)
        context = _context(pours, model, wanted)
        by_model &= early.has_any | _is_a_known_mix(pours, model, wanted, context)
        if by_model.any():
            rescaled = EarlyResults(early.ages, early.strengths / factors[wanted, None])
            found = model.predict(values[by_model], context.only(by_model), rescaled.only(by_model))
            own = np.full_like(figures, np.nan)
            own[:, by_model] = _allowing_for_little_history(found, pours)
            own *= factors[wanted]
            # At an age that the ledger has hardly tested, the model would explain any result away.
            is_unlikely = (own[0] < figures[1]) | (own[0] > figures[2])
            by_model &= ~(is_unlikely & _is_at_a_new_age(pours, early))
            figures[:, by_model] = own[:, by_model]
    return Forecasts(
        wanted, figures[0], figures[1], figures[2], _grounds(early, by_model), ~by_model
    )


def by_their_mixes_alone(pours: Pours, model: TrainedModel, wanted: Ints, ages: Floats) -> Floats:
    """What the model expects of these pours before any result of their own. NaN if nothing."""
    values = _inputs(pours, model, wanted, ages)
    known = _has_its_inputs(model, values)
    expected = np.full(len(wanted), np.nan)
    if known.any():
        context = _context(pours, model, wanted[known])
        expected[known] = model.predict(values[known], context).estimate
    return expected


def check_model(pours: Pours, model: TrainedModel) -> None:
    """Whether a model that was trained elsewhere can forecast these pours."""
    if not model.takes_early_results:
        cause = N_(
            "this model cannot use early results. Train one by the automatic method, or give none"
        )
        raise InputError(msg(cause))
    if len({pours.dataset.basis, model.basis} - {UNSTATED}) > 1:
        cause = N_("the model is for the {model}, and the ledger's results are for the {ledger}")
        raise InputError(msg(cause, model=model.basis.title, ledger=pours.dataset.basis.title))
    known = {*pours.dataset.record.numeric, *model.preprocessor.fills}
    if missing := [each.quantity.title for each in model.inputs if each.name not in known]:
        cause = N_("the model needs columns that were not found: {all}")
        raise pours.dataset.error(msg(cause, all=listed(missing)))
    if foreign := foreign_ingredients(model, pours.dataset):
        raise pours.dataset.error(next(iter(foreign.values())))


def _is_at_a_new_age(pours: Pours, early: EarlyResults) -> Mask:
    """Of each pour's nearest result."""
    columns = np.abs(early.ages[:, :1] - pours.ages).argmin(axis=1)
    finished = pours.has_result[:, pours.late :].any(axis=1)
    return np.asarray(pours.has_result[finished].sum(axis=0)[columns] < LEAST_POURS)


def _allowing_for_little_history(found: Prediction, pours: Pours) -> tuple[Floats, Floats, Floats]:
    """A few finished pours tell the gain with age, and its scatter, only roughly."""
    finished = int(pours.has_result[:, pours.late].sum())
    added = _FIRST_REACH * np.sqrt(_POURS_TO_HALVE / (_POURS_TO_HALVE + finished))
    below = np.log(found.estimate / np.maximum(found.lower, STRENGTH.floor))
    above = np.log(found.upper / found.estimate)
    lower = found.estimate * np.exp(-np.hypot(below, added))
    upper = found.estimate * np.exp(np.hypot(above, added))
    return found.estimate, lower, upper


def _own_results(pours: Pours, wanted: Ints, ages: Floats) -> EarlyResults:
    """The nearest in age first."""
    tested_at = pours.tested_at[wanted]
    gaps = np.where(pours.has_result[wanted], np.abs(np.log(tested_at / ages[:, None])), np.inf)
    nearest = gaps.argsort(axis=1, kind="stable")[:, :_MOST_RESULTS]
    return EarlyResults(
        np.take_along_axis(tested_at, nearest, axis=1),
        np.take_along_axis(pours.results[wanted], nearest, axis=1),
    )


def _inputs(pours: Pours, model: TrainedModel, wanted: Ints, ages: Floats) -> Floats:
    """A mass that a pour lacks is that of its mix's latest pours."""
    record = pours.dataset.record
    codes = pours.mixes.codes
    order = pours.in_casting_order
    values = np.full((len(wanted), len(model.inputs)), np.nan)
    for column, name in enumerate(model.input_names):
        if name == "age":
            values[:, column] = ages
        elif name in record.numeric:
            every = record.values(name)[pours.first_tests]
            values[:, column] = every[wanted]
            for mix in np.unique(codes[wanted[np.isnan(every[wanted])]]).tolist():
                known = every[order[(codes[order] == mix) & ~np.isnan(every[order])]]
                if len(known) and pours.mixes.names[mix]:
                    lacks = (codes[wanted] == mix) & np.isnan(values[:, column])
                    values[lacks, column] = np.median(known[-_MOST_RESULTS:])
    return values


def _has_its_inputs(model: TrainedModel, values: Floats) -> Mask:
    return np.asarray(~np.isnan(model.preprocessor.apply(values, model.input_names)).any(axis=1))


def _context(pours: Pours, model: TrainedModel, wanted: Ints) -> Context:
    return context_of(pours.dataset, model.context_names).only(pours.first_tests[wanted])


def _is_a_known_mix(pours: Pours, model: TrainedModel, wanted: Ints, context: Context) -> Mask:
    """Without masses, the other mixes' strengths say nothing of a new one."""
    if model.input_names != ["age"]:
        return np.ones(len(wanted), dtype=bool)
    is_known: Mask = np.isin(
        pours.mixes.codes[wanted], pours.mixes.codes[pours.has_result.any(axis=1)]
    )
    for category in model.categories:
        if category.name in MIX_NAMES and category.name in context.categories:
            is_known &= category.indices(context.categories[category.name]) != NEW_LABEL
    return is_known


def _grounds(early: EarlyResults, by_model: Mask) -> list[Message]:
    words: dict[tuple[tuple[float, ...], bool], Message] = {}
    found = []
    for ages, is_known, is_by_model in zip(
        early.ages, ~np.isnan(early.strengths), by_model.tolist(), strict=True
    ):
        key = tuple(ages[is_known].tolist()), is_by_model
        if key not in words:
            words[key] = _in_words(*key)
        found.append(words[key])
    return found


def _in_words(ages: tuple[float, ...], is_by_model: bool) -> Message:
    if not ages:
        return msg("its mix alone, with no result of its own") if is_by_model else _NOTHING
    if not is_by_model:
        return msg("its {age:g}-day result and the usual curve, for lack of history", age=ages[0])
    days = listed(f"{age:g}" for age in sorted(ages))
    return msg("its mix, and its own results at {days} days", days=days)
