"""Explains a shortest line of a `plan` puzzle by named steps, as a person would come to it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...rules.buttons import SLIDES, Button
from ...rules.grid import NEIGHBOURS, PLAYER_START, Cell
from ...rules.turns import dig
from ...solver.mirror import mirrored
from ..model import Step
from ..search.grading import CALCULATE, Scale, Technique
from ..search.paths import way_between
from ..search.steps import step
from .search import Search, State, after_slide

SCALE = Scale(
    {
        "finish": Technique(1, 0),
        "grave": Technique(1, 2),
        "walk": Technique(1, 1),
        "let_out": Technique(1, 2, ("let_out", "mirror")),
        "drag": Technique(1, 2, ("mirror",)),
        "wait": Technique(1, 2, ("waiting", "mirror")),
        "brake": Technique(2, 4, ("brake", "mirror")),
        "step_aside": Technique(2, 6, ("detour", "mirror")),
        "order": Technique(3, 4, ("order",)),
        "walled_off": Technique(1, 2),
        "guard": Technique(2, 4, ("guard", "two_grids")),
        "draw_off": Technique(2, 4, ("two_grids",)),
        "other_side": Technique(2, 4, ("two_grids",)),
        "own_move": Technique(2, 2, ("two_grids",)),
        CALCULATE: Technique(5, 18),
    },
    efforts=(6, 11, 14, 17),
)
_MOST_LINES = 12
# A person sees the point of this many slides in a row that do not head for the next dig.
_MOST_MANOEUVRES = 3
_MANOEUVRES = ("wait", "step_aside", "own_move")


class Move(NamedTuple):
    state: State  # before the press
    press: Button


Line = tuple[Move, ...]


def reason(search: Search, state: State, presses: int) -> list[Step]:
    """The steps of the shortest line that is easiest to find. Each press is in one of them."""
    lines = islice(shortest_lines(search, state, presses), _MOST_LINES)
    return min((_explained(search, line) for line in lines), key=SCALE.effort)


def shortest_lines(search: Search, state: State | None, presses: int) -> Iterator[Line]:
    if state is None:
        yield ()
        return
    distinct = {}
    for press, after in search.best_moves(state, presses):
        distinct.setdefault(after, press)
    for after, press in distinct.items():
        for rest in shortest_lines(search, after, presses - 1):
            yield (Move(state, press), *rest)


def _explained(search: Search, line: Line) -> list[Step]:
    steps: list[Step] = []
    said: set[tuple[str, tuple[Cell, ...]]] = set()
    manoeuvres = 0
    for index, (_, press) in enumerate(line):
        rest = line[index:]
        for idea in (*_order(search, rest), *_strike_avoided(search, rest)):
            if (idea.technique, idea.cells) not in said:
                said.add((idea.technique, idea.cells))
                steps.append(idea)
        move = _dig(search, rest[0]) if press.digs else _slide(search, rest)
        manoeuvres = manoeuvres + 1 if move.technique in _MANOEUVRES else 0
        if manoeuvres > _MOST_MANOEUVRES:
            move = step("search.plan.calculate")
        steps.append(move._replace(press=press))
    return steps


def _target(search: Search, move: Move) -> Cell:
    target = dig(search.hidden.maze, *move.state.hidden, move.press)
    assert target is not None
    return target


def _next_dig(line: Line) -> Move:
    return next(move for move in line if move.press.digs)


def _order(search: Search, line: Line) -> Iterator[Step]:
    """Said when the nearest grave has to be left for later."""
    state, maze = line[0].state, search.hidden.maze
    if len(state.graves) < 2:
        return
    first = _target(search, _next_dig(line))
    # Standing on a grave is like standing two cells off: one slide is needed either way.
    far = {grave: len(way_between(maze, state.hidden[0], grave)) or 2 for grave in state.graves}
    nearest = min(sorted(state.graves), key=far.__getitem__)
    if far[nearest] < far[first] and not _can_come_first(search, state, nearest, len(line)):
        yield step("search.plan.order", nearest=nearest, first=first)


def _can_come_first(search: Search, state: State, grave: Cell, presses: int) -> bool:
    states = {state}
    for left in range(presses, 0, -1):
        later = {to for at in states for _, to in search.best_moves(at, left) if to is not None}
        if any(grave not in after.graves for after in later):
            return True
        states = {after for after in later if after.graves == state.graves}
    return False


def _strike_avoided(search: Search, line: Line) -> Iterator[Step]:
    """Said when a press that looks best on the hidden grid leads to a strike, unlike this line."""
    trap = _tempting_strike(search, line[0].state, len(line))
    if trap is None:
        return
    grave = _target(search, trap)
    safe = next(move for move in line if move.press.digs and _target(search, move) == grave)
    assert trap.state.own is not None and safe.state.own is not None
    post = trap.state.own[1]
    you, pawn = safe.state.own
    if you == PLAYER_START and search.own.exits[pawn][mirrored(safe.press).direction] == you:
        yield step("search.plan.guard", grave=grave, own_post=post)
    elif safe.press != trap.press:
        yield step("search.plan.other_side", grave=grave, own_post=post, side=safe.state.hidden[0])
    else:
        yield step("search.plan.draw_off", grave=grave, own_post=post)


def _tempting_strike(search: Search, state: State, presses: int) -> Move | None:
    """The fatal dig of a shortest line for the hidden grid that begins with a wrong press."""
    blind = state._replace(own=None)
    fewest = search.hidden.fewest(state.graves)[state.hidden]
    best = search.best_presses(state, presses)
    for press, after in search.best_moves(blind, fewest):
        if press not in best:
            rest = next(shortest_lines(search, after, fewest - 1))
            return first_strike(search, state, (Move(blind, press), *rest))
    return None


def first_strike(search: Search, state: State, line: Line) -> Move | None:
    """Where a line that was made for the hidden grid alone meets a strike on the own one."""
    own = state.own
    for at, press in line[:-1]:
        if not press.digs:
            own = own and after_slide(search.own, own, press)
        elif search.is_strike(own, press):
            return Move(at._replace(own=own), press)
    return None


def _dig(search: Search, move: Move) -> Step:
    if not move.state.graves:
        return step("search.plan.finish", cell=move.state.hidden[0])
    grave = _target(search, move)
    assert move.state.own is not None
    you, pawn = move.state.own
    if NEIGHBOURS[pawn][mirrored(move.press).direction] != PLAYER_START:
        return step("search.plan.grave", grave=grave)
    if you == PLAYER_START:
        return step("search.plan.grave.guarded", grave=grave, own_post=pawn)
    return step("search.plan.walled_off", grave=grave, own_post=pawn)


def _slide(search: Search, line: Line) -> Step:
    state, maze = line[0].state, search.hidden.maze
    you, pawn = state.hidden
    end, pawn_end = line[1].state.hidden
    next_dig = _next_dig(line)
    target, stand = _target(search, next_dig), next_dig.state.hidden[0]
    fewest = search.hidden.fewest(state.graves)
    if fewest[end, pawn_end] >= fewest[you, pawn]:
        return _own_move(state, line[1].state)
    lets_out = _blocks(search, you, pawn, target) and not _blocks(search, end, pawn_end, target)
    where = "on" if pawn == target else "before"
    if end == you and lets_out:
        return step(f"search.plan.let_out.{where}.waiting", pawn=pawn, target=target, to=pawn_end)
    if end == you:
        return step("search.plan.wait", cell=you, to=pawn_end)
    if end not in way_between(maze, you, stand):
        key = "search.plan.step_aside.alone" if pawn == pawn_end else "search.plan.step_aside"
        return step(key, cell=end, to=pawn_end)
    if lets_out:
        key = f"search.plan.let_out.{where}.going"
        return step(key, pawn=pawn, target=target, to=pawn_end, cell=end)
    return _towards(search, line, target, stand)


def _own_move(before: State, after: State) -> Step:
    """A slide that gains nothing on the hidden grid, and is made to avoid a strike."""
    assert after.own is not None
    if before.own == after.own:
        return step("search.plan.own_move.hidden", cell=after.hidden[0], to=after.hidden[1])
    key = "search.plan.own_move.still" if before.hidden == after.hidden else "search.plan.own_move"
    return step(key, own_cell=after.own[0], own_to=after.own[1])


def _towards(search: Search, line: Line, target: Cell, stand: Cell) -> Step:
    """A slide on the way to the next dig. Its count may be chosen for the pawn's sake."""
    state, press = line[0]
    end, pawn_end = line[1].state.hidden
    way = way_between(search.hidden.maze, state.hidden[0], stand)
    ends = {
        other: pair
        for other, pair in zip(SLIDES, search.hidden.slides[state.hidden], strict=True)
        if other.direction == press.direction and pair[0] in way
    }
    # The plain press goes as far along the way as it can, and counts no further.
    plain = max(ends, key=lambda other: way.index(ends[other][0]))
    if ends[plain] == (end, pawn_end) or plain in search.best_presses(state, len(line)):
        return step("search.plan.walk", cell=end, target=target)
    if ends[plain][0] == end:
        return step("search.plan.brake", cell=end, to=pawn_end)
    return step("search.plan.drag", cell=end, to=pawn_end)


def _blocks(search: Search, you: Cell, pawn: Cell, target: Cell) -> bool:
    return pawn in way_between(search.hidden.maze, you, target)
