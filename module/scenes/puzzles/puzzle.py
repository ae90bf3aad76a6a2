"""A puzzle being played, of any of the three kinds."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

import pygame
from pygame import Rect

from ....common.errors import InputError, one_line, shortened
from ....common.language import tr
from ....drawing import symbols, theme
from ....drawing.words import button_and_action, button_label
from ....game.intents import AskHint, Press, Undo
from ....game.notes import Grid
from ....game.puzzles import descriptions
from ....game.puzzles.intents import Explain, PuzzleIntent, Restart, WritePencil
from ....game.puzzles.session import PuzzleSession
from ....game.puzzles.views import Board, Page, Stage
from ....game.starting import next_session
from ....puzzles.text_form import task_sentence
from ....rules.buttons import BUTTONS, Button
from ....rules.colours import Colour
from ....rules.grid import COLUMN_NAMES, ROW_NAMES, Cell, Direction, Edge
from ...art.canvas import BODY, CAPTION, SMALL, STRONG, Canvas
from ...widgets.bomb.lights import LONG_AGO, REPLY_AT
from ...widgets.buttons import PushButton
from ...widgets.grid_view import SLIDE_MS
from ...widgets.puzzle.board import Moment, PuzzleGrid
from ...widgets.puzzle.turns import ActionButton, Listing, TurnList
from ...window.app import App
from ...window.keys import Key
from ...window.speaker import Sound
from ...window.widget import Live, Widget
from ..parts import pages, toolbar
from ..parts.game_routes import Exit, challenge_exit, show_game
from .answering import Answering
from .layouts import LAYOUTS, Layout, tiled

_TURN_MS = REPLY_AT + SLIDE_MS
_REPLAY_PACE_MS = _TURN_MS + 160
_TONES = {Stage.WRONG: theme.BAD, Stage.SOLVED: theme.GOOD}


class PuzzleScene(pages.TwoShapeScene):
    def __init__(self, app: App, session: PuzzleSession, exit_: Exit | None = None) -> None:
        way_out = exit_ or challenge_exit(app, session.view)
        super().__init__(app, way_out and way_out.follow)
        self.session = session
        self._exit = exit_
        self._is_pressed = session.view.presses_left is not None
        self.answering = Answering(self, lambda: self.session.view, self.send)
        self.page_number = 0  # of the view's pages
        self.selected_turn = 0
        self._replays_at: int | None = None
        self._typed_column = ""
        self._before = self._shown = session.view.board
        self._since = LONG_AGO

    @property
    def _layout(self) -> Layout:
        return LAYOUTS[self._is_pressed, self.is_upright]

    @property
    def _told(self) -> Page | None:
        pages = self.session.view.pages
        return pages[self.page_number] if pages else None

    def build(self) -> list[Widget]:
        layout, view = self._layout, self.session.view
        is_open = view.stage is Stage.OPEN or (view.stage is Stage.WRONG and not self._is_pressed)
        choose = self._choose if is_open else None
        own = _grid_box(layout.own), self._moment
        hidden = _grid_box(layout.hidden), self._moment
        widgets: list[Widget] = [
            PuzzleGrid(*hidden, hidden=True, choose=None if view.colours_only else choose)
        ]
        if self._is_pressed:
            pencil = choose if view.colours_only else None
            widgets = [*self._keypad(), PuzzleGrid(*own, hidden=False, choose=pencil), *widgets]
        else:
            widgets += self.answering.widgets(layout.controls.inflate(-20, -20))
        if not self._shows_table:
            select = None if self._is_pressed else self._select_turn
            rows = Rect(
                layout.turns.x + 8, layout.turns.y + 32, *layout.turns.inflate(-16, -38).size
            )
            widgets.append(TurnList(rows, self._listing, select))
        message = Live(layout.message.inflate(-28, -14), self._message, _paint_message, "message")
        return [*widgets, message, *self._page_turners(), *self._buttons(), *self._toolbar()]

    def paint_backdrop(self, canvas: Canvas) -> None:
        layout, view = self._layout, self.session.view
        title = shortened(descriptions.puzzle_title(view), 40)
        canvas.text(title, Rect(22, 3, 380, 32), STRONG._replace(size=24).coloured(theme.AMBER))
        detail = descriptions.kind_and_grade(view.puzzle.kind, view.grade)
        if view.rating is not None:
            detail += " · " + tr("puzzle.rating", rating=view.rating)
        canvas.text(detail, Rect(22, 28, 380, 30), SMALL)
        self._paint_task(canvas)
        panels = {"game.hidden_grid": layout.hidden, "game.own_grid": layout.own}
        for key, panel in panels.items():
            if panel:
                canvas.panel(panel)
                canvas.text(tr(key), Rect(panel.x, panel.y + 4, panel.width, 22), CAPTION.centred)
        for panel in (layout.turns, layout.message, *[layout.controls] * (not self._is_pressed)):
            canvas.panel(panel)
        caption = Rect(layout.turns.x + 14, layout.turns.y + 6, layout.turns.width - 24, 24)
        if self._is_pressed and not view.is_finished:
            canvas.text(tr("puzzle.presses_left", count=view.presses_left), caption, CAPTION)
        else:
            canvas.text(tr("puzzle.turns_played"), caption, CAPTION)
        if self._shows_table:
            _paint_colours_used(canvas, view.puzzle.own.colours, layout.turns)

    def update(self, now: int) -> None:
        """A solved deduction plays its turns through, with all that is proved about them."""
        if self._replays_at is not None and now >= self._replays_at:
            self._select_turn(self.selected_turn + 1)
            if self.selected_turn < len(self.session.view.turns):
                self._replays_at = now + _REPLAY_PACE_MS

    def shortcut(self, key: Key) -> bool:
        column, self._typed_column = self._typed_column, ""
        if self._is_pressed and key.plain and key.plain in COLUMN_NAMES:
            self._typed_column = key.plain
        elif column and key.plain and key.plain in ROW_NAMES:
            self._press(Button.parse(column + key.plain))
        elif key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn_page(1 if key.code == pygame.K_PAGEDOWN else -1)
        elif (
            key.code == pygame.K_BACKSPACE
            or key.plain == "U"
            or (key.control and key.character == "Z")
        ):
            self.send(Undo())
        elif key.plain in ("H", "R"):
            self.send(AskHint() if key.plain == "H" else Restart())
        elif not self._is_pressed and self.answering.typed(key):
            self.rebuild()
        else:
            return toolbar.setting_shortcut(self.app, key)
        return True

    def send(self, intent: PuzzleIntent) -> None:
        before = self.session.view
        try:
            view = self.session.send(intent)
        except InputError:
            return  # a key that means nothing now
        if isinstance(intent, WritePencil):
            self.app.play(Sound.PENCIL)
            return
        self._replays_at, self.selected_turn = None, 0
        self.page_number = 0 if isinstance(intent, Explain) else max(0, len(view.pages) - 1)
        if view.stage is not before.stage:
            self.focus = None
        if view.stage is Stage.SOLVED and before.stage is not Stage.SOLVED:
            self.app.play(Sound.SOLVED, 70)
            self._replays_at = self.app.now + 400 if view.history[1:] else None
        elif view.stage is Stage.WRONG:
            self.app.play(Sound.BLOCKED, _TURN_MS if self._is_pressed else 0)
        self._show(animated=isinstance(intent, Press))
        self.rebuild()

    @property
    def _shows_table(self) -> bool:
        view = self.session.view
        return view.colours_only and not view.is_finished

    def _show(self, *, animated: bool) -> None:
        view, told = self.session.view, self._told
        board: Board = told.board if told else view.board
        if view.history and (self.selected_turn or not told):
            board = view.history[self.selected_turn]
        self._before, self._shown = self._shown if animated else board, board
        self._since = self.app.now if animated else LONG_AGO
        self.app.stay_busy(_TURN_MS + 100)

    def _moment(self) -> Moment:
        view, told = self.session.view, self._told
        moment = Moment(view.puzzle, self._shown, self._before, self._since, told and told.step)
        if view.is_finished or view.stage is Stage.WRONG:
            return moment
        chosen = self.answering.chosen
        return moment._replace(pencil=view.pencil, as_colours=view.colours_only, chosen=chosen)

    def _press(self, button: Button) -> None:
        turns = len(self.session.view.turns)
        self.send(Press(button))
        if played := self.session.view.turns[turns:]:
            seen = played[-1]
            self.app.play(Sound.PRESS)
            dig = Sound.BLOCKED if seen.dug is None else Sound.DUG
            if seen.flash:
                self.app.play(dig if button.digs else Sound.SLIDE, 70)
                self.app.play(Sound.REPLY, REPLY_AT)

    def _choose(self, target: Cell | Edge, secondary: bool) -> None:
        if self.session.view.stage is Stage.WRONG:
            self.send(Undo())
        if isinstance(target, tuple):
            pencil, grid = self.session.view.pencil, Grid.OWN if self._shows_table else Grid.HIDDEN
            mark = pencil.mark_on(target).after_click(grid, secondary=secondary)
            self.send(WritePencil(pencil.with_mark(target, mark)))
        elif not self._is_pressed:
            self.answering.choose(target, secondary=secondary)

    def _select_turn(self, number: int) -> None:
        is_next, self.selected_turn = number == self.selected_turn + 1, number
        self._replays_at = None
        self._show(animated=is_next)

    def _turn_page(self, step: int) -> None:
        if 0 <= self.page_number + step < len(self.session.view.pages):
            self.page_number, self.selected_turn = self.page_number + step, 0
            has_moved = len(self.session.view.pages[self.page_number].board.turns) > len(
                self._shown.turns
            )
            self._show(animated=has_moved and self._is_pressed)

    def _listing(self) -> Listing:
        view, told = self.session.view, self._told
        lit = told.step.turns if told else ()
        if self._is_pressed and view.is_finished and told:
            turns = view.puzzle.turns + told.board.turns
            return Listing(turns, len(view.turns) + (view.presses_left or 0))
        return Listing(
            view.turns, len(view.turns) + (view.presses_left or 0), lit, self.selected_turn
        )

    def _message(self) -> tuple[str, str, Stage]:
        view, told = self.session.view, self._told
        if told is None:
            lines = descriptions.closing_lines(view) if view.is_finished else [self._how_to()]
            return descriptions.verdict(view), "\n".join(lines), view.stage
        if view.stage is Stage.WRONG:
            return descriptions.verdict(view), told.step.sentence, view.stage
        place = {"number": self.page_number + 1, "total": len(view.pages)}
        headline = tr("puzzle.step", **place) if view.is_finished else tr("puzzle.hint", **place)
        if self._is_pressed and not view.is_finished:
            headline = tr("coach.hint")
        if told.step.press:
            headline += " · " + button_label(told.step.press)
        return headline, told.step.sentence, Stage.OPEN

    def _how_to(self) -> str:
        view = self.session.view
        if view.colours_only:
            return tr("puzzle.how.colours")
        words = tr(f"puzzle.how.{view.puzzle.kind}")
        if view.board.last and view.board.last.flash:
            words = tr("puzzle.replied", reply=button_and_action(view.board.last.flash))
        return words + (" " + tr("puzzle.threat") if view.board.threat else "")

    def _paint_task(self, canvas: Canvas) -> None:
        view, box = self.session.view, self._layout.task
        canvas.panel(box, theme.NOTICE)
        inside = box.inflate(-32, -10)
        note = shortened(one_line(view.challenge.note), 260) if view.challenge else ""
        height = inside.height * 45 // 100 if note else inside.height
        task = Rect(inside.topleft, (inside.width, height))
        canvas.paragraph(
            task_sentence(view.puzzle), task, STRONG._replace(size=21 if note else 25), middle=True
        )
        rest = Rect(task.bottomleft, (inside.width, inside.height - height))
        canvas.paragraph(note, rest, BODY._replace(size=17), middle=True)

    def _keypad(self) -> list[Widget]:
        def is_advised(button: Button) -> bool:
            return self._told is not None and self._told.step.press == button

        return [
            ActionButton(
                box,
                button,
                partial(self._press, button),
                lambda: self.session.view.stage is Stage.OPEN,
                partial(is_advised, button),
            )
            for button, box in zip(BUTTONS, tiled(self._layout.controls, 4, 4), strict=True)
        ]

    def _page_turners(self) -> list[Widget]:
        count, panel = len(self.session.view.pages), self._layout.message
        turners = (
            PushButton(
                name,
                Rect(panel.right - right, panel.y + 6, 56, 32),
                partial(symbols.chevron, way),
                partial(self._turn_page, way.step[0]),
                enabled=lambda way=way: 0 <= self.page_number + way.step[0] < count,
            )
            for name, way, right in (
                ("earlier", Direction.LEFT, 124),
                ("later", Direction.RIGHT, 62),
            )
        )
        return list(turners) if count > 1 else []

    def _actions(self) -> Mapping[str, Callable[[], object]]:
        """The first leads on, if any does."""
        view = self.session.view
        explain = partial(self.send, Explain())
        if view.is_finished:
            onwards = {"next": self._go_on} if view.following else {"done": self.back}
            return {**onwards, "explain": explain, "again": self._again}
        hint = {"hint": partial(self.send, AskHint()), "give_up": explain}
        undo, restart = partial(self.send, Undo()), {"restart": partial(self.send, Restart())}
        if view.stage is Stage.WRONG:
            return {"retry": undo, **(restart if self._is_pressed else {}), **hint}
        return {"undo": undo, **restart, **hint} if self._is_pressed else hint

    def _buttons(self) -> list[Widget]:
        actions, area = self._actions(), self._layout.buttons
        boxes = tiled(area, 2, 2) if self._is_pressed else tiled(area, len(actions), 1)
        if self._is_pressed and len(actions) == 3:
            boxes[:2] = [boxes[0].union(boxes[1])]
        return [
            PushButton(
                name,
                box,
                tr(f"puzzle.button.{name}"),
                action,
                primary=name in ("next", "done", "retry"),
                enabled=partial(
                    bool, name not in ("undo", "restart") or self.session.view.can_undo
                ),
            )
            for box, (name, action) in zip(boxes, actions.items(), strict=True)
        ]

    def _toolbar(self) -> list[Widget]:
        right = self.page.right - 12
        copy = partial(toolbar.copy_code, self.app, self.session.share_code())
        return [
            PushButton("copy", Rect(right - 338, 10, 160, 42), tr("puzzle.button.copy"), copy),
            toolbar.sound_button(self.app, Rect(right - 170, 10, 52, 42)),
            PushButton("back", Rect(right - 110, 10, 110, 42), tr("window.back"), self.back),
        ]

    def _go_on(self) -> None:
        with self.app.telling_errors():
            show_game(self.app, next_session(self.session))

    def _again(self) -> None:
        show_game(self.app, self.session.again(), self._exit)


def _grid_box(panel: Rect) -> Rect:
    side = panel.width - 40
    return Rect(panel.x + 12, panel.y + 24, side, side)


def _paint_message(canvas: Canvas, box: Rect, message: tuple[str, str, Stage]) -> None:
    headline, words, stage = message
    style = STRONG._replace(size=21).coloured(_TONES.get(stage, theme.AMBER))
    canvas.text(headline, Rect(box.x, box.y, box.width - 120 * (stage is Stage.OPEN), 30), style)
    top = 33 if headline else 0
    body = Rect(box.x, box.y + top, box.width, box.height - top)
    canvas.paragraph(
        words, body, BODY if headline else BODY.coloured((196, 204, 210)), middle=not top
    )


def _paint_colours_used(canvas: Canvas, colours: Iterable[Colour], panel: Rect) -> None:
    """The part of the wall table that this maze needs."""
    used = sorted(set(colours))
    area = Rect(panel.x + 10, panel.y + 32, panel.width - 20, panel.height - 38)
    rows = 3 if area.height < 120 else 4
    for colour, box in zip(used, tiled(area, 16 // rows, rows, gap=3), strict=False):
        side, inks = min(box.height - 2, 32), theme.SCREEN_INKS
        canvas.symbol(
            symbols.swatch(colour, theme.FAINT), (box.x + side / 2 + 4, box.centery), side
        )
        pattern = symbols.wall_pattern(colour, inks.wall, (52, 62, 72))
        canvas.symbol(pattern, (box.x + side * 1.5 + 8, box.centery), side - 3)
