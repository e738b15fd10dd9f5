"""Use every method, file format and tab once, in a folder of its own."""

import argparse
import tempfile
from pathlib import Path

import numpy as np

from concrete_desktop import bundled
from concrete_desktop.datasets.dataset import Dataset, build_dataset
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.learners.catalogue import EVALUATIONS, suitable_methods
from concrete_desktop.learners.method import Method
from concrete_desktop.library.survey_file import load_survey, save_survey
from concrete_desktop.messages import InputError, msg, tr
from concrete_desktop.models.model_file import load_model, save_model
from concrete_desktop.models.whole_table.predict import predict_table
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train

_LEAST_R2 = 0.7


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(arguments: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _try_methods(folder)
        _try_inspection(folder)
        _try_window(folder, arguments.language or bundled.ENGLISH)
    print(tr("Everything worked."))


def _try_methods(folder: Path) -> None:
    mixes = _dataset(bundled.INVENTED_RECYCLED)
    for method in suitable_methods(mixes):
        _try_plan(mixes, _brief_plan(method), folder)
    cores = _dataset(bundled.INVENTED_CORES)
    for method in suitable_methods(cores):
        if method not in suitable_methods(mixes):
            _try_plan(cores, _brief_plan(method), folder)
    _try_plan(mixes, TrainingPlan(base=load_model(bundled.STARTER_MODEL)), folder)


def _try_inspection(folder: Path) -> None:
    survey, _ = read_survey(bundled.INVENTED_READINGS)
    save_survey(survey, folder / "survey.cdsurvey")
    results = Assessment(load_survey(folder / "survey.cdsurvey")).results
    _expect("inspection", all(r.estimate and r.estimate.strength.value for r in results))


def _try_window(folder: Path, language: str) -> None:
    from concrete_desktop.reports.headless import need_no_screen  # only the window needs Qt
    from concrete_desktop.reports.language import use_language
    from concrete_desktop.ui.walkthrough.walk import walk_through

    need_no_screen()
    try:
        for part, worked in walk_through(folder):
            _expect(part, worked)
    finally:
        use_language(language)  # which the walk changes


def _brief_plan(method: Method) -> TrainingPlan:
    settings = {EVALUATIONS.name: 600} if method.has_setting(EVALUATIONS.name) else {}
    return TrainingPlan(method.name, settings)


def _try_plan(dataset: Dataset, plan: TrainingPlan, folder: Path) -> None:
    model = train(dataset, plan).model
    _expect(f"{model.method}: training", model.validations[0].metrics.r2 > _LEAST_R2)
    save_model(model, folder / "model.cdmodel")
    predicted = predict_table(load_model(folder / "model.cdmodel"), dataset.table, dataset.columns)
    expected = model.predict(dataset.matrix(model.input_names)).estimate
    for suffix in (".csv", ".xlsx"):
        predicted.save(path := folder / f"{model.fingerprint[:8]} {model.method}{suffix}")
        table = read_table(path)
        saved = [float(cell) for cell in table.column(table.column_index("predicted"))]
        _expect(f"{model.method}: .cdmodel to {suffix}", np.allclose(saved, expected, atol=0.006))


def _dataset(path: Path) -> Dataset:
    table = read_table(path)
    return build_dataset(table, match_columns(table))


def _expect(part: str, worked: bool) -> None:
    if not worked:
        raise InputError(msg("The self-test failed at {part}.", part=part))
    print(f"ok  {part}")
