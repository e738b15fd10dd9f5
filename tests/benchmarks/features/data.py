"""The Data tab and the `check` command, on invented mixes of which one row in fifty is faulty."""

import numpy as np
from PySide6.QtWidgets import QApplication

from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.headers.columns import Match

HEADERS = [
    *("Test no.", "Cement", "Slag", "Fly ash", "Water", "Superplasticizer"),
    *("Coarse aggregate", "Fine aggregate", "Age", "Strength (MPa)"),
]
USUAL_KG = np.array([320, 60, 50, 175, 5, 1000, 780])


def invented_rows(count, random):
    designs = USUAL_KG * random.uniform(0.9, 1.1, (max(count // 200, 30), len(USUAL_KG)))
    masses = designs[random.integers(len(designs), size=count)]
    masses = (masses * random.normal(1, 0.01, masses.shape)).round(1)
    ages = random.choice([7.0, 28.0, 56.0], count)
    bolomey = 22 * (masses[:, :3].sum(axis=1) / masses[:, 3] - 0.5) * (ages / 28) ** 0.2
    strengths = (bolomey * random.normal(1, 0.07, count)).round(1)
    values = np.column_stack([masses, ages, strengths]).tolist()
    rows = [[f"T{number}", *row] for number, row in enumerate(values)]
    for row in random.choice(count, count // 50, replace=False):
        rows[row][-1] = "lost"
    return rows


def measure(watch, is_large, seed):
    random = np.random.default_rng(seed)
    count = 100_000 if is_large else 300
    rows = invented_rows(count, random)
    text, workbook, more = (watch.folder / name for name in ("a.csv", "b.xlsx", "c.csv"))
    write_table(text, HEADERS, rows)
    write_table(workbook, HEADERS, rows)
    write_table(more, HEADERS, invented_rows(count // 10, random))
    pasted = "\n".join("\t".join(map(str, row)) for row in [HEADERS, *rows[:10_000]])
    del rows
    with watch.window() as window:
        watch.in_window("Data: show the tab", lambda: window.show_tab(window.data))
        data = window.data
        watch.in_window(f"Data: open {count:,} rows of CSV", lambda: data.open_file(text))
        _look_over(watch, data)
        _edit(watch, data, more)
        (key,) = window.workspace.tables.names()
        watch.in_window(f"Data: open {count:,} rows of xlsx", lambda: data.open_file(workbook))
        watch.in_window("Data: open the kept table", lambda: data.open_kept(key))
        QApplication.clipboard().setText(pasted)
        watch.in_window(f"Data: paste {min(count, 10_000):,} rows", data.source.paste)
    watch.command("check a CSV file", "check", text)
    watch.command("check a workbook", "check", workbook)
    watch.command(
        "check, and write the clean table", "check", text, "--out", watch.folder / "d.csv"
    )
    watch.command("write a blank table", "template", "mixes", "--out", watch.folder / "e.xlsx")


def _look_over(watch, data):
    views = data.views
    bar = views.table.verticalScrollBar()
    header = views.table.horizontalHeader()
    watch.in_window("Data: scroll to the end", lambda: bar.setValue(bar.maximum()))
    watch.in_window("Data: open a column's menu", lambda: header.open_menu(1))
    header.menu.close()
    for place, name in ((1, "statistics"), (2, "plots"), (3, "findings"), (0, "table")):
        watch.in_window(f"Data: show the {name}", lambda place=place: views.setCurrentIndex(place))


def _edit(watch, data, more):
    cells = data.views.table.cells
    matches = data.source.matches
    watch.in_window("Data: match a column", lambda: matches.apply([Match(2, "other_binder")]))
    watch.in_window("Data: type over a cell", lambda: cells.setData(cells.index(0, 1), "300"))
    watch.in_window("Data: undo", data.editor.undo.click)
    watch.in_window("Data: append a tenth more", lambda: data.editor.append_file(more))
    watch.pick_file(watch.folder / "clean.csv")
    watch.in_window("Data: save the clean table", data.clean_button.click)
