"""The current zone in large type, its working, and the member's estimate."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QSizePolicy, QWidget

from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.printed import differences
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import N_, msg, tr
from concrete_desktop.quantities.display import mpa
from concrete_desktop.reports.content.survey.method import core_in_words
from concrete_desktop.ui.inspection_tab.diagrams import PathDiagram
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.zone_grid import ZoneGrid
from concrete_desktop.ui.widgets.basic import STRETCH, Notes, column, label, row, set_look

VERDICT_LOOKS = {Verdict.REACHES: "info", Verdict.FALLS_SHORT: "error", None: "warning"}


def member_lines(result: MemberResult) -> list[object]:
    """The rule and working of its estimate, then what a verdict still lacks."""
    lines: list[object] = [f"⚠ {warning}" for warning in (*result.warnings, *differences(result))]
    if (estimate := result.estimate) is not None:
        lead = (
            tr("Estimated by") if estimate.strength.figure is not None else estimate.strength.text
        )
        lines += [f"{lead}: {estimate.rule}", *result.working]
    if result.missing:
        lines += [tr("Still missing for a verdict:"), *(f"• {reason}" for reason in result.missing)]
    return lines


class ZonePanel(QWidget):
    def __init__(self, survey: OpenSurvey, grid: ZoneGrid) -> None:
        super().__init__()
        self._open, self._grid = survey, grid
        self.notes, self.diagram = Notes(), PathDiagram()
        # These two stand in a line of their own, above the panel.
        self.readout, self.alarm = label(), label()
        for each in (self.readout, self.alarm):
            each.setObjectName("large")
        self.alarm.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(self.diagram, (self.notes, 1))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        grid.selectionModel().currentRowChanged.connect(self._show)
        survey.recalculated.connect(self._show)

    @property
    def row(self) -> int:
        """On a fresh row, the zone just finished is the one that may need repeating."""
        zones, line = self._grid.zones, max(self._grid.currentIndex().row(), 0)
        begun = zones.zone(line).has_measurements or zones.result(line).remarks
        return line if begun or line < len(self._open.member.zones) - 1 else max(line - 1, 0)

    @Slot()
    def _show(self) -> None:
        zones, line = self._grid.zones, max(self._grid.currentIndex().row(), 0)
        self.diagram.setVisible(self._open.rules.instruments.pulse is not None)
        self.diagram.set_arrangement(zones.zone(line).entry("arrangement"))
        result, fresh = zones.result(self.row), self.row != line
        self.readout.setText(
            _figures(result, N_("Last zone, {name}") if fresh else N_("Zone {name}"))
        )
        alarms = [*result.errors.values(), *(result.queries.values() if result.is_queried else ())]
        if result.excluded:
            alarms = [msg("Excluded: {why}", why=result.excluded)]
        self.alarm.setText(str(alarms[0]) if alarms else "")
        set_look(self.alarm, "" if not alarms else "error" if result.errors else "warning")
        hint = tr(
            "Check the set-up in the first cells: Space shows the options, Enter keeps one. "
            "Then type along the row."
        )
        if not self._open.rules.instruments.inputs:
            hint = tr(
                "Type each core's load or its strength as tested, then its diameter and its length."
            )
        self.notes.set_lines(_zone_lines(result) or [hint])


def _figures(result: ZoneResult, title: str) -> str:
    parts = [
        tr(title, name=result.name),
        result.rebound and f"R {result.rebound}",
        result.velocity and f"v {result.velocity}",
        result.strength and f"f {result.strength.with_unit}",
    ]
    return "    ".join(str(part) for part in parts if part)


def _zone_lines(result: ZoneResult) -> list[object]:
    lines: list[object] = [f"⚠ {remark}" for remark in result.remarks]
    if result.queries:
        lines.append(
            tr(
                N_("If the readings are right, press Ctrl+R.")
                if result.is_queried
                else N_("Marked as checked.")
            )
        )
    lines += result.working
    if core := core_in_words(result):
        lines.append(core)
    if result.bounds is not None:
        template = N_("Statistical estimate {estimate}; 90 % interval {b.lower} to {b.upper}")
        lines.append(tr(template, b=result.bounds, estimate=mpa(result.bounds.estimate)))
    return lines + [note for note in [result.zone.entry("note")] if note]


class EstimatePanel(QWidget):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__()
        self._open = survey
        self.figure, self.notes, self.flag = label(look="figure"), Notes(), label()
        self.meaning = label(wrap=True)
        layout = column(row(self.figure, STRETCH, self.flag), self.meaning, (self.notes, 1))
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        self.setLayout(layout)
        survey.recalculated.connect(self._show)

    @Slot()
    def _show(self) -> None:
        result = self._open.result
        assessment = self._open.assessment
        self.flag.setVisible(result.estimate is not None)
        if result.estimate is None:
            self.figure.setText("–")
            self.meaning.setText(tr("No zone of this member has a strength yet."))
            self.notes.set_lines([result.calibration.problem or ""])
            return
        is_with_others = assessment.leads_with_batches and result.counts_only_in_its_batch
        region = assessment.batch_of(result.member) if is_with_others else None
        if region is None:
            self._show_figure(result.estimate.strength, tr("Member"))
            self.notes.set_lines(member_lines(result))
        else:
            strength = region.estimate.strength if region.estimate else None
            self._show_figure(strength, f"{region.kind} {region.name[:24]}")
            self.notes.set_lines(region.details)
        judged = region or result
        self.flag.setText(str(judged.standing))
        set_look(self.flag, VERDICT_LOOKS[judged.verdict])

    def _show_figure(self, strength: Strength | None, subject: str) -> None:
        rules = self._open.rules
        curve = self._open.result.calibration.curve
        assert curve is not None
        if strength is None or strength.figure is None:
            figure = tr("No figure")
            other_unit = ""
        elif strength.unrounded is None:
            figure = str(strength.with_unit)
            other_unit = strength.in_psi and f"{strength.in_psi} psi. "
        else:
            figure = f"{strength.in_psi} psi"
            other_unit = f"{strength.text} MPa. "
        self.figure.setText(figure)
        meaning = tr(
            "{subject}: {title}, {basis}, following {standard}",
            subject=subject,
            title=rules.standard.member_rule.title(rules.settings),
            basis=curve.basis.title,
            standard=rules.standard.title,
        )
        self.meaning.setText(other_unit + meaning)
