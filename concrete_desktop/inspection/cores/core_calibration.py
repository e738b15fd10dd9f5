"""One concrete's curve as the survey's cores leave it, and whether they back it for a member."""

from collections.abc import Iterator
from copy import copy
from decimal import Decimal
from functools import cached_property

from concrete_desktop.inspection.arithmetic import decimal_of, tenths
from concrete_desktop.inspection.cores.core_rule import CORE_CORRECTION, CoreCount
from concrete_desktop.inspection.cores.pairs import (
    Concrete,
    Pair,
    arrangements_of,
    places_of,
    readings_matrix,
)
from concrete_desktop.inspection.cores.survey_cores import SurveyCores
from concrete_desktop.inspection.curves.conversion import CurveChoice
from concrete_desktop.inspection.curves.curve import Curve
from concrete_desktop.inspection.measurement.member import MeasuredMember
from concrete_desktop.inspection.measurement.zone_result import (
    Bounds,
    ZoneResult,
    cored_under,
    zone_names,
)
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.shown import STRENGTH, si_formula
from concrete_desktop.inspection.strength import Range
from concrete_desktop.inspection.survey.batches import known_grade
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import ORDINARY_SURFACE, SURFACE_STATES
from concrete_desktop.inspection.survey.settings import Setting
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve

LEAST_CORED_MEMBERS = 3
_MOST_UNREAD_NAMED = 3


class CoreCalibration:
    """As it stands, this serves a concrete that has no curve."""

    bounds_title = msg("Statistical estimate, apart from the standard")
    beyond_words = N_(
        "Weaker than where the cores can back a pass: {all}.[[ Take a core at the "
        "weakest of them.]]"
    )
    slow_modules: tuple[str, ...] = ()  # that it will need, and that a window may load beforehand

    def __init__(self, concrete: Concrete, choice: CurveChoice, cores: SurveyCores) -> None:
        self.concrete = concrete
        self.choice = choice
        self.cores = cores
        self.settings = cores.settings
        self.curve: Curve | None = choice.curve
        self.problem = choice.problem  # why there is no curve

    @property
    def behind(self) -> list[Pair]:
        """The cores that the strengths rely on."""
        return []

    @cached_property
    def own(self) -> list[Pair]:
        """The usable cores of this concrete."""
        return [pair for pair in self.cores.of(self.concrete) if pair.has(self._needs)]

    @property
    def description(self) -> Message | None:
        if self.curve is None:
            return None
        basis = self.curve.basis.title
        return msg("{curve}; {basis}", curve=self.curve.description, basis=basis)

    def convert(self, member: MeasuredMember) -> list[ZoneResult]:
        """Copies of its measured zones, with their strengths."""
        zones = [copy(zone) for zone in member.zones]
        needs = set(self._needs)
        for zone in zones:
            if self.curve is not None and zone.readings.keys() >= needs:
                zone.converted = zone.strength = self.curve.strength(zone.readings)
                zone.working = [*zone.working, *filter(None, [zone.strength.working])]
            if zone.strength is not None or not zone.zone.has_measurements:
                zone.missing = []
        self._adjust(member, zones)
        self._add_bounds(zones)
        return zones

    def objections(self, member: MeasuredMember, zones: list[ZoneResult]) -> Iterator[Objection]:
        """`zones` are those that count."""
        yield from self._of_zones(zones)
        yield from self._of_age(member)
        yield from self._of_surface(member)
        yield from self._unread_objections
        yield from self._of_excluded_cores(member)
        if "carbonation" in self._needs:
            yield from self.cores.conversion.carbonation.objections(zones)
        if self.behind:
            yield from self._of_cores_behind(member, zones)

    def checks(self) -> set[Check | None]:
        """The unchecked rules that every strength rests on."""
        published = self.choice.published
        return {published.check if published else None, *self._checks_of_cores}

    def advice(self, grade: Decimal) -> Message | None:
        """For a grade that the curve cannot show."""
        return None

    def working(self, member: MeasuredMember) -> list[Message]:
        """What was done to this member's zones alone."""
        return []

    def wanted_settings(self, member: MeasuredMember) -> list[Setting]:
        own = self.cores.conversion.own
        return own.wanted_settings(self.settings, is_fitted_here=False) if own else []

    def core_settings(self) -> list[Setting]:
        """Those that say how the cores are used."""
        settings = self.cores.rule.optional_settings(self.settings)
        return [each for each in settings if each is not CORE_CORRECTION]

    def cores_advice(self) -> Message:
        """What more cores would give."""
        return msg(
            "From 3 cores, each zone has a statistical interval. From 8, a calibration can back a "
            "verdict."
        )

    def statements(self) -> Iterator[Message]:
        """For the report: the curve, and what the cores did to it."""
        yield from ()

    def correction_statement(self) -> Message | None:
        """How the cores correct a published curve, if they do."""
        return None

    def bounds_statement(self) -> Message:
        source = msg("[[The few-cores model//A curve fitted to the cores]] gives")
        if (curve := self.cores.few_cores) is not None:
            source = msg(
                "The [[few-cores ]]curve {curve}, from {n} cores and 32 published studies, gives",
                curve=si_formula(curve.describe(self.cores.inputs)),
                n=len(self.cores.usable),
            )
        return msg(
            "{source} each zone an estimate and a 90 % interval, in {unit}. About 1 strength in 20 "
            "lies under the lower bound. These bounds are no part of the standard, and decide no "
            "verdict.",
            source=source,
            unit=STRENGTH,
        )

    def use_of(self, pair: Pair) -> Message:
        """A core's shape and factor, or why it is not used."""
        why = self.why_unused(pair)
        return pair.core.remark if why is None else msg("not used: {why}", why=why)

    @property
    def _needs(self) -> tuple[str, ...]:
        return self.curve.needs if self.curve else self.cores.inputs

    def why_unused(self, pair: Pair) -> Message | None:
        if pair.core.strength is None:
            return pair.core.remark
        if pair.zone.excluded:
            return msg("its zone is excluded")
        return None if pair.has(self._needs) else msg("its zone has no result")

    def _adjust(self, member: MeasuredMember, zones: list[ZoneResult]) -> None:
        """Corrects the zones' strengths, and marks those that lie beyond the cores."""

    def _add_bounds(self, zones: list[ZoneResult]) -> None:
        # Cores say nothing of another concrete, or of another type of path.
        paths = self._cored_paths
        if "velocity" in self.cores.inputs:
            zones = [zone for zone in zones if zone.zone.entry("arrangement") in paths]
        if paths and self.cores.few_cores is not None:
            add_bounds(zones, self.cores.few_cores, self.cores.inputs)

    @cached_property
    def _cored_paths(self) -> set[str]:
        usable = (pair for pair in self.cores.of(self.concrete) if pair.has(self.cores.inputs))
        return {pair.zone.zone.entry("arrangement") for pair in usable}

    @cached_property
    def _checks_of_cores(self) -> set[Check]:
        return {check for pair in self.behind for check in pair.zone.rests_on}

    @cached_property
    def _own_behind(self) -> list[Pair]:
        return [pair for pair in self.behind if pair.concrete == self.concrete]

    def _curve_statement(self, name: Message, *, with_ages: bool = True) -> Message:
        assert self.curve is not None
        ages = self.choice.ages if with_ages else None
        return msg(
            "{name}: {curve}{ages}; {basis}.",
            name=name,
            curve=self.curve.description,
            ages=msg(" and from {ages[0]} to {ages[1]} days", ages=ages) if ages else "",
            basis=self.curve.basis.title,
        )

    def _of_zones(self, zones: list[ZoneResult]) -> Iterator[Objection]:
        if unfinished := [zone for zone in zones if zone.strength is None]:
            template = N_(
                "Not counted, as there is no strength: {all}.[[ Retest, or exclude with a reason.]]"
            )
            yield Objection(msg(template, all=zone_names(unfinished)))
        yield from self._of_queries(zones)
        if off := [zone for zone in zones if _is_off_the_model(zone)]:
            template = N_(
                "Below or off the [[model's//curve's]] range[[, so take a core there]]: {all}."
            )
            yield Objection(msg(template, all=zone_names(off)))
        if beyond := [zone for zone in zones if zone.beyond_cores and not _is_off_the_model(zone)]:
            yield Objection(msg(self.beyond_words, all=zone_names(beyond)), only_pass=True)

    @staticmethod
    def _of_queries(zones: list[ZoneResult]) -> Iterator[Objection]:
        if queried := [zone for zone in zones if zone.is_queried]:
            template = N_(
                "Readings [[to check, then to mend or mark as checked//that are in doubt, and "
                "are not yet checked]]: {all}."
            )
            yield Objection(msg(template, all=zone_names(queried)))

    def _of_age(self, member: MeasuredMember) -> Iterator[Objection]:
        ages = self.choice.ages
        if ages is None:
            return
        if member.age is None and not member.slips.keys() & {"age", "cast_date"}:
            yield Objection(msg("The age is not given."))
        age = member.age
        if age is not None and not ages[0] <= age <= ages[1] and not self._backs_age(member, age):
            reason = msg(
                "The age is outside {ages[0]} to {ages[1]} days.[[ {way}]]",
                ages=ages,
                way=self._way_out_of_age(member),
            )
            yield Objection(reason)

    def _backs_age(self, member: MeasuredMember, age: Decimal) -> bool:
        """Cores carry their age with them: here, from half the member's to twice it."""
        ages = [pair.measured.age for pair in self._own_behind]
        return self._are_enough([each is not None and age / 2 <= each <= 2 * age for each in ages])

    def _way_out_of_age(self, member: MeasuredMember) -> Message:
        return msg("Take cores from members of this age.")

    def _of_surface(self, member: MeasuredMember) -> Iterator[Objection]:
        state = member.surface_state
        alike = [pair.measured.surface_state == state for pair in self._own_behind]
        if state != ORDINARY_SURFACE and not self._are_enough(alike):
            reason = msg(
                "The curve is not for this surface ({state}).[[ Take cores from members in "
                "the same state.]]",
                state=SURFACE_STATES[state],
            )
            yield Objection(reason)

    @staticmethod
    def _are_enough(alike: list[bool]) -> bool:
        """Whether three of the concrete's cores are like the member, or all if it has fewer."""
        return any(alike) and sum(alike) >= min(LEAST_CORED_MEMBERS, len(alike))

    @cached_property
    def _unread_objections(self) -> list[Objection]:
        return self._unread_among(self.cores.of(self.concrete))

    def _unread_among(self, pairs: list[Pair]) -> list[Objection]:
        """A core that is left out by mistake could be the weak one."""
        unread = [pair for pair in pairs if not (pair.is_set_aside or pair.has(self._needs))]
        unread.sort(key=lambda pair: str(pair.place))
        return [Objection(self._why_unread(pair)) for pair in unread[:_MOST_UNREAD_NAMED]]

    def _why_unread(self, pair: Pair) -> Message:
        if pair.core.strength is None:
            template = N_("The core at {place} is {use}.[[ Mend that, or mark it as not valid.]]")
            return msg(template, place=pair.place, use=self.use_of(pair))
        return msg(
            "The core at {place} has no usable readings beside it.[[ Complete them or, if "
            "the zone cannot be read, judge by cores alone.]]",
            place=pair.place,
        )

    def _of_excluded_cores(self, member: MeasuredMember) -> Iterator[Objection]:
        """Excluding a zone sets its readings aside, and says nothing against its core."""
        grade = known_grade(member.member, self.settings.basis)
        excluded = [zone for zone in member.zones if zone.excluded]
        if grade is not None and (weak := cored_under(excluded, grade)):
            reason = msg(
                "A valid core under the grade is in no figure, because its zone is excluded: "
                "{all}.[[ Restore the zone, and judge by cores alone if it cannot be read. If "
                "the core is faulty, mark it as not valid.]]",
                all=zone_names(weak),
            )
            yield Objection(reason, only_pass=True)

    def _of_cores_behind(
        self, member: MeasuredMember, zones: list[ZoneResult]
    ) -> Iterator[Objection]:
        others = [pair for pair in self.behind if pair.member.key != member.member.key]
        if queried := [pair for pair in others if pair.zone.is_queried]:
            yield Objection(
                msg("Cored zones with readings to check: {all}.", all=places_of(queried))
            )
        if not self._own_behind:
            yield Objection(
                msg("No core comes from this member's batch or grade.[[ Take one there.]]")
            )
            return
        cored_zones = [pair.zone for pair in self._own_behind]
        yield from self._of_paths(zones, arrangements_of(cored_zones, self._needs))
        cored = len({pair.member.key for pair in self.behind})
        least = min(LEAST_CORED_MEMBERS, self._members_served)
        if cored >= least:
            return
        own_cores = [pair.core for pair in self.behind if pair not in others]
        reason = msg(
            "Cores that stand for other members must come from at least {least} members, "
            "and these come from {cored}.[[ Core other members too.]]",
            least=least,
            cored=cored,
        )
        if self._count.shortfall(own_cores):
            yield Objection(reason)

    @property
    def _count(self) -> CoreCount:
        """How many cores it takes to stand behind the curve."""
        return self.cores.rule.least(self.settings)

    @property
    def _members_served(self) -> int:
        return self.cores.tested_members[self.concrete]

    def _paths(self, zones: list[ZoneResult]) -> list[str]:
        return arrangements_of((zone for zone in zones if zone.strength), self._needs)

    def _of_paths(self, zones: list[ZoneResult], backed: list[str]) -> Iterator[Objection]:
        if other := [path for path in self._paths(zones) if path not in backed]:
            reason = msg(
                "The cores behind the curve were paired with {backed} paths, and this member "
                "has {other} paths.[[ Take a core at such a zone.]]",
                backed=listed(map(msg, backed)),
                other=listed(map(msg, other)),
            )
            yield Objection(reason)


def add_bounds(
    zones: list[ZoneResult],
    curve: BoundedCurve,
    names: tuple[str, ...],
    factor: Decimal = Decimal(1),
) -> None:
    zones = [zone for zone in zones if zone.readings.keys() >= set(names)]
    points = readings_matrix(zones, names)
    rows = zip(curve.knows(points), curve.predict(points), *curve.bounds(points), strict=True)
    for zone, (is_known, *figures) in zip(zones, rows, strict=True):
        if is_known:
            zone.bounds = Bounds(*(tenths(decimal_of(each) * factor) for each in figures))


def _is_off_the_model(zone: ZoneResult) -> bool:
    strength = zone.strength
    return strength is not None and strength.figure is None and strength.range is not Range.ABOVE
