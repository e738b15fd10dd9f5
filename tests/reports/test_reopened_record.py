"""A raw record that is opened again has the results that it was written with, or is refused."""

import numpy as np
import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.calibration import calibrate
from concrete_desktop.inspection.curves.own_curves import use_model
from concrete_desktop.inspection.opening import read_survey, survey_of
from concrete_desktop.inspection.recorded import check_settings
from concrete_desktop.inspection.rules import standard_of
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.checks import Confirmation
from concrete_desktop.inspection.survey.entries import ZONE_FIELDS
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import InputError
from concrete_desktop.progress import silent
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.reports import report
from concrete_desktop.reports.content.survey.record import raw_record
from concrete_desktop.reports.language import use_language
from concrete_desktop.tables.files.disk import release_protected
from concrete_desktop.tables.files.export import SheetContent, workbook_bytes
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.files.sheets import read_sheets
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from tests.inspection.builders import DIRECT, core, core_member, make_member, make_survey, make_zone
from tests.reports.jobs import corner_job
from tests.support import FIXTURES

WAYS = [(language, units) for language in ("en", "zh_CN") for units in UnitSystem]


@pytest.fixture
def path(qapp, tmp_path):
    return tmp_path / "record.xlsx"


@pytest.fixture
def without_settings(monkeypatch):
    """As earlier releases wrote it."""
    monkeypatch.setattr(report, "reopenable_record", raw_record)


def reopened(survey, path):
    release_protected()
    report.write_record(Assessment(survey), path)
    again, _ = read_survey(path)
    again.confirmations = survey.confirmations
    return again


def outcome(survey):
    assessment = Assessment(survey)
    return (
        [(r.name, r.verdict, r.estimate and r.estimate.strength.value) for r in assessment.results],
        [(b.verdict, b.estimate and b.estimate.strength.value) for b in assessment.batches],
        [(p.member.name, p.zone.name, p.core.strength) for p in assessment.cores.pairs],
    )


def pick(rng, *options):
    return options[rng.integers(len(options))]


def random_core(rng, length):
    entries = core(round(rng.normal(30, 2), 2), pick(rng, 100, 99.5), length)
    if rng.random() < 0.4:
        entries |= {"core": "", "core_load": round(rng.normal(236, 15), 1)}
    return entries | pick(rng, *[{}] * 6, {"core_valid": "no", "core_note": "steel"})


def random_zone(rng, standard, length, *, is_cored):
    entries = random_core(rng, length) if is_cored else {}
    entries |= pick(rng, *[{}] * 60, {"excluded": "honeycomb"}, {"checked": "yes"})
    times = {name: round(rng.normal(117, 1), 1) for name in ("t1", "t2", "t3")}
    count = standard.hammer.readings.count if standard.hammer else 0
    readings = rng.normal(37, 1.5, count).round().astype(int)
    return make_zone(readings, **DIRECT, **times, carbonation="1.25", **entries)


def random_survey(rng, name):
    standard = STANDARDS[name]
    length = pick(rng, 100, 100, 200)
    members = []
    for number in range(3):
        cored = range(11) if standard.hammer is None else (1, 3, 5, 7, 9)
        zones = [random_zone(rng, standard, length, is_cored=n in cored) for n in range(11)]
        own = pick(rng, {}, {}, {"surface_state": "damp"}, {"batch": "East"}, {"pumped": "no"})
        members.append(make_member(zones, f"K{number}", grade=pick(rng, "C20/25", "28"), **own))
        members[-1].zones[0].name = "20"
    settings = {"core_factor": "0.9" if standard.hammer is None else "1.1"}
    settings |= {each.name: pick(rng, *each.options) for each in standard.settings if each.options}
    settings |= {"scale": "", "anvil_after": pick(rng, *[""] * 12, "80 80 80 70", "8o")}
    curves = [each for each in standard.conversion.curves if "velocity" not in each]
    return make_survey(members, name, pick(rng, *curves or [""]), confirmed=True, **settings)


@pytest.mark.parametrize("name", STANDARDS)
@pytest.mark.parametrize("seed", range(len(WAYS)))
def test_it_has_the_same_cores_and_never_another_verdict(path, name, seed):
    use_language(WAYS[seed][0])
    use_units(WAYS[seed][1])
    survey = random_survey(np.random.default_rng([seed, *name.encode()]), name)
    assert outcome(reopened(survey, path)) == outcome(survey)


def lowered_by_cores(**entries):
    """Every zone is 32.5 MPa by the curve, and the four valid cores are of 29 MPa."""
    cores = [*[core(29)] * 4, core(55) | {"core_valid": "no"}, *[{}] * 5]
    zones = [make_zone([40] * 10, **each) for each in cores]
    return make_survey([make_member(zones, grade="C30", **entries)], confirmed=True)


@pytest.mark.parametrize(("language", "units"), WAYS)
def test_an_earlier_releases_record_gives_back_its_cores(path, without_settings, language, units):
    use_language(language)
    use_units(units)
    assessment = Assessment(reopened(lowered_by_cores(), path))
    assert [bool(pair.core.strength) for pair in assessment.cores.pairs] == [*[True] * 4, False]
    assert float(assessment.results[0].estimate.strength.value) == 29.0


@pytest.mark.parametrize("written_in", ["en", "zh_CN"])
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_a_released_record_opens_whole(written_in, language):
    use_language(language)
    survey, _ = read_survey(FIXTURES / f"record_0.3.0_{written_in}.xlsx")
    details = {
        "hammer": "HT-225",
        "anvil_after": "80 81 80 79",
        "client": "Invented client",
    }
    assert survey.entries == details
    original = lowered_by_cores()
    survey.confirmations = original.confirmations
    assert outcome(survey) == outcome(original)


def test_the_released_labels_that_those_records_lack_are_known_too():
    released = {
        own_labels.CURVE: {"Curve", "测强曲线"},
        own_labels.CORE_NUMBER: {"Core no.", "芯样编号"},
        own_labels.EXCLUDED: {"excluded", "已剔除"},
        own_labels.TESTED: {"Tested ({unit})", "实测 ({unit})"},
        own_labels.READINGS_SHEET: {"Readings", "检测数据"},
        ZONE_FIELDS["spacings"].label: {"Spacings", "平测测距"},
    }
    for template, words in released.items():
        assert words <= set(own_labels.wordings(template))


@pytest.mark.parametrize("other", [{"curve": "gasparik"}, {"anvil_after": "80 80 80 70"}])
def test_two_records_in_one_workbook_must_be_alike(path, other):
    def opened(chosen=None, **entries):
        members = ([make_member([make_zone()] * 10, name, grade="C20")] for name in "AB")
        sheets = []
        for survey in (make_survey(next(members)), make_survey(next(members), **entries)):
            release_protected()
            report.write_record(Assessment(survey), path)
            first, *rest = read_sheets(path)[0].rows
            sheets.append(SheetContent(survey.members[0].name, first, rest))
        path.write_bytes(workbook_bytes(sheets))
        table = read_table(path, chosen, vocabulary=READINGS_VOCABULARY)
        return survey_of(table, match_columns(table, READINGS_VOCABULARY))[0]

    assert [member.name for member in opened().members] == ["A", "B"]
    with pytest.raises(InputError, match="Open one sheet at a time"):
        opened(**other)
    second = opened("B", **other)
    assert second.curve == other.get("curve", "national")
    assert bool(second.entry("anvil_after")) == ("anvil_after" in other)


def test_an_earlier_releases_record_is_refused_where_it_lacks_something(path, without_settings):
    with pytest.raises(InputError, match="only in a remark"):
        reopened(lowered_by_cores(surface_state="damp"), path)
    members = [make_member([make_zone()] * 10, grade="C20")]
    with pytest.raises(InputError, match="do not follow from its readings"):
        reopened(make_survey(members, curve="typed", a="0.02", b="2", c="1.1"), path)
    with pytest.raises(InputError, match="do not follow from its readings"):
        reopened(make_survey(members, scale="Q"), path)
    with pytest.raises(InputError, match="purpose"):
        reopened(make_survey([core_member([30] * 8, grade="C20/25")], "en13791", "cores"), path)


def test_a_typed_curve_comes_back_and_does_not_join_another(path):
    members = [make_member([make_zone()] * 10, grade="C20")]
    again = reopened(make_survey(members, curve="typed", a="0.04", b="2", c="1"), path)
    assert str(Assessment(again).results[0].zones[0].strength.value) == "20.5"  # 0.04 × 16 × 32
    table = read_table(path, vocabulary=READINGS_VOCABULARY)
    check_settings(again, table)
    with pytest.raises(InputError, match="differ from this survey's: curve, a, b, c"):
        check_settings(make_survey(members), table)


def test_what_it_cannot_give_back_is_named(path):
    survey = corner_job(6)
    use_model(survey, calibrate(survey, "few-cores", silent))
    with pytest.raises(InputError, match=r"calibration or a model\. Open the survey file"):
        reopened(survey, path)
    survey = corner_job(1)
    lists = {"arrangement": "surface", "spacings": "200 300 400", "times": "50 75 100"}
    survey.members[0].zones[0].entries |= lists
    with pytest.raises(InputError, match="lists of a surface test"):
        reopened(survey, path)
    survey = corner_job(1)
    key = standard_of(survey).core_rule.check.key
    survey.confirmations[key] = Confirmation("Li", "2026-12-20", {"least_cores": "3"})
    with pytest.raises(InputError, match="corrected rules"):
        reopened(survey, path)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize(
    "details",
    [
        {},
        {"hammer": "HT-225", "instrument_serial": "S-7", "press_valid_until": "2027-03-01"},
        {
            "anvil_before": "80 81 79 80 80 81 79 80 80 82 81 80",
            "anvil_after": "80 81 80.3 79",
        },
        {"client": "Invented client", "weather": "Dry", "date": "2026-12-20"},
    ],
)
def test_no_label_is_taken_for_a_value_or_a_column(path, language, details):
    use_language(language)
    survey = lowered_by_cores()
    survey.entries = dict(details)
    assert reopened(survey, path).entries == details
    unused = {
        "en": "these columns are not used: By the curve",
        "zh_CN": "以下各列未使用：曲线换算值",
    }
    assert list(map(str, read_survey(path)[1])) == [unused[language]]


def test_a_blank_record_keeps_what_is_written_on_it_by_hand(path):
    report.write_blank_record(Assessment(make_survey([Member("K1", {"age": "90"})])), path)
    rows = read_sheets(path, None)[0].rows
    next(row for row in rows if row[:1] == ["Surface condition"])[1] = "damp"
    first = next(n for n, row in enumerate(rows) if row[:1] == ["Zone"]) + 1
    rows[first][1:11] = [40.0] * 10
    text = "\n".join("\t".join(" ".join(cell_text(c).split()) for c in row) for row in rows)
    table = pasted_table(text, READINGS_VOCABULARY)
    survey, _ = survey_of(table, match_columns(table, READINGS_VOCABULARY))
    assert survey.members[0].entry("surface_state") == "damp"


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("doubt", ["surface", "note", "core_note"])
def test_what_withholds_a_verdict_in_words_comes_back(path, language, doubt):
    use_language(language)
    survey = lowered_by_cores()
    assert Assessment(survey).results[0].verdict is not None
    if doubt == "surface":
        survey.entries["surface"] = "Damp after rain"
    else:
        next(zone for zone in survey.members[0].zones if zone.has_core).entries[doubt] = "作废"
    assert Assessment(survey).results[0].verdict is None
    assert outcome(reopened(survey, path)) == outcome(survey)
