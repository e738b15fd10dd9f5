"""One callback reports progress and, by raising `Cancelled`, stops the work."""

from collections.abc import Callable
from dataclasses import dataclass

from concrete_desktop.messages import Message


class Cancelled(Exception):
    pass


@dataclass(frozen=True)
class CurvePoint:
    """One point of a convergence curve."""

    stage: str
    iteration: int
    error: float
    evaluations: int
    seconds: float
    run: int = 0  # its place in a comparison


@dataclass(frozen=True)
class Step:
    fraction: float
    activity: Message | None = None
    point: CurvePoint | None = None
    finished: object = None  # a part of the result that is ready to show


Progress = Callable[[Step], None]


def silent(step: Step) -> None:
    """Progress for callers that neither watch nor cancel."""


def portion(
    progress: Progress,
    start: float,
    end: float,
    activity: Message | None = None,
    *,
    with_curve: bool = True,
) -> Progress:
    """Progress for a part of the work that fills `start` to `end` of the whole."""

    def report(step: Step) -> None:
        fraction = start + (end - start) * step.fraction
        progress(Step(fraction, activity or step.activity, step.point if with_curve else None))

    return report
