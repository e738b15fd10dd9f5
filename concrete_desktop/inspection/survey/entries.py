"""What can be entered for a zone or a member, and how it may be spelled."""

import re
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache

from concrete_desktop.inspection.arithmetic import decimal_of, halves, mean
from concrete_desktop.inspection.shown import LENGTH
from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import QUANTITIES, Nature, Quantity
from concrete_desktop.quantities.numbers import FEET, inch_fraction, parse_typed, tidy
from concrete_desktop.quantities.units import Unit, compact, find_unit

READINGS = tuple(f"r{number}" for number in range(1, 17))
TIMES = ("t1", "t2", "t3")
CORNER = N_("corner")
DIRECT = N_("direct")
SURFACE = N_("surface")
LENGTHS = {CORNER: ("l1", "l2"), DIRECT: ("path",), SURFACE: ("path",)}
SERIES = ("spacings", "times")  # lists, along a surface
CORE_SIZES = ("core_diameter", "core_length")
CORE_RESULTS = ("core_load", "core")
CORE_MEASURES = (*CORE_RESULTS, *CORE_SIZES)
CORE_ENTRIES = (*CORE_MEASURES, "core_valid", "core_note")
PLACES = ("building", "floor")  # which tell two members of one name apart
ORDINARY_SURFACE = N_("dry")
DAMP = N_("damp")
YES = N_("yes")
NO = N_("no")
_YES_OR_NO = {YES: "y true 1 x 是 有效", NO: "n false 0 否 无效 無效"}

# Each option, with its other spellings.
CHOICES: dict[str, dict[str, str]] = {
    "direction": {
        N_("horizontal"): "0 h level 水平 水平方向",
        **{
            f"{way} {angle}": f"{way}ward{angle} {way}wards{angle} 向{word}{angle} {word}{angle}"
            for way, word in (("up", "上"), ("down", "下"))
            for angle in (90, 60, 45, 30)
        },
        "up 90": "upward90 upwards90 向上90 上90 up upward upwards verticallyup "
        "向上 垂直向上 竖直向上",
        "down 90": "downward90 downwards90 向下90 下90 down downward downwards verticallydown "
        "向下 垂直向下 竖直向下",
    },
    "face": {
        N_("side"): "sideface 侧面 側面 浇筑侧面",
        N_("top"): "topface 顶面 表面 頂面 浇筑表面 浇筑顶面",
        N_("bottom"): "soffit bottomface underside 底面 浇筑底面",
    },
    "arrangement": {
        CORNER: "angle semi-direct 角测 角測",
        DIRECT: "对测 對測",
        SURFACE: "indirect 平测 平測",
    },
    **dict.fromkeys(("core_valid", "checked", "small"), _YES_OR_NO),
    "pumped": {
        YES: f"{_YES_OR_NO[YES]} pumped 泵送 泵送混凝土",
        NO: f"{_YES_OR_NO[NO]} not-pumped non-pumped 非泵送 非泵送混凝土 不泵送",
    },
    "surface_state": {
        ORDINARY_SURFACE: "ordinary normal 干燥 乾燥 风干 自然干燥 正常",
        DAMP: "wet moist 潮湿 潮濕 浸水",
        N_("specially formed"): "rough 特种成型 粗糙",
        N_("curved"): "曲面",
        N_("large aggregate"): "大粒径骨料",
    },
}
# What a new zone takes from the one before, and the values for the first.
FIRST_SET_UP = {
    "direction": "horizontal",
    "face": "side",
    "arrangement": CORNER,
    "t0": "",
    "l1": "",
    "l2": "",
    "spacings": "",
}
ANNOTATIONS = ("note", "excluded", "checked")
# Results that a record sheet or an instrument gave, which are only compared with ours.
PRINTED_FOR_A_ZONE = ("printed_rebound", "printed_velocity", "printed_strength")
PRINTED_FOR_A_MEMBER = ("printed_mean", "printed_deviation", "printed_lowest", "printed_estimate")
READINGS_A_DEPTH = 3
_SPACE_BEFORE_UNIT = re.compile(r"(?<=[\d.])\s+(?=[^\W\d])")
_LAST_UNIT = re.compile(r"(?<=[\d.,])\s*([^\W\d]+(?:/s)?)$")
_MIXED_NUMBER = re.compile(r"[0-9]+[ -][0-9]+/[0-9]+")
_REBOUND_WORDS = (
    "rebound reading readings reading_no rebound_reading rebound_readings rebound_value "
    "rebound_values rebound_numbers blow impact ri "
    "回弹值 回弹 回弹读数 测点 测点回弹值 测区回弹值 回彈值"
)


def _length(name: str, aliases: str) -> Quantity:
    return Quantity(name, name, Nature.MEASURE, units.LENGTH, 20, 20_000, aliases)


def _text(name: str, label: str, aliases: str = "") -> Quantity:
    return Quantity(name, label, Nature.TEXT, aliases=aliases)


def speed(name: str, label: str) -> Quantity:
    return replace(QUANTITIES["velocity"], name=name, label=label, aliases="")


def _numbered(words: str, number: int) -> str:
    return " ".join(f"{word}{number}" for word in words.split())


def _by_name(*quantities: Quantity) -> dict[str, Quantity]:
    return {quantity.name: quantity for quantity in quantities}


# fmt: off
ZONE_FIELDS = _by_name(
    _text("direction", N_("Direction"),
          "impact_direction test_direction orientation hammer_orientation "
          "弹击方向 测试方向 检测方向 方向 測試方向"),
    _text("face", N_("Face"),
          "casting_face test_face 浇筑面 测试面 检测面 弹击面 测面 浇筑面状态 測試面"),
    _text("arrangement", N_("Path type"), "transmission 测试方式 测试方法 超声测试方式"),
    Quantity("t0", "t0", Nature.MEASURE, units.PULSE_TIME, -50, 100,
             "zero_time 声时初读数 初读数 零声时"),
    *(
        Quantity(name, name.upper(), low=10, high=100, aliases=_numbered(_REBOUND_WORDS, n))
        for n, name in enumerate(READINGS, 1)
    ),
    Quantity("direction_correction", N_("Maker's correction"), low=-15, high=15,
             aliases="角度修正值"),
    _length(N_("path"), "l path_length 测距 测点测距 超声测距"),
    _length("l1", "测距1"),
    _length("l2", "测距2"),
    *(
        Quantity(name, name, Nature.MEASURE, units.PULSE_TIME, 3, 20_000,
                 _numbered("time times transit_time 声时 声时值 聲時", n))
        for n, name in enumerate(TIMES, 1)
    ),
    _text("spacings", N_("Spacings"), "平测测距"),
    _text("times", N_("Times at the spacings"), "spacing_times 平测声时"),
    Quantity("carbonation", N_("Carbonation"), Nature.MEASURE, units.LENGTH, 0, 200,
             "carbonation_depth depth_of_carbonation carb dm 碳化深度 碳化深度值 碳化 碳化值 "
             "平均碳化深度 碳化深度平均值 碳化平均值"),
    Quantity("core", N_("Core strength"), Nature.MEASURE, units.STRESS, 1, 250,
             "core_as_tested 芯样实测值 芯样强度 芯样抗压强度 芯樣強度"),
    Quantity("core_load", N_("Core's failure load"), Nature.MEASURE, units.FORCE, 1, 5000,
             "failure_load 破坏荷载 芯样破坏荷载 极限荷载 破壞荷載"),
    Quantity("core_diameter", N_("Core diameter"), Nature.MEASURE, units.LENGTH, 20, 300,
             "芯样直径"),
    Quantity("core_length", N_("Core length"), Nature.MEASURE, units.LENGTH, 20, 600,
             "core_height 芯样高度 芯样长度"),
    _text("core_valid", N_("Core is valid"), "芯样有效"),
    _text("core_note", N_("Core note"), "芯样备注"),
    _text("note", N_("Note"), "notes remark remarks 备注 備註"),
    _text("excluded", N_("Reason for excluding"), "剔除原因"),
    _text("checked", N_("Queries checked"), "已复核"),
    _text("printed_rebound", N_("The sheet's R"),
          "rm r ra mean average mean_r average_r mean_rebound median rebound_number "
          "平均值 平均 平均回弹值 回弹平均值 回弹值平均值 测区平均回弹值 "
          "回弹代表值 代表值 原表回弹值"),
    _text("printed_velocity", N_("The sheet's v"),
          "v va velocity pulse_velocity 声速 声速值 声速代表值 原表声速"),
    _text("printed_strength", N_("The sheet's f"),
          "f fcu fccu fcui fccui converted_strength zone_strength location_strength "
          "换算值 强度换算值 测区强度换算值 测区换算值 换算强度 测区强度 原表换算值"),
)

MEMBER_FIELDS = _by_name(
    QUANTITIES["age"],
    replace(QUANTITIES["cast_date"], label=N_("Date cast"),
            aliases="cast_on cast casting_date date_of_casting pour_date poured placed_on "
                    "date_placed "
                    "浇筑日期 浇筑时间 成型日期 施工日期 浇捣日期 澆築日期 澆置日期"),
    replace(QUANTITIES["test_date"], label=N_("Date of test"),
            aliases="date tested tested_on date_tested testing_date "
                    "检测日期 测试日期 试验日期 检测时间 测试时间 日期 檢測日期 測試日期"),
    _text("grade", N_("Design grade"),
          "strength_grade strength_class concrete_grade concrete_class design_strength class "
          "specified_strength 规定强度 "
          "设计强度等级 强度等级 设计强度 设计等级 混凝土强度等级 混凝土设计强度等级 "
          "強度等級 設計強度"),
    _text("batch", N_("Batch"), "test_region 检验批 检测批"),
    _text("small", N_("Small member"), "小构件"),
    _text("curve", N_("Member's curve"), "测强曲线 构件的测强曲线"),
    _text("pumped", N_("Pumped"), "泵送 是否泵送 泵送方式 是否泵送混凝土 泵送混凝土"),
    _text("surface_state", N_("Surface state"), "表面状态"),
    replace(speed("direct_velocity", N_("Member's direct velocity")), aliases="构件对测声速"),
    _text("building", N_("Building"), "楼号 楼栋 栋号 樓號"),
    _text("floor", N_("Floor"), "storey story 楼层 层号 樓層"),
    _text("member_note", N_("Member note"), "构件备注"),
    _text("printed_mean", N_("The sheet's mean"),
          "mean_strength mfcu mfccu 强度平均值 平均强度 换算值平均值 原表平均值"),
    _text("printed_deviation", N_("The sheet's standard deviation"),
          "standard_deviation sd sfcu sfccu 标准差 强度标准差 均方差 原表标准差"),
    _text("printed_lowest", N_("The sheet's lowest zone"),
          "lowest minimum fcumin fccumin 最小值 强度最小值 最小换算值 原表最小值"),
    _text("printed_estimate", N_("The sheet's estimate"),
          "estimate estimated_strength fcue 推定值 强度推定值 推定强度 构件强度推定值 "
          "混凝土强度推定值 现龄期混凝土强度推定值 原表推定值"),
)

# fmt: on

FIELDS = MEMBER_FIELDS | ZONE_FIELDS
SERIES_QUANTITIES = {"spacings": ZONE_FIELDS["path"], "times": ZONE_FIELDS["t1"]}  # of each number

SURFACE_STATES = {
    ORDINARY_SURFACE: msg("Dry and ordinary"),
    DAMP: msg("Damp or wet"),
    N_("specially formed"): msg("Specially formed"),
    "curved": msg("Radius under {least}", least=LENGTH.worked(250)),
    N_("large aggregate"): msg("Aggregate too large"),
}


def parse_choice(name: str, text: str) -> str:
    wanted = compact(text).removesuffix("度").removesuffix("degrees").removesuffix("deg")
    # A signed angle is refused: conventions differ on which way is positive.
    if tidy(text)[:1] not in ("+", "-"):
        for option, others in CHOICES[name].items():
            if wanted in map(compact, (option, *others.split())):
                return option
    raise InputError(
        msg("“{text}” is not one of: {options}", text=text, options=listed(CHOICES[name]))
    )


def parse_decimal(text: str, quantity: Quantity) -> Decimal:
    return decimal_of(parse_typed(text, quantity))


@lru_cache(maxsize=20_000)
def zone_number(name: str, text: str) -> Decimal:
    """Cached, because a large survey repeats the same few readings many thousand times."""
    if name == "carbonation" and len(readings := depth_readings(text)) > 1:
        return halves(mean(readings))
    return parse_decimal(text, ZONE_FIELDS[name])


def depth_readings(text: str) -> list[Decimal]:
    """One carbonation depth, or the three readings at one point."""
    quantity = ZONE_FIELDS["carbonation"]
    if len(re.findall(r"[0-9.,]*[0-9]", tidy(text))) < 2 and text.count(",") < 2:
        return [parse_decimal(text, quantity)]
    readings = parse_list(text, quantity)
    if len(readings) != READINGS_A_DEPTH:
        raise InputError(not_a_depth(text))
    return readings


def not_a_depth(text: str) -> Message:
    return msg("“{text}” is neither one depth nor the three readings of one point", text=text[:40])


def depth_cells(text: str) -> list[str]:
    """Its three readings, which may be blank, and then the point's depth, each as an entry."""
    with suppress(InputError):  # a slip stays as it is
        if len(depth_readings(text)) > 1:
            return [*split_list(text), str(zone_number("carbonation", text))]
    return [*[""] * READINGS_A_DEPTH, text]


def without_unit(text: str) -> tuple[str, str]:
    """What stands before the unit that a text ends with, and that unit. It may be blank."""
    text = tidy(text)
    unit = _LAST_UNIT.search(text)
    return (text[: unit.start()], unit[1]) if unit else (text, "")


def typed_unit(text: str, quantity: Quantity) -> Unit | None:
    return find_unit(without_unit(text)[1], quantity.units)


def split_list(text: str) -> list[str]:
    """At spaces or semicolons or, where there are none, at commas.

    A unit after the last number is that of all which have none.
    """
    text = _SPACE_BEFORE_UNIT.sub("", tidy(text).strip(",;"))
    parts = re.split(r",?[\s;、/]+", text)
    if len(parts) == 1 and (text.count(",") != 1 or "." in text):
        parts = parts[0].split(",")
    unit = without_unit(parts[-1])[1]
    numbers = map(without_unit, parts)
    return [f"{number} {own or unit}".strip() for number, own in numbers]


def check_no_fraction(text: str, unit: Unit | None) -> None:
    """In a list a slash parts the readings, so "1 1/2" in inches must not pass for three.

    Nor must feet and inches pass for two.
    """
    if FEET.search(tidy(text)):
        raise InputError(msg("“{text}” has feet in a list. Write it in inches", text=text[:40]))
    if unit == units.INCH and any(map(inch_fraction, _MIXED_NUMBER.findall(tidy(text)))):
        cause = N_("“{text}” may be a fraction or several readings. Write them as decimals")
        raise InputError(msg(cause, text=text[:40]))


def parse_list(text: str, quantity: Quantity) -> list[Decimal]:
    check_no_fraction(text, typed_unit(text, quantity))
    return [parse_decimal(part, quantity) for part in split_list(text)]
