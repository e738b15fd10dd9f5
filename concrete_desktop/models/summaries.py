"""A model's record on unseen tests, in the words that every view of it shares."""

import numpy as np

from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.models.predictors.mix_process.predictor import MixProcess
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.display import mpa


def coverage_summary(model: TrainedModel) -> Message | None:
    if not (bands := model.coverage):
        return None
    amount = model.target.amount
    tests = [band.tests for band in bands]
    each = (
        msg("{b.within:.0f} % at {span:.0f}", b=band, span=amount(band.low, band.high))
        for band in bands
    )
    return msg(
        "The 90 % interval held {within:.0f} % of the unseen tests{bands}, and was "
        "{width:.1f} wide on average.",
        within=np.average([band.within for band in bands], weights=tests),
        bands=f" ({listed(each)})" if len(bands) > 1 else "",
        width=amount(np.average([band.width for band in bands], weights=tests)),
    )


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


def tested_span(model: TrainedModel) -> Message:
    span = model.target.quantity.span(*model.target_range)
    if model.target.has_specimen:
        return msg("Tested strengths: {span}, {basis}", span=span, basis=model.basis.title)
    return msg("Tested slumps: {span}", span=span)


def sample_summary(model: TrainedModel) -> Message | None:
    if not isinstance(model.predictor, MixProcess) or not model.predictor.is_sampled:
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
    first, after = model.adaptation, model.validations[0].metrics.rmse
    remarks = []
    if first.basis != model.basis:
        template = N_(
            "The error before includes any difference from the first model's specimen ({basis})."
        )
        remarks.append(msg(template, basis=first.basis.title))
    if first.may_have_seen:
        template = N_(
            "The first model may have seen these mixes, so the error before is flattered, and the "
            "error after was measured without its help."
        )
        remarks.append(msg(template))
    elif after >= first.before.rmse:
        remarks.append(msg("These tests did not improve it."))
    return msg(
        "Adapted from “{base}”. RMSE on your tests: {before:.1f} before, {after:.1f} "
        "after, on tests that were held out.{remarks}",
        base=first.base,
        before=mpa(first.before.rmse),
        after=mpa(after),
        remarks="".join(f" {remark}" for remark in remarks),
    )
