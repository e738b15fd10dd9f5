"""The entries of a mix design as they are typed, and their numbers."""

from collections.abc import Mapping
from dataclasses import replace

from concrete_desktop.messages import N_, InputError, located, msg
from concrete_desktop.mixing import target
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import QUANTITIES, Quantity, quantity_named
from concrete_desktop.quantities.entry import entry_of
from concrete_desktop.quantities.grade import with_psi_named
from concrete_desktop.quantities.numbers import parse_typed, possible_values
from concrete_desktop.quantities.volume import USUAL_AIR

# Keys are those of `FIELDS` and `CHOICES`, "grade", "exposure", "price.cement", "most.binder"...
# A number is in SI units unless it names its own, as "4 in" does.
Entries = Mapping[str, str]

FIELDS = {
    quantity.name: quantity
    for quantity in (
        replace(QUANTITIES["strength"], label=N_("Mean strength")),
        QUANTITIES["age"],
        Quantity("deviation", N_("Standard deviation"), units=units.STRESS, low=0.5, high=20),
        Quantity("tests", N_("Tests behind the deviation"), low=0, high=1e6),
        Quantity("factor", N_("Specimen factor"), low=0.5, high=2),
        Quantity("chance", N_("Least chance"), units=units.PERCENT, low=50, high=95),
        Quantity("air", N_("Air"), units=units.PERCENT, low=0, high=10),
        Quantity("litres", N_("Batch volume"), units=units.VOLUME, low=1, high=20_000),
        replace(QUANTITIES["slump"], low=10, high=260),
        Quantity("size", N_("Largest aggregate size"), units=units.LENGTH, low=4, high=150),
        Quantity(
            "reduction", N_("Admixture's water reduction"), units=units.PERCENT, low=0, high=45
        ),
        Quantity("dose", N_("At a dose, of the binder"), units=units.PERCENT, low=0, high=6),
        Quantity(
            "cement_strength", N_("Cement's 28-day strength"), units=units.STRESS, low=25, high=80
        ),
        Quantity("fly_ash", N_("Fly ash in the binder"), units=units.PERCENT, low=0, high=40),
        Quantity("slag", N_("Slag in the binder"), units=units.PERCENT, low=0, high=50),
        Quantity("ash_factor", N_("Fly ash's factor γf"), low=0.4, high=1),
        Quantity("sand_ratio", N_("Sand ratio"), units=units.PERCENT, low=20, high=60),
    )
}
EXPOSURE = Quantity("exposure", N_("Exposure classes"))
USUAL_SLUMP = 160.0  # mm
USUAL_SIZE = 20.0  # mm
CRUSHED = "crushed"
GRAVEL = "gravel"
PLAIN = "plain"
REINFORCED = "reinforced"
PRESTRESSED = "prestressed"
# Each has its title, and its options' words.
CHOICES = {
    "rule": (N_("Design for"), target.RULES),
    "stone": (N_("Coarse aggregate"), {CRUSHED: N_("Crushed stone"), GRAVEL: N_("Gravel")}),
    "concrete": (
        N_("Kind of concrete"),
        {REINFORCED: N_("Reinforced"), PLAIN: N_("Plain concrete"), PRESTRESSED: N_("Prestressed")},
    ),
    "counted": (
        N_("EN 206's cement is"),
        {"cement": N_("The cement alone"), "binder": N_("All binder, as my national rules allow")},
    ),
    "cement_grade": (N_("Cement's grade"), {"42.5": "42.5", "32.5": "32.5", "52.5": "52.5"}),
    "slag_grade": (N_("Slag's grade"), {"S95": "S95", "S75": "S75"}),
}
DEFAULTS = {
    **{key: next(iter(options)) for key, (_, options) in CHOICES.items()},
    "age": "28",
    "chance": "75",
    "air": f"{USUAL_AIR:g}",
    "litres": "25",
    # Usual for reinforced concrete in mild exposure.
    "most.water_binder": "0.6",
    "least.binder": "280",
    "most.substitution": "45",
    "most.fly_ash_share": "30",
    "most.silica_fume_share": "10",
}


def grade_entry(typed: str) -> str:
    """What to keep of a grade that was typed under the user's units."""
    return entry_of(typed, FIELDS["strength"])


def grade_in_words(entry: str) -> str:
    """A grade is a name, and so is never converted. A bare number gains its unit."""
    grade = with_psi_named(" ".join(entry.split()))
    if possible_values(grade):
        return f"{grade} {units.MPA.symbol}"
    return grade.upper() if grade.startswith(("c", "l")) else grade


def needed(entries: Entries, key: str) -> float:
    if (value := given(entries, key)) is None:
        raise InputError(msg("{title} is not given.", title=FIELDS[key].title))
    return value


def given(entries: Entries, key: str) -> float | None:
    return number(entries, key, FIELDS[key])


def number(entries: Entries, key: str, quantity: Quantity, of: str = "") -> float | None:
    """`of` names the ingredient, for a property of one."""
    if not (text := entries.get(key, "").strip()):
        return None
    try:
        return parse_typed(text, quantity)
    except InputError as error:
        place = f"{quantity_named(of).title}, {quantity.title}" if of else str(quantity.title)
        cause = error.message
        if possible_values(text) and quantity.shown_unit is not quantity.units[0]:
            template = N_("{cause} (a number without a unit is in {unit})")
            cause = msg(template, cause=cause, unit=msg(quantity.unit))
        raise InputError(located(cause, place)) from error
