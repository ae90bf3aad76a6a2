"""The lines of a plan, from a file and those that it includes, or from a text."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from .....common.errors import InputError
from .....common.store import MEGABYTE
from .....common.textfile import read_text, source_name
from ..problems import Origin, PlanError

VERSION = 1
MEGABYTES = 4
MOST_FILES = 200
# Stands after each included file, because a translation ends with its file.
END_OF_FILE = "end"

_LONGEST_TITLE = 3
_HEADER = re.compile(r"(?:dungeon)[ :=]*v?(\d{1,9})(?:\.0)? *(?:#.*)?", re.IGNORECASE)
_INCLUDE = re.compile(r"include[ :]+([^#]+)(?:#.*)?", re.IGNORECASE)
# Nothing in a plan may act on a terminal, or turn the text round.
_COLOUR_CODES = re.compile(r"\x1b\[[\d;]{0,20}[A-Za-z]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ufeff]")


class Line(NamedTuple):
    origin: Origin
    indent: int
    text: str


def text_lines(text: str, source: str) -> list[Line]:
    """The plan's lines, from the one that gives its version."""
    if len(text) > MEGABYTES * MEGABYTE:
        raise _too_large(source)
    return _from_header(_meaningful(text, source), source)


def file_lines(path: str | os.PathLike[str], encoding: str | None = None) -> list[Line]:
    text = read_text(path, megabytes=MEGABYTES, encoding=encoding)
    lines = text_lines(text, source_name(path))
    return _Includer(Path(path), len(text), encoding).expanded(lines, Path(path).parent)


def as_text(lines: list[Line]) -> str:
    return "".join(f"{' ' * line.indent}{line.text}\n" for line in lines)


def _too_large(source: str) -> InputError:
    return InputError("errors.too_large", megabytes=MEGABYTES).at(source=source)


def _meaningful(text: str, source: str) -> list[Line]:
    # The narrator puts French no-break spaces back where they belong.
    text = text.replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n")
    text = _CONTROLS.sub("", _COLOUR_CODES.sub("", text))
    lines = []
    for number, written in enumerate(text.split("\n"), 1):
        words = written.strip()
        if words and not words.startswith("#"):
            indent = len(written[: written.index(words[0])].expandtabs(4))
            lines.append(Line(Origin(source, number), indent, words.replace("\t", " ")))
    return lines


def _from_header(lines: list[Line], source: str) -> list[Line]:
    for index, line in enumerate(lines[: _LONGEST_TITLE + 1]):
        if header := _HEADER.fullmatch(line.text):
            if int(header[1]) != VERSION:
                error = PlanError("version", found=int(header[1]), known=VERSION)
                raise error.at(source=source, line=line.origin.line)
            return lines[index:]
    raise PlanError("not_a_plan").at(source=source)


class _Includer:
    def __init__(self, path: Path, size: int, encoding: str | None) -> None:
        self.encoding = encoding
        self.folder = path.parent.resolve()
        self.read = {path.resolve()}
        self.size = size

    def expanded(self, lines: list[Line], folder: Path) -> list[Line]:
        whole = []
        margin = lines[0].indent if lines else 0
        for line in lines:
            wanted = _INCLUDE.fullmatch(line.text) if line.indent <= margin else None
            if wanted:
                whole += self._included(wanted[1].strip().strip("\"'"), folder, line.origin)
            else:
                whole.append(line._replace(indent=max(0, line.indent - margin)))
        return whole

    def _included(self, name: str, folder: Path, origin: Origin) -> list[Line]:
        path = folder / name.replace("\\", "/")
        if code := self._objection(path):
            error = PlanError(code, name=name, most=MOST_FILES)
            raise error.at(source=origin.source, line=origin.line)
        self.read.add(path.resolve())
        text = read_text(path, megabytes=MEGABYTES, encoding=self.encoding)
        self.size += len(text)
        if self.size > MEGABYTES * MEGABYTE:
            raise _too_large(origin.source).at(line=origin.line)
        lines = _meaningful(text, str(path))
        if lines and _HEADER.fullmatch(lines[0].text):
            lines = _from_header(lines, str(path))[1:]
        end = Line(origin, 0, END_OF_FILE)
        return [end, *self.expanded(lines, path.parent), end]

    def _objection(self, path: Path) -> str:
        if not Path(os.path.realpath(path)).is_relative_to(self.folder):
            return "include_outside"
        if not os.path.isfile(path):
            return "include_missing"
        if path.resolve() in self.read:
            return "include_twice"
        return "include_many" if len(self.read) >= MOST_FILES else ""
