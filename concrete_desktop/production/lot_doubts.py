"""Why a verdict is withheld that a lot's results, as they are written, would give."""

from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.production.forecasting.forecasting import forecast
from concrete_desktop.production.lot import Lot, Selection
from concrete_desktop.production.lot_division import Division
from concrete_desktop.production.lot_remarks import late_names, names_of
from concrete_desktop.production.review import Review
from concrete_desktop.tables.layout.header_rows import is_number

_ABSURD = 2.0  # times the lot's median
_MOST_UNGRADED = 0.1  # of the pours. More are no slips, but concrete that has no grade
_MOST_TRIED = 20  # of the weakest strays, one by one


class Doubts:
    def __init__(self, review: Review, selection: Selection, lots: Division) -> None:
        self._review = review
        self._pours = pours = review.pours
        self._selection = selection
        self._lots = lots
        self._statuses = pours.final(pours.statuses)
        self._results = pours.final(pours.results)
        slips = np.array([*(grade.may_be_a_slip for grade in pours.grades), True])
        is_misaligned = np.isin(pours.rows, list(pours.dataset.table.overlong))
        self._lacks_grade = slips[pours.grade_codes] | is_misaligned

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
        is_stray = np.where(is_ungraded, are_slips | has_no_mix, self._lots.lacks_date & has_result)
        is_faulty = (self._lots.lacks_date | self._lacks_grade) & (self._statuses == Status.FAULTY)
        for pour in np.flatnonzero(is_faulty).tolist():
            # A line of signatures is faulty too, but holds no number.
            is_stray[pour] = any(map(is_number, pours.dataset.table.rows[pours.rows[pour]]))
        return np.flatnonzero(is_stray & self._lots.is_selected)

    def resting_on_a_doubt(self, lot: Lot, *, passes: bool) -> Message | None:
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
                or self._lots.is_met(lot, lot.tested[~is_doubted], self._results) != passes
            ):
                return msg(words, pours=self._named(lot.tested[is_doubted]))
        return None

    def lacking_results(self, lot: Lot) -> Message | None:
        """Results that never came must not be how a lot passes."""
        too_late = self._pours.results_too_late
        late = lot.pours[~np.isnan(too_late[lot.pours])]
        if len(late) and not self._lots.is_met(
            lot, np.append(lot.tested, late), np.fmax(self._results, too_late)
        ):
            words = N_("It would fail with a result that was tested too late to count: {pours}.")
            return msg(words, pours=late_names(self._pours, late[np.argsort(too_late[late])]))
        lapsed = lot.pours[self._pours.is_lapsed[lot.pours]]
        known = lapsed[~np.isnan(self._expected[lapsed])]
        members = np.append(lot.tested, known)
        if len(lapsed) < len(lot.tested) and (
            not len(known) or self._lots.is_met(lot, members, self._expected)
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
        found = forecast(pours, self._review.model, self._review.factors, lapsed)
        expected = self._results.copy()
        expected[lapsed] = np.where(found.is_rough, found.upper, found.estimate)
        return np.fmin(expected, pours.results_too_late)

    def lacking_strays(self, lot: Lot) -> Message | None:
        """A slip in a weak pour's grade or date must not take it out of its lot."""
        first = lot.pours[0]
        strays = self._strays
        may_belong = self._lacks_grade[strays] | (
            self._lots.groups[strays] == self._lots.groups[first]
        )
        may_belong &= self._lots.may_be_in_period(strays, first)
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
            return not self._lots.is_met(lot, np.append(lot.tested, more), self._results)

        weakest = others[np.argsort(self._results[others], kind="stable")][:_MOST_TRIED]
        alone = np.compress([fails_with(each) for each in weakest], weakest)
        return others if len(others) and not len(alone) and fails_with(others) else alone

    def _named(self, members: Ints) -> str:
        return names_of(self._pours, members)
