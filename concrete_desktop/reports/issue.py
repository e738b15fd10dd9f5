"""Issuing a report, which keeps it in its survey as it was, with that survey as it was."""

from dataclasses import dataclass, replace

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import fingerprint, requirements
from concrete_desktop.inspection.survey.survey import IssuedReport, Survey
from concrete_desktop.library.names import SURVEY_SUFFIX
from concrete_desktop.library.survey_file import survey_parts
from concrete_desktop.messages import InputError, msg
from concrete_desktop.progress import Progress, portion, silent
from concrete_desktop.reports.content.survey.record import raw_record
from concrete_desktop.reports.content.survey.report import Report
from concrete_desktop.reports.report import WordTemplate, report_bytes, reporting
from concrete_desktop.reports.writing import EXCEL, PDF, WORD, document_bytes
from concrete_desktop.tables.files.archive import zipped

# The names under which an issue's files are kept.
REPORT_PDF, REPORT_WORD, WORKBOOK = (f"report{suffix}" for suffix in (PDF, WORD, EXCEL))
RECORD_PDF = f"record{PDF}"
SURVEY = f"survey{SURVEY_SUFFIX}"
_SURVEY_PART = "survey/"  # kept part by part, so that revisions share their pictures and model


@dataclass(frozen=True)
class Issue:
    report: IssuedReport
    files: dict[str, bytes]  # by their digests

    def add_to(self, survey: Survey) -> None:
        survey.files = survey.files | self.files
        survey.issued = [*survey.issued, self.report]


def issue(
    survey: Survey,
    reason: str = "",
    template: WordTemplate | None = None,
    progress: Progress = silent,
) -> Issue:
    """`reason` is that of a revision."""
    with reporting(Assessment(survey), portion(progress, 0, 0.5)) as draft:
        for requirement in requirements(draft.assessment):
            for lack in requirement.lacks:
                raise InputError(lack)
        if not draft.edition.is_draft:
            raise InputError(msg("Nothing has changed since this report was issued."))
        if survey.issued and not reason.strip():
            raise InputError(msg("Give the reason for the revision."))
        edition = replace(draft.edition, is_draft=False, reason=reason.strip())
        report = Report(draft.assessment, edition)
        contents = {
            REPORT_PDF: report_bytes(report, PDF, None, portion(progress, 0.1, 0.3)),
            REPORT_WORD: report_bytes(report, WORD, template, portion(progress, 0.3, 0.5)),
            WORKBOOK: report_bytes(report, EXCEL, None, portion(progress, 0.5, 0.6)),
            RECORD_PDF: document_bytes(raw_record(report), PDF, portion(progress, 0.6, 0.95)),
        }
        date = report.fields["report_date"]
        mark = fingerprint(draft.assessment)
    as_it_was = replace(survey, issued=[])
    contents |= {_SURVEY_PART + name: part for name, part in survey_parts(as_it_was).items()}
    holder = replace(survey, files={})
    digests = {name: holder.attach(content) for name, content in contents.items()}
    kept = IssuedReport(
        edition.revision, survey.entry("number"), date, edition.reason, mark, digests
    )
    return Issue(kept, holder.files)


def issued_file(survey: Survey, report: IssuedReport, name: str) -> bytes:
    """Byte for byte as it was issued."""
    if name != SURVEY:
        return survey.files[report.files[name]]
    parts = {
        part.removeprefix(_SURVEY_PART): survey.files[digest]
        for part, digest in report.files.items()
        if part.startswith(_SURVEY_PART)
    }
    return zipped(parts)
