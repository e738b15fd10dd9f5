"""What a lot's sheet must say of its pours, beside the verdict."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from concrete_desktop.arrays import Ints
from concrete_desktop.datasets.record import Status
from concrete_desktop.messages import N_, Message, msg, some_of
from concrete_desktop.production.keeping.findings import field_cured_words
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Review
from concrete_desktop.production.strength_units import amount
from concrete_desktop.quantities.specimen import UNSTATED
from concrete_desktop.quantities.units import MPA

_MOST_NAMED = 6
_UNCOUNTED = {
    Status.VOID: N_("Void sets, which are not counted: {pours}."),
    Status.NOT_TESTED: N_("Pours with no result at the grade's age: {pours}."),
    Status.NOT_DATA: N_("Excluded, or entered twice: {pours}."),
}


def remarks_on(review: Review, members: Ints) -> Iterator[Message]:
    """One for each cause, the most serious first."""
    pours = review.pours
    column = int(pours.final_columns[members[0]])
    statuses = pours.statuses[members, column]
    tested = members[statuses == Status.RESULT]
    names = partial(names_of, pours)
    if len(void := tested[pours.is_called_void[tested]]):
        yield msg("Counted, although a remark calls it void: {pours}.", pours=names(void))
    if len(late := members[~np.isnan(pours.results_too_late[members])]):
        yield msg("Tested too late, and so not counted: {pours}.", pours=late_names(pours, late))
    if len(odd := tested[review.deviations.is_odd[tested, column]]):
        shares = review.deviations.from_recent[:, column]
        named = names(odd, lambda pour: f"{100 * shares[pour]:+.0f} %")
        yield msg("Far from what the mix gives: {pours}.", pours=named)
    rule = pours.standard.set_rule
    if rule.doubt and pours.singles.shape[2] > 1:
        is_doubted = rule.results(pours.singles[tested, column], MPA)[1]
        if is_doubted.any():
            yield msg("{pours}: {why}.", pours=names(tested[is_doubted]), why=rule.doubt)
    for status, words in _UNCOUNTED.items():
        if len(uncounted := members[statuses == status]):
            yield msg(words, pours=names(uncounted))
    if pours.field_cured:
        yield field_cured_words(pours)
    if pours.specimen == UNSTATED:
        yield msg("The specimen is not stated, and is taken to be the one that the grade is for.")
    elif pours.specimen.shape and not pours.specimen.size:
        yield msg("The specimen's size is not stated, and is taken to be the standard's.")


def names_of(pours: Pours, members: Ints, detail: Callable[[int], str] | None = None) -> str:
    """The first few, each with its `detail` in brackets."""

    def named(pour: int) -> str:
        return f"{pours.name_of(pour)} ({detail(pour)})" if detail else pours.name_of(pour)

    return some_of(list(map(named, members[:_MOST_NAMED].tolist())), _MOST_NAMED, len(members))


def late_names(pours: Pours, members: Ints) -> str:
    """Each with the result that came too late."""
    return names_of(pours, members, lambda pour: amount(pours.results_too_late[pour], pours.unit))
