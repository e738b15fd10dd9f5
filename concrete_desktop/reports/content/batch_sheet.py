"""A mix to weigh out today, with room for what the trial gives."""

from datetime import date
from pathlib import Path

from concrete_desktop import __version__
from concrete_desktop.messages import N_, InputError, listed, located, msg, tr
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.amounts import ABSOLUTE_VOLUME, LITRE
from concrete_desktop.mixing.batching import WETNESS, MixerLoad, uncorrected
from concrete_desktop.mixing.remarks import TRIAL_ONLY, request_in_words
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix
from concrete_desktop.models.cautions import cautions
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity, quantity_named
from concrete_desktop.quantities.display import shown_unit
from concrete_desktop.reports.document import (
    Block,
    Document,
    Heading,
    Paragraph,
    ReportTable,
    form_of,
    table_of,
)
from concrete_desktop.reports.text import printable
from concrete_desktop.reports.writing import PDF, WORD, write_document
from concrete_desktop.tables.files.export import write_table

_MASS = Quantity("mass", N_("Mass"), units=units.MASS)
_AS_WEIGHED = Quantity("as_weighed", N_("As weighed"), units=units.MASS)
_VOLUME = Quantity("volume", N_("Volume"), units=ABSOLUTE_VOLUME)
_TO_RECORD = (
    Quantity("date", N_("Date of casting")),
    Quantity("mixer", N_("Mixed by")),
    Quantity("slump", N_("Slump or flow"), units=units.LENGTH),
    Quantity("density", N_("Fresh density"), units=units.DENSITY),
    Quantity("water", N_("Water added or held back"), units=units.WEIGHT),
    Quantity("age", N_("Age at test"), units=units.AGE),
    Quantity("strengths", N_("Strengths"), units=units.STRESS),
    Quantity("checker", N_("Checked by")),
)


def check_sheet_name(path: Path) -> None:
    if path.suffix.lower() not in (PDF, WORD, ".xlsx", ".csv"):
        raise InputError(located(msg("the name must end in .pdf, .docx, .xlsx or .csv"), path.name))


def write_batch_sheet(proposal: Proposal, mix: TrialMix, batch: MixerLoad, path: Path) -> None:
    """A PDF or a Word file draws with Qt, so it needs its application to exist."""
    check_sheet_name(path)
    document = _compose(proposal, mix, batch)
    if path.suffix.lower() in (PDF, WORD):
        write_document(document, path)
        return
    weights, *forms = (block for block in document.blocks if isinstance(block, ReportTable))
    pairs = [row[n : n + 2] for form in forms for row in form.rows for n in (0, 2)]
    words = [[str(block.words)] for block in document.blocks if isinstance(block, Paragraph)]
    rows = [*weights.rows, [], *pairs, [], [document.title], *words]
    write_table(path, weights.headers, rows, range(1, len(weights.headers)))


def footer() -> str:
    return f"{date.today()}  ·  Concrete Desktop {__version__}"


def remarks_of(proposal: Proposal) -> list[Paragraph]:
    """Each warning stands out by itself, and the rest share a paragraph."""
    warnings = filter(None, [proposal.failure, *proposal.warnings])
    rest = " ".join(map(str, [*proposal.working, *proposal.notes]))
    return [*(Paragraph(each, is_bold=True) for each in warnings), Paragraph(rest)]


def weights_table(proposal: Proposal, mix: TrialMix, batch: MixerLoad) -> ReportTable:
    volumes = {n: 1000 * mass / proposal.materials[n].density for n, mass in mix.masses.items()}
    rows = [
        [
            str(quantity_named(name).title),
            wording.figure_of(name, mass),
            f"{batch.moisture[name]:g}" if name in batch.moisture else "",
            f"{batch.absorption[name]:g}" if name in batch.absorption else "",
            _AS_WEIGHED.figure(batch.as_weighed[name], ".1f") if batch.moisture else "",
            batch.figure(batch.weights[name]),
            _VOLUME.figure(volumes[name], ".1f"),
        ]
        for name, mass in mix.masses.items()
        if mass
    ]
    air = 10 * proposal.specification.air  # L/m³
    rows.append([tr("Air"), "", "", "", "", "", _VOLUME.figure(air, ".1f")])
    total_mass = _MASS.figure(sum(mix.masses.values()), ".0f")
    total_weight = batch.figure(sum(batch.weights.values()))
    total_volume = _VOLUME.figure(sum(volumes.values()) + air, ".0f")
    rows.append([tr("Total"), total_mass, "", "", "", total_weight, total_volume])
    headers = (
        _MASS.shown_title,
        *(each.shown_title for each in WETNESS.values()),
        _AS_WEIGHED.shown_title,
        _weights_title(batch),
        _VOLUME.shown_title,
    )
    columns = [(tr("Material"), 1.8), *((header, 1.0) for header in headers)]
    return table_of(columns, rows, [len(rows) - 1], range(1, len(columns)))


def _weights_title(batch: MixerLoad) -> str:
    unit = tr(shown_unit(units.WEIGHT[0]).symbol)
    if batch.unit == LITRE:
        return tr("For {litres:g} litres ({unit})", litres=batch.litres, unit=unit)
    return tr("For {volume:.4r} ({unit})", volume=batch.volume, unit=unit)


def on_moisture(batch: MixerLoad) -> str:
    if lacking := [quantity_named(name).title for name in uncorrected(batch)]:
        return tr("Not corrected for moisture: {all}.", all=listed(lacking))
    return tr("The aggregates and the water are corrected for today's moisture.")


def _compose(proposal: Proposal, mix: TrialMix, batch: MixerLoad) -> Document:
    specification = proposal.specification
    asked = request_in_words(specification, proposal.slump)
    title = tr("Batch sheet: {request} ({name})", request=asked, name=mix.name)
    model = proposal.request and proposal.request.model
    on_the_request = [
        model and tr("Model: {name}.", name=model.name),
        *(cautions(model) if model else ()),
        tr(
            "Limits: {all}.",
            all=listed(each.words for each in specification.own_limits) or tr("none"),
        ),
    ]
    figures = wording.costs(mix) | wording.estimates(mix) | wording.amounts(mix.ratios)
    blocks: list[Block] = [
        Heading(title, 0),
        Paragraph(TRIAL_ONLY),
        weights_table(proposal, mix, batch),
        Paragraph(on_moisture(batch), is_bold=True),
        form_of(figures.items()),
        *remarks_of(proposal),
        *map(Paragraph, filter(None, on_the_request)),
        Heading(tr("Record of the trial")),
        form_of((each.shown_title, "\n") for each in _TO_RECORD),
    ]
    return Document(printable(title), footer(), blocks)
