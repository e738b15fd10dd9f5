"""1 MPa is 145.0377 psi, and 1 mm is 1 / 25.4 in."""

from dataclasses import replace

import numpy as np
import pytest

from concrete_desktop.library.ledger_file import as_a_table
from concrete_desktop.production.control.alarms import watch
from concrete_desktop.production.control.charts import chart_of, point_words
from concrete_desktop.production.keeping.editing import typed
from concrete_desktop.production.keeping.opening import blank_ledger
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.level_of_control import level_of_control
from concrete_desktop.production.lot import Selection
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.months import Month
from concrete_desktop.production.review import review
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.reports.content.production import tables
from concrete_desktop.reports.content.production.lot_sheet import lot_sheets
from concrete_desktop.reports.content.production.monthly import monthly_report
from concrete_desktop.reports.document import Heading, Paragraph, ReportTable
from concrete_desktop.reports.templates import TEMPLATES
from concrete_desktop.tables.files.export import write_table
from tests.ledgers import only_lot, pours_of, reopened, results_in_psi, results_text
from tests.plants import Plant
from tests.ui.looking import in_si_units


def words_of(document):
    for block in document.blocks:
        if isinstance(block, ReportTable):
            yield from block.headers
            yield from (cell for row in block.rows for cell in row)
        elif isinstance(block, Heading | Paragraph):
            yield str(block.words)


@pytest.mark.parametrize("system", UnitSystem)
@pytest.mark.parametrize(
    ("text", "standard", "unit", "verdict"),
    [
        # 500 psi is 3.45 MPa, so each of these would be judged otherwise in the other unit.
        (results_in_psi("4000 psi", [3495, 5000, 5000]), "aci318", "psi", "fails"),
        (results_text("4000 psi", [24.1, 35, 35]), "aci318", "psi", "fails"),
        (results_text("30", [26.52, 35, 35]), "aci318", "MPa", "passes"),
        (results_in_psi("30", [3846, 5000, 5000]), "aci318", "MPa", "passes"),
        (results_text("C30", [34.49]), "gbt50107", "MPa", "fails"),
    ],
)
def test_the_standard_and_the_grade_fix_the_unit_of_judging(system, text, standard, unit, verdict):
    use_units(system)
    lot = only_lot(text, standard=standard)[1]
    assert (lot.unit.symbol, lot.verdict) == (unit, verdict)


def test_a_lot_in_mpa_is_shown_in_psi_beside_its_working(us_units):
    pours, lot = only_lot(results_text("C30", [34.0, 34.4, 34.9]))
    table = tables.lots_table(pours, [lot])
    assert table.headers[-3:] == ["Mean (psi)", "Deviation (psi)", "Lowest (psi)"]
    assert table.rows[0][-3:] == ["4990", "65", "4930"]
    mean = tables.working_table(pours, lot).rows[0]
    assert mean[1:4] == ["34.43 MPa (4,990 psi)", "34.5 MPa (5,000 psi)", "1.15 k = 1.15 × 30"]
    results = lot_sheets(pours, [lot], ()).blocks[-1]
    assert results.headers[2:4] == ["Result (psi)", "Result (MPa)"]
    assert results.rows[0][2:4] == ["4930", "34.0"]


def test_a_lot_in_psi_is_shown_in_mpa_beside_its_working():
    pours, lot = only_lot(results_text("4000 psi", [24.1, 35, 35]), standard="aci318")
    assert tables.lots_table(pours, [lot]).rows[0][-1] == "24.1"
    lowest = tables.working_table(pours, lot).rows[1]
    assert lowest[1:3] == ["3495.41 psi (24.10 MPa)", "3500 psi (24.13 MPa)"]


def test_no_failing_figure_reads_as_its_limit_in_psi(us_units):
    pours, lot = only_lot(results_text("C30", [34.49]))
    mean = tables.working_table(pours, lot).rows[0]
    assert mean[1:3] == ["34.49 MPa (5,002 psi)", "34.5 MPa (5,004 psi)"]


@pytest.mark.parametrize(
    ("text", "standard", "shown"),
    [
        (results_in_psi("4000 psi", [3998]), "aci318", "3998"),
        (results_text("C30", [29.97]), "en206", "29.97"),
    ],
)
def test_a_result_just_under_its_grade_reads_so(text, standard, shown):
    found = review(pours_of(text, standard=standard), None)
    risks = found.under_their_grade(np.array([True]))
    assert shown in tables.outlook_table(found.pours, risks).rows[0]


def test_a_ledger_in_psi_is_shown_in_psi_and_as_it_was_typed():
    pours, lot = only_lot(results_in_psi("4000 psi", [4123, 4500, 4610]), standard="aci318")
    assert str(point_words(pours, 0)).endswith("28 d: 4123 (psi)")
    words = list(words_of(lot_sheets(pours, [lot], ())))
    assert "4123" in words and not any("MPa" in each for each in words)


def test_each_mixs_control_in_psi(us_units):
    pours = pours_of(results_text("C30", [36.55, 43.45] * 15))
    table = tables.control_table(pours, level_of_control(pours, -np.inf))
    # σ is 3.509 MPa, and the target 30 + 1.645 σ = 35.77 MPa.
    assert table.rows[0][3:] == ["5800", "509", "5190", "610", "OVER 508"]
    assert all(header.endswith("(psi)") for header in table.headers[3:])


def test_a_mixs_chart_in_psi(us_units):
    found = review(pours_of(results_text("C30", [38, 40, 42] * 8)), None)
    chart = chart_of(found.pours, found.watch, found.deviations, "C30")
    assert chart.values[:2] == pytest.approx([5511.4, 5801.5], abs=0.1)
    assert chart.grade == pytest.approx(4351.1, abs=0.1) and "psi" in str(chart.heading)


@pytest.mark.parametrize(
    ("system", "header", "before", "after", "words"),
    [
        (UnitSystem.SI, "Concrete temperature (°C)", 20, 30, "rose by 10 °C"),
        (UnitSystem.US, "Concrete temperature (°C)", 20, 30, "rose by 18 °F"),
        (UnitSystem.SI, "Concrete temperature (°F)", 86, 68, "fell by 18 °F"),
        (UnitSystem.US, "Slump (mm)", 150, 188, "rose by 1.5 in"),
    ],
)
def test_what_else_changed_is_a_difference(system, header, before, after, words):
    use_units(system)
    plant = Plant(pours=200, days=150, shift=-0.2, shift_day=100, has_masses=False)
    headers, *rows = plant.text().splitlines()
    rows = [f"{row},{after if 'South' in row else before}" for row in rows]
    alarm = watch(pours_of("\n".join([f"{headers},{header}", *rows]))).alarms[0]
    assert words in str(alarm.details())


@pytest.mark.parametrize("standard", ["gbt50107", "en206"])
def test_the_reports_hold_no_bare_si_unit(us_units, standard):
    plant = replace(Plant(pours=400, days=120, shift=-0.2, shift_day=80), is_finished=True)
    pours = pours_of(plant.text(), "cube 150", standard=standard, has_known_sigma=True)
    found = review(pours, None)
    sheets = lot_sheets(pours, judge_lots(found, Selection("month")), ())
    words = [*words_of(sheets), *words_of(monthly_report(found, Month(2025, 4), ()))]
    # The results that the working is checked against stand beside those in psi.
    assert set(in_si_units(words)) == {"Result (MPa)"}


def test_a_new_ledger_starts_in_us_units_and_opens_again_as_saved(us_units, tmp_path):
    ledger = blank_ledger("Plant", TEMPLATES["production"].headers())
    texts = ["A", "2025-03-20", "", "4000", "", "4.25", "", "", "", "4513", "4600", "4710"]
    ledger = ledger.edited(*(typed(ledger, 0, index, text) for index, text in enumerate(texts)))
    assert ledger.settings.standard == "aci318"
    write_table(path := tmp_path / "saved.xlsx", *as_a_table(ledger))
    use_units(UnitSystem.SI)
    again = reopened(path)
    assert again.table.rows == ledger.table.rows
    pours = read_pours(again)
    assert (pours.grade_of(0), pours.figure(pours.results[0, -1])) == ("4000 psi", "4610")
    assert pours.dataset.values("slump")[0] == pytest.approx(107.95)
