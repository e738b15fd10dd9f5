"""Colours and the style sheet, light or dark."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from concrete_desktop import bundled
from concrete_desktop.reports import palette

LIGHT, DARK = "light", "dark"
# These show on either ground.
BLUE, ORANGE, GREY = "#2b7bd0", "#d96c0f", "#7f8994"
SERIES = (
    *(BLUE, ORANGE, "#0f9b6c", "#b84fa3", "#56b4e0"),
    *("#b89000", GREY, "#d43a4b", "#8877e0", "#7d8a2e"),
)


@dataclass(frozen=True)
class Colours:
    window: str
    paper: str
    ink: str
    muted: str
    rule: str
    accent: str
    info_fill: str
    error_text: str
    error_fill: str
    warning_text: str
    warning_fill: str
    left_out_fill: str


ON_WHITE = Colours(
    *("#f1f2f4", "#ffffff", palette.INK, palette.MUTED, palette.RULE, palette.BLUE),
    *(palette.INFO_FILL, "#8f1414", "#fde3e1", "#6b4400", "#fff1cc", "#e4e6e9"),
)
_ON_BLACK = Colours(
    *("#2a2f36", "#1b1f24", "#e6eaef", "#a5afbb", "#4a535e", "#7db8f5"),
    *("#223a55", "#ffc2bc", "#5e2422", "#ffdf94", "#4f3f12", "#393f47"),
)
now = ON_WHITE


def apply_theme(app: QApplication, wanted: str) -> None:
    """Before the window is built. With nothing `wanted`, it follows the system."""
    global now
    schemes, hints = {LIGHT: Qt.ColorScheme.Light, DARK: Qt.ColorScheme.Dark}, app.styleHints()
    hints.setColorScheme(schemes.get(wanted, Qt.ColorScheme.Unknown))
    is_dark = schemes.get(wanted, hints.colorScheme()) == Qt.ColorScheme.Dark
    now = _ON_BLACK if is_dark else ON_WHITE
    if app.styleSheet() == _style_sheet(now):
        return
    app.setStyleSheet("")
    app.setStyle("Fusion")
    app.setPalette(_palette(now))
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 10))
    app.setFont(font)
    app.setStyleSheet(_style_sheet(now))
    app.setWindowIcon(QIcon(str(bundled.ICON)))


def _palette(colours: Colours) -> QPalette:
    made, role = QPalette(QColor(colours.window), QColor(colours.window)), QPalette.ColorRole
    for colour, roles in (
        (colours.paper, (role.Base, role.ToolTipBase)),
        (colours.ink, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.accent, (role.Link,)),
        (palette.BLUE, (role.Highlight,)),
        ("white", (role.HighlightedText,)),
    ):
        for each in roles:
            made.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        made.setColor(QPalette.ColorGroup.Disabled, each, QColor("#88919b"))
    return made


def _style_sheet(c: Colours) -> str:
    return f"""
QTabWidget#main::pane {{ border: none; border-top: 1px solid {c.rule}; }}
QTabBar#main::tab {{ padding: 6px 24px; border: none; border-bottom: 3px solid transparent; }}
QTabBar#main::tab:selected {{ color: {c.accent}; border-bottom-color: {c.accent}; }}
QTabBar#main::tab:hover, QTabBar#main::tab:focus {{ background: {c.info_fill}; }}
QPushButton[look="primary"] {{
    background: {palette.BLUE}; color: white; font-weight: bold; padding: 4px 18px;
    border: 2px solid {palette.BLUE}; border-radius: 3px;
}}
QPushButton[look="primary"]:focus, QPushButton[look="primary"]:hover {{ border-color: {c.ink}; }}
QPushButton[look="primary"]:disabled {{ background: {c.rule}; border-color: {c.rule}; }}
QScrollArea, QScrollArea > QWidget > QWidget[look="sheet"] {{ background: transparent; }}
QLabel[look="heading"] {{ font-weight: bold; }}
QLabel[look="title"] {{ font-size: 16pt; }}
QLabel[look="figure"] {{ font-size: 22pt; font-weight: bold; color: {c.ink}; }}
QLabel[look="muted"] {{ color: {c.muted}; }}
QLabel[look="error"] {{ color: {c.error_text}; background: {c.error_fill}; padding: 5px; }}
QLabel[look="warning"] {{ color: {c.warning_text}; background: {c.warning_fill}; padding: 5px; }}
QLabel[look="info"] {{ color: {c.ink}; background: {c.info_fill}; padding: 5px; }}
QLabel#large {{ font-size: 14pt; font-weight: bold; padding: 2px 5px; }}
QLineEdit[look="error"] {{ background: {c.error_fill}; }}
QLineEdit[look="warning"] {{ background: {c.warning_fill}; }}
QCheckBox::indicator:unchecked {{
    width: 12px; height: 12px; border: 1px solid {c.muted}; background: {c.paper};
}}
"""
