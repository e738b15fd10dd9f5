"""What an agency's record sheet states once, and by which labels."""

import re
from collections.abc import Set
from contextlib import suppress
from dataclasses import replace

from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.dates import known_day
from concrete_desktop.inspection.survey.details import DETAILS, PEOPLE
from concrete_desktop.inspection.survey.directions import ANGLE
from concrete_desktop.inspection.survey.entries import (
    CHOICES,
    CORE_RESULTS,
    FIRST_SET_UP,
    MEMBER_FIELDS,
    PRINTED_FOR_A_MEMBER,
    READINGS,
    ZONE_FIELDS,
    parse_choice,
)
from concrete_desktop.inspection.survey.file_parts import set_apart
from concrete_desktop.inspection.survey.own_labels import wordings
from concrete_desktop.inspection.survey.own_record import STANDARD
from concrete_desktop.inspection.survey.sheet_vocabulary import SheetVocabulary
from concrete_desktop.messages import InputError
from concrete_desktop.quantities.catalogue import QUANTITIES, Nature, Quantity
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.tables.headers.record_form import RecordForm
from concrete_desktop.tables.layout.lines import LEAST_SERIES

MEMBER_LABELS = (
    "member_name member_no member_id element_name element_no element_id structural_element "
    "构件号 构件名称及编号 构件名称及位置 构件部位 检测构件 構件名稱 構件編號"
)
SET_UP = (*FIRST_SET_UP, ANGLE.name, "path", "direction_correction")

_OF_THE_FILE = {
    **{name: each for name, each in DETAILS.items() if each.aliases},
    STANDARD: Quantity(
        STANDARD,
        STANDARD,
        Nature.TEXT,
        aliases="calculated_following 检测依据 检测标准 依据标准 执行标准",
    ),
}
_MORE_LABELS = {
    "member": MEMBER_LABELS,
    "pumped": "concrete_type 混凝土类型 混凝土种类 输送方式",
    "face": "测面状态 测试面状态",
    "member_note": "note notes remark remarks 备注 備註",
    "printed_mean": "mean average 平均值",
}
_PLACE_OR_NAME = Quantity(
    "place_or_name", "place_or_name", Nature.TEXT, aliases="检测部位 结构部位 工程部位"
)
_DEPTH_ZONES = Quantity("depth_zones", "depth_zones", Nature.TEXT, aliases="碳化测区 碳化测区号")
_STATED = (
    _PLACE_OR_NAME,
    _DEPTH_ZONES,
    QUANTITIES["member"],
    *MEMBER_FIELDS.values(),
    ANGLE,
    *(
        ZONE_FIELDS[name]
        for name in (*SET_UP, "carbonation", "core_diameter")
        if name != ANGLE.name
    ),
)
_LABELS = SheetVocabulary(
    replace(each, aliases=f"{each.aliases} {_MORE_LABELS.get(each.name, '')}")
    for each in (*_STATED, *_OF_THE_FILE.values())
)
# Our raw record names entries where it remarks on a zone, and where it tells of a correction.
_REMARKS = "|".join(map(re.escape, wordings(own_labels.REMARKS)))
_PROSE = re.compile(rf"^({_REMARKS})(?s:.*)|^.* → .* \(.*\)$", re.MULTILINE)
_GRADE = re.compile(r"C[0-9]{2,3}(/[0-9]{2,3})?([PF][0-9]+)*")
# Words that say by themselves what they are of. "Top" may as well be a floor's.
_TELLING = {
    "direction": re.compile(
        r"horizontal|水平(方向)?|(up|down)(wards?)? ?\d+°?|向[上下]\d+[°度]?", re.I
    ),
    "face": re.compile(r"(浇筑)?[侧底]面|浇筑[表顶]面|soffit", re.I),
    "arrangement": re.compile("[角对平]测"),
    "pumped": re.compile(r"非?泵送(混凝土)?|((not|non)[ -])?pumped", re.I),
    "grade": _GRADE,
    "surface_state": re.compile("潮湿|damp|wet", re.I),
}


def _quantity_of(word: str) -> str | None:
    return next((name for name, form in _TELLING.items() if form.fullmatch(tidy(word))), None)


def _suits(name: str, text: str) -> bool:
    if name in ("cast_date", "test_date"):
        return known_day(text) is not None
    if name == "grade":
        return bool(_GRADE.fullmatch(tidy(text)))
    with suppress(InputError):
        return name in CHOICES and bool(parse_choice(name, text))
    return False


def _is_header(names: Set[str]) -> bool:
    has_cores = "core_diameter" in names and not names.isdisjoint(CORE_RESULTS)
    return has_cores or names >= set(READINGS[:LEAST_SERIES])


RECORD_FORM = RecordForm(
    subject="member",
    place="floor",
    place_or_name=_PLACE_OR_NAME.name,
    line="zone",
    series=READINGS,
    labels=_LABELS,
    of_the_file=_OF_THE_FILE.keys(),
    signers=PEOPLE.keys(),
    must_agree=frozenset(["grade"]),
    alike=frozenset(["direction", ANGLE.name]),
    remark="note",
    block_remark="member_note",
    results=frozenset(PRINTED_FOR_A_MEMBER),
    lists=frozenset(["carbonation"]),
    shared=frozenset(SET_UP),
    sampled="carbonation",
    sampled_at=_DEPTH_ZONES.name,
    prose=_PROSE,
    set_apart=set_apart,
    is_header=_is_header,
    suits=_suits,
    quantity_of=_quantity_of,
)
