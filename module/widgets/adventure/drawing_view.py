"""A drawing, with its caption and a tray of pieces that slide over it."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame
from pygame import Rect

from ....adventure.panels import Cell, Drawing, Link, Piece, Slide
from ....common.errors import printable
from ....common.language import tr
from ....drawing import theme
from ....drawing.shapes import Point
from ...art.canvas import Canvas, square_at
from ...window.keys import Key
from ..buttons import spread
from .parts import SHADED_SHEET, SHEET, SHEET_TEXT, SHORTEST_DRAG, Projection, SheetView, clipped

_PADDING = 10
_CAPTION_HEIGHT, _TRAY_HEIGHT, _TITLE_HEIGHT = 48, 86, 20
_WIDEST_SLOT, _THUMBNAIL_UNIT = 130, 22
_PIECE_OPACITY = 0.85


class _Press(NamedTuple):
    start: Point
    piece: str | None
    # The point of the piece that is held, in its own units.
    grip: Point = (0, 0)
    is_drag: bool = False


class DrawingView(SheetView[Drawing]):
    _chosen = ""
    _press: _Press | None = None

    @property
    def tip(self) -> str:
        link = self._link_at(self.pointer)
        return link.line if link else tr("panels.tip.pieces") if self.sheet.pieces else ""

    @property
    def projection(self) -> Projection:
        return Projection.fitting(self.sheet.picture, self._area)

    @property
    def slots(self) -> list[tuple[Rect, Piece]]:
        pieces, tray = self.sheet.pieces, self._tray
        row = Rect(0, 0, min(tray.width, _WIDEST_SLOT * len(pieces)), tray.height)
        row.center = tray.center
        return list(zip(spread(row, len(pieces), 6), pieces, strict=True)) if pieces else []

    def look(self, now: int) -> Hashable:
        is_dragging = self._press is not None and self._press.is_drag
        return self.sheet, self._chosen, is_dragging, self._link_at(self.pointer)

    def paint(self, canvas: Canvas, look: tuple[Drawing, str, bool, Link | None]) -> None:
        sheet, _, is_dragging, link = look
        projection, chosen = self.projection, self._chosen_piece
        canvas.plate(self.box, SHEET)
        with clipped(canvas, self._area):
            projection.paint(canvas, sheet.picture)
            for place in chosen.places if chosen and is_dragging else ():
                square = square_at(projection.to_page(place), round(projection.unit * 0.9))
                canvas.outline(square, theme.PENCIL, radius=6, width=1.5)
            for piece in sorted(sheet.pieces, key=lambda piece: piece is chosen):
                if piece.at is not None:
                    projection.paint(canvas, piece.picture, piece.at, _PIECE_OPACITY)
            projection.paint(canvas, sheet.picture._replace(shapes=sheet.overlay))
            if link:
                square = square_at(projection.to_page(link.centre), link.side * projection.unit)
                canvas.outline(square, theme.PAPER_INKS.piece, radius=6, width=2)
        canvas.paragraph(printable(sheet.caption), self._caption, SHEET_TEXT.centred, middle=True)
        for slot, piece in self.slots:
            self._paint_slot(canvas, slot, piece, is_chosen=piece is chosen)

    def _paint_slot(self, canvas: Canvas, slot: Rect, piece: Piece, *, is_chosen: bool) -> None:
        canvas.fill(slot, SHADED_SHEET, 8)
        title = Rect(slot.x + 3, slot.bottom - _TITLE_HEIGHT - 2, slot.width - 6, _TITLE_HEIGHT)
        room = Rect(title.x, slot.y + 3, title.width, title.top - slot.y - 3)
        thumbnail = Projection.fitting(piece.picture, room, _THUMBNAIL_UNIT)
        thumbnail.paint(canvas, piece.picture, opacity=1 if piece.at is None else 0.3)
        with clipped(canvas, title):
            canvas.text(printable(piece.title), title, SHEET_TEXT._replace(size=15).centred)
        if is_chosen and len(self.sheet.pieces) > 1:
            canvas.outline(slot, theme.PENCIL, radius=8, width=1.5)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        piece = self._piece_in_tray(point) or self._laid_piece_at(point)
        if secondary and piece:
            self._slide(Slide(piece.name, None))
        elif piece and piece.at is not None and self._area.collidepoint(point):
            x, y = self.projection.to_picture(point)
            self._press = _Press(point, piece.name, (x - piece.at[0], y - piece.at[1]))
        elif not secondary:
            self._press = _Press(point, piece.name if piece else None)

    def dragged(self, point: Point) -> None:
        press = self._press
        if press is None or press.piece is None:
            return
        if press.is_drag or pygame.Vector2(point).distance_to(press.start) >= SHORTEST_DRAG:
            self._press = press._replace(is_drag=True)
            is_over = self._area.collidepoint(point)
            cell = self._nearest_cell(point, press.grip) if is_over else None
            self._slide(Slide(press.piece, cell))

    def let_go(self, point: Point) -> None:
        press, self._press = self._press, None
        if press is None or press.is_drag:
            return
        if piece := self._piece_in_tray(point):
            self._slide(piece.to_next_place())
        elif link := self._link_at(point):
            self._type_line(link.line)
        elif self._area.collidepoint(point) and (
            slide := self.sheet.slide_onto(self._nearest_cell(point), self._chosen)
        ):
            self._slide(slide)

    def key(self, key: Key) -> bool:
        piece, pieces = self._chosen_piece, self.sheet.pieces
        if piece is None:
            return False
        if key.code == pygame.K_F2 and key.shift:
            self._chosen = pieces[(pieces.index(piece) + 1) % len(pieces)].name
        elif key.code == pygame.K_F2:
            self._slide(piece.to_next_place())
        elif key.direction is not None and key.control and key.shift:
            (x, y), (across, down) = piece.at or (0, 0), key.direction.step
            self._slide(Slide(piece.name, (x + across, y + down)))
        else:
            return False
        return True

    def _slide(self, slide: Slide) -> None:
        """It moves at once, and the story's verdict follows."""
        self._chosen = slide.piece
        pieces = tuple(
            each._replace(at=slide.to) if each.name == slide.piece else each
            for each in self.sheet.pieces
        )
        if pieces != self.sheet.pieces:
            self.sheet = self.sheet._replace(pieces=pieces)
            self._edit(slide)

    def _nearest_cell(self, point: Point, grip: Point = (0, 0)) -> Cell:
        x, y = self.projection.to_picture(point)
        return round(x - grip[0]), round(y - grip[1])

    def _piece_in_tray(self, point: Point) -> Piece | None:
        return next((piece for slot, piece in self.slots if slot.collidepoint(point)), None)

    def _laid_piece_at(self, point: Point) -> Piece | None:
        x, y = self.projection.to_picture(point)
        for piece in sorted(self.sheet.pieces, key=lambda piece: piece is not self._chosen_piece):
            if piece.at is not None:
                bounds = pygame.FRect(piece.picture[1:]).move(piece.at)
                if bounds.collidepoint(x, y):
                    return piece
        return None

    def _link_at(self, point: Point | None) -> Link | None:
        if point is None or not self._area.collidepoint(point):
            return None
        x, y = self.projection.to_picture(point)
        for link in self.sheet.links:
            if max(abs(x - link.centre[0]), abs(y - link.centre[1])) <= link.side / 2:
                return link
        return None

    @property
    def _chosen_piece(self) -> Piece | None:
        """The first, until the player has chosen another."""
        return min(self.sheet.pieces, key=lambda piece: piece.name != self._chosen, default=None)

    @property
    def _tray(self) -> Rect:
        inner = self.box.inflate(-2 * _PADDING, -2 * _PADDING)
        height = _TRAY_HEIGHT * bool(self.sheet.pieces)
        return Rect(inner.x, inner.bottom - height, inner.width, height)

    @property
    def _caption(self) -> Rect:
        tray, height = self._tray, _CAPTION_HEIGHT * bool(self.sheet.caption or self.sheet.pieces)
        return Rect(tray.x, tray.top - height - 4, tray.width, height)

    @property
    def _area(self) -> Rect:
        caption, top = self._caption, self.box.y + _PADDING
        return Rect(caption.x, top, caption.width, caption.top - top)
