"""The hammer: which readings a zone takes, and how they become its corrected rebound number."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import ClassVar

from concrete_desktop.inspection.measurement import corrections
from concrete_desktop.inspection.measurement.anvil import Anvil
from concrete_desktop.inspection.measurement.reading_sets import ReadingRule
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import READINGS
from concrete_desktop.inspection.survey.settings import Setting, Settings, number_setting
from concrete_desktop.inspection.survey.survey import Zone
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.catalogue import Quantity

USUAL_SCALE = "R"  # of the mechanical hammer of 2.207 J
SCALE = Setting(
    "scale",
    msg("The hammer's scale:"),
    options={USUAL_SCALE: msg("R (mechanical hammer)"), "Q": msg("Q (optical hammer)")},
)
_READINGS_A_ZONE = number_setting(
    msg("Readings a zone:"),
    Quantity("readings", N_("Rebound readings a zone"), low=9, high=len(READINGS)),
)


@dataclass(frozen=True)
class Hammer(ABC):
    readings: ReadingRule
    anvil: Anvil | None = None  # None: the maker states it
    check: Check | None = None
    set_up: ClassVar[tuple[str, ...]]  # the entries that come before the readings

    @property
    def settings(self) -> list[Setting]:
        if not self.readings.takes_more:
            return []
        return [replace(_READINGS_A_ZONE, usual=str(self.readings.count))]

    @property
    @abstractmethod
    def statement(self) -> Message: ...

    def scale(self, settings: Settings) -> str:
        """A curve serves only hammers of the scale that it was made with."""
        return settings.choice(SCALE)

    def problem(self, settings: Settings) -> Message | None:
        """Why no curve can take its readings."""
        return None

    def faults(self, settings: Settings) -> list[Message]:
        return list(self.anvil.faults(settings.survey)) if self.anvil else []

    def entries(self, zone: Zone, settings: Settings) -> list[str]:
        count = self.readings.count
        if self.readings.takes_more:
            count = int(settings.numbers.get(_READINGS_A_ZONE.name, count))
        # Readings beyond the standard's number stay within reach, so that they can be removed.
        return [name for place, name in enumerate(READINGS) if place < count or zone.entry(name)]

    def measure(self, result: ZoneResult, settings: Settings, *, horizontal_only: bool) -> None:
        """`horizontal_only` is for a curve that takes side faces struck horizontally alone."""
        rebound = self._reduced(result, settings)
        if rebound is None:
            return
        result.uncorrected_rebound = result.rebound = rebound
        corrected = self._corrected(result, rebound, settings, horizontal_only)
        if corrected is None:
            return
        if corrected > 0:
            result.rebound = result.readings["rebound"] = corrected
        else:
            result.rebound = None
            result.errors["rebound"] = msg(
                "the corrected R is {value}, which is not possible[[; check the readings and "
                "the correction]]",
                value=corrected,
            )

    def _reduced(self, result: ZoneResult, settings: Settings) -> Decimal | None:
        zone = result.zone
        rule = self.readings
        typed = [name for name in READINGS if zone.entries.get(name)]
        if not rule.takes(len(typed)):
            result.missing.append(
                msg(
                    "{standard} takes {needed} rebound readings, and there are {count}",
                    standard=settings.title,
                    needed=rule.count,
                    count=len(typed),
                )
            )
            return None
        if blank := [name for name in self.set_up if not zone.entry(name)]:
            result.missing.append(
                msg("the impact direction and the casting face are both needed")
                if "face" in blank
                else msg("the impact direction is needed")
            )
            return None
        if any(name not in result.numbers for name in typed):
            return None
        reduced = rule.reduce({name: result.numbers[name] for name in typed})
        result.dropped = reduced.dropped
        result.queries |= reduced.queries
        if reduced.value is None:
            result.errors["rebound"] = msg(
                "The set is rejected: {why}[[. Test the zone again, or exclude it]]",
                why=reduced.how,
            )
        else:
            result.working.append(reduced.how)
        return reduced.value

    @abstractmethod
    def _corrected(
        self, result: ZoneResult, rebound: Decimal, settings: Settings, horizontal_only: bool
    ) -> Decimal | None:
        """None, with the reason in `result`, where it cannot be corrected."""


@dataclass(frozen=True)
class TabledHammer(Hammer):
    """The Chinese standards' hammer, whose corrections for direction and face are printed."""

    heavy_energy: str = ""  # of a heavier hammer, which the printed corrections are not for
    set_up = ("direction", "face")

    @property
    def statement(self) -> Message:
        if self.heavy_energy:
            corrected = msg(
                "The hammer is of {energy}, and strikes side faces horizontally.",
                energy=self.heavy_energy,
            )
        else:
            corrected = msg(
                "The tabled correction for direction is added, and then that for the casting "
                "face, which is looked up with the R so corrected."
            )
        return _statement(self.readings, corrected)

    def scale(self, settings: Settings) -> str:
        scale = super().scale(settings)
        return f"{self.heavy_energy} {scale}".strip()

    def problem(self, settings: Settings) -> Message | None:
        if settings.choice(SCALE) == USUAL_SCALE:
            return None
        return msg(
            "{standard} is for R values. An optical hammer's Q values are another scale",
            standard=settings.title,
        )

    def measure(self, result: ZoneResult, settings: Settings, *, horizontal_only: bool) -> None:
        direction = result.zone.entry("direction")
        face = result.zone.entry("face")
        if _is_unusual(direction, face):
            result.queries["direction"] = msg(
                "“{direction}” on the {face} face fits only a member that was turned after "
                "casting[[; check both]]",
                direction=msg(direction),
                face=msg(face),
            )
        super().measure(result, settings, horizontal_only=horizontal_only)

    def _corrected(
        self, result: ZoneResult, rebound: Decimal, settings: Settings, horizontal_only: bool
    ) -> Decimal | None:
        direction = result.zone.entry("direction")
        face = result.zone.entry("face")
        if (direction, face) == ("horizontal", "side"):
            result.for_direction = result.for_face = Decimal("0.0")
            return rebound
        if horizontal_only or self.heavy_energy:
            result.errors["direction"] = msg(
                "the curve is for horizontal tests on side faces only[[; test a side face, or "
                "judge the member by cores alone (JGJ/T 384-2016)]]"
            )
            return None
        table = corrections.PRINTED
        if self.check is not None:
            table = settings.values(self.check)
            result.rests_on.add(self.check)
        result.for_direction = corrections.direction_correction(rebound, direction, table)
        result.for_face = corrections.face_correction(rebound + result.for_direction, face, table)
        if result.for_direction:
            result.working.append(
                msg(
                    "For direction ({direction}): {figure:+}",
                    direction=msg(direction),
                    figure=result.for_direction,
                )
            )
        if result.for_face:
            result.working.append(
                msg("For the {face} face: {figure:+}", face=msg(face), figure=result.for_face)
            )
        return rebound + result.for_direction + result.for_face


@dataclass(frozen=True)
class MakersHammer(Hammer):
    """Under EN and ASTM, the correction for direction is the hammer maker's."""

    set_up = ("direction",)

    @property
    def statement(self) -> Message:
        corrected = msg("A correction for direction is the hammer maker's, as the tester gave it.")
        return _statement(self.readings, corrected)

    def entries(self, zone: Zone, settings: Settings) -> list[str]:
        names = super().entries(zone, settings)
        if zone.entry("direction") != "horizontal":
            names.append("direction_correction")
        return names

    def _corrected(
        self, result: ZoneResult, rebound: Decimal, settings: Settings, horizontal_only: bool
    ) -> Decimal | None:
        direction = result.zone.entry("direction")
        if direction == "horizontal":
            return rebound
        correction = result.numbers.get("direction_correction")
        if correction is None:
            result.missing.append(
                msg(
                    "R is not corrected for direction[[: give the hammer maker's correction, or 0]]"
                )
            )
            return None
        result.for_direction = correction
        result.working.append(msg("The maker's correction: {figure:+}", figure=correction))
        if correction and (correction > 0) == direction.startswith("up"):
            result.queries["direction_correction"] = msg(
                "the correction is usually negative upward and positive downward[[; check its "
                "sign]]"
            )
        return rebound + correction


def _statement(readings: ReadingRule, corrected: Message) -> Message:
    return msg(
        "Rebound number R. {rule} {corrections}", rule=readings.statement, corrections=corrected
    )


def _is_unusual(direction: str, face: str) -> bool:
    if face == "side":
        return direction.endswith("90")
    return bool(direction and face) and not direction.startswith("down" if face == "top" else "up")
