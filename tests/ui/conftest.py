import pytest

from concrete_desktop.library.database import Database
from concrete_desktop.ui.app import application
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.widgets.prepared_page import PreparedPage
from tests.ui.user import User


@pytest.fixture
def launch(qtbot, home, monkeypatch):
    """Starts the program, closing it first if it is running."""
    windows = []

    def start(preferences=None, *, leaves_start_page=True):
        if windows:
            windows[-1].close()
        application(preferences)
        window = MainWindow(Database(home))
        windows.append(window)
        qtbot.addWidget(window)
        if leaves_start_page and window.tabs.currentIndex() == 0:
            window.show_tab(window.data)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        user = User(window, qtbot, monkeypatch)
        if isinstance(window.tabs.currentWidget(), PreparedPage):
            user.wait()
        return user

    return start


@pytest.fixture
def user(launch):
    return launch()
