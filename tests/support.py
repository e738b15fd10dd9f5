"""Helpers that several test modules share."""

import csv
import io
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader

from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.quantities.specimen import STANDARD_CUBE, Specimen
from concrete_desktop.tables.headers.columns import reassigned, with_extras
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train

SHARED = Path(__file__).parents[2] / "shared"
FIXTURES = Path(__file__).parent / "fixtures"
QUICK = {"iterations": 60, "epochs": 40}
PSI = 145.038  # in 1 MPa


def brief_settings(method):
    brief = {"evaluations": 600, "epochs": 40, "hidden_sizes": "2 4", "steps": 10}
    brief |= {"trees": 40, "rate": 0.2} if method.has_setting("rate") else {"trees": 10}
    return {name: value for name, value in brief.items() if method.has_setting(name)}


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"the reference data ../shared/{name} is not beside this checkout")
    return path


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


def pdf_pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def dataset_of(source, basis="unstated"):
    """From a path, or from the text of a table."""
    table = read_table(source) if isinstance(source, Path) else pasted_table(source)
    return build_dataset(table, match_columns(table), Specimen.from_key(basis))


def rematched(dataset, *matches):
    """As when the user says what these columns hold."""
    return build_dataset(dataset.table, reassigned(dataset.columns, matches))


def without_columns(text, *names):
    rows = [line.split(",") for line in text.splitlines()]
    kept = [n for n, header in enumerate(rows[0]) if header not in names]
    return "\n".join(",".join(row[n] for n in kept) for row in rows)


def rmse(predicted, measured):
    return float(np.sqrt(np.mean((predicted - measured) ** 2)))


def is_covered(prediction, measured):
    return (prediction.lower <= measured) & (measured <= prediction.upper)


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


WHOLE_MIX = (
    *("cement", "fly_ash", "water", "superplasticizer"),
    *("coarse_aggregate", "fine_aggregate", "age"),
)


def invented_law(cement, fly_ash, water, superplasticizer, coarse_aggregate, fine_aggregate, age):
    """The true mean strength of an invented whole mix."""
    ash = fly_ash * (0.2 + 0.12 * np.log(age))
    sand = fine_aggregate / (fine_aggregate + coarse_aggregate)
    packing = 1 - 15 * (sand - 0.41) ** 2 + 0.01 * superplasticizer
    return 24 * ((cement + ash) / water - 0.5) * age / (4 + 0.85 * age) * packing


def with_own_input(text):
    """The table with a column that the program does not know."""
    header, *rows = text.splitlines()
    return "\n".join([f"{header},Zeta", *(f"{row},{1 + n // 2 % 5}" for n, row in enumerate(rows))])


def model_with_own_input():
    table = pasted_table(with_own_input(invented_whole_mixes()))
    columns = with_extras(match_columns(table), ["extra:Zeta"])
    return train(build_dataset(table, columns, STANDARD_CUBE), TrainingPlan()).model


def invented_whole_mixes(count=40, seed=0, times=1.0, scatter=0.05):
    """CSV text of mixes that fill a cubic metre. Each batch and each test has its own error."""
    rng = np.random.default_rng(seed)
    lines = [",".join((*WHOLE_MIX, "strength"))]
    for _ in range(count):
        binder, water, sand = rng.uniform((280, 150, 0.36), (500, 200, 0.46))
        ash = binder * rng.choice([0, 0.1, 0.2, 0.3])
        dose = max(binder * (200 - water) / 4000 + rng.normal(0, 0.3), 0)
        room = 0.99 - (binder - ash) / 3150 - ash / 2300 - water / 1000 - dose / 1100
        stone = room / (sand / 2630 + (1 - sand) / 2680)
        masses = np.round([binder - ash, ash, water, dose, stone * (1 - sand), stone * sand], 1)
        batch = times * rng.normal(1, scatter)
        for age in (7, 28):
            strength = invented_law(*masses, age) * batch * rng.normal(1, scatter / 2)
            lines.append(",".join(map(str, [*masses, age, round(strength, 1)])))
    return "\n".join(lines) + "\n"
