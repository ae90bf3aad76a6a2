"""Choosing a layout from a pack."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import Rect

from ...common.errors import shortened
from ...common.language import tr
from ...designer.analysis.checking import check
from ...designer.files.pack_files import read_file, starter_pack
from ...designer.layouts import Design, Pack
from ...drawing import symbols
from ...game.plans import pack_plan
from ...game.saves.results import read_results
from ...game.session import Session
from ...game.state import Game, Mode
from ...rules.bomb import BombPlan
from ...rules.maze import Layout
from ..art import theme
from ..art.canvas import SMALL, Canvas
from ..widgets.appraisal import paint_pips
from ..widgets.buttons import PushButton, spread
from ..widgets.options import OptionRow
from ..window.app import App
from ..window.scene import Scene
from ..window.widget import Live, Widget
from . import form
from .file_chooser import FileChooser, layouts_folder
from .origin import Origin
from .play import start_playing

_ROWS, _COLUMNS = 6, 5
_FIRST_ROW = Rect(40, 140, 1200, 66)
_ROW_PITCH = 72
_MODE = Rect(form.COLUMN.x, 574, form.COLUMN.width, 52)

_Mark = tuple[int, int] | None  # a layout's difficulty and par


class PackScene(Scene):
    def __init__(
        self,
        app: App,
        pack: Pack | None = None,
        mode: Mode = Mode.SOLO,
        plan_of: Callable[[Layout], BombPlan] | None = None,
    ) -> None:
        """With no pack, the one that comes with the game."""
        super().__init__(app)
        self.pack = pack or starter_pack()
        self._mode = mode
        self._plan_of = plan_of or (lambda layout: pack_plan(layout, app.settings))
        self._pager = form.Pager(self, _ROWS * _COLUMNS)

    def build(self) -> list[Widget]:
        solved = self._solved()
        places = self._pager.shown(range(len(self.pack)))
        marks = self.app.thinker.start(_marks_of, [self.pack[place] for place in places])
        unsolved = [at for at in places if (self.pack[at].own, self.pack[at].hidden) not in solved]
        rows = (spread(_FIRST_ROW.move(0, _ROW_PITCH * row), _COLUMNS) for row in range(_ROWS))
        widgets: list[Widget] = []
        for place, box in zip(places, (box for row in rows for box in row), strict=False):
            name = shortened(self.pack[place].name(place + 1), 22)
            play, is_next = partial(self.play, place), unsolved[:1] == [place]
            title = Rect(box.topleft, (box.width, 42))
            widgets.append(PushButton(f"layout {place + 1}", title, name, play, primary=is_next))
            mark = partial(_look, marks, place - places[0], place not in unsolved)
            widgets.append(Live(Rect(title.bottomleft, (box.width, 24)), mark, _paint_mark))
        return [*widgets, *self._foot()]

    def paint_backdrop(self, canvas: Canvas) -> None:
        title = shortened(self.pack.title, 36) or tr("workshop.pack.untitled")
        about = " · ".join(filter(None, (self.pack.author, self.pack.note)))
        lead = f"{shortened(about, 70)}\n{tr('workshop.pack.lead')}"
        form.paint_heading(canvas, title, lead.strip(), top=14)

    def _foot(self) -> list[Widget]:
        modes = {mode: tr(f"game.mode.{mode}") for mode in Mode}
        words = tr("window.code.mode"), ""
        chooser = FileChooser(self.app, layouts_folder(), self._open, partial(self.app.show, self))
        choose = partial(self.app.show, chooser)
        return [
            OptionRow("mode", _MODE, words, modes, lambda: self._mode, self._choose_mode),
            form.back_button(self.back),
            *self._pager.turners(form.foot_box(1)),
            PushButton("open", form.foot_box(2), tr("workshop.pack.open"), choose),
        ]

    def _solved(self) -> set[tuple[str, str]]:
        results, complaints = read_results()
        for complaint in complaints:
            self.app.tell(complaint)
        layouts = (module.layout for result in results for module in result.solved)
        return {(layout.own.letters, layout.hidden.letters) for layout in layouts}

    def _choose_mode(self, mode: Mode) -> None:
        self._mode = mode

    def dropped(self, path: Path) -> None:
        with self.app.telling_errors():
            self._open(path)

    def _open(self, path: Path) -> None:
        self.app.show(PackScene(self.app, read_file(path).pack, self._mode))

    def play(self, place: int) -> None:
        following = partial(self.play, place + 1) if place + 1 < len(self.pack) else None
        title = shortened(self.pack[place].name(place + 1), 22)
        origin = Origin(tr("workshop.pack.back"), partial(self.app.show, self), following, title)
        with self.app.telling_errors():
            game = Game.new(self._mode, self._plan_of(self.pack[place].playable()))
            start_playing(self.app, Session.begin(game), origin=origin)


def _marks_of(designs: list[Design]) -> list[_Mark]:
    from ...designer.analysis.rating import rating_of

    return [rating_of(design)[:2] if check(design).ok else None for design in designs]


def _look(marks: Future[list[_Mark]], index: int, is_solved: bool) -> tuple[_Mark, bool]:
    return marks.result()[index] if marks.done() else None, is_solved


def _paint_mark(canvas: Canvas, box: Rect, look: tuple[_Mark, bool]) -> None:
    mark, is_solved = look
    if mark:
        difficulty, par = mark
        paint_pips(canvas, Rect(box.x + 8, box.centery - 3, 80, 6), difficulty)
        words = Rect(box.x + 96, box.y, box.width - 124, box.height)
        canvas.text(tr("workshop.pack.par", par=par), words, SMALL)
    if is_solved:
        canvas.symbol(symbols.tick(theme.GOOD), (box.right - 16, box.centery), 20)
