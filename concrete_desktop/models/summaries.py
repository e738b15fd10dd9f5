"""A model's record on unseen tests, in the words that every view of it shares."""

import numpy as np

from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.models.interval import Band
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.display import is_customary, mpa


def overall_coverage(model: TrainedModel) -> Band | None:
    """Its bands as one."""
    if not (bands := model.coverage):
        return None
    tests = [band.tests for band in bands]
    rows = [(band.within, band.under, band.width) for band in bands]
    within, under, width = np.average(rows, axis=0, weights=tests)
    return Band(bands[0].low, bands[-1].high, sum(tests), within, under, width)


def coverage_summary(model: TrainedModel) -> Message | None:
    if (overall := overall_coverage(model)) is None:
        return None
    amount = model.target.amount
    each = (
        msg("{b.within:.0f} % at {span:.0f}", b=band, span=amount(band.low, band.high))
        for band in model.coverage
    )
    bands = f" ({listed(each)})" if len(model.coverage) > 1 else ""
    return msg(
        "The 90 % interval held {within:.0f} % of the unseen tests{bands}, and was "
        "{width} wide on average.",
        within=overall.within,
        bands=bands,
        width=format(amount(overall.width), model.target.estimate_format),
    )


def fit_summary(model: TrainedModel) -> Message:
    """Its description, with an equation's units where they are not the user's."""
    if not (model.predictor.has_equation and is_customary()):
        return model.description()
    quantities = map(quantity_named, model.preprocessor.features)
    units = [each.unit for each in quantities if each.units[0].customary]
    return msg(
        "{equation}. This equation holds in SI units alone ({units}).",
        equation=model.description(),
        units=listed(map(msg, dict.fromkeys([model.target.quantity.unit, *units]))),
    )


def score_caption(model: TrainedModel, method: object) -> Message:
    """For under a plot."""
    if not model.validations:
        return msg("{text}.", text=method)
    errors = model.validations[0].summary(model.target)
    return msg("{method}. {errors}.", method=method, errors=errors)


def filling_summary(model: TrainedModel) -> Message | None:
    """How much of the training table was filled in."""
    shares = [
        msg("{name} {share:.0%}", name=each.quantity.title, share=each.unknown / model.rows)
        for each in model.inputs
        if each.unknown
    ]
    template = N_("Unknown, and filled with the training rows' median: {shares} of the rows.")
    return msg(template, shares=listed(shares)) if shares else None


def shift_summary(model: TrainedModel) -> Message | None:
    """Only if its strengths have moved."""
    return level_summary(model) if model.drift and model.drift.shift else None


def level_summary(model: TrainedModel) -> Message | None:
    """Of a dated model."""
    if (drift := model.drift) is None:
        return None
    latest = date_of(drift.latest)
    if drift.shift is None:
        return msg(
            "Without a casting date, it predicts for the latest pour's ({date}).", date=latest
        )
    return msg(
        "Since about {since}, strengths are {share:.0f} % {side} before. The model follows that, "
        "and without a casting date it predicts for {date}.",
        since=date_of(drift.shift.day),
        share=100 * abs(drift.shift.share),
        side=msg(N_("lower than") if drift.shift.share < 0 else N_("higher than")),
        date=latest,
    )


def why_no_errors(model: TrainedModel) -> Message:
    """Of a model without a validation."""
    if model.foreign_rmse:
        return msg("Its interval held over 90 % of the tests of labs that were left out of it.")
    return msg("No validation was reported for this model.")


def tested_span(model: TrainedModel) -> Message:
    span = model.target.quantity.span(*model.target_range)
    if model.target.has_specimen:
        return msg("Tested strengths: {span}, {basis}", span=span, basis=model.basis.title)
    return msg("Tested slumps: {span}", span=span)


def sample_summary(model: TrainedModel) -> Message | None:
    if model.mix_process is None or not model.mix_process.is_sampled:
        return None
    if model.drift:
        return msg(
            "The table is large, so it learned from the latest pours and a sample of the others."
        )
    return msg("The table is large, so it learned from a sample of it. Compare it with Boosting.")


def slump_summary(model: TrainedModel) -> Message | None:
    if model.slump is None:
        return None
    errors = model.slump.validations[0].summary(model.slump.target)
    return msg("It also predicts slump. {errors}.", errors=errors)


def summaries(model: TrainedModel) -> list[Message]:
    each = (level_summary, adaptation_summary, coverage_summary, slump_summary, sample_summary)
    return [words for summary in each if (words := summary(model))]


def adaptation_summary(model: TrainedModel) -> Message | None:
    if model.adaptation is None or not model.validations:
        return None
    adaptation = model.adaptation
    after = model.validations[0].metrics.rmse
    remarks = []
    if adaptation.basis != model.basis:
        template = N_(
            "The error before includes any difference from the first model's specimen ({basis})."
        )
        remarks.append(msg(template, basis=adaptation.basis.title))
    if adaptation.may_have_seen:
        template = N_(
            "The first model may have seen these mixes, so the error before is flattered, and the "
            "error after was measured without its help."
        )
        remarks.append(msg(template))
    elif after >= adaptation.before.rmse:
        remarks.append(msg("These tests did not improve it."))
    return msg(
        "Adapted from “{base}”. RMSE on your tests: {before:.1f} before, {after:.1f} "
        "after, on tests that were held out.{remarks}",
        base=adaptation.base,
        before=mpa(adaptation.before.rmse),
        after=mpa(after),
        remarks="".join(f" {remark}" for remark in remarks),
    )
