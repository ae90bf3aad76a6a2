"""Judging each press of a round on what the player could know at the time."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from ..common.errors import InputError
from ..rules.buttons import Button
from ..rules.rounds import Round
from .advice import Advice, Reason, advise
from .belief import Belief
from .own_grid import CLASSIC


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


class Judgement(NamedTuple):
    press: Button
    verdict: Verdict
    turns_lost: float
    advice: Advice
    lapse: Lapse | None


def judge(belief: Belief, press: Button) -> Judgement:
    advice = advise(belief)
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
    for observation in view.seen:
        yield judge(belief, observation.press)
        belief = belief.after(observation)


def _lapse(belief: Belief, advice: Advice, press: Button) -> Lapse | None:
    if press == advice.press:
        return None
    if press.digs and belief.threatened:
        return Lapse.RISKED_STRIKE
    return Lapse.MISSED_WIN if advice.reason is Reason.SURE_WIN else None
