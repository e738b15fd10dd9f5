"""One fit's time at 1,030 and 10,300 rows, and the peak memory of a whole training. Linux only.

uv run python -m tests.benchmarks.scaling [METHOD ...]

The large table is ten jittered copies of a small one. Each method runs in its own process.
"""

import resource
import subprocess
import sys

import numpy as np

from concrete_desktop import bundled
from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.models.model_file import model_to_bytes
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import dataset_of

MOST_MB = 1024
EXAMPLES = (bundled.YEH_TABLE, bundled.INVENTED_RECYCLED, bundled.INVENTED_CORES)


def enlarged(dataset, rows):
    names = [*dataset.inputs, "strength"]
    values = np.resize(dataset.matrix(names), (rows, len(names)))
    jitter = np.random.default_rng(0).normal(1, 0.02, values.shape)
    values *= np.where(np.array(names) == "age", 1, jitter)
    return dataset_of("\n".join([",".join(names), *(",".join(map(str, row)) for row in values)]))


def measure(name):
    example = next(d for d in map(dataset_of, EXAMPLES) if METHODS[name].lacks(d) is None)
    plan = TrainingPlan(name, test_share=0.2)
    small, large = (train(enlarged(example, rows), plan) for rows in (1030, 10_300))
    size = len(model_to_bytes(large.model)) / 2**20
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    times = f"{small.fit_seconds:.2f} s, {large.fit_seconds:.2f} s"
    growth = large.fit_seconds / small.fit_seconds
    print(f"{name:14} {times} (x {growth:.1f}), peak {peak:.0f} MB, file {size:.1f} MB")
    return int(peak >= MOST_MB)


if __name__ == "__main__":
    if len(sys.argv) == 2:
        sys.exit(measure(sys.argv[1]))
    command = [sys.executable, "-m", __spec__.name]
    sys.exit(max([subprocess.run([*command, name]).returncode for name in sys.argv[1:] or METHODS]))
