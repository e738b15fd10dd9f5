"""A document as a Word file, on plain pages or on the laboratory's own letterhead."""

import io
import zipfile
from pathlib import Path
from typing import Any

import docx
from docx.document import Document as WordFile
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, Mm, Pt
from docx.text.paragraph import Paragraph as WordParagraph

from concrete_desktop.messages import InputError, located, msg, tr
from concrete_desktop.progress import Progress, Step
from concrete_desktop.reports.document import (
    ControlChart,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    Table,
    ZoneChart,
    printable,
)
from concrete_desktop.reports.palette import INFO_FILL, MUTED
from concrete_desktop.reports.writers import figures
from concrete_desktop.tables.files.disk import read_bytes

_HEADING_POINTS, _TEXT_POINTS, _CELL_POINTS = (17, 12, 10), 9, 7.5
_MAX_LETTERHEAD_MB = 50
_SIDES = ("top", "left", "bottom", "right", "insideH", "insideV")


def word_bytes(document: Document, letterhead: Path | None, progress: Progress) -> bytes:
    """Everything is formatted directly, because a letterhead may define no styles."""
    word = _open_letterhead(letterhead) if letterhead else _blank_pages()
    word.core_properties.title = document.title[:255]
    section = word.sections[-1]
    width = (
        (section.page_width or Mm(210)) - (section.left_margin or 0) - (section.right_margin or 0)
    )
    for done, block in enumerate(document.blocks):
        progress(Step(done / len(document.blocks)))
        match block:
            case Heading(words, level):
                heading = _write(word.add_paragraph(), words, _HEADING_POINTS[level], bold=True)
                heading.paragraph_format.keep_with_next = True
                heading.paragraph_format.space_before = Pt(10)
            case Paragraph(words):
                _write(
                    word.add_paragraph(), words, _TEXT_POINTS
                ).paragraph_format.space_before = Pt(3)
            case Table():
                _add_table(word, block, width)
            case PageBreak():
                word.add_page_break()  # type: ignore[no-untyped-call]
            case ZoneChart() | ControlChart():
                word.add_picture(io.BytesIO(figures.png_of(block)), width=Emu(width))
    footers = [
        section.footer,
        *[section.first_page_footer] * section.different_first_page_header_footer,
    ]
    footers += [section.even_page_footer] * word.settings.odd_and_even_pages_header_footer
    for footer in footers:
        _number_pages(footer.add_paragraph(), document.footer)
    word.save(content := io.BytesIO())
    return content.getvalue()


def _blank_pages() -> WordFile:
    word = docx.Document()
    word.core_properties.author = word.core_properties.comments = ""
    section = word.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = Mm(17)
    section.top_margin = section.bottom_margin = Mm(22)
    word.styles["Normal"].font.name = "Arial"
    return word


def _open_letterhead(path: Path) -> WordFile:
    content = io.BytesIO(read_bytes(path))
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(content).filelist)
        if unpacked > _MAX_LETTERHEAD_MB * 2**20:
            cause = msg("the letterhead is over {mb} MB unpacked", mb=_MAX_LETTERHEAD_MB)
            raise InputError(located(cause, path.name))
        return docx.Document(content)
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        cause = msg("the letterhead must be a Word document saved as .docx")
        raise InputError(located(cause, path.name)) from error


def _write(
    paragraph: WordParagraph, words: object, points: float, *, bold: bool = False
) -> WordParagraph:
    run = paragraph.add_run(printable(words))
    run.font.size, run.bold = Pt(points), bold
    paragraph.paragraph_format.space_after, paragraph.paragraph_format.line_spacing = Pt(3), 1
    return paragraph


def _xml(fragment: str) -> Any:
    """Never given users' text."""
    name, rest = fragment.split(" ", 1)
    return parse_xml(f"{name} {nsdecls('w')} {rest}")


def _add_table(word: WordFile, table: Table, width: int) -> None:
    """Built as XML, because python-docx's cells take minutes on a large survey."""
    twips = [int(Emu(width).twips * share / sum(table.widths)) for share in table.widths]
    borders = "".join(
        f'<w:{side} w:val="single" w:sz="4" w:color="{MUTED[1:]}"/>' for side in _SIDES
    )
    margins = "".join(f'<w:{side} w:w="40" w:type="dxa"/>' for side in ("left", "right"))
    grid = "".join(f'<w:gridCol w:w="{each}"/>' for each in twips)
    element = _xml(
        f'<w:tbl ><w:tblPr><w:tblW w:w="{sum(twips)}" w:type="dxa"/><w:tblBorders>{borders}'
        f'</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar>'
        f"</w:tblPr><w:tblGrid>{grid}</w:tblGrid></w:tbl>"
    )
    if table.headers:
        element.append(_row(table, table.headers, twips, bold=True, is_header=True))
    for number, texts in enumerate(table.rows):
        element.append(_row(table, texts, twips, bold=number in table.bold_rows))
    # An empty paragraph after it keeps the next table from joining this one.
    spacer = _write(word.add_paragraph(), " ", 2)
    spacer.paragraph_format.line_spacing = Pt(2)
    spacer._element.addprevious(element)


def _row(
    table: Table, texts: list[str], twips: list[int], *, bold: bool, is_header: bool = False
) -> Any:
    size = round(2 * (_TEXT_POINTS if table.is_form else _CELL_POINTS))
    look = f'<w:rPr>{"<w:b/>" * bold}<w:sz w:val="{size}"/></w:rPr>'
    spacing = '<w:spacing w:before="20" w:after="20" w:line="240" w:lineRule="auto"/>'
    cells = []
    for column, (text, width) in enumerate(zip(texts, twips, strict=True)):
        filled = is_header or (table.is_form and column % 2 == 0)
        fill = f'<w:shd w:val="clear" w:fill="{INFO_FILL[1:]}"/>' * filled
        lines = "<w:br/>".join(['<w:t xml:space="preserve"/>'] * (text.count("\n") + 1))
        cells.append(
            f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{fill}</w:tcPr><w:p><w:pPr>'
            f"{'<w:keepNext/>' * is_header}{spacing}{look}</w:pPr>"
            f"<w:r>{look}{lines}</w:r></w:p></w:tc>"
        )
    kind = "<w:cantSplit/>" + "<w:tblHeader/>" * is_header
    row = _xml(f"<w:tr ><w:trPr>{kind}</w:trPr>{''.join(cells)}</w:tr>")
    for place, line in zip(row.iter(qn("w:t")), "\n".join(texts).split("\n"), strict=True):
        place.text = line
    return row


def _number_pages(paragraph: WordParagraph, words: str) -> None:
    before, between, after = tr("Page {n} of {all}", n="\0", all="\0").split("\0")
    for text, code in ((f"{words}    {before}", "PAGE"), (between, "NUMPAGES")):
        _write(paragraph, text, _CELL_POINTS)
        _write(paragraph, "1", _CELL_POINTS)
        field = OxmlElement("w:fldSimple", {qn("w:instr"): code})
        field.append(paragraph.runs[-1]._element)
        paragraph._element.append(field)
    _write(paragraph, after, _CELL_POINTS)
