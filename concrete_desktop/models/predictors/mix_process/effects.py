"""What the casting date and each category do to every mix's strength.

An effect is a pair: the logarithm of a factor at 28 days, and its slope against the maturity.
"""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.datasets.context import UNSTATED_LABEL, Labels
from concrete_desktop.quantities.numbers import plain_name

NEW_LABEL = -2


@dataclass(frozen=True)
class LevelShift:
    """The latest lasting change in a ledger's strengths."""

    day: float
    share: float  # −0.12 for 12 % weaker than before


@dataclass(frozen=True)
class Drift:
    """The level against the casting date. Past the latest pour, only the season moves it."""

    latest: float
    days: Floats
    effects: Floats  # days by two
    daily: float  # the deviation of one day's step
    weekly: float  # of what comes and goes within weeks
    shift: LevelShift | None

    def at(self, days: Floats) -> tuple[Floats, Floats]:
        """Each row's effect, and the variance that its date adds."""
        variances = self.daily**2 * self.days_outside(days) + self.weekly**2
        return _between(days, self.days, self.effects), variances

    def days_outside(self, days: Floats) -> Floats:
        return np.asarray(np.abs(days - days.clip(self.days[0], self.latest)))


@dataclass(frozen=True)
class Category:
    name: str  # of its quantity
    labels: list[str]
    effects: Floats  # labels by two
    variances: Floats  # of each label's effect against the others'
    new_variance: float  # of a label that the tests did not have
    # A row that states no label takes the mean effect of the pours around its date.
    usual_days: Floats
    usual: Floats  # days by two
    usual_variance: float

    def indices(self, given: Labels) -> Ints:
        """In `labels`, or `UNSTATED_LABEL` or `NEW_LABEL`."""
        own = {plain_name(label): index for index, label in enumerate(self.labels)}
        found = [own.get(plain_name(name), NEW_LABEL) for name in given.names]
        return np.array([*found, UNSTATED_LABEL])[given.codes]

    def at(self, given: Labels | None, days: Floats) -> tuple[Floats, Floats]:
        """Each row's effect, and the variance that its label adds."""
        indices = np.full(len(days), UNSTATED_LABEL) if given is None else self.indices(given)
        effects = np.vstack([self.effects, np.zeros((2, 2))])[indices]
        is_unstated = indices == UNSTATED_LABEL
        effects[is_unstated] = _between(days[is_unstated], self.usual_days, self.usual)
        variances = np.append(self.variances, [self.new_variance, self.usual_variance])
        return effects, variances[indices]


def _between(days: Floats, known_days: Floats, effects: Floats) -> Floats:
    return np.column_stack([np.interp(days, known_days, column) for column in effects.T])
