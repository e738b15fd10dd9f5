import json
import os
from contextlib import closing

import pytest

from concrete_desktop import bundled
from concrete_desktop.cli.assess_output import assessment_json
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.survey.survey import Variant
from concrete_desktop.library.database import FILE_NAME, Database
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.survey_file import save_survey
from tests.field_cases import each_case
from tests.inspection.builders import make_survey, rebound_member
from tests.support import FIXTURES, csv_rows, pdf_pages, python, shared_file

SIXTEEN = ",".join(f"r{number}" for number in range(1, 17))
PUMPED = ("--standard", "jgj23-2011", "--curve", "pumped")
SET_UP = ("--set", "direction=水平", "--set", "face=side")


@pytest.fixture
def assess(run):
    """Gives the report, or else the refusal."""

    def command(*arguments):
        code, out, err = run("assess", *arguments, "--json")
        return err if code else json.loads(out)

    return command


@pytest.fixture
def bare(tmp_path):
    """Ten zones of R 35, with no direction, face, age or grade."""
    rows = [f"member,carbonation,{SIXTEEN}", *["柱,2" + ",35" * 16] * 10]
    (path := tmp_path / "bare.csv").write_text("\n".join(rows), encoding="utf-8")
    return path


@each_case
def test_the_reference_cases(assess, case):
    options = ["--standard", case.standard, "--confirmed-by", "Tester"]
    options += ["--curve", case.curve] if case.curve else []
    options += ["--calibrate", "few-cores"] if case.calibrate else []
    options += ["--set", f"batch_size:C30={case.batch_size}"] if case.batch_size else []
    case.holds(assess(case.path, *options))


def test_two_members_of_one_name_are_refused(assess):
    path = shared_file("cases/field/same_name_no_zone.csv")
    assert "“Column A1” begins again" in assess(path, "--standard", "cecs02-2020")


def test_entries_are_stated_once_for_a_file_without_them(assess, bare):
    assert "not found: Direction, Face" in assess(bare, *PUMPED)
    (member,) = assess(bare, *PUMPED, *SET_UP, "--set", "age=90", "--set", "grade=C30")["members"]
    assert (member["estimate"], member["verdict"]) == (31.5, "reaches")
    assert "not one of" in assess(bare, *PUMPED, *SET_UP, "--set", "direction=+90")


def test_a_stated_entry_never_replaces_the_files_own(assess):
    plain = (bundled.INVENTED_READINGS, "--standard", "cecs02-2020")
    stated = assess(*plain, "--set", "direction=down 90", "--set", "grade=C10")
    assert stated["members"] == assess(*plain)["members"]


@pytest.mark.usefixtures("qapp")
def test_rules_are_confirmed_for_one_run_and_the_report_says_by_whom(assess, tmp_path, home):
    plain = (bundled.INVENTED_READINGS, "--standard", "cecs02-2020")
    report = tmp_path / "report.pdf"
    assert assess(*plain, "--confirmed-by", "Tester", "--report", report)["members"][0]["verdict"]
    assert "Confirmed by Tester" in " ".join(pdf_pages(report))
    assert assess(*plain)["members"][0]["verdict"] is None and not home.exists()
    assert "name of the person" in assess(*plain, "--confirmed-by", " ")


def test_a_variant_by_its_entries_or_by_its_name(assess, bare, home):
    entries = {"variant_name": "Ours", "variant_a": "0.03", "variant_b": "2", "variant_c": "0"}
    options = [word for name, text in entries.items() for word in ("--set", f"{name}={text}")]
    by_entries = assess(bare, "--standard", "jgj23-2011", *SET_UP, *options)
    assert by_entries["members"][0]["estimate"] == 36.8
    assert "no variant named “Ours”" in assess(bare, "--variant", "Ours", *SET_UP)
    with closing(Database(home)) as database:
        Remembered(database).keep_variant("Ours", Variant("jgj23-2011", entries))
    assert assess(bare, "--variant", "Ours", *SET_UP) == by_entries


def test_bare_numbers_of_us_cores_are_in_psi_and_inches(assess, tmp_path):
    rows = ["member,grade,core,diameter,length", *["Wall,4000 psi,4200,3.75,7.5"] * 3]
    (path := tmp_path / "cores.csv").write_text("\n".join(rows), encoding="utf-8")
    (region,) = assess(path, "--standard", "aci-cores")["batches"]
    assert (region["estimate"], region["verdict"]) == (29.0, "reaches")
    assert "4200 MPa is not possible" in assess(path, "--standard", "jgj384-2016").replace(",", "")


def test_output_to_a_file_is_utf_8_whatever_the_code_page(bare):
    command = ("-m", "concrete_desktop", "assess", bare, *PUMPED, *SET_UP)
    done = python(*command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "柱: estimate 31.5 MPa" in done.stdout


def test_json_stays_in_si_units(run, assess, tmp_path):
    survey = make_survey([rebound_member(40)], "jgj23-2011", "pumped")
    save_survey(survey, path := tmp_path / "job.cdsurvey")
    expected = json.loads(json.dumps(assessment_json(Assessment(survey))))
    assert assess(path, "--units", "us")["members"] == expected["members"]
    assert "M: estimate 5,920 psi" in run("assess", path, "--units", "us")[1]


def test_a_core_model_assesses_readings(run, run_json, tmp_path):
    model = tmp_path / "cores.cdmodel"
    code, text, _ = run("train", bundled.INVENTED_CORES, "--out", model)
    assert code == 0 and "f = 0.0" in text
    arguments = ("assess", bundled.INVENTED_READINGS, "--standard", "cecs02-2020", "--model", model)
    member = run_json(*arguments)["members"][0]
    zone = member["zones"][0]
    law = 0.031 * zone["velocity"] ** 1.8 * zone["rebound"] ** 1.19  # behind the invented cores
    assert zone["strength"] == pytest.approx(law, rel=0.03)
    assert member["indicative"] and "not for the 150 mm cube" in " ".join(member["reasons"])
    assert f"Column A1: estimate {member['estimate']} MPa" in run(*arguments)[1]


def test_the_corner_survey_gives_its_expected_file(run_json):
    path = shared_file("data/made_up/corner_survey.csv")
    report = run_json("assess", path, "--standard", "cecs02-2020", "--curve", "0.0286,1.999,1.155")
    found = [
        [
            member["name"],
            zone["name"],
            zone["rebound"],
            zone["velocity"],
            zone["strength"],
            member["estimate"],
        ]
        for member in report["members"]
        for zone in member["zones"]
    ]
    expected = [list(row.values()) for row in csv_rows(path.with_suffix(".expected.csv"))]
    assert found == [[*row[:2], *map(float, row[2:])] for row in expected]
    assert all(member["indicative"] for member in report["members"])


def test_assess_calibrates_on_the_files_cores_and_writes_a_report(run_json, tmp_path):
    report = run_json(
        *("assess", bundled.INVENTED_READINGS, "--standard", "cecs02-2020"),
        *("--calibrate", "few-cores", "--set", "number=R-9", "--report", tmp_path / "r.pdf"),
    )
    (page,) = (page for page in pdf_pages(tmp_path / "r.pdf") if "Std. dev." in page)
    assert "R-9" in page
    assert all(f"{member['estimate']:.1f}" in page for member in report["members"])


def test_where_there_is_no_number_there_is_null(run_json):
    report = run_json(
        "assess", bundled.INVENTED_READINGS, "--standard", "cecs02-2005", "--curve", "gravel"
    )
    member = report["members"][0]
    assert member["estimate"] is member["zones"][0]["rebound"] is None
    assert "takes 16 rebound readings" in member["zones"][0]["remarks"][0]


@pytest.mark.parametrize("is_emptied", [False, True])
def test_an_older_or_emptied_library_is_left_as_it_is(run_json, home, is_emptied):
    content = b"" if is_emptied else (FIXTURES / "library_v2.sqlite").read_bytes()
    home.mkdir()
    (home / FILE_NAME).write_bytes(content)
    report = run_json("assess", bundled.INVENTED_READINGS, "--standard", "cecs02-2020")
    assert (home / FILE_NAME).read_bytes() == content
    assert ("national curve" in str(report["members"][0]["missing"]).lower()) == is_emptied


def test_a_blank_record_replaces_none_that_may_have_been_filled_in(assess, tmp_path):
    (record := tmp_path / "record.xlsx").write_text("readings")
    plain = (bundled.INVENTED_READINGS, "--standard", "cecs02-2020")
    assert "this file exists" in assess(*plain, "--blank-record", record)
    assert record.read_text() == "readings"
