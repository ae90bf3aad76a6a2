"""Paper puzzles: a few turns and a few walls, from which one winning press follows."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...rules.buttons import DIGS, SLIDES, Button
from ...rules.chance import Chance
from ...rules.grid import NEIGHBOURS, PAWN_START, PLAYER_START, Cell, Edge, edge_between
from ...rules.maze import Layout, Maze
from ...rules.rounds import Round
from ...rules.turns import Positions, Result, dig, slide, wins
from ...solver.belief import Belief
from ...solver.mazes import Array, mask_of, maze_table

# The player's piece and the pawn, on the hidden grid.
_Places = tuple[Cell, Cell]
_Exchange = tuple[Button, Button]

_FEWEST_SLIDES = 4


class Puzzle(NamedTuple):
    """The reader is shown the turns and the clues, and asked for the press and the pawn's cell."""

    round_: Round  # up to the press that wins
    clues: tuple[Edge, ...]  # the edges of the hidden grid that are shown, as wall or passage
    winning_press: Button

    @property
    def positions(self) -> Positions:
        return self.round_.positions


def make_puzzle(layout: Layout) -> Puzzle:
    """The same for the same layout. Every maze that fits its turns and clues gives one answer."""
    chance = Chance("puzzle", layout.own.letters, layout.hidden.letters)
    *approach, last = _long_enough_line(layout.hidden, chance)
    round_ = Round(layout)
    for exchange in approach:
        round_ = _perhaps_dig(round_.play(*exchange), chance)
    round_ = round_.play(*last)
    press = next(each for each in DIGS if wins(layout, round_.positions, each))
    return Puzzle(round_, _fewest_clues(round_, press, chance), press)


def _long_enough_line(hidden: Maze, chance: Chance) -> list[_Exchange]:
    """The shortest lines are much alike, so they get a detour at the start."""
    detour: list[_Exchange] = []
    you, pawn = PLAYER_START, PAWN_START
    while len(line := detour + _line_to_the_goal(hidden, (you, pawn), chance)) < _FEWEST_SLIDES:
        you, press = next(iter(_slides_from(hidden, you, pawn, chance).items()))
        pawn, reply = next(iter(_slides_from(hidden, pawn, you, chance).items()))
        detour.append((press, reply))
    return line


def _line_to_the_goal(hidden: Maze, start: _Places, chance: Chance) -> list[_Exchange]:
    """A shortest run of slides after which D1 can be dug, if the pawn plays along."""
    lines: dict[_Places, list[_Exchange]] = {start: []}
    queue = list(lines)
    for you, pawn in queue:
        if any(dig(hidden, you, pawn, press) == PAWN_START for press in DIGS):
            return lines[you, pawn]
        for you_after, press in _slides_from(hidden, you, pawn, chance).items():
            for pawn_after, reply in _slides_from(hidden, pawn, you_after, chance).items():
                if (you_after, pawn_after) not in lines:
                    lines[you_after, pawn_after] = [*lines[you, pawn], (press, reply)]
                    queue.append((you_after, pawn_after))
    raise ValueError("the layout cannot be won")


def _slides_from(maze: Maze, cell: Cell, rival: Cell, chance: Chance) -> dict[Cell, Button]:
    """A slide to each cell within reach. Standing still comes last, since it is dull."""
    slides = {slide(maze, cell, rival, button): button for button in chance.shuffled(SLIDES)}
    return dict(sorted(slides.items(), key=lambda entry: entry[0] == cell))


def _perhaps_dig(round_: Round, chance: Chance) -> Round:
    """Half the time, a green dig: its white square stands in for several clues."""
    if chance.below(2):
        return round_
    digs = (round_.play(press, reply) for press in DIGS for reply in DIGS)
    green = [each for each in digs if each.result is Result.OPEN and each.turns[-1].dug is not None]
    return chance.choice(green) if green else round_


def _fewest_clues(round_: Round, press: Button, chance: Chance) -> tuple[Edge, ...]:
    """Clues of which none can be spared. They all lie along the way, to keep the puzzle humane."""
    differences = _rival_mazes(round_, press) ^ mask_of(round_.layout.hidden.passages)
    clues = {*_edges_met(round_), edge_between(round_.positions.you_hidden, PAWN_START)}
    for edge in chance.shuffled(sorted(clues)):
        if np.all(differences & mask_of(clues - {edge})):
            clues.remove(edge)
    return tuple(sorted(clues))


def _rival_mazes(round_: Round, press: Button) -> Array:
    """Those that fit the turns, and would give another answer."""
    belief = Belief.start(round_.layout.own)
    for turn in round_.turns:
        belief = belief.after(turn.observation)
    worlds = belief.worlds
    differs = worlds.dug_by_player(press) != PAWN_START
    differs |= worlds.pawn != round_.positions.pawn_hidden
    return maze_table().masks[worlds.trees[differs]]


def _edges_met(round_: Round) -> Iterator[Edge]:
    for number, turn in enumerate(round_.turns):
        before = round_.positions_after(number)
        yield from _edges_ahead(round_.layout.hidden, before.you_hidden, turn.press)
        if turn.reply is not None:
            yield from _edges_ahead(round_.layout.hidden, before.pawn_hidden, turn.reply)


def _edges_ahead(maze: Maze, cell: Cell, button: Button) -> Iterator[Edge]:
    """Each passage that the slide can go through, and the wall that stops it."""
    for _ in range(button.steps):
        ahead = NEIGHBOURS[cell][button.direction]
        if ahead is None:
            return
        yield edge_between(cell, ahead)
        if maze.exits[cell][button.direction] is None:
            return
        cell = ahead
