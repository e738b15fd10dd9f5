"""Reading back what was written."""

import docx
from python_calamine import CalamineWorkbook

from tests.support import pdf_pages


def sheets_of(path):
    book = CalamineWorkbook.from_path(path)
    sheets = {
        name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
    }
    return {name: sheet.to_python() for name, sheet in sheets.items()}


def records_of(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def paragraphs_of(element):
    return ["".join(each.xpath(".//w:t/text()")) for each in element.xpath(".//w:p")]


def word_tables(path):
    tables = docx.Document(path).element.xpath("//w:tbl")
    return [[[" ".join(paragraphs_of(c)) for c in row.tc_lst] for row in t.tr_lst] for t in tables]


def text_of(path):
    if path.suffix == ".pdf":
        return " ".join(pdf_pages(path))
    if path.suffix == ".docx":
        return " ".join(paragraphs_of(docx.Document(path).element))
    return " ".join(str(cell) for rows in sheets_of(path).values() for row in rows for cell in row)
