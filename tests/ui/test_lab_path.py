import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QThread, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from concrete_desktop.models.model_file import load_model, same_model
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.ui import theme
from tests.support import invented_mixes
from tests.ui.matching import match
from tests.ui.user import Key, add_model, pixels_of


def start_long_training(user):
    training = user.window.training.single
    user.go_to(user.window.training)
    user.click("Open the example")
    user.wait()
    user.click("Next: train")
    user.click(training.advanced)
    user.choose(training.settings.choice, "BAS-MLP network")
    user.fill(training.settings.fields["iterations"], "100000")
    user.click("Train")
    search = training.convergence.plots[0]
    user.qtbot.waitUntil(
        lambda: bool(search.curve_points) and search.curve_points[-1].iteration > 100,
        timeout=60_000,
    )
    return training


def test_from_a_table_to_a_prediction_that_survives_a_restart(launch, mixes_file):
    user = launch()
    window = user.window
    user.open_table(mixes_file)
    assert window.data.summary.answer.figures["Usable tests"] == "90"
    user.choose(window.data.specimen.basis, "150 mm cube")
    user.wait()
    user.click("Next: train")
    user.click("Train")
    user.wait()
    assert window.training.single.predict_button.hasFocus()
    results = window.training.single.results
    (model,) = user.own_models
    inside = sum(band.within * band.tests for band in model.coverage) / 90
    assert window.training.single.answer.figures == {
        "Average error on unseen tests": f"{model.validations[0].metrics.mae:.1f} MPa",
        "Fell within its 90 % interval": f"{inside:.0f} %",
    }
    assert not results.metrics.isVisible()
    user.click("All metrics, and the method")
    assert results.metrics.isVisible()
    assert results.metrics.cells.row_names == ["Unseen mixes (30)"]
    assert "Gaussian process" in results.description.text()
    assert "The 90 % interval held" in results.description.text()
    for view in (results.left, results.right):
        user.qtbot.waitUntil(lambda view=view: pixels_of(view.plot, theme.BLUE) > 500)

    user.click("Predict with this model")
    user.type("350\n180\n28")
    single = window.prediction.single
    figure = f"{model.predict(np.array([[350, 180, 28.0]])).estimate[0]:.1f} MPa"
    assert single.estimate == figure
    assert "150 mm cube" in single.meaning.text() and "90 % interval" in single.answer.figures
    user.qtbot.waitUntil(lambda: pixels_of(single.why.curve, theme.BLUE) > 300)

    user = launch()
    single = user.window.prediction.single
    user.press("Ctrl+3")
    user.click(single.fields["cement"])
    user.type("350,0\t180\t28")
    assert single.estimate == figure


def test_the_curve_draws_while_training_and_cancel_keeps_nothing(user):
    training = start_long_training(user)
    assert training.runner.busy and training.progress.isVisible()
    assert pixels_of(training.convergence.plots[0], theme.ORANGE) > 150
    user.click("Cancel")
    assert training.start_button.isEnabled() and "Cancelled" in training.status.text()
    user.qtbot.waitUntil(lambda: not training.findChildren(QThread), timeout=30_000)
    assert not user.own_models

    user.choose(training.settings.choice, "Plain BP network")
    user.click("Train")
    user.wait()
    assert [model.method for model in user.own_models] == ["bp"]
    user.click("How the training error fell")
    assert pixels_of(training.convergence.plots[1], theme.BLUE) > 150


def test_closing_mid_training_stops_the_worker(launch):
    user = launch()
    (worker,) = start_long_training(user).findChildren(QThread)
    assert worker.isRunning()
    user.press("Ctrl+Q")
    assert not user.window.isVisible()
    user.qtbot.waitUntil(worker.isFinished)  # closing does not wait for it
    assert not launch().own_models


def test_a_bad_setting_is_named_and_nothing_starts(user, mixes_file):
    user.open_table(mixes_file)
    user.click("Next: train")
    training = user.window.training.single
    user.click(training.advanced)
    user.choose(training.settings.choice, "BAS-MLP network")
    user.fill(training.settings.fields["hidden"], "many")
    user.click("Train")
    assert training.banner.text() == "Hidden units: “many” is not a number"
    assert not training.runner.busy


def test_pasted_cells_can_have_their_matches_corrected(user):
    QApplication.clipboard().setText("OPC\tspeed\tresult\n300\t4200\t30\n320\t4400\tlost\n")
    data = user.window.data
    user.press("Ctrl+V")
    user.wait()
    assert "column is matched to Strength" in data.summary.warnings.text()
    assert not data.train_button.isEnabled()
    match(user, data.views.table, 2, "Strength")
    match(user, data.views.table, 1, "Pulse velocity")
    match(user, data.views.table, 1, "m/s")
    user.wait()
    assert user.window.workspace.dataset.values("velocity") == pytest.approx([4.2, 4.4])
    assert "Row 3, column “result”: “lost” is not a number" in data.summary.warnings.text()
    assert [row[1] for row in data.views.statistics.cells.rows] == ["310", "4.3", "30"]
    data.views.setCurrentIndex(2)
    assert pixels_of(data.views.plots.page.histogram, theme.BLUE) > 500
    assert pixels_of(data.views.plots.page.scatter, theme.BLUE) > 5


def test_a_dropped_file_opens_and_a_bad_one_loses_nothing(user, mixes_file):
    def drop(path):
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path)])
        rest = (
            Qt.DropAction.CopyAction,
            mime,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        QApplication.sendEvent(user.window, QDragEnterEvent(QPointF(9, 99).toPoint(), *rest))
        QApplication.sendEvent(user.window, QDropEvent(QPointF(9, 99), *rest))
        user.wait()

    drop(mixes_file)
    (broken := mixes_file.with_name("broken.xlsx")).write_bytes(b"PK\x03\x04")
    drop(broken)
    assert user.window.data.banner.text().startswith("broken.xlsx: the workbook is damaged")
    assert user.window.workspace.dataset.table.source == "mixes.csv"


def test_the_form_marks_what_is_outside_and_shows_no_figure_for_a_slip(user, mix_model):
    add_model(user.window.workspace, mix_model)
    single = user.window.prediction.single
    user.go_to(user.window.prediction)
    user.click("Fill with typical values")
    assert not single.warnings.isVisible()
    user.fill(single.fields["cement"], "700")
    assert "MPa" in single.estimate and "Cement is outside" in single.warnings.text()
    assert pixels_of(single.fields["cement"], theme.now.warning_fill) > 500
    user.type("x")
    assert "MPa" not in single.estimate and "“700x” is not a number" in single.warnings.text()


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_whole_file_is_predicted_and_saved(user, mix_model, tmp_path, suffix):
    add_model(user.window.workspace, mix_model)
    prediction = user.window.prediction
    user.go_to(prediction)
    prediction.modes.tabBar().setFocus()
    user.press(Key.Key_Right)
    (path := tmp_path / "new.csv").write_text(invented_mixes(2) + "big,900,180,28,\n")
    user.open_table(path)
    page = prediction.whole_file
    assert list(page.answer.figures.values())[:2] == ["7", "1"]
    user.click(page.only_doubtful)
    assert page.table.cells.row_names[-1] == 8 and len(page.table.cells.rows) < 7
    user.pick_file(out := tmp_path / f"out{suffix}")
    user.click("Save results…")
    user.wait()
    saved = read_table(out)
    assert saved.column(saved.column_index("status")) == ["ok"] * 6 + ["outside"]


def test_models_are_renamed_exported_deleted_and_imported(launch, mix_model, tmp_path):
    user = launch()
    workspace = user.window.workspace
    add_model(workspace, mix_model)
    user.go_to(user.window.models)
    user.answer("Rename…", "OK", "<b>Plant 2</b>")
    user.pick_file(tmp_path / "for a colleague")
    user.answer("Export…", "Without them")
    user.wait()
    exported = tmp_path / "for a colleague.cdmodel"
    assert load_model(exported).domain is None
    exported.unlink()
    user.answer("Export…", "With the tests")
    user.wait()
    assert same_model(load_model(exported), mix_model)
    user.answer("Delete…", "Cancel")
    assert len(user.own_models) == 1
    user.answer("Delete…", "Delete")
    assert not user.own_models
    user.pick_file(exported)
    user.click("Import…")
    user.wait()
    assert launch().window.models.table.cells.rows[0][0] == "<b>Plant 2</b>"


def test_a_mended_file_keeps_the_users_choices(user, mixes_file):
    text = invented_mixes().replace("water", "liquid")
    mixes_file.write_text(text.replace(",28,", ",2B,", 1))
    user.open_table(mixes_file)
    match(user, user.window.data.views.table, 2, "Water")
    user.choose(user.window.data.specimen.basis, "100 mm cube")
    mixes_file.write_text(text)
    user.open_table(mixes_file)
    dataset = user.window.workspace.dataset
    assert (dataset.inputs, dataset.basis.key) == (["cement", "water", "age"], "cube 100")
    assert dataset.usable_rows().all()
