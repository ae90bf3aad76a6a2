"""Why a state cannot be won in time, with a maze that shows it."""

from collections.abc import Callable
from functools import cache

from ...rules.buttons import Button
from ...rules.grid import PAWN_START, Cell
from ..maze_sets import Mazes
from ..search.steps import say
from .belief import Belief, Case, union
from .fog import Fog
from .search import IGNORED, Search, State


def refute_strike(state: State, press: Button) -> tuple[Case, str]:
    failed = next(iter(state.belief.after_dig(press).values()))
    return failed.cases[0], say("search.wrong.strike", own_cell=state.own[1])


def refute(search: Search, state: State, left: int) -> tuple[Case, str]:
    belief = state.belief
    fog = belief.maker.fog
    if left == 0:
        return belief.cases[0], say("search.wrong.out_of_presses")
    if case := first_case(belief, lambda you, pawn: fog.cut_off(pawn)[you]):
        (_, pawn), _ = case
        key = "search.wrong.pawn_on_goal" if pawn == PAWN_START else "search.wrong.cut_off"
        return case, say(key, cell=pawn)
    if case := first_case(belief, lambda you, _: fog.too_far(left)[you]):
        (you, _), _ = case
        if you == PAWN_START:
            return case, say("search.wrong.on_goal")
        return case, say("search.wrong.too_far", cell=you, count=left)
    if search.wins(State(belief, IGNORED), left):
        return belief.cases[0], say("search.wrong.unguarded", own_cell=state.own[1])
    lost = lost_in_plain_sight(fog)
    if case := first_case(belief, lambda you, pawn: lost(you, pawn, left)):
        (_, pawn), _ = case
        return case, say("search.wrong.outrun", cell=pawn)
    case = first_case(belief, lambda you, _: fog.too_far(left - 1)[you])
    return case or belief.cases[0], say("search.wrong.unsure", count=left)


def first_case(belief: Belief, where: Callable[[Cell, Cell], Mazes]) -> Case | None:
    narrowed = ((cells, mazes & where(*cells)) for cells, mazes in belief.cases)
    return next((case for case in narrowed if case[1]), None)


def lost_in_plain_sight(fog: Fog) -> Callable[[Cell, Cell, int], Mazes]:
    """For two cells and some presses, the mazes that would be lost even with no fog."""

    @cache
    def lost(you: Cell, pawn: Cell, presses: int) -> Mazes:
        hopeless = fog.too_far(presses)[you] | fog.cut_off(pawn)[you]
        if presses <= 1 or hopeless == fog.all:
            return hopeless
        mazes = lost(you, pawn, 1)
        for stop, going in fog.reach(you, pawn):
            if going & mazes & ~fog.too_far(presses - 1)[stop]:
                replies = fog.reach(pawn, stop)
                mazes &= ~going | union(
                    where & lost(stop, to, presses - 1) for to, where in replies
                )
        return mazes

    return lost
