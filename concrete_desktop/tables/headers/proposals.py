"""What each column is proposed as, by its header, its values and the other columns."""

import re
from dataclasses import replace

from concrete_desktop.messages import N_, msg
from concrete_desktop.quantities.catalogue import QUANTITIES, Nature, Quantity
from concrete_desktop.quantities.derived import WATER_RATIOS
from concrete_desktop.quantities.numbers import possible_values
from concrete_desktop.quantities.specimen import UNSTATED, Specimen, parse_specimen
from concrete_desktop.quantities.units import FRACTION, FRACTION_OF_BINDER, LENGTH
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.headers import meanings
from concrete_desktop.tables.headers.columns import CATEGORY, EXTRA, Column, own_quantity
from concrete_desktop.tables.headers.context import (
    in_context,
    with_grade_symbol,
    without_earlier_results,
)
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.parts import split_header
from concrete_desktop.tables.headers.values import are_test_ages, sample_of
from concrete_desktop.tables.headers.vocabulary import Vocabulary, stated_unit
from concrete_desktop.tables.table import Table

_REMARKS = re.compile(
    r"remark|comment|\bnotes?\b|observa|\bmemo\b|bemerk|remarque|[备備附][注註]|[说說]明", re.I
)
_GREATEST_FRACTION = {
    "superplasticizer": 0.06,
    "replacement_ratio": 1.0,
    "natural_crushing_index": 1.0,
    "recycled_crushing_index": 1.0,
    "natural_absorption": 0.1,
    "recycled_absorption": 0.3,
    "air": 0.15,
}


def match_columns(table: Table, vocabulary: Vocabulary = LAB_VOCABULARY) -> list[Column]:
    vocabulary = vocabulary.for_headers(table.headers)
    columns = [_by_header(table, index, vocabulary) for index in range(len(table.headers))]
    if vocabulary is not LAB_VOCABULARY:
        names = vocabulary.in_context([c.role if c.quantity else None for c in columns])
        return [_as(name, each, vocabulary) for name, each in zip(names, columns, strict=True)]
    columns = in_context(columns)
    if any(column.quantity for column in columns):
        for index, column in enumerate(columns):
            if column.quantity is None and column.piece is None and column.doubt is None:
                columns[index] = _by_values(table, index, columns)
    return with_grade_symbol(table, without_earlier_results(table, columns))


def _as(name: str | None, column: Column, vocabulary: Vocabulary) -> Column:
    if column.quantity is None:
        return column
    if name is None:
        return Column(column.header)
    return replace(column, quantity=vocabulary.quantities[name])


def _by_header(table: Table, index: int, vocabulary: Vocabulary) -> Column:
    header = table.headers[index]
    match = vocabulary.match(header) if table.has_header else None
    if match is None:
        return Column(header)
    quantity = match.quantity
    if match.puzzle is not None:
        doubt = msg(
            "not used: it looks like “{quantity}”, but “{remark}” is not one of its units. "
            "Match it and choose its unit, or make it an extra input to use it as it is",
            quantity=quantity.title,
            remark=match.puzzle,
        )
        return Column(header, doubt=doubt)
    if quantity.name == "superplasticizer" and not stated_unit(header, quantity):
        if _holds_fractions(table.column(index), quantity):
            return Column(header, quantity, FRACTION_OF_BINDER)
        if re.search("[掺摻]量", header):
            doubt = msg(
                "not used: it may be in {unit} or in %. Match it and choose its unit",
                unit=quantity.shown_unit.symbol,
            )
            return Column(header, doubt=doubt)
    if quantity.name == "specimen" and not _tells_specimens(table, index):
        return Column(header)
    # "Cement" over "P.O 42.5", or "Admixture" over a brand, names the material and no mass.
    is_ingredient = quantity.nature is Nature.INGREDIENT
    if is_ingredient and vocabulary is LAB_VOCABULARY and _holds_names(table, index):
        doubt = msg("it holds words and no masses, so it is kept as a category")
        return Column(header, own_quantity(header, CATEGORY), doubt=doubt)
    if quantity.name == "slump" and not stated_unit(header, quantity) and _holds_cm(table, index):
        return Column(header, quantity, LENGTH[1], doubt=msg("read in cm, by its values"))
    unit = match.unit
    if unit.symbol.startswith("%") and _holds_fractions(table.column(index), quantity):
        unit = FRACTION_OF_BINDER if unit.of_binder else FRACTION
    return Column(header, quantity, unit, match.age, piece=match.piece)


def _by_values(table: Table, index: int, columns: list[Column]) -> Column:
    """For a header that settles nothing by itself."""
    header = table.headers[index]
    meaning = LAB_VOCABULARY.meaning(header)
    sample = sample_of(table, index)
    roles = {column.role for column in columns}
    has_age = "age" in roles or any(column.age for column in columns)
    may_be_age = meaning == meanings.TIME or not meanings.names_no_mass(
        split_header(header).concepts
    )
    if not has_age and may_be_age and sample.is_numeric and are_test_ages(sample.numbers):
        age = QUANTITIES["age"]
        unit = stated_unit(header, age) or age.units[0]
        return Column(header, age, unit, doubt=msg("read as the age, by its values"))
    has_masses = not roles.isdisjoint(("cement", "water", *WATER_RATIOS))
    if meaning == meanings.ADDITIVE and has_masses and sample.is_numeric and any(sample.numbers):
        doubt = msg("an ingredient with no quantity of its own, so it is an extra input")
        return Column(header, own_quantity(header, EXTRA), doubt=doubt)
    if meaning == meanings.DATE and "cast_date" not in roles and sample.texts:
        return Column(header, QUANTITIES["cast_date"], QUANTITIES["cast_date"].units[0])
    shaped = [each for each in map(parse_specimen, sample.texts) if each.shape]
    if sample.is_words and 2 * len(shaped) > len(sample.texts):
        is_remark = _REMARKS.search(header)
        return _as_remarks(header, shaped) if is_remark else Column(header, QUANTITIES["specimen"])
    if meaning == meanings.CATEGORY and sample.is_words:
        return Column(header, own_quantity(header, CATEGORY))
    return Column(header)


def _as_remarks(header: str, named: list[Specimen]) -> Column:
    """Remarks that tell specimens apart must not be passed over in silence."""
    if len(set(named)) == 1 and not named[0].size:
        return Column(header)
    words = N_("not used: its remarks name specimens. Match it if it says what each row's was")
    return Column(header, doubt=msg(words))


def _holds_cm(table: Table, index: int) -> bool:
    """A slump in inches would be under 12."""
    return 12 <= max(sample_of(table, index).numbers, default=0) <= 28


def _holds_names(table: Table, index: int) -> bool:
    """As against formulas, error values or masses with a word after them."""
    cells = table.column(index)
    if any(isinstance(cell, float) or cell[:1].isdigit() for cell in cells[:: len(cells) // 9 + 1]):
        return False
    sample = sample_of(table, index)
    return sample.is_words and all(text[0].isalpha() for text in sample.texts)


def _tells_specimens(table: Table, index: int) -> bool:
    """Under "Specimen", many tables number their specimens and say nothing of the shape."""
    texts = {cell_text(cell) for cell in table.column(index)} - {""}
    specimens = [parse_specimen(text) for text in list(texts)[:1000]]
    if any(specimen.shape for specimen in specimens):
        return True
    is_of_kind = not split_header(table.headers[index]).concepts.isdisjoint(
        ("source", "size", "form")
    )
    return is_of_kind and (len(texts) > 1 or any(each != UNSTATED for each in specimens))


def _holds_fractions(cells: list[Cell], quantity: Quantity) -> bool:
    """A spreadsheet shows 50 % but stores 0.5. True if no value makes sense as a percentage."""
    if quantity.name not in _GREATEST_FRACTION:
        return False
    greatest = 0.0
    for text in map(cell_text, set(cells)):
        greatest = max(greatest, *possible_values(text).values(), 0)
        if "%" in text or greatest > _GREATEST_FRACTION[quantity.name]:
            return False
    return greatest > 0
