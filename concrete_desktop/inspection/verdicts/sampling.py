"""How many of a batch's members must be tested."""

import math
from decimal import Decimal

from concrete_desktop.inspection.survey.entries import parse_decimal
from concrete_desktop.inspection.survey.settings import Setting, Settings
from concrete_desktop.messages import N_, InputError, Message, located, msg
from concrete_desktop.quantities.catalogue import Quantity

LEAST_MEMBERS = 10
LARGE_BATCH = 30  # members; a batch of more is large
_LEAST_SHARE = Decimal("0.3")
_SIZE = Quantity("batch_size", N_("Members in the batch"), low=1, high=1_000_000)
_BY_SHARE = "30%"

# GB/T 50784: the largest batch of each column, and the fewest members in each category.
_LARGEST = (8, 15, 25, 50, 90, 150, 280, 500, 1200)
_FEWEST = {
    "A": (2, 2, 3, 5, 5, 8, 13, 20, 32),
    "B": (2, 3, 5, 8, 13, 20, 32, 50, 80),
    "C": (3, 5, 8, 13, 20, 32, 50, 80, 125),
}
SAMPLING = Setting(
    "sampling",
    msg("Sample:"),
    options={
        _BY_SHARE: msg("30 % of the members"),
        "A": msg("GB/T 50784 A: construction quality"),
        "B": msg("GB/T 50784 B: structural performance"),
        "C": msg("GB/T 50784 C: strict tests and retests"),
    },
    hint=msg("In a batch of over 30 members, GB/T 50784 may replace the 30 %."),
)


def fewest_by_category(size: int, category: str) -> int | None:
    """None for a batch that is larger than the table goes."""
    columns = zip(_LARGEST, _FEWEST[category], strict=True)
    return next((fewest for largest, fewest in columns if size <= largest), None)


def check_sample(tested: int, size_text: str, settings: Settings) -> Message:
    """The sample in words. Raises if it is too small."""
    if tested < LEAST_MEMBERS:
        cause = N_("it takes {least} tested members, and there are {tested}")
        raise InputError(msg(cause, least=LEAST_MEMBERS, tested=tested))
    if not size_text:
        raise InputError(msg("the number of members in the whole batch is not given"))
    try:
        size = math.ceil(parse_decimal(size_text, _SIZE))
    except InputError as error:
        raise InputError(located(error.message, str(_SIZE.title))) from error
    if size < tested:
        cause = N_("the whole batch is given as {size} members, and {tested} are tested")
        raise InputError(msg(cause, size=size, tested=tested))
    least, rule = _fewest(size, settings.choice(SAMPLING))
    if tested < least:
        cause = N_("{least} of its {size} members must be tested ({rule}), and {tested} are")
        raise InputError(msg(cause, least=least, size=size, rule=rule, tested=tested))
    template = N_(
        "Tested: {tested} of {size} members, where {least} are required ({rule}, and at least 10)."
    )
    return msg(template, tested=tested, size=size, least=max(least, LEAST_MEMBERS), rule=rule)


def _fewest(size: int, category: str) -> tuple[int, Message]:
    if category != _BY_SHARE and size > LARGE_BATCH:
        by_category = fewest_by_category(size, category)
        if by_category is not None:
            return by_category, SAMPLING.options[category]
    return math.ceil(_LEAST_SHARE * size), SAMPLING.options[_BY_SHARE]
