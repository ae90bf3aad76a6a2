"""Making `plan` puzzles: deal a hidden maze, then try graves, cells and own grids on it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...rules.chance import Chance
from ...rules.generator import grow_maze
from ...rules.grid import CELLS, NEIGHBOURS, PAWN_START, PLAYER_START, Cell
from ...rules.turns import Positions
from ...solver.mirror import mirrored
from ..model import GRADES, Kind, Puzzle
from ..search.grading import LEAST_STRICT_GRADE, MOST_FIRST_PRESSES, is_finished, themes
from ..search.paths import NO_WALLS, PAIRS, Pair, way_between
from .proof import solution_of, survey
from .reasoner import first_strike, shortest_lines
from .search import HiddenGrid, Search, State

_OWN_THEMES = ("colours", "two_grids", "guard")
THEMES = themes(
    **dict.fromkeys(("mirror", "let_out", "waiting"), GRADES),
    **dict.fromkeys(("detour", "colours", "two_grids"), GRADES[1:]),
    **dict.fromkeys(("guard", "brake"), range(2, 3)),
    order=range(5, 6),
)


class _Recipe(NamedTuple):
    graves: tuple[int, ...]  # how many, one of these
    limits: range
    delays: range  # how many presses the pawn must cost
    is_near_a4: bool = False  # whether the player's piece starts near A4 on the own grid


# By grade, and by whether the own grid is to be needed.
_RECIPES = {
    (1, False): _Recipe((0,), range(3, 5), range(3)),
    (2, False): _Recipe((0, 0, 1), range(4, 7), range(4)),
    (3, False): _Recipe((0, 1, 1), range(5, 8), range(2, 5)),
    (4, False): _Recipe((0, 1), range(6, 10), range(3, 7)),
    (5, False): _Recipe((0, 1), range(7, 11), range(4, 9)),
    (2, True): _Recipe((1,), range(4, 7), range(1, 2)),
    (3, True): _Recipe((1,), range(5, 9), range(1, 3)),
    (4, True): _Recipe((1, 1, 1, 2), range(6, 10), range(1, 4)),
    (5, True): _Recipe((1, 1, 2), range(7, 11), range(2, 6)),
}
_OWN_SHARES = {1: 0, 2: 40, 3: 85, 4: 85, 5: 85}  # in a hundred
# A theme of the hidden grid gives up on the own grid after so many mazes.
_MAZES_FOR_BOTH = 8
_GRAVE_CELLS = [cell for cell in CELLS if cell != PAWN_START]
_PAIRS_NEAR_A4 = [pair for pair in PAIRS if len(way_between(NO_WALLS, pair[0], PLAYER_START)) <= 1]
_MOST_WALKS = 3
_GRAVE_SETS_PER_MAZE = 24
_STARTS_PER_GRAVE_SET = 6
_OWN_MAZES = 4
_PAIRS_PER_OWN_MAZE = 16
_OWN_GRIDS_PER_START = 2


def generate(grade: int, seed: int | str, theme: str | None = None) -> Puzzle:
    """The theme must be one that the grade has."""
    chance = Chance("plan", grade, seed, theme or "")
    needs_own = theme in ("order", *_OWN_THEMES) or chance.below(100) < _OWN_SHARES[grade]
    mazes = 0
    while True:
        mazes += 1
        if mazes > _MAZES_FOR_BOTH and theme not in (None, "order", *_OWN_THEMES):
            needs_own = False
        recipe = _RECIPES[grade, needs_own]
        if theme == "order":
            recipe = recipe._replace(graves=(2,), delays=range(1, 2))
        recipe = recipe._replace(is_near_a4=theme == "guard" or chance.below(3) == 0)
        for search, state, limit in _candidates(chance, recipe, needs_own):
            if _is_good(search, state, limit, grade, theme):
                return _puzzle(search, state, limit)


def _puzzle(search: Search, state: State, limit: int) -> Puzzle:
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
    """Puzzles on one hidden maze, each with its limit."""
    hidden = HiddenGrid(grow_maze(chance))
    searches = [Search(grow_maze(chance), hidden) for _ in range(_OWN_MAZES)]
    pairs = _PAIRS_NEAR_A4 if recipe.is_near_a4 else PAIRS
    counts = [chance.choice(recipe.graves) for _ in range(_GRAVE_SETS_PER_MAZE)]
    drawn = (frozenset(chance.shuffled(_GRAVE_CELLS)[:count]) for count in counts)
    for graves in dict.fromkeys(drawn):
        starts = _starts(hidden.fewest(graves), graves, recipe, needs_own)
        for pair in chance.shuffled(starts)[:_STARTS_PER_GRAVE_SET]:
            blind = State(pair, graves, None)
            if needs_own:
                found = islice(
                    _own_grids_that_strike(chance, searches, blind, pairs), _OWN_GRIDS_PER_START
                )
            else:
                found = [(chance.choice(searches), blind._replace(own=chance.choice(PAIRS)))]
            for search, state in found:
                if limit := search.fewest(state, recipe.limits[-1]):
                    yield search, state, limit


def _starts(
    fewest: dict[Pair, int], graves: frozenset[Cell], recipe: _Recipe, needs_own: bool
) -> list[Pair]:
    """Those from which the walk is short, but the pawn is in the way."""
    unhindered: dict[Cell, int] = {}
    for (you, _), count in fewest.items():
        unhindered[you] = min(count, unhindered.get(you, count))
    most = len(graves) + 2 + _MOST_WALKS
    # The own grid adds a press, and a difficulty of its own.
    return [
        (you, pawn)
        for (you, pawn), count in fewest.items()
        if you not in graves
        and unhindered[you] <= most
        and count + needs_own in recipe.limits
        and count + needs_own - unhindered[you] in recipe.delays
    ]


def _own_grids_that_strike(
    chance: Chance, searches: list[Search], blind: State, pairs: Sequence[Pair]
) -> Iterator[tuple[Search, State]]:
    """Own grids on which every shortest line for the hidden one ends in a strike."""
    fewest = searches[0].hidden.fewest(blind.graves)[blind.hidden]
    line = next(shortest_lines(searches[0], blind, fewest))
    digs = [mirrored(press) for _, press in line[:-1] if press.digs]
    posts = [NEIGHBOURS[PLAYER_START][reply.direction.opposite] for reply in digs]
    for search in searches:
        if any(post is not None and post in search.own.exits[PLAYER_START] for post in posts):
            for _ in range(_PAIRS_PER_OWN_MAZE):
                state = blind._replace(own=chance.choice(pairs))
                if first_strike(search, state, line) and not search.wins(state, fewest):
                    yield search, state
                    break


def _is_good(search: Search, state: State, limit: int, grade: int, theme: str | None) -> bool:
    found = survey(search, state, limit)
    if found.spare_graves or found.rival_presses:
        return False
    if grade >= LEAST_STRICT_GRADE and len(found.first_presses) > MOST_FIRST_PRESSES:
        return False
    solution = solution_of(search, state, limit)
    techniques = [step.technique for step in solution.steps]
    # The first press should take some finding, and the rest should not be a long walk.
    most_walks = _MOST_WALKS + (len(state.graves) > 1)
    if (grade > 1 and techniques[0] == "walk") or techniques.count("walk") > most_walks:
        return False
    has_theme = theme in solution.themes if theme else bool(solution.themes)
    return solution.grade == grade and has_theme and is_finished(solution.steps)
