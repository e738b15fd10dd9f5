"""A ledger's lots, each with its verdict or, while results are pending, its chance of passing."""

from dataclasses import replace

import numpy as np

from concrete_desktop.arrays import Ints
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import N_, msg
from concrete_desktop.production.acceptance.standard import Working
from concrete_desktop.production.lot import Lot, Selection, Verdict
from concrete_desktop.production.lot_division import Division
from concrete_desktop.production.lot_doubts import Doubts
from concrete_desktop.production.lot_obstacles import obstacle_to, set_sizes
from concrete_desktop.production.lot_remarks import remarks_on
from concrete_desktop.production.lot_slips import Slips
from concrete_desktop.production.pours import NO_GRADE
from concrete_desktop.production.review import Review
from concrete_desktop.production.strength_units import in_unit, unit_to_judge_in

_DRAWS = (200, 2000)
_DRAWN_RESULTS = 400_000


def judge_lots(review: Review, selection: Selection, *, latest_first: bool = False) -> list[Lot]:
    """By period, and within it from the lowest grade up."""
    pours = review.pours
    lots = Division(pours, selection)
    judge = _Judge(review, selection, lots)
    order = pours.in_casting_order
    order = order[lots.is_selected[order]]
    periods = lots.periods[order] * (-1 if latest_first else 1)
    keys = np.column_stack([periods, lots.groups[order]])
    numbers = np.unique(keys, axis=0, return_inverse=True)[1]
    sorted_pours = order[np.argsort(numbers, kind="stable")]
    parts = np.split(sorted_pours, np.cumsum(np.bincount(numbers))[:-1]) if len(order) else []
    return [judge.lot(part) for part in parts if not judge.is_left_out[part].all()]


class _Judge:
    def __init__(self, review: Review, selection: Selection, lots: Division) -> None:
        self._review = review
        self._pours = pours = review.pours
        self._selection = selection
        self._lots = lots
        self._doubts = Doubts(review, selection, lots)
        self._slips = Slips(pours, lots)
        self._statuses = pours.final(pours.statuses)
        self._results = pours.final(pours.results)
        self.is_left_out = self._statuses == Status.NOT_DATA

    def lot(self, members: Ints) -> Lot:
        pours = self._pours
        code = pours.grade_codes[members[0]]
        grade = None if code == NO_GRADE else pours.grades[code]
        unit = unit_to_judge_in(pours.standard, grade)
        tested = members[self._statuses[members] == Status.RESULT]
        pending = members[self._statuses[members] == Status.PENDING]
        days = pours.days[members[~self.is_left_out[members]]]
        lot = Lot(
            grade,
            pours.mix_of(members[0]) if self._selection.is_by_mix else "",
            float(pours.grade_ages[members[0]]),
            members,
            tested,
            in_unit(self._results[tested], unit),
            unit,
            np.fmin.reduce(days),
            np.fmax.reduce(days),
            len(pending),
            remarks=list(remarks_on(self._review, members)),
        )
        if obstacle := obstacle_to(pours, lot, lacks_date=self._lots.lacks_date[members[0]]):
            return replace(lot, obstacle=obstacle)
        if not len(pending):
            return self._with_verdict(lot)
        return self._failed_already(lot, pending) or self._with_outlook(lot, pending)

    def _with_working(self, lot: Lot, working: Working) -> Lot:
        unchecked = list(working.unchecked)
        rule = self._pours.standard.unchecked_set_rule
        if rule and set_sizes(self._pours, lot).max() > 1:
            unchecked.append(rule)
        remarks = working.remarks + lot.remarks
        return replace(lot, working=working, remarks=remarks, unchecked=unchecked)

    def _failed_already(self, lot: Lot, pending: Ints) -> Lot | None:
        """If no pending result can save it, with or without the results that are called void."""
        is_void = self._pours.is_called_void[lot.tested]
        if is_void.all():
            return None
        working = self._beyond_saving(lot, lot.tested, pending)
        if not working.criteria:
            return None
        if is_void.any() and not self._beyond_saving(lot, lot.tested[~is_void], pending).criteria:
            return None
        words = N_("Results still to come: {count:,}. The lot fails whatever they are.")
        working = replace(working, remarks=[msg(words, count=len(pending))])
        return replace(self._with_working(lot, working), verdict=Verdict.FAILS)

    def _beyond_saving(self, lot: Lot, tested: Ints, pending: Ints) -> Working:
        """Its criteria name their results by their places among `tested`."""
        members = lot.pours[np.isin(lot.pours, np.append(tested, pending))]
        sample = self._lots.sample(lot, members, in_unit(self._results[members], lot.unit)[None])
        working = self._pours.standard.beyond_saving(sample)
        criteria = []
        for criterion in working.criteria:
            if places := criterion.results:
                shift = int((sample.pending < places.start).sum())
                places = range(places.start - shift, places.stop - shift)
            criteria.append(replace(criterion, results=places))
        return replace(working, criteria=criteria)

    def _with_verdict(self, lot: Lot) -> Lot:
        working = self._lots.working(lot, lot.tested, lot.results[None])
        lot = self._with_working(lot, working)
        if obstacle := self._doubts.resting_on_a_doubt(lot, passes=bool(working.is_met[0])):
            return replace(lot, obstacle=obstacle)
        if not working.is_met[0]:
            return replace(lot, verdict=Verdict.FAILS)
        if not working.has_enough:
            return replace(lot, obstacle=msg("Not enough results yet: it takes three."))
        obstacle = self._slips.resting_on_one(lot) or self._doubts.lacking_strays(lot)
        if obstacle := obstacle or self._doubts.lacking_results(lot):
            return replace(lot, obstacle=obstacle)
        return replace(lot, verdict=Verdict.PASSES)

    def _with_outlook(self, lot: Lot, pending: Ints) -> Lot:
        if obstacle := self._slips.resting_on_one(lot):
            return replace(lot, obstacle=obstacle)
        waiting = msg("Results still to come: {count:,}.", count=len(pending))
        lot = replace(lot, obstacle=waiting, is_awaiting_results=True)
        every = self._review.forecasts
        forecasts = every.only(np.searchsorted(every.pours, pending))
        if forecasts.is_rough.any():
            return lot
        members = lot.pours[np.isin(self._statuses[lot.pours], (Status.RESULT, Status.PENDING))]
        count = int(np.clip(_DRAWN_RESULTS // len(members), *_DRAWS))
        versions = np.tile(self._results[members], (count, 1))
        versions[:, np.isnan(versions[0])] = forecasts.draws(count, np.random.default_rng(0))
        working = self._lots.working(lot, members, in_unit(versions, lot.unit))
        chance = float(working.is_met.mean()) if working.has_enough else np.nan
        return replace(lot, chance=chance)
