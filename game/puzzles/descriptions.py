"""A puzzle's title, and how it stands, in the same words for every face."""

from ...common.errors import one_line
from ...common.language import tr
from ...drawing.words import signed_number
from ...puzzles.text_form import themes_sentence
from ..challenges.challenge import Series
from .progress import Mark
from .views import PuzzleView, Stage


def puzzle_title(view: PuzzleView) -> str:
    challenge = view.challenge
    if challenge is None:
        return tr("puzzle.title.shared")
    if challenge.series is Series.PACK:
        return one_line(challenge.title)
    return tr(f"puzzle.title.{challenge.series}", number=challenge.number)


def kind_and_grade(kind: str, grade: int) -> str:
    return tr("puzzle.kind_and_grade", kind=tr(f"puzzle_making.kind.{kind}"), grade=grade)


def subtitle(view: PuzzleView) -> str:
    rating = [] if view.rating is None else [tr("puzzle.rating", rating=view.rating)]
    return ". ".join([kind_and_grade(view.puzzle.kind, view.grade), *rating])


def verdict(view: PuzzleView) -> str:
    """A headline. It is empty while the puzzle is open."""
    if view.stage is Stage.SOLVED:
        is_perfect = view.mark is Mark.PERFECT
        return tr("puzzle.verdict.perfect" if is_perfect else "puzzle.verdict.solved")
    if view.stage is Stage.WRONG:
        is_answered = view.presses_left is None
        return tr("puzzle.verdict.wrong_answer" if is_answered else "puzzle.verdict.wrong")
    return tr("puzzle.verdict.shown") if view.stage is Stage.SHOWN else ""


def closing_lines(view: PuzzleView) -> list[str]:
    """For a finished puzzle: its reward, the rating and its themes."""
    lines = [tr("terminal.reward", reward=one_line(view.reward))] if view.reward else []
    if view.rating is not None:
        change = signed_number(view.rating_change)
        lines.append(tr("puzzle.rating_change", rating=view.rating, change=change))
    if view.themes:
        lines.append(themes_sentence(view.themes))
    return lines
