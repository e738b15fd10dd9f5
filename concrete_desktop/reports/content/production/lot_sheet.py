"""A lot's acceptance sheet: its results, the working and the verdict, to be signed."""

from collections.abc import Collection, Iterator

import numpy as np

from concrete_desktop.messages import N_, InputError, Message, listed, msg, tr
from concrete_desktop.production.forecasting.forecasts import chance_words
from concrete_desktop.production.lot import Lot, Verdict
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.unchecked import cautions
from concrete_desktop.quantities.units import PSI
from concrete_desktop.reports.content.production import signing
from concrete_desktop.reports.content.production.tables import (
    lots_table,
    period_words,
    working_table,
)
from concrete_desktop.reports.document import (
    Block,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    Table,
    form_of,
    table_of,
)

_SIDE_BY_SIDE = 3  # results, where the sets' single specimens are not written down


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
            (tr("Specimen"), pours.specimen_words),
            (tr("Age (days)"), f"{lot.age:g}"),
            (tr("Method"), lot.working.method if lot.working else ""),
        ]
    )
    yield Heading(tr("Evaluation"))
    yield lots_table([lot])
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


def _results(pours: Pours, lot: Lot) -> Table:
    def written(value: float) -> str:
        if np.isnan(value):
            return ""
        return (
            f"{value:.0f}"
            if lot.unit == PSI
            else f"{value:.{2 if round(value, 1) != value else 1}f}"
        )

    singles = np.round(pours.final(pours.singles)[lot.tested] / lot.unit.factor, 6)
    singles = singles[:, : 0 if singles.shape[1] == 1 else None]
    rows = [
        [pours.name_of(pour), pours.date_of(pour), *map(written, (*own, result))]
        for pour, own, result in zip(lot.tested.tolist(), singles, lot.results, strict=True)
    ]
    unit = lot.unit.symbol
    columns = [
        (tr("Pour"), 1.3),
        (tr("Casting date"), 1.3),
        *((tr("Specimen {n} ({unit})", n=n + 1, unit=unit), 1.1) for n in range(singles.shape[1])),
        (tr("{title} ({unit})", title=tr("Result"), unit=unit), 1.1),
    ]
    width = len(columns)
    abreast = 1 if singles.size else _SIDE_BY_SIDE
    length = -(-len(rows) // abreast)
    rows += [[""] * width] * (abreast * length - len(rows))
    lines = [[cell for row in rows[line::length] for cell in row] for line in range(length)]
    figures = [place for place in range(abreast * width) if place % width > 1]
    return table_of(columns * abreast, lines, figures=figures)
