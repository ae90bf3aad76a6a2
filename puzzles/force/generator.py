"""Making `force` puzzles: deal a maze that can be won, then fog every edge that the win can spare."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from ...rules.chance import Chance
from ...rules.generator import grow_maze
from ...rules.grid import CELLS, EDGES, PAWN_START, PLAYER_START, Cell, Edge, edge_between
from ...rules.maze import Maze
from ...rules.turns import Positions
from ..model import Kind, Puzzle
from ..search.grading import LEAST_STRICT_GRADE, MOST_FIRST_PRESSES, check_request, is_finished
from ..search.paths import way_between
from .belief import Belief
from .proof import has_fog, is_won_in, rivals_of, solution_of, start, without
from .reasoner import own_grid_decides
from .search import IGNORED, THREATENED, Pair, Search, State
from .situation import opening

_OWN_THEMES = ("guard", "two_grids", "colours", "waiting")
_FOG_THEMES = ("fog", "nothing_sealed", "either_way", "counting", "race")
THEMES = {
    1: ("counting", "race"),
    2: (*_FOG_THEMES, "no_loop"),
    **dict.fromkeys((3, 4, 5), (*_FOG_THEMES, "probe", "brake", *_OWN_THEMES)),
}


class _Recipe(NamedTuple):
    clear: tuple[int, ...]  # the presses that the dealt maze takes with no fog, one of these
    slack: tuple[int, ...]  # how many more the fog may cost
    own_share: int  # how many in a hundred need the own grid


_RECIPES = {
    1: _Recipe((3, 4), (0,), 0),
    2: _Recipe((3, 4), (0, 0, 1), 0),
    3: _Recipe((2, 3), (1, 2), 80),
    4: _Recipe((3, 4), (1, 2), 80),
    5: _Recipe((3, 4, 4), (2, 2, 3), 80),
}
_LEAST_CLUES = 3
_MOST_PRESSES = 7
_OWN_GRIDS_PER_MAZE = 60
# Keeps the pawn's defence and a hint quick.
_MOST_WORK = 40_000


def generate(grade: int, seed: int, theme: str | None = None) -> Puzzle:
    """Raises `InputError` unless the grade is one of `THEMES`, and the theme one of its."""
    check_request(THEMES, grade, theme)
    chance, recipe = Chance("force", grade, seed, theme or ""), _RECIPES[grade]
    needs_own = theme in _OWN_THEMES or chance.below(100) < recipe.own_share
    while True:
        clear = _deal(chance, chance.choice(recipe.clear))
        if grade == 1:
            candidates = [clear]
        else:
            candidates = _fogged(chance, clear, chance.choice(recipe.slack), needs_own)
        for puzzle in candidates:
            if _is_good(puzzle, grade, theme):
                return puzzle


def _deal(chance: Chance, presses: int) -> Puzzle:
    """A puzzle with no fog, and that limit."""
    while True:
        hidden = grow_maze(chance)
        you, pawn = chance.shuffled(CELLS)[:2]
        way = (you, *way_between(hidden, you, PAWN_START))
        if you == PAWN_START or pawn in way or not presses <= _straights(way[:-1]) + 1 <= presses:
            continue
        cells = Positions(*chance.shuffled(CELLS)[:2], you, pawn)
        walls = frozenset(hidden.inner_walls)
        puzzle = Puzzle(Kind.FORCE, grow_maze(chance), cells, walls, hidden.passages, limit=presses)
        if is_won_in(puzzle, presses):
            return puzzle


def _straights(way: tuple[Cell, ...]) -> int:
    return len(list(groupby(after - before for before, after in pairwise(way))))


def _fogged(chance: Chance, clear: Puzzle, slack: int, needs_own: bool) -> Iterator[Puzzle]:
    assert clear.limit is not None
    most = clear.limit + slack
    order = _fog_order(chance, clear)
    bare = _stripped(clear, order, most, IGNORED)
    search = Search(clear.own)
    belief = opening(bare, search).state.belief
    limit = search.fewest(State(belief, IGNORED), most)
    assert limit is not None
    if len(bare.walls | bare.passages) < _LEAST_CLUES:
        return
    if not needs_own:
        if search.wins(State(belief, clear.start[:2]), limit):
            yield replace(bare, limit=limit)
    elif not search.wins(State(belief, THREATENED), limit):
        yield from islice(_with_own_grids(chance, bare, belief, limit), 6)


def _fog_order(chance: Chance, clear: Puzzle) -> list[Edge]:
    """The way to D1 goes first, so that the clues that are left do not spell it out."""
    you = clear.start.you_hidden
    way = (you, *way_between(Maze(clear.passages), you, PAWN_START))
    edges = [edge_between(*pair) for pair in pairwise(way)]
    first = edges if chance.below(2) else chance.shuffled(edges)[:2]
    return list(dict.fromkeys(chance.shuffled(first) + chance.shuffled(EDGES)))


def _stripped(puzzle: Puzzle, order: list[Edge], presses: int, own: Pair) -> Puzzle:
    """More fog never helps the player, so a clue that is needed once stays needed."""
    for edge in order:
        foggier = without(puzzle, edge)
        search = Search(puzzle.own)
        if search.wins(State(opening(foggier, search).state.belief, own), presses):
            puzzle = foggier
    return puzzle


def _with_own_grids(chance: Chance, bare: Puzzle, belief: Belief, limit: int) -> Iterator[Puzzle]:
    """The puzzle with own grids that change its answer."""
    for _ in range(_OWN_GRIDS_PER_MAZE):
        search = Search(grow_maze(chance))
        you, pawn = chance.shuffled(CELLS)[:2]
        state = State(belief, (you, pawn))
        fewest = search.fewest(state, min(limit + 1, _MOST_PRESSES))
        if fewest and own_grid_decides(search, state, search.best_presses(state, fewest), fewest):
            cells = bare.start._replace(you=you, pawn=pawn)
            puzzle = replace(bare, own=search.own, start=cells, limit=fewest)
            clues = sorted(bare.walls | bare.passages)
            if fewest == limit or not any(is_won_in(without(puzzle, e), fewest) for e in clues):
                yield puzzle


def _is_good(puzzle: Puzzle, grade: int, theme: str | None) -> bool:
    position = start(puzzle)
    state = position.situation.state
    answer = position.search.best_presses(state, position.presses_left)
    if rivals_of(state.belief, answer):
        return False
    if grade >= LEAST_STRICT_GRADE and len(answer) > MOST_FIRST_PRESSES:
        return False
    solution = solution_of(position)
    has_theme = theme in solution.themes if theme else bool(solution.themes)
    is_quick = state.belief.maker.work <= _MOST_WORK
    return solution.grade == grade and has_theme and is_finished(solution.steps) and is_quick
