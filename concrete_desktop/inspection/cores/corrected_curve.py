"""A formula or table, with the standard's correction where the concrete has enough cores."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property

import numpy as np

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.cores import reach
from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.cores.core_rule import CORE_CORRECTION, CorrectionKind
from concrete_desktop.inspection.cores.correction import Correction
from concrete_desktop.inspection.cores.pairs import Pair, places_of
from concrete_desktop.inspection.curves import age_factors
from concrete_desktop.inspection.curves.curve import Curve
from concrete_desktop.inspection.curves.limits import ADOPTION_LIMITS
from concrete_desktop.inspection.measurement.member import MeasuredMember
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.shown import STRENGTH
from concrete_desktop.inspection.strength import Range, Strength
from concrete_desktop.inspection.survey.batches import batch_name, known_grade
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import DIRECT, YES
from concrete_desktop.inspection.survey.settings import Setting
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.quantities.display import mpa
from concrete_desktop.scoring.curve_errors import CurveErrors, curve_errors

Converted = Sequence[tuple[Pair, Strength]]  # cores, each beside its zone's strength


class CorrectedCurve(CoreCalibration):
    curve: Curve
    beyond_words = N_(
        "Weaker than where the cores can back a pass, as only those that reach the grade do so: "
        "{all}.[[ Take a core at the weakest of them.]]"
    )

    @cached_property
    def converted(self) -> Converted:
        """By the curve as it stands."""
        return [(pair, self.curve.strength(pair.zone.readings)) for pair in self.own]

    @cached_property
    def correction(self) -> Correction | None:
        kind = self.cores.rule.correction
        within = [(pair, strength.value) for pair, strength in self.converted if strength.value]
        is_wanted = self.settings.choice(CORE_CORRECTION) == YES
        if kind is None or not is_wanted or len(within) < self._count.least:
            return None
        return Correction(within, by_factor=kind is CorrectionKind.FACTOR)

    @cached_property
    def behind(self) -> list[Pair]:
        return self.correction.pairs if self.correction else []

    @property
    def description(self) -> Message | None:
        plain = super().description
        return msg("{curve}; corrected by the cores", curve=plain) if self.correction else plain

    def objections(self, member: MeasuredMember, zones: list[ZoneResult]) -> Iterator[Objection]:
        yield from super().objections(member, zones)
        published = self.choice.published
        if published and published.reservation:
            yield Objection(published.reservation)
        pumped = member.member.entry("pumped")
        if published and published.pumped and pumped not in ("", published.pumped):
            reason = msg("Its curve does not suit whether it was pumped.[[ Choose one that does.]]")
            yield Objection(reason)
        if self.correction:
            yield from self._of_correction
            return
        if published is None:
            template = N_(
                "The curve [[was typed in//is the agency's own]], and no cores back it.[[ {way}]]"
            )
            yield Objection(msg(template, way=self._way_out))
        elif other := [path for path in self._paths(zones) if path != DIRECT]:
            template = N_(
                "On {paths} readings, a curve that no cores back can miss by about a "
                "quarter.[[ {way}]]"
            )
            yield Objection(msg(template, paths=listed(map(msg, other)), way=self._way_out))
        yield from self._contradictions

    def checks(self) -> set[Check | None]:
        return super().checks() | {self.cores.rule.check if self.correction else None}

    def advice(self, grade: Decimal) -> Message | None:
        way = self.cores.conversion.for_stronger
        if way is None or grade <= self.curve.valid[1]:
            return None
        template = N_("The curve ends at {top}, under the grade.[[ {way}]]")
        return msg(template, top=mpa(self.curve.valid[1]), way=way)

    def working(self, member: MeasuredMember) -> list[Message]:
        factor = self._age_factor(member)
        return [msg("Each zone is multiplied by the age factor {k}.", k=factor)] if factor else []

    def wanted_settings(self, member: MeasuredMember) -> list[Setting]:
        for_age = [age_factors.AGE_FACTORS] if self._is_old(member) else []
        return [*super().wanted_settings(member), *for_age]

    def core_settings(self) -> list[Setting]:
        return self.cores.rule.optional_settings(self.settings)

    def cores_advice(self) -> Message:
        if self.cores.rule.correction is None:
            return super().cores_advice()
        template = N_("{words} A batch or grade corrects its curve with {count}.")
        return msg(template, words=super().cores_advice(), count=self._count)

    def statements(self) -> Iterator[Message]:
        yield self._curve_statement(self.choice.label)
        if self._wants_age_factors:
            yield age_factors.STATEMENT
        errors = errors_on_cores(self.converted)
        if errors is None:
            return
        fix = msg("No correction is made.")
        if self.correction:
            fix = msg("{text}.", text=self.correction.working)
        yield msg(
            "{name}: uncorrected, the curve misses the cores by {e:.1f} % on average. {fix}",
            name=batch_name(pair.member for pair in self.own),
            e=errors.mean,
            fix=fix,
        )
        if self.correction:
            yield reach.STATEMENT

    def correction_statement(self) -> Message | None:
        if self.correction is None:
            return None
        name = batch_name(pair.member for pair in self.own)
        return msg("{label}: {value}", label=name, value=self.correction.working)

    def why_unused(self, pair: Pair) -> Message | None:
        why = super().why_unused(pair)
        if why is None and self.correction and pair not in self.behind:
            return msg("its zone is off the curve")
        return why

    def _adjust(self, member: MeasuredMember, zones: list[ZoneResult]) -> None:
        factor = self._age_factor(member)
        if self.correction is None and factor is None:
            return
        grade = known_grade(member.member, self.settings.basis)
        backed = self._reach(grade)
        for zone in zones:
            if zone.converted is None:
                continue
            if self.correction:
                zone.strength = self.correction.apply(zone.converted, self.curve.valid)
                is_outside = backed.falls_outside(zone) if backed else zone.core_strength is None
                zone.beyond_cores = is_outside and self._needs_cores(zone, grade)
            else:
                zone.strength = self._aged(zone.converted, factor)
            zone.working += filter(None, [zone.strength.working])

    def _needs_cores(self, zone: ZoneResult, grade: Decimal | None) -> bool:
        """A zone that reaches its grade on the standard's own curve owes nothing to the cores."""
        uncorrected = zone.converted.figure if zone.converted else None
        if self.choice.published is None or uncorrected is None or grade is None:
            return True
        return uncorrected < grade

    def _reach(self, grade: Decimal | None) -> reach.Reach | None:
        """One amount lifts every zone, so a core under the grade backs no pass beside it."""
        sound = [pair for pair in self.behind if grade is None or pair.strength >= grade]
        return reach.Reach.of_cores(sound, self.curve.needs) if sound else None

    @property
    def _wants_age_factors(self) -> bool:
        published = self.choice.published
        has_them = published is not None and published.has_age_factors
        is_stated = self.settings.choice(age_factors.AGE_FACTORS) == YES
        return has_them and is_stated and self.correction is None

    def _is_old(self, member: MeasuredMember) -> bool:
        """Whether the age factors come into question."""
        published = self.choice.published
        if published is None or not published.has_age_factors or self.correction:
            return False
        return member.age is not None and member.age > age_factors.FIRST_DAY

    def _age_factor(self, member: MeasuredMember) -> Decimal | None:
        if member.age is None or not (self._wants_age_factors and self._is_old(member)):
            return None
        if age_factors.why_no_age_factor(member, self.settings.basis):
            return None
        return age_factors.age_factor(member.age)

    def _aged(self, strength: Strength, factor: Decimal | None) -> Strength:
        before = strength.figure
        if factor is None or before is None:
            return strength
        after = tenths(before * factor)
        working = msg(
            "For the age: {f} × {factor} = {to}", f=before, factor=factor, to=STRENGTH.worked(after)
        )
        return strength.moved_to(after, self.curve.valid, working)

    def _backs_age(self, member: MeasuredMember, age: Decimal) -> bool:
        return self._age_factor(member) is not None or super()._backs_age(member, age)

    def _way_out_of_age(self, member: MeasuredMember) -> Message:
        if self.correction:
            return super()._way_out_of_age(member)
        if not self._is_old(member):
            return self._way_out
        if why := age_factors.why_no_age_factor(member, self.settings.basis):
            return msg("{way} The age factors do not apply: {why}.", way=self._way_out, why=why)
        template = N_("{way} If it is sound and cannot be cored, choose the age factors.")
        return msg(template, way=self._way_out)

    @property
    def _way_out(self) -> Message:
        if self.cores.rule.correction is None:
            return msg("Calibrate with cores.")
        template = N_("Correct the curve with cores from this batch or grade ({count}).")
        return msg(template, count=self._count)

    @cached_property
    def _of_correction(self) -> list[Objection]:
        assert self.correction is not None
        found = []
        if shortfall := self._count.shortfall([pair.core for pair in self.behind]):
            template = N_("The correction takes {count}.[[ Take {more} more.]]")
            found.append(Objection(msg(template, count=self._count, more=shortfall)))
        if odd := [pair for pair in self.correction.odd if pair.zone.zone.entry("checked") != YES]:
            template = N_(
                "These cores lie over 25 % from what the others show.[[ Check them, then mend "
                "them or mark their zones as checked// They are]]: {all}."
            )
            found.append(Objection(msg(template, all=places_of(odd))))
        return found

    @cached_property
    def _contradictions(self) -> list[Objection]:
        aged = [(p, self._aged(f, self._age_factor(p.measured))) for p, f in self.converted]
        return contradictions(aged, self._way_out)


def errors_on_cores(converted: Converted) -> CurveErrors | None:
    """A zone that is known only by a limit counts where its core lies on the wrong side of it."""
    figures = [
        (pair.strength, f.figure)
        for pair, f in converted
        if f.figure and (f.value or (pair.strength > f.figure) == (f.range is Range.BELOW))
    ]
    return curve_errors(*np.array(sorted(figures), dtype=float).T) if figures else None


def contradictions(converted: Converted, way_out: Message) -> list[Objection]:
    """Of a curve that was made elsewhere, by the cores here."""
    errors = errors_on_cores(converted)
    if errors is None or ADOPTION_LIMITS.allow(errors):
        return []
    reason = msg(
        "The curve misses the cores by {errors}; {allowed} are allowed.[[ {way}]]",
        errors=ADOPTION_LIMITS.shown(errors),
        allowed=ADOPTION_LIMITS.allowed,
        way=way_out,
    )
    return [Objection(reason)]
