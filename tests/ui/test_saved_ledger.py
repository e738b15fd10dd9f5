from dataclasses import replace

import pytest

from concrete_desktop.library.ledger_file import as_a_table
from concrete_desktop.quantities.specimen import parse_specimen
from concrete_desktop.tables.files.export import write_table
from tests.ledgers import results_text
from tests.ui.producer import dialog, open_ledger, settle


def verdict(user):
    user.press("Alt+4")
    user.wait()
    user.choose(user.window.production.lots.period, "The whole ledger")
    user.wait()
    return user.window.production.lots.card.answer.headline.text()


def test_a_factor_that_is_the_wrong_way_round_is_not_kept(user, tmp_path):
    tab = open_ledger(user, tmp_path / "plant.csv", results_text("", [34, 35, 36]))
    user.press("Alt+7")
    user.wait()
    user.choose(tab.settings.specimen.basis, "100 mm cube")
    user.wait()
    user.fill(tab.settings.specimen.fields["cube 100"], "1.05\n")
    assert "wrong way round" in tab.settings.banner.text()
    assert not any(tab.open.ledger.factors.values())

    user.pick_file(tmp_path / "plant.csv")
    user.click(("More", "Open another ledger…"))
    asking = dialog(user)
    user.choose(asking.specimen.basis, "100 mm cube")
    asking.activateWindow()
    user.qtbot.waitUntil(asking.isActiveWindow)
    user.wait()
    user.fill(asking.specimen.fields["cube 100"], "1.05")
    user.click(asking.keep_button)
    user.wait()
    assert asking.isVisible() and not asking.keep_button.isEnabled()
    user.fill(asking.specimen.fields["cube 100"], "0.95")
    user.press("Tab")
    user.wait()
    assert asking.keep_button.isEnabled()
    asking.reject()


@pytest.mark.parametrize("name", ["saved.csv", "saved.xlsx"])
def test_a_saved_ledger_opens_again_with_its_specimen_and_its_verdict(user, tmp_path, name):
    # The mean is 35.0, and 0.95 of it is under the 1.15 × 30 = 34.5 MPa that is needed.
    tab = open_ledger(user, tmp_path / "plant.csv", results_text("", [34, 35, 36]))
    user.press("Alt+7")
    user.wait()
    user.choose(tab.settings.specimen.basis, "100 mm cube")
    user.wait()
    user.fill(tab.settings.specimen.fields["cube 100"], "0.95\n")
    user.fill(tab.settings.grades[""], "C30\n")
    assert "FAILS" in verdict(user)
    user.pick_file(tmp_path / name)
    user.click(("More", "Save the ledger as a table…"))
    user.wait()
    user.click(("More", "Open another ledger…"))
    user.click(dialog(user).keep_button)
    settle(user)
    assert tab.bar.ledgers.currentText() == "saved"
    assert tab.open.review.pours.results[:, -1].tolist() == [32.3, 33.2, 34.2]
    assert tab.open.ledger.table.headers == ["Pour", "Casting date", "Grade", "28-day strength"]
    assert "FAILS" in verdict(user)


def test_the_data_tab_keeps_a_saved_ledgers_specimen_and_exclusions(user, tmp_path):
    tab = open_ledger(user, tmp_path / "plant.csv", results_text("C30", [34, 5, 36]))
    ledger = tab.open.ledger
    stated = replace(
        ledger,
        table=replace(ledger.table, excluded=frozenset({1})),
        basis=parse_specimen("cube 100"),
        factors={"cube 100": "0.95"},
    )
    write_table(tmp_path / "saved.csv", *as_a_table(stated))
    user.go_to(user.window.data)
    user.open_table(tmp_path / "saved.csv")
    dataset = user.window.workspace.dataset
    assert dataset.values("strength")[dataset.usable_rows()] == pytest.approx([32.3, 34.2])
