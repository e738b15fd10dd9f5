"""A survey's results. Each is worked out when first asked for, so typing stays quick."""

from collections import Counter, defaultdict
from functools import cached_property
from operator import is_
from typing import TypeVar

from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.cores.corrected_curve import CorrectedCurve
from concrete_desktop.inspection.cores.line_calibration import (
    CoresAloneCalibration,
    LineCalibration,
)
from concrete_desktop.inspection.cores.model_calibration import ModelCalibration
from concrete_desktop.inspection.cores.pairs import Concrete, Pair
from concrete_desktop.inspection.cores.sites import Site, SitePlanner
from concrete_desktop.inspection.cores.survey_cores import SurveyCores
from concrete_desktop.inspection.curves.conversion import CurveChoice
from concrete_desktop.inspection.curves.curve import CoresAlone, Curve
from concrete_desktop.inspection.curves.model_curve import ModelCurve
from concrete_desktop.inspection.measurement.member import MeasuredMember
from concrete_desktop.inspection.measurement.void_notes import query_void_notes
from concrete_desktop.inspection.measurement.zero_times import ZeroTimes
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.rules import Rules
from concrete_desktop.inspection.survey.batches import SIZE_PREFIX, batch_key, known_grade
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.details import ANVIL_CHECKS, DETAILS, SURFACE_CONDITION
from concrete_desktop.inspection.survey.entries import DAMP
from concrete_desktop.inspection.survey.remark_words import damp_clauses
from concrete_desktop.inspection.survey.settings import Setting
from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.member_result import MemberResult, conclude_member
from concrete_desktop.messages import Message, msg
from concrete_desktop.progress import Progress, Step
from concrete_desktop.quantities.numbers import plain_name

T = TypeVar("T")

# The details that no result depends on.
_DESCRIPTIONS = DETAILS.keys() - {"date", SURFACE_CONDITION, *ANVIL_CHECKS}
_LONGEST_QUOTE = 60


class Assessment:
    """Of a survey that does not change afterwards."""

    def __init__(self, survey: Survey, rules: Rules | None = None) -> None:
        self.survey = survey
        self.rules = rules or Rules(survey)
        # By the member's key.
        self._measured: dict[str, MeasuredMember] = {}
        self._results: dict[str, MemberResult] = {}
        self._calibrations: dict[Concrete, CoreCalibration] = {}

    def after_editing(self, survey: Survey, before: Member, after: Member) -> "Assessment":
        """Of a survey that differs in one member's entries alone."""
        later = Assessment(survey, self.rules)
        if ZeroTimes.of([before]) == ZeroTimes.of([after]):
            later._zero_times = self._zero_times
        elif later._zero_times != self._zero_times:  # which every member's queries rest on
            return later
        later._measured = _without(self._measured, after.key)
        if self._stands_alone(before, after):
            later.cores = self.cores
            later._names = self._names
            later._calibrations = self._calibrations
            later._results = _without(self._results, after.key)
        return later

    def after_changing(self, survey: Survey) -> "Assessment":
        """Of any later state of the survey. It keeps the members' results if they still hold."""
        later = Assessment(survey)
        if _gives_the_same_member_results(self.survey, survey):
            later.cores = self.cores
            later._measured = self._measured
            later._calibrations = self._calibrations
            later._results = self._results
        return later

    def work_out(self, progress: Progress) -> None:
        """Every member's result, which takes a while in a large survey."""
        members = self.survey.members
        for done, member in enumerate(members):
            progress(Step(done / len(members)))
            self.result(member)

    def concrete_of(self, member: Member) -> Concrete:
        batch = batch_key(member, self.rules.settings.basis)
        return Concrete(batch, self.rules.choice_of(member).name)

    def measured(self, member: Member) -> MeasuredMember:
        if member.key not in self._measured:
            self._measured[member.key] = self._measure(member)
        return self._measured[member.key]

    def calibration(self, member: Member) -> CoreCalibration:
        """Of the member's concrete."""
        concrete = self.concrete_of(member)
        if concrete not in self._calibrations:
            choice = self.rules.choice_of(member)
            self._calibrations[concrete] = self._calibration_kind(choice)(
                concrete, choice, self.cores
            )
        return self._calibrations[concrete]

    def result(self, member: Member) -> MemberResult:
        if member.key not in self._results:
            standard = self.rules.standard
            self._results[member.key] = conclude_member(
                self.measured(member),
                self.calibration(member),
                standard.member_rule,
                self._objections(member),
                standard.checks,
            )
        return self._results[member.key]

    @property
    def results(self) -> list[MemberResult]:
        return [self.result(member) for member in self.survey.members]

    @property
    def begun(self) -> list[MemberResult]:
        """In the survey's order."""
        return [self.result(member) for member in self.survey.members if member.has_measurements]

    @property
    def weakest_first(self) -> list[MemberResult]:
        return sorted(self.begun, key=lambda result: result.weakness)

    @property
    def calibrations(self) -> list[CoreCalibration]:
        """One for each concrete."""
        members = [m for m in self.survey.members if m.has_measurements] or self.survey.members
        return list(dict.fromkeys(map(self.calibration, members)))

    @property
    def curve(self) -> Curve | None:
        """The first that any member has."""
        return next((each.curve for each in self.calibrations if each.curve), None)

    @cached_property
    def cores(self) -> SurveyCores:
        members = self.survey.members
        pairs = [
            Pair(self.measured(member), self.concrete_of(member), zone, zone.core)
            for member in members
            if member.has_cores
            for zone in self.measured(member).zones
            if zone.core is not None
        ]
        tested = Counter(self.concrete_of(member) for member in members if member.is_tested)
        rules = self.rules
        return SurveyCores(
            pairs,
            tested,
            rules.instruments.inputs,
            rules.scale,
            rules.standard.core_rule,
            rules.standard.conversion,
            rules.settings,
        )

    @cached_property
    def batches(self) -> list[Batch]:
        rule = self.rules.standard.batch_rule
        if rule is None:
            return []
        by_key = defaultdict(list)
        for result in self.results:
            if result.counting or result.has_weak_core:
                by_key[result.calibration.concrete.batch].append(result)
        return [
            rule.assess(key, members, self.rules.settings)
            for key, members in by_key.items()
            if len(members) >= rule.least_members
        ]

    @property
    def batches_of_note(self) -> list[Batch]:
        return [batch for batch in self.batches if batch.is_of_note]

    @property
    def leads_with_batches(self) -> bool:
        """Whether the verdict is on each batch or test region before it is on any member."""
        rule = self.rules.standard.batch_rule
        return rule is not None and rule.leads

    def batch_of(self, member: Member) -> Batch | None:
        key = self.concrete_of(member).batch
        return next((batch for batch in self.batches if batch.key == key), None)

    def is_judged_in_a_batch(self, result: MemberResult) -> bool:
        """Whether it is too little tested to be judged alone, and its batch has a verdict."""
        batch = self.batch_of(result.member) if result.counts_only_in_its_batch else None
        return batch is not None and batch.verdict is not None

    @property
    def checks_used(self) -> list[Check]:
        """The unchecked rules that any result rests on."""
        of_members = {check for result in self.results for check in result.checks}
        used = of_members.union(*(batch.checks for batch in self.batches))
        return [check for check in self.rules.standard.checks if check in used]

    @cached_property
    def core_sites(self) -> list[Site]:
        inputs = self.cores.inputs
        if not inputs:
            return []
        sites = (
            Site(result.member, result.calibration.concrete, zone)
            for result in self.results
            for zone in result.zones
        )
        return SitePlanner(sites, inputs, self.cores.rule.least(self.rules.settings)).suggest()

    def wanted_settings(self, member: Member) -> list[Setting]:
        """Those that the curve and this member's readings call for."""
        rules = self.rules
        return [
            *self.calibration(member).wanted_settings(self.measured(member)),
            *rules.instruments.wanted_settings(member, rules.settings),
            *rules.standard.member_rule.settings,
            *rules.standard.core_rule.required_settings(rules.settings),
        ]

    def _measure(self, member: Member) -> MeasuredMember:
        rules = self.rules
        horizontal_only = rules.choice_of(member).horizontal_only
        measured = rules.instruments.measure(
            member, rules.settings, horizontal_only=horizontal_only
        )
        self._zero_times.query(measured.zones)
        query_void_notes(measured.zones)
        grade = known_grade(member, rules.settings.basis)
        for zone in measured.zones:
            if zone.zone.has_core:
                zone.core = rules.standard.core_rule.read(zone, rules.settings, grade)
                if zone.core_strength is not None and not zone.excluded:
                    zone.readings["core"] = zone.core_strength
        return measured

    def _calibration_kind(self, choice: CurveChoice) -> type[CoreCalibration]:
        if isinstance(choice.curve, ModelCurve):
            return ModelCalibration
        if isinstance(choice.curve, CoresAlone):
            return CoresAloneCalibration
        if choice.curve is not None:
            return CorrectedCurve
        if choice.published is None or choice.problem is not None:
            return CoreCalibration
        # A line is wanted, but cores at which nothing was read can only stand alone.
        cored = [pair.zone.zone for pair in self.cores.pairs]
        is_read = any(zone.entry("r1") or zone.entry("t1") or zone.entry("times") for zone in cored)
        return LineCalibration if is_read or not cored else CoresAloneCalibration

    def _objections(self, member: Member) -> list[Objection]:
        """Those that come from outside the member and its concrete."""
        reasons = [*self.rules.hammer_faults, *self._unmarked_surface]
        if self._names[plain_name(member.name)] > 1:
            reasons.insert(0, msg("Another member has the same name.[[ Rename one of them.]]"))
        return [Objection(reason) for reason in reasons]

    def _stands_alone(self, before: Member, after: Member) -> bool:
        """Whether no other member's result can depend on the change."""
        return (
            not (before.has_cores or after.has_cores)
            and before.name == after.name
            and before.is_tested == after.is_tested
            and before.entry("surface_state") == after.entry("surface_state")
            and self.concrete_of(before) == self.concrete_of(after)
        )

    @cached_property
    def _zero_times(self) -> ZeroTimes:
        return ZeroTimes.of(self.survey.members if self.rules.instruments.pulse else ())

    @cached_property
    def _unmarked_surface(self) -> list[Message]:
        """The details' words are printed above the verdicts, so they must not contradict them."""
        words = self.survey.entry(SURFACE_CONDITION)
        heeds_the_surface = "surface_state" in self.rules.standard.member_rule.entries
        if not (heeds_the_surface and damp_clauses(words)):
            return []
        if any(member.entry("surface_state") == DAMP for member in self.survey.members):
            return []
        reason = msg(
            "The surface condition is given as “{words}”, and no member is marked as damp.[[ "
            "Choose that for each member that is, or mend the details.]]",
            words=words[:_LONGEST_QUOTE],
        )
        return [reason]

    @cached_property
    def _names(self) -> Counter[str]:
        return Counter(plain_name(member.name) for member in self.survey.members)


def _without(by_key: dict[str, T], key: str) -> dict[str, T]:
    kept = by_key.copy()  # in one step, as a worker may be adding to it
    kept.pop(key, None)
    return kept


def _gives_the_same_member_results(one: Survey, other: Survey) -> bool:
    def rules_of(survey: Survey) -> tuple[object, ...]:
        settings = {
            name: text
            for name, text in survey.entries.items()
            if name not in _DESCRIPTIONS and not name.startswith(SIZE_PREFIX)
        }
        return (
            survey.standard,
            survey.curve,
            settings,
            survey.confirmations,
            survey.conversion_table,
        )

    return (
        len(one.members) == len(other.members)
        and all(map(is_, one.members, other.members))
        and one.model is other.model
        and rules_of(one) == rules_of(other)
    )
