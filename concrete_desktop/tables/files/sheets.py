"""From a user's file to grids of cells."""

from pathlib import Path

from concrete_desktop.messages import InputError, located
from concrete_desktop.tables.files.disk import protect, read_bytes
from concrete_desktop.tables.files.grid import Sheet
from concrete_desktop.tables.files.text import decoded_sheet
from concrete_desktop.tables.files.workbook import OLD_EXCEL, ZIP, workbook_sheets


def read_sheets(path: Path, encoding: str | None = None) -> list[Sheet]:
    content = read_bytes(path)
    protect(path)
    try:
        if content.startswith((ZIP, OLD_EXCEL)):
            return workbook_sheets(content)
        return [decoded_sheet(content, encoding)]
    except InputError as error:
        raise InputError(located(error.message, path.name)) from error
