import pytest

from concrete_desktop import bundled
from concrete_desktop.production.lot import Selection
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.months import Month
from concrete_desktop.production.review import review
from concrete_desktop.production.unchecked import EN_SET
from concrete_desktop.reports.content.production.lot_sheet import lot_sheets
from concrete_desktop.reports.content.production.monthly import monthly_report
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.writing import write_document
from tests.ledgers import pours_of, results_text, review_of
from tests.reports.reading import sheets_of, text_of
from tests.support import parts_of

SUFFIXES = (".pdf", ".docx", ".xlsx")
MAY = Month(2026, 5)


@pytest.fixture(scope="module")
def example():
    return review_of(bundled.INVENTED_LEDGER, "cube 150", details={"project": "=1+1 <b>&"})


def cells_of(path):
    (rows,) = sheets_of(path).values()
    return [cell for row in rows for cell in row]


def written(document, path):
    """Its text without spaces, which each format places in its own way."""
    write_document(document, path)
    assert path.suffix != ".xlsx" or len(sheets_of(path)) == 1
    return "".join(text_of(path).split())


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ("Statisticalevaluation", "ThelotFAILS")),
        ("zh_CN", ("混凝土强度统计评定表", "本批不合格")),
    ],
)
def test_a_lots_sheet(qapp, example, tmp_path, suffix, language, expected):
    use_language(language)
    lots = judge_lots(example, Selection(first_day=MAY.first_day, last_day=MAY.last_day))
    (lot,) = (each for each in lots if each.name == "C35")
    text = written(lot_sheets(example.pours, [lot], ()), tmp_path / f"lot{suffix}")
    names = map(example.pours.name_of, lot.tested)
    assert all(words in text for words in (*expected, *names, "40.25", "1.15×35", "=1+1<b>&"))


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(("language", "title"), [("en", "Monthlyquality"), ("zh_CN", "质量月报")])
def test_the_monthly_report(qapp, example, tmp_path, suffix, language, title):
    use_language(language)
    path = tmp_path / f"month{suffix}"
    text = written(monthly_report(example, Month(2026, 6), ()), path)
    assert all(words in text for words in (title, "WorksB", "2026-05-18", "P369", "GB50164"))
    assert suffix == ".pdf" or any(name.endswith(".png") for name in parts_of(path.read_bytes()))


def test_a_workbook_has_figures_as_numbers_and_names_as_text(qapp, tmp_path):
    pours = pours_of(results_text("C30", [36.5, 38]).replace("P0", "007").replace("P1", "1.10"))
    lots = judge_lots(review(pours, None), Selection())
    write_document(lot_sheets(pours, lots, ()), path := tmp_path / "lot.xlsx")
    assert {36.5, 38.0, 34.5, "007", "1.10"} <= set(cells_of(path))


@pytest.mark.parametrize("confirmed", [(), (EN_SET.key,)])
def test_an_unchecked_rule_says_so_until_it_is_confirmed(qapp, tmp_path, confirmed):
    pours = pours_of(bundled.INVENTED_LEDGER, "cube 150", standard="en206")
    lots = judge_lots(review(pours, None), Selection("month"))[:1]
    text = written(lot_sheets(pours, lots, confirmed), tmp_path / "lot.pdf")
    assert ("Notyetchecked" in text) == (not confirmed)


def test_a_sheet_names_the_specimen_that_was_tested_and_its_conversion(qapp, tmp_path):
    rows = "A,2026-05-01,C30,cube 100,40", "B,2026-05-02,C40,cube 150,50"
    found = review(pours_of("\n".join(["Pour,Casting date,Grade,Specimen,28d", *rows])), None)
    small, standard = judge_lots(found, Selection())

    def cells(document):
        write_document(document, path := tmp_path / "sheet.xlsx")
        return cells_of(path)

    assert "150 mm cube" in cells(lot_sheets(found.pours, [standard], []))
    both = "100 mm cube, 150 mm cube, converted to the 150 mm cube"
    assert both in cells(monthly_report(found, MAY, []))
    use_language("zh_CN")
    assert "100 mm 立方体，换算为 150 mm 立方体" in cells(lot_sheets(found.pours, [small], []))
