"""Watching the solver play, with what it believes beside what is true."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ...common.language import tr
from ...drawing import theme
from ...drawing.odds import Odds
from ...drawing.words import button_and_action, opponent_name
from ...game import plans
from ...game.coach.hints import Hint, hint_for, odds_for, par_for
from ...game.saves.settings import Settings
from ...game.views import ModuleView
from ...rules import limits
from ...rules.bomb import Bomb, Outcome
from ...rules.maze import Layout
from ...solver.answers import opponent_named
from ..art.canvas import BODY, CAPTION, PAGE, SMALL, STRONG, Canvas, is_wide
from ..art.casing import Casing, CompactCasing
from ..widgets.bomb.bomb_face import BombFace
from ..widgets.bomb.lights import LONG_AGO
from ..widgets.buttons import ChangingButton, PushButton
from ..widgets.grid_view import GridView, Showing
from ..widgets.odds_view import Steady, paint_likely_grid, paint_odds_caption
from ..window.app import App
from ..window.keys import Key
from ..window.scene import Scene
from ..window.widget import Live, Widget
from .parts import toolbar

_GRID_TITLES = ("coach.watch.own", "game.hidden_grid", "coach.watch.belief")
_PACES_MS = {"slow": 5000, "normal": 2600, "fast": 1000}


class _Layout(NamedTuple):
    page: Rect
    casing: Casing
    thoughts: Rect
    grids: Rect

    @property
    def grid_boxes(self) -> list[Rect]:
        return [Rect(self.grids.x + 8 + 232 * i, self.grids.y + 40, 226, 226) for i in range(3)]


_WIDE = _Layout(PAGE, Casing(16, 64), Rect(552, 64, 712, 226), Rect(552, 300, 712, 338))
_UPRIGHT = _Layout(
    Rect(0, 0, 744, 944), CompactCasing(16, 62), Rect(370, 62, 358, 456), Rect(16, 528, 712, 338)
)


class _Plan(NamedTuple):
    """The solver's next press, and the bomb once it has been answered."""

    hint: Hint
    bomb: Bomb


def _plan_turn(bomb: Bomb) -> _Plan:
    opponent = bomb.plan.opponent
    hint = hint_for(bomb.rounds[-1].player_view, opponent)
    return _Plan(hint, bomb.press(0, hint.press, opponent_named(opponent)))


class WatchScene(Scene):
    def __init__(
        self, app: App, layout: Layout | None = None, back: Callable[[], None] | None = None
    ) -> None:
        """With no layout, each game is dealt afresh."""
        super().__init__(app, back)
        self._layout = layout
        self._opponent = app.settings.opponent
        self._pace = "normal"
        self.running = True
        self._deal()

    def page_for(self, size: tuple[int, int]) -> Rect:
        return PAGE if is_wide(size) else _UPRIGHT.page

    @property
    def _places(self) -> _Layout:
        return _UPRIGHT if self.is_upright else _WIDE

    def build(self) -> list[Widget]:
        places = self._places
        own, hidden, belief = places.grid_boxes
        caption = Rect(places.grids.x + 16, places.grids.bottom - 54, places.grids.w - 32, 44)
        self.face.move_to(places.casing)
        odds = Steady(self._odds)
        # The squares are the solver's to press.
        self.face.keypad.interactive = False
        return [
            *self.face.widgets(lambda: None),
            Live(places.thoughts.inflate(-44, -28), self._thoughts, _paint_thoughts),
            GridView(own, self._showing, hidden=False),
            GridView(hidden, self._showing, hidden=True),
            Live(belief, odds, paint_likely_grid),
            Live(caption, odds, paint_odds_caption),
            *self._controls(),
            *self._toolbar(),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        toolbar.paint_title(canvas, tr("window.menu.watch"))
        places = self._places
        places.casing.paint(canvas, legends=True)
        canvas.panel(places.thoughts)
        canvas.panel(places.grids)
        for box, key in zip(places.grid_boxes, _GRID_TITLES, strict=True):
            canvas.text(tr(key), Rect(box.x + 20, box.y - 30, box.width - 20, 24), CAPTION.centred)

    def update(self, now: int) -> None:
        plan = self._planned()
        settled = now >= self.face.lights.ready_at
        self.face.keypad.suggested = [plan.hint.press.square] if plan and settled else []
        self.face.lights.show_letters(self.app.settings.letters)
        if self.running and settled and now >= self._waiting_since + _PACES_MS[self._pace]:
            self._step()

    def shortcut(self, key: Key) -> bool:
        return toolbar.setting_shortcut(self.app, key)

    def _deal(self) -> None:
        plan = plans.new_plan(Settings(minutes=0, strikes=1, opponent=self._opponent))
        self.bomb = Bomb.armed(replace(plan, layouts=(self._layout,)) if self._layout else plan)
        view = ModuleView.of(self.bomb.rounds[-1].player_view)
        self.face = BombFace(self.app, _WIDE.casing, view, lambda button: None, explained=True)
        self.face.open(view)
        self._played_at, self._waiting_since = LONG_AGO, self.app.now
        self._plan: Future[_Plan] | None = self.app.worker.start(_plan_turn, self.bomb)

    def _planned(self) -> _Plan | None:
        return self._plan.result() if self._plan and self._plan.done() else None

    def _step(self) -> None:
        plan = self._planned()
        if plan is None:
            return
        self.bomb = plan.bomb
        self._played_at = self._waiting_since = self.app.now
        self.face.show(ModuleView.of(self.bomb.rounds[-1].player_view))
        is_live = self.bomb.outcome is Outcome.LIVE
        self._plan = self.app.worker.start(_plan_turn, self.bomb) if is_live else None

    def _controls(self) -> list[Widget]:
        def box(place: int) -> Rect:
            grids = self._places.grids
            return Rect(grids.x + 180 * place, grids.bottom + 10, 172, 56)

        def run_words() -> str:
            return tr("coach.watch.pause" if self.running else "coach.watch.play")

        again = tr("window.ending.again" if self._layout else "coach.watch.new")
        return [
            ChangingButton("run", box(0), run_words, lambda: self._run(not self.running)),
            PushButton("step", box(1), tr("coach.watch.step"), self._step_by_hand),
            ChangingButton(
                "pace", box(2), lambda: tr(f"coach.watch.{self._pace}"), self._next_pace
            ),
            PushButton("new", box(3), again, partial(self._restart, 0)),
        ]

    def _toolbar(self) -> list[Widget]:
        strip = toolbar.Strip(self.page)
        leave = tr("window.back" if self._layout else "window.ending.menu")
        against = tr("coach.watch.against", opponent=opponent_name(self._opponent))
        return [
            PushButton("menu", strip.take(130), leave, self.back),
            toolbar.sound_button(self.app, strip.take(52)),
            PushButton("opponent", strip.take(290), against, partial(self._restart, 1)),
        ][::-1]

    def _run(self, running: bool) -> None:
        self.running = running

    def _step_by_hand(self) -> None:
        self.running = False
        self._step()

    def _next_pace(self) -> None:
        self._pace = _following(list(_PACES_MS), self._pace, 1)

    def _restart(self, opponents_on: int) -> None:
        self._opponent = _following(limits.OPPONENTS, self._opponent, opponents_on)
        self._deal()
        self.rebuild()

    def _showing(self) -> Showing:
        return Showing(self.bomb.rounds[-1], self._played_at)

    def _odds(self) -> Odds | None:
        return self.app.worker.answer(odds_for, self.bomb.rounds[-1].player_view, self._opponent)

    def _thoughts(self) -> tuple[str, str, str]:
        turns = self.bomb.turn_count
        par = self.app.worker.answer(par_for, self.bomb.plan.layouts, self._opponent)
        progress = tr("coach.watch.progress", turns=turns, par=par or "…")
        if self.bomb.outcome is not Outcome.LIVE:
            ending = tr(f"design.gif.{self.bomb.rounds[-1].result}", count=turns)
            return progress, ending, "" if self._layout else tr("coach.watch.done")
        if plan := self._planned():
            press = button_and_action(plan.hint.press)
            return progress, tr("coach.watch.next", press=press), plan.hint.reason
        return progress, tr("coach.thinking"), ""


def _following(options: Sequence[str], current: str, step: int) -> str:
    return options[(options.index(current) + step) % len(options)]


def _paint_thoughts(canvas: Canvas, box: Rect, thoughts: tuple[str, str, str]) -> None:
    progress, headline, words = thoughts
    canvas.text(progress, Rect(box.x, box.y, box.width, 26), SMALL._replace(size=18))
    style = STRONG._replace(size=28).coloured(theme.AMBER)
    # A narrow box needs two lines for the headline and for the foot.
    line = 40 if box.width > box.height else 76
    canvas.paragraph(headline, Rect(box.x, box.y + 30, box.width, line), style, middle=True)
    body = Rect(box.x, box.y + 36 + line, box.width, box.height - 24 - 2 * line)
    canvas.paragraph(words, body, BODY._replace(size=21))
    foot = Rect(box.x, body.bottom, box.width, box.bottom - body.bottom)
    canvas.paragraph(tr("coach.watch.fair"), foot, SMALL, middle=True)
