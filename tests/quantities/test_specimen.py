import pytest

from concrete_desktop.quantities.specimen import parse_specimen


@pytest.mark.parametrize(
    ("text", "basis"),
    [
        ("Cube 100", "cube 100"),
        ("150mm立方体", "cube 150"),
        ("100×100×100", "cube 100"),
        ("cylinder 150 x 300", "cylinder 150"),
        ("cube 3", "cube"),
        ("S-101", "unstated"),
        ("4x8 cylinder", "cylinder 100"),
        ('6" x 12"', "cylinder 150"),
        ("6x6x6 cube", "cube 150"),
        ("15 cm Würfel", "cube 150"),
        ("Φ150×300", "cylinder 150"),
        ("圓柱", "cylinder"),
        ("100x100x300", "prism 100"),
        ("cube or cylinder", "unstated"),
    ],
)
def test_specimens(text, basis):
    assert parse_specimen(text).key == basis
