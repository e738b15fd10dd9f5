import ast
import re
from string import Formatter

import pytest

from concrete_desktop.messages import translated
from concrete_desktop.reports.language import use_language
from tests.translations import CHINESE, TOOL


def fields(template):
    return {(name, form) for _, name, form, _ in Formatter().parse(template) if name is not None}


def test_every_template_is_translated():
    assert [each.id for each in TOOL["extracted"]() if each.id and each.id not in CHINESE] == []


def test_the_extractor_finds_every_marked_literal():
    """Babel passes over a marker inside an f-string, or two brackets deep in another marker."""
    marked = {
        node.args[0].value
        for path in TOOL["PACKAGE"].rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in TOOL["MARKERS"]
        and isinstance(node.args[0], ast.Constant)
    }
    assert marked - {each.id for each in TOOL["extracted"]()} == set()


def test_translations_keep_their_values_and_their_keys():
    for english, chinese in CHINESE.items():
        assert fields(chinese) == fields(english), english
        assert chinese.count("[[") == chinese.count("]]"), english
        assert ("[[" in chinese) == ("[[" in english), english
        assert re.findall("&.", chinese.upper()) == re.findall("&.", english.upper()), english


def test_the_compiled_file_is_up_to_date():
    use_language("zh_CN")
    assert {english: translated(english) for english in CHINESE} == CHINESE


@pytest.mark.parametrize(
    "term",
    ["测区", "回弹值", "声速", "角测", "碳化深度", "强度换算值", "强度推定值", "测强曲线", "芯样"],
)
def test_the_trades_own_terms_are_used(term):
    assert any(term in each for each in CHINESE.values())
