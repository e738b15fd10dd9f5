import re

import numpy as np

from tests.ui.inspector import new_survey
from tests.ui.user import chosen, try_example


def test_the_example_ledger_is_added_again_only_once_it_has_been_changed(launch):
    first = try_example(launch(), "production").open.key
    user = launch()
    user.window.production.bar.importer.start_blank("Mine")
    tab = try_example(user, "production")
    assert tab.open.key == first
    assert list(tab.open.store.names().values()) == ["Invented plant", "Mine"]
    user.press("Alt+2", "Ctrl+N")
    changed = len(tab.open.ledger.table.rows)
    second = try_example(user, "production").open.key
    assert second != first and len(tab.open.ledger.table.rows) == changed - 1
    assert try_example(user, "production").open.key == second
    tab.open.set(age=56)
    assert try_example(user, "production").open.settings.age == 28
    assert len(tab.open.store.names()) == 4


def test_the_example_survey_is_added_again_only_once_it_has_been_changed(launch):
    first = try_example(launch(), "inspection").open.survey.key
    user = launch()
    new_survey(user)
    user.window.inspection.open.set_survey_entry("tester", "Tester 1")
    for _ in range(2):
        tab = try_example(user, "inspection")
        assert tab.open.survey.key == first and len(tab.open.store.names()) == 2
    tab.open.set_entry(0, "r1", "44")
    second = try_example(user, "inspection").open.survey
    assert second.key != first and second.members[0].zones[0].entry("r1") == "36"
    tab.open.store.delete(second.key)
    assert try_example(user, "inspection").open.survey.key in tab.open.store.names()


def test_the_other_examples_leave_nothing_in_the_library(user):
    workspace = user.window.workspace
    for _ in range(2):
        workspace.example_wanted.emit()
        user.wait()
        user.window.show_tab(user.window.prediction).show_design()
        user.wait()
        user.window.prediction.design.open_example()
        user.wait()
    assert user.window.prediction.design.found and len(workspace.dataset.table.rows) == 1030
    assert (workspace.tables.names(), workspace.own_models) == ({}, {})


def test_the_example_ledger_is_in_chinese_and_gives_the_same_results(launch, home):
    english = try_example(launch(), "production").open.review
    user = launch(chosen(home, language="zh_CN"))
    tab = try_example(user, "production")
    headers = tab.open.ledger.table.headers
    assert headers[:5] == ["浇筑编号", "成型日期", "配合比编号", "强度等级", "水泥厂家"]
    assert not re.search("[a-z]{3}", " ".join(headers))
    assert set(tab.open.ledger.table.column(4)) == {"甲厂", "乙厂"}
    for _ in range(2):  # as it is made, and as the library has it
        review = tab.open.review
        assert matches(review) == matches(english)
        assert np.array_equal(review.pours.results, english.pours.results, equal_nan=True)
        assert len(review.open_alarms) == 1
        try_example(user, "production")
    assert len(tab.open.store.names()) == 2


def matches(review):
    columns = review.pours.dataset.columns
    return [(each.role, each.unit_symbol, each.age, each.piece) for each in columns]
