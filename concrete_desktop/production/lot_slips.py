"""Whether a lot would still pass if its doubted entries were slips."""

from collections import defaultdict

import numpy as np

from concrete_desktop.messages import Message, msg
from concrete_desktop.production.lot import Lot
from concrete_desktop.production.lot_division import Division
from concrete_desktop.production.lot_remarks import names_of
from concrete_desktop.production.pours import DoubtedEntry, Pours

_MOST_TRIED = 4  # of a kind, one by one. All are also tried together


class Slips:
    def __init__(self, pours: Pours, lots: Division) -> None:
        self._pours = pours
        self._lots = lots
        self._results = pours.final(pours.results)
        self._entries = list(filter(self._matters, pours.doubted_entries))
        self._doubted = np.array([each.pour for each in self._entries], dtype=np.int64)
        self._besides = np.array([each.beside for each in self._entries], dtype=np.int64)

    def resting_on_one(self, lot: Lot) -> Message | None:
        """For a lot that passes as it is written, or that awaits results."""
        entries = self._bearing_on(lot)
        if not entries or (lot.pending and len(lot.tested) and self._fails(lot, [])):
            return None
        kinds = defaultdict(list)
        for entry in entries:
            kinds[entry.words].append(entry)
        for alike in kinds.values():
            if failing := self._failing_among(lot, alike):
                return self._withheld(failing)
        return self._withheld(entries) if len(kinds) > 1 and self._fails(lot, entries) else None

    def _matters(self, entry: DoubtedEntry) -> bool:
        has_result = not np.isnan([entry.result, self._results[entry.pour]]).all()
        return has_result and bool(self._lots.is_selected[entry.pour])

    def _bearing_on(self, lot: Lot) -> list[DoubtedEntry]:
        """Those of its own pours, and of pours that would be its own.

        First come the strongest that would leave it, and then the weakest results.
        """
        lots = self._lots
        first = lot.pours[0]
        bears = lots.groups[self._doubted] == lots.groups[first]
        bears |= lots.groups[self._besides] == lots.groups[first]
        bears &= lots.may_be_in_period(self._doubted, first)

        def order(entry: DoubtedEntry) -> float:
            return -self._results[entry.pour] if self._leaves(lot, entry) else entry.result

        return sorted((self._entries[place] for place in np.flatnonzero(bears)), key=order)

    def _leaves(self, lot: Lot, slip: DoubtedEntry) -> bool:
        groups = self._lots.groups
        return bool(np.isnan(slip.result) or groups[slip.beside] != groups[lot.pours[0]])

    def _failing_among(self, lot: Lot, alike: list[DoubtedEntry]) -> list[DoubtedEntry]:
        """Those that would each fail the lot, or else all of them if they would together."""
        fail_together = self._fails(lot, alike)
        # Pours that come or go can make up for each other, as lower results hardly can.
        moves = any(self._leaves(lot, each) or each.pour not in lot.tested for each in alike)
        tried = alike[: _MOST_TRIED if fail_together or moves else 1] if len(alike) > 1 else []
        alone = [each for each in tried if self._fails(lot, [each])]
        return alone or (alike if fail_together else [])

    def _fails(self, lot: Lot, slips: list[DoubtedEntry]) -> bool:
        leaving = [slip for slip in slips if self._leaves(lot, slip)]
        staying = {slip.pour: slip.result for slip in slips[::-1] if not self._leaves(lot, slip)}
        members = np.setdiff1d(lot.tested, [slip.pour for slip in leaving])
        members = np.union1d(members, list(staying)).astype(np.int64)
        if not len(members):
            # A lot of doubted grades alone stands if its pours reach their mix's usual grade too.
            grades = self._pours.grade_strengths
            return not all(slip.result >= grades[slip.beside] for slip in leaving)
        results = self._results.copy()
        results[list(staying)] = list(staying.values())
        working = self._lots.working_with(lot, members, results)
        return not (working.is_met[0] and (working.has_enough or lot.pending))

    def _withheld(self, slips: list[DoubtedEntry]) -> Message:
        """Of several kinds, the first is named, and mending it shows whether the others matter."""
        words = slips[0].words
        named = dict.fromkeys(slip.pour for slip in slips if slip.words == words)
        return msg(words, pours=names_of(self._pours, np.array(list(named))))
