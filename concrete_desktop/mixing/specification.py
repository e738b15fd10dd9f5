"""What is asked of the concrete, whatever designs it: its strength, exposure, air and limits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.mixing import target
from concrete_desktop.mixing.entries import USUAL_SIZE, Entries, given, needed
from concrete_desktop.mixing.exposure import (
    HIGHEST_GRADE_WITHOUT_LEAST_BINDER,
    Exposure,
    LeastBinder,
    read_exposure,
)
from concrete_desktop.mixing.limits import Constraint, Limit, typed_limits
from concrete_desktop.quantities.derived import sources
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.grade import grade_strength
from concrete_desktop.quantities.specimen import Specimen


@dataclass(frozen=True)
class Specification:
    grade: str  # blank for a mean strength
    strength: float | None  # of the grade, in MPa
    target: target.TargetMean
    basis: Specimen  # of the target
    exposure: Exposure
    air: float  # %
    own_limits: list[Limit]
    least_binder: LeastBinder | None
    changes: list[Message]  # that the exposure has made to what was typed

    @property
    def name(self) -> str:
        words = self.grade or f"{mpa(self.target.mean):.1f}"
        return " ".join([words, *(each.name for each in self.exposure.classes)])

    def limits_for(self, ingredients: Sequence[str]) -> list[Constraint]:
        """The standards' come first, so that it is the user's own that are named as in the way."""
        every = [*self.exposure.limits(), *self.own_limits]
        limits = [each for each in every if sources(each.name, ingredients)]
        return [*filter(None, [self.least_binder]), *limits]

    def remarks(self) -> Iterator[Message]:
        yield from self.changes
        yield from self.exposure.remarks()


def read_specification(
    entries: Entries, own: Specimen, limit_names: Iterable[str]
) -> Specification:
    """`own` is the specimen of a mean strength."""
    rule = entries["rule"]
    basis = target.GRADE_BASES.get(rule, own)
    exposure = read_exposure(entries)
    changes = []
    air = needed(entries, "air")
    if (least_air := exposure.least_air(given(entries, "size") or USUAL_SIZE)) > air:
        air = least_air
        changes.append(msg("The air is raised to {air:g} % for the exposure.", air=air))
    limits = [limit for name in limit_names for limit in typed_limits(entries, name)]
    if rule == target.STRENGTH:
        if exposure.classes:
            raise InputError(msg("An exposure class sets a least grade, so design for a grade."))
        mean = needed(entries, "strength")
        wanted = target.TargetMean(mean, msg("{mean:.1f}, as asked", mean=mpa(mean).as_headline))
        return Specification("", None, wanted, basis, exposure, air, limits, None, changes)
    grade = " ".join(entries.get("grade", "").split())
    strength = grade_strength(grade, basis)
    grade = grade.upper() if grade[0] in "cl" else grade
    strongest = exposure.strongest(basis)
    if strongest and strongest.least_strength(basis) > strength:
        template = N_("{grade} is too low for {name}, so the design is for {least}.")
        changes.insert(0, msg(template, grade=grade, name=strongest.name, least=strongest.grade))
        grade = strongest.grade
        strength = strongest.least_strength(basis)
    has_least = rule == target.JGJ_55 and strength > HIGHEST_GRADE_WITHOUT_LEAST_BINDER
    least_binder = LeastBinder(entries["concrete"]) if has_least else None
    wanted = _target(entries, strength)
    return Specification(
        grade, strength, wanted, basis, exposure, air, limits, least_binder, changes
    )


def _target(entries: Entries, grade: float) -> target.TargetMean:
    deviation = given(entries, "deviation")
    if entries["rule"] == target.JGJ_55:
        return target.by_jgj_55(grade, deviation)
    return target.by_aci_301(grade, deviation, int(needed(entries, "tests")) if deviation else 0)
