"""Writing a survey's report and raw record, in the format that the file's name asks for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import Edition, is_ready, present_edition
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.progress import Progress, Step, portion, silent
from concrete_desktop.reports.content.survey import template_fields
from concrete_desktop.reports.content.survey.conventions import worded_for_the_client
from concrete_desktop.reports.content.survey.record import (
    blank_record,
    raw_record,
    reopenable_record,
)
from concrete_desktop.reports.content.survey.report import LOOK, Report
from concrete_desktop.reports.content.survey.workbook import workbook
from concrete_desktop.reports.writing import EXCEL, WORD, check_report_name, document_bytes
from concrete_desktop.tables.files.disk import protect, read_bytes, write_bytes
from concrete_desktop.tables.files.export import workbook_bytes

_ASSESSING = 0.2  # of the time


@dataclass(frozen=True)
class WordTemplate:
    """An agency's own. One with no fields is a letterhead."""

    name: str
    content: bytes

    @classmethod
    def read(cls, path: Path) -> "WordTemplate":
        protect(path)
        return cls(path.name, read_bytes(path))


def write_report(
    assessment: Assessment,
    path: Path,
    template: WordTemplate | None = None,
    progress: Progress = silent,
    *,
    is_final: bool = False,
) -> None:
    """PDF and Word draw with Qt, so they need its application to exist.

    It is a draft unless it has been issued as it stands, or `is_final` and could be a first issue.
    """
    check_report_name(path)
    with reporting(assessment, progress, is_final=is_final) as report:
        content = report_bytes(report, path.suffix.lower(), template, _writing(progress))
    _save(path, content, progress)


def write_record(
    assessment: Assessment, path: Path, progress: Progress = silent, *, is_final: bool = False
) -> None:
    check_report_name(path)
    with reporting(assessment, progress, is_final=is_final) as report:
        suffix = path.suffix.lower()
        record = reopenable_record(report) if suffix == EXCEL else raw_record(report)
        content = document_bytes(record, suffix, _writing(progress))
    _save(path, content, progress)


def write_blank_record(assessment: Assessment, path: Path, progress: Progress = silent) -> None:
    check_report_name(path)
    with worded_for_the_client(assessment, portion(progress, 0, _ASSESSING)) as own:
        document = blank_record(Report(own, Edition(is_draft=False, date="")))
        content = document_bytes(document, path.suffix.lower(), _writing(progress))
    _save(path, content, progress)


def write_starter_template(assessment: Assessment, path: Path, progress: Progress = silent) -> None:
    if path.suffix.lower() != WORD:
        raise InputError(located(msg("the name must end in .docx"), path.name))
    bare = Assessment(Survey("", assessment.survey.standard, ""))  # so that no job shows in it
    with worded_for_the_client(bare, silent) as own:
        content = document_bytes(template_fields.starter_template(own), WORD, progress)
    _save(path, content, progress)


@contextmanager
def reporting(
    assessment: Assessment, progress: Progress, *, is_final: bool = False
) -> Iterator[Report]:
    if not any(member.has_measurements for member in assessment.survey.members):
        raise InputError(msg("There are no readings to report."))
    with worded_for_the_client(assessment, portion(progress, 0, _ASSESSING)) as own:
        edition = present_edition(own)
        if is_final and not own.survey.issued and is_ready(own):
            edition = replace(edition, is_draft=False)
        yield Report(own, edition)


def report_bytes(
    report: Report, suffix: str, template: WordTemplate | None, progress: Progress
) -> bytes:
    if suffix == EXCEL:
        return workbook_bytes(workbook(report), progress)
    if suffix != WORD or template is None:
        return document_bytes(report.document, suffix, progress)
    try:
        return _on_template(report, template.content, progress)
    except InputError as error:
        raise InputError(located(error.message, template.name)) from error


def _on_template(report: Report, template: bytes, progress: Progress) -> bytes:
    from concrete_desktop.reports.writers.word import finished, word_bytes
    from concrete_desktop.reports.writers.word_template import filled_template

    values = template_fields.template_values(report)
    parts = {name: getattr(report, name) for name in template_fields.PARTS}
    filling = portion(progress, 0, 0.8)
    word = filled_template(template, template_fields.SHAPE, values, parts, LOOK, filling)
    if word is None:
        return word_bytes(report.document, progress, letterhead=template)
    return finished(word, report.title, report.watermark)


def _writing(progress: Progress) -> Progress:
    return portion(progress, _ASSESSING, 1)


def _save(path: Path, content: bytes, progress: Progress) -> None:
    progress(Step(1.0))  # the last moment to cancel
    write_bytes(path, content)
