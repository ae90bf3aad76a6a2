"""Making `plan` puzzles: deal a hidden maze, then try graves, cells and own grids on it."""

from collections.abc import Iterator
from typing import NamedTuple

from ...rules.chance import Chance
from ...rules.generator import grow_maze
from ...rules.grid import CELLS, PAWN_START, Cell
from ...rules.turns import Positions
from ..model import GRADES, Kind, Puzzle
from ..search.grading import LEAST_STRICT_GRADE, MOST_FIRST_PRESSES, is_finished, themes
from ..search.paths import PAIRS, Pair
from .proof import solution_of, survey
from .reasoner import first_strike, shortest_lines
from .search import HiddenGrid, Search, State

_OWN_THEMES = ("colours", "two_grids", "guard")
THEMES = themes(
    **dict.fromkeys(("mirror", "let_out", "waiting", "brake"), GRADES),
    **dict.fromkeys(("detour", *_OWN_THEMES), GRADES[1:]),
    order=GRADES[2:],
)


class _Recipe(NamedTuple):
    graves: tuple[int, ...]  # how many, one of these
    limits: range
    delay: int  # the fewest presses that the pawn must cost on the hidden grid
    own_share: int  # how many in a hundred need the own grid


_RECIPES = {
    1: _Recipe((0,), range(3, 5), 0, 0),
    2: _Recipe((0, 0, 1), range(4, 7), 0, 40),
    3: _Recipe((0, 1, 1, 2), range(5, 8), 1, 80),
    4: _Recipe((0, 1, 1, 2), range(6, 10), 1, 80),
    5: _Recipe((1, 1, 2), range(7, 11), 2, 80),
}
_GRAVE_CELLS = [cell for cell in CELLS if cell != PAWN_START]
_MOST_WALKS = 3
_GRAVE_SETS_PER_MAZE = 8
_STARTS_PER_GRAVE_SET = 12
_OWN_GRIDS_PER_START = 24


def generate(grade: int, seed: int | str, theme: str | None = None) -> Puzzle:
    """The theme must be one that the grade has."""
    chance, recipe = Chance("plan", grade, seed, theme or ""), _RECIPES[grade]
    needs_own = theme in _OWN_THEMES or chance.below(100) < recipe.own_share
    candidates = _candidates(chance, recipe, needs_own)
    search, state, limit = next(each for each in candidates if _is_good(*each, grade, theme))
    hidden = search.hidden.maze
    assert state.own is not None
    return Puzzle(
        Kind.PLAN,
        search.own,
        Positions(*state.own, *state.hidden),
        frozenset(hidden.inner_walls),
        hidden.passages,
        limit=limit,
        graves=state.graves,
    )


def _candidates(
    chance: Chance, recipe: _Recipe, needs_own: bool
) -> Iterator[tuple[Search, State, int]]:
    while True:
        hidden = HiddenGrid(grow_maze(chance))
        for _ in range(_GRAVE_SETS_PER_MAZE):
            count = max(chance.choice(recipe.graves), needs_own)
            graves = frozenset(chance.shuffled(_GRAVE_CELLS)[:count])
            fewest = hidden.fewest(graves)
            starts = [pair for pair in _starts(fewest, recipe, needs_own) if pair[0] not in graves]
            search = Search(grow_maze(chance), hidden)
            for pair in chance.shuffled(starts)[:_STARTS_PER_GRAVE_SET]:
                blind = State(pair, graves, None)
                state = _with_own_cells(chance, search, blind, fewest[pair], needs_own)
                limit = state and search.fewest(state, recipe.limits[-1])
                if state and limit:
                    yield search, state, limit


def _starts(fewest: dict[Pair, int], recipe: _Recipe, needs_own: bool) -> list[Pair]:
    """Those from which the pawn is in the way. The own grid may add a press, and a difficulty."""
    unhindered: dict[Cell, int] = {}
    for (you, _), count in fewest.items():
        unhindered[you] = min(count, unhindered.get(you, count))
    return [
        pair
        for pair, count in fewest.items()
        if count + needs_own in recipe.limits
        and count + needs_own >= unhindered[pair[0]] + recipe.delay
    ]


def _with_own_cells(
    chance: Chance, search: Search, blind: State, fewest: int, needs_own: bool
) -> State | None:
    """Cells on the own grid that spoil every shortest line for the hidden one, if asked to."""
    line = next(shortest_lines(search, blind, fewest))
    for _ in range(_OWN_GRIDS_PER_START):
        state = blind._replace(own=chance.choice(PAIRS))
        if not needs_own or (first_strike(search, state, line) and not search.wins(state, fewest)):
            return state
    return None


def _is_good(search: Search, state: State, limit: int, grade: int, theme: str | None) -> bool:
    found = survey(search, state, limit)
    if found.spare_graves or found.rival_presses:
        return False
    if grade >= LEAST_STRICT_GRADE and len(found.first_presses) > MOST_FIRST_PRESSES:
        return False
    solution = solution_of(search, state, limit)
    techniques = [step.technique for step in solution.steps]
    # The first press should take some finding, and the rest should not be a long walk.
    if (grade > 1 and techniques[0] == "walk") or techniques.count("walk") > _MOST_WALKS:
        return False
    has_theme = theme in solution.themes if theme else bool(solution.themes)
    return solution.grade == grade and has_theme and is_finished(solution.steps)
