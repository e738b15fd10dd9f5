from concrete_desktop.library.ledger_store import packed
from tests.ledgers import Plant, ledger_of
from tests.support import pdf_pages


def design_page(user):
    user.press("Ctrl+3")
    user.window.prediction.modes.setCurrentWidget(page := user.window.prediction.design)
    return page


def test_a_new_lab_calculates_casts_and_types_its_results_back(launch, tmp_path):
    user = launch()
    page = design_page(user)
    assert page.form.fields["slump"].placeholderText() == "160"
    for key, text in {"grade": "C30", "reduction": "25", "dose": "1.8"}.items():
        user.fill(page.form.fields[key], text)
    user.click("By the book")
    user.wait()
    assert "W/B 0.60" in page.headline.text()
    user.click("Weigh out this mix")
    user.fill(page.batch.fields["moisture.fine_aggregate"], "4")
    assert "Moisture (%)" in page.batch.table.cells.headers
    page.views.setCurrentIndex(1)
    user.pick_file(sheet := tmp_path / "calculation.pdf")
    user.click("Save the calculation…")
    user.wait()
    assert "JGJ 55-2011: C30, slump 160 mm" in pdf_pages(sheet)[0]
    page.views.setCurrentIndex(0)
    user.click("Add all to the trials")
    table = page.trials.table
    for line, strength in enumerate(("36", "41", "32")):
        table.setCurrentIndex(table.cells.index(line, 4))
        user.type(strength)
        user.press("Return")
    user.wait()
    assert str(page.found.mixes[0].name) == "From the trials"

    user = launch()
    page = design_page(user)
    user.click("Design")
    user.wait()
    assert "learned from your trials (3)" in page.remarks.toPlainText()
    user.click("What to cast next")
    user.wait()
    assert "cast these 3 next" in page.headline.text()
    page.trials.table.cells.setData(page.trials.table.cells.index(0, 1), "wet")
    assert page.found is None and "T1, Slump (mm): “wet”" in page.banner.text()


def test_a_mix_of_the_ledger_is_improved(user):
    user.go_to(tab := user.window.production)
    ledger = ledger_of(Plant(pours=150).text())
    tab.open.open(tab.open.store.add("Invented", packed(ledger), ledger.settings))
    user.wait()
    user.press("Alt+8")
    page = tab.improve
    assert "cement" in page.headline.text() and page.found.cost is None
    user.fill(page.fields["price.cement"], "500")
    assert page.found.cost == page.found.change / 2
    user.fill(page.fields["exposure"], "XC9")
    assert "no exposure class" in page.banner.text() and not page.table.cells.rows
