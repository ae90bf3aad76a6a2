"""A game under way: its present state, and all that has been said."""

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

    def states(self) -> list[State]:
        """The game played again from its orders: the opening, and the state after each one."""
        states = [opening_state(self.state.maze, self.state.fate)]
        for exchange in self.exchanges:
            states.append(obey(states[-1], exchange.player, exchange.order)[0])
        return states
