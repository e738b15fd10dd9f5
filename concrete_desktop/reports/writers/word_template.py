"""Filling an agency's own Word template."""

import io
import re
import secrets
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from typing import Any

from docx.document import Document as WordFile
from docx.oxml.ns import qn
from docx.text.run import Run
from docxtpl import DocxTemplate
from jinja2 import TemplateError
from lxml.etree import XMLSyntaxError

from concrete_desktop.messages import InputError, msg
from concrete_desktop.progress import Progress, Step, portion, silent
from concrete_desktop.reports.document import Block, Look
from concrete_desktop.reports.text import Mark, runs
from concrete_desktop.reports.writers.template_language import STAND_INS, Shape, TemplateLanguage
from concrete_desktop.reports.writers.word import open_word
from concrete_desktop.reports.writers.word_body import WordBody

PARTS = "parts"
_MOST_TEMPLATE_XML_MB = 5
_MARKS = {ord(stand_in): code for code, stand_in in STAND_INS.items()}

Parts = Mapping[str, Callable[[], Iterable[Block]]]


def filled_template(
    template: bytes,
    shape: Mapping[str, Shape],
    values: Mapping[str, object],
    parts: Parts,
    look: Look,
    progress: Progress,
) -> WordFile | None:
    """None if it has no fields, as a letterhead has none."""
    filler = DocxTemplate(io.BytesIO(template))
    filler.docx = open_word(template)
    if len(filler.get_xml()) > _MOST_TEMPLATE_XML_MB * 2**20:
        raise InputError(msg("the template's text is over {mb} MB", mb=_MOST_TEMPLATE_XML_MB))
    # Parts go in afterwards, where these stand: docxtpl is slow on so much text.
    token = secrets.token_hex(8)
    places = {name: f"{token}{name}{token}" for name in parts}
    language = TemplateLanguage({**shape, PARTS: dict.fromkeys(parts)})
    try:
        filler.render({**values, PARTS: places}, language, autoescape=True)
    except (TemplateError, XMLSyntaxError, TypeError, AttributeError) as error:
        cause = msg("a loop or a condition does not fit the paragraphs or the table around it")
        raise InputError(cause) from error
    if not language.names_used:
        return None
    progress(Step(0.1))
    filler.save(content := io.BytesIO())
    word = open_word(content.getvalue())  # as python-docx's own kinds of element
    _raise_exponents(word)
    _put_in_parts(word, token, parts, look, portion(progress, 0.1, 1))
    return word


def _raise_exponents(word: WordFile) -> None:
    for text in word.element.xpath(f"//w:t[contains(., '{STAND_INS[ord(Mark.RAISED)]}')]"):
        run = text.getparent()
        if run.getparent() is None:  # another line of the same run has been here
            continue
        for mark, words in runs(Run(run, word).text.translate(_MARKS)):
            own = Run(deepcopy(run), word)
            own.text = words
            own.font.superscript = mark is Mark.RAISED
            run.addprevious(own.element)
        run.getparent().remove(run)


def _put_in_parts(word: WordFile, token: str, parts: Parts, look: Look, progress: Progress) -> None:
    paragraphs = word.element.xpath(f"//w:p[w:r/w:t[contains(., '{token}')]]")
    margins = (rel.target_part.blob for rel in word.part.rels.values() if not rel.is_external)
    if any(token.encode() in content for content in margins):
        raise InputError(msg("a part of the report cannot stand in a header or a footer"))
    names = [_part_in(paragraph, token) for paragraph in paragraphs]
    if len(set(names)) < len(names):
        raise InputError(msg("each part of the report can stand only once, and in no loop"))
    body = WordBody(word, look)
    # All are made before any is put in, as adding a picture takes longer in a long document.
    made = [
        body.elements(list(parts[name]()), progress if name == names[-1] else silent)
        for name in names
    ]
    for paragraph, elements in zip(paragraphs, made, strict=True):
        for each in elements:
            paragraph.addprevious(each)
        _empty_or_remove(paragraph)


def _part_in(paragraph: Any, token: str) -> str:
    text = "".join(each.text or "" for each in paragraph.iter(qn("w:t"))).strip()
    alone = re.fullmatch(rf"{token}([a-z]+){token}", text)
    if alone is None:
        name = text.split(token)[1]
        raise InputError(
            msg("“{field}” must stand alone in its paragraph", field=f"{PARTS}.{name}")
        )
    return alone[1]


def _empty_or_remove(paragraph: Any) -> None:
    """A cell must end with a paragraph, and a section's layout is kept in its last."""
    if paragraph.getparent().tag == qn("w:body") and not paragraph.xpath("w:pPr/w:sectPr"):
        paragraph.getparent().remove(paragraph)
    else:
        paragraph.clear_content()
