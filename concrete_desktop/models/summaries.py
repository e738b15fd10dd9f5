"""A model's record on unseen tests, in the words that every view of it shares."""

import numpy as np

from concrete_desktop.messages import Message, listed, msg
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.display import mpa


def coverage_summary(model: TrainedModel) -> Message | None:
    if not (bands := model.coverage):
        return None
    tests = [band.tests for band in bands]
    each = (
        msg("{b.within:.0f} % at {span:.0f}", b=band, span=mpa(band.low, band.high))
        for band in bands
    )
    return msg(
        "The 90 % interval held {within:.0f} % of the unseen tests{bands}, and was "
        "{width:.1f} wide on average.",
        within=np.average([band.within for band in bands], weights=tests),
        bands=f" ({listed(each)})" if len(bands) > 1 else "",
        width=mpa(np.average([band.width for band in bands], weights=tests)),
    )


def adaptation_summary(model: TrainedModel) -> Message | None:
    if model.adaptation is None or not model.validations:
        return None
    first, after = model.adaptation, model.validations[0].metrics.rmse
    remarks = []
    if first.basis != model.basis:
        template = (
            "The error before includes any difference from the first model's specimen ({basis})."
        )
        remarks.append(msg(template, basis=first.basis.title))
    if after >= first.before.rmse:
        remarks.append(msg("These tests did not improve it."))
    return msg(
        "Adapted from “{base}”. RMSE on your tests: {before:.1f} before, {after:.1f} "
        "after, with each mix held out. Its ranges reach up to 5 % past your tests.{remarks}",
        base=first.base,
        before=mpa(first.before.rmse),
        after=mpa(after),
        remarks="".join(f" {remark}" for remark in remarks),
    )
