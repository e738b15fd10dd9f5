"""ACI 318, acceptance of standard-cured cylinders. f'c is the grade, in MPa or psi."""

import numpy as np

from concrete_desktop.datasets.set_rule import PLAIN_MEAN
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.production.acceptance.standard import (
    GROUP,
    AcceptanceStandard,
    Criterion,
    LotResults,
    Working,
    lowest_mean_of_three,
    lowest_result,
)
from concrete_desktop.production.unchecked import ACI_SET
from concrete_desktop.quantities.specimen import CYLINDER, STANDARD_CYLINDER, Specimen
from concrete_desktop.quantities.units import PSI

_SMALL_CYLINDER = Specimen(CYLINDER, 100)


def judge(sample: LotResults) -> Working:
    criteria = [_lowest(sample)]
    if has_enough := sample.count >= GROUP:
        starts = np.arange(sample.count - GROUP + 1)
        formula = msg("f'c = {fc:g}", fc=sample.grade)
        criteria.insert(0, lowest_mean_of_three(sample, starts, formula, sample.grade))
    method = msg("Every mean of three consecutive results, and every result")
    return Working(method, criteria, has_enough, _across_the_start(sample))


def beyond_saving(sample: LotResults) -> Working:
    """A higher result never harms a lot."""
    return judge(sample.with_pending_at()).unmet()


def _lowest(sample: LotResults) -> Criterion:
    grade = sample.grade
    margin, highest_grade = (500, 5000) if sample.unit == PSI else (3.5, 35)
    if round(grade, 6) > highest_grade:
        return lowest_result(sample, msg("0.90 f'c = 0.90 × {fc:g}", fc=grade), 0.9 * grade)
    formula = msg("f'c − {margin:g} = {fc:g} − {margin:g}", fc=grade, margin=margin)
    return lowest_result(sample, formula, grade - margin)


def _across_the_start(sample: LotResults) -> list[Message]:
    """The standard knows no periods, so a low mean may lie partly in the lot before."""
    joined = np.append(sample.earlier[1 - GROUP :], sample.results[0, : GROUP - 1])
    means = [joined[start : start + GROUP].mean() for start in range(len(joined) - GROUP + 1)]
    if round(min(means, default=np.inf), 6) >= round(sample.grade, 6):
        return []
    words = N_(
        "With the last results before this lot, a mean of three is under f'c. Judge both together."
    )
    return [msg(words)]


ACI_318 = AcceptanceStandard(
    "aci318",
    "ACI 318",
    (STANDARD_CYLINDER, _SMALL_CYLINDER),
    PLAIN_MEAN,
    lambda specimen: 3 if specimen == _SMALL_CYLINDER else 2,
    judge,
    beyond_saving,
    unchecked_set_rule=ACI_SET,
    works_in_psi=True,
)
