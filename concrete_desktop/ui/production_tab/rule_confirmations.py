"""The rules that the user can compare with the printed standards, and tick."""

from datetime import date

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from concrete_desktop.inspection.survey.checks import Confirmation, confirmation_words
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import InputError, msg, tr
from concrete_desktop.production.unchecked import UNCHECKED_RULES, UncheckedRule
from concrete_desktop.ui.widgets.basic import (
    Banner,
    as_html,
    caption,
    column,
    label,
    row,
    without_margins,
)

_LONGEST_NAME = 100


class RuleConfirmations(QWidget):
    def __init__(self, remembered: Remembered, banner: Banner) -> None:
        super().__init__()
        self._remembered = remembered
        self._banner = banner
        self.checker = QLineEdit(maxLength=_LONGEST_NAME)
        self.ticks = {rule: QCheckBox() for rule in UNCHECKED_RULES}
        intro = tr(
            "These rules were written down without the printed standards. Compare each with your "
            "own copy, and tick it. Until then, a result that rests on it says so."
        )
        layout = column(
            label(intro, "muted", wrap=True),
            row(caption(tr("Checked &by:"), self.checker), self.checker),
        )
        for rule, tick in self.ticks.items():
            tick.setAccessibleName(str(rule.statement))
            tick.clicked.connect(lambda *_, rule=rule: self._confirm(rule))
            layout.addLayout(row(tick, (label(str(rule.statement), wrap=True), 1)))
        self.setLayout(without_margins(layout))

    def refresh(self) -> None:
        confirmations = self._remembered.confirmations()
        for rule, tick in self.ticks.items():
            tick.setChecked(rule.key in confirmations)
            tick.setToolTip(as_html(confirmation_words(confirmations.get(rule.key))))

    def _confirm(self, rule: UncheckedRule) -> None:
        is_ticked = self.ticks[rule].isChecked()
        by = self.checker.text().strip()
        with self._banner.catching():
            if is_ticked and not by:
                raise InputError(msg("Give the name of the person who checked it"))
            confirmation = Confirmation(by, date.today().isoformat(), {}) if is_ticked else None
            self._remembered.confirm(rule.key, confirmation)
        self.refresh()
