"""Copies the licences of what PyInstaller has put in a bundle."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

LICENCE_NAME = re.compile(r"LICEN[CS]E|COPYING|NOTICE|LGPL|CREDITS", re.IGNORECASE)
PYGAME_NOTE = (
    "pygame-ce comes with SDL and its libraries for pictures, fonts and sound. Their licences are\n"
    "in docs/licenses of pygame-ce's source. Each is a file of its own, which can be replaced."
)


def write_licences(folder: Path, modules: list[str], libraries: list[Path]) -> None:
    """Write a folder for each package and library, and an index. Warn of any with no licence."""
    providers = packages_distributions()
    packages = {name for module in modules for name in providers.get(module.split(".")[0], ())}
    # PyInstaller's own loader is in each program.
    found = {"Python": _python_licences()}
    found |= dict(map(_package_licences, sorted(packages - {"downwind"} | {"pyinstaller"})))
    # A library in site-packages has the licence of its Python package.
    found |= dict(
        _library_licences(each) for each in libraries if "site-packages" not in each.parts
    )
    index = ["This bundle contains the following, each under the licence in its folder.", ""]
    for name, files in found.items():
        for number, file in enumerate(files):
            is_taken = (folder / name / file.name).exists()
            (folder / name).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / name / (f"{number} " * is_taken + file.name))
        index.append(name if files else f"{name} (no licence file came with it)")
        if not files:
            print(f"No licence was found for {name}", file=sys.stderr)
    (folder / "index.txt").write_text("\n".join([*index, "", PYGAME_NOTE, ""]), encoding="utf-8")


def _python_licences() -> list[Path]:
    folders = (sys.base_prefix, sysconfig.get_path("stdlib"))
    return [file for folder in folders for file in Path(folder).glob("LICENSE*.txt")]


def _package_licences(name: str) -> tuple[str, list[Path]]:
    package = distribution(name)
    files = [
        Path(str(file.locate()))
        for file in package.files or ()
        if LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    return f"{package.name} {package.version}", files


def _library_licences(library: Path) -> tuple[str, list[Path]]:
    """Return the name and licences of the conda or Debian package that a library came from."""
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if library.name.lower() in (Path(file).name.lower() for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            return f"{package['name']} {package['version']}", list(filter(Path.is_file, texts))
    if not shutil.which("dpkg"):
        return library.name, []
    owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
    name = owner.stdout.partition(":")[0] or library.name
    return name, list(Path("/usr/share/doc", name).glob("copyright"))
