"""The conversion: the curves that a standard allows, and which one serves a member."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from concrete_desktop.inspection.curves.age_factors import AGE_FACTORS
from concrete_desktop.inspection.curves.curve import Curve
from concrete_desktop.inspection.curves.limits import NO_LIMITS, Limits
from concrete_desktop.inspection.curves.own_curves import MODEL, TYPED, OwnCurves
from concrete_desktop.inspection.curves.published import PublishedCurve
from concrete_desktop.inspection.measurement.carbonation import CarbonationRule
from concrete_desktop.inspection.measurement.hammer import Hammer
from concrete_desktop.inspection.strength import Span
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.quantities.units import compact


@dataclass(frozen=True)
class CurveChoice:
    name: str
    curve: Curve | None = None
    problem: Message | None = None  # why there is no curve, unless the cores are to give it
    published: PublishedCurve | None = None
    ages: Span | None = None

    @property
    def label(self) -> Message:
        if self.published is not None:
            return self.published.label
        if self.name == TYPED:
            return msg("[[Typed in//The agency's own curve]]")
        if self.name == MODEL:
            return msg("[[A fitted model//Curve fitted to cores]]")
        return msg("[[{name}//Curve fitted to cores]]", name=self.name)

    @property
    def horizontal_only(self) -> bool:
        return self.published is not None and self.published.horizontal_only


@dataclass(frozen=True)
class Conversion:
    basis: Specimen  # the specimen that strengths are for
    readings: tuple[str, ...] = ()  # that are taken whatever the curve
    curves: Mapping[str, PublishedCurve] = field(default_factory=dict)
    default: str = ""  # blank where the choice depends on the concrete
    is_by_member: bool = False  # whether a member may have a published curve of its own
    own: OwnCurves | None = None
    carbonation: CarbonationRule = field(default_factory=CarbonationRule)
    for_stronger: Message | None = None  # what to do about a grade above the curves' range

    @property
    def checks(self) -> list[Check | None]:
        limits = self.own.error_limits if self.own else None
        curves = [each.check for each in self.curves.values()]
        return [*curves, self.carbonation.uneven_check, limits.combined if limits else None]

    @property
    def settings(self) -> list[Setting]:
        return [*(self.own.settings if self.own else ()), AGE_FACTORS]

    def limits(self, inputs: tuple[str, ...], settings: Settings) -> Limits:
        """For a calibration on these readings."""
        return self.own.limits(inputs, settings) if self.own else NO_LIMITS

    def member_options(self, survey: Survey) -> dict[str, Message]:
        """A typed curve or a model was made for the job, and serves every member."""
        if not self.is_by_member or survey.curve in (TYPED, MODEL):
            return {}
        return {name: each.label for name, each in self.curves.items()}

    def curve_name(self, member: Member, survey: Survey) -> str:
        """The member's own; else one that suits its concrete, which is the survey's if it does."""
        if not self.member_options(survey):
            return survey.curve
        if own := member.entry("curve"):
            return self.named(own) or own
        pumped = member.entry("pumped")
        suited = [name for name, each in self.curves.items() if pumped and each.pumped == pumped]
        return suited[0] if suited and survey.curve not in suited else survey.curve

    def named(self, text: str) -> str | None:
        for name, each in self.curves.items():
            if compact(text) in map(compact, (name, each.label.template, *each.aliases.split())):
                return name
        return None

    def choose(
        self, name: str, settings: Settings, hammer: Hammer | None, *, has_pulse: bool
    ) -> CurveChoice:
        published = self.curves.get(name)
        if published is not None:
            ages = published.ages(settings)
        else:
            ages = self.own.stated_ages(settings) if self.own else None
        try:
            curve = self._curve(name, settings, hammer, has_pulse)
        except InputError as error:
            return CurveChoice(name, None, error.message, published, ages)
        return CurveChoice(name, curve, None, published, ages)

    def _curve(
        self, name: str, settings: Settings, hammer: Hammer | None, has_pulse: bool
    ) -> Curve | None:
        if hammer is not None and (problem := hammer.problem(settings)):
            raise InputError(problem)
        if name in self.curves:
            return self.curves[name].curve(settings)
        model = settings.survey.model
        if self.own is not None and name == settings.survey.curve:
            if name == TYPED:
                return self.own.typed_curve(settings)
            if name == MODEL and model is not None and hammer is not None:
                scale = hammer.scale(settings)
                return self.own.model_curve(model, settings, scale, has_pulse=has_pulse)
        if not self.curves:
            cause = N_(
                "{standard} gives rebound numbers. Strengths need a curve [[of your own//that "
                "is made for the concrete]]"
            )
            raise InputError(msg(cause, standard=settings.title))
        if name != settings.survey.curve:
            cause = N_("The member's curve, “{name}”, is not one of: {all}")
            raise InputError(msg(cause, name=name, all=listed(self.curves)))
        raise InputError(
            msg("[[Choose a curve//No curve is stated]] for {standard}", standard=settings.title)
        )
