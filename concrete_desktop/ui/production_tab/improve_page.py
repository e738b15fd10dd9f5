"""How much cement a mix of the ledger can spare, or lacks."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLabel, QLineEdit

from concrete_desktop.library.remembered import MIX_DESIGN
from concrete_desktop.messages import N_, tr
from concrete_desktop.mixing.entries import CHOICES
from concrete_desktop.mixing.improving.cement import RISK, USUAL_RISK, Improvement, improve
from concrete_desktop.mixing.improving.status import mixes_with_results
from concrete_desktop.production.review import Review
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.page import ReviewPage
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Choice,
    Notes,
    caption,
    column,
    label,
    row,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.number_field import NumberField

_OWN_ENTRIES = "improving"


class ImprovePage(ReviewPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger)
        self.found: Improvement | None = None
        self.mix = Choice(letters=16)
        self.concrete = Choice((key, tr(words)) for key, words in CHOICES["concrete"][1].items())
        self.fields: dict[str, QLineEdit] = {}
        self.banner = Banner()
        self.headline = label(look="heading", wrap=True)
        self.table = CellsView()
        self.table.offer_saving(tr("Improve a mix"))
        self.working = Notes()
        first = row(
            caption(tr("&Mix:"), self.mix),
            self.mix,
            *self._field("risk", str(RISK.title_with_unit), 50),
            *self._field("exposure", tr("Exposure classes"), 140),
            self.concrete,
            STRETCH,
        )
        second = row(
            *self._field("price.cement", tr("Cement's price (per tonne)")),
            *self._field("co2.cement", tr("Cement's CO₂ (kg/t)")),
            STRETCH,
        )
        self.fields["risk"].setPlaceholderText(f"{USUAL_RISK:g}")
        self.concrete.setAccessibleName(tr(CHOICES["concrete"][0]))
        results = row((self.table, 1), (self.working, 1))
        self.lay_out(column(first, second, self.banner, self.headline, (results, 1)))
        self.setFocusProxy(self.mix)
        for choice in (self.mix, self.concrete):
            choice.activated.connect(self.refresh)

    def show_review(self, review: Review) -> None:
        mixes = mixes_with_results(review.pours)
        self.mix.set_options(
            ((each, each or tr("All pours")) for each in mixes), self.mix.currentData()
        )
        self.found = None
        self.headline.clear()
        self.table.fill([], [])
        self.working.clear()
        if not self.open.is_up_to_date or not mixes:
            words = (
                N_("Learning from the ledger…")
                if mixes
                else N_("No mix has both a grade and enough results yet.")
            )
            self.banner.say(tr(words), "info")
            return
        # Densities and national values of the classes are those of the design page.
        entries = self.open.remembered.get(MIX_DESIGN, {})
        for key in ("price.cement", "co2.cement"):
            self.fields[key].setPlaceholderText(entries.get(key, ""))
        typed = {key: field.text() for key, field in self.fields.items() if field.text().strip()}
        entries |= {"exposure": "", "concrete": self.concrete.currentData()} | typed
        with self.banner.catching():
            self.found = improve(review, self.mix.currentData(), entries)
            self.headline.setText(str(self.found.headline()))
            lines = self.found.side_by_side()
            self.table.fill(
                [tr("Now"), tr("Proposed")],
                [e[1:] for e in lines],
                [e[0] for e in lines],
                figures=(0, 1),
            )
            self.working.set_lines(self.found.working)

    def _field(self, key: str, title: str, width: int = 84) -> tuple[QLabel, QLineEdit]:
        field = self.fields[key] = NumberField(width)
        field.setText(self.open.remembered.get(_OWN_ENTRIES, {}).get(key, ""))
        field.textChanged.connect(self.refresh)
        field.textEdited.connect(self._remember)
        return caption(tr("{words}:", words=title), field), field

    @Slot()
    def _remember(self) -> None:
        typed = {key: field.text() for key, field in self.fields.items()}
        self.open.remembered.set(_OWN_ENTRIES, typed)
