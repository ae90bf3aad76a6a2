"""Applying the direct rules until nothing new follows."""

from collections.abc import Sequence
from typing import NamedTuple

from .attempts import Attempt, edges_in_reach
from .knowledge import Fact, Knowledge
from .masks import ALL_CELLS, ALL_EDGES, bits_of
from .techniques import DirectRule, ShapeRule, Technique, direct_rules


class Consequences(NamedTuple):
    known: Knowledge
    rules: tuple[DirectRule, ...]  # those that found something, in order
    is_absurd: bool  # whether the last of them met a contradiction


class Rulebook:
    """The direct rules for some attempts. A set of rules is a mask, the easiest lowest."""

    def __init__(self, attempts: Sequence[Attempt], spots: int) -> None:
        self._rules = tuple(direct_rules(attempts))
        self.rules_followed = 0  # under suppositions: a measure of time that is the same everywhere
        self._by_spot = [0] * spots
        self._by_edge = dict.fromkeys(bits_of(ALL_EDGES), 0)
        self._on_wall = self._on_passage = 0
        watching: dict[int, int] = {}
        for index, rule in enumerate(self._rules):
            if isinstance(rule, ShapeRule):
                self._on_passage |= (rule.technique is Technique.NO_LOOP) << index
                self._on_wall |= (rule.technique is Technique.NOTHING_SEALED) << index
            elif rule.attempt.dug is None:
                _, button, before, after, rival, _ = rule.attempt
                for spot in (before, after, rival):
                    self._by_spot[spot] |= 1 << index
                edges = edges_in_reach(button.square, ALL_CELLS)
                watching[edges] = watching.get(edges, 0) | 1 << index
        for edges, rules in watching.items():
            for edge in bits_of(edges):
                self._by_edge[edge] |= rules

    def exhaust(self, known: Knowledge, after: Fact | None = None) -> Consequences:
        """All that follows, always by the easiest rule that finds something.

        With `after`, that fact is added to knowledge from which nothing more followed.
        """
        waiting = (1 << len(self._rules)) - 1 if after is None else self._woken(known, after)
        known, used = known.given(after or Fact()), []
        while waiting:
            bit = waiting & -waiting
            waiting ^= bit
            rule = self._rules[bit.bit_length() - 1]
            fact = rule.apply(known)
            if not known.holds(fact):
                used.append(rule)
                if known.denies(fact):
                    return Consequences(known, tuple(used), True)
                waiting |= self._woken(known, fact)
                known.learn(fact)
        return Consequences(known, tuple(used), False)

    def follow(self, known: Knowledge, supposition: Fact, depth: int) -> Consequences:
        """What follows from a supposition in so many steps, the nearest consequences first."""
        waiting = self._woken(known, supposition)
        known, used = known.given(supposition), []
        for _ in range(depth):
            self.rules_followed += waiting.bit_count()
            ready = [self._rules[bit.bit_length() - 1] for bit in bits_of(waiting)]
            findings = [(rule, rule.apply(known)) for rule in ready]
            news = [(rule, fact) for rule, fact in findings if not known.holds(fact)]
            waiting = 0
            # A contradiction that is already in sight makes the shortest argument.
            for rule, _ in sorted(news, key=lambda finding: not known.denies(finding[1])):
                fact = rule.apply(known)
                if known.holds(fact):
                    continue
                used.append(rule)
                if known.denies(fact):
                    return Consequences(known, tuple(used), True)
                waiting |= self._woken(known, fact)
                known.learn(fact)
        return Consequences(known, tuple(used), False)

    def _woken(self, known: Knowledge, fact: Fact) -> int:
        """The rules that may find something once the fact is learnt."""
        walls, passages = fact.walls & ~known.walls, fact.passages & ~known.passages
        rules = self._by_spot[fact.spot] if known.cells[fact.spot] & ~fact.cells else 0
        for edge in bits_of(walls | passages):
            rules |= self._by_edge[edge]
        return rules | (self._on_wall if walls else 0) | (self._on_passage if passages else 0)
