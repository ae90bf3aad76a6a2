"""Judging each press of a round on what the player could know at the time."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from ..common.errors import InputError
from ..rules.buttons import DIGS, SLIDES, Button
from ..rules.rounds import Round
from ..rules.turns import Observation, Result
from .advice import STRIKE_TURNS, Advice, advice_from, advise, branches_of
from .belief import Belief
from .lookahead import Branches
from .mazes import PRESSES
from .measures import ONE
from .own_grid import CLASSIC
from .reasons import Reason


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Lapse(StrEnum):
    """What makes a press a blunder, however few turns it loses."""

    RISKED_STRIKE = "risked_strike"
    MISSED_WIN = "missed_win"


# The most turns that a press can lose and still earn each verdict. Wasting a turn loses 1.
_LIMITS = ((0.1, Verdict.BEST), (0.6, Verdict.GOOD), (1, Verdict.INACCURACY), (4, Verdict.MISTAKE))
# The turns lost at which each half of the accuracy is used up.
_NO_CREDIT, _NO_CREDIT_IN_KIND = 2, 0.5


class Judgement(NamedTuple):
    press: Button
    verdict: Verdict
    turns_lost: float
    advice: Advice
    lapse: Lapse | None
    luck: float = 0  # the turns that the press's outcome saved, over what could be expected of it

    @property
    def accuracy(self) -> float:
        """From 0 to 1. Half goes by the best press, and half by the best press of the same kind.

        The second half credits a dig in the right place even where a slide was due, which is what
        tells a player who follows the maze from one who does not.
        """
        if self.lapse is not None:
            return 0
        kind = DIGS if self.press.digs else SLIDES
        lost_in_kind = self.turns_lost - min(map(self.advice.turns_lost, kind))
        overall = max(0, 1 - self.turns_lost / _NO_CREDIT)
        return (overall + max(0, 1 - lost_in_kind / _NO_CREDIT_IN_KIND)) / 2


class Score(NamedTuple):
    accuracy: int  # in per cent
    turns: int
    lost: float  # turns, against the advice
    luck: float  # turns saved, or taken if below 0

    @staticmethod
    def of(judged: Sequence[Judgement]) -> "Score":
        return Score(
            accuracy=round(100 * fmean(each.accuracy for each in judged)),
            turns=len(judged),
            lost=sum(each.turns_lost for each in judged),
            luck=sum(each.luck for each in judged),
        )


def judge(belief: Belief, press: Button) -> Judgement:
    """With no luck, since the outcome is not known."""
    return _judged(belief, advise(belief), press)


def _judged(belief: Belief, advice: Advice, press: Button) -> Judgement:
    lost = advice.turns_lost(press)
    lapse = _lapse(belief, advice, press)
    earned = next((verdict for limit, verdict in _LIMITS if lost <= limit), Verdict.BLUNDER)
    return Judgement(press, Verdict.BLUNDER if lapse else earned, lost, advice, lapse)


def judgements(round_: Round, opponent: str = CLASSIC) -> Iterator[Judgement]:
    """One for each turn, worked out as it is asked for.

    Raises `InputError` at once, not on the first step, unless the hidden maze is perfect.
    """
    if not round_.layout.hidden.is_perfect:
        raise InputError("errors.maze.imperfect").at(part="hidden")
    return _judgements(round_, opponent)


def review(round_: Round, opponent: str = CLASSIC) -> list[Judgement]:
    return list(judgements(round_, opponent))


def _judgements(round_: Round, opponent: str) -> Iterator[Judgement]:
    view = round_.player_view
    belief = Belief.start(view.own, opponent, round_.dig_rule)
    branches = branches_of(belief)
    for seen in view.seen:
        judged = _judged(belief, advice_from(belief, branches), seen.press)
        luck = _luck_of_dig(belief, branches, seen) if seen.press.digs else 0
        if seen.result is Result.OPEN:
            belief, earlier = belief.after(seen), branches
            branches = branches_of(belief)
            if not seen.press.digs:
                luck = earlier.luck_until(branches, PRESSES.index(seen.press))
        yield judged._replace(luck=luck)


def _luck_of_dig(belief: Belief, branches: Branches, seen: Observation) -> float:
    """The turns left on average over all that the dig might show, less those after its result."""
    luck = STRIKE_TURNS * (belief.strike_odds(seen.press) - (seen.result is Result.STRIKE))
    expected = int(branches.prices()[PRESSES.index(seen.press)]) / ONE - 1
    if seen.result is Result.SOLVED:
        return luck + expected
    branch = branches.branch_of(seen) if seen.result is Result.OPEN else None
    return luck if branch is None else luck + expected - int(branches.turns_left[branch]) / ONE


def _lapse(belief: Belief, advice: Advice, press: Button) -> Lapse | None:
    if press == advice.press:
        return None
    if belief.grid.risks_strike(press):
        return Lapse.RISKED_STRIKE
    return Lapse.MISSED_WIN if advice.reason is Reason.SURE_WIN else None
