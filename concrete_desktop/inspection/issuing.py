"""What a report needs before it is issued, and which edition a survey now gives."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.objection import some_of
from concrete_desktop.inspection.printed import comparison, has_differences
from concrete_desktop.inspection.standards.standard import Practice
from concrete_desktop.inspection.survey.agency import Instrument
from concrete_desktop.inspection.survey.dates import is_vague, known_day, tested_on, written
from concrete_desktop.inspection.survey.details import (
    ANVIL_CHECKS,
    DEPTH_GAUGE,
    DETAILS,
    HAMMER,
    PRESS,
    PULSE_METER,
    InstrumentKind,
)
from concrete_desktop.inspection.survey.survey import IssuedReport
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.quantities.numbers import plain_name


@dataclass(frozen=True)
class Requirement:
    title: Message
    entry: str  # the first that it is about
    lacks: list[Message]  # none, once it is met


@dataclass(frozen=True)
class Edition:
    is_draft: bool
    date: str  # of its issue
    revision: int = 0
    reason: str = ""
    replaces: IssuedReport | None = None


def requirements(assessment: Assessment) -> list[Requirement]:
    survey = assessment.survey
    instrument = next(iter(instruments_used(assessment))).name
    found = [
        Requirement(msg("Report number"), "number", list(_blanks(assessment, ["number"]))),
        Requirement(msg("People"), "tester", list(_of_people(assessment))),
        Requirement(msg("Dates of casting and test"), "cast_date", list(_of_dates(assessment))),
        Requirement(
            msg("Instruments in calibration"), instrument, list(_of_instruments(assessment))
        ),
    ]
    if assessment.rules.instruments.hammer is not None:
        lacks = [*_blanks(assessment, ANVIL_CHECKS), *assessment.rules.hammer_faults]
        found.append(Requirement(msg("Anvil checks"), ANVIL_CHECKS[0], lacks))
    if not any(member.has_measurements for member in survey.members):
        found.append(Requirement(msg("Readings"), "r1", [msg("There are no readings to report.")]))
    return found


def is_ready(assessment: Assessment) -> bool:
    return not any(each.lacks for each in requirements(assessment))


def advice(assessment: Assessment) -> Iterator[Message]:
    """What a reviewer may ask about, though it does not keep a report from being issued."""
    survey = assessment.survey
    standard = assessment.rules.standard
    yield from _blanks(assessment, ["laboratory", "client", "project"])
    if standard.superseded_by:
        yield msg(
            "{old} has been replaced by {new}.", old=standard.title, new=standard.superseded_by
        )
    testers = {plain_name(survey.entry(name)) for name in ("tester", "second_tester")} - {""}
    if plain_name(survey.entry("checker")) in testers:
        yield msg("The reviewer is one of the testers.")
    yield from filter(None, [overruled_date(assessment)])
    last = max(_test_days(assessment), default=None)
    reported = known_day(survey.entry("report_date"))
    if last and last > (reported or date.today()):
        yield msg("The test, on {day}, is later than the report's date.", day=last)
    unjudged = (each for each in assessment.begun if each.verdict is None)
    if is_open := [each.name for each in unjudged if not assessment.is_judged_in_a_batch(each)]:
        yield msg("These members have no verdict: {all}.", all=some_of(is_open))
    for batch in assessment.batches_of_note:
        for reason in batch.judgement.missing[:1]:
            yield msg("{headline} {reason}", headline=batch.headline, reason=reason)
    if has_differences(assessment):
        yield from filter(None, [comparison(assessment)])
    if untested := [member.name for member in survey.members if not member.has_measurements]:
        yield msg("These members have no readings, and are left out: {all}.", all=some_of(untested))


def overruled_date(assessment: Assessment) -> Message | None:
    typed = known_day(assessment.survey.entry("date"))
    days = _test_days(assessment)
    if typed is None or not days or typed in days:
        return None
    return msg(
        "The members have dates of test of their own, so {day} is not printed. Change them in the "
        "Member table.",
        day=typed,
    )


def signers(assessment: Assessment) -> list[str]:
    """By the names of their entries."""
    is_chinese = assessment.rules.standard.practice is Practice.CHINESE
    has_two = is_chinese or bool(assessment.survey.entry("second_tester"))
    return ["tester", *["second_tester"] * has_two, "checker", "approver"]


def instruments_used(assessment: Assessment) -> dict[InstrumentKind, Instrument]:
    """Those that gave the strengths, and the depth gauge if the survey names one."""
    parts = assessment.rules.instruments
    survey = assessment.survey
    is_used = {
        HAMMER: parts.hammer is not None,
        PULSE_METER: parts.pulse is not None,
        DEPTH_GAUGE: parts.carbonation and Instrument.of(survey, DEPTH_GAUGE).name,
        PRESS: not parts.inputs or any(member.has_cores for member in survey.members),
    }
    return {kind: Instrument.of(survey, kind) for kind, used in is_used.items() if used}


def present_edition(assessment: Assessment) -> Edition:
    """That last issued, if nothing has changed since, and otherwise a draft of the next."""
    issued = assessment.survey.issued
    if issued and issued[-1].fingerprint == fingerprint(assessment):
        last = issued[-1]
        replaces = issued[-2] if len(issued) > 1 else None
        return Edition(False, last.date, last.revision, last.reason, replaces)
    return Edition(True, date.today().isoformat(), len(issued), "", issued[-1] if issued else None)


def fingerprint(assessment: Assessment) -> str:
    """Of all that was entered, and of the results, which a later release might work out anew."""
    survey = assessment.survey

    def given(entries: dict[str, str]) -> dict[str, str]:
        return {name: text for name, text in entries.items() if text}

    members = [
        (
            (each.name, given(each.member.entries)),
            [
                (z.name, given(z.zone.entries), z.strength and z.strength.figure)
                for z in each.counting
            ],
            [(z.name, given(z.zone.entries)) for z in each.zones if z.excluded],
            (each.estimate and each.estimate.strength.figure, each.verdict),
        )
        for each in assessment.begun
    ]
    batches = [(b.estimate and b.estimate.strength.figure, b.verdict) for b in assessment.batches]
    confirmed = [survey.confirmations.get(check.key) for check in assessment.checks_used]
    plans = [vars(plan) for plan in survey.plans]
    whole = survey.standard, survey.curve, given(survey.entries), confirmed, plans, survey.trail
    text = json.dumps([whole, members, batches], default=str, sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def _blanks(assessment: Assessment, names: Iterable[str]) -> Iterator[Message]:
    if blank := [DETAILS[name].title for name in names if not assessment.survey.entry(name)]:
        yield msg("Still blank: {all}.", all=listed(blank))


def _of_people(assessment: Assessment) -> Iterator[Message]:
    yield from _blanks(assessment, signers(assessment))
    first, second = (plain_name(assessment.survey.entry(n)) for n in ("tester", "second_tester"))
    if first and first == second:
        yield msg("The two testers are the same person.")


def _of_dates(assessment: Assessment) -> Iterator[Message]:
    survey = assessment.survey
    members = [member for member in survey.members if member.has_measurements]
    if undated := [m.name for m in members if known_day(tested_on(m, survey)) is None]:
        template = N_("Give the date of the test, like 2026-12-20, for: {all}.")
        yield msg(template, all=some_of(undated))
    casts = ((member.name, member.entry("cast_date")) for member in members)
    if uncast := [name for name, text in casts if not (is_vague(text) or known_day(text))]:
        template = N_("Give the casting date, or else its year or “unknown”, for: {all}.")
        yield msg(template, all=some_of(uncast))
    slips = (each for each in assessment.begun if each.measured.slips.keys() & {"age", "cast_date"})
    if odd := [each.name for each in slips if each.name not in uncast]:
        yield msg("The age and the dates disagree for: {all}.", all=some_of(odd))


def _test_days(assessment: Assessment) -> set[date]:
    survey = assessment.survey
    texts = {tested_on(member, survey) for member in survey.members if member.has_measurements}
    return {day for text in texts if (day := known_day(text))}


def _of_instruments(assessment: Assessment) -> Iterator[Message]:
    days = _test_days(assessment)
    for kind, instrument in instruments_used(assessment).items():
        until = known_day(instrument.valid_until)
        since = known_day(instrument.calibrated)
        if not (instrument.model and instrument.serial and until):
            cause = N_("{kind}: give its model, its serial number and its date of expiry.")
            yield msg(cause, kind=kind.title)
        elif days and until < max(days):
            cause = N_("{kind}: its calibration ended on {day}, before the test.")
            yield msg(cause, kind=kind.title, day=until)
        elif days and instrument.calibrated and (since is None or since > min(days)):
            cause = N_(
                "{kind}: “{day}” is no date before the test. Give the calibration that held then."
            )
            yield msg(cause, kind=kind.title, day=written(instrument.calibrated))
