from contextlib import closing

import docx
import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import advice, present_edition, requirements
from concrete_desktop.inspection.survey.editing import set_entries
from concrete_desktop.inspection.survey.plans import change_plan
from concrete_desktop.inspection.survey.trail import leave_trail
from concrete_desktop.library.database import Database
from concrete_desktop.library.survey_file import load_survey, save_survey
from concrete_desktop.library.survey_store import SurveyStore
from concrete_desktop.messages import InputError
from concrete_desktop.reports.issue import REPORT_PDF, SURVEY, issue, issued_file
from concrete_desktop.reports.report import write_record, write_report
from tests.inspection.builders import core_member, make_survey
from tests.reports.jobs import DETAILS, corner_job, rebound_job, with_plan
from tests.reports.reading import text_of

pytestmark = pytest.mark.usefixtures("qapp")


def lacks(survey):
    return " ".join(str(lack) for each in requirements(Assessment(survey)) for lack in each.lacks)


def with_reading(survey, text, name="r5"):
    changed = survey.copy()
    changed.members[0] = changed.members[0].copy()
    changed.members[0].zones[1].enter(name, text)
    leave_trail(survey, changed)
    return changed


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ({"number": ""}, "Report number"),
        ({"second_tester": ""}, "Second tester"),
        ({"second_tester": "tester  1"}, "the same person"),
        ({"approver": ""}, "Approved by"),
        ({"date": "last week"}, "date of the test"),
        ({"hammer_serial": ""}, "Rebound hammer: give"),
        ({"instrument_valid_until": "2026-12-19"}, "Ultrasonic instrument: its calibration ended"),
        ({"hammer_calibrated": "2026-12-21"}, "no date before the test"),
        ({"press_valid_until": "2026-01-01"}, "Compression testing machine"),
        ({"anvil_after": ""}, "Anvil check after"),
        ({"anvil_before": "80 80 80 77 77 78 80 80 80 80 80 80"}, "out of order"),
    ],
)
def test_a_report_is_a_draft_until_its_list_is_met(tmp_path, entries, words):
    survey = corner_job(2, **entries)
    assert words in lacks(survey)
    write_report(Assessment(survey), path := tmp_path / "report.pdf", is_final=True)
    assert "DRAFT" in text_of(path)
    with pytest.raises(InputError):
        issue(survey)


@pytest.mark.parametrize(
    "entries",
    [
        {"hammer_valid_until": "2026年12月20日", "hammer_calibrated": "2026/12/20"},
        {"anvil_before": "77 81 80 80 80 80 80 80 80 80 80 80"},  # a turn is judged by its mean
    ],
)
def test_what_just_meets_the_list(entries):
    assert lacks(corner_job(2, **entries)) == ""


@pytest.mark.parametrize(
    ("cast", "is_met"), [("", False), ("spring", False), ("2026", True), ("不详", True)]
)
def test_every_member_needs_its_casting_date_or_its_year(cast, is_met):
    survey = rebound_job(2)
    set_entries(survey, [1], {"cast_date": cast, "age": "200"})
    assert ("for: Column 2." in lacks(survey)) != is_met


def test_cores_under_en_need_one_tester_a_press_and_no_anvil():
    member = core_member([30] * 8, length=200, cast_date="unknown")
    entries = DETAILS | {"second_tester": "", "anvil_after": "", "hammer": ""}
    assert lacks(make_survey([member], "en13791", "cores", **entries)) == ""
    assert "machine" in lacks(make_survey([member], "en13791", "cores", **entries | {"press": ""}))


def test_an_outdated_standard_is_pointed_out():
    survey = corner_job(1)
    survey.standard = "cecs02-2005"
    assert "replaced by T/CECS 02-2020" in " ".join(map(str, advice(Assessment(survey))))


def test_an_issued_report_is_unchanged_after_its_survey_is_edited(tmp_path, home):
    survey = with_plan(rebound_job(3))
    issue(survey).add_to(survey)
    (first,) = survey.issued
    kept = {name: issued_file(survey, first, name) for name in (*first.files, SURVEY)}
    assert not present_edition(Assessment(survey)).is_draft
    with pytest.raises(InputError, match="Nothing has changed"):
        issue(survey, "again")

    edited = with_reading(survey, "55")
    edited.entries["client"] = "Another client"
    change_plan(edited, 0, None)
    write_report(Assessment(edited), draft := tmp_path / "draft.pdf", is_final=True)
    assert "DRAFT" in text_of(draft)
    with pytest.raises(InputError, match="reason"):
        issue(edited)
    issue(edited, "A reading was mistyped").add_to(edited)
    with closing(Database(home)) as database:
        store = SurveyStore(database)
        store.save(survey)
        store.save(edited, survey)
        assert store.issued_as("R-2026-17", "another") == ["Invented"]
        save_survey(store.load(survey.key), passed_on := tmp_path / "passed on.cdsurvey")
    opened = load_survey(passed_on)

    assert {name: issued_file(opened, opened.issued[0], name) for name in kept} == kept
    assert present_edition(Assessment(opened)).revision == 1
    assert not present_edition(Assessment(opened)).is_draft
    (path := tmp_path / "first.pdf").write_bytes(kept[REPORT_PDF])
    assert "Invented client" in text_of(path) and "DRAFT" not in text_of(path)
    path.write_bytes(issued_file(opened, opened.issued[1], REPORT_PDF))
    for words in ("R-2026-17 (revision 1)", "replaces report R-2026-17 of", "was mistyped"):
        assert words in text_of(path)
    (path := tmp_path / "as it was.cdsurvey").write_bytes(kept[SURVEY])
    as_it_was = load_survey(path)
    assert (as_it_was.members, as_it_was.plans) == (survey.members, survey.plans)
    assert as_it_was.used_files()[as_it_was.plans[0].picture].startswith(b"\x89PNG")


def test_a_changed_reading_stays_legible_in_the_record_with_who_and_when(tmp_path):
    survey = with_reading(with_reading(rebound_job(2, recorder="Recorder 1"), "63"), "36")
    original = rebound_job(2).members[0].zones[1].entry("r5")
    deleted = survey.copy()
    del deleted.members[1]
    leave_trail(survey, deleted)
    write_record(Assessment(deleted), path := tmp_path / "record.docx")
    struck = docx.Document(path).element.xpath("//w:r[w:rPr/w:strike]/w:t/text()")
    assert struck[:4] == [original, "63"] * 2 and len(struck) == 14
    assert f"Zone 2, R5: 63 → 36 (Recorder 1, {survey.trail[1].when})" in text_of(path)
    assert "Column 2 Zone 10 was deleted" in text_of(path)


def test_first_entries_notes_and_an_inherited_set_up_leave_no_trail():
    survey = corner_job(1)
    assert with_reading(survey, "by the door", "note").trail == []
    assert [each.entry for each in with_reading(survey, "310", "l1").trail] == ["l1"]
    survey.members[0].zones[1] = survey.members[0].next_zone()
    for name, text in (("direction", "up 45"), ("r1", "35"), ("l1", "310"), ("t1", "120")):
        survey = with_reading(survey, text, name)
    assert survey.trail == []
