"""Training, comparing, predicting and the library of models, on invented mixes."""

from concrete_desktop.library.database import Database
from concrete_desktop.library.model_store import ModelStore
from concrete_desktop.models.model_file import load_model
from tests.support import invented_whole_mixes

COMPARED = ("auto", "bas-mlp", "linear")


def measure(watch, is_large, seed):
    folder = watch.folder
    tests = folder / "tests.csv"
    tests.write_text(invented_whole_mixes(5000 if is_large else 40, seed))
    rows = folder / "rows.csv"
    rows.write_text(invented_whole_mixes(50_000 if is_large else 50, seed + 1))
    model = folder / "model.cdmodel"
    commands(watch, tests, rows, model)
    database = Database(folder / "home")
    for _ in range(30 if is_large else 1):
        ModelStore(database).add(load_model(model))
    database.close()
    with watch.window() as window:
        watch.prepare(lambda: window.open_file(tests))
        models_tab(watch, window, model)
        training_tab(watch, window)
        one_prediction(watch, window)
        whole_file(watch, window, rows)


def commands(watch, tests, rows, model):
    methods = [word for name in COMPARED for word in ("--method", name)]
    watch.command("Train", "train", tests, "--out", model)
    watch.command("Compare three methods, one seed", "compare", tests, *methods, "--seeds", 1)
    watch.command("Sweep the training share", "study", "share", tests, "--method", "linear")
    watch.command("Predict a file", "predict", model, rows, "--out", watch.folder / "out.csv")
    watch.command("The model's sheet", "sheet", model, "--out", watch.folder / "sheet.pdf")


def models_tab(watch, window, model):
    watch.in_window("Show Models", lambda: window.show_tab(window.models))
    tab = window.models
    watch.pick_file(model)
    watch.in_window("Import a model", tab.import_button.click)
    watch.pick_file(watch.folder / "sheet.pdf")
    watch.in_window("The model's sheet", tab.sheet_button.click)
    watch.in_window(
        "Select the starter", lambda: tab.table.selectRow(len(tab.table.cells.rows) - 1)
    )
    watch.pick_file(watch.folder / "exported.cdmodel")
    watch.in_window("Export it", tab.export_button.click)


def training_tab(watch, window):
    watch.in_window("Show Training", window.workspace.training_wanted.emit)
    tab = window.training
    watch.in_window("Train", tab.single.start_button.click)
    charts = tab.single.results.left

    def show_chart(index):
        charts.choice.setCurrentIndex(index)
        charts.choice.activated.emit(index)

    for index in range(1, charts.choice.count()):
        watch.in_window(f"Chart: {charts.choice.itemText(index)}", lambda n=index: show_chart(n))
    watch.prepare(lambda: show_chart(0))
    watch.in_window("A chart as a table", charts.as_table.click)
    watch.in_window("Show Compare methods", lambda: tab.modes.setCurrentIndex(1))
    for name, tick in tab.compare.ticks.items():
        tick.setChecked(name in COMPARED)
    tab.compare.seeds.setText("1")
    watch.in_window("Compare three methods, one seed", tab.compare.start_button.click)
    watch.in_window("Select a row", lambda: tab.compare.table.selectRow(1))
    watch.in_window("Save it as a model", tab.compare.keep_button.click)
    watch.in_window("Show Studies and sweeps", lambda: tab.modes.setCurrentIndex(2))
    studies = tab.studies
    studies.study.setCurrentIndex(studies.study.findData("share"))
    studies.study.activated.emit(0)
    studies.settings.choice.setCurrentIndex(studies.settings.choice.findData("linear"))
    watch.in_window("Sweep the training share", studies.start_button.click)


def one_prediction(watch, window):
    watch.in_window("Show Prediction", window.training.single.predict_button.click)
    single = window.prediction.single
    watch.in_window("Fill with typical values", single.typical_button.click)
    watch.in_window("Change a value", lambda: single.fields["cement"].setText("333"))
    for index in range(1, single.why.count()):
        watch.in_window(single.why.tabText(index), lambda n=index: single.why.setCurrentIndex(n))


def whole_file(watch, window, rows):
    tab = window.prediction
    watch.in_window("Show A whole file", lambda: tab.modes.setCurrentIndex(1))
    watch.in_window("Predict a file", lambda: tab.open_file(rows))
    watch.in_window("Only the rows that need care", tab.whole_file.only_doubtful.toggle)
    for suffix in ("csv", "xlsx"):
        watch.pick_file(watch.folder / f"predicted.{suffix}")
        watch.in_window(f"Save the results as {suffix}", tab.whole_file.save_button.click)
