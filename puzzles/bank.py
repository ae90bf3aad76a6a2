"""The puzzles that come with the game, so that playing needs no search to start.

Daily puzzles are drawn from here by position, so a released file keeps its lines and their order.
"""

from functools import cache
from typing import NamedTuple

from ..common.assets import asset_text
from .codes import decode
from .model import Kind, Puzzle


class Entry(NamedTuple):
    code: str
    grade: int
    themes: tuple[str, ...]

    @property
    def puzzle(self) -> Puzzle:
        return decode(self.code)

    @property
    def line(self) -> str:
        return " ".join((self.code, str(self.grade), *self.themes))


def entries(kind: Kind, grade: int | None = None, theme: str | None = None) -> list[Entry]:
    """In the order of the file."""
    return [
        entry
        for entry in _read(kind)
        if grade in (None, entry.grade) and theme in (None, *entry.themes)
    ]


@cache
def _read(kind: Kind) -> tuple[Entry, ...]:
    lines = asset_text("puzzles", f"{kind}.txt").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return tuple(Entry(code, int(grade), tuple(themes)) for code, grade, *themes in rows)
