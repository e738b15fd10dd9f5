"""A lot's acceptance sheet: its results, the working and the verdict, to be signed."""

import math
from collections.abc import Collection, Iterator

import numpy as np

from concrete_desktop.messages import N_, InputError, Message, listed, msg, tr
from concrete_desktop.production.forecasting.forecasts import chance_words
from concrete_desktop.production.lot import Lot, Verdict
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.strength_units import result_figure
from concrete_desktop.production.unchecked import cautions
from concrete_desktop.reports.content.production import signing
from concrete_desktop.reports.content.production.tables import (
    lots_table,
    method_words,
    period_words,
    titled,
    working_table,
)
from concrete_desktop.reports.document import (
    Block,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    ReportTable,
    form_of,
    table_of,
)

_MOST_COLUMNS = 9  # within which narrow lists of results stand side by side


def lot_sheets(pours: Pours, lots: list[Lot], confirmed: Collection[str]) -> Document:
    """Each lot begins on a new page. `confirmed` holds the keys of the checked rules."""
    if not lots:
        raise InputError(msg("There is no lot to report."))
    title = tr("Statistical evaluation of concrete strength")
    blocks: list[Block] = []
    for lot in lots:
        blocks += [PageBreak()] if blocks else []
        blocks += [Heading(title, 0), *_sheet(pours, lot, confirmed)]
    return Document(title, signing.footer(pours), blocks)


def conclusion(pours: Pours, lot: Lot) -> Message:
    if lot.verdict is Verdict.PASSES:
        template = N_("The lot PASSES: it meets {standard} for {grade}.")
    elif lot.verdict is Verdict.FAILS:
        template = N_("The lot FAILS: it does not meet {standard} for {grade}.")
    elif np.isnan(lot.chance):
        template = N_("No verdict. {obstacle}")
    else:
        template = N_(
            "No verdict yet. {obstacle} By the forecasts, its chance of passing is {chance}."
        )
    grade = lot.grade.name if lot.grade else ""
    chance = chance_words(lot.chance)
    standard = pours.standard.title
    return msg(template, standard=standard, grade=grade, obstacle=lot.obstacle, chance=chance)


def remarks(lot: Lot, confirmed: Collection[str]) -> list[Message]:
    return [*lot.remarks, *cautions(lot.unchecked, confirmed)]


def _sheet(pours: Pours, lot: Lot, confirmed: Collection[str]) -> Iterator[Block]:
    mixes = dict.fromkeys(map(pours.mix_of, lot.tested.tolist()))
    yield form_of(
        [
            *signing.details(pours),
            (tr("Standard"), pours.standard.title),
            (tr("Design grade"), lot.grade.name if lot.grade else ""),
            (tr("Mix no."), listed(name for name in mixes if name != lot.name)),
            (tr("Cast"), period_words(lot)),
            (tr("Specimen"), pours.tested_words(lot.tested)),
            (tr("Age (days)"), f"{lot.age:g}"),
            (tr("Method"), method_words(pours, lot)),
        ]
    )
    yield Heading(tr("Evaluation"))
    yield lots_table(pours, [lot])
    if lot.working:
        yield working_table(pours, lot)
    yield Heading(conclusion(pours, lot), 2)
    yield from map(Paragraph, remarks(lot, confirmed))
    yield signing.signatures()
    if len(lot.tested):
        yield Heading(tr("Results, in the order of casting"))
        yield from (
            Paragraph(tr("In the whole ledger, {note}.", note=note))
            for note in pours.dataset.conversion.notes
        )
        yield _results(pours, lot)


def _results(pours: Pours, lot: Lot) -> ReportTable:
    """Each result is also given in the unit that it is judged in, so that the working checks."""
    shown = pours.unit
    units = list(dict.fromkeys((shown, lot.unit)))
    singles = pours.final(pours.singles)
    count = singles.shape[1] if singles.shape[1] > 1 else 0
    results = pours.final(pours.results)
    rows = [
        [
            pours.name_of(pour),
            pours.date_of(pour),
            *(result_figure(each, shown) for each in singles[pour, :count]),
            *(result_figure(results[pour], unit) for unit in units),
        ]
        for pour in lot.tested.tolist()
    ]
    columns = [
        (tr("Pour"), 1.3),
        (tr("Casting date"), 1.3),
        *((tr("Specimen {n} ({unit})", n=n + 1, unit=shown.symbol), 1.1) for n in range(count)),
        *((titled(tr("Result"), unit), 1.1) for unit in units),
    ]
    return _side_by_side(columns, rows, max(_MOST_COLUMNS // len(columns), 1))


def _side_by_side(
    columns: list[tuple[str, float]], rows: list[list[str]], abreast: int
) -> ReportTable:
    width = len(columns)
    length = math.ceil(len(rows) / abreast)
    rows = rows + [[""] * width] * (abreast * length - len(rows))
    lines = [[cell for row in rows[line::length] for cell in row] for line in range(length)]
    figures = [place for place in range(abreast * width) if place % width > 1]
    return table_of(columns * abreast, lines, figures=figures)
