"""What is asked of the concrete, whatever designs it: its strength, exposure, air and limits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.mixing import target
from concrete_desktop.mixing.entries import USUAL_SIZE, Entries, given, grade_in_words, needed
from concrete_desktop.mixing.exposure import (
    Exposure,
    LeastBinder,
    least_binder_for,
    read_exposure,
)
from concrete_desktop.mixing.limits import Constraint, Limit, bearing_on, typed_limits
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.grade import grade_strength, is_in_psi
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
    least_binder: list[LeastBinder]  # none, or one
    raising: Message | None  # says that the exposure has raised the grade

    @property
    def name(self) -> str:
        words = self.grade or f"{mpa(self.target.mean):.1f}"
        return " ".join([words, *(each.name for each in self.exposure.classes)])

    def limits_for(self, ingredients: Sequence[str]) -> list[Constraint]:
        """The standards' come first, so that it is the user's own that are named as in the way."""
        limits = [*self.exposure.limits(), *self.own_limits]
        return [*self.least_binder, *bearing_on(ingredients, limits)]

    def warnings(self) -> Iterator[Message]:
        if self.raising:
            yield self.raising
        yield from self.exposure.warnings(self.air)


def read_specification(
    entries: Entries, own: Specimen, limit_names: Iterable[str]
) -> Specification:
    """`own` is the specimen of a mean strength."""
    rule = entries["rule"]
    basis = target.GRADE_BASES.get(rule, own)
    exposure = read_exposure(entries)
    air = max(needed(entries, "air"), exposure.least_air(given(entries, "size") or USUAL_SIZE))
    limits = [limit for name in limit_names for limit in typed_limits(entries, name)]
    if rule == target.STRENGTH:
        if exposure.classes:
            raise InputError(msg("An exposure class sets a least grade, so design for a grade."))
        mean = needed(entries, "strength")
        wanted = target.TargetMean(mean, msg("{mean:.1f}, as asked", mean=mpa(mean).as_headline))
        return Specification("", None, wanted, basis, exposure, air, limits, [], None)
    strength = grade_strength(entries.get("grade", "").strip(), basis)
    grade = grade_in_words(entries["grade"])
    raising = None
    if higher := exposure.class_above(strength, basis):
        template = N_("{grade} is too low for {name}, so the design is for {least}.")
        raising = msg(template, grade=grade, name=higher.name, least=grade_in_words(higher.grade))
        grade = grade_in_words(higher.grade)
        strength = higher.least_strength(basis)
    deviation = given(entries, "deviation")
    least_binder = []
    if rule == target.JGJ_55:
        wanted = target.by_jgj_55(strength, deviation)
        least_binder = least_binder_for(strength, entries["concrete"])
    else:
        tests = int(needed(entries, "tests")) if deviation else 0
        wanted = target.by_aci_301(strength, deviation, tests, in_psi=is_in_psi(grade))
    return Specification(
        grade, strength, wanted, basis, exposure, air, limits, least_binder, raising
    )
