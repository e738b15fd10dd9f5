"""The report and the records that `assess` writes."""

import argparse
from pathlib import Path

from concrete_desktop.cli.common.files import refuse_existing, refuse_shared_names, start_qt_for
from concrete_desktop.cli.common.output import warn
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import present_edition, requirements
from concrete_desktop.messages import tr
from concrete_desktop.reports.report import (
    WordTemplate,
    write_blank_record,
    write_record,
    write_report,
)
from concrete_desktop.reports.writing import PDF, WORD, check_report_name


class ReportFiles:
    """Their names are checked before any work is done."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self._reports: list[Path] = arguments.report
        self._record: Path | None = arguments.record
        self._blank: Path | None = arguments.blank_record
        self._template = WordTemplate.read(arguments.template) if arguments.template else None
        self._paths = [*self._reports, *filter(None, (self._record, self._blank))]
        for path in self._paths:
            check_report_name(path)
        refuse_shared_names(self._paths)
        if self._blank and self._blank.suffix.lower() != PDF:
            refuse_existing(self._blank)
        if self._template and WORD not in (path.suffix.lower() for path in self._reports):
            warn(tr("--template is used only by a --report that ends in .docx."))

    def write(self, assessment: Assessment) -> None:
        start_qt_for(self._paths)
        for path in self._reports:
            write_report(assessment, path, self._template, is_final=True)
            warn(tr("Saved {path}", path=path))
        if self._record:
            write_record(assessment, self._record, is_final=True)
            warn(tr("Saved {path}", path=self._record))
        if self._blank:
            write_blank_record(assessment, self._blank)
            warn(tr("Saved {path}", path=self._blank))
        if self._reports or self._record:
            _warn_of_a_draft(assessment)


def _warn_of_a_draft(assessment: Assessment) -> None:
    lacks = [str(lack) for requirement in requirements(assessment) for lack in requirement.lacks]
    if assessment.survey.issued:
        if present_edition(assessment).is_draft:
            warn(tr("It is marked as a draft: the survey has changed since it was issued."))
    elif lacks:
        warn(tr("It is marked as a draft. {why}", why=" ".join(lacks)))
