"""What the player can know of the hidden grid, and how a press or a reply changes it."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_

from ...common.errors import InputError
from ...rules.buttons import Button
from ...rules.grid import PAWN_START, Cell, Edge
from ..maze_sets import Mazes
from .fog import Fog

# The player's cell and the pawn's, and the mazes in which the two stand there.
Case = tuple[tuple[Cell, Cell], Mazes]
_MAZES_PER_UNIT_OF_WORK = 4000


class TooMuchWorkError(InputError):
    """The search was stopped before it had an answer."""


class Beliefs:
    """Makes each belief once, so that equal ones share what is known of them, and counts work."""

    def __init__(self, fog: Fog, most_work: int | None = None) -> None:
        self.fog = fog
        self.work = 0
        self.most_work = most_work
        self._cost = 1 + fog.count // _MAZES_PER_UNIT_OF_WORK
        self._made: dict[tuple[Case, ...], Belief] = {}

    def of(self, cases: dict[tuple[Cell, Cell], Mazes]) -> "Belief":
        self.spend(len(cases) * self._cost)
        key = tuple(sorted(cases.items()))
        return self._made.setdefault(key, Belief(self, key))

    def spend(self, work: int) -> None:
        self.work += work
        if self.most_work is not None and self.work > self.most_work:
            raise TooMuchWorkError("search.error.too_much_fog")


class Belief:
    def __init__(self, maker: Beliefs, cases: tuple[Case, ...]) -> None:
        self.maker = maker
        self.cases = cases
        self._after: dict[Cell, Belief] = {}
        self._replied: dict[Cell, Belief] = {}
        self._dug: dict[Cell, dict[Cell | None, Belief]] = {}
        self._unwatched: Belief | None = None
        self._is_cut_off: bool | None = None

    @property
    def yours(self) -> tuple[Cell, ...]:
        return tuple(sorted({you for (you, _), _ in self.cases}))

    @property
    def pawns(self) -> tuple[Cell, ...]:
        return tuple(sorted({pawn for (_, pawn), _ in self.cases}))

    @property
    def mazes(self) -> Mazes:
        return union(mazes for _, mazes in self.cases)

    @property
    def is_cut_off(self) -> bool:
        """Whether the pawn may be on the only way to D1, which it need never leave."""
        if self._is_cut_off is None:
            cut_off = self.maker.fog.cut_off
            self._is_cut_off = any(mazes & cut_off(pawn)[you] for (you, pawn), mazes in self.cases)
        return self._is_cut_off

    def mazes_with_you_on(self, cell: Cell) -> Mazes:
        return union(mazes for (you, _), mazes in self.cases if you == cell)

    def settled(self, edges: list[Edge], cell: Cell | None = None) -> tuple[list[Edge], list[Edge]]:
        """The sure walls and the sure passages among the edges, if the player is on `cell`."""
        mazes = self.mazes if cell is None else self.mazes_with_you_on(cell)
        opened = self.maker.fog.open
        walls = [edge for edge in edges if not mazes & opened[edge]]
        return walls, [edge for edge in edges if not mazes & ~opened[edge]]

    def is_too_far(self, presses: int) -> bool:
        too_far = self.maker.fog.too_far(presses)
        return any(mazes & too_far[you] for (you, _), mazes in self.cases)

    def slide_keeps_near(self, press: Button, presses: int) -> bool:
        """Whether so many more presses could still be enough, with no pawn or fog."""
        fog = self.maker.fog
        too_far = fog.too_far(presses)
        for (you, pawn), mazes in self.cases:
            for stop, where in fog.stops(you, pawn, press):
                if too_far[stop] & where & mazes:
                    return False
        return True

    def is_worth_digging(self, press: Button, presses: int) -> bool:
        """Whether a dig may win or tell something, and so many more presses could be enough."""
        if presses and self.is_too_far(presses):
            return False
        dug = self.maker.fog.dug
        if not presses:
            aims = ((*dug(*cells, press), mazes) for cells, mazes in self.cases)
            return all(aim == PAWN_START and green & mazes == mazes for aim, green, mazes in aims)
        return self not in self.after_dig(press).values()

    def after_slide(self, press: Button) -> "Belief":
        if press.square not in self._after:
            stops, cases = self.maker.fog.stops, {}
            for (you, pawn), mazes in self.cases:
                for stop, where in stops(you, pawn, press):
                    if both := mazes & where:
                        cases[stop, pawn] = cases.get((stop, pawn), 0) | both
            self._after[press.square] = self.maker.of(cases)
        return self._after[press.square]

    def after_reply(self, reply: Button) -> "Belief":
        if reply.square not in self._replied:
            stops = self.maker.fog.stops
            self._replied[reply.square] = self._pawn_moved(
                lambda pawn, you: stops(pawn, you, reply)
            )
        return self._replied[reply.square]

    def after_any_reply(self) -> "Belief":
        """The belief of a player who does not watch the flash."""
        if self._unwatched is None:
            self._unwatched = self._pawn_moved(self.maker.fog.reach)
        return self._unwatched

    def after_dig(self, press: Button) -> dict[Cell | None, "Belief"]:
        """By the cell dug, or None for red. The mazes in which the dig wins are left out."""
        if press.square not in self._dug:
            self._dug[press.square] = self._split(press)
        return self._dug[press.square]

    def _split(self, press: Button) -> dict[Cell | None, "Belief"]:
        dug = self.maker.fog.dug
        outcomes: dict[Cell | None, dict[tuple[Cell, Cell], Mazes]] = {}
        for cells, mazes in self.cases:
            target, where = dug(*cells, press)
            green = mazes & where
            if green and target != PAWN_START:
                outcomes.setdefault(target, {})[cells] = green
            if green != mazes:
                outcomes.setdefault(None, {})[cells] = mazes ^ green
        return {target: self.maker.of(cases) for target, cases in outcomes.items()}

    def _pawn_moved(self, stops: Callable[[Cell, Cell], list[tuple[Cell, Mazes]]]) -> "Belief":
        cases = {}
        for (you, pawn), mazes in self.cases:
            for stop, where in stops(pawn, you):
                if both := mazes & where:
                    cases[you, stop] = cases.get((you, stop), 0) | both
        return self.maker.of(cases)


def union(sets: Iterable[Mazes]) -> Mazes:
    return reduce(or_, sets, 0)
