"""The cubics in curves/fitted_table.py: uv run python -m tests.benchmarks.derive_table_fit"""

import numpy as np

from tests.support import SHARED, csv_rows

SOURCE = SHARED / "tables" / "jgj23_appendix_a.csv"
CENTRE = 40


def printed_columns():
    """By depth, the rebound numbers and strengths of the cells that hold a figure."""
    rows = csv_rows(SOURCE)
    for header in list(rows[0])[1:]:
        cells = [(row["R"], row[header]) for row in rows if row[header][0] not in "<>"]
        yield header.removeprefix("d"), *np.array(cells, dtype=float).T


if __name__ == "__main__":
    worst = 0
    for depth, rebound, strength in printed_columns():
        cubic = np.polynomial.polynomial.polyfit(rebound - CENTRE, strength, 3)
        cubic = [f"{value:.{places}f}" for value, places in zip(cubic, (3, 4, 6, 8), strict=True)]
        fitted = np.polynomial.polynomial.polyval(rebound - CENTRE, np.array(cubic, dtype=float))
        worst = max(worst, np.abs(fitted.round(1) - strength).max())
        print(f'    "{depth}": "{" ".join(cubic)}",')
    print(f"The greatest error of a cell is {worst:.2f} MPa.")
