"""The papers' analyses of a model's errors on rows that it had not seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.statistics import histogram
from concrete_desktop.messages import N_, Message, msg, tr
from concrete_desktop.models.target import STRENGTH, Target
from concrete_desktop.scoring.metrics import TOLERANCE
from concrete_desktop.training.chart import Chart, Drawn, Layer
from concrete_desktop.training.experiments.comparison import Entry
from concrete_desktop.training.experiments.standings import ranks
from concrete_desktop.training.validation.cross_validation import HeldOut

_BAND_MPA = 10
_MEASURED = N_("Measured ({unit})")
_PREDICTED = N_("Predicted ({unit})")
_ERROR = N_("Predicted − measured ({unit})")
_ROW = msg("Row")


@dataclass(frozen=True)
class Bands:
    """Bands of measured strength, and the rows in each that are off by over 15 %."""

    starts: Floats
    rows: Floats
    off: Floats

    @classmethod
    def of(cls, held_out: HeldOut) -> "Bands":
        numbers, band = np.unique(held_out.measured // _BAND_MPA, return_inverse=True)
        off = np.abs(held_out.errors / held_out.measured) > TOLERANCE
        return cls(
            numbers * _BAND_MPA,
            np.bincount(band).astype(float),
            np.bincount(band, off).astype(float),
        )

    @property
    def contribution(self) -> Floats:
        """A band's share of the rows that are off, over its share of all rows."""
        return self.off / max(float(self.off.sum()), 1.0) / (self.rows / float(self.rows.sum()))

    def columns(self) -> dict[str, Floats]:
        return {
            tr("From (MPa)"): self.starts,
            tr("To (MPa)"): self.starts + _BAND_MPA,
            tr("Rows"): self.rows,
            tr("Off by over 15 %"): self.off,
            tr("Share off (%)"): 100 * self.off / self.rows,
            tr("Contribution"): self.contribution,
        }


def _label(template: str, held_out: HeldOut) -> Message:
    return msg(template, unit=held_out.target.unit)


def _by_row(held_out: HeldOut, extra: dict[str, Floats] | None = None) -> dict[str, Floats]:
    columns = {
        str(_ROW): held_out.row_numbers.astype(float),
        str(_label(_MEASURED, held_out)): held_out.measured,
    }
    return (
        columns
        | {
            str(_label(_PREDICTED, held_out)): held_out.predicted,
            str(_label(_ERROR, held_out)): held_out.errors,
        }
        | (extra or {})
    )


def _level(x: Floats, y: float, drawn: Drawn = Drawn.GUIDE) -> Layer:
    return Layer(drawn, np.array([x.min(), x.max()]), np.full(2, y))


def predicted_against_measured(held_out: HeldOut) -> Chart:
    ends = np.array([0, held_out.measured.max()])
    layers = [
        Layer(Drawn.POINTS, held_out.measured, held_out.predicted),
        Layer(Drawn.GUIDE, ends, ends),
    ]
    layers += [Layer(Drawn.DASHED_GUIDE, ends, ends * (1 + way * TOLERANCE)) for way in (-1, 1)]
    title = msg("Predicted against measured (dashed: ±15 %)")
    return Chart(
        title, _label(_MEASURED, held_out), _label(_PREDICTED, held_out), layers, _by_row(held_out)
    )


def error_histogram(held_out: HeldOut) -> Chart:
    centres, counts = histogram(held_out.errors)
    columns = {str(_label(_ERROR, held_out)): centres, tr("Rows"): counts}
    return Chart(
        msg("Errors"),
        _label(_ERROR, held_out),
        msg("Rows"),
        [Layer(Drawn.BARS, centres, counts)],
        columns,
    )


def error_by_sample(held_out: HeldOut) -> Chart:
    rows = held_out.row_numbers.astype(float)
    layers = [Layer(Drawn.POINTS, rows, held_out.errors), _level(rows, 0)]
    return Chart(
        msg("Predicted − measured, for each test"),
        _ROW,
        _label(N_("Error ({unit})"), held_out),
        layers,
        _by_row(held_out),
    )


def strength_against_age(held_out: HeldOut) -> Chart:
    ages = np.full(len(held_out.measured), np.nan) if held_out.ages is None else held_out.ages
    known = ~np.isnan(ages)
    distinct, index = np.unique(ages[known], return_inverse=True)
    counts = np.bincount(index).astype(float)
    means = [
        np.bincount(index, each[known]) / counts for each in (held_out.measured, held_out.predicted)
    ]
    layers = [
        Layer(Drawn.LINE, distinct, mean, name)
        for mean, name in zip(means, (msg("Measured"), msg("Predicted")), strict=True)
    ]
    title = msg(N_("Mean strength at each age") if known.any() else N_("The table has no ages"))
    x_label = msg("Age (days)")
    columns = {str(x_label): distinct, tr("Rows"): counts}
    columns |= {
        str(_label(_MEASURED, held_out)): means[0],
        str(_label(_PREDICTED, held_out)): means[1],
    }
    return Chart(title, x_label, msg("Strength (MPa)"), layers, columns)


def ratio(held_out: HeldOut) -> Chart:
    ratios, y_label = held_out.predicted / held_out.measured, msg("Predicted / measured")
    layers = [Layer(Drawn.POINTS, held_out.measured, ratios), _level(held_out.measured, 1)]
    layers += [
        _level(held_out.measured, 1 + way * TOLERANCE, Drawn.DASHED_GUIDE) for way in (-1, 1)
    ]
    title = msg(
        "Ratio: mean {mean:.3f}, deviation {sd:.3f}",
        mean=ratios.mean(),
        sd=ratios.std(ddof=int(len(ratios) > 1)),
    )
    return Chart(
        title,
        _label(_MEASURED, held_out),
        y_label,
        layers,
        _by_row(held_out, {str(y_label): ratios}),
    )


def share_off_by_band(held_out: HeldOut) -> Chart:
    bands = Bands.of(held_out)
    layer = Layer(Drawn.BARS, bands.starts + _BAND_MPA / 2, 100 * bands.off / bands.rows)
    title = msg("Off by over 15 %, by strength")
    return Chart(
        title, _label(_MEASURED, held_out), msg("Share of the band (%)"), [layer], bands.columns()
    )


def cumulative_error(held_out: HeldOut) -> Chart:
    order = held_out.measured.argsort(kind="stable")
    strength, total = held_out.measured[order], np.cumsum(np.abs(held_out.errors[order]))
    title, y_label = msg("Cumulative error by strength"), msg("Sum of absolute errors (MPa)")
    layers = [Layer(Drawn.LINE, strength, total)]
    return Chart(
        title,
        _label(_MEASURED, held_out),
        y_label,
        layers,
        {str(_label(_MEASURED, held_out)): strength, str(y_label): total},
    )


def error_contribution(held_out: HeldOut) -> Chart:
    bands = Bands.of(held_out)
    centres = bands.starts + _BAND_MPA / 2
    layers = [
        Layer(Drawn.LINE, centres, bands.contribution),
        _level(centres, 1, Drawn.DASHED_GUIDE),
    ]
    title = msg("Contribution to the rows off by over 15 % ({n:.0f})", n=bands.off.sum())
    return Chart(
        title, _label(_MEASURED, held_out), msg("Times its fair share"), layers, bands.columns()
    )


ANALYSES: dict[str, Callable[[HeldOut], Chart]] = {
    N_("Predicted against measured"): predicted_against_measured,
    N_("Error histogram"): error_histogram,
    N_("Error by sample"): error_by_sample,
    N_("Strength against age"): strength_against_age,
    N_("Predicted/measured ratio"): ratio,
    N_("Share off by over 15 %"): share_off_by_band,
    N_("Cumulative error"): cumulative_error,
    N_("Error contribution"): error_contribution,
}


_FOR_ANY_TARGET = (predicted_against_measured, error_histogram, error_by_sample)


def analyses_for(target: Target) -> dict[str, Callable[[HeldOut], Chart]]:
    return {
        n: each for n, each in ANALYSES.items() if target is STRENGTH or each in _FOR_ANY_TARGET
    }


def errors_side_by_side(entries: Sequence[Entry], axis: Message | None) -> Chart:
    """A sweep's curve or, without an axis, each row of the comparison by its rank."""
    scored = [(rank, entry) for rank, entry in zip(ranks(entries), entries, strict=True) if rank]
    x = np.array([entry.run.value or number for number, entry in scored], dtype=float)
    rmse, spread = np.reshape([entry.rmse() for _, entry in scored], (-1, 2)).T
    x_label, y_label = axis or msg("Rank"), msg("RMSE (MPa)")
    layer = Layer(Drawn.LINE if axis else Drawn.POINTS, x, rmse, spread=spread)
    columns = {str(x_label): x, str(y_label): rmse, tr("Spread (MPa)"): spread}
    return Chart(msg("Error on unseen data, with its spread"), x_label, y_label, [layer], columns)
