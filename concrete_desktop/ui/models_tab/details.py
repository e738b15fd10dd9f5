"""A model in words."""

from concrete_desktop.learners.catalogue import METHODS, method_title
from concrete_desktop.learners.settings import SEED
from concrete_desktop.messages import listed, tr
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.provenance import Calibration
from concrete_desktop.models.summaries import summaries, tested_span
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import quantity_named


def model_details(model: TrainedModel) -> list[str]:
    known = METHODS[model.method].settings if model.method in METHODS else ()
    labels = {each.name: tr(each.label) for each in (SEED, *known)}
    settings = {SEED.name: model.seed} | model.settings
    lines = [
        model.name,
        model.caution(),
        tr(
            "{method}, trained on {rows} rows of {source}",
            method=method_title(model.method),
            rows=model.rows,
            source=model.source,
        ),
        model.description(),
        tested_span(model),
        *(_calibration(model.calibration) if model.calibration else ()),
        "",
        *(validation.summary(model.target) for validation in model.validations),
        *summaries(model),
        "",
        tr("Training ranges"),
        *(_range(each, model.rows) for each in model.inputs),
        *(_range(each.shortened(), model.rows) for each in model.derived),
        *(f"    {quantity_named(c.name).title}: {listed(c.labels)}" for c in model.categories),
        "",
        tr(
            "Settings: {all}",
            all=listed(f"{labels.get(name, name)} {value}" for name, value in settings.items()),
        ),
    ]
    return [str(line) for line in lines if line is not None]


def _range(each: ModelInput, rows: int) -> str:
    filled = (
        tr(" (unknown in {n} of {rows} rows)", n=each.unknown, rows=rows) if each.unknown else ""
    )
    return f"    {each.quantity.title}: {each.span}{filled}"


def _calibration(calibration: Calibration) -> list[str]:
    lines = [tr("Calibrated on a survey's cores, with {scale} values", scale=calibration.scale)]
    if calibration.arrangements:
        lines.append(tr("Pulse paths: {all}", all=listed(map(tr, calibration.arrangements))))
    return lines
