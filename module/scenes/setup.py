"""Setting up a bomb, and the warning to read before its clock starts."""

from pygame import Rect

from ...common.language import tr
from ...game.options import bomb_options, setup_warning, variant_option
from ...game.plans import new_plan
from ...game.session import Session
from ...game.state import GameState, Mode
from ..art.canvas import Canvas
from ..routes import Route
from ..widgets.buttons import PushButton
from ..widgets.options import OptionRow
from ..window.app import App
from ..window.widget import Widget
from .parts import form
from .parts.game_routes import show_game
from .parts.setting_rows import option_row

_ROW_PITCH = 64


class SetupScene(form.FormScene):
    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self._mode = Mode(mode)
        self._variant = ""

    def build(self) -> list[Widget]:
        options = enumerate(bomb_options(self._mode, self.app.settings))
        rows = [option_row(self.app, self._row_box(index), option) for index, option in options]
        if self._mode is Mode.DEFUSER:
            rows.append(self._variant_row(self._row_box(len(rows))))
        return [
            *rows,
            form.back_button(self.back),
            PushButton("manual", form.foot_box(1), tr("window.menu.manual"), self._manual),
            PushButton("start", form.foot_box(2), tr("window.start"), self._start, primary=True),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        mode = self._mode
        form.paint_heading(canvas, tr(f"game.mode.{mode}"), tr(f"window.setup.{mode}"))
        rows = sum(isinstance(widget, OptionRow) for widget in self.widgets)
        box = Rect(self._row_box(rows).move(0, 4).topleft, (form.COLUMN.width, 84))
        form.paint_warning(canvas, box, setup_warning(mode))

    def _row_box(self, index: int) -> Rect:
        """Closer together than on other forms, to leave room for the warning."""
        return form.row_box(0).move(0, _ROW_PITCH * index).move_to(height=_ROW_PITCH - 4)

    def _variant_row(self, box: Rect) -> OptionRow:
        def write(variant: str) -> None:
            self._variant = variant

        name, title, values, detail_for = variant_option()
        return OptionRow(name, box, (title, detail_for("")), values, lambda: self._variant, write)

    def _manual(self) -> None:
        self.app.go(Route.MANUAL, self.reopen)

    def _start(self) -> None:
        plan = new_plan(self.app.settings, variant=self._variant)
        show_game(self.app, Session(self.app.profile, GameState.new(self._mode, plan)))
