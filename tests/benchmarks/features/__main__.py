"""Each feature's time and the window's longest stall, on small and large invented inputs.

uv run python -m tests.benchmarks.features [JOB ...] [--seed N]

A job is a module of this folder with `measure(watch, is_large, seed)`. Each size of each job runs
in a process of its own, so that it pays for its own imports. Another seed gives other inputs.
"""

import argparse
import importlib
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.features.stopwatch import MOST_STALL_MS, Stopwatch

JOBS = sorted({path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"stopwatch"})
SIZES = ("small", "large")


def measure(job, size, seed):
    print(f"\n{job}, {size}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        watch = Stopwatch(Path(folder))
        importlib.import_module(f"{__package__}.{job}").measure(watch, size == "large", seed)
    return int(watch.longest_stall > MOST_STALL_MS)


parser = argparse.ArgumentParser()
parser.add_argument("jobs", nargs="*", default=JOBS)
parser.add_argument("--size", choices=SIZES)
parser.add_argument("--seed", type=int, default=0)
wanted = parser.parse_args()
if wanted.size and len(wanted.jobs) == 1:
    sys.exit(measure(wanted.jobs[0], wanted.size, wanted.seed))
command = [sys.executable, "-m", __package__, f"--seed={wanted.seed}"]
runs = [
    subprocess.run([*command, job, f"--size={size}"])
    for job in wanted.jobs
    for size in ([wanted.size] if wanted.size else SIZES)
]
sys.exit(any(run.returncode for run in runs))
