"""What goes into the Windows bundle beside the code, and what stays out. Used by app.spec."""

import re
import shutil
import sys

import pefile
from packaging.version import Version
from PyInstaller.utils.win32 import versioninfo
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from concrete_desktop import __version__, bundled

CONTENTS = "concrete-desktop-files"
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtDBus", "ssl", "_ssl"),
    *("_hashlib", "tkinter", "pytest", "_pytest", "hypothesis", "mypy", "rich", "pygments"),
    *("setuptools", "babel", "pyqtgraph.examples", "pyqtgraph.opengl"),
]
_UNUSED_FILES = re.compile(
    r"opengl32sw|Qt6(Quick|Qml|Pdf|Network|VirtualKeyboard)|sklearn/datasets/(data|images|descr)"
    r"|plugins/(tls|networkinformation|generic|platforminputcontexts|platforms/q(direct2d|minimal))"
    r"|imageformats/q(?!svg|ico|jpeg|tiff|webp)|PySide6/translations/(?!qtbase_zh_CN)|\.(po|lib|pyi|pyx|pxd|tp)$"
)
_PART_OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt(primitives)?|comctl32|comdlg32|crypt32|d2d1|d3d\d+|dwmapi"
    r"|dwrite|dxgi|gdi32|imm32|iphlpapi|kernel32|mpr|msvcrt|netapi32|ntdll|ole32|oleaut32|opengl32"
    r"|rpcrt4|setupapi|shell32|shlwapi|"
    r"uiautomationcore|user32|userenv|uxtheme|version|winmm|ws2_32|wtsapi32)\.dll"
)


def is_needed(entry):
    return not _UNUSED_FILES.search(entry[0].replace("\\", "/"))


def version_details(file_name):
    numbers = (*Version(__version__).release, 0)
    texts = {
        **dict.fromkeys(("ProductName", "FileDescription"), "Concrete Desktop"),
        **dict.fromkeys(("ProductVersion", "FileVersion"), __version__),
        "OriginalFilename": file_name,
    }
    table = versioninfo.StringTable(
        "040904B0", [versioninfo.StringStruct(*t) for t in texts.items()]
    )
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            versioninfo.StringFileInfo([table]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x409, 1200])]),
        ],
    )


def check_imports(folder):
    """Wine, or a developer's Windows, may have a library that a user's lacks."""
    files = [path for path in folder.rglob("*") if path.suffix.lower() in (".dll", ".pyd", ".exe")]
    wanted = set()
    for path in files:
        with pefile.PE(path, fast_load=True) as program:
            imports = [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]]
            program.parse_data_directories(imports, import_dllnames_only=True)
            wanted |= {
                e.dll.decode().lower() for e in getattr(program, "DIRECTORY_ENTRY_IMPORT", ())
            }
    wanted -= {path.name.lower() for path in files}
    if missing := sorted(name for name in wanted if not _PART_OF_WINDOWS.fullmatch(name)):
        sys.exit(f"Neither in the bundle nor part of Windows: {', '.join(missing)}")


class GeneratedFiles:
    """Files that are made for each build."""

    def __init__(self, folder):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        self._folder = folder
        self.licences = folder / "licences"

    def icon(self):
        image = QImage(256, 256, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            QSvgRenderer(str(bundled.ICON)).render(painter)
        if not image.save(str(path := self._folder / "app.ico")):
            sys.exit("The icon could not be written")
        return path

    def installer_definitions(self):
        text = f'!define VERSION "{__version__}"\n!define CONTENTS "{CONTENTS}"\n'
        (self._folder / "definitions.nsh").write_text(text, encoding="utf-8")
