"""A document's blocks as Word's XML. It is built as text, as python-docx is slow on tables."""

import io
from collections.abc import Sequence
from typing import Any
from xml.sax.saxutils import escape

from docx.document import Document as WordFile
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, Mm

from concrete_desktop.progress import Progress, Step
from concrete_desktop.reports.document import (
    Block,
    Figure,
    Heading,
    Look,
    PageBreak,
    Paragraph,
    ReportTable,
    Row,
    Space,
    is_caption,
    is_closing,
)
from concrete_desktop.reports.palette import INFO_FILL, MUTED
from concrete_desktop.reports.text import Mark, Marked, printable, runs
from concrete_desktop.reports.writers import figures

TEXT_STYLE = "ReportText"
_CELL_STYLE = "ReportCell"
_FIGURE_STYLE = "ReportFigure"
_HEADING_STYLES = ("ReportTitle", "ReportHeading1", "ReportHeading2")
_SONG, _HEI = "宋体", "黑体"  # which every Chinese Windows has, for text and for headings
_SIDES = ("top", "left", "bottom", "right", "insideH", "insideV")
_MARKS = {
    Mark.PLAIN: ("", ""),
    Mark.STRUCK: ("<w:strike/>", ""),
    Mark.RAISED: ("", '<w:vertAlign w:val="superscript"/>'),
}
_CENTRED = '<w:jc w:val="center"/>'
_KEEP = "<w:keepNext/>"
_NEW_PAGE = "<w:pageBreakBefore/>"
_WIDEST_FIGURE = Mm(176)
_FIRST_PICTURE_ID = 100_000  # clear of a template's own


def element(xml: str) -> Any:
    """Users' text in it must have been escaped."""
    name, rest = xml.split(" ", 1)
    return parse_xml(f"{name} {nsdecls('w', 'r', 'wp')} {rest}")


def run_xml(text: str, points: float | None = None, *, is_bold: bool = False) -> str:
    size = f'<w:sz w:val="{round(2 * points)}"/>' if points else ""
    found = []
    for mark, words in runs(text) if isinstance(text, Marked) else [(Mark.PLAIN, text)]:
        before, after = _MARKS[mark]  # Word wants a run's properties in this order
        look = f"{'<w:b/>' * is_bold}{before}{size}{after}"
        lines = escape(words).replace("\n", '</w:t><w:br/><w:t xml:space="preserve">')
        look = look and f"<w:rPr>{look}</w:rPr>"
        found.append(f'<w:r>{look}<w:t xml:space="preserve">{lines}</w:t></w:r>')
    return "".join(found)


def paragraph_xml(style: str, content: str, more: str = "") -> str:
    return f'<w:p ><w:pPr><w:pStyle w:val="{style}"/>{more}</w:pPr>{content}</w:p>'


class WordBody:
    """It adds its styles to the file, but for those that the user's template defines."""

    def __init__(self, word: WordFile, look: Look) -> None:
        self._word = word
        self._look = look
        self._pictures = 0
        self._is_new_page = False
        section = word.sections[-1]
        margins = (section.left_margin or 0) + (section.right_margin or 0)
        self.width = Emu((section.page_width or Mm(210)) - margins)
        self._add_styles()

    def elements(self, blocks: Sequence[Block], progress: Progress) -> list[Any]:
        found: list[Any] = []
        for done, block in enumerate(blocks):
            progress(Step(done / len(blocks)))
            found += map(element, self._xml_of(block, blocks[done + 1 : done + 2]))
        if self._is_new_page:
            found.append(element(self._spacer(0)))
        return found

    def _xml_of(self, block: Block, following: Sequence[Block]) -> list[str]:
        is_kept = is_closing(following) or is_closing([block])
        match block:
            case Heading(words, level, is_centred):
                more = self._page_break() + _CENTRED * is_centred
                return [paragraph_xml(_HEADING_STYLES[level], run_xml(printable(words)), more)]
            case Paragraph(words, points, is_bold, is_centred):
                content = run_xml(printable(words), points, is_bold=is_bold)
                more = _KEEP * (is_kept or is_caption(block, following)) + self._page_break()
                return [paragraph_xml(TEXT_STYLE, content, more + _CENTRED * is_centred)]
            case ReportTable():
                before = [self._spacer(0)] if self._is_new_page else []
                # The paragraph after it keeps the next table from joining this one.
                return [*before, self._table(block, is_kept), self._spacer(2, is_kept=is_kept)]
            case Space(mm):
                return [self._spacer(mm)]
            case PageBreak():
                self._is_new_page = True
                return []
            case _:
                return [self._picture(block, is_kept)]

    def _page_break(self) -> str:
        """As a property of the next paragraph, it never leaves a page empty."""
        is_due = self._is_new_page
        self._is_new_page = False
        return _NEW_PAGE * is_due

    def _spacer(self, mm: float, *, is_kept: bool = False) -> str:
        twips = max(Mm(mm).twips, 20)
        height = f'<w:spacing w:before="0" w:after="0" w:line="{twips}" w:lineRule="exact"/>'
        return paragraph_xml(TEXT_STYLE, "", _KEEP * is_kept + self._page_break() + height)

    def _picture(self, figure: Figure, is_kept: bool) -> str:
        picture = io.BytesIO(figures.Drawing(figure).picture())
        inline = self._word.part.new_pic_inline(picture, min(self.width, _WIDEST_FIGURE))
        self._pictures += 1
        inline.docPr.set("id", str(_FIRST_PICTURE_ID + self._pictures))
        inline.attrib.update(dict.fromkeys(("distT", "distB", "distL", "distR"), "0"))
        content = f"<w:r><w:drawing>{inline.xml}</w:drawing></w:r>"
        return paragraph_xml(TEXT_STYLE, content, _KEEP * is_kept + self._page_break() + _CENTRED)

    def _table(self, table: ReportTable, is_kept: bool) -> str:
        twips = [int(self.width.twips * share / sum(table.widths)) for share in table.widths]
        rule = f'w:val="single" w:sz="4" w:color="{MUTED[1:]}"'
        borders = "".join(f"<w:{side} {rule}/>" for side in _SIDES if table.is_ruled)
        margin = 20 if len(twips) > 16 else 45
        margins = "".join(f'<w:{side} w:w="{margin}" w:type="dxa"/>' for side in ("left", "right"))
        grid = "".join(f'<w:gridCol w:w="{each}"/>' for each in twips)
        body = table.body()
        rows = [self._row(table, row, twips, is_head=True, is_kept=True) for row in table.head()]
        rows += [
            self._row(
                table, row, twips, is_kept=table.is_kept_whole if number < len(body) else is_kept
            )
            for number, row in enumerate(body, 1)
        ]
        return (
            f'<w:tbl ><w:tblPr><w:tblW w:w="{sum(twips)}" w:type="dxa"/><w:tblBorders>{borders}'
            f'</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar>'
            f"</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"
        )

    def _row(
        self,
        table: ReportTable,
        row: Row,
        twips: list[int],
        *,
        is_kept: bool,
        is_head: bool = False,
    ) -> str:
        points = self._look.of_table(table)
        own_points = None if points == self._look.cells else points
        cells = []
        for text, (start, stop, is_filled, is_centred) in zip(row.texts, row.slots, strict=True):
            span = f'<w:gridSpan w:val="{stop - start}"/>' if stop - start > 1 else ""
            fill = f'<w:shd w:val="clear" w:fill="{INFO_FILL[1:]}"/>' * is_filled
            content = run_xml(text, own_points, is_bold=row.is_bold)
            style = _FIGURE_STYLE if is_centred else _CELL_STYLE
            cells.append(
                f'<w:tc><w:tcPr><w:tcW w:w="{sum(twips[start:stop])}" w:type="dxa"/>{span}{fill}'
                f'<w:vAlign w:val="center"/></w:tcPr>'
                f"{paragraph_xml(style, content, _KEEP * is_kept)}</w:tc>"
            )
        least = table.least_row_mm
        height = f'<w:trHeight w:val="{Mm(least).twips}"/>' if least else ""
        kind = f"<w:cantSplit/>{height}{'<w:tblHeader/>' * is_head}"
        return f"<w:tr><w:trPr>{kind}</w:trPr>{''.join(cells)}</w:tr>"

    def _add_styles(self) -> None:
        look = self._look
        self._add_style(TEXT_STYLE, look.text, _spacing(40, 70))
        self._add_style(_CELL_STYLE, look.cells, _spacing(20, 20))
        self._add_style(_FIGURE_STYLE, look.cells, _spacing(20, 20) + _CENTRED)
        for level, (style, points) in enumerate(zip(_HEADING_STYLES, look.headings, strict=True)):
            outline = f'<w:outlineLvl w:val="{level - 1}"/>' * bool(level)
            self._add_style(style, points, _spacing(200, 90) + outline, is_heading=True)

    def _add_style(
        self, style: str, points: float, layout: str, *, is_heading: bool = False
    ) -> None:
        styles = self._word.styles.element
        if any(each.get(qn("w:styleId")) == style for each in styles):
            return
        chinese = _HEI if is_heading else _SONG
        styles.append(
            element(
                f'<w:style w:type="paragraph" w:customStyle="1" w:styleId="{style}">'
                f'<w:name w:val="{style}"/><w:qFormat/>'
                f'<w:pPr>{_KEEP * is_heading}<w:snapToGrid w:val="0"/>{layout}</w:pPr>'
                f'<w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:eastAsia="{chinese}"/>'
                f'{"<w:b/>" * is_heading}<w:sz w:val="{round(2 * points)}"/>'
                '<w:lang w:eastAsia="zh-CN"/></w:rPr></w:style>'
            )
        )


def _spacing(before: int, after: int) -> str:
    return f'<w:spacing w:before="{before}" w:after="{after}" w:line="240" w:lineRule="auto"/>'
