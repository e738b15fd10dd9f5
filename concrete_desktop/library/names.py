"""The names of stored things."""

from collections.abc import Collection
from itertools import count

SURVEY_SUFFIX = ".cdsurvey"
MODEL_SUFFIX = ".cdmodel"


def unused_name(name: str, taken: Collection[str]) -> str:
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
