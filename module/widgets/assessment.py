"""The editor's verdict on a layout: its problems, or else its rating."""

from typing import NamedTuple

from pygame import Rect

from ...common.language import tr
from ...designer.analysis.checking import Findings, fault_text
from ...designer.layouts import Design
from ...rules.limits import DIFFICULTIES
from ..art import theme
from ..art.canvas import BODY, SMALL, STRONG, Canvas

_MOST_LINES = 4
_SIGNS = {1: ("+", theme.BAD), 0: ("=", theme.MUTED), -1: ("–", theme.GOOD), 2: ("!", theme.AMBER)}
_WARNING = 2


class Assessment(NamedTuple):
    headline: str
    lines: tuple[tuple[int, str], ...] = ()  # each with the key of its sign
    difficulty: int = 0
    code: str = ""
    has_problems: bool = False


def load_ratings() -> bool:
    """The slow part of rating, for the thinking thread."""
    from ...designer.analysis.maze_measures import maze_measures

    maze_measures().warm_up()
    return True


def assess(design: Design, findings: Findings, rule_seed: int, *, may_rate: bool) -> Assessment:
    if not findings.ok:
        lines = [(_WARNING, fault_text(fault)) for fault in findings.problems]
        headline = tr("workshop.problems", count=len(lines))
        return Assessment(headline, tuple(lines[:_MOST_LINES]), has_problems=True)
    if not may_rate:
        return Assessment(tr("coach.thinking"))
    from ...designer.analysis.rating import ratings, reasons

    (rating,), (its_reasons,) = ratings([design], rule_seed), reasons([design])
    lines = [(_WARNING, fault_text(fault)) for fault in findings.warnings]
    lines += [(reason.effect, reason.text) for reason in its_reasons]
    headline = tr("workshop.rating", difficulty=rating.difficulty, par=rating.par)
    return Assessment(headline, tuple(lines[:_MOST_LINES]), rating.difficulty, rating.code)


def paint_assessment(canvas: Canvas, box: Rect, assessment: Assessment) -> None:
    ink = theme.BAD if assessment.has_problems else theme.AMBER
    title = Rect(box.topleft, (box.width, 32))
    canvas.text(assessment.headline, title, STRONG._replace(size=24).coloured(ink))
    if assessment.difficulty:
        paint_pips(canvas, Rect(box.x, title.bottom + 6, box.width, 8), assessment.difficulty)
        canvas.text(tr("design.reason_signs"), Rect(box.x, box.bottom - 20, box.width, 22), SMALL)
    top = title.bottom + 26
    pitch = (box.bottom - 22 - top) // _MOST_LINES
    for index, (kind, words) in enumerate(assessment.lines):
        sign, colour = _SIGNS[kind]
        row = Rect(box.x + 24, top + index * pitch, box.width - 24, pitch - 2)
        canvas.text(sign, Rect(box.x, row.y, 16, 22), STRONG.coloured(colour).centred)
        canvas.paragraph(words, row, BODY._replace(size=SMALL.size + 1))


def paint_pips(canvas: Canvas, box: Rect, difficulty: int) -> None:
    pitch = box.width // len(DIFFICULTIES)
    for place, level in enumerate(DIFFICULTIES):
        pip = Rect(box.x + place * pitch, box.y, pitch - 4, box.height)
        canvas.fill(pip, theme.AMBER if level <= difficulty else theme.BUTTON.top, 3)
