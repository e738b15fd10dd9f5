"""Making many members at once, from a pattern of their names."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from concrete_desktop.inspection.objection import some_of
from concrete_desktop.inspection.survey.series import add_series, series_names
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import tr
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, caption, column, label, row


class SeriesDialog(QDialog):
    def __init__(self, parent: QWidget, survey: OpenSurvey, like: Member) -> None:
        super().__init__(parent)
        self._open = survey
        self._like = like
        self.setWindowTitle(tr("Make a series of members"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumSize(600, 190)
        self.pattern = QLineEdit(tr("Floor [1-6] column [A-F]"))
        self.pattern.setMaxLength(200)
        self.pattern.selectAll()
        self.banner = Banner()
        self.add_button = button(tr("&Add them"), self._add, "primary")
        self.add_button.setDefault(True)
        words = tr(
            "Write one name, with what changes in square brackets: a range such as [1-6] or [A-F], "
            "or a list such as [1, 3, 5]. Each new member takes the grade, dates and set-up of "
            "“{name}”.",
            name=like.name[:40],
        )
        self.setLayout(
            column(
                label(words, wrap=True),
                row(caption(tr("&Names:"), self.pattern), self.pattern),
                self.banner,
                STRETCH,
                row(STRETCH, self.add_button, button(tr("Cancel"), self.reject)),
            )
        )
        self.pattern.textChanged.connect(self._preview)
        self._preview()

    @Slot()
    def _preview(self) -> None:
        self.add_button.setEnabled(False)
        with self.banner.catching():
            names = series_names(self.pattern.text())
            self.banner.say(
                tr("New members ({n}): {all}", n=len(names), all=some_of(names)), "info"
            )
            self.add_button.setEnabled(True)

    def _add(self) -> None:
        with self.banner.catching():
            with self._open.changing() as survey:
                add_series(survey, series_names(self.pattern.text()), self._like)
            self.accept()
