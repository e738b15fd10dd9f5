"""Independent jobs on every core, by threads, with the results that one thread would give."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import TypeVar

from concrete_desktop.progress import Cancelled, Progress, Step, silent

T = TypeVar("T")


def run_all(jobs: Sequence[Callable[[Progress], T]], progress: Progress = silent) -> list[T]:
    """In the jobs' order. When one fails or is cancelled, the others stop at their next report."""
    from threadpoolctl import threadpool_limits  # one prediction does without it

    shared = _SharedProgress(progress, len(jobs))
    # The matrices are too small to gain from BLAS's own threads, which also change last digits.
    with threadpool_limits(1), ThreadPoolExecutor(os.cpu_count()) as pool:
        futures = [pool.submit(shared.run, index, job) for index, job in enumerate(jobs)]
        try:
            return [future.result() for future in futures]
        except Cancelled:
            raise shared.failure or Cancelled from None
        finally:
            shared.is_stopped = True


def in_blocks(work: Callable[[slice], T], count: int, size: int) -> list[T]:
    """`work` on each slice of `count` rows."""
    blocks = [slice(start, start + size) for start in range(0, max(count, 1), size)]
    if len(blocks) == 1:
        return [work(blocks[0])]

    def job(block: slice, _: Progress) -> T:
        return work(block)

    return run_all([partial(job, block) for block in blocks])


class _SharedProgress:
    def __init__(self, progress: Progress, count: int) -> None:
        self._progress = progress
        self._fractions = [0.0] * count
        self._lock = threading.Lock()
        self.is_stopped = False
        self.failure: BaseException | None = None

    def run(self, index: int, job: Callable[[Progress], T]) -> T:
        if self.is_stopped:
            raise Cancelled
        try:
            return job(partial(self._report, index))
        except BaseException as error:
            self.failure = self.failure or error
            self.is_stopped = True
            raise

    def _report(self, index: int, step: Step) -> None:
        with self._lock:
            if self.is_stopped:
                raise Cancelled
            self._fractions[index] = step.fraction
            self._progress(replace(step, fraction=sum(self._fractions) / len(self._fractions)))
