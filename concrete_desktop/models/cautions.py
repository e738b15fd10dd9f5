"""Why a model as a whole may not be relied on."""

from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.display import mpa

_POOR_R2 = 0.5
_SMALL_ERROR = 8.0  # %. A plant's few mixes may leave little to explain
_FEW_MIXES = 5


def cautions(model: TrainedModel) -> list[Message]:
    return [each for each in (_on_accuracy(model), breach_warning(model)) if each]


def breach_warning(model: TrainedModel) -> Message | None:
    if not model.breaches:
        return None
    template = N_(
        "This model does not behave as concrete does: {breaches}. "
        "Do not use it to compare or design mixes."
    )
    return msg(template, breaches="; ".join(str(each.words) for each in model.breaches))


def _on_accuracy(model: TrainedModel) -> Message | None:
    if model.foreign_rmse:
        return msg(
            "This model knows other materials than yours. At other labs it typically missed by "
            "{rmse:.1f} (RMSE), so its interval is wide. Train on your own tests, however few.",
            rmse=mpa(model.foreign_rmse),
        )
    if not model.validations:
        return None
    first = model.validations[0]
    if model.mix_process and first.groups < _FEW_MIXES:
        return msg(
            "With so few mixes the model leans on what other labs have found, and its error "
            "is only roughly known. Each further mix narrows its interval."
        )
    if first.metrics.r2 < _POOR_R2 and first.metrics.mape > _SMALL_ERROR:
        return msg(
            "This model explains little of the results that it had not seen (R² {r2:.2f}). "
            "Do not rely on it: check the table for slips and wrong matches, or add tests.",
            r2=first.metrics.r2,
        )
    return None
