"""The curves that a standard offers by name."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import ClassVar

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.curves.curve import CoresAlone, Curve
from concrete_desktop.inspection.curves.formulas import Formula
from concrete_desktop.inspection.measurement.hammer import Hammer
from concrete_desktop.inspection.strength import Span
from concrete_desktop.inspection.survey.checks import Check, Coefficient
from concrete_desktop.inspection.survey.settings import Settings
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.catalogue import Quantity

_RANGE_QUANTITIES = (
    Quantity("low", N_("Lowest valid strength (MPa)"), low=1, high=150),
    Quantity("high", N_("Highest valid strength (MPa)"), low=1, high=150),
    Quantity("youngest", N_("Least valid age (days)"), low=1, high=36500),
    Quantity("oldest", N_("Greatest valid age (days)"), low=1, high=36500),
)


@dataclass(frozen=True, kw_only=True)
class PublishedCurve(ABC):
    label: Message
    aliases: str = ""  # for a member's entry in a file
    check: Check | None = None
    readings: tuple[str, ...] = ()  # that it takes beyond those of every curve of the standard
    hammer: Hammer | None = None  # if it is not the standard's
    horizontal_only: bool = False  # and on side faces only
    pumped: str = ""  # "yes" or "no", if it is for one kind of concrete
    has_age_factors: bool = False
    reservation: Message | None = None  # that nothing lifts
    takes_table: ClassVar[bool] = False  # which the user imports

    @abstractmethod
    def curve(self, settings: Settings) -> Curve | None:
        """None if it is to be fitted to the cores."""

    def ages(self, settings: Settings) -> Span | None:
        return None


@dataclass(frozen=True, kw_only=True)
class PublishedFormula(PublishedCurve):
    form: type[Formula]
    # a, b, c, low, high, youngest and oldest, unless `check` holds them.
    values: Mapping[str, Decimal] = field(default_factory=dict)

    def curve(self, settings: Settings) -> Curve:
        values = self._values(settings)
        valid = tenths(values["low"]), tenths(values["high"])
        c = values.get("c", Decimal(0))
        return self.form(values["a"], values["b"], c, valid, settings.basis)

    def ages(self, settings: Settings) -> Span:
        values = self._values(settings)
        return values["youngest"], values["oldest"]

    def _values(self, settings: Settings) -> Mapping[str, Decimal]:
        return {**self.values, **(settings.values(self.check) if self.check else {})}


def decimals(**values: object) -> dict[str, Decimal]:
    return {name: Decimal(str(value)) for name, value in values.items()}


def curve_check(
    key: str, label: Message, form: type[Formula], values: Mapping[str, Decimal]
) -> Check:
    """For a formula that was written down from memory: its coefficients and its ranges."""
    quantities = (*form.coefficients, *_RANGE_QUANTITIES)
    return Check(
        key,
        label.template,
        form.statement,
        tuple(Coefficient(each, values[each.name], each.title) for each in quantities),
    )


@dataclass(frozen=True, kw_only=True)
class LineThroughCores(PublishedCurve):
    """Against the one of its `readings`."""

    def curve(self, settings: Settings) -> None:
        return None


@dataclass(frozen=True, kw_only=True)
class NoCurve(PublishedCurve):
    def curve(self, settings: Settings) -> Curve:
        return CoresAlone(settings.basis)


CORES_ALONE = NoCurve(label=msg("Cores alone"))
