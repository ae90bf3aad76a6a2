"""The end of a bomb, defused or exploded, with both grids shown at last."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pygame import Rect

from ....common.errors import one_line
from ....common.language import tr
from ....drawing import theme
from ....game import endings
from ....game.coach.reviews import WrongTurn, first_wrong_turn
from ....game.scorecards import Scorecard, scorecard_of
from ....game.session import Session
from ....game.sounds import Sound
from ....game.starting import AnySession, next_session
from ....rules.bomb import Outcome
from ....rules.rounds import Round
from ...art.canvas import BODY, CAPTION, HEADING, PAGE, SMALL, Canvas, is_wide
from ...art.casing import Casing
from ...routes import Route
from ...widgets.bomb.aftermath import paint_defused, paint_wreck
from ...widgets.bomb.blast import BLAST_MS, Blast
from ...widgets.buttons import PushButton, spread
from ...widgets.grid_view import GridView, Showing, paint_legend
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.widget import Live, Widget
from ..parts import toolbar
from ..parts.game_routes import Exit, challenge_exit, show_game

_COLUMN = Rect(600, 40, 640, 640)
_MEDAL = Rect(1130, 8, 110, 112)
_REMARKS = Rect(600, 82, 530, 30)
_DEBRIEF = Rect(600, 112, 640, 28)
_FIGURES = Rect(600, 146, 640, 78)
_ROUNDS = Rect(600, 228, 640, 46)
_GRIDS = Rect(600, 278, 640, 300)
_GRIDS_NOTE = Rect(_GRIDS.x + 20, _GRIDS.bottom - 34, 270, 30)
# A narrow window shows the column alone, and a tall one has the bomb above it.
_COLUMN_PAGE = Rect(580, 0, 680, 700)
_TALL_PAGE = Rect(580, -670, 680, 1370)
_TALL_FROM = 1.6
# A key or click meant for the bomb must not skip this screen.
_IGNORES_INPUT_MS = 700


class EndingScene(Scene):
    def __init__(self, app: App, session: Session, exit_: Exit | None) -> None:
        self._editors_exit = exit_
        self._exit = exit_ or challenge_exit(app, session.view)
        super().__init__(app, self._exit and self._exit.follow)
        self._session = session
        self._view = session.view
        self._scoring: Future[Scorecard] | None = None
        self.scorecard: Scorecard | None = None
        self._began = app.now
        self._rounds = session.rounds_to_review()
        self._search: Future[WrongTurn | None] | None = None
        self.defused = session.view.status.outcome is Outcome.DEFUSED
        app.play(Sound.DEFUSED if self.defused else Sound.EXPLOSION)
        app.stay_busy(BLAST_MS)

    def update(self, now: int) -> None:
        # Loading the solver would make the explosion stutter.
        if self._search is None and (self.defused or now >= self._began + BLAST_MS):
            self._begin_scoring()
            self._search = self.app.worker.start(first_wrong_turn, self._rounds)
        if self.scorecard is None and self._scoring and self._scoring.done():
            self.scorecard = self._scoring.result()
            self.rebuild()

    def leave(self) -> None:
        self._begin_scoring()

    def _begin_scoring(self) -> None:
        self._scoring = self._scoring or self.app.worker.start(scorecard_of, self._session)

    def page_for(self, size: tuple[int, int]) -> Rect:
        if is_wide(size):
            return PAGE
        return _TALL_PAGE if size[1] / size[0] >= _TALL_FROM else _COLUMN_PAGE

    @property
    def _casing(self) -> Casing | None:
        if self.page == _COLUMN_PAGE:
            return None
        return Casing(40, 40) if self.page == PAGE else Casing(_COLUMN.x + 58, _TALL_PAGE.y + 24)

    def shortcut(self, key: Key) -> bool:
        return not self._is_listening() or toolbar.setting_shortcut(self.app, key)

    def build(self) -> list[Widget]:
        widgets = [Live(_DEBRIEF, self._debrief, _paint_debrief), *self._buttons()]
        if self._casing or not self._view.reward:
            own = Rect(_GRIDS.x + 40, _GRIDS.y + 32, 232, 232)
            widgets += [
                GridView(own, self._showing, hidden=False),
                GridView(own.move(304, 0), self._showing, hidden=True),
                Live(_GRIDS_NOTE, lambda: self._final_grids()[1], _paint_note),
            ]
        if self._casing and not self.defused and not self.app.settings.reduced_flashing:
            widgets.append(Blast(self._casing.box, self._began))
        return widgets

    def paint_backdrop(self, canvas: Canvas) -> None:
        status, casing = self._view.status, self._casing
        if casing:
            (paint_defused if self.defused else paint_wreck)(canvas, casing, status)
        style = HEADING._replace(size=58).coloured(theme.GOOD if self.defused else theme.BAD)
        title = Rect(_COLUMN.x - 2, 14, _REMARKS.width, 70)
        canvas.text(endings.ending_title(status), title, style)
        canvas.text(endings.ending_lead(status, self.scorecard), _REMARKS, BODY._replace(size=21))
        self._paint_figures(canvas)
        if self.scorecard:
            notes = endings.ending_notes(status, self.scorecard, self._view.variant)
            _paint_scores(canvas, self.scorecard, notes)
        canvas.panel(_GRIDS)
        for left, key in ((62, "game.own_grid"), (366, "game.hidden_grid")):
            canvas.text(tr(key), Rect(_GRIDS.x + left, _GRIDS.y + 6, 210, 24), CAPTION.centred)
        paint_legend(canvas, Rect(_GRIDS.x + 300, _GRIDS.bottom - 34, 320, 30))
        if self._view.reward:
            card = casing.keypad.inflate(110, -130) if casing else _GRIDS
            _paint_reward(canvas, card, self._view.reward)

    def _paint_figures(self, canvas: Canvas) -> None:
        status, card = self._view.status, self.scorecard
        figures = endings.ending_figures(status, card, "–" if card else "…")
        canvas.panel(_FIGURES)
        boxes = spread(_FIGURES.inflate(-8, -34).move(0, -11), len(figures), gap=4)
        for box, (caption, value) in zip(boxes, figures.items(), strict=True):
            canvas.text(value, box, HEADING._replace(size=30).centred)
            canvas.text(caption, box.move(0, 30), SMALL.centred)

    @property
    def _wrong_turn(self) -> WrongTurn | None:
        return self._search.result() if self._search and self._search.done() else None

    def _debrief(self) -> tuple[str, bool]:
        """Where the game first went wrong, once that is known, and whether it never did."""
        if not (self._rounds and self._search and self._search.done()):
            return "", False
        wrong = self._wrong_turn
        return endings.debrief_words(self._view, self._rounds, wrong), wrong is None

    def _final_grids(self) -> tuple[Round, str]:
        return endings.final_grids(self._view, self._rounds, self._wrong_turn)

    def _showing(self) -> Showing:
        return Showing(self._final_grids()[0])

    def _review(self) -> None:
        wrong = self._wrong_turn
        place = (wrong.round_index, wrong.turn_index) if wrong else ()
        self.app.go(Route.REVIEW, self._rounds, self.reopen, *place)

    def _start(self, after: Callable[[Session], AnySession]) -> None:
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
        exit_ = self._exit
        onwards = self._onwards()
        leave = ("menu", tr("window.ending.menu"), self.app.go_home)
        entries = [
            ("exit", *exit_) if exit_ and onwards[0] == "next" else leave,
            ("again", tr("window.ending.again"), partial(self._start, Session.again)),
            onwards,
            ("review", tr("window.ending.review"), self._review),
        ]
        buttons = [
            PushButton(
                name,
                Rect(_COLUMN.x + index * 162, _COLUMN.bottom - 52, 154, 52),
                words,
                partial(self._if_listening, action),
                primary=name == onwards[0],
                enabled=partial(bool, self._rounds or name != "review"),
            )
            for index, (name, words, action) in enumerate(entries)
        ]
        return [*self._copy_buttons(), *buttons]

    def _copy_buttons(self) -> list[Widget]:
        row = Rect(_COLUMN.x, _GRIDS.bottom + 7, _COLUMN.width, 36)
        code = self._session.share_code()
        # The code of a bomb with several modules is too long for a button.
        words = tr("window.ending.copy", code=code) if len(code) < 30 else tr("window.pause.copy")
        entries = [("copy", words, partial(toolbar.copy_code, self.app, code))]
        if self.scorecard and (text := self.scorecard.shareable):
            entries.append(
                ("share", tr("score.share"), partial(toolbar.copy_result, self.app, text))
            )
        return [
            PushButton(name, box, words, action)
            for box, (name, words, action) in zip(spread(row, len(entries)), entries, strict=True)
        ]

    def _is_listening(self) -> bool:
        return self.app.now >= self._began + _IGNORES_INPUT_MS

    def _if_listening(self, action: Callable[[], None]) -> None:
        if self._is_listening():
            action()


def _paint_reward(canvas: Canvas, card: Rect, reward: str) -> None:
    canvas.panel(card, theme.PAPER)
    title = Rect(card.x, card.y + 12, card.width, 26)
    canvas.text(tr("game.reward"), title, CAPTION.coloured(theme.PENCIL).centred)
    style = HEADING._replace(size=44).coloured(theme.DARK_TEXT).centred
    canvas.paragraph(one_line(reward), card.inflate(-36, -64).move(0, 14), style, middle=True)


def _paint_scores(canvas: Canvas, card: Scorecard, notes: list[str]) -> None:
    if card.medal:
        canvas.symbol(endings.medal_shapes(card.medal), (_MEDAL.centerx, _MEDAL.y + 42), 80)
        name = Rect(_MEDAL.x, _MEDAL.bottom - 28, _MEDAL.width, 22)
        canvas.text(card.medal.title, name, CAPTION.centred)
    style = SMALL._replace(size=17).centred
    canvas.paragraph("  |  ".join(notes), _ROUNDS, style, middle=True)


def _paint_note(canvas: Canvas, box: Rect, note: str) -> None:
    canvas.text(note, box, SMALL)


def _paint_debrief(canvas: Canvas, box: Rect, look: tuple[str, bool]) -> None:
    words, is_clean = look
    canvas.text(words, box, BODY.coloured(theme.GOOD if is_clean else theme.AMBER))
