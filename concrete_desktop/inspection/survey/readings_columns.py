"""The columns of a table of readings, or of cores alone."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from concrete_desktop.inspection.survey.directions import ANGLE, SIGNS
from concrete_desktop.inspection.survey.entries import (
    CORE_RESULTS,
    CORE_SIZES,
    MEMBER_FIELDS,
    READINGS_A_DEPTH,
    TIMES,
    ZONE_FIELDS,
)
from concrete_desktop.inspection.survey.record_form import MEMBER_LABELS, RECORD_FORM
from concrete_desktop.inspection.survey.sheet_vocabulary import SheetVocabulary
from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.quantities.catalogue import QUANTITIES, Nature, Quantity
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.headers.vocabulary import HeaderMatch, Vocabulary, quantity_name
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.tables.layout.header_rows import SEARCH_ROWS, is_number
from concrete_desktop.tables.table import Table

DEPTH_READINGS = tuple(f"depth_reading{n}" for n in range(1, READINGS_A_DEPTH + 1))
MORE_PATHS = ("path_b", "path_c")  # where each of the three times has its own
MORE_NAME = "member_more"
ALL_READINGS = "all_readings"
# What a header stands for when it comes again.
_IN_TURN = {"member": (MORE_NAME,), "path": MORE_PATHS, "t1": TIMES}
_QUICKLY_READ = 500  # rows
_DEPTH_WORDS = ("d", "carbonation", "carbonation_depth", "碳化", "碳化值", "碳化深度", "碳化深度值")
_CORE_WORDS = "芯样强度值 芯样抗压强度值 芯样试件抗压强度 芯样试件抗压强度值 芯样混凝土强度"
_AS_COLUMNS = {
    "direction": replace(ZONE_FIELDS["direction"], units=SIGNS),
    "core": replace(ZONE_FIELDS["core"], aliases=f"{ZONE_FIELDS['core'].aliases} {_CORE_WORDS}"),
    "t1": replace(ZONE_FIELDS["t1"], aliases=f"{ZONE_FIELDS['t1'].aliases} 声时 声时值"),
}
_QUANTITIES = (
    replace(QUANTITIES["member"], aliases=f"{QUANTITIES['member'].aliases} {MEMBER_LABELS}"),
    Quantity(
        "zone",
        N_("Zone"),
        Nature.TEXT,
        aliases="zone_no zone_number test_area test_location 测区 测区编号 测区号 测区序号 測區 "
        "对应测区 对应测区号 对应测区编号 所在测区",
    ),
    *MEMBER_FIELDS.values(),
    *(ZONE_FIELDS | _AS_COLUMNS).values(),
    ANGLE,
    Quantity(
        MORE_NAME,
        N_("More of the member's name"),
        Nature.TEXT,
        aliases="name location 部位 检测部位 构件名称补充",
    ),
    Quantity(
        ALL_READINGS,
        N_("All of a zone's readings"),
        Nature.TEXT,
        aliases="readings 回弹值 全部回弹值",
    ),
    *(
        replace(ZONE_FIELDS["path"], name=name, label=f"l, t{n}", aliases="")
        for n, name in enumerate(MORE_PATHS, 2)
    ),
    *(
        replace(
            ZONE_FIELDS["carbonation"],
            name=name,
            label=f"d{n}",
            aliases=" ".join(f"{word}{n}" for word in _DEPTH_WORDS),
        )
        for n, name in enumerate(DEPTH_READINGS, 1)
    ),
)
# Beside rebound readings, a bare "diameter" or "strength" may be the member's or a printed result.
_AMONG_CORES_ALONE = {
    "zone": "core_no core_id core_number 芯样编号 芯样号 试件编号 芯樣編號",
    MORE_NAME: "取样部位 钻芯部位 取芯部位 芯样部位 钻取部位 取样构件 钻芯构件 所在构件",
    "core": "strength compressive_strength 抗压强度 抗压强度值 强度 强度值 抗壓強度",
    "core_load": "load max_load maximum_load peak_load 荷载 最大荷载 破坏压力 最大压力 荷載",
    "core_diameter": "diameter dia mean_diameter average_diameter "
    "直径 直径平均 直径平均值 平均直径 直徑",
    "core_length": "length height capped_length 高度 长度 長度",
}

# Elsewhere d is a depth of carbonation, and F a zone's strength.
_SYMBOLS = {
    "core_diameter": re.compile(r"[dφϕø⌀]\s*(?=\(|/[mc]m|$)", re.I),
    "core_length": re.compile(r"[hl]\s*(?=\(|/[mc]m|$)", re.I),
    "core_load": re.compile(r"[fpn](c|max)?\s*(?=[(/]\s*(kn|lbf))", re.I),
}
_MEASURED = re.compile(r"实测(值|强度值?|抗压强度)\s*(?=[(/]\s*mpa)", re.I)


class _ColumnsVocabulary(SheetVocabulary):
    def in_context(self, names: list[str | None]) -> list[str | None]:
        settled: list[str | None] = []
        for name in names:
            settled.append(name and _beside_the_others(name, settled, names))
        return settled


def _beside_the_others(name: str, before: list[str | None], every: list[str | None]) -> str | None:
    """A bare "mean" is that of what stands before it. No printed result stops a reading."""
    last = next(filter(None, reversed(before)), "")
    if name == MORE_NAME:  # a bare "Name" or "Location"
        return "member" if "member" not in (*every, *before) else None
    if name == "printed_rebound" and "printed_strength" in before:
        name = "printed_mean"
    elif name == "printed_rebound" and last in (*TIMES, *DEPTH_READINGS):
        return None
    if name not in before:
        return name
    if name.startswith("printed_"):
        return None
    return next((each for each in _IN_TURN.get(name, ()) if each not in before), name)


class _CoresVocabulary(_ColumnsVocabulary):
    def __init__(self, spellings: Mapping[str, re.Pattern[str]]) -> None:
        """`spellings` are by quantity, and count only with what follows them in a header."""
        super().__init__(
            replace(each, aliases=f"{each.aliases} {_AMONG_CORES_ALONE.get(each.name, '')}")
            for each in _QUANTITIES
            if each.name not in DEPTH_READINGS
        )
        self._spellings = spellings

    def match(self, header: str) -> HeaderMatch | None:
        header = tidy(header)
        for name, spelling in self._spellings.items():
            if found := spelling.match(header):
                return super().match(f"{name} {header[found.end() :]}")
        return super().match(header)


_CORES_VOCABULARY = _CoresVocabulary({"core": _MEASURED})
_SYMBOLS_VOCABULARY = _CoresVocabulary({"core": _MEASURED, **_SYMBOLS})


def _has_symbols_of_cores(headers: Sequence[str]) -> bool:
    """They tell only together: a diameter, a length and a result."""
    names = {quantity_name(header, _SYMBOLS_VOCABULARY) for header in headers}
    return names >= {*CORE_SIZES} and not names.isdisjoint(CORE_RESULTS)


class _ReadingsVocabulary(_ColumnsVocabulary):
    def for_headers(self, headers: Sequence[str]) -> Vocabulary:
        has_readings = any(
            _is_header_of(header, "r1", "t1", "times", ALL_READINGS) for header in headers
        )
        if has_readings:
            return self
        return _SYMBOLS_VOCABULARY if _has_symbols_of_cores(headers) else _CORES_VOCABULARY


READINGS_VOCABULARY = _ReadingsVocabulary(_QUANTITIES, RECORD_FORM)


def not_found(roles: Iterable[str]) -> Message:
    titles = [READINGS_VOCABULARY.quantities[role].title for role in roles]
    return msg("these columns were not found: {names}", names=listed(titles))


def holds_readings(table: Table) -> bool:
    """As against tests to train on."""
    columns = match_columns(table, READINGS_VOCABULARY)
    roles = {column.role for column in columns}
    if roles >= {"r1", "r2", "r3"}:
        return not roles.isdisjoint(("t1", "direction", ANGLE.name, "zone"))
    if _is_a_record_sheet(table):
        return True
    has_cores = roles >= {"member", *CORE_SIZES} and not roles.isdisjoint(CORE_RESULTS)
    return has_cores and not has_unmatched_numbers(table, columns)


def _is_a_record_sheet(table: Table) -> bool:
    """Read as tests, it has lost its titles, so a small table with no mixes is read again."""
    has_mixes = any(column.role == "cement" for column in match_columns(table))
    top = (cell for row in table.rows[:SEARCH_ROWS] for cell in row[:4])
    has_zones = any(_is_header_of(cell_text(cell), "zone") for cell in (*table.headers, *top))
    if table.path is None or has_mixes or not (has_zones or len(table.rows) < _QUICKLY_READ):
        return False
    try:
        return read_table(table.path, vocabulary=READINGS_VOCABULARY).blocks > 0
    except InputError:
        return has_zones


def has_unmatched_numbers(table: Table, columns: list[Column]) -> bool:
    unused = (n for n, column in enumerate(columns) if column.quantity is None)
    return any(is_number(cell) for index in unused for cell in table.column(index))


def has_reading_headers(text: str) -> bool:
    """Whether pasted cells begin with headers, as against with readings."""
    cells = (cell for line in text.splitlines()[:5] for cell in re.split("[\t,;]", line[:2000]))
    return any(_is_header_of(cell, "r1", "member", "zone") for cell in cells)


def _is_header_of(text: str, *names: str) -> bool:
    return quantity_name(text, READINGS_VOCABULARY) in names
