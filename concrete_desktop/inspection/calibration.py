"""Curves fitted to a survey's cores, and judged on each core left out in turn."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.cores.core_rule import CORE_CORRECTION
from concrete_desktop.inspection.cores.corrected_curve import CorrectedCurve, errors_on_cores
from concrete_desktop.inspection.cores.correction import Correction
from concrete_desktop.inspection.cores.pairs import CorePrediction, arrangements_of, as_arrays
from concrete_desktop.inspection.cores.survey_cores import FEW_CORES, LEAST_TO_FIT, SurveyCores
from concrete_desktop.inspection.curves.limits import ADOPTION_LIMITS, Limits
from concrete_desktop.inspection.curves.model_curve import never_falls
from concrete_desktop.inspection.curves.own_curves import MODEL, MODEL_FACTOR, MODEL_FITS, use_model
from concrete_desktop.inspection.measurement.hammer import USUAL_SCALE
from concrete_desktop.inspection.rules import Rules
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.entries import NO, YES
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.messages import N_, InputError, Message, msg, tr
from concrete_desktop.models.provenance import Calibration
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, portion, silent
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.scoring.curve_errors import CurveErrors, curve_errors
from concrete_desktop.training.fitting import TrainingTask, fit_and_validate
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.validation.cross_validation import TrainingData
from concrete_desktop.training.validation.holdouts import BY_ROW, Holdout

# The simplest first. The networks are Zhu's, of five hidden units.
FITTED = {
    FEW_CORES: N_("Few-cores curve"),
    "power": N_("Least-squares power curve"),
    "ridge-power": N_("Ridge power curve"),
    "bp": N_("BP network"),
    "pso-mlp": N_("PSO-BP network"),
    "ga-mlp": N_("GA-BP network"),
}
_HIDDEN = 5
_CORES_A_PARAMETER = 2
_TIE = 0.5  # % of relative standard error, within which the simpler curve is preferred


@dataclass(frozen=True, eq=False)
class Candidate:
    name: str  # of a method, or of a published curve
    label: Message
    limits: Limits
    fit: CurveErrors | None = None
    left_out: CurveErrors | None = None
    model: TrainedModel | None = None
    refusal: Message | None = None
    objections: list[Message] = field(default_factory=list)  # to a verdict
    corrected: bool = False  # of a published curve: by the standard's correction
    predictions: list[CorePrediction] = field(default_factory=list)

    @property
    def is_published(self) -> bool:
        return self.name not in FITTED

    def is_used_by(self, assessment: Assessment) -> bool:
        survey = assessment.survey
        if self.is_published:
            is_corrected = any(each.behind for each in assessment.calibrations)
            return survey.curve == self.name and is_corrected == self.corrected
        model = survey.model if survey.curve == MODEL else None
        return (
            model is not None and model.method == self.name and assessment.cores.have_fitted(model)
        )

    def use(self, survey: Survey, model: TrainedModel | None) -> None:
        """`model` is its own, as the library has kept it."""
        if model is not None:
            use_model(survey, model)
            return
        survey.curve = self.name
        survey.entries[CORE_CORRECTION.name] = YES if self.corrected else NO

    @property
    def status(self) -> Message:
        if self.refusal is not None:
            return msg("Refused: {why}", why=self.refusal)
        if self.left_out is None or not self.limits.allow(self.left_out):
            return msg("Outside the limits")
        return msg("Too few cores for a verdict") if self.objections else msg("Inside the limits")


def compare_curves(survey: Survey, progress: Progress = silent) -> list[Candidate]:
    cores = _cores_of(survey)
    candidates = list(_published(survey))
    able = [name for name in FITTED if _refusal(name, cores) is None]
    for name in FITTED:
        done = sum(candidate.name in able for candidate in candidates)
        span = done / max(len(able), 1), (done + 1) / max(len(able), 1)
        candidates.append(_fit(name, cores, portion(progress, *span, msg(FITTED[name]))))
    return candidates


def calibrate(survey: Survey, method: str, progress: Progress = silent) -> TrainedModel:
    candidate = _fit(method, _cores_of(survey), progress)
    if candidate.model is None:
        raise InputError(msg("{method}: {why}", method=candidate.label, why=candidate.refusal))
    return candidate.model


def calibration_basis(survey: Survey) -> object:
    """Equal for two surveys whose comparisons would be."""
    rules = Rules(survey)
    cored = [member for member in survey.members if member.has_cores]
    choice = (CORE_CORRECTION.name, MODEL_FITS.name, MODEL_FACTOR.name)
    entries = {
        name: text for name, text in survey.entries.items() if name not in (*DETAILS, *choice)
    }
    return (
        survey.key,
        survey.standard,
        rules.hammer and rules.hammer.anvil,
        rules.instruments.inputs,
        cored,
        entries,
        survey.confirmations,
        survey.conversion_table,
    )


def recommended(candidates: list[Candidate], in_use: str = "") -> Candidate | None:
    """Among the accepted, the simplest that ties with the best.

    The standard's correction is simpler than any, if it serves all the cores. Failing an accepted
    curve, it is that correction, which can back a verdict; then the few-cores curve.
    """
    errors = [
        (each, each.limits.figures(each.left_out)[1])
        for each in candidates
        if each.model and each.left_out and not each.objections
    ]
    least = min((error for _, error in errors), default=0)
    tied = [each for each, error in errors if error <= least + _TIE]
    # Of two published curves, only the user knows which is for this concrete.
    corrected = [
        each
        for each in candidates
        if each.corrected
        and each.name == in_use
        and each.left_out
        and each.limits.allow(each.left_out)
    ]
    if tied and corrected and _is_as_good(corrected[0], tied[0]):
        return corrected[0]
    fitted = [each for each in candidates if each.model]
    return next(iter(tied or corrected or fitted), None)


def _is_as_good(one: Candidate, other: Candidate) -> bool:
    """On the same cores."""
    assert one.left_out is not None and other.left_out is not None
    is_comparable = len(one.predictions) == len(other.predictions)
    return is_comparable and one.left_out.standard <= other.left_out.standard + _TIE


def _cores_of(survey: Survey) -> SurveyCores:
    """Raises if there is nothing to calibrate on."""
    rules = Rules(survey, without_curve=True)
    if rules.standard.conversion.own is None:
        cause = N_("{title} works from the cores themselves, and has no curve to calibrate")
        raise InputError(msg(cause, title=rules.standard.title))
    cores = Assessment(survey, rules).cores
    if len(cores.usable) < LEAST_TO_FIT:
        cause = N_(
            "Calibrating takes {least} valid cores at zones with readings, and there are {cores}"
        )
        raise InputError(msg(cause, least=LEAST_TO_FIT, cores=len(cores.usable)))
    return cores


def _published(survey: Survey) -> Iterator[Candidate]:
    present = Rules(survey)
    for name, published in present.standard.conversion.curves.items():
        entries = survey.entries | {CORE_CORRECTION.name: YES}
        assessment = Assessment(replace(survey, curve=name, entries=entries))
        if published.reservation or assessment.rules.scale != present.scale:
            continue
        curves = [
            each
            for each in assessment.calibrations
            if isinstance(each, CorrectedCurve) and each.choice.name == name
        ]
        converted = [each for curve in curves for each in curve.converted]
        errors = errors_on_cores(converted)
        if errors is None:
            continue
        predictions = [
            CorePrediction(pair.place, float(pair.strength), float(strength.value))
            for pair, strength in converted
            if strength.value
        ]
        # It has seen none of the cores, so its two figures are one.
        plain = Candidate(
            name, published.label, ADOPTION_LIMITS, errors, errors, predictions=predictions
        )
        yield plain
        if corrections := [curve.correction for curve in curves if curve.correction]:
            yield _corrected(plain, corrections)


def _corrected(plain: Candidate, corrections: list[Correction]) -> Candidate:
    rows = [
        (pair.strength, whole.corrected(value), whole.without(index).corrected(value))
        for whole in corrections
        for index, (pair, value) in enumerate(whole.converted)
    ]
    cores, fitted, unseen = np.maximum(np.array(rows, dtype=float).T, STRENGTH.floor)
    places = [pair.place for whole in corrections for pair in whole.pairs]
    return replace(
        plain,
        label=msg("{curve}, corrected by the cores", curve=plain.label),
        fit=curve_errors(cores, fitted),
        left_out=curve_errors(cores, unseen),
        corrected=True,
        predictions=list(map(CorePrediction, places, cores, unseen)),
    )


def _refusal(name: str, cores: SurveyCores) -> Message | None:
    if name == FEW_CORES:
        return None if cores.scale == USUAL_SCALE else msg("its prior is for the usual hammer's R")
    inputs = len(cores.inputs)
    parameters = (inputs + 2) * _HIDDEN + 1 if METHODS[name].has_setting("hidden") else inputs + 1
    least = max(_CORES_A_PARAMETER * parameters, METHODS[name].least_rows)
    if len(cores.usable) >= least:
        return None
    cause = N_("its {parameters} parameters need {least} cores, and there are {cores}")
    return msg(cause, parameters=parameters, least=least, cores=len(cores.usable))


def _fit(name: str, cores: SurveyCores, progress: Progress) -> Candidate:
    blank = Candidate(
        name, msg(FITTED[name]), cores.conversion.limits(cores.inputs, cores.settings)
    )
    if refusal := _refusal(name, cores):
        return replace(blank, refusal=refusal)
    task = _training_task(cores)
    method = METHODS[name]
    settings = {"hidden": _HIDDEN} if method.has_setting("hidden") else {}
    try:
        fitted = fit_and_validate(
            task, method, TrainingPlan(name, settings, leave_one_out=True), progress
        )
    except InputError as error:
        return replace(blank, refusal=error.message)
    model = fitted.model
    unseen = fitted.held_out[0]
    fit = curve_errors(task.data.measured, model.predict(task.data.values).estimate)
    left_out = curve_errors(unseen.measured, unseen.predicted)
    places = [cores.usable[number - 1].place for number in unseen.row_numbers]
    predictions = list(map(CorePrediction, places, unseen.measured, unseen.predicted))
    blank = replace(blank, fit=fit, left_out=left_out, predictions=predictions)
    if not never_falls(model):
        return replace(blank, refusal=msg("its strength falls somewhere as a reading rises"))
    paths = arrangements_of((pair.zone for pair in cores.usable), cores.inputs)
    survey_name = cores.settings.survey.name
    model = replace(
        model,
        name=f"{survey_name}, {blank.label}",
        source=tr("the cores of “{survey}”", survey=survey_name),
        calibration=Calibration(paths, cores.scale, fit, left_out),
    )
    return replace(blank, model=model, objections=blank.limits.objections(model.rows, left_out))


def _training_task(cores: SurveyCores) -> TrainingTask:
    """Each core is a group of its own, to be left out in turn."""
    readings, strength = as_arrays(cores.usable, cores.inputs)
    rows = np.arange(len(strength))
    names = list(cores.inputs)
    tests = TrainingData(names, readings, strength, groups=rows, row_numbers=rows + 1, ages=None)
    return TrainingTask(
        "", Kind.IN_PLACE, cores.settings.basis, tests, [Holdout(BY_ROW, rows)], names
    )
