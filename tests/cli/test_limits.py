"""What is past a limit is refused within a cap on memory and processor time."""

import os
import sys
import zipfile

import pytest
import xlsxwriter

from concrete_desktop import bundled
from tests.support import python

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from concrete_desktop.cli.main import main
sys.exit(main(sys.argv[1:]))
"""


def refusal(*arguments):
    done = python("-c", CAPPED, *arguments, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    assert done.returncode == 1 and "Traceback" not in done.stderr
    return done.stderr


def bomb(path, name, megabytes):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("other", "")
        with archive.open(name, "w") as part:
            for _ in range(megabytes):
                part.write(b"[]," * 350_000)
    return path


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1,2\n" * 300_000, "200,000 rows"), ("," * 50_000_000, "cells"), ("1," * 500, "200 columns")],
    ids=["rows", "cells", "columns"],
)
def test_a_text_table(tmp_path, text, cause):
    (path := tmp_path / "large.csv").write_text(text)
    assert cause in refusal("check", path)


def test_a_file_over_the_size(tmp_path):
    with (path := tmp_path / "huge.csv").open("wb") as file:
        file.truncate(2**33)
    assert "100 MB" in refusal("check", path)


@pytest.mark.parametrize(("cell", "cause"), [("XFD1048576", "rows"), ("GR199999", "cells")])
def test_a_workbook_with_a_stray_far_cell(tmp_path, cell, cause):
    with xlsxwriter.Workbook(path := tmp_path / "far.xlsx") as book:
        (sheet := book.add_worksheet()).write("A1", "cement")
        sheet.write(cell, 1)
    assert f"{cause}. Split it" in refusal("check", path)


def test_archives_that_unpack_to_too_much(tmp_path):
    assert "500 MB unpacked" in refusal("check", bomb(tmp_path / "a.xlsx", "xl/a.xml", 501))
    model = bomb(tmp_path / "a.cdmodel", "manifest.json", 90)
    assert "MB unpacked" in refusal(
        "predict", model, bundled.YEH_TABLE, "--out", tmp_path / "o.csv"
    )
    assert "MB unpacked" in refusal("assess", bomb(tmp_path / "a.cdsurvey", "survey.json", 90))
