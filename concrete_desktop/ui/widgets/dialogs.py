"""Asking for a file, a name or a confirmation."""

import os
import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from concrete_desktop.library import backups
from concrete_desktop.library.names import MODEL_SUFFIX, SURVEY_SUFFIX
from concrete_desktop.messages import tr
from concrete_desktop.tables.files.grid import TABLE_SUFFIXES
from concrete_desktop.ui.preferences import FOLDER
from concrete_desktop.ui.widgets.basic import as_html


def table_filter() -> str:
    return _or_any_file(_filter(tr("Tables"), *TABLE_SUFFIXES))


def _or_any_file(kinds: str) -> str:
    anything = tr("All files")
    return f"{kinds};;{anything} (*)"


def model_filter() -> str:
    return _filter(tr("Concrete Desktop models"), MODEL_SUFFIX)


def readings_filter() -> str:
    kinds = _filter(tr("Readings and surveys"), *TABLE_SUFFIXES, SURVEY_SUFFIX)
    return _or_any_file(kinds)


def word_filter() -> str:
    return _filter(tr("Word documents"), ".docx")


def picture_filter() -> str:
    return _filter(tr("Pictures"), ".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")


def any_file_filter() -> str:
    return _filter(tr("Tables, models and surveys"), *TABLE_SUFFIXES, MODEL_SUFFIX, SURVEY_SUFFIX)


def library_filter() -> str:
    return _filter(tr("Concrete Desktop libraries"), backups.SUFFIX)


def file_to_open(
    parent: QWidget, title: str, name_filter: str, folder: Path | None = None
) -> Path | None:
    if folder is not None:
        name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), name_filter)
        return Path(name) if name else None
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_folder(parent)), name_filter)
    return _remembered(parent, name) if name else None


def file_to_save(parent: QWidget, title: str, stem: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` names each suffix on offer."""
    suffixes = {_filter(words, suffix): suffix for suffix, words in kinds.items()}
    proposal = str(_folder(parent) / re.sub(r'[<>:"/\\|?*]', "-", stem))
    name, chosen = QFileDialog.getSaveFileName(parent, title, proposal, ";;".join(suffixes))
    if not name:
        return None
    if _remembered(parent, name).suffix.lower() in kinds:
        return Path(name)
    path = Path(name + suffixes.get(chosen, next(iter(kinds))))
    # The dialog checked the name without its suffix.
    question = tr("“{name}” already exists. Replace it?", name=path.name)
    return path if not path.exists() or confirm(parent, question, tr("Replace")) else None


def ask_name(parent: QWidget, title: str, current: str) -> str | None:
    return (ask_text(parent, title, tr("Name:"), current) or "")[:200] or None


def ask_text(parent: QWidget, title: str, question: str, current: str) -> str | None:
    """None if it is cancelled."""
    text, accepted = QInputDialog.getText(parent, title, as_html(question), text=current)
    return text.strip() if accepted else None


def tell(parent: QWidget | None, words: object) -> None:
    box = QMessageBox(QMessageBox.Icon.Information, "Concrete Desktop", str(words), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
    box.deleteLater()


def confirm(parent: QWidget, question: str, action: str) -> bool:
    return choose(parent, question, action) == 0


def offer(parent: QWidget, question: str, action: str, refusal: str) -> bool:
    """Unlike `confirm`, it expects a yes."""
    box = _question_box(parent, question)
    accepting = box.addButton(action, QMessageBox.ButtonRole.AcceptRole)
    box.addButton(refusal, QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(accepting)
    box.exec()
    box.deleteLater()
    return box.clickedButton() is accepting


def choose(parent: QWidget, question: str, *actions: str) -> int | None:
    """The place of the chosen action, or None if it is cancelled."""
    box = _question_box(parent, question)
    buttons = [box.addButton(each, QMessageBox.ButtonRole.DestructiveRole) for each in actions]
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    return next((n for n, each in enumerate(buttons) if each is box.clickedButton()), None)


def _question_box(parent: QWidget, question: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Question, "Concrete Desktop", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def _folder(parent: QWidget) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(parent.window().property(FOLDER) or documents)
    # Unlike Path's own, this does not raise on a folder that is forbidden or out of reach.
    return folder if os.path.isdir(folder) else Path.home()  # noqa: PTH112


def _remembered(parent: QWidget, name: str) -> Path:
    """The next dialog starts in this file's folder."""
    parent.window().setProperty(FOLDER, str(Path(name).parent))
    return Path(name)


def _filter(words: str, *suffixes: str) -> str:
    return f"{words} ({' '.join(f'*{suffix}' for suffix in suffixes)})"
