# PyInstaller's recipe: one folder, with a windowed and a console executable.
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path[:0] = [SPECPATH, str(ROOT)]

import bundle
import notices
from PyInstaller.utils.hooks import collect_submodules

made = bundle.GeneratedFiles(ROOT / "build" / "made")
analysis = Analysis(
    [str(ROOT / "concrete_desktop" / "__main__.py")],
    pathex=[str(ROOT)],
    # Tabs, commands and learners are loaded by name.
    hiddenimports=collect_submodules("concrete_desktop"),
    datas=[
        (str(ROOT / "resources"), "concrete_desktop/resources"),
        (str(ROOT / "docs"), "concrete_desktop/docs"),
    ],
    excludes=bundle.UNUSED_MODULES,
    module_collection_mode={"docxtpl": "py"},  # its licence lets users replace it
)
binaries = list(filter(bundle.is_needed, analysis.binaries))
datas = list(filter(bundle.is_needed, analysis.datas))
sources = [source for _, source, _ in (*analysis.pure, *analysis.scripts, *binaries, *datas)]
notices.gather_licences(made.licences, sources)
datas += Tree(str(made.licences), prefix="licences")
archive = PYZ(analysis.pure)
icon = str(made.icon())
programs = [
    EXE(
        archive,
        analysis.scripts,
        name=name,
        console=console,
        icon=icon,
        version=bundle.version_details(f"{name}.exe"),
        exclude_binaries=True,
        contents_directory=bundle.CONTENTS,
        upx=False,
    )
    for name, console in (("Concrete Desktop", False), ("concrete-desktop", True))
]
folder = COLLECT(*programs, binaries, datas, name="app", upx=False)
bundle.check_imports(Path(folder.name))
made.installer_definitions()
