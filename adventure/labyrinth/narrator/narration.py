"""Announcements and public facts as sentences. No wording depends on a secret."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple
from zlib import crc32

from ....common.language import tr
from ...story import Passage, Tone
from ..deduction.knowledge import Knowledge, PublicState
from ..master.announcements import (
    Ammo,
    Announcement,
    Briefing,
    Code,
    Condition,
    Exchange,
    Order,
    Refusal,
    Verb,
)

# `[goes|go]` is the third person and then the second. With four forms, the third person is
# given for a man, for a woman, and for either.
_FORMS = re.compile(r"\[([^\[\]]*)\]")
_NAME = "\0"


class Gender(StrEnum):
    MAN = "m"
    WOMAN = "f"
    EITHER = "n"


class Seat(NamedTuple):
    # Empty for the only person in the game, who is then "you".
    name: str
    gender: Gender = Gender.EITHER
    # A bot's level, or None for a person.
    bot: str | None = None
    # None for the language that the program was started in.
    language: str | None = None

    @property
    def shown(self) -> str:
        return self.name or tr("labyrinth.you")


def about(seat: Seat, key: str, variant: int = 0, /, **values: object) -> str:
    """A sentence about a player. Each line of the text is another way to say it."""
    lines = tr(key, name=_NAME, **values).split("\n")

    def agreeing(found: re.Match[str]) -> str:
        *third, second = found[1].split("|")
        return third[list(Gender).index(seat.gender) % len(third)] if seat.name else second

    return _FORMS.sub(agreeing, lines[variant % len(lines)]).replace(_NAME, seat.shown)


# Whether it is good for the player whom it is about.
_IS_GOOD_NEWS = {
    Code.TREASURE: True,
    Code.WON: True,
    Code.PILLAR: False,
    Code.KILLED: False,
}


class Entry(NamedTuple):
    """An exchange, with its place in the game."""

    number: int
    round: int
    # Whether neither the move nor the action had been used.
    opens_turn: bool
    exchange: Exchange


def narrate(entries: Iterable[Entry], seats: Sequence[Seat]) -> list[Passage]:
    """A paragraph for each turn, and a heading for each round that begins."""
    passages: list[Passage] = []
    for turn in turns(entries):
        passages += [*tell_orders(turn, seats), *tell_later_turns(turn[-1], seats)]
    return passages


def turns(entries: Iterable[Entry]) -> list[list[Entry]]:
    by_turn = groupby(entries, key=lambda entry: (entry.round, entry.exchange.player))
    return [list(turn) for _, turn in by_turn]


def tell_orders(turn: Sequence[Entry], seats: Sequence[Seat]) -> list[Passage]:
    sentences = [each for entry in turn for each in _sentences(entry, seats, entry is turn[0])]
    heard = [each for entry in turn for each in entry.exchange.outcome]
    return [Passage(" ".join(sentences), _tone(heard, seats))] if sentences else []


def tell_later_turns(entry: Entry, seats: Sequence[Seat]) -> list[Passage]:
    """The turns that ran by themselves after an order."""
    passages: list[Passage] = []
    round_, turn = entry.round, entry.exchange.player
    for each in entry.exchange.later_turns:
        if each.code is Code.TURN:
            if each.player <= turn:
                round_ += 1
                passages.append(round_heading(round_))
            turn = each.player
        elif isinstance(each.detail, Ammo):
            passages[-1] = Passage(f"{passages[-1].text} {_told(each, entry, seats)}")
        else:
            passages.append(Passage(_told(each, entry, seats), _tone([each], seats)))
    return passages


def round_heading(number: int) -> Passage:
    return Passage(tr("labyrinth.round", number=number), Tone.HEADING)


def typed_order(order: Order) -> str:
    """As a player would type it."""
    return tr(f"labyrinth.line.{order.verb}", way=_way(order))


def ammo_words(ammo: Ammo) -> str:
    counts = (tr(f"labyrinth.count.{kind}", count=count) for kind, count in ammo._asdict().items())
    return ", ".join(counts)


def _sentences(entry: Entry, seats: Sequence[Seat], is_first: bool) -> Iterator[str]:
    player, order, _ = entry.exchange
    if order.verb is Verb.END and entry.opens_turn and not entry.exchange.outcome:
        yield about(seats[player], "labyrinth.tell.waits", _variant(entry, Code.TURN))
    for each in entry.exchange.outcome:
        if is_first and each.code in (Code.WALL, Code.EDGE):
            # Their usual sentences name nobody, and a paragraph must begin with whose it is.
            key = f"labyrinth.first.{each.code}"
            yield about(seats[player], key, _variant(entry, each.code), way=_way(order))
        else:
            yield _told(each, entry, seats)


def _told(announcement: Announcement, entry: Entry, seats: Sequence[Seat]) -> str:
    code, player, detail = announcement
    order = entry.exchange.order
    if isinstance(detail, Ammo):
        return tr("labyrinth.tell.ammo", ammo=ammo_words(detail))
    if isinstance(detail, Refusal):
        wanted = tr(f"labyrinth.order.{order.verb}", way=_way(order))
        reason = tr(f"labyrinth.refused.{detail.name.lower()}")
        return about(seats[player], "labyrinth.refusal", order=wanted, reason=reason)
    return about(seats[player], f"labyrinth.tell.{code}", _variant(entry, code), way=_way(order))


def _way(order: Order) -> str:
    return tr(f"labyrinth.way.{order.direction}") if order.direction else ""


def _variant(entry: Entry, code: Code) -> int:
    return crc32(f"{entry.number} {entry.exchange.order} {code}".encode()) >> 8


def _tone(heard: Sequence[Announcement], seats: Sequence[Seat]) -> Tone:
    """Good news for a bot is bad news for the people, and the other way round."""
    for code, player, _ in reversed(heard):
        is_bot = seats[player].bot is not None
        if code in _IS_GOOD_NEWS and not (is_bot and code is Code.PILLAR):
            return Tone.GOOD_NEWS if _IS_GOOD_NEWS[code] != is_bot else Tone.BAD_NEWS
    return Tone.NARRATION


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
        _player_line(player, seat, ammo_words(kit))
        for player, (seat, kit) in enumerate(zip(seats, briefing.kits, strict=True))
    ]
    return [Passage(" ".join(facts)), Passage("\n".join([tr("labyrinth.briefing.order"), *roll]))]


def tell_status(
    knowledge: Knowledge, seats: Sequence[Seat], *, has_round: bool = True
) -> list[Passage]:
    public = knowledge.public
    lines = [tr("labyrinth.round", number=public.round)] if has_round else []
    for player, seat in enumerate(seats):
        facts = [ammo_words(public.ammo[player]), *condition_words(public, player, seat)]
        lines.append(_player_line(player, seat, " · ".join(facts)))
    if public.carrier is None:
        is_untouched = knowledge.is_treasure_untouched
        lines.append(tr("labyrinth.status.hidden" if is_untouched else "labyrinth.status.lying"))
    return [Passage("\n".join(lines))]


def condition_words(public: PublicState, player: int, seat: Seat) -> list[str]:
    words: list[str] = []
    if (condition := public.conditions[player]) is not Condition.ALIVE:
        words.append(about(seat, f"labyrinth.status.{condition}"))
    if player in public.outside:
        words.append(tr("labyrinth.status.outside"))
    if player == public.carrier:
        words.append(tr("labyrinth.status.carrier"))
    return words


def tell_numbers(seats: Sequence[Seat]) -> str:
    """Which number stands for whom on a map."""
    return "  ".join(f"{player + 1} {seat.shown}" for player, seat in enumerate(seats))


def _player_line(player: int, seat: Seat, facts: str) -> str:
    level = f" ({tr(f'labyrinth.level.{seat.bot}')})" if seat.bot else ""
    return "  " + tr("labyrinth.roll", number=player + 1, name=seat.shown + level, facts=facts)
