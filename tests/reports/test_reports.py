import re
import zipfile
from dataclasses import replace

import docx
import pytest

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.calibration import calibrate
from concrete_desktop.inspection.curves.own_curves import use_model
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.inspection.survey.series import add_series
from concrete_desktop.messages import InputError, tr
from concrete_desktop.progress import Cancelled
from concrete_desktop.reports.document import Document, Heading, Paragraph, ReportTable, Space
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.report import (
    WordTemplate,
    write_blank_record,
    write_record,
    write_report,
)
from concrete_desktop.reports.writers.pdf import pdf_bytes
from tests.inspection.builders import (
    assess,
    by_rebound,
    core_member,
    invented_members,
    make_member,
    rebound_member,
    rebound_zone,
    struck_from_below,
)
from tests.reports.jobs import corner_job, rebound_job, with_plan
from tests.reports.reading import records_of, sheets_of, text_of, word_tables
from tests.support import pdf_pages

pytestmark = pytest.mark.usefixtures("qapp")
AWKWARD = '=1+1 <b>&amp; {x} "柱"'


@pytest.fixture(scope="module")
def assessment():
    members = invented_members(5, cores=4, name="框架柱{}")
    members[4].zones[0].entries["excluded"] = "honeycomb\x0b"
    return assess(members, confirmed=True, client=AWKWARD, number="R-17", anvil_before="81")


@pytest.mark.parametrize("suffix", [".pdf", ".docx", ".xlsx"])
def test_a_report_holds_the_figures_and_the_users_text_as_typed(tmp_path, assessment, suffix):
    write_report(assessment, path := tmp_path / f"report{suffix}")
    text = text_of(path)
    figures = [str(result.estimate.strength.value) for result in assessment.results]
    for wanted in (AWKWARD, "R-17", "框架柱5", "honeycomb", "0.0286", "T/CECS 02-2020", *figures):
        assert wanted in text
    assert "conforms" not in text


def test_a_workbook_has_no_formula(tmp_path, assessment):
    write_report(assessment, path := tmp_path / "report.xlsx")
    with zipfile.ZipFile(path) as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())


def test_every_page_but_the_cover_is_numbered(tmp_path, assessment):
    write_report(assessment, path := tmp_path / "report.pdf")
    cover, *pages = pdf_pages(path)
    assert "R-17" in cover and "Page 1" not in cover
    assert all(f"Page {n} of {len(pages) + 1}" in page for n, page in enumerate(pages, 2))


@pytest.mark.parametrize(("order", "first"), [("", "Column 1"), ("weakest", "Column 5")])
def test_members_stand_in_the_users_order_or_the_weakest_first(tmp_path, order, first):
    write_report(Assessment(rebound_job(6, member_order=order)), path := tmp_path / "report.xlsx")
    assert records_of(sheets_of(path)["Members"])[0]["Member"] == first


def test_the_report_has_what_an_agency_signs(tmp_path):
    write_report(Assessment(with_plan(rebound_job(12))), path := tmp_path / "r.pdf", is_final=True)
    text = text_of(path)
    wanted = (
        *("Invented testing agency", "(Seal for testing)", "void without", "W-118"),
        *("Date cast 2026-06-01", "Date of test 2026-12-20", "by rebound method", "2027-03-01"),
        "At the present age, 10 of the 12 members tested reach their design grade.",
        "do not reach their design grade (2): Column 5 (27.2 MPa against C30), Column 10 (",
        *("Figure 1. Ground floor", "Approver 1", "The rest of this page is blank", "Annex A"),
    )
    assert [words for words in wanted if words not in text] == []
    assert "DRAFT" not in text and "^" not in text


@pytest.mark.parametrize("count", range(26, 36))
def test_signatures_never_stand_alone_on_a_page(tmp_path, count):
    write_report(Assessment(rebound_job(count, notes="See the plan.")), path := tmp_path / "r.pdf")
    (page,) = (page for page in pdf_pages(path) if "Approver 1" in page)
    assert "The rest of this page is blank" in page
    assert not page.startswith("Tested by")


def test_no_heading_ends_a_page(tmp_path):
    signatures = ReportTable([1], ["Signed"], [["here"]], is_kept_whole=True, closes_the_text=True)
    for mm in range(150, 260, 6):
        notes = ReportTable([1], ["Member"], [["the only note"]])
        blocks = [Paragraph("Start"), Space(mm), Heading("Notes", 1), notes]
        document = Document("Title", "", [*blocks, replace(signatures, least_row_mm=30)])
        (path := tmp_path / "report.pdf").write_bytes(pdf_bytes(document, lambda step: None))
        (page,) = (page for page in pdf_pages(path) if "Notes" in page)
        assert "the only note" in page


def test_a_continued_table_repeats_its_member_and_its_header(tmp_path):
    member = rebound_member([38] * 90, "Long wall")
    write_report(by_rebound([member]), path := tmp_path / "report.pdf")
    pages = [page for page in pdf_pages(path) if "horizontal, side" in page]
    assert len(pages) > 1
    assert all("Member: Long wall" in page and "Mean rebound" in page for page in pages)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("job", [rebound_job, corner_job])
def test_the_report_the_record_and_the_workbook_give_the_same_figures(tmp_path, job, language):
    use_language(language)
    assessment = Assessment(job(8))
    for suffix in (".pdf", ".docx", ".xlsx"):
        write_report(assessment, tmp_path / f"report{suffix}")
        write_record(assessment, tmp_path / f"record{suffix}")
    sheets = sheets_of(tmp_path / "report.xlsx")
    members, zones = records_of(sheets[tr("Members")]), records_of(sheets[tr("Zones")])
    assert len(members) == 8
    in_word = {name: word_tables(tmp_path / f"{name}.docx") for name in ("report", "record")}
    in_pdfs = {name: text_of(tmp_path / f"{name}.pdf") for name in in_word}
    for member, result in zip(members, assessment.results, strict=True):
        assert member[tr("Estimate ({unit})", unit="MPa")] == float(result.estimate.strength.value)
        own = [zone for zone in zones if zone[tr("Member")] == member[tr("Member")]]
        rebounds = [f"{zone[tr('Mean rebound')]:.1f}" for zone in own]
        strengths = [f"{zone[tr('Zone strength ({unit})', unit='MPa')]:.1f}" for zone in own]
        figures = [
            f"{member[tr(name, unit='MPa')]:.{places}f}"
            for name, places in (
                *(("Mean ({unit})", 1), ("Std. dev. ({unit})", 2)),
                *(("Lowest ({unit})", 1), ("Estimate ({unit})", 1)),
            )
        ]
        heading = tr("{label}: {value}", label=tr("Member"), value=result.name)
        for name, tables in in_word.items():
            (block,) = (table for table in tables if table[0][0].startswith(heading))
            headers = next(row for row in block if tr("Mean rebound") in row)
            rows = [row for row in block if len(row) == len(headers) and row is not headers]
            assert [row[headers.index(tr("Mean rebound"))] for row in rows] == rebounds
            assert [row[-1] for row in rows] == strengths
            in_pdf = in_pdfs[name].partition(heading)[2]
            for text in (" ".join(map(" ".join, block)), in_pdf):
                assert re.findall(r"([0-9.]+) MPa", text)[:4] == figures
            assert all(" ".join(filter(None, row)) in in_pdf for row in rows)
        assert " ".join(figures) in in_pdfs["report"]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("job", [rebound_job, corner_job])
@pytest.mark.parametrize("write", [write_report, write_record])
def test_a_workbook_of_ours_opens_again_with_the_same_figures(tmp_path, job, language, write):
    use_language(language)
    survey = job(7)
    write(Assessment(survey), path := tmp_path / "back.xlsx")
    again = read_survey(path)[0]

    def rebounds(each):
        results = Assessment(each).results
        return [(r.name, r.measured.age, z.rebound, z.velocity) for r in results for z in r.zones]

    assert rebounds(again) == rebounds(survey)


def test_a_workbook_holds_numbers_in_any_unit(tmp_path):
    member = core_member(
        ["4200 psi", "4,350 psi", "30"], "Pier", "3.75 in", "7.5 in", grade="4000 psi"
    )
    write_report(assess([member], "aci-cores"), path := tmp_path / "report.xlsx")
    sheets = sheets_of(path)
    assert [core["Tested (psi)"] for core in records_of(sheets["Cores"])] == [4200, 4350, 4351]
    assert records_of(sheets["Cores"])[0]["Diameter (in)"] == 3.75
    assert records_of(sheets["Members"])[0]["Estimate (psi)"] == 4300
    assert records_of(sheets["Readings"])[0]["Core strength (psi)"] == 4200


def test_an_en_report_speaks_of_test_regions_and_has_no_chinese_furniture(tmp_path):
    members = [core_member([30 + n, 33], f"Wall {n}", length=200, grade="C25/30") for n in range(4)]
    write_report(assess(members, "en13791", "cores"), path := tmp_path / "report.pdf")
    text = text_of(path)
    assert "Test region “C25/30”" in text and "Strength class" in text
    unwanted = r"(?i)\b(zones?|batch|grade|seal|present age|15 days|page is blank|Supervising)\b"
    assert re.findall(unwanted, text) == []


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_a_client_reads_none_of_the_programs_own_words(tmp_path, language):
    survey = corner_job(8)
    use_model(survey, replace(calibrate(survey, "few-cores"), name="my model 7"))
    survey.confirmations = {}
    use_language(language)
    write_report(Assessment(survey), path := tmp_path / "report.docx")
    own = r"my model 7|few-cores|Rules to confirm|Take a core|Calibrate with|[Tt]he model"
    own += r"|模型|请[在用补]|待确认|\[\[|\^"
    assert re.findall(own, text_of(path)) == []
    assert re.search(own, " ".join(map(str, Assessment(survey).results[0].missing)))


def test_word_names_its_fonts_for_chinese_and_raises_exponents(tmp_path, assessment):
    write_report(assessment, path := tmp_path / "report.docx")
    word = docx.Document(path)
    used = set(word.element.xpath("//w:pStyle/@w:val"))
    named = word.styles.element.xpath("w:style[w:rPr/w:rFonts/@w:eastAsia]/@w:styleId")
    assert used <= set(named)
    assert "1.999" in word.element.xpath("//w:r[w:rPr/w:vertAlign]/w:t/text()")


@pytest.mark.parametrize("suffix", [".pdf", ".docx", ".xlsx"])
@pytest.mark.parametrize("write", [write_report, write_record])
def test_cancelling_leaves_no_file(tmp_path, assessment, suffix, write):
    def cancel_late(step):
        if step.fraction > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        write(assessment, tmp_path / f"report{suffix}", progress=cancel_late)
    assert list(tmp_path.iterdir()) == []


def test_the_record_has_three_depths_a_point_and_r_after_each_correction(tmp_path):
    slab = struck_from_below(rebound_member(38, "Slab", depth="1.25/1.25/1.25", pumped="no"))
    write_record(by_rebound([slab], "not-pumped"), path := tmp_path / "record.docx")
    (block,) = (table for table in word_tables(path) if "Slab" in table[0][0])
    first = dict(zip(block[2], block[3], strict=True))
    names = ("Mean rebound", "After direction", "After face", "d1", "d3", "Carbonation")
    assert [first[name] for name in names] == ["38.0", "33.8", "32.2", "1.25", "1.25", "1.0"]


def test_a_blank_record_has_a_block_for_each_member_yet_to_be_tested(tmp_path):
    survey = rebound_job(1)
    add_series(survey, ["Beam 1", "Beam 2"], survey.members[0])
    write_blank_record(Assessment(survey), path := tmp_path / "blank.docx")
    blocks = [table for table in word_tables(path) if table[0][0].startswith("Member:")]
    assert [block[0][0] for block in blocks] == ["Member: Beam 1", "Member: Beam 2"]
    assert {"R16", "d3"} <= set(blocks[0][2])
    assert [row[:1] + list(filter(None, row[1:])) for row in blocks[0][3:13]] == [
        [str(n)] for n in range(1, 11)
    ]


def test_a_strength_that_is_accepted_under_its_grade_is_not_said_to_reach_it(tmp_path):
    member = core_member(["3500 psi"] * 3, "Pier", "4 in", "8 in", grade="4000 psi")
    write_report(assess([member], "aci-cores", confirmed=True), path := tmp_path / "report.pdf")
    text = text_of(path)
    assert "It meets what ASTM C42 / ACI requires for 4000 psi" in text and "0.85 f′c" in text
    assert "eaches" not in text


def test_a_report_of_rebound_numbers_alone_gives_them_and_no_strength(tmp_path):
    member = make_member([rebound_zone([40] * 10)], "Wall")
    write_report(assess([member], "astm-c805"), path := tmp_path / "report.pdf")
    text = text_of(path)
    assert "Rebound Number Test Report" in text and "Wall 1 horizontal 40" in text
    assert "No estimate" not in text


def test_the_notes_give_the_real_reason_why_a_member_has_no_strength(tmp_path):
    slab = struck_from_below(rebound_member(40, "Slab"))
    write_report(by_rebound([slab]), path := tmp_path / "report.pdf")
    body = text_of(path).partition("Annex A")[0]
    assert "Zones 1 to 10: the curve is for horizontal tests" in body
    assert "needs 10 zones" not in body


def test_signs_that_the_font_draws_as_blanks_are_written_in_other_letters(tmp_path):
    survey = rebound_job(1, "Ⅴ区{}", weather="12℃")
    write_report(Assessment(survey), path := tmp_path / "report.pdf")
    assert "12°C" in text_of(path) and "Ⅴ" not in text_of(path)


def test_an_indicative_report_has_no_pass_or_fail(tmp_path):
    write_report(assess(invented_members(2)), path := tmp_path / "report.pdf")
    text = text_of(path)
    assert "Indicative" in text and not re.search(
        "(?i)reach(es)? (the|its|their) (design )?grade", text
    )


def test_a_letterhead_keeps_its_header_and_is_never_overwritten(tmp_path, assessment):
    blank = docx.Document()
    blank.sections[0].header.paragraphs[0].text = "An invented laboratory"
    blank.save(letterhead := tmp_path / "letterhead.docx")
    write_report(
        assessment, path := tmp_path / "report.docx", template := WordTemplate.read(letterhead)
    )
    assert docx.Document(path).sections[0].header.paragraphs[0].text == "An invented laboratory"
    assert "框架柱5" in text_of(path)
    with pytest.raises(InputError):
        write_report(assessment, letterhead, template)
