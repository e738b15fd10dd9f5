"""Text, JSON and progress on the standard streams."""

import json
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from concrete_desktop.messages import located, tr
from concrete_desktop.progress import Progress, Step, silent
from concrete_desktop.tables.finding import Finding, merged

if TYPE_CHECKING:
    from concrete_desktop.reports.document import ReportTable

_MOST_FINDINGS = 12
_LINE = 70


def warn(text: object) -> None:
    print(text, file=sys.stderr)


def warn_findings(
    source: str, findings: Sequence[Finding], *, is_listed_by_check: bool = True
) -> None:
    """Where they are many, like ones share a line, so that they do not crowd out the rest."""
    if len(findings) <= _MOST_FINDINGS:
        for finding in findings:
            warn(finding.in_file(source))
        return
    groups = merged(findings)
    for group in groups[:_MOST_FINDINGS]:
        warn(located(group.in_words(), source))
    if others := sum(len(group.findings) for group in groups[_MOST_FINDINGS:]):
        warn(tr("... and {count} more.", count=others))
    if is_listed_by_check:
        warn(tr("`check` lists each one."))


def print_table(lines: Sequence[Sequence[str]]) -> None:
    widths = [max(map(_width, cells)) for cells in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(line, widths, strict=True)
        print("  ".join(padded(cell, width) for cell, width in cells).rstrip())


def padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    """A terminal gives a Chinese character two places."""
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)


def print_report_table(table: "ReportTable") -> None:
    if table.rows:
        print_table([table.headers, *table.rows])


def print_json(document: dict[str, object]) -> None:
    print(json.dumps(document, indent=2, allow_nan=False))


def findings_json(findings: Sequence[Finding]) -> list[dict[str, object]]:
    return [{"row": f.row, "column": f.column, "message": str(f.message)} for f in findings]


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield silent
        return
    shown = ""

    def show(step: Step) -> None:
        nonlocal shown
        line = f"{step.fraction:4.0%} {step.activity or ''}"
        if line != shown:
            shown = line
            print(f"\r{padded(line, _LINE)}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print(f"\r{'':{_LINE}}\r", end="", file=sys.stderr, flush=True)
