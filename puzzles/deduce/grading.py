"""A puzzle's grade and themes, read from the steps that its proof needs."""

from collections.abc import Iterator, Sequence

from ..model import Piece, Theme
from ..reasoning.proofs import Rule, Split
from ..reasoning.reasoner import Question
from ..reasoning.techniques import DirectRule, Technique, TurnRule

THEMES = (
    Theme("finding_yourself", "deduce.theme.finding_yourself", range(1, 6)),
    Theme("wall_or_pawn", "deduce.theme.wall_or_pawn", range(2, 6)),
    Theme("no_loops", "deduce.theme.no_loops", range(2, 6)),
    Theme("nothing_sealed", "deduce.theme.nothing_sealed", range(2, 6)),
    Theme("following_the_pawn", "deduce.theme.following_the_pawn", range(1, 6)),
    Theme("supposing", "deduce.theme.supposing", range(4, 6)),
)

# The steps that take an idea, beyond reading a turn as it stands.
_IDEAS = (
    Technique.PIECE_MET,
    Technique.NO_LOOP,
    Technique.NOTHING_SEALED,
    Technique.ONE_WAS_THE_PAWN,
)
_MOST_STEPS_IN_GRADE = {1: 5, 2: 8}
_LONGEST_SPLIT_IN_GRADE_4 = 3


def length_of(proof: Sequence[Rule]) -> int:
    return sum(1 + rule.length if isinstance(rule, Split) else 1 for rule in proof)


def grade_of(proof: Sequence[Rule]) -> int:
    splits = [rule for rule in proof if isinstance(rule, Split) and rule.length]
    if splits:
        is_short = len(splits) == 1 and splits[0].length <= _LONGEST_SPLIT_IN_GRADE_4
        return 4 if is_short else 5
    ideas = sum(rule.technique in _IDEAS for rule in proof)
    if any(isinstance(rule, Split) for rule in proof):
        return 3
    grades = (grade for grade, most in _MOST_STEPS_IN_GRADE.items() if len(proof) <= most)
    return next((grade for grade in grades if ideas < grade), 3)


def themes_of(proof: Sequence[Rule], ask: Question) -> tuple[str, ...]:
    used = {rule.technique for rule in (*proof, *direct_steps(proof))}
    turn_rules = [rule for rule in direct_steps(proof) if isinstance(rule, TurnRule)]
    has_theme = {
        "finding_yourself": ask is Piece.YOU,
        "wall_or_pawn": Technique.PIECE_MET in used or Technique.ONE_WAS_THE_PAWN in used,
        "no_loops": Technique.NO_LOOP in used,
        "nothing_sealed": Technique.NOTHING_SEALED in used or Technique.ONE_WAS_THE_PAWN in used,
        "following_the_pawn": ask is Piece.PAWN
        or (ask is not Piece.YOU and any(rule.attempt.before % 2 for rule in turn_rules)),
        "supposing": any(isinstance(rule, Split) and rule.length for rule in proof),
    }
    return tuple(theme.name for theme in THEMES if has_theme[theme.name])


def direct_steps(proof: Sequence[Rule]) -> Iterator[DirectRule]:
    """Those inside its cases too."""
    for rule in proof:
        if isinstance(rule, Split):
            yield from (each for case in rule.cases for each in case.rules)
        else:
            yield rule
