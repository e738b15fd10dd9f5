"""One page on a model: its data, method, honest error, coverage and valid range."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import zip_longest
from pathlib import Path
from unicodedata import east_asian_width

import numpy as np

from concrete_desktop import __version__
from concrete_desktop.learners.catalogue import method_title
from concrete_desktop.messages import N_, InputError, located, msg, tr
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.explain.contributions import importance
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.shown_metrics import metric_headings, metric_rows
from concrete_desktop.models.summaries import (
    adaptation_summary,
    coverage_summary,
    filling_summary,
    fit_summary,
    level_summary,
    slump_summary,
    why_no_errors,
)
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, silent
from concrete_desktop.quantities.catalogue import EXTRA_PREFIX
from concrete_desktop.reports.document import Block, Document, Heading, Paragraph, form_of, table_of
from concrete_desktop.reports.text import typeset
from concrete_desktop.tables.files.disk import write_bytes

_MOST_RANGES = 30  # which fit on the page
_LONGEST_NAME = 60
_LONGEST_TITLE = 24
_LONGEST_DESCRIPTION = 90


def write_model_sheet(model: TrainedModel, path: Path, progress: Progress = silent) -> Path:
    """It draws with Qt, so it needs its application to exist."""
    from concrete_desktop.reports.writers.pdf import pdf_bytes

    if path.suffix.lower() != ".pdf":
        raise InputError(located(msg("the name must end in .pdf"), path.name))
    title = tr("Model sheet")
    blocks = [Heading(title, 0), *_data(model), *_errors(model), *_ranges(model, progress)]
    if model.equation():  # last, as a long one may need a second page
        blocks += [Paragraph(tr("Equation"), is_bold=True), Paragraph(typeset(fit_summary(model)))]
    footer = tr(
        "{date}  ·  Data fingerprint {code}  ·  Concrete Desktop {version}",
        date=date.today(),
        code=model.fingerprint[:12],
        version=__version__,
    )
    write_bytes(path, pdf_bytes(Document(title, footer, blocks), progress))
    return path


def _cut(words: object, longest: int = _LONGEST_NAME) -> str:
    text = " ".join(str(words).split())
    if any(east_asian_width(letter) == "W" for letter in text):
        longest //= 2
    kept = longest // 3
    return text if len(text) <= longest else f"{text[: longest - kept - 1]}…{text[-kept:]}"


def _data(model: TrainedModel) -> Iterator[Block]:
    target = model.target
    fit = _cut(model.description(), _LONGEST_DESCRIPTION)
    yield form_of(
        (
            (tr("Model"), _cut(model.name)),
            (tr("Data"), tr("{rows:,} rows of {of}", rows=model.rows, of=_cut(model.source))),
            (tr("Method"), tr("{m}, seed {seed}", m=method_title(model.method), seed=model.seed)),
            (tr("Fit"), tr("The equation below") if model.equation() else fit),
            (tr("Tested range"), target.quantity.span(*model.target_range)),
            (tr("Specimen"), model.basis.title if target.has_specimen else "–"),
        )
    )
    for caution in cautions(model):
        yield Paragraph(caution, is_bold=True)


def _errors(model: TrainedModel) -> Iterator[Block]:
    yield Heading(tr("Error on tests that the model had not seen"), 2)
    if not model.validations:
        yield Paragraph(why_no_errors(model))
        return
    headings = metric_headings(model.target)
    yield table_of(
        [(tr("Held out"), 2), *((heading, 1) for heading in headings)],
        ([_cut(title), *texts] for title, texts in metric_rows(model)),
        figures=range(1, len(headings) + 1),
    )
    for summary in (level_summary, adaptation_summary, slump_summary):
        if words := summary(model):
            yield Paragraph(words)
    yield from _coverage(model)


def _coverage(model: TrainedModel) -> Iterator[Block]:
    yield Heading(tr("Coverage of the 90 % interval"), 2)
    if not model.coverage:
        too_few = tr("One mix is too few to measure this.")
        is_one_mix = model.validations[0].groups == 1
        yield Paragraph(too_few if is_one_mix else tr("Train it again to measure this."))
        return
    yield Paragraph(coverage_summary(model))
    headers = (
        N_("Predicted ({unit})"),
        N_("Tests"),
        N_("Inside (%)"),
        N_("Under the 5 % bound (%)"),
        N_("Width ({unit})"),
    )
    figure = partial(model.target.quantity.figure, form=model.target.estimate_format)
    rows = (
        [
            tr("{low} to {high}", low=figure(band.low), high=figure(band.high)),
            band.tests,
            f"{band.within:.1f}",
            f"{band.under:.1f}",
            figure(band.width),
        ]
        for band in model.coverage
    )
    columns = [(tr(header, unit=model.target.shown_unit), 1) for header in headers]
    yield table_of(columns, rows, figures=range(1, len(headers)))


def _ranges(model: TrainedModel, progress: Progress) -> Iterator[Block]:
    yield Heading(tr("Valid range"), 2)
    ranged = [(each, "") for each in model.ranges]
    if (sizes := importance(model, progress)) is not None:
        ranged[: len(sizes)] = [
            (model.inputs[index], model.target.quantity.figure(sizes[index], ".1f"))
            for index in np.argsort(-sizes, kind="stable")
        ]
    cells = [[_title(each), each.span, size] for each, size in ranged[:_MOST_RANGES]]
    half = (len(cells) + 1) // 2
    weight = tr("Importance ({unit})", unit=model.target.shown_unit)
    columns = [(tr("Quantity"), 2.5), (tr("Training range"), 1.7), (weight, 1.0)]
    pairs = zip_longest(cells[:half], cells[half:], fillvalue=["", "", ""])
    yield table_of(2 * columns, ([*left, *right] for left, right in pairs))
    if filling := filling_summary(model):
        yield Paragraph(filling)
    more = len(ranged) - _MOST_RANGES
    words = tr(
        "{more}The errors hold for materials and tests like those of the data. A combination can "
        "be within every range and still be unlike any test.",
        more=tr("The Models tab lists {count} more. ", count=more) if more > 0 else "",
    )
    yield Paragraph(words)


def _title(each: ModelInput) -> object:
    is_users = each.name.startswith(EXTRA_PREFIX)
    return _cut(each.quantity.title, _LONGEST_TITLE) if is_users else each.quantity.title
