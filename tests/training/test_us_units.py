"""Charts, leaderboards and the model sheet in US customary units. 1 MPa is 145.038 psi."""

import numpy as np
import pytest

from concrete_desktop.models.target import STRENGTH
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.reports.content.model_sheet import write_model_sheet
from concrete_desktop.training.analyses import ANALYSES, ShownTests, StrengthBins, analyses_of
from concrete_desktop.training.experiments.comparison import (
    Published,
    method_comparison,
    run_experiment,
)
from concrete_desktop.training.experiments.error_chart import errors_side_by_side
from concrete_desktop.training.experiments.leaderboard import leaderboard_for_export
from concrete_desktop.training.experiments.standings import conclusion
from concrete_desktop.training.validation.cross_validation import HeldOut
from tests.support import PSI, dataset_of, invented_mixes, pdf_pages
from tests.ui.looking import in_si_units


@pytest.fixture(scope="module")
def entries():
    dataset = dataset_of(invented_mixes())
    methods = {"linear": {}, "bas-mlp": {"epochs": 10}}
    return run_experiment(dataset, method_comparison(dataset, methods, 0, 60, seeds=1))


@pytest.mark.parametrize("name", ANALYSES)
def test_a_charts_table_converts_what_its_headers_say(entries, name):
    chart_of = analyses_of(entries[0].result, "Linear regression")[name]
    in_si = chart_of()
    use_units(UnitSystem.US)
    in_us = chart_of()
    words = [in_us.title, in_us.x_label, in_us.y_label, in_us.caption, *in_us.columns]
    assert not in_si_units(words)
    assert str(in_us.caption).startswith("Linear regression. Unseen mixes (30): RMSE ")
    if "From (psi)" not in in_us.columns:  # whose bands are round in either unit
        for (header, shown), si in zip(in_us.columns.items(), in_si.columns.values(), strict=True):
            assert shown == pytest.approx(si * (PSI if "psi" in header else 1), rel=1e-5)
    layer = in_us.layers[0]
    if str(in_us.x_label) == "Measured (psi)":
        assert layer.x.max() > 3000


def test_bands_are_round_in_psi(us_units):
    measured = np.array([2999, 3000, 4499, 4500]) * 0.006894757293168
    rows = np.arange(4)
    tests = ShownTests(HeldOut(STRENGTH, rows, rows, None, measured, measured, np.zeros(4)))
    bins = StrengthBins.of(tests)
    assert (bins.starts.tolist(), bins.rows.tolist()) == ([1500, 3000, 4500], [1, 2, 1])


def test_the_leaderboard_converts_every_error(entries):
    si_headers, si_rows = leaderboard_for_export(entries)
    rmse, spread = min(entry.rmse() for entry in entries)
    use_units(UnitSystem.US)
    headers, rows = leaderboard_for_export(entries)
    assert [header.replace("psi", "MPa") for header in headers] == si_headers
    assert sum("psi" in header for header in headers) == 8
    for header, shown, si in zip(headers, rows[1], si_rows[1], strict=True):
        assert shown == (pytest.approx(si * PSI, abs=0.02) if "psi" in header else si)
    assert str(conclusion(entries)).endswith(f"{rmse * PSI:.0f} ± {spread * PSI:.0f} psi.")
    assert errors_side_by_side(entries, None).layers[0].y.min() == pytest.approx(rmse * PSI, 1e-5)
    published = Published("MAPE 5.56 %", rmse="2.33")
    assert (str(published), published.in_si) == (
        "RMSE 338 psi, MAPE 5.56 %",
        "RMSE 2.33, MAPE 5.56 %",
    )


def test_the_sheet_is_in_psi_and_says_that_its_equation_is_not(entries, us_units, qapp, tmp_path):
    model = entries[0].result.model
    (page,) = pdf_pages(write_model_sheet(model, tmp_path / "sheet.pdf"))
    before, _, equation = page.partition("Equation f =")
    assert f"Unseen mixes (30) {model.validations[0].metrics.rmse * PSI:.0f} " in before
    assert not in_si_units([before]) and "SI units alone (MPa, kg/m³)" in equation
