"""The manual, read without a network."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl, Slot
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from concrete_desktop import bundled
from concrete_desktop.messages import N_, tr
from concrete_desktop.quantities.units import compact
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import STRETCH, button, column, row

LAB_GUIDE = "lab"
PRODUCTION_GUIDE = "production"
MIX_DESIGN_GUIDE = "mix-design"
INSPECTION_GUIDE = "inspection"
WINDOW_GUIDE = "window"
GUIDES = {
    WINDOW_GUIDE: N_("The &window"),
    LAB_GUIDE: N_("&Lab guide"),
    PRODUCTION_GUIDE: N_("&Production guide"),
    MIX_DESIGN_GUIDE: N_("&Mix design guide"),
    INSPECTION_GUIDE: N_("&Inspection guide"),
    "reports": N_("&Report guide"),
    "glossary": N_("&Glossary"),
}


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Only the manual's own files are read. A picture is fitted to the page."""
        path = Path(self.source().resolved(QUrl(name)).toLocalFile())
        if kind == QTextDocument.ResourceType.MarkdownResource.value:
            return path.read_text(encoding="utf-8")
        picture = QImage(str(path))
        if picture.isNull():
            return None
        scale = self.devicePixelRatioF()
        width = round(scale * min(self.window().width() - 4 * theme.SECTION, picture.width()))
        fitted = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(scale)
        return fitted


class Help(QDialog):
    def __init__(self, parent: QWidget, language: str) -> None:
        super().__init__(parent)
        self._language = language
        self.setWindowTitle(tr("Help"))
        self.resize(parent.size().boundedTo(QSize(1100, 900)) * 0.92)
        self.pages = _Pages()
        self.pages.setOpenLinks(False)
        self.pages.document().setDocumentMargin(theme.SECTION)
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
        path = Path(page.toLocalFile())
        if page.isLocalFile() and path.suffix == ".md" and path.exists():
            self.pages.setSource(QUrl.fromLocalFile(path))
            self._scroll_to(page.fragment())

    def _scroll_to(self, heading: str) -> None:
        """Qt gives a heading no anchor."""
        document = self.pages.document()
        block = document.begin()
        while block.isValid():
            if block.blockFormat().headingLevel() and compact(block.text()) == compact(heading):
                top = document.documentLayout().blockBoundingRect(block).top()
                self.pages.verticalScrollBar().setValue(round(top))
            block = block.next()
