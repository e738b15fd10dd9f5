"""What the user says of a ledger, beside its cells. The library stores all of it."""

from dataclasses import dataclass, field

from concrete_desktop.messages import N_
from concrete_desktop.quantities.catalogue import USUAL_AGE, Quantity
from concrete_desktop.quantities.units import AGE, STRESS

SETS = "sets"
SPECIMENS = "specimens"
ROW_MEANINGS = {
    "": N_("Not stated"),
    SETS: N_("Each is a set"),
    SPECIMENS: N_("Each is one specimen"),
}
ANY_MIX = ""

GRADE_AGE = Quantity("age", N_("Age of the grade"), units=AGE, low=1, high=365)
LEAST_SIGMA = Quantity("least_sigma", N_("Least σ under EN 206"), units=STRESS, low=0, high=10)
DETAILS = {
    "producer": N_("Producer"),
    "project": N_("Project"),
    "client": N_("Client"),
    "laboratory": N_("Laboratory"),
    "curing": N_("Curing"),
}


@dataclass(frozen=True)
class Note:
    day: float  # since 1970, like all days here
    words: str


@dataclass(frozen=True)
class LedgerSettings:
    standard: str = "gbt50107"
    age: float = USUAL_AGE  # at which the grades are to be reached
    grades: dict[str, str] = field(default_factory=dict)  # by mix code, for pours that state none
    repeated_rows: str = ""  # `SETS` or `SPECIMENS`, where a pour has several rows at one age
    cement: str = "normal"
    has_known_sigma: bool = False
    least_sigma: float = 0.0
    scheme: str = "early"  # of the CUSUM
    details: dict[str, str] = field(default_factory=dict)  # by the keys of `DETAILS`
    notes: tuple[Note, ...] = ()
    baselines: tuple[float, ...] = ()  # the days from which the levels are learned anew
    closed_alarms: tuple[float, ...] = ()  # the days on which they were raised
