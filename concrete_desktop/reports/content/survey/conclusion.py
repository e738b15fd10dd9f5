"""A report's conclusion in words, and the notes that qualify it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.survey.entries import YES
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import N_, Message, listed, msg, tr
from concrete_desktop.reports.content.survey.summary import gives_rebound_numbers, grade_of
from concrete_desktop.reports.content.survey.zones import by_zones
from concrete_desktop.reports.text import printable

_MOST_WITH_FIGURES = 10  # beyond which the table gives them
_OF_ONE = {
    Verdict.REACHES: (
        N_(
            "The estimated strength of {name} at the present age is {f}. It reaches its "
            "design grade, {grade}."
        )
    ),
    Verdict.FALLS_SHORT: (
        N_(
            "The estimated strength of {name} at the present age is {f}. It does not "
            "reach its design grade, {grade}."
        )
    ),
    None: N_(
        "{name} has an indicative strength of {f}. No verdict is given, for the reasons in "
        "the notes."
    ),
}
_REQUIREMENTS = {
    Verdict.REACHES: N_("It meets what {standard} requires for {grade}."),
    Verdict.FALLS_SHORT: N_("It does not meet what {standard} requires for {grade}."),
}


def conclusion(assessment: Assessment, members: Sequence[MemberResult]) -> list[Message]:
    if gives_rebound_numbers(assessment):
        return [msg("The results are rebound numbers. No strength is derived from them.")]
    of_batches = [
        line for each in assessment.batches_of_note for line in _of_batch(each, assessment)
    ]
    of_members = list(_of_members(assessment, members))
    return of_batches + of_members if assessment.leads_with_batches else of_members + of_batches


def notes(assessment: Assessment, members: Sequence[MemberResult]) -> list[tuple[str, str]]:
    """Whom each concerns, and its words. What holds for several members is said once."""
    concerned = defaultdict(list)
    for member in members:
        for words in _of_member(member, assessment):
            concerned[printable(words)].append(member.name)
    lines = [(_whom(names, members), words) for words, names in concerned.items()]
    for batch in assessment.batches_of_note:
        missing = batch.judgement.missing if batch.estimate else batch.judgement.missing[:1]
        reasons = map(printable, (*missing, *batch.judgement.warnings))
        own = [words for words in reasons if not any(map(words.endswith, concerned))]
        lines += [(f"{batch.kind} {batch.name}", words) for words in own]
    standard = assessment.rules.standard
    general = [printable(assessment.survey.entry("notes"))]
    if new := standard.superseded_by:
        general.append(tr("{old} has been replaced by {new}.", old=standard.title, new=new))
    return [(tr("General"), words) for words in general if words] + lines


def _of_one(
    name: object, judged: MemberResult | Batch, grade: str, assessment: Assessment
) -> Message:
    if judged.estimate is None or (judged.estimate.strength.figure is None and not judged.verdict):
        return msg("No figure is given for {name}, for the reasons in the notes.", name=name)
    strength = judged.estimate.strength.with_unit
    if judged.verdict is None or not assessment.leads_with_batches:
        return msg(_OF_ONE[judged.verdict], name=name, f=strength, grade=grade)
    # These standards may accept a strength that is under the grade.
    rules = assessment.rules
    judgement = judged.judgement if isinstance(judged, Batch) else judged.by_figures
    return msg(
        "{name}. {title}: {f}. {verdict} {working}",
        name=name,
        title=rules.standard.member_rule.title(rules.settings),
        f=strength,
        verdict=msg(_REQUIREMENTS[judged.verdict], standard=rules.standard.title, grade=grade),
        working=" ".join(map(str, judgement.working)),
    )


def _of_batch(batch: Batch, assessment: Assessment) -> Iterator[Message]:
    name = msg("{kind} “{name}”", kind=batch.kind, name=batch.name)
    yield _of_one(name, batch, grade_of(batch), assessment)
    if batch.short_in_words() is None:
        return
    names = _short_members(batch.short)
    if assessment.leads_with_batches:
        template = N_(
            "Its members with a result under the grade, and a low estimate of their own: {all}."
        )
        yield msg(template, all=names)
    elif batch.verdict is not Verdict.FALLS_SHORT:  # a good figure must never hide them
        yield msg("Its members whose own estimate falls short: {all}.", all=names)


def _of_members(assessment: Assessment, members: Sequence[MemberResult]) -> Iterator[Message]:
    if assessment.leads_with_batches:
        yield from (_of_one(m.name, m, grade_of(m), assessment) for m in members if m.verdict)
        return
    if len(members) == 1:
        yield _of_one(members[0].name, members[0], grade_of(members[0]), assessment)
        return
    by_verdict = defaultdict(list)
    for member in members:
        by_verdict[member.verdict].append(member)
    if len(by_verdict[None]) < len(members):
        yield _count_reaching(len(by_verdict[Verdict.REACHES]), len(members))
    if short := by_verdict[Verdict.FALLS_SHORT]:
        template = N_("Members that do not reach their design grade ({n}): {all}.")
        yield msg(template, n=len(short), all=_short_members(short))
    pooled = [each for each in by_verdict[None] if assessment.is_judged_in_a_batch(each)]
    if pooled:
        template = N_("Members that are judged only as part of their batch: {n}.")
        yield msg(template, n=len(pooled))
    unjudged = [each for each in by_verdict[None] if not assessment.is_judged_in_a_batch(each)]
    if not any(each.estimate for each in members):
        yield msg("No figure is given for any member, for the reasons in the notes.")
    elif len(unjudged) == len(members):
        yield msg(
            "The strengths of the {n} members tested are indicative only. No verdict is given, for "
            "the reasons in the notes.",
            n=len(members),
        )
    elif unjudged:
        template = N_("Members with no verdict, for the reasons in the notes ({n}): {all}.")
        yield msg(template, n=len(unjudged), all=listed(each.name for each in unjudged))


def _count_reaching(count: int, tested: int) -> Message:
    if count == tested:
        return msg(
            "At the present age, all {all} members tested reach their design grade.", all=tested
        )
    if count == 1:
        template = N_(
            "At the present age, one of the {all} members tested reaches its design grade."
        )
        return msg(template, all=tested)
    if count == 0:
        template = N_(
            "At the present age, none of the {all} members tested is shown to reach its "
            "design grade."
        )
        return msg(template, all=tested)
    template = N_("At the present age, {n} of the {all} members tested reach their design grade.")
    return msg(template, n=count, all=tested)


def _short_members(members: Sequence[MemberResult]) -> str:
    if len(members) > _MOST_WITH_FIGURES:
        return listed(member.name for member in members)
    return listed(map(_with_figures, members))


def _with_figures(member: MemberResult) -> str:
    strength = member.estimate and member.estimate.strength.with_unit
    return tr(
        "{name} ({f} against {grade})",
        name=member.name,
        f=strength,
        grade=grade_of(member),
    )


def _of_member(member: MemberResult, assessment: Assessment) -> Iterator[object]:
    # Where regions are judged, it goes without saying that their members are not. What would bar a
    # pass says nothing of a member that falls short.
    is_in_a_region = assessment.leads_with_batches
    falls_short = member.verdict is Verdict.FALLS_SHORT
    moot = [
        each.reason
        for each in member.objections
        if (falls_short if each.only_pass else each.only_member and is_in_a_region)
    ]
    unusable = [zone for zone in member.counting if zone.strength is None]
    yield from by_zones(unusable, lambda zone: [*zone.errors.values(), *zone.missing])
    # With no strength at all, that is the whole reason.
    missing = member.missing if member.counted else member.missing[:1]
    if not gives_rebound_numbers(assessment):
        yield from (words for words in (*missing, *member.warnings) if words not in moot)
    for zone in member.zones:
        if zone.excluded:
            yield msg("Zone {zone} is excluded: {why}", zone=zone.name, why=zone.excluded)
        elif zone.queries and zone.zone.entry("checked") == YES:
            template = N_("Zone {zone} was queried, and the tester has checked its readings.")
            yield msg(template, zone=zone.name)


def _whom(names: list[str], members: Sequence[MemberResult]) -> str:
    if len(names) == len(members) > 1:
        return tr("All members")
    named = set(names)
    others = [member.name for member in members if member.name not in named]
    if others and len(names) > 3 * len(others):
        return tr("All members but {names}", names=listed(others))
    return listed(names)
