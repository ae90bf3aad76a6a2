"""Hints, odds and par. Hints and odds come from the player's view alone.

The solver and the reasoner are imported inside each function, so that the window loads them on its
worker thread, and only for a player who asks.
"""

from typing import TYPE_CHECKING, NamedTuple

from ...common.language import tr
from ...drawing.odds import Odds
from ...drawing.words import button_and_action
from ...rules.buttons import Button
from ...rules.grid import EDGES
from ...rules.maze import Layout
from ...rules.rounds import PlayerView
from ...rules.turns import DigRule

if TYPE_CHECKING:
    from .facts import Proof


class Hint(NamedTuple):
    nudge: str  # does not give the press away
    press: Button
    reason: str


class HintText(NamedTuple):
    headline: str
    words: str
    press: Button | None = None
    proofs: "tuple[Proof, ...]" = ()


class HintRequest(NamedTuple):
    """A hint that has been asked for. A face may work its `answer` out on another thread."""

    known: PlayerView
    opponent: str
    names_press: bool  # False at the first step, which says what can be proved

    def answer(self) -> HintText:
        from .facts import proofs_for

        hint, proofs = hint_for(self.known, self.opponent), proofs_for(self.known)
        if not self.names_press:
            words = " ".join([*(proof.claim for proof in proofs), hint.nudge])
            return HintText(tr("coach.nudge_title"), words, None, proofs)
        headline = tr("coach.press", press=button_and_action(hint.press))
        return HintText(headline, hint.reason, hint.press, proofs)


def hint_for(view: PlayerView, opponent: str, dig_rule: DigRule = DigRule.MANUAL) -> Hint:
    from ...solver.advice import Reason, advise
    from ...solver.player import belief_of
    from .advice_words import reason_text

    belief = belief_of(view, opponent, dig_rule)
    advice = advise(belief)
    in_danger = belief.threatened and advice.reason is not Reason.SURE_WIN
    nudge = tr(f"coach.nudge.{Reason.WAIT_OUT_THREAT if in_danger else advice.reason}")
    return Hint(nudge, advice.press, reason_text(advice, belief))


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


def par_for(layouts: tuple[Layout, ...], opponent: str) -> int:
    """The turns that the solver should need for all of these. Each counts as a whole number."""
    from ...solver.par import par

    return sum(round(par(layout, opponent)) for layout in layouts)
