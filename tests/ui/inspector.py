"""Working the Inspection tab by keys and clicks."""

from concrete_desktop.ui.inspection_tab.zone_model import COLUMNS

RESULTS = ("rebound", "velocity", "strength")
ZONE = "32" * 10 + "300\n400\n127\n127\n127\n"  # R 32.0, v 4.00


def cells(tab, row, names=RESULTS):
    return [tab.readings.grid.zones.index(row, COLUMNS.index(name)).data() for name in names]


def new_survey(user):
    user.go_to(user.window.inspection)
    user.window.inspection.setFocus()
    user.press("Alt+N")
    user.qtbot.waitUntil(user.window.inspection.readings.grid.isVisible)


def begin(user, set_up="\n\n\n2\n"):
    new_survey(user)
    user.type(f"C1\n60\n{set_up}")
    return user.window.inspection


def turn_to(user, page):
    user.press(f"Alt+{page}")
    user.wait()


def choose_standard(user, words):
    user.press("Alt+T")
    user.choose(user.window.inspection.rules.standard, words)


def choose_curve(user, words):
    user.press("Alt+C")
    user.choose(user.window.inspection.rules.curve, words)


def from_survey_menu(user, words):
    (item,) = (a for a in user.window.inspection.survey_menu.menu().actions() if a.text() == words)
    item.trigger()


def open_readings(user, path):
    tab = user.window.inspection
    user.go_to(tab)
    user.pick_file(path)
    if tab.start_button.isVisible():
        user.click("Open readings…")
    else:
        tab.setFocus()
        user.press("Alt+O")
    user.wait()
    return tab
