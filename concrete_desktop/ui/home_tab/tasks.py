"""The four jobs that the program is for, and how each begins."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from concrete_desktop.library.recent import RecentWork, WorkKind
from concrete_desktop.messages import N_
from concrete_desktop.ui import manual

if TYPE_CHECKING:
    from concrete_desktop.ui.main_window import MainWindow

Action = Callable[["MainWindow"], object]


@dataclass(frozen=True)
class Task:
    icon: str
    title: str
    about: str
    action: str
    begin: Action
    show_example: Action
    guide: str


def _design(window: "MainWindow") -> None:
    window.show_tab(window.prediction).show_design()


def _design_example(window: "MainWindow") -> None:
    _design(window)
    window.prediction.design.open_example()


TASKS = (
    Task(
        icon="production",
        title=N_("Check production"),
        about=N_(
            "Which pours may miss their grade, whether each lot passes, and whether something "
            "has changed."
        ),
        action=N_("Open a ledger…"),
        begin=lambda window: window.show_tab(window.production).choose_file(),
        show_example=lambda window: window.show_tab(window.production).open_example(),
        guide=manual.PRODUCTION_GUIDE,
    ),
    Task(
        icon="design",
        title=N_("Design a mix"),
        about=N_(
            "Trial mixes and batch weights for a grade and a slump, with or without tests of "
            "your own."
        ),
        action=N_("Start a design"),
        begin=_design,
        show_example=_design_example,
        guide=manual.MIX_DESIGN_GUIDE,
    ),
    Task(
        icon="training",
        title=N_("Train on my tests"),
        about=N_(
            "A model that estimates the strength of your own mixes, and says how far off it may be."
        ),
        action=N_("Open a table…"),
        begin=lambda window: window.show_tab(window.data).choose_file(),
        show_example=lambda window: window.workspace.example_wanted.emit(),
        guide=manual.LAB_GUIDE,
    ),
    Task(
        icon="inspection",
        title=N_("Assess a structure"),
        about=N_(
            "From rebound and ultrasonic readings, corner readings included, to verdicts and "
            "a report."
        ),
        action=N_("Start a survey"),
        begin=lambda window: window.go_to_inspection(lambda tab: tab.start_survey()),
        show_example=lambda window: window.go_to_inspection(lambda tab: tab.open_example()),
        guide=manual.INSPECTION_GUIDE,
    ),
)


def take_up(window: "MainWindow", work: RecentWork) -> None:
    match work.kind:
        case WorkKind.LEDGER:
            window.show_tab(window.production).open_ledger(work.key)
        case WorkKind.SURVEY:
            window.go_to_inspection(lambda tab: tab.open_survey(work.key))
        case WorkKind.TABLE:
            window.show_tab(window.data).open_kept(work.key)
        case WorkKind.MODEL:
            window.workspace.prediction_wanted.emit(int(work.key))
