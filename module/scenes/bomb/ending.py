"""The end of a bomb, defused or exploded, with both grids shown at last."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....common.errors import one_line
from ....common.language import tr
from ....drawing.words import duration_text
from ....game.coach.hints import par_for
from ....game.session import Session
from ....game.starting import next_session
from ....rules.bomb import Outcome
from ...art import theme
from ...art.canvas import BODY, CAPTION, HEADING, SMALL, Canvas
from ...art.casing import Casing
from ...routes import Route
from ...widgets.bomb.aftermath import paint_defused, paint_wreck
from ...widgets.bomb.blast import BLAST_MS, Blast
from ...widgets.buttons import PushButton
from ...widgets.grid_view import GridView, Showing, paint_legend
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.speaker import Sound
from ...window.widget import Live, Widget
from ..parts import toolbar
from ..parts.game_routes import Exit, challenge_exit, show_game
from .debrief import Debrief

_COLUMN = Rect(600, 40, 640, 640)
_FIGURES = Rect(600, 164, 640, 84)
_GRIDS = Rect(600, 258, 640, 318)
_GRIDS_NOTE = Rect(_GRIDS.x + 20, _GRIDS.bottom - 36, 270, 30)
_DEBRIEF = Rect(600, 124, 640, 32)
_PAR_PLACE = 2
# A key or click meant for the bomb must not skip this screen.
_DEAF_MS = 700


class EndingScene(Scene):
    def __init__(self, app: App, session: Session, exit_: Exit | None) -> None:
        self._editors_exit = exit_
        self._exit = exit_ or challenge_exit(app, session.view)
        super().__init__(app, self._exit and self._exit.follow)
        self._session = session
        self._view = session.view
        self._casing = Casing(40, 40)
        self._began = app.now
        self.debrief = Debrief(app, session)
        self.defused = session.view.status.outcome is Outcome.DEFUSED
        app.play(Sound.DEFUSED if self.defused else Sound.EXPLOSION)
        app.stay_busy(BLAST_MS)

    def update(self, now: int) -> None:
        if self._may_think():
            self.debrief.begin()

    def shortcut(self, key: Key) -> bool:
        return not self._is_listening() or toolbar.setting_shortcut(self.app, key)

    def build(self) -> list[Widget]:
        own = Rect(_GRIDS.x + 36, _GRIDS.y + 38, 240, 240)
        widgets: list[Widget] = [
            GridView(own, self._showing, hidden=False),
            GridView(own.move(304, 0), self._showing, hidden=True),
            Live(_figure_box(_PAR_PLACE), self._par, _paint_figure_value),
            Live(_DEBRIEF, self.debrief.words, _paint_debrief),
            Live(
                _GRIDS_NOTE,
                self._grids_note,
                lambda canvas, box, note: canvas.text(note, box, SMALL),
            ),
            *self._buttons(),
        ]
        if not self.defused and not self.app.settings.reduced_flashing:
            widgets.append(Blast(self._casing.box, self._began))
        return widgets

    def paint_backdrop(self, canvas: Canvas) -> None:
        status = self._view.status
        (paint_defused if self.defused else paint_wreck)(canvas, self._casing, status)
        title = tr("window.ending.defused" if self.defused else "window.ending.exploded")
        style = HEADING._replace(size=62).coloured(theme.GOOD if self.defused else theme.BAD)
        canvas.text(title, Rect(_COLUMN.x - 2, 18, _COLUMN.width, 74), style)
        cause = tr(f"window.ending.cause.{status.outcome}")
        canvas.text(cause, Rect(_COLUMN.x, 90, _COLUMN.width, 34), BODY._replace(size=22))
        if self._view.reward:
            _paint_reward(canvas, self._casing.box, self._view.reward)
        self._paint_figures(canvas)
        canvas.panel(_GRIDS)
        for left, key in ((62, "game.own_grid"), (366, "game.hidden_grid")):
            canvas.text(tr(key), Rect(_GRIDS.x + left, _GRIDS.y + 10, 210, 24), CAPTION.centred)
        paint_legend(canvas, Rect(_GRIDS.x + 300, _GRIDS.bottom - 36, 320, 30))

    def _paint_figures(self, canvas: Canvas) -> None:
        status = self._view.status
        figures = {
            "time": duration_text(status.played_ms),
            "turns": str(status.turn_count),
            "par": "",
            "strikes": str(status.strikes),
            "modules": f"{sum(status.solved)} / {len(status.solved)}",
        }
        canvas.panel(_FIGURES)
        for place, (name, value) in enumerate(figures.items()):
            _paint_figure_value(canvas, _figure_box(place), value)
            canvas.text(tr(f"window.ending.{name}"), _figure_box(place).move(0, 32), SMALL.centred)

    def _par(self) -> str:
        layouts = self._view.par_layouts
        if not layouts or not self._may_think():
            return "" if layouts else "–"
        return str(self.app.worker.answer(par_for, layouts, self._view.opponent) or "")

    def _may_think(self) -> bool:
        # Loading the solver would make the explosion stutter.
        return self.defused or self.app.now >= self._began + BLAST_MS

    def _showing(self) -> Showing:
        """After an explosion the grids go back to where it first went wrong."""
        until_then = None if self.defused else self.debrief.round_until_then()
        round_ = until_then or self._view.truth
        assert round_ is not None, "the view of a finished game has the truth"
        return Showing(round_)

    def _grids_note(self) -> str:
        if not self.defused and self.debrief.wrong_turn:
            return tr("coach.debrief.grids")
        several = len(self._view.status.solved) > 1
        return tr("window.ending.module", number=self._view.selected + 1) if several else ""

    def _review(self) -> None:
        wrong = self.debrief.wrong_turn
        place = (wrong.round_index, wrong.turn_index) if wrong else ()
        self.app.go(Route.REVIEW, self.debrief.rounds, self.reopen, *place)

    def _start(self, after: Callable[[Session], Session]) -> None:
        """The players have been briefed once already, so the new game starts at once."""
        with self.app.telling_errors():
            self.app.go(Route.PLAY, after(self._session), self._editors_exit)

    def _onwards(self) -> tuple[str, str, Callable[[], None]]:
        """The name, words and action of the button that leads on."""
        if self._exit and not self._view.following:
            return "exit", self._exit.words, self._exit.follow
        if self._view.following:
            return "next", tr("window.ending.next"), self._go_on
        return "new", tr("window.ending.new"), partial(self._start, next_session)

    def _go_on(self) -> None:
        with self.app.telling_errors():
            show_game(self.app, next_session(self._session))

    def _buttons(self) -> list[Widget]:
        session, exit_ = self._session, self._exit
        onwards = self._onwards()
        leave = ("menu", tr("window.ending.menu"), self.app.go_home)
        entries = [
            ("exit", *exit_) if exit_ and onwards[0] == "next" else leave,
            ("again", tr("window.ending.again"), partial(self._start, Session.again)),
            onwards,
            ("review", tr("window.ending.review"), self._review),
        ]
        reviewable = bool(self.debrief.rounds)
        buttons = [
            PushButton(
                name,
                Rect(_COLUMN.x + index * 162, _COLUMN.bottom - 52, 154, 52),
                words,
                partial(self._if_listening, action),
                primary=name == onwards[0],
                enabled=partial(bool, reviewable or name != "review"),
            )
            for index, (name, words, action) in enumerate(entries)
        ]
        code_box = Rect(_COLUMN.x, _GRIDS.bottom + 8, _COLUMN.width, 36)
        words = tr("window.ending.copy", code=session.share_code())
        copy = partial(toolbar.copy_code, self.app, session.share_code())
        return [PushButton("copy", code_box, words, copy), *buttons]

    def _is_listening(self) -> bool:
        return self.app.now >= self._began + _DEAF_MS

    def _if_listening(self, action: Callable[[], None]) -> None:
        if self._is_listening():
            action()


def _paint_reward(canvas: Canvas, casing: Rect, reward: str) -> None:
    card = Rect(casing.x + 30, casing.centery - 90, casing.width - 60, 220)
    canvas.panel(card, theme.PAPER)
    title = Rect(card.x, card.y + 12, card.width, 26)
    canvas.text(tr("game.reward"), title, CAPTION.coloured(theme.PENCIL).centred)
    style = HEADING._replace(size=44).coloured(theme.DARK_TEXT).centred
    canvas.paragraph(one_line(reward), card.inflate(-36, -64).move(0, 14), style, middle=True)


def _figure_box(place: int) -> Rect:
    width = _FIGURES.width // 5
    return Rect(_FIGURES.x + place * width + 2, _FIGURES.y + 8, width - 4, 44)


def _paint_figure_value(canvas: Canvas, box: Rect, value: str) -> None:
    canvas.text(value, box, HEADING._replace(size=32).centred)


def _paint_debrief(canvas: Canvas, box: Rect, words: str) -> None:
    is_clean = words == tr("coach.debrief.clean")
    canvas.text(words, box, BODY.coloured(theme.GOOD if is_clean else theme.AMBER))
