"""What to press, and why. The press follows from the belief alone, in whole numbers throughout."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..rules.buttons import DIGS, SLIDES, Button
from ..rules.chance import Chance
from ..rules.grid import PAWN_START, Cell
from ..rules.maze import Maze
from ..rules.turns import dig, slide
from .belief import Belief
from .lookahead import Branches, look_ahead
from .mazes import DIGGING, PLACE_OF_SQUARE, PRESSES, maze_table
from .measures import ONE
from .mirror import MIRROR_OPPONENT, mirrored
from .network import network_against
from .reasons import Reason, effects_of, purpose_of

# A strike deals new mazes, so it costs about a whole round.
STRIKE_TURNS = 20

# After this many turns without news, every few presses are a dig, if one can change anything.
_STALLED = 40
_STALL_PERIOD = 4
# These repeat one slide until a dig of theirs changes their plan, so any dig is worth trying.
_ATTACKERS, _STALLED_BY_ATTACKER = ("stalker", "hunter"), 16
# Nothing random breaks a circle of slides against the mirror, so it follows the likeliest maze.
_STALLED_BY_MIRROR = 8


class Advice(NamedTuple):
    press: Button
    reason: Reason
    # The turns that the round should still take after choosing each button, that turn included,
    # by `Button.square`. None is below that of `press`.
    scores: tuple[float, ...]

    @property
    def turns_left(self) -> float:
        return self.scores[self.press.square]

    def turns_lost(self, press: Button) -> float:
        return self.scores[press.square] - self.turns_left


def best_press(belief: Belief) -> Button:
    """The solver's press. It is never a dig that could be answered by a strike."""
    return belief.sure_win() or _chosen(belief, branches_of(belief))


def advise(belief: Belief) -> Advice:
    """`best_press`, with its reason and the price of every other press."""
    return advice_from(belief, branches_of(belief))


def branches_of(belief: Belief) -> Branches:
    return look_ahead(belief, network_against(belief.grid.opponent))


def advice_from(belief: Belief, branches: Branches) -> Advice:
    press = belief.sure_win() or _chosen(belief, branches)
    prices, useful = branches.prices() / ONE, branches.useful_presses(belief.grid)
    least = prices[PRESSES.index(press)]
    cheaper = (PRESSES[place] for place in np.flatnonzero(useful & (prices < least)))
    if not press.digs and any(map(belief.grid.risks_strike, cheaper)):
        reason = Reason.WAIT_OUT_THREAT
    else:
        reason = purpose_of(belief, press, effects_of(belief, press))

    losses = np.maximum(prices - least, 0)
    # A dig moves nothing, so at worst it wastes its turn; one that shows nothing does just that.
    losses[DIGGING] = np.where(useful, np.minimum(losses, 1), 1)[DIGGING]
    losses[DIGGING] += [STRIKE_TURNS * belief.strike_odds(each) for each in DIGS]
    losses[PRESSES.index(press)] = 0
    return Advice(press, reason, tuple((least + losses).take(PLACE_OF_SQUARE).tolist()))


def _chosen(belief: Belief, branches: Branches) -> Button:
    prices, quiet = branches.safe_prices(belief.grid), belief.turns_since_news
    if belief.grid.opponent == MIRROR_OPPONENT and quiet >= _STALLED_BY_MIRROR:
        allowed = [PRESSES[place] for place in np.flatnonzero(np.isfinite(prices))]
        return _line_against_mirror(belief) or Chance("stall", belief.turn_count).choice(allowed)
    if quiet % _STALL_PERIOD == 0 and not belief.threatened:
        is_stalled = quiet >= _STALLED and np.isfinite(prices[DIGGING]).any()
        if is_stalled or (belief.grid.opponent in _ATTACKERS and quiet >= _STALLED_BY_ATTACKER):
            return DIGS[prices[DIGGING].argmin()]
    return PRESSES[prices.argmin()]


def _line_against_mirror(belief: Belief) -> Button | None:
    """The first press of the shortest safe win in the likeliest maze, if there is such a win."""
    grid, worlds, place = belief.grid, belief.worlds, belief.worlds.weights.argmax()
    hidden = maze_table().maze_of(worlds.trees[place])

    @cache
    def after_slides(maze: Maze, you: Cell, pawn: Cell) -> list[tuple[Cell, Cell]]:
        stops = [(slide(maze, you, pawn, press), mirrored(press)) for press in SLIDES]
        return [(stop, slide(maze, pawn, stop, reply)) for stop, reply in stops]

    start = (int(worlds.you[place]), int(worlds.pawn[place])), (grid.you, grid.pawn)
    first_presses: dict[tuple, Button | None] = {start: None}
    queue = [start]
    for state in queue:
        (on_hidden, (you, pawn)), first = state, first_presses[state]
        for press in (each for each in DIGS if dig(hidden, *on_hidden, each) == PAWN_START):
            if belief.candidates == 1 or not grid._replace(you=you, pawn=pawn).risks_strike(press):
                return first or press
        following = zip(
            after_slides(hidden, *on_hidden), after_slides(grid.maze, you, pawn), strict=True
        )
        for press, later in zip(SLIDES, following, strict=True):
            if later not in first_presses:
                first_presses[later] = first or press
                queue.append(later)
    return None
