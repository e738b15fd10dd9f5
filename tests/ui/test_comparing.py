import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from concrete_desktop import bundled
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.training.analyses import ANALYSES
from concrete_desktop.ui import theme
from tests.support import dataset_of
from tests.ui.user import Key, pixels_in, pixels_of


def open_page(user, path, steps_right):
    user.open_table(path)
    user.click("Next: train")
    user.window.training.modes.tabBar().setFocus()
    user.press(*[Key.Key_Right] * steps_right)
    return user.window.training.modes.currentWidget().page


def start_comparing(user, path, *methods):
    page = open_page(user, path, 1)
    user.click("None")
    for name in methods:
        user.click(page.ticks[name])
    user.click("Compare")
    return page


def column(page, index):
    return [row[index] for row in page.table.cells.rows]


def test_comparing_sorting_and_keeping_a_row(user, mixes_file, tmp_path):
    page = start_comparing(user, mixes_file, "pso-mlp", "ga-mlp", "linear")
    user.wait()
    assert (column(page, 0)[-1], column(page, 1)) == ("Linear regression", ["tie", "tie", "behind"])
    assert (
        page.answer.headline.text().startswith("2 of the 3 tie")
        and "Random rows" in page.notes.text()
    )
    for view in ("Convergence against evaluations", "Convergence against time"):
        user.choose(page.overview.choice, view)
        assert all(pixels_of(page.overview.plot, colour) > 150 for colour in theme.SERIES[:2])

    header = page.table.horizontalHeader()
    place = QPoint(header.sectionViewportPosition(2) + 20, 5)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert column(page, 0)[0] == "Linear regression"
    assert page.table.cells.row_names == ["No. 3", "No. 2", "No. 1"]
    assert "f = " in page.description.text()
    user.click("Save as model")
    user.wait()
    assert [model.method for model in user.own_models] == ["linear"]

    user.choose(page.columns, "Other metrics")
    assert page.table.cells.headers[2] == "MAE (MPa)" and column(page, 0)[2] == "Linear regression"
    user.pick_file(path := tmp_path / "leaderboard.xlsx")
    user.click("Save table…")
    user.wait()
    saved = read_table(path)
    assert len(saved.rows) == 3 and isinstance(saved.rows[0][2], float)


def test_rows_fill_in_as_they_finish_and_cancel_keeps_them(user, mixes_file):
    page = open_page(user, mixes_file, 1)
    user.click("None")
    for name in ("bas-mlp", "ga-mlp"):
        user.click(page.ticks[name])
    user.click(page.advanced)
    user.fill(page.evaluations, "60")
    user.choose(page.settings.choice, "GA-MLP network")
    user.fill(page.settings.fields["evaluations"], "9000000")
    user.click("Compare")
    user.qtbot.waitUntil(lambda: len(page.overview.points) == 2, timeout=60_000)
    assert page.runner.busy and column(page, 0) == ["BAS-MLP network"]
    user.click("Cancel")
    assert page.status.text().startswith("Cancelled after 1 of 2")
    user.window.workspace.set_dataset(dataset_of(bundled.INVENTED_CORES))  # the rows stay
    user.click("Save as model")
    user.wait()
    assert len(user.own_models) == 1


def test_every_analysis_draws_and_saves(user, mixes_file, tmp_path):
    view = start_comparing(user, mixes_file, "linear").analysis
    user.wait()
    for name in ANALYSES:
        user.choose(view.choice, name)
        assert pixels_of(view.plot, theme.BLUE) > 150, name
    user.choose(view.choice, "Predicted against measured")
    for suffix in (".png", ".svg"):
        user.pick_file(path := tmp_path / f"plot{suffix}")
        user.answer(view.save_button, "Save")
        user.wait()
        assert pixels_in(QImage(str(path)), theme.BLUE) > 150
    assert "Measured (MPa)" in path.read_text() and "<image" not in path.read_text()
    user.choose(view.choice, "Error contribution")
    user.click(view.as_table)
    user.pick_file(path := tmp_path / "bands.xlsx")
    user.click(view.save_button)
    user.wait()
    saved = read_table(path)
    assert sum(saved.column(saved.column_index("Rows"))) == 90


def test_a_preset_and_a_sweep(user):
    page = open_page(user, bundled.INVENTED_CORES, 2)
    assert page.study.currentText().startswith("Zhu")
    user.click("Run")
    user.wait()
    assert len(column(page, 0)) == 6 and "not public" in page.warnings.text()
    user.choose(page.study, "Sweep of hidden size")
    user.choose(page.settings.choice, "Plain BP network")
    user.fill(page.values, "1 2 3")
    user.click("Run")
    user.wait()
    assert column(page, 0) == [f"Hidden units: {size}" for size in (1, 2, 3)]
    assert pixels_of(page.overview.plot, theme.BLUE) > 300
    user.choose(page.study, "Jin: recycled concrete")
    user.click("Run")
    assert "needs a table of mixes with recycled" in page.banner.text()


def test_recycled_concrete_from_the_table_to_the_form(user):
    window = user.window
    user.open_table(bundled.INVENTED_RECYCLED)
    assert window.data.specimen.basis.currentText() == "150 mm cube"
    first = window.workspace.dataset.values("strength")[0]
    user.fill(window.data.specimen.fields["cube 100"], "0.9\n")
    user.wait()
    assert window.workspace.dataset.values("strength")[0] == pytest.approx(first * 0.9 / 0.95)
    user.click("Next: train")
    user.click("Train")
    user.wait()
    user.click("Predict with this model")
    user.type("400\n0\n180\n3\n750\n650\n250\n1\n\n28")
    form = window.prediction.single
    shown = {name: figure.text() for name, figure in form.derived.figures.items()}
    assert (shown["water_cement"], shown["replacement_ratio"]) == ("0.45", "25 %")
    assert "MPa" in form.estimate and "absorption is unknown" in form.warnings.text()
    user.fill(form.fields["recycled_absorption"], "5")
    assert form.derived.figures["blend_absorption"].text() == "2 %"
    assert "unknown" not in form.warnings.text()
