"""Writing a survey's report, in the format that the file's name asks for."""

from pathlib import Path

from concrete_desktop import __version__
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import InputError, msg, tr
from concrete_desktop.progress import Progress, Step, silent
from concrete_desktop.reports.content.survey import method, readings, summary
from concrete_desktop.reports.content.survey.workbook import excel_bytes
from concrete_desktop.reports.document import Document, Heading, printable
from concrete_desktop.reports.writing import EXCEL, check_report_name, write_document
from concrete_desktop.tables.files.disk import protect, refuse_protected, write_bytes


def write_report(
    assessment: Assessment, path: Path, letterhead: Path | None = None, progress: Progress = silent
) -> None:
    """PDF and Word draw with Qt, so they need its application to exist."""
    check_report_name(path)
    protect(letterhead)
    refuse_protected(path)
    for member in assessment.survey.members:
        progress(Step(0.0))
        assessment.result(member)
    members = assessment.weakest_first
    if not members:
        raise InputError(msg("There are no readings to report."))
    if path.suffix.lower() == EXCEL:
        write_bytes(path, excel_bytes(assessment, members))
    else:
        write_document(_compose(assessment, members), path, letterhead, progress)


def _compose(assessment: Assessment, members: list[MemberResult]) -> Document:
    survey, title = assessment.survey, tr("Concrete strength test report")
    as_entered = assessment.begun
    number = survey.entry("number") and tr("Report {number}", number=survey.entry("number"))
    parts = number, survey.entry("project") or survey.name, f"Concrete Desktop {__version__}"
    blocks = [
        Heading(title, 0),
        *summary.details(assessment),
        *summary.results(assessment, members),
        *summary.caveats(assessment, as_entered),
        *summary.signatures(assessment),
        *method.method(assessment),
        *method.cores(assessment),
        *readings.readings(assessment, as_entered),
        *readings.statistics(as_entered),
    ]
    footer = " ".join(printable("  ·  ".join(part for part in parts if part)).splitlines())
    return Document(printable(f"{title} {survey.entry('number')}".strip()), footer, blocks)
