"""A survey's reports in US customary units."""

import docx
import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import present_edition
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.reports import issue
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.report import (
    WordTemplate,
    write_record,
    write_report,
    write_starter_template,
)
from tests.reports.jobs import corner_job, rebound_job
from tests.reports.reading import text_of
from tests.ui.looking import in_si_units

pytestmark = pytest.mark.usefixtures("qapp")


def psi(mpa):
    return f"{round(float(mpa) * 145.0377, -1):,.0f}"


def words_in(path):
    word = docx.Document(path)
    cells = (cell.text for table in word.tables for row in table.rows for cell in row.cells)
    return [*(each.text for each in word.paragraphs), *dict.fromkeys(cells)]


@pytest.mark.parametrize("job", [rebound_job, corner_job])
def test_the_report_and_the_record_give_no_figure_in_si_units_alone(tmp_path, us_units, job):
    assessment = Assessment(job(12))
    write_report(assessment, tmp_path / "report.docx")
    write_record(assessment, tmp_path / "record.docx")
    first = assessment.results[0]
    for name in ("report.docx", "record.docx"):
        words = words_in(tmp_path / name)
        assert any(f"Estimate: {psi(first.estimate.strength.value)} psi" in each for each in words)
        # These quote the standard, for comparing with its printed text.
        quoted = ("Pulse velocity v, in km/s", "from the edge", "to 70.0 MPa and from")
        assert [
            each for each in in_si_units(words) if not any(map(each.__contains__, quoted))
        ] == []
    assert "C30 (4,350 psi)" in words_in(tmp_path / "report.docx") or job is corner_job


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("job", [rebound_job, corner_job])
def test_the_workbook_and_the_record_open_again_to_the_same_results(
    tmp_path, us_units, job, language
):
    use_language(language)
    survey = job(3)
    expected = [each.estimate.strength.value for each in Assessment(survey).results]
    for write in (write_report, write_record):
        write(Assessment(survey), path := tmp_path / f"{write.__name__}.xlsx")
        again = survey.copy()
        again.members = read_survey(path)[0].members
        assert [each.estimate.strength.value for each in Assessment(again).results] == expected


def test_a_template_made_for_si_units_shows_no_psi_as_mpa(tmp_path):
    assessment = Assessment(rebound_job(2))
    write_starter_template(assessment, starter := tmp_path / "starter.docx")
    word = docx.Document()
    word.add_paragraph("{% for m in members %}Estimate (MPa): {{ m.estimate }}. {% endfor %}")
    word.save(own := tmp_path / "own.docx")
    use_units(UnitSystem.US)
    estimate = f"{psi(assessment.results[0].estimate.strength.value)} psi"
    write_report(assessment, tmp_path / "a.docx", WordTemplate.read(own))
    assert f"Estimate (MPa): {estimate}." in text_of(tmp_path / "a.docx")
    write_report(assessment, tmp_path / "b.docx", WordTemplate.read(starter))
    words = words_in(tmp_path / "b.docx")
    assert "Estimate (psi)" in words and "Estimate (MPa)" not in words


def test_an_issued_report_stays_issued_and_as_it_was_in_other_units():
    survey = rebound_job(2)
    issue.issue(survey).add_to(survey)
    before = issue.issued_file(survey, survey.issued[0], issue.REPORT_PDF)
    use_units(UnitSystem.US)
    assert not present_edition(Assessment(survey)).is_draft
    assert issue.issued_file(survey, survey.issued[0], issue.REPORT_PDF) == before
