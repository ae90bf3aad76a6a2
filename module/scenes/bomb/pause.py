"""The pause: the clock stops, and nothing of the module can be seen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ....common.language import tr
from ....drawing import theme
from ....game.descriptions import key_list, pause_summary, rules_in_brief
from ....game.session import Session
from ....game.state import Aid
from ...art.canvas import BODY, CAPTION, CODE, HEADING, PAGE, SMALL, STRONG, Canvas, is_wide
from ...routes import Route
from ...widgets.buttons import PushButton, spread
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.widget import Widget
from ..parts import toolbar
from ..parts.game_routes import Exit, challenge_exit, show_game

_KEY_ROW = 24
_KEYS_HEIGHT = 372


class _Layout(NamedTuple):
    page: Rect
    heading: Rect
    buttons: list[Rect]
    code: Rect
    help: Rect


_WIDE = _Layout(
    PAGE,
    Rect(80, 50, 380, 60),
    [Rect(80, 190 + 58 * row, 380, 52) for row in range(6)],
    Rect(80, 552, 380, 130),
    Rect(520, 30, 680, 660),
)
_UPRIGHT = _Layout(
    Rect(0, 0, 780, 860),
    Rect(20, 8, 370, 60),
    [box for row in range(2) for box in spread(Rect(14, 134 + 54 * row, 752, 48), 3)],
    Rect(400, 16, 366, 112),
    Rect(14, 246, 752, 604),
)


class PauseScene(Scene):
    def __init__(
        self,
        app: App,
        session: Session,
        exit_: Exit | None,
        resume: Callable[[], None] | None = None,
    ) -> None:
        """`resume` leads back to the screen that was paused, if there was one."""
        self._resume = resume or partial(app.go, Route.PLAY, session, exit_)
        super().__init__(app, self._resume)
        self._session = session
        self._exit = exit_

    def page_for(self, size: tuple[int, int]) -> Rect:
        return PAGE if is_wide(size) else _UPRIGHT.page

    @property
    def _layout(self) -> _Layout:
        return _UPRIGHT if self.is_upright else _WIDE

    def shortcut(self, key: Key) -> bool:
        if key.plain == "P":
            self._resume()
            return True
        return toolbar.setting_shortcut(self.app, key)

    def build(self) -> list[Widget]:
        app = self.app
        actions = {
            "resume": self._resume,
            "review": self._review,
            "restart": self._ask_to_restart,
            "settings": partial(app.go, Route.SETTINGS, self.reopen),
            "copy": partial(toolbar.copy_code, app, self._session.share_code()),
            "menu": app.go_home,
        }
        if not self._session.view.can_review:
            del actions["review"]
        if not self._session.view.status.turn_count:
            del actions["restart"]
        words = {name: tr(f"window.pause.{name}") for name in actions}
        if exit_ := self._exit or challenge_exit(app, self._session.view):
            words["menu"], actions["menu"] = exit_
        return [
            PushButton(
                name,
                self._layout.buttons[index],
                words[name],
                action,
                primary=name == "resume",
            )
            for index, (name, action) in enumerate(actions.items())
        ]

    def _ask_to_restart(self) -> None:
        def restart() -> None:
            show_game(self.app, self._session.restart(), self._exit)

        if self._session.view.allows(Aid.UNDO):
            restart()
            return
        words = tr("window.pause.restart"), tr("window.pause.restart_question")
        answers = {
            "restart": (tr("window.pause.restart"), restart),
            "keep": (tr("window.pause.resume"), self._resume),
        }
        self.app.go(Route.QUESTION, words, answers, self.reopen)

    def _review(self) -> None:
        rounds = self._session.rounds_to_review()
        self.app.go(Route.REVIEW, rounds, self.reopen, len(rounds) - 1)

    def paint_backdrop(self, canvas: Canvas) -> None:
        view, layout = self._session.view, self._layout
        canvas.text(tr("window.pause.title"), layout.heading, HEADING)
        line = Rect(layout.heading.bottomleft, (layout.heading.width, 30))
        canvas.text(pause_summary(view), line, BODY.coloured(theme.MUTED))
        canvas.text(tr("window.menu.code"), layout.code.move_to(height=26), CAPTION)
        code = layout.code.inflate(0, -28).move(0, 14)
        canvas.paragraph(self._session.share_code(), code, CODE._replace(size=20))
        check = tr("game.verification_code", code=view.table.verification_code)
        canvas.text(check, line.move(0, 30), BODY.coloured(theme.MUTED))
        self._paint_help(canvas)

    def _paint_help(self, canvas: Canvas) -> None:
        view, inside = self._session.view, self._layout.help.inflate(-48, -28)
        canvas.panel(self._layout.help)
        title, rules = rules_in_brief(view)
        canvas.text(title, Rect(inside.topleft, (inside.w, 24)), CAPTION)
        words = Rect(inside.x, inside.y + 30, inside.width, inside.height - _KEYS_HEIGHT)
        canvas.paragraph(rules, words, BODY._replace(size=18))
        top = words.bottom + 4
        canvas.text(tr("window.pause.keys_title"), Rect(inside.x, top, inside.width, 24), CAPTION)
        for index, (keycaps, effect) in enumerate(key_list(view.mode).values(), start=1):
            y = top + index * _KEY_ROW
            canvas.text(keycaps, Rect(inside.x, y, 210, _KEY_ROW), STRONG._replace(size=17))
            effect_box = Rect(inside.x + 220, y, inside.width - 220, _KEY_ROW)
            canvas.text(effect, effect_box, SMALL._replace(size=17))
