"""Looking for short arguments by cases, once the direct rules find nothing more."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from .attempts import Attempt, edges_in_reach, outcome_of
from .knowledge import Fact, Knowledge, is_pawns
from .masks import ALL_EDGES, bits_of, parts, ways_out
from .proofs import Case, Split
from .propagation import Consequences, Rulebook
from .techniques import Technique

LONGEST_SPLIT = 6  # in steps, over all of its cases
_DEPTH = 4
# So that a hint stays quick. In a long game the direct steps have used much of its time.
_MOST_RULES_FOLLOWED, _MOST_IN_A_LONG_GAME = 6000, 2000
_LONG_GAME = 60  # turns
_MOST_CASES = 3
_MOST_WAYS_OUT = 4
_MOST_CELLS_TRIED = 6


class Doubt(NamedTuple):
    """An attempt of the player's that either a wall or the pawn stopped."""

    attempt: Attempt
    edge: int
    ahead: int


def doubts_in(attempts: Sequence[Attempt], known: Knowledge) -> list[Doubt]:
    """The latest for each edge."""
    doubts = {}
    for attempt in attempts:
        if attempt.dug is None and not is_pawns(attempt.before):
            outcome = outcome_of(attempt, known)
            if outcome.stop & ~known.walls & ~known.passages:
                doubts[outcome.stop] = Doubt(attempt, outcome.stop, outcome.ahead)
    return sorted(doubts.values(), key=lambda doubt: doubt.attempt.turn)


class SplitSearch:
    """The splits that it yields are sound, but not yet shortened."""

    def __init__(self, attempts: Sequence[Attempt], book: Rulebook, known: Knowledge) -> None:
        self._attempts, self._book, self._known = attempts, book, known
        self._followed: dict[Fact, Consequences] = {}
        self._spots = sorted({spot for each in attempts for spot in (each.after, each.rival)})

    def blocked_regions(self) -> Iterator[Split]:
        """Where every way out of a region is a wall or in doubt, one doubt was the pawn."""
        known = self._known
        doubts = doubts_in(self._attempts, known)
        shut = known.walls | sum(doubt.edge for doubt in doubts)
        for region in sorted(parts(ALL_EDGES & ~shut), key=int.bit_count)[:-1]:
            exits = [doubt for doubt in doubts if doubt.edge & ways_out(region)]
            if not 1 < len(exits) <= _MOST_WAYS_OUT:
                continue
            grounds = [Fact(walls=ways_out(region) & known.walls)]
            for attempt, _, _ in exits:
                spots = (attempt.before, attempt.after)
                grounds += (Fact(spot=spot, cells=known.cells[spot]) for spot in spots)
            cases = [
                self._case(Fact(0, edge, attempt.rival, ahead))._replace(turn=attempt.turn)
                for attempt, edge, ahead in exits
            ]
            cases.sort(key=lambda case: not case.is_absurd)
            left = [case.supposition for case in cases if not case.is_absurd]
            for fact in left if len(left) == 1 else self._shared_facts(cases):
                yield Split(Technique.ONE_WAS_THE_PAWN, tuple(cases), fact, tuple(grounds), region)

    def suppositions(self) -> Iterator[Split]:
        is_long = any(attempt.turn > _LONG_GAME for attempt in self._attempts)
        most = _MOST_IN_A_LONG_GAME if is_long else _MOST_RULES_FOLLOWED
        for choices, grounds in self._alternatives():
            if self._book.rules_followed > most:
                return
            cases = tuple(map(self._case, choices))
            absurd = [case for case in cases if case.is_absurd]
            for case in absurd:
                yield Split(Technique.SUPPOSE, (case,), case.supposition.opposite)
            if not absurd and len(cases) <= _MOST_CASES:
                for fact in self._shared_facts(cases):
                    yield Split(Technique.EITHER_WAY, cases, fact, grounds)

    def _alternatives(self) -> Iterator[tuple[list[Fact], tuple[Fact, ...]]]:
        """Facts of which one must hold, with the reason why."""
        known, met = self._known, 0
        for spot in reversed(self._spots):
            cells = known.cells[spot]
            if 1 < cells.bit_count() <= _MOST_CELLS_TRIED:
                choices = [Fact(spot=spot, cells=cell) for cell in bits_of(cells)]
                yield choices, (Fact(spot=spot, cells=cells),)
        for attempt in self._attempts:
            met |= edges_in_reach(attempt.button.square, known.cells[attempt.before])
        for edge in bits_of(met & ~known.walls & ~known.passages):
            yield [Fact(walls=edge), Fact(passages=edge)], ()

    def _case(self, supposition: Fact) -> Case:
        if supposition not in self._followed:
            self._followed[supposition] = self._book.follow(self._known, supposition, _DEPTH)
        _, rules, is_absurd = self._followed[supposition]
        return Case(supposition, rules, is_absurd)

    def _shared_facts(self, cases: Sequence[Case]) -> Iterator[Fact]:
        """What is new, and follows in every case that can be."""
        ends = [self._followed[case.supposition].known for case in cases if not case.is_absurd]
        if not ends:
            return
        known = self._known
        for spot in self._spots:
            cells = reduce(or_, (end.cells[spot] for end in ends))
            if cells != known.cells[spot]:
                yield Fact(spot=spot, cells=cells)
        walls = reduce(and_, (end.walls for end in ends)) & ~known.walls
        yield from (Fact(walls=edge) for edge in bits_of(walls))
        passages = reduce(and_, (end.passages for end in ends)) & ~known.passages
        yield from (Fact(passages=edge) for edge in bits_of(passages))
