"""A ledger's results as tables, which the window, the commands and the reports all show."""

from collections.abc import Iterable

import numpy as np

from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, tr
from concrete_desktop.production.acceptance.standard import Criterion
from concrete_desktop.production.level_of_control import MixControl
from concrete_desktop.production.lot import Lot, Verdict
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Outlook, Review
from concrete_desktop.quantities.numbers import half_to_even
from concrete_desktop.quantities.units import PSI
from concrete_desktop.reports.document import Table, table_of


def outlook_table(pours: Pours, outlooks: Iterable[Outlook], *, with_grounds: bool = True) -> Table:
    columns = [
        (tr("Pour"), 1.3),
        (tr("Casting date"), 1.3),
        (tr("Mix"), 1.3),
        (tr("Grade"), 0.9),
        (tr("Chance of grade"), 1.2),
        (_with_unit(tr("Forecast"), pours), 1.1),
        (_with_unit(tr("90 % interval"), pours), 1.5),
        (tr("Based on"), 3.4),
    ]
    rows = [
        (
            *_naming(pours, each.pour),
            each.chance_words,
            pours.figure(each.estimate),
            span_words(pours, each.lower, each.upper),
            each.why if with_grounds else "",
        )
        for each in outlooks
    ]
    return table_of(columns, rows, figures=[5])


def due_table(review: Review) -> Table:
    columns = (tr("Test date"), tr("Age (days)"), tr("Pour"), tr("Mix"), tr("When"))
    pours = review.pours
    rows = [
        (
            date_of(each.day),
            f"{each.age:g}",
            pours.name_of(each.pour),
            pours.mix_of(each.pour),
            _when(round(each.day - review.today)),
        )
        for each in review.due
    ]
    return table_of([(header, 1) for header in columns], rows, figures=[1])


def lots_table(lots: list[Lot]) -> Table:
    unit = lots[0].unit if lots else PSI
    columns = [
        (tr("Lot"), 1.6),
        (tr("Cast"), 2.6),
        (tr("Verdict"), 2.4),
        (tr("Sets"), 0.9),
        (tr("Pending"), 0.9),
        *(
            (tr("{title} ({unit})", title=title, unit=unit.symbol), 1.1)
            for title in (tr("Mean"), tr("Deviation"), tr("Lowest"))
        ),
    ]
    digits = (0, 0, 0) if unit == PSI else (1, 2, 1)
    rows = [
        (
            lot.name,
            period_words(lot),
            lot.standing(),
            len(lot.tested),
            lot.pending or "",
            *(
                _fixed(value * lot.unit.factor / unit.factor, places)
                for value, places in zip((lot.mean, lot.deviation, lot.lowest), digits, strict=True)
            ),
        )
        for lot in lots
    ]
    failing = [place for place, lot in enumerate(lots) if lot.verdict is Verdict.FAILS]
    return table_of(columns, rows, failing, range(3, 8))


def working_table(pours: Pours, lot: Lot) -> Table:
    """Empty while the lot has no final results."""
    unit = lot.unit.symbol
    columns = [
        (tr("Criterion"), 2.6),
        (tr("{title} ({unit})", title=tr("Found"), unit=unit), 1.0),
        (tr("{title} ({unit})", title=tr("At least"), unit=unit), 1.0),
        (tr("Formula"), 3.2),
        (tr("Outcome"), 0.9),
    ]
    criteria = lot.working.criteria if lot.working else []
    rows = [
        (
            _criterion_name(pours, lot, each),
            *_compared(each),
            each.formula,
            tr(N_("met") if each.is_met[0] else N_("NOT MET")),
        )
        for each in criteria
    ]
    unmet = [place for place, each in enumerate(criteria) if not each.is_met[0]]
    return table_of(columns, rows, unmet, (1, 2))


def control_table(pours: Pours, mixes: list[MixControl]) -> Table:
    columns = [
        (tr("Mix"), 1.5),
        (tr("Grade"), 0.9),
        (tr("Sets"), 0.9),
        (_with_unit(tr("Mean"), pours), 1),
        (_with_unit("σ", pours), 0.9),
        (_with_unit(tr("Target strength"), pours), 1),
        (_with_unit(tr("Margin"), pours), 1),
        (tr("σ by GB 50164"), 1.3),
        (tr("Within-test variation (%)"), 1.4),
        (tr("Testing by ACI 214R"), 1.4),
    ]
    rows = [
        (
            each.mix or tr("All pours"),
            each.grade,
            each.count,
            pours.figure(each.mean),
            pours.figure(each.sigma, more_digits=1),
            pours.figure(each.target),
            pours.figure(each.margin),
            each.sigma_rating(),
            _fixed(each.within_test, 1),
            each.testing_rating(),
        )
        for each in mixes
    ]
    short = [place for place, each in enumerate(mixes) if each.margin < 0]
    return table_of(columns, rows, short, (2, 3, 4, 5, 6, 8))


def control_explanation(pours: Pours) -> str:
    return tr(
        "Strengths are at {age:g} days ({unit}). The target is the grade + 1.645 σ, and the margin "
        "is the mean less the target. σ takes 10 results, and its rating takes 30. The within-test "
        "variation takes 10 sets with their single specimens.",
        age=pours.settings.age,
        unit=pours.unit_words,
    )


def period_words(lot: Lot) -> str:
    if np.isnan(lot.first_day):
        return ""
    return tr("{low} to {high}", low=date_of(lot.first_day), high=date_of(lot.last_day))


def span_words(pours: Pours, lower: float, upper: float) -> str:
    if np.isnan(lower):
        return ""
    return tr("{low} to {high}", low=pours.figure(lower), high=pours.figure(upper))


def _naming(pours: Pours, pour: int) -> tuple[str, str, str, str]:
    grade = pours.grade_of(pour)
    mix = pours.mix_of(pour)
    return pours.name_of(pour), pours.date_of(pour), "" if mix == grade else mix, grade


def _criterion_name(pours: Pours, lot: Lot, criterion: Criterion) -> str:
    if criterion.results is None:
        return str(criterion.name)
    first, last = (pours.name_of(lot.tested[criterion.results[end]]) for end in (0, -1))
    which = first if len(criterion.results) == 1 else tr("{low} to {high}", low=first, high=last)
    return tr("{title} ({unit})", title=criterion.name, unit=which)


def _compared(criterion: Criterion) -> tuple[str, str]:
    """With as many digits as it takes to see that one falls short of the other."""
    found = float(criterion.found[0])
    required = float(np.ravel(criterion.required)[0])
    places = 3
    while not criterion.is_met[0] and round(found, places) >= round(required, places):
        places += 1
    fewer = 2 if abs(found - required) > 0.01 else places
    return _trimmed(found, fewer), _trimmed(required, places)


def _trimmed(value: float, places: int) -> str:
    text = f"{value:.{places}f}".rstrip("0")
    return text.rstrip(".") if value >= 300 else text + "0" * text.endswith(".")


def _fixed(value: float, places: int) -> str:
    return "" if np.isnan(value) else f"{half_to_even(np.array(value), places):.{places}f}"


def _with_unit(title: str, pours: Pours) -> str:
    return tr("{title} ({unit})", title=title, unit=pours.unit.symbol)


def _when(days: int) -> str:
    if days < 0:
        return tr("OVERDUE by {days} d", days=-days)
    if days > 1:
        return tr("in {days} days", days=days)
    return tr(N_("tomorrow") if days else N_("today"))
