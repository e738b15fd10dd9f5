"""Three C30 sets of 35 MPa pass as 150 mm cubes. As 100 mm cubes they are 33.2, and fail."""

from dataclasses import replace

import pytest

from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.lot import Selection
from concrete_desktop.tables.headers.columns import IGNORE, Match, reassigned
from tests.ledgers import ledger_of, lots_of, only_lot, results_text

HEADER = "试件编号,成型日期,强度等级,28天强度1,28天强度2,28天强度3"


def text_of(header, *cells):
    rows = (f'A{n},2026.10.{n},C30,35,35,35,"{cell}"' for n, cell in enumerate(cells, 1))
    return "\n".join([f"{HEADER},{header}", *rows])


SIZES = [
    ("规格", "100mm"),
    ("规格", "10cm"),
    ("型号", "100 mm"),
    ("规格(cm)", "10"),
    ("试块", "100"),
    ("备注", "100mm小试块"),
    ("备注", "100mm标养试块已送检"),
    ("备注", "100³"),
    ("备注", "C30 100mm"),
    ("备注", "试块边长为100"),
    ("备注", "楼板(100mm试块)"),
    ("Notes", "cast in 100 mm steel moulds"),
    ("Notes", "100mm samples"),
    ("备注", "100mm"),
    ("备注", "100mm试块"),
    ("备注", "１００ｍｍ试块"),
    ("备注", "100毫米试件"),
    ("备注", "100试块"),
    ("备注", "采用100试模"),
    ("备注", "试块尺寸100"),
    ("备注", "边长100mm"),
    ("备注", "标养 100mm"),
    ("备注", "坍落度180mm，100mm试块"),
    ("备注", "100mm试块，另留同条件一组"),
    ("浇筑部位", "三层柱(100mm试块)"),
    ("Remarks", "pumped; 100 mm specimens"),
]


@pytest.mark.parametrize(("header", "cell"), SIZES)
@pytest.mark.parametrize("count", [1, 3])
def test_a_size_in_an_unused_column_withholds_the_pass(header, cell, count):
    text = text_of(header, *[cell] * count, *[""] * (3 - count))
    for basis in ("unstated", "cube 150"):
        (lot,) = lots_of(text, basis)
        assert lot.verdict is None and f"“{header}” names the 100 mm" in str(lot.obstacle)
        assert (": A1." if count == 1 else ": A1, A2, A3.") in str(lot.obstacle)
    (lot,) = lots_of(text, "cube 100")
    assert (lot.verdict, lot.lowest) == ("fails", 33.2)


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("备注", ("泵送", "雨天100×100×100", "正常")),
        ("备注", ("ok", "ok too", "100mm cubes")),
        ("备注", ("ok", "ok too", "cube 100")),
        ("规格", ("标准", "100", "150")),
        ("规格", ("150mm", "100mm", "150mm")),
    ],
)
def test_a_size_among_other_words_withholds_the_pass(header, cells):
    pours, lot = only_lot(text_of(header, *cells))
    assert lot.verdict is None and f"“{header}” names the 100 mm" in str(lot.obstacle)
    assert [finding.column for finding in pours.findings] == [header]


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("规格", "150mm"),
        ("备注", "150mm试块"),
        ("备注", "坍落度100mm"),
        ("备注", "坍落度为160-200mm 试块3组"),
        ("备注", "板厚100mm 试块已送检"),
        ("备注", "100mm厚垫层"),
        ("备注", "最大粒径40mm试块"),
        ("备注", "梁宽200mm"),
        ("备注", "试件100已送检"),
        ("备注", "方量100"),
        ("备注", "方量100m³，试块3组"),
        ("备注", "坍落度(200mm)"),
        ("备注", "坍落度 180/200mm"),
        ("Notes", "slab (200 mm)"),
        ("Notes", "samples from the 200 mm wall"),
        ("备注", "另留100mm试块一组"),
        ("Remarks", "slump 100 mm; 200 mm slab; 20 mm aggregate"),
        ("板厚", "100mm"),
        ("设计坍落度", "200mm"),
        ("骨料规格", "20mm"),
        ("Slab size", "100 mm"),
    ],
)
def test_other_lengths_are_no_specimens(header, cell):
    assert lots_of(text_of(header, cell, cell, cell))[0].verdict == "passes"


def test_a_size_in_a_note_or_in_a_header_withholds_the_pass():
    text = results_text("C30", [35] * 3)
    for other in (f"{text}\n注：试件尺寸为100mm,,,", text.replace("strength", "strength (100mm)")):
        assert "names the 100 mm" in str(lots_of(other)[0].obstacle)
        assert lots_of(other, "cube 100")[0].verdict == "fails"


def test_a_size_that_the_specimens_own_column_does_not_yield_withholds_the_pass():
    text = text_of("试件规格", "100mm试块", "100mm试块", "150mm试块")
    lots = lots_of(text.replace("2026.10.3", "2026.11.3"), selection=Selection("month"))
    assert lots[0].verdict is None and "“试件规格” names the 100 mm" in str(lots[0].obstacle)


def test_once_the_specimen_is_stated_only_the_rows_own_lot_waits():
    text = text_of("备注", "100mm试块", "", "").replace("2026.10.1", "2026.9.1")
    for basis, verdicts in (("unstated", [None, None]), ("cube 150", [None, "passes"])):
        lots = lots_of(text, basis, selection=Selection("month"))
        assert [lot.verdict for lot in lots] == verdicts


@pytest.mark.parametrize(("basis", "count"), [("unstated", 3), ("cube 150", 0)])
def test_the_user_may_dismiss_the_column_with_the_specimen_stated(basis, count):
    ledger = ledger_of(text_of("规格", *["100mm"] * 3), basis)
    ledger = replace(ledger, columns=reassigned(ledger.columns, [Match(6, IGNORE)]))
    assert len(read_pours(ledger).other_specimens) == count


@pytest.mark.parametrize(("third", "verdict"), [("", None), ("4500", "passes")])
def test_small_cylinders_in_a_remark_need_three_to_a_set(third, verdict):
    header = "Ticket,Date Cast,Grade,28 Day A (psi),28 Day B (psi),28 Day C (psi),Remarks"
    remarks = "pumped", "4x8 cylinders", "rain"
    rows = (f"{n},2026-10-0{n},4000,4500,4600,{third},{r}" for n, r in enumerate(remarks, 1))
    assert lots_of("\n".join([header, *rows]), standard="aci318")[0].verdict == verdict


@pytest.mark.parametrize(
    "title",
    ["试件尺寸：100mm", "100 mm specimens", "非标试块台账", "100 mm cubes, to be converted"],
)
def test_a_title_that_leaves_a_doubt_withholds_the_pass_until_the_specimen_is_stated(title):
    text = f'"{title}"\n' + text_of("备注", "", "", "")
    (lot,) = lots_of(text, "unstated")
    assert lot.verdict is None and "The title names" in str(lot.obstacle)
    assert [lots_of(text, basis)[0].verdict for basis in ("cube 100", "cube 150")] == [
        "fails",
        "passes",
    ]


@pytest.mark.parametrize("title", ["试件尺寸：150mm", "非标准养护除外", "楼板厚100mm"])
def test_other_titles_withhold_nothing(title):
    (lot,) = lots_of(f'"{title}"\n' + text_of("备注", "", "", ""), "unstated")
    assert lot.verdict == "passes"


@pytest.mark.parametrize("remark", ["非标试块", "非标准尺寸", "non-standard cubes"])
def test_a_specimen_that_is_called_non_standard_is_no_150_mm_cube(remark):
    text = text_of("备注", remark, "ok", "ok")
    for basis in ("unstated", "cube 150"):
        (lot,) = lots_of(text, basis)
        assert lot.verdict is None and "non-standard specimen" in str(lot.obstacle)
    assert lots_of(text, "cube 100")[0].verdict == "fails"


@pytest.mark.parametrize("header", ["Remarks", "Notes", "Lab comments", "Specimen notes", "备注"])
def test_a_column_of_remarks_stays_one_although_it_speaks_of_cylinders(header):
    lines = results_text("30", [38] * 4).splitlines()
    remarks = [header, "", "cylinder damaged", "", "cylinders picked up late"]
    text = "\n".join(f"{line},{remark}" for line, remark in zip(lines, remarks, strict=True))
    pours, lot = only_lot(text, standard="aci318")
    assert lot.verdict == "passes" and not pours.findings


def test_remarks_that_give_each_rows_specimen_are_not_passed_over():
    header, *lines = results_text("C30", [35] * 4).splitlines()
    text = "\n".join([f"{header},Remarks", *(f"{line},cube 100" for line in lines)])
    pours, lot = only_lot(text)
    assert lot.verdict is None and "100 mm cube" in str(lot.obstacle)
    assert any("name specimens" in str(note.in_file("")) for note in pours.dataset.notes)
