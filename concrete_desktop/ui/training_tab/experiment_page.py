"""A page that makes several runs and shows them as they finish."""

from functools import partial

from PySide6.QtCore import Slot

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.library.model_store import StoredModel
from concrete_desktop.messages import Message, tr
from concrete_desktop.models.cautions import breach_warning
from concrete_desktop.models.summaries import filling_summary, fit_summary
from concrete_desktop.progress import Step
from concrete_desktop.training.analyses import analyses_of
from concrete_desktop.training.experiments.comparison import Entry, Experiment, run_experiment
from concrete_desktop.training.experiments.leaderboard import (
    COLUMN_GROUPS,
    groups_with_figures,
    leaderboard_for_export,
)
from concrete_desktop.training.experiments.standings import advice, conclusion, explanations
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import Work
from concrete_desktop.ui.training_tab.job_page import JobPage
from concrete_desktop.ui.training_tab.leaderboard_table import LeaderboardTable
from concrete_desktop.ui.training_tab.overview import ExperimentOverview
from concrete_desktop.ui.widgets.basic import (
    FILLING,
    STRETCH,
    Choice,
    Part,
    boxed,
    button,
    caption,
    column,
    label,
    row,
    selectable,
)
from concrete_desktop.ui.widgets.chart_view import ChartView
from concrete_desktop.ui.widgets.fold import Fold
from concrete_desktop.ui.widgets.saving import save_table
from concrete_desktop.ui.workspace import Workspace

_MOST_ROWS = 7  # of the table. More scroll, and leave the charts their room
_LEAST_ROWS = 2


class ExperimentPage(JobPage):
    def __init__(self, workspace: Workspace, action: str) -> None:
        super().__init__(workspace, action)
        self.entries: list[Entry] = []
        self._experiment: Experiment | None = None
        self._analysed: Entry | None = None
        self.table = LeaderboardTable()
        self.columns = Choice(letters=20)
        self.overview = ExperimentOverview()
        self.analysis = ChartView()
        self.description = selectable(label(wrap=True))
        self.notes = label(look="muted", wrap=True)
        details = boxed(column(self.description, self.notes))
        self.details = Fold(tr("The selected method, and how all were tested"), details)
        self.keep_button = button(tr("Save as &model"), self._keep_model, icon="models")
        self.export_button = button(tr("Save ta&ble…"), self._save_table, icon="save")
        chooser = row(caption(tr("Columns:"), self.columns), self.columns)
        controls = row(chooser, STRETCH, self.keep_button, self.export_button)
        charts = row((self.overview, 1), (self.analysis, 1))
        charts.setSpacing(theme.WIDE)
        self._body = boxed(
            column(controls, (self.table, FILLING), self.warnings, self.details, (charts, 1))
        )
        self.table.entry_chosen.connect(self._show_entry)
        self.columns.activated.connect(self._show_columns)
        self.adder.added.connect(self._show_saved)

    def experiment(self, dataset: Dataset) -> Experiment:
        raise NotImplementedError

    def lay_out_with(self, side: list[Part]) -> None:
        self.lay_out(side, [], [(self._body, FILLING)])

    def work(self, dataset: Dataset) -> Work:
        self._experiment = self.experiment(dataset)
        return partial(run_experiment, dataset, self._experiment)

    def clear(self) -> None:
        super().clear()
        self.entries = []
        self._body.setVisible(self.runner.busy)
        if self.runner.busy and self._experiment:
            self.columns.clear()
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
        self.answer.say(conclusion(self.entries), context=advice(self.entries))

    @property
    def _study_notes(self) -> list[Message]:
        """They say how far the published figures apply, so they are not folded."""
        experiment = self._experiment
        return experiment.notes if experiment and experiment.is_published else []

    def _show_entries(self) -> None:
        assert self._experiment is not None
        self.table.show_entries(self.entries)
        rows = min(len(self._experiment.runs), _MOST_ROWS)
        self.table.setMaximumHeight(self.table.height_for_rows(rows))
        self.table.setMinimumHeight(self.table.height_for_rows(min(rows, _LEAST_ROWS)))
        groups = [(name, tr(name)) for name in groups_with_figures(self.entries)]
        if len(groups) != self.columns.count():
            self.columns.set_options(groups, self.columns.currentData())
        self.overview.show_entries(self.entries)
        notes = [*explanations(self.entries), *self._experiment.notes]
        notes = [note for note in notes if note not in self._study_notes]
        self.notes.setText(" ".join(map(str, notes)))
        self.export_button.setEnabled(bool(self.entries))

    @Slot()
    def _show_columns(self) -> None:
        self.table.show_columns(COLUMN_GROUPS[self.columns.currentData()])

    @Slot()
    def _show_entry(self) -> None:
        entry = self.table.entry
        if entry is self._analysed and entry is not None:
            return
        self._analysed = entry
        result = entry.result if entry else None
        self.keep_button.setEnabled(result is not None)
        if entry is None or result is None:
            self.analysis.offer({})
            self.description.clear()
            self.warnings.say(errors=[entry and entry.problem])
            return
        method = entry.run.label
        self.analysis.offer(analyses_of(result, method))
        self.description.setText(
            tr("{label}: {value}", label=method, value=fit_summary(result.model))
        )
        self.warnings.say(
            warnings=[breach_warning(result.model), *result.warnings],
            notes=[filling_summary(result.model), *self._study_notes],
        )

    def _keep_model(self) -> None:
        if (entry := self.table.entry) and entry.result:
            model = entry.result.model
            self.adder.add(lambda: model)

    @Slot(object)
    def _show_saved(self, stored: StoredModel) -> None:
        self.banner.say(tr("Saved in Models as “{name}”.", name=stored.name), "info")

    def _save_table(self) -> None:
        if self._experiment:
            table = leaderboard_for_export(self.table.sorted_entries)
            save_table(self, str(self._experiment.title), table)
