"""The whole front of the bomb: its squares and instruments, their timing, and their sounds."""

from collections.abc import Callable
from typing import TypeVar

from ....game.signals import (
    STRIKE_LINGERS_MS,
    Lamp,
    Reading,
    Tally,
    lamp_for,
    sound_for,
    turn_reading,
    warning_reading,
)
from ....game.sounds import Sound
from ....game.views import BombStatus, ModuleView
from ....rules.buttons import Button
from ....rules.limits import DEFAULT_STRIKES
from ....rules.turns import Observation
from ...art.casing import Casing
from ...window.app import App
from ...window.widget import Live, Widget
from . import instruments
from .keypad import Keypad
from .lights import OPENING_DARK, REPLY_AT, Lights

T = TypeVar("T")

_FEEDBACK_SOUND_AT = 70
_WIDE_READOUT = 400


class BombFace:
    """A scene tells it what happened; it shows that, and hands presses back."""

    def __init__(
        self,
        app: App,
        casing: Casing,
        view: ModuleView,
        press: Callable[[Button], None],
        *,
        explained: bool,
    ) -> None:
        self._app = app
        self.casing = casing
        self._press = press
        self._explained = explained
        settings = app.settings
        self.lights = Lights(view, letters=settings.letters, calm=settings.reduced_flashing)
        self.keypad = Keypad(casing, self.lights, lambda: app.now, press)
        self.announcement: Reading | None = None  # takes the readout over
        # Each reading with the time from which it shows.
        self._readings: list[tuple[int, Reading]] = []
        self._lamps: list[tuple[int, Lamp]] = []
        self.rest(view)

    def move_to(self, casing: Casing) -> None:
        """For a window that has changed shape. The lights carry on."""
        if casing.box != self.casing.box:
            self.casing = casing
            self.keypad = Keypad(casing, self.lights, lambda: self._app.now, self._press)

    def widgets(self, status: Callable[[], BombStatus | None]) -> list[Widget]:
        """`status` gives None where there is no bomb behind the module."""

        def countdown() -> str:
            now = status()
            return instruments.countdown_reading(now.remaining_ms if now else None)

        def strikes() -> Tally:
            now = status()
            if now is None:
                return Tally(int(self._lamp() is Lamp.RED), DEFAULT_STRIKES)
            return Tally.of(now)

        casing = self.casing
        return [
            self.keypad,
            *self.keypad.squares,
            Live(casing.countdown, countdown, instruments.paint_countdown),
            Live(casing.strikes, strikes, instruments.paint_strikes),
            Live(casing.light, self._lamp, instruments.paint_lamp),
            Live(casing.readout, self.reading, instruments.paint_readout),
        ]

    def reading(self) -> Reading:
        return self.announcement or self._current(self._readings)

    def rest(self, view: ModuleView) -> None:
        """Show a view at once, as after an undo, a pause or a change of module."""
        self.lights.rest(view, self._app.now)
        self._readings, self._lamps = [], []
        self._describe(view, at=0)

    def open(self, view: ModuleView, dark: int = OPENING_DARK) -> None:
        self.rest(view)
        self._light_up(view, dark)

    def show(self, view: ModuleView, reopened: ModuleView | None = None) -> None:
        """Play out the view's last turn. After a strike, go on to the new round's colours."""
        if view.last is not None:
            self._turn(view, view.last)
        if reopened is not None:
            self._describe(reopened, at=self._app.now + STRIKE_LINGERS_MS, after_strike=True)
            self._light_up(reopened, STRIKE_LINGERS_MS)

    def _turn(self, view: ModuleView, seen: Observation) -> None:
        app = self._app
        self.lights.turn(view, seen.press.square, app.now)
        self._readings = [(0, self._turn_reading(seen, replied=False))]
        self._lamps = [(0, lamp_for(seen))]
        self._describe(view, at=app.now + REPLY_AT)
        app.stay_busy(2 * REPLY_AT)
        app.play(Sound.PRESS)
        app.play(sound_for(seen), _FEEDBACK_SOUND_AT)
        if seen.flash is not None:
            app.play(Sound.REPLY, REPLY_AT)

    def _light_up(self, view: ModuleView, dark: int) -> None:
        self.lights.open(view, self._app.now, dark)
        self._app.play(Sound.REVEAL, dark)
        self._app.stay_busy(self.lights.ready_at - self._app.now)

    def _describe(self, view: ModuleView, at: int, *, after_strike: bool = False) -> None:
        seen = view.last
        if seen is None:
            warning = warning_reading(view, has_copy=self._explained, after_strike=after_strike)
            self._readings.append((at, warning))
        else:
            self._readings.append((at, self._turn_reading(seen, replied=True)))
        self._lamps.append((at, lamp_for(seen)))

    def _turn_reading(self, seen: Observation, *, replied: bool) -> Reading:
        number = self.lights.view.turn_count
        narrow = self.casing.readout.width < _WIDE_READOUT
        return turn_reading(seen, number, explained=self._explained, replied=replied, narrow=narrow)

    def _lamp(self) -> Lamp:
        return self._current(self._lamps)

    def _current(self, timeline: list[tuple[int, T]]) -> T:
        return next(value for at, value in reversed(timeline) if at <= self._app.now)
