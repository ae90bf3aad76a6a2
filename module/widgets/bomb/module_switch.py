"""The numbered switches that bring each module of a bomb to the front."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import Rect

from ....drawing import icons, symbols, theme
from ....game.signals import Lamp
from ....rules import limits
from ...art.canvas import STRONG, Canvas
from ..buttons import PushButton


class SwitchState(NamedTuple):
    selected: bool
    solved: bool


class ModuleSwitch(PushButton):
    def __init__(
        self, rack: Rect, module: int, state: Callable[[], SwitchState], select: Callable[[], None]
    ) -> None:
        pitch = (rack.height - 6) // len(limits.MODULES)
        box = Rect(rack.x + 4, rack.y + 5 + module * pitch, rack.width - 8, pitch - 3)
        super().__init__(f"module {module + 1}", box, str(module + 1), select)
        self._state = state

    def look(self, now: int) -> tuple[SwitchState, bool, bool]:
        return self._state(), self.pointer is not None, self.focused

    def paint(self, canvas: Canvas, look: Any) -> None:
        state, hovered, focused = look
        plain = theme.BUTTON_LIT if hovered else theme.BUTTON
        canvas.plate(self.box, theme.PRIMARY if state.selected else plain)
        ink = theme.DARK_TEXT if state.selected else theme.TEXT
        number = Rect(self.box.x, self.box.y, self.box.width, self.box.height * 0.55)
        canvas.text(str(self.face), number, STRONG.coloured(ink).centred)
        lamp_centre = (self.box.centerx, self.box.bottom - self.box.height * 0.28)
        size = self.box.height * 0.4
        canvas.symbol(
            icons.lamp((Lamp.GREEN if state.solved else Lamp.OFF).colour), lamp_centre, size
        )
        if state.solved:
            canvas.symbol(symbols.tick(theme.DARK_TEXT), lamp_centre, size / 2)
        if focused:
            canvas.focus_ring(self.box)
