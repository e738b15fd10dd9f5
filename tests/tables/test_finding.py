from concrete_desktop.messages import msg
from concrete_desktop.tables.finding import Finding, merged


def at(row, cause, column="slag", **effects):
    return Finding(cause, row, column, (row, 0), **effects)


def no_number(text):
    return msg("“{text}” is not a number", text=text)


def test_like_findings_are_one_item_that_names_its_rows():
    findings = [at(row, no_number(f"x{row}"), left_out=True) for row in range(2, 11)]
    (item,) = merged(findings)
    assert str(item) == (
        "row 2, column “slag”: “x2” is not a number. Likewise rows 3, 4, 5, 6, 7 and 3 more"
    )
    assert item.findings == findings


def test_an_item_names_each_column_that_it_is_about():
    blank = msg("the cell is blank")
    (cells,) = merged([at(2, blank), at(4, blank, "ash")])
    assert str(cells).endswith("Likewise row 4, in column “ash”")
    (cells,) = merged([at(2, blank), at(4, blank, "ash"), at(5, blank)])
    assert str(cells).endswith("Likewise rows 4, 5, in columns “ash”, “slag”")
    (notes,) = merged([Finding(blank, column="slag"), Finding(blank, column="ash")])
    assert str(notes) == "columns “slag”, “ash”: the cell is blank"


def test_other_causes_stay_apart_and_the_most_serious_come_first():
    total = at(9, no_number("Total"), left_out=True, is_routine=True)
    doubts = [at(2, msg("{words}", words=words)) for words in (no_number("a"), msg("rows"))]
    notes = [Finding(no_number("a")), Finding(no_number("b"))]
    fault = at(5, no_number("lost"), left_out=True)
    items = merged([total, *doubts, *notes, fault])
    assert [item.first for item in items] == [fault, *notes, *doubts, total]
