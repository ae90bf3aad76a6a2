"""Making layouts and puzzles to order: a whole pack of them, or another maze for one."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from ..common.errors import InputError
from ..puzzles import kinds
from ..puzzles.model import Kind
from ..rules.chance import Chance
from ..rules.grid import DIRECTIONS, PAWN_START, PLAYER_START, Edge
from ..rules.limits import DIFFICULTIES
from .analysis.constraints import Constraint
from .analysis.playtests import has_trap_at
from .analysis.rating import pars_of
from .analysis.search import FittingLayouts
from .files.pack_reading import designs_of
from .layouts import HIDDEN, OWN, Design, Settings
from .squares import Squares, has_wall, wall_votes

# Each is a grid, and an edge of it that must stay as it is.
Locks = Collection[tuple[str, Edge]]

_MOST_TRIED_FOR_TRAPS = 50_000
_MOST_REPEATS = 20  # of puzzles already made, after which a theme is taken to have no more


def make_layouts(
    count: int,
    seed: int,
    constraints: Sequence[Constraint],
    settings: Settings,
    *,
    rising: bool = False,
    trap: int | None = None,
) -> list[Design]:
    """Fewer if fewer fit. Raises `InputError` if no layout meets the constraints."""
    fitting = FittingLayouts(constraints)

    def drawn(layouts: FittingLayouts, count: int) -> list[Design]:
        if trap is None:
            return layouts.draw(count, seed)
        tried = layouts.draw(_MOST_TRIED_FOR_TRAPS, seed)
        return list(islice(_with_traps(tried, settings, trap), count))

    if not rising or not fitting:
        return drawn(fitting, count)
    wanted = (Constraint("difficulty", HIDDEN, range(each, each + 1)) for each in DIFFICULTIES)
    levels = [level for each in wanted if (level := FittingLayouts([*constraints, each]))]
    shares = [0] * len(levels)
    for place in range(min(count, len(fitting))):
        # A level that has run out passes its turn to the nearest that has not.
        aim = _step(place, count, len(levels))
        open_levels = (at for at, level in enumerate(levels) if shares[at] < len(level))
        shares[min(open_levels, key=lambda at: abs(at - aim))] += 1
    designs = [each for pair in zip(levels, shares, strict=True) for each in drawn(*pair)]
    pars = dict(zip(designs, pars_of(designs, settings.plan(()).opponent), strict=True))
    return sorted(designs, key=pars.__getitem__)


def make_puzzles(
    count: int,
    seed: int,
    wanted_kinds: Sequence[Kind],
    grade: int | None = None,
    theme: str | None = None,
    *,
    rising: bool = False,
) -> Iterator[Design]:
    """The kinds take turns. Without a grade, the grades take turns too, or else rise.

    Raises `InputError` for a grade or a theme that one of the kinds does not have.
    """
    if not wanted_kinds:
        raise InputError("design.error.needs_kind")
    grades = {kind: kinds.grades_for(kind, grade, theme) for kind in wanted_kinds}
    made = set()
    for place in range(count):
        turn, which = divmod(place, len(wanted_kinds))
        kind = wanted_kinds[which]
        levels = grades[kind]
        its_grade = levels[_step(place, count, len(levels)) if rising else turn % len(levels)]
        tries = (f"{seed}/{place}/{repeat}" for repeat in range(_MOST_REPEATS))
        puzzles = (kinds.generate(kind, its_grade, each, theme) for each in tries)
        if puzzle := next((each for each in puzzles if each not in made), None):
            made.add(puzzle)
            (design,) = designs_of(puzzle)
            # Such a puzzle is about reading the own grid off the colours.
            hides_walls = "colours" in kinds.solve(puzzle).themes
            yield replace(design, settings=Settings(colours_only=True)) if hides_walls else design


def regenerated(
    design: Design, grid: str, locks: Locks, chance: Chance, difficulty: int | None = None
) -> Design:
    """With another maze that has the same locked edges. Raises `InputError` if there is none."""
    allowed = _allowed(design, grid, locks, difficulty)
    other = allowed.pick(grid, chance, other_than=design.squares(grid))
    if other is None:
        raise InputError("design.error.no_other_maze")
    return replace(design, **{grid: other})


def with_trap(design: Design, settings: Settings, locks: Locks, turn: int, seed: int) -> Design:
    """With another own maze, in which the pawn sets a trap at that turn. It takes a search."""
    allowed = _allowed(design, OWN, locks, None)
    count = min(len(allowed.trees[OWN]), _MOST_TRIED_FOR_TRAPS)
    tried = allowed.draw(count, seed) if allowed else []
    others = (replace(design, own=each.own) for each in tried if each.own != design.own)
    if found := next(_with_traps(others, settings, turn), None):
        return found
    raise InputError("design.error.no_other_maze")


def _allowed(design: Design, grid: str, locks: Locks, difficulty: int | None) -> FittingLayouts:
    votes = wall_votes(design.squares(grid))
    locked = (edge for its_grid, edge in sorted(locks) if its_grid == grid)
    wanted = [Constraint("wall" if votes[edge] else "passage", grid, edge) for edge in locked]
    if difficulty and grid == HIDDEN:
        wanted.append(Constraint("difficulty", grid, range(difficulty, difficulty + 1)))
    return FittingLayouts(wanted)


def _with_traps(designs: Iterable[Design], settings: Settings, turn: int) -> Iterator[Design]:
    likely = (each for each in designs if _lets_pawn_near(each.own, turn - 1))
    return (each for each in likely if has_trap_at(settings.plan((each.playable(),)), turn))


def _lets_pawn_near(own: Squares, slides: int) -> bool:
    """Whether so many slides can bring the pawn beside A4. It is far quicker than playing."""
    reached = {PAWN_START}
    for _ in range(slides):
        for cell, way in product(sorted(reached), DIRECTIONS):
            while not has_wall(own, cell, way):
                reached.add(cell := cell + way.offset)
    ways_in = (way for way in DIRECTIONS if not has_wall(own, PLAYER_START, way))
    return any(PLAYER_START + way.offset in reached for way in ways_in)


def _step(place: int, count: int, steps: int) -> int:
    """Which of some even steps a place falls on. Even a short run reaches the last step."""
    if count < steps:
        return place * (steps - 1) // max(1, count - 1)
    return place * steps // count
