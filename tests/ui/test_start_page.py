import pytest
from PySide6.QtWidgets import QPushButton

from concrete_desktop import bundled
from tests.ui.user import Key


@pytest.fixture
def newcomer(launch):
    return launch(leaves_start_page=False)


def press_on_card(user, number, words):
    card = user.window.home.cards[number]
    (found,) = (each for each in card.findChildren(QPushButton) if each.text() == words)
    user.click(found)
    user.wait()


def test_a_first_launch_offers_the_jobs_and_builds_no_other_tab(newcomer):
    home = newcomer.window.home
    assert home.isVisible() and len(home.cards) == 4 and home.recent.isHidden()
    assert sum(newcomer.window.tabs.widget(n).built is not None for n in range(7)) == 1


@pytest.mark.parametrize(
    ("card", "is_shown"),
    [
        (0, lambda window: window.production.isVisible() and window.production.open.review),
        (1, lambda window: window.prediction.design.isVisible() and window.prediction.design.found),
        (2, lambda window: window.data.isVisible() and window.workspace.dataset),
        (3, lambda window: window.inspection.isVisible() and window.inspection.open.survey.members),
    ],
)
def test_each_job_has_an_example(newcomer, card, is_shown):
    press_on_card(newcomer, card, "Try an example")
    newcomer.qtbot.waitUntil(lambda: bool(is_shown(newcomer.window)), timeout=60_000)


def test_a_job_begins_with_the_users_own_file(newcomer, mixes_file):
    newcomer.pick_file(mixes_file)
    press_on_card(newcomer, 2, "Open a table…")
    assert newcomer.window.workspace.dataset.table.source == "mixes.csv"


def test_recent_work_is_listed_latest_first_and_opens(newcomer, launch):
    press_on_card(newcomer, 3, "Try an example")
    newcomer.window.open_file(bundled.STARTER_MODEL)
    newcomer.wait()
    user = launch(leaves_start_page=False)
    recent = user.window.home.recent
    assert recent.isVisible()
    assert [row[1] for row in recent.cells.rows] == ["Model", "Survey of a structure"]
    recent.setFocus()
    user.press(Key.Key_Down, Key.Key_Return)
    user.wait()
    assert user.window.inspection.isVisible()
    user.press("Ctrl+0")
    assert recent.isVisible()
