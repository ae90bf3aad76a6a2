"""A moment of a `force` puzzle: its state, and the edges that the player has seen by then."""

from typing import NamedTuple

from ...common.errors import InputError
from ...rules.buttons import SLIDES, Button
from ...rules.grid import PLAYER_START, Cell, Edge, edge_between
from ...rules.turns import Observation, Result, dig
from ..model import Puzzle
from .belief import Belief, Beliefs
from ..search.paths import NO_WALLS
from .fog import Fog
from .search import Search, State

MOST_WORK = 3_000_000


class Situation(NamedTuple):
    state: State
    walls: frozenset[Edge]
    passages: frozenset[Edge]

    def after(self, state: State, seen: Observation) -> "Situation":
        """An edge counts as seen when the press tried it from a known cell, and settled it."""
        source = state if seen.press.digs else self.state
        if seen.result is not Result.OPEN or len(source.belief.yours) > 1:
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


def opening(puzzle: Puzzle, search: Search) -> Situation:
    """The situation once the puzzle's turns are played. Raises `InputError` if no maze fits."""
    you, pawn, you_hidden, pawn_hidden = puzzle.start
    fog = Fog(puzzle.walls, puzzle.passages)
    belief = Beliefs(fog, MOST_WORK).of({(you_hidden, pawn_hidden): fog.all})
    situation = Situation(State(belief, (you, pawn)), puzzle.walls, puzzle.passages)
    for number, seen in enumerate(puzzle.turns, 1):
        state = _observed(search, situation.state, seen)
        if state is None:
            raise InputError("search.error.impossible_turn", number=number)
        situation = situation.after(state, seen)
    return situation


def _observed(search: Search, state: State, seen: Observation) -> State | None:
    press, dug, reply, result = seen
    if result is not Result.OPEN or reply is None or reply.digs != press.digs:
        return None
    if press.digs:
        you, pawn = state.own
        belief = state.belief.after_dig(press).get(dug)
        is_strike = dig(search.own, pawn, you, reply) == PLAYER_START
        return None if belief is None or is_strike else State(belief, state.own)
    pairs = search.own_after_replies(search.own_after_slide(state.own, press))
    return State(state.belief.after_slide(press).after_reply(reply), pairs[SLIDES.index(reply)])
