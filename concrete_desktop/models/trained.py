"""A predictor together with what is needed to use it honestly."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.datasets.context import CAST_DATE, NO_CONTEXT, Context
from concrete_desktop.messages import Message, msg, tr
from concrete_desktop.models.domain import ApplicabilityDomain
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.interval import Band, Interval
from concrete_desktop.models.laws import Breach, find_breaches
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.predictors.adapted import Adapted
from concrete_desktop.models.predictors.blend import Blend
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve
from concrete_desktop.models.predictors.mix_process.early_results import EarlyResults
from concrete_desktop.models.predictors.mix_process.effects import Category, Drift
from concrete_desktop.models.predictors.mix_process.gain import Gain
from concrete_desktop.models.predictors.mix_process.predictor import MixProcess
from concrete_desktop.models.predictors.predictor import Predictor
from concrete_desktop.models.predictors.support_vectors import SupportVectors
from concrete_desktop.models.preprocessor import Preprocessor
from concrete_desktop.models.provenance import Adaptation, Calibration, SettingValue, Validation
from concrete_desktop.models.target import STRENGTH, TARGETS, Target
from concrete_desktop.quantities import volume
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.specimen import UNSTATED, Specimen

# An answer this far past the weakest or strongest test shows a combination unlike any of them.
_TARGET_MARGINS = (0.5, 1.25)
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
        """The user's unit, with the specimen where the target has one."""
        unit = self.target.shown_unit
        if not self.target.has_specimen:
            return unit
        return tr("{unit}, {basis}", unit=unit, basis=self.basis.title)

    @property
    def target_title(self) -> Message:
        """For an axis or a heading, over values in the user's unit."""
        if self.basis == UNSTATED or not self.target.has_specimen:
            return self.target.quantity.shown_title
        return msg("{title} ({unit})", title=self.target.quantity.title, unit=self.unit_words)

    @property
    def mix_process(self) -> MixProcess | None:
        """The one predictor that takes dates, categories and early results."""
        return self.predictor if isinstance(self.predictor, MixProcess) else None

    @property
    def drift(self) -> Drift | None:
        return self.mix_process.drift if self.mix_process else None

    @property
    def categories(self) -> tuple[Category, ...]:
        return self.mix_process.categories if self.mix_process else ()

    @property
    def ranges(self) -> tuple[ModelInput, ...]:
        """Of its inputs, and then of what is derived from them."""
        return *self.inputs, *self.derived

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
        return is_a_mix and self.mix_process is not None

    @cached_property
    def breaches(self) -> tuple[Breach, ...]:
        """Of its target's laws."""
        if self.tested_breaches is not None:
            return self.tested_breaches
        laws = self.target.laws
        return find_breaches(laws, self.estimate, self.input_names, self.example_mixes())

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
        if self.mix_process:
            return model
        interval = replace(self.interval, nearest=self.domain.farthest)
        return replace(model, interval=interval, coverage=())

    @property
    def reveals_mixes(self) -> bool:
        """Whether its predictor, or its slump's, is made of the tested mixes."""
        predictor = self.predictor
        has_process = isinstance(predictor, Blend) and predictor.process is not None
        is_kernel_method = has_process or isinstance(
            predictor, MixProcess | SupportVectors | Adapted
        )
        return is_kernel_method or (self.slump is not None and self.slump.reveals_mixes)

    def slump_inputs(self, values: Floats) -> Floats:
        assert self.slump is not None
        return values[:, [self.input_names.index(name) for name in self.slump.input_names]]

    def lacks_slump_tests(self, values: Floats) -> Mask:
        """Rows with an input that is within the tests' range, but outside that of the slumps."""
        assert self.slump is not None
        own = {each.name: each for each in self.inputs}
        pairs = zip(self.slump.inputs, self.slump_inputs(values).T, strict=True)
        beyond = [e.excludes(column) & ~own[e.name].excludes(column) for e, column in pairs]
        return np.asarray(np.any(beyond, axis=0))

    def with_derived(self, values: Floats) -> Floats:
        return self.preprocessor.apply(values, [each.name for each in self.ranges])

    def estimate(self, values: Floats, context: Context = NO_CONTEXT) -> Floats:
        """Without its interval, which is quicker than `predict`."""
        features = self.preprocessor.apply(values)
        if process := self.mix_process:
            return self._possible(process.predict(features, context))
        return self._possible(self.predictor.predict(features))

    def predict(
        self, values: Floats, context: Context = NO_CONTEXT, early: EarlyResults | None = None
    ) -> Prediction:
        """`values` holds NaN for what is unknown and may be filled.

        `early` are results of the same pours, for a model that `takes_early_results`.
        """
        count = len(values)
        quantities = self.with_derived(values)
        columns = {each.name: quantities[:, n] for n, each in enumerate(self.ranges)}
        features = np.column_stack([columns[name] for name in self.preprocessor.features])
        domain = self.domain
        if process := self.mix_process:
            estimate, lower, upper = self._by_process(process, features, context, early)
            unlike = domain.excludes(quantities) if domain else np.zeros(count, dtype=bool)
        else:
            distance = domain.distance(quantities) if domain else np.zeros(count)
            estimate, lower, upper = self._by_predictor(features, distance)
            unlike = distance > (domain.farthest if domain else np.inf)
        least, most = np.multiply(self.target_range, _TARGET_MARGINS)
        inputs = {name: columns[name] for name in self.input_names}
        return Prediction(
            estimate,
            lower,
            upper,
            quantities,
            outside_inputs=np.column_stack([e.excludes(columns[e.name]) for e in self.ranges]),
            outside_target=(estimate < least) | (estimate > most),
            unlike=unlike,
            volume=volume.mix_volume(inputs) if self.has_full_mix else np.ones(count),
            far_date=self._is_far(context.days, count),
            domain=domain,
        )

    def _by_process(
        self, process: MixProcess, features: Floats, context: Context, early: EarlyResults | None
    ) -> tuple[Floats, Floats, Floats]:
        """The estimate and its bounds, from the process's own deviation."""
        found = process.distribution(features, context, early)
        mean = found.mean
        if early and self.gain:
            mean = mean + self.gain.correction(process, features, context, early)
        has_early = early.has_any if early else False
        # Only the process carries a pour that went badly wrong on in proportion.
        cautious_mean = np.minimum(mean, found.mean)
        return (
            self._possible(STRENGTH.inverse(mean)),
            self.interval.lower_of(cautious_mean, found.deviation, has_early),
            self.interval.upper_of(mean, found.deviation, has_early),
        )

    def _by_predictor(self, features: Floats, distance: Floats) -> tuple[Floats, Floats, Floats]:
        """The estimate and its bounds, which widen away from the tests."""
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

    def description(self) -> Message:
        """An equation is in SI units."""
        return self.predictor.describe(self.preprocessor.features)

    def equation(self) -> str | None:
        return str(self.description()) if self.predictor.has_equation else None
