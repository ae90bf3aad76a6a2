"""What has been said of the place and of the things in it, for words that are in no name."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...words import is_one_slip, is_surely_a_typo, stem
from ..master.events import Seen
from ..master.observation import View
from ..narrator.names import built_in
from ..narrator.places import construction, state_of, title
from ..narrator.prose import joined, plan_text, typeset
from ..narrator.references import clues_of
from ..plan.model.text import Text
from .phrases import Word, Words
from .preferences import (
    Preference,
    is_device,
    is_junk,
    is_onward,
    is_open,
    is_or_was_alive,
    is_shut,
    is_untried,
    is_way,
    leads_on,
)
from .tokens import texts

# Words for a whole class of things, and for a state, by their roles in the vocabulary.
CLASSES: dict[str, Preference] = {
    "way": leads_on,
    "creature": is_or_was_alive,
    "device": is_device,
    "thing": lambda seen: not (is_way(seen) or is_junk(seen)),
}
_STATES: dict[str, Preference] = {
    "opened": is_open,
    "shut": is_shut,
    "untried": is_untried,
    "tried": lambda seen: is_way(seen) and is_onward(seen) and not is_untried(seen),
    "dead": lambda seen: getattr(seen, "dead", False),
}
_SENTENCE = re.compile(r"""(?:[^.!?"“«]|["“«][^"”»]*["”»]?)+[.!?]*""")
_QUOTATION = re.compile(r"""["“«][^"”»]*["”»]?""")
_DIMINUTIVE = re.compile(r"(.{4,}?)(?:чик|ик|[ое]чк|[иуы]шк|[ое]к|к)")
_CASE_ENDING = re.compile(r"(?:ом|[ауеы])$")
_SHORTEST_ROOT = 4
_LONGEST_SUFFIX = 2
_RUSSIAN_ROOT = 5
_RUSSIAN_PREFIX = 2


class Mention(NamedTuple):
    """A sentence of the prose, and what it is about, if that is not the place itself."""

    sentence: str
    owner: Seen | None
    stems: frozenset[str]
    # The stems of what is here to be touched: not what is only quoted, heard or smelt.
    present: frozenset[str]


def mentions_in(
    view: View, things: Sequence[Seen], told: Sequence[Text], language: str
) -> Iterator[Mention]:
    """`told` is what the plan's events have said since the player came in."""
    for text in (*reversed(told), view.text, view.clue):
        yield from _mentions(text.of(language), None, language)
    for seen in things:
        yield from mentions_of(seen, language)
    fabric = view.fabric
    materials = (fabric.walls, fabric.floor, fabric.layer, fabric.liquid)
    names = [title(view), *(built_in("materials", each, language) for each in materials)]
    named = frozenset(stem(word, language) for name in names for word in texts(name))
    described = joined([plan_text(view.text), construction(view), *state_of(view)])
    yield Mention(described, None, named, named)
    for text in (*view.sounds, *view.smells):
        yield from _mentions(text.of(language), None, language, is_present=False)


def mentions_of(seen: Seen, language: str) -> Iterator[Mention]:
    look = seen.look
    details = (built_in("details", detail, language) for detail in look.details)
    # A device's own description is a manual, and names nothing that is here.
    usual = "" if is_device(seen) else built_in("descriptions", look.kind, language)
    described = look.text.of(language) or usual
    for prose in (look.glance.of(language), described, *details):
        yield from _mentions(prose, seen, language)
    for clue in clues_of(seen):
        yield from _mentions(clue.of(language), seen, language)
    yield from _mentions(look.label.of(language), seen, language, is_present=False)


def _mentions(
    prose: str, owner: Seen | None, language: str, *, is_present: bool = True
) -> Iterator[Mention]:
    for sentence, stems, unquoted in _sentences(prose, language):
        yield Mention(sentence, owner, stems, unquoted if is_present else frozenset())


@lru_cache(maxsize=4096)
def _sentences(prose: str, language: str) -> list[tuple[str, frozenset[str], frozenset[str]]]:
    def stems(words: str) -> frozenset[str]:
        return frozenset(stem(word, language) for word in texts(words))

    return [
        (sentence.strip(), stems(sentence), stems(_QUOTATION.sub(" ", sentence)))
        for sentence in _SENTENCE.findall(prose)
    ]


def is_akin(word: Word, stems: frozenset[str], language: str) -> bool:
    """Whether it has one of the stems, or nearly: `gold` for `golden`, or a sure typo."""
    root = stem(word.text, language)
    # `stem` cuts too much from `печать`, and does not know that `shelf` has `shelves`.
    if stems & {root, word.text.removesuffix("ь"), re.sub("fe?$", "v", word.text)}:
        return True
    if word.roles:
        return False
    if language == "ru" and (is_diminutive_of(word, stems) or _has_lost_a_vowel(word, stems)):
        return True
    if len(root) < _SHORTEST_ROOT:
        return False
    cores = [root[at : at + _RUSSIAN_ROOT] for at in (0, _RUSSIAN_PREFIX) if language == "ru"]
    return any(
        any(_is_derived(*sorted((each, other), key=len)) for each in (root, stem(root, language)))
        or any(len(core) == _RUSSIAN_ROOT and core in other for core in cores)
        or (is_one_slip(root, other) and is_surely_a_typo(root, other))
        for other in stems
    )


def is_diminutive_of(word: Word, stems: frozenset[str]) -> bool:
    """As `огурчик` is of `огурец`."""
    found = _DIMINUTIVE.fullmatch(stem(word.text, "ru"))
    return bool(found) and any(_is_derived(found[1], other) for other in stems)


def _has_lost_a_vowel(word: Word, stems: frozenset[str]) -> bool:
    """As `псу` has, from `пёс`."""
    root = _CASE_ENDING.sub("", word.text)
    return any(f"{root[:-1]}{vowel}{root[-1:]}" in stems for vowel in "ео")


def _is_derived(short: str, long: str) -> bool:
    is_near = len(short) >= _SHORTEST_ROOT and len(long) - len(short) <= _LONGEST_SUFFIX
    return is_near and long.startswith(short)


def is_of_class(seen: Seen, word: Word) -> bool:
    return any(word.is_a(role) and test(seen) for role, test in CLASSES.items())


def is_in_state(seen: Seen, word: Word) -> bool:
    return any(word.is_a(role) and test(seen) for role, test in _STATES.items())


def best_mention(mentions: Sequence[Mention], words: Words, language: str) -> Mention | None:
    """The sentence that holds most of the words, if the prose as a whole holds them all."""

    def rank(mention: Mention) -> tuple[int, int]:
        exact = sum(stem(word.text, language) in mention.stems for word in words)
        akin = sum(is_akin(word, mention.stems, language) for word in words)
        return akin, exact

    every_stem = frozenset().union(*(mention.stems for mention in mentions))
    if not (words and all(is_akin(word, every_stem, language) for word in words)):
        return None
    best = max(mentions, key=rank)
    return best._replace(sentence=typeset(best.sentence))


def holds_at_hand(mention: Mention, words: Words, language: str) -> bool:
    return any(is_akin(word, mention.present, language) for word in words)
