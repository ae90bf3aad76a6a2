"""Putting a proof into words. A sentence uses only what the steps before it have told."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...common.language import tr
from ...rules.grid import CELL_NAMES, Cell, edge_name
from ..model import Step
from .attempts import Attempt
from .knowledge import Fact, Knowledge
from .masks import ALL_CELLS, ALL_EDGES, EDGE_BITS, cells_in, edges_in, reach, way_to, ways_out
from .phrases import (
    all_of,
    edge_clauses,
    mover,
    one_of,
    placed_clause,
    region_name,
    whereabouts,
)
from .proofs import Case, Rule, Split
from .techniques import ShapeRule, Technique, TurnRule
from .turn_sentences import turn_step


class Narrator:
    def __init__(self, attempts: Sequence[Attempt]) -> None:
        self._turn_by_spot = {each.after: each.turn for each in attempts if not each.button.digs}
        self._digs = {each.turn for each in attempts if each.button.digs}

    def steps(self, known: Knowledge, rules: Sequence[Rule]) -> Iterator[Step]:
        rules = list(_smaller_regions_first(known, rules))
        known, run = known.copy(), []
        for index, rule in enumerate(rules):
            fact = rule.apply(known)
            if isinstance(rule, Split):
                yield from self._split_steps(rule, known)
            elif isinstance(rule, ShapeRule):
                is_repeat = index > 0 and rules[index - 1].technique is rule.technique
                yield _shape_step(rule, known, is_repeat=is_repeat)
            elif _runs_on(rule, known, rules[index + 1 :]):
                run.append(rule.attempt.turn)
            elif run:
                yield _run_step((*run, rule.attempt.turn), fact, known)
                run = []
            else:
                yield turn_step(rule, known)
            known.learn(fact)

    def _split_steps(self, split: Split, known: Knowledge) -> Iterator[Step]:
        split = split.shortened(known)
        fact, last = split.conclusion, split.cases[-1]
        if split.region:
            yield self._blocked_region_step(split)
        cases = split.cases if split.length or not split.region else ()
        for case in (each for each in cases if each.supposition != fact):
            yield self._opening(split, case, known)
            for step in self.steps(known.given(case.supposition), case.rules):
                yield step._replace(walls=(), passages=(), is_supposed=True)
        if last.turn and last.supposition == fact:
            told = _about_blocked_turn("reasoning.close.blocked", last)
        else:
            told = tr(f"reasoning.close.{_closing(split)}", fact=self._statement(fact, known))
        yield Step(
            split.technique.value,
            told,
            turns=tuple(sorted(case.turn for case in split.cases if case.turn)),
            edges=edges_in(fact.walls | fact.passages),
            cells=_cells_of(fact, known),
            walls=edges_in(fact.walls),
            passages=edges_in(fact.passages),
        )

    def _opening(self, split: Split, case: Case, known: Knowledge) -> Step:
        fact = case.supposition
        if case.turn:
            told = _about_blocked_turn("reasoning.open.blocked", case)
        else:
            opening = "first" if case is split.cases[0] else "other"
            opening = "only" if len(split.cases) == 1 else opening
            told = tr(f"reasoning.open.{opening}", fact=self._statement(fact, known))
        return Step(
            split.technique.value,
            told,
            turns=(case.turn,) if case.turn else (),
            edges=edges_in(fact.walls | fact.passages),
            cells=_cells_of(fact, known),
        )

    def _blocked_region_step(self, split: Split) -> Step:
        turns = tuple(sorted(case.turn for case in split.cases))
        how = "red" if self._digs.issuperset(turns) else "stopped"
        region = region_name(split.region)
        return Step(
            split.technique.value,
            tr(f"reasoning.blocked_region.{how}", turns=all_of(turns), region=region),
            turns=turns,
            edges=edges_in(ways_out(split.region)),
            cells=cells_in(split.region),
        )

    def _statement(self, fact: Fact, known: Knowledge) -> str:
        if fact.walls or fact.passages:
            return all_of(edge_clauses(fact.walls, fact.passages))
        was = known.cells[fact.spot]
        clause = placed_clause(fact.spot, was & fact.cells, was & ~fact.cells)
        return tr("reasoning.after_turn", turn=self._turn_by_spot[fact.spot], clause=clause)


def _about_blocked_turn(key: str, case: Case) -> str:
    _, passage, _, cell = case.supposition
    return tr(key, turn=case.turn, cell=one_of(cell), passage=all_of(edge_clauses(0, passage)))


def _closing(split: Split) -> str:
    if any(case.is_absurd for case in split.cases):
        return "absurd" if len(split.cases) == 1 else "rest"
    return "either" if len(split.cases) == 2 else "every"


def _smaller_regions_first(known: Knowledge, rules: Sequence[Rule]) -> Iterator[Rule]:
    """Several last ways out in a row are easiest to follow from the dead end outwards."""
    known = known.copy()
    for technique, group in groupby(rules, lambda rule: rule.technique):
        run = list(group)
        if technique is Technique.NOTHING_SEALED:
            ways = [rule for rule in run if isinstance(rule, ShapeRule)]
            # One that meets a contradiction must stay last.
            run = sorted(
                ways,
                key=lambda way: (known.denies(way.apply(known)), _region(way, known).bit_count()),
            )
        for rule in run:
            yield rule
            known.learn(rule.apply(known))


def _region(rule: ShapeRule, known: Knowledge) -> int:
    """The smaller of the two parts that a wall on the edge would leave."""
    passable = ALL_EDGES & ~known.walls & ~EDGE_BITS[rule.edge]
    return min((reach(1 << cell, passable) for cell in rule.edge), key=int.bit_count)


def _cells_of(fact: Fact, known: Knowledge) -> tuple[Cell, ...]:
    return () if fact.cells == ALL_CELLS else cells_in(fact.cells & known.cells[fact.spot])


def _runs_on(rule: TurnRule, known: Knowledge, later: Sequence[Rule]) -> bool:
    """Whether the step only leads to the next, so that one sentence can tell both."""
    spot = rule.attempt.after
    if rule.technique is not Technique.REACH or not later or known.cells[spot] != ALL_CELLS:
        return False
    following, *others = later
    return (
        isinstance(following, TurnRule)
        and following.technique is Technique.REACH
        and following.attempt.before == spot
        and known.cells[following.attempt.after] == ALL_CELLS
        and not any(other.looks_at(spot) for other in others)
    )


def _run_step(turns: tuple[int, ...], fact: Fact, known: Knowledge) -> Step:
    place = whereabouts(fact.cells)
    told = tr(f"reasoning.reach.{mover(fact.spot)}", turns=all_of(turns), place=place)
    return Step(Technique.REACH.value, told, turns, cells=_cells_of(fact, known))


def _shape_step(rule: ShapeRule, known: Knowledge, *, is_repeat: bool) -> Step:
    fact, bit = rule.apply(known), EDGE_BITS[rule.edge]
    if rule.technique is Technique.NO_LOOP:
        cells, edges = way_to(*rule.edge, known.passages & ~bit)
        place = ", ".join(CELL_NAMES[cell] for cell in cells)
    else:
        region = _region(rule, known)
        cells, edges, place = cells_in(region), ways_out(region), region_name(region)
    mood = "absurd" if known.denies(fact) else "again" if is_repeat else "proved"
    return Step(
        rule.technique.value,
        tr(f"reasoning.shape.{rule.technique}.{mood}", edge=edge_name(rule.edge), place=place),
        edges=edges_in(edges | bit),
        cells=cells,
        walls=edges_in(fact.walls),
        passages=edges_in(fact.passages),
    )
