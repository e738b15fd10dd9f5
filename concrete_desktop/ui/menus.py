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
from concrete_desktop.ui import manual, theme
from concrete_desktop.ui.manual import Help
from concrete_desktop.ui.preferences import LANGUAGE, THEME, UNITS
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.saving import save_in_background

if TYPE_CHECKING:
    from concrete_desktop.ui.main_window import MainWindow


class Menus(QObject):
    def __init__(self, window: "MainWindow", copies: backups.Backups) -> None:
        super().__init__(window)
        self._window = window
        self._backups = copies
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
            save_in_background(self._window, path, partial(self._backups.save_copy, path))

    def restore(self) -> None:
        title = tr("Restore the library")
        kinds = dialogs.library_filter()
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
                "The window must open again for this. Your work stays. Only a training in "
                "progress and unsaved comparisons of methods are lost."
            )
            later = tr("Later")
            use_language(window.language)
            if dialogs.offer(window, question, action, later):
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
            menu.addAction(tabs.tabText(index), QKeySequence(f"Ctrl+{index}"), show)
        menu.addSeparator()
        system = {"": tr("As the system")}
        units = {
            "": tr("SI (MPa, kg/m³, mm)"),
            UnitSystem.SI_WITH_PSI.value: tr("SI, with psi beside results"),
            UnitSystem.US.value: tr("US customary (psi, lb/yd³, in)"),
        }
        colours = system | {theme.LIGHT: tr("Light"), theme.DARK: tr("Dark")}
        self.language_menu = menu.addMenu("&Language / 语言")
        self._fill_choices(self.language_menu, LANGUAGE, system | bundled.LANGUAGES)
        self._fill_choices(menu.addMenu(tr("&Colours")), THEME, colours)
        self.units_menu = menu.addMenu(tr("&Units"))
        self._fill_choices(self.units_menu, UNITS, units)

    def _fill_choices(self, menu: QMenu, preference: str, options: dict[str, str]) -> None:
        group = QActionGroup(self)
        for value, words in options.items():
            action = menu.addAction(words, partial(self.choose, preference, value))
            action.setCheckable(True)
            action.setChecked(self._window.preferences.get(preference) == value)
            group.addAction(action)

    def _fill_help(self, menu: QMenu) -> None:
        menu.addAction(tr("&Help for this tab"), QKeySequence("F1"), self._help_for_tab)
        for name, title in manual.GUIDES.items():
            menu.addAction(tr(title), partial(self.show_guide, name))
        menu.addSeparator()
        menu.addAction(tr("&About"), self._about)

    def _choose_file(self) -> None:
        if path := dialogs.file_to_open(self._window, tr("Open"), dialogs.any_file_filter()):
            self._window.open_file(path)

    def _help_for_tab(self) -> None:
        self.show_guide(self._window.guide)

    def show_guide(self, name: str) -> None:
        self.help = self.help or Help(self._window, self._window.language)
        self.help.show_guide(name)

    def _about(self) -> None:
        text = tr(
            "Concrete Desktop {version}\n\nThe example of 1,030 mix tests is © I-Cheng Yeh: "
            "“Modeling of strength of high-performance concrete using artificial neural "
            "networks”, Cement and Concrete Research 28(12), 1998. The other examples are "
            "invented.\n\nThe starter model is derived from the tests collected by Xie et al., "
            "Journal of Cleaner Production, 2020, and by Phoeuk and Kwon, Advances in Civil "
            "Engineering, 2023. The few-cores method is derived from those collected by Matthews, "
            "Allaix, Wijte and Vullings, NDT&E International 158 (CC BY 4.0).\n\nIt uses Qt {qt} "
            "and PySide6 under the LGPL 3. The installed program's “licences” folder has these and "
            "all other third-party licences.\n\nYour library is {path}",
            version=__version__,
            qt=qVersion(),
            path=self._backups.library,
        )
        dialogs.tell(self._window, text)
