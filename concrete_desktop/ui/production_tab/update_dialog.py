"""What a file would add to the ledger, and each figure that it would change."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.production.keeping.merging import Update
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.page import counted
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import STRETCH, Part, button, column, label, row
from concrete_desktop.ui.widgets.warning_list import WarningList

_MOST_LISTED = 2000


class UpdateDialog(QDialog):
    taken = Signal(object, object)  # the Update, and those of its changes that are ticked
    kept_apart = Signal()

    def __init__(self, parent: QWidget, update: Update) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Update the ledger"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(720)
        self._update = update
        self.answer = Answer()
        self.answer.say(
            figures=[
                counted(update.added, tr("New rows")),
                counted(update.filled, tr("Cells newly filled")),
                counted(len(update.changes), tr("Cells that differ"), "warning"),
            ],
            context=update.summary(),
        )
        self.warnings = WarningList()
        self.changes = QListWidget()
        self.changes.setUniformItemSizes(True)
        for change in update.changes[:_MOST_LISTED]:
            item = QListWidgetItem(str(update.in_words(change)), self.changes)
            item.setCheckState(
                Qt.CheckState.Checked if change.is_proposed else Qt.CheckState.Unchecked
            )
        hint = tr(
            "The file has other figures in these cells. Only those that are ticked are taken."
        )
        parts: list[Part] = [label(hint, wrap=True), (self.changes, 1)] if update.changes else []
        self.update_button = button(tr("&Update the ledger"), self._take, "primary")
        apart = button(tr("Keep it as a &separate ledger"), self._keep_apart)
        buttons = row(apart, STRETCH, self.update_button, button(tr("Cancel"), self.reject))
        layout = column(self.answer, self.warnings, *parts, buttons)
        layout.setSpacing(theme.WIDE)
        self.setLayout(layout)
        self.warnings.say(warnings=_warnings(update))
        self.update_button.setDefault(True)
        self.update_button.setFocus()

    def _take(self) -> None:
        states = (self.changes.item(line).checkState() for line in range(self.changes.count()))
        pairs = zip(self._update.changes, states, strict=False)
        ticked = [change for change, state in pairs if state == Qt.CheckState.Checked]
        self.accept()
        self.taken.emit(self._update, ticked)

    def _keep_apart(self) -> None:
        self.accept()
        self.kept_apart.emit()


def _warnings(update: Update) -> Iterator[object]:
    if update.may_be_of_another_plant:
        yield tr("None of its rows is in the ledger. Is it of the same plant?")
    if update.absent:
        yield update.absence()
    if len(update.changes) > _MOST_LISTED:
        yield tr("Only the {count:,} that are listed will be taken.", count=_MOST_LISTED)
