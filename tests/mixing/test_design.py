from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop import bundled
from concrete_desktop.messages import InputError
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.materials import read_materials
from concrete_desktop.mixing.proportions import masses_of, ratio_names, volume_of
from concrete_desktop.mixing.request import read_request
from concrete_desktop.quantities.derived import INGREDIENTS, derive
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.mixing.examples import DEAR_ASH, designed
from tests.support import dataset_of, invented_law, model_with_own_input


@pytest.fixture(scope="module")
def found(lab_model):
    return designed(lab_model, DEAR_ASH | {"most.water_binder": "0.48", "least.water": "165"})


@given(st.lists(st.floats(0, 1), min_size=9, max_size=9), st.floats(0, 8))
def test_any_ratios_fill_a_cubic_metre_and_are_kept(places, air):
    materials = read_materials({}, INGREDIENTS, {})
    spans = [(0.25, 0.7), (250, 600), *[(0, 20)] * 4, (0, 3), (0, 100), (30, 50)]
    named = zip(ratio_names(materials), spans, places, strict=True)
    ratios = {name: np.array([low + p * (high - low)]) for name, (low, high), p in named}
    masses = masses_of(ratios, materials, air)
    assert volume_of(masses, materials) + air / 100 == pytest.approx(1, abs=0.001)
    for name, value in ratios.items():
        assert derive(name, masses) == pytest.approx(
            value, abs=0.005 if name == "water_binder" else 0.4, rel=0.01
        )


def test_each_mix_meets_the_request(found, lab_model):
    densities = [3050, 2300, 1000, 1100, 2680, 2630]
    for mix in found.mixes:
        kg = mix.masses
        assert np.sum(np.divide(list(kg.values()), densities)) == pytest.approx(0.98, abs=0.001)
        assert kg["water"] / (kg["cement"] + kg["fly_ash"]) <= 0.48 and kg["water"] >= 165
        assert mix.cost == pytest.approx(
            np.dot(list(kg.values()), [450, 900, 4, 3500, 95, 110]) / 1e3
        )
        again = lab_model.predict(
            np.array([[(kg | {"age": 28})[n] for n in lab_model.input_names]])
        )
        assert not again.outside[0] and again.estimate[0] == pytest.approx(mix.strength)
        assert mix.chance >= 75 - 1e-6 and mix.lower < invented_law(**kg, age=28) < mix.upper


def test_the_front_trades_cost_for_carbon(found):
    cost, co2 = np.transpose([(mix.cost, mix.co2) for mix in found.mixes])
    assert len(cost) > 2 and (np.diff(cost) > 0).all() and (np.diff(co2) < 0).all()
    cheapest, *_, cleanest = found.mixes
    assert cheapest.masses["fly_ash"] < cleanest.masses["fly_ash"] - 50
    assert (str(cheapest.name), str(cleanest.name)) == ("Cheapest", "Lowest carbon")


@pytest.mark.parametrize(
    ("entries", "words"),
    [({}, "until you give your prices"), ({"price.cement": "450"}, "a price for: Fly ash, Super")],
)
def test_no_money_or_carbon_is_invented(lab_model, entries, words):
    found = designed(lab_model, {"grade": "C30"} | entries)
    (mix,) = found.mixes
    assert (str(mix.name), mix.cost, mix.co2) == ("Least cement", None, None)
    assert words in " ".join(map(str, found.remarks))


def test_the_sand_ratio_stays_near_the_labs_usual(found):
    assert all(39 < mix.ratios["sand_ratio"] < 43 for mix in found.mixes)


def test_entrained_air_is_paid_for_in_strength(lab_model):
    plain, airy = (designed(lab_model, {"grade": "C25", "air": air}) for air in ("1", "4"))
    assert airy.request.air_factor == pytest.approx(0.95**2, abs=0.001)
    assert airy.mixes[0].ratios["water_binder"] < plain.mixes[0].ratios["water_binder"]
    assert "cut by 10%" in " ".join(map(str, airy.remarks))
    assert "taken to hold" not in " ".join(map(str, airy.remarks))


def test_air_that_only_the_densities_suggest_is_warned_of(lab_model):
    dense = {"density.coarse_aggregate": "2850", "density.fine_aggregate": "2800"}
    found = designed(lab_model, {"grade": "C25", "air": "5"} | dense)
    assert found.request.air_factor == 1
    assert "taken to hold 5." in str(found.warnings[0])


def test_a_surer_mix_costs_more(lab_model):
    even, sure = (designed(lab_model, {"grade": "C30", "chance": c}).mixes[0] for c in ("50", "95"))
    assert even.masses["cement"] < sure.masses["cement"]
    assert even.strength < 38.6 and sure.lower >= 38.2


def test_the_starter_gives_no_chance_and_shows_its_factor(starter):
    found = designed(
        starter, {"rule": "aci301", "grade": "30", "factor": "0,8", "most.slag_share": "0"}
    )
    assert {(mix.chance, mix.masses["slag"]) for mix in found.mixes} == {(None, 0)}
    words = " ".join(map(str, found.remarks))
    assert "(150 mm cube) × 0.8" in words and "until you train on your own" in words
    assert not any("Chance" in title for title in wording.side_by_side(found.mixes))


def test_a_recycled_share_can_be_fixed():
    model = train(dataset_of(bundled.INVENTED_RECYCLED), TrainingPlan("gp")).model
    share = {"least.replacement_ratio": "50", "most.replacement_ratio": "50"}
    for mix in designed(model, {"grade": "C25"} | share).mixes:
        assert mix.masses["recycled_aggregate"] == pytest.approx(
            mix.masses["coarse_aggregate"], abs=1
        )


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"grade": "C80"}, r"92.0 MPa is beyond the model's tested range.* about [56]\d"),
        (
            {"grade": "C45", "most.binder": "320"},
            r"way: All binder at most 320 kg/m³ \(the nearest .*\)\.$",
        ),
        ({"least.water_binder": "0.59"}, "way: Water/binder ratio at least 0.59"),
        (
            {"least.fly_ash_share": "44", "most.fly_ash_share": ""},
            "way: Fly ash in the binder at least 44 %",
        ),
        ({"density.coarse_aggregate": "1300"}, r"tested mixes fill 1\.4\d m³"),
        ({"age": "90"}, r"Age of 90 days is outside .* \(7 to 28 days\)"),
        ({"least.binder": "400", "most.binder": "300"}, "All binder: the least is above the most"),
        ({"price.cement": "dear"}, "Cement, Price: “dear” is not a number"),
        ({"rule": "aci301", "grade": "4000 psi"}, "Give a specimen factor"),
        ({"rule": "aci301", "grade": "30", "factor": "1.25"}, "0.65 to 1: commonly about 0.8"),
        ({"grade": "4000 psi"}, "is for the 150 mm cylinder"),
        ({"grade": ""}, "grade is not given"),
    ],
)
def test_an_impossible_request_names_what_is_in_the_way(lab_model, entries, cause):
    with pytest.raises(InputError, match=cause):
        designed(lab_model, {"grade": "C30"} | entries)


def test_a_model_that_cannot_design_says_why(mix_model, lab_model):
    with pytest.raises(InputError, match="whole mixes"):
        read_request(mix_model, {})
    with pytest.raises(InputError, match="Train it again"):
        read_request(replace(lab_model, domain=None), {})


def test_a_design_says_that_a_users_own_input_is_not_weighed():
    proposal = designed(model_with_own_input(), {"grade": "C25"})
    assert any("assumes Zeta 3" in str(each) for each in proposal.warnings)
