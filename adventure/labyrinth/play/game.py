"""One game: the master, the people and bots around it, and its saved form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ....common.errors import InputError
from ....common.jsontext import Fields
from ....common.language import LANGUAGES
from ..bots.levels import BOTS
from ..deduction.elimination import Fragment, fragments
from ..deduction.knowledge import Knowledge
from ..deduction.whereabouts import Whereabouts
from ..maps.checks import name_errors, unfairness
from ..maps.json_map import maze_values, read_case
from ..master.announcements import ORDERS, RESIGN, Announcement, Code, Exchange, Order
from ..master.maze import Maze, default_round_limit
from ..master.rules import Match, Respawning
from ..narrator.narration import Entry, Gender, Seat

SAVE_VERSION = 1

_ORDERS_RECALLED = 200


@dataclass
class Preferences:
    """The choices that are saved with a game and do not change its rules."""

    has_notebook: bool = True
    # Whether a line that uses the move also ends the turn.
    ends_turns: bool = False
    # See `origin_of`.
    origin: str = ""


class Game:
    """Only `match` holds the map. Until the game is over, nothing shown may come from it."""

    def __init__(
        self, maze: Maze, respawning: Respawning, seats: Sequence[Seat], preferences: Preferences
    ) -> None:
        self.match = Match(maze, respawning)
        self.seats = list(seats)
        self.preferences = preferences
        self.knowledge = Knowledge(maze.briefing)
        self.public = self.knowledge.public
        self.entries: list[Entry] = []
        self._last_persons_round = 0
        self._fragments: list[Fragment] | None = None
        self._whereabouts: dict[int, Whereabouts] = {}
        self._bots = {
            player: BOTS[seat.bot](maze.briefing, player)
            for player, seat in enumerate(seats)
            if seat.bot
        }

    @property
    def is_bots_turn(self) -> bool:
        return self.public.turn in self._bots and not self.public.is_over

    @property
    def fragments(self) -> list[Fragment]:
        """Worked out only when they are asked for, and once for each order."""
        if self._fragments is None:
            self._fragments = fragments(self.knowledge)
        return self._fragments

    def whereabouts(self, viewer: int) -> Whereabouts:
        if viewer not in self._whereabouts:
            self._whereabouts[viewer] = Whereabouts(self.knowledge, self.fragments, viewer, {})
        return self._whereabouts[viewer]

    def orders_of_life(self, player: int) -> list[Exchange]:
        """A player's latest orders since their last death, without any that were refused."""
        orders: list[Exchange] = []
        for exchange in (entry.exchange for entry in self.entries[-_ORDERS_RECALLED:]):
            if Announcement(Code.KILLED, player) in exchange.outcome:
                orders = []
            elif exchange.player == player and exchange.announcements[0].code is not Code.REFUSED:
                orders.append(exchange)
        return orders

    def play_line(
        self, player: int, orders: Iterable[Order], *, until_open: bool = False
    ) -> list[Entry]:
        """The orders in turn, as far as a wall, a refusal or the end of the turn.

        With `until_open` they are steps, and are tried for as long as they are blocked.
        """
        entries: list[Entry] = []
        for order in orders:
            entries.append(self._play(player, order))
            exchange = entries[-1].exchange
            is_blocked = any(each.code in (Code.WALL, Code.EDGE) for each in exchange.outcome)
            is_last = not is_blocked if until_open else exchange.stops_the_line
            if is_last:
                break
        return entries

    def play_bots_turn(self) -> list[Entry]:
        player = self.public.turn
        entries: list[Entry] = []
        while not (entries and entries[-1].exchange.later_turns):
            order = RESIGN if self._is_abandoned else self._bots[player].decide()
            entries.append(self._play(player, order))
        return entries

    @property
    def _is_abandoned(self) -> bool:
        """Bots left to themselves give up in the end, since the map may have no way to win."""
        rounds = self.public.round - self._last_persons_round
        is_nearly_won = self.public.carrier in self.public.outside
        return rounds > default_round_limit(self.knowledge.briefing.size) and not is_nearly_won

    def _play(self, player: int, order: Order) -> Entry:
        public = self.public
        opens_turn = not (public.has_moved or public.has_acted)
        if player not in self._bots:
            self._last_persons_round = public.round
        exchange = self.match.order(player, order)
        self._fragments, self._whereabouts = None, {}
        self.entries.append(Entry(len(self.entries), public.round, opens_turn, exchange))
        for listener in (self.knowledge, *self._bots.values()):
            listener.hear(exchange)
        return self.entries[-1]

    def values(self) -> dict[str, Any]:
        maze, respawning = self.match.state.maze, self.match.state.respawning
        return maze_values(maze, respawning.respawns) | {
            "generated": maze.is_generated,
            "seed": respawning.seed,
            "seats": [seat._asdict() for seat in self.seats],
            "notebook": self.preferences.has_notebook,
            "auto_end": self.preferences.ends_turns,
            "origin": self.preferences.origin,
            "orders": [f"{each.player} {each.order}" for each in self.match.exchanges],
        }


def load_game(fields: Fields) -> Game:
    """Plays the saved orders again. `SavedGames` takes any error for a damaged file."""
    maze, respawns = read_case(fields)
    maze = replace(maze, is_generated=fields.flag("generated"))
    seats = [_seat(Fields(values, fields.line)) for values in fields.items("seats")]
    if len(seats) != len(maze.entrants) or any(name_errors([seat.shown for seat in seats])):
        raise InputError("adventure.save.damaged")
    if maze.is_generated and any(unfairness(maze)):
        raise InputError("adventure.save.damaged")
    preferences = Preferences(
        fields.flag("notebook"), fields.flag("auto_end"), fields.text("origin")
    )
    game = Game(maze, Respawning(int(fields.get("seed")), respawns), seats, preferences)
    players = {str(player): player for player in range(len(seats))}
    for said in fields.items("orders"):
        player, _, order = said.partition(" ")
        game.play_line(players[player], [ORDERS[order]])
    return game


def saved_origin(fields: Fields) -> str:
    return fields.text("origin")


def _seat(fields: Fields) -> Seat:
    return Seat(
        fields.text("name"),
        Gender(fields.choice("gender", list(Gender))),
        fields.choice("bot", BOTS) if fields.has("bot") else None,
        fields.choice("language", LANGUAGES) if fields.has("language") else None,
    )
