"""Slow, plain searches for `force` and `plan` puzzles. They use nothing but `play_turn`."""

from functools import cache
from itertools import combinations

from fossoyeur.rules.buttons import BUTTONS, DIGS, SLIDES
from fossoyeur.rules.grid import EDGES
from fossoyeur.rules.maze import Layout, Maze
from fossoyeur.rules.turns import Result, play_turn

PASSAGES_IN_A_MAZE = 15


def fitting_mazes(puzzle):
    fog = [edge for edge in EDGES if edge not in puzzle.walls | puzzle.passages]
    choices = combinations(fog, PASSAGES_IN_A_MAZE - len(puzzle.passages))
    mazes = (Maze(puzzle.passages.union(chosen)) for chosen in choices)
    return [maze for maze in mazes if maze.is_perfect]


def opening_worlds(puzzle):
    """A world is a layout, and the four cells in it."""
    worlds = [(Layout(puzzle.own, maze), puzzle.start) for maze in fitting_mazes(puzzle)]
    for seen in puzzle.turns:
        worlds = worlds_after(worlds, seen)
    return worlds


def worlds_after(worlds, seen):
    turns = ((layout, play_turn(layout, at, seen.press, seen.flash)) for layout, at in worlds)
    return [(layout, turn.after) for layout, turn in turns if turn.observation == seen]


class PlainForce:
    def __init__(self, worlds, has_strikes=True):
        self.layouts = [layout for layout, _ in worlds]
        self.start = frozenset((number, at) for number, (_, at) in enumerate(worlds))
        self.has_strikes = has_strikes
        self.wins = cache(self.wins)

    def solve(self, most):
        """The limit and the answer, or None and nothing."""
        for limit in range(1, most + 1):
            if answer := tuple(each for each in BUTTONS if self.keeps(self.start, each, limit)):
                return limit, answer
        return None, ()

    def wins(self, worlds, presses):
        return presses > 0 and any(self.keeps(worlds, press, presses) for press in BUTTONS)

    def keeps(self, worlds, press, presses):
        for reply in DIGS if press.digs else SLIDES:
            by_square = {}
            for number, at in worlds:
                turn = play_turn(self.layouts[number], at, press, reply)
                if turn.result is Result.STRIKE and self.has_strikes:
                    return False
                if turn.result is not Result.SOLVED:
                    by_square.setdefault(turn.dug, set()).add((number, turn.after))
            if not all(self.wins(frozenset(rest), presses - 1) for rest in by_square.values()):
                return False
        return True


def mirrored(press):
    return BUTTONS[(press.square + len(BUTTONS) // 2) % len(BUTTONS)]


def plain_plan(puzzle, most, has_strikes=True):
    """The limit and every first press that keeps to it, by a walk over all states."""
    layout = Layout(puzzle.own, Maze(puzzle.passages))
    seen = set()
    first_presses = {(puzzle.start, puzzle.graves): set()}
    for limit in range(1, most + 1):
        seen.update(first_presses)
        later, answer = {}, set()
        for (at, graves), firsts in first_presses.items():
            for press in BUTTONS:
                turn = play_turn(layout, at, press, mirrored(press))
                after = turn.after, graves - {turn.dug}
                if turn.result is Result.SOLVED:
                    answer.update(() if graves else firsts or [press])
                elif not (turn.result is Result.STRIKE and has_strikes) and after not in seen:
                    later.setdefault(after, set()).update(firsts or [press])
        if answer:
            return limit, tuple(press for press in BUTTONS if press in answer)
        first_presses = later
    return None, ()
