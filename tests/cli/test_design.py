import pytest

from tests.plants import Plant
from tests.support import pdf_pages
from tests.ui.looking import in_si_units

BOOK = "design", "starter", "--book", "--grade", "C30", "--reduction", "25", "--dose", "1.8"


@pytest.mark.parametrize("limit", ["slag=0", "slag=0%", "slag_share=0"])
def test_an_ingredient_is_left_out_by_its_name(run, limit):
    code, _, err = run(*BOOK, "--slag", "20", "--most", limit)
    assert code == 1 and "In the way: Slag in the binder at most 0 %" in err


def test_a_limit_that_might_be_a_mass_or_a_share_is_refused(run):
    code, _, err = run(*BOOK, "--most", "fly_ash=20")
    assert code == 1 and "Write fly_ash=20% or fly_ash_share=20" in err


def test_us_units_change_the_text_and_not_the_json(run, run_json):
    code, text, _ = run(*BOOK, "--slump", "4 in", "--units", "us")
    assert code == 0 and "slump 4 in" in text and not in_si_units(text.splitlines())
    found = run_json(*BOOK, "--slump", "4 in", "--units", "us")
    assert found["slump"] == 101.6
    assert found["mixes"] == run_json(*BOOK, "--slump", "101.6")["mixes"]


def test_a_new_lab_goes_from_the_book_to_its_own_design(run, run_json, tmp_path, qapp):
    asked = "design", "starter", "--grade", "C30", "--reduction", "25", "--dose", "1.8"
    book = *asked, "--book", "--fly-ash", "20"
    sheet, cast = tmp_path / "calculation.pdf", tmp_path / "trials.csv"
    found = run_json(*book, "--calculation", sheet, "--to-cast", cast)
    assert found["slump"] == 160 and found["mixes"][0]["cost"] is None
    assert "= 41.91 MPa" in pdf_pages(sheet)[0] and "C30, slump 160 mm" in pdf_pages(sheet)[0]
    text = cast.read_text("utf-8")
    for name, strength in (("T1", 40), ("T2", 46), ("T3", 35)):
        text = text.replace(f"{name},,,,", f"{name},155,,,{strength}")
    cast.write_text(text, "utf-8")
    assert run_json(*book, "--trials", cast)["mixes"][0]["name"] == "From the trials"
    (mix,) = run_json(*asked, "--trials", cast)["mixes"]
    assert mix["chance"] >= 75 and 0.48 < mix["ratios"]["water_binder"] < 0.54
    assert len(run_json(*asked, "--next", "--trials", cast)["mixes"]) == 3
    code, _, err = run(*asked, "--fly-ash", "20")
    assert code == 1 and "--fly-ash goes with --book" in err


def test_a_ledgers_mixes_are_improved(run, run_json, tmp_path):
    (ledger := tmp_path / "ledger.csv").write_text(Plant(pours=150).text())
    (mix, *_) = run_json("improve", ledger, "--price", "500")["mixes"]
    assert mix["cost_change"] == mix["cement_change"] / 2
    code, _, err = run("improve", ledger, "--mix", "none such")
    assert code == 1 and "choose one of" in err
