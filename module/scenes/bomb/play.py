"""A bomb being played: practice, solo or defuser."""

import math
from functools import partial

import pygame

from ....common.errors import InputError
from ....common.language import tr
from ....drawing.words import opponent_name
from ....game.descriptions import game_name
from ....game.intents import AskHint, AskOdds, Intent, Pause, Press, Resume, Select, Undo, Wait
from ....game.session import Session
from ....game.state import Aid
from ....game.views import Phase, View
from ....rules.buttons import Button
from ....rules.turns import Result
from ....solver.answers import opponent_named
from ...art import icons
from ...art.canvas import PAGE, Canvas
from ...art.casing import SIZE, Casing
from ...routes import Route
from ...widgets.bomb.bomb_face import BombFace
from ...widgets.bomb.lights import LONG_AGO
from ...widgets.bomb.module_switch import ModuleSwitch, SwitchState
from ...widgets.buttons import PushButton
from ...widgets.grid_view import Showing
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.speaker import Sound
from ...window.widget import Widget
from ..parts import toolbar
from ..parts.game_routes import Exit, show_game
from .aids import Aids, Pad

# How long the last thing that happened stays in view before the scene moves on.
_SOLVED_LINGERS_MS = 1300
_LAST_STRIKE_LINGERS_MS = 700
_TICKING_FROM_SECONDS = 10


class PlayScene(Scene):
    def __init__(self, app: App, session: Session, exit_: Exit | None = None) -> None:
        super().__init__(app)
        self.session = session
        self._exit = exit_
        self.view = view = session.send(Resume())
        self._has_aids = view.allows(Aid.REFERENCE)
        self._casing = Casing(16 if self._has_aids else (PAGE.width - SIZE[0]) // 2, 64)
        self.face = self._new_face()
        self.aids = (
            Aids(app, lambda: self.view, self._send, self._showing) if self._has_aids else None
        )
        self._opponent_is_ready = False
        self._counted_to: int | None = None
        self._played_at = LONG_AGO
        # Until then the round that has just ended stays in view, though the game has moved on.
        self._lingers_until: int | None = None
        self._told_of_save_problem = False
        if view.status.played_ms == 0 and view.module.last is None:
            self.face.open(view.module)

    def build(self) -> list[Widget]:
        widgets = [*self.face.widgets(lambda: self.session.view.status), *self._switches()]
        if self.aids:
            widgets += self.aids.widgets()
        return widgets + self._toolbar()

    def paint_backdrop(self, canvas: Canvas) -> None:
        view = self.view
        toolbar.paint_title(canvas, game_name(view), opponent_name(view.opponent))
        buttons = (widget.box for widget in self.widgets if widget.box.top < self._casing.box.top)
        code = self.session.share_code()
        toolbar.paint_code(canvas, code, up_to=min(box.left for box in buttons))
        if self.aids:
            self.aids.paint_backdrop(canvas)
        else:
            self._casing.paint_charges(canvas, sticks=3)
        self._casing.paint(canvas, legends=self._has_aids, wired=not self._switches())
        check = tr("game.verification_code", code=view.table.verification_code)
        self._casing.paint_label(canvas, check)

    def update(self, now: int) -> None:
        self._run_clock(now)
        self._update_face(now)
        if self.session.save_problem and not self._told_of_save_problem:
            self._told_of_save_problem = True
            self.app.tell(tr("game.not_saved", problem=self.session.save_problem))
        if self._lingers_until is not None and now >= self._lingers_until:
            self._lingers_until = None
            self._show_as_it_stands()
        if self._lingers_until is None and self.session.view.phase is Phase.OVER:
            show_game(self.app, self.session, self._exit)

    def shortcut(self, key: Key) -> bool:
        if self.face.keypad.typed(key) or toolbar.setting_shortcut(self.app, key):
            return True
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            step = 1 if key.code == pygame.K_PAGEDOWN else -1
            self._select((self.view.selected + step) % len(self.view.status.solved))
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
        self.session.send(Pause())

    def pause(self) -> None:
        if self.session.view.phase is Phase.RUNNING:
            self.app.go(Route.PAUSE, self.session, self._exit, self._resume)

    def _resume(self) -> None:
        self.view = self.session.send(Resume())
        self._counted_to = self._lingers_until = None
        # Made anew, as the settings may have changed in the meantime.
        self.face = self._new_face()
        self.reopen()

    def _new_face(self) -> BombFace:
        view = self.view.module
        return BombFace(self.app, self._casing, view, self._press, explained=self._has_aids)

    def _update_face(self, now: int) -> None:
        lights = self.face.lights
        lights.show_letters(self.app.settings.letters)
        # A thinking opponent is set up off this thread, and takes no press until it has been.
        if not self._opponent_is_ready:
            answer = self.app.worker.answer(opponent_named, self.view.opponent)
            self._opponent_is_ready = answer is not None
        if not self._opponent_is_ready:
            lights.hold_until(now + 1)
        if self.aids:
            self.aids.update()
            self.face.keypad.suggested = self.aids.hint.suggested

    def _send(self, intent: Intent) -> View | None:
        """None if the session refuses, which for a key or a click needs no message."""
        if self._lingers_until is not None:
            return None
        try:
            self.view = self.session.send(intent)
        except InputError:
            return None
        return self.view

    def _showing(self) -> Showing:
        assert self.view.truth is not None, "the grids are drawn only where the view has them"
        return Showing(self.view.truth, self._played_at)

    def _switches(self) -> list[Widget]:
        def state(module: int) -> SwitchState:
            return SwitchState(
                module == self.view.selected, self.session.view.status.solved[module]
            )

        modules = range(len(self.view.status.solved))
        if len(modules) == 1:
            return []
        rack = self._casing.rack
        return [ModuleSwitch(rack, m, partial(state, m), partial(self._select, m)) for m in modules]

    def _toolbar(self) -> list[Widget]:
        """From the right to the left."""
        strip = toolbar.Strip()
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
        if self.view.allows(Aid.REVEAL):
            words = tr("window.conceal" if pad is Pad.GRIDS else "window.reveal")
            buttons += [
                PushButton("reveal", strip.take(150), words, partial(self._toggle, Pad.GRIDS)),
                PushButton(
                    "undo",
                    strip.take(104),
                    tr("window.undo"),
                    self._undo,
                    enabled=lambda: self.view.can_undo,
                ),
            ]
        return buttons[::-1]

    def _run_clock(self, now: int) -> None:
        before = self.session.view.status.remaining_ms
        if self._counted_to is not None:
            self.session.send(Wait(now - self._counted_to))
        self._counted_to = now
        after = self.session.view.status.remaining_ms
        if before and after:
            second = math.ceil(after / 1000)
            if second <= _TICKING_FROM_SECONDS and second != math.ceil(before / 1000):
                self.app.play(Sound.TICK)

    def _press(self, button: Button) -> None:
        before, view = self.view, self._send(Press(button))
        if view is None:
            return
        self._played_at = self.app.now
        if view.ended is None or view.ended.last is None:
            self.face.show(view.module)
            if view.phase is Phase.OVER:
                self._lingers_until = self.app.now + _SOLVED_LINGERS_MS
            return
        is_live, is_solved = view.phase is Phase.RUNNING, view.ended.last.result is Result.SOLVED
        self.face.show(view.ended, view.module if is_live and not is_solved else None)
        if is_live:
            self.app.tell(tr("coach.review_offer"))
        if is_solved or not is_live:
            pause = _SOLVED_LINGERS_MS if is_solved else _LAST_STRIKE_LINGERS_MS
            self._lingers_until = self.app.now + pause
        if is_solved and is_live:
            self.view = before._replace(hint=None)

    def _select(self, module: int) -> None:
        if module != self.view.selected:
            self._change(Select(module))

    def _undo(self) -> None:
        self._change(Undo())

    def _change(self, intent: Intent) -> None:
        if self.session.view.phase is Phase.RUNNING:
            was_lingering, self._lingers_until = self._lingers_until, None
            if self._send(intent) or was_lingering:
                self._show_as_it_stands()

    def _show_as_it_stands(self) -> None:
        self.view, self._played_at = self.session.view, LONG_AGO
        if self.view.module.last:
            self.face.rest(self.view.module)
        else:
            self.face.open(self.view.module, dark=0)

    def _toggle(self, pad: Pad) -> None:
        if self.aids is None or (pad is Pad.GRIDS and not self.view.allows(Aid.REVEAL)):
            return
        if self.aids.pad is pad:
            self.aids.pad = Pad.NOTES
        elif pad is Pad.GRIDS or self._send(AskOdds()):
            self.aids.pad = pad
        self.rebuild()

    def _hint(self) -> None:
        if self.aids and self.view.hint and self.view.hint.names_press:
            self.aids.hint.fold_or_unfold()
        else:
            self._send(AskHint())

    def _review(self) -> None:
        if self.view.can_review and self.session.view.phase is Phase.RUNNING:
            rounds = self.session.rounds_to_review()
            back = partial(self.app.go, Route.PAUSE, self.session, self._exit, self._resume)
            self.app.go(Route.REVIEW, rounds, back, len(rounds) - 1)
