"""What the titles above a table say of its specimens."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.specimen import (
    NON_STANDARD,
    STANDARD_CUBE,
    Specimen,
    parse_specimen,
)
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.layout.header_rows import Row

_LONGEST = 400
_UNIT = r"""(?:mm|cm|毫米|厘米|in(?:ch(?:es)?)?\.?(?![a-z])|["”])"""
_SIDE = rf"\d{{1,3}} ?{_UNIT}?"
_SHAPE = r"(?:cubes?|cyl(?:inder)?s?)(?![a-z])|立方[体體]|[圆圓]柱[体體]?"
_SPECIMEN = r"specimens?|moulds?|molds?|[试試][件块塊模體]"
SIZE = rf"(?<![\da-z.])(?:{_SIDE}(?: ?[x×*] ?{_SIDE}){{1,2}}|\d{{1,3}}[ -]?{_UNIT})(?!\d)"
_BETWEEN = "sizes?|of|concrete|test|尺寸|规格|規格|边长|邊長|为|的|混凝土|标准|非标准"
_LINK = rf"[ :=(]*(?:(?:{_BETWEEN})[ :=(]*)*"
# A size counts only beside such a word, since a title also has slumps, grades and members' sizes.
SPECIMEN_WORD = rf"(?:{_SHAPE}|{_SPECIMEN})"
_MENTION = re.compile(rf"{SIZE}{_LINK}{SPECIMEN_WORD}|{SPECIMEN_WORD}{_LINK}{SIZE}", re.IGNORECASE)
_OF_SOMETHING_ELSE = re.compile(
    rf"(?:slump|flow|thickness|[坍塌]落?度|[扩擴]展度|厚度?|粒[径徑])"
    rf"(?:[ :=]|[为為约約]|of|was|is)*(?:\d+ ?[-~±] ?)?{SIZE}"
    rf"|{SIZE} ?(?:slump|slab|wall|thick|厚|[楼樓]?板|[墙牆]|[坍塌]落?度)",
    re.IGNORECASE,
)
CALLED_NON_STANDARD = re.compile(
    r"非[标標][准準]?的?([试試][块塊件模]|尺寸|[规規]格)"
    r"|non[ -]?standard (cube|specimen|size|mou?ld)",
    re.IGNORECASE,
)
CONVERTED = re.compile(r"convert|equivalent|corrected|[换換折]算", re.IGNORECASE)


def specimens_in_titles(titles: Sequence[Row]) -> tuple[Specimen, ...]:
    """Strengths that are said to be converted add the 150 mm cube."""
    lines = [tidy(" ".join(map(cell_text, row)))[:_LONGEST] for row in titles]
    shape_words = re.findall(_SHAPE, " ".join(lines).replace("试块", " cube "), re.IGNORECASE)
    shape = parse_specimen(" ".join(shape_words)).shape
    found = [specimen for line in lines for specimen in _named_in(line, shape)]
    if not found and any(map(CALLED_NON_STANDARD.search, lines)):
        found.append(NON_STANDARD)
    if found and any(map(CONVERTED.search, lines)):
        found.append(STANDARD_CUBE)
    return tuple(dict.fromkeys(found))


def mentions_in(line: str) -> list[str]:
    """Each is a size with a word for a specimen beside it."""
    return _MENTION.findall(_OF_SOMETHING_ELSE.sub(";", " ".join(line.split())))


def _named_in(line: str, shape: str) -> Iterator[Specimen]:
    """A lone size takes the `shape` that the titles speak of."""
    for mention in mentions_in(line):
        specimen = parse_specimen(mention)
        if not specimen.shape:
            specimen = parse_specimen(f"{shape} {mention}")
        if not specimen.shape:
            specimen = sized(mention)
        if specimen.size:
            yield specimen


def sized(words: str) -> Specimen:
    """The specimen that these words name, in which a size counts even without its shape."""
    specimen = parse_specimen(words)
    if specimen.size or re.search(r"\d\D{0,4}[x×*]", words):
        return specimen
    size = re.search(SIZE, words, re.IGNORECASE)
    return replace(parse_specimen(f"cube {size[0]}"), shape="") if size else specimen
