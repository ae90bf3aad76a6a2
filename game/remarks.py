"""What the coach has to say in the middle of a game: a hint, a proof, a score, or a caption."""

from collections.abc import Iterable
from typing import NamedTuple

from ..common.language import tr
from ..drawing import theme
from ..drawing.odds import Odds
from ..drawing.words import grouped_number
from ..puzzles.model import Piece
from ..rules.buttons import Button
from ..rules.colours import Rgb
from ..rules.grid import Cell, Edge
from ..rules.rounds import PlayerView, Round
from ..rules.turns import Result
from .coach.facts import Proof, proof_for
from .coach.hints import HintRequest
from .notes_check import WrongNote
from .scorecards import round_end_words, round_score_words
from .sheet_pictures import FEW_CELLS
from .views import NotepadView


class Remark(NamedTuple):
    headline: str
    words: str = ""
    aside: str = ""  # the steps of an argument, or a score
    colour: Rgb = theme.AMBER
    proofs: tuple[Proof, ...] = ()
    press: Button | None = None


def remark_on_hint(request: HintRequest) -> Remark:
    hint = request.answer()
    if hint.press:
        return Remark(hint.headline, hint.words, press=hint.press)
    return Remark(hint.headline, hint.words, _steps(_sharp(hint.proofs)), proofs=hint.proofs)


def remark_on_fact(known: PlayerView, opponent: str, question: Edge | Piece) -> Remark:
    proof = proof_for(known, opponent, question)
    if proof is None:
        return Remark(tr("notepad.facts.unsettled"), tr("notepad.facts.unsettled_detail"))
    return Remark(tr("notepad.facts.why"), proof.claim, _steps([proof]), proofs=(proof,))


def remark_on_round(round_: Round) -> Remark:
    """What ended it. This alone needs no solver."""
    is_won = round_.result is Result.SOLVED
    headline = tr("window.readout.solved" if is_won else "window.readout.strike")
    return Remark(headline, round_end_words(round_), colour=theme.GOOD if is_won else theme.BAD)


def remark_with_score(round_: Round, opponent: str) -> Remark:
    return remark_on_round(round_)._replace(aside=round_score_words(round_, opponent))


def odds_words(odds: Odds) -> str:
    if odds.threatened:
        return tr("coach.threat")
    return tr("coach.candidates", count=odds.candidates, number=grouped_number(odds.candidates))


def notepad_help(
    notepad: NotepadView, wrong: tuple[WrongNote, ...] | None, tip: str = ""
) -> tuple[str, bool]:
    """A line under the notepad, and whether it is urgent. `wrong` is what a check has found."""
    if notepad.turn is not None:
        return tr("notepad.looking_back", number=notepad.turn), True
    if wrong is not None:
        return tr("notepad.wrong", count=len(wrong)) if wrong else tr("notepad.sound"), bool(wrong)
    usual = "copy" if notepad.needs_table else "chores" if notepad.chores else "by_hand"
    return tip or tr(f"notepad.help.{usual}"), False


def turns_of(proofs: Iterable[Proof]) -> frozenset[int]:
    return frozenset(turn for proof in proofs for turn in proof.turns)


def places_of(proofs: Iterable[Proof]) -> tuple[Edge | Cell, ...]:
    return tuple(place for proof in _sharp(proofs) for place in (*proof.edges, *proof.cells))


def _sharp(proofs: Iterable[Proof]) -> list[Proof]:
    """That a piece is on one of many cells is worth neither rings nor an argument."""
    return [proof for proof in proofs if len(proof.cells) <= FEW_CELLS]


def _steps(proofs: Iterable[Proof]) -> str:
    return "\n".join(dict.fromkeys(step.sentence for proof in proofs for step in proof.steps))
