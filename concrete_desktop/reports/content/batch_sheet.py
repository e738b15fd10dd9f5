"""A trial mix to weigh out, with room for what the trial gives."""

from datetime import date
from pathlib import Path

from concrete_desktop import __version__
from concrete_desktop.messages import InputError, listed, located, msg, tr
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.design import TrialMix
from concrete_desktop.mixing.request import Request
from concrete_desktop.progress import silent
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.display import mpa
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
from concrete_desktop.tables.files.disk import write_bytes
from concrete_desktop.tables.files.export import write_table

_TO_RECORD = (
    *("Date of casting", "Mixed by", "Slump or flow (mm)", "Fresh density (kg/m³)"),
    *("Water added or held back (kg)", "Age at test (days)", "Strengths (MPa)", "Checked by"),
)


def check_sheet_name(path: Path) -> None:
    if path.suffix.lower() not in (".pdf", ".xlsx", ".csv"):
        raise InputError(located(msg("the name must end in .pdf, .xlsx or .csv"), path.name))


def write_batch_sheet(request: Request, mix: TrialMix, litres: float, path: Path) -> None:
    """A PDF draws with Qt, so it needs its application to exist."""
    check_sheet_name(path)
    document = _compose(request, mix, litres)
    if path.suffix.lower() == ".pdf":
        from concrete_desktop.reports.writers.pdf import pdf_bytes

        write_bytes(path, pdf_bytes(document, silent))
        return
    weights, *forms = (block for block in document.blocks if isinstance(block, Table))
    pairs = [row[n : n + 2] for form in forms for row in form.rows for n in (0, 2)]
    words = [[str(block.words)] for block in document.blocks if isinstance(block, Paragraph)]
    rows = [*weights.rows, [], *pairs, [], [document.title], *words]
    write_table(path, weights.headers, rows, range(1, len(weights.headers)))


def _compose(request: Request, mix: TrialMix, litres: float) -> Document:
    model, mean = request.model, request.target.mean
    title = tr("Trial batch for {mean:.1f}: {name}", mean=mpa(mean), name=mix.name)
    remarks = [
        tr("The aggregates are at the same moisture state as in the model's tests: correct them, "
           "and the water, for their moisture on the day."),
        tr("Model: {name}.", name=model.name),
        model.caution(),
        *wording.remarks(request),
        tr("Limits: {all}.", all=listed(each.words for each in request.limits) or tr("none")),
    ]  # fmt: skip
    blocks: list[Block] = [
        Heading(title, 0),
        Paragraph(wording.TRIAL_ONLY),
        Paragraph(wording.target_in_words(request)),
        _weights(request, mix, litres),
        form_of((wording.figures(mix) | wording.amounts(mix.ratios)).items()),
        *map(Paragraph, filter(None, remarks)),
        Heading(tr("Record of the trial")),
        form_of((tr(words), "\n") for words in _TO_RECORD),
    ]
    return Document(printable(title), f"{date.today()}  ·  Concrete Desktop {__version__}", blocks)


def _weights(request: Request, mix: TrialMix, litres: float) -> Table:
    rows, solids = [], 0.0
    for name, mass in mix.masses.items():
        material = request.materials[name]
        solids += (volume := 1000 * mass / material.density)
        if mass:
            own = (f"{value:g}" for value in (material.density, material.price, material.co2))
            amounts = f"{mass:g}", f"{mass * litres / 1000:.3f}", f"{volume:.1f}"
            rows.append([str(quantity_named(name).title), *amounts, *own])
    total, air = sum(mix.masses.values()), 10 * request.air
    rows.append([tr("Air"), "", "", f"{air:.1f}", "", "", ""])
    sums = f"{total:g}", f"{total * litres / 1000:.3f}", f"{solids + air:.0f}"
    rows.append([tr("Total"), *sums, "", "", ""])
    headers = (
        *(tr("Mass (kg/m³)"), tr("For {litres:g} litres (kg)", litres=litres), tr("Volume (L/m³)")),
        *(tr("Density (kg/m³)"), tr("Price per tonne"), tr("CO₂ (kg/t)")),
    )
    columns = [(tr("Material"), 1.8), *((header, 1.0) for header in headers)]
    return table_of(columns, rows, [len(rows) - 1])
