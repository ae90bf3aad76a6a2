"""A bomb being played: practice, solo or defuser."""

import math
from functools import partial

import pygame

from ...common.language import tr
from ...rules.bomb import Outcome
from ...rules.buttons import Button
from ...rules.turns import Result
from ..art import icons
from ..art.canvas import PAGE, Canvas
from ..art.casing import SIZE, Casing
from ..game import Mode
from ..session import Session
from ..widgets.bomb_face import BombFace
from ..widgets.buttons import PushButton
from ..widgets.grid_view import LONG_AGO, Showing
from ..widgets.rack import ModuleSwitch, SwitchState
from ..widgets.widget import Widget
from ..window.app import App
from ..window.keys import Key
from ..window.scene import Scene
from ..window.speaker import Sound
from . import toolbar
from .aids import Aids
from .ending import EndingScene
from .pause import PauseScene

# How long the last thing that happened stays in view before the scene moves on.
_SOLVED_LINGERS_MS = 1300
_LAST_STRIKE_LINGERS_MS = 700
_TICKING_FROM_SECONDS = 10


def start_playing(app: App, session: Session) -> None:
    scene = PlayScene(app, session)
    if session.resumed:
        scene.pause()
    else:
        session.save()
        app.show(scene)


class PlayScene(Scene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        left = 16 if session.mode.has_aids else (PAGE.width - SIZE[0]) // 2
        self._casing = Casing(left, 64)
        self.face = self._new_face()
        self._revealed = False
        self._counted_to: int | None = None  # None while the clock is stopped
        self._played_at = LONG_AGO
        self._moves_on_at: int | None = None
        self._told_of_save_problem = False
        if not session.resumed:
            self.face.open(session.view)

    def build(self) -> list[Widget]:
        widgets = [*self.face.widgets(lambda: self.session.status), *self._switches()]
        if self.session.mode.has_aids:
            widgets += self._aids().widgets()
        return widgets + self._toolbar()

    def paint_backdrop(self, canvas: Canvas) -> None:
        session = self.session
        toolbar.paint_title(canvas, tr(f"game.mode.{session.mode}"))
        toolbar.paint_code(canvas, session.code)
        if session.mode.has_aids:
            self._aids().paint_backdrop(canvas)
        else:
            self._casing.paint_charges(canvas, sticks=3)
        self._casing.paint(canvas, legends=session.mode.has_aids, wired=not self._switches())

    def update(self, now: int) -> None:
        self._run_clock(now)
        self.face.lights.show_letters(self.app.settings.letters)
        if self.session.save_problem and not self._told_of_save_problem:
            self._told_of_save_problem = True
            self.app.tell(tr("game.not_saved", problem=self.session.save_problem))
        if self.session.status.outcome is Outcome.OUT_OF_TIME or now >= (
            self._moves_on_at or math.inf
        ):
            self._move_on()

    def shortcut(self, key: Key) -> bool:
        if self.face.keypad.typed(key) or toolbar.setting_shortcut(self.app, key):
            return True
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            step = 1 if key.code == pygame.K_PAGEDOWN else -1
            self._select((self.session.module + step) % len(self.session.status.solved))
        elif key.plain == "P":
            self.pause()
        elif key.plain == "U" or (key.control and key.character == "Z"):
            self._undo()
        elif key.plain == "R" and self.session.mode is Mode.PRACTICE:
            self._toggle_reveal()
        else:
            return False
        return True

    def back(self) -> None:
        self.pause()

    def hidden(self) -> None:
        self.pause()

    def leave(self) -> None:
        self._counted_to = None
        self.session.save()

    def pause(self) -> None:
        if not self.session.is_over:
            self.app.show(PauseScene(self.app, self.session, self._resume))

    def _resume(self) -> None:
        # Made anew, as the settings may have changed in the meantime.
        self.face = self._new_face()
        self.app.show(self)

    def _new_face(self) -> BombFace:
        session = self.session
        explained = session.mode.has_aids
        return BombFace(self.app, self._casing, session.view, self._press, explained=explained)

    def _aids(self) -> Aids:
        return Aids(self.app, self.session, self._showing if self._revealed else None)

    def _showing(self) -> Showing:
        return Showing(self.session.revealed_round(), self._played_at)

    def _switches(self) -> list[Widget]:
        def state(module: int) -> SwitchState:
            return SwitchState(module == self.session.module, self.session.status.solved[module])

        modules = range(len(self.session.status.solved))
        if len(modules) == 1:
            return []
        rack = self._casing.rack
        return [ModuleSwitch(rack, m, partial(state, m), partial(self._select, m)) for m in modules]

    def _toolbar(self) -> list[Widget]:
        buttons: list[Widget] = [
            toolbar.sound_button(self.app, toolbar.slot(52, 52)),
            PushButton("pause", toolbar.slot(52), icons.pause, self.pause),
        ]
        if self.session.mode is not Mode.PRACTICE:
            return buttons
        undo = PushButton(
            "undo",
            toolbar.slot(52, 52, 160, 110),
            tr("window.undo"),
            self._undo,
            enabled=lambda: self.session.can_undo,
        )
        words = tr("window.conceal" if self._revealed else "window.reveal")
        reveal = PushButton("reveal", toolbar.slot(52, 52, 160), words, self._toggle_reveal)
        return [undo, reveal, *buttons]

    def _run_clock(self, now: int) -> None:
        before = self.session.status.remaining_ms
        if self._counted_to is not None:
            self.session.wait(now - self._counted_to)
        self._counted_to = now
        after = self.session.status.remaining_ms
        if before and after:
            second = math.ceil(after / 1000)
            if second <= _TICKING_FROM_SECONDS and second != math.ceil(before / 1000):
                self.app.play(Sound.TICK)

    def _press(self, button: Button) -> None:
        session, now = self.session, self.app.now
        seen = session.press(button)
        if seen is None:
            return
        self._played_at = now
        self.face.show(seen, session.view)
        if seen.result is Result.SOLVED:
            self._moves_on_at = now + _SOLVED_LINGERS_MS
        elif session.is_over:
            self._moves_on_at = now + _LAST_STRIKE_LINGERS_MS

    def _move_on(self) -> None:
        self._moves_on_at = None
        session = self.session
        if session.is_over:
            self.app.show(EndingScene(self.app, session, partial(start_playing, self.app)))
        elif (following := session.status.next_unsolved(session.module)) is not None:
            self._select(following)

    def _select(self, module: int) -> None:
        if module != self.session.module and not self.session.is_over:
            self.session.select_module(module)
            self._show_as_it_stands()

    def _undo(self) -> None:
        if self.session.can_undo:
            self.session.undo()
            self._show_as_it_stands()

    def _show_as_it_stands(self) -> None:
        self._played_at, self._moves_on_at = LONG_AGO, None
        view = self.session.view
        if view.seen:
            self.face.rest(view)
        else:
            self.face.open(view, dark=0)

    def _toggle_reveal(self) -> None:
        self._revealed = not self._revealed
        self.rebuild()
