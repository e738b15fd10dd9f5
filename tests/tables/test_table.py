import contextlib
import csv
import io
import zipfile

import numpy as np
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.messages import InputError
from concrete_desktop.tables.files import disk, limits
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from tests.support import dataset_of, shared_file

CLEAN = "cement,coarse aggregate,age,strength\n350.5,1040,28,41.2\n300,980,7,22\n"
VALUES = [[350.5, 1040, 28, 41.2], [300, 980, 7, 22]]
NAMES = ["cement", "coarse_aggregate", "age", "strength"]
HEADER, FIRST, SECOND = CLEAN.splitlines()


def usable_values(dataset):
    return dataset.matrix(NAMES)[dataset.usable_rows()].tolist()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", "\t"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",\n"),
        "sep=;\n" + CLEAN.replace(",", ";").replace(".", ",").replace("1040", "1.040"),
        CLEAN.replace("1040", '"1,040"'),
        f"{HEADER},note\n{FIRST},dry; cracked\n{SECOND},wet; sound\n",
        f"Strength\nLab, March 2024\n\n{HEADER}\n\n{FIRST}\n,,,\n-,-,-,-\n{SECOND}\nChecked\n",
        f"{HEADER}\nkg/m3,kg/m3,d,MPa\n{FIRST}\n{HEADER}\n{SECOND}\n",
        f"{CLEAN}Tested by: A,,Checked by: B,\n",
        CLEAN.translate(str.maketrans("0123456789.", "０１２３４５６７８９．")),
        f"Cement,Aggregate,Test,\n,Coarse,Age,Strength\n{FIRST}\n{SECOND}\n",
        f"no,{HEADER}\n1,{FIRST}\n2,{SECOND}\nMean,325.25,1010,17.5,31.6\n",
    ],
)
def test_a_table_as_people_save_it_reads_as_the_clean_one(text):
    dataset = dataset_of(text)
    assert usable_values(dataset) == VALUES
    assert dataset.table.data_row_count == 2


@pytest.mark.parametrize(
    ("encoding", "header"),
    [
        ("utf-8", "水泥,石子,龄期,抗压强度"),
        ("utf-8-sig", "水泥,石子,龄期,抗压强度"),
        ("utf-16", "水泥,石子,龄期,抗压强度"),
        ("gb18030", "水泥,石子,龄期,抗压强度"),
        ("gb18030", "水泥,石,龄期(d),强度(MPa)"),
        ("big5", "水泥,粗骨材,齡期,抗壓強度"),
        ("cp1252", "cement (kg/m³),coarse aggregate (kg/m³),age,strength (N/mm²)"),
    ],
)
def test_encodings(tmp_path, encoding, header):
    path = tmp_path / "试 验.csv"
    path.write_bytes(CLEAN.replace(HEADER, header).encode(encoding))
    assert usable_values(dataset_of(path)) == VALUES
    assert read_table(path, encoding=encoding.removesuffix("-sig")).headers == header.split(",")


@pytest.mark.parametrize(
    "text",
    [
        "cement,water,strength\nlb/yd3,lb/yd3,psi\n600,300,5000\n",
        "Materials (lb/yd3),,Result (psi)\ncement,water,strength\n600,300,5000\n",
    ],
)
def test_units_under_or_over_the_headers_are_converted(text):
    values = dataset_of(text).matrix(["cement", "water", "strength"])[0]
    assert values == pytest.approx([355.97, 177.98, 34.47], abs=0.01)


def test_a_workbook_keeps_its_row_numbers_and_shows_its_errors(tmp_path):
    path = tmp_path / "book.xlsx"
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet("About").write("A1", "Invented")
        for name in ("March", "April"):
            sheet = book.add_worksheet(name)
            sheet.write_row("B3", HEADER.split(","))
            sheet.write_row("B4", VALUES[0])
            sheet.write_row("B5", VALUES[1])
            sheet.write_formula("E5", "=1/0", None, "#DIV/0!")
    note, error = map(str, dataset_of(path).findings())
    assert "“March” is read" in note and "April" in note
    assert error == "row 5, column “strength”: “#DIV/0!” is not a number"
    assert read_table(path, "april").sheet == "April"
    with pytest.raises(InputError, match="The sheets are: About, March, April"):
        read_table(path, "May")


def test_a_row_with_shifted_cells_is_never_used():
    dataset = dataset_of(f"{CLEAN}350,5,1040,28,41\n")
    assert usable_values(dataset) == VALUES
    assert "row 4: the row has more cells" in str(dataset.findings()[0])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no rows"),
        (HEADER.encode(), "no rows"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a table"),
        (f'{CLEAN}"{FIRST}\n'.encode() + f"{SECOND}\n".encode() * 5, "row 4: a quotation mark"),
        (b"a," * 300 + b"\n1,2", "limit of 200 columns"),
    ],
)
def test_what_is_no_table_is_refused_by_name(tmp_path, content, cause):
    (path := tmp_path / "bad.csv").write_bytes(content)
    with pytest.raises(InputError, match=f"bad.csv.*{cause}"):
        read_table(path)


@pytest.mark.parametrize(("module", "limit"), [(limits, "MAX_ROWS"), (disk, "MAX_FILE_MB")])
def test_limits(mixes_file, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(InputError, match="over the limit"):
        read_table(mixes_file)


@given(
    st.lists(st.tuples(st.integers(1000, 60000), st.integers(100, 9000)), min_size=1, max_size=6),
    st.sampled_from(",;\t|"),
    st.sampled_from(".,"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_separator_and_mark_round_trips(rows, separator, mark, quoting):
    values = np.array(rows) / 100
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting)
    writer.writerow(["cement", "strength"])
    writer.writerows([f"{value:.2f}".replace(".", mark) for value in row] for row in values)
    assert dataset_of(text.getvalue()).matrix(["cement", "strength"]).tolist() == values.tolist()


def test_a_table_without_headers_keeps_its_first_row():
    table = pasted_table("41.2,350\n22,300\n")
    assert (table.headers, len(table.rows)) == (["Column A", "Column B"], 2)
    assert table.column_index("b") == table.column_index("2") == 1


@pytest.mark.parametrize(
    ("name", "rows", "mean"),
    [
        ("yeh_concrete.xls", 1030, 35.82),
        ("as_saved/en_semicolon_decimalcomma_CCS.csv", 1030, 35.82),
        ("as_saved/longheaders_semicolon_trailing_spaces.csv", 1030, 35.82),
        ("as_saved/slump_test.data", 103, 36.04),
    ],
)
def test_public_files(name, rows, mean):
    dataset = dataset_of(shared_file(f"data/{name}"))
    assert (dataset.usable_rows().sum(), len(dataset.inputs)) == (rows, 8)
    assert dataset.values("strength").mean() == pytest.approx(mean, abs=0.005)


def test_an_open_document_sheet(tmp_path):
    def cell(text):
        kind = f'"float" office:value="{text}"' if text[0].isdigit() else '"string"'
        return (
            f"<table:table-cell office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"
        )

    rows = ("".join(map(cell, line.split(","))) for line in CLEAN.splitlines())
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    with zipfile.ZipFile(path := tmp_path / "tests.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<table:table table:name="Tests">{body}</table:table>')
    assert usable_values(dataset_of(path)) == VALUES


@given(
    st.text('0123456789.,;\t"\n -/%水泥强度d()', max_size=120),
    st.sampled_from(["", HEADER + "\n", "水泥,7d,28d\n"]),
)
def test_any_text_gives_findings_or_a_message(text, header):
    with contextlib.suppress(InputError):
        dataset = dataset_of(header + text)
        named = {finding.cell[0] for finding in dataset.findings() if finding.left_out}
        origins = dataset.record.rows
        assert named == {origins[n] for n in np.flatnonzero(~dataset.usable_rows())}
