"""A document as a Word file, on plain pages or on the laboratory's own letterhead."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from xml.sax.saxutils import quoteattr

import docx
from docx.document import Document as WordFile
from docx.enum.section import WD_ORIENT
from docx.shared import Mm

from concrete_desktop.messages import InputError, msg, tr
from concrete_desktop.progress import Progress, Step, portion
from concrete_desktop.reports.document import Document
from concrete_desktop.reports.palette import MUTED, WATERMARK
from concrete_desktop.reports.paper import MARGINAL_POINTS, usual_paper
from concrete_desktop.reports.writers.word_body import (
    TEXT_STYLE,
    WordBody,
    element,
    paragraph_xml,
    run_xml,
)

_MOST_UNPACKED_MB = 50
_TAB = "<w:r><w:tab/></w:r>"


def word_bytes(document: Document, progress: Progress, letterhead: bytes | None = None) -> bytes:
    word = _blank_pages(document) if letterhead is None else open_word(letterhead)
    body = WordBody(word, document.look)
    end = word.sections[-1]._sectPr
    for each in body.elements(document.blocks, portion(progress, 0, 0.8)):
        end.addprevious(each)
    section = word.sections[-1]
    is_own = letterhead is None
    for footer in [section.footer] if is_own else _parts_in_use(word, "footer"):
        footer._element.append(_two_sided(body, _marginal(document.footer), _page_numbers()))
    if is_own and any(document.header):
        left, right = map(_marginal, document.header)
        section.header._element.append(_two_sided(body, left, right, is_underlined=True))
    progress(Step(0.8))
    return finished(word, document.title, document.watermark)


def open_word(content: bytes) -> WordFile:
    """A user's own file."""
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).filelist)
        if unpacked > _MOST_UNPACKED_MB * 2**20:
            raise InputError(msg("the template is over {mb} MB unpacked", mb=_MOST_UNPACKED_MB))
        word = docx.Document(io.BytesIO(content))
        if not word.sections:
            raise ValueError("no pages")
    except (zipfile.BadZipFile, zlib.error, LookupError, ValueError, SyntaxError) as error:
        raise InputError(msg("the template must be a Word document saved as .docx")) from error
    return word


def finished(word: WordFile, title: str, watermark: str) -> bytes:
    """A draft is marked on every page, whatever its template says."""
    word.core_properties.title = title[:255]
    for number, header in enumerate(_parts_in_use(word, "header") if watermark else ()):
        if not header.paragraphs:
            header.add_paragraph()
        header.paragraphs[-1]._element.append(_watermark(watermark, number))
    word.save(content := io.BytesIO())
    return content.getvalue()


def _blank_pages(document: Document) -> WordFile:
    word = docx.Document()
    word.core_properties.author = word.core_properties.comments = ""
    word.core_properties.last_modified_by = ""
    word.core_properties.created = word.core_properties.modified = datetime.now(UTC)
    section = word.sections[0]
    paper = usual_paper()
    section.page_width = Mm(paper.width_mm)
    section.page_height = Mm(paper.height_mm)
    if document.is_landscape:
        section.orientation = WD_ORIENT.LANDSCAPE
        section.page_width, section.page_height = section.page_height, section.page_width
    section.left_margin = section.right_margin = Mm(17)
    section.top_margin = section.bottom_margin = Mm(22)
    section.different_first_page_header_footer = document.has_cover
    for part in [section.footer, *[section.header] * any(document.header)]:
        part._element.remove(part.paragraphs[0]._element)
    return word


def _parts_in_use(word: WordFile, kind: str) -> Iterator[Any]:
    """Each header, or each footer, that some page shows, once."""
    seen = []
    for section in word.sections:
        pages = ["", *["first_page_"] * section.different_first_page_header_footer]
        pages += ["even_page_"] * word.settings.odd_and_even_pages_header_footer
        for part in (getattr(section, page + kind) for page in pages):
            if part._element not in seen:
                seen.append(part._element)
                yield part


def _marginal(words: str) -> str:
    return run_xml(words, MARGINAL_POINTS)


def _two_sided(body: WordBody, left: str, right: str, *, is_underlined: bool = False) -> Any:
    rule = f'<w:pBdr><w:bottom w:val="single" w:sz="4" w:color="{MUTED[1:]}"/></w:pBdr>'
    tabs = f'<w:tabs><w:tab w:val="right" w:pos="{body.width.twips}"/></w:tabs>'
    return element(paragraph_xml(TEXT_STYLE, left + _TAB + right, rule * is_underlined + tabs))


def _page_numbers() -> str:
    def field(code: str) -> str:
        marks = [f'<w:fldChar w:fldCharType="{kind}"/>' for kind in ("begin", "separate", "end")]
        parts = marks[0], f"<w:instrText>{code}</w:instrText>", marks[1], "<w:t>1</w:t>", marks[2]
        size = f'<w:rPr><w:sz w:val="{round(2 * MARGINAL_POINTS)}"/></w:rPr>'
        return "".join(f"<w:r>{size}{part}</w:r>" for part in parts)

    before, between, after = map(_marginal, tr("Page {n} of {all}", n="\0", all="\0").split("\0"))
    return before + field("PAGE") + between + field("NUMPAGES") + after


def _watermark(words: str, number: int) -> Any:
    """In the form that Word's own Watermark command writes."""
    place = (
        "position:absolute;margin-left:0;margin-top:0;width:320pt;height:110pt;rotation:325;"
        "z-index:-1;mso-position-horizontal:center;mso-position-horizontal-relative:margin;"
        "mso-position-vertical:center;mso-position-vertical-relative:margin"
    )
    return element(
        '<w:r xmlns:v="urn:schemas-microsoft-com:vml" '
        'xmlns:o="urn:schemas-microsoft-com:office:office"><w:pict>'
        '<v:shapetype id="_x0000_t136" coordsize="21600,21600" o:spt="136" '
        'path="m,l21600,m,21600l21600,21600e"><v:path textpathok="t"/>'
        '<v:textpath on="t" fitshape="t"/></v:shapetype>'
        f'<v:shape id="PowerPlusWaterMarkObject{number}" type="#_x0000_t136" style="{place}" '
        f'fillcolor="{WATERMARK}" stroked="f"><v:fill opacity=".25"/>'
        f'<v:textpath style="font-family:&quot;SimHei&quot;" string={quoteattr(words)}/>'
        "</v:shape></w:pict></w:r>"
    )
