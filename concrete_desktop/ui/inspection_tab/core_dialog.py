"""Entering the core that was cut at a zone."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from concrete_desktop.inspection.survey.entries import (
    CORE_ENTRIES,
    CORE_MEASURES,
    CORE_SIZES,
    NO,
    ZONE_FIELDS,
    zone_number,
)
from concrete_desktop.inspection.survey.entry_units import shown_entry
from concrete_desktop.inspection.survey.survey import Member, Zone
from concrete_desktop.messages import InputError, located, msg, tr
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.basic import Banner, Choice, column, label
from concrete_desktop.ui.widgets.number_field import NumberField


def ask_core(parent: QWidget, survey: OpenSurvey, position: int, row: int) -> None:
    """A core that the zone already has is edited, and moves if another zone is chosen."""
    dialog = CoreDialog(parent, survey, position, row)
    if dialog.exec():
        new_position, new_row = dialog.place
        if dialog.is_of_an_old_core and dialog.place != (position, row):
            with survey.changing() as changed:
                for each in {position, new_position}:  # the survey's history shares them
                    changed.members[each] = changed.members[each].copy()
                _enter(changed.members[position], row, dict.fromkeys(CORE_ENTRIES, ""))
                _enter(changed.members[new_position], new_row, dialog.entries())
        else:
            with survey.changing_member(position=new_position) as member:
                _enter(member, new_row, dialog.entries())
    dialog.deleteLater()


def _enter(member: Member, row: int, entries: dict[str, str]) -> None:
    zone = member.zone_at(row)
    for name, text in entries.items():
        zone.enter(name, text)


class CoreDialog(QDialog):
    def __init__(self, parent: QWidget, survey: OpenSurvey, position: int, row: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Core"))
        self._members = survey.survey.members
        self._rules = survey.rules
        self._banner = Banner()
        self._given: dict[str, str] = {}  # the entries behind the fields
        # Cores of one job are mostly of one size.
        self._like = next(
            (pair.zone.zone for pair in reversed(survey.assessment.cores.pairs)), None
        )
        self._rule = survey.rules.standard.core_rule
        self.member = Choice(enumerate(member.name for member in self._members), 24)
        self.zone = Choice()
        self.fields: dict[str, QLineEdit] = {name: NumberField() for name in CORE_MEASURES}
        self.valid = QCheckBox(tr("The core is valid"))
        self.note = QLineEdit()
        self.note.setMaxLength(200)
        form = QFormLayout()
        form.addRow(tr("&Member:"), self.member)
        form.addRow(tr("&Zone:"), self.zone)
        for name, field in self.fields.items():
            form.addRow(f"{ZONE_FIELDS[name].title} ({self._rule.unit_words(name)}):", field)
        form.addRow("", self.valid)
        form.addRow(tr("&Note:"), self.note)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        hint = label(
            tr("Give the load, or the strength as tested. Tab goes to the next field."), "muted"
        )
        self.setLayout(column(form, hint, self._banner, buttons))
        buttons.accepted.connect(self._check)
        buttons.rejected.connect(self.reject)
        self.member.setCurrentIndex(position)
        self._offer_zones(row)
        self._first_zone = self._zone()
        self.is_of_an_old_core = self._first_zone.has_core
        self._show_core(self._first_zone)
        self.member.activated.connect(self._offer_a_free_zone)
        self.fields["core_load" if self._rule.takes_loads else "core"].setFocus()

    @property
    def place(self) -> tuple[int, int]:
        return self.member.currentIndex(), self.zone.currentIndex()

    def entries(self) -> dict[str, str]:
        typed = {name: self._entry(name) for name in self.fields}
        return typed | {
            "core_valid": "" if self.valid.isChecked() else NO,
            "core_note": self.note.text().strip(),
        }

    def _entry(self, name: str) -> str:
        """A converted figure that is left alone keeps the entry behind it."""
        typed = self.fields[name].text().strip()
        given = self._given.get(name, "")
        return given if typed == shown_entry(name, given) else self._rules.entry_of(name, typed)

    def _zones(self) -> list[Zone]:
        member: Member = self._members[self.member.currentIndex()]
        return [*member.zones, member.next_zone()]

    def _offer_zones(self, row: int) -> None:
        *zones, new = self._zones()
        names = [*(zone.name for zone in zones), tr("{name} (new)", name=new.name)]
        self.zone.set_options(enumerate(names), row)

    @Slot()
    def _offer_a_free_zone(self) -> None:
        self._offer_zones(next(n for n, zone in enumerate(self._zones()) if self._is_free(zone)))

    def _zone(self) -> Zone:
        return self._zones()[self.zone.currentIndex()]

    def _is_free(self, zone: Zone) -> bool:
        return zone is self._first_zone or not zone.has_core

    def _show_core(self, zone: Zone) -> None:
        sized = zone if zone.has_core or self._like is None else self._like
        for name, field in self.fields.items():
            self._given[name] = (sized if name in CORE_SIZES else zone).entry(name)
            field.setText(shown_entry(name, self._given[name]))
        self.valid.setChecked(zone.entry("core_valid") != NO)
        self.note.setText(zone.entry("core_note"))

    @Slot()
    def _check(self) -> None:
        with self._banner.catching():
            if not self._is_free(self._zone()):
                self.zone.setFocus()
                raise InputError(msg("This zone already has a core. Choose another zone."))
            typed = self.entries()
            # Either of the load and the strength is enough.
            results = [name for name in CORE_MEASURES if name not in CORE_SIZES and typed[name]]
            for name in (*(results or ["core"]), *CORE_SIZES):
                field = self.fields[name]
                try:
                    zone_number(name, typed[name])
                except InputError as error:
                    field.setFocus()
                    field.selectAll()
                    if not field.text().strip():
                        return  # so that Enter, too, goes on to the next blank
                    raise InputError(
                        located(error.message, str(ZONE_FIELDS[name].title))
                    ) from error
            if not (self.valid.isChecked() or self.note.text().strip()):
                self.note.setFocus()
                raise InputError(msg("Say in the note why the core is not valid."))
            self.accept()
