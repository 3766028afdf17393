"""Builds dist/downwind-SYSTEM-MACHINE/, which plays with no Python, and an archive of it.

It builds for the system that it runs on, and needs `pip install ".[bundle]"`.
"""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from PyInstaller.__main__ import run as run_pyinstaller

ROOT = Path(__file__).resolve().parents[2]
NAME = f"downwind-{sysconfig.get_platform()}"
WORK, BUNDLE = ROOT / "build" / NAME, ROOT / "dist" / NAME


def draw_icon(path: Path) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    rabbit = ROOT / "assets/sprites/creatures/rabbit.svg"
    pygame.image.save(pygame.image.load_sized_svg(rabbit, (256, 256)), path)


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    draw_icon(icon := WORK / "downwind.png")
    spec = Path(__file__).with_name("downwind.spec")
    folders = ["--workpath", str(WORK), "--distpath", str(BUNDLE.parent)]
    run_pyinstaller([str(spec), "--noconfirm", "--log-level=WARN", *folders, "--", NAME, str(icon)])
    for file in (icon, spec.with_name("READ ME.txt")):
        shutil.copy(file, BUNDLE)
    shutil.copytree(ROOT / "assets/mods", BUNDLE / "example mods")
    shutil.copytree(ROOT / "docs", BUNDLE / "docs")
    kind = "zip" if sys.platform == "win32" else "gztar"
    print("Built", shutil.make_archive(str(BUNDLE), kind, BUNDLE.parent, NAME))


if __name__ == "__main__":
    main()
