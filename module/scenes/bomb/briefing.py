"""What a designer has to say about a bomb, and its terms, before its clock starts."""

from collections.abc import Callable

from pygame import Rect

from ....common.language import tr
from ....drawing import theme
from ....drawing.words import opponent_sentence
from ....game.descriptions import designers_note, game_name, limits_sentence
from ....game.views import View
from ...art.canvas import BODY, STRONG, Canvas
from ...widgets.buttons import PushButton
from ...window.app import App
from ...window.widget import Widget
from ..parts import form
from ..parts.game_routes import challenge_exit

_NOTE = Rect(form.COLUMN.x, 120, form.COLUMN.width, 300)
_TERMS = Rect(form.COLUMN.x, 436, form.COLUMN.width, 160)


class BriefingScene(form.FormScene):
    def __init__(self, app: App, view: View, start: Callable[[], None]) -> None:
        way_back = challenge_exit(app, view)
        super().__init__(app, way_back and way_back.follow)
        self._view = view
        self._start = start

    def build(self) -> list[Widget]:
        start = PushButton("start", form.foot_box(2), tr("window.start"), self._start, primary=True)
        return [form.back_button(self.back), start]

    def paint_backdrop(self, canvas: Canvas) -> None:
        view = self._view
        form.paint_heading(canvas, game_name(view), top=40)
        canvas.panel(_NOTE, theme.NOTICE)
        note = designers_note(view)
        canvas.paragraph(note, _NOTE.inflate(-60, -24), BODY._replace(size=26), middle=True)
        canvas.panel(_TERMS)
        inside = _TERMS.inflate(-60, -40)
        if words := limits_sentence(view.status):
            canvas.text(words, Rect(inside.topleft, (inside.width, 40)), STRONG._replace(size=26))
        rest = Rect(inside.x, inside.y + 56, inside.width, inside.height - 56)
        canvas.paragraph(opponent_sentence(view.opponent), rest, BODY._replace(size=21))
