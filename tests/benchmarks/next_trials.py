"""How many casts it takes a new lab to come within 3 % of its cheapest mix.

uv run python -m tests.benchmarks.next_trials [FIRST_SEED]

Each invented lab starts from the starter model, casts three trials at a time and types in their
results. It has arrived when the design that it then gets truly reaches the target mean, truly
slumps within 30 mm, and costs at most 3 % more than the cheapest mix that does so exactly.
"""

import sys
from itertools import product
from multiprocessing import Pool

import numpy as np

from concrete_desktop import bundled
from concrete_desktop.messages import InputError
from concrete_desktop.mixing.book.three_trials import by_the_book
from concrete_desktop.mixing.design import design
from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.mixing.next_trials import COUNT, next_trials
from concrete_desktop.mixing.request import read_request
from concrete_desktop.models.model_file import load_model
from tests.labs import Lab, one_of

LABS = 16
MOST_CASTS = 36
TARGET = 38.2
SLUMP = 160
NEAR = 1.03
ASKED = {"grade": "C30", "slump": str(SLUMP), "most.slag_share": "0"}
# The admixture's leaflet, and a usual share of fly ash.
KNOWN = {"reduction": "22", "dose": "1.5", "fly_ash": "20"}


def cheapest(lab):
    mixes = lab.within_limits(400_000, np.random.default_rng(0))
    binder = mixes["cement"] + mixes["fly_ash"]
    ratio = mixes["water"] / binder
    # By JGJ 55, for reinforced concrete.
    least_binder = np.select([ratio <= 0.455, ratio <= 0.505, ratio <= 0.555], [330, 320, 300], 280)
    fits = (lab.strength(mixes) >= TARGET) & (np.abs(lab.slump(mixes) - SLUMP) <= 5)
    return lab.cost(mixes)[fits & (binder >= least_binder)].min()


def verdict(lab, masses, least_cost):
    """Whether it is acceptable, and its cost against the cheapest."""
    mix = as_mixes(dict.fromkeys(lab.materials, 0.0) | masses)
    fits = lab.strength(mix)[0] >= TARGET and abs(lab.slump(mix)[0] - SLUMP) <= 30
    return bool(fits), lab.cost(mix)[0] / least_cost


def casts_needed(route, seed):
    lab = Lab(seed)
    least_cost = cheapest(lab)
    starter = load_model(bundled.STARTER_MODEL)
    entries = lab.entries | ASKED | KNOWN
    request = read_request(starter, entries)
    trials = []
    while len(trials) < MOST_CASTS:
        if route == "suggested":
            mixes = [mix.masses for mix in next_trials(request).mixes]
        else:
            drawn = lab.within_limits(COUNT)
            mixes = [one_of(drawn, row) for row in range(COUNT)]
        trials += map(lab.cast, mixes)
        request = read_request(starter, entries, trials)
        try:
            fits, cost = verdict(lab, design(request).mixes[0].masses, least_cost)
        except InputError:
            continue
        if fits and cost <= NEAR:
            return len(trials)
    return np.inf


def by_three_trials(seed):
    """None where the book sends the lab back to cast again."""
    lab = Lab(seed)
    starter = load_model(bundled.STARTER_MODEL)
    entries = lab.entries | ASKED | KNOWN
    trials = [lab.cast(mix.masses) for mix in by_the_book(starter, entries).mixes]
    mixes = by_the_book(starter, entries, trials).mixes
    return verdict(lab, mixes[0].masses, cheapest(lab)) if len(mixes) > len(trials) else None


def main(first_seed):
    seeds = range(first_seed, first_seed + LABS)
    means = {}
    with Pool(2) as pool:
        for route in ("suggested", "random"):
            casts = np.array(pool.starmap(casts_needed, product([route], seeds), 1))
            means[route] = casts.clip(max=MOST_CASTS).mean()
            print(
                f"{route}: median {np.median(casts):g} casts, mean {means[route]:.1f} with the "
                f"{np.isinf(casts).sum()} labs that never arrived counted as {MOST_CASTS}: {casts}",
                flush=True,
            )
        fixed = list(filter(None, pool.map(by_three_trials, seeds)))
    print(
        f"The book's three trials fix a mix in {len(fixed)} of {LABS} labs. It is acceptable in "
        f"{sum(fits for fits, _ in fixed)}, and within 3 % too in "
        f"{sum(fits and cost <= NEAR for fits, cost in fixed)}."
    )
    return means["suggested"] <= means["random"] / 2


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 3000))
