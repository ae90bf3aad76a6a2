"""A row that sets one option, by stepping through its values."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pygame import Rect

from ...drawing import symbols, theme
from ...drawing.shapes import Point
from ...rules.grid import Direction
from ..art.canvas import SMALL, STRONG, Canvas
from ..window.app import App
from ..window.keys import Key
from ..window.widget import Widget

_DIAL_WIDTH = 250


class _Look(NamedTuple):
    value: str
    detail: str
    hovered_step: int
    focused: bool


class OptionRow(Widget):
    interactive = True
    clicks = True
    wraps = True  # whether the first value follows the last

    def __init__(
        self,
        name: str,
        box: Rect,
        words: tuple[str, str],
        values: Mapping[Any, str],
        read: Callable[[], Any],
        write: Callable[[Any], None],
    ) -> None:
        """`words` are the option's title and a line of detail; `values` names each value."""
        super().__init__(box, name)
        self._title, detail = words
        self._values = values
        self.detail_for: Callable[[Any], str] = lambda value: detail
        self._read = read
        self._write = write
        self.dial = Rect(box.right - _DIAL_WIDTH - 12, box.centery - 22, _DIAL_WIDTH, 44)

    @classmethod
    def for_setting(
        cls, app: App, name: str, box: Rect, words: tuple[str, str], values: Mapping[Any, str]
    ) -> "OptionRow":
        return cls(
            name,
            box,
            words,
            values,
            read=lambda: getattr(app.settings, name),
            write=lambda value: app.change_settings(**{name: value}),
        )

    def look(self, now: int) -> _Look:
        step = self._step_at(self.pointer) if self.pointer else 0
        value = self._read()
        return _Look(self._values[value], self.detail_for(value), step, self.focused)

    def paint(self, canvas: Canvas, look: _Look) -> None:
        canvas.plate(self.box, theme.PANEL)
        words = Rect(self.box.x + 20, self.box.centery - 25, self.box.width - _DIAL_WIDTH - 44, 28)
        canvas.text(self._title, words if look.detail else words.move(0, 11), STRONG)
        canvas.text(look.detail, words.move(0, 23), SMALL)
        canvas.plate(self.dial, theme.WELL._replace(rim=1.5, rim_bottom=(70, 80, 90)))
        canvas.text(look.value, self.dial.inflate(-92, 0), STRONG.coloured(theme.AMBER).centred)
        for step, direction in ((-1, Direction.LEFT), (1, Direction.RIGHT)):
            knob = Rect(0, 0, 44, 44)
            knob.center = (self.dial.centerx + step * (_DIAL_WIDTH - 44) // 2, self.dial.centery)
            canvas.plate(knob, theme.BUTTON_LIT if step == look.hovered_step else theme.BUTTON)
            canvas.symbol(symbols.chevron(direction, theme.TEXT), knob.center, 22)
        if look.focused:
            canvas.outline(self.box, theme.FOCUS, radius=12)

    def released(self, point: Point) -> bool:
        step = self._step_at(point)
        if step:
            self._step(step)
        return bool(step)

    def key(self, key: Key) -> bool:
        step = key.direction.step[0] if key.direction is not None else int(key.confirms)
        if step:
            self._step(step)
        return bool(step)

    def scrolled(self, notches: int) -> None:
        self._step(notches)

    def _step_at(self, point: Point) -> int:
        if point[0] < self.dial.left:
            return 0
        return -1 if point[0] < self.dial.left + _DIAL_WIDTH // 3 else 1

    def _step(self, step: int) -> None:
        values = list(self._values)
        index = values.index(self._read()) + step
        index = index % len(values) if self.wraps else min(max(0, index), len(values) - 1)
        self._write(values[index])


class NumberRow(OptionRow):
    """Its values are numbers, which can also be typed."""

    takes_text = True
    _digits = ""

    def enter_text(self, text: str) -> None:
        for digit in filter(str.isdecimal, text):
            digits = self._digits + digit
            self._digits = digits if int(digits) in self._values else digit
            if int(self._digits) in self._values:
                self._write(int(self._digits))

    def _step(self, step: int) -> None:
        self._digits = ""
        super()._step(step)
