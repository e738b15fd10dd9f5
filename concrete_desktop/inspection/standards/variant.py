"""A user's own variant of a standard, such as a later edition: its readings, curve and name."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.curves.own_curves import OwnCurves
from concrete_desktop.inspection.curves.published import PublishedFormula
from concrete_desktop.inspection.measurement.reading_sets import ReadingRule, trimmed
from concrete_desktop.inspection.standards.standard import Standard
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import READINGS, parse_decimal
from concrete_desktop.inspection.survey.settings import Setting, number_setting
from concrete_desktop.messages import N_, InputError, Message, located, msg
from concrete_desktop.quantities.catalogue import Quantity

PREFIX = "variant_"  # of the survey's entries that define it
VARIANT_CURVE = "variant"
NAME = Setting(f"{PREFIX}name", msg("Printed name:"))
_COUNT = number_setting(
    msg("Readings a zone:"),
    Quantity(f"{PREFIX}readings", N_("Rebound readings a zone"), low=3, high=len(READINGS)),
)
_DROPPED = number_setting(
    msg("Dropped at each end:"),
    Quantity(f"{PREFIX}dropped", N_("Readings dropped at each end"), low=0, high=7),
)
_DIRECTIONS = Setting(
    f"{PREFIX}directions",
    msg("The curve takes:"),
    options={
        "horizontal": msg("Side faces, struck horizontally"),
        "any": msg("Any direction and face"),
    },
)
_LONGEST_NAME = 80

Entries = Mapping[str, str]


def can_vary(standard: Standard) -> bool:
    return standard.hammer is not None and standard.conversion.own is not None


def variant_settings(standard: Standard) -> list[Setting]:
    """What defines a variant of this standard."""
    own = standard.conversion.own
    if own is None:
        return []
    return [NAME, _COUNT, _DROPPED, *_curve_settings(own).values(), _DIRECTIONS]


def variant_entries(entries: Entries) -> dict[str, str]:
    return {name: text for name, text in entries.items() if name.startswith(PREFIX) and text}


def varied(standard: Standard, entries: Entries) -> Standard:
    """The standard itself, unless the entries define a variant of it."""
    given = variant_entries(entries)
    if not given:
        return standard
    own = standard.conversion.own
    if standard.hammer is None or own is None:
        raise InputError(msg("{title} has no variants", title=standard.title))
    title = " ".join(given.get(NAME.name, "").split())
    if not 0 < len(title) <= _LONGEST_NAME:
        raise InputError(
            msg("Give the variant a printed name of up to {n} letters", n=_LONGEST_NAME)
        )
    readings = _reading_rule(given) or standard.hammer.readings
    conversion = standard.conversion
    curve = _curve(given, own, title)
    if curve is not None:
        conversion = replace(
            conversion, curves={VARIANT_CURVE: curve}, default=VARIANT_CURVE, is_by_member=False
        )
    return replace(
        standard,
        title=title,
        full_title=None,
        superseded_by="",
        hammer=replace(standard.hammer, readings=readings),
        conversion=conversion,
        check=_check(standard, given, title, readings, curve),
    )


def _curve_settings(own: OwnCurves) -> dict[str, Setting]:
    """By the name that each has in a formula."""
    return {
        each.name: replace(
            each,
            name=PREFIX + each.name,
            caption=msg("{words}:", words=each.quantity.shown_title),
        )
        for each in (*own.formula_settings, *own.age_settings)
        if each.quantity is not None
    }


def _number(given: Entries, setting: Setting) -> Decimal:
    assert setting.quantity is not None
    text = given.get(setting.name, setting.usual)
    if not text:
        raise InputError(msg("{field} is missing", field=setting.quantity.title))
    try:
        return parse_decimal(text, setting.quantity)
    except InputError as error:
        raise InputError(located(error.message, str(setting.quantity.title))) from error


def _reading_rule(given: Entries) -> ReadingRule | None:
    if _COUNT.name not in given and _DROPPED.name not in given:
        return None
    count = _number(given, _COUNT)
    dropped = _number(given, _DROPPED)
    if count % 1 or dropped % 1 or count <= 2 * dropped:
        raise InputError(msg("Give whole numbers of readings, with some left after the dropping"))
    return trimmed(int(count), int(dropped))


def _curve(given: Entries, own: OwnCurves, title: str) -> PublishedFormula | None:
    settings = _curve_settings(own)
    if not any(each.name in given for each in settings.values()):
        return None
    values = {name: _number(given, each) for name, each in settings.items()}
    if values["low"] >= values["high"] or values["youngest"] >= values["oldest"]:
        raise InputError(msg("A range must begin under its end"))
    return PublishedFormula(
        label=msg("Curve of {title}", title=title),
        form=own.form,
        values=values,
        horizontal_only=given.get(_DIRECTIONS.name) != "any",
    )


def _check(
    base: Standard,
    given: Entries,
    title: str,
    readings: ReadingRule,
    curve: PublishedFormula | None,
) -> Check:
    """Its key follows its figures, so that a changed variant is confirmed again."""
    digest = hashlib.sha256(json.dumps(sorted(given.items())).encode()).hexdigest()
    curve_words: Message | str = ""
    if curve is not None:
        v = curve.values
        valid = tenths(v["low"]), tenths(v["high"])
        formula = curve.form(v["a"], v["b"], v["c"], valid, base.conversion.basis)
        template = N_("{curve} and from {v[youngest]} to {v[oldest]} days.")
        curve_words = msg(template, curve=formula.description, v=v)
    return Check(
        f"{base.name}/variant/{digest[:16]}",
        N_("[[Your//The agency's]] variant of the standard"),
        N_("{title} is as {base} but for this. {readings} {curve}"),
        fixed={
            "title": title,
            "base": base.title,
            "readings": readings.statement,
            "curve": curve_words,
        },
        is_general=True,
    )
