"""All that the Data tab shows of a dataset, made ready away from the window's thread."""

import math
from dataclasses import dataclass

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.datasets.statistics import STATISTICS, describe
from concrete_desktop.messages import Message, msg, tr
from concrete_desktop.tables.finding import Finding
from concrete_desktop.training.targets import obstacle_to_training
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.cells_view import Mark, Marks, error_mark, warning_mark


@dataclass(frozen=True)
class Overview:
    dataset: Dataset
    gist: Message | None
    findings: list[Finding]
    finding_rows: list[list[str]]
    marks: Marks
    statistics: list[list[str]]

    @classmethod
    def of(cls, dataset: Dataset) -> "Overview":
        findings = dataset.findings()
        obstacle = obstacle_to_training(dataset)
        effects = {True: tr("Left out"), False: tr("Doubtful, kept")}
        rows = [
            [
                str(f.row or ""),
                f.column or "",
                effects[f.left_out] if f.cell else tr("For information"),
                str(f.message),
            ]
            for f in findings
        ]
        described = [describe(dataset.known(name)) for name in dataset.record.numeric]
        statistics = [[_rounded(figures[name]) for figures in described] for name in STATISTICS]
        gist = dataset.error(obstacle).message if obstacle else dataset.shortfall()
        gist = None if dataset.questions else gist  # the question has a place of its own
        return cls(dataset, gist, findings, rows, _marks(findings, dataset), statistics)


def _marks(findings: list[Finding], dataset: Dataset) -> Marks:
    marks: Marks = {}
    for finding in reversed(findings):  # so that being left out outranks a doubt
        if finding.cell is None:
            continue
        if not finding.left_out:
            marks[finding.cell] = warning_mark(msg("Doubtful: {why}", why=finding.message))
            continue
        # In a ledger, a fault in one set leaves the row's other sets in.
        if (
            finding.cell[1] is None
            or dataset.columns[finding.cell[1]].role != "strength"
            or not dataset.record.is_ledger
        ):
            marks[finding.cell[0], None] = Mark(
                theme.now.left_out_fill, msg("Left out: {why}", why=finding), "×"
            )
        if finding.cell[1] is not None:
            marks[finding.cell] = error_mark(finding.message)
    return marks


def _rounded(figure: float) -> str:
    return "–" if math.isnan(figure) else f"{figure:.3f}".rstrip("0").rstrip(".")
