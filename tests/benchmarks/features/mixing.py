"""Designing a mix, weighing it, typing its trials, and improving a mix in production."""

from concrete_desktop.library.ledger_store import packed
from concrete_desktop.models.model_file import save_model
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.labs import NAMES, Lab
from tests.ledgers import ledger_of
from tests.plants import Plant
from tests.support import dataset_of
from tests.ui.user import add_model

# Invented. Dear fly ash sets cost against carbon.
PRICES = dict(zip(NAMES, (450, 900, 4, 3500, 95, 110), strict=True))
CO2 = dict(zip(NAMES, (850, 10, 0, 1100, 6, 6), strict=True))
ASKED = {
    "grade": "C30",
    "reduction": "25",
    "dose": "1.8",
    **{f"price.{name}": str(price) for name, price in PRICES.items()},
    **{f"co2.{name}": str(co2) for name, co2 in CO2.items()},
}


def measure(watch, is_large, seed):
    """The small model is a lab's of 12 mixes, and the large one a plant's of 5,000 pours."""
    ledger = Plant(seed, pours=5000 if is_large else 200).text()
    if is_large:
        model = train(dataset_of(ledger, "cube 150"), TrainingPlan()).model
    else:
        lab = Lab(seed)
        model = lab.model(lab.history(12))
    with watch.window() as window:
        watch.prepare(lambda: add_model(window.workspace, model))
        watch.prepare(lambda: window.show_tab(window.prediction))
        watch.in_window("Show Design a mix", window.prediction.show_design)
        page = window.prediction.design
        designing(watch, page)
        trying(watch, page)
        improving(watch, window, ledger)
    commands(watch, model, ledger)


def designing(watch, page):
    form = page.form
    for place in range(1, form.count()):
        name = f"Show the form's page “{form.tabText(place)}”"
        watch.in_window(name, lambda place=place: form.setCurrentIndex(place))
    watch.in_window("Design the example", page.open_example)
    watch.in_window("Type an aggregate's size", lambda: form.fields["size"].setText("25"))
    form.show_entries(ASKED | {"most.binder": "290"})
    watch.in_window("Refuse a request, and name the limit", page.design_button.click)
    assert page.found is None
    form.show_entries(ASKED)
    watch.in_window("What to cast next", page.next_button.click)
    watch.in_window("Design with prices and CO₂", page.design_button.click)
    assert page.found, page.banner.text()
    if page.views.isTabVisible(page.views.indexOf(page.front)):
        watch.in_window("Show cost against carbon", lambda: page.views.setCurrentWidget(page.front))
    watch.in_window("Show the batch weights", page.weigh_out)
    moisture = page.batch.fields["moisture.fine_aggregate"]
    watch.in_window("Type a moisture", lambda: moisture.setText("4"))
    watch.pick_file(watch.folder / "batch.pdf")
    watch.in_window("Save the batch sheet", page.batch.save_sheet)


def trying(watch, page):
    watch.in_window("Calculate by the book", page.book_button.click)
    assert page.found, page.banner.text()
    watch.in_window("Show the calculation", lambda: page.views.setCurrentWidget(page.calculation))
    watch.pick_file(watch.folder / "calculation.docx")
    watch.in_window("Save the calculation", page.calculation.page.save)
    watch.in_window("Add the mixes to the trials", page.add_trials)
    cells = page.trials.table.cells
    watch.in_window(
        "Type a trial's strength, and learn from it", lambda: cells.setData(cells.index(0, 4), "37")
    )


def improving(watch, window, text):
    ledger = ledger_of(text, "cube 150")
    watch.prepare(lambda: window.show_tab(window.production))
    tab = window.production
    key = tab.open.store.add("Invented", packed(ledger), ledger.settings)
    watch.prepare(lambda: tab.open.open(key))
    watch.in_window("Show Improve a mix", lambda: tab.go_to(tab.improve))
    price = tab.improve.fields["price.cement"]
    watch.in_window("Type the cement's price, with its pause", lambda: price.setText("500"))
    assert tab.improve.found.cost is not None


def commands(watch, model, ledger):
    save_model(model, path := watch.folder / "invented.cdmodel")
    asked = "design", path, "--grade", "C30", "--reduction", "25", "--dose", "1.8"
    watch.command("design", *asked)
    watch.command("design --next", *asked, "--next")
    watch.command(
        "design --book, with its sheet", *asked, "--book", "--calculation", path.with_suffix(".pdf")
    )
    (path := watch.folder / "ledger.csv").write_text(ledger, encoding="utf-8")
    watch.command("improve", "improve", path)
