"""Rows that were entered twice."""

import numpy as np

from concrete_desktop.arrays import Mask
from concrete_desktop.datasets.parsed_column import distinct_cells
from concrete_desktop.datasets.record import Record
from concrete_desktop.quantities.catalogue import DATES, Nature
from concrete_desktop.tables.table import Table


def repeated_rows(
    record: Record, table: Table, inputs: list[str], usable: Mask
) -> list[tuple[int, int]]:
    """Each one's index, and that of the row which it repeats."""
    import pandas as pd  # whole: a part of it would deadlock with a thread that is loading it

    causes = [name for name in inputs if name != "age"]
    labels = [name for name, each in record.quantities.items() if each.nature is Nature.TEXT]
    if causes:  # which tell one mix from another, where a code may only number the rows
        labels = [name for name in labels if name != "mix_code"]
    # With nothing else to go by, two pours can well give the same result.
    tells_pours = any(name in labels for name in ("pour", *DATES))
    if "strength" not in record.numeric or not (causes or tells_pours):
        return []
    singles = [name for name in record.tests.columns.tolist() if name.startswith("specimen_")]
    compared = record.tests[[*inputs, *labels, *singles, "strength"]].copy(deep=False)
    for name in set(DATES).intersection(labels):  # as written, since some may not be understood
        compared[name] = distinct_cells(table.column(record.source_of(name, 0)))[0][record.rows]
    hashes = pd.util.hash_pandas_object(compared, index=False).to_numpy()
    rows = np.flatnonzero(usable.reshape(len(table.rows), -1).any(axis=1))
    of_rows = hashes.reshape(len(table.rows), -1).sum(axis=1)[rows]
    _, firsts, kinds = np.unique(of_rows, return_index=True, return_inverse=True)
    originals = rows[firsts[kinds]]
    is_repeat = originals != rows
    return list(zip(rows[is_repeat].tolist(), originals[is_repeat].tolist(), strict=True))
