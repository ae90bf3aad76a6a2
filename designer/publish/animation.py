"""A game as an animated GIF: the module beside both grids, a frame for each press and reply."""

import io
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from ...common.language import tr
from ...drawing import grids, symbols
from ...drawing.raster import picture_image
from ...drawing.shapes import Line, Picture, Shapes, mix, placed
from ...drawing.words import button_and_action
from ...manual.edition import Edition
from ...manual.figures import Illustrator
from ...rules.buttons import Button
from ...rules.colours import Rgb
from ...rules.grid import Cell
from ...rules.rounds import Round
from ...rules.rule_seeds import WallTable
from ...rules.turns import Positions, Result, Turn
from .pictures import captioned_grids

_PIXELS_A_CELL = 56
_OPENING_MS, _PRESS_MS, _REPLY_MS, _ENDING_MS = 2500, 900, 900, 4000
_PRESSED = (244, 170, 30)
_BLOCKED = (210, 40, 30)
_DUG = (20, 130, 60)


class _Frame(NamedTuple):
    module: Picture
    at: Positions
    words: str
    milliseconds: int
    own_marks: Shapes = ()
    hidden_marks: Shapes = ()


def game_gif(round_: Round, title: str, table: WallTable) -> bytes:
    draw = Illustrator(Edition(table))
    frames = list(_frames(round_, draw))
    first, *others = (_painted(frame, round_, title, draw) for frame in frames)
    output = io.BytesIO()
    durations = [frame.milliseconds for frame in frames]
    first.save(output, "GIF", save_all=True, append_images=others, duration=durations, loop=0)
    return output.getvalue()


def _frames(round_: Round, draw: Illustrator) -> Iterator[_Frame]:
    frame = _Frame(
        draw.colours(round_.layout.own), Positions(), tr("design.gif.start"), _OPENING_MS
    )
    yield frame
    for number, turn in enumerate(round_.turns, start=1):
        before = round_.positions_after(number - 1)
        yield (frame := _press_frame(number, turn, before, draw))
        if turn.reply is not None:
            yield (frame := _reply_frame(number, turn, turn.reply, before, draw))
    words = tr(f"design.gif.{round_.result}", count=len(round_.turns))
    yield frame._replace(words=words, milliseconds=_ENDING_MS)


def _press_frame(number: int, turn: Turn, before: Positions, draw: Illustrator) -> _Frame:
    at = before._replace(you=turn.after.you, you_hidden=turn.after.you_hidden)
    seen = turn.observation._replace(dug=turn.dug, flash=None, result=Result.OPEN)
    module = _with(draw.outcome(seen), _ring(turn.press.square))
    words = tr("design.gif.press", number=number, press=button_and_action(turn.press))
    if turn.press.digs:
        return _Frame(module, at, words, _PRESS_MS, (), _dig(at.you_hidden, turn.press, turn.dug))
    own = _trail(before.you, at.you, draw.inks.piece)
    hidden = _trail(before.you_hidden, at.you_hidden, draw.inks.piece)
    return _Frame(module, at, words, _PRESS_MS, own, hidden)


def _reply_frame(
    number: int, turn: Turn, reply: Button, before: Positions, draw: Illustrator
) -> _Frame:
    at, module = turn.after, draw.outcome(turn.observation)
    words = tr("design.gif.reply", number=number, reply=button_and_action(reply))
    if reply.digs:
        return _Frame(module, at, words, _REPLY_MS, _dig(at.pawn, reply, turn.pawn_dug))
    own = _trail(before.pawn, at.pawn, draw.inks.pawn)
    hidden = _trail(before.pawn_hidden, at.pawn_hidden, draw.inks.pawn)
    return _Frame(module, at, words, _REPLY_MS, own, hidden)


def _painted(frame: _Frame, round_: Round, title: str, draw: Illustrator) -> Image.Image:
    layout = round_.layout
    own = _with(draw.own_grid(layout.own, frame.at), frame.own_marks)
    hidden = _with(draw.hidden_grid(layout.hidden, frame.at), frame.hidden_marks)
    captions = tr("design.gif.module"), tr("game.own_grid"), tr("game.hidden_grid")
    panels = list(zip((frame.module, own, hidden), captions, strict=True))
    image = picture_image(captioned_grids([panels], title, frame.words), _PIXELS_A_CELL)
    return image.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def _with(picture: Picture, marks: Shapes) -> Picture:
    return picture._replace(shapes=(*picture.shapes, *marks))


def _ring(square: Cell) -> Shapes:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    return placed([Line(corners, 0.24, _PRESSED)], grids.centre_of(square), 0.43)


def _trail(start: Cell, end: Cell, colour: Rgb) -> Shapes:
    """From where a token was, up to its edge."""
    if start == end:
        return ()
    (x1, y1), (x2, y2) = grids.centre_of(start), grids.centre_of(end)
    short = 0.42 / (abs(x2 - x1) + abs(y2 - y1))
    tip = x2 + (x1 - x2) * short, y2 + (y1 - y2) * short
    return (Line(((x1, y1), tip), 0.14, mix(colour, (255, 255, 255), 0.5)),)


def _dig(start: Cell, button: Button, dug: Cell | None) -> Shapes:
    if dug is not None:
        return placed(symbols.spade(_DUG), grids.centre_of(dug), 0.75)
    (x, y), (across, down) = grids.centre_of(start), button.direction.step
    return placed(symbols.cross(_BLOCKED), (x + across / 2, y + down / 2), 0.45)
