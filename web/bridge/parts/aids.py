"""What lies beside the module in solo and practice: both grids, the log and the coach's card."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from ....common.language import tr
from ....drawing import theme
from ....drawing.odds import Odds, known_grid
from ....drawing.rings import proved_rings, wrong_rings
from ....drawing.shapes import Shapes
from ....drawing.words import colour_name, wall_names
from ....game.aids import AidChoices, Pad, Question, known_in, pads_offered
from ....game.coach.facts import Facts, facts_for
from ....game.coach.hints import odds_for
from ....game.coach.reviews import judgements_of
from ....game.notes import Counter, Grid
from ....game.notes_check import NotesCheck, WrongNote, certain_notes
from ....game.remarks import (
    Remark,
    notepad_help,
    odds_words,
    places_of,
    remark_on_round,
    turns_of,
)
from ....game.sheet_pictures import mark_samples, table_signs
from ....game.state import Aid
from ....game.views import View
from ....rules.colours import Colour, Rgb
from .grid import (
    SPOTS,
    GridView,
    maze_words,
    odds_grid,
    sheet_grid,
    sheet_spots,
    true_grid,
)
from .log import LogRow, log_rows
from .solver import is_solver_here


class SheetView(NamedTuple):
    grid: GridView
    is_paper: bool = False
    counters: dict[Counter, list[int]] | None = None  # their spots, where notes can be made


class RemarkView(NamedTuple):
    headline: str
    words: str
    aside: str
    colour: Rgb


class LegendEntry(NamedTuple):
    signs: tuple[Shapes, ...]
    words: str
    detail: str = ""  # for a screen reader


class AidsView(NamedTuple):
    pad: Pad
    pads: list[Pad]  # those that can be chosen
    sheets: dict[Grid, SheetView]
    help: str
    is_help_urgent: bool
    remark: RemarkView | None
    table: list[LegendEntry] | None  # while it is open
    marks: list[LegendEntry]
    log: tuple[LogRow, ...]
    chosen_turn: int | None
    lit_turns: list[int]
    chores: bool
    needs_table: bool
    is_checking: bool
    can_undo_note: bool
    can_redo_note: bool
    can_undo_turn: bool | None  # None outside practice
    is_round_over: bool


class Aids(AidChoices):
    """The coach's answers are worked out by `think`, one at a time, and never for a view."""

    def __init__(self) -> None:
        super().__init__()
        # The last answer of each function, with the arguments that it was for.
        self._answers: dict[Callable[..., Any], tuple[tuple[object, ...], Any]] = {}
        self._judging: Iterator[object] | None = None

    def put_coach_away(self, view: View) -> None:
        super().put_coach_away(view)
        self._answers, self._judging = {}, None

    @property
    def facts(self) -> Facts | None:
        return self._last(facts_for)

    def open_question(self, view: View) -> Question | None:
        return next((each for each in self._questions(view) if not self._is_answered(each)), None)

    def think(self, view: View) -> None:
        """A round that is over is judged a turn at a time, so that going on never waits long."""
        question = self.open_question(view)
        if question and view.truth and view.is_round_over:
            self._judging = self._judging or judgements_of(view.truth, view.opponent)
            if next(self._judging, None):
                return
        if question:
            function, arguments = question
            self._answers[function] = arguments, function(*arguments)

    def remark(self, view: View) -> Remark | None:
        question = self._remark_question(view)
        if question and self._is_answered(question):
            return self._last(question[0])
        if view.truth and view.is_round_over:
            return remark_on_round(view.truth)
        return question and Remark(tr("coach.thinking"))

    def _questions(self, view: View) -> Iterable[Question]:
        if question := self._remark_question(view):
            yield question
        if view.notepad.check:
            yield NotesCheck.answer, (view.notepad.check,)
        if self.pad is Pad.FACTS:
            yield facts_for, (view.known, view.opponent)
        if self.pad in (Pad.FACTS, Pad.ODDS):
            yield odds_for, (view.known, view.opponent)

    def _remark_question(self, view: View) -> Question | None:
        """The end of a round does not fetch the solver for its score."""
        return None if view.is_round_over and not is_solver_here() else self.remark_question(view)

    def _is_answered(self, question: Question) -> bool:
        function, arguments = question
        return function in self._answers and self._answers[function][0] == arguments

    def _last(self, function: Callable[..., Any]) -> Any:
        """It stays until the next answer has come, so that nothing flickers."""
        return self._answers[function][1] if function in self._answers else None

    def view(self, view: View) -> AidsView:
        notepad, remark, is_over = view.notepad, self.remark(view), view.is_round_over
        proofs = remark.proofs if remark else ()
        hidden = self._sheet(view, Grid.HIDDEN)
        grid = hidden.grid._replace(
            title=tr(f"notepad.title.{self.pad}", grid=tr("game.hidden_grid")),
            overlay=hidden.grid.overlay + proved_rings(places_of(proofs)),
        )
        return AidsView(
            self.pad,
            pads_offered(view),
            {Grid.HIDDEN: hidden._replace(grid=grid), Grid.OWN: self._sheet(view, Grid.OWN)},
            *self._help(view),
            remark and RemarkView(remark.headline, remark.words, remark.aside, remark.colour),
            list(map(_table_entry, view.table.colours)) if self.is_table_open(view) else None,
            [
                LegendEntry((sample,), tr(f"notepad.legend.{name}"))
                for name, sample in mark_samples().items()
            ],
            log_rows(known_in(view).seen),
            notepad.turn,
            sorted(turns_of(proofs)),
            notepad.chores,
            notepad.needs_table,
            notepad.check is not None,
            notepad.can_undo,
            notepad.can_redo,
            view.can_undo if view.allows(Aid.UNDO) else None,
            is_over,
        )

    def _wrong_notes(self, view: View) -> tuple[WrongNote, ...] | None:
        return view.notepad.check and self._last(NotesCheck.answer)

    def _help(self, view: View) -> tuple[str, bool]:
        if self.pad is Pad.NOTES:
            return notepad_help(view.notepad, self._wrong_notes(view))
        if self.pad is Pad.GRIDS:
            return "", False
        odds: Odds | None = self._last(odds_for)
        if odds is None:
            return tr("coach.thinking"), False
        legend = tr("notepad.facts.legend" if self.pad is Pad.FACTS else "coach.odds_legend")
        return f"{odds_words(odds)} {legend}", odds.threatened

    def _sheet(self, view: View, grid: Grid) -> SheetView:
        is_hidden, inks = grid is Grid.HIDDEN, theme.SCREEN_INKS
        if view.truth and (self.pad is Pad.GRIDS or (view.is_round_over and not is_hidden)):
            return SheetView(true_grid(view.truth, grid))
        facts, odds = self.facts, self._last(odds_for)
        if self.pad is Pad.FACTS and is_hidden and facts:
            sheet = certain_notes(facts).hidden
            return SheetView(sheet_grid(sheet, grid, inks)._replace(spots=sheet_spots(sheet)))
        if self.pad is Pad.ODDS and is_hidden and odds:
            return SheetView(odds_grid(odds))
        if self.pad in (Pad.FACTS, Pad.ODDS) and not is_hidden and odds:
            words = maze_words(odds.own.inner_walls, [odds.you], [odds.pawn])
            return SheetView(GridView(tr("game.own_grid"), known_grid(odds, inks), words))
        return self._notes(view, grid)

    def _notes(self, view: View, grid: Grid) -> SheetView:
        sheet = view.notepad.notes.sheet(grid)
        colours = self.own_colours(view) if grid is Grid.OWN else ()
        drawn = sheet_grid(sheet, grid, theme.PAPER_INKS, colours)
        if self.pad is not Pad.NOTES or view.is_round_over:
            return SheetView(drawn, is_paper=True)
        wrong = tuple(note.place for note in self._wrong_notes(view) or () if note.grid is grid)
        drawn = drawn._replace(overlay=wrong_rings(wrong), spots=sheet_spots(sheet, colours, wrong))
        counters = {each: sorted(map(SPOTS.index, sheet.cells_of(each))) for each in Counter}
        return SheetView(drawn, True, counters)


def _table_entry(colour: Colour) -> LegendEntry:
    walls = tr("tutorial.walls", walls=wall_names(colour))
    return LegendEntry(table_signs(colour), colour_name(colour), f"({colour.letter}) {walls}")
