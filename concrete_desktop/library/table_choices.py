"""How the user said that a table is to be read, which holds for the next with the same headers."""

from concrete_desktop.library.remembered import Remembered
from concrete_desktop.tables.files.stored import from_plain, to_plain
from concrete_desktop.tables.headers.choices import Choices, key_of
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.table import Table


class TableChoices:
    def __init__(self, remembered: Remembered, vocabulary: Vocabulary) -> None:
        self._remembered = remembered
        self._vocabulary = vocabulary

    def of(self, table: Table) -> Choices:
        key = key_of(table, self._vocabulary)
        stored = self._remembered.get(key, {}) if key else {}
        return from_plain(stored, Choices) if stored else Choices()

    def keep(self, table: Table, choices: Choices) -> None:
        if key := key_of(table, self._vocabulary):
            self._remembered.set(key, to_plain(choices))

    def knows_layout(self, table: Table) -> bool:
        """Whether the user has seen how a record sheet like this one is read, and agreed."""
        return bool(self._remembered.get(self._layout_key(table), False))

    def keep_layout(self, table: Table) -> None:
        self._remembered.set(self._layout_key(table), True)

    def _layout_key(self, table: Table) -> str:
        return f"layout {key_of(table, self._vocabulary)}"
