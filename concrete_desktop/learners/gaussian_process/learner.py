"""Updating the prior with a lab's tests."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.datasets.context import NO_CONTEXT, Context
from concrete_desktop.learners.gaussian_process.across_labs import ACROSS_LABS
from concrete_desktop.learners.gaussian_process.features import fit_encoder
from concrete_desktop.learners.gaussian_process.hyperparameters import (
    USUAL_VARIANCES,
    fit_hyperparameters,
)
from concrete_desktop.learners.gaussian_process.posterior import USUAL_AGES, Observations, Posterior
from concrete_desktop.learners.gaussian_process.prior import Prior
from concrete_desktop.learners.learner import Learner
from concrete_desktop.models.laws import CEMENT, CONTINUITY, find_breaches
from concrete_desktop.models.predictors.mix_process.encoding import (
    USUAL_RATIO,
    USUAL_WATER,
    Encoder,
)
from concrete_desktop.models.predictors.mix_process.predictor import MixProcess
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.progress import Progress, Step, portion
from concrete_desktop.quantities.catalogue import USUAL_AGE
from concrete_desktop.scoring.splits import whole_groups

_MOST_FOR_HYPERPARAMETERS = 1400
_STIFFENING = (1.4, 10.0)  # the least and the most, of the length scales in one round
_MOST_STIFFENINGS = 20  # by when the kernel is all but flat


@dataclass(frozen=True)
class MixProcessLearner(Learner):
    sample_size: ClassVar[int] = 2500  # the time grows with its cube
    smoother_share: ClassVar[float] = 0.2
    prior: Prior = ACROSS_LABS

    def fit(self, inputs: Floats, measured: Floats, groups: Ints, progress: Progress) -> MixProcess:
        return self.fit_in_context(inputs, measured, groups, NO_CONTEXT, progress)

    def fit_in_context(
        self, inputs: Floats, measured: Floats, groups: Ints, context: Context, progress: Progress
    ) -> MixProcess:
        prior = self.prior.for_basis(self.basis)
        if not len(inputs):
            return untrained(list(self.input_names), prior)
        encoder = fit_encoder(self.input_names, inputs)
        pours = groups if context.pours is None else context.pours
        data = Observations(encoder.encode(inputs), STRENGTH.transform(measured), pours, context)
        # A row entered twice is no sign that tests repeat exactly.
        firsts = np.unique(np.column_stack([pours, inputs, measured]), axis=0, return_index=True)[1]
        data = data.only(np.sort(firsts))
        data = data.only(self._at_most(data, self.sample_size))
        posterior = Posterior(encoder, data, prior)
        few = self._at_most(data, _MOST_FOR_HYPERPARAMETERS)
        covariance = posterior.covariance(few)
        hyperparameters = fit_hyperparameters(
            covariance,
            posterior.winsorised_residuals[few],
            posterior.starting_point(),
            int(self.settings["steps"]),
            portion(progress, 0, 0.75),
        )
        if len(few) < len(data.pours):
            covariance = posterior.covariance(slice(None))
        noise, tested_variance = posterior.noise(covariance, hyperparameters)
        for done in range(_MOST_STIFFENINGS + 1):
            progress(Step(0.8 + 0.2 * done / (_MOST_STIFFENINGS + 1)))
            predictor = posterior.predictor(
                covariance, hyperparameters, noise, tested_variance, self.smoother_share
            )
            if not (broken := _broken_laws(predictor, inputs)):
                break
            for law, excess in broken.items():
                posterior.warps.stiffen(law, float(np.clip(excess, *_STIFFENING)))
        progress(Step(1.0))
        return replace(predictor, is_sampled=len(firsts) > self.sample_size)

    def _at_most(self, data: Observations, most: int) -> Ints:
        """Whole pours at random, but of a dated ledger the latest first, up to half."""
        rng = np.random.default_rng(self.seed)
        days = data.context.days
        if days is None or len(days) <= most:
            return whole_groups(data.pours, rng, most)
        by_date = np.lexsort((data.pours, np.nan_to_num(days)))
        earlier, latest = np.split(by_date, [len(days) - most // 2])
        chosen = earlier[whole_groups(data.pours[earlier], rng, most - len(latest))]
        return np.union1d(chosen, latest)


class ProcessAlone(MixProcessLearner):
    smoother_share = 0.0


def untrained(names: list[str], prior: Prior) -> MixProcess:
    """The prior alone, for features of these names."""
    encoder = fit_encoder(names, np.ones((1, len(names))))
    reference = USUAL_WATER if encoder.wet in ("water", "") else USUAL_RATIO
    encoder = replace(
        encoder, reference=reference, own=[], own_centre=np.zeros(0), own_scale=np.zeros(0)
    )
    return MixProcess(
        encoder,
        USUAL_AGES,
        USUAL_AGE,
        USUAL_AGE,
        prior.mean,
        prior.covariance,
        USUAL_VARIANCES,
        0.0,
    )


def _broken_laws(predictor: MixProcess, features: Floats) -> dict[str, float]:
    """Those that only a smoother kernel can mend, each with its breaches over those tolerated."""
    encoder = predictor.encoder
    estimate = partial(_from_inputs, predictor, encoder, features.shape[1])
    laws = {law.name: law for law in (CEMENT, CONTINUITY)}
    mixes = features[:, encoder.columns]
    breaches = find_breaches(list(laws.values()), estimate, encoder.inputs, mixes)
    return {breach.law: breach.share / laws[breach.law].tolerated for breach in breaches}


def _from_inputs(predictor: MixProcess, encoder: Encoder, width: int, inputs: Floats) -> Floats:
    features = np.zeros((len(inputs), width))
    features[:, encoder.columns] = inputs
    return predictor.predict(features)
