"""A survey's cores, what they do to its curve, and where to cut the next."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Slot

from concrete_desktop.inspection.cores.pairs import Pair
from concrete_desktop.inspection.survey.entries import CORE_ENTRIES
from concrete_desktop.inspection.survey.survey import Member, Zone
from concrete_desktop.messages import tr
from concrete_desktop.reports.content.survey.method import core_statement, core_table, curve_lines
from concrete_desktop.reports.document import table_of
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.core_dialog import ask_core
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import SurveyPage, refill
from concrete_desktop.ui.inspection_tab.settings_row import SettingsRow
from concrete_desktop.ui.widgets.basic import STRETCH, Notes, boxed, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.lazy import Lazy

if TYPE_CHECKING:
    from concrete_desktop.ui.widgets.plot import Plot


class CoresPage(SurveyPage):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey)
        self.cores = CellsView(whole_rows=True)
        self.sites = CellsView(whole_rows=True)
        self.notes = Notes()
        self.plot = Lazy(_new_plot)
        add = button(tr("&Add a core…"), self._add_core, "primary")
        self._edit = button(tr("&Edit…"), self._edit_core)
        self._remove = button(tr("&Remove"), self._remove_core)
        self._enter = button(tr("Enter its core…"), self._core_site)
        self.settings = SettingsRow(survey, self._remove)
        left = column(
            row(add, self._edit, self._remove, self.settings, STRETCH),
            (self.cores, 3),
            (self.notes, 1),
        )
        right = column(
            row(label(tr("Where should I core next?"), "heading"), STRETCH, self._enter),
            (self.sites, 2),
            (self.plot, 3),
        )
        self._beside_readings = boxed(right)
        self.setLayout(row((left, 3), (self._beside_readings, 2)))
        self.setFocusProxy(add)
        self.cores.activated.connect(self._edit_core)
        self.sites.activated.connect(self._core_site)

    def refresh(self) -> None:
        assessment = self.open.assessment
        calibration = self.open.result.calibration
        refill(self.cores, core_table(assessment))
        for each in (self._edit, self._remove):
            each.setEnabled(bool(assessment.cores.pairs))
        self.settings.show_settings(calibration.core_settings())
        advice = calibration.cores_advice()
        self.notes.set_lines([advice, *curve_lines(assessment), core_statement(assessment)])
        self._beside_readings.setVisible(bool(assessment.cores.inputs))
        self._show_sites()
        self._plot()

    def _show_sites(self) -> None:
        rows = [
            (site.member.name, site.zone.name, site.zone.rebound, site.zone.velocity, site.why)
            for site in self.open.assessment.core_sites
        ]
        headers = (tr("Member"), tr("Zone"), "R", "v", tr("Why"))
        refill(self.sites, table_of([(header, 1) for header in headers], rows))
        self._enter.setEnabled(bool(rows))

    def _plot(self) -> None:
        assessment = self.open.assessment
        points = []
        for pair in assessment.cores.usable:
            strength = assessment.result(pair.member).zone(pair.zone.zone.key).strength
            if strength and strength.value:
                points.append((pair.strength, strength.value))
        plot = self.plot.page
        plot.start(tr("Cores and their zones"), tr("Core (MPa)"), tr("Zone's strength (MPa)"))
        if points:
            cores, strengths = both = np.array(points, dtype=float).T
            ends = [both.min() - 2, both.max() + 2]
            plot.line(ends, ends, theme.GREY, dashed=True)
            plot.points(cores, strengths, size=9)

    @property
    def _selected(self) -> Pair:
        return self.open.assessment.cores.pairs[self.cores.currentIndex().row()]

    def _add_core(self) -> None:
        zones = self.open.member.zones
        line = next((line for line, zone in enumerate(zones) if not zone.has_core), len(zones))
        ask_core(self, self.open, self.open.position, line)

    @Slot()
    def _edit_core(self) -> None:
        self._ask_core(self._selected.member, self._selected.zone.zone)

    @Slot()
    def _core_site(self) -> None:
        site = self.open.assessment.core_sites[self.sites.currentIndex().row()]
        self._ask_core(site.member, site.zone.zone)

    def _ask_core(self, member: Member, zone: Zone) -> None:
        position = self.open.survey.position_of(member.key)
        ask_core(self, self.open, position, member.zones.index(zone))

    def _remove_core(self) -> None:
        pair = self._selected
        position = self.open.survey.position_of(pair.member.key)
        with self.open.changing_member(position=position) as member:
            for name in CORE_ENTRIES:
                member.zone(pair.zone.zone.key).enter(name, "")


def _new_plot() -> "Plot":
    from concrete_desktop.ui.widgets.plot import Plot  # pyqtgraph would delay a resumed survey

    return Plot()
