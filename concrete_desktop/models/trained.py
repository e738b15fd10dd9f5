"""A predictor together with what is needed to use it honestly."""

import hashlib
from dataclasses import asdict, dataclass, replace
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.messages import Message, listed, msg
from concrete_desktop.models.domain import ApplicabilityDomain
from concrete_desktop.models.interval import Band, Interval
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve
from concrete_desktop.models.predictors.predictor import LEAST_STRENGTH, Predictor
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.quantities import volume
from concrete_desktop.quantities.catalogue import Kind, Quantity, quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.scoring.curve_errors import CurveErrors
from concrete_desktop.scoring.metrics import Metrics

SettingValue = bool | int | float | str

# An answer this far past the weakest or strongest test shows a combination unlike any of them.
_STRENGTH_MARGINS = (0.5, 1.25)
_POOR_R2 = 0.5


@dataclass(frozen=True)
class ModelInput:
    name: str
    unit: str
    low: float
    high: float
    typical: float
    unknown: int  # training rows in which it was filled

    @property
    def quantity(self) -> Quantity:
        return quantity_named(self.name)

    @property
    def span(self) -> Message:
        return self.quantity.span(self.low, self.high)

    def shortened(self) -> "ModelInput":
        """For showing a range that was worked out, and so has many digits."""
        return replace(self, low=float(f"{self.low:.4g}"), high=float(f"{self.high:.4g}"))

    def excludes(self, values: Floats) -> Mask:
        # A value retyped from the six digits on screen still counts as the limit itself.
        slack = 1e-5 * max(abs(self.low), abs(self.high))
        return (values < self.low - slack) | (values > self.high + slack)


@dataclass(frozen=True)
class Validation:
    held_out: str  # "mix", "row" or "column"
    column: str
    groups: int
    metrics: Metrics

    @property
    def title(self) -> Message:
        if self.held_out == "column":
            return msg("Unseen “{column}”", column=self.column)
        return msg("Unseen mixes" if self.held_out == "mix" else "Random rows")

    def as_json(self) -> dict[str, object]:
        return {"held_out": self.column or self.held_out, "groups": self.groups} | asdict(
            self.metrics
        )

    @property
    def summary(self) -> Message:
        return msg(
            "{title} ({groups}): RMSE {rmse:.2f}, mean relative error {m.mape:.1f} %, "
            "R² {m.r2:.3f}",
            title=self.title,
            groups=self.groups,
            m=self.metrics,
            rmse=mpa(self.metrics.rmse),
        )


@dataclass(frozen=True)
class Calibration:
    """How the cores of a survey gave this model."""

    arrangements: list[str]  # of the pulse paths; empty if the model takes no velocity
    scale: str  # the hammer's: "R" or "Q"
    fit: CurveErrors
    left_out: CurveErrors  # each core in turn


@dataclass(frozen=True)
class Adaptation:
    base: str  # the name of the model that was adapted
    basis: Specimen  # of that model
    before: Metrics  # its errors on the local tests


def fingerprint_of(values: Floats, strength: Floats) -> str:
    return hashlib.sha256(np.column_stack([values, strength]).tobytes()).hexdigest()


@dataclass(frozen=True)
class Prediction:
    estimate: Floats
    lower: Floats
    upper: Floats
    derived: Floats  # rows by derived quantities
    outside_inputs: Mask  # rows by inputs, then derived quantities
    outside_target: Mask
    distance: Floats  # from the nearest test; 0 if the model keeps none
    unlike: Mask
    volume: Floats  # m³; 1 unless the inputs are a whole mix

    @property
    def off_volume(self) -> Mask:
        return volume.is_off(self.volume)

    @cached_property
    def outside(self) -> Mask:
        beyond = self.outside_inputs.any(axis=1) | self.outside_target
        return np.asarray(beyond | self.unlike | self.off_volume)


@dataclass(frozen=True)
class TrainedModel:
    name: str
    kind: Kind
    method: str
    settings: dict[str, SettingValue]
    seed: int
    basis: Specimen
    source: str
    rows: int
    fingerprint: str
    inputs: tuple[ModelInput, ...]
    derived: tuple[ModelInput, ...]
    ignored: list[str]  # in the training table, but not used by the method
    target_range: tuple[float, float]
    interval: Interval
    validations: tuple[Validation, ...]  # the one to show first comes first
    preprocessor: Preprocessor
    predictor: Predictor
    calibration: Calibration | None = None
    domain: ApplicabilityDomain | None = None
    coverage: tuple[Band, ...] = ()
    adaptation: Adaptation | None = None
    foreign_rmse: float | None = None  # of a model made for other labs' materials, at such labs

    @property
    def input_names(self) -> list[str]:
        return [model_input.name for model_input in self.inputs]

    @property
    def has_full_mix(self) -> bool:
        return volume.is_full_mix(self.input_names) and set(INGREDIENTS).isdisjoint(self.ignored)

    def without_tests(self) -> "TrainedModel":
        """Not knowing how near a mix is to them, it gives each the interval of a far one."""
        if self.domain is None:
            return self
        interval = replace(self.interval, nearest=self.domain.farthest)
        return replace(self, domain=None, interval=interval, coverage=())

    def with_derived(self, values: Floats) -> Floats:
        return self.preprocessor.apply(
            values, [each.name for each in (*self.inputs, *self.derived)]
        )

    def estimate(self, values: Floats) -> Floats:
        """The strength alone, which is quicker than `predict`."""
        return np.maximum(self.predictor.predict(self.preprocessor.apply(values)), LEAST_STRENGTH)

    def predict(self, values: Floats) -> Prediction:
        """`values` holds NaN for an aggregate property that is unknown."""
        strength, every, known = self.estimate(values), self.with_derived(values), self.domain
        distance = known.distance(every) if known else np.zeros(len(values))
        if isinstance(self.predictor, BoundedCurve):
            bounds = self.predictor.bounds(self.preprocessor.apply(values))
        else:
            bounds = self.interval.bounds(strength, distance)
        ranged = zip((*self.inputs, *self.derived), every.T, strict=True)
        least, most = np.multiply(self.target_range, _STRENGTH_MARGINS)
        by_name = dict(zip(self.input_names, values.T, strict=True))
        return Prediction(
            strength,
            *bounds,
            every[:, len(self.inputs) :],
            np.column_stack([each.excludes(column) for each, column in ranged]),
            (strength < least) | (strength > most),
            distance,
            distance > (known.farthest if known else np.inf),
            volume.mix_volume(by_name) if self.has_full_mix else np.ones(len(values)),
        )

    def why_outside(self, prediction: Prediction, row: int) -> list[Message]:
        if not prediction.outside[row]:
            return []
        reasons = [
            msg(
                "{quantity} is outside the training range ({span})",
                quantity=each.quantity.title,
                span=each.span,
            )
            for each, outside in zip(
                (*self.inputs, *self.derived), prediction.outside_inputs[row], strict=True
            )
            if outside
        ]
        if prediction.unlike[row] and not reasons:
            reasons.append(msg("each value is in range, but no test had such a combination"))
        if prediction.off_volume[row]:
            reasons.append(volume.why_off(prediction.volume[row]))
        if prediction.outside_target[row]:
            span = quantity_named("strength").span(*self.target_range)
            reasons.append(msg("the result is far from the tested strengths ({span})", span=span))
        return reasons

    def assumptions(self, values: Floats) -> list[Message]:
        """What stands in for each unknown property of one row."""
        wanting = self.preprocessor.wanting(values[None]) if np.isnan(values).any() else {}
        return [
            msg(
                "{quantity} is unknown, and taken as {value}",
                quantity=each.quantity.title,
                value=each.quantity.amount(self.preprocessor.fills[each.name]),
            )
            for each in self.inputs
            if wanting.get(each.name)
        ]

    def filling(self) -> Message | None:
        """How much of the training table was filled in."""
        shares = [
            msg("{name} {share:.0%}", name=each.quantity.title, share=each.unknown / self.rows)
            for each in self.inputs
            if each.unknown
        ]
        template = "Unknown, and filled with the training rows' median: {shares} of the rows."
        return msg(template, shares=listed(shares)) if shares else None

    def description(self) -> Message:
        return self.predictor.describe(self.preprocessor.features)

    def equation(self) -> str | None:
        return str(self.description()) if self.predictor.has_equation else None

    def caution(self) -> Message | None:
        if self.foreign_rmse:
            return msg(
                "This model knows other materials than yours. At other labs it typically missed by "
                "{rmse:.1f} (RMSE), so its interval is wide. Adapt it with a few tests.",
                rmse=mpa(self.foreign_rmse),
            )
        if self.validations and (r2 := self.validations[0].metrics.r2) < _POOR_R2:
            return msg(
                "This model explains little of the strengths that it had not seen (R² {r2:.2f}). "
                "Do not rely on it: check the table for slips and wrong matches, or add tests.",
                r2=r2,
            )
        return None
