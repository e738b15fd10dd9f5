"""What each column of a table is used as, and how the user changes that."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.quantities.catalogue import (
    CATEGORY_PREFIX,
    EXTRA_PREFIX,
    Nature,
    Quantity,
    quantity_named,
)
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.specimen import UNSTATED, Specimen
from concrete_desktop.quantities.units import MASS, Unit, compact, find_unit
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY, specimen_in
from concrete_desktop.tables.headers.meanings import ADDITIVE, names_no_mass
from concrete_desktop.tables.headers.parts import split_header, stated_age
from concrete_desktop.tables.headers.vocabulary import Vocabulary, stated_unit

EXTRA = "extra"
CATEGORY = "category"
IGNORE = "ignore"
OWN_MEAN = 0  # as a piece: the lab's result, for a set whose specimens are not written down

_PREFIXES = {EXTRA: EXTRA_PREFIX, CATEGORY: CATEGORY_PREFIX}
_TITLES = {EXTRA: N_("Extra input"), CATEGORY: N_("Category"), IGNORE: N_("Not used")}


@dataclass(frozen=True)
class Column:
    header: str
    quantity: Quantity | None = None  # None: not used
    unit: Unit | None = None
    age: float | None = None  # named in a strength's header
    doubt: Message | None = None  # about how it is read, or why it is not
    chosen: bool = False  # by the user, so no rule overrides it
    piece: int | None = None  # which of a set's specimens
    is_unit_chosen: bool = False

    @cached_property
    def role(self) -> str:
        if self.quantity is None:
            return IGNORE
        own = (role for role, start in _PREFIXES.items() if self.quantity.name.startswith(start))
        return next(own, self.quantity.name)

    @property
    def specimen(self) -> Specimen:
        """Named in a strength's header."""
        return specimen_in(self.header)

    @property
    def is_used(self) -> bool:
        return self.quantity is not None or self.piece == OWN_MEAN

    @property
    def title(self) -> Message:
        """What it holds."""
        if self.quantity is None and self.piece == OWN_MEAN:
            return msg("Your own mean")
        if self.quantity is None or self.role in _TITLES:
            return msg(_TITLES[self.role])
        if self.age:
            return msg("{age:g}d strength", age=self.age)
        return self.quantity.title

    @property
    def unit_symbol(self) -> str:
        """Blank if there is no unit to tell, as for a date in the order in which it was found."""
        if self.quantity is None or self.unit is None:
            return ""
        is_as_found = self.quantity.nature is Nature.TEXT and self.unit == self.quantity.units[0]
        return "" if is_as_found else self.unit.symbol

    @property
    def title_with_unit(self) -> Message:
        if not self.unit_symbol:
            return self.title
        return msg("{title} ({unit})", title=self.title, unit=msg(self.unit_symbol))


@dataclass(frozen=True)
class Match:
    """The user's word on one column."""

    index: int
    role: str  # a quantity's name, `EXTRA`, `CATEGORY` or `IGNORE`
    unit: str = ""  # blank leaves it to the header


def own_quantity(header: str, role: str) -> Quantity:
    """Of an `EXTRA` or a `CATEGORY`. An additive is an ingredient, so a dash means none of it."""
    quantity = quantity_named(_PREFIXES[role] + header)
    parts = split_header(header)
    is_weighed = parts.unit_among(MASS) and not names_no_mass(parts.concepts)
    if role == EXTRA and (is_weighed or LAB_VOCABULARY.meaning(header) == ADDITIVE):
        return replace(quantity, nature=Nature.INGREDIENT, low=0)
    return quantity


def reassigned(
    columns: list[Column],
    matches: Sequence[Match],
    vocabulary: Vocabulary = LAB_VOCABULARY,
    *,
    joining: bool = False,
) -> list[Column]:
    """The columns as the user wants them.

    The user's choice displaces any column that was only proposed for the same quantity, unless
    it is `joining` them.
    """
    chosen = {match.index: _chosen(columns[match.index], match, vocabulary) for match in matches}
    taken = set() if joining else {each.quantity for each in chosen.values() if each.quantity}
    kept = [Column(c.header) if c.quantity in taken and not c.chosen else c for c in columns]
    return [chosen.get(index, column) for index, column in enumerate(kept)]


def joins_others(columns: list[Column], match: Match) -> bool:
    """As one more of a ledger's strengths does, or a part of an ingredient that is confirmed."""
    if match.role == "strength":
        are_several = sum(column.role == "strength" for column in columns) > 1
        return are_several and any(column.age or column.piece for column in columns)
    return match.role == columns[match.index].role and match.role in INGREDIENTS


def index_of(columns: list[Column], role: str) -> int | None:
    return next((i for i, column in enumerate(columns) if column.role == role), None)


def none_matched(role: str) -> Message:
    cause = N_("no column is matched to {quantity}. Say which column holds it")
    return msg(cause, quantity=quantity_named(role).title)


def why_unmatched(columns: list[Column], role: str) -> Message | None:
    return none_matched(role) if index_of(columns, role) is None else None


def with_extras(columns: list[Column], names: Iterable[str]) -> list[Column]:
    """The columns, with those that a model knows by the user's own headers matched by them."""
    own = {
        compact(name.removeprefix(prefix)): own_quantity(name.removeprefix(prefix), role)
        for name in names
        for role, prefix in _PREFIXES.items()
        if name.startswith(prefix)
    }
    return [
        replace(column, quantity=own[key], unit=None, age=None, doubt=None)
        if (key := compact(column.header)) in own
        and (not column.chosen or column.role in _PREFIXES)
        else column
        for column in columns
    ]


def rivals(columns: list[Column]) -> dict[Quantity, list[int]]:
    """The quantities that several columns claim and cannot share, with those columns."""
    claims: dict[Quantity, list[int]] = {}
    for index, column in enumerate(columns):
        if column.quantity is not None:
            claims.setdefault(column.quantity, []).append(index)
    return {
        quantity: indices
        for quantity, indices in claims.items()
        if len(indices) > 1 and not _can_share(quantity, [columns[index] for index in indices])
    }


def can_be_added(quantity: Quantity, columns: list[Column]) -> bool:
    """An ingredient's parts can, if all are masses or all are shares of the binder."""
    are_alike = len({bool(column.unit and column.unit.of_binder) for column in columns}) == 1
    return quantity.nature is Nature.INGREDIENT and are_alike


def contested(columns: list[Column]) -> dict[str, Message]:
    """`rivals` in words, by the quantity's name."""
    return {
        quantity.name: msg(
            "the columns {headers} all look like “{quantity}”. Use only one of them",
            headers=listed(f"“{columns[index].header}”" for index in indices),
            quantity=quantity.title,
        )
        for quantity, indices in rivals(columns).items()
    }


def _chosen(column: Column, wanted: Match, vocabulary: Vocabulary) -> Column:
    if wanted.role == IGNORE:
        return Column(column.header, chosen=True)
    quantity = _quantity_for(column.header, wanted.role, vocabulary)
    unit = find_unit(wanted.unit, quantity.units) if wanted.unit else None
    if wanted.unit and unit is None:
        cause = msg(
            "“{unit}” is not a unit of {role}. Use one of: {all}",
            unit=wanted.unit,
            role=wanted.role,
            all=listed(known.symbol for known in quantity.units),
        )
        raise InputError(cause)
    stays = column.role == wanted.role
    proposed = column.unit if stays else None
    unit = unit or proposed or stated_unit(column.header, quantity) or quantity.units[0]
    age = (column.age or stated_age(column.header)) if wanted.role == "strength" else None
    match = vocabulary.match(column.header)
    doubt = None
    if match and match.puzzle and match.quantity == quantity and not wanted.unit:
        doubt = msg(
            "read as {unit}, although the header says “{remark}”",
            unit=unit.symbol or quantity.title,
            remark=match.puzzle,
        )
    is_unit_chosen = bool(wanted.unit) or (stays and column.is_unit_chosen)
    return Column(column.header, quantity, unit, age, doubt, True, column.piece, is_unit_chosen)


def _quantity_for(header: str, role: str, vocabulary: Vocabulary) -> Quantity:
    if role in _PREFIXES:
        return own_quantity(header, role)
    if role not in vocabulary.quantities:
        names = listed([*vocabulary.quantities, EXTRA, CATEGORY, IGNORE])
        raise InputError(msg("“{role}” is not a quantity. Use one of: {all}", role=role, all=names))
    return vocabulary.quantities[role]


def _can_share(quantity: Quantity, columns: list[Column]) -> bool:
    """As the strengths of a ledger, the parts of an ingredient, or a specimen's shape and size."""
    chosen = all(column.chosen for column in columns)
    if quantity.name == "specimen":
        return True
    if quantity.name != "strength":
        return chosen and can_be_added(quantity, columns)
    if len({column.age is None for column in columns}) > 1:
        return False
    places = {(column.age, column.piece) for column in columns}
    specimens = {column.specimen for column in columns} - {UNSTATED}
    return chosen or (len(places) == len(columns) and len(specimens) <= 1)
