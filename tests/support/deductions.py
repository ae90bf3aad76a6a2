"""Random and written-out positions for `deduce`, and the plain search that checks the exact one."""

from fossoyeur.puzzles.model import PASSAGE, WALL, Kind, Piece, Puzzle
from fossoyeur.rules.buttons import DIGS, SLIDES, Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import grow_maze
from fossoyeur.rules.grid import CELL_NAMES, CELLS, EDGES, edge_between
from fossoyeur.rules.maze import Layout, Maze
from fossoyeur.rules.turns import Observation, Positions, Result, play_turn

OWN = grow_maze(Chance("own"))


def edges(text):
    return frozenset(edge_between(*map(CELL_NAMES.index, name.split("-"))) for name in text.split())


def written(you, pawn, turns, ask=Piece.YOU, walls="", passages=""):
    """Turns stand between commas: two buttons for slides, or a dig and `red` or the cell dug."""
    seen = []
    for first, second in (turn.split() for turn in turns.split(",") if turn):
        press = Button.parse(first)
        dug = CELL_NAMES.index(second) if press.digs and second != "red" else None
        flash = DIGS[0] if press.digs else Button.parse(second)
        seen.append(Observation(press, dug, flash, Result.OPEN))
    start = Positions(you_hidden=CELL_NAMES.index(you), pawn_hidden=CELL_NAMES.index(pawn))
    ask = ask if isinstance(ask, Piece) else min(edges(ask))
    return Puzzle(Kind.DEDUCE, OWN, start, edges(walls), edges(passages), tuple(seen), ask)


def random_position(seed, turns, shown, start=None):
    """A puzzle that may have any number of answers, and the maze that it was played in."""
    chance = Chance("position", seed)
    layout = Layout(OWN, grow_maze(chance))
    you, pawn = chance.shuffled(CELLS)[:2]
    start = at = start or Positions(you_hidden=you, pawn_hidden=pawn)
    seen = []
    while len(seen) < turns:
        buttons = chance.choice((DIGS, SLIDES))
        turn = play_turn(layout, at, chance.choice(buttons), chance.choice(buttons))
        if turn.result is Result.OPEN:
            seen.append(turn.observation)
            at = turn.after
    ask, *known = chance.shuffled(EDGES)[: shown + 1]
    passages = layout.hidden.passages.intersection(known)
    ask = chance.choice((*Piece, ask))
    walls = frozenset(known) - passages
    return Puzzle(Kind.DEDUCE, OWN, start, walls, passages, tuple(seen), ask), layout.hidden


def replayed(puzzle, maze):
    """The positions after each turn in that maze, and the numbers of the digs that go otherwise."""
    layout, positions, wrong = Layout(puzzle.own, maze), [puzzle.start], []
    for number, seen in enumerate(puzzle.turns, 1):
        turn = play_turn(layout, positions[-1], seen.press, seen.flash)
        positions.append(turn.after)
        if turn.dug != seen.dug:
            wrong.append(number)
    return positions, wrong


def answer_in(puzzle, maze):
    if isinstance(puzzle.ask, Piece):
        return CELL_NAMES[getattr(replayed(puzzle, maze)[0][-1], puzzle.ask)]
    return PASSAGE if puzzle.ask in maze.passages else WALL


def plain_answers(puzzle):
    """For each answer, how many mazes fit and give it. Each maze is played by the rules."""
    counts = {}
    for maze in perfect_mazes(puzzle.walls, puzzle.passages):
        if not replayed(puzzle, maze)[1]:
            answer = answer_in(puzzle, maze)
            counts[answer] = counts.get(answer, 0) + 1
    return counts


def perfect_mazes(walls, passages, undecided=EDGES, parts=tuple(CELLS), chosen=()):
    """Every set of fifteen passages with no loop that agrees with the shown edges."""
    missing = len(CELLS) - 1 - len(chosen)
    if not missing and passages.issubset(chosen):
        yield Maze(frozenset(chosen))
    if not 0 < missing <= len(undecided):
        return
    edge, rest = undecided[0], undecided[1:]
    first, second = (parts[cell] for cell in edge)
    if edge not in walls and first != second:
        joined = tuple(first if part == second else part for part in parts)
        yield from perfect_mazes(walls, passages, rest, joined, (*chosen, edge))
    if edge not in passages:
        yield from perfect_mazes(walls, passages, rest, parts, chosen)
