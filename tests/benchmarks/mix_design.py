"""Whether designed mixes are as strong and as workable as promised, where the truth is known.

uv run python -m tests.benchmarks.mix_design [FIRST_SEED]

A search seeks out a model's errors, so a chance that is right for any mix may be wrong for the
cheapest. Each invented lab trains a model on its past trials, and designs for three requests.
"""

import sys
import time
from itertools import product
from multiprocessing import Pool

import numpy as np
from scipy.stats import norm

from concrete_desktop.messages import InputError
from concrete_desktop.mixing.design import design
from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.mixing.request import read_request
from tests.labs import BATCH_SCATTER, SLUMP_SCATTER, TEST_SCATTER, Lab

# Mixes tested, whether with slumps, and labs. Labs with few tests differ most, so there are more.
CASES = ((5, True, 64), (12, True, 32), (40, True, 16), (150, True, 16), (12, False, 16))
REQUESTS = ((33.2, 120), (38.2, 180), (43.2, 150))  # mean strength and slump
MOST_CHANCE_ERROR = 7
LEAST_WORKABLE = 85
MOST_SECONDS = 2


def one_lab(count, with_slumps, seed):
    lab = Lab(seed)
    model = lab.model(lab.history(count), with_slumps)
    found = []
    for target, slump in REQUESTS:
        entries = lab.entries | {"rule": "strength", "strength": str(target), "slump": str(slump)}
        started = time.perf_counter()
        try:
            mix = design(read_request(model, entries)).mixes[0]
        except InputError:
            continue
        seconds = time.perf_counter() - started
        masses = as_mixes(mix.masses)
        true = lab.strength(masses)[0]
        chance = norm.sf(target, true, true * np.hypot(BATCH_SCATTER, TEST_SCATTER))
        within = norm.cdf([slump - 30, slump + 30], lab.slump(masses)[0], SLUMP_SCATTER)
        found.append((mix.chance, 100 * chance, 100 * np.ptp(within), seconds))
    return found


def main(first_seed):
    met = True
    for count, with_slumps, lab_count in CASES:
        with Pool(2) as pool:
            seeds = range(first_seed, first_seed + lab_count)
            labs = pool.starmap(one_lab, product([count], [with_slumps], seeds))
        found = np.vstack([each for each in labs if each])
        promised, true, workable, _ = found.mean(axis=0)
        print(
            f"{count} mixes, {'with' if with_slumps else 'without'} slumps: {len(found)} of "
            f"{lab_count * len(REQUESTS)} requests met; chance shown {promised:.0f} %, true "
            f"{true:.0f} %; "
            f"{workable:.0f} % of batches within 30 mm; at most {found[:, -1].max():.1f} s",
            flush=True,
        )
        met &= abs(true - promised) <= MOST_CHANCE_ERROR and found[:, -1].max() < MOST_SECONDS
        met &= workable >= LEAST_WORKABLE or not with_slumps
    return met


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 3000))
