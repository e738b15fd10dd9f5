"""JGJ/T 384-2016: cores alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from concrete_desktop.inspection.cores.core_calibration import CoreCalibration
from concrete_desktop.inspection.cores.core_rule import CoreCount, CoreRule
from concrete_desktop.inspection.curves.conversion import Conversion
from concrete_desktop.inspection.curves.published import CORES_ALONE
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.standards.standard import Practice, Standard
from concrete_desktop.inspection.survey.checks import Check, coefficient
from concrete_desktop.inspection.survey.settings import Settings
from concrete_desktop.inspection.verdicts import interval
from concrete_desktop.inspection.verdicts.batch import Batch, BatchRule
from concrete_desktop.inspection.verdicts.estimate import (
    Estimate,
    fractile,
    lowest_zone,
    strengths_of,
)
from concrete_desktop.inspection.verdicts.pooled_batch import unlike_ages
from concrete_desktop.inspection.verdicts.region import RuleOfCores, usable_cores
from concrete_desktop.inspection.verdicts.verdict import Judgement, judge_figure
from concrete_desktop.messages import N_, InputError, Message, msg
from concrete_desktop.quantities.specimen import STANDARD_CUBE

_NAME = "jgj384-2016"
_OF_A_MEMBER = CoreCount(3)
_OF_A_BATCH = CoreCount(15, 20, small_under=95)
_SMALL_CORES_PROBABILITY = 0.90  # of the interval's lower end

_MEMBER = Check(
    f"{_NAME}/member",
    N_("A member's strength from cores"),
    N_("A member's estimate is the lowest of its valid cores."),
)
_BATCH = Check(
    f"{_NAME}/batch",
    N_("Cores for a batch"),
    N_("A batch takes {least} cores of 100 mm, or {least_small} smaller ones."),
    (
        coefficient("least", N_("Least number of cores"), _OF_A_BATCH.least, 5, 100),
        coefficient(
            "least_small", N_("Least number of small cores"), _OF_A_BATCH.least_small, 5, 100
        ),
    ),
)


class _LowestCore(RuleOfCores):
    checks = (_MEMBER,)

    def least_cores(self, settings: Settings) -> CoreCount:
        return _OF_A_MEMBER

    def statement(self, settings: Settings) -> Message:
        return msg("A member takes 3 valid cores or more, and its estimate is the lowest.")

    def estimate(self, zones: list[ZoneResult], calibration: CoreCalibration) -> Estimate:
        return lowest_zone(strengths_of(zones), msg("the lowest core"))


class _BatchOfCores(BatchRule):
    settings = (interval.BATCH_ESTIMATE,)
    least_members = 1

    @property
    def checks(self) -> Sequence[Check]:
        return (_BATCH,)

    def statement(self, settings: Settings) -> Message:
        return msg("A batch pools its members' cores, and gives m − 1.645 s.")

    def _estimate(self, batch: Batch, settings: Settings) -> Estimate:
        values = settings.values(_BATCH)
        count = replace(
            _OF_A_BATCH, least=int(values["least"]), least_small=int(values["least_small"])
        )
        cores = usable_cores(batch.zones)
        if count.shortfall(cores):
            raise InputError(msg("it takes {count}, and there are {n}", count=count, n=len(cores)))
        estimate = fractile([zone.readings["core"] for zone in batch.zones])
        if all(map(count.is_small, cores)):
            return interval.with_interval(estimate, len(cores), settings, _SMALL_CORES_PROBABILITY)
        return interval.with_interval(estimate, len(cores), settings)

    def _judge(
        self, batch: Batch, estimate: Estimate, grade: Decimal, settings: Settings
    ) -> Judgement:
        """With too wide an interval, a batch passes only if all of the interval does."""
        judgement = judge_figure(estimate.strength, grade)
        if width := interval.too_wide(estimate):
            assert estimate.interval is not None
            if estimate.interval[0] < grade:
                return judgement.after([Objection(width, only_pass=True)])
            judgement.warnings.append(width)
        return judgement

    def _objections(self, batch: Batch, settings: Settings) -> Iterator[Objection]:
        if batch.estimate:
            batch.checks.add(_BATCH)
        return unlike_ages(batch)

    def _is_large(self, batch: Batch) -> bool:
        """Members that cannot be judged alone have only their batch."""
        return any(member.counts_only_in_its_batch for member in batch.tested)


STANDARD = Standard(
    name=_NAME,
    title="JGJ/T 384-2016",
    full_title=msg(
        "Technical specification for testing concrete strength with drilled core method"
    ),
    practice=Practice.CHINESE,
    conversion=Conversion(basis=STANDARD_CUBE, curves={"cores": CORES_ALONE}, default="cores"),
    core_rule=CoreRule(count=_OF_A_BATCH, takes_loads=True),
    member_rule=_LowestCore(),
    batch_rule=_BatchOfCores(),
)
