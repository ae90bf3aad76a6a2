"""Checks each step of a `force` or `plan` solution against the mazes that fit, one by one.

A check is named after its technique, and says whether the step's sentence is true.
"""

from typing import NamedTuple

from fossoyeur.puzzles.force.reasoner import reason as force_steps
from fossoyeur.puzzles.kinds import solve, start
from fossoyeur.puzzles.maze_sets import MazeTable
from fossoyeur.puzzles.model import Kind
from fossoyeur.puzzles.search.paths import way_between
from fossoyeur.puzzles.search.position import Status
from fossoyeur.rules.buttons import SLIDES
from fossoyeur.rules.grid import NEIGHBOURS, PAWN_START, PLAYER_START, edge_between
from fossoyeur.rules.maze import Layout, Maze
from fossoyeur.rules.turns import Result, dig, is_threat, play_turn, slide, wins

from plain_search import mirrored, worlds_after


class Force(NamedTuple):
    worlds: list
    press: object

    def moves(self, press=None):
        """In each maze, the player's hidden cell before the slide and after it."""
        return {
            (at.you_hidden, slide(layout.hidden, *at[2:], press or self.press))
            for layout, at in self.worlds
        }

    def starts(self):
        return {at.you_hidden for _, at in self.worlds}

    def ends(self):
        return {end for _, end in self.moves()}

    def on_the_way(self, cell):
        return all(
            cell in way_between(layout.hidden, at.you_hidden, PAWN_START)
            for layout, at in self.worlds
        )

    def own(self):
        """The own maze, the player's cell after the press, and the pawn's."""
        layout, at = self.worlds[0]
        return layout.own, slide(layout.own, at.you, at.pawn, self.press), at.pawn

    def posts(self):
        return {cell for cell in self.own()[0].exits[PLAYER_START] if cell is not None}

    def colours(self):
        return {dig(layout.hidden, *at[2:], self.press) for layout, at in self.worlds}

    def finish(self, step):
        return self.colours() == {PAWN_START} and set(step.cells) == self.starts()

    def advance(self, step):
        is_on_way = self.starts() == {PAWN_START} or self.on_the_way(*step.cells)
        return self.ends() == set(step.cells) and is_on_way

    def count(self, step):
        alike = (each for each in SLIDES if each.direction == self.press.direction)
        return self.advance(step) and self.moves(max(alike, key=lambda b: b.steps)) != self.moves()

    def overshoot(self, step):
        ((cell, end),) = self.moves()
        is_short = len(way_between(self.worlds[0][0].hidden, cell, end)) < self.press.steps
        return self.advance(step) and is_short

    def race(self, step):
        blocks = {
            end
            for layout, at in self.worlds
            for end in (slide(layout.hidden, at[3], at[2], reply) for reply in SLIDES)
            if end in way_between(layout.hidden, at.you_hidden, PAWN_START)
        }
        return bool(blocks) and set(step.cells) == blocks | self.ends()

    def detour(self, step):
        return self.ends() == set(step.cells) and not self.on_the_way(*step.cells)

    def nothing_sealed(self, step):
        return all(layout.hidden.passages.issuperset(step.edges) for layout, _ in self.worlds)

    def no_loop(self, step):
        return all(layout.hidden.passages.isdisjoint(step.edges) for layout, _ in self.worlds)

    def suppose(self, step):
        case = [world for world in self.worlds if (world[1].you_hidden,) == step.cells]
        return bool(case) and self._replace(worlds=case).nothing_sealed(step)

    def venture(self, step):
        return len(self.starts()) == 1 < len(step.cells) and set(step.cells) == self.ends()

    def gather(self, step):
        return len(self.ends()) == 1 and set(step.cells) == self.starts() | self.ends()

    def both(self, step):
        return len(self.starts()) > 1 and set(step.cells) == self.starts() | self.ends()

    def brake(self, step):
        moving = {cell for cell, end in self.moves() if cell != end}
        return set() < moving < self.starts() == set(step.cells)

    def wait(self, step):
        return all(cell == end for cell, end in self.moves())

    def try_(self, step):
        winning = {at.you_hidden for layout, at in self.worlds if wins(layout, at, self.press)}
        return winning == set(step.cells) and len(self.colours()) > 1

    def probe(self, step):
        (cell,) = self.starts()
        ahead = NEIGHBOURS[cell][self.press.direction]
        return step.edges == (edge_between(cell, ahead),) and self.colours() == {None, ahead}

    def locate(self, step):
        return set(step.cells) == self.starts() and len(self.colours()) > 1

    def walled_off(self, step):
        _, _, pawn = self.own()
        return step.own_cells == (pawn,) and pawn in set(NEIGHBOURS[PLAYER_START]) - self.posts()

    def dig_first(self, step):
        return not is_threat(*self.own()) and set(step.own_cells) == self.posts()

    def guard(self, step):
        return self.own()[1] == PLAYER_START and set(step.own_cells) == self.posts()

    def shut_out(self, step):
        maze, you, pawn = self.own()
        is_shut = all(you in way_between(maze, pawn, post) for post in self.posts())
        return is_shut and set(step.own_cells) == self.posts() | {you}

    def head_home(self, step):
        maze, you, _ = self.own()
        before = self.worlds[0][1].you
        is_homeward = you in (before, *way_between(maze, before, PLAYER_START))
        return is_homeward and set(step.own_cells) == self.posts() | {you}


class Plan(NamedTuple):
    layout: Layout
    at: object
    graves: frozenset
    line: list  # the turns from here to the win, each after its cells

    @property
    def turn(self):
        return self.line[0][1]

    def next_dig(self, grave=None):
        return next(
            pair for pair in self.line if pair[1].dug is not None and grave in (None, pair[1].dug)
        )

    def moved(self):
        """Whether the piece moves on the hidden grid, and whether the pawn does."""
        return self.at[2] != self.turn.after[2], self.at[3] != self.turn.after[3]

    def heads_for_dig(self):
        way = way_between(self.layout.hidden, self.at.you_hidden, self.next_dig()[0].you_hidden)
        return self.turn.after.you_hidden in way

    def names_ends(self, step):
        return step.cells == self.turn.after[2:]

    def finish(self, step):
        return self.turn.result is Result.SOLVED and not self.graves

    def grave(self, step):
        is_aimed = NEIGHBOURS[self.at.pawn][self.turn.reply.direction] == PLAYER_START
        is_guarded = is_aimed and self.at.you == PLAYER_START
        return step.cells == (self.turn.dug,) and bool(step.own_cells) == is_aimed == is_guarded

    def walled_off(self, step):
        is_aimed = NEIGHBOURS[self.at.pawn][self.turn.reply.direction] == PLAYER_START
        return is_aimed and PLAYER_START not in self.layout.own.exits[self.at.pawn]

    def walk(self, step):
        named = {self.turn.after.you_hidden, self.next_dig()[1].dug}
        return self.heads_for_dig() and set(step.cells) == named

    def let_out(self, step):
        target = self.next_dig()[1].dug
        before, after = (
            pawn in way_between(self.layout.hidden, you, target)
            for _, _, you, pawn in (self.at, self.turn.after)
        )
        return before and not after and self.moved()[1] and self.turn.after[3] in step.cells

    def wait(self, step):
        return self.moved() == (False, True) and self.names_ends(step)

    def step_aside(self, step):
        return self.moved()[0] and not self.heads_for_dig() and self.names_ends(step)

    def drag(self, step):
        return self.heads_for_dig() and self.names_ends(step)

    def brake(self, step):
        you, pawn = (
            len(way_between(self.layout.hidden, self.at[piece], self.turn.after[piece]))
            for piece in (2, 3)
        )
        return 0 < you < pawn <= self.turn.press.steps and self.names_ends(step)

    def own_move(self, step):
        if self.turn.after[:2] == self.at[:2]:
            return self.names_ends(step)
        return step.own_cells == self.turn.after[:2]

    def order(self, step):
        nearest, first = (
            len(way_between(self.layout.hidden, self.at.you_hidden, grave)) for grave in step.cells
        )
        return nearest < first and self.next_dig()[1].dug == step.cells[1]

    def guard(self, step):
        return self._names_post(step) and self.next_dig(step.cells[0])[0].you == PLAYER_START

    def draw_off(self, step):
        return self._names_post(step) and (self.next_dig(step.cells[0])[0].pawn,) != step.own_cells

    def other_side(self, step):
        at, turn = self.next_dig(step.cells[0])
        is_aimed = NEIGHBOURS[step.own_cells[0]][turn.reply.direction] == PLAYER_START
        return self._names_post(step) and at.you_hidden == step.cells[1] and not is_aimed

    def _names_post(self, step):
        return PLAYER_START in self.layout.own.exits[step.own_cells[0]]


def checked_steps(puzzle):
    """Each named step on the way to the win, and whether it is true."""
    pairs = _force_steps(puzzle) if puzzle.kind is Kind.FORCE else _plan_steps(puzzle)
    for facts, step in pairs:
        if step.technique != "calculate":
            yield step, getattr(facts, step.technique.replace("try", "try_"))(step)


def _force_steps(puzzle):
    table = MazeTable(puzzle.walls, puzzle.passages)
    mazes = (table.maze(1 << number) for number in range(table.count))
    worlds = [(Layout(puzzle.own, maze), puzzle.start) for maze in mazes]
    position = start(puzzle)
    while position.status is Status.OPEN:
        steps = force_steps(position.search, position.situation, position.presses_left)
        yield from ((Force(worlds, steps[-1].press), step) for step in steps)
        position = position.press(steps[-1].press)
        if position.status is Status.OPEN:
            worlds = worlds_after(worlds, position.turns[-1])


def _plan_steps(puzzle):
    layout, solution = Layout(puzzle.own, Maze(puzzle.passages)), solve(puzzle)
    at, graves, line = puzzle.start, puzzle.graves, []
    for press in solution.answer:
        line.append((at, play_turn(layout, at, press, mirrored(press))))
        at = line[-1][1].after
    for step in solution.steps:
        yield Plan(layout, line[0][0], graves, line), step
        if step.press:
            graves, line = graves - {line[0][1].dug}, line[1:]
