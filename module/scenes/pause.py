"""The pause: the clock stops, and nothing of the module can be seen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...common.language import tr
from ...drawing.words import countdown_text
from ...game.descriptions import game_title
from ...game.session import Session
from ...game.state import Mode
from ..art import theme
from ..art.canvas import BODY, CAPTION, CODE, HEADING, SMALL, STRONG, Canvas
from ..widgets.buttons import PushButton
from ..window.app import App
from ..window.keys import Key
from ..window.scene import Scene
from ..window.widget import Widget
from . import toolbar
from .origin import Origin
from .settings import SettingsScene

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
        resume: Callable[[], None],
        review: Callable[[], None],
        origin: Origin | None,
    ) -> None:
        super().__init__(app, resume)
        self._session = session
        self._resume = resume
        self._review = review
        self._origin = origin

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
            "settings": lambda: app.show(SettingsScene(app, partial(app.show, self))),
            "copy": partial(toolbar.copy_code, app, self._session.code),
            "menu": app.go_home,
        }
        if not self._session.rounds_to_review():
            del actions["review"]
        words = {name: tr(f"window.pause.{name}") for name in actions}
        if origin := self._origin:
            words["menu"], actions["menu"] = origin.words, partial(origin.leave, self._session)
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

    def paint_backdrop(self, canvas: Canvas) -> None:
        session = self._session
        canvas.text(tr("window.pause.title"), Rect(_COLUMN.topleft, (_COLUMN.width, 60)), HEADING)
        summary = [game_title(session)]
        if (remaining := session.status.remaining_ms) is not None:
            summary.append(tr("game.saved.time_left", time=countdown_text(remaining)))
        line = Rect(_COLUMN.x, 126, _COLUMN.width, 30)
        canvas.text(" · ".join(summary), line, BODY.coloured(theme.MUTED))
        canvas.text(tr("window.menu.code"), line.move(0, 380), CAPTION)
        code = Rect(_COLUMN.x, 538, _COLUMN.width, 90)
        canvas.paragraph(session.code, code, CODE._replace(size=20))
        check = tr("game.verification_code", code=session.table.verification_code)
        canvas.text(check, line.move(0, 30), BODY.coloured(theme.MUTED))
        self._paint_help(canvas)

    def _paint_help(self, canvas: Canvas) -> None:
        mode, inside = self._session.mode, _HELP.inflate(-48, -36)
        canvas.panel(_HELP)
        topic = "rules" if mode.has_aids else "defusing"
        canvas.text(
            tr(f"window.pause.{topic}_title"), Rect(inside.topleft, (inside.w, 24)), CAPTION
        )
        words = Rect(inside.x, inside.y + 30, inside.width, 250)
        canvas.paragraph(tr(f"window.pause.{topic}"), words, BODY._replace(size=18))
        keys = _KEYS + _KEYS_WITH_AIDS * mode.has_aids + _KEYS_IN_PRACTICE * (mode is Mode.PRACTICE)
        top = words.bottom + 10
        canvas.text(tr("window.pause.keys_title"), Rect(inside.x, top, inside.width, 24), CAPTION)
        for index, name in enumerate(keys, start=1):
            y = top + index * _KEY_ROW
            keycaps, effect = tr(f"window.keys.{name}").split("|")
            canvas.text(keycaps, Rect(inside.x, y, 210, _KEY_ROW), STRONG._replace(size=17))
            effect_box = Rect(inside.x + 220, y, inside.width - 220, _KEY_ROW)
            canvas.text(effect, effect_box, SMALL._replace(size=17))
