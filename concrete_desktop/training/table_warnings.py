"""What a table's findings mean for the model that was trained on it, in a few lines."""

from collections.abc import Sequence

from concrete_desktop.messages import N_, tr
from concrete_desktop.tables.finding import Finding, as_sentence, merged


def table_warnings(findings: Sequence[Finding], left_out_count: int) -> list[str]:
    """The rows left out, what holds for whole columns, and the doubtful rows."""
    findings = [each for each in findings if not each.is_routine]
    warnings = []
    if left_out_count and (first := next((each for each in findings if each.left_out), None)):
        template = N_("Rows left out: {n:,}. The first is {first}")
        warnings.append(tr(template, n=left_out_count, first=as_sentence(first)))
    of_columns = merged(each for each in findings if each.row is None)
    warnings += [as_sentence(each, capital=True) for each in of_columns]
    if doubtful := {each.row for each in findings if each.row is not None and not each.left_out}:
        template = N_("Doubtful rows, which are kept: {n:,}. The Data tab lists them.")
        warnings.append(tr(template, n=len(doubtful)))
    return warnings
