"""A ledger's lots, each with its verdict or, while results are pending, its chance of passing."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.production.acceptance.standard import LotResults, Working
from concrete_desktop.production.forecasting.forecasting import forecast
from concrete_desktop.production.lot import Lot, Selection, Verdict
from concrete_desktop.production.lot_obstacles import obstacle_to, set_sizes
from concrete_desktop.production.lot_remarks import late_names, names_of, remarks_on
from concrete_desktop.production.pours import NO_GRADE, Pours
from concrete_desktop.production.review import Review
from concrete_desktop.production.strength_units import in_unit, unit_to_judge_in
from concrete_desktop.tables.layout.header_rows import is_number

_MONTHS = {"month": 1, "quarter": 3}
_DRAWS = (200, 2000)
_DRAWN_RESULTS = 400_000
_ABSURD = 2.0  # times the lot's median
_MOST_UNGRADED = 0.1  # of the pours. More are no slips, but concrete that has no grade
_MOST_TRIED = 20  # of the weakest strays, one by one


def judge_lots(review: Review, selection: Selection, *, latest_first: bool = False) -> list[Lot]:
    """By period, and within it from the lowest grade up."""
    pours = review.pours
    judge = _Judge(review, selection)
    order = pours.in_casting_order
    order = order[_is_selected(pours, selection)[order]]
    periods = judge.periods[order] * (-1 if latest_first else 1)
    keys = np.column_stack([periods, judge.groups[order]])
    numbers = np.unique(keys, axis=0, return_inverse=True)[1]
    sorted_pours = order[np.argsort(numbers, kind="stable")]
    parts = np.split(sorted_pours, np.cumsum(np.bincount(numbers))[:-1]) if len(order) else []
    return [judge.lot(part) for part in parts if not judge.is_left_out[part].all()]


def _is_selected(pours: Pours, selection: Selection) -> Mask:
    if selection.pours is not None:
        return np.isin(np.arange(len(pours)), selection.pours)
    return ~((pours.days < selection.first_day) | (pours.days > selection.last_day))


class _Judge:
    def __init__(self, review: Review, selection: Selection) -> None:
        self._review = review
        self._pours = pours = review.pours
        self._selection = selection
        self._statuses = pours.final(pours.statuses)
        self._results = pours.final(pours.results)
        self._places = np.argsort(pours.in_casting_order)
        self._lacks_date = np.isnan(pours.days) & selection.needs_dates
        slips = np.array([*(grade.may_be_a_slip for grade in pours.grades), True])
        is_misaligned = np.isin(pours.rows, list(pours.dataset.table.overlong))
        self._lacks_grade = slips[pours.grade_codes] | is_misaligned
        self.is_left_out = self._statuses == Status.NOT_DATA

    @cached_property
    def groups(self) -> Ints:
        """A number for each pour's grade, or for its grade and its mix."""
        pours = self._pours
        grades = np.where(pours.grade_codes == NO_GRADE, len(pours.grades), pours.grade_codes)
        mixes = self._selection.is_by_mix * pours.mixes.codes
        return np.asarray(grades * len(pours.mixes.names) + mixes)

    @cached_property
    def periods(self) -> Ints:
        """A number for each pour's period. Those that lack a date have the last."""
        days = np.nan_to_num(self._pours.days).astype("datetime64[D]")
        months = days.astype("datetime64[M]").astype(np.int64)
        length = _MONTHS.get(self._selection.period)
        periods = months // length if length else np.zeros_like(months)
        return np.where(self._lacks_date, np.iinfo(np.int64).max, periods)

    @cached_property
    def _strays(self) -> Ints:
        """Tested pours that a slip in their grade or date may keep from their lot."""
        pours = self._pours
        if self._selection.pours is not None:
            return np.empty(0, dtype=np.int64)
        has_result = ~np.isnan(self._results)
        is_ungraded = self._lacks_grade & has_result
        are_slips = is_ungraded.sum() <= max(_MOST_UNGRADED * len(pours), 2)
        # With no mix code either, the grade may have been written once over a block.
        has_no_mix = np.array([not name for name in pours.mixes.names])[pours.mixes.codes]
        is_stray = np.where(is_ungraded, are_slips | has_no_mix, self._lacks_date & has_result)
        is_faulty = (self._lacks_date | self._lacks_grade) & (self._statuses == Status.FAULTY)
        for pour in np.flatnonzero(is_faulty).tolist():
            # A line of signatures is faulty too, but holds no number.
            is_stray[pour] = any(map(is_number, pours.dataset.table.rows[pours.rows[pour]]))
        return np.flatnonzero(is_stray & _is_selected(pours, self._selection))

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
        if obstacle := obstacle_to(pours, lot, lacks_date=self._lacks_date[members[0]]):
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
        sample = self._sample(lot, members, in_unit(self._results[members], lot.unit)[None])
        working = self._pours.standard.beyond_saving(sample)
        criteria = []
        for criterion in working.criteria:
            if places := criterion.results:
                shift = int((sample.pending < places.start).sum())
                places = range(places.start - shift, places.stop - shift)
            criteria.append(replace(criterion, results=places))
        return replace(working, criteria=criteria)

    def _with_verdict(self, lot: Lot) -> Lot:
        working = self._working(lot, lot.tested, lot.results[None])
        lot = self._with_working(lot, working)
        if obstacle := self._resting_on_a_doubt(lot, passes=bool(working.is_met[0])):
            return replace(lot, obstacle=obstacle)
        if not working.is_met[0]:
            return replace(lot, verdict=Verdict.FAILS)
        if not working.has_enough:
            return replace(lot, obstacle=msg("Not enough results yet: it takes three."))
        if obstacle := self._lacking_strays(lot) or self._lacking_results(lot):
            return replace(lot, obstacle=obstacle)
        return replace(lot, verdict=Verdict.PASSES)

    def _resting_on_a_doubt(self, lot: Lot, *, passes: bool) -> Message | None:
        """A verdict that would be another without a void result, or without an absurd one."""
        is_void = self._pours.is_called_void[lot.tested]
        is_absurd = passes & (lot.results >= _ABSURD * np.median(lot.results))
        for is_doubted, words in (
            (
                is_void,
                N_(
                    "It depends on a result that a remark calls void: {pours}. "
                    "Exclude its row, or change the remark."
                ),
            ),
            (
                is_absurd,
                N_(
                    "It passes only by a result of twice the usual: {pours}. "
                    "Mend it, or exclude its row."
                ),
            ),
        ):
            if is_doubted.any() and (
                is_doubted.all()
                or self._is_met(lot, lot.tested[~is_doubted], self._results) != passes
            ):
                return msg(words, pours=self._named(lot.tested[is_doubted]))
        return None

    def _lacking_results(self, lot: Lot) -> Message | None:
        """Results that never came must not be how a lot passes."""
        too_late = self._pours.results_too_late
        late = lot.pours[~np.isnan(too_late[lot.pours])]
        if len(late) and not self._is_met(
            lot, np.append(lot.tested, late), np.fmax(self._results, too_late)
        ):
            words = N_("It would fail with a result that was tested too late to count: {pours}.")
            return msg(words, pours=late_names(self._pours, late[np.argsort(too_late[late])]))
        lapsed = lot.pours[self._pours.is_lapsed[lot.pours]]
        known = lapsed[~np.isnan(self._expected[lapsed])]
        members = np.append(lot.tested, known)
        if len(lapsed) < len(lot.tested) and (
            not len(known) or self._is_met(lot, members, self._expected)
        ):
            return None
        words = N_(
            "Results are missing that could fail it: {pours}. Type each, or a dash if it was not "
            "tested."
        )
        return msg(words, pours=self._named(lapsed))

    @cached_property
    def _expected(self) -> Floats:
        """The results and, for a lapsed pour that has one at another age, its forecast."""
        pours = self._pours
        lapsed = np.flatnonzero(pours.is_lapsed & pours.has_result.any(axis=1))
        found = forecast(pours, self._review.model, lapsed)
        expected = self._results.copy()
        expected[lapsed] = np.where(found.is_rough, found.upper, found.estimate)
        return np.fmin(expected, pours.results_too_late)

    def _is_met(self, lot: Lot, members: Ints, results: Floats) -> bool:
        """If the lot were of these pours."""
        members = members[np.argsort(self._places[members])]
        versions = in_unit(results[members], lot.unit)[None]
        return bool(self._working(lot, members, versions).is_met[0])

    def _with_outlook(self, lot: Lot, pending: Ints) -> Lot:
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
        working = self._working(lot, members, in_unit(versions, lot.unit))
        chance = float(working.is_met.mean()) if working.has_enough else np.nan
        return replace(lot, chance=chance)

    def _working(self, lot: Lot, members: Ints, versions: Floats) -> Working:
        return self._pours.standard.judge(self._sample(lot, members, versions))

    def _sample(self, lot: Lot, members: Ints, versions: Floats) -> LotResults:
        pours = self._pours
        assert lot.grade is not None
        before = pours.in_casting_order[: self._places[members[0]]]
        before = before[self.groups[before] == self.groups[lot.pours[0]]]
        before = before[~np.isnan(self._results[before])]
        return LotResults(
            versions,
            pours.days[members],
            round(lot.unit.from_first(lot.grade.strength), 6),
            lot.unit,
            in_unit(self._results[before], lot.unit),
            pours.days[before],
            pours.settings,
        )

    def _lacking_strays(self, lot: Lot) -> Message | None:
        """A slip in a weak pour's grade or date must not take it out of its lot."""
        first = lot.pours[0]
        strays = self._strays
        may_belong = self._lacks_grade[strays] | (self.groups[strays] == self.groups[first])
        may_belong &= self._lacks_date[strays] | (self.periods[strays] == self.periods[first])
        strays = strays[may_belong]
        if len(unread := strays[np.isnan(self._results[strays])]):
            words = N_("Rows that cannot be read may belong to it: {pours}. Mend or exclude them.")
            return msg(words, pours=self._named(unread))
        weak = strays[self._results[strays] < self._results[lot.tested].mean()]
        if len(failing := self._failing_among(lot, weak)):
            words = N_(
                "It would fail with a pour whose grade or date is unknown: {pours}. Mend or "
                "exclude that row."
            )
            return msg(words, pours=self._named(failing))
        return None

    def _failing_among(self, lot: Lot, others: Ints) -> Ints:
        """Those that would each fail the lot, or else all of them if they would together."""

        def fails_with(more: Ints) -> bool:
            return not self._is_met(lot, np.append(lot.tested, more), self._results)

        weakest = others[np.argsort(self._results[others], kind="stable")][:_MOST_TRIED]
        alone = np.compress([fails_with(each) for each in weakest], weakest)
        return others if len(others) and not len(alone) and fails_with(others) else alone

    def _named(self, members: Ints) -> str:
        return names_of(self._pours, members)
