"""Writing a document in the format that the file's name asks for."""

from pathlib import Path

from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.progress import Progress, Step, silent
from concrete_desktop.reports.document import Document
from concrete_desktop.tables.files.disk import refuse_protected, write_bytes

PDF = ".pdf"
WORD = ".docx"
EXCEL = ".xlsx"


def check_report_name(path: Path) -> None:
    """Before the work begins."""
    if path.suffix.lower() not in (PDF, WORD, EXCEL):
        raise InputError(located(msg("the name must end in .pdf, .docx or .xlsx"), path.name))
    refuse_protected(path)


def write_document(document: Document, path: Path, progress: Progress = silent) -> None:
    check_report_name(path)
    content = document_bytes(document, path.suffix.lower(), progress)
    progress(Step(1.0))
    write_bytes(path, content)


def document_bytes(document: Document, suffix: str, progress: Progress) -> bytes:
    """It draws with Qt, so it needs its application to exist."""
    if suffix == EXCEL:
        from concrete_desktop.reports.writers.worksheet import worksheet_bytes

        return worksheet_bytes(document, progress)
    if suffix == WORD:
        from concrete_desktop.reports.writers.word import word_bytes

        return word_bytes(document, progress)
    from concrete_desktop.reports.writers.pdf import pdf_bytes

    return pdf_bytes(document, progress)
