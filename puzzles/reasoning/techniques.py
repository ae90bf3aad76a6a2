"""The direct steps of reasoning: each looks at one turn or one edge, and states a fact."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from ...rules.grid import EDGES, NEIGHBOURS, Edge, edge_between
from .attempts import Attempt, edges_in_reach, ends_in_reach, outcome_of, routes_from
from .knowledge import NOTHING, Fact, Knowledge, Spot
from .masks import ALL_CELLS, ALL_EDGES, EDGE_BITS, reach


class Technique(StrEnum):
    """The easiest first, which is the order that they are tried in."""

    GREEN_DIG = "green_dig"
    EMPTY_GRAVE = "empty_grave"
    REACH = "reach"  # a slide for which no wall matters; see `TurnRule.regardless_of_walls`
    SLIDE = "slide"
    TRACE_BACK = "trace_back"
    WAY_BACK = "way_back"
    WAY_TAKEN = "way_taken"
    WALL_MET = "wall_met"
    WAY_CLEAR = "way_clear"
    PIECE_MET = "piece_met"
    NO_LOOP = "no_loop"
    NOTHING_SEALED = "nothing_sealed"
    ONE_WAS_THE_PAWN = "one_was_the_pawn"
    EITHER_WAY = "either_way"
    SUPPOSE = "suppose"


class TurnRule(NamedTuple):
    technique: Technique
    attempt: Attempt
    conclude: Callable[[Attempt, Knowledge], Fact]
    other_turn: int = 0  # a second turn that it rests on, if any

    def apply(self, known: Knowledge) -> Fact:
        return self.conclude(self.attempt, known)

    def premises(self, known: Knowledge) -> list[Fact]:
        """Known facts that are enough for its conclusion."""
        _, button, before, after, rival, dug = self.attempt
        if dug is not None:
            return []
        edges = edges_in_reach(button.square, known.cells[before])
        places = (Fact(spot=spot, cells=known.cells[spot]) for spot in (before, after, rival))
        return [Fact(known.walls & edges, known.passages & edges), *places]

    def looks_at(self, spot: Spot) -> bool:
        _, _, before, after, rival, _ = self.attempt
        if self.technique is Technique.REACH:
            return spot in (before, after)
        return spot in (before, after, rival)

    @property
    def regardless_of_walls(self) -> "TurnRule":
        """A weaker form of a slide's rule, which is easier to follow where it is enough."""
        return TurnRule(Technique.REACH, self.attempt, _reach)


class ShapeRule(NamedTuple):
    """What the shape of a perfect maze says about an edge."""

    technique: Technique
    edge: Edge

    def apply(self, known: Knowledge) -> Fact:
        bit, (cell, other) = EDGE_BITS[self.edge], self.edge
        if self.technique is Technique.NO_LOOP:
            closes_loop = reach(1 << cell, known.passages & ~bit) >> other & 1
            return Fact(walls=bit) if closes_loop else NOTHING
        has_way_round = reach(1 << cell, ALL_EDGES & ~known.walls & ~bit) >> other & 1
        return NOTHING if has_way_round else Fact(passages=bit)

    def premises(self, known: Knowledge) -> list[Fact]:
        if self.technique is Technique.NO_LOOP:
            return [Fact(passages=known.passages)]
        return [Fact(walls=known.walls)]

    def looks_at(self, spot: Spot) -> bool:
        return False


DirectRule = TurnRule | ShapeRule

_SHAPE_RULES = tuple(
    ShapeRule(technique, edge)
    for technique in (Technique.NO_LOOP, Technique.NOTHING_SEALED)
    for edge in EDGES
)


def direct_rules(attempts: Sequence[Attempt]) -> Iterator[DirectRule]:
    """Every rule that bears on these attempts, the easiest first."""
    for technique, suits, conclude in _TURN_RULES:
        yield from (TurnRule(technique, each, conclude) for each in attempts if suits(each))
        if technique is Technique.TRACE_BACK:
            yield from _way_back_rules(attempts)
    yield from _SHAPE_RULES


def _way_back_rules(attempts: Sequence[Attempt]) -> Iterator[TurnRule]:
    """For each red dig against the last slide: that slide, with the pawn where the dig found it."""
    slides = {attempt.after: attempt for attempt in attempts if _is_slide(attempt)}
    for dig in attempts:
        slide = slides.get(dig.before)
        is_red = dig.button.digs and dig.dug is None
        if is_red and slide and slide.button.direction is dig.button.direction.opposite:
            yield TurnRule(Technique.WAY_BACK, slide._replace(rival=dig.rival), _way_back, dig.turn)


def _green_dig(attempt: Attempt, _: Knowledge) -> Fact:
    assert attempt.dug is not None
    origin = NEIGHBOURS[attempt.dug][attempt.button.direction.opposite]
    if origin is None:
        return Fact(spot=attempt.before, cells=0)
    passage = EDGE_BITS[edge_between(origin, attempt.dug)]
    return Fact(passages=passage, spot=attempt.before, cells=1 << origin)


def _empty_grave(attempt: Attempt, _: Knowledge) -> Fact:
    assert attempt.dug is not None
    return Fact(spot=attempt.rival, cells=ALL_CELLS & ~(1 << attempt.dug))


def _reach(attempt: Attempt, known: Knowledge) -> Fact:
    return Fact(spot=attempt.after, cells=ends_in_reach(attempt, known))


def _slide(attempt: Attempt, known: Knowledge) -> Fact:
    return Fact(spot=attempt.after, cells=outcome_of(attempt, known).ends)


def _way_back(attempt: Attempt, known: Knowledge) -> Fact:
    origins = known.cells[attempt.before]
    routes = routes_from(attempt.button.square, origins)
    # A route that stops short of some cell ends where the piece would have come from.
    behind = sum({route.end for route in routes if route.stop})
    return (
        NOTHING if behind & known.cells[attempt.rival] else Fact(spot=attempt.after, cells=origins)
    )


def _way_taken(attempt: Attempt, known: Knowledge) -> Fact:
    return Fact(passages=outcome_of(attempt, known).crossed)


def _wall_met(attempt: Attempt, known: Knowledge) -> Fact:
    outcome = outcome_of(attempt, known)
    return NOTHING if outcome.rivals & outcome.ahead else Fact(walls=outcome.stop)


def _trace_back(attempt: Attempt, known: Knowledge) -> Fact:
    origins = outcome_of(attempt, known).origins
    # A slide that fits no route is reported by `_slide`, which says more about why.
    return Fact(spot=attempt.before, cells=origins) if origins or attempt.button.digs else NOTHING


def _way_clear(attempt: Attempt, known: Knowledge) -> Fact:
    return Fact(spot=attempt.rival, cells=ALL_CELLS & ~outcome_of(attempt, known).cells)


def _piece_met(attempt: Attempt, known: Knowledge) -> Fact:
    outcome = outcome_of(attempt, known)
    is_blocked = outcome.stop & known.passages
    return Fact(spot=attempt.rival, cells=outcome.ahead) if is_blocked else NOTHING


def _is_green(attempt: Attempt) -> bool:
    return attempt.dug is not None


def _is_slide(attempt: Attempt) -> bool:
    return not attempt.button.digs


def _can_be_stopped(attempt: Attempt) -> bool:
    return attempt.dug is None


_TURN_RULES = (
    (Technique.GREEN_DIG, _is_green, _green_dig),
    (Technique.EMPTY_GRAVE, _is_green, _empty_grave),
    (Technique.SLIDE, _is_slide, _slide),
    (Technique.TRACE_BACK, _can_be_stopped, _trace_back),
    (Technique.WAY_TAKEN, _is_slide, _way_taken),
    (Technique.WALL_MET, _can_be_stopped, _wall_met),
    (Technique.WAY_CLEAR, _is_slide, _way_clear),
    (Technique.PIECE_MET, _can_be_stopped, _piece_met),
)
