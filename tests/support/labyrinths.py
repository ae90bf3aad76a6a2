"""Seeded games of Labyrinth, and a small map to play on."""

from fossoyeur.adventure.labyrinth.maps.generator import default_settings, generate
from fossoyeur.adventure.labyrinth.master.announcements import ORDERS, Verb
from fossoyeur.adventure.labyrinth.master.maze import DEFAULT_KIT

# Ann wins with "right, end", a turn of Bob's, "bomb up, up", and another of his.
SMALL_MAP = """\
+---+---+---+
| 1   $ | O |
+   +---+   +
| A         |
+---+   +   +
|         2 |
+---+---+---+
player 1: Ann
player 2: Bob
"""
WIN = "right, end\nend\nbomb up, up\nend\n"

_STEPS = [order for order in ORDERS.values() if order.verb is Verb.GO]
_REST = [order for order in ORDERS.values() if order.verb is not Verb.RESIGN]


def default_maze(players, seed, size=None):
    entrants = [(name, DEFAULT_KIT) for name in "ABCDEF"[:players]]
    return generate(default_settings(players, size), entrants, seed)


def wild_orders(match, chance, count):
    """Play anything, illegal orders included, and yield each exchange."""
    for _ in range(count):
        if match.state.is_over:
            return
        player = match.state.turn if chance.below(30) else chance.below(len(match.state.pieces))
        order = chance.choice(_STEPS if chance.below(2) else _REST)
        yield match.order(player, order if chance.below(300) else ORDERS["resign"])
