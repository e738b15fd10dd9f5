"""A mix's slump: from the lab's own slumps, and as far as those are lacking, from JGJ 55."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, Message, msg, tr
from concrete_desktop.mixing.amounts import length, mass
from concrete_desktop.mixing.book import tables
from concrete_desktop.mixing.entries import CHOICES, USUAL_SIZE, Entries, given
from concrete_desktop.mixing.limits import Mixes, as_mixes
from concrete_desktop.mixing.model_scope import inputs_for
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.models.target import SLUMP
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.derived import derive

USUAL_REDUCTION = 25.0  # %, the least of a high-performance water reducer
LEAST_SLUMP = 10  # mm, of the water table
TOLERANCE = 30.0  # mm, that a batch may miss by

_MANY_SLUMPS = 60  # from which the trained model of slump needs no help from the table
_MOST_DOSES = 2.0  # times the stated one, that are counted on where slumps can bear it out
_AIM = 5.0  # mm to each side of the slump asked for
# For each thing that slump follows: a usual step, and how far the effect of one is in doubt, in mm.
_EFFECTS = {
    "water": (10.0, 25.0),
    "dose": (0.5, 60.0),
    "sand_ratio": (4.0, 10.0),
    "binder": (100.0, 20.0),
    "fly_ash_share": (20.0, 15.0),
    "slag_share": (20.0, 10.0),
    "silica_fume_share": (5.0, 30.0),
    "other_binder_share": (20.0, 15.0),
    "replacement_ratio": (50.0, 20.0),
}
_LEVEL_DEVIATION = 80.0
_CURVE_DEVIATION = 15.0  # mm, by which slump strays from straight lines within `_LENGTH_SCALE`
_LENGTH_SCALE = 2.0
_SCATTER = 10.0  # mm, of one test
_SLACK = 1.0  # around what was cast, in steps of 2 kg of water or a twentieth of the usual dose


@dataclass(frozen=True)
class WaterTable:
    stone: str
    size: float
    reduction: float  # % of the water, by the admixture
    dose: float | None  # % of the binder, at which it does so. None where no dose is recorded
    is_assumed: bool

    def slump(self, mixes: Mixes, most_doses: float = 1.0) -> Floats:
        """Each further kilogram of admixture does less, and past `most_doses` nothing."""
        doses = derive("dose", mixes) / self.dose if self.dose else 1.0
        share = np.sqrt(np.minimum(doses, most_doses))
        plain = mixes["water"] / (1 - share * self.reduction / 100)
        return tables.slump_of(plain, self.stone, self.size)

    def warnings(self) -> Iterator[Message]:
        if self.dose is None and self.reduction:
            yield msg("Your table records no admixture. Add it to these masses as in your tests.")
        if self.is_assumed:
            template = N_(
                "The slump is a rough guide, from an assumed water reduction of {reduction:g} %. "
                "Give your admixture's own."
            )
            yield msg(template, reduction=self.reduction)
        else:
            yield msg("The slump is a rough guide until you type in your trials' slumps.")

    def working(self) -> Iterator[Message]:
        yield msg(
            "Slump is from the JGJ 55 water table ({stone}, {size:.3r}), with a water reduction "
            "of {reduction:g} %{at}.",
            stone=msg(CHOICES["stone"][1][self.stone]),
            size=length(self.size),
            reduction=self.reduction,
            at=msg(" at a dose of {dose:.2g} %", dose=self.dose) if self.dose else "",
        )
        if self.dose is None and not self.reduction:
            yield msg("Your tests have no admixture, so none is counted on.")


@dataclass(frozen=True)
class SlumpModel:
    """A first estimate, and a Gaussian process over what that misses in the few slumps."""

    table: WaterTable
    trained: TrainedModel | None  # which takes the table's place
    tested: Mixes
    slumps: Floats

    @property
    def count(self) -> int:
        return len(self.slumps) + (self.trained.rows if self.trained else 0)

    def distribution(self, mixes: Mixes) -> tuple[Floats, Floats]:
        """The estimate in mm, and its variance in mm² as far as that differs between mixes.

        The estimate runs on past the cone's two ends, so that a search can find its way back.
        """
        first = self._first_estimate(mixes)
        if not len(self.slumps):
            return first, np.zeros(len(first))
        points = self._points(mixes)
        between = self._kernel(points, self._known)
        of_the_slopes = points**2 @ self._slope_deviations**2
        prior = self._level_deviation**2 + of_the_slopes + _CURVE_DEVIATION**2
        explained = np.vecdot(between @ self._precision, between)
        return first + between @ self._weights, prior - explained

    def warnings(self) -> Iterator[Message]:
        if not self.count:
            yield from self.table.warnings()

    def working(self) -> Iterator[Message]:
        if self.trained:
            template = N_(
                "Slump is learned from your {count} slumps, and typically misses by {error:.0f}."
            )
            yield msg(template, count=self.count, error=length(self._trained_error))
        elif len(self.slumps):
            template = N_(
                "Slump is from your own slumps ({count}), and between them follows the JGJ 55 "
                "water table."
            )
            yield msg(template, count=self.count)
        else:
            yield from self.table.working()

    @property
    def _trained_error(self) -> float:
        assert self.trained is not None
        return next((each.metrics.rmse for each in self.trained.validations), TOLERANCE)

    def _first_estimate(self, mixes: Mixes) -> Floats:
        if self.trained is None:
            return self.table.slump(mixes, _MOST_DOSES if len(self.slumps) else 1)
        return self.trained.estimate(inputs_for(self.trained, mixes))

    def _points(self, mixes: Mixes) -> Floats:
        """In usual steps from the mean of the tested mixes."""
        return np.column_stack(
            [
                (derive(name, mixes) - derive(name, self.tested).mean()) / step
                for name, (step, _) in _EFFECTS.items()
            ]
        )

    @property
    def _slope_deviations(self) -> Floats:
        return np.array([doubt * self._prior_scale for _, doubt in _EFFECTS.values()])

    @property
    def _level_deviation(self) -> float:
        return _LEVEL_DEVIATION * self._prior_scale

    @property
    def _prior_scale(self) -> float:
        return 0.3 if self.trained else 1.0

    def _kernel(self, points: Floats, others: Floats) -> Floats:
        lines = (points * self._slope_deviations**2) @ others.T
        squares = (
            np.sum(points**2, axis=1)[:, None] + np.sum(others**2, axis=1) - 2 * points @ others.T
        )
        bends = _CURVE_DEVIATION**2 * np.exp(-squares / (2 * _LENGTH_SCALE**2))
        return np.asarray(self._level_deviation**2 + lines + bends)

    @cached_property
    def _known(self) -> Floats:
        return self._points(self.tested)

    @cached_property
    def _weights(self) -> Floats:
        return self._precision @ (self.slumps - self._first_estimate(self.tested))

    @cached_property
    def _precision(self) -> Floats:
        covariance = self._kernel(self._known, self._known) + _SCATTER**2 * np.eye(len(self.slumps))
        return np.asarray(np.linalg.inv(covariance))


@dataclass(frozen=True)
class SlumpLimit:
    """Of mixes from `Request.with_slump`."""

    model: SlumpModel
    wanted: float  # mm

    @property
    def words(self) -> Message:
        return msg("A slump of {slump:.3r}", slump=length(self.wanted))

    def excess(self, mixes: Mixes) -> Floats:
        miss = np.abs(mixes["slump"] - self.wanted)
        return np.asarray(np.maximum(miss - _AIM, 0) / 1000)  # 4 mm go with 1 kg of 200

    def reading(self, mixes: Mixes, row: int) -> str:
        return format(length(within_the_cone(mixes["slump"][row])), ".0f")


@dataclass(frozen=True)
class AsCast:
    """Water and dose within the outline (the convex hull) of those that the lab has cast."""

    tested: Mixes

    @property
    def words(self) -> Message:
        return msg("Water and admixture as you have cast them together")

    def excess(self, mixes: Mixes) -> Floats:
        beyond = (self._reaches(mixes) - self._outline).max(axis=1)
        return np.asarray(np.maximum(beyond - _SLACK, 0) / 100)

    def reading(self, mixes: Mixes, row: int) -> str:
        template = N_("{water:.0f} of water at a dose of {dose:.2f} %")
        return tr(template, water=mass(mixes["water"][row]), dose=derive("dose", mixes)[row])

    @cached_property
    def _outline(self) -> Floats:
        return np.asarray(self._reaches(self.tested).max(axis=0))

    def _reaches(self, mixes: Mixes) -> Floats:
        """How far each mix lies in each of many directions."""
        dose_step = max(derive("dose", self.tested).mean() / 20, 0.02)
        angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
        points = np.column_stack([mixes["water"] / 2, derive("dose", mixes) / dose_step])
        return np.asarray(points @ np.array([np.cos(angles), np.sin(angles)]))


def within_the_cone(slump: float) -> float:
    return float(np.clip(slump, SLUMP.floor, SLUMP.ceiling))


def read_water_table(entries: Entries, tested: Mixes, size: float | None = None) -> WaterTable:
    """`size` is the tests' own, where they state one."""
    typed_size = given(entries, "size")
    if typed_size:
        tables.check_size(entries["stone"], typed_size)
    doses = derive("dose", tested)
    usual_dose = float(np.median(doses[doses > 0])) if doses.any() else None
    dose = usual_dose and (given(entries, "dose") or usual_dose)
    reduction = given(entries, "reduction")
    is_assumed = reduction is None and dose is not None
    reduction = USUAL_REDUCTION if is_assumed else reduction or 0.0
    size = typed_size or size or USUAL_SIZE
    # Without recorded doses, only water too little for any slump shows that the tests had some.
    if (
        dose is None
        and np.median(tables.slump_of(tested["water"], entries["stone"], size)) >= LEAST_SLUMP
    ):
        reduction = 0.0
    return WaterTable(entries["stone"], size, reduction, dose, is_assumed)


def slump_model(table: WaterTable, own: TrainedModel | None, trials: Sequence[Trial]) -> SlumpModel:
    """`own` was trained on the slumps of the lab's table."""
    known = [(trial.masses, trial.slump) for trial in trials if trial.slump is not None]
    if own and own.rows < _MANY_SLUMPS and own.domain and own.domain.measured is not None:
        mixes = [dict(zip(own.input_names, row, strict=True)) for row in own.example_mixes()]
        known += zip(mixes, own.domain.measured.tolist(), strict=True)
        own = None
    tested = as_mixes(*(mix for mix, _ in known))
    return SlumpModel(table, own, tested, np.array([slump for _, slump in known]))
