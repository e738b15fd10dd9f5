"""One figure for the members of a batch or test region, beside each member that falls short."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import ClassVar

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.objection import Objection, some_of
from concrete_desktop.inspection.survey.batches import batch_name, batch_size_text
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.inspection.verdicts.estimate import Estimate
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Judgement, Verdict, compare
from concrete_desktop.messages import N_, InputError, Message, listed, msg

_MOST_REASONS = 4


@dataclass
class Batch:
    key: str
    kind: Message  # what the standard calls it
    members: list[MemberResult]  # those that have been begun, by name
    size_text: str  # the number of members in the whole batch, as typed
    estimate: Estimate | None = None
    checks: set[Check] = field(default_factory=set)  # beyond those of its members
    judgement: Judgement = field(default_factory=Judgement)
    short: list[MemberResult] = field(default_factory=list)  # the members to name beside it
    is_of_note: bool = True  # False for a few members that merely share a grade

    @cached_property
    def name(self) -> str:
        return batch_name(result.member for result in self.members)

    @cached_property
    def tested(self) -> list[MemberResult]:
        return [member for member in self.members if member.estimate]

    @cached_property
    def zones(self) -> list[ZoneResult]:
        return [zone for member in self.tested for zone in member.counting if zone.strength]

    @property
    def calibration(self) -> CoreCalibration:
        return (self.tested or self.members)[0].calibration

    @property
    def verdict(self) -> Verdict | None:
        return self.judgement.verdict

    @property
    def standing(self) -> Message:
        if self.verdict is not None:
            return msg(self.verdict.value)
        return msg("No estimate") if self.estimate is None else msg("No verdict")

    @property
    def title(self) -> Message:
        return msg("{kind} {name}: {words}", kind=self.kind, name=self.name, words=self.standing)

    @property
    def headline(self) -> Message:
        if self.estimate is None:
            return msg("{kind} {name}: no figure.", kind=self.kind, name=self.name)
        return msg(
            "{kind} {name}: {f}. {standing}.",
            kind=self.kind,
            name=self.name,
            f=self.estimate.strength.with_unit,
            standing=self.standing,
        )

    def short_in_words(self, join: Callable[[list[str]], str] = some_of) -> Message | None:
        """A good figure for the batch must never hide them."""
        if self.estimate is None or len(self.tested) < 2 or not self.short:
            return None
        names = [f"{m.name} ({m.estimate and m.estimate.strength.with_unit})" for m in self.short]
        return msg("Members whose own estimate falls short: {all}.", all=join(names))

    @property
    def concerns(self) -> list[Message]:
        """What is missing for a verdict, or stands beside it."""
        short = filter(None, [self.short_in_words(listed)])
        return [*short, *self.judgement.warnings, *self.judgement.missing]

    @property
    def working(self) -> list[Message]:
        if self.estimate is None:
            return []
        rule = msg("From {rule}.", rule=self.estimate.rule)
        return [rule, *self.estimate.working, *self.judgement.working]

    @property
    def details(self) -> list[Message]:
        """All that follows the headline."""
        return [*self.concerns, *self.working]


class BatchRule(ABC):
    kind: ClassVar[Message] = msg("Batch")
    leads: ClassVar[bool] = False  # whether the verdict is the batch's before any member's
    takes_size: ClassVar[bool] = False
    least_members: ClassVar[int] = 2
    settings: ClassVar[tuple[Setting, ...]] = ()

    @property
    def checks(self) -> Sequence[Check]:
        return ()

    @abstractmethod
    def statement(self, settings: Settings) -> Message: ...

    def assess(self, key: str, members: list[MemberResult], settings: Settings) -> Batch:
        """`members` share a batch's name, or a grade."""
        size_text = batch_size_text(settings.survey, key, settings.basis)
        batch = Batch(key, self.kind, sorted(members, key=lambda member: member.name), size_text)
        judgement = Judgement()
        objections = []
        try:
            _check_alike(batch)
            batch.estimate = self._estimate(batch, settings)
        except InputError as error:
            objections.append(Objection(msg("No figure: {why}.", why=error.message)))
        else:
            judgement = self._judged(batch, batch.estimate, settings)
        objections += [*self._objections(batch, settings), *_objections_of_members(batch)]
        objections += settings.unconfirmed(batch.checks)
        batch.judgement = judgement.after(objections)
        batch.short = [member for member in batch.tested if self._falls_short(member, batch)]
        is_declared = size_text or any(result.member.entry("batch") for result in members)
        batch.is_of_note = bool(batch.estimate or is_declared or self._is_large(batch))
        return batch

    def _judged(self, batch: Batch, estimate: Estimate, settings: Settings) -> Judgement:
        if batch.tested[0].grade is None:
            reasons = batch.tested[0].by_figures.missing
            return Judgement(missing=reasons or [msg("No verdict, for want of a design grade.")])
        grade = max(member.grade for member in batch.tested if member.grade)
        return self._judge(batch, estimate, grade, settings)

    def _falls_short(self, member: MemberResult, batch: Batch) -> bool:
        """Of its grade or, if it has none, of the batch's figure."""
        if member.grade is not None:
            return member.by_figures.verdict is Verdict.FALLS_SHORT
        figure = batch.estimate.strength.value if batch.estimate else None
        if figure is None or member.estimate is None:
            return False
        return compare(member.estimate.strength, figure) is Verdict.FALLS_SHORT

    @abstractmethod
    def _estimate(self, batch: Batch, settings: Settings) -> Estimate:
        """Raises with the reason for none."""

    @abstractmethod
    def _judge(
        self, batch: Batch, estimate: Estimate, grade: Decimal, settings: Settings
    ) -> Judgement:
        """By the figures alone."""

    @abstractmethod
    def _objections(self, batch: Batch, settings: Settings) -> Iterator[Objection]:
        """Beyond its members' own. It adds to `batch.checks` the rules that it rests on."""

    @abstractmethod
    def _is_large(self, batch: Batch) -> bool:
        """Whether the inspector will be expecting a figure for it."""


def names_of(members: Sequence[MemberResult]) -> str:
    return some_of([member.name for member in members])


def _check_alike(batch: Batch) -> None:
    if not batch.tested:
        raise InputError(batch.calibration.problem or msg("no zone has a strength"))
    by_grade = defaultdict(list)
    by_curve = defaultdict(list)
    for member in batch.tested:
        by_grade[member.grade and tenths(member.grade)].append(member)
        by_curve[member.calibration.choice.name].append(member)
    for groups, cause in (
        (by_grade, N_("its members differ in design grade[[; give another batch to {all}]]")),
        (by_curve, N_("its members differ in their curve[[; give another batch to {all}]]")),
    ):
        if len(groups) > 1:
            raise InputError(msg(cause, all=names_of(min(groups.values(), key=len))))


def _objections_of_members(batch: Batch) -> Iterator[Objection]:
    """What stops a member's verdict stops its batch's. Each cause is named with its members."""
    concerned: dict[str, list[MemberResult]] = defaultdict(list)
    objections: dict[str, Objection] = {}
    for member in batch.members if batch.tested else ():
        for objection in member.objections:
            if not objection.only_member:
                words = str(objection.reason)
                concerned[words].append(member)
                objections[words] = objection
    # A reason that bars only a pass comes last, so that none which bars more is ever cut off.
    reasons = sorted(concerned, key=lambda words: objections[words].only_pass)
    for words in reasons[:_MOST_REASONS]:
        reason = objections[words].reason
        if len(concerned[words]) < len(batch.members):
            reason = msg("{names}: {reason}", names=names_of(concerned[words]), reason=reason)
        yield Objection(reason, objections[words].only_pass)
    if rest := reasons[_MOST_REASONS:]:
        keys = {member.member.key for words in rest for member in concerned[words]}
        others = [member for member in batch.members if member.member.key in keys]
        reason = msg(
            "[[See also what these members lack//These members also lack what a verdict "
            "takes]]: {all}.",
            all=names_of(others),
        )
        yield Objection(reason, objections[rest[0]].only_pass)
