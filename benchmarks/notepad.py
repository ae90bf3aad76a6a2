"""How many clicks of notes the careful player needs for each press, with and without the chores.

After every press, its own map of the hidden grid and its four counters are copied onto the real
notepad, by the fewest clicks. Exits 1 if the chores leave more than one click a press.
"""

import math
import sys
from collections.abc import Iterator
from datetime import datetime

from measuring import Figure, report

from fossoyeur.common.store import MemoryStore
from fossoyeur.game.intents import MarkEdge, MoveCounter, Press, SetChores
from fossoyeur.game.notes import Counter, Grid, Mark
from fossoyeur.game.profile import Profile
from fossoyeur.game.session import Session
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.bomb import BombPlan, deal_layouts
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.grid import EDGES, Edge
from fossoyeur.solver.baselines import CarefulPlayer

GAMES = 300
MOST_TURNS = 200


def clicks_between(mark: Mark, wanted: Mark, grid: Grid) -> int:
    reached, clicks = {mark}, 0
    while wanted not in reached:
        reached = {
            each.after_click(grid, secondary=way) for each in reached for way in (False, True)
        }
        clicks += 1
    return clicks


def wanted_marks(session: Session, player: CarefulPlayer) -> Iterator[tuple[Grid, Edge, Mark]]:
    assert session.view.known is not None
    yield from ((Grid.OWN, edge, Mark.WALL) for edge in session.view.known.own.inner_walls)
    for edge in EDGES:
        if edge in player._passages:
            # It has been through this edge, so what blocks it now can only be the pawn.
            yield Grid.HIDDEN, edge, Mark.WALL_OR_PAWN if edge in player._walls else Mark.OPEN
        else:
            yield Grid.HIDDEN, edge, Mark.WALL if edge in player._walls else Mark.UNKNOWN


def copy_notes(session: Session, player: CarefulPlayer) -> int:
    """Returns the clicks that it took."""
    clicks = 0
    for grid, edge, mark in wanted_marks(session, player):
        sheet = session.view.notepad.notes.sheet(grid)
        if count := clicks_between(sheet.mark_on(edge), mark, grid):
            session.send(MarkEdge(grid, edge, mark))
            clicks += count
    for grid, counter, cell in (
        (Grid.OWN, Counter.YOU, player._you),
        (Grid.OWN, Counter.PAWN, player._pawn),
        (Grid.HIDDEN, Counter.YOU, player._cell),
    ):
        if session.view.notepad.notes.sheet(grid).cells_of(counter) != {cell}:
            session.send(MoveCounter(grid, counter, cell))
            clicks += 1
    return clicks


def play(seed: int, *, chores: bool) -> tuple[int, int]:
    """The clicks and the presses of one round."""
    game = GameState.new(Mode.SOLO, BombPlan(deal_layouts(seed, 1), 0, 1, turn_limit=MOST_TURNS))
    session = Session(Profile(MemoryStore(), datetime.now), game)
    player, clicks = CarefulPlayer(), 0
    session.send(SetChores(chores))
    while (view := session.view).known and not view.truth:
        press = player(view.known, Chance("careful", seed, view.status.turn_count))
        clicks += copy_notes(session, player)
        session.send(Press(press))
    return clicks, session.view.status.turn_count


def figures() -> Iterator[Figure]:
    for name, chores, limit in (("by hand", False, math.inf), ("with the chores done", True, 1)):
        games = [play(seed, chores=chores) for seed in range(GAMES)]
        clicks, presses = map(sum, zip(*games, strict=True))
        worst = max(each / turns for each, turns in games)
        detail = f"{clicks} clicks, {presses} presses, {GAMES} games; worst game {worst:.2f}"
        yield Figure(f"clicks a press, {name}", clicks / presses, limit, "", detail)


if __name__ == "__main__":
    sys.exit(report(figures()))
