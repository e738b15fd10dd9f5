"""The options of `design` that state the request."""

import argparse
from collections.abc import Collection

from concrete_desktop.cli.common.options import split_assignment
from concrete_desktop.messages import N_, InputError, listed, msg
from concrete_desktop.mixing import target
from concrete_desktop.mixing.batching import AGGREGATES, WETNESS
from concrete_desktop.mixing.entries import CHOICES, DEFAULTS, FIELDS
from concrete_desktop.mixing.exposure import CLASSES, EDITABLE
from concrete_desktop.mixing.materials import PROPERTIES
from concrete_desktop.mixing.model_scope import ingredients_of, other_inputs, why_unfit
from concrete_desktop.mixing.proportions import SHARES, limit_names
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import CATEGORY_PREFIX, EXTRA_PREFIX
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.quantities.numbers import possible_values, split_unit

_NAMED = {
    "price": "a tonne: cement=450",
    "co2": "in kg a tonne: cement=850",
    "density": "in kg/m3: cement=3100",
    "least": "a limit: binder=300",
    "most": "a limit: water_binder=0.5, or fly_ash=0 for none. Nothing after the = lifts a default",
    "input": "another input of the model: max_aggregate_size=20",
    "moisture": "today's, in %%: fine_aggregate=4.5",
    "absorption": "in %%, where the masses are saturated surface-dry: fine_aggregate=1.2",
    "national": "your nation's value for an EN class: XC3.ratio=0.6, XC3.cement or XC3.grade",
}
_SHARES = SHARES | {"recycled_aggregate": "replacement_ratio"}
_OF_THE_BOOK = {
    *("cement_grade", "cement_strength", "fly_ash", "ash_factor"),
    *("slag", "slag_grade", "sand_ratio", "calculation"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "A number is in SI units whatever --units says, unless it names its own: "
        '--slump "4 in", --litres "3 yd3" or --price "cement=150 per short ton".'
    )
    wanted = parser.add_mutually_exclusive_group(required=True)
    wanted.add_argument("--grade", help="C30, C25/30, 30 MPa or 4000 psi")
    parser.add_argument("--exposure", metavar="CLASSES", help='of EN 206 or ACI 318: "XC4 XF1"')
    for name, (title, options) in CHOICES.items():
        choices = target.GRADE_BASES if name == "rule" else options
        parser.add_argument(
            _option(name), choices=choices, help=f"{title}; default {DEFAULTS[name]}"
        )
    for name, field in FIELDS.items():
        usual = f", default {DEFAULTS[name]}" if name in DEFAULTS else ""
        words = f"{field.title_with_unit}{usual}".replace("%", "%%")
        (wanted if name == "strength" else parser).add_argument(
            _option(name), metavar="N", help=words
        )
    for name, words in _NAMED.items():
        parser.add_argument(f"--{name}", action="append", default=[], metavar="NAME=N", help=words)


def entries_of(model: TrainedModel, arguments: argparse.Namespace) -> dict[str, str]:
    if not arguments.book and (unfit := why_unfit(model)):
        raise InputError(unfit)
    options = {key: value for key, value in vars(arguments).items() if value is not None}
    entries = {
        key: options[key] for key in options.keys() & {"grade", "exposure", *CHOICES, *FIELDS}
    }
    if arguments.strength is not None:
        if stray := entries.keys() & {"rule", "deviation", "tests", "factor"}:
            raise InputError(msg("{option} goes with --grade", option=_option(min(stray))))
        entries["rule"] = target.STRENGTH
    if not arguments.book and (stray := options.keys() & _OF_THE_BOOK):
        raise InputError(msg("{option} goes with --book", option=_option(min(stray))))
    if arguments.age is not None and "age" not in model.input_names:
        raise InputError(msg("--age needs a model whose tests state their ages"))
    return DEFAULTS | entries | _named_entries(model, arguments)


def _named_entries(model: TrainedModel, arguments: argparse.Namespace) -> dict[str, str]:
    others = {each.name.removeprefix(EXTRA_PREFIX): each.name for each in other_inputs(model)}
    others |= {each.name.removeprefix(CATEGORY_PREFIX): each.name for each in model.categories}
    ingredients = INGREDIENTS if arguments.book else ingredients_of(model)
    national = [f"{n}.{key}" for n, each in CLASSES.items() if each.is_european for key in EDITABLE]
    known: dict[str, Collection[str]] = {
        **dict.fromkeys(PROPERTIES, ingredients),
        **dict.fromkeys(("least", "most"), limit_names(ingredients)),
        **dict.fromkeys(WETNESS, AGGREGATES),
        "input": others,
        "national": national,
    }
    entries = {}
    for option, names in known.items():
        for text in vars(arguments)[option]:
            name, value = split_assignment(text, "NAME=VALUE")
            if option in ("least", "most"):
                name = _limit_named(name, value, names)
            if name not in names:
                cause = N_("--{option} does not know “{name}” for this model. It knows: {all}")
                raise InputError(msg(cause, option=option, name=name, all=listed(names) or "–"))
            key = f"{option}.{others[name] if option == 'input' else name}"
            entries[name if option == "national" else key] = value
    return entries


def _limit_named(name: str, value: str, known: Collection[str]) -> str:
    """An ingredient stands for its share, where the value cannot be taken for a mass."""
    share = _SHARES.get(name)
    if share is None or share not in known:
        return name
    number, unit = split_unit(value) or (value, "")
    if unit == "%" or not value.strip() or set(possible_values(number).values()) == {0}:
        return share
    cause = N_("{name} is limited by its share, in %. Write {name}={number}% or {share}={number}")
    raise InputError(msg(cause, name=name, number=number, share=share))


def _option(name: str) -> str:
    return f"--{name.replace('_', '-')}"
