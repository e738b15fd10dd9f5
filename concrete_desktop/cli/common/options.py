"""The options that say nothing of a table."""

import argparse
from pathlib import Path

from concrete_desktop import bundled
from concrete_desktop.learners.catalogue import AUTO, METHODS
from concrete_desktop.learners.settings import SEED
from concrete_desktop.messages import InputError, msg
from concrete_desktop.models.model_file import load_model
from concrete_desktop.models.starter import load_starter
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.tables.files.disk import protect


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def add_model_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "model", metavar="MODEL", type=model_path, help="a .cdmodel file, or starter"
    )


def model_path(text: str) -> Path:
    return bundled.STARTER_MODEL if text == "starter" else Path(text)


def open_model(path: Path) -> TrainedModel:
    protect(path)
    return load_starter() if path == bundled.STARTER_MODEL else load_model(path)


def add_method_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--method", choices=METHODS, default=AUTO, help="default: %(default)s")
    parser.add_argument(
        "--set", action="append", default=[], metavar="SETTING=VALUE", help="repeatable"
    )


def given_settings(arguments: argparse.Namespace) -> dict[str, str]:
    return dict(split_assignment(text, "SETTING=VALUE") for text in arguments.set)


def split_assignment(text: str, shape: str) -> tuple[str, str]:
    name, equals, value = text.rpartition("=")
    if not equals:
        raise InputError(msg("“{text}” should read {shape}", text=text, shape=shape))
    return name.strip(), value.strip()


def add_seed_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", default=SEED.default, help="default: %(default)s")


def given_seed(arguments: argparse.Namespace) -> int:
    return int(SEED.parse(arguments.seed))
