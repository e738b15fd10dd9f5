"""Helpers that several test modules share."""

import csv
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader

from concrete_desktop.data.basis import UNSTATED
from concrete_desktop.data.columns import match_columns
from concrete_desktop.data.dataset import build_dataset
from concrete_desktop.data.table import pasted_table, read_table

SHARED = Path(__file__).parents[2] / "shared"
FIXTURES = Path(__file__).parent / "fixtures"
QUICK = {"iterations": 60, "epochs": 40}


def brief_settings(method):
    brief = {"evaluations": 600, "epochs": 40, "trees": 10, "hidden_sizes": "2 4"}
    return {name: value for name, value in brief.items() if method.has_setting(name)}


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"the reference data ../shared/{name} is not beside this checkout")
    return path


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def pdf_pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def dataset_of(source, basis=UNSTATED):
    """From a path, or from the text of a table."""
    table = read_table(source) if isinstance(source, Path) else pasted_table(source)
    return build_dataset(table, match_columns(table), basis)


def invented_mixes(count=30, seed=0):
    """CSV text of invented mixes, each tested at three ages."""
    rng = np.random.default_rng(seed)
    lines = ["mix,cement,water,age,strength"]
    for number in range(count):
        cement, water = rng.integers(250, 480), rng.integers(150, 210)
        for age in (7, 28, 90):
            strength = 24 * (cement / water - 0.5) * age / (4 + 0.85 * age) + rng.normal(0, 1)
            lines.append(f"M{number},{cement},{water},{age},{strength:.1f}")
    return "\n".join(lines) + "\n"
