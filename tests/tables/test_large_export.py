from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.layout.find_table import read_table


def test_a_large_workbook_reads_back_and_its_text_stays_text(tmp_path):
    rows = [[f"=试件 <{n}>", float(n)] for n in range(20_001)]
    write_table(path := tmp_path / "large.xlsx", ["Pour", "Cement"], rows)
    assert read_table(path).rows == rows
