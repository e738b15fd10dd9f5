"""What each column of a table is used as, and how the user changes that."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from concrete_desktop.messages import InputError, Message, listed, msg
from concrete_desktop.quantities.catalogue import (
    CATEGORY_PREFIX,
    EXTRA_PREFIX,
    Nature,
    Quantity,
    quantity_named,
)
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

    @property
    def role(self) -> str:
        if self.quantity is None:
            return IGNORE
        own = (role for role, start in _PREFIXES.items() if self.quantity.name.startswith(start))
        return next(own, self.quantity.name)

    @property
    def specimen(self) -> Specimen:
        """Named in a strength's header."""
        return specimen_in(self.header)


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


def index_of(columns: list[Column], role: str) -> int | None:
    return next((i for i, column in enumerate(columns) if column.role == role), None)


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
