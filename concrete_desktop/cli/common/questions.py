"""A question about a table, with the options that answer it."""

import re
import unicodedata
from contextlib import suppress

from concrete_desktop.datasets.questions.question import Question
from concrete_desktop.messages import InputError, Message, located, msg
from concrete_desktop.tables.headers.columns import Match
from concrete_desktop.tables.table import Table

_SPECIAL_TO_A_SHELL = re.compile(r'["$`\\!\r\n]|%.*%|^-')


def with_options(question: Question, table: Table) -> Message:
    lines = (
        f"  {answer.words}: {' '.join(_option(match, table) for match in answer.matches)}"
        for answer in question.answers
    )
    return msg(
        "{question} Add one of these, of which the first is the likeliest.\n{options}",
        question=question.words,
        options="\n".join(lines),
    )


def refusal(questions: list[Question], table: Table) -> InputError:
    asked = (located(with_options(question, table), table.source) for question in questions)
    return InputError(msg("{parts}", parts="\n".join(map(str, asked))))


def _option(match: Match, table: Table) -> str:
    unit = f":{unicodedata.normalize('NFKC', match.unit)}" if match.unit else ""
    return f'--column "{_name_of(match.index, table)}={match.role}{unit}"'


def _name_of(index: int, table: Table) -> str:
    """Its header if that can be typed and names no other, or else its letter or number."""
    for name in (table.headers[index], table.letters[index]):
        with suppress(InputError):
            if not _SPECIAL_TO_A_SHELL.search(name) and table.column_index(name) == index:
                return name
    return str(index + 1)
