"""Whole commands beside CatBoost's scripts for the same jobs, turn about, in one run.

uv run --with catboost python -m tests.benchmarks.peer_speed

CatBoost fits to all rows and to five folds. The tables of 30 and 20,000 rows are Yeh's, cut
short or jittered. Both sides run from compiled bytecode, as installed programs do.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from concrete_desktop import bundled

RUNS = 3
PEER_TRAINING = """
import sys, numpy as np, pandas as pd, catboost
table = pd.read_csv(sys.argv[1])
inputs, strength = table.iloc[:, :-1], table.iloc[:, -1]
folds = inputs.groupby(list(inputs.columns[:-1])).ngroup() % 5
fit = lambda rows: catboost.CatBoostRegressor(verbose=False, allow_writing_files=False).fit(
    inputs[rows], strength[rows])
for fold in range(5):
    fit(folds != fold).predict(inputs[folds == fold])
fit(folds >= 0).save_model(sys.argv[2])
"""
PEER_PREDICTION = """
import sys, pandas as pd, catboost
table = pd.read_csv(sys.argv[2])
table["predicted"] = catboost.CatBoostRegressor().load_model(sys.argv[1]).predict(table).round(2)
table.to_csv(sys.argv[3], index=False)
"""


def write_rows(path, count, columns):
    header = bundled.YEH_TABLE.read_text(encoding="utf-8-sig").splitlines()[0].split(",")
    rows = np.loadtxt(bundled.YEH_TABLE, delimiter=",", skiprows=1)
    rng = np.random.default_rng(0)
    if count > len(rows):
        rows = rows[rng.integers(len(rows), size=count)]
        rows[:, :7] = (rows[:, :7] * rng.normal(1, 0.01, (count, 7))).round(1)
    np.savetxt(
        path, rows[:count, :columns], "%g", ",", header=",".join(header[:columns]), comments=""
    )
    return path


def compared(what, ours, peers, folder):
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder), "PYTHONDONTWRITEBYTECODE": ""}

    def seconds(*arguments):
        started = time.perf_counter()
        command = [sys.executable, *map(str, arguments)]
        subprocess.run(command, check=True, capture_output=True, env=environment)
        return time.perf_counter() - started

    runs = [
        (seconds("-m", "concrete_desktop", *ours), seconds("-c", *peers)) for _ in range(RUNS + 1)
    ]
    own, peer = np.median(runs[1:], axis=0)
    print(f"{what}: {own:.2f} s, CatBoost {peer:.2f} s, ratio {own / peer:.2f}", flush=True)
    return own <= peer


def main(folder):
    met = []
    many, out = write_rows(folder / "many.csv", 100_000, 8), folder / "out.csv"
    for count in (30, 1030, 20_000):
        table = write_rows(folder / "tests.csv", count, 9)
        ours, peers = folder / "ours.cdmodel", folder / "peer.cbm"
        commands = ("train", table, "--out", ours), (PEER_TRAINING, table, peers)
        met.append(compared(f"Training on {count:,} rows", *commands, folder))
        commands = ("predict", ours, many, "--out", out), (PEER_PREDICTION, peers, many, out)
        met.append(compared("  then predicting 100,000", *commands, folder))
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(not main(Path(name)))
