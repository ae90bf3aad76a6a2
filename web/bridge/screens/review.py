"""The coach's review. The page calls `think` until all is worked out, one short step at a time."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ....common.errors import InputError
from ....common.language import tr
from ....drawing import theme
from ....drawing.rings import proved_rings
from ....drawing.shapes import Picture
from ....drawing.verdicts import VERDICT_COLOURS, badge
from ....drawing.words import opponent_name
from ....game.coach.facts import facts_for
from ....game.coach.hints import odds_for, par_for
from ....game.coach.reviews import Comment, PlayedRound, comment_for, judgements_of, next_slip
from ....game.history import rounds_of
from ....game.notes import Grid
from ....game.notes_check import certain_notes
from ....game.remarks import places_of, turns_of
from ....game.saves.results import RESULTS, read_result
from ....game.scorecards import score_words
from ....game.session import Session
from ....rules.colours import Rgb
from ....rules.turns import DigRule
from ..parts.grid import GridView, odds_grid, sheet_grid, true_grid
from ..parts.log import LogRow, log_rows
from ..screen import Screen, action
from ..tab import Tab
from .bomb import bomb_screen
from .bomb_saves import session_named

if TYPE_CHECKING:
    from ....solver.review import Judgement


class VerdictView(NamedTuple):
    name: str
    badge: Picture
    colour: Rgb
    total: int


class CommentView(NamedTuple):
    verdict: str
    headline: str
    words: str
    claims: str
    turns: list[int]  # that the claims rest on


class ReviewView(NamedTuple):
    opponent: str
    back: str
    round_title: str
    round_count: int
    result: str
    score: str
    rows: tuple[LogRow, ...]
    verdicts: list[str]  # of the turns judged so far
    key: dict[str, VerdictView]
    turn: int  # from 1
    own: GridView
    hidden: GridView
    shows_odds: bool
    # Each of these is None until `think` has got to it.
    known: GridView | None
    comment: CommentView | None
    next_slip: int | None
    may_retry: bool
    is_thinking: bool


class ReviewScreen(Screen):
    def __init__(
        self, tab: Tab, rounds: list[PlayedRound], name: str, back: str, first: int, turn: int
    ) -> None:
        super().__init__(tab)
        self._rounds = rounds
        self._name = name
        self._back = back
        self._shows_odds = False
        self._open(min(max(0, first), len(rounds) - 1))
        self.select(turn + 1)

    @property
    def address(self) -> str:
        origin = "&from=history" * (self._back == "history")
        return f"review={self._name}&round={self._number + 1}&turn={self._selected + 1}{origin}"

    def view(self) -> ReviewView:
        played, verdicts = self._played, [each.verdict.value for each in self._judged]
        after, slip = played.round_.first(self._selected + 1), next_slip(verdicts, self._selected)
        return ReviewView(
            opponent_name(played.opponent),
            self._back,
            played.title(self._number, len(self._rounds)),
            len(self._rounds),
            played.result_words(self._par),
            self._score,
            self._rows,
            verdicts,
            {each: _verdict_view(each, verdicts.count(each)) for each in VERDICT_COLOURS},
            self._selected + 1,
            true_grid(after, Grid.OWN),
            true_grid(after, Grid.HIDDEN),
            self._shows_odds,
            self._known,
            self._comment and _comment_view(self._comment),
            next_slip=None if slip is None else slip + 1,
            may_retry=played.may_retry,
            is_thinking=self._next_step() is not None,
        )

    @action
    def think(self) -> None:
        if step := self._next_step():
            step()

    @action
    def select(self, turn: int) -> None:
        self._selected = min(max(1, turn), len(self._rows)) - 1
        self._comment: Comment | None = None
        self._known: GridView | None = None

    @action
    def turn_round(self, step: int) -> None:
        self._open((self._number + step) % len(self._rounds))
        self.select(1)

    @action
    def show_odds(self, is_on: bool) -> None:
        self._shows_odds, self._known = is_on, None

    @action
    def retry(self) -> Screen | None:
        try:
            game = self._played.retried_from(self._selected)
        except InputError as error:
            self.tab.tell(tr("coach.review.cannot_retry", cause=error.cause))
            return None
        screen = bomb_screen(self.tab, Session(self.tab.profile, game))
        if self._played.round_.dig_rule is DigRule.ORIGINAL:
            self.tab.tell(tr("coach.review.other_rule"))
        return screen

    def _open(self, number: int) -> None:
        self._number = number
        self._played = played = self._rounds[number]
        self._rows = log_rows(played.round_.player_view.seen)
        self._judging = judgements_of(played.round_, played.opponent)
        self._judged: list[Judgement] = []
        self._par: int | None = None
        self._score = ""

    def _next_step(self) -> Callable[[], None] | None:
        """The selected turn comes first. Its step also fetches the solver, which the rest need."""
        if self._comment is None:
            return self._comment_on_turn
        if self._known is None:
            return self._draw_what_was_known
        if len(self._judged) < len(self._rows):
            return lambda: self._judged.append(next(self._judging))
        return None if self._score else self._sum_up

    def _comment_on_turn(self) -> None:
        known, opponent, dig_rule = self._played.question_at(self._selected)
        press = self._played.round_.turns[self._selected].press
        self._comment = comment_for(known, press, opponent, dig_rule)

    def _draw_what_was_known(self) -> None:
        question = self._played.question_at(self._selected)
        if self._shows_odds:
            grid = odds_grid(odds_for(*question))
        else:
            sheet = certain_notes(facts_for(*question)).hidden
            grid = sheet_grid(sheet, Grid.HIDDEN, theme.SCREEN_INKS)
        rings = proved_rings(places_of(self._comment.proofs if self._comment else ()))
        self._known = grid._replace(title=tr("coach.review.known"), overlay=rings)

    def _sum_up(self) -> None:
        from ....solver.review import Score

        self._par = par_for((self._played.round_.layout,), self._played.opponent)
        self._score = score_words(Score.of(self._judged))


def open_review(tab: Tab, query: dict[str, str]) -> Screen:
    """An unfinished game gives only the rounds that keep no secret."""
    name, back = query["review"], f"game={query['review']}"
    try:
        rounds = session_named(tab, name).rounds_to_review()
    except InputError:
        result_name, back = f"{RESULTS}/{name}.json", "history"
        if not tab.profile.store.has(result_name):
            raise
        rounds = rounds_of(tab.profile, read_result(tab.profile, result_name))
    if not rounds:
        raise InputError("score.history.no_turns")
    back = "history" if query.get("from") == "history" else back
    first, turn = (_place(query.get(key, "")) for key in ("round", "turn"))
    return ReviewScreen(tab, rounds, name, back, first, turn)


def _place(number: str) -> int:
    return int(number[:6]) - 1 if number.isdecimal() else 0


def _verdict_view(verdict: str, total: int) -> VerdictView:
    name = tr(f"coach.verdict.{verdict}")
    return VerdictView(name, Picture(badge(verdict)), VERDICT_COLOURS[verdict], total)


def _comment_view(comment: Comment) -> CommentView:
    claims = " ".join(proof.claim for proof in comment.proofs)
    turns = sorted(turns_of(comment.proofs))
    return CommentView(comment.verdict, comment.headline, comment.words, claims, turns)
