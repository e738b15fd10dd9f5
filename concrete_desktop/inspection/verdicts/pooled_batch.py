"""The Chinese standards' batch: m − 1.645 s over all the zones of its members."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.shown import STRENGTH
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.settings import Settings
from concrete_desktop.inspection.verdicts import interval, sampling
from concrete_desktop.inspection.verdicts.batch import Batch, BatchRule, names_of
from concrete_desktop.inspection.verdicts.estimate import Estimate, fractile, strengths_of
from concrete_desktop.inspection.verdicts.verdict import Judgement, judge_figure
from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.quantities.display import mpa

_MATURE_DAYS = 180
_LOW_MEAN = 25  # MPa
_HIGH_MEAN = 50


@dataclass(frozen=True)
class PooledBatch(BatchRule):
    five_zones: Check
    greatest_deviations: tuple[str, str, str]  # for a mean under 25 MPa, up to 50, and above
    takes_size = True
    settings = (sampling.SAMPLING, interval.BATCH_ESTIMATE)

    @property
    def checks(self) -> Sequence[Check]:
        return (self.five_zones,)

    def statement(self, settings: Settings) -> Message:
        limits = [STRENGTH.worked(Decimal(each)) for each in self.greatest_deviations]
        means = [STRENGTH.worked(each) for each in (_LOW_MEAN, _HIGH_MEAN)]
        if limits[1] == limits[2]:
            template = N_(
                "A batch pools its members' zones. It has no figure if s exceeds {s[0]} at a "
                "mean under {m[0]}, or {s[1]} at a higher one."
            )
        else:
            template = N_(
                "A batch pools its members' zones. It has no figure if s exceeds {s[0]} at a mean "
                "under {m[0]}, {s[1]} up to {m[1]}, or {s[2]} above."
            )
        return msg(template, s=limits, m=means)

    def _estimate(self, batch: Batch, settings: Settings) -> Estimate:
        sample = sampling.check_sample(len(batch.tested), batch.size_text, settings)
        off_curve = [
            member
            for member in batch.tested
            if any(strength.value is None for strength in strengths_of(member.counting))
        ]
        if off_curve:
            cause = N_("a zone is off the curve in {all}[[. Judge each member alone]]")
            raise InputError(msg(cause, all=names_of(off_curve)))
        values = [strength.value for strength in strengths_of(batch.zones) if strength.value]
        estimate = fractile(values)
        m = estimate.mean
        s = estimate.deviation
        assert m is not None and s is not None
        limit = Decimal(self.greatest_deviations[(m >= _LOW_MEAN) + (m > _HIGH_MEAN)])
        if s > limit:
            cause = N_(
                "s is {s}, over the {limit} allowed at a mean of {m}[[. Judge each member alone]]"
            )
            raise InputError(msg(cause, s=mpa(s), limit=mpa(limit), m=mpa(m)))
        estimate = interval.with_interval(estimate, len(values), settings)
        return replace(estimate, working=[*estimate.working, sample])

    def _judge(
        self, batch: Batch, estimate: Estimate, grade: Decimal, settings: Settings
    ) -> Judgement:
        curve = batch.calibration.curve
        assert curve is not None
        judgement = judge_figure(estimate.strength, grade, curve.error)
        if weak := [member for member in batch.tested if member.has_weak_core]:
            template = N_("Members with a core of their own under the grade: {all}.")
            judgement.warnings.append(msg(template, all=names_of(weak)))
        if width := interval.too_wide(estimate):
            if interval.is_by_upper_end(settings):
                return judgement.after([Objection(width, only_pass=True)])
            judgement.warnings.append(width)
        return judgement

    def _objections(self, batch: Batch, settings: Settings) -> Iterator[Objection]:
        yield from unlike_ages(batch)
        thin = [member for member in batch.tested if member.counts_only_in_its_batch]
        if thin and len(batch.tested) > sampling.LARGE_BATCH:
            batch.checks.add(self.five_zones)
        elif thin:
            reason = msg(
                "Five zones a member are enough only with over 30 tested members. [[Test 10 "
                "zones on//These have under 10]]: {all}.",
                all=names_of(thin),
            )
            yield Objection(reason)

    def _is_large(self, batch: Batch) -> bool:
        return len(batch.members) >= sampling.LEAST_MEMBERS


def five_zones_check(edition: str) -> Check:
    return Check(
        f"{edition}/five-zones",
        N_("Five zones in a large batch"),
        N_(
            "In a batch of over 30 tested members, each may have 5 zones. Such a member then "
            "has no verdict of its own."
        ),
    )


def unlike_ages(batch: Batch) -> Iterator[Objection]:
    """Ages are alike if all are over 180 days, or the oldest is at most twice the youngest."""
    ages = [(member.measured.age, member) for member in batch.members]
    known = sorted(age for age, _ in ages if age is not None)
    if not known or known[0] > _MATURE_DAYS or known[-1] <= 2 * known[0]:
        return
    young = [member for age, member in ages if age is not None and age <= 2 * known[0]]
    old = [member for age, member in ages if age is not None and age > 2 * known[0]]
    reason = msg(
        "Its members are of unlike ages, from {youngest} to {oldest} days.[[ Give "
        "another batch to: {all}.]]",
        youngest=known[0],
        oldest=known[-1],
        all=names_of(min(young, old, key=len)),
    )
    yield Objection(reason)
