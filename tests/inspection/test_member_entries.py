from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop.inspection.survey.agency import Agency, Instrument, carry_over
from concrete_desktop.inspection.survey.editing import move_members
from concrete_desktop.inspection.survey.entries import zone_number
from concrete_desktop.inspection.survey.series import add_series, series_names
from concrete_desktop.messages import InputError
from tests.inspection.builders import (
    by_rebound,
    make_member,
    make_survey,
    make_zone,
    missing,
    rebound_member,
)


def dated(cast, age="", tested="2026-12-20", **own):
    member = rebound_member(40, cast_date=cast, age=age, **own)
    return by_rebound([member], date=tested).results[0]


@pytest.mark.parametrize(
    "cast", ["2026-06-01", "2026年6月1日", "2026.6.1", "20260601", "1 Jun 2026"]
)
def test_the_age_follows_from_the_dates(cast):
    result = dated(cast)
    assert (result.measured.age, missing(result)) == (202, "")


@pytest.mark.parametrize(
    ("cast", "age"), [("2025", "354"), ("2025", "719"), ("2026年6月", "180"), ("about 2024", "300")]
)
def test_an_age_that_fits_the_year_of_casting_is_taken(cast, age):
    assert missing(dated(cast, age)) == ""


def test_a_members_own_test_date_comes_before_the_surveys():
    assert dated("2026-06-01", test_date="2026-07-01").measured.age == 30


@pytest.mark.parametrize(
    ("cast", "age", "words"),
    [
        ("2026-12-10", "", "outside 14 to 1000 days"),
        ("2026-12-10", "90", "given as 90 days, and its dates give 10"),
        ("2027-06-01", "90", "not before its test"),
        ("01/06/2026", "", "several dates"),
        ("1998", "", "The age is not given"),
        ("1998", "200", "does not fit the casting date 1998"),
        ("2023年", "990", "does not fit the casting date"),
        ("2026.12", "90", "does not fit the casting date"),
    ],
)
def test_dates_that_do_not_support_the_age_give_no_verdict(cast, age, words):
    result = dated(cast, age)
    assert result.verdict is None and words in missing(result)


@pytest.mark.parametrize(
    ("text", "depth"),
    [
        *(("1.25/1.25/1.25", "1.0"), ("1.75 1.75 1.75", "2.0"), ("1;1.5;1.5", "1.5")),
        *(("1,25/1,5/1,5", "1.5"), ("0,0,1", "0.5"), ("1,5", "1.5"), ("1.25 mm", "1.25")),
    ],
)
def test_three_depth_readings_give_their_mean_to_a_half_with_ties_to_even(text, depth):
    assert zone_number("carbonation", text) == Decimal(depth)


@pytest.mark.parametrize("text", ["1 5", "1/1/1/1", "1/1/x"])
def test_any_other_list_of_depths_is_a_slip(text):
    with pytest.raises(InputError):
        zone_number("carbonation", text)


def test_a_new_zone_inherits_its_lengths_and_is_not_yet_begun():
    zone = make_member([make_zone(l1=350, l2=320)]).next_zone()
    assert (zone.entry("l1"), zone.entry("l2"), zone.entry("t1")) == ("350", "320", "")
    assert not zone.has_measurements


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("[1-2]F [A to B]", ["1F A", "1F B", "2F A", "2F B"]),
        ("【一、二】层柱【９～１０】", ["一层柱9", "一层柱10", "二层柱9", "二层柱10"]),
        ("KZ[08-10, 12]", ["KZ08", "KZ09", "KZ10", "KZ12"]),
        ("[B1-B2, G]", ["B1", "B2", "G"]),
    ],
)
def test_a_series_of_names(pattern, names):
    assert series_names(pattern) == names


@pytest.mark.parametrize(
    "pattern", ["1 to 6", "[]", "[6-1]", "[1-F]", "[1-999][1-999]", "[1-999999]"]
)
def test_a_pattern_that_is_no_series_is_refused(pattern):
    with pytest.raises(InputError):
        series_names(pattern)


@given(st.text("[]【】-~,1 9AZ至", max_size=14))
def test_no_pattern_raises_anything_but_a_plain_message(pattern):
    try:
        assert 0 < len(series_names(pattern)) <= 2000
    except InputError as error:
        assert str(error.message)


def test_a_series_takes_a_members_set_up_and_repeats_no_name():
    survey = make_survey([rebound_member(40, "A1", cast_date="2026-06-01")])
    add_series(survey, series_names("B[1-3]"), survey.members[0])
    assert [(m.entry("cast_date"), m.has_measurements) for m in survey.members[1:]] == [
        ("2026-06-01", False)
    ] * 3
    assert move_members(survey, [1, 2], -1) == [0, 1]
    assert [member.name for member in survey.members] == ["B1", "B2", "A1", "B3"]
    with pytest.raises(InputError, match="already"):
        add_series(survey, ["a1"], survey.members[0])


def test_an_instrument_is_typed_once_and_a_renewal_leaves_old_surveys_alone():
    first = make_survey(hammer="H", hammer_serial="7", hammer_valid_until="2027-01-01", tester="T")
    agency = Agency(instruments=[Instrument("hammer", "H", "8", "", "2028-01-01")])
    agency.learn_from(first)
    agency.learn_from(make_survey(hammer="H", hammer_serial="7", hammer_valid_until="2027-07-01"))
    unnamed, second = make_survey(), make_survey()
    carry_over(first, second)
    for survey in (first, second, unnamed):
        agency.put_on(survey)
    dates = [survey.entry("hammer_valid_until") for survey in (first, second, unnamed)]
    assert dates == ["2027-01-01", "2027-07-01", ""]
    assert (agency.people, second.entry("tester")) == (["T"], "T")
