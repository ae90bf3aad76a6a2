"""What lies beside the module in solo and practice: colours, notepad, wall table and log."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from pygame import Rect

from ....common.language import tr
from ....drawing import grids, symbols
from ....drawing.odds import Odds
from ....drawing.words import colour_name
from ....game.coach.hints import odds_for
from ....game.intents import Intent, WriteNotes
from ....game.notes import Notes, Sheet
from ....game.views import View
from ....rules.grid import PAWN_START, PLAYER_START
from ....rules.maze import Maze
from ....rules.rounds import PlayerView
from ....rules.rule_seeds import WallTable
from ...art import theme
from ...art.canvas import BODY, CAPTION, SMALL, Canvas
from ...widgets.buttons import ChangingButton
from ...widgets.grid_view import GridView, Showing, paint_legend
from ...widgets.hint_card import HintCard
from ...widgets.notepad import SheetView
from ...widgets.odds_view import Steady, paint_known_grid, paint_likely_grid, paint_odds_caption
from ...widgets.turn_log import TurnLog
from ...window.app import App
from ...window.speaker import Sound
from ...window.widget import Live, Widget

_COLOURS = Rect(552, 64, 200, 322)
_NOTEPAD = Rect(762, 64, 502, 322)
_TABLE = Rect(552, 396, 362, 308)
_LOG = Rect(924, 396, 340, 308)
_HINT = Rect(_LOG.x + 6, _LOG.bottom - 156, _LOG.width - 12, 150)
_SHEETS = {"own": Rect(772, 98, 236, 236), "hidden": Rect(1014, 98, 236, 236)}
_SWATCH_OUTLINE = (112, 122, 132)


class Pad(Enum):
    """What lies in the notepad's place."""

    NOTES = auto()
    GRIDS = auto()
    ODDS = auto()


class Aids:
    def __init__(
        self,
        app: App,
        view: Callable[[], View],
        send: Callable[[Intent], object],
        showing: Callable[[], Showing],
    ) -> None:
        self._app = app
        self._view = view
        self._send = send
        self._showing = showing
        self.pad = Pad.NOTES
        self._cleared: tuple[Maze | None, Notes | None] = None, None
        log = Rect(_LOG.x + 8, _LOG.y + 30, _LOG.width - 16, _LOG.height - 36)
        self._log = TurnLog(log, lambda: self._known.seen)
        self.hint = HintCard(_HINT, app, lambda: view().hint)

    @property
    def _known(self) -> PlayerView:
        known = self._view().known
        assert known is not None, "the aids are drawn only in a running game that has them"
        return known

    def widgets(self) -> list[Widget]:
        colours = Rect(_COLOURS.x + 6, _COLOURS.y + 36, 184, 184)
        pads = {Pad.NOTES: self._notepad, Pad.GRIDS: self._true_grids, Pad.ODDS: self._odds_grids}
        return [
            Live(
                colours, lambda: (self._known.own, self._app.settings.letters), self._paint_colours
            ),
            *pads[self.pad](),
            self._log,
            self.hint,
        ]

    def update(self) -> None:
        self._log.covered = _HINT.height if self.hint.is_open else 0

    def paint_backdrop(self, canvas: Canvas) -> None:
        for box, key in ((_COLOURS, "colours"), (_TABLE, "table"), (_LOG, "log")):
            canvas.panel(box)
            canvas.text(tr(f"window.aids.{key}"), _caption_box(box), CAPTION)
        hint = Rect(_COLOURS.x + 14, _COLOURS.y + 226, _COLOURS.width - 24, 88)
        canvas.paragraph(tr("window.aids.colours_hint"), hint, SMALL)
        _paint_table(canvas, self._view().table)
        self._paint_pad(canvas)

    def _paint_colours(self, canvas: Canvas, box: Rect, look: tuple[Maze, bool]) -> None:
        maze, letters = look
        colours = self._view().table.squares(maze)
        squares = grids.colour_squares(colours, _SWATCH_OUTLINE, lettered=letters)
        canvas.picture(grids.labelled([squares], theme.MUTED, size=0.36), box)

    def _paint_pad(self, canvas: Canvas) -> None:
        is_paper = self.pad is Pad.NOTES
        canvas.panel(_NOTEPAD, theme.PAPER if is_paper else theme.PANEL)
        caption = CAPTION.coloured(theme.DARK_TEXT) if is_paper else CAPTION
        for name, sheet in _SHEETS.items():
            title = Rect(sheet.x + 26, _NOTEPAD.y + 8, sheet.width - 30, 24)
            words = tr(f"game.{name}_grid")
            words = tr("window.aids.notes_on", grid=words) if is_paper else words
            canvas.text(words, title, caption.centred)
        foot = Rect(_NOTEPAD.x + 16, _NOTEPAD.bottom - 50, _NOTEPAD.width - 126, 46)
        if is_paper:
            hint = SMALL._replace(size=15).coloured(theme.PENCIL)
            for index, line in enumerate(tr("window.aids.notepad_hint").split("\n")):
                canvas.text(line, Rect(foot.x, foot.y + 2 + 19 * index, foot.width, 20), hint)
        elif self.pad is Pad.GRIDS:
            paint_legend(canvas, foot.move(18, 0))

    def _notepad(self) -> list[Widget]:
        def sheet_view(name: str, goal: int) -> SheetView:
            def read() -> Sheet:
                return getattr(self._view().notes, name)

            return SheetView(f"{name} sheet", _SHEETS[name], goal, read, partial(self._write, name))

        def words() -> str:
            return tr("window.aids.restore" if self._restorable() else "window.aids.clear")

        box = Rect(_NOTEPAD.right - 104, _NOTEPAD.bottom - 44, 94, 34)
        clear = ChangingButton("clear", box, words, self._clear_or_restore)
        return [sheet_view("own", PLAYER_START), sheet_view("hidden", PAWN_START), clear]

    def _restorable(self) -> Notes | None:
        """What Clear wiped from this maze's notepad, until something new is written."""
        maze, notes = self._cleared
        return notes if maze == self._known.own and self._view().notes == Notes() else None

    def _clear_or_restore(self) -> None:
        notes, restored = self._view().notes, self._restorable()
        self._cleared = self._known.own, notes if notes != Notes() else None
        self._send(WriteNotes(restored or Notes()))

    def _write(self, name: str, sheet: Sheet) -> None:
        self._send(WriteNotes(self._view().notes._replace(**{name: sheet})))
        self._app.play(Sound.PENCIL)

    def _true_grids(self) -> list[Widget]:
        return [
            GridView(box, self._showing, hidden=name == "hidden") for name, box in _SHEETS.items()
        ]

    def _odds_grids(self) -> list[Widget]:
        def odds() -> Odds | None:
            return self._app.worker.answer(odds_for, self._known, self._view().opponent)

        steady = Steady(odds)
        foot = Rect(_NOTEPAD.x + 16, _NOTEPAD.bottom - 50, _NOTEPAD.width - 32, 44)
        return [
            Live(_SHEETS["own"], steady, paint_known_grid),
            Live(_SHEETS["hidden"], steady, paint_likely_grid, "odds grid"),
            Live(foot, steady, paint_odds_caption),
        ]


def _caption_box(panel: Rect) -> Rect:
    return Rect(panel.x + 14, panel.y + 8, panel.width - 24, 24)


def _paint_table(canvas: Canvas, table: WallTable) -> None:
    rows, inks = len(table.colours) // 2, theme.SCREEN_INKS
    for index, colour in enumerate(table.colours):
        column, row = divmod(index, rows)
        x, y = _TABLE.x + 28 + column * 174, _TABLE.y + 52 + row * 33
        canvas.symbol(symbols.swatch(colour, _SWATCH_OUTLINE), (x, y), 29)
        canvas.symbol(symbols.wall_pattern(colour, inks.wall, (52, 62, 72)), (x + 34, y), 24)
        canvas.text(colour_name(colour), Rect(x + 55, y - 14, 100, 28), BODY._replace(size=17))
