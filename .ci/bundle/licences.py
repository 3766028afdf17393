"""Copies the licences of what PyInstaller has put in a bundle, and fails if one is missing."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

LICENCE_NAME = re.compile(r"LICEN[CS]E|COPYING|NOTICE|LGPL|CREDITS", re.IGNORECASE)
TEXTS = Path(__file__).with_name("library_licences")
"""What `fetch_licences` has gathered. Each is named after its library, but for those below."""
TEXTS_BY_LIBRARY = {
    "brotlicommon": ["brotli"],
    "brotlidec": ["brotli"],
    "jpeg": ["jpeg", "jpeg-turbo"],
    "png16": ["png"],
    "sdl2_ttf": ["sdl2_ttf", "freetype", "harfbuzz"],
    **{name: ["ogg-vorbis"] for name in ("ogg", "vorbis", "vorbisenc", "vorbisfile")},
    **{name: ["webp"] for name in ("sharpyuv", "webpdemux")},
}
COMPILED_INTO_PYGAME = ("sdl_gfx", "sse2neon-h", "zlib")
INTRODUCTION = """This bundle contains the following, each under the licence in its folder.
Each library that is under the LGPL is a file of its own in _internal, which can be replaced.
Portions of this software are copyright (c) The FreeType Project. All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""

Licences = tuple[str, list[Path]]
"""The name of a package or library, and its files."""


def write_licences(folder: Path, modules: list[str], libraries: list[Path]) -> None:
    """Write a folder for each package and library, and an index."""
    providers = packages_distributions()
    packages = {name for module in modules for name in providers.get(module.split(".")[0], ())}
    found = {"Python": _python_licences()}
    # PyInstaller's own loader is in each program.
    found |= dict(map(_package_licences, sorted(packages - {"downwind"} | {"pyinstaller"})))
    found |= {name: [TEXTS / f"{name}.txt"] for name in COMPILED_INTO_PYGAME}
    # NumPy's own licence has the texts for the libraries that it brings.
    others = (each for each in libraries if each.parent.name != "numpy.libs")
    found |= dict(sorted(map(_library_licences, others)))
    if missing := [
        name for name, files in found.items() if not files or not all(map(Path.is_file, files))
    ]:
        sys.exit(f"No licence was found for {', '.join(missing)}; see .ci/bundle/fetch_licences")
    for name, files in found.items():
        (folder / name).mkdir(parents=True)
        for number, file in enumerate(files):
            is_taken = (folder / name / file.name).exists()
            shutil.copyfile(file, folder / name / (f"{number} " * is_taken + file.name))
    (folder / "index.txt").write_text("\n".join([INTRODUCTION, *found, ""]), encoding="utf-8")


def _python_licences() -> list[Path]:
    folders = (sys.base_prefix, sysconfig.get_path("stdlib"))
    return [file for folder in folders for file in Path(folder).glob("LICENSE*.txt")]


def _package_licences(name: str) -> Licences:
    package = distribution(name)
    files = [
        Path(str(file.locate()))
        for file in package.files or ()
        if LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    return f"{package.name} {package.version}", files


def _library_licences(library: Path) -> Licences:
    """Return those of a shared library from a wheel, or from a conda or Debian package."""
    if "site-packages" in library.parts:
        name = re.split(r"[-.]", library.name.lower().removeprefix("lib"))[0]
        return name, [TEXTS / f"{text}.txt" for text in TEXTS_BY_LIBRARY.get(name, [name])]
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if library.name.lower() in (Path(file).name.lower() for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            return f"{package['name']} {package['version']}", list(filter(Path.is_file, texts))
    return _debian_licences(library) if shutil.which("dpkg") else (library.name, [])


def _debian_licences(library: Path) -> Licences:
    """Return its package's copyright file, and the shared texts to which that refers."""
    owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
    name = owner.stdout.partition(":")[0] or library.name
    if not (own := Path("/usr/share/doc", name, "copyright")).is_file():
        return name, []
    shared = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", own.read_text(encoding="utf-8"))
    return name, [own, *filter(Path.is_file, map(Path, sorted(set(shared))))]
