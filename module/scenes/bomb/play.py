"""A bomb being played: practice, solo or defuser."""

import math
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial

import pygame
from pygame import Rect

from ....common.errors import InputError
from ....common.language import tr
from ....drawing import icons
from ....drawing.words import opponent_name
from ....game import intents
from ....game.aids import Pad, pads_offered
from ....game.descriptions import game_name
from ....game.intents import Intent, Pause, Press, Resume, Select, Undo, Wait
from ....game.scorecards import round_score_words
from ....game.session import Session
from ....game.signals import linger_ms
from ....game.sounds import Sound
from ....game.state import Aid
from ....game.views import Phase, View
from ....rules.buttons import Button
from ....rules.turns import Result
from ....rules.variants import has_lookout
from ....solver.answers import opponent_named
from ...art.canvas import PAGE, Canvas, page_filling
from ...art.casing import Casing, CompactCasing
from ...routes import Route
from ...widgets.bomb.bomb_face import BombFace
from ...widgets.bomb.lights import LONG_AGO
from ...widgets.bomb.module_switch import ModuleSwitch, SwitchState
from ...widgets.bomb.variant_panels import variant_panels
from ...widgets.buttons import PushButton, ToggleButton, spread
from ...widgets.grid_view import Showing
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.widget import Widget
from ..parts import toolbar
from ..parts.game_routes import Exit, show_game
from .aids import Aids, tools_row
from .play_layout import defuser_layout, defuser_page, play_layout

# A key meant for the squares must not dismiss the look at a finished round.
_IGNORES_INPUT_MS = 700
_TICKING_FROM_SECONDS = 10
_ROOM_FOR_TITLE = 300


class PlayScene(Scene):
    def __init__(self, app: App, session: Session, exit_: Exit | None = None) -> None:
        super().__init__(app)
        self.session = session
        self._exit = exit_
        self.view = view = session.send(Resume())
        self.aids: Aids | None = None
        self._opponent_is_ready = False
        self._counted_to: int | None = None
        self._played_at = LONG_AGO
        # Until then the round that has just ended stays in view, though the game has moved on.
        self._lingers_until: float | None = None
        self._told_of_save_problem = False
        self._scoring: Future[str] | None = None
        if view.allows(Aid.REFERENCE):
            self.aids = Aids(app, lambda: self.view, self._send, self._showing)
        if app.settings.chores and view.takes_up_chores:
            self._send(intents.SetChores(on=True))
        self.face = self._new_face()
        if view.is_new and view.module.last is None:
            self.face.open(view.module)

    @property
    def is_looking_at_round(self) -> bool:
        """With a log, a finished round stays, and the clock waits, until the player goes on."""
        return self._lingers_until == math.inf

    def page_for(self, size: tuple[int, int]) -> Rect:
        return page_filling(size) if self.aids else defuser_page(size, self.view.variant)

    def build(self) -> list[Widget]:
        self.face.move_to(self._casing_for(self.page))
        widgets = [*self.face.widgets(lambda: self.session.view.status), *self._switches()]
        if self.aids:
            layout = play_layout(self.page)
            after = self._after_round(tools_row(layout)) if self.is_looking_at_round else None
            widgets += [self._repeat_button(), *self.aids.widgets(layout, after)]
        else:
            _, first, second = defuser_layout(self.page, self.view.variant)
            widgets += variant_panels(
                first, second, lambda: self.view, lambda cell: self._send(intents.Unfold(cell))
            )
        self._buttons = self._toolbar()
        return widgets + self._buttons

    def paint_backdrop(self, canvas: Canvas) -> None:
        view, casing, left = self.view, self.face.casing, self._buttons[0].box.left
        width = min(210, left - 28)
        toolbar.paint_title(canvas, game_name(view), opponent_name(view.opponent), width=width)
        toolbar.paint_code(canvas, self.session.share_code(), up_to=left)
        if not self.aids and not view.variant:
            casing.paint_charges(canvas, sticks=3 if self.page.width >= PAGE.width else 2)
        legends = self.aids is not None or has_lookout(view.variant)
        casing.paint(canvas, legends=legends, wired=not self._switches())
        if self.aids:
            self.aids.paint_backdrop(canvas)
        else:
            check = tr("game.verification_code", code=view.table.verification_code)
            casing.paint_label(canvas, check)

    def update(self, now: int) -> None:
        self._run_clock(now)
        self._update_face(now)
        if self.session.save_problem and not self._told_of_save_problem:
            self._told_of_save_problem = True
            self.app.tell(tr("game.not_saved", problem=self.session.save_problem))
        if self._scoring and self._scoring.done():
            self.app.tell(f"{self._scoring.result()} {tr('coach.review_offer')}")
            self._scoring = None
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
        action = self._chord(key) if key.control else self._shortcuts().get(key.plain)
        if action:
            action()
        return action is not None

    def _shortcuts(self) -> Mapping[str, Callable[[], object]]:
        always = {"P": self.pause, "V": self._review, "W": self._repeat}
        if self.aids is None:
            return always
        return always | {
            "U": self._undo,
            "H": self._hint,
            "F": partial(self._toggle, Pad.FACTS),
            "O": partial(self._toggle, Pad.ODDS),
            "R": partial(self._toggle, Pad.GRIDS),
            "K": self._check_notes,
            "T": partial(self.aids.toggle_table, self.view),
        }

    def _chord(self, key: Key) -> Callable[[], object] | None:
        if key.character not in ("Z", "Y"):
            return None
        undoes = key.character == "Z" and not key.shift
        return partial(self._send, intents.UndoNotes() if undoes else intents.RedoNotes())

    def back(self) -> None:
        if self.view.notepad.turn is not None:
            self._send(intents.LookBack(None))
        else:
            self.pause()

    def hidden(self) -> None:
        self.pause()

    def leave(self) -> None:
        self.session.send(Pause())

    def pause(self) -> None:
        if self.session.view.phase is not Phase.OVER:
            self.app.go(Route.PAUSE, self.session, self._exit, self._resume)

    def _resume(self) -> None:
        if not self.is_looking_at_round:
            self.view = self.session.send(Resume())
            self._counted_to = self._lingers_until = None
        # Made anew, as the settings may have changed in the meantime.
        self.face = self._new_face()
        self.reopen()

    def _casing_for(self, page: Rect) -> Casing:
        if self.aids:
            return CompactCasing(*play_layout(page).casing.topleft)
        return Casing(*defuser_layout(page, self.view.variant).casing.topleft)

    def _new_face(self) -> BombFace:
        casing, explained = self._casing_for(self.page), self.aids is not None
        return BombFace(self.app, casing, self.view.module, self._press, explained=explained)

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
            press = self.aids.remark and self.aids.remark.press
            self.face.keypad.suggested = [press.square] if press else []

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
        rack = self.face.casing.rack
        return [ModuleSwitch(rack, m, partial(state, m), partial(self._select, m)) for m in modules]

    def _repeat_button(self) -> Widget:
        """On the faceplate's corner, where the row and the column of legends meet."""

        def can_repeat() -> bool:
            return self.view.last_slide is not None and not self.is_looking_at_round

        box = Rect(self.face.casing.faceplate.move(5, 5).topleft, (36, 36))
        button = PushButton("repeat", box, icons.repeat, self._repeat, enabled=can_repeat)
        button.tip = tr("notepad.tip.repeat")
        return button

    def _toolbar(self) -> list[Widget]:
        strip = toolbar.Strip(self.page)
        buttons: list[Widget] = [
            PushButton("pause", strip.take(48), icons.pause, self.pause),
            toolbar.sound_button(self.app, strip.take(48)),
        ]
        if (aids := self.aids) is None:
            return buttons[::-1]
        pads = pads_offered(self.view)
        can_undo = self.view.allows(Aid.UNDO)
        width = min(116, (self.page.width - _ROOM_FOR_TITLE) // (len(pads) + can_undo + 1))
        if not self.is_looking_at_round:
            buttons.append(PushButton("hint", strip.take(width), tr("coach.hint"), self._hint))
        for pad in reversed(pads):
            words, is_on = tr(f"notepad.button.{pad}"), partial(bool, aids.pad is pad)
            toggle = partial(self._toggle, pad)
            buttons.append(ToggleButton(pad, strip.take(width), words, toggle, is_on))
        if can_undo:
            box, words = strip.take(width), tr("window.undo")
            buttons.append(
                PushButton("undo", box, words, self._undo, enabled=lambda: self.view.can_undo)
            )
        return buttons[::-1]

    def _after_round(self, row: Rect) -> list[Widget]:
        def go_on() -> None:
            if self.app.now >= self._played_at + _IGNORES_INPUT_MS:
                self._change(None)

        review, onwards = spread(row.move(0, 14).inflate(0, 14), 2)
        return [
            PushButton("review", review, tr("window.ending.review"), self._review),
            PushButton("go on", onwards, tr("window.go_on"), go_on, primary=True),
        ]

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
        is_live = view.phase is Phase.RUNNING
        module = view.ended or view.module
        is_solved = module.last is not None and module.last.result is Result.SOLVED
        if view.ended and self.aids:
            self.view = view.as_round_ended()._replace(selected=before.selected)
        elif is_solved and is_live:
            self.view = before
        # A defuser's strike runs on into the new colours.
        reopens = view.ended and is_live and not is_solved and not self.aids
        self.face.show(module, view.module if reopens else None)
        if view.ended_round and is_live and self.aids:
            self.session.send(Pause())
            self._lingers_until = math.inf
            self._change_tools()
            return
        if view.ended_round and is_live:
            ended = view.ended_round.truth
            self._scoring = self.app.worker.start(round_score_words, ended, view.opponent)
        if is_solved or not is_live:
            self._lingers_until = self.app.now + linger_ms(module.last, is_bomb_over=not is_live)

    def _change_tools(self) -> None:
        """On beginning to look at a finished round, and on leaving it."""
        if self.aids:
            self.aids.put_coach_away(self.view)
        self.focus = None
        self.rebuild()

    def _repeat(self) -> None:
        if self.view.last_slide is not None:
            self.face.keypad.push(self.view.last_slide.square)

    def _select(self, module: int) -> None:
        if module != self.view.selected:
            self._change(Select(module))

    def _undo(self) -> None:
        if self.view.can_undo:
            self._change(Undo())

    def _change(self, intent: Intent | None) -> None:
        """Stop looking at a finished round, and show the game as the intent leaves it."""
        if self.session.view.phase is Phase.OVER:
            return
        was_looking, self._lingers_until = self.is_looking_at_round, None
        self.session.send(Resume())
        if intent:
            self._send(intent)
        self._show_as_it_stands()
        if was_looking:
            self._change_tools()

    def _show_as_it_stands(self) -> None:
        self.view, self._played_at = self.session.view, LONG_AGO
        if self.view.module.last:
            self.face.rest(self.view.module)
        else:
            self.face.open(self.view.module, dark=0)

    def _toggle(self, pad: Pad) -> None:
        if self.aids is None:
            return
        if self.aids.pad is pad:
            self.aids.pad = Pad.NOTES
            self.aids.make_room_for_coach()
        elif pad in pads_offered(self.view) and (pad is Pad.GRIDS or self._send(intents.AskOdds())):
            self.aids.pad = pad
        self.rebuild()

    def _check_notes(self) -> None:
        if self.aids and self._send(intents.CheckNotes()) and self.aids.pad is not Pad.NOTES:
            self._toggle(self.aids.pad)

    def _hint(self) -> None:
        if self.aids and self._send(intents.AskHint()):
            self.aids.make_room_for_coach()

    def _review(self) -> None:
        if not self.view.can_review or self.session.view.phase is Phase.OVER:
            return
        rounds = self.session.rounds_to_review()
        if self.is_looking_at_round:
            place = [played.round_ for played in rounds].index(self._showing().round_)
            last_turn = len(rounds[place].round_.turns) - 1
            self.app.go(Route.REVIEW, rounds, self._resume, place, last_turn)
        else:
            back = partial(self.app.go, Route.PAUSE, self.session, self._exit, self._resume)
            self.app.go(Route.REVIEW, rounds, back, len(rounds) - 1)
