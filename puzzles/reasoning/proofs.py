"""A proof is a list of rules to apply in order. Here it is checked, and cut to what it needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self, TypeVar

from .knowledge import NOTHING, Fact, Knowledge, Spot
from .masks import ALL_CELLS
from .techniques import DirectRule, Technique, TurnRule

# Cutting a proof takes time that grows as the square of its length. In a longer one, only this
# many steps at the end are cut with care, which is as many as anybody reads.
_MOST_POLISHED = 24
# Steps that a person takes at a glance, only to see that a piece was out of the way.
ASIDES = (Technique.REACH, Technique.EMPTY_GRAVE)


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
        spot = self.conclusion.spot
        return [*facts, Fact(spot=spot, cells=known.cells[spot])]

    def looks_at(self, spot: Spot) -> bool:
        facts = (self.conclusion, *self.grounds, *(case.supposition for case in self.cases))
        rules = (rule for case in self.cases for rule in case.rules)
        return any(fact.spot == spot for fact in facts) or any(
            rule.looks_at(spot) for rule in rules
        )

    def shortened(self, known: Knowledge) -> Self:
        cases = []
        for case in self.cases:
            rules = polished(known.given(case.supposition), case.rules, self._goal(case))
            cases.append(case._replace(rules=rules))
        return self._replace(cases=tuple(cases))

    @property
    def length(self) -> int:
        return sum(len(case.rules) for case in self.cases)

    @property
    def effort(self) -> int:
        """For choosing among splits. A blocked region catches the eye, so it counts for less."""
        return 2 * self.length + (-3 if self.region else len(self.cases))

    def _goal(self, case: Case) -> Fact | None:
        return None if case.is_absurd else self.conclusion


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


def history(known: Knowledge, rules: Sequence[Rule]) -> Iterator[tuple[Rule, Fact]]:
    """Each step, those inside cases too, with the fact that it states."""
    known = known.copy()
    for rule in rules:
        if isinstance(rule, Split):
            for case in rule.cases:
                yield from history(known.given(case.supposition), case.rules)
        fact = rule.apply(known)
        yield rule, fact
        known.learn(fact)


def polished(known: Knowledge, rules: Sequence[R], goal: Fact | None) -> tuple[R, ...]:
    """The rules without any that the goal can do without. Later ones are harder, so go first."""
    kept = list(rules)
    for index, before in _last_steps(known, rules):
        if leads_to(before, kept[index + 1 :], goal):
            del kept[index]
    return tuple(kept)


def sliced(known: Knowledge, rules: Sequence[Rule], goal: Fact) -> list[Rule]:
    """A quick first cut: the rules that established something which a later one looked at."""
    log = []
    for rule in rules:
        fact = rule.apply(known)
        log.append((rule, fact, known))
        known = known.given(fact)
    needed, kept = Knowledge(0, 0, [ALL_CELLS] * len(known.cells)), []
    needed.learn(goal)
    for rule, (walls, passages, spot, cells), before in reversed(log):
        gives_edge = walls & needed.walls or passages & needed.passages & ~before.passages
        if gives_edge or before.cells[spot] & ~cells & ~needed.cells[spot]:
            kept.append(rule)
            for premise in rule.premises(before):
                needed.learn(premise)
    return kept[::-1]


def trimmed(known: Knowledge, rules: Sequence[Rule], goal: Fact) -> tuple[Rule, ...]:
    return polished(known, sliced(known, rules, goal), goal)


def eased(known: Knowledge, rules: Sequence[Rule], goal: Fact) -> tuple[Rule, ...]:
    """For a reader: slides are followed no more closely, and no sooner, than they need to be."""
    steps = list(rules)
    for index, before in _last_steps(known, rules):
        rule = steps[index]
        if isinstance(rule, TurnRule) and rule.technique is Technique.SLIDE:
            weaker = rule.regardless_of_walls
            if leads_to(before.copy(), [weaker, *steps[index + 1 :]], goal):
                steps[index] = rule = weaker
        if rule.technique in ASIDES:
            spot, later = rule.apply(before).spot, range(index + 1, len(steps))
            first_use = next((each for each in later if steps[each].looks_at(spot)), len(steps))
            steps.insert(first_use - 1, steps.pop(index))
    return polished(known, steps, goal)


def _last_steps(known: Knowledge, rules: Sequence[Rule]) -> list[tuple[int, Knowledge]]:
    """From the end backwards, each step's index and a copy of what is known before it."""
    steps = []
    for index, rule in enumerate(rules):
        steps.append((index, known.copy()))
        known = known.given(rule.apply(known))
    return steps[::-1][:_MOST_POLISHED]
