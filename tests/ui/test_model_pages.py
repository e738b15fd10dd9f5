"""The Training, Prediction and Models tabs: units, plots, tables and loading."""

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QPointF, Qt

from concrete_desktop.library.database import Database
from concrete_desktop.library.model_store import STARTER_ID, ModelStore
from concrete_desktop.quantities.display import UnitSystem, use_units
from tests.support import (
    dataset_of,
    invented_mixes,
    invented_whole_mixes,
    model_with_own_input,
    with_own_input,
)
from tests.ui.looking import in_si_units, scrolling_sideways, words_showing
from tests.ui.user import add_model

PSI = 145.038
POUNDS = 1.68555  # lb/yd³ in 1 kg/m³


def look(user):
    user.wait()
    user.qtbot.wait(150)  # for what is drawn after a pause
    assert not in_si_units(words_showing(user.window))
    assert not scrolling_sideways(user.window)


def each_page(user, tabs):
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        look(user)


def test_every_page_is_in_us_units_and_its_table_passes_qts_tester(user, qtmodeltester, tmp_path):
    use_units(UnitSystem.US)
    window = user.window
    (path := tmp_path / "mixes.csv").write_text(invented_whole_mixes(15))
    window.workspace.set_dataset(dataset_of(path))
    window.workspace.training_wanted.emit()
    training = window.training.single
    user.click("Train")
    user.wait()
    user.click("All metrics, and the method")
    user.click(training.results.right.as_table)
    look(user)

    window.training.modes.setCurrentWidget(compare := window.training.compare)
    for name, tick in compare.ticks.items():
        tick.setChecked(name in ("bp", "bas-mlp"))
    compare.seeds.setText("1")
    compare.evaluations.setText("60")
    qtmodeltester.check(compare.table.cells)  # it watches the rows arrive, and their sorting
    user.click("Compare")
    user.wait()
    for name in ("Other metrics", "Stages of the networks", "Ranking"):
        user.choose(compare.columns, name)
        compare.table.horizontalHeader().setSortIndicator(3, Qt.SortOrder.DescendingOrder)
        look(user)
        qtmodeltester.check(compare.table.cells)

    training.predict_button.click()
    single = window.prediction.single
    user.click("Fill with typical values")
    user.fill(single.fields["cement"], "1100")
    assert "lb/yd³" in single.warnings.text()
    each_page(user, single.why)
    window.prediction.open_file(path)
    look(user)
    whole_file = window.prediction.whole_file
    qtmodeltester.check(whole_file.table.cells)
    whole_file.only_doubtful.setChecked(True)

    user.go_to(window.models)
    details = window.models.details
    each_page(user, details.pages)
    for view in (
        *(training.results.metrics, training.results.right.table, single.why.nearest),
        *(whole_file.table, window.models.table, details.ranges, details.metrics, details.settings),
    ):
        assert view.cells.rowCount()
        qtmodeltester.check(view.cells)


def test_pounds_give_the_strength_that_kilograms_do_and_read_back(launch, lab_model):
    user = launch()
    add_model(user.window.workspace, lab_model)
    use_units(UnitSystem.US)
    user.press("Ctrl+3")
    single = user.window.prediction.single
    user.click(single.fields["cement"])
    user.type("564\n100\n295.5\n5\n1750\n1250\n28")
    values = np.array([[*np.divide([564, 100, 295.5, 5, 1750, 1250], POUNDS), 28]])
    psi = lab_model.predict(values).estimate[0] * PSI
    assert single.estimate == f"{round(psi, -1):,.0f} psi"
    assert single.derived.figures["binder"].text() == "664 lb/yd³"
    user.click(single.pour.has_early)
    user.type("3000")
    assert single.pour.read(28).early.strengths[0, 0] == pytest.approx(3000 / PSI, rel=1e-5)
    forecast = float(single.estimate.split()[0].replace(",", ""))

    resume = user.window.prediction.carry_over()
    tab = launch().window.prediction  # in SI units
    resume(tab)
    assert tab.single.fields["cement"].text() == "334.6"
    assert float(tab.single.estimate.split()[0]) == pytest.approx(forecast / PSI, abs=0.09)
    resume = tab.carry_over()
    window = launch().window
    use_units(UnitSystem.US)
    resume(window.prediction)
    assert window.prediction.single.fields["water"].text() == "295.5"
    assert window.prediction.single.pour.early_strength.text() == "3000"


def test_plots_have_equal_axes_names_bands_and_a_score(user):
    window = user.window
    window.workspace.set_dataset(dataset_of(invented_mixes(8)))
    window.workspace.training_wanted.emit()
    user.click("Train")
    user.wait()
    plot = window.training.single.results.left.plot
    user.qtbot.waitUntil(lambda: plot.is_square)
    box = plot.getPlotItem().getViewBox()
    assert box.viewPixelSize()[0] == pytest.approx(box.viewPixelSize()[1], rel=0.02)
    user.click(window.training.single.results.left.as_table)
    row, measured, predicted, _ = window.training.single.results.left.table.cells.rows[4]
    user.click(window.training.single.results.left.as_table)
    place = plot.mapFromScene(box.mapViewToScene(QPointF(measured, predicted)))
    assert plot.words_at(place).startswith(f"Row {row:.0f}\nMeasured (MPa): {measured:g}")
    rmse = user.own_models[0].validations[0].metrics.rmse
    assert plot.caption.startswith(f"Automatic. Unseen mixes (8): RMSE {rmse:.2f} MPa")

    user.click("Predict with this model")
    user.click("Fill with typical values")
    curve = window.prediction.single.why.curve
    user.qtbot.waitUntil(lambda: curve.caption == plot.caption)
    assert any(isinstance(item, pg.FillBetweenItem) for item in curve.getPlotItem().items)


def test_a_librarys_models_load_behind_the_page(launch, home, mix_model):
    database = Database(home)
    oldest, damaged, newest = (ModelStore(database).add(mix_model) for _ in range(3))
    with database.transaction() as connection:
        connection.execute("UPDATE models SET file = x'00' WHERE id = ?", (damaged.id,))
    database.close()
    user = launch()
    tab = user.window.prediction
    assert tab.model.currentText() == newest.name
    tab.select_model(STARTER_ID)
    user.wait()
    assert [tab.model.itemData(n) for n in range(3)] == [newest.id, oldest.id, STARTER_ID]
    assert tab.model.currentData() == STARTER_ID
    user.go_to(user.window.models)
    user.window.models.table.selectRow(1)
    assert user.window.models.table.cells.rows[1][1] == "Cannot be opened"
    assert user.window.models.details.warnings.isVisible()


def test_a_whole_files_header_shows_the_models_own_input(user, tmp_path):
    add_model(user.window.workspace, model_with_own_input())
    (path := tmp_path / "new.csv").write_text(with_own_input(invented_whole_mixes(3)))
    user.go_to(user.window.prediction)
    user.window.open_file(path)
    user.wait()
    page = user.window.prediction.whole_file
    assert page.source.columns[-1].quantity.name == "extra:Zeta"
    assert page.answer.figures["Rows predicted"] == "6"
