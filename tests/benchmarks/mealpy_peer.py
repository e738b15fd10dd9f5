"""mealpy's side of `search_speed`. It runs in its own environment, because it pins an old NumPy."""

import json
import sys
import time

import numpy as np
from mealpy import GA, MVO, PSO, FloatVar

PEERS = {"pso-mlp": PSO.OriginalPSO, "ga-mlp": GA.BaseGA, "mvo-mlp": MVO.OriginalMVO}


def main(path, method, population, iterations, hidden, seed):
    problem = np.load(path)
    rows = problem["rows"]
    targets = problem["targets"]
    evaluations = 0
    split = hidden * rows.shape[1]

    def rmse(weights):
        nonlocal evaluations
        evaluations += 1
        units = np.tanh(rows @ weights[:split].reshape(hidden, -1).T)
        return np.sqrt(np.mean((units @ weights[split:-1] + weights[-1] - targets) ** 2))

    size = split + hidden + 1
    task = {"obj_func": rmse, "bounds": FloatVar([-2] * size, [2] * size), "minmax": "min"}
    started = time.perf_counter()
    best = PEERS[method](iterations, population).solve(task | {"log_to": None}, seed=seed)
    print(json.dumps([float(best.target.fitness), time.perf_counter() - started, evaluations]))


if __name__ == "__main__":
    main(*sys.argv[1:3], *map(int, sys.argv[3:]))
