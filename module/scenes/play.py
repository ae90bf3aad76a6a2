"""A bomb being played: practice, solo or defuser."""

import math
from functools import partial

import pygame

from ...common.language import tr
from ...drawing.words import opponent_name
from ...game.descriptions import mode_name
from ...game.session import Session
from ...game.state import Mode
from ...rules.bomb import Outcome
from ...rules.buttons import Button
from ...rules.turns import Result
from ...solver.answers import opponent_named
from ..art import icons
from ..art.canvas import PAGE, Canvas
from ..art.casing import SIZE, Casing
from ..widgets.bomb_face import BombFace
from ..widgets.buttons import PushButton
from ..widgets.grid_view import Showing
from ..widgets.lights import LONG_AGO
from ..widgets.module_switch import ModuleSwitch, SwitchState
from ..window.app import App
from ..window.keys import Key
from ..window.scene import Scene
from ..window.speaker import Sound
from ..window.widget import Widget
from . import toolbar
from .aids import Aids, Pad
from .ending import EndingScene
from .origin import Origin
from .pause import PauseScene
from .ready import ReadyScene
from .review import ReviewScene

# How long the last thing that happened stays in view before the scene moves on.
_SOLVED_LINGERS_MS = 1300
_LAST_STRIKE_LINGERS_MS = 700
_TICKING_FROM_SECONDS = 10


def start_playing(
    app: App, session: Session, *, briefed: bool = False, origin: Origin | None = None
) -> None:
    """`briefed` says that the players have just been shown the verification code."""
    if session.resumed:
        PlayScene(app, session).pause()
    elif session.mode is Mode.DEFUSER and not briefed:
        start = partial(start_playing, app, session, briefed=True, origin=origin)
        app.show(ReadyScene(app, session, start, origin.show if origin else None))
    else:
        session.save()
        app.show(PlayScene(app, session, origin))


class PlayScene(Scene):
    def __init__(self, app: App, session: Session, origin: Origin | None = None) -> None:
        super().__init__(app)
        self._origin = origin
        self.session = session
        left = 16 if session.mode.has_aids else (PAGE.width - SIZE[0]) // 2
        self._casing = Casing(left, 64)
        self.face = self._new_face()
        self.aids = Aids(app, session, self._showing) if session.mode.has_aids else None
        self._opponent_is_ready = False
        self._counted_to: int | None = None  # None while the clock is stopped
        self._played_at = LONG_AGO
        self._moves_on_at: int | None = None
        self._told_of_save_problem = False
        if not session.resumed and not session.view.seen:
            self.face.open(session.view)

    def build(self) -> list[Widget]:
        widgets = [*self.face.widgets(lambda: self.session.status), *self._switches()]
        if self.aids:
            widgets += self.aids.widgets()
        return widgets + self._toolbar()

    def paint_backdrop(self, canvas: Canvas) -> None:
        session = self.session
        title = (self._origin and self._origin.title) or mode_name(session)
        toolbar.paint_title(canvas, title, opponent_name(session.opponent))
        buttons = (widget.box for widget in self.widgets if widget.box.top < self._casing.box.top)
        toolbar.paint_code(canvas, session.code, up_to=min(box.left for box in buttons))
        if self.aids:
            self.aids.paint_backdrop(canvas)
        else:
            self._casing.paint_charges(canvas, sticks=3)
        self._casing.paint(canvas, legends=session.mode.has_aids, wired=not self._switches())
        code = session.table.verification_code
        self._casing.paint_label(canvas, tr("game.verification_code", code=code))

    def update(self, now: int) -> None:
        self._run_clock(now)
        self._update_face(now)
        if self.session.save_problem and not self._told_of_save_problem:
            self._told_of_save_problem = True
            self.app.tell(tr("game.not_saved", problem=self.session.save_problem))
        has_lingered = self._moves_on_at is not None and now >= self._moves_on_at
        if has_lingered or self.session.status.outcome is Outcome.OUT_OF_TIME:
            self._move_on()

    def shortcut(self, key: Key) -> bool:
        if self.face.keypad.typed(key) or toolbar.setting_shortcut(self.app, key):
            return True
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            step = 1 if key.code == pygame.K_PAGEDOWN else -1
            self._select((self.session.module + step) % len(self.session.status.solved))
            return True
        shortcuts = {"P": self.pause, "U": self._undo, "H": self._hint, "V": self._review}
        shortcuts |= {"R": partial(self._toggle, Pad.GRIDS), "O": partial(self._toggle, Pad.ODDS)}
        action = self._undo if key.control and key.character == "Z" else shortcuts.get(key.plain)
        if action:
            action()
        return action is not None

    def back(self) -> None:
        self.pause()

    def hidden(self) -> None:
        self.pause()

    def leave(self) -> None:
        self._counted_to = None
        self.session.save()

    def pause(self) -> None:
        if not self.session.is_over:
            self.app.show(
                PauseScene(self.app, self.session, self._resume, self._review, self._origin)
            )

    def _resume(self) -> None:
        # Made anew, as the settings may have changed in the meantime.
        self.face = self._new_face()
        self.app.show(self)

    def _new_face(self) -> BombFace:
        session = self.session
        explained = session.mode.has_aids
        return BombFace(
            self.app,
            self._casing,
            session.view,
            self._press,
            explained=explained,
            table=session.table,
        )

    def _update_face(self, now: int) -> None:
        lights = self.face.lights
        lights.show_letters(self.app.settings.letters)
        # A thinking opponent is set up off this thread, and takes no press until it has been.
        if not self._opponent_is_ready:
            answer = self.app.thinker.answer(opponent_named, self.session.opponent)
            self._opponent_is_ready = answer is not None
        if not self._opponent_is_ready:
            lights.ready_at = max(lights.ready_at, now + 1)
        if self.aids:
            self.aids.update()
            self.face.keypad.suggested = self.aids.hint.suggested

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
        """From the right to the left."""
        session, strip = self.session, toolbar.Strip()
        buttons = [
            PushButton("pause", strip.take(52), icons.pause, self.pause),
            toolbar.sound_button(self.app, strip.take(52)),
        ]
        if self.aids is None:
            return buttons[::-1]
        pad = self.aids.pad
        words = tr("coach.notepad" if pad is Pad.ODDS else "coach.odds")
        buttons += [
            PushButton("hint", strip.take(124), tr("coach.hint"), self._hint),
            PushButton("odds", strip.take(124), words, partial(self._toggle, Pad.ODDS)),
        ]
        if session.mode is Mode.PRACTICE:
            words = tr("window.conceal" if pad is Pad.GRIDS else "window.reveal")
            buttons += [
                PushButton("reveal", strip.take(150), words, partial(self._toggle, Pad.GRIDS)),
                PushButton(
                    "undo",
                    strip.take(104),
                    tr("window.undo"),
                    self._undo,
                    enabled=lambda: session.can_undo,
                ),
            ]
        return buttons[::-1]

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
        if seen.result is not Result.OPEN and not session.is_over:
            self.app.tell(tr("coach.review_offer"))
        if seen.result is Result.SOLVED:
            self._moves_on_at = now + _SOLVED_LINGERS_MS
        elif session.is_over:
            self._moves_on_at = now + _LAST_STRIKE_LINGERS_MS

    def _move_on(self) -> None:
        self._moves_on_at = None
        session = self.session
        if session.is_over:
            start = partial(start_playing, self.app, briefed=True, origin=self._origin)
            self.app.show(EndingScene(self.app, session, start, self._origin))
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

    def _toggle(self, pad: Pad) -> None:
        if self.aids is None or (pad is Pad.GRIDS and self.session.mode is not Mode.PRACTICE):
            return
        self.aids.pad = Pad.NOTES if self.aids.pad is pad else pad
        if self.aids.pad is Pad.ODDS:
            self.session.count_hint()
        self.rebuild()

    def _hint(self) -> None:
        if self.aids:
            self.aids.hint.ask()

    def _review(self) -> None:
        rounds = self.session.rounds_to_review()
        if rounds and not self.session.is_over:
            # A retry is practice on this very bomb, which would give its later mazes away.
            may_retry = self.session.mode is Mode.PRACTICE
            last = len(rounds) - 1
            self.app.show(ReviewScene(self.app, rounds, self.pause, last, may_retry=may_retry))
