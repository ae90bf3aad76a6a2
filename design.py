"""The workshop as a library. The names in `__all__` are public; see docs/python-api.md."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from .common.errors import not_a_choice
from .designer import choices
from .designer.analysis import checking, rating
from .designer.analysis.constraints import read_constraints
from .designer.analysis.search import FittingLayouts
from .designer.files import pack_files
from .designer.files.pack_reading import read_pack
from .designer.files.pack_writing import pack_text
from .designer.layouts import Design, Pack, require_whole
from .designer.publish import publishing
from .manual.edition import Edition
from .manual.sections import PAPERS
from .rules import limits
from .rules.rule_seeds import ORIGINAL_TABLE

__all__ = [
    "Design",
    "Pack",
    "Rating",
    "Report",
    "check",
    "count",
    "generate",
    "load",
    "parse",
    "rate",
    "save",
    "save_book",
    "save_gif",
    "save_picture",
]

FilePath = str | os.PathLike[str]


class Report(NamedTuple):
    ok: bool
    problems: tuple[str, ...]
    warnings: tuple[str, ...]
    fixed: Design


class Rating(NamedTuple):
    difficulty: int
    par: int
    reasons: tuple[str, ...]
    code: str


def generate(count: int = 1, *, seed: int, **constraints: object) -> Pack:
    """That many different layouts, or all that fit if they are fewer."""
    require_whole("count", count, range(1, limits.MOST_LAYOUTS + 1))
    return Pack(FittingLayouts(read_constraints(constraints)).draw(count, seed))


def count(**constraints: object) -> int:
    """Exactly how many layouts fit."""
    return len(FittingLayouts(read_constraints(constraints)))


def check(design: Design) -> Report:
    found = checking.check(design)
    problems, warnings = (tuple(map(checking.fault_text, each)) for each in found[:2])
    return Report(found.ok, problems, warnings, found.fixed)


def rate(design: Design) -> Rating:
    checking.require_sound([design])
    rated, (reasons,) = rating.rating_of(design), rating.reasons([design])
    return Rating(rated.difficulty, rated.par, tuple(each.text for each in reasons), rated.code)


def parse(text: str) -> Pack:
    """The text of a layout file, or a share code."""
    return read_pack(re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")).pack


def load(path: FilePath) -> Pack:
    return pack_files.read_file(path).pack


def save(pack: Pack, path: FilePath, *, style: str = "letters") -> None:
    pack_files.save_text(Path(path), pack_text(pack, _one_of(style, choices.STYLES)))


def save_picture(design: Design, path: FilePath, *, view: str = "both") -> None:
    publishing.save_picture(design, Path(path), _one_of(view, choices.VIEWS), ORIGINAL_TABLE)


def save_gif(design: Design, path: FilePath, *, seed: int) -> None:
    """The solver playing the layout against the classic opponent."""
    round_ = publishing.solvers_game(design, limits.DEFAULT_OPPONENT, seed)
    publishing.save_gif(round_, design.title, Path(path), ORIGINAL_TABLE)


def save_book(pack: Pack, path: FilePath, *, paper: str = "a4") -> None:
    publishing.save_book(pack, Path(path), Edition(), _one_of(paper, PAPERS))


def _one_of(value: str, allowed: Collection[str]) -> str:
    if value not in allowed:
        raise not_a_choice(value, allowed)
    return value
