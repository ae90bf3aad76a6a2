"""Opponents that play fair: their view has no room for the player's maze."""

from collections.abc import Callable
from typing import NamedTuple

from .buttons import Button
from .chance import Chance
from .grid import Cell
from .matches import Answer
from .maze import Maze
from .rounds import Round


class Exchange(NamedTuple):
    """All that the opponent learns from a turn."""

    press: Button
    reply: Button
    dug: Cell | None  # by its own dig; None after a slide or a blocked dig


class OpponentView(NamedTuple):
    """All that the opponent has been shown in a round."""

    own: Maze  # the one that is hidden from the player
    seen: tuple[Exchange, ...]
    press: Button  # the one to answer now


# It must reply with a button of the press's type.
HonestOpponent = Callable[[OpponentView, Chance], Button]


def opponent_view(round_: Round, press: Button) -> OpponentView:
    seen = (Exchange(turn.press, turn.reply, turn.pawn_dug) for turn in round_.turns if turn.reply)
    return OpponentView(round_.layout.hidden, tuple(seen), press)


def refereed(opponent: HonestOpponent) -> Answer:
    """The answer that shows an opponent its view, and nothing else of the round."""

    def answer(round_: Round, press: Button, chance: Chance) -> Button:
        return opponent(opponent_view(round_, press), chance)

    return answer
