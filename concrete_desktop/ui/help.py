"""The manual, read without a network."""

import re
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl, Slot
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from concrete_desktop import bundled
from concrete_desktop.messages import tr
from concrete_desktop.quantities.units import compact
from concrete_desktop.ui.widgets.basic import STRETCH, button, column, row

LAB_GUIDE, PRODUCTION_GUIDE, INSPECTION_GUIDE = "lab", "production", "inspection"


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Pictures are left out: the window itself is beside the page."""
        if kind != QTextDocument.ResourceType.MarkdownResource.value:
            return None
        text = Path(QUrl(name).toLocalFile()).read_text(encoding="utf-8")
        return re.sub(r"!\[.*\)", "", text)


class Help(QDialog):
    def __init__(self, parent: QWidget, language: str) -> None:
        super().__init__(parent)
        self._language = language
        self.setWindowTitle(tr("Help"))
        self.resize(parent.size().boundedTo(QSize(960, 900)) * 0.92)
        self.pages = _Pages()
        self.pages.setOpenLinks(False)
        self.pages.document().setDocumentMargin(16)
        self.pages.anchorClicked.connect(self._follow)
        back = button(tr("&Back"), self.pages.backward)
        self.pages.backwardAvailable.connect(back.setEnabled)
        self.setLayout(column((self.pages, 1), row(back, STRETCH, button(tr("Close"), self.close))))

    def show_guide(self, name: str) -> None:
        own = bundled.MANUAL / f"{name}.{self._language}.md"
        self._follow(QUrl.fromLocalFile(own if own.exists() else bundled.MANUAL / f"{name}.md"))
        self.show()
        self.raise_()
        self.pages.setFocus(Qt.FocusReason.OtherFocusReason)

    @Slot(QUrl)
    def _follow(self, link: QUrl) -> None:
        page = self.pages.source().resolved(link)
        if not (
            page.isLocalFile() and page.path().endswith(".md") and Path(page.toLocalFile()).exists()
        ):
            return
        self.pages.setSource(QUrl.fromLocalFile(page.toLocalFile()))
        block = self.pages.document().begin()
        while block.isValid():  # Qt gives a heading no anchor
            if block.blockFormat().headingLevel() and compact(block.text()) == compact(
                page.fragment()
            ):
                top = self.pages.document().documentLayout().blockBoundingRect(block).top()
                self.pages.verticalScrollBar().setValue(round(top))
            block = block.next()
