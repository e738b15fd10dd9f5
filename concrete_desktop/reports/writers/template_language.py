"""What a Word template may say: fields, loops over lists, and conditions. Nothing can be called.

Jinja's sandbox keeps a template from reaching Python. Checking its tree first also names a wrong
field in a branch that this survey does not take, and rules out arithmetic or loops without end.
"""

import difflib
import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from concrete_desktop.messages import N_, InputError, listed, msg
from concrete_desktop.reports.text import Mark

# The names that a value has within it: none for text, and those of an item for a list.
Shape: TypeAlias = "Mapping[str, Shape] | list[Shape] | None"

_LOOP: Shape = dict.fromkeys(("index", "first", "last", "length"))
_STRUCTURE = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.If, nodes.CondExpr, nodes.Const),
    *(nodes.Not, nodes.And, nodes.Or, nodes.Compare, nodes.Operand),
)
_LONGEST_QUOTE = 80
# XML cannot hold the marks of raised text, so these carry them until the runs are made.
STAND_INS = {ord(mark): chr(0xFDD0 + n) for n, mark in enumerate(Mark)}


class TemplateLanguage(ImmutableSandboxedEnvironment):
    def __init__(self, shape: Mapping[str, Shape]) -> None:
        super().__init__(undefined=StrictUndefined, autoescape=True, finalize=_as_text)
        self.globals.clear()
        self._shape = shape
        self.names_used: set[str] = set()

    def from_string(self, source: Any, *_: Any, **__: Any) -> Template:
        try:
            tree = self.parse(source)
        except (TemplateSyntaxError, RecursionError) as error:
            cause = N_("a field, a loop or a condition is mistyped or left open, near “{text}”")
            raise InputError(msg(cause, text=_near(source, getattr(error, "lineno", 1)))) from error
        _Checker(source, self.names_used).check(tree, self._shape, depth=0)
        return super().from_string(tree)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A field comes before any method of the same name."""
        return obj[attribute] if isinstance(obj, dict) else super().getattr(obj, attribute)


class _Checker:
    def __init__(self, source: str, names_used: set[str]) -> None:
        self._source = source
        self._names_used = names_used

    def check(self, node: nodes.Node, scope: Mapping[str, Shape], depth: int) -> None:
        if isinstance(node, nodes.For):
            self._check_loop(node, scope, depth)
        elif isinstance(node, nodes.Name | nodes.Getattr):
            self._shape_of(node, scope)
        elif isinstance(node, _STRUCTURE):
            for child in node.iter_child_nodes():
                self.check(child, scope, depth)
                is_printed = isinstance(node, nodes.Output) and isinstance(
                    child, nodes.Name | nodes.Getattr
                )
                if is_printed and self._shape_of(child, scope) is not None:
                    raise self._refusal(
                        N_("“{text}” is a whole list or group, and no single field"), child
                    )
        else:
            raise self._not_allowed(node)

    def _check_loop(self, loop: nodes.For, scope: Mapping[str, Shape], depth: int) -> None:
        shape = self._shape_of(loop.iter, scope)
        if not isinstance(shape, list):
            raise self._refusal(N_("“{text}” loops over what is no list"), loop)
        is_of_an_item = isinstance(loop.iter, nodes.Getattr)
        if depth > 1 or (depth and not is_of_an_item):
            raise self._refusal(
                N_("“{text}”: within a loop, only a member's zones can be looped over"), loop
            )
        if loop.recursive or not isinstance(loop.target, nodes.Name):
            raise self._not_allowed(loop)
        inner = {**scope, loop.target.name: shape[0], "loop": _LOOP}
        for child in (*loop.body, *loop.else_, *filter(None, [loop.test])):
            self.check(child, inner, depth + 1)

    def _shape_of(self, node: nodes.Node, scope: Mapping[str, Shape]) -> Shape:
        if isinstance(node, nodes.Name):
            name = node.name
            known = scope
        elif isinstance(node, nodes.Getattr):
            outer = self._shape_of(node.node, scope)
            name = node.attr
            known = outer if isinstance(outer, Mapping) else {}
        else:
            raise self._not_allowed(node)
        if name not in known:
            cause = msg(
                "there is no field “{name}”, in “{text}”", name=name, text=self._quote(node)
            )
            if like := difflib.get_close_matches(name.casefold(), known, cutoff=0.7):
                cause = msg("{cause}. It may be: {all}", cause=cause, all=listed(like))
            raise InputError(cause)
        self._names_used.add(name)
        return known[name]

    def _not_allowed(self, node: nodes.Node) -> InputError:
        return self._refusal(
            N_(
                "“{text}” is more than a field, a loop or a condition, which is all that a "
                "template may hold"
            ),
            node,
        )

    def _refusal(self, cause: str, node: nodes.Node) -> InputError:
        return InputError(msg(cause, text=self._quote(node)))

    def _quote(self, node: nodes.Node) -> str:
        return _near(self._source, node.lineno)


def _near(source: str, line: int) -> str:
    """The words of the paragraph there, or of the last before it that has a field."""
    paragraphs = (re.sub("<[^>]*>", "", each) for each in source.split("\n")[:line])
    with_fields = [text.strip() for text in paragraphs if "{" in text] or [""]
    text = with_fields[-1]
    start = max(text.find("{") - _LONGEST_QUOTE // 4, 0)
    return text[start : start + _LONGEST_QUOTE]


def _as_text(value: object) -> Markup:
    """docxtpl would turn a user's {_{ into {{."""
    text = str(escape(value)).replace("_", "&#95;")
    return Markup(text.translate(STAND_INS))
