import numpy as np
import pytest

from concrete_desktop.datasets.mixes import linked_groups
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import dataset_of, invented_whole_mixes

NAMES = ("cement", "water", "sand", "stone", "fly ash", "superplasticizer")
# Invented designs.
DESIGNS = np.array(
    [
        [230, 185, 850, 1040, 70, 4.5],
        [270, 178, 810, 1040, 60, 5.8],
        [315, 172, 770, 1050, 60, 7.1],
        [365, 166, 725, 1060, 50, 8.8],
        [425, 160, 670, 1070, 45, 11.0],
    ]
)


def ledger(pours, scatter, seed=0, width=6, code=None):
    rng = np.random.default_rng(seed)
    kinds = rng.permutation(np.resize(np.arange(len(DESIGNS)), pours))
    masses = (DESIGNS[kinds] * rng.normal(1, scatter, (pours, len(NAMES))))[:, :width].round(1)
    lines = [",".join((*NAMES[:width], "strength", "mix code"))]
    for number, (kind, row) in enumerate(zip(kinds, masses, strict=True)):
        strength = 24 * (row[0] / row[1] - 0.5)
        lines.append(
            ",".join(map(str, [*row, round(strength, 1), code(number, kind) if code else ""]))
        )
    return dataset_of("\n".join(lines))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("width", [4, 6])
@pytest.mark.parametrize("scatter", [0.005, 0.01, 0.02])
@pytest.mark.parametrize("pours", [20, 300, 4000])
def test_batching_scatter_makes_no_new_mixes(pours, scatter, width, seed):
    assert ledger(pours, scatter, seed, width).mix_count() == len(DESIGNS)


@pytest.mark.parametrize(
    "code",
    [lambda _, kind: f"C{kind}", lambda number, _: f"P{number}", lambda *_: "M1"],
    ids=["for each design", "for each pour", "one for all"],
)
def test_whatever_the_codes_stand_for(code):
    assert ledger(100, 0.015, code=code).mix_count() == len(DESIGNS)


def test_a_code_names_a_mix_that_was_poured_twice():
    assert ledger(10, 0.02, code=lambda _, kind: f"C{kind}").mix_count() == len(DESIGNS)


@pytest.mark.parametrize("count", [8, 40, 400])
def test_trial_mixes_stay_apart(count):
    assert dataset_of(invented_whole_mixes(count)).mix_count() == count


def test_a_series_in_small_steps_is_no_scatter():
    rows = (f"{300 + 4 * n},{180 - n},{800 - 3 * n},1050,{30 + n}" for n in range(20))
    assert dataset_of("\n".join(["cement,water,sand,stone,strength", *rows])).mix_count() == 20


@pytest.mark.parametrize("seed", range(5))
def test_trial_mixes_in_a_narrow_range_are_no_scatter(seed):
    masses = np.random.default_rng(seed).uniform((230, 180), (280, 200), (30, 2)).round()
    rows = (f"{c},{w},{1560 - 0.84 * c - 2.63 * w:.0f},1050,{c / 10}" for c, w in masses)
    assert dataset_of("\n".join(["cement,water,sand,stone,strength", *rows])).mix_count() > 25


def test_a_ledger_is_validated_on_whole_designs():
    model = train(ledger(100, 0.015), TrainingPlan("linear")).model
    assert model.validations[0].groups == len(DESIGNS)


def test_without_masses_a_code_or_a_grade_names_the_mix():
    text = "Mix code,Grade,7d,28d\nA,C30,25,36\na ,C30,26,38\nB,C30,27,\nC,C40,33,47\n"
    assert dataset_of(text).mix_count() == 3
    assert dataset_of(text.replace("Mix code", "Site")).mix_count() == 2
    assert dataset_of("7d,28d\n25,36\n").mix_count() is None


def test_near_rows_are_linked_in_chains():
    groups = linked_groups(np.array([[300, 180], [301, 179], [302, 180], [300, 183.0]]), 1)
    assert groups[0] == groups[1] == groups[2] != groups[3]
