"""What to press, and why. The press follows from the belief alone, in whole numbers throughout."""

from typing import NamedTuple

import numpy as np

from ..rules.buttons import DIGS, SLIDES, Button
from ..rules.chance import Chance
from ..rules.grid import CELLS, PAWN_START
from .belief import Belief
from .lookahead import Branches, look_ahead
from .mazes import DIGGING, MIRRORED_SLIDES, PLACE_OF_SQUARE, PRESSES, SLIDING, Array, maze_table
from .measures import ONE
from .mirror import MIRROR_OPPONENT
from .network import network_against
from .reasons import Reason, effects_of, purpose_of
from .tables import mirror_table

# A strike deals new mazes, so it costs about a whole round.
STRIKE_TURNS = 20

# After this many turns without news, every few presses are a dig, if one can change anything.
_STALLED = 24
_STALL_PERIOD = 4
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
    losses[DIGGING] += [STRIKE_TURNS * belief.strike_odds(dig) for dig in DIGS]
    losses[PRESSES.index(press)] = 0
    return Advice(press, reason, tuple((least + losses).take(PLACE_OF_SQUARE).tolist()))


def _chosen(belief: Belief, branches: Branches) -> Button:
    prices, quiet = branches.safe_prices(belief.grid), belief.turns_since_news
    if belief.grid.opponent == MIRROR_OPPONENT and quiet >= _STALLED_BY_MIRROR:
        planned = PRESSES[_turns_in_likeliest_maze(belief).argmin()]
        is_safe = not belief.grid.risks_strike(planned)
        return planned if is_safe else Chance("stall", belief.turn_count).choice(SLIDES)
    if quiet >= _STALLED and quiet % _STALL_PERIOD == 0 and np.isfinite(prices[DIGGING]).any():
        prices[SLIDING] = np.inf
    return PRESSES[prices.argmin()]


def _turns_in_likeliest_maze(belief: Belief) -> Array:
    """[press]: the turns that the shortest win against the mirror takes after it."""
    table, (trees, you, pawn) = maze_table(), belief.worlds.at(belief.worlds.weights.argmax()[None])
    reached = table.reached_by_all(trees, you, pawn)[:, 0]
    pawns = table.reached_by(trees, pawn, reached[SLIDING], MIRRORED_SLIDES)
    after_slides = mirror_table().covering(trees)[trees, reached[SLIDING] * len(CELLS) + pawns]
    return np.concatenate([after_slides, np.where(reached[DIGGING] == PAWN_START, 0, np.inf)])
