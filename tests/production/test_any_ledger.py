"""Whatever a ledger holds, it gives its results or a plain message."""

from contextlib import suppress

import numpy as np
import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.production.acceptance import ACCEPTANCE_STANDARDS
from concrete_desktop.production.control.charts import chart_of
from concrete_desktop.production.forecasting.strength_curve import strength_curve
from concrete_desktop.production.keeping.merging import update_from
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.learning.learning import learn
from concrete_desktop.production.level_of_control import level_of_control, spans_of
from concrete_desktop.production.lot import PERIODS, Selection
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.months import months_of
from concrete_desktop.production.review import review
from concrete_desktop.reports.content.production import tables
from concrete_desktop.reports.content.production.lot_sheet import lot_sheets
from concrete_desktop.reports.content.production.monthly import monthly_report
from tests.ledgers import ledger_of
from tests.plants import Plant

SLIPS = ("", "", "-", "pending", "x", "0", "3.5", "249", "2030-01-01", "C99", "=1")


def spoiled_ledger(rng):
    plant = Plant(
        int(rng.integers(1000)),
        pours=int(rng.choice([1, 2, 6, 25, 70])),
        days=int(rng.choice([2, 35, 120])),
        shift=-0.2,
        shift_day=80,
        has_masses=rng.random() < 0.4,
        is_finished=rng.random() < 0.3,
    )
    header, *rows = (line.split(",") for line in plant.text().splitlines())
    if rng.random() < 0.3:  # a row a test
        header = [*header[:-3], "Age", "Strength"]
        rows = [
            [*row[:-3], age, row[n - 3]] for row in rows for n, age in enumerate(("3", "7", "28"))
        ]
    share = rng.choice([0, 0.02, 0.3])
    rows = [[rng.choice(SLIPS) if rng.random() < share else cell for cell in row] for row in rows]
    kept = rng.random(len(header)) < 0.75
    return "\n".join(",".join(np.array(row)[kept]) for row in [header, *rows])


@pytest.mark.parametrize("seed", range(60))
def test_a_spoiled_ledger(seed):
    rng = np.random.default_rng(seed)
    text = spoiled_ledger(rng)
    settings = {
        "standard": str(rng.choice(list(ACCEPTANCE_STANDARDS))),
        "age": rng.choice([7, 28, 28, 56.0]),
    }
    try:
        ledger = ledger_of(text, scheme=rng.choice(["early", "mask"]), **settings)
        pours = read_pours(ledger)
    except InputError:
        return
    assert update_from(ledger, ledger_of(text)).is_empty
    found = review(pours, learn(pours))
    forecasts = found.forecasts.only(~np.isnan(found.forecasts.estimate))
    assert (forecasts.lower <= forecasts.estimate).all()
    assert (forecasts.estimate <= forecasts.upper).all()
    found.prepare()
    tables.due_table(found)
    tables.outlook_table(pours, found.outlooks)
    mixes = level_of_control(pours, spans_of(found)[0][1])
    tables.control_table(pours, mixes)
    assert all(mix.histogram(pours.unit)[1].sum() == len(mix.results) for mix in mixes)
    for outlook in found.risks[:2]:
        strength_curve(pours, found.model, found.factors, outlook.pour)
    for mix in [None, *pours.mixes.names][:3]:
        chart_of(pours, found.watch, found.deviations, mix)
    lots = judge_lots(found, Selection(rng.choice(list(PERIODS)), rng.random() < 0.5))
    assert not any(lot.verdict and lot.pending for lot in lots)
    with suppress(InputError):
        lot_sheets(pours, lots, ())
        for month in months_of(pours.days)[:1]:
            monthly_report(found, month, ())
