"""One text with the licence of everything that an archive holds."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent

_TABLE = tomllib.loads((FOLDER / "libraries.toml").read_text("utf-8"))
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|licen[cs]e|copying)|/lgpl\.txt$", re.I)
_RULE = "=" * 100


def locked_packages() -> list[metadata.Distribution]:
    """Those that the game needs to run."""
    lock = (ROOT / "requirements" / "play.lock").read_text("utf-8")
    names = set(re.findall(r"^([\w-]+)==", lock, re.M)) - {"setuptools"}
    return [metadata.distribution(name) for name in sorted(names)]


def _is_named(file: str, pattern: str) -> bool:
    return re.match(pattern, Path(file).name.lower().removeprefix("lib")) is not None


def is_left_out(file: str) -> bool:
    return any(_is_named(file, _TABLE[reason]) for reason in ("of_the_system", "unused"))


def unlicensed(libraries: list[str]) -> list[str]:
    patterns = [_TABLE[f"with_{name}"] for name in ("python", "numpy", "pillow")]
    patterns += (entry["files"] for entry in _TABLE["library"])
    return [file for file in libraries if not any(_is_named(file, each) for each in patterns)]


def licences_text(packages: list[metadata.Distribution], files: list[str]) -> str:
    sections = (
        f"{_RULE}\n{title}\n{_RULE}\n\n{path.read_text('utf-8', 'replace').strip()}\n"
        for title, path in _sections(packages, files)
    )
    return "\n\n".join(sections)


def _sections(
    packages: list[metadata.Distribution], files: list[str]
) -> Iterator[tuple[str, Path]]:
    yield "Fossoyeur", ROOT / "LICENSE"
    yield "About the other parts", FOLDER / "licences" / "about.txt"
    for path in sorted(ROOT.glob("assets/fonts/LICENSE-*.txt")):
        yield f"Fonts: {path.stem.removeprefix('LICENSE-')}", path
    yield f"Python {sys.version.split()[0]}", _pythons_licence()
    for package in packages:
        found = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
        if not found:
            sys.exit(f"{package.name} comes with no licence file.")
        for file in found:
            yield f"{package.name} {package.version}, from {file}", Path(file.locate())
    for entry in _TABLE["library"]:
        if any(_is_named(file, entry["files"]) for file in files):
            yield entry["name"], FOLDER / "licences" / entry["text"]


def _pythons_licence() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    found = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    return found[0] if found else sys.exit("This Python comes with no licence file.")
