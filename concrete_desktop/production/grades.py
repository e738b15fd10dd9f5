"""The strength that each pour is to reach, on the ledger's own specimen."""

import re
from dataclasses import dataclass

from concrete_desktop.messages import InputError, Message, listed, msg
from concrete_desktop.production.acceptance.gbt50107 import GBT_50107
from concrete_desktop.production.acceptance.standard import AcceptanceStandard
from concrete_desktop.quantities.grade import grade_strength, is_in_psi
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.specimen import (
    CUBE,
    CYLINDER,
    STANDARD_CUBE,
    STANDARD_CYLINDER,
    UNSTATED,
    Specimen,
)

_BY_SHAPE = {CUBE: STANDARD_CUBE, CYLINDER: STANDARD_CYLINDER}
# What follows a class tells of other properties, as in "C30 P6" or "C25/30 XC2".
_CLASS = re.compile(r"(L?C|CF) ?(\d+(?:\.5)?(?: ?/ ?\d+)?)(?![\d./]|O)[\s\-_,]*(.*)", re.I | re.S)
_AGE = re.compile(r"(?<![\d.])([1-9]\d{0,2}) ?(?:D\b|DAYS?|天)|R(7|14|28|45|56|60|90|91)\b", re.I)
_WORDS_BEFORE = re.compile(r"([^\x00-\x7f]+) ?(L?C.*)", re.I | re.S)  # 水下C30
_MORTAR = re.compile(r"[A-Z]{0,2}M[sb]? ?\d\d?(\.5)?")
_IN_PSI = re.compile(r"[1-9]\d?,?\d00")
_IN_WORDS = re.compile(r"(?<![A-Za-z\d])C ?\d\d(?:/\d+)?(?!\d)|\d[\d,]*00 ?psi")
_USUAL_CLASS = re.compile(r"C([2-7][05]|15|80|\d+/\d+)")


@dataclass(frozen=True)
class Grade:
    name: str
    strength: float  # MPa; NaN where there is an obstacle
    obstacle: Message | None = None
    is_understood: bool = True

    @property
    def may_be_a_slip(self) -> bool:
        """A mortar's grade, such as M10, is none, and many ledgers hold mortars too."""
        return not self.is_understood and not _MORTAR.fullmatch(self.name)

    @property
    def age(self) -> float | None:
        """Where it states one, as "C40 (60d)" and "C40 R60" do."""
        match = _AGE.search(self.name.partition(" ")[2])
        return float(match[1] or match[2]) if match else None

    @property
    def is_in_psi(self) -> bool:
        return is_in_psi(self.name)


def grade_name(text: str) -> str:
    """One spelling for all the ways of writing a grade."""
    text = " ".join(tidy(text).split())
    if match := _WORDS_BEFORE.fullmatch(text):
        text = f"{match[2]} {match[1]}"
    if match := _CLASS.fullmatch(text):
        return f"{match[1]}{match[2].replace(' ', '')} {match[3]}".strip().upper()
    number = re.sub(r"(?i)\s*(mpa|psi|n/mm2)$", "", text)
    if _IN_PSI.fullmatch(number):
        return f"{number.replace(',', '')} psi"
    return f"{float(number):g} MPa" if re.fullmatch(r"\d\d?(\.\d+)?", number) else text


def grade_in_code(mix_code: str) -> str:
    """As in "C30-P1". Blank if the code names no usual grade."""
    name = grade_name(mix_code).partition(" ")[0]
    return name if _USUAL_CLASS.fullmatch(name) else ""


def grades_named_in(words: str) -> set[str]:
    """Each as the first word of its `grade_name`."""
    return {grade_name(text).partition(" ")[0] for text in _IN_WORDS.findall(words)}


def read_grade(name: str, specimen: Specimen, standard: AcceptanceStandard) -> Grade:
    """`name` is from `grade_name`, and `specimen` is as much as the ledger says of its own."""
    text = (
        name.partition(" ")[0].replace("CF", "C")
        if _CLASS.fullmatch(name)
        else name.partition(" (")[0]
    )
    by_shape = {}
    errors = {}
    for shape, basis in _BY_SHAPE.items():
        try:
            by_shape[shape] = grade_strength(text, basis)
        except InputError as error:
            errors[shape] = error.message
    if not by_shape:
        return Grade(name, float("nan"), errors[CUBE], is_understood=False)
    if obstacle := _wrong_specimen(specimen, standard):
        return Grade(name, float("nan"), obstacle)
    shapes = {specimen.shape} if specimen.shape else {each.shape for each in standard.specimens}
    strengths = {by_shape[shape] for shape in shapes if shape in by_shape}
    if not specimen.shape and text.startswith("C"):  # where cylinders are usual, C30 is for them
        strengths = strengths or set(by_shape.values())
    if len(strengths) == 1:
        return Grade(name, strengths.pop())
    ambiguous = msg("Say whether the specimens are cubes or cylinders.")
    return Grade(name, float("nan"), ambiguous if strengths else errors[shapes.pop()])


def check_grade(text: str) -> None:
    """For one that is typed."""
    grade = read_grade(grade_name(text), UNSTATED, GBT_50107)
    if grade.obstacle and not grade.is_understood:
        raise InputError(grade.obstacle)


def _wrong_specimen(specimen: Specimen, standard: AcceptanceStandard) -> Message | None:
    if specimen == UNSTATED or any(specimen.completed_by(s) == s for s in standard.specimens):
        return None
    return msg(
        "{standard} is for the {wanted}, and the results are for the {found}. Choose another "
        "standard or specimen, or give your factor to the 150 mm cube.",
        standard=standard.title,
        wanted=listed(each.title for each in standard.specimens),
        found=specimen.title,
    )
