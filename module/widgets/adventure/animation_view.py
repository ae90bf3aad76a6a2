"""An animation, with a caption for each frame and a bar to seek with."""

from collections.abc import Hashable

import pygame
from pygame import Rect

from ....adventure.panels import Animation
from ....common.errors import printable
from ....common.language import tr
from ....drawing import icons, theme
from ....drawing.shapes import Disc, Point, Polygon, Shapes
from ...art.canvas import Canvas
from ...window.keys import Key
from .parts import SHADED_SHEET, SHEET, SHEET_TEXT, Projection, SheetView, clipped

_PADDING, _CONTROL_HEIGHT, _CAPTION_HEIGHT = 10, 34, 70
_GLIDE_MS = 280
_SPEEDS = (1, 2, 4)
_PLAY: Shapes = (Polygon(((-0.26, -0.36), (0.38, 0), (-0.26, 0.36)), theme.DARK_TEXT),)


class AnimationView(SheetView[Animation]):
    frame = 0
    is_playing = True
    _elapsed = 0  # since the frame began
    _speed = 1
    _is_seeking = False

    @property
    def tip(self) -> str:
        return tr("panels.tip.animation")

    @property
    def controls(self) -> tuple[Rect, Rect, Rect]:
        """The button that plays, the bar, and the button that sets the speed."""
        inner = self.box.inflate(-2 * _PADDING, -2 * _PADDING)
        play = Rect(inner.x, inner.bottom - _CONTROL_HEIGHT, 52, _CONTROL_HEIGHT)
        speed = play.move(inner.width - play.width, 0)
        return play, Rect(play.right + 18, play.y, speed.x - play.right - 36, play.height), speed

    def show(self, sheet: Animation) -> None:
        before, self.sheet = self.sheet, sheet
        if sheet.frames != before.frames:
            self.frame, self._elapsed, self.is_playing = 0, 0, True
        if sheet.held_at not in (None, before.held_at):
            self._seek(sheet.held_at or 0)

    def advance(self, milliseconds: int) -> bool:
        frames = self.sheet.frames
        self._elapsed += milliseconds * self._speed
        while self.is_playing and self._elapsed >= frames[self.frame].milliseconds:
            if self.frame == len(frames) - 1:
                self.is_playing = False
            else:
                self._elapsed -= frames[self.frame].milliseconds
                self.frame += 1
        return self.is_playing or self._elapsed < _GLIDE_MS

    def look(self, now: int) -> Hashable:
        return self.sheet, self.frame, min(self._elapsed, _GLIDE_MS), self.is_playing, self._speed

    def paint(self, canvas: Canvas, look: Hashable) -> None:
        play, bar, speed = self.controls
        caption = Rect(play.x, play.y - _CAPTION_HEIGHT - 4, speed.right - play.x, _CAPTION_HEIGHT)
        top = self.box.y + _PADDING
        area = Rect(caption.x, top, caption.width, caption.top - top)
        canvas.plate(self.box, SHEET)
        with clipped(canvas, area):
            self._paint_frame(canvas, Projection.fitting(self.sheet.backdrop, area))
        with clipped(canvas, caption):
            words = printable(self.sheet.frames[self.frame].caption)
            canvas.paragraph(words, caption, SHEET_TEXT.centred)
        for button in (play, speed):
            canvas.fill(button, SHADED_SHEET, 8)
        canvas.symbol(icons.pause(theme.DARK_TEXT) if self.is_playing else _PLAY, play.center, 22)
        canvas.text(f"×{self._speed}", speed, SHEET_TEXT.centred)
        done = round(bar.width * self.frame / max(1, len(self.sheet.frames) - 1))
        canvas.fill(Rect(bar.x, bar.centery - 3, bar.width, 6), SHADED_SHEET, 3)
        canvas.fill(Rect(bar.x, bar.centery - 3, done, 6), theme.PENCIL, 3)
        canvas.symbol((Disc((0, 0), 0.48, theme.PENCIL),), (bar.x + done, bar.centery), 18)

    def _paint_frame(self, canvas: Canvas, projection: Projection) -> None:
        backdrop, frames = self.sheet.backdrop, self.sheet.frames
        projection.paint(canvas, backdrop)
        projection.paint(canvas, backdrop._replace(shapes=frames[self.frame].shapes))
        before = {sprite.name: sprite.at for sprite in frames[max(0, self.frame - 1)].sprites}
        share = pygame.math.smoothstep(0, 1, min(1, self._elapsed / _GLIDE_MS))
        for name, shapes, at, side in frames[self.frame].sprites:
            x, y = pygame.Vector2(before.get(name, at)).lerp(at, share)
            canvas.symbol(shapes, projection.to_page((x, y)), side * projection.unit)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        _, bar, speed = self.controls
        self._is_seeking = bar.inflate(24, 0).collidepoint(point)
        if self._is_seeking:
            self.dragged(point)
        elif speed.collidepoint(point):
            self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]
        else:
            self._play_or_pause()

    def dragged(self, point: Point) -> None:
        if self._is_seeking:
            bar = self.controls[1]
            self._seek(round((point[0] - bar.x) / bar.width * (len(self.sheet.frames) - 1)))

    def scrolled(self, notches: int) -> None:
        self._seek(self.frame - notches)

    def key(self, key: Key) -> bool:
        if key.code == pygame.K_F2:
            self._play_or_pause()
        return key.code == pygame.K_F2

    def _play_or_pause(self) -> None:
        self.is_playing = not self.is_playing
        self._elapsed = min(self._elapsed, _GLIDE_MS)
        if self.is_playing and self.frame == len(self.sheet.frames) - 1:
            self.frame = self._elapsed = 0

    def _seek(self, frame: int) -> None:
        self.frame = min(max(0, frame), len(self.sheet.frames) - 1)
        self.is_playing, self._elapsed = False, _GLIDE_MS
