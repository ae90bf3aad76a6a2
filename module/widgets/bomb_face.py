"""The whole front of the bomb: its squares and instruments, their timing, and their sounds."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from ...rules.buttons import Button
from ...rules.rounds import PlayerView
from ...rules.rule_seeds import ORIGINAL_TABLE, WallTable
from ...rules.turns import Observation, Result
from ..art.casing import Casing
from ..window.speaker import Sound
from ..window.widget import Live, Widget
from . import instruments
from .instruments import Lamp, Reading, turn_reading, warning_reading
from .keypad import Keypad
from .lights import OPENING_DARK, REPLY_AT, STRIKE_DARK, Lights

if TYPE_CHECKING:
    from ...game.views import BombStatus
    from ..window.app import App

T = TypeVar("T")

_FEEDBACK_SOUND_AT = 70


class BombFace:
    """A scene tells it what happened; it shows that, and hands presses back."""

    def __init__(
        self,
        app: "App",
        casing: Casing,
        view: PlayerView,
        press: Callable[[Button], None],
        *,
        explained: bool,
        table: WallTable = ORIGINAL_TABLE,
    ) -> None:
        self._app = app
        self.casing = casing
        self._explained = explained
        settings = app.settings
        self.lights = Lights(view, table, letters=settings.letters, calm=settings.reduced_flashing)
        self.keypad = Keypad(casing, self.lights, lambda: app.now, press)
        self.announcement: Reading | None = None  # takes the readout over
        # Each reading with the time from which it shows.
        self._readings: list[tuple[int, Reading]] = []
        self._lamps: list[tuple[int, Lamp]] = []
        self.rest(view)

    def widgets(self, status: Callable[[], "BombStatus | None"]) -> list[Widget]:
        """`status` gives None where there is no bomb behind the module."""

        def countdown() -> str:
            now = status()
            return instruments.countdown_reading(now.remaining_ms if now else None)

        def strikes() -> tuple[int, int, float]:
            now = status()
            if now is None:
                return int(self._lamp() is Lamp.RED), 3, 1
            return now.strikes, now.strike_limit, now.clock_rate if now.remaining_ms else 1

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

    def rest(self, view: PlayerView) -> None:
        """Show a view at once, as after an undo, a pause or a change of module."""
        self.lights.rest(view, self._app.now)
        self._readings, self._lamps = [], []
        self._describe(view.seen[-1] if view.seen else None, at=0)

    def open(self, view: PlayerView, dark: int = OPENING_DARK) -> None:
        self.rest(view)
        self._light_up(view, dark)

    def show(self, seen: Observation, view: PlayerView) -> None:
        """Play out a turn. If `view` is of a new round, as after a strike, then open that."""
        if view.seen:
            self._turn(view)
            return
        self._turn(PlayerView(view.own, (seen,)))
        self._describe(None, at=self._app.now + STRIKE_DARK, after_strike=True)
        self._light_up(view, STRIKE_DARK)

    def _turn(self, view: PlayerView) -> None:
        app, seen = self._app, view.seen[-1]
        self.lights.turn(view, app.now)
        self._readings = [(0, self._turn_reading(seen, replied=False))]
        self._lamps = [(0, _lamp_for(seen))]
        self._describe(seen, at=app.now + REPLY_AT)
        app.stay_busy(2 * REPLY_AT)
        app.play(Sound.PRESS)
        app.play(_sound_for(seen), _FEEDBACK_SOUND_AT)
        if seen.flash is not None:
            app.play(Sound.REPLY, REPLY_AT)

    def _light_up(self, view: PlayerView, dark: int) -> None:
        self.lights.open(view, self._app.now, dark)
        self._app.play(Sound.REVEAL, dark)
        self._app.stay_busy(self.lights.ready_at - self._app.now)

    def _describe(self, seen: Observation | None, at: int, *, after_strike: bool = False) -> None:
        if seen is None:
            warning = warning_reading(has_copy=self._explained, after_strike=after_strike)
            self._readings.append((at, warning))
        else:
            self._readings.append((at, self._turn_reading(seen, replied=True)))
        self._lamps.append((at, _lamp_for(seen)))

    def _turn_reading(self, seen: Observation, *, replied: bool) -> Reading:
        number = len(self.lights.view.seen)
        return turn_reading(seen, number, explained=self._explained, replied=replied)

    def _lamp(self) -> Lamp:
        return self._current(self._lamps)

    def _current(self, timeline: list[tuple[int, T]]) -> T:
        return next(value for at, value in reversed(timeline) if at <= self._app.now)


def _lamp_for(seen: Observation | None) -> Lamp:
    if seen is None or seen.result is Result.OPEN:
        return Lamp.OFF
    return Lamp.GREEN if seen.result is Result.SOLVED else Lamp.RED


def _sound_for(seen: Observation) -> Sound:
    if seen.result is not Result.OPEN:
        return Sound.SOLVED if seen.result is Result.SOLVED else Sound.STRIKE
    if not seen.press.digs:
        return Sound.SLIDE
    return Sound.BLOCKED if seen.dug is None else Sound.DUG
