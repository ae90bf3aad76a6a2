"""A question with a button for each answer."""

from collections.abc import Callable, Mapping

from ..art.canvas import Canvas
from ..widgets.buttons import PushButton
from ..window.app import App
from ..window.widget import Widget
from .parts import form

_RISE = -340  # from the foot of the page to just below the question


class QuestionScene(form.FormScene):
    def __init__(
        self,
        app: App,
        words: tuple[str, str],
        answers: Mapping[str, tuple[str, Callable[[], None]]],
        back: Callable[[], None],
    ) -> None:
        """`words` are a heading and the question. The second of the two answers is the safe one."""
        super().__init__(app, back)
        self._words = words
        self._answers = answers

    def build(self) -> list[Widget]:
        buttons = [form.back_button(self.back)]
        for place, (name, (words, action)) in enumerate(self._answers.items(), start=1):
            buttons.append(PushButton(name, form.foot_box(place), words, action, primary=place > 1))
        for button in buttons:
            button.box.move_ip(0, _RISE)
        return list(buttons)

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, *self._words, top=170)
