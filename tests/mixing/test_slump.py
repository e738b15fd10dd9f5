import numpy as np
import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.mixing.entries import DEFAULTS
from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.mixing.slump import AsCast, WaterTable, read_water_table
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.labs import Lab
from tests.mixing.examples import designed
from tests.support import dataset_of, without_columns

# Invented: cement, water, admixture, slump and strength.
EIGHT = [
    *((300, 180, 3.0, 170, 33), (330, 175, 3.3, 150, 38), (360, 170, 3.6, 115, 44)),
    *((390, 165, 3.9, 90, 51), (320, 165, 3.2, 95, 40), (350, 180, 3.5, 175, 39)),
    *((380, 175, 3.8, 145, 45), (340, 170, 3.4, 120, 41)),
]


def eight_trials(*left_out):
    lines = ["cement,water,superplasticizer,slump,strength,fine_aggregate,coarse_aggregate,age"]
    for cement, water, *others in EIGHT:
        aggregate = 2660 * (0.987 - cement / 3150 - water / 1000)
        cells = [cement, water, *others, round(0.41 * aggregate), round(0.59 * aggregate), 28]
        lines.append(",".join(map(str, cells)))
    text = without_columns("\n".join(lines), *left_out)
    return train(dataset_of(text, "cube 150"), TrainingPlan()).model


def first_mix(model, **entries):
    found = designed(model, {"grade": "C30"} | entries)
    return found, found.mixes[0].masses, " ".join(map(str, found.remarks))


def test_eight_trials_give_the_water_that_their_slumps_call_for():
    model = eight_trials()
    found, masses, words = first_mix(model)
    assert found.slump == 130 and 168 <= masses["water"] <= 175 and "your own slumps (8)" in words
    assert 176 <= first_mix(model, slump="170")[1]["water"] <= 183


def test_without_slumps_the_water_stays_as_cast_and_the_source_is_named():
    _, masses, words = first_mix(eight_trials("slump"))
    assert masses["water"] >= 165 and "JGJ 55 water table" in words and "an assumed water" in words
    with pytest.raises(InputError, match=r"way: A slump of 30 mm \(the nearest mix found has"):
        first_mix(eight_trials("slump"), slump="30")


def test_an_admixture_that_the_table_does_not_record_is_asked_for():
    model = eight_trials("slump", "superplasticizer")
    with pytest.raises(InputError, match="Give the admixture's water reduction"):
        first_mix(model)
    assert first_mix(model, reduction="25", slump="150")[1]["water"] in (172, 173)


def test_no_admixture_is_credited_to_tests_that_had_none():
    tested = as_mixes({"cement": 350, "water": 195}, {"cement": 400, "water": 205})
    assert read_water_table(DEFAULTS | {"reduction": "25", "dose": "1.8"}, tested).reduction == 0


def test_the_table_credits_an_admixture_only_up_to_its_dose():
    table = WaterTable("crushed", 20, 25, 2.0, is_assumed=False)
    mixes = as_mixes(*({"cement": 400, "water": 180, "superplasticizer": kg} for kg in (4, 8, 12)))
    assert table.slump(mixes) == pytest.approx([104.6, 190, 190], abs=0.1)


def test_low_water_goes_only_with_the_dose_that_it_was_cast_with():
    def mixes(*pairs):
        return as_mixes(*({"cement": 400, "water": w, "superplasticizer": kg} for w, kg in pairs))

    limit = AsCast(mixes((190, 2), (175, 5), (160, 8)))
    excess = limit.excess(mixes((168, 6.5), (160, 8), (160, 2), (152, 8), (190, 8)))
    assert (excess > 0).tolist() == [False, False, True, True, True]


@pytest.mark.parametrize("count", [25, 80])
def test_a_design_slumps_as_asked_in_a_lab_whose_law_is_known(count):
    lab = Lab(3)
    model = lab.model(lab.history(count))
    slumps = [lab.slump(as_mixes(first_mix(model, slump=each)[1]))[0] for each in ("110", "190")]
    assert np.abs(np.subtract(slumps, [110, 190])).max() < 30
