"""Fields that hold one entry of the open survey, and follow it through undo."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Slot
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from concrete_desktop.inspection.survey.entry_units import kept_entry, shown_entry
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.entry import entry_of, text_of
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.basic import boxed, caption, label, row, set_look

_LONGEST = 200
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


def is_history_shortcut(event: QEvent) -> bool:
    """The survey's own undo takes these keys from a text field."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    return any(map(event.matches, _HISTORY_KEYS))


class EntryField(QLineEdit):
    """Its text is its entry, unless a subclass converts between them."""

    def __init__(
        self, survey: OpenSurvey, read: Callable[[], str], write: Callable[[str], None], width: int
    ) -> None:
        super().__init__()
        self._read = read
        self._write = write
        self.setMaxLength(_LONGEST)
        if width:
            self.setFixedWidth(width)
        self.textEdited.connect(self._keep)
        survey.recalculated.connect(self.follow)

    def event(self, event: QEvent) -> bool:
        return False if is_history_shortcut(event) else super().event(event)

    @Slot()
    def follow(self) -> None:
        """What is being typed stays as it is."""
        entry = self._read()
        typed = self.text().strip()
        if entry != self._entry_of(typed) and (text := self._text_of(entry)) != typed:
            self.setMaxLength(max(_LONGEST, len(text)))
            self.setText(text)
            self.setCursorPosition(0)

    def _entry_of(self, typed: str) -> str:
        return typed

    def _text_of(self, entry: str) -> str:
        return entry

    @Slot(str)
    def _keep(self, text: str) -> None:
        self._write(self._entry_of(text.strip()))


class SurveyField(EntryField):
    def __init__(
        self, survey: OpenSurvey, name: str, width: int = 0, quantity: Quantity | None = None
    ) -> None:
        """With a `quantity`, it is typed in the user's unit."""
        write = partial(survey.set_survey_entry, name)
        super().__init__(survey, lambda: survey.survey.entry(name), write, width)
        self._open = survey
        self._name = name
        self._quantity = quantity
        self.returnPressed.connect(self.focusNextChild)
        survey.recalculated.connect(self._mark)
        self.follow()
        self._mark()

    def _entry_of(self, typed: str) -> str:
        return entry_of(typed, self._quantity) if self._quantity else typed

    def _text_of(self, entry: str) -> str:
        return text_of(entry, self._quantity) if self._quantity else entry

    @Slot()
    def _mark(self) -> None:
        if self._quantity is not None:
            set_look(self, "error" if self._name in self._open.rules.settings.slips else "")


class MemberField(EntryField):
    def __init__(self, survey: OpenSurvey, name: str, width: int) -> None:
        super().__init__(survey, lambda: survey.member.entry(name), self._set, width)
        self._open = survey
        self._name = name

    def _set(self, entry: str) -> None:
        with self._open.changing_member(typing=self._name) as member:
            member.entries[self._name] = entry

    def _entry_of(self, typed: str) -> str:
        return kept_entry(self._name, typed)

    def _text_of(self, entry: str) -> str:
        return shown_entry(self._name, entry)


def captioned(words: str, field: QWidget, unit: str = "") -> QWidget:
    """A field with its words, to be shown or hidden as one."""
    return boxed(row(caption(words, field), field, *([label(unit)] if unit else [])))
