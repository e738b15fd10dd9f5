"""The main window's menus."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, qVersion
from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from concrete_desktop import __version__, bundled
from concrete_desktop.library import backups
from concrete_desktop.messages import tr
from concrete_desktop.quantities.display import UnitSystem
from concrete_desktop.reports.language import use_language
from concrete_desktop.ui import theme
from concrete_desktop.ui.help import INSPECTION_GUIDE, LAB_GUIDE, PRODUCTION_GUIDE, Help
from concrete_desktop.ui.preferences import LANGUAGE, THEME, UNITS
from concrete_desktop.ui.widgets import dialogs

if TYPE_CHECKING:
    from concrete_desktop.ui.main_window import MainWindow


class Menus(QObject):
    def __init__(self, window: "MainWindow", copies: backups.Backups) -> None:
        super().__init__(window)
        self._window, self._backups = window, copies
        self.help: Help | None = None
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")))
        self._fill_view(bar.addMenu(tr("&View")))
        self._fill_help(bar.addMenu(tr("&Help")))

    def back_up(self) -> None:
        stem = tr("Concrete Desktop library {day}", day=date.today())
        kinds = {backups.SUFFIX: tr("Concrete Desktop library")}
        if path := dialogs.file_to_save(self._window, tr("Back up the library"), stem, kinds):
            self._window.save_pending()
            self._backups.save_copy(path)
            words = tr(
                "Your models, ledgers, surveys and kept tables are saved in {path}", path=path
            )
            dialogs.tell(self._window, words)

    def restore(self) -> None:
        title, kinds = tr("Restore the library"), dialogs.library_filter()
        if path := dialogs.file_to_open(self._window, title, kinds, self._backups.folder):
            self._backups.check(path)
            question = tr(
                "Replace all your models, ledgers, surveys and kept tables with those in “{name}”? "
                "A copy of the present library is kept, and the window opens again.",
                name=path.name,
            )
            if dialogs.confirm(self._window, question, tr("Restore")):
                self._window.reopen(restoring=path)

    def choose(self, preference: str, value: str) -> None:
        window = self._window
        if window.preferences.get(preference) != value:
            window.preferences.set(preference, value)
            use_language(window.preferences.language)  # which may be all that the user reads
            action = tr("Open again")
            question = tr(
                "This takes effect when the window next opens. Open it again now? Your work "
                "stays, but for the Training tab's comparisons and a training in progress."
            )
            use_language(window.language)
            if dialogs.confirm(window, question, action):
                window.reopen()

    def _fill_file(self, menu: QMenu) -> None:
        menu.addAction(tr("&Open…"), QKeySequence.StandardKey.Open, self._choose_file)
        recent = menu.addMenu(tr("Recent &files"))
        recent.aboutToShow.connect(partial(self._fill_recent, recent))
        menu.addSeparator()
        menu.addAction(tr("&Back up the library…"), self.back_up)
        menu.addAction(tr("&Restore the library…"), self.restore)
        menu.addSeparator()
        menu.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), self._window.close)

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._window.preferences.recent_files:
            menu.addAction(str(path).replace("&", "&&"), partial(self._window.open_file, path))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def _fill_view(self, menu: QMenu) -> None:
        tabs = self._window.tabs
        for index in range(tabs.count()):
            show = partial(tabs.setCurrentIndex, index)
            menu.addAction(tabs.tabText(index), QKeySequence(f"Ctrl+{index + 1}"), show)
        menu.addSeparator()
        system = {"": tr("As the system")}
        units = {
            "": tr("SI (MPa, kg/m³, mm)"),
            UnitSystem.SI_WITH_PSI.value: tr("SI, with psi beside results"),
            UnitSystem.US.value: tr("US customary (psi, lb/yd³, in)"),
        }
        for title, preference, options in (
            ("&Language / 语言", LANGUAGE, system | bundled.LANGUAGES),
            (tr("&Colours"), THEME, system | {theme.LIGHT: tr("Light"), theme.DARK: tr("Dark")}),
            (tr("&Units"), UNITS, units),
        ):
            submenu, group = menu.addMenu(title), QActionGroup(self)
            for value, words in options.items():
                action = submenu.addAction(words, partial(self.choose, preference, value))
                action.setCheckable(True)
                action.setChecked(self._window.preferences.get(preference) == value)
                group.addAction(action)

    def _fill_help(self, menu: QMenu) -> None:
        menu.addAction(tr("&Help for this tab"), QKeySequence("F1"), self._help_for_tab)
        menu.addAction(tr("&Lab guide"), partial(self._show_guide, LAB_GUIDE))
        menu.addAction(tr("&Production guide"), partial(self._show_guide, PRODUCTION_GUIDE))
        menu.addAction(tr("&Inspection guide"), partial(self._show_guide, INSPECTION_GUIDE))
        menu.addSeparator()
        menu.addAction(tr("&About"), self._about)

    def _choose_file(self) -> None:
        if path := dialogs.file_to_open(self._window, tr("Open"), dialogs.any_file_filter()):
            self._window.open_file(path)

    def _help_for_tab(self) -> None:
        self._show_guide(self._window.guide)

    def _show_guide(self, name: str) -> None:
        self.help = self.help or Help(self._window, self._window.language)
        self.help.show_guide(name)

    def _about(self) -> None:
        text = tr(
            "Concrete Desktop {version}\n\nThe starter model and the example of 1,030 mix tests "
            "come from data © I-Cheng Yeh: “Modeling of strength of high-performance concrete "
            "using artificial neural networks”, Cement and Concrete Research 28(12), 1998. "
            "The other examples are invented.\n\nThe prior of the few-cores method was derived "
            "from the tests collected by Matthews, Allaix, Wijte and Vullings, NDT&E International "
            "158 (CC BY 4.0). The starter's error at other labs was measured on those collected by "
            "Xie et al., Journal of Cleaner Production, 2020.\n\nIt uses Qt {qt} and PySide6 under "
            "the LGPL 3. The installed program's “licences” folder has these and all other "
            "third-party licences.\n\nYour library is {path}",
            version=__version__,
            qt=qVersion(),
            path=self._backups.library,
        )
        dialogs.tell(self._window, text)
