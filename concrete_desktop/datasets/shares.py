"""Turning what is given as a share of the binder into a mass."""

from dataclasses import replace

import numpy as np

from concrete_desktop.datasets.parsed_column import ParsedColumn
from concrete_desktop.messages import msg
from concrete_desktop.quantities.derived import SUBSTITUTES
from concrete_desktop.tables.finding import Finding


def weigh_shares(parsed: dict[str, ParsedColumn], shares: list[str]) -> list[Finding]:
    """Replaces each of `shares` in `parsed`, or takes it out, and says so."""
    if not shares:
        return []
    if "cement" not in parsed:
        cause = msg("not used: a share of the binder needs the cement's mass")
        return [Finding(cause, column=parsed.pop(name).header) for name in shares]
    binders = [name for name in ("cement", *SUBSTITUTES) if name in parsed]
    weighed = np.sum([parsed[name].values for name in binders if name not in shares], axis=0)
    rest = 1 - sum((parsed[n].values for n in binders if n in shares), np.zeros(len(weighed))) / 100
    binder = weighed / np.where(rest > 0, rest, np.nan)
    unknown = msg("the binder, of which this is a share, is not known")
    lacking = {row: unknown for name in binders for row in parsed[name].problems}
    for name in shares:
        share = parsed[name]
        masses = share.values * binder / 100
        wrong = np.flatnonzero((rest <= 0) | (masses > share.quantity.high)).tolist()
        cause = msg("this share of the binder gives no possible mass")
        problems = lacking | dict.fromkeys(wrong, cause) | share.problems
        masses[list(problems)] = np.nan
        parsed[name] = replace(share, values=masses, problems=problems)
    unit = parsed["cement"].quantity.shown_unit.symbol
    note = msg("read as a share of all the binder, and converted to {unit}", unit=unit)
    return [Finding(note, column=parsed[name].header) for name in shares]
