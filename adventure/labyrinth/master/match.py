"""A game under way: its present state, and all that has been said."""

from collections.abc import Iterator

from .announcements import Exchange, Order
from .maze import Maze
from .rules import obey
from .state import Fate, State, opening_state


class Match:
    def __init__(self, maze: Maze, fate: Fate) -> None:
        self.state = opening_state(maze, fate)
        self.exchanges: list[Exchange] = []

    def order(self, player: int, order: Order) -> Exchange:
        self.state, exchange = obey(self.state, player, order)
        self.exchanges.append(exchange)
        return exchange

    def replayed(self) -> Iterator[tuple[Exchange, State]]:
        """Each exchange so far, with the state after it."""
        state = opening_state(self.state.maze, self.state.fate)
        for exchange in self.exchanges:
            state, _ = obey(state, exchange.player, exchange.order)
            yield exchange, state
