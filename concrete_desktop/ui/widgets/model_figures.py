"""The few large figures by which a model is judged."""

from concrete_desktop.messages import tr
from concrete_desktop.models.summaries import overall_coverage
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.display import mpa
from concrete_desktop.ui.widgets.answer import KeyFigure


def key_figures(model: TrainedModel) -> list[KeyFigure]:
    """How far off it usually is, and how often its interval held."""
    if model.foreign_rmse:
        error = f"{mpa(model.foreign_rmse).as_headline:.1f}"
        return [KeyFigure(error, tr("Typical error at other labs (RMSE)"))]
    if not model.validations:
        return []
    figures = [KeyFigure(average_error(model), tr("Average error on unseen tests"))]
    if coverage := overall_coverage(model):
        figures.append(KeyFigure(f"{coverage.within:.0f} %", tr("Fell within its 90 % interval")))
    return figures


def average_error(model: TrainedModel) -> str:
    error = model.target.amount(model.validations[0].metrics.mae)
    return format(error.as_headline, model.target.estimate_format)
