"""What holds under every standard and curve."""

import random

import pytest

from concrete_desktop.cli.assess_output import assessment_json
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.calibration import calibrate, compare_curves
from concrete_desktop.inspection.curves.own_curves import MODEL, use_model
from concrete_desktop.inspection.issuing import requirements
from concrete_desktop.inspection.standards import STANDARDS, all_settings
from concrete_desktop.inspection.survey.entries import (
    CHOICES,
    MEMBER_FIELDS,
    READINGS,
    TIMES,
    ZONE_FIELDS,
)
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import InputError
from concrete_desktop.progress import silent
from concrete_desktop.quantities.specimen import STANDARD_CUBE
from concrete_desktop.reports.content.survey.record import blank_record, raw_record
from concrete_desktop.reports.content.survey.template_fields import template_values
from concrete_desktop.reports.content.survey.workbook import workbook
from concrete_desktop.reports.document import ReportTable
from concrete_desktop.reports.report import reporting
from concrete_desktop.tables.files.export import workbook_bytes
from tests.inspection.surveys import SET_UPS, invented_survey

SEEDS = range(3)
each_set_up = pytest.mark.parametrize(("standard", "curve"), SET_UPS)
ODD_TEXTS = [
    *("", "0", "-1", "1", "10", "10.0001", "100", "250", "1e9", "1,040"),
    *("x", "nan", "三", " ", "20", "30 30 30", "4200 psi", "0.001", "36500"),
    *("{x}", "²", "C0", "C150", "20000", "三", " "),
]


def lowered(survey, position, what, step):
    """Every one of the member's readings of one kind says that it is weaker."""
    later = survey.copy()
    later.members[position] = survey.members[position].copy()
    for zone in later.members[position].zones:
        for name, text in zone.entries.items():
            if what == "rebound" and name in READINGS:
                zone.entries[name] = str(max(int(text) - step, 10))
            elif what == "velocity" and name in TIMES:
                zone.entries[name] = f"{float(text) * (1 + step / 80):.1f}"
            elif what == "core" and name == "core":
                zone.entries[name] = f"{float(text) * (1 - step / 40):.1f}"
    return later


def outcome(survey):
    assessment = Assessment(survey)
    members = {
        result.name: (
            result.estimate and result.estimate.strength,
            result.verdict,
            len(result.missing),
            [(zone.strength, zone.bounds) for zone in result.zones],
        )
        for result in assessment.results
    }
    batches = {b.key: (b.estimate and b.estimate.strength, b.verdict) for b in assessment.batches}
    return members, batches, {(site.member.name, site.zone.name) for site in assessment.core_sites}


@each_set_up
def test_lowering_a_members_readings_never_earns_it_a_pass(standard, curve):
    for seed in SEEDS:
        survey = invented_survey(standard, curve, seed)
        failing = [r for r in Assessment(survey).results if r.verdict is not Verdict.REACHES]
        for result in failing[:2]:
            position = survey.position_of(result.member.key)
            for what in ("core",) if curve == "cores" else ("rebound", "velocity"):
                for step in (1, 4, 12):
                    later = lowered(survey, position, what, step)
                    verdict = Assessment(later).result(later.members[position]).verdict
                    assert verdict is not Verdict.REACHES, (seed, position, what, step)


@pytest.mark.parametrize("standard", sorted(STANDARDS.keys() - {"en12504", "astm-c805"}))
def test_the_invented_surveys_have_verdicts_of_both_kinds(standard):
    """Or the tests beside this one would hold for want of any pass."""
    curves = STANDARDS[standard].conversion.curves
    surveys = (invented_survey(standard, curve, seed) for curve in curves for seed in range(6))
    verdicts = {result.verdict for survey in surveys for result in Assessment(survey).results}
    assert verdicts >= set(Verdict)


@each_set_up
def test_the_order_of_members_changes_nothing(standard, curve):
    for seed in SEEDS[:2]:
        survey = invented_survey(standard, curve, seed)
        shuffled = survey.copy()
        random.Random(seed).shuffle(shuffled.members)
        assert outcome(shuffled) == outcome(survey)


@pytest.mark.parametrize("method", ["few-cores", "power", "ridge-power"])
def test_the_order_of_members_changes_no_calibration(method):
    survey = invented_survey("cecs02-2020", MODEL, 0)
    backward = survey.copy()
    backward.members.reverse()
    for each in (survey, backward):
        use_model(each, calibrate(each, method))
    assert outcome(backward) == outcome(survey)


@each_set_up
def test_the_spelling_of_a_grade_changes_nothing(standard, curve):
    survey = invented_survey(standard, curve, 0)
    before = outcome(survey)
    spellings = ["{}", "{}MPa", "{}.0 mpa", "{} N/mm²", "{},0"]
    if STANDARDS[standard].conversion.basis == STANDARD_CUBE:
        spellings += ["C{}", "c {}", "Ｃ{}", "C8/{}"]
    else:
        spellings += ["C{}/140", "c {} / 140"]
    for member, spelling in zip(survey.members, spellings, strict=False):
        member.entries["grade"] = spelling.format(member.entry("grade").split()[0])
    assert outcome(survey) == before


def spoil(survey, rng):
    """With whatever can be typed or chosen."""
    member = rng.choice(survey.members)
    entries, names = rng.choice(
        [
            (rng.choice(member.zones[:3]).entries, ZONE_FIELDS),
            (rng.choice(member.zones[:3]).entries, ["core", "core_load", "core_length", "t0"]),
            (member.entries, MEMBER_FIELDS),
            (survey.entries, [*all_settings(), "anvil_before"]),
        ]
    )
    name = rng.choice(list(names))
    options = CHOICES.get(name) or (name in all_settings() and all_settings()[name].options)
    text = rng.choice([*options, ""] if options else ODD_TEXTS)
    entries[name] = text.strip()
    if name in ZONE_FIELDS and rng.random() < 0.3:
        for zone in member.zones:
            zone.entries |= dict.fromkeys(READINGS if name in READINGS else [name], text.strip())


@each_set_up
def test_no_entry_raises_anything_but_a_plain_message(standard, curve):
    for seed in SEEDS:
        rng = random.Random(seed)
        survey = invented_survey(standard, curve, seed)
        del survey.members[rng.choice([1, 4, 10]) :]
        for _ in range(rng.choice([3, 12, 60])):
            spoil(survey, rng)
        assessment = Assessment(survey)
        assert len(assessment_json(assessment)["members"]) == len(survey.members)
        with reporting(assessment, silent) as report:
            assert workbook_bytes(workbook(report)).startswith(b"PK")
            documents = report.document, raw_record(report), blank_record(report)
            tables = [
                each for one in documents for each in one.blocks if isinstance(each, ReportTable)
            ]
            assert all(len(row.texts) == len(row.slots) for each in tables for row in each.body())
            assert template_values(report)["members"]
        assert all(each.title for each in requirements(assessment))
        if seed == 0:
            try:
                assert all(str(each.status) for each in compare_curves(survey))
            except InputError as error:
                assert "cores" in str(error.message)


def test_each_standard_is_listed_under_its_own_name():
    assert [each.name for each in STANDARDS.values()] == list(STANDARDS)
