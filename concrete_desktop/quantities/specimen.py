"""The specimen that a strength refers to, and the one conversion between specimens."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from concrete_desktop.messages import N_, InputError, Message, located, msg, tr
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.display import is_customary, mpa
from concrete_desktop.quantities.numbers import parse_typed

CUBE = N_("cube")
CYLINDER = N_("cylinder")
PRISM = N_("prism")
_CORE = "core"

_SHAPE_WORDS = {
    CUBE: "cub(?!ic ?(m|y|f))|立方(?!米|公尺)|w[uü]e?rfel|k[uü]p\\b",
    CYLINDER: "cyl|cil[ií]nd|zyl|silindir|圆柱|圓柱|円柱|[φøϕ⌀]",
    PRISM: "prism|棱柱",
}
_SIZES_MM = (40, 450)
_MM_IN = {"cm": 10, "厘米": 10, "公分": 10}
_INCHES = re.compile('(?<![a-z])(in|inch|inches)(?![a-z])|["”″]|′′|英寸')
_NOMINAL_MM_AN_INCH = 25  # a 6 in cylinder is the standards' 150 mm one
_FACTOR = Quantity("factor", N_("Factor to the 150 mm cube"), low=0.5, high=2)


@dataclass(frozen=True)
class Specimen:
    shape: str = ""  # blank if it is not stated
    size: float = 0  # mm, of a side or the diameter; 0 if it is not stated

    @classmethod
    def from_key(cls, key: str) -> "Specimen":
        """Raises on what `key` did not write."""
        if key in _BY_SPECIAL_KEY:
            return _BY_SPECIAL_KEY[key]
        shape, _, size = key.partition(" ")
        if shape not in (*_SHAPE_WORDS, "size"):
            raise ValueError("foreign specimen")
        return cls("" if shape == "size" else shape, float(size or 0))

    @property
    def key(self) -> str:
        """As it is stored, and as commands write it: "cube 150"."""
        for key, specimen in _BY_SPECIAL_KEY.items():
            if specimen == self:
                return key
        return f"{self.shape or 'size'} {self.size:g}" if self.size else self.shape

    @property
    def title(self) -> Message:
        if self == UNSTATED:
            return msg("specimen as in the training data")
        if self == LONG_CORE:
            return msg("2:1 core")
        if not self.size:
            return msg("{shape} of unstated size", shape=msg(self.shape))
        if is_customary() and self.shape == CYLINDER and self.size % _NOMINAL_MM_AN_INCH == 0:
            return msg("{size:g} in cylinder", size=self.size / _NOMINAL_MM_AN_INCH)
        size = f"{self.size:g}"
        return msg(_TITLES[self.shape], size=size)

    def is_like(self, other: "Specimen") -> bool:
        """A standard cylinder has the shape of a 2:1 core, and counts as one."""
        pairs = ({LONG_CORE, Specimen(CYLINDER, size)} for size in (100, 150))
        return self == other or {self, other} in pairs

    def completed_by(self, other: "Specimen") -> "Specimen":
        """With what `other` adds, unless the two disagree."""
        shapes = {self.shape, other.shape} - {""}
        sizes = {self.size, other.size} - {0}
        if len(shapes) > 1 or len(sizes) > 1:
            return self
        return Specimen(self.shape or other.shape, self.size or other.size)


UNSTATED = Specimen()
STANDARD_CUBE = Specimen(CUBE, 150)
STANDARD_CYLINDER = Specimen(CYLINDER, 150)
NON_STANDARD = Specimen(CUBE)  # as a title or a remark calls one, without giving its size
LONG_CORE = Specimen(_CORE)  # twice as long as it is wide
USUAL_BASES = (
    UNSTATED,
    STANDARD_CUBE,
    Specimen(CUBE, 100),
    Specimen(CUBE, 200),
    STANDARD_CYLINDER,
    Specimen(CYLINDER, 100),
)
_BY_SPECIAL_KEY = {"unstated": UNSTATED, "core 2:1": LONG_CORE}
_TITLES = {
    CUBE: N_("{size} mm cube"),
    CYLINDER: N_("{size} mm cylinder"),
    PRISM: N_("{size} mm prism"),
    "": N_("{size} mm specimen"),
}

# To the 150 mm cube, following GB/T 50081. From C60 up they are the lab's to confirm.
USUAL_FACTORS = {STANDARD_CUBE: 1.0, Specimen(CUBE, 100): 0.95, Specimen(CUBE, 200): 1.05}
HIGH_STRENGTH_MPA = 60
HIGH = " high"  # after a specimen's key, names its factor for high strengths
CUBE_PER_CYLINDER = 1.25  # roughly: a prior or a hint, and never a conversion


@dataclass(frozen=True)
class Factors:
    """The user's factors to the 150 mm cube."""

    ordinary: Mapping[Specimen, float] = field(default_factory=dict)
    high: Mapping[Specimen, float] = field(default_factory=dict)

    def to_cube(self, specimen: Specimen, *, is_high: bool = False) -> float | None:
        """None if the user must give it."""
        factor = self.ordinary.get(specimen, USUAL_FACTORS.get(specimen))
        return self.high.get(specimen, factor) if is_high and factor else factor

    def objection(self, among: Collection[Specimen] | None = None) -> Message | None:
        """To the first factor of these specimens, or of any, that is on the wrong side of 1."""
        for factors in (self.ordinary, self.high):
            for specimen, factor in factors.items():
                if (among is None or specimen in among) and (why := _wrong_way(specimen, factor)):
                    return located(why, _factor_name(specimen, is_high=factors is self.high))
        return None


def _wrong_way(specimen: Specimen, factor: float) -> Message | None:
    is_sized_cube = specimen.shape == CUBE and specimen.size > 0
    reads_higher = is_sized_cube and specimen.size < STANDARD_CUBE.size
    reads_lower = specimen.shape == CYLINDER or (
        is_sized_cube and specimen.size > STANDARD_CUBE.size
    )
    if reads_higher and factor > 1:
        words = N_(
            "{factor:g} is the wrong way round. This specimen reads higher than the 150 mm cube, "
            "so its results are multiplied by 1 or less"
        )
    elif reads_lower and factor < 1:
        words = N_(
            "{factor:g} is the wrong way round. This specimen reads lower than the 150 mm cube, "
            "so its results are multiplied by 1 or more"
        )
    else:
        return None
    return msg(words, factor=factor)


def _factor_name(specimen: Specimen, *, is_high: bool) -> str:
    if is_high:
        words = N_("Factor for the {specimen} from {limit:.0f} up")
        return tr(words, specimen=specimen.title, limit=mpa(HIGH_STRENGTH_MPA))
    return tr("Factor for the {specimen}", specimen=specimen.title)


def check_factors(texts: Mapping[str, str]) -> None:
    """For those that are being entered."""
    if objection := parse_factors(texts).objection():
        raise InputError(objection)


def parse_factors(texts: Mapping[str, str]) -> Factors:
    """From typed specimens, each perhaps ending in `HIGH`, and their typed factors.

    One that is the wrong way round is kept, so that what is stored with it opens and can be mended.
    """
    ordinary: dict[Specimen, float] = {}
    high: dict[Specimen, float] = {}
    for name, text in texts.items():
        specimen = parse_specimen(name)
        if specimen in (UNSTATED, STANDARD_CUBE):
            cause = msg("name another specimen, such as “cylinder 150”")
            raise InputError(located(cause, tr("Factor for {name}", name=name)))
        is_high = name.casefold().endswith(HIGH)
        try:
            if text.strip():
                (high if is_high else ordinary)[specimen] = parse_typed(text, _FACTOR)
        except InputError as error:
            place = _factor_name(specimen, is_high=is_high)
            raise InputError(located(error.message, place)) from error
    return Factors(ordinary, high)


def parse_specimen(text: str) -> Specimen:
    """As much as the words say: "4x8 cylinder", "150*150*150", "15 cm cube" or "cube"."""
    text = unicodedata.normalize("NFKC", text).casefold()
    shapes = [shape for shape, words in _SHAPE_WORDS.items() if re.search(words, text)]
    sizes = [float(each.replace(",", ".")) for each in re.findall(r"\d+(?:[.,]\d)?", text)]
    are_sides = bool(re.search(r"\d\D{0,4}[x×*]\D{0,2}\d", text))
    if len(shapes) > 1:
        return UNSTATED
    shape = shapes[0] if shapes else _shape_of(sizes) if are_sides or len(sizes) == 3 else ""
    size = _millimetres(sizes[0], text, are_sides=are_sides) if sizes else 0
    is_bare = not shape and not re.fullmatch(r"(size )?[\d.,]+ ?(mm|cm|in|inch|\")?", text.strip())
    if is_bare or not (size or shapes):
        return UNSTATED
    return Specimen(shape, size)


def _shape_of(sides: list[float]) -> str:
    if len(set(sides)) == 1:
        return CUBE
    if len(sides) == 2 and sides[1] == 2 * sides[0]:
        return CYLINDER
    return PRISM if len(sides) == 3 and sides[0] == sides[1] else ""


def _millimetres(size: float, text: str, *, are_sides: bool) -> float:
    """0 unless it is a possible size. A lone small number counts the specimens."""
    unit = next((factor for word, factor in _MM_IN.items() if word in text), None)
    if unit is None and (_INCHES.search(text) or (are_sides and size <= 8)):
        unit = _NOMINAL_MM_AN_INCH
    if unit is None and are_sides and size <= 20:
        unit = 10
    size *= unit or 1
    return size if _SIZES_MM[0] <= size <= _SIZES_MM[1] else 0
