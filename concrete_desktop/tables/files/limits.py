"""How large a table may be."""

from concrete_desktop.messages import N_, InputError, Message, msg

MAX_ROWS = 200_000
MAX_COLUMNS = 200
MAX_CELLS = 10_000_000
MAX_UNPACKED_MB = 500


def check_size(rows: int, columns: int, cells: int = 0) -> None:
    for count, limit, what in (
        (rows, MAX_ROWS, msg("rows")),
        (columns, MAX_COLUMNS, msg("columns")),
        (max(cells, rows * columns), MAX_CELLS, msg("cells")),
    ):
        if count > limit:
            raise over_limit(limit, what)


def over_limit(limit: int, what: Message) -> InputError:
    cause = N_(
        "the table is over the limit of {limit:,} {what}. Split it, or delete any stray far cell"
    )
    return InputError(msg(cause, limit=limit, what=what))
