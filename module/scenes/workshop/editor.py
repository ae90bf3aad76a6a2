"""The layout editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from ....common.language import current_language, tr
from ....common.store import MemoryStore
from ....designer.editor.workbench import Workbench
from ....designer.layouts import HIDDEN, OWN, Design
from ....drawing import symbols
from ....game.plans import plan_for
from ....game.profile import Profile
from ....game.session import Session
from ....game.state import GameState, Mode
from ....rules.chance import Chance, fresh_seed
from ....rules.generator import deal_layout
from ....rules.grid import Direction
from ....rules.limits import DIFFICULTIES
from ....rules.rule_seeds import WallTable
from ...art import theme
from ...art.canvas import CAPTION, SMALL, STRONG, Canvas
from ...routes import Route
from ...widgets.appraisal import Appraisal, appraise, load_ratings, paint_appraisal
from ...widgets.buttons import ChangingButton, PushButton, spread
from ...widgets.text_field import TextField
from ...widgets.wall_board import WallBoard
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.widget import Live, Widget
from ..parts import toolbar
from ..parts.game_routes import Exit, show_game
from .filing import Filing

_PANELS = {OWN: Rect(16, 64, 412, 462), HIDDEN: Rect(436, 64, 412, 462)}
_VERDICT = Rect(856, 64, 408, 462)
_HELP = Rect(20, 528, 1240, 26)
_FIELDS = Rect(16, 558, 832, 44)
_PACK_ROW = Rect(16, 662, 832, 44)
_TRIALS = Rect(856, 558, 408, 96)
_HISTORY = Rect(856, 662, 408, 44)
_LONGEST_NOTE = 1000


class EditorScene(Scene):
    def __init__(self, app: App, path: Path | None = None) -> None:
        """Raises `InputError` if the file is there and cannot be read."""
        super().__init__(app)
        self.filing = Filing(app, self, path)
        self._difficulty = 0  # that regenerating aims at; 0 for any
        self._appraised: tuple[object, Appraisal] | None = None

    @property
    def bench(self) -> Workbench:
        return self.filing.bench

    def build(self) -> list[Widget]:
        table = WallTable(self.app.settings.rule_seed)
        widgets: list[Widget] = []
        for grid, panel in _PANELS.items():
            board = Rect(panel.x + 8, panel.y + 28, 376, 376)
            widgets += [WallBoard(board, grid, lambda: self.bench, table), *self._grid_row(grid)]
        verdict = Rect(_VERDICT.x + 20, _VERDICT.y + 14, _VERDICT.width - 40, _VERDICT.height - 76)
        return [
            *widgets,
            Live(verdict, self.appraisal, paint_appraisal),
            *self._verdict_row(),
            *self._fields(),
            *self._pack_row(),
            *self._trials_and_history(),
            Live(Rect(22, 32, 380, 24), self.filing.status, _paint_small),
            *self._toolbar(),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        toolbar.paint_title(canvas, tr("window.menu.workshop"), " ")
        for grid, panel in _PANELS.items():
            canvas.panel(panel)
            caption = Rect(panel.x + 50, panel.y + 8, panel.width - 80, 24)
            canvas.text(tr(f"workshop.grid.{grid}"), caption, CAPTION.centred)
        canvas.panel(_VERDICT)
        canvas.text(tr("workshop.help"), _HELP, SMALL)

    def update(self, now: int) -> None:
        self.filing.update()

    def leave(self) -> None:
        self.filing.flush()

    def dropped(self, path: Path) -> None:
        self.filing.open_dropped(path)

    def shortcut(self, key: Key) -> bool:
        bench, filing = self.bench, self.filing
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn(1 if key.code == pygame.K_PAGEDOWN else -1)
            return True
        chords: dict[str, Callable[[], None]] = {
            "Z": bench.redo if key.shift else bench.undo,
            "Y": bench.redo,
            "S": filing.save_as if key.shift else filing.save,
            "O": filing.open,
            "N": filing.new,
        }
        action = chords.get(key.character) if key.control and not key.alt else None
        if action:
            action()
        return action is not None

    def appraisal(self) -> Appraisal:
        may_rate = bool(self.app.worker.answer(load_ratings))
        question = self.bench.sheet, may_rate, current_language()
        if self._appraised is None or self._appraised[0] != question:
            seed, bench = self.app.settings.rule_seed, self.bench
            answer = appraise(bench.design, bench.findings, seed, may_rate=may_rate)
            self._appraised = question, answer
        return self._appraised[1]

    def _is_sound(self) -> bool:
        return self.bench.findings.ok

    def _grid_row(self, grid: str) -> list[Widget]:
        def has_locks() -> bool:
            return any(its_grid == grid for its_grid, _ in self.bench.locks)

        def level() -> str:
            return tr("workshop.level", level=self._difficulty or tr("workshop.any_level"))

        first, *rest = spread(_foot_of(_PANELS[grid]), 2 if grid == OWN else 3)
        dial = [ChangingButton("level", box, level, self._next_level) for box in rest[:-1]]
        return [
            _button("regenerate", first, partial(self._regenerate, grid), suffix=grid),
            *dial,
            _button("unlock", rest[-1], lambda: self.bench.unlock(grid), has_locks, suffix=grid),
        ]

    def _verdict_row(self) -> list[Widget]:
        def words() -> str:
            if not self._is_sound():
                return tr("workshop.button.fix")
            return tr("window.ending.copy", code=self.appraisal().code or "…")

        def act() -> None:
            if not self._is_sound():
                self.bench.fix()
            elif code := self.appraisal().code:
                toolbar.copy_code(self.app, code)

        return [ChangingButton("fix or copy", _foot_of(_VERDICT), words, act)]

    def _fields(self) -> list[Widget]:
        def field(name: str, box: Rect, longest: int = 200) -> TextField:
            return TextField(
                name,
                box,
                lambda: getattr(self.bench.design, name),
                lambda text: self.bench.write(name, text),
                hint=tr(f"workshop.field.{name}"),
                longest=longest,
            )

        title, author = spread(_FIELDS, 2)
        note = field("note", _FIELDS.move(0, 52), _LONGEST_NOTE)
        return [field("title", title), field("author", author), note]

    def _pack_row(self) -> list[Widget]:
        def has_several() -> bool:
            return len(self.bench.pack) > 1

        def turner(name: str, left: int, way: Direction) -> PushButton:
            box, turn = Rect(left, _PACK_ROW.y, 44, 44), partial(self._turn, way.step[0])
            return PushButton(name, box, partial(symbols.chevron, way), turn, enabled=has_several)

        boxes = spread(Rect(_PACK_ROW.x + 208, _PACK_ROW.y, _PACK_ROW.width - 208, 44), 5)
        return [
            turner("previous", _PACK_ROW.x, Direction.LEFT),
            Live(Rect(_PACK_ROW.x + 46, _PACK_ROW.y, 108, 44), self._place, _paint_place),
            turner("next", _PACK_ROW.x + 156, Direction.RIGHT),
            _button("add", boxes[0], self._add),
            _button("duplicate", boxes[1], lambda: self._insert(replace(self.bench.design))),
            _button("delete", boxes[2], lambda: self.bench.delete(), has_several),
            _button("earlier", boxes[3], lambda: self.bench.move(-1), has_several),
            _button("later", boxes[4], lambda: self.bench.move(1), has_several),
        ]

    def _trials_and_history(self) -> list[Widget]:
        (play, watch), (undo, redo) = spread(_TRIALS, 2), spread(_HISTORY, 2)
        play_test = _button("play_test", play, self._play_test, self._is_sound)
        play_test.primary = True
        return [
            play_test,
            _button("watch", watch, self._watch, self._is_sound),
            _button("undo", undo, lambda: self.bench.undo(), lambda: self.bench.can_undo),
            _button("redo", redo, lambda: self.bench.redo(), lambda: self.bench.can_redo),
        ]

    def _toolbar(self) -> list[Widget]:
        strip, filing = toolbar.Strip(), self.filing
        buttons: list[Widget] = [
            PushButton("menu", strip.take(104), tr("window.ending.menu"), self.back),
            _button("publish", strip.take(130), self._publish),
            _button("save_as", strip.take(186), filing.save_as),
            _button("save", strip.take(130), filing.save),
            _button("open", strip.take(120), filing.open),
            _button("new", strip.take(120), filing.new),
        ]
        return buttons[::-1]

    def _place(self) -> str:
        return f"{self.bench.sheet.place + 1} / {len(self.bench.pack)}"

    def _turn(self, step: int) -> None:
        self.bench.turn_to(self.bench.sheet.place + step)

    def _next_level(self) -> None:
        self._difficulty = (self._difficulty + 1) % (len(DIFFICULTIES) + 1)

    def _regenerate(self, grid: str) -> None:
        with self.app.telling_errors():
            self.bench.regenerate(grid, Chance(fresh_seed()), self._difficulty)

    def _add(self) -> None:
        self._insert(Design.of(deal_layout(Chance(fresh_seed()))))

    def _insert(self, design: Design) -> None:
        with self.app.telling_errors():
            self.bench.insert(design)

    def _play_test(self) -> None:
        plan = plan_for((self.bench.design.playable(),), self.app.settings)
        # A trial leaves nothing among the player's own games.
        scratch = Profile(MemoryStore(), self.app.profile.now)
        session = Session(scratch, GameState.new(Mode.PRACTICE, plan))
        show_game(self.app, session, Exit(tr("workshop.back"), self.reopen))

    def _watch(self) -> None:
        self.app.go(Route.WATCH, self.bench.design.playable(), self.reopen)

    def _publish(self) -> None:
        self.app.go(Route.PUBLISH, self.filing, self.reopen)


def _button(
    name: str,
    box: Rect,
    action: Callable[[], object],
    enabled: Callable[[], bool] = lambda: True,
    *,
    suffix: str = "",
) -> PushButton:
    words = tr(f"workshop.button.{name}")
    return PushButton(f"{name} {suffix}".strip(), box, words, action, enabled=enabled)


def _foot_of(panel: Rect) -> Rect:
    return Rect(panel.x + 12, panel.bottom - 52, panel.width - 24, 40)


def _paint_small(canvas: Canvas, box: Rect, words: str) -> None:
    canvas.text(words, box, SMALL)


def _paint_place(canvas: Canvas, box: Rect, words: str) -> None:
    canvas.text(words, box, STRONG.coloured(theme.AMBER).centred)
