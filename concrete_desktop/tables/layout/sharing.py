"""Which block each of a sheet's details belongs to.

The statements between two blocks end the one and begin the other. The sheet's own beginning and end
show what a beginning and an end look like.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from concrete_desktop.quantities.units import compact
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.headers.record_form import RecordForm
from concrete_desktop.tables.layout.blocks import SheetBlocks
from concrete_desktop.tables.layout.labels import Detail, Statement, title_words, unlabelled
from concrete_desktop.tables.layout.rows import CONTINUED

_LONGEST_VALUE = 60  # beyond which it is a sentence that only begins like a detail
_FOOT_FIRST = 1.01  # a row that fits both ends alike
_HINT = 0.01  # where nothing else tells, a remark or a row right under a block is its foot

Details = dict[str, Detail]  # by their keys


def share_out(found: SheetBlocks, form: RecordForm) -> None:
    """Gives each block its `details`."""
    blocks = found.blocks
    _settle_places(found, form)
    first_head = _without_abandoned(blocks[0].above, form)
    parted = [_parted(block.above, first_head, found.tail, form) for block in blocks[1:]]
    heads = [first_head, *(_without_abandoned(head, form) for _, head in parted)]
    feet = [*(foot for foot, _ in parted), found.tail]
    titles = [_stated(head[: _name_row(head, form)], form) for head in heads]
    counts = Counter(key for title in titles for key in title)
    # What most blocks state above their names is each one's own, and no title over them all.
    own_keys = {key for key, count in counts.items() if count > max(len(blocks) / 2, 1)}
    is_named = any(detail.name == form.subject for detail in found.details)
    shared: Details = {}
    for place, block in enumerate(blocks):
        head = heads[place]
        own = _stated([*head[_name_row(head, form) :], *block.beside], form)
        own = _with_foot(titles[place] | own, own, _stated(feet[place], form), form)
        has_column = form.subject in block.header.names
        if not (is_named or has_column):
            own |= _subject_by_title(head, heads, form)
        kept = titles[place].keys() - form.results - (own_keys if is_named else set())
        shared |= {key: titles[place][key] for key in kept}
        if place and _is_continued(own, form):
            del own[form.subject]
        goes_on = place and form.subject not in own and not has_column
        before = blocks[place - 1].details if goes_on else shared
        replaced = {form.subject, *(form.alike if own.keys() & form.alike else ())}
        block.details = {key: each for key, each in before.items() if key not in replaced} | own


def _settle_places(found: SheetBlocks, form: RecordForm) -> None:
    """Where it is names a block, unless the sheet gives names too."""
    details = found.details
    is_named = any(each.name == form.subject for each in details)
    has_column = any(form.subject in block.header.names for block in found.blocks)
    for detail in (each for each in details if each.name == form.place_or_name):
        detail.name = form.place if is_named or has_column else form.subject


def _is_continued(details: Details, form: RecordForm) -> bool:
    names = details[form.subject].values[:1] if form.subject in details else []
    return any(CONTINUED.search(cell_text(name)) for name in names)


def _name_row(statements: Sequence[Statement], form: RecordForm) -> int:
    """Past the last, if none names a block."""
    named = (n for n, each in enumerate(statements) if form.subject in each.keys)
    return next(named, len(statements))


def _parted(
    gap: list[Statement], head: Sequence[Statement], tail: Sequence[Statement], form: RecordForm
) -> tuple[list[Statement], list[Statement]]:
    """Into the foot of one block and the head of the next, each most like the sheet's own."""

    def likeness(rows: Sequence[Statement], models: Sequence[Statement]) -> float:
        return sum(max((_overlap(row, model) for row in rows), default=0) for model in models)

    def fit(end: int) -> float:
        is_for_results = not any(each.keys & form.results for each in head)
        results = sum(bool(each.keys & form.results) for each in gap[:end]) * is_for_results
        hints = sum(each.is_attached or each.keys == {form.block_remark} for each in gap[:end])
        ends = _FOOT_FIRST * likeness(gap[:end], tail) + likeness(gap[end:], head)
        return ends + results + _HINT * hints

    is_named_above = _name_row(head, form) < len(head)
    end = max(range((_name_row(gap, form) if is_named_above else len(gap)) + 1), key=fit)
    return gap[:end], gap[end:]


def _overlap(one: Statement, other: Statement) -> float:
    return len(one.keys & other.keys) / (len(one.keys | other.keys) or 1)


def _with_foot(head: Details, own: Details, foot: Details, form: RecordForm) -> Details:
    """The head comes first. Where the two must agree and do not, the block has both values."""
    known = {key: each for key, each in foot.items() if each.name}
    found = known | {key: each for key, each in head.items() if each.values or key not in known}
    for key in own.keys() & known.keys() & form.must_agree:
        texts = [cell_text(each) for each in (*own[key].values[:1], *known[key].values[:1])]
        if len(set(map(compact, texts))) > 1:
            found[key] = replace(own[key], values=[" ≠ ".join(texts)])
    return found


def _without_abandoned(head: list[Statement], form: RecordForm) -> list[Statement]:
    """A block that was named and has no rows must lend nothing to the next."""
    named = [
        (n, d.label) for n, each in enumerate(head) for d in each.details if d.name == form.subject
    ]
    again = [n for n, label in named if label == named[0][1]]
    return head[: again[0]] + head[again[-1] :] if again else head


def _stated(statements: Sequence[Statement], form: RecordForm) -> Details:
    """A label comes before a bare word, a value before a blank, and a later row before others."""
    labelled = [
        detail
        for statement in statements
        for detail in statement.details
        if detail.name == form.subject
        or all(len(cell_text(v)) <= _LONGEST_VALUE for v in detail.values)
    ]
    found = {detail.key: detail for detail in labelled if detail.name}
    for words in (each for statement in statements for each in statement.words):
        found |= {detail.key: detail for detail in unlabelled(words, form)}
    found |= {each.key: each for detail in labelled for each in _told_within(detail, form)}
    found |= {detail.key: _narrowed(detail, form) for detail in labelled if detail.values}
    names = [cell_text(d.values[0]) for d in labelled if d.name == form.subject and d.values]
    if len(set(names)) > 1:  # as its place and its number are
        found[form.subject] = replace(found[form.subject], values=[" ".join(dict.fromkeys(names))])
    return {key: detail for key, detail in found.items() if detail.name not in form.of_the_file}


def _told_within(detail: Detail, form: RecordForm) -> list[Detail]:
    """As by 非泵送 beside a label that is not known, or by the C30 of "KZ-1 (C30)"."""
    told = unlabelled(" ".join(map(cell_text, detail.values)), form)
    barred = set() if detail.name == form.subject else {*form.must_agree}
    barred |= form.alike if detail.name in form.alike else set()
    return [each for each in told if each.name not in barred]


def _narrowed(detail: Detail, form: RecordForm) -> Detail:
    """Of a value such as 侧面、风干、光洁, the word that its label asks for."""
    text = cell_text(detail.values[0])
    if detail.name is None or form.suits(detail.name, text):
        return detail
    own = [word for word in title_words(text) if form.suits(detail.name, word)]
    return (
        replace(detail, values=[*own]) if len(own) == 1 and detail.name in form.shared else detail
    )


def _subject_by_title(
    head: Sequence[Statement], heads: Sequence[Sequence[Statement]], form: RecordForm
) -> Details:
    """Where no label names it: the last words above it, unless every block has the same."""
    for words in (each for statement in reversed(head) for each in statement.words[:1]):
        alike = [each for other in heads[:2] for each in other if each.words[:1] == [words]]
        if len(heads) > 1 and len(alike) < 2:
            return {form.subject: Detail(form.subject, form.subject, [words])}
    return {}
