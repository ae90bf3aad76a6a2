"""What the coach has to say in the middle of a game: a hint, a proof, or a round's score."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ....common.language import tr
from ....drawing import theme
from ....game.coach.facts import Proof, proof_for
from ....game.coach.hints import HintRequest
from ....game.scorecards import round_end_words, round_score_words
from ....game.sheet_pictures import FEW_CELLS
from ....game.views import View
from ....puzzles.model import Piece
from ....rules.buttons import Button
from ....rules.grid import Cell, Edge
from ....rules.rounds import PlayerView, Round
from ....rules.turns import Result
from ...widgets.card import CardText
from ...window.app import App


class Remark(NamedTuple):
    text: CardText
    proofs: tuple[Proof, ...] = ()
    press: Button | None = None


def turns_of(proofs: Iterable[Proof]) -> frozenset[int]:
    return frozenset(turn for proof in proofs for turn in proof.turns)


def places_of(proofs: Iterable[Proof]) -> tuple[Edge | Cell, ...]:
    return tuple(place for proof in _sharp(proofs) for place in (*proof.edges, *proof.cells))


def _sharp(proofs: Iterable[Proof]) -> list[Proof]:
    """That a piece is on one of many cells is worth neither rings nor an argument."""
    return [proof for proof in proofs if len(proof.cells) <= FEW_CELLS]


class CoachCard:
    def __init__(self, app: App, view: Callable[[], View]) -> None:
        self._app = app
        self._view = view
        # A fact that was clicked, and the position in which it was.
        self._asked: tuple[PlayerView | None, Edge | Piece] | None = None

    def ask(self, question: Edge | Piece | None) -> None:
        self._asked = None if question is None else (self._view().known, question)

    def remark(self) -> Remark | None:
        view, answer = self._view(), self._app.worker.answer
        if view.truth and view.truth.result is not Result.OPEN:
            remark = answer(_on_round, view.truth, view.opponent)
        elif self._asked and self._asked[0] == view.known:
            remark = answer(_on_fact, view.known, view.opponent, self._asked[1])
        elif view.hint:
            remark = answer(_on_hint, view.hint)
        else:
            return None
        return remark or Remark(CardText(tr("coach.thinking")))


def _on_hint(request: HintRequest) -> Remark:
    hint = request.answer()
    if hint.press:
        return Remark(CardText(hint.headline, hint.words), press=hint.press)
    steps = _steps(_sharp(hint.proofs))
    return Remark(CardText(hint.headline, hint.words, aside=steps), hint.proofs)


def _on_fact(known: PlayerView, opponent: str, question: Edge | Piece) -> Remark:
    proof = proof_for(known, opponent, question)
    if proof is None:
        return Remark(CardText(tr("notepad.facts.unsettled"), tr("notepad.facts.unsettled_detail")))
    return Remark(CardText(tr("notepad.facts.why"), proof.claim, aside=_steps([proof])), (proof,))


def _on_round(round_: Round, opponent: str) -> Remark:
    is_won = round_.result is Result.SOLVED
    headline = tr("window.readout.solved" if is_won else "window.readout.strike")
    colour = theme.GOOD if is_won else theme.BAD
    aside = round_score_words(round_, opponent)
    return Remark(CardText(headline, round_end_words(round_), colour, aside=aside))


def _steps(proofs: Iterable[Proof]) -> str:
    return "\n".join(dict.fromkeys(step.sentence for proof in proofs for step in proof.steps))
