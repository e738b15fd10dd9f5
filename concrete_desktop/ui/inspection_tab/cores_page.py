"""A survey's cores, what they do to its curve, and where to cut the next."""

from dataclasses import dataclass

from PySide6.QtCore import Slot

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.cores.pairs import CorePrediction, Pair
from concrete_desktop.inspection.cores.sites import Site
from concrete_desktop.inspection.shown import VELOCITY
from concrete_desktop.inspection.survey.entries import CORE_ENTRIES
from concrete_desktop.inspection.survey.survey import Member, Zone
from concrete_desktop.messages import Message, msg, tr
from concrete_desktop.reports.content.survey.method import core_statement, core_table, curve_lines
from concrete_desktop.reports.document import ReportTable, table_of
from concrete_desktop.ui.inspection_tab.core_dialog import ask_core
from concrete_desktop.ui.inspection_tab.cores_plot import plot_cores
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import WholeSurveyPage, refill
from concrete_desktop.ui.inspection_tab.reasons import Reasons
from concrete_desktop.ui.inspection_tab.settings_row import SettingsRow
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    boxed,
    button,
    column,
    label,
    row,
    without_margins,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.plot import Plot


@dataclass(frozen=True)
class _Content:
    pairs: list[Pair]
    table: ReportTable
    unused: list[Message]
    sites: list[Site]
    predictions: list[CorePrediction]
    working: list[Message]


def _prepare(assessment: Assessment) -> _Content:
    pairs = assessment.cores.pairs
    unused = []
    predictions = []
    for pair in pairs:
        result = assessment.result(pair.member)
        strength = result.zone(pair.zone.zone.key).strength
        if why := result.calibration.why_unused(pair):
            unused.append(msg("{place}: not used: {why}", place=pair.place, why=why))
        elif strength and strength.value:
            predictions.append(
                CorePrediction(pair.place, float(pair.strength), float(strength.value))
            )
    working = [*curve_lines(assessment), core_statement(assessment)]
    return _Content(
        pairs, core_table(assessment), unused, assessment.core_sites, predictions, working
    )


class CoresPage(WholeSurveyPage[_Content]):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey, _prepare)
        self._pairs: list[Pair] = []
        self._sites: list[Site] = []
        self.answer = Answer()
        self.cores = CellsView(whole_rows=True)
        self.sites = CellsView(whole_rows=True)
        self.reasons = Reasons(title=tr("What the cores do to the curve"))
        self.plot = Plot()
        add = button(tr("&Add a core…"), self._add_core, "primary", "add")
        self._edit = button(tr("&Edit…"), self._edit_core)
        self._remove = button(tr("&Remove"), self._remove_core)
        self._enter = button(tr("Enter its core…"), self._core_site)
        self.settings = SettingsRow(survey, self._remove)
        left = column(
            row(add, self._edit, self._remove, self.settings, STRETCH),
            (self.cores, 1),
            self.reasons,
        )
        right = column(
            row(label(tr("Where should I core next?"), "heading"), STRETCH, self._enter),
            (self.sites, 1),
            (self.plot, 2),
        )
        self._beside_readings = boxed(right)
        body = row((left, 3), (self._beside_readings, 2))
        self.setLayout(without_margins(column(self.answer, (body, 1))))
        self.setFocusProxy(add)
        self.cores.activated.connect(self._edit_core)
        self.sites.activated.connect(self._core_site)

    def show_content(self, content: _Content) -> None:
        self._pairs = content.pairs
        self._sites = content.sites
        calibration = self.open.result.calibration
        used = len(content.pairs) - len(content.unused)
        counts = tr("Cores in use: {n} of {all}", n=used, all=len(content.pairs))
        advice = calibration.cores_advice()
        if not self.open.rules.standard.member_rule.gives_verdicts:
            advice = msg("Under this standard, cores give a curve and estimates, but no verdict.")
        self.answer.say(counts if content.pairs else tr("No cores yet"), context=advice)
        refill(self.cores, content.table)
        for each in (self._edit, self._remove):
            each.setEnabled(bool(content.pairs))
        self.settings.show_settings(calibration.core_settings())
        self.reasons.warnings.say(warnings=content.unused)
        self.reasons.set_working(content.working)
        self._beside_readings.setVisible(bool(self.open.rules.instruments.inputs))
        self._show_sites()
        self.plot.setVisible(bool(content.predictions))
        title = tr("Cores and their zones")
        caption = calibration.description or ""
        plot_cores(self.plot, content.predictions, title, tr("Zone strength"), caption)

    def _show_sites(self) -> None:
        rows = [
            (
                each.member.name,
                each.zone.name,
                each.zone.rebound,
                VELOCITY.figure(each.zone.velocity),
                each.why,
            )
            for each in self._sites
        ]
        headers = (tr("Member"), tr("Zone"), "R", tr("v ({unit})", unit=VELOCITY), tr("Why"))
        refill(self.sites, table_of([(header, 1) for header in headers], rows))
        self._enter.setEnabled(bool(rows))

    @property
    def _selected(self) -> Pair | None:
        is_there = self._pairs and self.is_up_to_date
        return self._pairs[self.cores.currentIndex().row()] if is_there else None

    def _add_core(self) -> None:
        zones = self.open.member.zones
        line = next((line for line, zone in enumerate(zones) if not zone.has_core), len(zones))
        ask_core(self, self.open, self.open.position, line)

    @Slot()
    def _edit_core(self) -> None:
        if pair := self._selected:
            self._ask_core(pair.member, pair.zone.zone)

    @Slot()
    def _core_site(self) -> None:
        if self._sites and self.is_up_to_date:
            site = self._sites[self.sites.currentIndex().row()]
            self._ask_core(site.member, site.zone.zone)

    def _ask_core(self, member: Member, zone: Zone) -> None:
        position = self.open.survey.position_of(member.key)
        ask_core(self, self.open, position, member.zones.index(zone))

    def _remove_core(self) -> None:
        if pair := self._selected:
            position = self.open.survey.position_of(pair.member.key)
            with self.open.changing_member(position=position) as member:
                for name in CORE_ENTRIES:
                    member.zone(pair.zone.zone.key).enter(name, "")
