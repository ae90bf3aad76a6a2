"""Games that the program plays against itself."""

from typing import NamedTuple

from ..rules.chance import Chance
from ..rules.generator import deal_layout
from ..rules.matches import Player, play_match, press_at_random
from ..rules.rounds import Round
from .opponents import opponent_named

_PLAYERS: dict[str, Player] = {"random": press_at_random}


class Simulation(NamedTuple):
    seed: int
    player: str
    opponent: str
    max_turns: int

    def play(self, game: int) -> Round:
        """The game with that number, which does not depend on the games before it."""
        seed = f"simulate/{self.seed}/{game}"
        layout = deal_layout(Chance(seed, "deal"))
        answer = opponent_named(self.opponent)
        return play_match(layout, _PLAYERS[self.player], answer, seed, self.max_turns)
