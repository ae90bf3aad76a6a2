"""The editor of layouts, bombs and puzzles."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import pygame
from pygame import Rect

from ....common.language import tr
from ....common.store import MemoryStore
from ....designer.choices import TRAP_TURNS
from ....designer.descriptions import settings_text
from ....designer.editor.assessment import Assessment, suggestion_name
from ....designer.editor.pack_editor import PackEditor
from ....designer.editor.puzzle_edits import replayed, with_kind, with_suggestion
from ....designer.layouts import HIDDEN, OWN, Design
from ....drawing import symbols, theme
from ....drawing.shapes import Point
from ....game.profile import Profile
from ....game.starting import entry_session
from ....game.state import Mode
from ....puzzles import kinds
from ....puzzles.model import Kind, Theme
from ....rules.chance import Chance, fresh_seed
from ....rules.generator import deal_layout
from ....rules.grid import Direction
from ....rules.limits import DIFFICULTIES
from ...art.canvas import CAPTION, SMALL, STRONG, Canvas
from ...routes import Route
from ...widgets.assessment import AssessmentPanel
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
from .searches import Searches
from .tools import Tool, Tools

T = TypeVar("T")

_PANELS = {OWN: Rect(16, 64, 412, 462), HIDDEN: Rect(436, 64, 412, 462)}
_ASSESSMENT = Rect(856, 64, 408, 462)
_HELP = Rect(20, 528, 1240, 26)
_KINDS, _TOOLS = Rect(16, 558, 416, 44), Rect(436, 558, 412, 44)
_FIELDS = {
    "title": Rect(16, 610, 270, 44),
    "author": Rect(294, 610, 134, 44),
    "note": Rect(436, 610, 412, 44),
}
_PACK_ROW = Rect(16, 662, 832, 44)
_TRIALS = Rect(856, 558, 408, 44)
_LONGEST_NOTE, _LONGEST_CODE_SHOWN = 1000, 28


class EditorScene(Scene):
    def __init__(self, app: App, path: Path | None = None) -> None:
        """Raises `InputError` if the file is there and cannot be read."""
        super().__init__(app)
        self.files = EditorFiles(app, self, path)
        self._tools = Tools(app, lambda: self.editor)
        self._searches = Searches(app, lambda: self.editor)
        # What generating aims at; None for anything.
        self._difficulty: int | None = None
        self._trap: int | None = None
        self._themes: dict[Kind, Theme | None] = dict.fromkeys(Kind)
        self._built_for: object = None

    @property
    def editor(self) -> PackEditor:
        return self.files.editor

    def build(self) -> list[Widget]:
        tools, self._built_for = self._tools, (self._tools.kind, self._tools.tool)
        boards = (
            WallBoard(
                Rect(panel.x + 8, panel.y + 28, 376, 376),
                grid,
                lambda: self.editor,
                tools.use,
                takes_edges=tools.takes_edges(grid),
            )
            for grid, panel in _PANELS.items()
        )
        text = _ASSESSMENT.inflate(-40, -70).move(0, -23)
        return [
            *boards,
            *self._under_the_grids(),
            AssessmentPanel(text, self.assessment),
            *self._assessment_row(),
            Live(_HELP, tools.help, _paint_small),
            *tools.kind_buttons(_KINDS),
            *(tools.tool_buttons(_TOOLS) if tools.kind else [self._settings_summary()]),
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
        canvas.panel(_ASSESSMENT)

    def update(self, now: int) -> None:
        self._searches.update()
        self.files.update()

    def pointer_up(self, point: Point) -> None:
        super().pointer_up(point)
        self._follow_kind_and_tool()

    def key(self, key: Key) -> None:
        super().key(key)
        self._follow_kind_and_tool()

    def _follow_kind_and_tool(self) -> None:
        """Each has controls of its own."""
        if self.app.scene is self and self._built_for != (self._tools.kind, self._tools.tool):
            self.rebuild()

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
        return self._searches.assessment()

    def _is_playable(self) -> bool:
        return bool(self.assessment().code)

    def _under_the_grids(self) -> list[Widget]:
        own, hidden = (_foot_of(panel) for panel in _PANELS.values())
        kind = self._tools.kind
        if self._tools.tool is Tool.TURNS:
            return self._tools.keypad(own, hidden)
        if kind is None:
            trap = partial(self._aim_button, "trap", lambda: self._trap, self._next_trap)
            level = partial(self._aim_button, "level", lambda: self._difficulty, self._next_level)
            return [*self._maze_row(OWN, own, trap), *self._maze_row(HIDDEN, hidden, level)]

        def theme_title() -> str | None:
            return theme.title if (theme := self._themes[kind]) else None

        generate, grade = spread(Rect(hidden.topleft, (216, hidden.height)), 2)
        themes = Rect(grade.right + 8, hidden.y, hidden.right - grade.right - 8, hidden.height)
        return [
            *self._maze_row(OWN, own),
            _button("generate", generate, partial(self._generate, kind)),
            self._aim_button("grade", lambda: self._difficulty, self._next_level, grade),
            self._aim_button("theme", theme_title, partial(self._next_theme, kind), themes),
        ]

    def _maze_row(self, grid: str, row: Rect, *aims: Callable[[Rect], Widget]) -> list[Widget]:
        def has_locks() -> bool:
            return any(its_grid == grid for its_grid, _ in self.editor.locks)

        first, *middle, last = spread(row, 2 + len(aims))
        return [
            _button("regenerate", first, partial(self._regenerate, grid), suffix=grid),
            *(aim(box) for aim, box in zip(aims, middle, strict=True)),
            _button("unlock", last, lambda: self.editor.unlock(grid), has_locks, suffix=grid),
        ]

    def _aim_button(
        self, name: str, read: Callable[[], object], step: Callable[[], None], box: Rect
    ) -> Widget:
        def words() -> str:
            aim = read()
            return tr(f"workshop.aim.{name}", aim=aim) if aim else tr(f"workshop.no_aim.{name}")

        return ChangingButton(name, box, words, step)

    def _assessment_row(self) -> list[Widget]:
        def words() -> str:
            if not self.editor.findings.ok:
                return tr("workshop.button.fix")
            code = self.assessment().code
            is_short = code and len(code) < _LONGEST_CODE_SHOWN and not self._tools.kind
            return tr("window.ending.copy", code=code) if is_short else tr("workshop.button.copy")

        def act() -> None:
            if not self.editor.findings.ok:
                self.editor.fix()
            elif code := self.assessment().code:
                toolbar.copy_code(self.app, code)

        def may_act() -> bool:
            return not self.editor.findings.ok or self._is_playable()

        def suggestion() -> str | None:
            return suggestion_name(proof.examination) if (proof := self._searches.proof()) else None

        def suggestion_words() -> str:
            return tr(f"workshop.button.{suggestion() or 'drop_clue'}")

        *others, last = spread(_foot_of(_ASSESSMENT), 2 if self._tools.kind else 1)
        take, may_take = self._take_suggestion, lambda: bool(suggestion())
        return [
            *(
                ChangingButton("suggestion", box, suggestion_words, take, enabled=may_take)
                for box in others
            ),
            ChangingButton("fix or copy", last, words, act, enabled=may_act),
        ]

    def _settings_summary(self) -> Widget:
        def words() -> str:
            bomb = self.editor.entry
            return settings_text(bomb.settings.plan((), len(bomb.designs)), len(bomb.designs))

        def paint(canvas: Canvas, box: Rect, words: str) -> None:
            canvas.paragraph(words, box.inflate(-12, 0), SMALL.coloured(theme.TEXT), middle=True)

        return Live(_TOOLS, words, paint)

    def _fields(self) -> list[Widget]:
        return [
            TextField(
                name,
                box,
                lambda name=name: self.editor.design.text(name),
                lambda text, name=name: self.editor.write(name, text),
                hint=tr(f"workshop.field.{name}"),
                longest=_LONGEST_NOTE if name == "note" else 200,
            )
            for name, box in _FIELDS.items()
        ]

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
            _button("duplicate", boxes[1], lambda: self._insert(self.editor.design)),
            _button("delete", boxes[2], lambda: self.editor.delete(), has_several),
            _button("earlier", boxes[3], lambda: self.editor.move(-1), has_several),
            _button("later", boxes[4], lambda: self.editor.move(1), has_several),
        ]

    def _trials_and_history(self) -> list[Widget]:
        def is_bomb() -> bool:
            return self._tools.kind is None and self._is_playable()

        rows = (spread(_TRIALS.move(0, 52 * row), 2) for row in range(3))
        (settings, play), (watch, test), (undo, redo) = rows
        play_test = _button("play_test", play, self._play_test, self._is_playable)
        play_test.primary = True
        return [
            _button("settings", settings, partial(self._go, Route.BOMB_SETTINGS)),
            play_test,
            _button("watch", watch, self._watch, is_bomb),
            _button("simulate", test, self._searches.playtest, is_bomb),
            _button("undo", undo, lambda: self.editor.undo(), lambda: self.editor.can_undo),
            _button("redo", redo, lambda: self.editor.redo(), lambda: self.editor.can_redo),
        ]

    def _toolbar(self) -> list[Widget]:
        strip, files = toolbar.Strip(), self.files
        buttons: list[Widget] = [
            PushButton("menu", strip.take(104), tr("window.ending.menu"), self.back),
            _button("publish", strip.take(130), partial(self._go, Route.PUBLISH)),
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
        self._difficulty = _after(self._difficulty, DIFFICULTIES)

    def _next_trap(self) -> None:
        self._trap = _after(self._trap, TRAP_TURNS)

    def _next_theme(self, kind: Kind) -> None:
        self._themes[kind] = _after(self._themes[kind], kinds.themes_of(kind))

    def _regenerate(self, grid: str) -> None:
        from ....designer import generating

        editor, seed = self.editor, fresh_seed()
        design, locks = editor.design, editor.locks
        if grid == OWN and self._trap and not design.puzzle and editor.findings.ok:
            aim = editor.entry.settings, locks, self._trap, seed
            self._searches.replace_design(partial(generating.with_trap, design, *aim))
            return
        with self.app.telling_errors():
            other = generating.regenerated(design, grid, locks, Chance(seed), self._difficulty)
            editor.put(replayed(other))

    def _generate(self, kind: Kind) -> None:
        from ....designer.generating import make_puzzles

        seed, theme = fresh_seed(), self._themes[kind]
        grade = self._difficulty or Chance(seed).choice(theme.grades if theme else DIFFICULTIES)
        made = make_puzzles(1, seed, [kind], grade, theme.name if theme else None)
        self._searches.replace_design(partial(next, made))

    def _take_suggestion(self) -> None:
        design, proof = self.editor.design, self._searches.proof()
        if design.puzzle and proof:
            self.editor.put(with_suggestion(design, design.puzzle, proof.examination))

    def _add(self) -> None:
        """Of the current kind; for a bomb, of the difficulty that is aimed at."""
        chance, kind = Chance(fresh_seed()), self._tools.kind
        design = Design.of(deal_layout(chance))
        if self._difficulty and kind is None:
            from ....designer.generating import regenerated

            design = regenerated(design, HIDDEN, (), chance, self._difficulty)
        self._insert(with_kind(design, kind))

    def _insert(self, design: Design) -> None:
        with self.app.telling_errors():
            self.editor.insert(design)

    def _play_test(self) -> None:
        # A trial leaves nothing among the player's own games.
        scratch, entry = Profile(MemoryStore(), self.app.profile.now), self.editor.entry
        with self.app.telling_errors():
            session = entry_session(scratch, entry, Mode.PRACTICE)
            show_game(self.app, session, Exit(tr("workshop.back"), self.reopen))

    def _watch(self) -> None:
        self.app.go(Route.WATCH, self.editor.design.playable(), self.reopen)

    def _go(self, route: Route) -> None:
        self.app.go(route, self.files, self.reopen)


def _after(current: T | None, options: Sequence[T]) -> T | None:
    """The next of the options, with None before the first."""
    cycle = [None, *options]
    return cycle[(cycle.index(current) + 1) % len(cycle)]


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
