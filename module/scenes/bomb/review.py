"""The review of a round: each press judged on what the player could know at the time."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from ....common.errors import InputError
from ....common.language import tr
from ....drawing import symbols
from ....drawing.odds import Odds
from ....drawing.words import opponent_name
from ....game.coach.hints import (
    SLIPS,
    Comment,
    comment_on,
    hint_for,
    judgements_of,
    odds_for,
    par_for,
)
from ....game.coach.reviews import PlayedRound
from ....game.session import Session
from ....rules.grid import Direction
from ....rules.rounds import PlayerView
from ....rules.turns import DigRule
from ...art.canvas import CAPTION, SMALL, STRONG, Canvas
from ...routes import Route
from ...widgets.bomb.lights import LONG_AGO
from ...widgets.buttons import PushButton
from ...widgets.grid_view import GridView, Showing, paint_legend
from ...widgets.odds_view import Steady, paint_likely_grid
from ...widgets.review_list import Listing, ReviewList
from ...widgets.verdicts import VERDICT_COLOURS, paint_comment, paint_summary
from ...window.app import App
from ...window.keys import Key
from ...window.scene import Scene
from ...window.widget import Live, Widget
from ..parts import toolbar

if TYPE_CHECKING:
    from ....solver.review import Judgement

_GRIDS = Rect(16, 64, 846, 372)
_COMMENT = Rect(16, 446, 846, 192)
_SUMMARY = Rect(872, 64, 392, 132)
_TURNS = Rect(872, 206, 392, 498)
_GRID_BOXES = [Rect(26 + 278 * index, 104, 264, 264) for index in range(3)]
_GRID_TITLES = ("game.own_grid", "game.hidden_grid", "coach.review.known")
# Few, so that the thinking thread soon gets to whatever the player selects.
_JUDGED_AT_A_TIME = 6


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
        self._open(first)
        self.select(turn)

    def build(self) -> list[Widget]:
        own, hidden, known = _GRID_BOXES
        return [
            GridView(own, self._showing, hidden=False),
            GridView(hidden, self._showing, hidden=True),
            Live(known, Steady(self._odds), paint_likely_grid),
            Live(_COMMENT.inflate(-40, -24), self._comment, paint_comment),
            Live(_SUMMARY.inflate(-28, -16), self._summary, paint_summary),
            *self._controls(),
            ReviewList(_TURNS.inflate(-16, -12), self._listing, self.select),
            *self._toolbar(),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        played = self._played
        toolbar.paint_title(canvas, tr("window.ending.review"), opponent_name(played.opponent))
        name = tr("coach.review.round", number=self._number + 1, total=len(self._rounds))
        if played.module is not None:
            name = tr("coach.review.round_of_module", round=name, module=played.module)
        canvas.text(name, Rect(300, 10, 560, 42), STRONG.centred)
        for panel in (_GRIDS, _COMMENT, _SUMMARY, _TURNS):
            canvas.panel(panel)
        for box, key in zip(_GRID_BOXES, _GRID_TITLES, strict=True):
            canvas.text(
                tr(key), Rect(box.x + 24, _GRIDS.y + 12, box.width - 24, 24), CAPTION.centred
            )
        paint_legend(canvas, Rect(_GRIDS.x + 130, _GRIDS.bottom - 52, 360, 30))
        note = Rect(_GRID_BOXES[2].x + 16, _GRIDS.bottom - 62, 254, 54)
        canvas.paragraph(
            tr("coach.odds_legend"), note, SMALL._replace(size=14).centred, middle=True
        )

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
        self.selected = 0
        self._played_at = self.app.now
        self._judging = judgements_of(played.round_, played.opponent)
        self._prepare_turn()
        self._judge_more()

    def _prepare_turn(self) -> None:
        round_ = self._played.round_
        self._after = round_.first(self.selected + 1)
        known = PlayerView(round_.layout.own, self._seen[: self.selected])
        self._question = known, self._played.opponent, round_.dig_rule

    def _judge_more(self) -> None:
        self._batch = self.app.worker.start(list, islice(self._judging, _JUDGED_AT_A_TIME))

    def _turn_to(self, step: int) -> None:
        self._open((self._number + step) % len(self._rounds))
        self.rebuild()

    def _controls(self) -> list[Widget]:
        def box(left: int, width: int) -> Rect:
            return Rect(left, 648, width, 56)

        def step(by: int) -> None:
            self.select(self.selected + by)

        backwards, forwards = (
            partial(symbols.chevron, way) for way in (Direction.LEFT, Direction.RIGHT)
        )
        return [
            PushButton("previous", box(16, 120), backwards, partial(step, -1)),
            PushButton("next", box(144, 120), forwards, partial(step, 1), primary=True),
            PushButton(
                "slip",
                box(272, 291),
                tr("coach.review.next_slip"),
                lambda: self.select(self._slips()[0]),
                enabled=lambda: bool(self._slips()),
            ),
            PushButton(
                "retry",
                box(571, 291),
                tr("coach.review.retry"),
                self._retry,
                enabled=lambda: self._played.may_retry,
            ),
        ]

    def _toolbar(self) -> list[Widget]:
        strip = toolbar.Strip()
        buttons: list[Widget] = [PushButton("back", strip.take(130), tr("window.back"), self.back)]
        if len(self._rounds) > 1:
            for name, step in (("later", 1), ("earlier", -1)):
                words = tr(f"coach.review.{name}")
                buttons.append(
                    PushButton(name, strip.take(123), words, partial(self._turn_to, step))
                )
        return buttons[::-1]

    def _slips(self) -> list[int]:
        """The turns that could have been better, from the next one round to this one."""
        slips = (index for index, each in enumerate(self.judgements) if each.verdict in SLIPS)
        return sorted(slips, key=lambda index: index <= self.selected)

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

    def _listing(self) -> Listing:
        return Listing(self._seen, [each.verdict for each in self.judgements], self.selected)

    def _summary(self) -> tuple[str, tuple[int, ...]]:
        played, verdicts = self._played, self._listing().verdicts
        words = tr(f"coach.review.{played.round_.result}", count=len(self._seen))
        if par := self.app.worker.answer(par_for, (played.round_.layout,), played.opponent):
            words = tr("coach.review.with_par", result=words, par=par)
        return words, tuple(map(verdicts.count, VERDICT_COLOURS))

    def _comment(self) -> Comment | None:
        hint = self.app.worker.answer(hint_for, *self._question)
        if hint is None or self.selected >= len(self.judgements):
            return None
        return comment_on(self.selected + 1, self.judgements[self.selected], hint)
