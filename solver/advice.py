"""What to press, and why. Advice follows from the belief alone, in whole numbers throughout."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from ..rules.buttons import BUTTONS, Button
from ..rules.chance import Chance
from .belief import Belief
from .mazes import DIGGING, PLACE_OF_SQUARE, PRESSES, Array
from .measures import ONE, Outlook, Prospects, outlook_of
from .network import Network

# A strike deals new mazes, so it costs about a whole round.
STRIKE_TURNS = 22

_PRESS_COST = Network.bundled("press_cost")
_TURNS_LEFT = Network.bundled("turns_left")

# After this many turns without news, every few presses try something new.
_STALLED = 16
_STALL_PERIOD = 4
_NEAR_BEST = ONE // 2
_FREEING = -ONE // 8  # narrowing below this gives the opponent back a direction


class Reason(StrEnum):
    SURE_WIN = "sure_win"  # the dig wins in every maze left
    LIKELY_WIN = "likely_win"  # it wins at least half of the time
    POSSIBLE_WIN = "possible_win"  # it wins at least one time in five
    LOCATE = "locate"  # it mostly helps to find where the piece is
    LEARN_WALL = "learn_wall"  # it shows whether a way is open
    ADVANCE = "advance"  # the slide should bring the piece nearer to D1
    STEP_ASIDE = "step_aside"  # the pawn is likely in the way, and the slide makes room
    WAIT_FOR_PAWN = "wait_for_pawn"  # the piece likely stays, while the pawn has to move
    EXPLORE = "explore"  # the slide leads to a better place to dig or slide from
    WAIT_OUT_THREAT = "wait_out_threat"  # a dig would be best, but risks a strike
    BREAK_STALL = "break_stall"  # the press is meant to shake things up, or to stir the opponent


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


def advise(belief: Belief) -> Advice:
    """The solver's press. It is never a dig that could be answered by a strike."""
    outlook = outlook_of(belief)
    if outlook.situation.best_win == ONE and (winning := belief.sure_win()) is not None:
        return Advice(winning, Reason.SURE_WIN, _scores_beside_a_win(outlook, winning))
    inputs = outlook.inputs()
    costs, considered = _PRESS_COST(inputs), worth_considering(outlook)
    allowed = np.flatnonzero(considered)
    best = int(allowed[costs[allowed].argmin()])
    place = _stall_breaker(belief, outlook, costs, allowed) if _is_stalled(belief) else best
    if belief.threatened and (costs < costs[best])[_useful_digs(outlook)].any():
        reason = Reason.WAIT_OUT_THREAT
    else:
        reason = _purpose(belief, outlook, place) if place == best else Reason.BREAK_STALL
    turns_left = max(ONE, int(_TURNS_LEFT(inputs[best])))
    losses = _losses(outlook, costs - costs[place], considered)
    return Advice(PRESSES[place], reason, _by_square(turns_left + losses))


def worth_considering(outlook: Outlook) -> Array:
    """[press]: false for digs under threat, and for those that would change nothing."""
    slides = outlook.prospects.digs == 0
    return slides if outlook.situation.threatened else slides | _useful_digs(outlook)


def _useful_digs(outlook: Outlook) -> Array:
    prospects, influence, _ = outlook
    steers = (influence.steering < 0) | (influence.narrowing < 0)
    return (prospects.digs > 0) & ((prospects.bits > 0) | (prospects.win > 0) | steers)


def _is_stalled(belief: Belief) -> bool:
    quiet = belief.turns_since_news
    return quiet >= _STALLED and quiet % _STALL_PERIOD == 0


def _stall_breaker(belief: Belief, outlook: Outlook, costs: Array, allowed: Array) -> int:
    """The network has seen few stalls, and the same best press for ever can keep one going."""
    prospects, influence, _ = outlook
    is_fresh = (prospects.digs > 0) & ((prospects.bits > 0) | (influence.narrowing < _FREEING))
    fresh_digs = allowed[is_fresh[allowed]]
    if len(fresh_digs) > 0:
        return int(fresh_digs[costs[fresh_digs].argmin()])
    near_best = allowed[costs[allowed] <= costs[allowed].min() + _NEAR_BEST]
    return Chance("stall", belief.turn_count).choice(near_best.tolist())


def _purpose(belief: Belief, outlook: Outlook, place: int) -> Reason:
    prospects = outlook.prospects
    if PRESSES[place].digs:
        return _purpose_of_dig(belief, prospects, place)
    if prospects.advance[place] >= ONE // 4:
        return Reason.ADVANCE
    if outlook.situation.obstructed < ONE // 2:
        return Reason.EXPLORE
    return Reason.STEP_ASIDE if prospects.success[place] >= ONE // 2 else Reason.WAIT_FOR_PAWN


def _purpose_of_dig(belief: Belief, prospects: Prospects, place: int) -> Reason:
    # A hint shows the exact odds beside the reason, so the sample's would not do.
    win = belief.win_odds(PRESSES[place]) if prospects.win[place] else 0
    if win >= 1 / 5:
        return Reason.LIKELY_WIN if win >= 1 / 2 else Reason.POSSIBLE_WIN
    if prospects.bits[place] == 0:
        return Reason.BREAK_STALL
    locates = -2 * prospects.scatter[place] > prospects.bits[place]
    return Reason.LOCATE if locates else Reason.LEARN_WALL


def _losses(outlook: Outlook, extra_costs: Array, considered: Array) -> Array:
    """[press]: the turns lost by each, where the network's word alone is not enough."""
    losses = np.maximum(extra_costs, 0)
    # A dig moves nothing, so at worst it wastes its turn; one that shows nothing does just that.
    losses[DIGGING] = np.where(considered, np.minimum(losses, ONE), ONE)[DIGGING]
    if outlook.situation.threatened:
        losses[DIGGING] += STRIKE_TURNS * (ONE - outlook.prospects.win[DIGGING])
    return losses


def _scores_beside_a_win(outlook: Outlook, winning: Button) -> tuple[float, ...]:
    losses = np.maximum(outlook.prospects.regret, ONE)
    losses[PRESSES.index(winning)] = 0
    return _by_square(ONE + losses)


def _by_square(turns: Array) -> tuple[float, ...]:
    listed = turns.tolist()
    return tuple(listed[PLACE_OF_SQUARE[button.square]] / ONE for button in BUTTONS)
