"""A ledger's results as tables, which the window, the commands and the reports all show."""

import numpy as np

from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import N_, tr
from concrete_desktop.production.acceptance.standard import Criterion
from concrete_desktop.production.level_of_control import MixControl
from concrete_desktop.production.lot import Lot, Verdict
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Outlook, Review
from concrete_desktop.production.strength_units import digits_apart, figure, result_figure
from concrete_desktop.quantities.units import Unit
from concrete_desktop.reports.document import ReportTable, table_of

_LEAST_IN_PSI = 300  # which no strength in MPa reaches


def outlook_table(
    pours: Pours, outlooks: list[Outlook], *, with_grounds: bool = True
) -> ReportTable:
    unit = pours.unit
    has_results = any(each.is_tested for each in outlooks)
    columns = [
        (tr("Pour"), 1.3),
        (tr("Casting date"), 1.3),
        (tr("Mix"), 1.3),
        (tr("Grade"), 0.9),
        (tr("Chance of grade"), 1.2),
        (titled(tr("Forecast or result") if has_results else tr("Forecast"), unit), 1.1),
        (titled(tr("90 % interval"), unit), 1.5),
        (tr("Based on"), 3.4),
    ]
    rows = [
        (
            *_naming(pours, each.pour),
            each.chance_words,
            figure(each.estimate, unit, outlook_digits(pours, each)),
            _span(each.lower, each.upper, unit),
            each.why if with_grounds else "",
        )
        for each in outlooks
    ]
    return table_of(columns, rows, figures=[5])


def outlook_digits(pours: Pours, outlook: Outlook) -> int:
    """Beyond the usual, so that a result that is under its grade reads so."""
    if not outlook.is_tested:
        return 0
    return digits_apart(outlook.estimate, pours.grade_strengths[outlook.pour], pours.unit)


def due_table(review: Review) -> ReportTable:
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


def lots_table(pours: Pours, lots: list[Lot]) -> ReportTable:
    unit = pours.unit
    columns = [
        (tr("Lot"), 1.6),
        (tr("Cast"), 2.6),
        (tr("Verdict"), 2.4),
        (tr("Sets"), 0.9),
        (tr("Pending"), 0.9),
        *((titled(title, unit), 1.1) for title in (tr("Mean"), tr("Deviation"), tr("Lowest"))),
    ]
    rows = [
        (
            lot.name,
            period_words(lot),
            lot.standing(),
            len(lot.tested),
            lot.pending or "",
            figure(lot.unit.to_first(lot.mean), unit),
            figure(lot.unit.to_first(lot.deviation), unit, more_digits=1),
            result_figure(lot.unit.to_first(lot.lowest), unit),
        )
        for lot in lots
    ]
    failing = [place for place, lot in enumerate(lots) if lot.verdict is Verdict.FAILS]
    return table_of(columns, rows, failing, range(3, 8))


def working_table(pours: Pours, lot: Lot, shown: Unit | None = None) -> ReportTable:
    """In the unit that the lot is judged in, with the `shown` one beside it if that is another.

    Empty while the lot's verdict awaits results.
    """
    shown = shown or pours.unit
    has_one_unit = shown == lot.unit
    titles = tr("Found"), tr("At least")
    columns = [
        (tr("Criterion"), 2.6),
        *((titled(each, shown), 1.0) if has_one_unit else (each, 2.2) for each in titles),
        (tr("Formula"), 3.2),
        (tr("Outcome"), 0.9),
    ]
    criteria = lot.working.criteria if lot.working else []
    rows = [
        (
            _criterion_name(pours, lot, each),
            *(_compared(each) if has_one_unit else _in_both_units(each, lot.unit, shown)),
            each.formula,
            tr(N_("met") if each.is_met[0] else N_("NOT MET")),
        )
        for each in criteria
    ]
    unmet = [place for place, each in enumerate(criteria) if not each.is_met[0]]
    return table_of(columns, rows, unmet, (1, 2) if has_one_unit else ())


def method_words(pours: Pours, lot: Lot) -> str:
    if lot.working is None:
        return ""
    if lot.unit == pours.unit:
        return str(lot.working.method)
    return tr(
        "{method}. Worked in {judged} (with {shown} beside it)",
        method=lot.working.method,
        judged=lot.unit.symbol,
        shown=pours.unit.symbol,
    )


def control_table(pours: Pours, mixes: list[MixControl]) -> ReportTable:
    unit = pours.unit
    columns = [
        (tr("Mix"), 1.5),
        (tr("Grade"), 0.9),
        (tr("Sets"), 0.9),
        (titled(tr("Mean"), unit), 1),
        (titled("σ", unit), 0.9),
        (titled(tr("Grade + 1.645 σ"), unit), 1),
        (titled(tr("Margin"), unit), 1),
        (titled(tr("σ by GB 50164"), unit), 1.3),
        (tr("Within-test variation (%)"), 1.4),
        (tr("Testing by ACI 214R"), 1.4),
    ]
    short = [place for place, each in enumerate(mixes) if each.margin < 0]
    rows = [_control_row(each, unit) for each in mixes]
    return table_of(columns, rows, short, (2, 3, 4, 5, 6, 8))


def control_explanation(pours: Pours) -> str:
    return tr(
        "Strengths are at {age:g} days ({unit}). The margin is the mean less "
        "(grade + 1.645 σ). σ takes 10 results, and its rating takes 30. The within-test "
        "variation takes 10 sets with their single specimens.",
        age=pours.settings.age,
        unit=pours.unit_words,
    )


def period_words(lot: Lot) -> str:
    if np.isnan(lot.first_day):
        return ""
    return tr("{low} to {high}", low=date_of(lot.first_day), high=date_of(lot.last_day))


def titled(title: str, unit: Unit) -> str:
    return tr("{title} ({unit})", title=title, unit=unit.symbol)


def _span(lower: float, upper: float, unit: Unit) -> str:
    if np.isnan(lower):
        return ""
    return tr("{low} to {high}", low=figure(lower, unit), high=figure(upper, unit))


def _control_row(mix: MixControl, unit: Unit) -> tuple[object, ...]:
    more = 0
    if mix.margin < 0:
        more = max(digits_apart(mix.mean, mix.target, unit), digits_apart(mix.margin, 0, unit))
    return (
        mix.mix or tr("All pours"),
        mix.grade,
        len(mix.results),
        figure(mix.mean, unit, more),
        figure(round(mix.sigma, 2), unit, more_digits=1),  # as it is rated
        figure(mix.target, unit, more),
        figure(mix.margin, unit, more),
        mix.sigma_rating(unit),
        "" if np.isnan(mix.within_test) else f"{mix.within_test:.1f}",
        mix.testing_rating(),
    )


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
    found, required = criterion.first_figures
    places = 3
    while not criterion.is_met[0] and round(found, places) >= round(required, places):
        places += 1
    fewer = 2 if abs(found - required) > 0.01 else places
    return _trimmed(found, fewer), _trimmed(required, places)


def _in_both_units(criterion: Criterion, judged: Unit, shown: Unit) -> list[str]:
    found, required = map(judged.to_first, criterion.first_figures)
    more = 0 if criterion.is_met[0] else digits_apart(found, required, shown)
    worked = (f"{each} {judged.symbol}" for each in _compared(criterion))
    beside = (f"{figure(each, shown, more, mark=',')} {shown.symbol}" for each in (found, required))
    pairs = zip(worked, beside, strict=True)
    return [tr("{title} ({unit})", title=one, unit=other) for one, other in pairs]


def _trimmed(value: float, places: int) -> str:
    """A figure in MPa keeps one decimal, and one in psi needs none."""
    text = f"{value:.{places}f}".rstrip("0")
    return text.rstrip(".") if value >= _LEAST_IN_PSI else text + "0" * text.endswith(".")


def _when(days: int) -> str:
    if days < 0:
        return tr("OVERDUE by {days} d", days=-days)
    if days > 1:
        return tr("in {days} days", days=days)
    return tr(N_("tomorrow") if days else N_("today"))
