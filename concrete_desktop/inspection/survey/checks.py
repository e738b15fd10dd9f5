"""Rules that no printed standard was at hand for, and the user's word on each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from concrete_desktop.inspection.survey.entries import parse_decimal
from concrete_desktop.messages import N_, InputError, Message, located, msg
from concrete_desktop.quantities.catalogue import Quantity


@dataclass(frozen=True)
class Confirmation:
    by: str
    on: str  # an ISO date
    corrections: dict[str, str]  # the values that differ from the program's


def confirmation_words(confirmation: Confirmation | None) -> Message:
    if confirmation is None:
        return msg("Not checked")
    template = (
        N_("Corrected by {by}, {on}") if confirmation.corrections else N_("Confirmed by {by}, {on}")
    )
    return msg(template, by=confirmation.by, on=confirmation.on)


@dataclass(frozen=True)
class Coefficient:
    quantity: Quantity
    default: Decimal
    title: Message


def coefficient(
    name: str, label: str | Message, default: object, low: float, high: float
) -> Coefficient:
    title = msg(label) if isinstance(label, str) else label
    quantity = Quantity(name, title.template, low=low, high=high)
    return Coefficient(quantity, Decimal(str(default)), title)


@dataclass(frozen=True, eq=False)
class Check:
    key: str  # stored with its confirmation, so it never changes
    label: str
    statement: str  # what to look up, with the coefficients in braces
    coefficients: tuple[Coefficient, ...] = ()
    fixed: Mapping[str, object] = field(default_factory=dict)  # in braces too, but not correctable
    is_general: bool = False  # whether every result under its standard rests on it

    @property
    def title(self) -> Message:
        return msg(self.label)

    def values(self, typed: Mapping[str, str]) -> dict[str, Decimal]:
        values = {}
        for each in self.coefficients:
            name = each.quantity.name
            try:
                values[name] = (
                    parse_decimal(typed[name], each.quantity) if name in typed else each.default
                )
            except InputError as error:
                raise InputError(located(error.message, str(each.title))) from error
        return values

    def confirm(self, typed: Mapping[str, str], by: str) -> Confirmation:
        if not by.strip():
            raise InputError(msg("Give the name of the person who checked it"))
        values = self.values(typed)
        for least, greatest in (("low", "high"), ("youngest", "oldest")):
            if least in values and values[least] >= values[greatest]:
                raise InputError(msg("A range must begin under its end"))
        defaults = self.values({})
        corrections = {
            name: str(value) for name, value in values.items() if value != defaults[name]
        }
        return Confirmation(by.strip(), date.today().isoformat(), corrections)


def confirm_all(checks: Iterable[Check], by: str) -> dict[str, Confirmation]:
    """As they stand, by their keys."""
    return {check.key: check.confirm({}, by) for check in checks}
