"""The layout editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from ....common.language import current_language, tr
from ....common.store import MemoryStore
from ....designer.editor.pack_editor import PackEditor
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
from ...widgets.assessment import Assessment, assess, load_ratings, paint_assessment
from ...widgets.buttons import ChangingButton, PushButton, spread
from ...widgets.text_field import TextField
from ...widgets.wall_board import WallBoard
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.widget import Live, Widget
from ..parts import toolbar
from ..parts.game_routes import Exit, show_game
from .editor_files import EditorFiles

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
        self.files = EditorFiles(app, self, path)
        self._difficulty = 0  # that regenerating aims at; 0 for any
        self._assessed: tuple[object, Assessment] | None = None

    @property
    def editor(self) -> PackEditor:
        return self.files.editor

    def build(self) -> list[Widget]:
        table = WallTable(self.app.settings.rule_seed)
        widgets: list[Widget] = []
        for grid, panel in _PANELS.items():
            board = Rect(panel.x + 8, panel.y + 28, 376, 376)
            widgets += [WallBoard(board, grid, lambda: self.editor, table), *self._grid_row(grid)]
        verdict = Rect(_VERDICT.x + 20, _VERDICT.y + 14, _VERDICT.width - 40, _VERDICT.height - 76)
        return [
            *widgets,
            Live(verdict, self.assessment, paint_assessment),
            *self._verdict_row(),
            *self._fields(),
            *self._pack_row(),
            *self._trials_and_history(),
            Live(Rect(22, 32, 380, 24), self.files.status, _paint_small),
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
        self.files.update()

    def leave(self) -> None:
        self.files.flush()

    def dropped(self, path: Path) -> None:
        self.files.open_dropped(path)

    def shortcut(self, key: Key) -> bool:
        editor, files = self.editor, self.files
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn(1 if key.code == pygame.K_PAGEDOWN else -1)
            return True
        chords: dict[str, Callable[[], None]] = {
            "Z": editor.redo if key.shift else editor.undo,
            "Y": editor.redo,
            "S": files.save_as if key.shift else files.save,
            "O": files.open,
            "N": files.new,
        }
        action = chords.get(key.character) if key.control and not key.alt else None
        if action:
            action()
        return action is not None

    def assessment(self) -> Assessment:
        may_rate = bool(self.app.worker.answer(load_ratings))
        question = self.editor.state, may_rate, current_language()
        if self._assessed is None or self._assessed[0] != question:
            seed, editor = self.app.settings.rule_seed, self.editor
            answer = assess(editor.design, editor.findings, seed, may_rate=may_rate)
            self._assessed = question, answer
        return self._assessed[1]

    def _is_sound(self) -> bool:
        return self.editor.findings.ok

    def _grid_row(self, grid: str) -> list[Widget]:
        def has_locks() -> bool:
            return any(its_grid == grid for its_grid, _ in self.editor.locks)

        def level() -> str:
            return tr("workshop.level", level=self._difficulty or tr("workshop.any_level"))

        first, *rest = spread(_foot_of(_PANELS[grid]), 2 if grid == OWN else 3)
        dial = [ChangingButton("level", box, level, self._next_level) for box in rest[:-1]]
        return [
            _button("regenerate", first, partial(self._regenerate, grid), suffix=grid),
            *dial,
            _button("unlock", rest[-1], lambda: self.editor.unlock(grid), has_locks, suffix=grid),
        ]

    def _verdict_row(self) -> list[Widget]:
        def words() -> str:
            if not self._is_sound():
                return tr("workshop.button.fix")
            return tr("window.ending.copy", code=self.assessment().code or "…")

        def act() -> None:
            if not self._is_sound():
                self.editor.fix()
            elif code := self.assessment().code:
                toolbar.copy_code(self.app, code)

        return [ChangingButton("fix or copy", _foot_of(_VERDICT), words, act)]

    def _fields(self) -> list[Widget]:
        def field(name: str, box: Rect, longest: int = 200) -> TextField:
            return TextField(
                name,
                box,
                lambda: getattr(self.editor.design, name),
                lambda text: self.editor.write(name, text),
                hint=tr(f"workshop.field.{name}"),
                longest=longest,
            )

        title, author = spread(_FIELDS, 2)
        note = field("note", _FIELDS.move(0, 52), _LONGEST_NOTE)
        return [field("title", title), field("author", author), note]

    def _pack_row(self) -> list[Widget]:
        def has_several() -> bool:
            return len(self.editor.pack) > 1

        def turner(name: str, left: int, way: Direction) -> PushButton:
            box, turn = Rect(left, _PACK_ROW.y, 44, 44), partial(self._turn, way.step[0])
            return PushButton(name, box, partial(symbols.chevron, way), turn, enabled=has_several)

        boxes = spread(Rect(_PACK_ROW.x + 208, _PACK_ROW.y, _PACK_ROW.width - 208, 44), 5)
        return [
            turner("previous", _PACK_ROW.x, Direction.LEFT),
            Live(Rect(_PACK_ROW.x + 46, _PACK_ROW.y, 108, 44), self._place, _paint_place),
            turner("next", _PACK_ROW.x + 156, Direction.RIGHT),
            _button("add", boxes[0], self._add),
            _button("duplicate", boxes[1], lambda: self._insert(replace(self.editor.design))),
            _button("delete", boxes[2], lambda: self.editor.delete(), has_several),
            _button("earlier", boxes[3], lambda: self.editor.move(-1), has_several),
            _button("later", boxes[4], lambda: self.editor.move(1), has_several),
        ]

    def _trials_and_history(self) -> list[Widget]:
        (play, watch), (undo, redo) = spread(_TRIALS, 2), spread(_HISTORY, 2)
        play_test = _button("play_test", play, self._play_test, self._is_sound)
        play_test.primary = True
        return [
            play_test,
            _button("watch", watch, self._watch, self._is_sound),
            _button("undo", undo, lambda: self.editor.undo(), lambda: self.editor.can_undo),
            _button("redo", redo, lambda: self.editor.redo(), lambda: self.editor.can_redo),
        ]

    def _toolbar(self) -> list[Widget]:
        strip, files = toolbar.Strip(), self.files
        buttons: list[Widget] = [
            PushButton("menu", strip.take(104), tr("window.ending.menu"), self.back),
            _button("publish", strip.take(130), self._publish),
            _button("save_as", strip.take(186), files.save_as),
            _button("save", strip.take(130), files.save),
            _button("open", strip.take(120), files.open),
            _button("new", strip.take(120), files.new),
        ]
        return buttons[::-1]

    def _place(self) -> str:
        return f"{self.editor.state.place + 1} / {len(self.editor.pack)}"

    def _turn(self, step: int) -> None:
        self.editor.turn_to(self.editor.state.place + step)

    def _next_level(self) -> None:
        self._difficulty = (self._difficulty + 1) % (len(DIFFICULTIES) + 1)

    def _regenerate(self, grid: str) -> None:
        with self.app.telling_errors():
            self.editor.regenerate(grid, Chance(fresh_seed()), self._difficulty)

    def _add(self) -> None:
        self._insert(Design.of(deal_layout(Chance(fresh_seed()))))

    def _insert(self, design: Design) -> None:
        with self.app.telling_errors():
            self.editor.insert(design)

    def _play_test(self) -> None:
        plan = plan_for((self.editor.design.playable(),), self.app.settings)
        # A trial leaves nothing among the player's own games.
        scratch = Profile(MemoryStore(), self.app.profile.now)
        session = Session(scratch, GameState.new(Mode.PRACTICE, plan))
        show_game(self.app, session, Exit(tr("workshop.back"), self.reopen))

    def _watch(self) -> None:
        self.app.go(Route.WATCH, self.editor.design.playable(), self.reopen)

    def _publish(self) -> None:
        self.app.go(Route.PUBLISH, self.files, self.reopen)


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
