"""What a story shows beside its text, as plain data that a face can draw without knowing the game.

Everything here is immutable and hashable, and its text is plain and already translated. Panels
hold only what the player has been told, so two games that gave the same words give equal panels.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..common.language import tr
from ..drawing.shapes import Picture, Point, Shapes
from ..rules.colours import Rgb
from .paper import Paper

Cell = tuple[int, int]

# Faces paint every sheet on this colour, so its pictures should be in dark inks.
SHEET_COLOUR: Rgb = (244, 240, 230)
# They paint the icons of facts and buttons on a dark ground, where this colour is legible.
ICON_COLOUR: Rgb = (232, 230, 222)

_TRANSLATED_KEYS = ("up", "down", "left", "right", "enter", "shift")


class Fact(NamedTuple):
    """A row such as "Lives  3". An icon lies within the unit square around the origin."""

    label: str
    value: str = ""
    icon: Shapes = ()
    # A second line, in smaller letters.
    detail: str = ""
    # Shown in place of `value`, which remains for faces that cannot draw.
    picture: Picture | None = None
    # Whether the row stands out, as for the player whose turn it is.
    is_marked: bool = False
    # What a click on the row types, if anything.
    line: str = ""


class Facts(NamedTuple):
    title: str
    rows: tuple[Fact, ...]


class Button(NamedTuple):
    """Types `line` for the player. With an icon, the label is only for tooltips and readers."""

    label: str
    line: str
    # Such as `up`, `shift+left`, `ctrl+k` or `enter`. It acts only while nothing is typed.
    key: str = ""
    icon: Shapes = ()
    # A few characters in the button's corner.
    badge: str = ""
    # A sentence to show while the pointer is over the button.
    tip: str = ""
    is_enabled: bool = True

    @property
    def description(self) -> str:
        """Its label, key and tip in one line."""
        parts = self.key.split("+")
        key = "+".join(tr(f"panels.key.{p}") if p in _TRANSLATED_KEYS else p.title() for p in parts)
        return " · ".join(filter(None, (self.label, key, self.tip)))


class Buttons(NamedTuple):
    title: str
    buttons: tuple[Button, ...]
    columns: int = 1


def choices(title: str, lines: Iterable[str], columns: int = 1) -> Buttons:
    """Buttons that type their own labels."""
    return Buttons(title, tuple(Button(line, line) for line in lines), columns)


class Phrase(NamedTuple):
    label: str
    words: str


class Verb(NamedTuple):
    """A line to put together without a keyboard: one phrase of each step, joined by spaces."""

    label: str
    steps: tuple[tuple[Phrase, ...], ...]
    # Whether the player still has to type its end, such as what to say.
    is_open_ended: bool = False


def plain_verb(label: str, *, is_open_ended: bool = False) -> Verb:
    """One that types its own label."""
    return Verb(label, ((Phrase(label, label.lower()),),), is_open_ended)


class Slide(NamedTuple):
    """The player has laid the named piece on a cell or, with None, taken it off."""

    piece: str
    to: Cell | None


class Piece(NamedTuple):
    """A part of a drawing that the player can slide over it, a whole unit at a time."""

    name: str
    title: str
    # In the drawing's units. Its origin is the point that comes to lie on `at`.
    picture: Picture
    # None while it waits beside the drawing.
    at: Cell | None = None
    # Where it is worth trying. A face offers these in turn, and a click on one lays it there.
    places: tuple[Cell, ...] = ()

    def to_next_place(self) -> Slide:
        """After the last place, it is taken off."""
        index = self.places.index(self.at) + 1 if self.at in self.places else 0
        return Slide(self.name, (*self.places, None)[index])


class Link(NamedTuple):
    """A square of a drawing that types a line when it is clicked."""

    centre: Point
    side: float
    line: str


class Drawing(NamedTuple):
    title: str
    picture: Picture
    # A sentence or two under the picture, which also describes it to screen readers.
    caption: str = ""
    pieces: tuple[Piece, ...] = ()
    links: tuple[Link, ...] = ()
    # Painted over the pieces, so that none can hide it.
    overlay: Shapes = ()

    def slide_onto(self, cell: Cell, chosen: str) -> Slide | None:
        """The chosen piece if it can lie there, or else any that can. One that is there lifts."""
        for piece in sorted(self.pieces, key=lambda piece: piece.name != chosen):
            if cell in (piece.at, *piece.places):
                return Slide(piece.name, None if piece.at == cell else cell)
        return None


class SquaredPaper(NamedTuple):
    """The player draws on it, and the face hands each new state to the story's `edit`."""

    title: str
    paper: Paper


class Sprite(NamedTuple):
    """It glides from where the sprite of the same name stood in the frame before."""

    name: str
    # Within the unit square around the origin, which is then scaled to `side`.
    shapes: Shapes
    at: Point
    side: float = 1


class Frame(NamedTuple):
    caption: str
    milliseconds: int
    shapes: Shapes = ()
    sprites: tuple[Sprite, ...] = ()


class Animation(NamedTuple):
    """Each frame is painted over the backdrop. A face plays it once, and offers to seek in it."""

    title: str
    backdrop: Picture
    frames: tuple[Frame, ...]
    # The frame to hold, when the player steps through it with typed commands.
    held_at: int | None = None


Sheet = Drawing | SquaredPaper | Animation
Group = Facts | Buttons


class Panels(NamedTuple):
    # The large panels. A face shows one at a time, with the titles as tabs.
    sheets: tuple[Sheet, ...] = ()
    # The small ones, from top to bottom.
    groups: tuple[Group, ...] = ()
    # The rest of what can be said, the most useful first. A face with a keyboard may leave it out.
    verbs: tuple[Verb, ...] = ()


Edit = Slide | Paper
