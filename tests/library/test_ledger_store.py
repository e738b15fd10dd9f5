from contextlib import closing

import pytest

from concrete_desktop.library.database import Database
from concrete_desktop.library.ledger_store import LedgerStore, packed
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.settings import LedgerSettings, Note


@pytest.fixture
def store(home, install_library):
    install_library(4)
    with closing(Database(home)) as database:
        yield LedgerStore(database)


def test_a_library_of_version_4_opens_whole(store):
    ((key, name),) = store.names().items()
    ledger = store.load(key).unpacked()
    assert name == "Invented plant" and ledger.table.column(0) == ["P0", "P1", "P2", "P3", "P4"]
    assert (ledger.table.column(3), ledger.table.excluded) == ([40, 39, 41, 20, ""], {3})
    assert read_pours(ledger).results[:3, 0].tolist() == [36, 35.1, 36.9]
    assert ledger.settings == LedgerSettings(
        standard="en206",
        least_sigma=3,
        grades={"X": "C35"},
        details={"project": "Invented 工程"},
        notes=(Note(20090, "New silo"),),
        baselines=(20089,),
        closed_alarms=(20100,),
    )


def test_folding_the_edits_into_the_table_changes_nothing(store):
    (key,) = store.names()
    before = store.load(key).unpacked()
    store.replace_table(key, packed(before))
    assert store.load(key).edits == [] and store.load(key).unpacked() == before


def test_ledgers_of_one_name_stay_apart(store):
    (first,) = store.names()
    second = store.add("Invented plant", store.load(first).content, LedgerSettings())
    assert len(set(store.names().values())) == 2
    store.delete(first)
    assert list(store.names()) == [second] and len(store.load(second).unpacked().table.rows) == 4
