from decimal import Decimal

import pytest

from concrete_desktop.inspection.verdicts.estimate import Estimate
from concrete_desktop.inspection.verdicts.interval import tolerance_factor, too_wide, with_interval
from concrete_desktop.inspection.verdicts.sampling import fewest_by_category
from concrete_desktop.inspection.verdicts.verdict import Verdict
from tests.inspection.builders import (
    DIRECT,
    assess,
    by_rebound,
    core,
    figure,
    make_member,
    make_rules,
    make_zone,
    missing,
    rebound_member,
    struck_from_below,
)

# The smallest and the largest batch of each column, then categories A, B and C.
GB_T_50784 = [
    (2, 8, 2, 2, 3),
    (9, 15, 2, 3, 5),
    (16, 25, 3, 5, 8),
    (26, 50, 5, 8, 13),
    (51, 90, 5, 13, 20),
    (91, 150, 8, 20, 32),
    (151, 280, 13, 32, 50),
    (281, 500, 20, 50, 80),
    (501, 1200, 32, 80, 125),
]


def sound(count, zones=10, **entries):
    return [rebound_member([35] * zones, f"M{n}", **entries) for n in range(count)]


def batch_of(members, size=None, **entries):
    size = {"batch_size:C30": str(size or len(members))}
    (batch,) = by_rebound(members, **size, **entries).batches
    return batch


@pytest.mark.parametrize("column", GB_T_50784)
def test_the_fewest_members_by_category(column):
    for size in column[:2]:
        assert tuple(fewest_by_category(size, category) for category in "ABC") == column[2:]


def test_a_category_replaces_the_30_per_cent_only_by_choice_and_above_30_members():
    assert "30 of its 100 members" in missing(batch_of(sound(20), 100).judgement)
    assert batch_of(sound(20), 100, sampling="B").verdict is Verdict.REACHES
    assert "20 of its 100 members" in missing(batch_of(sound(19), 100, sampling="B").judgement)
    assert batch_of(sound(10), 30, sampling="C").verdict is Verdict.REACHES
    assert batch_of(sound(10), 31, sampling="C").estimate is None
    assert "361 of its 1201" in missing(batch_of(sound(40), 1201, sampling="A").judgement)


@pytest.mark.parametrize(
    ("count", "zones", "verdict"), [(31, 5, Verdict.REACHES), (30, 5, None), (31, 4, None)]
)
def test_over_30_tested_members_may_have_five_zones_and_no_verdict_each(count, zones, verdict):
    batch = batch_of(sound(count, zones))
    assert (figure(batch), batch.verdict) == ("31.5", verdict)
    assert {member.verdict for member in batch.members} == {None}


def test_five_zones_wait_for_their_rule_to_be_confirmed():
    members = sound(31, 5)
    (batch,) = assess(members, "jgj23-2011", "pumped", **{"batch_size:C30": "31"}).batches
    assert batch.verdict is None and "Five zones in a large batch" in missing(batch.judgement)


@pytest.mark.parametrize(
    ("young", "old", "is_alike"),
    [(20, 40, True), (20, 41, False), (181, 900, True), (180, 900, False)],
)
def test_a_batchs_members_are_of_like_age(young, old, is_alike):
    batch = batch_of([*sound(9, age=str(young)), rebound_member(35, "Old", age=str(old))])
    assert (batch.verdict is Verdict.REACHES) is is_alike
    assert is_alike or "Give another batch to: Old" in missing(batch.judgement)


def test_the_member_that_blocks_a_batch_is_named():
    slab = struck_from_below(rebound_member(35, "Slab"))
    batch = batch_of([*sound(10), slab])
    assert batch.verdict is None and missing(batch.judgement).startswith("Slab: Not counted")


def test_a_member_that_its_own_core_fails_is_named_beside_its_batch():
    batch = batch_of([*sound(10), rebound_member(35, "Cored", [core(29)])])
    assert "core of their own under the grade: Cored" in str(batch.judgement.warnings[0])


def test_members_on_different_curves_are_not_pooled():
    batch = batch_of([*sound(10), rebound_member(37, "Hand-placed", pumped="no")])
    assert batch.estimate is None and "another batch to Hand-placed" in missing(batch.judgement)


@pytest.mark.parametrize(
    ("standard", "limits"),
    [
        ("jgj23-2011", "4.50 MPa at a mean under 25 MPa, or 5.50 MPa at a higher one"),
        (
            "cecs02-2020",
            "4.50 MPa at a mean under 25 MPa, 5.50 MPa up to 50 MPa, or 6.50 MPa above",
        ),
        (
            "cecs02-2005",
            "4.50 MPa at a mean under 25 MPa, 5.50 MPa up to 50 MPa, or 6.50 MPa above",
        ),
        (
            "jgj294-2013",
            "4.50 MPa at a mean under 25 MPa, 5.50 MPa up to 50 MPa, or 6.50 MPa above",
        ),
    ],
)
def test_each_standard_states_its_limits_on_scatter(standard, limits):
    rules = make_rules(standard, "")
    assert limits in str(rules.standard.batch_rule.statement(rules.settings))


@pytest.mark.parametrize(("spread", "has_figure"), [(5, True), (6, False)])
def test_strong_concrete_may_scatter_more_under_the_combined_method(spread, has_figure):
    times = {"t1": 110, "t2": 110, "t3": 110}
    members = [
        make_member([make_zone([r] * 10, **DIRECT, **times)] * 10, f"M{n}", grade="C40")
        for n, r in enumerate([50 - spread, 50 + spread - 1] * 5)
    ]
    (batch,) = assess(members, **{"batch_size:C40": "10"}).batches
    assert (batch.estimate is not None) is has_figure
    assert not has_figure or batch.estimate.deviation > Decimal("5.5")


@pytest.mark.parametrize(
    ("count", "k1", "k2"),
    [(10, "1.01730", "2.91096"), (15, "1.11397", "2.56600"), (30, "1.24981", "2.21984")],
)
def test_the_factors_of_the_estimation_interval(count, k1, k2):
    assert tolerance_factor(count, 0.05) == Decimal(k1)
    assert tolerance_factor(count, 0.95) == Decimal(k2)


def test_the_worked_interval():
    pooled = Estimate(None, "", Decimal("36.1"), Decimal("0.92"))
    interval = with_interval(pooled, 12, make_rules().settings).interval
    assert interval == (Decimal("33.6"), Decimal("35.1"))


@pytest.mark.parametrize(
    ("mean", "width", "is_too_wide"),
    [(30, "5.0", False), (30, "5.1", True), (60, "6.0", False), (60, "6.1", True)],
)
def test_an_interval_is_at_most_5_mpa_or_a_tenth_wide(mean, width, is_too_wide):
    estimate = Estimate(None, "", Decimal(mean), interval=(Decimal(20), 20 + Decimal(width)))
    assert bool(too_wide(estimate)) is is_too_wide


def test_the_upper_end_judges_only_when_it_is_chosen():
    members = [rebound_member([34.8, 37.8] * 5, f"M{n}") for n in range(10)]
    usual = batch_of(members)
    chosen = batch_of(members, batch_estimate="upper")
    assert usual.estimate.strength.value < 30 <= usual.estimate.interval[1]
    assert (usual.verdict, chosen.verdict) == (Verdict.FALLS_SHORT, Verdict.REACHES)
    assert f"gives {figure(usual)} MPa" in " ".join(map(str, chosen.details))


def test_excluding_its_zone_hides_no_weak_core_from_a_batch():
    cored = rebound_member([35] * 11, "Cored", [core(19) | {"excluded": "rough"}])
    batch = batch_of([*sound(10), cored])
    assert batch.verdict is None and "Cored: A valid core under" in missing(batch.judgement)
