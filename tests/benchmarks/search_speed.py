"""PSO, GA and MVO beside mealpy's, then Wang's four networks at the published settings.

uv run python -m tests.benchmarks.search_speed

Both sides search an 8-7-1 network on the same 824 rows, 30 x 300, weights within 2, one thread.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from concrete_desktop.learners.catalogue import SEARCH_STAGE
from concrete_desktop.models.predictors.network import with_bias
from concrete_desktop.models.predictors.scaling import to_unit_range
from concrete_desktop.training.experiments.presets import PRESETS
from tests.benchmarks.common import SEEDS, rows_of, split, spread, timed_fit

POPULATION = 30
ITERATIONS = 300
HIDDEN = 7
LEAST_SPEED_UP = 5
WANG_SECONDS = 60
MEALPY = ["uv", "run", "-q", "--isolated", "--no-project", "--with", "mealpy==3.0.3", "python"]


def ours(method, seed):
    steps = []
    settings = {
        "population": POPULATION,
        "iterations": ITERATIONS,
        "epochs": 0,
        "age_scale": "linear",
    }
    _, seconds = timed_fit(method, settings, seed, rows_of(split(seed)[0]), steps.append)
    end = [step.point for step in steps if step.point.stage == SEARCH_STAGE][-1]
    return end.error, seconds, end.evaluations


def mealpys(method, seed, folder):
    inputs, strength, _ = rows_of(split(seed)[0])
    rows = with_bias(to_unit_range(inputs, inputs.min(axis=0), inputs.max(axis=0)))
    targets = to_unit_range(strength, strength.min(), strength.max())
    np.savez(problem := folder / "problem.npz", rows=rows, targets=targets)
    arguments = Path(__file__).with_name("mealpy_peer.py"), problem, method, POPULATION, ITERATIONS
    done = subprocess.run(
        [*MEALPY, *map(str, (*arguments, HIDDEN, seed))],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
        stdout=subprocess.PIPE,
        check=True,
    )
    error, seconds, evaluations = json.loads(done.stdout)
    return error * np.ptp(strength) / 2, seconds, evaluations


def main():
    met = True
    with tempfile.TemporaryDirectory() as folder:
        for method in ("pso-mlp", "ga-mlp", "mvo-mlp"):
            runs = np.array([[ours(method, s), mealpys(method, s, Path(folder))] for s in SEEDS])
            for side, (errors, seconds, counts) in zip(
                ("ours", "mealpy"), runs.transpose(1, 2, 0), strict=True
            ):
                figures = f"RMSE {spread(errors)}, {spread(seconds)} s"
                print(f"{method} {side}: {figures}, {counts[0]:.0f} evaluations")
            (our_error, our_time, _), (their_error, their_time, _) = np.median(runs, axis=0)
            print(f"{method}: {their_time / our_time:.1f} times as fast", flush=True)
            met &= their_time >= LEAST_SPEED_UP * our_time and our_error <= their_error
    total = 0
    for method, settings, _ in PRESETS["wang"].methods[:4]:
        seconds = timed_fit(method, settings, 0, rows_of(split(0)[0]))[1]
        total += seconds
        print(f"Wang's {method}: {seconds:.1f} s")
    print(f"Wang's four networks together: {total:.1f} s")
    return 0 if met and total < WANG_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
