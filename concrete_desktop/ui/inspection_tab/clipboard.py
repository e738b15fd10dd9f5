"""Copying a member's readings, and pasting cells or a whole table."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from concrete_desktop.inspection.survey.editing import paste_cells
from concrete_desktop.inspection.survey.readings_columns import has_reading_headers
from concrete_desktop.inspection.survey.readings_export import readings_table
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import InputError, msg
from concrete_desktop.tables.files.export import tab_separated
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.zone_grid import ZoneGrid


def copy_readings(member: Member) -> None:
    table = readings_table([member])
    QApplication.clipboard().setText(tab_separated([table.headers, *table.rows]))


def paste_readings(survey: OpenSurvey, grid: ZoneGrid, add_table: Callable[[], None]) -> None:
    """Bare cells are in the user's units, as typed ones are. A table's headers give its own."""
    grid.end_entry()
    text = QApplication.clipboard().text()
    index = grid.currentIndex()
    if has_reading_headers(text):
        add_table()
    elif not index.isValid() or (name := grid.zones.field(index)) is None:
        raise InputError(msg("Put the cursor in the first cell to paste into."))
    elif text.strip():
        rules = survey.rules
        with survey.changing_member() as member:
            paste_cells(member, index.row(), name, text, rules.entry_order, rules.entry_of)
        grid.go_to_next_blank()
