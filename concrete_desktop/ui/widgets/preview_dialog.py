"""A dialog nearly as large as the window, in which the user settles how a file is read."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from concrete_desktop.ui.jobs import shut_down_runners
from concrete_desktop.ui.widgets.repainting import lay_out_before_painting
from concrete_desktop.ui.widgets.table_view import TableView

_SHARE_OF_THE_WINDOW = 0.92


class PreviewDialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(parent.window().size() * _SHARE_OF_THE_WINDOW)
        lay_out_before_painting(self)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        for table in self.findChildren(TableView):
            table.paint_after_the_window()

    def done(self, result: int) -> None:
        shut_down_runners(self)
        super().done(result)
