"""How much cement a mix of the production ledger can spare today, or lacks."""

import numpy as np

from concrete_desktop.arrays import Floats, Mask
from concrete_desktop.messages import N_, InputError, Message, listed, msg, tr
from concrete_desktop.mixing.entries import DEFAULTS, Entries, number
from concrete_desktop.mixing.exposure import (
    CLASSES,
    Exposure,
    class_names,
    least_binder_for,
    read_exposure,
)
from concrete_desktop.mixing.improving.improvement import Improvement
from concrete_desktop.mixing.improving.status import MixStatus, cautiously, status_of
from concrete_desktop.mixing.limits import Constraint, Limit, as_mixes, bearing_on
from concrete_desktop.mixing.materials import Materials, read_materials
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.review import Review
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.derived import INGREDIENTS, derive
from concrete_desktop.quantities.specimen import (
    CYLINDER,
    STANDARD_CUBE,
    STANDARD_CYLINDER,
    Specimen,
)

RISK = Quantity("risk", N_("Results under the grade"), units=units.PERCENT, low=0.1, high=10)
USUAL_RISK = 5.0

_LEAST_FOR_A_SAVING = 10  # recent results, at the cement that it has now
_FEW_RESULTS = 3
_MOST_SAVED = 0.07  # of the cement, in one step
_MOST_ADDED = 0.25
_LEAST_SAVING = 3  # kg/m³, under which batching scatter hides it
_RICHER = 0.95  # of the lowest water/binder ratio so far: a short step to the safe side
_MOST_RATIO = Limit("water_binder", 0.6, is_most=True)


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
    exposure = _exposure(entries, status)
    limits: list[Constraint] = [*bearing_on(now, exposure.limits())]
    if standard == "gbt50107":
        limits += least_binder_for(status.grade_strength, entries["concrete"])
    broken = [each.words for each in limits if each.excess(as_mixes(now))[0]]
    broken += _grade_too_low(exposure, status, review.pours.specimen)
    # The usual most ratio only stops a saving: a lean mix that is already past it is not faulted.
    if not exposure.classes:
        limits.append(_MOST_RATIO)
    is_enough = expected >= wanted.mean
    warnings = []
    notes = []
    chosen = unchanged = int(np.flatnonzero(changes == 0)[0])
    if status.level < wanted.mean:
        chosen = _least_addition(changes, is_enough, in_reach)
        if not is_enough[chosen]:
            warnings.append(
                msg("The ledger's evidence reaches no further. Cast trials to find the rest.")
            )
    elif not broken:
        obstacles = {
            **{str(each.words): each.excess(options) > 0 for each in limits},
            tr("the range of the ledger's mixes"): ~in_reach,
            tr("a step of {share:.0%} at a time", share=_MOST_SAVED): changes == changes[0],
            tr("too few recent results at this cement"): np.full(
                len(changes), status.count_as_now < _LEAST_FOR_A_SAVING
            ),
        }
        chosen, stopping = _most_saving(unchanged, is_enough, obstacles)
        if -changes[chosen] < _LEAST_SAVING:
            chosen = unchanged
        if stopping:
            template = N_("Strength alone would allow less cement. In the way: {all}.")
            notes.append(msg(template, all=listed(stopping)))
    if status.slips:
        template = N_("Left out, as too high to be believed: {all}. Check them in the ledger.")
        warnings.append(msg(template, all=listed(status.slips)))
    if status.recent_count < _FEW_RESULTS:
        template = N_("Today's mean rests on few recent results ({count}). Look again after more.")
        warnings.append(msg(template, count=status.recent_count))
    if chosen != unchanged:
        notes.append(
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
        review.pours.specimen_words,
        wanted.mean,
        now,
        proposed={name: float(options[name][chosen]) for name in now},
        expected=float(expected[chosen]),
        cost=None if cement.price is None else tonnes * cement.price,
        co2=None if cement.co2 is None else tonnes * cement.co2,
        broken=broken,
        warnings=warnings,
        notes=notes,
        working=[status.level_in_words(), wanted.working, *exposure.working()],
    )


def _changes(cement: float) -> Floats:
    """All that are considered, in kg/m³, from the greatest saving up."""
    return np.arange(-int(_MOST_SAVED * cement), int(_MOST_ADDED * cement) + 1, dtype=float)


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
    is_for_cylinders = specimen.shape == CYLINDER or status.is_in_psi
    basis = STANDARD_CYLINDER if is_for_cylinders else STANDARD_CUBE
    higher = exposure.class_above(status.grade_strength, basis)
    return [msg("{limit} for {source}", limit=higher.grade, source=higher.name)] if higher else []


def _least_addition(changes: Floats, is_enough: Mask, in_reach: Mask) -> int:
    """Its place among the `changes`, or that of the greatest if none in reach is enough."""
    possible = np.flatnonzero((changes == 0) | ((changes > 0) & in_reach))
    enough = possible[is_enough[possible]]
    return int(enough[0] if len(enough) else possible[-1])


def _most_saving(start: int, is_enough: Mask, obstacles: dict[str, Mask]) -> tuple[int, list[str]]:
    """Its place among the changes, counting down from `start`, and what stops it there."""
    place = start
    while place and is_enough[place - 1]:
        if stopping := [words for words, is_barred in obstacles.items() if is_barred[place - 1]]:
            return place, stopping
        place -= 1
    return place, []
