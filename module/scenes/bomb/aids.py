"""What lies beside the module in solo and practice: both grids, the log and the coach's card."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pygame import Rect

from ....common.language import tr
from ....drawing import theme
from ....drawing.odds import Odds
from ....game.aids import AidChoices, Pad, known_in
from ....game.coach.facts import Facts, facts_for
from ....game.coach.hints import odds_for
from ....game.intents import Intent, LookBack, NotesEdit, SetChores
from ....game.notes import Grid
from ....game.notes_check import NotesCheck, WrongNote
from ....game.remarks import Remark, notepad_help, places_of, turns_of
from ....game.sounds import Sound
from ....game.views import View
from ....rules.grid import Cell, Edge
from ....rules.rounds import PlayerView
from ...art.canvas import CAPTION, SMALL, Canvas
from ...widgets.buttons import ToggleButton, spread
from ...widgets.card import Card, CardText
from ...widgets.facts_view import FactsView
from ...widgets.grid_view import GridView, Showing
from ...widgets.highlights import paint_proved, paint_wrong
from ...widgets.legends import paint_marks_legend, paint_wall_table
from ...widgets.notepad import CounterTool, NotesSheet
from ...widgets.odds_view import Steady, paint_known_grid, paint_likely_grid, paint_odds_caption
from ...widgets.turn_log import TurnLog
from ...window.app import App
from ...window.widget import Live, Widget
from .notepad_tools import notepad_tools
from .play_layout import PlayLayout

_TITLE, _TOOLS, _HELP, _OWN_FOOT = 28, 42, 46, 44
_WIDEST_TOOLS = 500
_URGENT = (170, 52, 20)


class Aids(AidChoices):
    def __init__(
        self,
        app: App,
        view: Callable[[], View],
        send: Callable[[Intent], object],
        showing: Callable[[], Showing],
    ) -> None:
        super().__init__()
        self._app = app
        self._view = view
        self._send = send
        self._showing = showing
        self.remark: Remark | None = None
        self._tool = CounterTool()
        self._wrong: tuple[WrongNote, ...] | None = None

    @property
    def _known(self) -> PlayerView:
        return known_in(self._view())

    def update(self) -> None:
        self.remark = None
        if question := self.remark_question(self._view()):
            work, arguments = question
            self.remark = self._app.worker.answer(work, *arguments) or Remark(tr("coach.thinking"))
        check = self._view().notepad.check
        wrong = check and self._app.worker.answer(NotesCheck.answer, check)
        # The last answer stays until the next has come, so that nothing flickers.
        self._wrong = self._wrong if check and wrong is None else wrong

    def widgets(self, layout: PlayLayout, after_round: list[Widget] | None) -> list[Widget]:
        """`after_round` takes the place of the tools while a finished round is looked at."""
        self._layout = layout
        self._boxes = {
            Grid.HIDDEN: _grid_box(layout.hidden, _TOOLS + _HELP + 4),
            Grid.OWN: _grid_box(layout.own, _OWN_FOOT),
        }
        self._is_round_over = after_round is not None
        pads = {
            Pad.NOTES: self._notepad,
            Pad.FACTS: self._facts_grids,
            Pad.ODDS: self._odds_grids,
            Pad.GRIDS: lambda: [self._true_grid(grid) for grid in Grid],
        }
        places = layout.log, layout.card
        return [
            *pads[self.pad](),
            Live(self._boxes[Grid.HIDDEN], self._proved, paint_proved, "proved"),
            *(after_round or self._own_buttons()),
            self._log(),
            *(Live(box, partial(self._legend_in, box), self._paint_legend) for box in places),
            Card("card", layout.card, self._card_text),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        layout = self._layout
        for grid, panel in ((Grid.HIDDEN, layout.hidden), (Grid.OWN, layout.own)):
            is_paper = self.pad is Pad.NOTES and not (self._is_round_over and grid is Grid.OWN)
            canvas.panel(panel, theme.PAPER if is_paper else theme.PANEL)
            words = tr(f"game.{grid}_grid")
            if grid is Grid.HIDDEN:
                words = tr(f"notepad.title.{self.pad}", grid=words)
            style = CAPTION.coloured(theme.DARK_TEXT) if is_paper else CAPTION
            canvas.text(words, Rect(panel.x + 8, panel.y + 5, panel.w - 16, 24), style.centred)
        canvas.panel(layout.log)
        canvas.panel(layout.card)

    def _notepad(self) -> list[Widget]:
        hidden, own = (self._sheet(grid) for grid in (Grid.HIDDEN, Grid.OWN))
        if self._is_round_over:
            hidden.interactive = False
            return [hidden, self._true_grid(Grid.OWN)]
        own.colours = lambda: self.own_colours(self._view())
        row = tools_row(self._layout)
        tools = notepad_tools(row, self._tool, lambda: self._view().notepad, self._send)
        wrong = (
            Live(box, partial(self._wrong_places, grid), paint_wrong, f"wrong on {grid}")
            for grid, box in self._boxes.items()
        )
        return [hidden, *tools, own, *wrong, Live(self._help_box, self._help, _paint_help, "help")]

    def _sheet(self, grid: Grid) -> NotesSheet:
        def edit(intent: NotesEdit) -> None:
            # An earlier page is only to be read, so a click on it comes back to the present.
            if self._view().notepad.turn is not None:
                self._send(LookBack(None))
            elif self._send(intent):
                self._app.play(Sound.PENCIL)

        return NotesSheet(
            self._boxes[grid],
            grid,
            lambda: self._view().notepad.notes.sheet(grid),
            edit,
            self._tool,
        )

    def _wrong_places(self, grid: Grid) -> tuple[Edge | Cell, ...]:
        return tuple(note.place for note in self._wrong or () if note.grid is grid)

    def _proved(self) -> tuple[Edge | Cell, ...]:
        return places_of(self.remark.proofs) if self.remark else ()

    @property
    def _help_box(self) -> Rect:
        panel = self._layout.hidden
        return Rect(panel.x + 12, panel.bottom - _HELP + 2, panel.width - 24, _HELP - 4)

    def _help(self) -> tuple[str, bool]:
        """A line under the tools, and whether it is urgent."""
        pointed = (each for each in self._app.scene.widgets if each.pointer or each.focused)
        tip = next((each.tip for each in pointed if each.tip), "")
        return notepad_help(self._view().notepad, self._wrong, tip)

    def _own_buttons(self) -> list[Widget]:
        def toggle_chores() -> None:
            on = not self._view().notepad.chores
            if self._send(SetChores(on)):
                self._app.change_settings(chores=on)

        panel = self._layout.own
        row = Rect(panel.x + 10, panel.bottom - _OWN_FOOT + 2, panel.width - 20, 34)
        actions = {
            "chores": (toggle_chores, lambda: self._view().notepad.chores),
            "table": (lambda: self.toggle_table(self._view()), self._shows_table),
        }
        buttons: list[Widget] = [
            ToggleButton(name, box, tr(f"notepad.button.{name}"), *action)
            for box, (name, action) in zip(spread(row, 2, gap=6), actions.items(), strict=True)
        ]
        for button in buttons:
            button.tip = tr(f"notepad.tip.{button.name}")
        return buttons

    def _shows_table(self) -> bool:
        return self.is_table_open(self._view())

    def _true_grid(self, grid: Grid) -> Widget:
        return GridView(
            self._boxes[grid].inflate(-20, -20), self._showing, hidden=grid is Grid.HIDDEN
        )

    def _odds(self) -> Odds | None:
        return self._app.worker.answer(odds_for, self._known, self._view().opponent)

    def _odds_grids(self) -> list[Widget]:
        odds = Steady(self._odds)
        return [
            Live(self._boxes[Grid.OWN], odds, paint_known_grid),
            Live(self._boxes[Grid.HIDDEN], odds, paint_likely_grid, "odds grid"),
            Live(self._caption_box, odds, paint_odds_caption),
        ]

    def _facts_grids(self) -> list[Widget]:
        def facts() -> Facts | None:
            return self._app.worker.answer(facts_for, self._known, self._view().opponent)

        odds = Steady(self._odds)
        caption = partial(paint_odds_caption, legend=tr("notepad.facts.legend"))
        return [
            FactsView(self._boxes[Grid.HIDDEN], Steady(facts), self, self._view),
            Live(self._boxes[Grid.OWN], odds, paint_known_grid),
            Live(self._caption_box, odds, caption),
        ]

    @property
    def _caption_box(self) -> Rect:
        return self._help_box.union(tools_row(self._layout))

    def _log(self) -> Widget:
        log = TurnLog(
            self._layout.log.inflate(-14, -10),
            lambda: self._known.seen,
            chosen=lambda: self._view().notepad.turn,
            choose=lambda turn: self._send(LookBack(turn)),
            lit=lambda: turns_of(self.remark.proofs if self.remark else ()),
        )
        log.tip = tr("notepad.tip.log")
        return log

    def _card_text(self) -> CardText | None:
        is_hidden = self._legend_in(self._layout.card) == "table"
        if (remark := self.remark) is None or is_hidden:
            return None
        return CardText(remark.headline, remark.words, remark.colour, aside=remark.aside)

    def _legend_in(self, box: Rect) -> Literal["table", "marks", ""]:
        """The table takes the empty log's place, where that is next to the own grid."""
        layout = self._layout
        is_log_free = not self._known.seen and layout.log.inflate(30, 30).colliderect(layout.own)
        if self._shows_table() and box == (layout.log if is_log_free else layout.card):
            return "table"
        return "marks" if box == layout.card else ""

    def _paint_legend(self, canvas: Canvas, box: Rect, legend: str) -> None:
        if legend == "table":
            canvas.plate(box, theme.PANEL)
            paint_wall_table(canvas, box, self._view().table)
        elif legend == "marks":
            paint_marks_legend(canvas, box)


def tools_row(layout: PlayLayout) -> Rect:
    panel = layout.hidden
    row = Rect(0, 0, min(_WIDEST_TOOLS, panel.width - 24), _TOOLS)
    return row.move_to(midbottom=(panel.centerx, panel.bottom - _HELP))


def _grid_box(panel: Rect, foot: int) -> Rect:
    height = panel.height - _TITLE - foot
    side = min(panel.width - 16, height)
    # A little to the left, as the names of the rows take room on that side alone.
    shift = min(side // 24, (panel.width - side) // 2 - 6)
    return Rect(0, 0, side, side).move_to(
        center=(panel.centerx - shift, panel.y + _TITLE + height // 2)
    )


def _paint_help(canvas: Canvas, box: Rect, look: tuple[str, bool]) -> None:
    words, is_urgent = look
    style = SMALL._replace(size=15).coloured(_URGENT if is_urgent else theme.PENCIL).centred
    canvas.paragraph(words, box, style, middle=True)
