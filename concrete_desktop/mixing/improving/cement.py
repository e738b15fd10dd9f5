"""How much cement a mix of the production ledger can spare today, or lacks."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.messages import N_, InputError, Message, listed, msg, tr
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.entries import DEFAULTS, Entries, number
from concrete_desktop.mixing.exposure import (
    CLASSES,
    HIGHEST_GRADE_WITHOUT_LEAST_BINDER,
    Exposure,
    LeastBinder,
    class_names,
    read_exposure,
)
from concrete_desktop.mixing.improving.status import MixStatus, cautiously, status_of
from concrete_desktop.mixing.limits import Constraint, Limit, as_mixes
from concrete_desktop.mixing.materials import Materials, read_materials
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.review import Review
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.derived import INGREDIENTS, derive, sources
from concrete_desktop.quantities.specimen import (
    CYLINDER,
    STANDARD_CUBE,
    STANDARD_CYLINDER,
    Specimen,
)

RISK = Quantity("risk", N_("Results under the grade"), units=units.PERCENT, low=0.1, high=10)
USUAL_RISK = 5.0

_LEAST_FOR_A_SAVING = 10  # recent results, at the cement that it has now
_MOST_SAVED = 0.07  # of the cement, in one step
_MOST_ADDED = 0.25
_LEAST_SAVING = 3  # kg/m³, under which batching scatter hides it
_RICHER = 0.95  # of the lowest water/binder ratio so far: a short step to the safe side
_MOST_RATIO = Limit("water_binder", 0.6, is_most=True)


@dataclass(frozen=True)
class Improvement:
    mix: str
    status: MixStatus
    target: float  # MPa
    now: dict[str, float]  # kg/m³
    proposed: dict[str, float]
    expected: float  # the proposed mix's mean
    cost: float | None  # the change in the cement's, for a cubic metre
    co2: float | None
    working: list[Message]
    broken: list[Message]  # the limits that the mix does not keep as it is

    @property
    def change(self) -> float:
        """Of cement, in kg/m³."""
        return self.proposed["cement"] - self.now["cement"]

    @property
    def is_enough(self) -> bool:
        return self.expected >= self.target

    def headline(self) -> Message:
        if not self.broken:
            return self._on_strength()
        return msg(
            "{mix} needs a new design, because it does not keep: {all}. {more}",
            mix=self.mix or msg("All pours"),
            all=listed(self.broken),
            more=self._on_strength() if self.status.level < self.target else "",
        )

    def _on_strength(self) -> Message:
        if self.change < 0:
            template = N_("{mix} can spare {kg:.0f} kg of cement a cubic metre.")
        elif self.is_enough and self.change:
            template = N_("{mix} lacks {kg:.0f} kg of cement a cubic metre.")
        elif self.is_enough:
            template = N_("{mix}: leave the cement as it is.")
        elif self.change:
            template = N_("{mix} lacks more than {kg:.0f} kg of cement a cubic metre.")
        else:
            template = N_(
                "{mix} is under its target, and the ledger cannot show how much cement it lacks."
            )
        return msg(template, mix=self.mix or msg("All pours"), kg=abs(self.change))

    def side_by_side(self) -> list[list[str]]:
        """Each line has its title, the mix as it is, and as proposed."""
        now, proposed = (wording.amounts(_with_ratio(each)) for each in (self.now, self.proposed))
        lines = [
            [tr("Mean strength (MPa)"), f"{self.status.level:.1f}", f"{self.expected:.1f}"],
            [tr("Target strength (MPa)"), *[f"{self.target:.1f}"] * 2],
            *([title, now[title], proposed[title]] for title in now),
        ]
        changes = {
            tr("Change in the cement's cost, per m³"): self.cost,
            tr("Change in the cement's CO₂ (kg/m³)"): self.co2,
        }
        return lines + [
            [title, "", f"{each:+.1f}"] for title, each in changes.items() if each is not None
        ]


def improve(review: Review, mix: str, typed: Entries) -> Improvement:
    """Only the cement changes, and the sand makes up its volume."""
    entries = DEFAULTS | dict(typed)
    model = review.model
    if model is None or not {"cement", "water"} <= set(model.input_names):
        raise InputError(
            msg(
                "Improving a mix needs a ledger with results and masses: cement and water at least."
            )
        )
    status = status_of(review, model, mix)
    standard = review.pours.standard.name
    wanted = status.target_for(number(entries, "risk", RISK) or USUAL_RISK, standard)
    now = {name: status.inputs[name] for name in INGREDIENTS if name in status.inputs}
    materials = read_materials(entries, now, model.preprocessor.fills)
    changes = _changes(now["cement"])
    options = _with_cement(status.inputs, changes, materials)
    expected, in_reach = _expected(model, options, status)
    working = [status.level_in_words(), wanted.working]
    exposure = _exposure(entries, status)
    limits = _limits(entries, exposure, status, standard, list(now))
    if status.slips:
        template = N_("Left out, as too high to be believed: {all}. Check them in the ledger.")
        working.insert(0, msg(template, all=listed(status.slips)))
    # The usual most ratio only stops a saving: a lean mix that is already past it is not faulted.
    broken = [e.words for e in limits if e is not _MOST_RATIO and e.excess(as_mixes(now))[0]]
    broken += _grade_too_low(exposure, status, review.pours.specimen)
    is_enough = expected >= wanted.mean
    if status.level < wanted.mean:
        chosen = _least_addition(changes, is_enough, in_reach, working)
    elif broken:
        chosen = int(np.flatnonzero(changes == 0)[0])
    else:
        obstacles = {
            **{str(each.words): each.excess(options) > 0 for each in limits},
            tr("the range of the ledger's mixes"): ~in_reach,
            tr("a step of {share:.0%} at a time", share=_MOST_SAVED): changes == changes[0],
            tr("too few recent results at this cement"): np.full(
                len(changes), status.count_as_now < _LEAST_FOR_A_SAVING
            ),
        }
        chosen = _most_saving(changes, is_enough, obstacles, working)
    if changes[chosen]:
        working.append(
            msg(
                "Water, admixture and additions stay as they are. Check the slump of the "
                "first loads."
            )
        )
    cement = materials["cement"]
    tonnes = float(changes[chosen]) / 1000
    return Improvement(
        mix,
        status,
        wanted.mean,
        now,
        {name: float(options[name][chosen]) for name in now},
        float(expected[chosen]),
        None if cement.price is None else tonnes * cement.price,
        None if cement.co2 is None else tonnes * cement.co2,
        working,
        broken,
    )


def _changes(cement: float) -> Floats:
    """All that are considered, in kg/m³, from the greatest saving up."""
    return np.arange(-int(_MOST_SAVED * cement), int(_MOST_ADDED * cement) + 1, dtype=float)


def _with_ratio(masses: dict[str, float]) -> dict[str, float]:
    return masses | {"water_binder": float(derive("water_binder", as_mixes(masses))[0])}


def _with_cement(
    inputs: dict[str, float], changes: Floats, materials: Materials
) -> dict[str, Floats]:
    options = {name: np.full(len(changes), value) for name, value in inputs.items()}
    options["cement"] += changes
    if sand := materials.get("fine_aggregate"):
        options["fine_aggregate"] -= np.round(changes * sand.density / materials["cement"].density)
    return options


def _expected(
    model: TrainedModel, options: dict[str, Floats], status: MixStatus
) -> tuple[Floats, Mask]:
    """Each option's mean, and whether the ledger has had such cement and water/binder ratios."""
    values = np.column_stack([options[name] for name in model.input_names])
    factors = cautiously(model.estimate(values) / status.by_model)
    tested = dict(zip(model.input_names, model.example_mixes().T, strict=True))
    ratios = derive("water_binder", options)
    # Not the very ends, which are slips or the tails of batching scatter.
    low, high = np.percentile(derive("water_binder", tested), [2, 98])
    return status.level * factors.round(9), (_RICHER * low <= ratios) & (ratios <= high)


def _exposure(entries: Entries, status: MixStatus) -> Exposure:
    """The classes that are typed, and any in the grade's own name."""
    named = class_names(status.grade.partition(" ")[2])
    stated = [name for name in named if name.startswith("X") and name in CLASSES]
    return read_exposure({**entries, "exposure": " ".join([entries.get("exposure", ""), *stated])})


def _grade_too_low(exposure: Exposure, status: MixStatus, specimen: Specimen) -> list[Message]:
    is_for_cylinders = specimen.shape == CYLINDER or status.grade.endswith("psi")
    basis = STANDARD_CYLINDER if is_for_cylinders else STANDARD_CUBE
    strongest = exposure.strongest(basis)
    if strongest is None or strongest.least_strength(basis) <= status.grade_strength:
        return []
    return [msg("{limit} for {source}", limit=strongest.grade, source=strongest.name)]


def _limits(
    entries: Entries, exposure: Exposure, status: MixStatus, standard: str, ingredients: list[str]
) -> list[Constraint]:
    limits: list[Constraint] = [
        each for each in exposure.limits() if sources(each.name, ingredients)
    ]
    if standard == "gbt50107" and status.grade_strength > HIGHEST_GRADE_WITHOUT_LEAST_BINDER:
        limits.append(LeastBinder(entries["concrete"]))
    return limits if exposure.classes else [*limits, _MOST_RATIO]


def _least_addition(
    changes: Floats, is_enough: Mask, in_reach: Mask, working: list[Message]
) -> int:
    """Its place among the `changes`. Adds to `working` what held it back."""
    possible = np.flatnonzero((changes == 0) | ((changes > 0) & in_reach))
    if is_enough[possible].any():
        return int(possible[is_enough[possible].argmax()])
    working.append(msg("The ledger's evidence reaches no further. Cast trials to find the rest."))
    return int(possible[-1])


def _most_saving(
    changes: Floats, is_enough: Mask, obstacles: dict[str, Mask], working: list[Message]
) -> int:
    """Its place among the `changes`. Adds to `working` what held it back."""
    place = unchanged = int(np.flatnonzero(changes == 0)[0])
    while place and is_enough[place - 1]:
        if stopping := [words for words, is_barred in obstacles.items() if is_barred[place - 1]]:
            working.append(
                msg(
                    "Strength alone would allow less cement. In the way: {all}.",
                    all=listed(stopping),
                )
            )
            break
        place -= 1
    return place if -changes[place] >= _LEAST_SAVING else unchanged
