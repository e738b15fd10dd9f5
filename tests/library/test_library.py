import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concrete_desktop import bundled
from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.datasets.editing import with_exclusion, with_rows
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.curves.own_curves import MODEL
from concrete_desktop.inspection.issuing import present_edition
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.library.database import FILE_NAME, Database
from concrete_desktop.library.kept_table import KeptTable
from concrete_desktop.library.model_store import ModelStore
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.survey_file import load_survey
from concrete_desktop.library.survey_store import SurveyStore
from concrete_desktop.library.table_choices import TableChoices
from concrete_desktop.library.table_store import TableStore
from concrete_desktop.quantities.specimen import Specimen, parse_factors
from concrete_desktop.reports.issue import REPORT_PDF, issued_file
from concrete_desktop.tables.headers.choices import key_of, with_choices
from concrete_desktop.tables.headers.columns import Match, reassigned
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table
from tests.support import FIXTURES, dataset_of


@pytest.fixture
def database(home):
    with closing(Database(home)) as opened:
        yield opened


def estimates(survey):
    return [str(result.estimate.strength.text) for result in Assessment(survey).results]


def test_models_get_distinct_names_and_a_damaged_one_hides_no_other(database, mix_model):
    store = ModelStore(database)
    first, second = store.add(mix_model), store.add(mix_model)
    assert [stored.model.name for stored in store.all()] == [
        f"{mix_model.name} (2)",
        mix_model.name,
    ]
    store.rename(second, "C30 泵送")
    with database.transaction() as connection:
        connection.execute("UPDATE models SET file = x'00' WHERE id = ?", (first.id,))
    renamed, damaged = store.all()
    assert renamed.model.name == "C30 泵送"
    assert damaged.model is None and "damaged" in str(damaged.problem)


def test_a_survey_outlives_its_model(database, core_model):
    models = ModelStore(database)
    surveys = SurveyStore(database)
    survey, _ = read_survey(bundled.INVENTED_READINGS)
    model_id = models.add(core_model).id
    survey.curve, survey.model = MODEL, core_model
    surveys.save(survey)
    stored, survey = survey, survey.copy()
    survey.members[1] = stored.members[1].copy()
    survey.members[1].zones[0].entries["r1"] = "4O"
    surveys.save(survey, stored)
    models.delete(model_id)
    loaded = surveys.load(survey.key)
    assert (loaded.members, estimates(loaded)) == (survey.members, estimates(survey))


def test_a_library_of_version_1_opens_whole(home, install_library):
    install_library(1)
    with closing(Database(home)) as database:
        assert [stored.model.name for stored in ModelStore(database).all()] == ["Invented mixes"]
        surveys = SurveyStore(database)
        survey = surveys.load(*surveys.names())
    assert [(m.name, m.entry("age"), len(m.zones)) for m in survey.members] == [
        ("Column A1", "90", 10),
        ("Beam B2", "90", 5),
        ("Wall W3", "90", 10),
    ]
    assert estimates(survey) == ["28.9", "30.7", "24.6"]


def test_a_library_of_version_2_opens_whole(home, install_library):
    install_library(2)
    with closing(Database(home)) as database:
        (stored,) = ModelStore(database).all()
        assert stored.model.method == "few-cores"
        surveys = SurveyStore(database)
        survey = surveys.load(*surveys.names())
        confirmations = Remembered(database).confirmations()
        kept = KeptTable.from_bytes(TableStore(database).content("k"), "Invented ledger")
    tests = build_dataset(kept.table, kept.columns, kept.basis, parse_factors(kept.factors))
    assert (tests.usable_rows().sum(), tests.basis.key) == (4, "cube 150")
    assert tests.matrix(["cement", "age", "strength"])[1].tolist() == [310, 28, 27]
    assert [each.by for each in confirmations.values()] == ["Tester"]
    assert estimates(survey) == estimates(load_survey(FIXTURES / "survey_v1.cdsurvey"))
    assert all(result.verdict for result in Assessment(survey).results)


def test_migrated_zones_get_keys_that_then_stay_and_their_order_is_kept(home, install_library):
    install_library(2)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        rows = connection.execute("SELECT key, zones FROM members ORDER BY position").fetchall()
    with closing(Database(home)) as database:
        surveys = SurveyStore(database)
        survey = surveys.load(*surveys.names())
        assert surveys.load(survey.key).members == survey.members
    for member, (key, zones) in zip(survey.members, rows, strict=True):
        assert member.key == key
        assert [{"name": z.name, "entries": z.entries} for z in member.zones] == json.loads(zones)
        assert len({zone.key for zone in member.zones}) == len(member.zones)


def test_a_library_of_version_3_opens_whole(home, install_library):
    install_library(3)
    with closing(Database(home)) as database:
        surveys = SurveyStore(database)
        survey = surveys.load(*surveys.names())
        assert Remembered(database).variants()["Invented edition"].standard == "jgj23-2011"
    assert survey.members == load_survey(FIXTURES / "survey_v2.cdsurvey").members
    assert estimates(survey) == ["35.1", "45.8"]


def test_a_library_of_version_5_and_a_survey_of_format_3_open_whole(home, install_library):
    install_library(5)
    with closing(Database(home)) as database:
        surveys = SurveyStore(database)
        survey = surveys.load(*surveys.names())
        assert Remembered(database).agency().people[0] == "Tester 1"
    assert replace(load_survey(FIXTURES / "survey_v3.cdsurvey"), key=survey.key) == survey
    assert estimates(survey) == ["36.1"]
    assert [(each.entry, each.new) for each in survey.trail] == [("r5", "36")]
    assert list(survey.plans[0].pins.values()) == [(0.125, 0.125)]
    assert issued_file(survey, survey.issued[0], REPORT_PDF).startswith(b"%PDF")
    assert not present_edition(Assessment(survey)).is_draft


def test_two_copies_of_a_survey_file_share_their_members_keys_and_nothing_else(database):
    surveys = SurveyStore(database)
    first, second = (load_survey(FIXTURES / "survey_v2.cdsurvey") for _ in range(2))
    surveys.save(first)
    surveys.save(second)
    surveys.save(replace(second, members=second.members[1:]), second)
    assert surveys.load(first.key) == first
    assert len(surveys.load(second.key).members) == 1


@given(
    st.lists(st.lists(st.text() | st.floats(-1e9, 1e9), min_size=4, max_size=4), max_size=5),
    st.booleans(),
)
def test_a_kept_table_comes_back_as_it_was(rows, blank_is_none):
    dataset = dataset_of("cement,lab,7d,28d (psi)\n300,a,20,4000\nMean,,,\n")
    table = replace(
        with_exclusion(with_rows(dataset.table, rows), [0]), blank_is_none=blank_is_none
    )
    table = replace(table, sheet_names=[])
    kept = KeptTable(
        table,
        reassigned(dataset.columns, [Match(1, "extra")]),
        Specimen("cube", 100),
        {"cube 100": "0,9"},
    )
    assert KeptTable.from_bytes(kept.to_bytes(), table.source) == kept


def test_the_choices_of_library_2_still_hold(home):
    table = pasted_table("Kitt,Wasser,Probe,Wert\n300,180,7,310\n320,175,9,340\n")
    columns = {"0": ["cement", "kg/m³"], "2": ["ignore", ""], "3": ["strength", "kgf/cm²"]}
    with closing(Database(home)) as database:
        remembered = Remembered(database)
        stored = {"columns": columns, "mark": ",", "encoding": "cp1252"}
        remembered.set(key_of(table, LAB_VOCABULARY), stored)
        choices = TableChoices(remembered, LAB_VOCABULARY).of(table)
    dataset = build_dataset(*with_choices(table, match_columns(table), choices))
    assert (choices.encoding, dataset.table.mark, dataset.questions) == ("cp1252", ",", [])
    assert dataset.matrix(["cement", "strength"])[0].round(1).tolist() == [300, 30.4]
