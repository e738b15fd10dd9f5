"""The calculation of a mix by JGJ 55, step by step, to sign and file."""

from dataclasses import replace

from concrete_desktop.messages import N_, tr
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.book.three_trials import BookProposal
from concrete_desktop.mixing.remarks import TRIAL_ONLY, request_in_words
from concrete_desktop.reports.content.batch_sheet import footer, remarks_of
from concrete_desktop.reports.document import Block, Document, Heading, Paragraph, form_of, table_of
from concrete_desktop.reports.text import printable

_TO_SIGN = (
    N_("Project"),
    N_("Mix no."),
    N_("Calculated by"),
    N_("Checked by"),
    N_("Approved by"),
    N_("Date"),
)


def calculation_sheet(proposal: BookProposal) -> Document:
    asked = request_in_words(proposal.specification, proposal.slump)
    title = tr("Mix calculation by JGJ 55-2011: {request}", request=asked)
    steps = [(n, step.title, step.working) for n, step in enumerate(proposal.steps, 1)]
    columns = [("", 2.2), *((mix.name, 1.0) for mix in proposal.mixes)]
    rows = [[title, *cells] for title, cells in wording.side_by_side(proposal.mixes).items()]
    dry = tr("The aggregates are dry.")
    blocks: list[Block] = [
        Heading(title, 0),
        table_of([(tr("No."), 0.35), (tr("Step"), 1.5), (tr("Working"), 5)], steps, figures=[0]),
        Heading(tr("Trial mixes")),
        table_of(columns, rows, figures=range(1, len(columns))),
        *remarks_of(proposal),
        Paragraph(f"{dry} {TRIAL_ONLY}"),
        replace(form_of((tr(words), "\n") for words in _TO_SIGN), closes_the_text=True),
    ]
    return Document(printable(title), footer(), blocks)
