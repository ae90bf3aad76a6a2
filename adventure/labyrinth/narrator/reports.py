"""The public facts, told on request: the briefing and how everybody stands."""

from collections.abc import Sequence

from ....common.language import tr
from ...story import Passage, Tone
from ..deduction.ledger import Ledger
from ..master.announcements import Briefing, Condition
from .cast import Seat, about
from .narrator import ammo_words


def paragraphs(key: str, tone: Tone = Tone.NARRATION) -> list[Passage]:
    return [Passage(text, tone) for text in tr(key).split("\n\n")]


def tell_briefing(briefing: Briefing, seats: Sequence[Seat]) -> list[Passage]:
    limit = briefing.round_limit
    facts = [
        tr(
            "labyrinth.briefing.board",
            size=briefing.size,
            pillars=tr("labyrinth.count.pillars", count=briefing.pillars),
            arsenals=tr("labyrinth.count.arsenals", count=briefing.arsenals),
        ),
        tr("labyrinth.briefing.fair" if briefing.is_generated else "labyrinth.briefing.drawn"),
        tr("labyrinth.briefing.limit", count=limit) if limit else tr("labyrinth.briefing.endless"),
    ]
    roll = [
        _roll_call(player, seat, ammo_words(kit))
        for player, (seat, kit) in enumerate(zip(seats, briefing.kits, strict=True))
    ]
    return [Passage(" ".join(facts)), Passage("\n".join([tr("labyrinth.briefing.order"), *roll]))]


def tell_status(ledger: Ledger, seats: Sequence[Seat], *, has_round: bool = True) -> list[Passage]:
    standing = ledger.standing
    lines = [tr("labyrinth.round", number=standing.round)] if has_round else []
    for player, seat in enumerate(seats):
        facts = [ammo_words(standing.ammo[player])]
        if (condition := standing.conditions[player]) is not Condition.ALIVE:
            facts.append(about(seat, f"labyrinth.status.{condition}"))
        if player in standing.outside:
            facts.append(tr("labyrinth.status.outside"))
        if player == standing.carrier:
            facts.append(tr("labyrinth.status.carrier"))
        lines.append(_roll_call(player, seat, " · ".join(facts)))
    if standing.carrier is None:
        is_untouched = ledger.is_treasure_untouched
        lines.append(tr("labyrinth.status.hidden" if is_untouched else "labyrinth.status.lying"))
    return [Passage("\n".join(lines))]


def tell_numbers(seats: Sequence[Seat]) -> str:
    """Which number stands for whom on a map."""
    return "  ".join(f"{player + 1} {seat.shown}" for player, seat in enumerate(seats))


def _roll_call(player: int, seat: Seat, facts: str) -> str:
    level = f" ({tr(f'labyrinth.level.{seat.bot}')})" if seat.bot else ""
    return "  " + tr("labyrinth.roll", number=player + 1, name=seat.shown + level, facts=facts)
