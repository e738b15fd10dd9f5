"""How much cement a mix of the ledger can spare, or lacks."""

from dataclasses import replace

from PySide6.QtCore import QTimer, Slot
from PySide6.QtWidgets import QFormLayout, QSizePolicy, QWidget

from concrete_desktop.library.remembered import MIX_DESIGN
from concrete_desktop.messages import N_, InputError, Message, tr
from concrete_desktop.mixing.entries import CHOICES, EXPOSURE
from concrete_desktop.mixing.improving.cement import RISK, USUAL_RISK, improve
from concrete_desktop.mixing.improving.improvement import Improvement
from concrete_desktop.mixing.improving.status import mixes_with_results
from concrete_desktop.mixing.materials import PROPERTIES, read_materials
from concrete_desktop.production.review import Review
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.entry import text_of
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ReviewPage
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import (
    FILLING,
    STRETCH,
    Banner,
    Choice,
    boxed,
    caption,
    column,
    framed,
    row,
)
from concrete_desktop.ui.widgets.fold import Fold
from concrete_desktop.ui.widgets.lines_view import LinesView
from concrete_desktop.ui.widgets.number_field import QuantityField
from concrete_desktop.ui.widgets.warning_list import WarningList
from concrete_desktop.ui.widgets.working_view import WorkingView

_OWN_ENTRIES = "improving"
_OF_THE_CEMENT = {
    "price.cement": replace(PROPERTIES["price"], label=N_("Cement's price")),
    "co2.cement": replace(PROPERTIES["co2"], label=N_("Cement's CO₂")),
}
_FIELDS = {"risk": RISK, "exposure": EXPOSURE, **_OF_THE_CEMENT}
_PAUSE_MS = 300  # in typing, after which the entries count
_FIELD_WIDTH = 220


class ImprovePage(ReviewPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self.found: Improvement | None = None
        self.mix = Choice(letters=16)
        self.concrete = Choice((key, tr(words)) for key, words in CHOICES["concrete"][1].items())
        self.fields: dict[str, QuantityField] = {}
        self.banner = Banner()
        self.answer = Answer()
        self.warnings = WarningList()
        self.table = LinesView()
        self.table.offer_saving(tr("Improve a mix"))
        self.working = WorkingView()
        self._fold = Fold(tr("How this was worked out"), self.working, is_open=True)
        self._runner = JobRunner(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        # The working takes only the room that the answer leaves.
        self.working.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        results = column(self.answer, self.warnings, self.table, (self._fold, FILLING), STRETCH)
        self._fold.toggled.connect(
            lambda is_open: results.setStretchFactor(self._fold, FILLING * is_open)
        )
        self._results = boxed(results)
        self._results.hide()
        layout = row(
            column(self._requirements(), STRETCH),
            (column(self.banner, (self._results, FILLING), STRETCH), 1),
        )
        layout.setSpacing(theme.WIDE)
        self.lay_out(layout)
        self.setFocusProxy(self.mix)
        self.mix.activated.connect(self.refresh)
        self.concrete.activated.connect(self._take_entries)
        self._pause.timeout.connect(self._take_entries)
        self._runner.succeeded.connect(self._show_improvement)
        self._runner.failed.connect(self._show_refusal)
        ledger.leaving.connect(self._end_typing)

    def show_review(self, review: Review) -> None:
        mixes = mixes_with_results(review.pours)
        self.mix.set_options(
            ((each, each or tr("All pours")) for each in mixes), self.mix.currentData()
        )
        self._outdate()
        if not mixes:
            self._show_instead(tr("No mix has both a grade and enough results yet."), "info")
            return
        if not self.open.is_up_to_date:
            self._show_instead(tr("Learning from the ledger…"), "info")
            return
        # Densities and national values of the classes are those of the design page.
        entries = self.open.remembered.get(MIX_DESIGN, {})
        try:
            read_materials(entries, INGREDIENTS, {})
        except InputError as error:
            words = tr("Mend this under Design a mix, in Prediction. {why}", why=error.message)
            self._show_instead(words, "error")
            return
        for key, quantity in _OF_THE_CEMENT.items():
            self.fields[key].setPlaceholderText(text_of(entries.get(key, ""), quantity))
        typed = {key: entry for key, entry in self._typed().items() if entry}
        entries |= {"exposure": ""} | typed
        mix = self.mix.currentData()
        self._runner.start(lambda _: improve(review, mix, entries))

    def _requirements(self) -> QWidget:
        kept = self.open.remembered.get(_OWN_ENTRIES, {})
        form = QFormLayout()
        form.setSpacing(theme.GAP)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        form.addRow(caption(tr("&Mix:"), self.mix), self.mix)
        title = tr("{words}:", words=tr(CHOICES["concrete"][0]))
        form.addRow(caption(title, self.concrete), self.concrete)
        self.concrete.setCurrentIndex(max(self.concrete.findData(kept.get("concrete")), 0))
        for key, quantity in _FIELDS.items():
            field = QuantityField(quantity, _FIELD_WIDTH)
            field.setMaxLength(80)
            field.set_entry(kept.get(key, ""))
            field.textChanged.connect(self._wait_for_more)
            form.addRow(caption(tr("{words}:", words=quantity.shown_title), field), field)
            self.fields[key] = field
        self.fields["risk"].setPlaceholderText(f"{USUAL_RISK:g}")
        self.fields["exposure"].setPlaceholderText(tr("such as XC4 XF1"))
        return framed(form)

    def _typed(self) -> dict[str, str]:
        entries = {key: field.entry for key, field in self.fields.items()}
        return entries | {"concrete": self.concrete.currentData()}

    def _outdate(self) -> None:
        """The figures stay in grey until the next come, so that the page does not flash."""
        self.found = None
        self._runner.cancel()
        self._results.setEnabled(False)

    @Slot()
    def _wait_for_more(self) -> None:
        self._outdate()
        self._pause.start()

    @Slot()
    def _take_entries(self) -> None:
        self._pause.stop()
        self.refresh()
        self.open.remembered.set(_OWN_ENTRIES, self._typed())

    @Slot()
    def _end_typing(self) -> None:
        if self._pause.isActive():
            self._take_entries()

    @Slot(object)
    def _show_improvement(self, found: Improvement) -> None:
        self.found = found
        self.banner.say()
        tone = "error" if found.broken else "warning" if found.is_under_target else "pass"
        figures = [KeyFigure(*each) for each in found.key_figures()]
        self.answer.say(found.headline(), figures, found.key_context(), tone)
        self.warnings.say(found.errors(), found.warnings, found.notes)
        self.table.show_lines([tr("Now"), tr("Proposed")], found.side_by_side())
        self.working.show_paragraphs(found.working)
        self._results.setEnabled(True)
        self._results.show()

    @Slot(object)
    def _show_refusal(self, cause: Message) -> None:
        self._show_instead(cause, "error")

    def _show_instead(self, words: object, look: str) -> None:
        self._results.hide()
        self.banner.say(words, look)
