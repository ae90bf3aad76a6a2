"""Push buttons."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import Rect

from ...drawing import theme
from ...drawing.shapes import Point, Shapes
from ...rules.colours import Rgb
from ..art.canvas import SMALL, STRONG, Canvas, Style
from ..window.keys import Key
from ..window.widget import Widget

Icon = Callable[[Rgb], Shapes]

_DISABLED_TEXT = (98, 108, 118)
_ROOM_TO_WRAP = 90


def spread(row: Rect, count: int, gap: int = 8) -> list[Rect]:
    """The row cut into equal boxes."""
    pitch = (row.width + gap) // count
    return [Rect(row.x + index * pitch, row.y, pitch - gap, row.height) for index in range(count)]


class _Look(NamedTuple):
    face: str | Icon
    enabled: bool
    lit: bool
    held: bool
    focused: bool
    on: bool = False


class PushButton(Widget):
    """Shows words or an icon. With `detail`, a second and smaller line."""

    interactive = True
    clicks = True

    def __init__(
        self,
        name: str,
        box: Rect,
        face: str | Icon,
        action: Callable[[], object],
        *,
        detail: str = "",
        primary: bool = False,
        enabled: Callable[[], bool] = lambda: True,
    ) -> None:
        super().__init__(box, name)
        self._face = face
        self._action = action
        self._detail = detail
        self.primary = primary
        self._enabled = enabled

    @property
    def enabled(self) -> bool:
        return self._enabled()

    @property
    def face(self) -> str | Icon:
        return self._face

    def look(self, now: int) -> Any:
        hovered = self.pointer is not None
        return _Look(self.face, self.enabled, hovered or self.focused, self.held, self.focused)

    def paint(self, canvas: Canvas, look: _Look) -> None:
        finish, ink = self._colours(look)
        canvas.plate(self.box, finish)
        inner = self.box.inflate(-min(16, self.box.width // 10), -4).move(0, look.held)
        style = STRONG._replace(size=min(21, self.box.height * 0.45)).coloured(ink)
        if not isinstance(look.face, str):
            canvas.symbol(look.face(ink), inner.center, self.box.height * 0.58)
        elif self._detail:
            self._paint_two_parts(canvas, inner, look.face, style)
        else:
            canvas.text(look.face, inner, style.centred)
        if look.focused:
            canvas.focus_ring(self.box)

    def _paint_two_parts(self, canvas: Canvas, inner: Rect, title: str, style: Style) -> None:
        detail_height = 44 if inner.height > _ROOM_TO_WRAP else 22
        top = inner.centery - (30 + detail_height) // 2
        words = Rect(inner.x + 12, top, inner.width - 18, 30)
        canvas.text(title, words, style._replace(size=23))
        detail = Rect(words.bottomleft, (words.width, detail_height))
        ink = style.colour if self.primary else (186, 195, 202)
        canvas.paragraph(self._detail, detail, SMALL.coloured(ink))

    def _colours(self, look: _Look) -> tuple[theme.Finish, Rgb]:
        if not look.enabled:
            return theme.BUTTON_OFF, _DISABLED_TEXT
        lit = look.lit and not look.held
        if self.primary:
            return theme.PRIMARY_LIT if lit else theme.PRIMARY, theme.DARK_TEXT
        return theme.BUTTON_LIT if lit else theme.BUTTON, theme.TEXT

    def released(self, point: Point) -> bool:
        self._action()
        return True

    def key(self, key: Key) -> bool:
        if key.confirms:
            self._action()
        return key.confirms


class ToggleButton(PushButton):
    """It looks pressed in, and is ringed, while it is on."""

    def __init__(
        self,
        name: str,
        box: Rect,
        face: str | Icon,
        action: Callable[[], object],
        is_on: Callable[[], bool],
    ) -> None:
        super().__init__(name, box, face, action)
        self.is_on = is_on

    def look(self, now: int) -> _Look:
        return super().look(now)._replace(on=self.is_on())

    def _colours(self, look: _Look) -> tuple[theme.Finish, Rgb]:
        return (theme.BUTTON_ON, theme.AMBER) if look.on else super()._colours(look)


class ChangingButton(PushButton):
    def __init__(
        self,
        name: str,
        box: Rect,
        face: Callable[[], str | Icon],
        action: Callable[[], object],
        *,
        enabled: Callable[[], bool] = lambda: True,
    ) -> None:
        super().__init__(name, box, "", action, enabled=enabled)
        self._read_face = face

    @property
    def face(self) -> str | Icon:
        return self._read_face()
