"""`./run package`: an archive for this system, with the game in it and no need of Python."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from licences import FOLDER, ROOT

from fossoyeur import __version__

LIMIT_MEGABYTES = 60

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_MACHINE = {"amd64": "x86_64"}.get(platform.machine().lower(), platform.machine().lower())
_COMMAND = "fossoyeur.com" if sys.platform == "win32" else "fossoyeur"
_LAYOUT = "title: Старый склеп\nown: AYZPBVNGMVNRRYJC\nhidden: AYZPBVNGMVNRRYJC\n"


def copy_game(folder: Path) -> None:
    """PyInstaller needs it in a folder named for the package, which a clone need not be."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for package in project["tool"]["setuptools"]["packages"]:
        place = Path(*package.split(".")[1:])
        (folder / place).mkdir(parents=True, exist_ok=True)
        for file in (ROOT / place).glob("*.py"):
            shutil.copy2(file, folder / place)
    shutil.copytree(ROOT / "assets", folder / "assets", ignore=shutil.ignore_patterns("*.po", ".*"))


def draw_icons(work: Path) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame
    from PIL import Image

    from fossoyeur.drawing.icons import emblem
    from fossoyeur.drawing.shapes import Picture
    from fossoyeur.module.art.pictures import paint_picture

    size = (1024, 1024)
    pixels = pygame.image.tobytes(paint_picture(Picture(emblem()), size), "RGBA")
    image = Image.frombytes("RGBA", size, pixels)
    image.save(work / "fossoyeur.ico")
    image.save(work / "fossoyeur.icns")
    image.resize((256, 256), Image.Resampling.LANCZOS).save(work / "fossoyeur.png")


def freeze(work: Path, folder: Path) -> None:
    """Build the program, and move it to `folder` with what else its system needs."""
    # PyInstaller repeats its slow analysis only if a file has changed since the last.
    places = (f"--distpath={work / 'built'}", f"--workpath={work.parent / 'analysis'}")
    command = [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", *places, "fossoyeur.spec"]
    if subprocess.call(command, cwd=FOLDER) != 0:
        sys.exit("PyInstaller failed; its message is above.")
    if sys.platform == "darwin":
        folder.mkdir(parents=True)
        (work / "built" / "Fossoyeur.app").rename(folder / "Fossoyeur.app")
        (folder / _COMMAND).symlink_to("Fossoyeur.app/Contents/MacOS/fossoyeur")
        return
    (work / "built" / "fossoyeur").rename(folder)
    if sys.platform == "win32":
        # A program either has a console or not. A terminal looks for .com before .exe.
        (folder / "console.exe").rename(folder / _COMMAND)
    else:
        shutil.copy(work / "fossoyeur.png", folder)
        shutil.copy(FOLDER / "add-to-menu.sh", folder)


def said_by(program: Path, arguments: list[str], scratch: Path) -> str:
    environment = os.environ | {"FOSSOYEUR_HOME": str(scratch / "home"), "LANGUAGE": "en"}
    done = subprocess.run(
        [program, *arguments],
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=scratch,
        env=environment,
        timeout=300,
    )
    logs = [path.read_text("utf-8") for path in scratch.glob("home/crashes/*")]
    said = done.stdout.decode(errors="replace")
    if logs or done.returncode not in (0, 2):
        sys.exit("\n".join([f"fossoyeur {' '.join(arguments)} failed:", said, *logs]))
    return said


def try_out(program: Path, scratch: Path) -> None:
    """What PyInstaller overlooks shows only when the program reaches for it."""
    (scratch / "code-page.txt").write_text(_LAYOUT, "cp1251")
    for line in (FOLDER / "trial.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            arguments, _, words = line.partition(" =>")
            if words.strip() not in (said := said_by(program, arguments.split(), scratch)):
                sys.exit(f"fossoyeur {arguments} should have said{words}, but said:\n{said}")


def add_documents(work: Path, folder: Path) -> None:
    from fossoyeur.common.language import LANGUAGES

    shutil.copy(work / "LICENCES.txt", folder)
    read_me = (FOLDER / "README.txt").read_text("utf-8").format(version=__version__)
    (folder / "README.txt").write_text(read_me, "utf-8-sig")
    (folder / "manuals").mkdir()
    for language in LANGUAGES:
        name = f"manual-{language}.pdf"
        said_by(folder / _COMMAND, ["manual", "--lang", language, "-o", name], work)
        (work / name).rename(folder / "manuals" / name)


def make_archive(output: Path) -> Path:
    """`build/archive` stays, to be looked into if this fails."""
    work = ROOT / "build" / "archive" / "work"
    shutil.rmtree(work, ignore_errors=True)
    folder = work / f"fossoyeur-{__version__}"
    copy_game(work / "source" / "fossoyeur")
    draw_icons(work)
    freeze(work, folder)
    try_out(folder / _COMMAND, work)
    add_documents(work, folder)
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = Path(shutil.make_archive(f"{folder}-{_SYSTEM}-{_MACHINE}", kind, work, folder.name))
    if (megabytes := archive.stat().st_size / 1e6) >= LIMIT_MEGABYTES:
        sys.exit(f"The archive has {megabytes:.1f} MB, and the limit is {LIMIT_MEGABYTES}.")
    return Path(shutil.move(archive, output / archive.name))


def main() -> None:
    parser = argparse.ArgumentParser("./run package", description=__doc__)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    output = parser.parse_args().output
    try:
        output.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=output).close()
    except OSError as error:
        parser.error(f"{output} cannot be written: {error.strerror}")
    print("Building the archive, which takes a few minutes.", file=sys.stderr)
    archive = make_archive(output)
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.1f} MB).")


if __name__ == "__main__":
    main()
