"""The invented ledger, in the user's language."""

from dataclasses import replace

from concrete_desktop import bundled
from concrete_desktop.messages import N_, tr
from concrete_desktop.production.keeping.ledger import Ledger, in_plain_cells
from concrete_desktop.production.keeping.proposals import for_a_ledger
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.table import Table

# As its file has them.
_WORDS = (
    *(N_("Pour"), N_("Casting date"), N_("Mix no."), N_("Grade"), N_("Cement supplier")),
    *(N_("Slump (mm)"), N_("Cement (kg/m³)"), N_("Fly ash (kg/m³)"), N_("Water (kg/m³)")),
    *(N_("Admixture (kg/m³)"), N_("Gravel (kg/m³)"), N_("Sand (kg/m³)")),
    *(N_("Works A"), N_("Works B")),
)


def example_ledger(table: Table) -> Ledger:
    """From its file's table. It is matched anew, because a category is named by its header."""
    words: dict[object, str] = {each: tr(each) for each in _WORDS}
    headers = [words.get(each.header) or _of_a_result(each) for each in match_columns(table)]
    rows = [[words.get(cell, cell) for cell in row] for row in table.rows]
    table = replace(table, headers=headers, rows=rows)
    columns = for_a_ledger(table, match_columns(table))
    basis = Specimen.from_key(bundled.EXAMPLE_BASES[bundled.INVENTED_LEDGER])
    return Ledger(in_plain_cells(table, columns), columns, basis)


def _of_a_result(column: Column) -> str:
    return tr("{age:g}d no. {n} (MPa)", age=column.age, n=column.piece)
