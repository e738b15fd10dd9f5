"""All that the Data tab shows of a dataset, made ready away from the window's thread."""

import math
from dataclasses import dataclass

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.datasets.statistics import describe
from concrete_desktop.messages import Message, msg, tr
from concrete_desktop.quantities.display import figure
from concrete_desktop.quantities.units import PLAIN
from concrete_desktop.tables.finding import Finding, LikeFindings, as_sentence, merged
from concrete_desktop.training.targets import obstacle_to_training
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.answer import KeyFigure
from concrete_desktop.ui.widgets.cells_view import Mark, Marks, error_mark, warning_mark


@dataclass(frozen=True)
class DatasetOverview:
    dataset: Dataset
    obstacle: Message | None  # to training
    figures: list[KeyFigure]
    items: dict[str, LikeFindings]  # by their words, the most serious first
    findings: list[Finding]  # in the order of the items
    finding_rows: list[list[str]]
    marks: Marks
    statistics: list[list[str]]  # a row for each quantity

    @classmethod
    def of(cls, dataset: Dataset) -> "DatasetOverview":
        alike = merged(dataset.findings())
        findings = [finding for like in alike for finding in like.findings]
        return cls(
            dataset=dataset,
            obstacle=obstacle_to_training(dataset),
            figures=_figures(dataset, findings),
            items={_in_words(like): like for like in alike},
            findings=findings,
            finding_rows=_finding_rows(alike),
            marks=_marks(findings, dataset),
            statistics=_statistics(dataset),
        )


def _figures(dataset: Dataset, findings: list[Finding]) -> list[KeyFigure]:
    if dataset.obstacle():
        return []
    usable = int(dataset.usable_rows().sum())
    figures = [KeyFigure(f"{usable:,}", tr("Usable tests"), "" if usable else "error")]
    if left_out := dataset.left_out_count():
        figures.append(KeyFigure(f"{left_out:,}", tr("Tests left out"), "error"))
    if doubtful := {each.row for each in findings if each.cell and not each.left_out}:
        figures.append(KeyFigure(f"{len(doubtful):,}", tr("Doubtful rows"), "warning"))
    return figures


def _effect(finding: Finding) -> str:
    if finding.cell is None:
        return tr("For information") if finding.is_routine else tr("To check")
    return tr("Left out") if finding.left_out else tr("Doubtful, kept")


def _in_words(like: LikeFindings) -> str:
    sentence = as_sentence(like, capital=True)
    if like.first.cell is None:
        return sentence
    return tr("{effect} — {finding}", effect=_effect(like.first), finding=sentence)


def _finding_rows(alike: list[LikeFindings]) -> list[list[str]]:
    rows = []
    for like in alike:
        effect = _effect(like.first)
        rows += [
            [str(each.row or ""), each.column or "", effect, str(each.message)]
            for each in like.findings
        ]
    return rows


def _marks(findings: list[Finding], dataset: Dataset) -> Marks:
    marks: Marks = {}
    for finding in reversed(findings):  # so that being left out outranks a doubt
        if finding.cell is None:
            continue
        if not finding.left_out:
            marks[finding.cell] = warning_mark(msg("Doubtful: {why}", why=finding.message))
            continue
        row, index = finding.cell
        # In a ledger, a fault in one set leaves the row's other sets in.
        is_of_a_strength = index is not None and dataset.columns[index].role == "strength"
        if not (is_of_a_strength and dataset.record.is_ledger):
            why = msg("Left out: {why}", why=finding)
            marks[row, None] = Mark(theme.now.left_out_fill, why, "×")
        if index is not None:
            marks[finding.cell] = error_mark(finding.message)
    return marks


def _statistics(dataset: Dataset) -> list[list[str]]:
    rows = []
    for name, quantity in dataset.record.numeric.items():
        described = describe(quantity.shown_values(dataset.known(name)))
        rows.append([_rounded(value) for value in described.values()])
    return rows


def _rounded(value: float) -> str:
    return "–" if math.isnan(value) else figure(value, PLAIN[0], ".4r")
