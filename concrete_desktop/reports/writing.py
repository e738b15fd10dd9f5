"""Writing a document in the format that the file's name asks for."""

from pathlib import Path

from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.progress import Progress, Step, silent
from concrete_desktop.reports.document import Document
from concrete_desktop.tables.files.disk import refuse_protected, write_bytes

PDF, WORD, EXCEL = ".pdf", ".docx", ".xlsx"


def check_report_name(path: Path) -> None:
    if path.suffix.lower() not in (PDF, WORD, EXCEL):
        raise InputError(located(msg("the name must end in .pdf, .docx or .xlsx"), path.name))


def write_document(
    document: Document, path: Path, letterhead: Path | None = None, progress: Progress = silent
) -> None:
    """It draws with Qt, so it needs its application to exist."""
    check_report_name(path)
    refuse_protected(path)
    suffix = path.suffix.lower()
    if suffix == EXCEL:
        from concrete_desktop.reports.writers.worksheet import worksheet_bytes

        content = worksheet_bytes(document, progress)
    elif suffix == WORD:
        from concrete_desktop.reports.writers.word import word_bytes

        content = word_bytes(document, letterhead, progress)
    else:
        from concrete_desktop.reports.writers.pdf import pdf_bytes

        content = pdf_bytes(document, progress)
    progress(Step(1.0))
    write_bytes(path, content)
