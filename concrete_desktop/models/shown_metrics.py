"""A model's errors as the cells of a table, in the user's units."""

from dataclasses import astuple, dataclass

from concrete_desktop.messages import Message, msg
from concrete_desktop.models.target import Target
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.scoring.metrics import SHOWN_METRICS, Metrics


@dataclass(frozen=True)
class Figure:
    value: float
    decimals: int
    spread: float | None = None

    def __str__(self) -> str:
        text = f"{self.value:.{self.decimals}f}"
        return text if self.spread is None else f"{text} ± {self.spread:.{self.decimals}f}"


def error_figure(target: Target, error: float, spread: float | None = None) -> Figure:
    """With one decimal more than an estimate has."""
    shown = target.quantity.shown_values
    decimals = target.shown_decimals(target.digits + 1)
    return Figure(shown(error), decimals, None if spread is None else shown(spread))


def metric_headings(target: Target) -> list[str]:
    return [shown.heading(target.shown_unit) for shown in SHOWN_METRICS]


def metric_figures(target: Target, metrics: Metrics, spread: Metrics | None = None) -> list[Figure]:
    """Under `metric_headings`."""
    spreads = astuple(spread) if spread else [None] * len(SHOWN_METRICS)
    return [
        error_figure(target, value, own_spread)
        if "{unit}" in shown.title
        else Figure(value, shown.digits, own_spread)
        for shown, value, own_spread in zip(SHOWN_METRICS, astuple(metrics), spreads, strict=True)
    ]


def metric_rows(model: TrainedModel) -> list[tuple[Message, list[str]]]:
    """What was held out, and its texts under `metric_headings`."""
    scored = [(each.title_with_count, each.metrics) for each in model.validations]
    if model.adaptation:
        scored.append((msg("Before adapting"), model.adaptation.before))
    return [
        (title, [str(figure) for figure in metric_figures(model.target, metrics)])
        for title, metrics in scored
    ]
