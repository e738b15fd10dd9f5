"""Under the grid: the current zone's figures, and the member's estimate."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QFrame, QLayout

from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import STRENGTH, VELOCITY
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.messages import N_, tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.diagrams import PathDiagram
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.reasons import VERDICT_TONES, Reasons
from concrete_desktop.ui.inspection_tab.zone_grid import ZoneGrid
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import STRETCH, column, label, row, set_look

_LONGEST_NAME = 24


class _Card(QFrame):
    def _fill(self, layout: QLayout) -> None:
        layout.setContentsMargins(theme.GAP, theme.TIGHT, theme.GAP, theme.TIGHT)
        layout.setSpacing(theme.TIGHT)
        self.setLayout(layout)
        set_look(self, "card")


class ZonePanel(_Card):
    def __init__(self, survey: OpenSurvey, grid: ZoneGrid) -> None:
        super().__init__()
        self._open = survey
        self._grid = grid
        self.heading = label(look="heading")
        self.answer = Answer()
        self.reasons = Reasons()
        self.diagram = PathDiagram()
        words = column(self.heading, self.answer, (self.reasons, 1))
        words.setSpacing(theme.TIGHT)
        self._fill(row(column(self.diagram, STRETCH), (words, 1)))
        grid.selectionModel().currentRowChanged.connect(self._show)
        survey.recalculated.connect(self._show)

    @property
    def row(self) -> int:
        """On a fresh row, the zone just finished is the one that may need repeating."""
        zones = self._grid.zones
        line = self._cursor_row
        is_begun = zones.zone(line).has_measurements or zones.result(line).remarks
        return line if is_begun or line < len(self._open.member.zones) - 1 else max(line - 1, 0)

    @property
    def _cursor_row(self) -> int:
        return min(max(self._grid.currentIndex().row(), 0), self._grid.zones.rowCount() - 1)

    @Slot()
    def _show(self) -> None:
        zones = self._grid.zones
        self.diagram.setVisible(self._open.rules.instruments.pulse is not None)
        self.diagram.set_arrangement(zones.zone(self._cursor_row).entry("arrangement"))
        result = zones.result(self.row)
        title = N_("Zone {name}") if self.row == self._cursor_row else N_("Last zone, {name}")
        self.heading.setText(tr(title, name=result.name[:_LONGEST_NAME]))
        self.answer.say(figures=self._figures(result))
        self._show_remarks(result)
        self.reasons.set_working([*result.working, result.core_in_words, _bounds(result)])

    def _figures(self, result: ZoneResult) -> list[KeyFigure]:
        inputs = self._open.rules.instruments.inputs
        figures = []
        if "rebound" in inputs:
            figures.append(KeyFigure(result.rebound or "–", "R"))
        if "velocity" in inputs:
            figures.append(KeyFigure(VELOCITY.figure(result.velocity) or "–", f"v ({VELOCITY})"))
        strength = result.strength
        if strength is None or strength.figure is None:
            return [*figures, KeyFigure("–", f"f ({STRENGTH})")]
        beside = strength.psi_beside and f", {strength.psi_beside} psi"
        return [*figures, KeyFigure(strength.text, f"f ({STRENGTH}){beside}")]

    def _show_remarks(self, result: ZoneResult) -> None:
        warnings: list[object] = [result.strength and result.strength.words]
        notes: list[object] = [*result.missing, result.zone.entry("note")]
        if result.is_queried:
            warnings += result.queries.values()
            notes.insert(0, tr("If the readings are right, press Ctrl+R."))
        elif result.queries:
            notes += (f"{query}. " + tr("Marked as checked.") for query in result.queries.values())
        if result.core is not None and result.core.strength is None:
            warnings.append(result.core_in_words)
        if result.excluded:
            warnings.insert(0, tr("Excluded: {why}", why=result.excluded))
        if not result.zone.has_measurements:
            notes = [self._hint()]
        self.reasons.warnings.say(result.errors.values(), warnings, notes)

    def _hint(self) -> str:
        if not self._open.rules.instruments.inputs:
            if not self._open.rules.standard.core_rule.takes_loads:
                return tr(
                    "Type each core's strength as tested, then its diameter and its length. "
                    "To give its load, use Add a core on page 3."
                )
            return tr(
                "Type each core's load or its strength as tested, then its diameter and its length."
            )
        return tr(
            "Check the set-up in the first cells: Space shows the options, Enter keeps one. "
            "Then type along the row."
        )


def _bounds(result: ZoneResult) -> str:
    bounds = result.bounds
    if bounds is None:
        return ""
    return tr(
        "Statistical estimate {estimate}; 90 % interval {span}",
        estimate=STRENGTH.amount(bounds.estimate),
        span=STRENGTH.amount(bounds.lower, bounds.upper),
    )


class EstimatePanel(_Card):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__()
        self._open = survey
        self.figure = label(look="figure")
        self.flag = label()
        self.meaning = label(look="muted", wrap=True)
        self.reasons = Reasons(short=1)
        self._fill(column(row(self.figure, STRETCH, self.flag), self.meaning, (self.reasons, 1)))
        survey.recalculated.connect(self._show)

    @Slot()
    def _show(self) -> None:
        result = self._open.result
        assessment = self._open.assessment
        self.flag.setVisible(result.estimate is not None)
        if result.estimate is None:
            self.figure.setText("–")
            self.meaning.setText(tr("No zone of this member has a strength yet."))
            self.reasons.warnings.say(warnings=[result.calibration.problem])
            self.reasons.set_working([])
            return
        is_with_others = assessment.leads_with_batches and result.counts_only_in_its_batch
        region = assessment.batch_of(result.member) if is_with_others else None
        if region is None:
            self._show_figure(result.estimate.strength, tr("Member"))
            self.reasons.show_member(result)
        else:
            strength = region.estimate.strength if region.estimate else None
            self._show_figure(strength, f"{region.kind} {region.name[:_LONGEST_NAME]}")
            self.reasons.show_batch(region)
        judged = region or result
        self.flag.setText(str(judged.standing))
        set_look(self.flag, VERDICT_TONES[judged.verdict])

    def _show_figure(self, strength: Strength | None, subject: str) -> None:
        rules = self._open.rules
        curve = self._open.result.calibration.curve
        assert curve is not None
        if strength is None or strength.figure is None:
            figure = tr("No figure")
            other_unit = ""
        elif strength.unrounded is None or is_customary():
            figure = str(strength.with_unit)
            other_unit = strength.psi_beside and f"{strength.psi_beside} psi. "
        else:
            figure = f"{strength.in_psi} psi"
            other_unit = f"{strength.text} MPa. "
        self.figure.setText(figure)
        meaning = tr(
            "{subject}: {title}, {basis}",
            subject=subject,
            title=rules.standard.member_rule.title(rules.settings),
            basis=curve.basis.title,
        )
        self.meaning.setText(other_unit + meaning)
