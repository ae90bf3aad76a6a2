"""The pause: the clock stops, and nothing of the module can be seen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....common.language import tr
from ....drawing.words import countdown_text
from ....game.descriptions import game_title
from ....game.session import Session
from ....game.state import Aid
from ...art import theme
from ...art.canvas import BODY, CAPTION, CODE, HEADING, SMALL, STRONG, Canvas
from ...routes import Route
from ...widgets.buttons import PushButton
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.widget import Widget
from ..parts import toolbar
from ..parts.game_routes import Exit, challenge_exit

_COLUMN = Rect(80, 60, 380, 600)
_HELP = Rect(520, 40, 680, 640)
_KEYS = ("press", "cursor", "tab", "module", "review", "pause", "settings", "fullscreen")
_KEYS_WITH_AIDS = ("wall", "coach")
_KEYS_IN_PRACTICE = ("practice",)
_KEY_ROW = 25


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
            "settings": partial(app.go, Route.SETTINGS, self.reopen),
            "copy": partial(toolbar.copy_code, app, self._session.share_code()),
            "menu": app.go_home,
        }
        if not self._session.view.can_review:
            del actions["review"]
        words = {name: tr(f"window.pause.{name}") for name in actions}
        if exit_ := self._exit or challenge_exit(app, self._session.view):
            words["menu"], actions["menu"] = exit_
        return [
            PushButton(
                name,
                Rect(_COLUMN.x, 208 + 58 * index, _COLUMN.width, 52),
                words[name],
                action,
                primary=name == "resume",
            )
            for index, (name, action) in enumerate(actions.items())
        ]

    def _review(self) -> None:
        rounds = self._session.rounds_to_review()
        self.app.go(Route.REVIEW, rounds, self.reopen, len(rounds) - 1)

    def paint_backdrop(self, canvas: Canvas) -> None:
        view = self._session.view
        canvas.text(tr("window.pause.title"), Rect(_COLUMN.topleft, (_COLUMN.width, 60)), HEADING)
        summary = [game_title(view)]
        if (remaining := view.status.remaining_ms) is not None:
            summary.append(tr("game.saved.time_left", time=countdown_text(remaining)))
        line = Rect(_COLUMN.x, 126, _COLUMN.width, 30)
        canvas.text(" · ".join(summary), line, BODY.coloured(theme.MUTED))
        canvas.text(tr("window.menu.code"), line.move(0, 380), CAPTION)
        code = Rect(_COLUMN.x, 538, _COLUMN.width, 90)
        canvas.paragraph(self._session.share_code(), code, CODE._replace(size=20))
        check = tr("game.verification_code", code=view.table.verification_code)
        canvas.text(check, line.move(0, 30), BODY.coloured(theme.MUTED))
        self._paint_help(canvas)

    def _paint_help(self, canvas: Canvas) -> None:
        view, inside = self._session.view, _HELP.inflate(-48, -36)
        has_aids = view.allows(Aid.REFERENCE)
        canvas.panel(_HELP)
        topic = "rules" if has_aids else "defusing"
        canvas.text(
            tr(f"window.pause.{topic}_title"), Rect(inside.topleft, (inside.w, 24)), CAPTION
        )
        words = Rect(inside.x, inside.y + 30, inside.width, 250)
        canvas.paragraph(tr(f"window.pause.{topic}"), words, BODY._replace(size=18))
        keys = _KEYS + _KEYS_WITH_AIDS * has_aids + _KEYS_IN_PRACTICE * view.allows(Aid.UNDO)
        top = words.bottom + 10
        canvas.text(tr("window.pause.keys_title"), Rect(inside.x, top, inside.width, 24), CAPTION)
        for index, name in enumerate(keys, start=1):
            y = top + index * _KEY_ROW
            keycaps, effect = tr(f"window.keys.{name}").split("|")
            canvas.text(keycaps, Rect(inside.x, y, 210, _KEY_ROW), STRONG._replace(size=17))
            effect_box = Rect(inside.x + 220, y, inside.width - 220, _KEY_ROW)
            canvas.text(effect, effect_box, SMALL._replace(size=17))
