"""Choosing a bomb or a puzzle from a pack."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import Rect

from ...common.errors import shortened
from ...common.language import tr
from ...designer.choices import STARTER
from ...designer.descriptions import reward_text
from ...designer.files.pack_files import read_file
from ...designer.layouts import Entry
from ...game.challenges.challenge import CAMPAIGN, Challenge
from ...game.challenges.packs import PackRun, rating_of
from ...game.starting import pack_session, unfinished_or
from ...game.state import Mode
from ..art.canvas import SMALL, Canvas
from ..routes import Route
from ..widgets.assessment import paint_pips
from ..widgets.buttons import PushButton, spread
from ..widgets.options import OptionRow
from ..widgets.puzzle.marks import Award
from ..window.app import App
from ..window.desktop import layouts_folder
from ..window.scene import Scene
from ..window.widget import Live, Widget
from .parts import form
from .parts.game_routes import show_game

_ROWS, _COLUMNS = 6, 3
_FIRST_ROW = Rect(form.COLUMN.x, 136, form.COLUMN.width, 66)
_ROW_PITCH = 72
_MODE = Rect(form.COLUMN.x, 572, form.COLUMN.width, 52)

_Rating = tuple[int, str] | None  # an entry's difficulty or grade, and its par or its kind


class PackScene(form.FormScene):
    def __init__(self, app: App, run: PackRun | None = None, mode: Mode = Mode.SOLO) -> None:
        """With no pack, the one that comes with the game."""
        super().__init__(app)
        self._run = run or PackRun.bundled(STARTER)
        self.pack = self._run.pack
        self._mode = mode
        self._pager = form.Pager(self, _ROWS * _COLUMNS)

    def build(self) -> list[Widget]:
        entries = self._pager.shown(self.pack.entries)
        standing = self._run.standing(self.app.profile, entries)
        first_open = next((entry for entry in entries if entry.number not in standing), None)
        rows = (spread(_FIRST_ROW.move(0, _ROW_PITCH * row), _COLUMNS) for row in range(_ROWS))
        widgets: list[Widget] = []
        for entry, box in zip(entries, (box for row in rows for box in row), strict=False):
            title, play = Rect(box.topleft, (box.width, 42)), partial(self._play, entry)
            name, words = f"layout {entry.number}", shortened(entry.name, 24)
            widgets.append(PushButton(name, title, words, play, primary=entry is first_open))
            won = standing.get(entry.number)
            below = Rect(title.bottomleft, (box.width - 30, 24))
            widgets.append(self._reward_or_rating(entry, below, is_won=bool(won)))
            if won:
                widgets.append(Award(Rect(box.right - 30, title.bottom, 26, 26), self.app, won))
        return [*widgets, *self._foot()]

    def paint_backdrop(self, canvas: Canvas) -> None:
        title, about = shortened(self._run.title, 36), shortened(self._run.about, 140)
        form.paint_heading(canvas, title, about, top=14)

    def dropped(self, path: Path) -> None:
        with self.app.telling_errors():
            self._open(path)

    def turn_to(self, number: int) -> None:
        self._pager.page = (number - 1) // (_ROWS * _COLUMNS)

    def _reward_or_rating(self, entry: Entry, box: Rect, *, is_won: bool) -> Widget:
        """A reward, such as a padlock's code, can be read again without playing again."""
        if is_won and (reward := reward_text(entry)):
            tell = partial(self.app.tell, reward)
            return PushButton(
                f"reward {entry.number}", box.inflate(0, 4).move(0, 3), tr("game.reward"), tell
            )
        rating = partial(_once_done, self.app.worker.start(rating_of, entry))
        return Live(box, rating, _paint_rating)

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

    def _open(self, path: Path) -> None:
        self.app.go(Route.PACK_FILE, path, self._mode)

    def _play(self, entry: Entry) -> None:
        with self.app.telling_errors():
            session = pack_session(self.app.profile, self._run, entry.number, self._mode)
            show_game(self.app, unfinished_or(session))


def pack_scene_from(app: App, path: Path, mode: Mode = Mode.SOLO) -> Scene:
    """Raises `InputError` if the file holds no pack."""
    reading = read_file(path)
    app.profile.problems += reading.remarks[:1]
    return PackScene(app, PackRun.open(app.profile, reading.pack), mode)


def pack_scene_of(app: App, challenge: Challenge, mode: Mode) -> Scene:
    """The pack that a game came from, or the menu if its copy has been lost."""
    if challenge.name == CAMPAIGN:
        return Route.CAMPAIGN.load()(app)
    with app.telling_errors():
        scene = PackScene(app, PackRun.of(app.profile, challenge), mode)
        scene.turn_to(challenge.number)
        return scene
    return Route.MENU.load()(app)


def _once_done(rating: Future[_Rating]) -> _Rating:
    return rating.result() if rating.done() else None


def _paint_rating(canvas: Canvas, box: Rect, rating: _Rating) -> None:
    if rating:
        difficulty, words = rating
        paint_pips(canvas, Rect(box.x + 8, box.centery - 3, 80, 6), difficulty)
        canvas.text(words, Rect(box.x + 96, box.y, box.width - 96, box.height), SMALL)
