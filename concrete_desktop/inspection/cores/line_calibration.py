"""A test region's strengths from its own cores: by a line through them, or with no curve."""

from collections.abc import Iterator

from concrete_desktop.inspection.cores import reach
from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.cores.pairs import Concrete, Pair
from concrete_desktop.inspection.cores.survey_cores import SurveyCores
from concrete_desktop.inspection.curves.conversion import CurveChoice
from concrete_desktop.inspection.curves.core_line import CoreLine, fit_core_line
from concrete_desktop.inspection.curves.curve import CoresAlone
from concrete_desktop.inspection.measurement.member import MeasuredMember
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.shown import STRENGTH
from concrete_desktop.inspection.survey.batches import batch_name
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.messages import N_, InputError, Message, msg


class LineCalibration(CoreCalibration):
    curve: CoreLine | None
    bounds_title = msg("Single locations")
    slow_modules = ("scipy.special",)

    def __init__(self, concrete: Concrete, choice: CurveChoice, cores: SurveyCores) -> None:
        super().__init__(concrete, choice, cores)
        # With too few cores of its own, a region has figures from all the survey's, and no verdict.
        self._pairs = self.own if len(self.own) >= self._count.least else cores.usable
        try:
            self.curve = self._fitted()
        except InputError as error:
            self.problem = error.message

    @property
    def behind(self) -> list[Pair]:
        return self._pairs

    def checks(self) -> set[Check | None]:
        return super().checks() | {self.cores.rule.check}

    def cores_advice(self) -> Message:
        return _advice(self)

    def statements(self) -> Iterator[Message]:
        if self.curve is None:
            return
        name = self.choice.label
        if len(self._pairs) < len(self.cores.usable):
            region = batch_name(pair.member for pair in self._pairs)
            name = msg("{name} ({region})", name=name, region=region)
        yield self._curve_statement(name)
        yield reach.STATEMENT

    def bounds_statement(self) -> Message:
        return msg(
            "One location's value is its 5 % lower prediction bound, in {unit}.", unit=STRENGTH
        )

    def _fitted(self) -> CoreLine:
        if len(self._pairs) < self._count.least:
            cause = N_(
                "The line needs {least} valid cores at locations with readings, and there are "
                "{n}[[. Take more cores]]"
            )
            raise InputError(msg(cause, least=self._count.least, n=len(self._pairs)))
        check = self.cores.rule.check
        assert check is not None
        (reading,) = self.cores.inputs
        return fit_core_line(
            reading,
            [pair.zone.readings[reading] for pair in self._pairs],
            [pair.strength for pair in self._pairs],
            self.settings.values(check)["least_scatter"],
            self.settings.basis,
        )

    def _adjust(self, member: MeasuredMember, zones: list[ZoneResult]) -> None:
        if self.curve is not None:
            cored = reach.Reach.of_cores(self._pairs, self.curve.needs)
            for zone in zones:
                zone.beyond_cores = cored.falls_outside(zone)

    def _add_bounds(self, zones: list[ZoneResult]) -> None:
        for zone in zones:
            if self.curve is not None and zone.strength and zone.strength.value:
                zone.bounds = self.curve.bounds(zone.readings, zone.strength.value)


class CoresAloneCalibration(CoreCalibration):
    def __init__(self, concrete: Concrete, choice: CurveChoice, cores: SurveyCores) -> None:
        super().__init__(concrete, choice, cores)
        self.curve = CoresAlone(cores.settings.basis)

    def objections(self, member: MeasuredMember, zones: list[ZoneResult]) -> Iterator[Objection]:
        pairs = self.cores.of(self.concrete)
        yield from self._unread_among([p for p in pairs if p.member.key == member.member.key])
        yield from self._of_excluded_cores(member)
        yield from self._of_queries([z for z in zones if z.strength and "note" in z.queries])

    def cores_advice(self) -> Message:
        return _advice(self)

    def statements(self) -> Iterator[Message]:
        yield msg("Cores alone, with no curve.")

    def _adjust(self, member: MeasuredMember, zones: list[ZoneResult]) -> None:
        for zone in zones:
            if zone.core is not None and zone.strength is not None:
                zone.strength = zone.core.strength
                zone.converted = None

    def _add_bounds(self, zones: list[ZoneResult]) -> None:
        """A core is a measurement, and has none."""


def _advice(calibration: CoreCalibration) -> Message:
    return msg(
        "Usable cores of this member's concrete: {n}. Judging it as a whole takes {count}.",
        n=len(calibration.own),
        count=calibration.cores.rule.count,
    )
