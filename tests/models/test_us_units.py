"""US customary units. 1 MPa is 145.038 psi, and 1 kg/m³ is 1.68555 lb/yd³."""

import numpy as np
import pytest

from concrete_desktop.models.laws import Breach
from concrete_desktop.models.shown_metrics import metric_figures, metric_headings
from concrete_desktop.models.target import SLUMP, STRENGTH
from concrete_desktop.models.whole_table.predict import predict_table
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.scoring.metrics import Metrics
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from tests.support import PSI


def predicted(model, table):
    return predict_table(model, table, match_columns(table))


def test_errors_convert_and_ratios_do_not(us_units):
    metrics = Metrics(5, 4, 12.4, 19.6, 72, 0.943, 0.889)
    texts = list(map(str, metric_figures(STRENGTH, metrics)))
    assert texts == ["725", "580", "12.4", "19.6", "72", "0.943", "0.889"]
    assert metric_headings(STRENGTH)[:2] == ["RMSE (psi)", "MAE (psi)"]
    assert metric_figures(SLUMP, metrics)[0].value == pytest.approx(5 / 25.4)
    assert str(Breach("water", 0.5, 2).words) == (
        "17 lb/yd³ more water adds strength to 50 % of its mixes (up to 290 psi)"
    )


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_file_in_psi_has_the_same_verdicts_and_opens_again(mix_model, tmp_path, suffix):
    table = pasted_table("cement,water,age,strength\n350,180,28,20\n700,180,28,\n350,180,x,\n")
    in_si = predicted(mix_model, table)
    use_units(UnitSystem.US)
    in_us = predicted(mix_model, table)
    assert list(in_si.added)[:3] == ["predicted", "lower", "upper"]
    for name, us_name in (
        ("predicted", "predicted (psi)"),
        ("lower", "predicted lower (psi)"),
        ("upper", "predicted upper (psi)"),
    ):
        wanted = np.multiply(in_si.added[name][:2], PSI)
        assert in_us.added[us_name][:2] == pytest.approx(wanted, abs=1.3)
    assert (in_us.statuses, in_us.unexpected, in_us.given) == (in_si.statuses, [0], in_si.given)
    assert in_us.added["unit"][0] == "psi, 150 mm cube"
    assert "2,901 psi is BELOW" in in_us.added["note"][0] and "lb/yd³" in in_us.added["note"][1]
    in_us.save(tmp_path / f"out{suffix}")
    again = predicted(mix_model, read_table(tmp_path / f"out{suffix}"))
    assert again.added == in_us.added
