"""A puzzle's grade and themes, read from the steps that its proof needs."""

from collections.abc import Iterator, Sequence

from ..model import Piece, Theme
from ..reasoning.knowledge import is_pawns
from ..reasoning.proofs import ASIDES, Rule, Split
from ..reasoning.reasoner import Question
from ..reasoning.techniques import Technique, TurnRule

THEMES = (
    Theme("finding_yourself", "deduce.theme.finding_yourself", range(1, 6)),
    Theme("following_the_pawn", "deduce.theme.following_the_pawn", range(1, 6)),
    Theme("wall_or_pawn", "deduce.theme.wall_or_pawn", range(2, 6)),
    Theme("no_loops", "deduce.theme.no_loops", range(2, 6)),
    Theme("nothing_sealed", "deduce.theme.nothing_sealed", range(2, 6)),
    Theme("one_was_the_pawn", "deduce.theme.one_was_the_pawn", range(4, 6)),
    Theme("supposing", "deduce.theme.supposing", range(4, 6)),
)

# Kinds of idea, and steps without those that are taken at a glance.
_MOST_IN_GRADE = {1: (0, 4), 2: (1, 6), 3: (3, 7)}
_LONGEST_CASES_IN_GRADE_4 = 3


def grade_of(proof: Sequence[Rule]) -> int:
    if arguments := [rule for rule in proof if isinstance(rule, Split)]:
        is_short = len(arguments) == 1 and arguments[0].length <= _LONGEST_CASES_IN_GRADE_4
        return 4 if is_short else 5
    ideas, length = len(ideas_in(proof)), length_of(proof)
    grades = (
        grade
        for grade, (most_ideas, longest) in _MOST_IN_GRADE.items()
        if ideas <= most_ideas and length <= longest
    )
    return next(grades, 4)


def themes_of(proof: Sequence[Rule], ask: Question) -> tuple[str, ...]:
    used = {rule.technique for rule in every_step(proof)}
    was_the_pawn = Technique.ONE_WAS_THE_PAWN in used
    follows_pawn = any(
        isinstance(rule, TurnRule)
        and is_pawns(rule.attempt.before)
        and rule.technique not in ASIDES
        for rule in every_step(proof)
    )
    has_theme = {
        "finding_yourself": ask is Piece.YOU,
        "following_the_pawn": ask is Piece.PAWN or (follows_pawn and ask is not Piece.YOU),
        "wall_or_pawn": Technique.PIECE_MET in used or was_the_pawn or _clears_the_pawn(proof),
        "no_loops": Technique.NO_LOOP in used,
        "nothing_sealed": Technique.NOTHING_SEALED in used or was_the_pawn,
        "one_was_the_pawn": was_the_pawn,
        "supposing": Technique.SUPPOSE in used or Technique.EITHER_WAY in used,
    }
    # With none of the others, an edge is settled by finding where one's own piece went.
    return tuple(theme.name for theme in THEMES if has_theme[theme.name]) or (THEMES[0].name,)


def ideas_in(proof: Sequence[Rule]) -> set[Technique]:
    """The kinds of step that take more than reading a turn as it stands."""
    return {rule.technique for rule in every_step(proof) if _is_idea(rule)}


def length_of(proof: Sequence[Rule]) -> int:
    """A split counts for each of its cases, and a step that is taken at a glance not at all."""
    steps = every_step(proof)
    return sum(len(r.cases) if isinstance(r, Split) else r.technique not in ASIDES for r in steps)


def every_step(proof: Sequence[Rule]) -> Iterator[Rule]:
    for rule in proof:
        yield rule
        if isinstance(rule, Split):
            yield from (each for case in rule.cases for each in case.rules)


def _is_idea(rule: Rule) -> bool:
    if not isinstance(rule, TurnRule):
        return True
    rules_out_a_cell = rule.technique is Technique.TRACE_BACK and rule.attempt.button.digs
    return rules_out_a_cell or rule.technique in (Technique.PIECE_MET, Technique.WAY_BACK)


def _clears_the_pawn(proof: Sequence[Rule]) -> bool:
    """Whether a wall is proved only once an argument has shown that the pawn was elsewhere."""
    placed = set()
    for rule in every_step(proof):
        if not isinstance(rule, TurnRule):
            continue
        _, _, _, after, rival, _ = rule.attempt
        if rule.technique is Technique.WALL_MET and is_pawns(rival) and rival in placed:
            return True
        if rule.technique is Technique.SLIDE:
            placed.add(after)
        elif rule.technique in (Technique.EMPTY_GRAVE, Technique.WAY_CLEAR):
            placed.add(rival)
    return False
