"""Invented jobs with every detail that a report needs."""

import numpy as np
from PySide6.QtGui import QImage, QPainter

from concrete_desktop.inspection.survey.plans import add_plan, change_plan, pinned
from concrete_desktop.reports.writers.pictures import encoded
from tests.inspection.builders import invented_members, make_member, make_survey, rebound_zone

DETAILS = {
    "number": "R-2026-17",
    "project": "Invented block 3",
    "client": "Invented client",
    "laboratory": "Invented testing agency",
    "order_number": "W-118",
    "date": "2026-12-20",
    "tester": "Tester 1",
    "second_tester": "Tester 2",
    "checker": "Reviewer 1",
    "approver": "Approver 1",
    "anvil_before": "80 81 79 80 80 81 79 80 80 82 81 80",
    "anvil_after": "80 81 80 79",
    **{
        f"{kind}{part}": text
        for kind in ("hammer", "instrument", "press")
        for part, text in (("", "Model 1"), ("_serial", "S-7"), ("_valid_until", "2027-03-01"))
    },
}


def dated(members):
    for member in members:
        member.entries |= {"age": "", "cast_date": "2026-06-01"}
    return members


def rebound_job(count, name="Column {}", **entries):
    """Under JGJ/T 23. Every fifth member is weak, and every seventh a slab struck from below."""
    rng = np.random.default_rng(count)
    members = []
    for number in range(1, count + 1):
        is_slab = number % 7 == 0
        level = (33 if number % 5 == 0 else 38) + 6 * is_slab
        set_up = {"direction": "up 90", "face": "bottom"} if is_slab else {}
        zones = [
            rebound_zone(
                rng.normal(level, 1.8, 16).round().astype(int),
                carbonation="" if row % 4 else "1.25/1.5/1.5",
                **set_up,
            )
            for row in range(10)
        ]
        pumped = "no" if is_slab else "yes"
        grade = "C25" if is_slab else "C30"
        members.append(make_member(zones, name.format(number), grade=grade, pumped=pumped))
    entries = DETAILS | {"batch_size:c30": str(2 * count)} | entries
    return make_survey(dated(members), "jgj23-2011", confirmed=True, **entries)


def corner_job(count, name="Column {}", **entries):
    members = dated(invented_members(count, cores=min(count, 6), name=name))
    return make_survey(members, confirmed=True, **DETAILS | entries)


def drawing(width=1400, height=800):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        for n in range(1, 8):
            painter.drawLine(n * width // 8, 20, n * width // 8, height - 20)
            painter.drawLine(20, n * height // 8, width - 20, n * height // 8)
    return encoded(image)


def with_plan(survey, name="Ground floor"):
    add_plan(survey, name, drawing())
    for number, member in enumerate(survey.members[:49]):
        place = (number % 7 + 1) / 8, (number // 7 + 1) / 8
        change_plan(survey, 0, pinned(survey.plans[0], member.key, place))
    return survey
