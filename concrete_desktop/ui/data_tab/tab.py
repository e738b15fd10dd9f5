"""Opening a table of tests and looking it over."""

from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePath

from PySide6.QtCore import Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from concrete_desktop import bundled
from concrete_desktop.datasets.clean import clean_table
from concrete_desktop.datasets.dataset import Dataset, build_dataset
from concrete_desktop.inspection.survey.readings_columns import holds_readings
from concrete_desktop.library.kept_table import KeptTable
from concrete_desktop.library.names import LEDGER_HEADER
from concrete_desktop.messages import N_, Message, tr
from concrete_desktop.progress import Progress, silent
from concrete_desktop.quantities.specimen import UNSTATED, Specimen, parse_factors
from concrete_desktop.reports.templates import TEMPLATES, write_template
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.data_tab.autosave import Autosave
from concrete_desktop.ui.data_tab.edit_bar import EditBar
from concrete_desktop.ui.data_tab.overview import DatasetOverview
from concrete_desktop.ui.data_tab.summary import Summary
from concrete_desktop.ui.data_tab.views import DatasetViews
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    button,
    column,
    menu_button,
    row,
)
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.saving import save_in_background, table_to_save
from concrete_desktop.ui.widgets.table_reader import Opened
from concrete_desktop.ui.widgets.table_source import TableSource
from concrete_desktop.ui.workspace import Workspace

_EXAMPLES = {
    bundled.YEH_TABLE: N_("Mixes: 1,030 tests by I-Cheng Yeh (1998)"),
    bundled.INVENTED_CORES: N_("Rebound, velocity and cores: 40 invented tests"),
    bundled.INVENTED_RECYCLED: N_("Recycled-aggregate mixes: 120 invented tests"),
}


class DataTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._runner = JobRunner(self)
        self._unpacker = JobRunner(self)
        self.source = TableSource(workspace.remembered)
        self.banner = Banner()
        self.editor = EditBar(self.source, workspace.remembered)
        self.autosave = Autosave(workspace.tables)
        self.summary = Summary()
        self.specimen = self.summary.specimen
        self.question = self.summary.question
        self.views = DatasetViews(workspace, self.editor, self.source)
        self.source.serve(self.views.table, self.question)
        self.train_button = button(tr("&Next: train"), self._go_to_training, "primary")
        self.clean_button = button(tr("&Save the clean table…"), self._save_clean, icon="save")
        self.clean_button.setToolTip(
            tr("The usable tests, one a row, in the units of the View menu.")
        )
        page = column(
            row(*self._ways_to_open(""), STRETCH, self.clean_button, self.train_button),
            self.summary,
            (self.views, 1),
            self.autosave,
        )
        self._pages = PageOrHint(
            page,
            tr("Start with a table of your tests"),
            tr(
                "Open or drop a CSV or Excel file of mixes and their strengths, or one of rebound, "
                "velocity and strength. Your file is never changed."
            ),
            *self._ways_to_open("primary"),
        )
        self.setLayout(column((self._pages, 1), self.banner))  # where it moves no cell being edited
        QShortcut(QKeySequence.StandardKey.Paste, self, self.source.paste)
        self.source.reading.connect(self._show_busy)
        self.source.opened.connect(self._take_table)
        self.source.changed.connect(self._rebuild)
        self.source.failed.connect(self._show_failure)
        self.specimen.changed.connect(self._rebuild)
        self.question.answered.connect(self.source.matches.apply)
        self.summary.finding_wanted.connect(self.views.go_to)
        self.editor.edited.connect(self.autosave.begin_keeping)
        self.autosave.leaving.connect(self.editor.table.end_entry)
        self.autosave.leaving.connect(self.specimen.end_entry)
        self.autosave.loaded.connect(self._take_kept)
        self.autosave.failed.connect(self._show_failure)
        self._unpacker.succeeded.connect(self._take_saved_ledger)
        self._unpacker.failed.connect(self._show_failure)
        self._runner.succeeded.connect(self._show_overview)
        self._runner.failed.connect(self._show_failure)

    def open_file(self, path: Path) -> None:
        self.source.open_file(path)

    def choose_file(self) -> None:
        self.source.choose_file()

    def open_kept(self, key: str) -> None:
        self._unpacker.cancel()
        self.autosave.load(key)

    def carry_over(self) -> Callable[["DataTab"], None]:
        """What shows the open table, as it stands, in the tab that succeeds this one."""
        table = self.source.table
        columns = self.source.columns
        file = self.source.file
        basis = self.specimen.stated
        factors = self.specimen.typed_factors()
        kept_as = self.autosave.kept_as

        def resume(tab: DataTab) -> None:
            if table is not None:
                tab.specimen.start_again(basis, factors)
                tab.autosave.resume(kept_as)
                tab.source.show_table(table, columns, file)

        return resume

    def _ways_to_open(self, look: str) -> list[QPushButton]:
        examples = menu_button(
            tr("&Examples"),
            *((tr(words), partial(self.open_file, path)) for path, words in _EXAMPLES.items()),
        )
        return [
            button(tr("&Open a table…"), self.choose_file, look, "open"),
            button(tr("&Paste cells"), self.source.paste, icon="paste"),
            self.autosave.menu_button(),
            examples,
            menu_button(
                tr("&Blank tables"),
                *(
                    (f"{tr(t.title)}…", partial(self._save_blank, name))
                    for name, t in TEMPLATES.items()
                ),
            ),
        ]

    def _save_blank(self, name: str) -> None:
        self._save(tr(TEMPLATES[name].title), partial(write_template, name))

    def _save_clean(self) -> None:
        self.autosave.leaving.emit()
        if (table := self.source.table) is not None:
            build = self._builder(table)
            stem = tr("{name} clean", name=PurePath(table.source).stem)
            self._save(stem, lambda path: write_table(path, *clean_table(build(silent))))

    def _go_to_training(self) -> None:
        self.autosave.leaving.emit()
        self._workspace.training_wanted.emit()

    def _builder(self, table: Table) -> Callable[[Progress], Dataset]:
        """For a worker, which may touch no widget."""
        columns = self.source.columns
        basis = self.specimen.stated
        typed = self.specimen.typed_factors()
        return lambda progress: build_dataset(
            table, columns, basis, parse_factors(typed), progress=progress
        )

    def _save(self, stem: str, write: Callable[[Path], None]) -> None:
        if path := table_to_save(self, stem):
            save_in_background(self, path, partial(write, path))

    @Slot()
    def _show_busy(self) -> None:
        self.banner.say(tr("Reading…"), "info")

    @Slot(object)
    def _show_failure(self, message: Message) -> None:
        self.banner.say(message)

    @Slot(object)
    def _take_table(self, opened: Opened) -> None:
        table = opened.table
        self._unpacker.cancel()
        self.banner.say()
        if table.path is not None:
            self._workspace.file_used.emit(table.path)
        if table.path is not None and holds_readings(table):
            self._workspace.readings_opened.emit(table.path)
        elif LEDGER_HEADER in table.headers:
            self._unpacker.start(partial(_as_saved, table))
        elif self.autosave.let_go():
            if not self._is_open(table):
                key = bundled.EXAMPLE_BASES.get(table.path, UNSTATED.key)
                self.specimen.start_again(Specimen.from_key(key), {})
            self.editor.start_again()
            self.source.accept(opened)

    def _is_open(self, table: Table) -> bool:
        """As when a file is opened again after mending, and keeps its specimen."""
        shown = self.source.table
        return bool(shown and table.path and (shown.path, shown.sheet) == (table.path, table.sheet))

    @Slot(object)
    def _take_saved_ledger(self, saved: KeptTable) -> None:
        if self.autosave.let_go():
            self._take_kept(saved)

    @Slot(object)
    def _take_kept(self, kept: KeptTable) -> None:
        self.specimen.start_again(kept.basis, kept.factors)
        self.editor.start_again()
        self.source.show_table(kept.table, kept.columns)

    @Slot()
    def _rebuild(self) -> None:
        if (table := self.source.table) is None:
            return
        typed = self.specimen.typed_factors()
        self.autosave.follow(KeptTable(table, self.source.columns, self.specimen.stated, typed))
        self._offer_next(False)
        asked_about = self._workspace.dataset
        self.question.setEnabled(bool(asked_about and asked_about.table.headers is table.headers))
        build = self._builder(table)
        self._runner.start(lambda progress: DatasetOverview.of(build(progress)))

    @Slot(object)
    def _show_overview(self, overview: DatasetOverview) -> None:
        self.banner.say()
        self.summary.show_overview(overview)
        self.views.show_overview(overview)
        self._offer_next(overview.obstacle is None)
        self._pages.show_page(True)
        self._workspace.set_dataset(overview.dataset)

    def _offer_next(self, ready: bool) -> None:
        self.train_button.setEnabled(ready)
        self.clean_button.setEnabled(ready)


def _as_saved(table: Table, _: Progress) -> KeptTable:
    """A saved ledger brings its specimen, its matches and the rows that it leaves out."""
    from concrete_desktop.library.ledger_file import saved_ledger  # slow to load

    ledger = saved_ledger(table)
    assert ledger is not None
    return KeptTable(ledger.table, ledger.columns, ledger.basis, ledger.factors)
