"""Typing one member's readings, with what can be done to a member or a zone."""

from functools import partial

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.inspection.survey.entries import YES
from concrete_desktop.messages import N_, tr
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.core_dialog import ask_core
from concrete_desktop.ui.inspection_tab.members import MemberFields, MemberList
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.panels import EstimatePanel, ZonePanel
from concrete_desktop.ui.inspection_tab.zone_grid import ZoneGrid
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    Banner,
    boxed,
    button,
    column,
    menu_button,
    row,
    without_margins,
)

# Of text, in the panels under the grid.
_PANEL_LINES = 11
_PANEL_LINES_WITH_WORKING = 16


class ReadingsPage(QWidget):
    table_pasted = Signal()  # the clipboard's cells begin with their headers

    def __init__(self, survey: OpenSurvey, banner: Banner) -> None:
        super().__init__()
        self._open = survey
        self._banner = banner
        self.member_fields = MemberFields(survey)
        self.grid = ZoneGrid(survey)
        self.members = MemberList(survey)
        self.zone_panel = ZonePanel(survey, self.grid)
        self.estimate = EstimatePanel(survey)
        self._folds = (self.zone_panel.reasons.fold, self.estimate.reasons.fold)
        self.member_menu = menu_button(
            tr("Memb&er"),
            (tr("New member"), self._add_member, "Ctrl+M"),
            (tr("New member with this set-up"), self._duplicate, "Ctrl+D"),
            (tr("Previous member"), partial(self._step_member, -1), "Ctrl+Up"),
            (tr("Next member"), partial(self._step_member, 1), "Ctrl+Down"),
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
            (tr("Show or hide the working"), self._toggle_working, "Ctrl+I"),
            (tr("Larger type"), self.grid.toggle_large_type, "Ctrl+L"),
            within=self,
        )
        new_member = button(tr("New member"), self._add_member)
        new_member.setToolTip("Ctrl+M")
        self._panels = boxed(row((self.members, 22), (self.zone_panel, 40), (self.estimate, 38)))
        line = row((self.member_fields, 1), new_member, self.member_menu, self.zone_menu)
        self.setLayout(without_margins(column(line, (self.grid, 1), self._panels)))
        self.setFocusProxy(self.grid)
        self.member_fields.done.connect(self.grid.setFocus)
        for fold in self._folds:
            fold.toggled.connect(self._fit_panels)
        self._fit_panels()

    @Slot()
    def _fit_panels(self) -> None:
        """Their height does not follow their words, or the grid would jump as one types."""
        shows_working = any(fold.is_open for fold in self._folds)
        lines = _PANEL_LINES_WITH_WORKING if shows_working else _PANEL_LINES
        least = self.zone_panel.diagram.height() + theme.WIDE
        self._panels.setFixedHeight(max(lines * self.fontMetrics().lineSpacing(), least))

    def _toggle_working(self) -> None:
        is_open = any(fold.is_open for fold in self._folds)
        for fold in self._folds:
            fold.set_open(not is_open)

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
        # The readers and writers of tables would delay a resumed survey.
        from concrete_desktop.ui.inspection_tab.clipboard import copy_readings

        copy_readings(self._open.member)

    def _paste(self) -> None:
        from concrete_desktop.ui.inspection_tab.clipboard import paste_readings

        with self._banner.catching():
            paste_readings(self._open, self.grid, self.table_pasted.emit)

    def _delete_member(self) -> None:
        question = tr("Delete “{name}” and its readings?", name=self._open.member.name)
        if dialogs.confirm(self, question, tr("Delete")):
            self._open.delete_members({self._open.position})

    def _row(self) -> int:
        """Of the zone that the panel shows: on a fresh row, that is the one just finished."""
        self.grid.end_entry()
        self.grid.setFocus()
        return self.zone_panel.row

    def _core(self) -> None:
        line = self._row()
        if not self._open.rules.instruments.inputs:  # where a fresh row stands for a new core
            line = self.grid.currentIndex().row()
        ask_core(self, self._open, self._open.position, line)

    def _exclude(self) -> None:
        line = self._row()
        zone = self.grid.zones.zone(line)
        words = tr(
            "Why is zone {name} excluded? Its readings are kept, and the report gives the reason.\n"
            "With no reason, the zone counts.",
            name=zone.name,
        )
        reason = dialogs.ask_text(self, tr("Exclude"), words, zone.entry("excluded"))
        if reason is not None:
            self._open.set_entry(line, "excluded", reason)

    def _mark_checked(self) -> None:
        line = self._row()
        zone = self.grid.zones.zone(line)
        if zone.has_measurements:
            self._open.set_entry(line, "checked", "" if zone.entry("checked") == YES else YES)

    def _note_zone(self) -> None:
        line = self._row()
        zone = self.grid.zones.zone(line)
        words = tr("Note on zone {name}, such as where it is:", name=zone.name)
        if (note := dialogs.ask_text(self, tr("Note"), words, zone.entry("note"))) is not None:
            self._open.set_entry(line, "note", note)

    def _delete_zone(self) -> None:
        line = self._row()
        zones = self._open.member.zones
        if line < len(zones):
            template = N_(
                "Delete zone {name} and its readings? To keep them on record, exclude it."
            )
            if dialogs.confirm(self, tr(template, name=zones[line].name), tr("Delete")):
                with self._open.changing_member() as member:
                    del member.zones[line]
