"""The request of a mix design: target, exposure, limits, materials and the book's entries."""

from functools import partial

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QLabel, QLayout, QLineEdit, QTabWidget, QWidget

from concrete_desktop.messages import N_, tr
from concrete_desktop.mixing import target
from concrete_desktop.mixing.entries import CHOICES, DEFAULTS, EXPOSURE, FIELDS, USUAL_SIZE, Entries
from concrete_desktop.mixing.exposure import CLASSES, EDITABLE
from concrete_desktop.mixing.materials import PROPERTIES, usual_density
from concrete_desktop.mixing.model_scope import ingredients_of, other_inputs
from concrete_desktop.mixing.proportions import limit_names
from concrete_desktop.mixing.request import read_slump
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import Quantity, quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.prediction_tab.design_page.fields import GradeField, grid_of
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, boxed, column, label, scrolling
from concrete_desktop.ui.widgets.number_field import QuantityField

_FOR_RULES = {
    "grade": (target.JGJ_55, target.ACI_301),
    "deviation": (target.JGJ_55, target.ACI_301),
    "tests": (target.ACI_301,),
    "strength": (target.STRENGTH,),
}
_PAGES = (N_("Target"), N_("Exposure"), N_("Limits"), N_("Materials"), N_("The book"))
_OF_THE_BOOK = ("cement", "slag", "fly_ash", "superplasticizer", "coarse_aggregate")
_BEAR_ON_THE_SLUMP = ("stone", "size", "reduction", "dose")
_FIELD_WIDTH = 84
_LONGEST_TITLE = 40  # letters of a user's own header


class DesignForm(QTabWidget):
    """`entries` outlive the fields. Each page is laid out when it is first shown for a model."""

    edited = Signal()

    def __init__(self, entries: Entries) -> None:
        super().__init__()
        self.entries = dict(entries)
        self.fields: dict[str, QuantityField] = {}
        self.choices: dict[str, Choice] = {}
        self._unbuilt: set[int] = set()
        self._areas = [scrolling(QWidget()) for _ in _PAGES]
        for area, title in zip(self._areas, _PAGES, strict=True):
            self.addTab(area, tr(title))
        self._slump_finder = JobRunner(self)
        self._slump_finder.succeeded.connect(self._show_usual_slump)
        self.currentChanged.connect(self._build)

    def set_model(self, model: TrainedModel) -> None:
        self._model = model
        self.entries.pop("factor", None)  # it was for another model's specimen
        self.show_entries(self.entries)

    def show_entries(self, entries: Entries) -> None:
        self.entries = DEFAULTS | dict(entries)
        self.fields = {}
        self.choices = {}
        self._unbuilt = set(range(len(_PAGES)))
        for page in (0, self.currentIndex()):
            self._build(page)
        self._show_rule()
        self._find_usual_slump()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._find_usual_slump()

    @Slot(int)
    def _build(self, page: int) -> None:
        if page in self._unbuilt:
            self._unbuilt.remove(page)
            builders = self._target, self._exposure, self._limits, self._materials, self._book
            self._areas[page].setWidget(boxed(builders[page](), theme.GAP))

    def _field(self, key: str, quantity: Quantity, name: object = "") -> QuantityField:
        return self._adopted(key, QuantityField(quantity, _FIELD_WIDTH), name or quantity.title)

    def _adopted(self, key: str, field: QuantityField, name: object) -> QuantityField:
        self.fields[key] = field
        field.set_entry(self.entries.get(key, ""))
        field.setAccessibleName(str(name))
        field.textChanged.connect(partial(self._take_text, key))
        field.returnPressed.connect(self.focusNextChild)
        return field

    def _choice(self, key: str, options: dict[str, str]) -> Choice:
        choice = Choice(letters=12)
        self.choices[key] = choice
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
                form.addRow(str(FIELDS[key].shown_title), self._field(key, FIELDS[key]))

    def _take_text(self, key: str, _text: str) -> None:
        self._keep(key, self.fields[key].entry)

    def _keep(self, key: str, entry: str) -> None:
        self.entries[key] = entry
        if key in _BEAR_ON_THE_SLUMP:
            self._find_usual_slump()
        self.edited.emit()

    def _target(self) -> QLayout:
        form = _form()
        self._target_form = form
        self._add(form, "rule")
        self.choices["rule"].activated.connect(self._take_rule)
        form.addRow(tr("Grade"), self._adopted("grade", GradeField(140), tr("Grade")))
        self._add(form, "strength", "slump", "deviation", "tests", "age", "chance", "air", "factor")
        self._factor_words = _hint("")
        form.addRow(self._factor_words)
        form.addRow(label(tr("Aggregate and admixture"), "heading"))
        self._add(form, *_BEAR_ON_THE_SLUMP)
        self.fields["deviation"].setPlaceholderText(tr("no record"))
        _suggest(self.fields["size"], USUAL_SIZE)
        self.fields["chance"].setToolTip(tr("That a trial batch reaches the target mean: 50 to 95"))
        self._add_model_inputs(form)
        return column(form, STRETCH)

    def _add_model_inputs(self, form: QFormLayout) -> None:
        inputs = other_inputs(self._model)
        if inputs or self._model.categories:
            form.addRow(label(tr("The model's other inputs"), "heading"))
        for each in inputs:
            field = self._field(f"input.{each.name}", each.quantity)
            _suggest(field, each.typical)
            form.addRow(label(str(each.quantity.shown_title)[:_LONGEST_TITLE], wrap=True), field)
        for category in self._model.categories:
            options = {each: each or tr("As usual") for each in ["", *category.labels]}
            title = label(str(quantity_named(category.name).title)[:_LONGEST_TITLE], wrap=True)
            form.addRow(title, self._choice(f"input.{category.name}", options))

    def _exposure(self) -> QLayout:
        form = _form()
        classes = QuantityField(EXPOSURE, 200)
        classes.setMaxLength(80)
        classes.setPlaceholderText(tr("such as XC4 XF1"))
        form.addRow(str(EXPOSURE.title), self._adopted("exposure", classes, EXPOSURE.title))
        self._add(form, "concrete", "counted")
        hint = tr(
            "Type classes of EN 206, or of ACI 318 (F1 to F3, S1 to S3, W2, C2). The strictest "
            "governs. Below are EN 206's recommended values: type your nation's over them."
        )
        lines = {
            name: self._national_values(name)
            for name, each in CLASSES.items()
            if each.is_european and each.ratio
        }
        grid = grid_of([str(each.shown_title) for each in EDITABLE.values()], lines)
        return column(form, _hint(hint), grid, STRETCH)

    def _national_values(self, name: str) -> list[QLineEdit]:
        fields: list[QLineEdit] = []
        for key, quantity in EDITABLE.items():
            title = f"{name}, {quantity.title}"
            usual = vars(CLASSES[name])[key]
            if key == "grade":
                field = self._adopted(f"{name}.{key}", GradeField(_FIELD_WIDTH), title)
                field.setPlaceholderText(usual)
            else:
                field = self._field(f"{name}.{key}", quantity, title)
                _suggest(field, usual)
            fields.append(field)
        return fields

    def _limits(self) -> QLayout:
        lines: dict[str, list[QLineEdit]] = {}
        for quantity in map(quantity_named, limit_names(self._ingredients())):
            lines[str(quantity.shown_title)] = [
                self._field(f"{side}.{quantity.name}", quantity, f"{quantity.title}, {tr(side)}")
                for side in (N_("least"), N_("most"))
            ]
        hint = tr(
            "Blank is no limit, and a most of 0 leaves an ingredient out. The first values suit "
            "mild exposure: set those of your specification."
        )
        return column(grid_of([tr("Least"), tr("Most")], lines), _hint(hint), STRETCH)

    def _materials(self) -> QLayout:
        lines: dict[str, list[QLineEdit]] = {}
        for name in self._ingredients():
            title = str(quantity_named(name).title)
            lines[title] = [
                self._field(f"{key}.{name}", each, f"{title}, {each.title}")
                for key, each in PROPERTIES.items()
            ]
            density = usual_density(name, self._model.preprocessor.fills)
            _suggest(self.fields[f"density.{name}"], density)
        hint = tr(
            "Type your own prices, in any one currency, and CO₂ factors: they are remembered. "
            "Until then, mixes are ranked by their cement. Grey densities are usual ones."
        )
        grid = grid_of([str(each.shown_title) for each in PROPERTIES.values()], lines)
        return column(grid, _hint(hint), STRETCH)

    def _book(self) -> QLayout:
        form = _form()
        self._add(form, "cement_grade", "cement_strength", "fly_ash", "ash_factor")
        self._add(form, "slag", "slag_grade", "sand_ratio")
        for key in ("cement_strength", "ash_factor", "sand_ratio"):
            self.fields[key].setPlaceholderText(tr("as tabled"))
        hint = tr(
            "Only the calculation by JGJ 55 uses these. It takes the grade, the slump, the "
            "aggregate and the admixture from Target. The table's γf is for good fly ash of grade "
            "I or II: give a lower one for poorer ash."
        )
        return column(form, _hint(hint), STRETCH)

    def _ingredients(self) -> list[str]:
        """With those that the book may use, so that no limit or price acts unseen."""
        own = ingredients_of(self._model)
        return [name for name in INGREDIENTS if name in own or name in _OF_THE_BOOK]

    @Slot()
    def _take_rule(self) -> None:
        self.fields["factor"].clear()
        self._show_rule()

    def _find_usual_slump(self) -> None:
        """It takes an estimate for each of the model's tests."""
        if self.isVisible() and self.fields:
            self.fields["slump"].setPlaceholderText("")
            model = self._model
            entries = self.entries | {"slump": ""}
            self._slump_finder.start(lambda _: read_slump(model, entries))

    @Slot(object)
    def _show_usual_slump(self, slump: float) -> None:
        _suggest(self.fields["slump"], slump)

    def _show_rule(self) -> None:
        rule = self.entries["rule"]
        own = self._model.basis
        basis = target.GRADE_BASES.get(rule, own)
        shown = {key: rule in rules for key, rules in _FOR_RULES.items()}
        shown["factor"] = basis != own
        shown["age"] = "age" in self._model.input_names
        for key, visible in shown.items():
            self._target_form.setRowVisible(self.fields[key], visible)
        strength = "4000 psi" if is_customary() else "30 MPa"
        example = "C30" if rule == target.JGJ_55 else strength
        self.fields["grade"].setPlaceholderText(tr("such as {grade}", grade=example))
        template = N_("Strengths are for the {basis}.")
        if shown["factor"]:
            template = N_(
                "The specimen factor turns the model's strengths ({own}) into the grade's "
                "({basis})."
            )
        self._factor_words.setText(tr(template, own=own.title, basis=basis.title))


def _form() -> QFormLayout:
    form = QFormLayout()
    form.setSpacing(theme.GAP)
    return form


def _hint(words: str) -> QLabel:
    return label(words, "muted", wrap=True)


def _suggest(field: QuantityField, value: float) -> None:
    """In grey, what counts until something is typed."""
    field.setPlaceholderText(field.quantity.figure(value, ".3r"))
