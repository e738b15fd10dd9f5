"""Choosing the standard and the curve, and giving whatever they ask for."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from concrete_desktop.inspection.curves.model_curve import ModelCurve, suits_inspection
from concrete_desktop.inspection.curves.own_curves import MODEL, TYPED, use_model
from concrete_desktop.inspection.rules import switch_standard
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.standards.variant import variant_entries
from concrete_desktop.inspection.survey.editing import set_entries
from concrete_desktop.inspection.survey.settings import Setting
from concrete_desktop.inspection.survey.survey import Variant
from concrete_desktop.messages import N_, Message, tr
from concrete_desktop.ui import icons, theme
from concrete_desktop.ui.inspection_tab.elided_button import ElidedButton
from concrete_desktop.ui.inspection_tab.member_table import curve_entries
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.settings_row import SettingsRow
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    Banner,
    Choice,
    button,
    caption,
    column,
    label,
    row,
    set_look,
    set_tone,
)
from concrete_desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from concrete_desktop.models.trained import TrainedModel

DEFINE_VARIANT = "define"
FORGET_VARIANT = "forget"


_MOST_LETTERS = 44


class RulesPanel(QFrame):
    """Its `button` always shows the standard and the curve, and opens it.

    It opens by itself when it has something new to ask, and leaves the cursor where it is. What it
    needs only once it is open is imported then, so as not to delay a resumed survey.
    """

    closed = Signal()

    def __init__(self, survey: OpenSurvey, workspace: Workspace, banner: Banner) -> None:
        super().__init__()
        self._open = survey
        self._workspace = workspace
        self._banner = banner
        self._offered: object = None
        self._variants: list[Variant] = []
        self._asked_in = ""  # the key of the survey
        self._asked: set[str] = set()
        self._needs_attention: bool | None = None
        self.button = ElidedButton(_MOST_LETTERS)
        self.button.setCheckable(True)
        self.button.setAccessibleName(tr("Standard and curve"))
        self.standard = Choice(letters=17)
        self.curve = Choice(letters=28)
        self.formula = label(look="muted", wrap=True)
        self.import_table = button(tr("Import the table…"), self._import_table)
        self.settings = SettingsRow(survey, self.import_table)
        top = row(
            caption(tr("Standard:"), self.standard),
            self.standard,
            caption(tr("Curve:"), self.curve),
            self.curve,
            self.import_table,
            (self.formula, 1),
            button(tr("Close (Esc)"), self._close, "link"),
        )
        layout = column(top, self.settings)
        layout.setContentsMargins(*[theme.GAP] * 4)
        self.setLayout(layout)
        set_look(self, "card")
        self.hide()
        self.button.toggled.connect(self._set_open)
        self.button.clicked.connect(self._take_focus)
        self.standard.activated.connect(self._choose_standard)
        self.curve.activated.connect(self._choose_curve)
        survey.recalculated.connect(self._show_rules)
        workspace.models_changed.connect(self._offer_again)

    def open_at(self, field: QWidget) -> None:
        self.button.setChecked(True)
        field.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)

    def _close(self) -> None:
        self.button.setChecked(False)
        self.closed.emit()

    @Slot(bool)
    def _set_open(self, is_open: bool) -> None:
        self.setVisible(is_open)
        if is_open:
            self._show_choices()

    @Slot(bool)
    def _take_focus(self, is_open: bool) -> None:
        if is_open:
            self.standard.setFocus()
        else:
            self.closed.emit()

    def use_model(self, model: "TrainedModel") -> None:
        with self._open.changing() as survey:
            use_model(survey, model)

    def _offer_standards(self) -> None:
        """A standard's key is its name; a variant's is its place among them."""
        survey = self._open.survey
        title = self._open.rules.standard.title
        kept = self._open.remembered.variants()
        variants = dict(kept)
        chosen: str | int = survey.standard
        if own := variant_entries(survey.entries):
            variants[title] = Variant(survey.standard, own)
            chosen = list(variants).index(title)
        self._variants = list(variants.values())
        options: dict[str | int, str] = {name: each.title for name, each in STANDARDS.items()}
        options.update(enumerate(variants))
        options[DEFINE_VARIANT] = tr("Your own variant…")
        if own and title in kept:
            options[FORGET_VARIANT] = tr("Forget this variant")
        self.standard.set_options(options.items(), chosen)

    def _offer_curves(self) -> None:
        """A curve's key is its name; a library model's is its id."""
        from concrete_desktop.models.model_file import same_model

        survey = self._open.survey
        conversion = self._open.rules.standard.conversion
        options: dict[str | int, object] = {}
        if not conversion.curves:
            options[""] = tr("None: rebound numbers only")
        elif not survey.curve:
            have_own = all(self._open.rules.choice_of(each).curve for each in survey.members)
            options[""] = tr(N_("Each member's own") if have_own else N_("Choose a curve…"))
        options.update((name, each.label) for name, each in conversion.curves.items())
        kept: str | int = MODEL
        if conversion.own is not None:
            options[TYPED] = conversion.own.typed_label
            for model_id, stored in self._workspace.own_models.items():
                if (model := stored.model) and suits_inspection(model):
                    options[model_id] = tr("Model: {name}", name=model.name)
                    if survey.model is not None and same_model(model, survey.model):
                        kept = model_id
            if survey.model is not None and kept == MODEL:
                options[MODEL] = tr("This survey's copy of {name}", name=survey.model.name)
        self.curve.set_options(options.items(), kept if survey.curve == MODEL else survey.curve)

    @Slot()
    def _offer_again(self) -> None:
        self._offered = None
        if self.button.isChecked():
            self._show_choices()

    def _show_choices(self) -> None:
        """Only while it is open, as listing the curves loads the library's models."""
        survey = self._open.survey
        variant = variant_entries(survey.entries)
        state = (survey.key, survey.standard, survey.curve, id(survey.model), variant)
        if self._offered != state:
            self._offered = state
            self._offer_standards()
            self._offer_curves()
        wanted = self._open.assessment.wanted_settings(self._open.member)
        self.settings.show_settings(wanted)
        calibration = self._open.result.calibration
        published = calibration.choice.published
        self.import_table.setVisible(published is not None and published.takes_table)
        problem = self._problem(wanted)
        self.formula.setText(str(problem or calibration.description or calibration.problem))
        set_tone(self.formula, "warning" if problem or not calibration.curve else "")

    @Slot()
    def _show_rules(self) -> None:
        wanted = self._open.assessment.wanted_settings(self._open.member)
        problem = self._problem(wanted)
        self._show_summary(wanted, needs_attention=problem is not None)
        asked = {setting.name for setting in wanted} | ({"curve"} if problem else set())
        if self._asked_in != self._open.survey.key:
            self._asked_in = self._open.survey.key
            # What has an answer or a usual value is not asked.
            entry = self._open.survey.entry
            self._asked = {each.name for each in wanted if each.usual or entry(each.name)}
            self.button.setChecked(False)
        if asked - self._asked:
            self._asked |= asked
            self.button.setChecked(True)
        if self.button.isChecked():
            self._show_choices()

    def _problem(self, wanted: list[Setting]) -> Message | None:
        """One that this panel can mend."""
        rules = self._open.rules
        slips = (rules.settings.slips.get(setting.name) for setting in wanted)
        has_curves = bool(rules.standard.conversion.curves or self._open.survey.curve)
        of_curve = self._open.result.calibration.choice.problem if has_curves else None
        return next(filter(None, slips), of_curve)

    def _show_summary(self, wanted: list[Setting], *, needs_attention: bool) -> None:
        rules = self._open.rules
        calibration = self._open.result.calibration
        parts: list[object] = [rules.standard.title]
        if isinstance(calibration.curve, ModelCurve):
            parts.append(calibration.curve.method)
        elif calibration.choice.name:
            parts.append(calibration.choice.label)
        elif needs_attention:
            parts.append(tr("Choose a curve…"))
        chosen = [each.options[rules.settings.choice(each)] for each in wanted if each.options]
        lines = [
            *filter(None, [calibration.description]),
            *chosen,
            tr("Change them (Alt+T, Alt+C)"),
        ]
        self.button.say(" · ".join(map(str, parts)), "\n".join(map(str, lines)))
        if needs_attention != self._needs_attention:
            self._needs_attention = needs_attention
            warning = icons.icon("warning", theme.now.warning_text)
            self.button.setIcon(warning if needs_attention else icons.icon("settings"))

    @Slot()
    def _choose_standard(self) -> None:
        key = self.standard.currentData()
        with self._banner.catching():
            if key == DEFINE_VARIANT:
                self._define_variant()
            elif key == FORGET_VARIANT:
                self._forget_variant()
            else:
                self._switch_to(self._variants[key] if isinstance(key, int) else Variant(key, {}))
            self._offer_standards()

    def _define_variant(self) -> None:
        from concrete_desktop.ui.inspection_tab.variant_dialog import VariantDialog

        dialog = VariantDialog(self, self._open.survey)
        if dialog.exec():
            self._switch_to(dialog.variant)
            self._open.remembered.keep_variant(self._open.rules.standard.title, dialog.variant)
        dialog.deleteLater()

    def _forget_variant(self) -> None:
        name = self._open.rules.standard.title
        question = tr("Offer “{name}” to no more surveys? Those that use it keep it.", name=name)
        if dialogs.confirm(self, question, tr("Forget")):
            self._open.remembered.keep_variant(name, None)

    def _switch_to(self, variant: Variant) -> None:
        with self._open.changing() as survey:
            switch_standard(survey, variant.standard, variant.entries)
        self._open.select(self._open.position)  # the grid has other columns now

    @Slot()
    def _choose_curve(self) -> None:
        key = self.curve.currentData()
        if isinstance(key, int):
            self.use_model(self._workspace.usable_models[key])
            return
        instruments = self._open.rules.instruments
        with self._open.changing() as survey:
            survey.curve = key
        if self._open.rules.instruments != instruments:
            self._open.select(self._open.position)
        self._offer_to_every_member()

    def _offer_to_every_member(self) -> None:
        """A member's own curve, or what its file said of pumping, comes before the survey's."""
        survey = self._open.survey
        choice_of = self._open.rules.choice_of
        others = [
            n for n, each in enumerate(survey.members) if choice_of(each).name != survey.curve
        ]
        if not (survey.curve and others):
            return
        question = tr(
            "Members that keep another curve, as their own or for their kind of concrete: "
            "{n} of {all}. Give them this curve too?",
            n=len(others),
            all=len(survey.members),
        )
        if dialogs.confirm(self, question, tr("Give it to all")):
            with self._open.changing() as changed:
                set_entries(changed, others, curve_entries(""))

    def _import_table(self) -> None:
        from concrete_desktop.inspection.curves.conversion_table_file import read_conversion_table

        if path := dialogs.file_to_open(self, tr("Import the table"), dialogs.table_filter()):
            with self._banner.catching(), self._open.changing() as survey:
                survey.conversion_table = read_conversion_table(path)
                self._open.remembered.set("conversion_table", survey.conversion_table)
