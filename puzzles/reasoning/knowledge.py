"""What is known of the hidden grid at some point of an argument."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...rules.grid import Edge
from ...rules.turns import Observation, Positions
from .masks import ALL_CELLS, edge_mask

# A spot is where one piece stands between two of its slides. Spots are numbered in order of
# time, from the two starting cells, so the player's piece has the even ones.
Spot = int


def is_pawns(spot: Spot) -> bool:
    return spot % 2 == 1


class Fact(NamedTuple):
    """These edges are walls, those are passages, and a spot is one of these cells."""

    walls: int = 0
    passages: int = 0
    spot: Spot = 0
    cells: int = ALL_CELLS

    @property
    def opposite(self) -> "Fact":
        """The denial of a fact about one edge or one spot."""
        if self.walls or self.passages:
            return Fact(walls=self.passages, passages=self.walls)
        return Fact(spot=self.spot, cells=ALL_CELLS & ~self.cells)


NOTHING = Fact()


@dataclass(slots=True)
class Knowledge:
    walls: int
    passages: int
    cells: list[int]  # for each spot, the cells that it may be

    @staticmethod
    def at_start(
        start: Positions,
        turns: Sequence[Observation],
        walls: Iterable[Edge],
        passages: Iterable[Edge],
    ) -> "Knowledge":
        """What is shown. There is a spot for each piece after each turn of slides."""
        slides = sum(not turn.press.digs for turn in turns)
        cells = [1 << start.you_hidden, 1 << start.pawn_hidden, *[ALL_CELLS] * 2 * slides]
        return Knowledge(edge_mask(walls), edge_mask(passages), cells)

    def copy(self) -> "Knowledge":
        return Knowledge(self.walls, self.passages, self.cells.copy())

    def holds(self, fact: Fact) -> bool:
        walls, passages, spot, cells = fact
        return not (self.cells[spot] & ~cells or walls & ~self.walls or passages & ~self.passages)

    def denies(self, fact: Fact) -> bool:
        walls, passages, spot, cells = fact
        return bool(not self.cells[spot] & cells or walls & self.passages or passages & self.walls)

    def learn(self, fact: Fact) -> None:
        self.walls |= fact.walls
        self.passages |= fact.passages
        self.cells[fact.spot] &= fact.cells

    def given(self, fact: Fact) -> "Knowledge":
        supposed = self.copy()
        supposed.learn(fact)
        return supposed
