import pytest

from concrete_desktop.library.ledger_store import packed
from concrete_desktop.library.remembered import MIX_DESIGN
from concrete_desktop.mixing.materials import read_materials
from concrete_desktop.mixing.trial_mix import trial_mix_of
from concrete_desktop.quantities.derived import INGREDIENTS
from tests.ledgers import ledger_of
from tests.mixing.examples import DEAR_ASH
from tests.plants import Plant
from tests.support import pdf_pages
from tests.ui.looking import in_si_units, scrolling_sideways, words_showing
from tests.ui.user import add_model, chosen

EVERYTHING = dict.fromkeys(INGREDIENTS, 200.0)


def design_page(user):
    user.window.resize(1366, 700)
    user.go_to(user.window.prediction)
    user.window.prediction.modes.setCurrentWidget(page := user.window.prediction.design)
    user.wait()
    return page


def press(user, words):
    user.click(words)
    user.wait()


def type_in(user, table, line, place, text):
    table.setFocus()
    table.setCurrentIndex(table.cells.index(line, place))
    user.type(f"{text}\n")


def test_a_new_lab_calculates_casts_and_types_its_results_back(launch, tmp_path, qtmodeltester):
    user = launch()
    page = design_page(user)
    assert page.form.fields["slump"].placeholderText() == "160"
    for key, text in {"grade": "C30", "reduction": "25", "dose": "1.8"}.items():
        user.fill(page.form.fields[key], text)
    press(user, "By the book")
    assert page.mixes.answer.figures["Water/binder ratio"] == "0.60"
    assert "never for use" in page.mixes.warnings.texts[0]
    user.click("Weigh out this mix")
    user.fill(page.batch.fields["moisture.fine_aggregate"], "4")
    assert "Moisture (%)" in page.batch.table.cells.headers
    user.choose(page.batch.unit, "m³")
    cement = page.found.mixes[0].masses["cement"]
    assert page.batch.answer.figures["Cement"] == f"{2 * cement:.1f} kg"
    for table in (page.mixes.table, page.batch.table):
        qtmodeltester.check(table.cells)
    page.views.setCurrentIndex(1)
    user.pick_file(sheet := tmp_path / "calculation.pdf")
    press(user, "Save the calculation…")
    assert "JGJ 55-2011: C30, slump 160 mm" in pdf_pages(sheet)[0]
    page.views.setCurrentIndex(0)
    user.click("Add all to the trials")
    for line, strength in enumerate(("36", "41", "32")):
        type_in(user, page.trials.table, line, 4, strength)
        qtmodeltester.check(page.trials.table.cells)
    user.wait()
    assert page.trials.outcome.text().startswith("From the trials: Cement")
    assert page.trials.answer.headline.text() == "Trials with a strength: 3 of 3"

    user = launch()
    page = design_page(user)
    press(user, "Design")
    assert "Your trials (3) are taken into account" in page.mixes.working.toPlainText()
    assert "Chance of reaching the target" in page.mixes.answer.figures
    qtmodeltester.check(page.mixes.ratios.cells)
    press(user, "What to cast next")
    assert "Cast these 3 next" in page.mixes.answer.headline.text()
    page.trials.table.cells.setData(page.trials.table.cells.index(0, 1), "wet")
    assert page.found is None and "T1, Slump (mm): “wet”" in page.banner.text()


def test_the_example_leaves_the_users_own_entries_alone(launch):
    user = launch()
    page = design_page(user)
    user.fill(page.form.fields["grade"], "C45")
    press(user, "Try an example")
    assert page.mixes.answer.headline.text().startswith("C30, slump 160 mm")
    user.fill(page.form.fields["slump"], "120")
    page.remember()
    assert user.window.workspace.remembered.get(MIX_DESIGN, {})["grade"] == "C45"
    user.click("Back to my entries")
    assert [page.form.fields[key].text() for key in ("grade", "slump")] == ["C45", ""]


def test_the_selected_mix_leads_and_is_named_on_the_plot(user, lab_model, qtmodeltester):
    add_model(user.window.workspace, lab_model)
    page = design_page(user)
    page.form.show_entries(DEAR_ASH | {"most.water_binder": "0.48", "least.water": "165"})
    press(user, "Design")
    page.mixes.table.setFocus()
    user.press(*["Right"] * len(page.found.mixes))
    qtmodeltester.check(page.mixes.table.cells)
    water = page.found.mixes[-1].masses["water"]
    assert page.mixes.answer.headline.text().endswith("Lowest carbon")
    assert page.mixes.answer.figures["Water"] == f"{water:.0f} kg/m³"
    assert not scrolling_sideways(user.window)
    page.views.setCurrentWidget(page.front)
    assert "Lowest carbon" in page.front.page.heading and "RMSE" in page.front.page.caption


def test_what_is_typed_in_us_units_keeps_its_value_in_si(launch, home):
    user = launch(chosen(home, units="us"))
    page = design_page(user)
    for key, text in {"grade": "4000", "slump": "5.25", "factor": "0.8"}.items():
        user.fill(page.form.fields[key], text)
    page.form.setCurrentIndex(3)
    user.fill(page.form.fields["price.cement"], "150")
    press(user, "Design")
    found = page.found
    assert page.mixes.answer.headline.text().startswith("4000 psi, slump 5.25 in")
    for step in (*range(5), "Weigh out this mix"):
        page.form.setCurrentIndex(step) if isinstance(step, int) else user.click(step)
        assert not in_si_units(words_showing(page)) and not scrolling_sideways(page)
    page.views.setCurrentIndex(0)
    user.click("Add it to the trials")
    assert not in_si_units(words_showing(page)) and not scrolling_sideways(page)
    resume = page.carry_over()

    user = launch(chosen(home, units="si"))
    resume(page := design_page(user))
    user.wait()
    assert page.found.mixes == found.mixes
    assert [page.form.fields[key].text() for key in ("grade", "slump")] == ["4000 psi", "133.3"]
    page.form.setCurrentIndex(3)
    assert page.form.fields["price.cement"].text() == "165.3"  # 150 / 0.90718
    page.views.setCurrentWidget(page.trials)
    type_in(user, page.trials.table, 0, 1, "127")

    page = design_page(launch(chosen(home, units="us")))
    assert page.form.fields["slump"].text() == "5.25"
    assert page.trials.table.cells.rows[0][1] == "5"


def test_trials_of_many_ingredients_take_the_forms_room(user):
    page = design_page(user)
    page.trials.add([trial_mix_of("", EVERYTHING, read_materials({}, EVERYTHING, {}))], {})
    page.trials.offer_age(56)
    page.views.setCurrentWidget(page.trials)
    assert not scrolling_sideways(page) and not page.form.isVisible()
    page.views.setCurrentIndex(0)
    assert page.form.isVisible()


def test_a_mix_of_the_ledger_is_improved(user, qtmodeltester):
    user.go_to(tab := user.window.production)
    ledger = ledger_of(Plant(pours=150).text())
    tab.open.open(tab.open.store.add("Invented", packed(ledger), ledger.settings))
    user.wait()
    user.press("Alt+8")
    user.wait()
    page = tab.improve
    assert "cement" in page.answer.headline.text() and page.found.cost is None
    user.fill(page.fields["price.cement"], "500")
    assert page.found is None and not page.answer.isEnabled()
    user.qtbot.waitUntil(lambda: page.found is not None, timeout=60_000)
    assert page.found.cost == page.found.change / 2
    qtmodeltester.check(page.table.cells)
    user.fill(page.fields["exposure"], "XC9")
    user.qtbot.waitUntil(lambda: "“XC9” is no exposure" in page.banner.text(), timeout=60_000)
    assert not page.table.isVisible()


@pytest.mark.parametrize(
    ("typed", "unit", "in_us", "kg_per_kg_m3"),
    [("12.345", "L", ("0.436", "ft³"), 0.012345), ("6", "m³", ("7.848", "yd³"), 6)],
)
def test_a_typed_batch_volume_outlasts_other_units(launch, home, typed, unit, in_us, kg_per_kg_m3):
    user = launch()
    page = design_page(user)
    press(user, "Try an example")
    user.click("Weigh out this mix")
    user.choose(page.batch.unit, unit)
    user.fill(page.batch.fields["litres"], typed)
    kg = kg_per_kg_m3 * page.found.mixes[0].masses["cement"]
    for system, shown, weight in (("us", in_us, kg / 0.45359237), ("si", (typed, unit), kg)):
        resume = page.carry_over()
        user = launch(chosen(home, units=system))
        resume(page := design_page(user))
        user.wait()
        user.click("Weigh out this mix")
        assert (page.batch.fields["litres"].text(), page.batch.unit.currentText()) == shown
        places = 3 if unit == "L" else 1
        assert page.batch.answer.figures["Cement"].split()[0] == f"{weight:.{places}f}"
    user.choose(page.batch.unit, "m³" if unit == "L" else "L")
    assert page.batch.fields["litres"].text() == typed
