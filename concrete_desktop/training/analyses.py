"""The papers' analyses of a model's errors on rows that it had not seen, in the user's units."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.statistics import histogram
from concrete_desktop.messages import N_, Message, msg, tr
from concrete_desktop.models.summaries import score_caption
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.scoring.metrics import TOLERANCE
from concrete_desktop.training.chart import Chart, Drawn, Layer
from concrete_desktop.training.train import TrainingResult
from concrete_desktop.training.validation.cross_validation import HeldOut

_BAND_MPA = 10
_BAND_PSI = 1500
_LIMITS = (1 - TOLERANCE, 1 + TOLERANCE)  # of predicted over measured


class ShownTests:
    """Held-out tests in the user's unit."""

    def __init__(self, held_out: HeldOut) -> None:
        shown = held_out.target.quantity.shown_values
        self.unit = held_out.target.shown_unit
        self.row_numbers = held_out.row_numbers
        self.ages = held_out.ages
        self.measured = shown(held_out.measured)
        self.predicted = shown(held_out.predicted)
        self.errors = shown(held_out.errors)
        self.measured_title = msg("Measured ({unit})", unit=self.unit)
        self.predicted_title = msg("Predicted ({unit})", unit=self.unit)
        self.error_title = msg("Predicted − measured ({unit})", unit=self.unit)

    def points(self, x: Floats, y: Floats) -> Layer:
        """One for each test, named by its row."""
        return Layer(Drawn.POINTS, x, y, point_names=self._row_name)

    def columns(self) -> dict[str, Floats]:
        return {
            tr("Row"): self.row_numbers.astype(float),
            str(self.measured_title): self.measured,
            str(self.predicted_title): self.predicted,
            str(self.error_title): self.errors,
        }

    def _row_name(self, index: int) -> Message:
        return msg("Row {row}", row=self.row_numbers[index])


@dataclass(frozen=True)
class StrengthBins:
    """Bins of measured strength, and the rows in each that are off by over 15 %."""

    starts: Floats
    width: float
    rows: Floats
    off: Floats

    @classmethod
    def of(cls, tests: ShownTests) -> "StrengthBins":
        width = _BAND_PSI if is_customary() else _BAND_MPA
        # A result that was typed on an edge stays there, whatever its conversions have left.
        numbers, bins = np.unique(tests.measured.round(6) // width, return_inverse=True)
        is_off = np.abs(tests.errors / tests.measured) > TOLERANCE
        rows = np.bincount(bins).astype(float)
        return cls(numbers * width, width, rows, np.bincount(bins, is_off).astype(float))

    @property
    def centres(self) -> Floats:
        return self.starts + self.width / 2

    @property
    def share_off(self) -> Floats:
        return 100 * self.off / self.rows

    @property
    def contribution(self) -> Floats:
        """A bin's share of the rows that are off, over its share of all rows."""
        return self.off / max(float(self.off.sum()), 1.0) / (self.rows / float(self.rows.sum()))

    def columns(self) -> dict[str, Floats]:
        return {
            tr("From ({unit})", unit=STRENGTH.shown_unit): self.starts,
            tr("To ({unit})", unit=STRENGTH.shown_unit): self.starts + self.width,
            tr("Rows"): self.rows,
            tr("Off by over 15 %"): self.off,
            tr("Share off (%)"): self.share_off,
            tr("Contribution"): self.contribution,
        }


def _level(x: Floats, y: float, drawn: Drawn = Drawn.GUIDE) -> Layer:
    return Layer(drawn, np.array([x.min(), x.max()]), np.full(2, y))


def predicted_against_measured(tests: ShownTests) -> Chart:
    top = float(max(tests.measured.max(), tests.predicted.max()))
    ends = np.array([0, top])
    layers = [tests.points(tests.measured, tests.predicted), Layer(Drawn.GUIDE, ends, ends)]
    layers += [Layer(Drawn.DASHED_GUIDE, ends, ends * limit) for limit in _LIMITS]
    return Chart(
        msg("Predicted against measured (dashed: ±15 %)"),
        tests.measured_title,
        tests.predicted_title,
        layers,
        tests.columns(),
        equal_range=(0, top),
    )


def error_histogram(tests: ShownTests) -> Chart:
    centres, counts = histogram(tests.errors)
    layer = Layer(Drawn.BARS, centres, counts)
    columns = {str(tests.error_title): centres, tr("Rows"): counts}
    return Chart(msg("Errors"), tests.error_title, msg("Rows"), [layer], columns)


def error_by_sample(tests: ShownTests) -> Chart:
    rows = tests.row_numbers.astype(float)
    layers = [Layer(Drawn.POINTS, rows, tests.errors), _level(rows, 0)]
    title = msg("Predicted − measured, for each test")
    y_label = msg("Error ({unit})", unit=tests.unit)
    return Chart(title, msg("Row"), y_label, layers, tests.columns())


def strength_against_age(tests: ShownTests) -> Chart:
    ages = np.full(len(tests.measured), np.nan) if tests.ages is None else tests.ages
    known = ~np.isnan(ages)
    distinct, index = np.unique(ages[known], return_inverse=True)
    counts = np.bincount(index).astype(float)
    measured = np.bincount(index, tests.measured[known]) / counts
    predicted = np.bincount(index, tests.predicted[known]) / counts
    layers = [
        Layer(Drawn.LINE, distinct, measured, msg("Measured")),
        Layer(Drawn.LINE, distinct, predicted, msg("Predicted")),
    ]
    title = msg(N_("Mean strength at each age") if known.any() else N_("The table has no ages"))
    x_label = QUANTITIES["age"].shown_title
    columns = {
        str(x_label): distinct,
        tr("Rows"): counts,
        str(tests.measured_title): measured,
        str(tests.predicted_title): predicted,
    }
    return Chart(title, x_label, STRENGTH.quantity.shown_title, layers, columns)


def ratio(tests: ShownTests) -> Chart:
    ratios = tests.predicted / tests.measured
    layers = [tests.points(tests.measured, ratios), _level(tests.measured, 1)]
    layers += [_level(tests.measured, limit, Drawn.DASHED_GUIDE) for limit in _LIMITS]
    deviation = ratios.std(ddof=int(len(ratios) > 1))
    title = msg("Ratio: mean {mean:.3f}, deviation {sd:.3f}", mean=ratios.mean(), sd=deviation)
    y_label = msg("Predicted / measured")
    columns = tests.columns() | {str(y_label): ratios}
    return Chart(title, tests.measured_title, y_label, layers, columns)


def share_off_by_strength(tests: ShownTests) -> Chart:
    bins = StrengthBins.of(tests)
    layer = Layer(Drawn.BARS, bins.centres, bins.share_off)
    title = msg("Off by over 15 %, by strength")
    return Chart(title, tests.measured_title, msg("Share of the band (%)"), [layer], bins.columns())


def cumulative_error(tests: ShownTests) -> Chart:
    order = tests.measured.argsort(kind="stable")
    strengths = tests.measured[order]
    totals = np.cumsum(np.abs(tests.errors[order]))
    title = msg("Cumulative error by strength")
    y_label = msg("Sum of absolute errors ({unit})", unit=tests.unit)
    layer = Layer(Drawn.LINE, strengths, totals)
    columns = {str(tests.measured_title): strengths, str(y_label): totals}
    return Chart(title, tests.measured_title, y_label, [layer], columns)


def error_contribution(tests: ShownTests) -> Chart:
    bins = StrengthBins.of(tests)
    layers = [
        Layer(Drawn.LINE, bins.centres, bins.contribution),
        _level(bins.centres, 1, Drawn.DASHED_GUIDE),
    ]
    title = msg("Contribution to the rows off by over 15 % ({n:.0f})", n=bins.off.sum())
    return Chart(title, tests.measured_title, msg("Times its fair share"), layers, bins.columns())


Analysis = Callable[[ShownTests], Chart]

ANALYSES: dict[str, Analysis] = {
    N_("Predicted against measured"): predicted_against_measured,
    N_("Error histogram"): error_histogram,
    N_("Error by sample"): error_by_sample,
    N_("Strength against age"): strength_against_age,
    N_("Predicted/measured ratio"): ratio,
    N_("Share off by over 15 %"): share_off_by_strength,
    N_("Cumulative error"): cumulative_error,
    N_("Error contribution"): error_contribution,
}
_FOR_ANY_TARGET = (predicted_against_measured, error_histogram, error_by_sample)


def analyses_of(result: TrainingResult, method: object) -> dict[str, Callable[[], Chart]]:
    """Those that suit its target, each worked out when it is called."""

    def captioned(analysis: Analysis) -> Chart:
        chart = analysis(ShownTests(result.held_out[0]))
        return replace(chart, caption=score_caption(result.model, method))

    return {
        name: partial(captioned, analysis)
        for name, analysis in ANALYSES.items()
        if result.model.target is STRENGTH or analysis in _FOR_ANY_TARGET
    }
