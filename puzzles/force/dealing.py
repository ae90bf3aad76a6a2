"""The raw material of `force` puzzles: mazes that can be won, forks in them, and own grids."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from ...rules.buttons import SLIDES, Button
from ...rules.chance import Chance
from ...rules.generator import grow_maze
from ...rules.grid import CELLS, PAWN_START, Cell, Edge, edge_between
from ...rules.maze import Maze
from ...rules.turns import Positions, slide
from ..model import Kind, Puzzle
from ..search.grading import MOST_FIRST_PRESSES
from ..search.paths import PAIRS, Pair, way_between
from .belief import Belief
from .fog import NOBODY
from .proof import is_won_in, without
from .search import IGNORED, Search, State

_OWN_MAZES = 8
_PAIRS_PER_OWN_MAZE = 40


def deal(chance: Chance, presses: int, meets_wall: bool = False) -> Puzzle:
    """A puzzle with no fog, and that limit.

    With `meets_wall`, the first slide stops short of a wall, so the own grid can choose its count.
    """
    while True:
        hidden = grow_maze(chance)
        for you in chance.shuffled(CELLS):
            way = (you, *way_between(hidden, you, PAWN_START))
            if you == PAWN_START or _slides_along(way[:-1]) != presses - 1:
                continue
            if meets_wall and not _first_slide_meets_wall(hidden, way):
                continue
            pawn = chance.choice([cell for cell in CELLS if cell not in way] or [PAWN_START])
            cells = Positions(*chance.choice(PAIRS), you, pawn)
            walls = frozenset(hidden.inner_walls)
            puzzle = Puzzle(Kind.FORCE, grow_maze(chance), cells, walls, hidden.passages)
            if is_won_in(puzzle, presses):
                return replace(puzzle, limit=presses)


def _slides_along(way: tuple[Cell, ...]) -> int:
    return len(list(groupby(after - before for before, after in pairwise(way))))


def _first_slide_meets_wall(hidden: Maze, way: tuple[Cell, ...]) -> bool:
    direction = hidden.exits[way[0]].index(way[1])
    slides = (button for button in SLIDES if button.direction == direction)
    *_, longer, longest = (slide(hidden, way[0], NOBODY, button) for button in slides)
    return longer == longest and longest in way


def edges_between(maze: Maze, start: Cell, end: Cell) -> list[Edge]:
    return [edge_between(*move) for move in pairwise((start, *way_between(maze, start, end)))]


def forks(chance: Chance, clear: Puzzle, most: int, is_late: bool) -> Iterator[Puzzle]:
    """With fog on an edge of the way to D1, and on a wall that could open in its place.

    Both mazes leave a press to spare out of `most`. If `is_late`, neither edge is beside the piece.
    """
    hidden, (_, _, you, pawn) = Maze(clear.passages), clear.start
    way = edges_between(hidden, you, PAWN_START)
    swaps = [
        (edge, wall)
        for wall in hidden.inner_walls
        for edge in edges_between(hidden, *wall)
        if edge in way and not (is_late and you in edge + wall)
    ]
    for edge, wall in chance.shuffled(swaps):
        other = way_between(Maze(clear.passages ^ {edge, wall}), you, PAWN_START)
        if pawn not in other and _slides_along((you, *other[:-1])) + 1 < most:
            yield without(clear, edge, wall)


def with_dangerous_own_grid(
    chance: Chance, puzzle: Puzzle, belief: Belief, limit: int, may_wait: bool
) -> Puzzle | None:
    """On an own grid where the plain press for the hidden one leads to a strike, and another wins.

    With `may_wait`, that other can be a waiting move, which adds one to the limit.
    """
    best = Search(puzzle.own).best_presses(State(belief, IGNORED), limit)
    # A player who ignores the own grid counts no further than the hidden one needs.
    plainest = min(best, key=lambda press: press.steps)
    waits = [press for press in SLIDES if may_wait and belief.after_slide(press) is belief]
    if len(best) == 1 and not waits:
        return None
    for _ in range(_OWN_MAZES):
        search = Search(grow_maze(chance))
        pairs = [pair for pair in PAIRS if search.slides_to_strike[pair[1]] <= 1]
        for own in (chance.choice(pairs) for _ in range(_PAIRS_PER_OWN_MAZE)):
            safe = _safe_presses(search, own, best)
            keys = safe or _safe_presses(search, own, waits)
            if not 0 < len(keys) <= MOST_FIRST_PRESSES or plainest in keys:
                continue
            state, presses = State(belief, own), limit + (not safe)
            if search.wins_unwatched(state, presses):
                fewest = limit if search.wins(state, limit) else presses
                cells = puzzle.start._replace(you=own[0], pawn=own[1])
                return replace(puzzle, own=search.own, start=cells, limit=fewest)
            break
    return None


def _safe_presses(search: Search, own: Pair, presses: Iterable[Button]) -> tuple[Button, ...]:
    """The digs that cannot draw a strike, and the slides after which a dig cannot."""

    def pairs_at_dig(press: Button) -> Iterable[Pair]:
        return [own] if press.digs else search.own_replies(search.own_after_slide(own, press))

    return tuple(press for press in presses if not any(map(search.is_threat, pairs_at_dig(press))))
