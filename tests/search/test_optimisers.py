"""Every optimiser against random search, and each update rule on a step worked by hand."""

from dataclasses import replace

import numpy as np
import pytest

from concrete_desktop.learners.catalogue import METHODS, SEARCH_STAGE
from concrete_desktop.search.objective import roulette

SEARCHED = [method.name for method in METHODS.values() if SEARCH_STAGE in method.stages]
BUDGET = 9000
SIZE = 10


def optimiser(name, **settings):
    return METHODS[name].build([], settings, 0).optimiser()


def sphere(points):
    return ((points - 0.7) ** 2).sum(axis=1)


def rosenbrock(points):
    return (100 * (points[:, 1:] - points[:, :-1] ** 2) ** 2 + (1 - points[:, :-1]) ** 2).sum(
        axis=1
    )


def rastrigin(points):
    moved = points - 0.7
    return (moved**2 + 10 - 10 * np.cos(2 * np.pi * moved)).sum(axis=1)


def ackley(points):
    moved = points - 0.7
    funnel = 20 * np.exp(-0.2 * np.sqrt((moved**2).mean(axis=1)))
    return 20 + np.e - funnel - np.exp(np.cos(2 * np.pi * moved).mean(axis=1))


@pytest.mark.parametrize("function", [sphere, rosenbrock, rastrigin, ackley])
@pytest.mark.parametrize("name", SEARCHED)
def test_it_beats_random_search_at_the_same_budget(name, function, request):
    if (name, function) == ("bas-mlp", rastrigin):
        reason = "one beetle at the published settings cannot cross this many local minima"
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    search = optimiser(name, evaluations=BUDGET)
    found = []
    by_chance = []
    for seed in range(5):
        rng = np.random.default_rng(seed)
        *_, best = search.search(function, SIZE, rng)
        found.append(best.error)
        by_chance.append(function(rng.uniform(-2, 2, (BUDGET, SIZE))).min())
    assert np.median(found) < np.median(by_chance)


@pytest.mark.parametrize("name", SEARCHED)
@pytest.mark.parametrize("size", [1, 7])
def test_it_keeps_its_budget_and_its_best(name, size):
    seen = []

    def watched(points):
        seen.extend(sphere(points))
        return sphere(points)

    search = optimiser(name, evaluations=1500)
    bests = list(search.search(watched, size, np.random.default_rng(0)))
    errors = [best.error for best in bests]
    assert len(bests) == search.iterations + 1 and errors == sorted(errors, reverse=True)
    assert 1500 <= len(seen) <= 1500 + 2 * search.evaluations_per_iteration
    assert [sphere(best.position[None])[0] for best in bests] == errors
    if name != "bas-mlp":  # the beetle's antennae are probes, and it never stands on them
        assert errors[-1] == min(seen)


def test_the_roulette_is_in_proportion_to_the_weights():
    draws = np.array([0, 0.24, 0.25, 0.49, 0.5, 0.999])
    assert roulette(np.array([1.0, 1, 2]), draws).tolist() == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize("sign", [1, -1])
def test_a_beetles_step(sign):
    # The antennae stand at (0.9, 1.2) and (-0.9, -1.2), with errors 0.29 and 6.17.
    moved = optimiser("bas-mlp").move(sphere, np.zeros(2), sign * np.array([0.6, 0.8]), 0.5)
    assert moved == pytest.approx([0.3, 0.4])


def test_a_particles_step():
    swarm = optimiser("pso-mlp", own_pull=2, swarm_pull=1, speed_limit=1)
    velocity, to_own, to_swarm = np.array([[0.4, -0.2], [0.1, -1.0], [-0.3, -2.0]])
    draws = np.array([[0.5, 0.5], [0.2, 0.9]])
    # Halfway, w = 0.9 - 0.5 x 0.25. First: 0.31 + 0.1 - 0.06. The second meets the limit.
    assert swarm.accelerate(velocity, to_own, to_swarm, draws, 150) == pytest.approx([0.35, -1])


def test_a_generations_crossover_and_mutation():
    genetic = optimiser("ga-mlp")
    children = genetic.cross(np.array([[1.0, 0]]), np.array([[-1.0, 2]]), np.array([[0.25, 0.5]]))
    assert children.tolist() == [[0.5, 1], [-0.5, 1]]
    # Halfway, the share is 0.8 x 0.25 of the way to -2, and 0.4 x 0.25 of the way to 2.
    mutated = genetic.mutate(np.array([1.0, 1.0]), np.array([[0.1, 0.9], [0.8, 0.4]]), 150)
    assert mutated == pytest.approx([0.4, 1.1])


def test_complexes_are_dealt_then_reflect_contract_or_start_anew():
    evolution = replace(optimiser("sce-mlp"), population=6, complex_size=3)
    assert evolution.deal(np.array([5.0, 0, 4, 1, 3, 2])).tolist() == [[1, 5, 2], [3, 4, 0]]

    def bumpy(points):
        return np.where(np.isclose(points[:, 0], -1.3), 9, np.abs(points[:, 0]))

    # Centre 0.6 reflects 1 to 0.2. Centre 0 reflects 1 to -1, no better, and contracts to 0.5.
    # Centre -1.6, from -1, fails both ways (-2 and -1.3), and takes the random point.
    points = np.array([0.5, 0.7, 1, -0.1, 0.1, 1, -1.5, -1.7, -1])[:, None]
    errors = bumpy(points)
    simplexes = np.arange(9).reshape(3, 3)
    spent = evolution.evolve(bumpy, points, errors, simplexes, np.full((3, 1), 1.9))
    assert points[2::3, 0] == pytest.approx([0.2, 0.5, 1.9])
    assert (spent, errors.tolist()) == (6, bumpy(points).tolist())


def test_a_universes_exchange_and_wormholes():
    multiverse = optimiser("mvo-mlp", iterations=64)
    universes = np.array([[1.0, 1.1], [-1.0, -1.1]])
    # Errors 3 and 4 normalise to 0.6 and 0.8, and the first has 4/7 of the wheel.
    draws = np.array([[[0.7, 0.5], [0.7, 0.9]], [[0.9, 0.6], [0.5, 0.1]]])
    assert multiverse.exchange(universes, np.array([3.0, 4]), draws).tolist() == [[1, -1.1]] * 2
    # At iteration 1 of 64 the chance is 0.2125, and the reach (1 - 1/2) x the bound of 2.
    draws = np.array([[[0.21, 0.22], [0.9, 0.1]], [[0.75, 0.5], [0.5, 0.0]]])
    moved = multiverse.travel(universes, np.array([0.2, 0.3]), draws, 1)
    assert moved == pytest.approx(np.array([[0.7, 1.1], [-1.0, -0.7]]))
