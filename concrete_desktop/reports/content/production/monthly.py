"""The monthly quality report on the pours that were cast in one month."""

from collections.abc import Collection, Iterator

import numpy as np

from concrete_desktop.datasets.context import date_of
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import InputError, listed, msg, tr
from concrete_desktop.production.control.alarms import TOO_FEW_TO_WATCH
from concrete_desktop.production.control.charts import chart_of
from concrete_desktop.production.control.schemes import SCHEMES
from concrete_desktop.production.level_of_control import QUARTER, level_of_control, unchecked_rules
from concrete_desktop.production.lot import Lot, Selection, Verdict
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.months import Month
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Review
from concrete_desktop.production.unchecked import cautions
from concrete_desktop.reports.content.production import signing, tables
from concrete_desktop.reports.document import (
    Block,
    ControlChart,
    Document,
    Heading,
    Paragraph,
    form_of,
)

_DAYS_CHARTED = 183


def monthly_report(review: Review, month: Month, confirmed: Collection[str]) -> Document:
    pours = review.pours
    is_inside = month.holds(pours.days) & ~pours.has_status(Status.NOT_DATA)
    if not is_inside.any():
        raise InputError(msg("No pour was cast in {month}.", month=month))
    lots = judge_lots(review, Selection(first_day=month.first_day, last_day=month.last_day))
    title = tr("Monthly quality report for {month}", month=month)
    verdicts = [lot.verdict for lot in lots]
    summary = tr(
        "Pours cast: {cast:,}. With a result at {age:g} days: {tested:,}. Of their lots, {passing} "
        "pass, {failing} fail and {open} have no verdict.",
        cast=int(is_inside.sum()),
        age=pours.settings.age,
        tested=int((is_inside & pours.has_status(Status.RESULT)).sum()),
        passing=verdicts.count(Verdict.PASSES),
        failing=verdicts.count(Verdict.FAILS),
        open=verdicts.count(None),
    )
    facts = [
        (tr("Standard"), pours.standard.title),
        (tr("Specimen"), pours.tested_words(np.flatnonzero(is_inside))),
        (tr("Results up to"), date_of(pours.latest_day)),
    ]
    blocks: list[Block] = [
        Heading(title, 0),
        form_of([*signing.details(pours), *facts]),
        Paragraph(summary),
        *_lots(pours, lots, confirmed),
        *_changes(review, month, confirmed),
        *_mixes(review, month, confirmed),
        *_weak_pours(review, month),
        Heading(tr("Signatures")),
        signing.signatures(),
    ]
    return Document(title, signing.footer(pours), blocks)


def _lots(pours: Pours, lots: list[Lot], confirmed: Collection[str]) -> Iterator[Block]:
    yield Heading(tr("Lots"))
    yield tables.lots_table(pours, lots)
    for lot in lots:
        if lot.obstacle and np.isnan(lot.chance):
            yield Paragraph(tr("{place}: {cause}", place=lot.name, cause=lot.obstacle))
    lots_by_remark: dict[str, list[str]] = {}
    for lot in lots:
        for remark in lot.remarks:
            lots_by_remark.setdefault(str(remark), []).append(lot.name)
    for words, names in lots_by_remark.items():
        yield Paragraph(tr("{place}: {cause}", place=listed(names), cause=words))
    yield from map(Paragraph, cautions((r for lot in lots for r in lot.unchecked), confirmed))


def _changes(review: Review, month: Month, confirmed: Collection[str]) -> Iterator[Block]:
    pours = review.pours
    first = month.last_day - _DAYS_CHARTED
    yield Heading(tr("Changes in strength"))
    alarms = [each for each in review.watch.alarms if first <= each.began <= month.last_day]
    yield from (Paragraph(alarm.words()) for alarm in alarms)
    if not alarms:
        none = tr("No lasting change began in the six months to the end of this one.")
        yield Paragraph(none if review.watch.has_begun else TOO_FEW_TO_WATCH)
    for note in pours.settings.notes:
        if first <= note.day <= month.last_day:
            yield Paragraph(tr("Note of {day}: {words}", day=date_of(note.day), words=note.words))
    yield from map(Paragraph, cautions(SCHEMES[pours.settings.scheme].unchecked, confirmed))
    chart = chart_of(pours, review.watch, review.deviations, None).between(first, month.last_day)
    if len(chart.days):
        yield ControlChart(chart)
        yield Paragraph(chart.method)


def _mixes(review: Review, month: Month, confirmed: Collection[str]) -> Iterator[Block]:
    pours = review.pours
    first = month.last_day - QUARTER
    if mixes := level_of_control(pours, first, month.last_day):
        yield Heading(
            tr(
                "Each mix, cast from {first} to {last}",
                first=date_of(first),
                last=date_of(month.last_day),
            )
        )
        yield tables.control_table(pours, mixes)
        yield Paragraph(tables.control_explanation(pours))
        if any(first < each.began <= month.last_day for each in review.watch.alarms):
            yield Paragraph(tr("Strength changed within these months, so a mean may not hold now."))
        yield from map(Paragraph, cautions(unchecked_rules(mixes), confirmed))


def _weak_pours(review: Review, month: Month) -> Iterator[Block]:
    pours = review.pours
    is_inside = month.holds(pours.days)
    pending = [risk for risk in review.risks if is_inside[risk.pour] and not risk.is_tested]
    yield Heading(tr("Pours under their grade, or at risk"))
    if weak := review.under_their_grade(is_inside) + pending:
        yield tables.outlook_table(pours, weak)
    else:
        yield Paragraph(tr("None."))
