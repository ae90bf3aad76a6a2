"""A puzzle being played, of any of the three kinds."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import Rect

from ....common.errors import InputError, one_line, shortened
from ....common.language import tr
from ....drawing import symbols, theme
from ....game.intents import AskHint, Press, Undo
from ....game.notes import Grid
from ....game.puzzles import descriptions
from ....game.puzzles.cues import cues_between
from ....game.puzzles.display import Command, Display, Message
from ....game.puzzles.intents import PuzzleIntent, Restart, WritePencil
from ....game.puzzles.pictures import Moment, colour_entry
from ....game.puzzles.session import PuzzleSession
from ....game.puzzles.views import Stage
from ....game.starting import next_session, unfinished_or
from ....puzzles.text_form import task_sentence
from ....rules.buttons import BUTTONS, Button
from ....rules.colours import Colour
from ....rules.grid import Cell, Direction, Edge
from ...art.canvas import BODY, CAPTION, STRONG, Canvas
from ...widgets.bomb.lights import LONG_AGO, REPLY_AT
from ...widgets.buttons import PushButton, spread
from ...widgets.grid_view import SLIDE_MS
from ...widgets.puzzle.board import Change, PuzzleGrid
from ...widgets.puzzle.turns import ActionButton, TurnList
from ...window.app import App
from ...window.keys import Key, NameTyping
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
        self.display = Display.of(session.view)
        self._is_pressed = self.display.is_pressed
        self.answering = Answering(self, lambda: self.session.view, self.send)
        self._replays_at: int | None = None
        self._typing = NameTyping()
        self._before = self.display.board
        self._since = LONG_AGO

    @property
    def _layout(self) -> Layout:
        return LAYOUTS[self._is_pressed, self.is_upright]

    def build(self) -> list[Widget]:
        layout = self._layout
        widgets: list[Widget] = [self._grid(Grid.HIDDEN, layout.hidden)]
        if self._is_pressed:
            widgets = [*self._keypad(), self._grid(Grid.OWN, layout.own), *widgets]
        else:
            widgets += self.answering.widgets(layout.controls.inflate(-20, -20))
        if not self.display.shows_table:
            select = None if self._is_pressed else self._select_turn
            rows = Rect(
                layout.turns.x + 8, layout.turns.y + 32, *layout.turns.inflate(-16, -38).size
            )
            widgets.append(TurnList(rows, lambda: self.display.listing, select))
        box = layout.message.inflate(-28, -14)
        message = Live(box, lambda: self.display.message, _paint_message, "message")
        return [*widgets, message, *self._page_turners(), *self._buttons(), *self._toolbar()]

    def paint_backdrop(self, canvas: Canvas) -> None:
        layout, view = self._layout, self.session.view
        title = shortened(descriptions.puzzle_title(view), 40)
        toolbar.paint_title(canvas, title, descriptions.subtitle(view), width=380)
        self._paint_task(canvas)
        panels = {"game.hidden_grid": layout.hidden, "game.own_grid": layout.own}
        for key, panel in panels.items():
            if panel:
                canvas.panel(panel)
                canvas.text(tr(key), Rect(panel.x, panel.y + 4, panel.width, 22), CAPTION.centred)
        canvas.panel(layout.turns)
        canvas.panel(layout.message)
        if not self._is_pressed:
            canvas.panel(layout.controls)
        caption = Rect(layout.turns.x + 14, layout.turns.y + 6, layout.turns.width - 24, 24)
        canvas.text(self.display.turns_caption, caption, CAPTION)
        if self.display.shows_table:
            _paint_colours_used(canvas, view.puzzle.own.colours, layout.turns)

    def update(self, now: int) -> None:
        """A solved deduction plays its turns through, with all that is proved about them."""
        if self._replays_at is not None and now >= self._replays_at:
            self._select_turn(self.display.turn + 1)
            if self.display.turn < len(self.session.view.turns):
                self._replays_at = now + _REPLAY_PACE_MS

    def shortcut(self, key: Key) -> bool:
        if self._typing.read(key, self._take_name):
            return True
        is_control_z = key.control and key.character == "Z"
        if key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn_page(1 if key.code == pygame.K_PAGEDOWN else -1)
        elif key.code == pygame.K_BACKSPACE or key.plain == "U" or is_control_z:
            self.send(Undo())
        elif key.plain in ("H", "R"):
            self.send(AskHint() if key.plain == "H" else Restart())
        else:
            return toolbar.setting_shortcut(self.app, key)
        return True

    def send(self, intent: PuzzleIntent) -> None:
        before = self.session.view
        try:
            view = self.session.send(intent)
        except InputError:
            return  # a key that means nothing now
        for cue in cues_between(before, view, REPLY_AT, _TURN_MS):
            self.app.play(*cue)
        if isinstance(intent, WritePencil):
            self.display = self.display._replace(view=view)
            return
        self._show(Display.of(view, intent), animated=isinstance(intent, Press))
        if view.stage is not before.stage:
            self.focus = None
            if view.stage is Stage.SOLVED and view.history[1:]:
                self._replays_at = self.app.now + 400
        self.rebuild()

    def _show(self, display: Display, *, animated: bool) -> None:
        self._before = self.display.board if animated else display.board
        self._since = self.app.now if animated else LONG_AGO
        self.display, self._replays_at = display, None
        self.app.stay_busy(_TURN_MS + 100)

    def _grid(self, grid: Grid, panel: Rect) -> Widget:
        def change() -> Change:
            return Change(Moment.of(self.display, self.answering.chosen), self._before, self._since)

        side = panel.width - 40
        choose = self._choose if grid is self.display.pencil_grid else None
        return PuzzleGrid(Rect(panel.x + 12, panel.y + 24, side, side), change, grid, choose)

    def _take_name(self, cell: Cell) -> None:
        if self._is_pressed:
            self.send(Press(BUTTONS[cell]))
        else:
            self.answering.name(cell)

    def _choose(self, target: Cell | Edge, secondary: bool) -> None:
        if self.session.view.stage is Stage.WRONG:
            self.send(Undo())
        if isinstance(target, tuple):
            self.send(WritePencil(self.display.pencil_after_edge(target, secondary=secondary)))
        elif not self._is_pressed:
            self.answering.choose(target, secondary=secondary)

    def _select_turn(self, number: int) -> None:
        self._show(self.display._replace(turn=number), animated=number == self.display.turn + 1)

    def _turn_page(self, step: int) -> None:
        turned = self.display.turned(step)
        has_moved = len(turned.board.turns) > len(self.display.board.turns)
        self._show(turned, animated=has_moved and self._is_pressed)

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
            return self.display.step is not None and self.display.step.press == button

        return [
            ActionButton(
                box,
                button,
                partial(self.send, Press(button)),
                lambda: self.session.view.stage is Stage.OPEN,
                partial(is_advised, button),
            )
            for button, box in zip(BUTTONS, tiled(self._layout.controls, 4, 4), strict=True)
        ]

    def _page_turners(self) -> list[Widget]:
        if len(self.session.view.pages) < 2:
            return []
        panel = self._layout.message
        boxes = spread(Rect(panel.right - 124, panel.y + 6, 118, 32), 2, gap=6)
        ways = {"earlier": Direction.LEFT, "later": Direction.RIGHT}
        return [
            PushButton(
                name,
                box,
                partial(symbols.chevron, way),
                partial(self._turn_page, way.step[0]),
                enabled=lambda way=way: self.display.can_turn(way.step[0]),
            )
            for box, (name, way) in zip(boxes, ways.items(), strict=True)
        ]

    def _buttons(self) -> list[Widget]:
        commands, area = self.display.commands, self._layout.buttons
        boxes = tiled(area, 2, 2) if self._is_pressed else tiled(area, len(commands), 1)
        if self._is_pressed and len(commands) == 3:
            boxes[:2] = [boxes[0].union(boxes[1])]
        ways_on = {Command.NEXT: self._go_on, Command.DONE: self.back, Command.AGAIN: self._again}
        return [
            PushButton(
                command,
                box,
                command.label,
                partial(self.send, command.intent) if command.intent else ways_on[command],
                primary=command.leads_on,
                enabled=partial(self.display.allows, command),
            )
            for box, command in zip(boxes, commands, strict=True)
        ]

    def _toolbar(self) -> list[Widget]:
        strip = toolbar.Strip(self.page)
        copy = partial(toolbar.copy_code, self.app, self.session.share_code())
        return [
            PushButton("back", strip.take(110), tr("window.back"), self.back),
            toolbar.sound_button(self.app, strip.take(52)),
            PushButton("copy", strip.take(160), tr("puzzle.button.copy"), copy),
        ][::-1]

    def _go_on(self) -> None:
        with self.app.telling_errors():
            show_game(self.app, unfinished_or(next_session(self.session)))

    def _again(self) -> None:
        show_game(self.app, self.session.again(), self._exit)


def _paint_message(canvas: Canvas, box: Rect, message: Message) -> None:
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
        side = 2 * min(box.height - 2, 32)
        canvas.symbol(colour_entry(colour), (box.x + side / 2 + 4, box.centery), side)
