"""A row of whichever of the survey's settings the parts of its standard ask for."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.inspection.survey.settings import Setting
from concrete_desktop.messages import tr
from concrete_desktop.quantities.entry import text_of
from concrete_desktop.ui.inspection_tab.entry_fields import SurveyField, captioned
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, row, without_margins

_NUMBER_WIDTH = 68
_MOST_LETTERS = 36


class SettingChoice(Choice):
    def __init__(self, survey: OpenSurvey, setting: Setting) -> None:
        super().__init__(setting.options.items())
        width_of = self.fontMetrics().horizontalAdvance  # a Chinese character is two letters wide
        widest = max(width_of(str(words)) for words in setting.options.values())
        self.setMinimumContentsLength(min(widest // width_of("x") + 1, _MOST_LETTERS))
        self._open = survey
        self._setting = setting
        self.activated.connect(self._keep)
        self.setMinimumWidth(2 * _NUMBER_WIDTH)
        survey.recalculated.connect(self.follow)
        self.follow()

    @Slot()
    def follow(self) -> None:
        self.setCurrentIndex(self.findData(self._open.rules.settings.choice(self._setting)))

    @Slot()
    def _keep(self) -> None:
        self._open.set_survey_entry(self._setting.name, self.currentData())


class SettingsRow(QWidget):
    """Tab reaches its fields after `follows`."""

    def __init__(self, survey: OpenSurvey, follows: QWidget) -> None:
        super().__init__()
        self._open = survey
        self._follows = follows
        self._shown: dict[str, tuple[Setting, QWidget]] = {}
        self.fields: dict[str, SurveyField | SettingChoice] = {}
        self._layout = without_margins(row(STRETCH))
        self.setLayout(self._layout)
        self.hide()

    def show_settings(self, settings: Sequence[Setting]) -> None:
        """A field that stays keeps its cursor."""
        if [setting for setting, _ in self._shown.values()] == list(settings):
            return
        before = self._shown
        self._shown = {}
        for name, (setting, box) in list(before.items()):
            self._layout.removeWidget(box)
            if setting not in settings:
                del before[name], self.fields[name]
                box.hide()
                box.deleteLater()
        for place, setting in enumerate(settings):
            self._shown[setting.name] = before.get(setting.name) or (setting, self._box(setting))
            self._layout.insertWidget(place, self._shown[setting.name][1])
            self._shown[setting.name][1].show()
        for one, following in pairwise([self._follows, *map(self.fields.__getitem__, self._shown)]):
            self.setTabOrder(one, following)
        self.setVisible(bool(settings))

    def _box(self, setting: Setting) -> QWidget:
        field: SurveyField | SettingChoice
        quantity = setting.quantity
        if quantity is None:
            field = SettingChoice(self._open, setting)
        else:
            field = SurveyField(self._open, setting.name, _NUMBER_WIDTH, quantity)
            field.setPlaceholderText(text_of(setting.usual, quantity))
        field.setToolTip(str(setting.hint or ""))
        self.fields[setting.name] = field
        unit = tr(quantity.shown_unit.symbol) if quantity else ""
        return captioned(str(setting.caption), field, unit)
