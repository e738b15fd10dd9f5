"""Bring the translations up to date with the code: uv run python packaging/update_translations.py

Qt's lupdate cannot follow a template through a variable or a table, so the templates are first
collected into one file that it can read. Translate in Qt Linguist, then run this again.
"""

import ast
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from concrete_desktop import bundled
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.standards.variant import variant_settings
from concrete_desktop.inspection.survey.entries import CHOICES
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.reports.language import CONTEXT

PACKAGE = Path(bundled.__file__).parent
# The command line's own words stay in English. The others hold no words for users.
SKIPPED = (
    *("cli", "walkthrough.py", "theme.py", "bundled.py", "home.py", "fault_log.py"),
    *("terms.py", "meanings.py", "across_labs.py", "encoding.py"),
)
NOT_FOR_USERS = re.compile(
    r"compile|sub|search|fullmatch|match|split|findall|execute\w*|\w*Error|QKeySequence|QFont"
    r"|exception|error|TypeVar|_add|setWindowTitle|setCreator|(starts|ends)with|setToolTip"
)
PROSE = re.compile(
    r", [A-Z]{3}|"
    r"[A-Za-z]{2}.* .*[a-z]{2}|^\W*[A-Z]&?[a-z]+\W*$|[a-z]{2}.* [{(]|} [a-z]{2}",
    re.S,
)
CODE = re.compile(
    r"[\u4e00-\u9fff|]|^\s*(SELECT|INSERT|UPDATE|CREATE|ALTER)|\b\w+_\w+\b(?![^{]*})|%[Ybdm]"
)

SYMBOLS = (
    "{kind} {name}: {f}. {standing}.",
    "{words}:",
    "{name}. {title}: {f}. {verdict} {working}",
    "{name}: {curve}{ages}; {basis}.",
    "{label}: {value}",
    "{number}, “{title}”",
    "{kind} “{name}”",
    "f (MPa)",
    ", ",
    "{text}.",
    "{place}: {cause}",
    " ({psi:,.0f} psi)",
)
SINGLE_WORDS = (
    "excellent",
    "good",
    "very good",
    "cube",
    "cylinder",
    "prism",
    "project",
    "regional",
    "least",
    "most",
    "best",
    "tie",
    "behind",
    "failed",
    "surface:",
    "to",
    "Maker's\ncorr.",
    "R\ncorr.",
    "Carb.\nmm",
    "Spacings\nmm",
)
ABBREVIATIONS = re.compile(
    r"\b(RMSE|MAE|MAPE|JGJ|BP|GA|PSO|SCE|MVO|BAS|SVR|CO|MPa|kPa|[pk]si|[mck]m|kgf?|ms|ft|in|lb|yd)\b"
)
AS_THEY_ARE = re.compile(
    r"^(Arial|Liberation|WenQuanYi|Normal$|</?w:|Cell limit|lbs?[/ ]|inch |percent |Gholampour$"
    r"|Id$|degF |Concrete Desktop$|predicted at|(predicted )?slump .*mm|s = √|Levenberg-Marquardt$)"
)


def templates() -> list[str]:
    found = set()
    for path in PACKAGE.rglob("*.py"):
        if set(SKIPPED).isdisjoint(path.relative_to(PACKAGE).parts):
            found |= set(_within(ast.parse(path.read_text(encoding="utf-8")), is_template=False))
    return sorted(filter(has_words, found | _in_tables()))


def has_words(template: str) -> bool:
    has_letters = re.search("[A-Za-z]{2}", ABBREVIATIONS.sub("", re.sub("{[^}]*}", "", template)))
    return template in SYMBOLS or bool(has_letters and not AS_THEY_ARE.search(template))


def _in_tables() -> set[str]:
    """Single words, and what is put together when a table is built."""
    settings = [s for each in STANDARDS.values() for s in (*each.settings, *variant_settings(each))]
    quantities = [*QUANTITIES.values(), *READINGS_VOCABULARY.quantities.values()]
    quantities += [setting.quantity for setting in settings if setting.quantity]
    checks = [check for standard in STANDARDS.values() for check in standard.checks]
    return {
        *(option for options in CHOICES.values() for option in options),
        *(each.label for each in quantities),
        *(unit.symbol for each in quantities for unit in each.units),
        *(words for method in METHODS.values() for words in (method.label, method.summary)),
        *(c for method in METHODS.values() for setting in method.settings for c in setting.choices),
        *(check.label for check in checks),
        *(check.statement for check in checks),
        *(each.quantity.label for check in checks for each in check.coefficients),
        *SINGLE_WORDS,
    }


def _within(node: ast.AST, is_template: bool):
    """What is given to `msg` or `tr`, and any other text that reads as prose."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.keyword(arg="aliases") | ast.arg():
            return
        case ast.Constant(value=str(text)):
            if is_template or (PROSE.search(text) and not CODE.search(text)):
                yield text
        case ast.IfExp() if is_template:
            yield from (*_within(node.body, True), *_within(node.orelse, True))
        case _:
            called = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
            plain = isinstance(node, ast.JoinedStr) or (
                called != "InputError" and NOT_FOR_USERS.fullmatch(called)
            )
            for child in ast.iter_child_nodes(node):
                is_type = child is getattr(node, "returns", None)
                if not (is_type or (plain and isinstance(child, ast.Constant))):
                    yield from _within(child, called in ("msg", "tr") and child is node.args[0])


def run_tool(name: str, *arguments: object) -> None:
    subprocess.run(
        [Path(sys.executable).with_name(f"pyside6-{name}"), *map(str, arguments)], check=True
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        lines = (
            f"QT_TRANSLATE_NOOP({json.dumps(CONTEXT)}, {json.dumps(t, ensure_ascii=False)})"
            for t in templates()
        )
        (source := Path(folder) / "templates.py").write_text("\n".join(lines), encoding="utf-8")
        for code in bundled.LANGUAGES.keys() - {bundled.ENGLISH}:
            catalogue = bundled.TRANSLATIONS / f"{code}.ts"
            run_tool(
                "lupdate",
                source,
                "-locations",
                "none",
                "-no-obsolete",
                "-target-language",
                code,
                "-ts",
                catalogue,
            )
            run_tool("lrelease", catalogue, "-nounfinished")
