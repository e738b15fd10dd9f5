"""A specimen that only the title above an invented table names."""

import pytest

from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.library.kept_table import KeptTable
from concrete_desktop.quantities.specimen import STANDARD_CUBE, UNSTATED
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table


def titled(title, strength="strength", stated=UNSTATED):
    table = pasted_table(f"{title}\ncement\twater\t{strength}\n300\t180\t30\n350\t175\t38\n")
    return build_dataset(table, match_columns(table), stated)


def notes(dataset):
    return " ".join(map(str, dataset.notes))


@pytest.mark.parametrize(
    ("title", "key"),
    [
        ("Compressive strength of 100 mm cubes, C30, 2025", "cube 100"),
        ("Cube size: 100mm", "cube 100"),
        ("C30 混凝土抗压强度记录（试件尺寸：100×100×100mm）", "cube 100"),
        ("100mm立方体试件强度", "cube 100"),
        ("100mm试块强度台账", "cube 100"),
        ("立方体抗压强度\t试件尺寸\t200mm", "cube 200"),
        ("Break log, 4x8 cylinders", "cylinder 100"),
        ('6" x 12" cylinders', "cylinder 150"),
    ],
)
def test_a_title_gives_the_specimen_and_says_so(title, key):
    dataset = titled(title)
    assert dataset.basis.key == key
    assert "which the title names" in notes(dataset)
    assert dataset.values("strength").tolist() == [30, 38]


@pytest.mark.parametrize(
    "title",
    [
        "Cube results for the 200 mm slab",
        "Cube tests, slump 100 mm",
        "Slump 100 mm, cubes (150 mm slab)",
        "100 cubes tested in 2025",
        "Columns 400x400, C100 cubes",
        "泵送混凝土 坍落度 180mm 立方体抗压强度",
    ],
)
def test_other_sizes_in_a_title_are_no_specimen(title):
    dataset = titled(title)
    assert (dataset.basis, notes(dataset)) == (UNSTATED, "")


@pytest.mark.parametrize(
    ("title", "strength"),
    [
        ("100 mm cubes, converted", "strength"),
        ("100mm立方体试件，已折算", "strength"),
        ("100 mm cubes and 150 mm cylinders", "strength"),
        ("100 mm cubes", "Cylinder strength"),
    ],
)
def test_an_unclear_title_is_only_pointed_out(title, strength):
    dataset = titled(title, strength)
    assert dataset.basis == UNSTATED
    assert "Check which specimen" in notes(dataset)


def test_the_headers_and_the_user_come_before_the_title():
    assert titled("100 mm cubes", "Strength (150 mm cube)").basis == STANDARD_CUBE
    stated = titled("100 mm cubes", stated=STANDARD_CUBE)
    assert stated.values("strength").tolist() == [30, 38]
    assert "the title speaks of the 100 mm cube" in notes(stated)


def test_a_kept_table_keeps_its_titles_specimen():
    dataset = titled("100 mm cubes")
    content = KeptTable(dataset.table, dataset.columns, UNSTATED, {}).to_bytes()
    kept = KeptTable.from_bytes(content, "March")
    assert build_dataset(kept.table, kept.columns).basis.key == "cube 100"
