"""The target, the limits and the materials of a mix design."""

from functools import partial

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLineEdit, QTabWidget, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.mixing import request, target
from concrete_desktop.mixing.materials import PROPERTIES, example_material
from concrete_desktop.models.predictors.mix_process.effects import Category
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, boxed, column, label, scrolling
from concrete_desktop.ui.widgets.number_field import NumberField

_FOR_RULES = {
    "grade": (target.JGJ_55, target.ACI_301),
    "deviation": (target.JGJ_55, target.ACI_301),
    "tests": (target.ACI_301,),
    "strength": (target.STRENGTH,),
}


class DesignForm(QTabWidget):
    """`entries` outlive the fields, which each model lays out anew."""

    edited = Signal()

    def __init__(self, entries: request.Entries) -> None:
        super().__init__()
        self.entries = request.DEFAULTS | dict(entries)
        self.fields: dict[str, QLineEdit] = {}
        self._areas = [scrolling(QWidget()) for _ in range(3)]
        for area, title in zip(self._areas, ("Target", "Limits", "Materials"), strict=True):
            self.addTab(area, tr(title))

    def set_model(self, model: TrainedModel) -> None:
        self._model, self.fields = model, {}
        self.entries.pop("factor", None)  # it was for another model's specimen
        pages = self._target(model), self._limits(model), self._materials(model)
        for area, page in zip(self._areas, pages, strict=True):
            area.setWidget(page)
        self._show_rule()

    def _field(self, key: str, name: object, usual: str = "") -> QLineEdit:
        field = self.fields[key] = NumberField(120 if key == "grade" else 84)
        field.setText(self.entries.get(key, ""))
        field.setPlaceholderText(usual)
        field.setAccessibleName(str(name))
        field.textChanged.connect(partial(self._keep, key))
        field.returnPressed.connect(self.focusNextChild)
        return field

    def _choice(self, category: Category) -> Choice:
        key = f"input.{category.name}"
        options = ["", *category.labels]
        choice = Choice()
        choice.set_options(
            ((each, each or tr("As usual")) for each in options), self.entries.get(key)
        )
        self.entries[key] = choice.currentData()  # what was chosen for another model may be gone
        choice.activated.connect(lambda index: self._keep(key, options[index]))
        return choice

    def _keep(self, key: str, text: str) -> None:
        self.entries[key] = text
        self.edited.emit()

    def _target(self, model: TrainedModel) -> QWidget:
        self._form, self.rule = QFormLayout(), Choice(letters=16)
        self.rule.set_options(((k, tr(w)) for k, w in target.RULES.items()), self.entries["rule"])
        self.rule.activated.connect(self._take_rule)
        self._form.addRow(tr("Design for"), self.rule)
        self._form.addRow(tr("Grade"), self._field("grade", tr("Grade")))
        for key in ("strength", "deviation", "tests", "age", "factor", "chance", "air"):
            title = request.FIELDS[key].title_with_unit
            self._form.addRow(str(title), self._field(key, title))
        self.fields["deviation"].setPlaceholderText(tr("no record"))
        self.fields["chance"].setToolTip(tr("That a trial batch reaches the target mean: 50 to 95"))
        for each in request.other_inputs(model):
            title = each.quantity.title_with_unit
            field = self._field(f"input.{each.name}", title, f"{each.typical:.6g}")
            self._form.addRow(label(str(title)[:40]), field)
        self.choices = {each.name: self._choice(each) for each in model.categories}
        for name, choice in self.choices.items():
            self._form.addRow(label(str(quantity_named(name).title)[:40]), choice)
        self._factor_words = label(look="muted", wrap=True)
        return boxed(column(self._form, self._factor_words, STRETCH), 8)

    def _limits(self, model: TrainedModel) -> QWidget:
        lines = {
            name: [
                self._field(f"{side}.{name}", f"{title}, {tr(side)}") for side in ("least", "most")
            ]
            for name in request.limit_names(model)
            for title in [quantity_named(name).title]
        }
        hint = tr(
            "Blank is no limit, and a most of 0 leaves an ingredient out. The first values suit "
            "mild exposure: set those of your specification."
        )
        return _grid([tr("Least"), tr("Most")], lines, hint, with_units=True)

    def _materials(self, model: TrainedModel) -> QWidget:
        lines = {
            name: [
                self._field(f"{key}.{name}", f"{name}, {PROPERTIES[key].title}", f"{usual:g}")
                for key, usual in vars(example_material(model, name)).items()
            ]
            for name in request.ingredients_of(model)
        }
        hint = tr(
            "Grey prices and CO₂ factors are invented examples, and grey densities are usual "
            "ones. Type your own, in any one currency: they are remembered."
        )
        headers = [str(each.title_with_unit) for each in PROPERTIES.values()]
        return _grid(headers, lines, hint, with_units=False)

    @Slot()
    def _take_rule(self) -> None:
        self._keep("rule", self.rule.currentData())
        self.fields["factor"].clear()
        self._show_rule()

    def _show_rule(self) -> None:
        rule, model = self.rule.currentData(), self._model
        basis = target.GRADE_BASES.get(rule, model.basis)
        shown = {key: rule in rules for key, rules in _FOR_RULES.items()}
        shown["factor"], shown["chance"] = basis != model.basis, not model.foreign_rmse
        shown["age"] = "age" in model.input_names
        for key, visible in shown.items():
            self._form.setRowVisible(self.fields[key], visible)
        example = "C30" if rule == target.JGJ_55 else "30 MPa"
        self.fields["grade"].setPlaceholderText(tr("such as {grade}", grade=example))
        words = tr(
            "The specimen factor turns the model's strengths ({own}) into the grade's ({basis})."
            if shown["factor"]
            else "Strengths are for the {basis}.",
            own=model.basis.title,
            basis=basis.title,
        )
        self._factor_words.setText(words)


def _grid(
    headers: list[str], lines: dict[str, list[QLineEdit]], hint: str, *, with_units: bool
) -> QWidget:
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    for place, header in enumerate(headers, 1):
        grid.addWidget(label(header.replace(" (", "\n("), "heading"), 0, place)
    for line, (name, fields) in enumerate(lines.items(), 1):
        quantity = quantity_named(name)
        title = quantity.title_with_unit if with_units else quantity.title
        for place, widget in enumerate((label(str(title)), *fields)):
            grid.addWidget(widget, line, place)
    return boxed(column(grid, label(hint, "muted", wrap=True), STRETCH), 8)
