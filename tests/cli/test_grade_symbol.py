"""f'c is the design grade beside other results, and the result where it stands alone."""

import pytest

from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table
from tests.support import csv_rows

MASSES = "Cement (lb/yd3),Water (lb/yd3),Sand (lb/yd3),Stone (lb/yd3)"


def log_of(first_header, first_cell):
    lines = [f"{first_header},{MASSES},7 Day (psi),28 Day (psi)"]
    for n in range(24):
        masses = f"{430 + 9 * n},{270 + n % 5},{1380 - 8 * n},1780"
        lines.append(f"{first_cell(n)},{masses},{2700 + 70 * n},{3900 + 110 * n + 30 * (n % 3)}")
    return "\n".join(lines)


def test_a_log_with_its_grades_trains_and_is_predicted(run, tmp_path):
    (log := tmp_path / "log.csv").write_text(log_of("f'c (psi)", lambda n: 3000 + n // 8 * 1000))
    model, out = tmp_path / "log.cdmodel", tmp_path / "out.csv"
    assert run("train", log, "--out", model)[0] == 0
    assert run("predict", model, log, "--out", out)[0] == 0
    rows = csv_rows(out)
    assert len(rows) == 48 and rows[0]["f'c (psi)"] == "3000"

    # Where the strengths are in doubt, so are the ages in their headers.
    log.write_text(log_of("f'c (psi)", lambda n: 3010 + 370 * (n * 7 % 11) + n))
    code, _, refusal = run("predict", model, log, "--out", out)
    assert code == 1 and "all look like a strength" in refusal


@pytest.mark.parametrize(
    ("cells", "other", "role"),
    [
        (["3000", "4000", "4500"], "28 Day (psi)", "grade"),
        (['"3,000"', '"4,000"', "4000 psi"], "28 Day (psi)", "grade"),
        (["3000", "4000", "5000"], "Strength (psi)", "grade"),
        (["3120", "4480", "5210"], "Strength (psi)", "strength"),
        (["3000", "4000", "5000"], "Slump (in)", "strength"),
    ],
)
def test_what_the_symbol_stands_for(cells, other, role):
    rows = (f"{cell},500,{result}" for cell, result in zip(cells, (4410, 4020, 5630), strict=True))
    table = pasted_table("\n".join([f"f'c (psi),Cement (lb/yd3),{other}", *rows]))
    assert match_columns(table)[0].role == role
