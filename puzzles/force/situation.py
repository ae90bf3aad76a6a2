"""A moment of a `force` puzzle: its state, and the edges that the player has seen by then."""

from typing import NamedTuple

from ...common.errors import InputError
from ...rules.buttons import Button
from ...rules.grid import Cell, Edge, edge_between
from ...rules.turns import Observation, Result, slide
from ..model import Puzzle
from ..search.paths import NO_WALLS
from .belief import Belief, Beliefs
from .fog import Fog
from .search import Search, State

MOST_WORK = 100_000  # about a second


class Situation(NamedTuple):
    state: State
    walls: frozenset[Edge]
    passages: frozenset[Edge]

    def after(self, state: State, seen: Observation) -> "Situation":
        """An edge counts as seen when the press tried it from a known cell, and settled it."""
        source = state if seen.press.digs else self.state
        if seen.result is not Result.OPEN or len(source.belief.yours) != 1:
            return self._replace(state=state)
        tried = tried_edges(source.belief, source.belief.yours[0], seen.press)
        walls, passages = state.belief.settled(tried)
        return Situation(state, self.walls.union(walls), self.passages.union(passages))


def tried_edges(belief: Belief, cell: Cell, press: Button) -> list[Edge]:
    """The edges that a press from this cell may cross, dig through or stop at."""
    edges, going = [], belief.mazes_with_you_on(cell)
    for _ in range(press.steps or 1):
        ahead = NO_WALLS.exits[cell][press.direction]
        if ahead is None or not going:
            break
        edges.append(edge_between(cell, ahead))
        going &= belief.maker.fog.open[edges[-1]]
        cell = ahead
    return edges


def opening(puzzle: Puzzle, search: Search, most_work: int = MOST_WORK) -> Situation:
    """The situation once the puzzle's turns are played. Raises `InputError` if no maze fits."""
    you, pawn, you_hidden, pawn_hidden = puzzle.start
    fog = Fog(puzzle.walls, puzzle.passages)
    belief = Beliefs(fog, most_work).of({(you_hidden, pawn_hidden): fog.all})
    situation = Situation(State(belief, (you, pawn)), puzzle.walls, puzzle.passages)
    for number, seen in enumerate(puzzle.turns, 1):
        state = _observed(search, situation.state, seen)
        if state is None:
            raise InputError("search.error.impossible_turn", number=number)
        situation = situation.after(state, seen)
    return situation


def _observed(search: Search, state: State, seen: Observation) -> State | None:
    press, dug, reply, _ = seen
    assert reply is not None
    if press.digs:
        belief = state.belief.after_dig(press).get(dug)
        return belief and State(belief, state.own)
    you, pawn = search.own_after_slide(state.own, press)
    own = you, slide(search.own, pawn, you, reply)
    return State(state.belief.after_slide(press).after_reply(reply), own)
