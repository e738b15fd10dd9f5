"""A specimen's factor that is the wrong way round."""

import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.quantities.specimen import check_factors
from tests.ledgers import ledger_of, only_lot, results_text

WEAK = results_text("C30", [34, 34, 34])


@pytest.mark.parametrize(
    ("name", "factor", "words"),
    [
        ("cube 100", "1.05", "Factor for the 100 mm cube: 1.05 is the wrong way.*1 or less"),
        ("cube 100 high", "1.5", "100 mm cube from 60 MPa up: 1.5 is the wrong way"),
        ("cube 200", "0.95", "200 mm cube: 0.95 is the wrong way.*1 or more"),
        ("cylinder 150", "0.8", "150 mm cylinder: 0.8 is the wrong way.*1 or more"),
        ("cube 100", "9.5", "Factor for the 100 mm cube: "),
    ],
)
def test_it_is_refused_in_the_users_words(name, factor, words):
    with pytest.raises(InputError, match=words):
        check_factors({name: factor})


@pytest.mark.parametrize("name", ["cube 100", "cube 200", "cylinder 100"])
def test_a_factor_of_one_is_on_neither_side(name):
    check_factors({name: "1"})


def test_a_ledger_that_holds_one_opens_whole_and_has_no_verdict():
    pours, lot = only_lot(WEAK, "cube 100", {"cube 100": "1.05"})
    assert len(lot.tested) == 3 and lot.verdict is None
    assert "wrong way round" in str(lot.obstacle)
    assert any("wrong way round" in str(each.in_file("")) for each in pours.findings)


def test_nothing_is_trained_with_one():
    dataset = ledger_of(WEAK, "cube 100", {"cube 100": "1.05"}).dataset
    assert "wrong way round" in str(dataset.obstacle())


def test_one_for_a_specimen_that_was_not_tested_stops_nothing():
    assert only_lot(WEAK, "cube 150", {"cube 100": "1.05"})[1].verdict == "fails"
