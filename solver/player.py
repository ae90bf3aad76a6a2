"""The solver as a player, and the belief behind what a player has been shown."""

from ..rules.buttons import Button
from ..rules.chance import Chance
from ..rules.matches import Player
from ..rules.maze import Maze
from ..rules.rounds import PlayerView
from ..rules.turns import DigRule, Observation
from .advice import best_press
from .belief import Belief
from .own_grid import CLASSIC
from .worlds import HistoryCache

_beliefs: HistoryCache[tuple[Maze, str, DigRule], Observation, Belief] = HistoryCache(
    lambda start: Belief.start(*start), Belief.after
)


def belief_of(
    view: PlayerView, opponent: str = CLASSIC, dig_rule: DigRule = DigRule.MANUAL
) -> Belief:
    """Called after each turn, this costs one update. Raises `InputError` as `Belief.after` does."""
    return _beliefs.state_after((view.own, opponent, dig_rule), view.seen)


def solver_player(opponent: str = CLASSIC, dig_rule: DigRule = DigRule.MANUAL) -> Player:
    """A player that follows the advice. Before many games, `tables.warm_up` saves time."""

    def press(view: PlayerView, chance: Chance) -> Button:
        return best_press(belief_of(view, opponent, dig_rule))

    return press
