"""A page that makes several runs and shows them as they finish."""

from functools import partial

from PySide6.QtCore import Slot

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import tr
from concrete_desktop.progress import Step
from concrete_desktop.training.experiments.comparison import Entry, Experiment, run_experiment
from concrete_desktop.training.experiments.leaderboard import leaderboard_for_export
from concrete_desktop.training.experiments.standings import conclusion, explanations
from concrete_desktop.ui.jobs import Work
from concrete_desktop.ui.training_tab.job_page import JobPage
from concrete_desktop.ui.training_tab.leaderboard_table import LeaderboardTable
from concrete_desktop.ui.training_tab.overview import Overview
from concrete_desktop.ui.training_tab.results import analyses_of
from concrete_desktop.ui.widgets.basic import Part, boxed, button, column, label, row, selectable
from concrete_desktop.ui.widgets.chart_view import ChartView
from concrete_desktop.ui.widgets.saving import save_table
from concrete_desktop.ui.workspace import Workspace


class ExperimentPage(JobPage):
    def __init__(self, workspace: Workspace, action: str) -> None:
        super().__init__(workspace, action)
        self.entries: list[Entry] = []
        self._experiment: Experiment | None = None
        self._analysed: Entry | None = None
        self.table, self.overview, self.analysis = LeaderboardTable(), Overview(), ChartView()
        self.notes, self.description = label(look="muted", wrap=True), selectable(label(wrap=True))
        self.filled = label(look="muted", wrap=True)
        self.keep_button = button(tr("Save as &model"), self._keep_model)
        self.export_button = button(tr("Save ta&ble…"), self._save_table)
        self._body = boxed(
            column(
                (self.table, 4),
                self.notes,
                row((self.description, 1), self.keep_button, self.export_button),
                (row((self.overview, 1), (self.analysis, 1)), 5),
            )
        )
        self.table.entry_chosen.connect(self._show_entry)

    def experiment(self, dataset: Dataset) -> Experiment:
        raise NotImplementedError

    def lay_out_with(self, side: list[Part]) -> None:
        self.lay_out([*side, self.filled], [], [(self._body, 1000)])

    def work(self, dataset: Dataset) -> Work:
        self._experiment = self.experiment(dataset)
        return partial(run_experiment, dataset, self._experiment)

    def clear(self) -> None:
        self.entries = []
        self.filled.clear()
        self._body.setVisible(self.runner.busy)
        if self.runner.busy and self._experiment:
            self.table.begin(ranked=self._experiment.axis is None)
            self.overview.begin(self._experiment)
            self._show_entries()

    def has_results_to_keep(self) -> bool:
        return bool(self.entries)

    def after_cancelling(self) -> str:
        return tr(
            "Cancelled after {done} of {all}. The verdicts are among these only.",
            done=len(self.entries),
            all=len(self._experiment.runs) if self._experiment else 0,
        )

    def show_steps(self, steps: list[Step]) -> None:
        self.overview.extend([step.point for step in steps if step.point])
        if finished := [step.finished for step in steps if isinstance(step.finished, Entry)]:
            self.entries += finished
            self._show_entries()

    def show_result(self, result: object) -> None:
        self.status.setText(str(conclusion(self.entries)))
        results = [entry.result for entry in self.entries if entry.result]
        if results and (shortfall := results[0].shortfall):
            self.banner.say(shortfall, "warning")

    def _show_entries(self) -> None:
        self.table.show_entries(self.entries)
        self.overview.show_entries(self.entries)
        notes = [*explanations(self.entries), *(self._experiment.notes if self._experiment else ())]
        self.notes.setText(" ".join(map(str, notes)))
        self.export_button.setEnabled(bool(self.entries))

    @Slot()
    def _show_entry(self) -> None:
        entry = self.table.entry
        if entry is self._analysed and entry is not None:
            return
        self._analysed, result = entry, entry.result if entry else None
        self.keep_button.setEnabled(result is not None)
        self.analysis.offer(analyses_of(result) if result else {})
        self.filled.setText(str((result and result.model.filling()) or ""))
        words = result.model.description() if result else entry and entry.problem
        breaches = (result and result.model.breach_words()) or ""
        self.description.setText(f"{entry.run.label}. {words}\n{breaches}".strip() if entry else "")

    def _keep_model(self) -> None:
        if (entry := self.table.entry) and entry.result:
            with self.banner.catching():
                name = self.workspace.add_model(entry.result.model).name
                self.banner.say(tr("Saved in Models as “{name}”.", name=name), "info")

    def _save_table(self) -> None:
        if self._experiment:
            with self.banner.catching():
                table = leaderboard_for_export(self.table.sorted_entries)
                save_table(self, str(self._experiment.title), table)
