"""The tutorial: the real module, with both grids drawn beside it and a lesson above them."""

from typing import Any

from pygame import Rect

from ...common.language import tr
from ...drawing import theme
from ...game.challenges.tutorial import Lesson, Tutorial
from ...game.views import ModuleView
from ...rules.buttons import Button
from ...rules.grid import Cell
from ..art.canvas import BODY, CAPTION, HEADING, SMALL, STRONG, Canvas
from ..art.casing import Casing
from ..routes import Route
from ..widgets.bomb.bomb_face import BombFace
from ..widgets.bomb.lights import LONG_AGO
from ..widgets.buttons import PushButton
from ..widgets.grid_view import GridView, Showing, paint_legend
from ..window.app import App
from ..window.keys import Key
from ..window.scene import Scene
from ..window.widget import Live, Widget
from .parts import toolbar

_LESSON = Rect(552, 64, 712, 258)
_GRIDS = Rect(552, 332, 712, 372)
_OWN_GRID = Rect(590, 368, 296, 296)
_HIDDEN_GRID = _OWN_GRID.move(332, 0)
_NEXT = Rect(_LESSON.right - 224, _LESSON.bottom - 58, 206, 44)


class TutorialScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tutorial = Tutorial(app.settings.tutorial_lesson)
        self._casing = Casing(16, 64)
        view = self._module_view()
        self.face = BombFace(app, self._casing, view, self._press, explained=True)
        self._played_at = LONG_AGO
        if view.last is None:
            self.face.open(view)

    def build(self) -> list[Widget]:
        words = Rect(_LESSON.x + 22, _LESSON.y + 12, _LESSON.width - 40, _NEXT.y - _LESSON.y - 14)
        prompt = Rect(words.x, _NEXT.y, _NEXT.x - words.x - 10, _NEXT.height)
        strip = toolbar.Strip()
        return [
            *self.face.widgets(lambda: None),
            Live(words, lambda: (self.tutorial.lesson, self.tutorial.place), _paint_lesson),
            Live(prompt, self._prompt, _paint_prompt),
            GridView(_OWN_GRID, self._showing, hidden=False),
            GridView(_HIDDEN_GRID, self._showing, hidden=True),
            _NextButton(self),
            PushButton("menu", strip.take(130), tr("window.ending.menu"), self.back),
            toolbar.sound_button(self.app, strip.take(52)),
            PushButton("restart", strip.take(150), tr("tutorial.restart"), self._restart),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        toolbar.paint_title(canvas, tr("window.menu.tutorial"))
        self._casing.paint(canvas, legends=True)
        canvas.panel(_LESSON)
        canvas.panel(_GRIDS)
        for grid, key in ((_OWN_GRID, "game.own_grid"), (_HIDDEN_GRID, "game.hidden_grid")):
            canvas.text(
                tr(key), Rect(grid.x + 30, _GRIDS.y + 10, grid.width - 34, 24), CAPTION.centred
            )
        paint_legend(canvas, Rect(_GRIDS.x + 200, _GRIDS.bottom - 36, 360, 30))

    def update(self, now: int) -> None:
        accepts, face = self.tutorial.lesson.accepts, self.face
        face.keypad.suggested = [button.square for button in accepts]
        face.lights.show_letters(self.app.settings.letters)
        cell = self._studied_cell()
        face.announcement = None if cell is None else self.tutorial.colour_reading(cell)

    def shortcut(self, key: Key) -> bool:
        return self.face.keypad.typed(key) or toolbar.setting_shortcut(self.app, key)

    def advance(self) -> None:
        tutorial = self.tutorial
        if tutorial.is_finished:
            self.app.go(Route.CAMPAIGN)
            return
        tutorial.advance()
        if tutorial.lesson.rewinds:
            self._played_at = LONG_AGO
            self.face.rest(self._module_view())
        self._lesson_changed()

    def _press(self, button: Button) -> None:
        tutorial = self.tutorial
        index = tutorial.index
        if not tutorial.press(button):
            return
        self._played_at = self.app.now
        self.face.show(self._module_view())
        if tutorial.index != index:
            self._lesson_changed()

    def _lesson_changed(self) -> None:
        tutorial = self.tutorial
        self.app.change_settings(**tutorial.progress)
        wanted = "keypad" if tutorial.lesson.wants_press else "next"
        self.move_focus(next(widget for widget in self.widgets if widget.name == wanted))

    def _restart(self) -> None:
        self.app.change_settings(tutorial_lesson=0)
        self.app.go(Route.TUTORIAL)

    def _module_view(self) -> ModuleView:
        return ModuleView.of(self.tutorial.round.player_view)

    def _studied_cell(self) -> Cell | None:
        """The square whose colour is being looked at, in the first lesson."""
        return self.face.keypad.pointed if self.tutorial.explains_colours else None

    def _showing(self) -> Showing:
        return Showing(self.tutorial.round, self._played_at, self._studied_cell())

    def _prompt(self) -> tuple[str, bool]:
        return self.tutorial.prompt, self.tutorial.is_corrected


def _paint_lesson(canvas: Canvas, box: Rect, look: tuple[Lesson, str]) -> None:
    lesson, place = look
    heading = Rect(box.x, box.y, box.width - 80, 40)
    canvas.text(lesson.title, heading, HEADING._replace(size=27))
    canvas.text(place, Rect(heading.topright, (76, 40)), SMALL._replace(align="right"))
    body = Rect(box.x, box.y + 44, box.width, box.height - 44)
    canvas.paragraph(lesson.text, body, BODY._replace(size=20))


def _paint_prompt(canvas: Canvas, box: Rect, look: tuple[str, bool]) -> None:
    prompt, is_corrected = look
    style = STRONG.coloured(theme.BAD if is_corrected else theme.AMBER)
    canvas.paragraph(prompt, box, style, middle=True)


class _NextButton(PushButton):
    """There only while the lesson is one to read."""

    def __init__(self, scene: TutorialScene) -> None:
        self._tutorial = tutorial = scene.tutorial
        super().__init__(
            "next",
            _NEXT,
            "",
            scene.advance,
            primary=True,
            enabled=lambda: not tutorial.lesson.wants_press,
        )

    @property
    def face(self) -> str:
        return tr("puzzle.campaign.title" if self._tutorial.is_finished else "tutorial.next")

    def paint(self, canvas: Canvas, look: Any) -> None:
        if look.enabled:
            super().paint(canvas, look)
