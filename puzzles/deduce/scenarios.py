"""The raw material of a puzzle: a few slides in a maze, and every clue that could be given."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...rules.buttons import DIGS, SLIDES, Button
from ...rules.chance import Chance
from ...rules.grid import CELL_NAMES, CELLS, EDGES, NEIGHBOURS, PAWN_START, Cell, Edge, edge_between
from ...rules.maze import Layout, Maze
from ...rules.turns import Observation, Positions, Result, Turn, dig, play_turn
from ..maze_sets import Mazes
from ..model import PASSAGE, WALL, Kind, Piece, Puzzle
from ..reasoning.attempts import edges_in_reach, routes_from
from ..reasoning.masks import EDGE_BITS, edge_mask, edges_in, reach, ways_out
from .clues import needed
from .proof import ALL_MAZES, Places, mazes_with


class Dig(NamedTuple):
    slides_before: int
    press: Button
    dug: Cell | None


Clue = Dig | Edge
_MOST_WALLS_IN_A_CUT = 2
_NO_WALLS = Layout(*[Maze(frozenset(EDGES))] * 2)


class ClueType(Enum):
    GREEN_DIG = auto()
    RED_DIG = auto()
    OPENING_DIG = auto()  # before any slide, so it says no more than an edge would
    WALL = auto()
    PASSAGE = auto()
    EDGE_MET = auto()  # by the piece that is asked about, so it spares the player a deduction


class Scenario:
    def __init__(self, chance: Chance, layout: Layout, slides: int) -> None:
        self._chance, self._layout = chance, layout
        you, pawn = chance.shuffled(CELLS)[:2]
        self._positions = [Positions(you_hidden=you, pawn_hidden=pawn)]
        self._slides: list[Turn] = []
        for _ in range(slides):
            at = self._positions[-1]
            press, reply = self._slide_from(at.you_hidden), self._slide_from(at.pawn_hidden)
            self._slides.append(play_turn(layout, at, press, reply))
            self._positions.append(self._slides[-1].after)

    @property
    def has_blocked_region(self) -> bool:
        """Whether digs can come out red on two ways out of a small region, either by the pawn."""
        hidden, red, met = self._layout.hidden, 0, 0
        within_reach = 1 << self._positions[0].pawn_hidden
        for turn in self._slides:
            assert turn.reply is not None
            routes = routes_from(turn.reply.square, within_reach)
            within_reach = sum({route.end for route in routes})
            you, pawn = turn.after.you_hidden, turn.after.pawn_hidden
            red |= ways_out(1 << you) & ways_out(within_reach & ~(1 << you))
            if pawn in hidden.exits[you]:
                met = EDGE_BITS[edge_between(you, pawn)]
        cut = ways_out(reach(1, edge_mask(hidden.passages) & ~met))
        return (cut & red).bit_count() > 1 and (cut & ~red).bit_count() <= _MOST_WALLS_IN_A_CUT

    def moves(self, piece: Piece) -> bool:
        """Whether it ends away from where it began."""
        return getattr(self._positions[0], piece) != getattr(self._positions[-1], piece)

    def ends_short(self, piece: Piece) -> bool:
        """Whether a wall had a say in where its last two slides left it."""
        at = self._positions[-3:][0]
        for turn in self._slides[-2:]:
            at = play_turn(_NO_WALLS, at, turn.press, turn.reply).after
        return getattr(at, piece) != getattr(self._positions[-1], piece)

    def edge_that_is(self, answer: str) -> Edge:
        return self._chance.choice([edge for edge in EDGES if self.answer(edge) == answer])

    def answer(self, ask: Piece | Edge) -> str:
        if isinstance(ask, Piece):
            return CELL_NAMES[getattr(self._positions[-1], ask)]
        return PASSAGE if ask in self._layout.hidden.passages else WALL

    def puzzles(
        self, ask: Piece | Edge, reluctance: Mapping[ClueType, int], tries: int
    ) -> Iterator[Puzzle]:
        """Puzzles with one answer, and no edge or dig to spare.

        The higher the reluctance for a type of clue, out of about 100, the sooner it is dropped.
        """
        places = [Places.at(self._positions[0])]
        for turn in self._slides:
            places.append(places[-1].after(turn.observation))
        rivals = ALL_MAZES ^ places[-1].answers(ask)[self.answer(ask)]
        clues = self._clues(ask, places)
        met = self._edges_met(ask)
        ranks = {clue: reluctance[self._type_of(clue, met)] for clue in clues}
        tried = []
        for _ in range(tries):
            ranked = sorted(clues, key=lambda clue: ranks[clue] + self._chance.below(100))
            kept = needed({clue: clues[clue] for clue in ranked}, rivals)
            if kept is None:
                return
            if set(kept) not in tried:
                tried.append(set(kept))
                yield self._puzzle(ask, kept)

    def _slide_from(self, cell: Cell) -> Button:
        """Never one straight into the border, and mostly one that gets somewhere."""
        exits = self._layout.hidden.exits[cell]
        weights = [
            (slide, 1 if exits[slide.direction] is None else 4)
            for slide in SLIDES
            if NEIGHBOURS[cell][slide.direction] is not None
        ]
        return self._chance.weighted(weights)

    def _clues(self, ask: Piece | Edge, places: Sequence[Places]) -> dict[Clue, Mazes]:
        """All but the digs that end the game, and the clues that show the answer."""
        hidden = self._layout.hidden
        clues: dict[Clue, Mazes] = {
            edge: mazes_with(edge, is_wall=edge not in hidden.passages)
            for edge in EDGES
            if edge != ask
        }
        for index, at in enumerate(self._positions):
            shows_you = ask is Piece.YOU and index == len(self._slides)
            for press in DIGS:
                dug = dig(hidden, at.you_hidden, at.pawn_hidden, press)
                if dug is None or not (
                    dug == PAWN_START or shows_you or ask == edge_between(at.you_hidden, dug)
                ):
                    clues[Dig(index, press, dug)] = places[index].digging(press, dug)
        return clues

    def _type_of(self, clue: Clue, met: Sequence[Edge]) -> ClueType:
        if not isinstance(clue, Dig):
            state = ClueType.PASSAGE if clue in self._layout.hidden.passages else ClueType.WALL
            return ClueType.EDGE_MET if clue in met else state
        if not clue.slides_before:
            return ClueType.OPENING_DIG
        return ClueType.RED_DIG if clue.dug is None else ClueType.GREEN_DIG

    def _edges_met(self, ask: Piece | Edge) -> Sequence[Edge]:
        met = 0
        for at, (press, reply, *_) in zip(self._positions, self._slides, strict=False):
            assert reply is not None
            button, cell = (reply, at.pawn_hidden) if ask is Piece.PAWN else (press, at.you_hidden)
            met |= edges_in_reach(button.square, 1 << cell)
        return edges_in(met)

    def _puzzle(self, ask: Piece | Edge, clues: Sequence[Clue]) -> Puzzle:
        digs = [clue for clue in clues if isinstance(clue, Dig)]
        edges = frozenset(clue for clue in clues if not isinstance(clue, Dig))
        turns: list[Observation] = []
        for index, at in enumerate(self._positions):
            turns += (self._dig_turn(at, each) for each in digs if each.slides_before == index)
            turns += (turn.observation for turn in self._slides[index : index + 1])
        passages = edges & self._layout.hidden.passages
        own, start = self._layout.own, self._positions[0]
        return Puzzle(Kind.DEDUCE, own, start, edges - passages, passages, tuple(turns), ask)

    def _dig_turn(self, at: Positions, clue: Dig) -> Observation:
        """With a reply that is no strike, and that does not hide the white square."""
        replies = (reply for reply in self._chance.shuffled(DIGS) if reply.square != clue.dug)
        turns = (play_turn(self._layout, at, clue.press, reply) for reply in replies)
        return next(turn for turn in turns if turn.result is Result.OPEN).observation
