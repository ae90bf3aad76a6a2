"""One game: the master, the people and bots around it, and its saved form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ....common.errors import InputError
from ....common.jsontext import Fields
from ....common.language import LANGUAGES
from ..bots.levels import BOTS
from ..deduction.knowledge import Ledger
from ..maps.checks import broken_promises, name_errors
from ..maps.json_map import maze_values, read_case
from ..master.announcements import ORDERS, Order
from ..master.maze import Maze
from ..master.rules import Fate, Match
from ..narrator.narration import Entry, Gender, Seat

SAVE_VERSION = 1


@dataclass
class Customs:
    """What the table has settled, apart from the rules."""

    has_notebook: bool = True
    # Whether a line that uses the move also ends the turn.
    ends_turns: bool = False
    # Stands for the flags that began the game, so that the same command can find it again.
    origin: str = ""


class Game:
    """Only `match` holds the truth. Until the end, all that is shown comes from the rest."""

    def __init__(self, maze: Maze, fate: Fate, seats: Sequence[Seat], customs: Customs) -> None:
        self.match = Match(maze, fate)
        self.seats = list(seats)
        self.customs = customs
        self.ledger = Ledger(maze.briefing)
        self.standing = self.ledger.standing
        self.entries: list[Entry] = []
        self._bots = {
            player: BOTS[seat.bot](maze.briefing, player)
            for player, seat in enumerate(seats)
            if seat.bot
        }

    @property
    def is_bots_turn(self) -> bool:
        return self.standing.turn in self._bots and not self.standing.is_over

    def play_line(self, player: int, orders: Iterable[Order]) -> list[Entry]:
        """The orders in turn, as far as a wall, a refusal or the end of the turn."""
        entries: list[Entry] = []
        for order in orders:
            entries.append(self._play(player, order))
            if entries[-1].exchange.stops_the_line:
                break
        return entries

    def play_bots_turn(self) -> list[Entry]:
        player = self.standing.turn
        entries: list[Entry] = []
        while not (entries and entries[-1].exchange.sequel):
            entries.append(self._play(player, self._bots[player].decide()))
        return entries

    def _play(self, player: int, order: Order) -> Entry:
        standing = self.standing
        opens_turn = not (standing.has_moved or standing.has_acted)
        exchange = self.match.order(player, order)
        self.entries.append(Entry(len(self.entries), standing.round, opens_turn, exchange))
        for listener in (self.ledger, *self._bots.values()):
            listener.hear(exchange)
        return self.entries[-1]

    def values(self) -> dict[str, Any]:
        maze, fate = self.match.state.maze, self.match.state.fate
        return maze_values(maze, fate.respawns) | {
            "generated": maze.is_generated,
            "seed": fate.seed,
            "seats": [seat._asdict() for seat in self.seats],
            "notebook": self.customs.has_notebook,
            "auto_end": self.customs.ends_turns,
            "origin": self.customs.origin,
            "orders": [f"{each.player} {each.order}" for each in self.match.exchanges],
        }


def load_game(fields: Fields) -> Game:
    """Plays the saved orders again. Nonsense raises what the shelf takes for damage."""
    maze, respawns = read_case(fields)
    maze = replace(maze, is_generated=fields.flag("generated"))
    seats = [_seat(Fields(values, fields.line)) for values in fields.items("seats")]
    if len(seats) != len(maze.entrants) or any(name_errors([seat.shown for seat in seats])):
        raise InputError("adventure.save.damaged")
    if maze.is_generated and any(broken_promises(maze)):
        raise InputError("adventure.save.damaged")
    customs = Customs(fields.flag("notebook"), fields.flag("auto_end"), fields.text("origin"))
    game = Game(maze, Fate(int(fields.get("seed")), respawns), seats, customs)
    players = {str(player): player for player in range(len(seats))}
    for said in fields.items("orders"):
        player, _, order = said.partition(" ")
        game.play_line(players[player], [ORDERS[order]])
    return game


def _seat(fields: Fields) -> Seat:
    return Seat(
        fields.text("name"),
        Gender(fields.choice("gender", list(Gender))),
        fields.choice("bot", BOTS) if fields.has("bot") else None,
        fields.choice("language", LANGUAGES) if fields.has("language") else None,
    )
