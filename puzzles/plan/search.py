"""The exact search for `plan`: the fewest presses that dig the graves and then D1."""

from collections.abc import Iterator
from typing import NamedTuple

from ...common.errors import InputError
from ...rules.buttons import DIGS, SLIDES, Button
from ...rules.grid import PAWN_START, PLAYER_START, Cell
from ...rules.maze import Maze
from ...rules.turns import dig, slide
from ...solver.mirror import mirrored
from ..search.limits import LimitSearch
from ..search.paths import PAIRS, Pair

MOST_PRESSES = 24
MOST_STATES = 300_000
_REPLIES = [SLIDES.index(mirrored(press)) for press in SLIDES]


class State(NamedTuple):
    hidden: Pair
    graves: frozenset[Cell]  # still to be dug
    own: Pair | None  # None for a player who thinks that strikes cannot happen


def after_slide(maze: Maze, pair: Pair, press: Button) -> Pair:
    you = slide(maze, *pair, press)
    return you, slide(maze, pair[1], you, mirrored(press))


class HiddenGrid:
    """The fewest presses from everywhere when there are no strikes, which bounds the search."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        # Both pieces slide by the same walls, so one table of stops serves for the two.
        stops = {pair: [slide(maze, *pair, press) for press in SLIDES] for pair in PAIRS}
        self.slides = {
            pair: [
                (you, stops[pair[1], you][reply]) for you, reply in zip(ends, _REPLIES, strict=True)
            ]
            for pair, ends in stops.items()
        }
        self._sources: dict[Pair, list[Pair]] = {pair: [] for pair in PAIRS}
        for pair, ends in self.slides.items():
            for end in dict.fromkeys(ends):
                self._sources[end].append(pair)
        self._fewest: dict[frozenset[Cell], dict[Pair, int]] = {}

    def fewest(self, graves: frozenset[Cell]) -> dict[Pair, int]:
        """Pairs from which there is no win are left out."""
        if graves not in self._fewest:
            self._fewest[graves] = self._count_back(graves)
        return self._fewest[graves]

    def _count_back(self, graves: frozenset[Cell]) -> dict[Pair, int]:
        by_count: list[list[Pair]] = [[] for _ in range(MOST_PRESSES + 2)]
        for target in graves or [PAWN_START]:
            later = self.fewest(graves - {target}) if graves else dict.fromkeys(PAIRS, 0)
            for pair, count in later.items():
                if pair[1] != target and target in self.maze.exits[pair[0]]:
                    by_count[count + 1].append(pair)
        fewest: dict[Pair, int] = {}
        for count in range(MOST_PRESSES + 1):
            for pair in by_count[count]:
                if pair not in fewest:
                    fewest[pair] = count
                    by_count[count + 1] += self._sources[pair]
        return fewest


class Search(LimitSearch[State]):
    def __init__(self, own: Maze, hidden: HiddenGrid) -> None:
        self.own = own
        self.hidden = hidden
        self.most_states: int | None = MOST_STATES
        self._known: dict[tuple[State, int], bool] = {}

    def wins(self, state: State, presses: int) -> bool:
        if self.hidden.fewest(state.graves).get(state.hidden, presses + 1) > presses:
            return False
        if state.own is None or not state.graves:
            return True
        if (state, presses) not in self._known:
            if self.most_states is not None and len(self._known) > self.most_states:
                raise InputError("search.error.too_long")
            self._known[state, presses] = any(self.best_moves(state, presses))
        return self._known[state, presses]

    def best_moves(self, state: State, presses: int) -> Iterator[tuple[Button, State | None]]:
        """Each press that can begin a win in so many, and its state, or None if it is the win."""
        hidden, graves, own = state
        for press in DIGS:
            dug = dig(self.hidden.maze, *hidden, press)
            if dug == PAWN_START and not graves:
                yield press, None
            elif dug is not None and dug in graves and not self.is_strike(own, press):
                after = State(hidden, graves - {dug}, own)
                if self.wins(after, presses - 1):
                    yield press, after
        bounds = self.hidden.fewest(graves)
        for press, end in zip(SLIDES, self.hidden.slides[hidden], strict=True):
            if bounds.get(end, presses) < presses:
                after = State(end, graves, own and after_slide(self.own, own, press))
                if self.wins(after, presses - 1):
                    yield press, after

    def best_presses(self, state: State, presses: int) -> tuple[Button, ...]:
        best = (press for press, _ in self.best_moves(state, presses))
        return tuple(sorted(best, key=lambda press: press.square))

    def is_strike(self, own: Pair | None, press: Button) -> bool:
        return own is not None and dig(self.own, own[1], own[0], mirrored(press)) == PLAYER_START
