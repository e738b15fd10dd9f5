import pytest

from concrete_desktop.inspection.survey.entries import ZONE_FIELDS, parse_list
from concrete_desktop.messages import InputError
from concrete_desktop.quantities.numbers import parse_typed


@pytest.mark.parametrize(
    ("text", "mm"),
    [
        *((each, 355.6) for each in ("1' 2\"", "1'-2\"", "1'2", "1 ft 2 in", "1′ 2″", "1’ 2”")),
        *((each, 368.3) for each in ("1' 2 1/2\"", "1'-2-1/2\"", "1 ft 2½ in", "1' 2.5\"")),
        ("1' 1/2\"", 317.5),
        ("2'", 609.6),
        ("1.5 ft", 457.2),
        ("1'200", 1200),
    ],
)
def test_feet_and_inches_are_one_length(text, mm):
    assert parse_typed(text, ZONE_FIELDS["l1"]) == pytest.approx(mm)


@pytest.mark.parametrize("text", ["1' 14\"", "1' 2 3", "1' 1'", "1' 2 mm", "1' 145"])
def test_what_only_begins_with_feet_is_refused(text):
    with pytest.raises(InputError):
        parse_typed(text, ZONE_FIELDS["l1"])


def test_feet_and_inches_never_pass_for_two_of_a_list():
    with pytest.raises(InputError, match="feet in a list"):
        parse_list("1 ft 2 in 1 ft 6 in", ZONE_FIELDS["path"])
