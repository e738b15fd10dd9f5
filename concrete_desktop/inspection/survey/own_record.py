"""Our own raw record as a workbook: how it is known, and what it states besides its readings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import eq

from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.details import (
    ANVIL_CHECKS,
    DETAILS,
    HAMMER,
    INSTRUMENT_KINDS,
)
from concrete_desktop.inspection.survey.entries import ZONE_FIELDS
from concrete_desktop.inspection.survey.own_labels import before_a_value, wordings
from concrete_desktop.messages import InputError, Message, msg
from concrete_desktop.tables.files.grid import Cell, Sheet, cell_text
from concrete_desktop.tables.layout.header_rows import filled

STANDARD = "standard"  # the detail of any record sheet, and the setting of ours, that names it
# Among its settings, beside the survey's own entries.
CURVE = "curve"
CORRECTED_RULES = "corrected_rules"
EQUALS = " = "

_TITLES = wordings(own_labels.TITLE)
_FIRST_LABELS = wordings(own_labels.METHOD)
_SETTINGS = wordings(own_labels.SETTINGS)
_WORKED_OUT = wordings(own_labels.METHOD, DETAILS["surface"].label, own_labels.STRENGTH_CURVE)
_INSTRUMENTS = {label: kind for kind in INSTRUMENT_KINDS.values() for label in wordings(kind.label)}
_INSTRUMENTS_HEADER = wordings(own_labels.INSTRUMENT)
_ANVIL_CHECKS = {label: name for name in ANVIL_CHECKS for label in wordings(DETAILS[name].label)}
_FIRST_BLOW = "1-1"
_BLOW = re.compile(r"[0-9]-[0-9]")
_SCALE = re.compile(r"\s*[(（]([0-9.]+ J )?[RQ] [^\W\d]+[)）]$")  # as in "(R values)"
_LEGEND = wordings(own_labels.LEGEND)
_CORE_NUMBER = wordings(own_labels.CORE_NUMBER)
_MEMBER = before_a_value(own_labels.MEMBER)
_CURVE = before_a_value(own_labels.CURVE)
_ESTIMATE = before_a_value(own_labels.ESTIMATE)
_LISTS = before_a_value(ZONE_FIELDS["spacings"].label)
# As the releases that listed no settings worded them.
_ONLY_REMARKED = re.compile("Its surface:|表面状态：")
VOID_CORE = re.compile("marked as not valid|已标为无效")
_TOP_ROWS = 12


def not_reopened(cause: Message) -> InputError:
    words = msg(
        "this raw record cannot be opened as a survey, because {cause}. Open the survey file or "
        "the exported readings instead",
        cause=cause,
    )
    return InputError(words)


def is_own_record(sheet: Sheet) -> bool:
    """An agency's form may have the same title, but not our rows under it."""
    firsts = [_first(row) for row in sheet.rows[:_TOP_ROWS]]
    wanted = (_TITLES, _FIRST_LABELS, _INSTRUMENTS_HEADER)
    return all(any(word in firsts for word in words) for words in wanted)


def _first(row: Sequence[Cell]) -> str:
    return cell_text(row[0]) if row else ""


def _is_foot(row: Sequence[Cell]) -> bool:
    return any(isinstance(cell, str) and cell.startswith(_ESTIMATE) for cell in row[1:])


def _under(headers: Sequence[Cell], row: Sequence[Cell]) -> dict[str, str]:
    pairs = zip(headers, [*row, *[""] * len(headers)], strict=False)
    return {cell_text(header): cell_text(cell).strip() for header, cell in pairs if header != ""}


@dataclass(frozen=True)
class OwnRecord:
    sheet: Sheet

    @cached_property
    def settings(self) -> dict[str, str]:
        """Empty in a blank record, and in one of an earlier release."""
        stated = (text for text in map(_first, self._head) if text.startswith(_SETTINGS))
        lines = (line.rpartition(EQUALS) for line in next(stated, "").splitlines()[1:])
        return {name: text for name, _, text in lines}

    @property
    def is_worked_out(self) -> bool:
        """By the program. In a blank record, what has been filled in by hand may state anything."""
        return bool(self.settings) or self.lacks_settings

    @cached_property
    def lacks_settings(self) -> bool:
        """As against a blank record that has been filled in by hand, which never had any."""
        if self.settings:
            return False
        if any(_first(row).startswith(_LEGEND) for row in self._head):
            return True
        counts = (_first(row) for row in self.sheet.rows if _is_foot(row))
        return self._has_cores_alone and any(count[-1:].isdecimal() for count in counts)

    @property
    def details(self) -> dict[str, str]:
        """Its instruments and anvil checks, each cell by the header above it."""
        found: dict[str, str] = {}
        headers: Sequence[Cell] = ()
        for row in self._head:
            first = _first(row)
            if first in _INSTRUMENTS_HEADER or _FIRST_BLOW in row:
                headers = row
            elif first in _INSTRUMENTS:
                _, *texts = _under(headers, row).values()
                found |= zip(_INSTRUMENTS[first].entries, texts, strict=False)
            elif first in _ANVIL_CHECKS:
                _, *cells = _under(headers, row).items()
                blows = [text for header, text in cells if text and _BLOW.fullmatch(header)]
                found[_ANVIL_CHECKS[first]] = " ".join(blows or (t for _, t in cells if t))
        found[HAMMER.name] = _SCALE.sub("", found.get(HAMMER.name, ""))
        return {name: text for name, text in found.items() if text}

    def is_like(self, other: "OwnRecord") -> bool:
        """Whether the results of both rest on the same settings and anvil checks."""
        checks = ([each.details.get(n) for n in ANVIL_CHECKS] for each in (self, other))
        return self.settings == other.settings and eq(*checks)

    def plain_rows(self) -> list[list[Cell]]:
        """With only what the reader of any record sheet is to take from it."""
        self._check_readable()
        return [*map(self._plain_head_row, self._head), *self._plain_body()]

    @cached_property
    def _head(self) -> list[list[Cell]]:
        rows = self.sheet.rows
        starts = (n for n, row in enumerate(rows) if _first(row).startswith(_MEMBER))
        return rows[: next(starts, len(rows))]

    @cached_property
    def _has_cores_alone(self) -> bool:
        return any(_first(row) in _CORE_NUMBER for row in self.sheet.rows)

    def _check_readable(self) -> None:
        rows = self.sheet.rows
        remarks = "\n".join(_first(row) for row in rows if len(filled(row)) == 1)
        if not (self._has_cores_alone or any("R1" in row for row in rows)):
            raise not_reopened(msg("velocities with no rebound readings are not read from it"))
        if any(label in remarks for label in _LISTS):
            raise not_reopened(msg("the lists of a surface test are not read from it"))
        is_void = self._has_cores_alone and VOID_CORE.search(remarks)
        if self.lacks_settings and (is_void or _ONLY_REMARKED.search(remarks)):
            raise not_reopened(msg("it gives a surface's state or a void core only in a remark"))

    def _plain_head_row(self, row: list[Cell]) -> list[Cell]:
        first = _first(row)
        is_tabled = first in (*_INSTRUMENTS_HEADER, *_INSTRUMENTS, *_ANVIL_CHECKS)
        if is_tabled or _FIRST_BLOW in row or first.startswith((*_TITLES, *_SETTINGS, *_LEGEND)):
            return []
        if first not in _WORKED_OUT or not self.is_worked_out:
            return row
        value = next((n for n, cell in enumerate(row[1:], 1) if cell != ""), 0)
        return [*[""] * (value + 1), *row[value + 1 :]]

    def _plain_body(self) -> Iterator[list[Cell]]:
        above: list[Cell] = []
        for row in self.sheet.rows[len(self._head) :]:
            is_working = self.is_worked_out and _is_foot(above) and len(filled(row)) == 1
            if is_working:
                yield []
            elif _is_foot(row):  # which begins with a count
                yield ["", *row[1:]]
            elif "R1" in row:  # some standards call a zone a location
                yield ["zone", *row[1:]]
            elif self.settings:  # which name the curve, as a member's entries name its own
                yield ["" if cell_text(cell).startswith(_CURVE) else cell for cell in row]
            else:
                yield row
            above = row
