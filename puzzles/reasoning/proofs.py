"""A proof is a list of rules to apply in order. Here it is checked, and cut to what it needs."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeVar

from .knowledge import NOTHING, Fact, Knowledge
from .masks import ALL_CELLS
from .techniques import DirectRule, Technique

# Cutting a proof takes time that grows as the square of its length. In a longer one, only this
# many steps at the end are cut with care, which is as many as anybody reads.
_MOST_POLISHED = 24


class Case(NamedTuple):
    supposition: Fact
    rules: tuple[DirectRule, ...]
    is_absurd: bool  # whether the rules end in a contradiction
    turn: int = 0  # the turn that the supposition explains, if any


class Split(NamedTuple):
    """Cases that cover every possibility, and each lead to the conclusion or to nonsense."""

    technique: Technique
    cases: tuple[Case, ...]
    conclusion: Fact

    grounds: tuple[Fact, ...] = ()  # what makes the cases cover everything
    region: int = 0  # the cells that would be sealed off if no case held

    def apply(self, known: Knowledge) -> Fact:
        is_sound = all(map(known.holds, self.grounds)) and all(
            not known.denies(case.supposition)
            and leads_to(known.given(case.supposition), case.rules, self._goal(case))
            for case in self.cases
        )
        return self.conclusion if is_sound else NOTHING

    def premises(self, known: Knowledge) -> list[Fact]:
        facts = list(self.grounds)
        for case in self.cases:
            supposed = known.given(case.supposition)
            for rule in case.rules:
                facts += rule.premises(supposed)
                supposed.learn(rule.apply(supposed))
        return [*facts, Fact(known.walls, known.passages), *self._concluded_spot(known)]

    def shortened(self, known: Knowledge) -> Self:
        cases = (
            case._replace(rules=polished(known.given(case.supposition), case.rules, goal))
            for case in self.cases
            for goal in [self._goal(case)]
        )
        return self._replace(cases=tuple(cases))

    @property
    def length(self) -> int:
        return sum(len(case.rules) for case in self.cases)

    def _goal(self, case: Case) -> Fact | None:
        return None if case.is_absurd else self.conclusion

    def _concluded_spot(self, known: Knowledge) -> list[Fact]:
        spot = self.conclusion.spot
        return [Fact(spot=spot, cells=known.cells[spot])]


Rule = DirectRule | Split
R = TypeVar("R", bound=Rule)


def leads_to(known: Knowledge, rules: Sequence[Rule], goal: Fact | None) -> bool:
    """Whether the rules prove the goal; with None, whether the last meets a contradiction.

    `known` is changed along the way.
    """
    for index, rule in enumerate(rules, 1):
        fact = rule.apply(known)
        if known.denies(fact):
            return goal is None and index == len(rules)
        known.learn(fact)
    return goal is not None and known.holds(goal)


def polished(known: Knowledge, rules: Sequence[R], goal: Fact | None) -> tuple[R, ...]:
    """The rules without any that the goal can do without. Later ones are harder, so go first."""
    kept, before = list(rules), [known.copy()]
    for rule in kept:
        before.append(before[-1].given(rule.apply(before[-1])))
    for index in reversed(range(max(0, len(kept) - _MOST_POLISHED), len(kept))):
        if leads_to(before[index], kept[index + 1 :], goal):
            del kept[index]
    return tuple(kept)


def sliced(known: Knowledge, rules: Sequence[Rule], goal: Fact) -> list[Rule]:
    """A quick first cut: the rules that established something which a later one looked at."""
    history = []
    for rule in rules:
        fact = rule.apply(known)
        history.append((rule, fact, known))
        known = known.given(fact)
    needed, kept = Knowledge(0, 0, [ALL_CELLS] * len(known.cells)), []
    needed.learn(goal)
    for rule, (walls, passages, spot, cells), before in reversed(history):
        gives_edge = walls & needed.walls or passages & needed.passages & ~before.passages
        if gives_edge or before.cells[spot] & ~cells & ~needed.cells[spot]:
            kept.append(rule)
            for premise in rule.premises(before):
                needed.learn(premise)
    return kept[::-1]


def trimmed(known: Knowledge, rules: Sequence[Rule], goal: Fact) -> tuple[Rule, ...]:
    return polished(known, sliced(known, rules, goal), goal)
