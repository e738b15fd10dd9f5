import pytest

from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.inspection.survey.entries import ZONE_FIELDS, parse_list, zone_number
from concrete_desktop.inspection.survey.entry_units import in_one_unit
from concrete_desktop.messages import InputError
from concrete_desktop.mixing.entries import FIELDS
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.quantities.entry import entry_of, text_of
from concrete_desktop.quantities.numbers import parse_typed, parse_value
from concrete_desktop.quantities.units import INCH
from tests.ledgers import ledger_of

SLUMP = QUANTITIES["slump"]
CORES = "member,core (psi),core_diameter (in),core_length"
DEPTHS = "member,r1,direction,face,carbonation (in)"


@pytest.mark.parametrize(
    ("text", "mm"),
    [
        ("4 1/2", 114.3),
        ("4-1/2 in", 114.3),
        ("4-1/2in.", 114.3),
        ('4 1/2"', 114.3),
        ("4.5″", 114.3),
        ("4½", 114.3),
        ("4 ½ inches", 114.3),
        ("3/4", 19.05),
        ("３／４", 19.05),
        ("1 3/16", 30.1625),
    ],
)
def test_a_fraction_is_read_in_a_column_of_inches(text, mm):
    assert parse_value(text, SLUMP, INCH) == pytest.approx(mm)


@pytest.mark.parametrize(
    "text",
    ["3-4", "4/4", "5/4", "3/5", "4/8", "41/2", "3/4/16", "3/4-1", "4 - 1/2", "3 4 1/2", "1/2 3/4",
     "4.5 1/2", "-1/2", "03/04", "1/0", "4 1/2 cm"],
)  # fmt: skip
def test_what_may_be_a_date_a_range_or_several_readings_is_refused(text):
    with pytest.raises(InputError, match="not a number"):
        parse_value(text, SLUMP, INCH)


def test_a_fraction_needs_inches():
    assert parse_typed("4 1/2 in", SLUMP) == pytest.approx(114.3)
    for text, quantity in (("4 1/2", SLUMP), ("1/2", QUANTITIES["age"])):
        with pytest.raises(InputError, match="not a number"):
            parse_typed(text, quantity)


def test_a_typed_fraction_reads_back_as_typed(us_units):
    entry = entry_of("4-1/2", FIELDS["slump"])
    assert (entry, text_of(entry, SLUMP)) == ("4-1/2 in", "4-1/2")
    assert entry_of("1/2", QUANTITIES["strength"]) == "1/2"
    use_units(UnitSystem.SI)
    assert text_of(entry, SLUMP) == "114.3"


def test_files_may_hold_fractions(tmp_path):
    ledger = ledger_of("Pour,Slump (in),28-day strength\nA,4 1/2,30\nB,3-3/4,31\nC,5,32")
    assert ledger.dataset.values("slump").tolist() == pytest.approx([114.3, 95.25, 127])
    (path := tmp_path / "cores.csv").write_text(f"{CORES}\nA,4200,3 3/4,7-1/2 in")
    (zone,) = read_survey(path)[0].members[0].zones
    assert (zone.entry("core_diameter"), zone.entry("core_length")) == ("3.75 in", "7.5 in")


@pytest.mark.parametrize("text", ["1/2", "1 1/2", "1½"])
def test_a_depth_whose_slash_may_part_readings_is_refused(us_units, tmp_path, text):
    with pytest.raises(InputError):
        zone_number("carbonation", f"{text} in")
    assert in_one_unit("carbonation", [f"{text} in"])[1] == [f"!{text} in"]
    (path := tmp_path / "depths.csv").write_text(f"{DEPTHS}\nA,30,h,side,{text}", "utf-8")
    with pytest.raises(InputError, match="carbonation"):
        read_survey(path)


def test_a_list_in_inches_takes_no_fractions():
    assert zone_number("carbonation", "1 1/2") == 1.5  # three readings in mm
    with pytest.raises(InputError, match="as decimals"):
        parse_list("8 10 1/2 12 in", ZONE_FIELDS["path"])
