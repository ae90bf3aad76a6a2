"""Making a puzzle: play a few slides in a maze, then keep the fewest clues that prove an answer."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ...rules.buttons import DIGS, SLIDES, Button
from ...rules.chance import Chance
from ...rules.generator import grow_maze
from ...rules.grid import CELL_NAMES, CELLS, EDGES, NEIGHBOURS, PAWN_START, Cell, Edge, edge_between
from ...rules.maze import Layout
from ...rules.turns import Observation, Positions, Result, Turn, dig, play_turn
from ..model import PASSAGE, WALL, Kind, Piece, Puzzle
from .clues import needed, spare_turns
from .fairness import is_fair
from .proof import ALL_MAZES, Mazes, Places, mazes_with
from .solving import argue


class Shape(NamedTuple):
    """What a puzzle of some grade may hold."""

    slides: tuple[int, ...]  # one is drawn
    most_turns: int
    most_edges: int
    edge_questions: int  # in ten


_SHAPES = {
    1: Shape((1, 2, 2), 4, 3, 3),
    2: Shape((1, 2, 2), 5, 5, 3),
    3: Shape((2, 3, 3), 6, 6, 0),
    4: Shape((2, 3, 3), 6, 6, 0),
    5: Shape((3, 3, 4), 7, 6, 0),
}
_TRIES_FOR_A_STORY = 8


class Dig(NamedTuple):
    slides_before: int
    press: Button
    dug: Cell | None


def generate(grade: int, seed: int | str, theme: str | None = None) -> Puzzle:
    for attempt in count():
        chance = Chance("deduce", grade, seed, theme or "", attempt)
        story = Story(chance, _SHAPES[grade])
        ask = _question(chance, _SHAPES[grade], theme)
        for puzzle in story.puzzles(ask):
            argument = argue(puzzle, by_cases=grade >= 3)
            if (
                argument is not None
                and argument.grade == grade
                and theme in (None, *argument.themes)
                and is_fair(puzzle, story.answer(ask), argument)
                and not spare_turns(puzzle, story.answer(ask))
            ):
                return puzzle
    raise AssertionError


def _question(chance: Chance, shape: Shape, theme: str | None) -> Piece | Edge:
    if theme == "finding_yourself":
        return Piece.YOU
    if chance.below(10) < shape.edge_questions:
        return chance.choice(EDGES)
    return Piece.PAWN if theme == "following_the_pawn" else chance.choice(list(Piece))


class Story:
    """Some slides in a maze, and every clue that could be given about them."""

    def __init__(self, chance: Chance, shape: Shape) -> None:
        self._chance, self._shape = chance, shape
        self._layout = Layout(grow_maze(chance), grow_maze(chance))
        you, pawn = chance.shuffled(CELLS)[:2]
        self._positions = [Positions(you_hidden=you, pawn_hidden=pawn)]
        self._slides: list[Turn] = []
        for _ in range(chance.choice(shape.slides)):
            at = self._positions[-1]
            press, reply = self._slide_from(at.you_hidden), self._slide_from(at.pawn_hidden)
            self._slides.append(play_turn(self._layout, at, press, reply))
            self._positions.append(self._slides[-1].after)

    def answer(self, ask: Piece | Edge) -> str:
        if isinstance(ask, Piece):
            return CELL_NAMES[getattr(self._positions[-1], ask)]
        return PASSAGE if ask in self._layout.hidden.passages else WALL

    def puzzles(self, ask: Piece | Edge) -> Iterator[Puzzle]:
        """Puzzles with just that answer, and no edge or dig to spare."""
        places = [Places.at(self._positions[0])]
        for turn in self._slides:
            places.append(places[-1].after(turn.observation))
        rivals = ALL_MAZES ^ places[-1].answers(ask)[self.answer(ask)]
        clues: dict[Dig | Edge, Mazes] = {
            each: places[each.slides_before].digging(each.press, each.dug)
            for each in self._digs(ask)
        }
        for edge in EDGES:
            if edge != ask:
                clues[edge] = mazes_with(edge, is_wall=edge not in self._layout.hidden.passages)
        tried = []
        for _ in range(_TRIES_FOR_A_STORY):
            kept = needed({clue: clues[clue] for clue in self._ranked(list(clues), ask)}, rivals)
            if kept is None:
                return
            digs = [clue for clue in kept if isinstance(clue, Dig)]
            edges = frozenset(clue for clue in kept if not isinstance(clue, Dig))
            is_short = len(digs) + len(self._slides) <= self._shape.most_turns
            if (
                digs
                and is_short
                and len(edges) <= self._shape.most_edges
                and set(kept) not in tried
            ):
                tried.append(set(kept))
                yield self._puzzle(ask, digs, edges)

    def _slide_from(self, cell: Cell) -> Button:
        """Never one straight into the border, and mostly one that gets somewhere."""
        exits = self._layout.hidden.exits[cell]
        weights = [
            (slide, 1 if exits[slide.direction] is None else 4)
            for slide in SLIDES
            if NEIGHBOURS[cell][slide.direction] is not None
        ]
        return self._chance.weighted(weights)

    def _digs(self, ask: Piece | Edge) -> Iterator[Dig]:
        """All but those that end the game, or show the answer."""
        for index, at in enumerate(self._positions):
            for press in DIGS:
                dug = dig(self._layout.hidden, at.you_hidden, at.pawn_hidden, press)
                shows_you = ask is Piece.YOU and index == len(self._slides)
                if dug is None or not (
                    dug == PAWN_START or shows_you or ask == edge_between(at.you_hidden, dug)
                ):
                    yield Dig(index, press, dug)

    def _ranked(self, clues: Sequence[Dig | Edge], ask: Piece | Edge) -> list[Dig | Edge]:
        """The likeliest to be kept first. Edges that a slide meets come last: they only tell."""
        met = self._edges_met(ask)

        def rank(clue: Dig | Edge) -> int:
            if isinstance(clue, Dig):
                return self._chance.below(60 if clue.slides_before else 140)
            return self._chance.below(100) + 60 * (clue in met)

        return sorted(clues, key=rank)

    def _edges_met(self, ask: Piece | Edge) -> set[Edge]:
        met = set()
        for at, turn in zip(self._positions, self._slides, strict=False):
            button = turn.reply if ask is Piece.PAWN else turn.press
            cell = at.pawn_hidden if ask is Piece.PAWN else at.you_hidden
            assert button is not None
            for _ in range(button.steps):
                if (ahead := NEIGHBOURS[cell][button.direction]) is not None:
                    met.add(edge_between(cell, ahead))
                    cell = ahead
        return met

    def _puzzle(self, ask: Piece | Edge, digs: Sequence[Dig], edges: frozenset[Edge]) -> Puzzle:
        turns: list[Observation] = []
        for index, at in enumerate(self._positions):
            turns += (self._dig_turn(at, each) for each in digs if each.slides_before == index)
            turns += (turn.observation for turn in self._slides[index : index + 1])
        passages = edges & self._layout.hidden.passages
        start = self._positions[0]
        return Puzzle(
            Kind.DEDUCE, self._layout.own, start, edges - passages, passages, tuple(turns), ask
        )

    def _dig_turn(self, at: Positions, clue: Dig) -> Observation:
        """With a reply that is no strike, and that does not hide the white square."""
        replies = (reply for reply in self._chance.shuffled(DIGS) if reply.square != clue.dug)
        turns = (play_turn(self._layout, at, clue.press, reply) for reply in replies)
        return next(turn for turn in turns if turn.result is Result.OPEN).observation
