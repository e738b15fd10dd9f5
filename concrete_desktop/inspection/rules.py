"""A survey's standard, with the instruments and curves that its settings select."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from concrete_desktop.inspection.cores.core_rule import CORE_FACTOR
from concrete_desktop.inspection.curves.conversion import CurveChoice
from concrete_desktop.inspection.curves.own_curves import MODEL, MODEL_FACTOR, TYPED, scale_of
from concrete_desktop.inspection.measurement.hammer import USUAL_SCALE, Hammer
from concrete_desktop.inspection.measurement.member import Instruments
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.standards.standard import Standard
from concrete_desktop.inspection.standards.variant import PREFIX, VARIANT_CURVE, varied
from concrete_desktop.inspection.survey.entry_units import convertible, kept_entry
from concrete_desktop.inspection.survey.settings import Settings
from concrete_desktop.inspection.survey.slips import marked_slip
from concrete_desktop.inspection.survey.survey import Member, Survey, Zone
from concrete_desktop.messages import Message
from concrete_desktop.quantities.numbers import FEET, tidy
from concrete_desktop.quantities.units import INCH

_INCH_ENDINGS = ('"', "”", "′′", "''", "in", "in.", "inch", "inches")


class Rules:
    """Of `survey`, only what holds for all its members is read."""

    def __init__(self, survey: Survey, *, without_curve: bool = False) -> None:
        """`without_curve` is for calibrating, where no curve's own limits may keep a core out."""
        self.survey = survey
        self.standard = standard_of(survey)
        conversion = self.standard.conversion
        self.settings = Settings(
            survey, self.standard.title, conversion.basis, self.standard.settings
        )
        self.hammer = self._hammer()
        self._choices: dict[str, CurveChoice] = {}
        self.choice = self._choice_named(survey.curve)
        self.instruments = self._instruments()
        self._without_curve = without_curve

    @property
    def scale(self) -> str:
        return self.hammer.scale(self.settings) if self.hammer else USUAL_SCALE

    @cached_property
    def hammer_faults(self) -> list[Message]:
        hammer = self.instruments.hammer
        return hammer.faults(self.settings) if hammer else []

    def choice_of(self, member: Member) -> CurveChoice:
        if self._without_curve:
            return CurveChoice("")
        return self._choice_named(self.standard.conversion.curve_name(member, self.survey))

    def entry_order(self, zone: Zone) -> list[str]:
        """The entries that this zone takes, in the order that they are typed."""
        return self.instruments.entries(zone, self.settings) or self.standard.core_rule.entries(
            zone
        )

    def entry_of(self, name: str, typed: str) -> str:
        """What to keep of a zone's entry, with the unit that it was typed in."""
        return self.standard.with_unit(name, kept_entry(name, typed))

    def takes_a_space(self, name: str, typed: str) -> bool:
        """Whether what has been typed so far is the first part of a length."""
        return self._takes_a_fraction(name, typed) or self._is_within_feet(name, typed)

    def _is_within_feet(self, name: str, typed: str) -> bool:
        quantity = convertible(name)
        if quantity is None or INCH not in quantity.units:
            return False
        if typed.isdecimal():  # too short for millimetres, so "ft" may follow
            return bool(marked_slip(name, typed)) and not marked_slip(name, f"{typed} ft")
        feet, *inches = FEET.split(tidy(typed))
        return bool(feet and inches) and not inches[-1].endswith(_INCH_ENDINGS)

    def _takes_a_fraction(self, name: str, typed: str) -> bool:
        """Whether what has been typed so far is whole inches, which "1/2" may follow."""
        entry = self.entry_of(name, f"{typed} 1/2")
        return typed.isdecimal() and entry.endswith(INCH.symbol) and not marked_slip(name, entry)

    def member_entries(self, member: Member) -> set[str]:
        """Those that are asked for, beyond the age, grade and batch of every member."""
        names = set(self.standard.member_rule.entries)
        if member.entry("direct_velocity"):  # so that it can be removed
            names.add("direct_velocity")
        if self.standard.conversion.member_options(self.survey):
            names.add("curve")
        if self.instruments.pulse:
            names.update(self.instruments.pulse.member_entries(member))
        return names

    def _choice_named(self, name: str) -> CurveChoice:
        if name not in self._choices:
            has_pulse = self.standard.pulse is not None
            conversion = self.standard.conversion
            self._choices[name] = conversion.choose(
                name, self.settings, self.hammer, has_pulse=has_pulse
            )
        return self._choices[name]

    def _hammer(self) -> Hammer | None:
        """That of the curve, where the standard has several."""
        published = self.standard.conversion.curves.get(self.survey.curve)
        if published is not None and published.hammer is not None:
            return published.hammer
        if self.survey.curve == MODEL and self.survey.model is not None:
            for hammer in self.standard.hammers:
                if hammer.scale(self.settings) == scale_of(self.survey.model):
                    return hammer
        return self.standard.hammer

    def _instruments(self) -> Instruments:
        standard = self.standard
        readings = set(standard.conversion.readings)
        if self.choice.published is not None:
            readings.update(self.choice.published.readings)
        if self.choice.curve is not None:
            readings.update(self.choice.curve.needs)
        return Instruments(
            self.hammer if "rebound" in readings else None,
            standard.pulse if "velocity" in readings else None,
            standard.conversion.carbonation if "carbonation" in readings else None,
        )


def standard_of(survey: Survey) -> Standard:
    """Raises if its variant is ill defined."""
    return varied(STANDARDS[survey.standard], survey.entries)


def switch_standard(survey: Survey, name: str, variant: Mapping[str, str] | None = None) -> None:
    """A curve that the new standard cannot use gives way to that standard's default."""
    old = standard_of(survey).conversion
    entries = {key: text for key, text in survey.entries.items() if not key.startswith(PREFIX)}
    entries.update(variant or {})
    new = varied(STANDARDS[name], entries).conversion
    survey.standard = name
    survey.entries = entries
    kept = [*new.curves]
    if new.own is not None:
        kept.append(MODEL)
        if old.own is not None and (old.own.form, old.basis) == (new.own.form, new.basis):
            kept.append(TYPED)
    if survey.curve not in kept or (variant and VARIANT_CURVE in new.curves):
        survey.curve = new.default
    if old.basis != new.basis:
        survey.entries |= {CORE_FACTOR.name: "", MODEL_FACTOR.name: ""}
    for position, member in enumerate(survey.members):
        own_curve = member.entry("curve")
        if new.is_by_member and own_curve and not new.named(own_curve):
            survey.members[position] = replace(member, entries=member.entries | {"curve": ""})
