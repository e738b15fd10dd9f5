import numpy as np
import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.mixing.improving.cement import improve
from tests.ledgers import review_of
from tests.plants import Plant
from tests.support import invented_law, shared_file

# Mix B gives about 42 MPa, and is sold as C25.
GENEROUS = Plant(pours=400).text().replace("B,C30", "B,C25")


@pytest.fixture(scope="module")
def generous():
    return review_of(GENEROUS, "cube 150")


def test_a_mix_with_strength_to_spare_gives_up_cement_a_step_at_a_time(generous):
    found = improve(generous, "B", {"price.cement": "500", "co2.cement": "800"})
    assert -0.07 * found.now["cement"] <= found.change < -3 and found.is_enough
    assert (found.cost, found.co2) == pytest.approx((found.change / 2, 0.8 * found.change))
    assert found.proposed["water"] == found.now["water"]
    sand = found.proposed["fine_aggregate"] - found.now["fine_aggregate"]
    assert sand / 2630 == pytest.approx(-found.change / 3150, abs=0.001)
    assert "can spare" in str(found.headline()) and improve(generous, "B", {}).cost is None


def test_an_exposure_class_stops_a_saving(generous):
    found = improve(generous, "B", {"exposure": "XS3"})
    assert found.change == 0 and "needs a new design" in str(found.headline())
    assert "C35/45 for XS3" in str(found.errors()[0])


def test_a_second_cut_waits_for_the_results_of_the_first(generous):
    lines = GENEROUS.splitlines()
    masses = ",".join(map(str, improve(generous, "B", {}).proposed.values()))
    lines += [f"N{n},{lines[-1].split(',')[1]},B,C25,North,{masses},,," for n in range(5)]
    assert improve(review_of("\n".join(lines), "cube 150"), "B", {}).change == 0


def test_a_result_too_high_to_believe_is_left_out_and_named(generous):
    lines = GENEROUS.splitlines()
    place = max(n for n, line in enumerate(lines) if ",B," in line and not line.endswith(","))
    lines[place] = lines[place].rpartition(",")[0] + ",83.5"
    found = improve(review_of("\n".join(lines), "cube 150"), "B", {})
    assert found.status.sigma == pytest.approx(improve(generous, "B", {}).status.sigma, abs=0.1)
    assert lines[place].partition(",")[0] in " ".join(map(str, found.warnings))


def test_a_smaller_risk_asks_for_a_higher_mean(generous):
    usual, small = (improve(generous, "C", {"risk": risk}) for risk in ("5", "0.1"))
    assert small.target > usual.target and small.change > usual.change


@pytest.mark.parametrize("seed", range(3))
def test_after_a_fall_the_mix_gains_what_it_truly_lacks(seed):
    plant = Plant(seed, pours=400, shift=-0.12, shift_day=250)
    found = improve(review_of(plant.text(), "cube 150"), "B", {})
    materials = np.random.default_rng(seed).normal(1, 0.04)
    true = 0.88 * materials * invented_law(**found.proposed, age=28)
    assert found.change > 0 and found.target - 1 < true < found.target + 3


@pytest.mark.parametrize("seed", range(3))
def test_a_mix_that_fell_alone_is_known_to_be_weaker_before_its_final_results(seed):
    plant = Plant(seed, pours=800, shift=-0.2, shifted_mixes="B", shift_day=340)
    found = improve(review_of(plant.text().replace("South", "North"), "cube 150"), "B", {})
    materials = np.random.default_rng(seed).normal(1, 0.04)
    true = 0.8 * materials * invented_law(**found.now, age=28)
    assert found.status.level == pytest.approx(true, rel=0.05)


def test_a_mix_that_lacks_more_than_the_evidence_reaches_is_not_called_enough():
    found = improve(review_of(Plant(pours=400, shift=-0.25).text(), "cube 150"), "B", {})
    assert not found.is_enough and "lacks more than" in str(found.headline())


def test_a_mix_whose_cement_has_been_raised_is_not_told_to_raise_it_again():
    lines = Plant(pours=400, shift=-0.12, shift_day=250).text().splitlines()
    before = improve(review_of("\n".join(lines), "cube 150"), "B", {})
    masses = ",".join(map(str, before.proposed.values()))
    lines += [f"N{n},{lines[-1].split(',')[1]},B,C30,South,{masses},,," for n in range(5)]
    assert abs(improve(review_of("\n".join(lines), "cube 150"), "B", {}).change) <= 3


@pytest.mark.parametrize(
    ("plant", "cause"),
    [(Plant(pours=200, has_masses=False), "masses"), (Plant(pours=20), "ten results")],
)
def test_a_ledger_that_cannot_tell_says_so(plant, cause):
    with pytest.raises(InputError, match=cause):
        improve(review_of(plant.text(), "cube 150"), "B", {})


def test_the_plants_c30_is_told_to_gain_cement():
    found = improve(review_of(shared_file("data/made_up/plant_ledger.xlsx")), "C30-P1", {})
    assert found.change >= 10 and "lacks" in str(found.headline())
