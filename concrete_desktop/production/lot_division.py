"""A ledger as it is divided into lots, and its standard's rule on any version of one."""

from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.production.acceptance.standard import LotResults, Working
from concrete_desktop.production.lot import Lot, Selection
from concrete_desktop.production.pours import NO_GRADE, Pours
from concrete_desktop.production.strength_units import in_unit

_MONTHS = {"month": 1, "quarter": 3}


class Division:
    def __init__(self, pours: Pours, selection: Selection) -> None:
        self._pours = pours
        self._selection = selection
        self._results = pours.final(pours.results)
        self._places = np.argsort(pours.in_casting_order)
        self.lacks_date = np.isnan(pours.days) & selection.needs_dates

    @cached_property
    def is_selected(self) -> Mask:
        pours = self._pours
        selection = self._selection
        if selection.pours is not None:
            return np.isin(np.arange(len(pours)), selection.pours)
        return ~((pours.days < selection.first_day) | (pours.days > selection.last_day))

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
        return np.where(self.lacks_date, np.iinfo(np.int64).max, periods)

    def may_be_in_period(self, others: Ints, pour: int) -> Mask:
        """Of that pour. Those that lack a date may be in any."""
        return np.asarray(self.lacks_date[others] | (self.periods[others] == self.periods[pour]))

    def is_met(self, lot: Lot, members: Ints, results: Floats) -> bool:
        return bool(self.working_with(lot, members, results).is_met[0])

    def working_with(self, lot: Lot, members: Ints, results: Floats) -> Working:
        """If the lot were of these pours."""
        members = members[np.argsort(self._places[members])]
        versions = in_unit(results[members], lot.unit)[None]
        return self.working(lot, members, versions)

    def working(self, lot: Lot, members: Ints, versions: Floats) -> Working:
        return self._pours.standard.judge(self.sample(lot, members, versions))

    def sample(self, lot: Lot, members: Ints, versions: Floats) -> LotResults:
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
