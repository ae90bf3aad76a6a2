"""Making `force` puzzles: deal a maze that can be won, then fog each edge that it can spare."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...rules.chance import Chance
from ...rules.grid import EDGES, NEIGHBOURS, PAWN_START, Edge
from ...rules.maze import Maze
from ..model import GRADES, Puzzle
from ..reasoning.masks import cells_in, edge_mask, reach
from ..search.grading import LEAST_STRICT_GRADE, MOST_FIRST_PRESSES, is_finished, themes
from .belief import TooMuchWorkError
from .dealing import deal, edges_between, forks, with_dangerous_own_grid
from .proof import clues_of, is_won_in, rivals_of, solution_of, start, without
from .reasoner import closes_loop, is_last_way, own_grid_decides
from .search import IGNORED, THREATENED, Search, State
from .situation import opening

_OWN_THEMES = ("guard", "two_grids", "colours", "waiting", "brake")
THEMES = themes(
    counting=GRADES,
    race=GRADES[:2],
    **dict.fromkeys(("fog", "nothing_sealed"), GRADES[1:]),
    **dict.fromkeys(("probe", "guard", "two_grids", "colours", "brake"), GRADES[2:]),
    either_way=GRADES[3:],
    waiting=range(4, 5),
)


class _Recipe(NamedTuple):
    presses: tuple[int, ...]  # that the dealt maze takes with no fog, one of these
    slack: tuple[int, ...]  # how many more the fog may cost, one of these
    limits: range


_RECIPES = {
    1: _Recipe((3, 4, 4, 5), (0,), range(3, 6)),
    2: _Recipe((3, 3, 4), (0, 1, 1), range(3, 5)),
    3: _Recipe((3, 4, 4), (1,), range(4, 6)),
    4: _Recipe((4, 4, 5), (1, 2, 2), range(5, 8)),
    5: _Recipe((5,), (2,), range(7, 8)),
}
_OWN_SHARE = 75  # in a hundred, from the strict grades up
_LEAST_CLUES = 3
# For one proof. It keeps the pawn's defence and a hint quick.
_MOST_WORK = 7000


def generate(grade: int, seed: int | str, theme: str | None = None) -> Puzzle:
    """The theme must be one that the grade has."""
    chance, recipe = Chance("force", grade, seed, theme or ""), _RECIPES[grade]
    # A probe is needed with the own grid, and it seldom leaves room for `either_way`.
    may_need_own = grade >= LEAST_STRICT_GRADE and theme != "either_way"
    needs_own = theme in _OWN_THEMES or (may_need_own and chance.below(100) < _OWN_SHARE)
    while True:
        # Left to chance, nearly every hard puzzle would open with a probe, or a wait for one.
        is_late = theme != "waiting" and (theme == "brake" or chance.below(4) > 0)
        clear = deal(chance, chance.choice(recipe.presses), meets_wall=needs_own and is_late)
        with suppress(TooMuchWorkError):
            if grade == 1:
                puzzle = clear
            elif needs_own:
                puzzle = _needing_own_grid(chance, clear, recipe, is_late)
            else:
                puzzle = _in_fog(chance, clear, recipe, is_late)
            if puzzle and _is_good(puzzle, grade, theme, needs_own):
                return puzzle


def _in_fog(chance: Chance, clear: Puzzle, recipe: _Recipe, is_late: bool) -> Puzzle | None:
    assert clear.limit is not None
    order = _fog_order(chance, clear, is_late)
    most = min(clear.limit + chance.choice(recipe.slack), recipe.limits[-1])
    return _thinned(clear, order, most)


def _needing_own_grid(
    chance: Chance, clear: Puzzle, recipe: _Recipe, is_late: bool
) -> Puzzle | None:
    """A strike can only answer a dig that fails, so a fork that needs such a dig comes first."""
    assert clear.limit is not None
    search = Search(clear.own)
    most = min(clear.limit + max(recipe.slack), recipe.limits[-1])
    for puzzle in forks(chance, clear, most, is_late):
        belief = opening(puzzle, search, 4 * _MOST_WORK).state.belief
        limit = search.fewest(State(belief, IGNORED), most)
        if limit is None or search.wins(State(belief, THREATENED), limit):
            continue
        may_wait = not is_late and limit + 1 in recipe.limits
        if not (may_wait or limit in recipe.limits):
            continue
        puzzle = with_dangerous_own_grid(chance, puzzle, belief, limit, may_wait)
        if puzzle and puzzle.limit and puzzle.limit in recipe.limits:
            return _thinned(puzzle, _fog_order(chance, clear, is_late), puzzle.limit)
    return None


def _fog_order(chance: Chance, clear: Puzzle, is_late: bool) -> list[Edge]:
    """The way to D1 goes first, so that the clues that are left do not spell it out."""
    you = clear.start.you_hidden
    way = edges_between(Maze(clear.passages), you, PAWN_START)
    rest = chance.shuffled(EDGES)
    if chance.below(2):
        # Walls imply passages, so only a puzzle that loses its walls early keeps any passages.
        rest.sort(key=lambda edge: edge in clear.passages and chance.below(4) > 0)
    order = list(dict.fromkeys(chance.shuffled(way) + rest))
    return sorted(order, key=lambda edge: is_late and you in edge)


def _thinned(puzzle: Puzzle, order: list[Edge], presses: int) -> Puzzle | None:
    """With each edge fogged in turn, unless the win then takes more than `presses`.

    More fog never helps the player, so a clue that is needed once stays needed.
    """
    search = Search(puzzle.own)
    for edge in (edge for edge in order if edge in puzzle.walls or edge in puzzle.passages):
        foggier = without(puzzle, edge)
        is_implied = is_last_way(foggier.walls, edge) or closes_loop(foggier.passages, edge)
        if is_implied or search.wins_unwatched(opening(foggier, search, _MOST_WORK).state, presses):
            puzzle = foggier
    if len(puzzle.walls | puzzle.passages) < _LEAST_CLUES or shows_the_way(puzzle):
        return None
    limit = search.fewest(opening(puzzle, search, _MOST_WORK).state, presses)
    return None if limit is None else replace(puzzle, limit=limit)


def shows_the_way(puzzle: Puzzle) -> bool:
    """Whether the passages that are shown lead from the player's piece to a cell beside D1."""
    reached = reach(1 << puzzle.start.you_hidden, edge_mask(puzzle.passages))
    return any(cell in NEIGHBOURS[PAWN_START] for cell in cells_in(reached))


def _is_good(puzzle: Puzzle, grade: int, theme: str | None, needs_own: bool) -> bool:
    position = start(puzzle, _MOST_WORK)
    search, state, limit = position.search, position.situation.state, position.presses_left
    answer = search.best_presses(state, limit)
    if rivals_of(state.belief, answer):
        return False
    if grade >= LEAST_STRICT_GRADE and len(answer) > MOST_FIRST_PRESSES:
        return False
    if needs_own and not own_grid_decides(search, state, answer, limit):
        return False
    solution = solution_of(position)
    has_theme = theme in solution.themes if theme else bool(solution.themes)
    if solution.grade != grade or not has_theme or not is_finished(solution.steps):
        return False
    foggier = (without(puzzle, edge) for edge in clues_of(puzzle))
    return not any(is_won_in(each, limit, 4 * _MOST_WORK) for each in foggier)
