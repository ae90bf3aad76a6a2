"""A slide or a dig on the hidden grid, and what it can have come to.

A red dig is treated as a slide of one cell that went nowhere: a wall, the border or the pawn
stopped it, just as they stop a slide.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ...rules.buttons import BUTTONS, Button
from ...rules.grid import NEIGHBOURS, Cell, edge_between
from ...rules.turns import Observation, Result
from .knowledge import Knowledge, Spot
from .masks import ALL_CELLS, ALL_EDGES, EDGE_BITS, cells_in


class Attempt(NamedTuple):
    turn: int  # from 1
    button: Button
    before: Spot
    after: Spot  # the same as `before` for a dig
    rival: Spot
    dug: Cell | None = None


class Route(NamedTuple):
    """One way that an attempt could go. All fields are masks."""

    origin: int
    end: int
    cells: int  # from the origin to the end
    crossed: int
    stop: int = 0  # the edge at which it fell short, if it did
    ahead: int = 0  # the cell beyond that edge


class Outcome(NamedTuple):
    """What the routes that are still possible have in common. All fields are masks."""

    ends: int  # whatever is known of the end; the other fields take that into account
    origins: int
    cells: int
    crossed: int
    stop: int
    ahead: int  # of any of the routes
    rivals: int  # where the rival can have stood


def attempts_in(turns: Sequence[Observation]) -> Iterator[Attempt]:
    """The pawn's digs are left out, as they fall on the other grid."""
    you, pawn = 0, 1
    for number, (press, dug, flash, result) in enumerate(turns, 1):
        if result is not Result.OPEN:
            return
        if press.digs:
            yield Attempt(number, press, you, you, pawn, dug)
        elif flash is not None:
            yield Attempt(number, press, you, you + 2, pawn)
            yield Attempt(number, flash, pawn, pawn + 2, you + 2)
            you, pawn = you + 2, pawn + 2


def outcome_of(attempt: Attempt, known: Knowledge) -> Outcome:
    _, button, before, after, rival, _ = attempt
    cells = known.cells
    edges = edges_in_reach(button.square, cells[before])
    walls, passages = known.walls & edges, known.passages & edges
    return _outcome(button.square, cells[before], cells[after], cells[rival], walls, passages)


def ends_in_reach(attempt: Attempt, known: Knowledge) -> int:
    """Where it can end, whatever the walls and wherever the rival."""
    routes = routes_from(attempt.button.square, known.cells[attempt.before])
    return sum({route.end for route in routes})


@lru_cache(maxsize=1 << 15)
def _outcome(square: Cell, before: int, after: int, rival: int, walls: int, open_: int) -> Outcome:
    ends = origins = aheads = rivals = 0
    shared_cells, shared_crossed, shared_stop = ALL_CELLS, ALL_EDGES, ALL_EDGES
    for origin, end, cells, crossed, stop, ahead in routes_from(square, before):
        room = rival & (ahead if stop & open_ else ~cells)
        if crossed & walls or not room:
            continue
        ends |= end
        if end & after:
            origins |= origin
            aheads |= ahead
            rivals |= room
            shared_cells &= cells
            shared_crossed &= crossed
            shared_stop &= stop
    if not origins:
        return Outcome(ends, 0, 0, 0, 0, 0, ALL_CELLS)
    return Outcome(ends, origins, shared_cells, shared_crossed, shared_stop, aheads, rivals)


@lru_cache(maxsize=1 << 13)
def edges_in_reach(square: Cell, origins: int) -> int:
    """The edges that can bear on a press of this square from these cells."""
    edges = 0
    for route in routes_from(square, origins):
        edges |= route.stop
    return edges


@lru_cache(maxsize=1 << 13)
def routes_from(square: Cell, origins: int) -> tuple[Route, ...]:
    return tuple(route for cell in cells_in(origins) for route in _routes(square, cell))


@cache
def _routes(square: Cell, origin: Cell) -> tuple[Route, ...]:
    button, routes = BUTTONS[square], []
    cell, cells, crossed = origin, 1 << origin, 0
    for _ in range(button.steps or 1):
        ahead = NEIGHBOURS[cell][button.direction]
        if ahead is None:
            break
        edge = EDGE_BITS[edge_between(cell, ahead)]
        routes.append(Route(1 << origin, 1 << cell, cells, crossed, edge, 1 << ahead))
        if button.digs:
            return tuple(routes)
        cell, cells, crossed = ahead, cells | 1 << ahead, crossed | edge
    return (*routes, Route(1 << origin, 1 << cell, cells, crossed))
