"""A puzzle of any kind, and a step of the reasoning that solves it. See docs/puzzles.md."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..common.errors import InputError
from ..common.language import tr
from ..rules.buttons import Button
from ..rules.grid import Cell, Edge
from ..rules.maze import Maze
from ..rules.turns import Observation, Positions

GRADES = range(1, 6)
LIMITS = range(1, 32)
MOST_TURNS = 40
WALL, PASSAGE = "wall", "passage"  # the answers about an edge


class Kind(StrEnum):
    DEDUCE = "deduce"
    FORCE = "force"
    PLAN = "plan"


class Piece(StrEnum):
    YOU = "you_hidden"
    PAWN = "pawn_hidden"


@dataclass(frozen=True)
class Puzzle:
    """All that the player is shown. The answer, the grade and the themes follow from it."""

    kind: Kind
    own: Maze
    start: Positions  # before `turns`
    walls: frozenset[Edge] = frozenset()  # the edges of the hidden grid that are shown
    passages: frozenset[Edge] = frozenset()
    turns: tuple[Observation, ...] = ()  # already played
    ask: Piece | Edge | None = None  # in `deduce`
    limit: int | None = None  # in `force` and `plan`: the fewest presses that win
    graves: frozenset[Cell] = frozenset()  # in `plan`: to be dug before D1


class Step(NamedTuple):
    """One named piece of reasoning, with what a screen should light up for it."""

    technique: str
    sentence: str  # in the language that was current when it was made
    turns: tuple[int, ...] = ()  # the ones that it rests on, numbered from 1
    edges: tuple[Edge, ...] = ()  # on the hidden grid
    cells: tuple[Cell, ...] = ()  # on the hidden grid
    own_cells: tuple[Cell, ...] = ()
    walls: tuple[Edge, ...] = ()  # the edges that it proves
    passages: tuple[Edge, ...] = ()
    press: Button | None = None  # the press that it recommends
    is_supposed: bool = False  # it holds only under the supposition made before it


class Solution(NamedTuple):
    # A cell's name, "wall" or "passage"; every best first press in `force`; a line in `plan`.
    answer: str | tuple[Button, ...]
    grade: int
    themes: tuple[str, ...]
    steps: tuple[Step, ...]


class Theme(NamedTuple):
    name: str  # as in JSON, files and flags
    key: str  # of its title in the catalogues
    grades: range  # in which puzzles with it can be made

    @property
    def title(self) -> str:
        return tr(self.key)


class Witness(NamedTuple):
    """A hidden maze to draw, with the answer that it gives and where it leaves the pieces."""

    maze: Maze
    answer: str
    end: Positions


class Examination(NamedTuple):
    """What an editor shows of a draft. It has a solution or a problem, never both."""

    solution: Solution | None
    problem: InputError | None = None
    rivals: tuple[Witness, ...] = ()  # mazes that fit every clue, and give different answers
    walls_to_add: tuple[Edge, ...] = ()  # showing all of these would mend the problem
    passages_to_add: tuple[Edge, ...] = ()
    spare_edges: tuple[Edge, ...] = ()  # any one of these clues could be dropped
    spare_turns: tuple[int, ...] = ()  # numbered from 1
    spare_graves: tuple[Cell, ...] = ()  # each costs nothing but its own dig
    limit: int | None = None  # the true one, whatever the draft says
    first_presses: tuple[Button, ...] = ()  # all that keep to that limit
    rival_presses: tuple[Button, ...] = ()  # those that act on the hidden grid unlike the first
    needs_own_grid: bool = False
