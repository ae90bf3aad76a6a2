"""The review of a round: each press judged on what the player could know at the time."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Rect

from ....common.errors import InputError
from ....common.language import tr
from ....drawing import symbols, theme
from ....drawing.odds import Odds
from ....drawing.verdicts import VERDICT_COLOURS, badge
from ....drawing.words import opponent_name
from ....game.coach.facts import Facts, Proof, facts_for
from ....game.coach.hints import odds_for, par_for
from ....game.coach.reviews import Comment, PlayedRound, comment_for, judgements_of, next_slip
from ....game.remarks import places_of, turns_of
from ....game.scorecards import round_score_words
from ....game.session import Session
from ....rules.grid import Direction
from ....rules.turns import DigRule
from ...art.canvas import CAPTION, PAGE, SMALL, STRONG, Canvas, is_wide
from ...routes import Route
from ...widgets.bomb.lights import LONG_AGO
from ...widgets.buttons import PushButton, ToggleButton, spread
from ...widgets.card import Card, CardText
from ...widgets.facts_view import paint_certain_grid
from ...widgets.grid_view import GridView, Showing, paint_legend
from ...widgets.highlights import paint_proved
from ...widgets.odds_view import Steady, paint_likely_grid
from ...widgets.turn_log import TurnLog
from ...widgets.verdicts import paint_summary
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.widget import Live, Widget
from ..parts import toolbar

if TYPE_CHECKING:
    from ....solver.review import Judgement

_UPRIGHT_WIDTH, _UPRIGHT_HEIGHTS = 866, (930, 1300)
_GRID_TITLES = ("game.own_grid", "game.hidden_grid", "coach.review.known")
# Few, so that the worker's thread soon gets to whatever the player selects.
_JUDGED_AT_A_TIME = 6


class _Layout(NamedTuple):
    grids: Rect
    comment: Rect
    controls: Rect
    summary: Rect
    turns: Rect

    @staticmethod
    def of(page: Rect) -> "_Layout":
        if page.width >= PAGE.width:
            grids, comment = Rect(16, 62, 846, 350), Rect(16, 420, 846, 222)
            controls, summary = Rect(16, 650, 846, 56), Rect(872, 62, 392, 150)
            return _Layout(grids, comment, controls, summary, Rect(872, 220, 392, 486))
        controls = Rect(10, page.bottom - 66, 846, 56)
        comment = Rect(10, 578, 444, controls.top - 586)
        turns = Rect(464, 420, 392, controls.top - 428)
        return _Layout(Rect(10, 62, 846, 350), comment, controls, Rect(10, 420, 444, 150), turns)

    @property
    def grid_boxes(self) -> list[Rect]:
        return [Rect(self.grids.x + 10 + 278 * i, self.grids.y + 34, 264, 264) for i in range(3)]


class ReviewScene(Scene):
    def __init__(
        self,
        app: App,
        rounds: list[PlayedRound],
        back: Callable[[], None],
        first: int = 0,
        turn: int = 0,
    ) -> None:
        super().__init__(app, back)
        self._rounds = rounds
        self._shows_odds = False
        self._open(first)
        self.select(turn)

    def page_for(self, size: tuple[int, int]) -> Rect:
        if is_wide(size):
            return PAGE
        least, most = _UPRIGHT_HEIGHTS
        height = min(max(least, _UPRIGHT_WIDTH * size[1] // size[0]), most)
        return Rect(0, 0, _UPRIGHT_WIDTH, height)

    def build(self) -> list[Widget]:
        layout = _Layout.of(self.page)
        own, hidden, known = layout.grid_boxes
        return [
            GridView(own, self._showing, hidden=False),
            GridView(hidden, self._showing, hidden=True),
            Live(known, Steady(self._odds), paint_likely_grid)
            if self._shows_odds
            else Live(known, Steady(self._facts), paint_certain_grid, "facts grid"),
            Live(known, lambda: places_of(self._proofs()), paint_proved, "proved"),
            Live(layout.summary.inflate(-28, -16), self._summary, paint_summary, "summary"),
            *self._controls(layout.controls),
            Card("card", layout.comment, self._card_text, size=20, finish=theme.PANEL),
            self._log(layout.turns.inflate(-16, -12)),
            *self._knowledge_buttons(Rect(known.x + 28, known.bottom + 6, known.width - 34, 36)),
            *self._toolbar(),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        played, layout = self._played, _Layout.of(self.page)
        toolbar.paint_title(canvas, tr("window.ending.review"), opponent_name(played.opponent))
        name = played.title(self._number, len(self._rounds))
        canvas.text(name, Rect(170, 10, self.page.width - 590, 42), STRONG.centred)
        for panel in (layout.grids, layout.comment, layout.summary, layout.turns):
            canvas.panel(panel)
        for box, key in zip(layout.grid_boxes, _GRID_TITLES, strict=True):
            canvas.text(tr(key), Rect(box.x + 24, box.y - 26, box.width - 24, 24), CAPTION.centred)
        foot = Rect(layout.grids.x + 36, layout.grids.bottom - 48, 520, 40)
        if self._shows_odds:
            canvas.paragraph(tr("coach.odds_legend"), foot, SMALL.centred, middle=True)
        else:
            paint_legend(canvas, foot.inflate(-160, 0))

    def update(self, now: int) -> None:
        if self._batch.done() and len(self.judgements) < len(self._seen):
            self.judgements += self._batch.result()
            self._judge_more()

    def shortcut(self, key: Key) -> bool:
        if key.direction is not None:
            self.select(self.selected + sum(key.direction.step))
        elif key.code in (pygame.K_HOME, pygame.K_END):
            self.select(0 if key.code == pygame.K_HOME else len(self._seen))
        elif key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn_to(1 if key.code == pygame.K_PAGEDOWN else -1)
        else:
            return False
        return True

    def select(self, index: int) -> None:
        index = max(0, min(index, len(self._seen) - 1))
        if index != self.selected:
            self._played_at = self.app.now if index == self.selected + 1 else LONG_AGO
            self.selected = index
            self._prepare_turn()
            self.app.stay_busy(1000)

    def _open(self, number: int) -> None:
        self._number = number
        self._played = played = self._rounds[number]
        self._seen = played.round_.player_view.seen
        self.judgements: list[Judgement] = []
        self._score: Future[str] | None = None
        self.selected = 0
        self._played_at = self.app.now
        self._judging = judgements_of(played.round_, played.opponent)
        self._prepare_turn()
        self._judge_more()

    def _prepare_turn(self) -> None:
        self._after = self._played.round_.first(self.selected + 1)
        self._question = self._played.question_at(self.selected)

    def _judge_more(self) -> None:
        self._batch = self.app.worker.start(list, islice(self._judging, _JUDGED_AT_A_TIME))

    def _turn_to(self, step: int) -> None:
        self._open((self._number + step) % len(self._rounds))
        self.rebuild()

    def _controls(self, row: Rect) -> list[Widget]:
        def step(by: int) -> None:
            self.select(self.selected + by)

        steps, slip, retry = spread(row, 3)
        before, after = spread(steps, 2)
        backwards, forwards = (
            partial(symbols.chevron, way) for way in (Direction.LEFT, Direction.RIGHT)
        )
        return [
            PushButton("previous", before, backwards, partial(step, -1)),
            PushButton("next", after, forwards, partial(step, 1), primary=True),
            PushButton(
                "slip",
                slip,
                tr("coach.review.next_slip"),
                lambda: self.select(self._next_slip() or 0),
                enabled=lambda: self._next_slip() is not None,
            ),
            PushButton(
                "retry",
                retry,
                tr("coach.review.retry"),
                self._retry,
                enabled=lambda: self._played.may_retry,
            ),
        ]

    def _knowledge_buttons(self, row: Rect) -> list[Widget]:
        def show(odds: bool) -> None:
            self._shows_odds = odds
            self.rebuild()

        return [
            ToggleButton(
                name,
                box,
                tr(f"notepad.button.{name}"),
                partial(show, name == "odds"),
                partial(bool, self._shows_odds == (name == "odds")),
            )
            for box, name in zip(spread(row, 2), ("facts", "odds"), strict=True)
        ]

    def _toolbar(self) -> list[Widget]:
        strip = toolbar.Strip(self.page)
        buttons: list[Widget] = [PushButton("back", strip.take(130), tr("window.back"), self.back)]
        if len(self._rounds) > 1:
            for name, step in (("later", 1), ("earlier", -1)):
                words = tr(f"coach.review.{name}")
                buttons.append(
                    PushButton(name, strip.take(123), words, partial(self._turn_to, step))
                )
        return buttons[::-1]

    def _next_slip(self) -> int | None:
        return next_slip(self._verdicts, self.selected)

    def _retry(self) -> None:
        try:
            game = self._played.retried_from(self.selected)
        except InputError as error:
            self.app.tell(tr("coach.review.cannot_retry", cause=error.cause))
            return
        self.app.go(Route.PLAY, Session(self.app.profile, game))
        if self._played.round_.dig_rule is DigRule.ORIGINAL:
            self.app.tell(tr("coach.review.other_rule"))

    def _showing(self) -> Showing:
        return Showing(self._after, self._played_at)

    def _odds(self) -> Odds | None:
        return self.app.worker.answer(odds_for, *self._question)

    def _facts(self) -> Facts | None:
        return self.app.worker.answer(facts_for, *self._question)

    @property
    def _verdicts(self) -> list[str]:
        return [each.verdict for each in self.judgements]

    def _log(self, box: Rect) -> Widget:
        return TurnLog(
            box,
            lambda: self._seen,
            chosen=lambda: self.selected + 1,
            choose=lambda turn: self.select(turn - 1),
            lit=lambda: turns_of(self._proofs()),
            verdicts=lambda: self._verdicts,
        )

    def _summary(self) -> tuple[str, str, tuple[int, ...]]:
        played, verdicts = self._played, self._verdicts
        par = self.app.worker.answer(par_for, (played.round_.layout,), played.opponent)
        if self._score is None and len(verdicts) == len(self._seen):
            self._score = self.app.worker.start(round_score_words, played.round_, played.opponent)
        score = self._score.result() if self._score and self._score.done() else ""
        return played.result_words(par), score, tuple(map(verdicts.count, VERDICT_COLOURS))

    def _comment(self) -> Comment | None:
        known, *terms = self._question
        return self.app.worker.answer(comment_for, known, self._seen[self.selected].press, *terms)

    def _proofs(self) -> tuple[Proof, ...]:
        comment = self._comment()
        return comment.proofs if comment else ()

    def _card_text(self) -> CardText:
        comment = self._comment()
        if comment is None:
            return CardText(tr("coach.thinking"), colour=theme.MUTED)
        claims = " ".join(proof.claim for proof in comment.proofs)
        colour, sign = VERDICT_COLOURS[comment.verdict], badge(comment.verdict)
        return CardText(comment.headline, comment.words, colour, sign, claims)
