"""The workshop as a library. The names in `__all__` are public; see docs/python-api.md."""

import os
import re
import warnings
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .common.errors import InputError, located, not_a_choice
from .designer import choices, descriptions, generating
from .designer.analysis import checking, playtests, rating
from .designer.analysis.constraints import read_constraints
from .designer.analysis.search import FittingLayouts
from .designer.editor.puzzle_edits import fitted
from .designer.files import field_values, pack_files
from .designer.files.pack_reading import Reading, read_pack
from .designer.files.pack_writing import pack_text
from .designer.layouts import NO_SETTINGS, Design, Entry, Pack, PuzzleSetup, Settings, require_whole
from .designer.publish import publishing
from .manual.sections import PAPERS
from .rules import limits
from .rules.rule_seeds import WallTable

__all__ = [
    "Design",
    "Pack",
    "Playtest",
    "Rating",
    "Report",
    "Settings",
    "Solution",
    "check",
    "count",
    "generate",
    "load",
    "parse",
    "puzzle",
    "rate",
    "save",
    "save_book",
    "save_gif",
    "save_picture",
    "save_sheet",
    "simulate",
    "solve",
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


class Solution(NamedTuple):
    answer: str | tuple[str, ...]
    grade: int
    themes: tuple[str, ...]
    steps: tuple[str, ...]
    code: str


class Playtest(NamedTuple):
    outcomes: dict[str, int]
    turns: dict[str, float] | None
    fixed_game: dict[str, object]
    blind_wins: float
    trap: dict[str, object] | None


def generate(
    count: int = 1,
    *,
    seed: int,
    settings: Settings = NO_SETTINGS,
    rising: bool = False,
    trap: int | None = None,
    kind: str | Iterable[str] = (),
    grade: int | None = None,
    theme: str | None = None,
    **constraints: object,
) -> Pack:
    """That many different layouts or puzzles, or all that fit if they are fewer."""
    require_whole("count", count, range(1, limits.MOST_LAYOUTS + 1))
    if trap is not None:
        require_whole("trap", trap, choices.TRAP_TURNS)
    wanted = read_constraints(constraints)
    if not (kind or grade or theme):
        made = generating.make_layouts(count, seed, wanted, settings, rising=rising, trap=trap)
        return Pack(made, settings=settings)
    if wanted or trap:
        raise InputError("design.error.constraints_with_kind")
    kinds = [field_values.read_kind(each) for each in ([kind] if isinstance(kind, str) else kind)]
    puzzles = generating.make_puzzles(count, seed, kinds, grade, theme, rising=rising)
    return Pack(list(puzzles), settings=settings)


def count(**constraints: object) -> int:
    """Exactly how many layouts fit."""
    return len(FittingLayouts(read_constraints(constraints)))


def puzzle(design: Design, kind: str, **fields: object) -> Design:
    """The layout as a puzzle. The fields are those of a layout file, with `_` for a space."""
    setup = PuzzleSetup(field_values.read_kind(kind))
    for name, value in fields.items():
        read = field_values.PUZZLE_READERS[_one_of(name, field_values.PUZZLE_READERS)]
        for text in value if isinstance(value, list | tuple) else [value]:
            with located(part=name):
                setup = read(setup, str(text))
    return fitted(replace(design, puzzle=setup))


def check(design: Design) -> Report:
    found = checking.check_and_prove(design)
    problems, warnings = (tuple(map(checking.fault_text, each)) for each in found[:2])
    return Report(found.ok, problems, warnings, found.fixed)


def rate(design: Design, *, opponent: str | None = None) -> Rating:
    bomb = _bomb(Pack([design]).with_settings(Settings(opponent=opponent)).entries[0])
    (rated,), (reasons,) = rating.ratings([bomb]), rating.reasons([design])
    return Rating(rated.difficulty, rated.par, tuple(each.text for each in reasons), rated.code)


def solve(design: Design) -> Solution:
    if design.puzzle is None:
        raise InputError("design.error.not_a_puzzle")
    entry = _alone(design).entries[0]
    answer, grade, themes, steps = descriptions.solved(entry)[1]
    told = answer if isinstance(answer, str) else tuple(press.name for press in answer)
    return Solution(told, grade, themes, tuple(step.sentence for step in steps), entry.code)


def simulate(bomb: Design | Entry, *, games: int = 20, seed: int = 0) -> Playtest:
    require_whole("games", games, range(10**7 + 1))
    test = playtests.playtest(_bomb(_alone(bomb).entries[0]).plan, "solver", games, seed)
    return Playtest(**playtests.playtest_record(test))


def parse(text: str) -> Pack:
    """The text of a layout file, or share codes."""
    return _pack(read_pack(re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")))


def load(path: FilePath, *, encoding: str | None = None) -> Pack:
    return _pack(pack_files.read_file(path, encoding))


def save(pack: Pack, path: FilePath, *, style: str = "letters") -> None:
    pack_files.save_text(Path(path), pack_text(pack, _one_of(style, choices.STYLES)))


def save_picture(design: Design | Entry, path: FilePath, *, view: str = "both") -> None:
    publishing.Publisher(_warn).picture(_alone(design), 1, Path(path), _one_of(view, choices.VIEWS))


def save_sheet(design: Design | Entry, path: FilePath, *, paper: str = "a4") -> Path:
    """One puzzle on half a page. Returns the path of its answer."""
    publisher = publishing.Publisher(_warn, paper=_one_of(paper, PAPERS))
    return publisher.sheet(_alone(design), 1, Path(path))


def save_gif(design: Design, path: FilePath, *, seed: int) -> None:
    """The solver playing the layout."""
    terms = design.settings.plan(())
    round_ = publishing.solvers_game(design, terms.opponent, seed)
    publishing.Publisher(_warn).gif(round_, design.title, Path(path), WallTable(terms.rule_seed))


def save_book(pack: Pack, path: FilePath, *, paper: str = "a4") -> None:
    publishing.Publisher(_warn, paper=_one_of(paper, PAPERS)).book(pack, Path(path))


def _alone(design: Design | Entry) -> Pack:
    if isinstance(design, Entry):
        return Pack(design.designs, settings=design.settings)
    return Pack([design])


def _bomb(entry: Entry) -> Entry:
    if entry.kind:
        raise InputError("design.error.only_bombs")
    checking.require_sound(entry.designs)
    return entry


def _pack(reading: Reading) -> Pack:
    # A line that is passed over has never raised a warning, which a program may treat as an error.
    for remark in reading.remarks:
        if remark.key in ("errors.encoding.guessed", "errors.encoding.misfit"):
            _warn(remark)
    return reading.pack


def _warn(warning: InputError) -> None:
    warnings.warn(str(warning), UnicodeWarning, stacklevel=4)


def _one_of(value: str, allowed: Collection[str]) -> str:
    if value not in allowed:
        raise not_a_choice(value, allowed)
    return value
