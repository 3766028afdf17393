# PyInstaller's recipe. build.py runs it, and gives the bundle's name and its icon.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
from licences import write_licences

name, icon = sys.argv[-2:]
root = Path(SPECPATH).parents[1]
for_developers = ("game.gym", "game.measuring", "game.commands.pytest_plugin")
# Commands and senses are imported by name, so every module is listed.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for path in root.glob("game/**/*.py")
]
fonts = [f"files/*-{style}.ttf" for style in ("Regular", "Bold", "Italic", "BoldItalic")]
analysis = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    pathex=[str(root)],
    hiddenimports=[
        *(module for module in modules if not module.startswith(for_developers)),
        "fontTools.ttLib.tables._c_m_a_p",
        "_cffi_backend",
    ],
    datas=[
        (str(root / "assets"), "game/assets"),
        (str(root / "maps"), "game/maps"),
        *collect_data_files("fontpkg_atkinson_hyperlegible", includes=fonts),
        *collect_data_files("fontpkg_fira_sans", includes=fonts),
    ],
    # Libraries import these only for what the game never asks of them. Readline is under the GPL.
    excludes=[
        *for_developers,
        *"IPython PIL gymnasium hypothesis lxml matplotlib mypy psutil pytest scipy".split(),
        *"_hashlib _ssl curses readline setuptools sqlite3 tkinter yaml".split(),
    ],
    # A recording names its release by a hash of the source.
    module_collection_mode={"game": "pyz+py"},
)
# Every Linux has these, and an older copy would break the system's own graphics drivers.
analysis.binaries = [
    entry for entry in analysis.binaries if not entry[0].startswith(("libgcc_s.", "libstdc++."))
]
archive = PYZ(analysis.pure)
# On Windows, the program for the command line would open a console behind the window.
consoles = {"downwind": True} | ({"Play Downwind": False} if sys.platform == "win32" else {})
programs = [
    EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=program,
        console=console,
        icon=None if sys.platform == "linux" else icon,
    )
    for program, console in consoles.items()
]
COLLECT(*programs, analysis.binaries, analysis.datas, name=name)
write_licences(
    Path(DISTPATH, name, "licences"),
    modules=[module for module, *_ in analysis.pure],
    libraries=[Path(source) for _, source, kind in analysis.binaries if kind == "BINARY"],
)
