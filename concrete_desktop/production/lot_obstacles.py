"""What keeps a lot from being judged at all, whatever its results come to."""

import numpy as np

from concrete_desktop.arrays import Ints
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.production.keeping.findings import at_cell
from concrete_desktop.production.lot import Lot
from concrete_desktop.production.lot_remarks import names_of
from concrete_desktop.production.pours import Pours


def obstacle_to(pours: Pours, lot: Lot, *, lacks_date: bool) -> Message | None:
    if lot.grade is None:
        return msg("The design grade is not given.")
    if lot.grade.obstacle:
        return lot.grade.obstacle
    if doubt := _of_another_specimen(pours, lot) or _unread_cell(pours, lot):
        return doubt
    if lacks_date:
        return msg("These pours have no casting date, so they belong to no period.")
    statuses = pours.statuses[lot.pours, pours.final_columns[lot.pours]]
    if len(faulty := lot.pours[statuses == Status.FAULTY]):
        words = N_("A result cannot be read: {pours}. Mend it, or exclude its row.")
        return msg(words, pours=names_of(pours, faulty))
    least = pours.standard.least_specimens(pours.specimen)
    sizes = set_sizes(pours, lot)
    is_short = (sizes > 0) & (sizes < least) & (pours.singles.shape[2] > 1)
    if is_short.any():
        words = N_("A set has under {least} specimens: {pours}. Complete it, or exclude its row.")
        return msg(words, least=least, pours=names_of(pours, lot.tested[is_short]))
    if not len(lot.tested) and not lot.pending:
        return msg("There is no result at {age:g} days.", age=lot.age)
    return None


def _of_another_specimen(pours: Pours, lot: Lot) -> Message | None:
    """Until the specimen is stated, a size that is written once may be meant for all rows."""
    members = set(lot.pours.tolist())
    for other in pours.other_specimens:
        if other.index is None:
            words = N_("The title names the {specimen}. State which specimen was tested.")
            return msg(words, specimen=other.title)
        if not pours.specimen.size or not members.isdisjoint(other.pours):
            words = N_(
                "The column “{column}” names the {specimen}, and the results are not read as "
                "of it: {pours}. State the specimen, or give each row's in a column of its "
                "own, as in “cube 100”."
            )
            place = other.index, other.specimen
            alike = (each for each in pours.other_specimens if (each.index, each.specimen) == place)
            named = sorted({pour for each in alike for pour in each.pours})
            return msg(
                words,
                column=pours.dataset.table.headers[other.index],
                specimen=other.title,
                pours=names_of(pours, np.array(named)),
            )
    return None


def _unread_cell(pours: Pours, lot: Lot) -> Message | None:
    rows = pours.rows[lot.pours]
    for cell in pours.unread_cells:
        if ((cell.rows.start <= rows) & (rows < cell.rows.stop)).any():
            finding = at_cell(pours, (cell.row, cell.index), cell.cause)
            return msg("A cell is not read, in {finding}.", finding=finding.in_file(""))
    return None


def set_sizes(pours: Pours, lot: Lot) -> Ints:
    singles = pours.singles[lot.tested, pours.final_columns[lot.tested]]
    return np.asarray((~np.isnan(singles)).sum(axis=1))
