"""A survey's verdicts in one line, and what its members have in common."""

from collections import Counter
from dataclasses import dataclass

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.objection import some_of
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import Message, msg

_WORST_FIRST = (Verdict.FALLS_SHORT, None, Verdict.REACHES)


@dataclass(frozen=True)
class Overview:
    headline: Message
    verdict: Verdict | None  # the worst. It is a pass only if nothing is open or short
    batches: list[Batch]  # those of note, the worst first
    counts: Counter[Verdict | None]  # of members
    hidden_weaknesses: list[Message]  # that a batch's figure does not show
    shared_concerns: list[Message]  # of every member


def overview_of(assessment: Assessment) -> Overview:
    members = assessment.begun
    batches = sorted(assessment.batches_of_note, key=lambda each: _WORST_FIRST.index(each.verdict))
    counts = Counter(member.verdict for member in members)
    weaknesses = [
        msg("{kind} {name}: {words}", kind=batch.kind, name=batch.name, words=words)
        for batch in batches
        if batch.verdict is not Verdict.FALLS_SHORT
        for words in filter(None, [batch.short_in_words(), *batch.judgement.warnings])
        if batch.estimate is not None
    ]
    headline, verdict = _headline(assessment, batches, counts)
    if verdict is Verdict.REACHES and any(batch.short for batch in batches):
        verdict = None
    shared = [] if assessment.leads_with_batches else _shared_concerns(members)
    return Overview(headline, verdict, batches, counts, weaknesses, shared)


def _headline(
    assessment: Assessment, batches: list[Batch], counts: Counter[Verdict | None]
) -> tuple[Message, Verdict | None]:
    members = assessment.begun
    total = len(members)
    if not members:
        return msg("No readings yet"), None
    failing = [batch for batch in batches if batch.verdict is Verdict.FALLS_SHORT]
    if len(failing) > 1:
        names = some_of([batch.name for batch in failing])
        return msg("These do not reach the grade: {names}", names=names), Verdict.FALLS_SHORT
    if failing:
        return failing[0].title, Verdict.FALLS_SHORT
    if total == 1 and not assessment.leads_with_batches:
        return members[0].title, members[0].verdict
    if short := counts[Verdict.FALLS_SHORT]:
        words = msg("Members that do not reach the grade: {n} of {all}", n=short, all=total)
        return words, Verdict.FALLS_SHORT
    unjudged = sum(m.verdict is None and not assessment.is_judged_in_a_batch(m) for m in members)
    if unjudged == total:
        return msg("No verdict yet"), None
    if unjudged:
        return msg("Members still without a verdict: {n} of {all}", n=unjudged, all=total), None
    if not (counts[None] or assessment.leads_with_batches):
        return msg("All {n} members reach the grade", n=total), Verdict.REACHES
    if len(batches) == 1 or batches[0].verdict is None:
        return batches[0].title, batches[0].verdict
    return msg("All {n} batches reach the grade", n=len(batches)), Verdict.REACHES


def _shared_concerns(members: list[MemberResult]) -> list[Message]:
    if len(members) < 2:
        return []
    shared = {str(concern): concern for concern in members[0].concerns}
    for member in members[1:]:
        if not shared:
            break
        own = set(map(str, member.concerns))
        shared = {words: concern for words, concern in shared.items() if words in own}
    return list(shared.values())
