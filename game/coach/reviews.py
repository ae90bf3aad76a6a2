"""The review: what the coach says of each turn, and starting again from the middle of a round.

The solver and the reasoner are imported late, as in `hints`.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ...common.errors import InputError
from ...common.language import tr
from ...drawing.words import button_and_action
from ...rules.bomb import Bomb, BombPlan
from ...rules.buttons import Button
from ...rules.generator import check_playable
from ...rules.limits import ORIGINAL_RULE_SEED
from ...rules.rounds import PlayerView, Round
from ...rules.turns import DigRule, Result
from ..notepad import Notepad, own_sheet
from ..notes import Notes
from ..state import GameState, Mode

if TYPE_CHECKING:
    from ...solver.review import Judgement
    from .facts import Proof

SLIPS = ("inaccuracy", "mistake", "blunder")


class Comment(NamedTuple):
    verdict: str
    headline: str
    words: str
    proofs: "tuple[Proof, ...]" = ()  # what could be proved before the press


class WrongTurn(NamedTuple):
    round_index: int
    turn_index: int
    verdict: str


class PlayedRound(NamedTuple):
    round_: Round
    opponent: str
    module: int | None = None  # its number, where there were several
    rule_seed: int = ORIGINAL_RULE_SEED
    may_retry: bool = True

    def title(self, index: int, total: int) -> str:
        name = tr("coach.review.round", number=index + 1, total=total)
        if self.module is None:
            return name
        return tr("coach.review.round_of_module", round=name, module=self.module)

    def result_words(self, par: int | None) -> str:
        words = tr(f"coach.review.{self.round_.result}", count=len(self.round_.turns))
        return tr("coach.review.with_par", result=words, par=par) if par else words

    def question_at(self, turn_index: int) -> tuple[PlayerView, str, DigRule]:
        """What the coach needs to judge that turn: only what was known before it."""
        known = self.round_.player_view
        return known._replace(seen=known.seen[:turn_index]), self.opponent, self.round_.dig_rule

    def retried_from(self, turn_count: int) -> GameState:
        """A practice game that has had the round's first turns. Raises `InputError` if none can."""
        if not self.may_retry:
            raise InputError("errors.retry_while_live")
        layout = self.round_.layout
        check_playable(layout)
        # Played again, as the round may have followed the original's dig rule.
        round_ = Round(layout)
        for turn in self.round_.turns[:turn_count]:
            round_ = round_.play(turn.press, turn.reply)
            if round_.result is not Result.OPEN:
                raise InputError("errors.no_retry", number=len(round_.turns))
        plan = BombPlan((layout,), 0, 0, self.opponent, self.rule_seed)
        # The own grid is drawn, as the player could have followed both pieces on it this far.
        notepad = Notepad(((len(round_.turns), Notes(own=own_sheet(round_.player_view))),))
        return GameState(Mode.PRACTICE, Bomb(plan, ((round_,),))).with_notepad(notepad)


def judgements_of(round_: Round, opponent: str) -> Iterator["Judgement"]:
    """Each is worked out when it is first asked for. An ending and its review share the work."""
    judged, unjudged = _judging(round_, opponent)
    for index in range(len(round_.turns)):
        if index == len(judged):
            try:
                judged.append(next(unjudged))
            except BaseException:
                _judging.cache_clear()  # A generator that has raised cannot go on.
                raise
        yield judged[index]


@lru_cache(maxsize=16)
def _judging(round_: Round, opponent: str) -> "tuple[list[Judgement], Iterator[Judgement]]":
    from ...solver.review import judgements

    return [], judgements(round_, opponent)


def next_slip(verdicts: Sequence[str], selected: int) -> int | None:
    """The next turn that could have been better, going round to the first after the last."""
    slips = (index for index, verdict in enumerate(verdicts) if verdict in SLIPS)
    return min(slips, key=lambda index: index <= selected, default=None)


def first_wrong_turn(rounds: list[PlayedRound]) -> WrongTurn | None:
    """The first mistake or blunder, taking the rounds in order."""
    for round_index, played in enumerate(rounds):
        for turn_index, judged in enumerate(judgements_of(played.round_, played.opponent)):
            if judged.verdict in ("mistake", "blunder"):
                return WrongTurn(round_index, turn_index, judged.verdict)
    return None


def comment_for(
    known: PlayerView, press: Button, opponent: str, dig_rule: DigRule = DigRule.MANUAL
) -> Comment:
    """The words for a press, given all that the player had seen before it."""
    from ...solver.player import belief_of
    from ...solver.review import judge
    from .advice_words import judgement_text
    from .facts import proofs_for

    belief = belief_of(known, opponent, dig_rule)
    judged = judge(belief, press)
    headline = tr(
        "coach.review.headline",
        number=len(known.seen) + 1,
        press=button_and_action(press),
        verdict=tr(f"coach.verdict.{judged.verdict}"),
    )
    words = judgement_text(judged, belief, is_slip=judged.verdict in SLIPS)
    return Comment(judged.verdict, headline, words, proofs_for(known))
