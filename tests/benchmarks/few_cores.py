"""Few cores against least squares: uv run python -m tests.benchmarks.few_cores

Each study of 18 rows or more is left out of the prior in turn. In each of 30 draws, a random two
thirds of its rows may be cored. A study's figure is the median over its draws of the mean relative
error, and the table gives the mean over the studies.
"""

from collections import defaultdict

import numpy as np

from concrete_desktop.learners.curves.few_cores import best_sites, fit_few_cores
from concrete_desktop.learners.curves.linear import fit_plane
from tests.benchmarks.derive_prior import BASIS, derive_core_prior, read_core_studies

COUNTS = (3, 4, 6, 8, 12)
DRAWS = 30
LEAST_ROWS = 18
SQUARES = "least squares"
RANDOM = "few-cores, random"
SUGGESTED = "few-cores, suggested"


def one_draw(prior, inputs, strength, rng):
    pool, spare = np.split(rng.permutation(len(strength)), [len(strength) * 2 // 3])
    for count in COUNTS:
        suggested = pool[best_sites(prior, inputs[pool], inputs[:0], count)]
        for method, cores in (
            (SQUARES, pool[:count]),
            (RANDOM, pool[:count]),
            (SUGGESTED, suggested),
        ):
            if method == SQUARES:
                level, slopes = fit_plane(np.log(inputs[cores]), np.log(strength[cores]))
                predicted = np.exp(np.minimum(level + np.log(inputs) @ slopes, 20))
                lower = upper = np.full(len(strength), np.nan)
            else:
                curve = fit_few_cores(prior, inputs[cores], strength[cores], BASIS)
                predicted = curve.predict(inputs)
                lower, upper = curve.bounds(inputs)
            error = np.abs(predicted / strength - 1)
            rest = np.delete(np.arange(len(strength)), cores)
            outside = (strength < lower)[rest].mean(), (strength > upper)[rest].mean()
            yield (method, count), (error[rest].mean(), error[spare].mean(), *outside, len(rest))


def measure():
    """By method and count, in per cent: the error on the rows not cored and on the third that
    could not be, the share under the lower bound by study and by row, and the share over."""
    studies = read_core_studies()
    by_study = defaultdict(list)
    for left_out, (inputs, strength) in enumerate(studies):
        if len(strength) < LEAST_ROWS:
            continue
        prior = derive_core_prior(studies[:left_out] + studies[left_out + 1 :])
        rng = np.random.default_rng(left_out)
        draws = defaultdict(list)
        for _ in range(DRAWS):
            for key, figures in one_draw(prior, inputs, strength, rng):
                draws[key].append(figures)
        for key, figures in draws.items():
            by_study[key].append([*np.median(figures, 0)[:2], *np.mean(figures, 0)[2:]])
    summary = {}
    for key, figures in by_study.items():
        rest, spare, under, over, rows = np.transpose(figures)
        means = (
            rest.mean(),
            spare.mean(),
            under.mean(),
            np.average(under, weights=rows),
            over.mean(),
        )
        summary[key] = 100 * np.array(means)
    return summary


if __name__ == "__main__":
    print(f"{'':22}cores  error, other rows  error, same rows  under: studies   rows   over")
    for (method, count), figures in sorted(measure().items()):
        shown = figures[:2] if method == SQUARES else figures
        cells = (
            f"{value:{width}.2f}" for value, width in zip(shown, (19, 18, 16, 7, 7), strict=False)
        )
        print(f"{method:22}{count:5}{''.join(cells)}")
