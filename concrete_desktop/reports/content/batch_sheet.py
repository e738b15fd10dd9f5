"""A mix to weigh out today, with room for what the trial gives."""

from datetime import date
from pathlib import Path

from concrete_desktop import __version__
from concrete_desktop.messages import N_, InputError, listed, located, msg, tr
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.batching import AGGREGATES, Batch
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.reports.document import (
    Block,
    Document,
    Heading,
    Paragraph,
    Table,
    form_of,
    table_of,
)
from concrete_desktop.reports.text import printable
from concrete_desktop.reports.writing import PDF, WORD, write_document
from concrete_desktop.tables.files.export import write_table

_TO_RECORD = (
    *(N_("Date of casting"), N_("Mixed by"), N_("Slump or flow (mm)"), N_("Fresh density (kg/m³)")),
    *(
        N_("Water added or held back (kg)"),
        N_("Age at test (days)"),
        N_("Strengths (MPa)"),
        N_("Checked by"),
    ),
)


def check_sheet_name(path: Path) -> None:
    if path.suffix.lower() not in (PDF, WORD, ".xlsx", ".csv"):
        raise InputError(located(msg("the name must end in .pdf, .docx, .xlsx or .csv"), path.name))


def write_batch_sheet(proposal: Proposal, mix: TrialMix, batch: Batch, path: Path) -> None:
    """A PDF or a Word file draws with Qt, so it needs its application to exist."""
    check_sheet_name(path)
    document = _compose(proposal, mix, batch)
    if path.suffix.lower() in (PDF, WORD):
        write_document(document, path)
        return
    weights, *forms = (block for block in document.blocks if isinstance(block, Table))
    pairs = [row[n : n + 2] for form in forms for row in form.rows for n in (0, 2)]
    words = [[str(block.words)] for block in document.blocks if isinstance(block, Paragraph)]
    rows = [*weights.rows, [], *pairs, [], [document.title], *words]
    write_table(path, weights.headers, rows, range(1, len(weights.headers)))


def footer() -> str:
    return f"{date.today()}  ·  Concrete Desktop {__version__}"


def weights_table(proposal: Proposal, mix: TrialMix, batch: Batch) -> Table:
    digits = 3 if batch.litres < 200 else 1
    volumes = {n: 1000 * mass / proposal.materials[n].density for n, mass in mix.masses.items()}
    rows = [
        [
            str(quantity_named(name).title),
            f"{mass:g}",
            f"{batch.moisture[name]:g}" if name in batch.moisture else "",
            f"{batch.absorption[name]:g}" if name in batch.absorption else "",
            f"{batch.as_weighed[name]:.1f}" if batch.moisture else "",
            f"{batch.weights[name]:.{max(digits, 2 * (name == 'superplasticizer'))}f}",
            f"{volumes[name]:.1f}",
        ]
        for name, mass in mix.masses.items()
        if mass
    ]
    total = sum(mix.masses.values())
    air = 10 * proposal.specification.air
    rows.append([tr("Air"), "", "", "", "", "", f"{air:.1f}"])
    weight = f"{total * batch.litres / 1000:.{digits}f}"
    rows.append(
        [tr("Total"), f"{total:g}", "", "", "", weight, f"{sum(volumes.values()) + air:.0f}"]
    )
    headers = (
        *(tr("Mass (kg/m³)"), tr("Moisture (%)"), tr("Absorption (%)"), tr("As weighed (kg/m³)")),
        *(tr("For {litres:g} litres (kg)", litres=batch.litres), tr("Volume (L/m³)")),
    )
    columns = [(tr("Material"), 1.8), *((header, 1.0) for header in headers)]
    return table_of(columns, rows, [len(rows) - 1], range(1, len(columns)))


def on_moisture(mix: TrialMix, batch: Batch) -> str:
    used = [name for name in AGGREGATES if mix.masses.get(name)]
    if lacking := [quantity_named(name).title for name in used if name not in batch.moisture]:
        return tr("Not corrected for moisture: {all}.", all=listed(lacking))
    return tr("The aggregates and the water are corrected for today's moisture.")


def _compose(proposal: Proposal, mix: TrialMix, batch: Batch) -> Document:
    specification = proposal.specification
    title = tr(
        "Batch sheet: {grade}, slump {slump:g} mm ({name})",
        grade=specification.name,
        slump=proposal.slump,
        name=mix.name,
    )
    model = proposal.request and proposal.request.model
    remarks = [
        *proposal.remarks,
        model and tr("Model: {name}.", name=model.name),
        model and model.caution(),
        tr(
            "Limits: {all}.",
            all=listed(each.words for each in specification.own_limits) or tr("none"),
        ),
    ]
    blocks: list[Block] = [
        Heading(title, 0),
        Paragraph(wording.TRIAL_ONLY),
        weights_table(proposal, mix, batch),
        Paragraph(on_moisture(mix, batch), is_bold=True),
        form_of((wording.figures(mix) | wording.amounts(mix.ratios)).items()),
        *map(Paragraph, filter(None, remarks)),
        Heading(tr("Record of the trial")),
        form_of((tr(words), "\n") for words in _TO_RECORD),
    ]
    return Document(printable(title), footer(), blocks)
