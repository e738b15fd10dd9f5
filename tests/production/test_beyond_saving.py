"""A lot with pending results fails now only if it fails whatever they are."""

from datetime import date

import numpy as np
import pytest

from concrete_desktop.production.acceptance.gbt50107 import beyond_saving, judge
from concrete_desktop.production.acceptance.standard import LotResults
from concrete_desktop.production.lot import Selection
from concrete_desktop.production.settings import LedgerSettings
from concrete_desktop.quantities.units import MPA
from concrete_desktop.reports.content.production.tables import working_table
from tests.ledgers import lots_of, only_lot, results_in_psi, results_text

P = ""  # pending


@pytest.mark.parametrize(
    ("results", "verdict"),
    [
        ([3490, P], "fails"),
        ([3500, P], None),
        ([P, 3900, 3900, 3900], "fails"),
        ([3900, 3900, P, 3900], None),
    ],
)
def test_aci_318(results, verdict):
    assert lots_of(results_in_psi("4000", results), standard="aci318")[0].verdict == verdict


@pytest.mark.parametrize(
    ("results", "verdict"),
    [
        ([25.9, P], "fails"),
        ([26, P], None),
        ([33, 33, 33, P], "fails"),
        ([P, 33, 33, 33, 40, 40], None),
    ],
)
def test_en_206(results, verdict):
    assert (
        lots_of(results_text("C25/30", results), "cube 150", standard="en206")[0].verdict == verdict
    )


@pytest.mark.parametrize(
    ("results", "verdict"),
    [
        ([28.4, 40, P], "fails"),  # under 0.95 k = 28.5
        ([28.5, 29, P], None),  # a high result can lift any mean of so few
        ([28, *[40] * 8, P], None),  # as the tenth comes, the limit is 0.90 k = 27
        ([26.9, *[40] * 8, P], "fails"),
        ([26, *[40] * 13, P], None),  # and with the fifteenth, 0.85 k = 25.5
        ([25.4, *[40] * 13, P], "fails"),
        ([*[31] * 11, P], "fails"),  # at best 31.72, where 30 + 1.15 × 2.5 is needed
        ([*[32.5] * 11, P], None),  # 40 would make it 33.1
        ([*[29] * 6, 50, 50, 50, P], None),  # it passes as nine, if the tenth is void
    ],
)
def test_gbt_50107(results, verdict):
    assert lots_of(results_text("C30", results))[0].verdict == verdict


@pytest.mark.parametrize(
    ("results", "verdict"),
    [
        ([31, 31, 31, P], "fails"),
        ([P, 40, 40, 31, 31, 31, 40, 40], None),
        ([40, 40, 28, P], "fails"),
    ],
)
def test_with_a_known_sigma_only_the_groups_before_a_pending_set_are_settled(results, verdict):
    """The limits are 30 ± 0.7 × 2.5. The lot begins on 1 April."""
    text = results_text("C30", [38] * 70 + results, first=date(2025, 1, 21))
    lot = lots_of(text, selection=Selection("month"), has_known_sigma=True)[-1]
    assert (lot.verdict, lot.pending) == (verdict, 1)


def test_the_working_names_the_pours_that_fail_it():
    text = results_in_psi("4000", [P, 4600, P, 3900, 3400, 3900])
    pours, lot = only_lot(text, standard="aci318")
    rows = [list(row[:3]) for row in working_table(pours, lot).rows]
    assert rows == [
        ["Lowest mean of three (P3 to P5)", "3733.33", "4000"],
        ["Lowest result (P4)", "3400", "3500"],
    ]
    assert str(lot.remarks[0]) == "Results still to come: 2. The lot fails whatever they are."


def test_a_result_that_is_called_void_fails_no_lot_early():
    lines = results_text("C30", [20, 40, P]).splitlines()
    text = "\n".join(map(",".join, zip(lines, ["Remarks", "void", "", ""], strict=True)))
    assert lots_of(text)[0].verdict is None


def test_no_outcome_passes_a_lot_that_gbt_50107_has_failed():
    rng = np.random.default_rng(0)
    failed = 0
    for _ in range(200):
        tested = rng.normal(rng.uniform(30, 35), rng.uniform(0.5, 4), rng.integers(6, 22)).round(1)
        pending = int(rng.integers(1, 5))

        def sample(more, tested=tested):
            results = np.hstack([np.tile(tested, (len(more), 1)), more])
            days = np.zeros(results.shape[1])
            return LotResults(results, days, 30, MPA, np.empty(0), np.empty(0), LedgerSettings())

        if beyond_saving(sample(np.full((1, pending), np.nan))).criteria:
            failed += 1
            for count in range(pending + 1):
                outcomes = rng.uniform(25, 90, (500, 1)) + rng.normal(0, 1, (500, count))
                assert not judge(sample(outcomes)).is_met.any()
    assert failed > 50
