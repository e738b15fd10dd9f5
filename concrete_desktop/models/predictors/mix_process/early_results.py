"""A pour's later strength, given its earlier results."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask, Rows

_DEGREES_OF_FREEDOM = 8  # of Student's t: a result far from its estimate widens the interval
# Past so many deviations, a pour is taken to be off at every age alike. That is believed sooner
# of a weak one, because a forecast that is too high does the harm.
_ODD_IF_WEAK = 2.5
_ODD_IF_STRONG = 4.0
_UNTESTED = 1e12  # a variance that makes a result count for nothing


@dataclass(frozen=True)
class EarlyResults:
    ages: Floats  # rows by results
    strengths: Floats  # likewise, in MPa; NaN where a row has fewer

    def only(self, rows: Rows) -> "EarlyResults":
        return EarlyResults(self.ages[rows], self.strengths[rows])

    @property
    def has_any(self) -> Mask:
        return np.asarray(~np.isnan(self.strengths).all(axis=1))


def previous_results(ages: Floats, strengths: Floats, pours: Ints) -> EarlyResults:
    """For each test, the latest younger one of its pour."""
    order = np.lexsort((ages, pours))
    has_previous = (np.diff(pours[order]) == 0) & (np.diff(ages[order]) > 0)
    later = order[1:][has_previous]
    earlier = order[:-1][has_previous]
    found = EarlyResults(ages[:, None].copy(), np.full((len(ages), 1), np.nan))
    found.ages[later, 0] = ages[earlier]
    found.strengths[later, 0] = strengths[earlier]
    return found


def conditioned(covariance: Floats, residuals: Floats, scales: Floats) -> tuple[Floats, Floats]:
    """The shift of the wanted test's mean, and its variance.

    `covariance` is (rows, 1 + k, 1 + k) with the wanted test first, and `residuals` are
    (rows, k). `scales`, (rows, 1 + k), are what a change of all strengths in proportion does to
    each. See Bishop, "Pattern Recognition and Machine Learning", 2.3.1.
    """
    is_known = ~np.isnan(residuals)
    residuals = np.nan_to_num(residuals)
    untested = _UNTESTED * ~is_known[:, :, None] * np.eye(residuals.shape[1])

    def solved(matrix: Floats, vectors: Floats) -> Floats:
        return np.asarray(np.linalg.solve(matrix[:, 1:, 1:] + untested, vectors[..., None])[..., 0])

    along_scales = solved(covariance, scales[:, 1:])
    information = np.vecdot(along_scales, scales[:, 1:])
    score = np.vecdot(along_scales, residuals) / np.sqrt(information)
    oddness = score / np.where(score < 0, _ODD_IF_WEAK, _ODD_IF_STRONG)
    excess = np.maximum(oddness**2 - 1, 0) / information
    covariance = covariance + excess[:, None, None] * scales[:, :, None] * scales[:, None, :]
    gains = solved(covariance, covariance[:, 0, 1:])
    variance = covariance[:, 0, 0] - np.vecdot(gains, covariance[:, 0, 1:])
    misfit = np.vecdot(solved(covariance, residuals), residuals)
    widening = (_DEGREES_OF_FREEDOM + misfit) / (_DEGREES_OF_FREEDOM + is_known.sum(axis=1))
    return np.vecdot(gains, residuals), variance * widening
