"""Whether a lot would still pass if its doubted entries were slips."""

from collections import defaultdict

import numpy as np

from concrete_desktop.messages import Message, msg
from concrete_desktop.production.lot import Lot
from concrete_desktop.production.lot_division import Division
from concrete_desktop.production.lot_remarks import names_of
from concrete_desktop.production.pours import DoubtedEntry, Pours

_MOST_TRIED = 4  # of a kind, one by one: the weakest, as all are also tried together


class Slips:
    def __init__(self, pours: Pours, lots: Division) -> None:
        self._pours = pours
        self._lots = lots
        self._results = pours.final(pours.results)
        entries = [
            each
            for each in pours.doubted_entries
            if lots.is_selected[each.pour]
            and not np.isnan([each.result, self._results[each.pour]]).all()
        ]
        self._entries = sorted(entries, key=lambda each: np.nan_to_num(each.result, nan=np.inf))
        self._doubted = np.array([each.pour for each in self._entries], dtype=np.int64)
        self._besides = np.array([each.beside for each in self._entries], dtype=np.int64)

    def resting_on_one(self, lot: Lot) -> Message | None:
        """For a lot that passes as it is written, or does so far."""
        entries = self._bearing_on(lot)
        if entries and lot.pending and len(lot.tested) and self._fails(lot, []):
            return None
        kinds = defaultdict(list)
        for entry in entries:
            kinds[entry.words].append(entry)
        for alike in kinds.values():
            if failing := [each for each in alike[:_MOST_TRIED] if self._fails(lot, [each])]:
                return self._withheld(failing)
        for together in (*kinds.values(), entries):
            if len(together) > 1 and self._fails(lot, together):
                return self._withheld(together)
        return None

    def _bearing_on(self, lot: Lot) -> list[DoubtedEntry]:
        """Those of its own pours, and of pours that would be its own. The weakest first."""
        lots = self._lots
        first = lot.pours[0]
        bears = lots.groups[self._doubted] == lots.groups[first]
        bears |= lots.groups[self._besides] == lots.groups[first]
        bears &= lots.may_be_in_period(self._doubted, first)
        return [self._entries[place] for place in np.flatnonzero(bears).tolist()]

    def _fails(self, lot: Lot, slips: list[DoubtedEntry]) -> bool:
        groups = self._lots.groups
        results = self._results.copy()
        leaving = []
        for slip in reversed(slips):  # so that a pour's lowest has the last word
            results[slip.pour] = slip.result
            if groups[slip.beside] != groups[lot.pours[0]]:
                leaving.append(slip)
        members = np.union1d(lot.tested, [slip.pour for slip in slips]).astype(np.int64)
        members = members[~np.isnan(results[members])]
        members = members[~np.isin(members, [slip.pour for slip in leaving])]
        if len(members):
            working = self._lots.working_with(lot, members, results)
            return not (working.is_met[0] and (working.has_enough or lot.pending))
        # A lot of doubted grades alone stands if its pours reach their mix's usual grade too.
        grades = self._pours.grade_strengths
        return not leaving or not all(slip.result >= grades[slip.beside] for slip in leaving)

    def _withheld(self, slips: list[DoubtedEntry]) -> Message:
        """Of several kinds, the first is named, and mending it shows whether the others matter."""
        words = slips[0].words
        named = dict.fromkeys(slip.pour for slip in slips if slip.words == words)
        return msg(words, pours=names_of(self._pours, np.array(list(named))))
