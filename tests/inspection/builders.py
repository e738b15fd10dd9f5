"""Invented zones, members and surveys for the inspection tests."""

import numpy as np

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.rules import Rules, standard_of
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.survey.checks import confirm_all
from concrete_desktop.inspection.survey.entries import FIRST_SET_UP
from concrete_desktop.inspection.survey.survey import Member, Survey, Zone

DIRECT = {"arrangement": "direct", "path": 500}


def make_zone(readings=(32,) * 10, name="1", **entries):
    """By default a 300 by 400 mm corner at 4.00 km/s."""
    pulse = {"l1": 300, "l2": 400, "t1": 127, "t2": 127, "t3": 127, "t0": 2}
    rebound = {f"r{number}": reading for number, reading in enumerate(readings, 1)}
    return Zone(name, {k: str(v) for k, v in (FIRST_SET_UP | pulse | rebound | entries).items()})


def rebound_zone(readings, **entries):
    """With no pulse."""
    return make_zone(readings, **dict.fromkeys(("l1", "l2", "t1", "t2", "t3"), "") | entries)


def core(strength, diameter=100, length=100):
    return {"core": strength, "core_diameter": diameter, "core_length": length}


def make_member(zones, name="M", **entries):
    """The zones are numbered in order."""
    numbered = [Zone(str(number), zone.entries) for number, zone in enumerate(zones, 1)]
    return Member(name, {"age": "90"} | entries, numbered)


def rebound_member(rebounds, name="M", cores=(), depth=2, **entries):
    """Under JGJ/T 23. One R stands for ten zones. The first zones take `cores`."""
    rebounds = [rebounds] * 10 if isinstance(rebounds, int | float) else rebounds
    cores = [*cores, *[{}] * len(rebounds)]
    zones = [
        rebound_zone([r] * 16, carbonation=depth, **each)
        for r, each in zip(rebounds, cores, strict=False)
    ]
    return make_member(zones, name, **{"grade": "C30"} | entries)


def struck_from_below(member):
    for zone in member.zones:
        zone.entries |= {"direction": "up 90", "face": "bottom"}
    return member


def core_member(strengths, name="M", diameter=100, length=100, **entries):
    """With cores and nothing else."""
    cores = (core(each, diameter, length) for each in strengths)
    zones = [Zone("", {key: str(value) for key, value in each.items()}) for each in cores]
    return make_member(zones, name, **entries)


def make_survey(members=(), standard="2020", curve=None, model=None, confirmed=False, **entries):
    found = STANDARDS.get(standard) or STANDARDS[f"cecs02-{standard}"]
    curve = found.conversion.default if curve is None else curve
    survey = Survey("Invented", found.name, curve, entries, model, list(members))
    if confirmed:
        survey.confirmations = confirm_all(standard_of(survey).checks, "Tester")
    return survey


def make_rules(edition="2020", curve="national", model=None, **entries):
    return Rules(make_survey((), edition, curve, model, **entries))


def assess_member(member, rules):
    survey = rules.survey.copy()
    survey.members = [member]
    return Assessment(survey).result(member)


def assess_zone(zone, rules):
    return assess_member(Member("M", zones=[zone]), rules).zones[0]


def assess(members, *rules, **more):
    return Assessment(make_survey(members, *rules, **more))


def by_rebound(members, curve="pumped", **entries):
    return assess(members, "jgj23-2011", curve, confirmed=True, **entries)


def figure(result):
    return str(result.estimate.strength.text)


def missing(result):
    return " ".join(map(str, result.missing))


def invented_members(count, cores=0, noise=0.03, seed=0, name="M{}", **pulse):
    """Of ten zones each. The first `cores` members have a core, of f = 0.025 v^2 R^1.17."""
    rng = np.random.default_rng(seed)
    members = []
    for number in range(count):
        level = 30 + 14 * (number * 0.618 % 1)
        zones = []
        speed = 3.95 + 0.03 * (level - 30) + rng.normal(0, 0.07)
        for row in range(10):
            readings = rng.normal(level, 1.5, 10).round().astype(int)
            times = dict(
                zip(("t1", "t2", "t3"), rng.normal(500 / speed + 2, 0.8, 3).round(1), strict=True)
            )
            strength = 0.025 * speed**2 * readings.mean() ** 1.17 * np.exp(rng.normal(0, noise))
            cored = core(round(strength, 1)) if row == 2 and number < cores else {}
            zones.append(make_zone(readings, **times, **cored, **pulse))
        members.append(make_member(zones, name.format(number + 1), grade="C25"))
    return members
