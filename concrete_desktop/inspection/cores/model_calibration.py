"""A trained model as the curve: fitted to this survey's cores, or brought from elsewhere."""

from collections.abc import Iterator
from functools import cached_property

from concrete_desktop.inspection.cores import reach
from concrete_desktop.inspection.cores.core_calibration import CoreCalibration, add_bounds
from concrete_desktop.inspection.cores.core_rule import CoreCount
from concrete_desktop.inspection.cores.corrected_curve import contradictions
from concrete_desktop.inspection.cores.pairs import Pair
from concrete_desktop.inspection.curves.limits import CORES_FOR_A_VERDICT, SCOPE, Limits
from concrete_desktop.inspection.curves.model_curve import ModelCurve
from concrete_desktop.inspection.curves.own_curves import MODEL_FITS
from concrete_desktop.inspection.measurement.member import MeasuredMember
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.objection import Objection
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.settings import Setting
from concrete_desktop.messages import Message, listed, msg
from concrete_desktop.models.predictors.bounded_curve import BoundedCurve


class ModelCalibration(CoreCalibration):
    curve: ModelCurve

    @cached_property
    def is_fitted_here(self) -> bool:
        return self.cores.have_fitted(self.curve.model)

    @property
    def behind(self) -> list[Pair]:
        return self.cores.usable if self.is_fitted_here else []

    def objections(self, member: MeasuredMember, zones: list[ZoneResult]) -> Iterator[Objection]:
        yield from super().objections(member, zones)
        yield from self._of_model
        if self.is_fitted_here:
            return
        calibration = self.curve.model.calibration
        fits = self.settings.choice(MODEL_FITS)
        if calibration or fits:
            yield from self._of_paths(zones, calibration.arrangements if calibration else [fits])
        if not fits:
            reason = msg(
                "[[The model was not fitted to this survey's cores as they now stand//The "
                "curve was not fitted to this concrete's cores]], and on another concrete it "
                "can miss by a quarter.[[ Calibrate with cores, or state that it was made for "
                "this concrete.]]"
            )
            yield Objection(reason)
        yield from self._contradictions

    def checks(self) -> set[Check | None]:
        return super().checks() | {self._limits.check}

    def wanted_settings(self, member: MeasuredMember) -> list[Setting]:
        own = self.cores.conversion.own
        return own.wanted_settings(self.settings, is_fitted_here=self.is_fitted_here) if own else []

    def statements(self) -> Iterator[Message]:
        model = self.curve.model
        name = msg(
            "[[Model “{name}” ({method}, fitted to {source})//Curve fitted to cores]]",
            name=model.name,
            method=self.curve.method,
            source=model.source,
        )
        yield self._curve_statement(name, with_ages=not self.is_fitted_here)
        if model.equation() is None:
            yield msg("{text}.", text=model.description())
        if model.calibration and model.calibration.arrangements:
            paths = listed(map(msg, model.calibration.arrangements))
            yield msg("Its cores were paired with {paths} paths.", paths=paths)
        if self.settings.choice(MODEL_FITS) and not self.is_fitted_here:
            yield msg("The tester states that it was made for this concrete.")
        yield from self._error_statements()
        yield reach.STATEMENT

    def _error_statements(self) -> Iterator[Message]:
        if self.curve.held_out is None:
            return
        limits = self._limits
        calibration = self.curve.model.calibration
        allowed = msg(
            "Allowed for a {scope} curve: {allowed}. ",
            scope=msg(self.settings.choice(SCOPE)),
            allowed=limits.allowed,
        )
        yield msg(
            "Errors of the fit: {fit}. On cores left out of it: {left_out}. {allowed}{formula}",
            fit=limits.shown(calibration.fit) if calibration else msg("not recorded"),
            left_out=limits.shown(self.curve.held_out[1]),
            allowed=allowed if limits.are_set else "",
            formula=limits.formula,
        )

    def _adjust(self, member: MeasuredMember, zones: list[ZoneResult]) -> None:
        for zone in zones:
            zone.beyond_cores = self._reach.falls_outside(zone)

    def _add_bounds(self, zones: list[ZoneResult]) -> None:
        """For want of cores here, a few-cores model from elsewhere gives its own."""
        predictor = self.curve.model.predictor
        if isinstance(predictor, BoundedCurve) and self.cores.few_cores is None:
            add_bounds(zones, predictor, self.curve.needs, self.curve.factor)
        else:
            super()._add_bounds(zones)

    @cached_property
    def _reach(self) -> reach.Reach:
        return reach.Reach.of_model(self.curve.model, self.curve.factor)

    @cached_property
    def _limits(self) -> Limits:
        return self.cores.conversion.limits(self.curve.needs, self.settings)

    @property
    def _count(self) -> CoreCount:
        return CoreCount(CORES_FOR_A_VERDICT)

    @property
    def _members_served(self) -> int:
        return self.cores.tested_members.total()

    @cached_property
    def _of_model(self) -> list[Objection]:
        curve = self.curve
        reasons = []
        if not curve.basis.is_like(self.settings.basis):
            reasons.append(
                msg(
                    "Strengths are not for the {wanted} ({basis}).[[ Give a factor for the "
                    "model's specimen.]]",
                    wanted=self.settings.basis.title,
                    basis=curve.basis.title,
                )
            )
        if not curve.never_falls:
            reasons.append(
                msg(
                    "The [[model's//curve's]] strength falls somewhere as a reading rises.[[ Use "
                    "another curve.]]"
                )
            )
        if curve.held_out is None:
            reasons.append(
                msg(
                    "The [[model//curve]] was not tested on cores left out of its fit.[[ Train it "
                    "again.]]"
                )
            )
        else:
            reasons += self._limits.objections(*curve.held_out)
        return [Objection(reason) for reason in reasons]

    @cached_property
    def _contradictions(self) -> list[Objection]:
        if not self.curve.basis.is_like(self.settings.basis):
            return []
        converted = [(pair, self.curve.strength(pair.zone.readings)) for pair in self.own]
        return contradictions(converted, msg("Calibrate with cores."))
