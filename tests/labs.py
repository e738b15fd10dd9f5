"""Invented labs, each with its own known laws of strength and of slump."""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.mixing.limits import as_mixes
from concrete_desktop.mixing.materials import read_materials, total
from concrete_desktop.mixing.proportions import masses_of
from concrete_desktop.mixing.trials import Trial
from concrete_desktop.quantities.derived import derive
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import WHOLE_MIX, dataset_of

NAMES = tuple(name for name in WHOLE_MIX if name != "age")
BATCH_SCATTER = 0.04
TEST_SCATTER = 0.025
SLUMP_SCATTER = 10
# What each lab's user types as the limits.
SPANS = {
    "water_binder": (0.33, 0.6),
    "binder": (280, 500),
    "fly_ash_share": (0, 30),
    "dose": (0.4, 2.4),
    "sand_ratio": (35, 47),
}
WATER = (140, 205)


@dataclass
class Lab:
    seed: int

    def __post_init__(self):
        self.rng = rng = np.random.default_rng([self.seed, 16])
        self.cement = rng.uniform(20, 27)
        self.ash = rng.uniform(0.25, 0.7)  # its worth as cement at 28 days
        self.best_sand = rng.uniform(39, 44)
        self.water_demand = rng.uniform(205, 228)  # for 100 mm, without an admixture
        self.most_reduction = rng.uniform(0.24, 0.34)
        self.saturation = rng.uniform(0.8, 1.4)  # the dose that gives 63 % of that
        self.slope = rng.uniform(3, 5.5)  # mm a kilogram
        prices = (450, rng.uniform(120, 260), 4, rng.uniform(2000, 4500), 95, 110)
        self.entries = {f"price.{n}": f"{p:.0f}" for n, p in zip(NAMES, prices, strict=True)}
        for name, (low, high) in (SPANS | {"water": WATER}).items():
            self.entries |= {f"least.{name}": str(low), f"most.{name}": str(high)}
        self.materials = read_materials(self.entries, NAMES, {})

    def strength(self, mixes, age=28):
        ash = derive("fly_ash", mixes) * self.ash * (0.35 + 0.195 * np.log(age))
        packing = 1 - 0.0015 * (derive("sand_ratio", mixes) - self.best_sand) ** 2
        ratio = (mixes["cement"] + ash) / mixes["water"]
        return self.cement * (ratio - 0.45) * age / (4 + 0.857 * age) * packing

    def slump(self, mixes):
        reduction = self.most_reduction * (1 - np.exp(-derive("dose", mixes) / self.saturation))
        demand = self.water_demand + 1.2 * (derive("sand_ratio", mixes) - 40)
        demand += 0.04 * (derive("binder", mixes) - 380) - 0.25 * derive("fly_ash_share", mixes)
        straight = 100 + self.slope * (mixes["water"] / (1 - reduction) - demand)
        return 135 + 135 * np.tanh((straight - 135) / 135)  # the cone has two ends

    def cost(self, mixes):
        return total(self.materials, "price", mixes)

    def cast(self, masses, ages=(7, 28)):
        mix = as_mixes(masses)
        batch = self.rng.normal(1, BATCH_SCATTER)
        strengths = {
            float(age): round(
                self.strength(mix, age)[0] * batch * self.rng.normal(1, TEST_SCATTER), 1
            )
            for age in ages
        }
        slump = np.clip(5 * round(self.rng.normal(self.slump(mix)[0], SLUMP_SCATTER) / 5), 0, 280)
        return Trial("", dict(masses), float(slump), strengths)

    def within_limits(self, count, rng=None):
        """Mixes drawn evenly from all that the limits allow."""
        ratios = {
            name: (rng or self.rng).uniform(*span, 4 * count + 40) for name, span in SPANS.items()
        }
        mixes = masses_of(ratios, self.materials, 1)
        kept = np.flatnonzero((mixes["water"] >= WATER[0]) & (mixes["water"] <= WATER[1]))[:count]
        return {name: masses[kept] for name, masses in mixes.items()}

    def history(self, count):
        """Past trials, which were mostly placeable, as a lab's are."""
        mixes = self.within_limits(30 * count)
        kept = np.flatnonzero(np.abs(self.slump(mixes) - 150) < 80)[:count]
        return [self.cast(one_of(mixes, row)) for row in kept]

    def model(self, trials, with_slumps=True):
        lines = [",".join([*NAMES, "age", "strength", *["slump"] * with_slumps])]
        for trial in trials:
            for age, strength in trial.strengths.items():
                cells = [
                    *(trial.masses[n] for n in NAMES),
                    age,
                    strength,
                    *[trial.slump] * with_slumps,
                ]
                lines.append(",".join(map(str, cells)))
        return train(dataset_of("\n".join(lines), "cube 150"), TrainingPlan()).model


def one_of(mixes, row):
    return {name: float(masses[row]) for name, masses in mixes.items()}
