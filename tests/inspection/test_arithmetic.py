from decimal import Decimal

from concrete_desktop.inspection.arithmetic import hundredths, tenths


def test_ties_go_to_the_even_digit():
    assert [str(tenths(Decimal(text))) for text in ("34.25", "34.35")] == ["34.2", "34.4"]
    assert str(hundredths(Decimal("4.525"))) == "4.52"
