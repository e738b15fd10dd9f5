"""A predictor together with what is needed to use it honestly."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.datasets.context import CAST_DATE, NO_CONTEXT, Context, date_of
from concrete_desktop.messages import N_, Message, listed, msg, tr
from concrete_desktop.models.domain import ApplicabilityDomain
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.interval import Band, Interval
from concrete_desktop.models.laws import Breach
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.predictors.mix_process.effects import NEW_LABEL, Category, Drift
from concrete_desktop.models.predictors.mix_process.gain import Gain
from concrete_desktop.models.predictors.mix_process.predictor import MixProcess
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.models.provenance import Adaptation, Calibration, Validation
from concrete_desktop.models.target import STRENGTH, TARGETS, Target
from concrete_desktop.quantities import volume
from concrete_desktop.quantities.catalogue import Kind, quantity_named
from concrete_desktop.quantities.derived import INGREDIENTS, is_wanting
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import Specimen, strength_title

SettingValue = bool | int | float | str

# An answer this far past the weakest or strongest test shows a combination unlike any of them.
_TARGET_MARGINS = (0.5, 1.25)
_POOR_R2 = 0.5
_SMALL_ERROR = 8.0  # %. A plant's few mixes may leave little to explain
_FEW_MIXES = 5
_DRAWN_MIXES = 200
_FAR_DAYS = 120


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
    target_name: str = STRENGTH.name
    tested_breaches: tuple[Breach, ...] | None = None  # None if its file was never tested
    slump: "TrainedModel | None" = None  # of the same mixes
    gain: Gain | None = None  # a second opinion on early results

    @property
    def target(self) -> Target:
        return TARGETS[self.target_name]

    @property
    def unit_words(self) -> str:
        """With the specimen, where the target has one."""
        unit = self.target.unit
        return (
            tr("{unit}, {basis}", unit=unit, basis=self.basis.title)
            if self.target.has_specimen
            else unit
        )

    @property
    def target_title(self) -> Message:
        """For an axis or a heading."""
        if self.target.has_specimen:
            return strength_title(self.basis)
        return self.target.quantity.title_with_unit

    @property
    def drift(self) -> Drift | None:
        return self.predictor.drift if isinstance(self.predictor, MixProcess) else None

    @property
    def categories(self) -> tuple[Category, ...]:
        return self.predictor.categories if isinstance(self.predictor, MixProcess) else ()

    @property
    def context_names(self) -> list[str]:
        """What it learned from, beside `input_names`."""
        return [*([CAST_DATE] if self.drift else []), *(each.name for each in self.categories)]

    @property
    def is_of_mix_strength(self) -> bool:
        return self.kind is Kind.MIX and self.target is STRENGTH

    @property
    def takes_early_results(self) -> bool:
        is_a_mix = self.kind is Kind.MIX and "age" in self.input_names
        return is_a_mix and isinstance(self.predictor, MixProcess)

    @cached_property
    def breaches(self) -> tuple[Breach, ...]:
        """Of its target's laws."""
        if self.tested_breaches is not None:
            return self.tested_breaches
        mixes = self.example_mixes()
        found = (law.breach(self.estimate, self.input_names, mixes) for law in self.target.laws)
        return tuple(filter(None, found))

    @property
    def input_names(self) -> list[str]:
        return [model_input.name for model_input in self.inputs]

    @property
    def has_full_mix(self) -> bool:
        return volume.is_full_mix(self.input_names) and set(INGREDIENTS).isdisjoint(self.ignored)

    def example_mixes(self) -> Floats:
        """The inputs of its own tests or, if it keeps none, mixes around the typical one."""
        if self.domain:
            return self.domain.tests[:, : len(self.inputs)]
        low, typical, high = np.transpose([(e.low, e.typical, e.high) for e in self.inputs])
        drawn = np.random.default_rng(0).uniform(low, high, (_DRAWN_MIXES, len(low)))
        mixes = (drawn + typical) / 2
        for column in np.flatnonzero(np.equal(self.input_names, "age")):
            mixes[:, column] = np.geomspace(low[column], high[column], _DRAWN_MIXES)
        return np.asarray(mixes)

    def without_tests(self) -> "TrainedModel":
        """Not knowing how near a mix is to them, most models give it the interval of a far one."""
        if self.domain is None:
            return self
        slump = self.slump and self.slump.without_tests()
        model = replace(self, domain=None, tested_breaches=self.breaches, slump=slump)
        if isinstance(self.predictor, MixProcess):
            return model
        interval = replace(self.interval, nearest=self.domain.farthest)
        return replace(model, interval=interval, coverage=())

    def slump_inputs(self, values: Floats) -> Floats:
        assert self.slump is not None
        return values[:, [self.input_names.index(name) for name in self.slump.input_names]]

    def with_derived(self, values: Floats) -> Floats:
        return self.preprocessor.apply(
            values, [each.name for each in (*self.inputs, *self.derived)]
        )

    def estimate(self, values: Floats, context: Context = NO_CONTEXT) -> Floats:
        """Without its interval, which is quicker than `predict`."""
        features = self.preprocessor.apply(values)
        if isinstance(self.predictor, MixProcess):
            return self._possible(self.predictor.predict(features, context))
        return self._possible(self.predictor.predict(features))

    def predict(
        self, values: Floats, context: Context = NO_CONTEXT, early: EarlyResults | None = None
    ) -> Prediction:
        """`values` holds NaN for what is unknown and may be filled.

        `early` are results of the same pours, for a model that `takes_early_results`.
        """
        every = self.with_derived(values)
        distance = self.domain.distance(every) if self.domain else np.zeros(len(values))
        estimate, lower, upper = self._with_bounds(values, distance, context, early)
        ranged = zip((*self.inputs, *self.derived), every.T, strict=True)
        least, most = np.multiply(self.target_range, _TARGET_MARGINS)
        by_name = dict(zip(self.input_names, every.T, strict=False))
        return Prediction(
            estimate,
            lower,
            upper,
            every[:, len(self.inputs) :],
            np.column_stack([each.excludes(column) for each, column in ranged]),
            (estimate < least) | (estimate > most),
            distance,
            distance > (self.domain.farthest if self.domain else np.inf),
            volume.mix_volume(by_name) if self.has_full_mix else np.ones(len(values)),
            self._is_far(context.days, len(values)),
        )

    def _with_bounds(
        self, values: Floats, distance: Floats, context: Context, early: EarlyResults | None
    ) -> tuple[Floats, Floats, Floats]:
        features = self.preprocessor.apply(values)
        if isinstance(self.predictor, MixProcess):
            found = self.predictor.distribution(features, context, early)
            mean = found.mean
            if early and self.gain:
                mean = mean + self.gain.correction(self.predictor, features, context, early)
            estimate = self._possible(STRENGTH.inverse(mean))
            has_early = early.has_any if early else False
            _, upper = self.interval.around(mean, found.deviation, has_early)
            # Only the process carries a pour that went badly wrong on in proportion.
            cautious = np.minimum(mean, found.mean)
            lower, _ = self.interval.around(cautious, found.deviation, has_early)
            return estimate, lower, upper
        estimate = self._possible(self.predictor.predict(features))
        if isinstance(self.predictor, BoundedCurve):
            return estimate, *self.predictor.bounds(features)
        lower, upper = self.interval.bounds(estimate, distance)
        return estimate, lower, np.minimum(upper, np.maximum(self.target.ceiling, estimate))

    def _possible(self, estimate: Floats) -> Floats:
        return np.maximum(estimate, self.target.floor)

    def _is_far(self, days: Floats | None, count: int) -> Mask:
        if self.drift is None or days is None:
            return np.zeros(count, dtype=bool)
        return np.asarray(self.drift.days_outside(days) > _FAR_DAYS)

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
        if self.drift and prediction.far_date[row]:
            template = N_("it is cast long before or after the tests ({first} to {last})")
            first = date_of(self.drift.days[0])
            reasons.append(msg(template, first=first, last=date_of(self.drift.latest)))
        if prediction.outside_target[row]:
            span = self.target.quantity.span(*self.target_range)
            reasons.append(msg("the result is far from those tested ({span})", span=span))
        return reasons

    def assumptions(
        self, values: Floats, context: Context = NO_CONTEXT
    ) -> dict[int, list[Message]]:
        """By row: what stands in for an unknown property, and each label that is new."""
        remarks: dict[int, list[Message]] = {}
        known = dict(zip(self.input_names, values.T, strict=True))
        for name, fill in self.preprocessor.fills.items():
            if name not in INGREDIENTS:
                quantity = quantity_named(name)
                template = N_("{quantity} is unknown, and taken as {value}")
                remark = msg(template, quantity=quantity.title, value=quantity.amount(fill))
                for row in np.flatnonzero(is_wanting(name, known)).tolist():
                    remarks.setdefault(row, []).append(remark)
        for category in self.categories:
            if given := context.categories.get(category.name):
                template = N_("no test had “{label}” as {quantity}, so the interval is wider")
                title = quantity_named(category.name).title
                for row in np.flatnonzero(category.indices(given) == NEW_LABEL).tolist():
                    remark = msg(template, label=given.names[given.codes[row]], quantity=title)
                    remarks.setdefault(row, []).append(remark)
        return remarks

    def filling(self) -> Message | None:
        """How much of the training table was filled in."""
        shares = [
            msg("{name} {share:.0%}", name=each.quantity.title, share=each.unknown / self.rows)
            for each in self.inputs
            if each.unknown
        ]
        template = N_("Unknown, and filled with the training rows' median: {shares} of the rows.")
        return msg(template, shares=listed(shares)) if shares else None

    def description(self) -> Message:
        return self.predictor.describe(self.preprocessor.features)

    def equation(self) -> str | None:
        return str(self.description()) if self.predictor.has_equation else None

    def caution(self) -> Message | None:
        cautions = [each for each in (self._doubt(), self.breach_words()) if each]
        return msg("{parts}", parts=" ".join(map(str, cautions))) if cautions else None

    def breach_words(self) -> Message | None:
        if not self.breaches:
            return None
        template = N_(
            "This model does not behave as concrete does: {breaches}. "
            "Do not use it to compare or design mixes."
        )
        return msg(template, breaches="; ".join(str(each.words) for each in self.breaches))

    def _doubt(self) -> Message | None:
        if self.foreign_rmse:
            return msg(
                "This model knows other materials than yours. At other labs it typically missed by "
                "{rmse:.1f} (RMSE), so its interval is wide. Train on your own tests, however few.",
                rmse=mpa(self.foreign_rmse),
            )
        if not self.validations:
            return None
        first = self.validations[0]
        if isinstance(self.predictor, MixProcess) and first.groups < _FEW_MIXES:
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
