"""A curve of the user's own: typed coefficients, or a trained model."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.curves.curve import Curve
from concrete_desktop.inspection.curves.formulas import CombinedFormula, Formula
from concrete_desktop.inspection.curves.limits import NO_LIMITS, SCOPE, ErrorLimits, Limits
from concrete_desktop.inspection.curves.model_curve import ModelCurve, suits_inspection
from concrete_desktop.inspection.measurement.hammer import USUAL_SCALE
from concrete_desktop.inspection.shown import by_units
from concrete_desktop.inspection.strength import Span
from concrete_desktop.inspection.survey.entries import CORNER, LENGTHS
from concrete_desktop.inspection.survey.settings import Setting, Settings, number_setting
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import QUANTITIES, Nature, Quantity

if TYPE_CHECKING:
    from concrete_desktop.models.trained import TrainedModel

TYPED = "typed"
MODEL = "model"

_A = Quantity("a", N_("Coefficient a"), low=1e-9, high=100)
_B = Quantity("b", N_("Exponent b"), low=0, high=15)
_C = Quantity("c", N_("Exponent c"), low=0, high=15)
# In a rebound curve, c multiplies the carbonation depth, which can only lower the strength.
_CARBONATION_C = Quantity("c", N_("Exponent c"), low=-0.1, high=0)
_LOW = Quantity("low", N_("Lowest valid strength"), Nature.MEASURE, units.STRESS, 1, 250)
_HIGH = Quantity("high", N_("Highest valid strength"), Nature.MEASURE, units.STRESS, 1, 250)
_YOUNGEST = replace(QUANTITIES["age"], name="youngest", label=N_("Least valid age"))
_OLDEST = replace(QUANTITIES["age"], name="oldest", label=N_("Greatest valid age"))
MODEL_FACTOR = number_setting(
    msg("Factor for the model's specimen:"),
    Quantity("model_factor", N_("Factor for the model's specimen"), low=0.6, high=1.5),
)
_NOT_KNOWN = {"": msg("Not known to suit this concrete")}
# The user's word that a model from elsewhere was made for this concrete, with these paths.
MODEL_FITS = Setting(
    "model_fits",
    msg("This model:"),
    options=_NOT_KNOWN
    | {path: msg("Made for this concrete, on {path} paths", path=msg(path)) for path in LENGTHS},
)


@dataclass(frozen=True)
class OwnCurves:
    form: type[Formula]  # of a typed curve
    valid: Span  # where the user states no range
    ages: Span | None = None
    error_limits: ErrorLimits | None = None

    @property
    def typed_label(self) -> Message:
        if self.form is CombinedFormula:
            return msg("Typed: f = a v^b R^c")
        return msg("Typed: f = a R^b 10^(c d)")

    @property
    def settings(self) -> list[Setting]:
        return [*self.formula_settings, *self.age_settings, MODEL_FACTOR, MODEL_FITS, SCOPE]

    @property
    def formula_settings(self) -> list[Setting]:
        c = _C if self.form is CombinedFormula else _CARBONATION_C
        return [
            *(number_setting(msg("{name}", name=each.name), each) for each in (_A, _B, c)),
            Setting(_LOW.name, msg("valid from"), _LOW, usual=str(self.valid[0])),
            Setting(_HIGH.name, msg("to"), _HIGH, usual=str(self.valid[1])),
        ]

    @property
    def age_settings(self) -> list[Setting]:
        youngest, oldest = map(str, self.ages or ("", ""))
        return [
            Setting(_YOUNGEST.name, msg("Ages from"), _YOUNGEST, usual=youngest),
            Setting(_OLDEST.name, msg("to"), _OLDEST, usual=oldest),
        ]

    def wanted_settings(self, settings: Settings, *, is_fitted_here: bool) -> list[Setting]:
        survey = settings.survey
        ages = self.age_settings if self.ages else []
        if survey.curve == TYPED:
            return [*self.formula_settings, *ages]
        model = survey.model
        if survey.curve != MODEL or model is None or is_fitted_here:
            return []
        factor = [] if model.basis.is_like(settings.basis) else [MODEL_FACTOR]
        if model.calibration is None and "velocity" in model.input_names:
            return [*ages, *factor, MODEL_FITS]
        # Its path type is on record, or it has none, so that any one stands for "yes".
        options = _NOT_KNOWN | {CORNER: msg("Made for this concrete")}
        return [*ages, *factor, replace(MODEL_FITS, options=options)]

    def stated_ages(self, settings: Settings) -> Span | None:
        youngest, oldest = self.ages or (None, None)
        youngest = settings.numbers.get(_YOUNGEST.name, youngest)
        oldest = settings.numbers.get(_OLDEST.name, oldest)
        return None if youngest is None or oldest is None else (youngest, oldest)

    def limits(self, inputs: tuple[str, ...], settings: Settings) -> Limits:
        return self.error_limits.of(inputs, settings) if self.error_limits else NO_LIMITS

    def typed_curve(self, settings: Settings) -> Curve:
        known = {_LOW.name: self.valid[0], _HIGH.name: self.valid[1]} | settings.numbers
        for quantity in (_A, _B, _C, _LOW, _HIGH):
            if quantity.name in settings.slips:
                raise InputError(settings.slips[quantity.name])
            if quantity.name not in known:
                cause = msg("{field} is missing", field=quantity.title)
                raise InputError(
                    by_units(cause, msg("{cause}. The formula is in SI units", cause=cause))
                )
        valid = tenths(known["low"]), tenths(known["high"])
        if valid[0] >= valid[1]:
            raise InputError(msg("The lowest valid strength must be under the highest"))
        return self.form(known["a"], known["b"], known["c"], valid, settings.basis)

    def model_curve(
        self, model: "TrainedModel", settings: Settings, scale: str, *, has_pulse: bool
    ) -> Curve:
        """`scale` is that of the survey's hammer."""
        if not suits_inspection(model):
            cause = N_("“{name}” needs inputs other than rebound number and pulse velocity")
            raise InputError(msg(cause, name=model.name))
        if "velocity" in model.input_names and not has_pulse:
            cause = N_("“{name}” needs pulse velocity, which {standard} does not measure")
            raise InputError(msg(cause, name=model.name, standard=settings.title))
        if "rebound" in model.input_names and scale_of(model) != scale:
            cause = N_("“{name}” is for {scale} values, and this survey's hammer has another scale")
            raise InputError(msg(cause, name=model.name, scale=scale_of(model)))
        factor = settings.numbers.get(MODEL_FACTOR.name)
        if model.basis.is_like(settings.basis) or factor is None:
            return ModelCurve(model, model.basis)
        return ModelCurve(model, settings.basis, factor)


def scale_of(model: "TrainedModel") -> str:
    return model.calibration.scale if model.calibration else USUAL_SCALE


def use_model(survey: Survey, model: "TrainedModel") -> None:
    """What was said of the model before does not hold for this one."""
    survey.curve = MODEL
    survey.model = model
    survey.entries |= {MODEL_FITS.name: "", MODEL_FACTOR.name: ""}
