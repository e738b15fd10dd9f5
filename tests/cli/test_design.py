import pytest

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
