"""From the steps that solve a puzzle to its grade and themes."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..model import Step, Theme

# The step that the reasoner falls back on when it has no name for a press.
CALCULATE = "calculate"
LEAST_STRICT_GRADE = 3
MOST_FIRST_PRESSES = 2  # from that grade up, so that a guess hits at most one time in eight


class Technique(NamedTuple):
    grade: int  # the lowest that may need it
    effort: int
    themes: tuple[str, ...] = ()


class Scale(NamedTuple):
    techniques: Mapping[str, Technique]
    efforts: tuple[int, ...]  # the least for each grade from 2 up

    def effort(self, steps: Iterable[Step]) -> int:
        return sum(self.techniques[step.technique].effort for step in steps)

    def grade(self, steps: Sequence[Step]) -> int:
        """That of the hardest step, or a higher one if there are many."""
        hardest = max(self.techniques[step.technique].grade for step in steps)
        return max(hardest, 1 + bisect_right(self.efforts, self.effort(steps)))

    def themes(self, steps: Iterable[Step]) -> set[str]:
        return {theme for step in steps for theme in self.techniques[step.technique].themes}


def is_finished(steps: Iterable[Step]) -> bool:
    return all(step.technique != CALCULATE for step in steps)


def themes(**grades: range) -> tuple[Theme, ...]:
    return tuple(Theme(name, f"search.theme.{name}", each) for name, each in grades.items())
