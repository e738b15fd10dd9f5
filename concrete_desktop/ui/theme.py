"""Colours and the style sheet."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from concrete_desktop import bundled
from concrete_desktop.reports import palette

BLUE, ORANGE, INK, MUTED = palette.BLUE, palette.ORANGE, palette.INK, palette.MUTED
RULE, INFO_FILL = palette.RULE, palette.INFO_FILL
ERROR_TEXT, ERROR_FILL = "#8f1414", "#fde3e1"
WARNING_TEXT, WARNING_FILL = "#6b4400", "#fff1cc"
LEFT_OUT_FILL = "#e4e6e9"
SERIES = (
    BLUE,
    ORANGE,
    "#00875f",
    "#a03c8c",
    "#56a8e0",
    "#b89000",
    INK,
    "#d43a4b",
    "#7a6ad8",
    "#7d8a2e",
)

_STYLE = f"""
QTabWidget#main::pane {{ border: none; border-top: 1px solid {RULE}; }}
QTabBar#main::tab {{ padding: 6px 24px; border: none; border-bottom: 3px solid transparent; }}
QTabBar#main::tab:selected {{ color: {BLUE}; border-bottom-color: {BLUE}; }}
QTabBar#main::tab:hover, QTabBar#main::tab:focus {{ background: {INFO_FILL}; }}
QPushButton[look="primary"] {{
    background: {BLUE}; color: white; font-weight: bold; padding: 4px 18px;
    border: 2px solid {BLUE}; border-radius: 3px;
}}
QPushButton[look="primary"]:focus, QPushButton[look="primary"]:hover {{ border-color: {INK}; }}
QPushButton[look="primary"]:disabled {{ background: {RULE}; border-color: {RULE}; }}
QScrollArea, QScrollArea > QWidget > QWidget[look="sheet"] {{ background: transparent; }}
QLabel[look="heading"] {{ font-weight: bold; }}
QLabel[look="title"] {{ font-size: 16pt; }}
QLabel[look="figure"] {{ font-size: 22pt; font-weight: bold; color: {INK}; }}
QLabel[look="muted"] {{ color: {MUTED}; }}
QLabel[look="error"] {{ color: {ERROR_TEXT}; background: {ERROR_FILL}; padding: 5px; }}
QLabel[look="warning"] {{ color: {WARNING_TEXT}; background: {WARNING_FILL}; padding: 5px; }}
QLabel[look="info"] {{ color: {INK}; background: {INFO_FILL}; padding: 5px; }}
QLabel#large {{ font-size: 14pt; font-weight: bold; padding: 2px 5px; }}
QLineEdit[look="error"] {{ background: {ERROR_FILL}; }}
QLineEdit[look="warning"] {{ background: {WARNING_FILL}; }}
"""


def apply_theme(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)  # the colours above need a light ground
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 10))
    app.setFont(font)
    app.setStyleSheet(_STYLE)
    app.setWindowIcon(QIcon(str(bundled.ICON)))
