"""The errors that a curve is allowed, and when a calibration is accepted."""

import math
from dataclasses import dataclass
from decimal import Decimal

from concrete_desktop.inspection.survey.checks import Check, coefficient
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.scoring.curve_errors import CurveErrors

CORES_FOR_A_VERDICT = 8
SCOPE = Setting(
    "scope",
    msg("Limits of:"),
    options={N_("project"): msg("A project's curve"), N_("regional"): msg("A regional curve")},
)
_REBOUND_LIMITS = {"project": (Decimal(12), Decimal(14)), "regional": (Decimal(14), Decimal(17))}
_ANY = Decimal("inf")


@dataclass(frozen=True)
class Limits:
    mean: Decimal
    standard: Decimal
    inverse: bool = False  # only the standard error counts, as measured/predicted over n
    check: Check | None = None

    @property
    def are_set(self) -> bool:
        return self.standard.is_finite()

    def figures(self, errors: CurveErrors) -> tuple[float | None, float]:
        """The mean relative error, if it counts, and the relative standard error."""
        if self.inverse and errors.inverse is not None:
            return None, errors.inverse
        return errors.mean, errors.standard

    def allow(self, errors: CurveErrors) -> bool:
        mean, standard = self.figures(errors)
        return (mean is None or mean <= self.mean) and standard <= self.standard

    def shown(self, errors: CurveErrors) -> Message:
        mean, standard = self.figures(errors)
        if mean is None:
            return msg("{value} %", value=percent(standard, self.standard))
        return msg(
            "{mean} % and {standard} %",
            mean=percent(mean, self.mean),
            standard=percent(standard, self.standard),
        )

    @property
    def allowed(self) -> Message:
        if not self.are_set:
            return msg("No limit")
        return msg(
            N_("{x.standard} %") if self.inverse else N_("{x.mean} % and {x.standard} %"), x=self
        )

    @property
    def formula(self) -> Message:
        if self.inverse:
            return msg("Relative standard error = √(Σx²/n), with x = measured/predicted − 1.")
        return msg(
            "Mean relative error = mean |x|, and relative standard error = √(Σx²/(n − 1)), "
            "with x = predicted/measured − 1."
        )

    def objections(self, cores: int, left_out: CurveErrors) -> list[Message]:
        """Why a calibration that never falls is not accepted."""
        found = []
        if cores < CORES_FOR_A_VERDICT:
            template = N_(
                "A calibration needs {least} cores to be accepted, and has {cores}.[[ Take "
                "more, and calibrate again.]]"
            )
            found.append(msg(template, least=CORES_FOR_A_VERDICT, cores=cores))
        if not self.allow(left_out):
            found.append(
                msg(
                    "On cores left out of the fit, the curve's error is {errors}; {allowed} are "
                    "allowed.[[ Check the cores, or take more.]]",
                    errors=self.shown(left_out),
                    allowed=self.allowed,
                )
            )
        return found


def percent(error: float, limit: Decimal) -> str:
    """To 0.1, and never as its limit where it is over that."""
    text = f"{error:.1f}"
    return f"{math.ceil(100 * error) / 100:.2f}" if Decimal(text) <= limit < error else text


# For taking on a curve that was made elsewhere.
ADOPTION_LIMITS = Limits(Decimal(12), Decimal(15))
NO_LIMITS = Limits(_ANY, _ANY)


@dataclass(frozen=True)
class ErrorLimits:
    """What a standard allows a calibration."""

    combined: Check | None = None  # holds the limits for a curve that takes velocity
    inverse: bool = False

    def of(self, inputs: tuple[str, ...], settings: Settings) -> Limits:
        scope = settings.choice(SCOPE)
        if "velocity" not in inputs or self.combined is None:
            return Limits(*_REBOUND_LIMITS[scope])
        values = settings.values(self.combined)
        mean = values[f"{scope}_mean"]
        standard = values[f"{scope}_standard"]
        return Limits(mean, standard, self.inverse, self.combined)


def combined_limits(key: str, *, inverse: bool = False) -> ErrorLimits:
    statement = (
        N_(
            "A project's curve of rebound and velocity is allowed "
            "a relative standard error, √(Σ(measured/predicted − 1)²/n), of {project_standard} %, "
            "and a regional curve {regional_standard} %."
        )
        if inverse
        else N_(
            "A project's curve of rebound and velocity is allowed "
            "a mean relative error of {project_mean} % and a relative standard error of "
            "{project_standard} %, and a regional curve {regional_mean} % and "
            "{regional_standard} %."
        )
    )
    check = Check(
        f"{key}/limits",
        N_("Error limits of a calibration"),
        statement,
        (
            coefficient("project_mean", N_("Project: mean relative error (%)"), 10, 3, 25),
            coefficient("project_standard", N_("Project: relative standard error (%)"), 12, 3, 25),
            coefficient("regional_mean", N_("Regional: mean relative error (%)"), 11, 3, 25),
            coefficient(
                "regional_standard", N_("Regional: relative standard error (%)"), 14, 3, 25
            ),
        ),
    )
    return ErrorLimits(check, inverse)
