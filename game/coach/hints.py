"""What the coach says. Hints and odds come from the player's view alone.

The solver is imported inside each function, so that the window loads numpy on its thinking
thread, and only for a player who asks.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from ...common.language import tr
from ...drawing.odds import Odds
from ...drawing.words import button_and_action, decimal_text
from ...rules.buttons import Button
from ...rules.grid import EDGES
from ...rules.maze import Layout
from ...rules.rounds import PlayerView, Round
from ...rules.turns import DigRule
from .reviews import PlayedRound

if TYPE_CHECKING:
    from ...solver.review import Judgement


SLIPS = ("inaccuracy", "mistake", "blunder")


class Comment(NamedTuple):
    verdict: str
    headline: str
    words: str


class Hint(NamedTuple):
    nudge: str  # does not give the press away
    press: Button
    reason: str


def hint_for(view: PlayerView, opponent: str, dig_rule: DigRule = DigRule.MANUAL) -> Hint:
    from ...solver.advice import Reason, advise
    from ...solver.player import belief_of
    from .advice_words import reason_text

    belief = belief_of(view, opponent, dig_rule)
    advice = advise(belief)
    in_danger = belief.threatened and advice.reason is not Reason.SURE_WIN
    nudge = tr(f"coach.nudge.{Reason.WAIT_OUT_THREAT if in_danger else advice.reason}")
    return Hint(nudge, advice.press, reason_text(advice, belief))


class HintRequest(NamedTuple):
    """A hint that has been asked for. A face may work its `answer` out on another thread."""

    known: PlayerView
    opponent: str
    names_press: bool  # False at the first step, which is only a nudge

    def answer(self) -> "HintText":
        hint = hint_for(self.known, self.opponent)
        if not self.names_press:
            return HintText(tr("coach.nudge_title"), hint.nudge)
        headline = tr("coach.press", press=button_and_action(hint.press))
        return HintText(headline, hint.reason, hint.press)


class HintText(NamedTuple):
    headline: str
    words: str
    press: Button | None = None


def odds_for(view: PlayerView, opponent: str, dig_rule: DigRule = DigRule.MANUAL) -> Odds:
    from ...solver.player import belief_of

    belief = belief_of(view, opponent, dig_rule)
    walls = belief.wall_odds()
    return Odds(
        own=view.own,
        you=belief.you,
        pawn=belief.pawn,
        walls=tuple(walls[edge] for edge in EDGES),
        you_hidden=belief.piece_odds(),
        pawn_hidden=belief.pawn_odds(),
        candidates=belief.candidates,
        threatened=belief.threatened,
    )


def judgements_of(round_: Round, opponent: str) -> Iterator["Judgement"]:
    from ...solver.review import judgements

    yield from judgements(round_, opponent)


class WrongTurn(NamedTuple):
    round_index: int
    turn_index: int
    verdict: str


def first_wrong_turn(rounds: list[PlayedRound]) -> WrongTurn | None:
    """The first mistake or blunder, taking the rounds in order."""
    for round_index, played in enumerate(rounds):
        for turn_index, judged in enumerate(judgements_of(played.round_, played.opponent)):
            if judged.verdict in ("mistake", "blunder"):
                return WrongTurn(round_index, turn_index, judged.verdict)
    return None


def comment_on(number: int, judged: "Judgement", hint: Hint) -> Comment:
    """The words for a turn under review, given the hint that there was for it."""
    press, verdict = button_and_action(judged.press), tr(f"coach.verdict.{judged.verdict}")
    headline = tr("coach.review.headline", number=number, press=press, verdict=verdict)
    if judged.press == hint.press:
        return Comment(judged.verdict, headline, hint.reason)
    is_slip = judged.verdict in SLIPS
    if judged.lapse is not None:
        cost = tr(f"coach.lapse.{judged.lapse}")
    elif is_slip:
        cost = tr("coach.review.cost", turns=decimal_text(judged.turns_lost, ".1f"))
    else:
        cost = tr(f"coach.review.as_{judged.verdict}")
    advice = "coach.review.better" if is_slip else "coach.review.instead"
    better = tr(advice, press=button_and_action(hint.press))
    return Comment(judged.verdict, headline, f"{cost}\n{better} {hint.reason}")


def par_for(layouts: tuple[Layout, ...], opponent: str) -> int:
    """The turns that the solver should need for all of these. Each counts as a whole number."""
    from ...solver.par import par

    return sum(round(par(layout, opponent)) for layout in layouts)
