"""Making, solving and examining a puzzle of any kind."""

from collections.abc import Iterator
from importlib import import_module
from itertools import count
from types import ModuleType

from ..common.errors import InputError, quoted
from ..rules.chance import Chance
from .checking import check_puzzle
from .model import GRADES, Examination, Kind, Puzzle, Solution, Theme
from .search.position import Position


def _engine(kind: Kind) -> ModuleType:
    """Each is loaded when it is first needed, which lets the web page start sooner."""
    return import_module(f".{kind}.engine", __package__)


def themes_of(kind: Kind) -> tuple[Theme, ...]:
    return _engine(kind).THEMES


def theme_named(kind: Kind, name: str) -> Theme:
    """Raises `InputError` unless puzzles of that kind have such a theme."""
    for theme in themes_of(kind):
        if theme.name == name.strip().lower().replace("-", "_").replace(" ", "_"):
            return theme
    choices = ", ".join(theme.name for theme in themes_of(kind))
    raise InputError("puzzle_making.error.theme", theme=quoted(name), kind=kind, choices=choices)


def grades_for(kind: Kind, grade: int | None = None, theme: str | None = None) -> range:
    """The grades that meet a request. Raises `InputError` if there is none."""
    grades = GRADES if theme is None else theme_named(kind, theme).grades
    if grade is None:
        return grades
    if grade not in GRADES:
        raise InputError("puzzle_making.error.grade", low=GRADES[0], high=GRADES[-1])
    if grade not in grades:
        choices = ", ".join(map(str, grades))
        raise InputError(
            "puzzle_making.error.theme_grade", theme=quoted(theme), grade=grade, choices=choices
        )
    return range(grade, grade + 1)


def generate(kind: Kind, grade: int, seed: int | str, theme: str | None = None) -> Puzzle:
    """The same request gives the same puzzle. Raises `InputError` if it cannot be met."""
    grades_for(kind, grade, theme)
    name = None if theme is None else theme_named(kind, theme).name
    return _engine(kind).generate(grade, seed, name)


def series(kind: Kind, grade: int | None, seed: int, theme: str | None = None) -> Iterator[Puzzle]:
    """Puzzles without end, of one grade or else of a mixture. Raises `InputError` at once."""
    grades, chance = grades_for(kind, grade, theme), Chance("grades", seed)
    return (generate(kind, chance.choice(grades), f"{seed}.{number}", theme) for number in count())


def solve(puzzle: Puzzle) -> Solution:
    """Raises `InputError` unless the puzzle has an answer that can be proved and explained."""
    check_puzzle(puzzle)
    return _engine(puzzle.kind).solve(puzzle)


def solve_from(opening: Position) -> Solution:
    """As `solve`, given what `start` gave. The slow search of `force` is not made again."""
    if opening.puzzle.kind is Kind.FORCE:
        return _engine(Kind.FORCE).solution_of(opening)
    return solve(opening.puzzle)


def examine(puzzle: Puzzle) -> Examination:
    """For a draft, which may have any fault."""
    try:
        check_puzzle(puzzle)
    except InputError as problem:
        return Examination(None, problem)
    return _engine(puzzle.kind).examine(puzzle)


def with_limit(puzzle: Puzzle) -> Puzzle:
    """With its true limit, if it is of a kind that has one, gives none, and can be won."""
    if puzzle.kind is Kind.DEDUCE or puzzle.limit is not None:
        return puzzle
    try:
        return start(puzzle).puzzle
    except InputError:
        return puzzle


def start(puzzle: Puzzle) -> Position:
    """A `force` or `plan` puzzle before its first press. Raises `InputError` as `solve` does."""
    return _engine(Kind.FORCE if puzzle.kind is Kind.FORCE else Kind.PLAN).start(puzzle)
