"""Squared paper: the lines and notes that a player draws, and their saved form."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..drawing.shapes import Label, Line, Point, Shapes
from ..rules.colours import Rgb

# A corner of the grid. A square is named by its top left corner.
Corner = tuple[int, int]
Stroke = tuple[Corner, Corner]

SPAN = range(-500, 501)
LONGEST_NOTE = 24
MOST_MARKS = 10_000
STEPS_TO_UNDO = 200

_PENCIL: Rgb = (48, 44, 42)
_NOTE_INK: Rgb = (24, 98, 190)


class Paper(NamedTuple):
    """Each stroke joins two neighbouring corners, straight or diagonally. Both lists are sorted."""

    strokes: tuple[Stroke, ...] = ()
    notes: tuple[tuple[Corner, str], ...] = ()

    def with_line(self, start: Corner, end: Corner) -> "Paper":
        """The paper is unchanged if the line would leave it, or if it is full."""
        strokes = {*self.strokes, *_strokes_between(start, end)}
        if not _is_on_paper(start, end) or len(strokes) > MOST_MARKS:
            return self
        return self._replace(strokes=tuple(sorted(strokes)))

    def with_note(self, square: Corner, text: str) -> "Paper":
        """An empty text removes the note."""
        notes = dict(self.notes) | {square: "".join(filter(str.isprintable, text))[:LONGEST_NOTE]}
        if not _is_on_paper(square) or len(notes) > MOST_MARKS:
            return self
        return self._replace(notes=tuple(sorted(each for each in notes.items() if each[1])))

    def erased_at(self, x: float, y: float) -> "Paper":
        """Without the strokes and the note within half a square of the point."""

        def is_clear(across: float, down: float) -> bool:
            return (across - x) ** 2 + (down - y) ** 2 > 0.45**2

        strokes = (s for s in self.strokes if is_clear(*_middle(s)))
        notes = (note for note in self.notes if is_clear(note[0][0] + 0.5, note[0][1] + 0.5))
        return Paper(tuple(strokes), tuple(notes))

    def erased_along(self, start: Point, end: Point) -> "Paper":
        """A quick hand skips many squares between two events."""
        paper, steps = self, 1 + round(2 * math.dist(start, end))
        for step in range(steps):
            x, y = (b + (a - b) * step / steps for a, b in zip(start, end, strict=True))
            paper = paper.erased_at(x, y)
        return paper

    @property
    def middle(self) -> Point:
        """Of its marks."""
        marked = [corner for corner, _ in (*self.strokes, *self.notes)] or [(0, 0)]
        across, down = zip(*marked, strict=True)
        return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2

    def shapes(self) -> Shapes:
        """The marks, without the grid. A square is one unit wide."""
        lines = (Line(stroke, 0.11, _PENCIL) for stroke in self.strokes)
        labels = (Label((x + 0.5, y + 0.5), text, 0.62, _NOTE_INK) for (x, y), text in self.notes)
        return (*lines, *labels)

    def values(self) -> dict[str, Any]:
        return {
            "strokes": [[*start, *end] for start, end in self.strokes],
            "notes": [[*square, text] for square, text in self.notes],
        }


def read_paper(values: dict[str, Any]) -> Paper:
    """The reverse of `values`. Nonsense raises `ValueError`, `TypeError` or `KeyError`."""
    strokes = {((x, y), (across, down)) for x, y, across, down in values["strokes"]}
    notes = {(x, y): text for x, y, text in values["notes"]}
    is_sound = (
        max(len(strokes), len(notes)) <= MOST_MARKS
        and _is_on_paper(*notes, *(corner for stroke in strokes for corner in stroke))
        and all(max(abs(a - b) for a, b in zip(*each, strict=True)) == 1 for each in strokes)
        and all(str.isprintable(text) and len(text) <= LONGEST_NOTE for text in notes.values())
    )
    if not is_sound:
        raise ValueError("these marks cannot have been drawn")
    return Paper(tuple(sorted(strokes)), tuple(sorted(notes.items())))


def _strokes_between(start: Corner, end: Corner) -> Iterable[Stroke]:
    while start != end:
        x, y = (a + (b > a) - (b < a) for a, b in zip(start, end, strict=True))
        yield min(start, (x, y)), max(start, (x, y))
        start = x, y


def _is_on_paper(*corners: Corner) -> bool:
    return all(type(number) is int and number in SPAN for corner in corners for number in corner)


def _middle(stroke: Stroke) -> tuple[float, float]:
    (x, y), (across, down) = stroke
    return (x + across) / 2, (y + down) / 2
