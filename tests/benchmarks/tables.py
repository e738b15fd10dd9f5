"""The reference tables, their folds and priors, and CatBoost at its defaults."""

from dataclasses import replace
from functools import cache
from unittest.mock import patch

import numpy as np

from concrete_desktop import bundled
from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.learners.method import Method
from concrete_desktop.scoring.splits import folds
from concrete_desktop.tables.headers.columns import with_extras
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table, read_table
from tests.benchmarks.derive_across_labs import derive_prior
from tests.benchmarks.studies import read_studies
from tests.support import SHARED, csv_rows, dataset_of

YEH = "yeh_concrete"
RECYCLED = "recycled_xie"
HIGHWAY = "highway_lu_qiu"
HIGHWAY_FILE = SHARED / f"data/{HIGHWAY}.xlsx"


@cache
def dataset_named(table):
    if table == RECYCLED:
        return _recycled_as_tested()
    return dataset_of(bundled.YEH_TABLE if table == YEH else HIGHWAY_FILE)


def highway_slumps():
    table = read_table(HIGHWAY_FILE, "slump")
    return build_dataset(table, match_columns(table))


def fold_numbers(table, split):
    """For each row, its fold of whole mixes in split 1, 2 or 3; -1 leaves it out."""
    if table != HIGHWAY:
        rows = csv_rows(SHARED / f"data/folds/{table}.csv")
        return np.array([int(row[f"by_mix_{split}"]) for row in rows])
    dataset = dataset_named(table)
    return np.argmax(folds(dataset.mixes(dataset.usable_rows()), np.random.default_rng(split)), 0)


@cache
def prior_for(table):
    """The prior that ships has seen the recycled table, so there it is derived without it."""
    studies = read_studies()
    authors = {study.author for study in studies if table == RECYCLED and study.table == "xie"}
    return derive_prior([study for study in studies if study.author not in authors])


def by_catboost(inputs, measured, unseen):
    from catboost import CatBoostRegressor

    peer = CatBoostRegressor(verbose=False, allow_writing_files=False)
    return peer.fit(inputs[~unseen], measured[~unseen]).predict(inputs[unseen])


def _recycled_as_tested():
    """As the peer saw it: strengths unconverted, and the cube's size an input."""
    text = (SHARED / "data/recycled_xie.csv").read_text(encoding="utf-8-sig")
    table = pasted_table(text.replace("specimen", "size", 1).replace(",cube ", ","))
    return build_dataset(table, with_extras(match_columns(table), ["extra:size"]))


def with_prior(prior):
    """Every learner that is built inside starts from this prior."""
    build = Method.build

    def built(method, *given):
        learner = build(method, *given)
        return replace(learner, prior=prior) if method.has_prior else learner

    return patch.object(Method, "build", built)
