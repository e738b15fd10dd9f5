"""The names of stored things."""

from collections.abc import Collection
from itertools import count

SURVEY_SUFFIX = ".cdsurvey"
MODEL_SUFFIX = ".cdmodel"
# Of a saved ledger's last column. In both languages, so that the file opens under either.
LEDGER_HEADER = "Concrete Desktop (keep / 请保留)"


def unused_name(name: str, taken: Collection[str]) -> str:
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
