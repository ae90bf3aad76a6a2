"""A line of text to type in."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect

from ...drawing import theme
from ...drawing.shapes import Point
from ..art.canvas import BODY, STRONG, Canvas
from ..window.desktop import pasted_text
from ..window.keys import Key
from ..window.widget import Widget

_PADDING = 12
_FINISH = theme.WELL._replace(rim=1.5, rim_bottom=(70, 80, 90))
_NEW_LINE = "¶"
_PROMPT = STRONG._replace(size=BODY.size).coloured(theme.AMBER)


class _Look(NamedTuple):
    text: str
    caret: int | None
    selected: bool
    prompt: str


class TextField(Widget):
    interactive = True
    takes_text = True

    def __init__(
        self,
        name: str,
        box: Rect,
        read: Callable[[], str],
        write: Callable[[str], None],
        *,
        hint: str = "",
        longest: int = 200,
        prompt: Callable[[], str] = str,
        keeps_lines: bool = False,
    ) -> None:
        """`hint` shows while the field is empty, and `prompt` always stands before the text.

        Pasted line breaks become spaces, unless the field `keeps_lines`.
        """
        super().__init__(box, name)
        self._read = read
        self._write = write
        self._hint = hint
        self._longest = longest
        self._prompt = prompt
        self._kept = "\n" * keeps_lines
        self._left = box.x + _PADDING  # where the text was last painted from
        self._after_caret = 0  # counted from the end, where the caret stays if the text is replaced
        self._selected = False  # the whole text, which the next key replaces
        self._stops: list[tuple[float, int]] = []  # where each visible place was last painted

    @property
    def _caret(self) -> int:
        return max(0, len(self._read()) - self._after_caret)

    def look(self, now: int) -> _Look:
        caret = self._caret if self.focused else None
        return _Look(self._read(), caret, self._selected, self._prompt())

    def paint(self, canvas: Canvas, look: _Look) -> None:
        canvas.plate(self.box, _FINISH)
        inner = self.box.inflate(-2 * _PADDING, 0)
        if look.prompt:
            width = min(round(canvas.width_of(look.prompt, _PROMPT)) + 8, inner.width * 3 // 5)
            canvas.text(look.prompt, Rect(inner.topleft, (width, inner.height)), _PROMPT)
            inner = Rect(inner.x + width, inner.y, inner.width - width, inner.height)
        self._left = inner.x
        if not look.text:
            canvas.text(self._hint, inner.move(4, 0), BODY.coloured(theme.FAINT))
        text = "".join(c if c.isprintable() else _NEW_LINE for c in look.text[: self._longest])
        caret = min(look.caret or 0, len(text))
        start, end = self._visible(canvas, text, caret, inner.width)
        if look.selected and look.caret is not None:
            width = round(canvas.width_of(text[start:end], BODY))
            canvas.fill(Rect(inner.x, inner.centery - 13, width, 26), theme.BUTTON_LIT.top)
        canvas.text(text[start:end], inner, BODY)
        self._stops = [(canvas.width_of(text[start:at], BODY), at) for at in range(start, end + 1)]
        if look.caret is not None:
            left = inner.x + round(self._stops[caret - start][0])
            canvas.fill(Rect(left, inner.centery - 11, 2, 22), theme.AMBER)
            canvas.outline(self.box, theme.FOCUS, radius=10, width=2)

    def _visible(self, canvas: Canvas, text: str, caret: int, width: int) -> tuple[int, int]:
        """The part that fits, with as much before the caret as can be shown."""
        start = end = caret
        while start > 0 and canvas.width_of(text[start - 1 : end], BODY) < width:
            start -= 1
        while end < len(text) and canvas.width_of(text[start : end + 1], BODY) < width:
            end += 1
        return start, end

    def pressed(self, point: Point, *, secondary: bool) -> None:
        along = point[0] - self._left
        _, nearest = min(self._stops, key=lambda stop: abs(stop[0] - along), default=(0, 0))
        self._move_to(nearest)

    def enter_text(self, text: str) -> None:
        if self._selected:
            self._replace(0, len(self._read()))
        fresh = "".join(
            c if c.isprintable() or c in self._kept else " " for c in text[: self._longest]
        )
        self._replace(self._caret, self._caret, fresh[: max(0, self._longest - len(self._read()))])

    def key(self, key: Key) -> bool:
        caret, text = self._caret, self._read()
        places = {
            pygame.K_LEFT: caret - 1,
            pygame.K_RIGHT: caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(text),
        }
        if key.code in places:
            self._move_to(places[key.code])
        elif key.control and key.character == "A":
            self._selected = True
        elif self._selected and key.code in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._replace(0, len(text))
        elif key.code == pygame.K_BACKSPACE:
            word_start = text[:caret].rstrip().rfind(" ") + 1
            self._replace(word_start if key.control else max(0, caret - 1), caret)
        elif key.code == pygame.K_DELETE:
            self._replace(caret, caret + 1)
        elif key.pastes:
            self.enter_text("\n".join(pasted_text().strip().splitlines()))
        else:
            return False
        return True

    def _move_to(self, caret: int) -> None:
        self._selected = False
        self._after_caret = min(max(0, len(self._read()) - caret), len(self._read()))

    def _replace(self, start: int, end: int, fresh: str = "") -> None:
        text = self._read()
        if fresh or text[start:end]:
            self._write(text[:start] + fresh + text[end:])
        self._move_to(start + len(fresh))
