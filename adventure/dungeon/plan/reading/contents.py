"""Lists of contents, default contents, and the labels of vials."""

import re
from fractions import Fraction
from itertools import takewhile

from ..model.kinds import COLOURS, CONTENTS, KINDS, QUALITIES
from ..model.plan import Place
from ..model.script import Act, Effect
from ..problems import PlanError, closest
from . import values
from .syntax import Statement

_MOST_ENTRIES = 50
_NOTHING = ("nothing", "none", "")
_LIFE = r"(?:life|lives|vies?|жизн[ьи]|жизней)"
_LIVES = re.compile(rf"\+ ?(\d{{1,6}}) {_LIFE}\.?")
_POWER = re.compile(r"\+ ?(.{1,70}) power\.?|power \+ ?(.{1,70})")
_SPEED = re.compile(r"(?:running |speed )?\+ ?([\d.]{1,9}) ?m/s(?: running| speed)?")
_OBSOLETE = re.compile(rf"{_LIFE} ?(?:\+|endless)|\+ ?{_LIFE}")

# An entry is a kind, then its qualities and colours.
Entry = tuple[str, ...]


def read_list(statement: Statement) -> list[Entry] | None:
    """Rule 17.9: a quality carries across a comma or `and`, and stops at a semicolon."""
    fields = statement.code("with")
    entries: list[Entry] = []
    for field in fields:
        for group in field.value.rstrip(".").split(";"):
            with statement.reading.report.at(field.origin):
                entries += _group(group)
    if len(entries) > _MOST_ENTRIES:
        statement.complain("too_long")
    return entries[:_MOST_ENTRIES] if fields else None


def _group(text: str) -> list[Entry]:
    entries: list[Entry] = []
    carried: list[str] = []
    for item in re.split(",| and ", text):
        words = [word for word in item.split() if word not in ("a", "an", "some")]
        adjectives = list(takewhile(lambda word: word in QUALITIES or word in COLOURS, words))
        carried = adjectives or carried
        kind = "-".join(words[len(adjectives) :])
        if kind in _NOTHING:
            continue
        if kind not in KINDS:
            raise PlanError("unknown_kind", word=kind, meant=closest(kind, KINDS))
        entries.append((kind, *carried))
    return entries


def default_contents(table: str, place: Place, in_flat: bool, kitchen: bool) -> list[Entry]:
    """Rule 17.2."""
    rows = CONTENTS.get(table, {})
    applies = {"kitchen": kitchen, "flat": in_flat, "surgery": place.surgery, "ordinary": True}
    kinds = next((rows[row] for row, holds in applies.items() if holds and row in rows), [])
    return [(kind,) for kind in kinds]


def read_gains(statement: Statement) -> tuple[Effect, ...]:
    readers = {Act.POWER: values.power, Act.SPEED: values.speed, Act.LIVES: values.whole(1, 10**6)}
    amounts = {act: statement.setting(act.value, read) for act, read in readers.items()}
    gains = [Effect(act, amount=Fraction(amount)) for act, amount in amounts.items() if amount]
    return (*gains, Effect(Act.SELF_REDUCER)) if statement.flag("self-reducer") else tuple(gains)


def gains_on_label(statement: Statement, label: str) -> tuple[Effect, ...]:
    """Rule 11.2. Any other label is only prose."""
    label = label.lower()
    with statement.reading.report.at(statement.origin):
        if found := _LIVES.fullmatch(label):
            return (Effect(Act.LIVES, amount=Fraction(found[1])),)
        if found := _SPEED.fullmatch(label):
            return (Effect(Act.SPEED, amount=values.speed(found[1])),)
        if found := _POWER.fullmatch(label):
            return (Effect(Act.POWER, amount=Fraction(values.power(found[1] or found[2]))),)
    if _OBSOLETE.search(label):
        statement.reading.report.warn(statement.origin, "obsolete_label", text=label)
    return ()
