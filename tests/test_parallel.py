import re
from pathlib import Path

import pytest

import concrete_desktop
from concrete_desktop.parallel import in_blocks, run_all
from concrete_desktop.progress import Step


def endless(progress):
    while True:
        progress(Step(0.5))


def failing(progress):
    raise ValueError("the cause")


def test_results_come_in_order():
    assert in_blocks(lambda rows: list(range(10))[rows], 10, 4) == [
        [0, 1, 2, 3],
        [4, 5, 6, 7],
        [8, 9],
    ]


def test_one_failure_stops_the_others_and_is_the_one_raised(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    with pytest.raises(ValueError, match="the cause"):
        run_all([endless, failing, endless])


def test_no_part_of_pandas_is_imported_by_itself():
    """Python then takes the part's lock before the package's, and two threads can deadlock."""
    sources = Path(concrete_desktop.__file__).parent.rglob("*.py")
    part = re.compile(r"^\s*(from|import) pandas\.", re.MULTILINE)
    assert [each.name for each in sources if part.search(each.read_text("utf-8"))] == []
