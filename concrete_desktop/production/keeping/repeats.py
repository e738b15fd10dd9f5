"""Pours that were entered twice."""

from dataclasses import replace

import numpy as np

from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import msg
from concrete_desktop.production.keeping.findings import at_cell
from concrete_desktop.production.pours import Pours

NEAR_DAYS = 45  # within which no name is given to two pours


def without_repeats(pours: Pours) -> Pours:
    """A named pour that stands twice, within weeks and with the same results, counts once."""
    if len(set(pours.names)) == len(pours):
        return pours
    figures = np.column_stack([pours.mixes.codes, pours.results])
    figures = np.nan_to_num(np.hstack([figures, pours.singles.reshape(len(pours), -1)]))
    firsts: dict[tuple[str, bytes], int] = {}
    is_repeat = np.zeros(len(pours), dtype=bool)
    findings = []
    for pour in np.flatnonzero(pours.has_result.any(axis=1)).tolist():
        first = firsts.setdefault((pours.names[pour], figures[pour].tobytes()), pour)
        is_near = not abs(pours.days[pour] - pours.days[first]) > NEAR_DAYS
        if pours.names[pour] and first != pour and is_near:
            is_repeat[pour] = True
            number = pours.dataset.table.row_numbers[pours.rows[first]]
            cause = msg("it repeats row {row}, and is counted once", row=number)
            findings.append(at_cell(pours, (int(pours.rows[pour]), None), cause))
    results = np.where(is_repeat[:, None], np.nan, pours.results)
    statuses = np.where(is_repeat[:, None], Status.NOT_DATA, pours.statuses)
    return replace(pours, results=results, statuses=statuses, findings=findings)
