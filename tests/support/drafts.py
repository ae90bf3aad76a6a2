"""Random `force` and `plan` puzzles, most of which the generators would never offer."""

from fossoyeur.puzzles.model import Kind, Puzzle
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import grow_maze
from fossoyeur.rules.grid import CELLS, EDGES, PAWN_START
from fossoyeur.rules.turns import Positions


def draft(kind, seed, fog=0, graves=0):
    chance = Chance("draft", seed)
    own, hidden = grow_maze(chance), grow_maze(chance)
    shown = frozenset(chance.shuffled(EDGES)[fog:])
    start = Positions(*chance.shuffled(CELLS)[:2], *chance.shuffled(CELLS)[:2])
    cells = chance.shuffled([cell for cell in CELLS if cell != PAWN_START])[:graves]
    walls, passages = shown - hidden.passages, shown & hidden.passages
    return Puzzle(Kind(kind), own, start, walls, passages, graves=frozenset(cells))
