"""What holds for all of a survey's members: its settings, and its confirmed coefficients."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import parse_decimal
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.messages import InputError, Message, listed, located, msg
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.specimen import Specimen


@dataclass(frozen=True)
class Setting:
    """One of a survey's entries, as the part that reads it asks for it."""

    name: str
    caption: Message
    quantity: Quantity | None = None  # of a number
    options: Mapping[str, Message] = field(default_factory=dict)  # the first stands for a blank
    hint: Message | None = None
    usual: str = ""  # the number that stands for a blank


def number_setting(caption: Message, quantity: Quantity, hint: Message | None = None) -> Setting:
    return Setting(quantity.name, caption, quantity, hint=hint)


class Settings:
    def __init__(
        self, survey: Survey, title: str, basis: Specimen, known: Iterable[Setting]
    ) -> None:
        self.survey = survey
        self.title = title  # of the standard
        self.basis = basis  # the specimen that its strengths are for
        self.numbers: dict[str, Decimal] = {}
        self.slips: dict[str, Message] = {}  # entries that cannot be used
        self._values: dict[Check, dict[str, Decimal]] = {}
        for setting in known:
            if setting.quantity is not None:
                self._read_number(setting.name, setting.quantity)

    def choice(self, setting: Setting) -> str:
        chosen = self.survey.entry(setting.name)
        return chosen if chosen in setting.options else next(iter(setting.options))

    def values(self, check: Check) -> dict[str, Decimal]:
        """The coefficients, with the user's corrections."""
        if check not in self._values:
            confirmation = self.survey.confirmations.get(check.key)
            self._values[check] = check.values(confirmation.corrections if confirmation else {})
        return self._values[check]

    def statement(self, check: Check) -> Message:
        return msg(check.statement, **check.fixed, **self.values(check))

    def is_confirmed(self, check: Check) -> bool:
        return check.key in self.survey.confirmations

    def unconfirmed(self, checks: Iterable[Check], *, only_member: bool = False) -> list[Objection]:
        titles = [check.title for check in checks if not self.is_confirmed(check)]
        if not titles:
            return []
        reason = msg(
            "These have not been checked against the printed standard: {all}.[[ See "
            "“Rules to confirm”.]]",
            all=listed(titles),
        )
        return [Objection(reason, only_member=only_member)]

    def _read_number(self, name: str, quantity: Quantity) -> None:
        text = self.survey.entry(name)
        if text.strip():
            try:
                self.numbers[name] = parse_decimal(text, quantity)
            except InputError as error:
                self.slips[name] = located(error.message, str(quantity.title))
