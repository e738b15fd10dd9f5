"""Bringing a table's strengths to one specimen. Cubes and cylinders are never pooled."""

from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.record import Record, Status
from concrete_desktop.datasets.sets import SetColumns
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import (
    HIGH_STRENGTH_MPA,
    STANDARD_CUBE,
    UNSTATED,
    USUAL_FACTORS,
    Factors,
    Specimen,
    parse_specimen,
)

SAME_FACTOR = 0.012

_MOST_KINDS = 6
_HIGH = mpa(HIGH_STRENGTH_MPA)


@dataclass(frozen=True)
class Conversion:
    basis: Specimen
    tested_on: list[Specimen]  # the table's, the commonest first
    specimens: NDArray[np.object_]  # for each test, the key of the one that it was tested on
    factors: Floats  # for each test
    left_out: dict[int, Message] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)
    is_named_in_full: bool = False  # by the table, so that no shape or size is the user's word
    titled: Specimen = UNSTATED  # if the specimen is the one in the table's title
    objection: Message | None = None  # to a factor, which must be mended before anything is judged


@dataclass(frozen=True)
class _Group:
    """The tests whose header and cell say the same of their specimen."""

    words: str
    as_written: Specimen
    specimen: Specimen  # with what the user has stated
    tests: Mask
    results: int


def convert(
    record: Record,
    sets: list[SetColumns],
    stated: Specimen,
    given: Factors,
    in_titles: tuple[Specimen, ...] = (),
) -> Conversion:
    """`stated` is the user's word on the table's specimen, and `given` the user's factors.

    A title speaks only where the headers and cells give no size, and the user has the last word.
    """
    groups = _groups(record, sets, stated)
    if not (sets and in_titles) or any(group.words or group.as_written.size for group in groups):
        return _converted(record, sets, groups, stated, given)
    titled = in_titles[0]
    is_alone = len(in_titles) == 1 and bool(titled.shape and titled.size)
    is_certain = is_alone and all(group.as_written.shape in ("", titled.shape) for group in groups)
    if is_certain and stated in (UNSTATED, titled):
        conversion = _converted(record, sets, _groups(record, sets, titled), titled, given)
        cause = N_("the strengths are taken to be of the {specimen}, which the title names")
        return replace(
            conversion, titled=titled, notes=[msg(cause, specimen=titled.title), *conversion.notes]
        )
    conversion = _converted(record, sets, groups, stated, given)
    if any(each.completed_by(stated) == stated for each in in_titles):
        return conversion
    cause = N_("the title speaks of the {specimens}. Check which specimen the strengths are for")
    note = msg(cause, specimens=listed(each.title for each in in_titles))
    return replace(conversion, notes=[note, *conversion.notes])


def _converted(
    record: Record, sets: list[SetColumns], groups: list[_Group], stated: Specimen, given: Factors
) -> Conversion:
    counts = Counter[Specimen]()
    for group in groups:
        counts[group.specimen] += group.results
    tested_on = [each for each, _ in counts.most_common() if each != UNSTATED]
    keys = _keys(groups, len(record))
    factors = np.ones(len(record))
    if not tested_on:
        return Conversion(stated, [], keys, factors, _unlike_the_commonest(groups))
    target = _target(tested_on, stated, given)
    left_out: dict[int, Message] = {}
    for group in groups:
        converts = target == STANDARD_CUBE and given.to_cube(group.specimen)
        if group.specimen != target and not converts:
            cause = _why_left_out(group, target)
            left_out |= dict.fromkeys(np.flatnonzero(group.tests).tolist(), cause)
    notes = []
    strength = record.values("strength") if sets else np.full(len(record), np.nan)
    for specimen in tested_on if target == STANDARD_CUBE else ():
        if specimen != target and (factor := given.to_cube(specimen)):
            own = (keys == specimen.key) & ~np.isnan(strength)
            high = own & (strength >= HIGH_STRENGTH_MPA)
            factors[own] = factor
            factors[high] = given.to_cube(specimen, is_high=True)
            # Where the lab's own result stands in for the specimens, it may be converted already.
            if sets and abs(record.own_factor(own) - factor) < SAME_FACTOR:
                factors[own & np.isnan(record.singles).all(axis=1)] = 1
            notes.append(_note(specimen, int(own.sum()), int(high.sum()), given))
    # A lone "Cube strength" separates nothing, and leaves the size for the user to state.
    is_vague = not (target.shape and target.size) and len(tested_on) == 1
    basis = UNSTATED if is_vague else target
    written = {group.as_written for group in groups} - {UNSTATED}
    is_named_in_full = bool(written) and all(each.shape and each.size for each in written)
    objection = given.objection(tested_on)
    return Conversion(
        basis, tested_on, keys, factors, left_out, notes, is_named_in_full, objection=objection
    )


def _keys(groups: list[_Group], count: int) -> NDArray[np.object_]:
    keys = np.full(count, UNSTATED.key, dtype=object)
    for group in groups:
        keys[group.tests] = group.specimen.key
    return keys


def _groups(record: Record, sets: list[SetColumns], stated: Specimen) -> list[_Group]:
    texts = [""]
    codes: Ints = np.zeros(len(record), dtype=np.int64)
    if "specimen" in record.quantities:
        texts += record.tests["specimen"].cat.categories.tolist()
        codes += record.tests["specimen"].cat.codes.to_numpy().astype(np.int64) + 1
    in_cells = [parse_specimen(text) for text in texts]
    if len(texts) > _MOST_KINDS + 1:
        # A column that numbers its specimens makes no group of each.
        firsts = {specimen: code for code, specimen in reversed(list(enumerate(in_cells)))}
        codes = np.array([firsts[specimen] for specimen in in_cells])[codes]
    in_headers = [each.specimen for each in sets] or [UNSTATED]
    kinds = codes * len(in_headers) + np.arange(len(record)) % len(in_headers)
    is_test = ~record.has_status(Status.NOT_DATA, Status.NOT_TESTED)
    found = {}
    for kind in dict.fromkeys(kinds[is_test].tolist()):
        code, offset = divmod(kind, len(in_headers))
        found[kind] = texts[code], in_cells[code].completed_by(in_headers[offset])
    sized = {specimen.shape for _, specimen in found.values() if specimen.size}
    says_nothing = all(each == ("", UNSTATED) for each in found.values())
    is_result = record.has_status(Status.RESULT, Status.UNREAD)
    groups = []
    for kind, (words, written) in found.items():
        lacks_a_part = written != UNSTATED and not (written.shape and written.shape in sized)
        specimen = written.completed_by(stated) if says_nothing or lacks_a_part else written
        tests = is_test & (kinds == kind)
        groups.append(_Group(words, written, specimen, tests, int((tests & is_result).sum())))
    return groups


def _target(tested_on: list[Specimen], stated: Specimen, given: Factors) -> Specimen:
    basis = tested_on[0] if stated == UNSTATED else stated
    are_mixed_cubes = stated == UNSTATED and len(tested_on) > 1 and basis in USUAL_FACTORS
    return STANDARD_CUBE if are_mixed_cubes or basis in given.ordinary else basis


def _unlike_the_commonest(groups: list[_Group]) -> dict[int, Message]:
    """Words that are not understood may still tell cubes from cylinders."""
    counts = Counter[str]()
    for group in groups:
        counts[group.words] += group.results if group.words else 0
    left_out: dict[int, Message] = {}
    for group in groups:
        if group.words and group.words != (commonest := counts.most_common(1)[0][0]):
            cause = msg(
                "“{text}” may be another specimen than “{other}”. Write each one's shape and "
                "size, such as cube 100, or set the column to not used",
                text=group.words,
                other=commonest,
            )
            left_out |= dict.fromkeys(np.flatnonzero(group.tests).tolist(), cause)
    return left_out


def _why_left_out(group: _Group, basis: Specimen) -> Message:
    if group.specimen == UNSTATED:
        cause = N_("“{text}” names no specimen. Write its shape and size: cube 100")
        return msg(cause, text=group.words)
    return msg(
        "“{text}” is not the table's specimen ({basis}), and needs a factor to the 150 mm cube",
        text=group.words or group.specimen.title,
        basis=basis.title,
    )


def _note(specimen: Specimen, count: int, high: int, given: Factors) -> Message:
    factor = given.to_cube(specimen)
    ending: object = ""
    if high and specimen in given.high:
        ending = msg(
            " (× {factor:g} from {limit:.0f} up)", factor=given.high[specimen], limit=_HIGH
        )
    elif high and factor == USUAL_FACTORS.get(specimen):
        words = N_("; {high} reach {limit:.0f}, where your lab must confirm the factor")
        ending = msg(words, high=high, limit=_HIGH)
    return msg(
        "results of the {specimen} ({count}) are converted to the 150 mm cube × {factor:g}{ending}",
        count=count,
        specimen=specimen.title,
        factor=factor,
        ending=ending,
    )
