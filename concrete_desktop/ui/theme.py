"""The window's colours, spacing and type, light or dark."""

import sys
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from concrete_desktop import bundled
from concrete_desktop.reports import palette

# Every gap and margin is one of these, in pixels.
TIGHT = 3
GAP = 6
WIDE = 12
SECTION = 24
# Every text is one of these, in points.
BODY = 10
TITLE = 14
FIGURE = 20

LIGHT = "light"
DARK = "dark"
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
    pass_text: str
    pass_fill: str
    left_out_fill: str
    faint: str  # grid lines and headers
    control: str


ON_WHITE = Colours(
    window="#f4f5f7",
    paper="#ffffff",
    ink=palette.INK,
    muted=palette.MUTED,
    rule=palette.RULE,
    accent=palette.BLUE,
    info_fill=palette.INFO_FILL,
    error_text="#8f1414",
    error_fill="#fde3e1",
    warning_text="#6b4400",
    warning_fill="#fff1cc",
    pass_text="#0c6040",
    pass_fill="#dcf3e6",
    left_out_fill="#e4e6e9",
    faint="#e9ecef",
    control="#ffffff",
)
_ON_BLACK = Colours(
    window="#262b31",
    paper="#1b1f24",
    ink="#e6eaef",
    muted="#a5afbb",
    rule="#4a535e",
    accent="#7db8f5",
    info_fill="#223a55",
    error_text="#ffc2bc",
    error_fill="#5e2422",
    warning_text="#ffdf94",
    warning_fill="#4f3f12",
    pass_text="#9fe3bf",
    pass_fill="#1c4532",
    left_out_fill="#393f47",
    faint="#31373f",
    control="#343b44",
)
_DISABLED = "#88919b"
_SELECTED = "rgba(43, 123, 208, 30)"  # a tint, through which a cell's figure still shows
now = ON_WHITE


def apply_theme(app: QApplication, wanted: str) -> None:
    """Before the window is built. With nothing `wanted`, it follows the system."""
    global now
    schemes = {LIGHT: Qt.ColorScheme.Light, DARK: Qt.ColorScheme.Dark}
    hints = app.styleHints()
    hints.setColorScheme(schemes.get(wanted, Qt.ColorScheme.Unknown))
    is_dark = schemes.get(wanted, hints.colorScheme()) == Qt.ColorScheme.Dark
    now = _ON_BLACK if is_dark else ON_WHITE
    if app.styleSheet() == _style_sheet(now):
        return
    app.setStyleSheet("")
    app.setStyle("Fusion")
    app.setPalette(_palette(now))
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), BODY))
    if sys.platform == "win32":  # where Qt's own choice for Chinese is a Japanese font or SimSun
        font.setFamilies(list(dict.fromkeys([font.family(), "Microsoft YaHei UI"])))
    app.setFont(font)
    app.setStyleSheet(_style_sheet(now))
    app.setWindowIcon(QIcon(str(bundled.ICON)))


def _palette(colours: Colours) -> QPalette:
    made = QPalette(QColor(colours.window), QColor(colours.window))
    role = QPalette.ColorRole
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
        made.setColor(QPalette.ColorGroup.Disabled, each, QColor(_DISABLED))
    return made


def _style_sheet(c: Colours) -> str:
    arrow = f'image: url("{(bundled.ICONS / "down.svg").as_posix()}"); width: 12px; height: 12px;'
    return f"""
QTabWidget::pane {{ border: none; border-top: 1px solid {c.rule}; }}
QTabBar {{ qproperty-drawBase: 0; }}
QTabBar::tab {{
    padding: {TIGHT}px {WIDE}px; color: {c.muted};
    border: none; border-bottom: 2px solid transparent;
}}
QTabBar::tab:selected {{ color: {c.ink}; border-bottom-color: {c.accent}; }}
QTabBar::tab:hover, QTabBar::tab:focus {{ background: {c.info_fill}; }}
QTabBar::tab:disabled {{ color: {_DISABLED}; }}
QTabBar#main::tab {{ padding: {GAP}px {WIDE}px; border-bottom-width: 3px; }}
QTabBar#main::tab:selected {{ color: {c.accent}; }}

QPushButton, QComboBox, QLineEdit {{ border: 1px solid {c.rule}; border-radius: {TIGHT}px; }}
QPushButton {{ background: {c.control}; padding: {TIGHT}px {WIDE}px; }}
QPushButton:hover, QPushButton:checked {{ background: {c.info_fill}; }}
QPushButton:pressed {{ background: {c.rule}; }}
QPushButton:focus, QComboBox:focus, QLineEdit:focus {{ border-color: {c.accent}; }}
QPushButton:disabled, QComboBox:disabled, QLineEdit:disabled {{
    background: {c.window}; color: {_DISABLED};
}}
QPushButton[look="menu"] {{ padding-right: {SECTION}px; }}
QPushButton::menu-indicator {{ {arrow} subcontrol-position: right center; right: {GAP}px; }}
QPushButton[look="primary"] {{
    background: {palette.BLUE}; color: white; font-weight: bold; border-color: {palette.BLUE};
}}
QPushButton[look="primary"]:focus, QPushButton[look="primary"]:hover {{
    background: {BLUE}; border-color: {c.ink};
}}
QPushButton[look="primary"]:disabled {{
    background: {c.window}; color: {_DISABLED}; border-color: {c.rule};
}}
QPushButton[look="link"] {{
    background: transparent; border-color: transparent; color: {c.accent};
    padding: 0 {TIGHT}px; text-align: left;
}}
QPushButton[look="link"]:hover {{ text-decoration: underline; }}
QPushButton[look="link"]:focus {{ border-color: {c.accent}; }}
QPushButton[look="link"]:disabled {{ color: {_DISABLED}; }}
QComboBox {{ background: {c.control}; padding: {TIGHT}px {GAP}px; combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 18px; }}
QComboBox::down-arrow {{ {arrow} }}
QLineEdit {{ background: {c.paper}; padding: 2px; }}
QAbstractItemView QLineEdit {{ padding: 0; border-radius: 0; }}
QLineEdit[look="error"] {{ background: {c.error_fill}; }}
QLineEdit[look="warning"] {{ background: {c.warning_fill}; }}
QListView::indicator:unchecked, QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked {{
    width: 12px; height: 12px; border: 1px solid {c.muted}; background: {c.paper};
}}
QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
QListView::indicator:checked, QCheckBox::indicator:checked {{
    width: 12px; height: 12px; border: 1px solid {palette.BLUE}; background: {palette.BLUE};
    image: url("{(bundled.ICONS / "tick.svg").as_posix()}");
}}
QCheckBox::indicator:checked:disabled {{ background: {_DISABLED}; border-color: {_DISABLED}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QMenu {{ background: {c.window}; border: 1px solid {c.muted}; }}
QMenu::item:selected {{ background: {palette.BLUE}; color: white; }}

QAbstractItemView {{ selection-background-color: {_SELECTED}; selection-color: {c.ink}; }}
QTableView {{ gridline-color: {c.faint}; border: 1px solid {c.rule}; }}
QHeaderView {{ background: {c.paper}; }}
QHeaderView::section, QTableCornerButton::section {{
    background: {c.faint}; padding: 0 {TIGHT}px;
    border: none; border-right: 1px solid {c.paper}; border-bottom: 1px solid {c.paper};
}}
QScrollArea, QScrollArea > QWidget > QWidget[look="sheet"] {{ background: transparent; }}
QFrame[look="card"] {{ background: {c.paper}; border: 1px solid {c.rule}; border-radius: {GAP}px; }}

QLabel[look="heading"] {{ font-weight: bold; }}
QLabel[look="title"] {{ font-size: {TITLE}pt; font-weight: bold; }}
QLabel[look="figure"] {{ font-size: {FIGURE}pt; font-weight: bold; }}
QLabel[look="muted"] {{ color: {c.muted}; }}
{_notice("error", c.error_text, c.error_fill)}
{_notice("warning", c.warning_text, c.warning_fill)}
{_notice("info", c.ink, c.info_fill)}
{_notice("pass", c.pass_text, c.pass_fill)}
"""


def _notice(look: str, text: str, fill: str) -> str:
    """A `look` fills a label or a frame. A `tone` colours only the words."""
    return f"""
QLabel[look="{look}"] {{ color: {text}; padding: {TIGHT}px {GAP}px; }}
QFrame[look="{look}"] {{ background: {fill}; border-radius: {TIGHT}px; }}
QLabel[tone="{look}"] {{ color: {text}; }}"""
