"""Choosing a layout from a pack."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import Rect

from ...common.errors import shortened
from ...common.language import tr
from ...designer.analysis.checking import check
from ...designer.files.pack_files import read_file
from ...designer.layouts import Design
from ...drawing import symbols
from ...game.challenges.challenge import Challenge
from ...game.challenges.packs import PackRun
from ...game.starting import pack_session
from ...game.state import Mode
from ..art import theme
from ..art.canvas import SMALL, Canvas
from ..routes import Route
from ..widgets.assessment import paint_pips
from ..widgets.buttons import PushButton, spread
from ..widgets.options import OptionRow
from ..window.app import App
from ..window.desktop import layouts_folder
from ..window.scene import Scene
from ..window.widget import Live, Widget
from .parts import form
from .parts.game_routes import show_game

_ROWS, _COLUMNS = 6, 5
_FIRST_ROW = Rect(40, 140, 1200, 66)
_ROW_PITCH = 72
_MODE = Rect(form.COLUMN.x, 574, form.COLUMN.width, 52)

_Mark = tuple[int, int] | None  # a layout's difficulty and par


class PackScene(Scene):
    def __init__(self, app: App, run: PackRun | None = None, mode: Mode = Mode.SOLO) -> None:
        """With no pack, the one that comes with the game."""
        super().__init__(app)
        self._run = run or PackRun.starter()
        self.pack = self._run.pack
        self._mode = mode
        self._pager = form.Pager(self, _ROWS * _COLUMNS)

    def build(self) -> list[Widget]:
        places = self._pager.shown(range(len(self.pack)))
        marks = self.app.worker.start(_marks_of, [self.pack[place] for place in places])
        won = self._run.won(self.app.profile, [place + 1 for place in places])
        unsolved = [place for place in places if place + 1 not in won]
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
        choose = partial(self.app.go, Route.FILE_CHOOSER, layouts_folder(), self._open, self.reopen)
        return [
            OptionRow("mode", _MODE, words, modes, lambda: self._mode, self._choose_mode),
            form.back_button(self.back),
            *self._pager.turners(form.foot_box(1)),
            PushButton("open", form.foot_box(2), tr("workshop.pack.open"), choose),
        ]

    def _choose_mode(self, mode: Mode) -> None:
        self._mode = mode

    def dropped(self, path: Path) -> None:
        with self.app.telling_errors():
            self._open(path)

    def _open(self, path: Path) -> None:
        self.app.go(Route.PACK, PackRun.open(self.app.profile, read_file(path).pack), self._mode)

    def play(self, place: int) -> None:
        with self.app.telling_errors():
            show_game(self.app, pack_session(self.app.profile, self._run, place + 1, self._mode))

    def turn_to(self, number: int) -> None:
        self._pager.page = (number - 1) // (_ROWS * _COLUMNS)


def pack_scene_of(app: App, challenge: Challenge, mode: Mode) -> Scene:
    """The pack that a game came from, or the menu if its copy has been lost."""
    with app.telling_errors():
        scene = PackScene(app, PackRun.of(app.profile, challenge), mode)
        scene.turn_to(challenge.number)
        return scene
    return Route.MENU.load()(app)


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
