"""The request of a mix design: target, exposure, limits, materials and the book's entries."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLineEdit, QTabWidget, QWidget

from concrete_desktop.messages import N_, InputError, tr
from concrete_desktop.mixing import request, target
from concrete_desktop.mixing.entries import CHOICES, DEFAULTS, FIELDS, USUAL_SIZE, Entries
from concrete_desktop.mixing.exposure import CLASSES, EDITABLE
from concrete_desktop.mixing.materials import PROPERTIES, usual_density
from concrete_desktop.mixing.model_scope import ingredients_of, other_inputs
from concrete_desktop.mixing.proportions import limit_names
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, boxed, column, label, scrolling
from concrete_desktop.ui.widgets.number_field import NumberField

_FOR_RULES = {
    "grade": (target.JGJ_55, target.ACI_301),
    "deviation": (target.JGJ_55, target.ACI_301),
    "tests": (target.ACI_301,),
    "strength": (target.STRENGTH,),
}
_PAGES = (N_("Target"), N_("Exposure"), N_("Limits"), N_("Materials"), N_("The book"))
_OF_THE_BOOK = ("cement", "slag", "fly_ash", "superplasticizer", "coarse_aggregate")


class DesignForm(QTabWidget):
    """`entries` outlive the fields, which each model lays out anew."""

    edited = Signal()

    def __init__(self, entries: Entries) -> None:
        super().__init__()
        self.entries = DEFAULTS | dict(entries)
        self.fields: dict[str, QLineEdit] = {}
        self.choices: dict[str, Choice] = {}
        self._areas = [scrolling(QWidget()) for _ in _PAGES]
        for area, title in zip(self._areas, _PAGES, strict=True):
            self.addTab(area, tr(title))

    def set_model(self, model: TrainedModel) -> None:
        self._model = model
        self.entries.pop("factor", None)  # it was for another model's specimen
        self.show_entries(self.entries)

    def show_entries(self, entries: Entries) -> None:
        self.entries = DEFAULTS | dict(entries)
        self.fields = {}
        self.choices = {}
        pages = self._target(), self._exposure(), self._limits(), self._materials(), self._book()
        for area, page in zip(self._areas, pages, strict=True):
            area.setWidget(page)
        self._show_rule()
        self._show_usual_slump()

    def _field(self, key: str, name: object, usual: str = "", width: int = 84) -> QLineEdit:
        field = self.fields[key] = NumberField(width)
        field.setText(self.entries.get(key, ""))
        field.setPlaceholderText(usual)
        field.setAccessibleName(str(name))
        field.textChanged.connect(partial(self._keep, key))
        field.returnPressed.connect(self.focusNextChild)
        return field

    def _choice(self, key: str, options: dict[str, str]) -> Choice:
        choice = self.choices[key] = Choice(letters=14)
        choice.set_options(options.items(), self.entries.get(key))
        self.entries[key] = choice.currentData()  # what was chosen for another model may be gone
        choice.activated.connect(lambda index: self._keep(key, choice.itemData(index)))
        return choice

    def _add(self, form: QFormLayout, *keys: str) -> None:
        for key in keys:
            if key in CHOICES:
                title, options = CHOICES[key]
                form.addRow(tr(title), self._choice(key, {k: tr(w) for k, w in options.items()}))
            else:
                form.addRow(str(FIELDS[key].title_with_unit), self._field(key, FIELDS[key].title))

    def _keep(self, key: str, text: str) -> None:
        self.entries[key] = text
        if key in ("stone", "size", "reduction", "dose"):
            self._show_usual_slump()
        self.edited.emit()

    def _target(self) -> QWidget:
        self._form = form = QFormLayout()
        self._add(form, "rule")
        self.choices["rule"].activated.connect(self._take_rule)
        form.addRow(tr("Grade"), self._field("grade", tr("Grade"), width=120))
        self._add(form, "strength", "slump", "deviation", "tests", "age", "factor", "chance", "air")
        self._add(form, "stone", "size", "reduction", "dose")
        self.fields["deviation"].setPlaceholderText(tr("no record"))
        self.fields["size"].setPlaceholderText(f"{USUAL_SIZE:g}")
        self.fields["chance"].setToolTip(tr("That a trial batch reaches the target mean: 50 to 95"))
        for each in other_inputs(self._model):
            title = each.quantity.title_with_unit
            field = self._field(f"input.{each.name}", title, f"{each.typical:.6g}")
            form.addRow(label(str(title)[:40]), field)
        for category in self._model.categories:
            options = {each: each or tr("As usual") for each in ["", *category.labels]}
            title = quantity_named(category.name).title
            form.addRow(label(str(title)[:40]), self._choice(f"input.{category.name}", options))
        self._factor_words = label(look="muted", wrap=True)
        return boxed(column(form, self._factor_words, STRETCH), 8)

    def _exposure(self) -> QWidget:
        form = QFormLayout()
        classes = self._field("exposure", tr("Exposure classes"), tr("such as XC4 XF1"), 200)
        classes.setMaxLength(80)
        form.addRow(tr("Exposure classes"), classes)
        self._add(form, "concrete", "counted")
        hint = tr(
            "Type classes of EN 206, or of ACI 318 (F1 to F3, S1 to S3, W2, C2). The strictest "
            "governs. Below are EN 206's recommended values: type your nation's over them."
        )
        lines = {
            name: [
                self._field(f"{name}.{key}", f"{name}, {EDITABLE[key].title}", str(vars(each)[key]))
                for key in EDITABLE
            ]
            for name, each in CLASSES.items()
            if each.is_european and each.ratio
        }
        grid = _grid([str(each.title_with_unit) for each in EDITABLE.values()], lines)
        return boxed(column(form, label(hint, "muted", wrap=True), grid, STRETCH), 8)

    def _limits(self) -> QWidget:
        lines = {}
        for name in limit_names(self._ingredients()):
            quantity = quantity_named(name)
            lines[str(quantity.title_with_unit)] = [
                self._field(f"{side}.{name}", f"{quantity.title}, {tr(side)}")
                for side in (N_("least"), N_("most"))
            ]
        hint = tr(
            "Blank is no limit, and a most of 0 leaves an ingredient out. The first values suit "
            "mild exposure: set those of your specification."
        )
        grid = _grid([tr("Least"), tr("Most")], lines)
        return boxed(column(grid, label(hint, "muted", wrap=True), STRETCH), 8)

    def _materials(self) -> QWidget:
        lines = {}
        for name in self._ingredients():
            title = str(quantity_named(name).title)
            usual = {"density": f"{usual_density(name, self._model.preprocessor.fills):g}"}
            lines[title] = [
                self._field(f"{key}.{name}", f"{title}, {each.title}", usual.get(key, ""))
                for key, each in PROPERTIES.items()
            ]
        hint = tr(
            "Type your own prices, in any one currency, and CO₂ factors: they are remembered. "
            "Until then, mixes are ranked by their cement. Grey densities are usual ones."
        )
        grid = _grid([str(each.title_with_unit) for each in PROPERTIES.values()], lines)
        return boxed(column(grid, label(hint, "muted", wrap=True), STRETCH), 8)

    def _book(self) -> QWidget:
        form = QFormLayout()
        self._add(form, "cement_grade", "cement_strength", "fly_ash", "ash_factor")
        self._add(form, "slag", "slag_grade", "sand_ratio")
        for key in ("cement_strength", "ash_factor", "sand_ratio"):
            self.fields[key].setPlaceholderText(tr("as tabled"))
        hint = tr(
            "Only the calculation by JGJ 55 uses these. It takes the grade, the slump, the "
            "aggregate and the admixture from Target. The table's γf is for good fly ash of grade "
            "I or II: give a lower one for poorer ash."
        )
        return boxed(column(form, label(hint, "muted", wrap=True), STRETCH), 8)

    def _ingredients(self) -> list[str]:
        """With those that the book may use, so that no limit or price acts unseen."""
        own = ingredients_of(self._model)
        return [name for name in INGREDIENTS if name in own or name in _OF_THE_BOOK]

    @Slot()
    def _take_rule(self) -> None:
        self.fields["factor"].clear()
        self._show_rule()

    def _show_usual_slump(self) -> None:
        usual = ""
        with suppress(InputError):
            usual = f"{request.read_slump(self._model, self.entries | {'slump': ''}):g}"
        self.fields["slump"].setPlaceholderText(usual)

    def _show_rule(self) -> None:
        rule, model = self.entries["rule"], self._model
        basis = target.GRADE_BASES.get(rule, model.basis)
        shown = {key: rule in rules for key, rules in _FOR_RULES.items()}
        shown["factor"] = basis != model.basis
        shown["age"] = "age" in model.input_names
        for key, visible in shown.items():
            self._form.setRowVisible(self.fields[key], visible)
        example = "C30" if rule == target.JGJ_55 else "30 MPa"
        self.fields["grade"].setPlaceholderText(tr("such as {grade}", grade=example))
        words = tr(
            N_(
                "The specimen factor turns the model's strengths ({own}) into the grade's "
                "({basis})."
            )
            if shown["factor"]
            else N_("Strengths are for the {basis}."),
            own=model.basis.title,
            basis=basis.title,
        )
        self._factor_words.setText(words)


def _grid(headers: list[str], lines: dict[str, list[QLineEdit]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    for place, header in enumerate(headers, 1):
        grid.addWidget(label(header.replace(" (", "\n("), "heading"), 0, place)
    for line, (title, fields) in enumerate(lines.items(), 1):
        for place, widget in enumerate((label(title), *fields)):
            grid.addWidget(widget, line, place)
    return grid
