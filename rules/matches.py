"""Putting a player and an opponent on either side of a round."""

from collections.abc import Callable

from .buttons import BUTTONS, Button
from .chance import Chance
from .maze import Layout
from .rounds import PlayerView, Round
from .turns import Result, wins

# A player chooses a press from what it has been shown.
Player = Callable[[PlayerView, Chance], Button]

# The referee's side of an opponent: it hands the opponent its own view of the round, and
# returns the reply to a press.
Answer = Callable[[Round, Button, Chance], Button]


def press_at_random(view: PlayerView, chance: Chance) -> Button:
    return chance.choice(BUTTONS)


def play_against(round_: Round, press: Button, answer: Answer, chance: Chance) -> Round:
    """The round after a press and, unless that wins, the opponent's reply."""
    if wins(round_.layout, round_.positions, press):
        return round_.play(press)
    return round_.play(press, answer(round_, press, chance))


def play_match(layout: Layout, player: Player, answer: Answer, seed: str, max_turns: int) -> Round:
    """One round, played until a win, a strike or `max_turns`."""
    players_chance, opponents_chance = Chance(seed, "player"), Chance(seed, "opponent")
    round_ = Round(layout)
    view = round_.player_view
    while round_.result is Result.OPEN and len(round_.turns) < max_turns:
        round_ = play_against(round_, player(view, players_chance), answer, opponents_chance)
        view = PlayerView(view.own, (*view.seen, round_.turns[-1].observation))
    return round_
