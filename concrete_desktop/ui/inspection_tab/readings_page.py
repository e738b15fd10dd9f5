"""Typing one member's readings, with what can be done to a member or a zone."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from concrete_desktop.inspection.survey.editing import paste_cells
from concrete_desktop.inspection.survey.entries import YES
from concrete_desktop.inspection.survey.readings_columns import (
    READINGS_VOCABULARY,
    has_reading_headers,
)
from concrete_desktop.inspection.survey.readings_export import readings_table
from concrete_desktop.messages import N_, InputError, msg, tr
from concrete_desktop.tables.files.export import tab_separated
from concrete_desktop.tables.layout.find_table import pasted_table
from concrete_desktop.ui.inspection_tab.core_dialog import ask_core
from concrete_desktop.ui.inspection_tab.members import MemberFields, MemberList
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.panels import EstimatePanel, ZonePanel
from concrete_desktop.ui.inspection_tab.zone_grid import ZoneGrid
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import Banner, boxed, button, column, menu_button, row


class ReadingsPage(QWidget):
    table_pasted = Signal(object)

    def __init__(self, survey: OpenSurvey, banner: Banner) -> None:
        super().__init__()
        self._open, self._banner = survey, banner
        self.member_fields, self.grid = MemberFields(survey), ZoneGrid(survey)
        self.members, self.estimate = MemberList(survey), EstimatePanel(survey)
        self.zone_panel = ZonePanel(survey, self.grid)
        self.member_menu = menu_button(
            tr("Memb&er"),
            (tr("New member with this set-up"), self._duplicate, "Ctrl+D"),
            (tr("Note…"), self._note_member),
            (tr("Copy its readings"), self._copy, "Ctrl+C"),
            (tr("Paste readings"), self._paste, "Ctrl+V"),
            (tr("Delete member…"), self._delete_member),
            within=self,
        )
        self.zone_menu = menu_button(
            tr("&Zone"),
            (tr("Core…"), self._core, "Ctrl+K"),
            (tr("Exclude or restore…"), self._exclude, "Ctrl+E"),
            (tr("Mark its queries as checked"), self._mark_checked, "Ctrl+R"),
            (tr("Note…"), self._note_zone, "Ctrl+T"),
            (tr("Delete zone…"), self._delete_zone),
            (tr("Larger type"), self.grid.toggle_large_type, "Ctrl+L"),
            within=self,
        )
        new_member = button(tr("New member (Ctrl+M)"), self._add_member)
        bottom = boxed(row((self.members, 26), (self.zone_panel, 38), (self.estimate, 36)))
        bottom.setFixedHeight(170)
        layout = column(
            row((self.member_fields, 1), new_member, self.member_menu, self.zone_menu),
            (self.grid, 1),
            row(self.zone_panel.readout, (self.zone_panel.alarm, 1)),
            bottom,
        )
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(4)
        self.setLayout(layout)
        self.setFocusProxy(self.grid)
        self.member_fields.done.connect(self.grid.setFocus)
        for sequence, action in (
            ("Ctrl+M", self._add_member),
            ("Ctrl+Up", partial(self._step_member, -1)),
            ("Ctrl+Down", partial(self._step_member, 1)),
        ):
            QShortcut(QKeySequence(sequence), self.grid, action)

    def _add_member(self, *, alike: bool = False) -> None:
        with self._open.changing() as survey:
            survey.add_member(self._open.member if alike else None)
        self.member_fields.start_naming()

    def _duplicate(self) -> None:
        self._add_member(alike=True)

    def _step_member(self, way: int) -> None:
        self._open.select(self._open.position + way)
        self.grid.setFocus()

    def _note_member(self) -> None:
        member = self._open.member
        words = tr("Note on {name}:", name=member.name)
        note = dialogs.ask_text(self, tr("Note"), words, member.entry("member_note"))
        if note is not None:
            with self._open.changing_member() as member:
                member.entries["member_note"] = note

    def _copy(self) -> None:
        table = readings_table([self._open.member])
        QApplication.clipboard().setText(tab_separated([table.headers, *table.rows]))

    def _paste(self) -> None:
        self.grid.end_entry()
        text, index = QApplication.clipboard().text(), self.grid.currentIndex()
        with self._banner.catching():
            if has_reading_headers(text):
                self.table_pasted.emit(pasted_table(text, READINGS_VOCABULARY))
            elif not index.isValid() or (name := self.grid.zones.field(index)) is None:
                raise InputError(msg("Put the cursor in the first cell to paste into."))
            elif text.strip():
                with self._open.changing_member() as member:
                    rules = self._open.rules
                    paste_cells(
                        member, index.row(), name, text, rules.entry_order, rules.standard.with_unit
                    )
                self.grid.go_to_next_blank()

    def _delete_member(self) -> None:
        question = tr("Delete “{name}” and its readings?", name=self._open.member.name)
        if dialogs.confirm(self, question, tr("Delete")):
            with self._open.changing() as survey:
                del survey.members[self._open.position]
                if not survey.members:
                    survey.add_member()

    def _row(self) -> int:
        """Of the zone that the panel shows: on a fresh row, that is the one just finished."""
        self.grid.end_entry()
        self.grid.setFocus()
        return self.zone_panel.row

    def _core(self) -> None:
        ask_core(self, self._open, self._open.position, self._row())

    def _exclude(self) -> None:
        zone = self.grid.zones.zone(line := self._row())
        words = tr(
            "Why is zone {name} excluded? Its readings are kept, and the report gives the reason.\n"
            "With no reason, the zone counts.",
            name=zone.name,
        )
        if (
            reason := dialogs.ask_text(self, tr("Exclude"), words, zone.entry("excluded"))
        ) is not None:
            self._open.set_entry(line, "excluded", reason)

    def _mark_checked(self) -> None:
        zone = self.grid.zones.zone(line := self._row())
        if zone.has_measurements:
            self._open.set_entry(line, "checked", "" if zone.entry("checked") == YES else YES)

    def _note_zone(self) -> None:
        zone = self.grid.zones.zone(line := self._row())
        words = tr("Note on zone {name}, such as where it is:", name=zone.name)
        if (note := dialogs.ask_text(self, tr("Note"), words, zone.entry("note"))) is not None:
            self._open.set_entry(line, "note", note)

    def _delete_zone(self) -> None:
        line, zones = self._row(), self._open.member.zones
        if line < len(zones):
            template = N_(
                "Delete zone {name} and its readings? To keep them on record, exclude it."
            )
            if dialogs.confirm(self, tr(template, name=zones[line].name), tr("Delete")):
                with self._open.changing_member() as member:
                    del member.zones[line]
