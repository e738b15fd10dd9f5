from concrete_desktop.models.model_file import load_model
from concrete_desktop.ui import theme
from tests.support import FIXTURES, invented_whole_mixes, pdf_pages
from tests.ui.user import Key, add_model, pixels_of


def show_page(user, tabs, title):
    tabs.tabBar().setFocus()
    for _ in range(tabs.count()):
        user.press(Key.Key_Left)
    user.press(*[Key.Key_Right] * [tabs.tabText(n) for n in range(tabs.count())].index(title))
    user.wait()


def test_the_starter_predicts_and_explains_at_first_launch(user):
    user.press("Ctrl+3")
    user.click("Fill with typical values")
    single = user.window.prediction.single
    user.fill(single.fields["cement"], "380")
    assert "MPa" in single.estimate and "5 % lower bound" in single.answer.context.text()
    why = single.why
    user.choose(why.varied, "Water")
    assert pixels_of(why.curve, theme.BLUE) > 200
    for title, plot in (("Each input's part", why.parts), ("Importance", why.importance)):
        show_page(user, why, title)
        assert pixels_of(plot, theme.BLUE) > 2000
    assert f"to {single.estimate} with yours" in why.parts.heading
    show_page(user, why, "Nearest tests")
    assert not why.nearest.cells.rows
    user.go_to(user.window.models)
    assert not user.window.models.delete_button.isEnabled()


def test_an_older_model_says_what_it_cannot_show(user):
    add_model(user.window.workspace, load_model(FIXTURES / "model_v1.cdmodel"))
    user.press("Ctrl+3")
    user.click("Fill with typical values")
    show_page(user, why := user.window.prediction.single.why, "Importance")
    assert "Train it again" in why.importance.heading


def test_from_five_mixes_to_a_batch_sheet(launch, tmp_path):
    (path := tmp_path / "five.csv").write_text(invented_whole_mixes(5))
    user = launch()
    window = user.window
    user.press("Ctrl+3")
    user.click("Adapt to my lab…")
    user.click("Go to Data")
    user.open_table(path)
    user.choose(window.data.specimen.basis, "150 mm cube")
    user.wait()
    user.click("Next: train")
    user.click("Train")
    user.wait()
    assert window.training.single.results.metrics.cells.row_names == ["Unseen mixes (5)"]
    user.click("Predict with this model")
    user.click("Fill with typical values")
    show_page(user, why := window.prediction.single.why, "Nearest tests")
    assert len(why.nearest.cells.headers) == 6
    show_page(user, window.prediction.modes, "Design a mix")
    page = window.prediction.design
    user.fill(page.form.fields["grade"], "C90")
    user.click("Design")
    user.wait()
    assert "beyond the model's tested range" in page.banner.text()
    user.fill(page.form.fields["grade"], "c30")
    show_page(user, page.form, "Materials")
    user.fill(page.form.fields["price.cement"], "520")
    user.click("Design")
    user.wait()
    assert "38.2 MPa" in page.mixes.answer.context.text()
    assert "Chance of reaching the target" in page.mixes.answer.figures
    user.pick_file(sheet := tmp_path / "batch.pdf")
    user.click("Weigh out this mix")
    user.click("Batch sheet…")
    user.wait()
    assert f"Cement {page.found.mixes[0].masses['cement']:g}" in pdf_pages(sheet)[0]
    user.fill(page.form.fields["price.cement"], "530")
    assert not page.mixes.table.cells.rows and not page.batch.isVisible()

    user = launch()
    assert user.window.prediction.design.form.entries["price.cement"] == "530"
    user.go_to(user.window.models)
    user.wait()
    user.pick_file(sheet := tmp_path / "model.pdf")
    user.click("Sheet (PDF)…")
    user.wait()
    assert "10 rows of five.csv" in pdf_pages(sheet)[0]


def test_last_years_model_is_adapted_on_the_train_page(user, lab_model, tmp_path):
    (path := tmp_path / "five.csv").write_text(invented_whole_mixes(5, seed=2, times=0.8))
    add_model(user.window.workspace, lab_model)
    user.open_table(path)
    user.press("Ctrl+3")
    user.click("Adapt to my lab…")
    user.click("Train")
    user.wait()
    assert user.window.training.single.results.metrics.cells.row_names[1] == "Before adapting"
    assert user.own_models[0].adaptation.base == lab_model.name
