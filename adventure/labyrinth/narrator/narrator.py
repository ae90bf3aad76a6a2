"""Announcements as sentences. The wording follows from what was announced, and from no secret."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from zlib import crc32

from ....common.language import tr
from ...story import Passage, Tone
from ..master.announcements import Ammo, Announcement, Code, Exchange, Order, Refusal, Verb
from .cast import Seat, about

# Whether it is good for the player whom it is about.
_FORTUNES = {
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
        passages += [*tell_orders(turn, seats), *tell_sequel(turn[-1], seats)]
    return passages


def turns(entries: Iterable[Entry]) -> list[list[Entry]]:
    by_turn = groupby(entries, key=lambda entry: (entry.round, entry.exchange.player))
    return [list(turn) for _, turn in by_turn]


def tell_orders(turn: Sequence[Entry], seats: Sequence[Seat]) -> list[Passage]:
    sentences = [each for entry in turn for each in _sentences(entry, seats, entry is turn[0])]
    heard = [each for entry in turn for each in entry.exchange.outcome]
    return [Passage(" ".join(sentences), _tone(heard, seats))] if sentences else []


def tell_sequel(entry: Entry, seats: Sequence[Seat]) -> list[Passage]:
    """The turns that ran by themselves after an order."""
    passages: list[Passage] = []
    round_, turn = entry.round, entry.exchange.player
    for each in entry.exchange.sequel:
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
    way = _way(order)
    if isinstance(detail, Refusal):
        wanted = tr(f"labyrinth.order.{order.verb}", way=way)
        reason = tr(f"labyrinth.refused.{detail.name.lower()}")
        return about(seats[player], "labyrinth.refusal", order=wanted, reason=reason)
    return about(seats[player], f"labyrinth.tell.{code}", _variant(entry, code), way=way)


def _way(order: Order) -> str:
    return tr(f"labyrinth.way.{order.direction}") if order.direction else ""


def _variant(entry: Entry, code: Code) -> int:
    return crc32(f"{entry.number} {entry.exchange.order} {code}".encode()) >> 8


def _tone(heard: Sequence[Announcement], seats: Sequence[Seat]) -> Tone:
    """Good or bad from the people's side: a bot's luck is their loss."""
    for code, player, _ in reversed(heard):
        is_bot = seats[player].bot is not None
        if code in _FORTUNES and not (is_bot and code is Code.PILLAR):
            return Tone.GOOD_NEWS if _FORTUNES[code] != is_bot else Tone.BAD_NEWS
    return Tone.NARRATION
