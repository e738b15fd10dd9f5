"""Drawings and photographs, and the members that are pinned to them."""

from dataclasses import replace

from concrete_desktop.inspection.survey.survey import Plan, Survey
from concrete_desktop.messages import N_, InputError, msg

MOST_PLANS = 30
MOST_MB = 25  # of all a survey's pictures


def add_plan(survey: Survey, name: str, picture: bytes) -> None:
    if len(survey.plans) >= MOST_PLANS:
        raise InputError(msg("A survey holds at most {most} pictures.", most=MOST_PLANS))
    size = len(picture) + sum(len(survey.files[plan.picture]) for plan in survey.plans)
    if size > MOST_MB * 2**20:
        cause = N_("With this one, the survey's pictures would be over their limit of {mb} MB.")
        raise InputError(msg(cause, mb=MOST_MB))
    survey.plans = [*survey.plans, Plan(name, survey.attach(picture))]


def change_plan(survey: Survey, position: int, plan: Plan | None) -> None:
    """None removes it."""
    plans = survey.plans
    survey.plans = [*plans[:position], *filter(None, [plan]), *plans[position + 1 :]]


def pinned(plan: Plan, member: str, place: tuple[float, float] | None) -> Plan:
    """With the member of this key at `place`. None takes its pin off."""
    pins = {key: each for key, each in plan.pins.items() if key != member}
    if place is not None:
        x, y = (round(min(max(share, 0.0), 1.0), 4) for share in place)
        pins[member] = x, y
    return replace(plan, pins=pins)
