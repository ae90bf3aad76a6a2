"""The coach in sentences: certain facts, the review of a round, and a bomb's score."""

from collections.abc import Iterator

from ..common.language import tr
from ..game.coach.facts import Facts
from ..game.coach.reviews import PlayedRound, comment_for
from ..game.scorecards import Scorecard, round_score_words, score_words
from ..rules.grid import CELL_NAMES, edge_name


def fact_lines(facts: Facts) -> Iterator[str]:
    yield tr("terminal.facts.own", you=CELL_NAMES[facts.you], pawn=CELL_NAMES[facts.pawn])
    if facts.threatened:
        yield tr("coach.threat")
    lists = {
        "you": [CELL_NAMES[cell] for cell in facts.you_hidden],
        "pawn": [CELL_NAMES[cell] for cell in facts.pawn_hidden],
        "walls": map(edge_name, facts.walls),
        "passages": map(edge_name, facts.passages),
        "doubts": map(edge_name, facts.doubts),
    }
    for name, places in lists.items():
        if listed := ", ".join(sorted(places)):
            yield tr(f"terminal.facts.{name}", places=listed)


def review_lines(played: PlayedRound) -> Iterator[str]:
    round_, said = played.round_, set()
    for index, turn in enumerate(round_.turns):
        known, opponent, dig_rule = played.question_at(index)
        comment = comment_for(known, turn.press, opponent, dig_rule)
        yield comment.headline
        claims = [proof.claim for proof in comment.proofs if proof.claim not in said]
        said = {proof.claim for proof in comment.proofs}
        yield from (f"  {line}" for line in (*claims, *comment.words.splitlines()))
    yield round_score_words(round_, played.opponent)


def score_lines(card: Scorecard) -> Iterator[str]:
    """The rounds before the last have had their own lines already."""
    if card.rounds:
        yield f"{score_words(card.rounds[-1][1])}."
    if card.whole and len(card.rounds) > 1:
        yield tr("terminal.score", accuracy=card.whole.accuracy)
    if card.par:
        yield tr("terminal.par", count=card.par)
    if card.medal:
        yield tr("terminal.medal", medal=card.medal.title)
    yield from card.shareable.splitlines() or card.remarks
