"""Putting a proof into words. A sentence uses only what the steps before it have told."""

from collections.abc import Iterator, Sequence

from ...common.language import tr
from ...rules.grid import edge_name
from ..model import Step
from .attempts import Attempt
from .knowledge import Fact, Knowledge
from .masks import ALL_CELLS, ALL_EDGES, EDGE_BITS, bits_of, cells_in, edges_in, reach, ways_out
from .phrases import all_of, cell_names, edge_clauses, none_of, one_of, region_name
from .proofs import Case, Rule, Split
from .techniques import DirectRule, ShapeRule, Technique
from .turn_sentences import mover, turn_step

_FEW_CELLS = 4


class Narrator:
    def __init__(self, attempts: Sequence[Attempt]) -> None:
        self._turn_by_spot = {each.after: each.turn for each in attempts if not each.button.digs}
        self._digs = {each.turn for each in attempts if each.button.digs}

    def steps(self, shown: Knowledge, proof: Sequence[Rule], most: int) -> tuple[Step, ...]:
        """The steps for the last `most` rules."""
        known, steps = shown.copy(), []
        for index, rule in enumerate(proof):
            if index >= len(proof) - most:
                is_split = isinstance(rule, Split)
                steps += self._split_steps(rule, known) if is_split else [_direct_step(rule, known)]
            known.learn(rule.apply(known))
        return tuple(steps)

    def _split_steps(self, split: Split, known: Knowledge) -> Iterator[Step]:
        split = split.shortened(known)
        name, fact = split.technique.value, split.conclusion
        closing = name
        if split.technique is Technique.ONE_WAS_THE_PAWN:
            yield self._blocked_region_step(split)
            closing = Technique.EITHER_WAY.value
        if split.technique is not Technique.ONE_WAS_THE_PAWN or split.length:
            for index, case in enumerate(split.cases):
                yield from self._case_steps(split, case, known, is_first=index == 0)
        if len(split.cases) > 2:
            closing = "every_way"
        yield Step(
            name,
            tr(f"reasoning.close.{closing}", fact=self._statement(fact, known)),
            edges=edges_in(fact.walls | fact.passages),
            cells=() if fact.cells == ALL_CELLS else cells_in(fact.cells & known.cells[fact.spot]),
            walls=edges_in(fact.walls),
            passages=edges_in(fact.passages),
        )

    def _case_steps(
        self, split: Split, case: Case, known: Knowledge, *, is_first: bool
    ) -> Iterator[Step]:
        walls, passages, _, cells = case.supposition
        if case.turn:
            passage = all_of(edge_clauses(0, passages))
            told = tr("reasoning.open.blocked", turn=case.turn, cell=one_of(cells), passage=passage)
        else:
            opening = "other" if not is_first else "only" if len(split.cases) == 1 else "first"
            told = tr(f"reasoning.open.{opening}", fact=self._statement(case.supposition, known))
        yield Step(
            split.technique.value,
            told,
            turns=(case.turn,) if case.turn else (),
            edges=edges_in(walls | passages),
            cells=() if cells == ALL_CELLS else cells_in(cells),
        )
        supposed = known.given(case.supposition)
        for rule in case.rules:
            yield _direct_step(rule, supposed)._replace(walls=(), passages=(), is_supposed=True)
            supposed.learn(rule.apply(supposed))

    def _blocked_region_step(self, split: Split) -> Step:
        turns = tuple(case.turn for case in split.cases)
        how = "red" if self._digs.issuperset(turns) else "stopped"
        numbers, region = all_of([str(turn) for turn in turns]), region_name(split.region)
        return Step(
            split.technique.value,
            tr(f"reasoning.blocked_region.{how}", turns=numbers, region=region),
            turns=turns,
            edges=edges_in(ways_out(split.region)),
            cells=cells_in(split.region),
        )

    def _statement(self, fact: Fact, known: Knowledge) -> str:
        if fact.walls or fact.passages:
            return all_of(edge_clauses(fact.walls, fact.passages))
        before, who, turn = known.cells[fact.spot], mover(fact.spot), self._turn_by_spot[fact.spot]
        if (before & fact.cells).bit_count() <= _FEW_CELLS:
            return tr(f"reasoning.after.on.{who}", turn=turn, cells=one_of(before & fact.cells))
        return tr(f"reasoning.after.not_on.{who}", turn=turn, cells=none_of(before & ~fact.cells))


def _direct_step(rule: DirectRule, known: Knowledge) -> Step:
    if not isinstance(rule, ShapeRule):
        return turn_step(rule, known)
    fact, bit = rule.apply(known), EDGE_BITS[rule.edge]
    mood = "absurd" if known.denies(fact) else "proved"
    if rule.technique is Technique.NO_LOOP:
        edges = _way_round(rule, known.passages & ~bit)
        cells = reach(1 << rule.edge[0], edges)
        place = all_of(cell_names(cells))
    else:
        sides = (reach(1 << cell, ALL_EDGES & ~known.walls & ~bit) for cell in rule.edge)
        cells = min(sides, key=int.bit_count)
        edges, place = ways_out(cells), region_name(cells)
    return Step(
        rule.technique.value,
        tr(f"reasoning.shape.{rule.technique}.{mood}", edge=edge_name(rule.edge), place=place),
        edges=edges_in(edges | bit),
        cells=cells_in(cells),
        walls=edges_in(fact.walls),
        passages=edges_in(fact.passages),
    )


def _way_round(rule: ShapeRule, passages: int) -> int:
    """Just the passages that lead from one side of the edge to the other."""
    cell, other = rule.edge
    for edge in bits_of(passages):
        if reach(1 << cell, passages & ~edge) >> other & 1:
            passages &= ~edge
    return passages
