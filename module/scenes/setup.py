"""Setting up a bomb, and the warning to read before its clock starts."""

from collections.abc import Callable, Iterable, Mapping

from pygame import Rect

from ...common.language import tr
from ...game.plans import new_plan
from ...game.session import Session
from ...game.state import Aid, GameState, Mode
from ...rules import limits
from ..art.canvas import Canvas
from ..routes import Route
from ..widgets.buttons import PushButton
from ..widgets.options import OptionRow
from ..window.app import App
from ..window.widget import Widget
from .parts import form
from .parts.game_routes import show_game
from .parts.setting_rows import opponent_row, rule_seed_row

_OFFERED_MINUTES = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60)
_ROW_PITCH = 64


class SetupScene(form.FormScene):
    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self._mode = Mode(mode)
        self._variant = ""

    def build(self) -> list[Widget]:
        minutes = sorted({*_OFFERED_MINUTES, self.app.settings.minutes})
        options = {
            "modules": {count: str(count) for count in limits.MODULES},
            "minutes": _named(minutes, lambda count: tr("window.setup.minutes_value", count=count)),
            "strikes": _named(limits.STRIKES, str),
        }
        names = ["modules"] if self._mode is Mode.PRACTICE else list(options)
        rows = [
            opponent_row(self.app, self._row_box(0)),
            *(self._option(index, name, options[name]) for index, name in enumerate(names, 1)),
            rule_seed_row(self.app, self._row_box(len(names) + 1)),
        ]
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
        warning = (
            "window.setup.warning_with_aids"
            if mode.allows(Aid.REFERENCE)
            else "window.setup.warning"
        )
        form.paint_warning(canvas, box, tr(warning))

    def _row_box(self, index: int) -> Rect:
        """Closer together than on other forms, to leave room for the warning."""
        return form.row_box(0).move(0, _ROW_PITCH * index).move_to(height=_ROW_PITCH - 4)

    def _variant_row(self, box: Rect) -> OptionRow:
        def write(variant: str) -> None:
            self._variant = variant

        names = {each: tr(f"window.setup.variant.{each or 'none'}") for each in limits.VARIANTS}
        words = tr("window.setup.variant"), tr("window.setup.variant_detail")
        return OptionRow("variant", box, words, names, lambda: self._variant, write)

    def _option(self, index: int, name: str, values: Mapping[int, str]) -> OptionRow:
        words = tr(f"window.setup.{name}"), tr(f"window.setup.{name}_detail")
        return OptionRow.for_setting(self.app, name, self._row_box(index), words, values)

    def _manual(self) -> None:
        self.app.go(Route.MANUAL, self.reopen)

    def _start(self) -> None:
        plan = new_plan(self.app.settings, variant=self._variant)
        session = Session(self.app.profile, GameState.new(self._mode, plan))
        # This screen has shown the verification code, so only a variant needs a briefing.
        if self._variant:
            show_game(self.app, session)
        else:
            self.app.go(Route.PLAY, session)


def _named(values: Iterable[int], name: Callable[[int], str]) -> dict[int, str]:
    return {value: name(value) if value else tr("window.setup.no_limit") for value in values}
