"""A change to the cement of a mix in production, in figures and in words."""

from dataclasses import dataclass

from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.amounts import COST, mass
from concrete_desktop.mixing.entries import grade_in_words
from concrete_desktop.mixing.improving.status import MixStatus
from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.derived import derive
from concrete_desktop.quantities.display import Amount, mpa, shown_unit

_MEAN = Quantity("mean", N_("Mean strength"), units=units.STRESS)
_TARGET = Quantity("target", N_("Target mean strength"), units=units.STRESS)
_COST = Quantity("cost", N_("Change in the cement's cost"), units=COST)
_CO2 = Quantity("co2", N_("Change in the cement's CO₂"), units=units.MASS)


@dataclass(frozen=True)
class Improvement:
    mix: str
    status: MixStatus
    specimen_words: object
    target: float  # MPa
    now: dict[str, float]  # kg/m³
    proposed: dict[str, float]
    expected: float  # the proposed mix's mean
    cost: float | None  # the change in the cement's, for a cubic metre
    co2: float | None
    broken: list[Message]  # the limits that the mix does not keep as it is
    warnings: list[Message]  # the most serious first
    notes: list[Message]
    working: list[Message]

    @property
    def change(self) -> float:
        """Of cement, in kg/m³."""
        return self.proposed["cement"] - self.now["cement"]

    @property
    def is_enough(self) -> bool:
        return self.expected >= self.target

    @property
    def is_under_target(self) -> bool:
        return self.status.level < self.target

    @property
    def remarks(self) -> list[Message]:
        return [*self.errors(), *self.warnings, *self.notes, *self.working]

    def headline(self) -> Message:
        if self.broken:
            return msg("{mix} needs a new design.", mix=self._name)
        return self._on_strength()

    def errors(self) -> list[Message]:
        if not self.broken:
            return []
        breach = msg("It does not keep: {all}.", all=listed(self.broken))
        return [breach, self._on_strength()] if self.is_under_target else [breach]

    def key_figures(self) -> list[tuple[str, Message]]:
        """Each with its caption."""
        form = self._form_of_strengths
        lines = [
            wording.strength_figure(self.status.level, msg("Today's mean"), form),
            wording.strength_figure(self.target, _TARGET.title, form),
        ]
        if self.change:
            lines.append((f"{self._change_as_shown:+.0f}", msg("Change in cement")))
            lines.append(wording.strength_figure(self.expected, msg("Mean after it"), form))
        return lines

    def key_context(self) -> Message:
        return msg(
            "{grade}, {basis}. Its standard deviation is {sigma:.1f}.",
            grade=grade_in_words(self.status.grade),
            basis=self.specimen_words,
            sigma=mpa(self.status.sigma),
        )

    def side_by_side(self) -> wording.Lines:
        """Each line has the mix as it is, and as proposed."""
        form = self._form_of_strengths
        lines = wording.amounts_side_by_side([_with_ratio(self.now), _with_ratio(self.proposed)])
        means = self.status.level, self.expected
        lines[str(_MEAN.shown_title)] = [_MEAN.figure(each, form) for each in means]
        lines[str(_TARGET.shown_title)] = 2 * [_TARGET.figure(self.target, form)]
        for quantity, change in ((_COST, self.cost), (_CO2, self.co2)):
            if change is not None:
                lines[str(quantity.shown_title)] = ["", quantity.figure(change, "+.1f")]
        return lines

    @property
    def _name(self) -> object:
        return self.mix or msg("All pours")

    @property
    def _change_as_shown(self) -> Amount:
        """The difference of the two rounded masses, so that the figures add up in any unit."""
        unit = shown_unit(units.MASS[0])
        before, after = (round(unit.from_first(e["cement"])) for e in (self.now, self.proposed))
        return mass(unit.to_first(after - before))

    @property
    def _form_of_strengths(self) -> str:
        """Fine enough that a mean under the target does not read as equal to it."""
        short = [mean for mean in (self.status.level, self.expected) if mean < self.target]
        for form in (".1f", ".2f", ".3f"):
            if all(_MEAN.figure(mean, form) != _MEAN.figure(self.target, form) for mean in short):
                break
        return form

    def _on_strength(self) -> Message:
        if self.change < 0:
            template = N_("{mix} can spare {mass:.0f} of cement.")
        elif self.is_enough and self.change:
            template = N_("{mix} lacks {mass:.0f} of cement.")
        elif self.is_enough:
            template = N_("{mix}: leave the cement as it is.")
        elif self.change:
            template = N_("{mix} lacks more than {mass:.0f} of cement.")
        else:
            template = N_(
                "{mix} is under its target, and the ledger cannot show how much cement it lacks."
            )
        return msg(template, mix=self._name, mass=mass(abs(float(self._change_as_shown.value))))


def _with_ratio(masses: dict[str, float]) -> dict[str, float]:
    return masses | {"water_binder": float(derive("water_binder", as_mixes(masses))[0])}
