"""Where the parts of the puzzle screen go, by the kind of puzzle and the shape of the window."""

from typing import NamedTuple

from pygame import Rect

from ...widgets.buttons import spread

_NOWHERE = Rect(0, 0, 0, 0)


class Layout(NamedTuple):
    task: Rect
    hidden: Rect
    turns: Rect
    controls: Rect  # the sixteen buttons, or the ways to answer and to pencil
    message: Rect
    buttons: Rect
    own: Rect = _NOWHERE


_WIDE_TASK, _UPRIGHT_TASK = Rect(16, 60, 1248, 80), Rect(10, 58, 740, 112)

# By whether the puzzle is played by pressing, and whether the window is upright.
LAYOUTS = {
    (True, False): Layout(
        _WIDE_TASK,
        own=Rect(16, 148, 424, 424),
        hidden=Rect(448, 148, 424, 424),
        controls=Rect(880, 148, 384, 264),
        turns=Rect(880, 420, 384, 180),
        message=Rect(16, 580, 856, 128),
        buttons=Rect(880, 608, 384, 100),
    ),
    (True, True): Layout(
        _UPRIGHT_TASK,
        own=Rect(10, 176, 367, 367),
        hidden=Rect(383, 176, 367, 367),
        controls=Rect(10, 549, 320, 236),
        turns=Rect(336, 549, 414, 124),
        message=Rect(336, 679, 414, 213),
        buttons=Rect(10, 792, 320, 100),
    ),
    (False, False): Layout(
        _WIDE_TASK,
        hidden=Rect(16, 148, 560, 560),
        turns=Rect(584, 148, 400, 332),
        controls=Rect(992, 148, 272, 332),
        message=Rect(584, 488, 680, 164),
        buttons=Rect(584, 660, 680, 48),
    ),
    (False, True): Layout(
        _UPRIGHT_TASK,
        hidden=Rect(10, 176, 470, 470),
        turns=Rect(486, 176, 264, 356),
        controls=Rect(486, 538, 264, 354),
        message=Rect(10, 652, 470, 186),
        buttons=Rect(10, 844, 470, 48),
    ),
}


def tiled(box: Rect, columns: int, rows: int, gap: int = 6) -> list[Rect]:
    """The box cut into equal parts, in reading order."""
    pitch = (box.height + gap) // rows
    strips = (Rect(box.x, box.y + row * pitch, box.width, pitch - gap) for row in range(rows))
    return [part for strip in strips for part in spread(strip, columns, gap)]
