"""The size of a report's pages."""

from dataclasses import dataclass

from concrete_desktop.quantities.display import is_customary

MARGINAL_POINTS = 7.5  # of the type in a header or a footer


@dataclass(frozen=True)
class Paper:
    name: str  # as Qt knows it
    width_mm: float
    height_mm: float
    excel_code: int


A4 = Paper("A4", 210, 297, excel_code=9)
LETTER = Paper("Letter", 215.9, 279.4, excel_code=1)


def usual_paper() -> Paper:
    return LETTER if is_customary() else A4
