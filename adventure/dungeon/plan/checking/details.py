"""What a plan's prose names, and its player could not examine or would learn nothing from."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ....tables import comma_list, read_table
from ....words import fold, stem
from ...narrator.names import names_in
from ...parser.naming import naming_of, naming_of_text
from ..model.plan import LinkKind, Place, Plan
from ..model.script import Cue
from ..model.text import Text
from ..model.things import Appearance, Presence

_WORD = re.compile(r"[^\W\d_]+")
_QUOTATION = re.compile(r'"[^"]*"|«[^»]*»|“[^”]*”')
_SENTENCE_END = re.compile(r"[.!?]")
# An article, an adjective and a noun.
_SUBJECT_WORDS = 3


class Gap(NamedTuple):
    owner: str  # the id of the place, thing or way to be mended
    code: str
    word: str = ""


class _Examinable(NamedTuple):
    id: str
    look: Appearance
    has_text: bool


def gaps_in_details(plan: Plan) -> Iterator[Gap]:
    """Each is told once, in the first of the plan's languages that shows it."""
    scripted = {each.owner for each in plan.reactions if each.cue is Cue.EXAMINE}
    for place in plan.places.values():
        around = [
            _Examinable(name, look, name in scripted or any((look.text, look.glance, look.label)))
            for name, look in _looks(plan, place)
        ]
        for language, _ in place.text.versions:
            yield from _PlaceProse(plan, place, around, language).gaps()
    for link in plan.links.values():
        if not (link.look.text or link.look.glance or link.id in scripted) and _is_named(link.look):
            yield Gap(link.id, "undescribed")


def _is_named(look: Appearance) -> bool:
    """Whether a way's name says more than that it is a door."""
    if look.kind == LinkKind.JUNCTION or not look.name:
        return False
    language = look.name.language_for("")
    plain = naming_of(Appearance(look.kind), language).stems
    return any(name - plain for name in naming_of(look, language).shown_stems)


def _looks(plan: Plan, place: Place) -> Iterator[tuple[str, Appearance]]:
    yield from ((name, plan.things[name].look) for name in place.things)
    yield from ((name, plan.links[name].look) for name in place.links)
    yield from ((name, shaft.look) for name in place.shafts if (shaft := plan.places[name].shaft))


class _PlaceProse:
    """One place, as it reads in one language."""

    def __init__(self, plan: Plan, place: Place, around: list[_Examinable], language: str) -> None:
        self._place, self._around, self._language = place, around, language
        self._things = [plan.things[name] for name in place.things]
        shown = [thing for thing in self._things if thing.presence is Presence.PLAIN]
        prose = [place.text, place.night_text, place.signs.sound]
        prose += [thing.look.glance for thing in shown]
        self._described = self._roots(w for text in prose for w in _WORD.findall(self._plain(text)))

    def _plain(self, text: Text) -> str:
        """Without what is quoted or compared with, which need not be here."""
        words = dict(text.versions).get(self._language, "")
        return _comparison(self._language).sub("", _QUOTATION.sub("", words))

    def _roots(self, words: Iterator[str]) -> dict[str, str]:
        return {stem(fold(word), self._language): word for word in words}

    def gaps(self) -> Iterator[Gap]:
        yield from self._missing()
        yield from self._shared()

    def _subjects(self) -> Iterator[str]:
        """The words that open the sentences which are told on examining something."""
        for thing in self._things:
            for sentence in _SENTENCE_END.split(self._plain(thing.look.text)):
                words = _WORD.findall(sentence)[:_SUBJECT_WORDS]
                if words and fold(words[0]) in _listed(self._language, "articles"):
                    yield from words

    def _missing(self) -> Iterator[Gap]:
        language = self._language
        own_name = naming_of_text(self._place.name, language).stems
        for root, word in (self._roots(self._subjects()) | self._described).items():
            if _singular(fold(word), language) not in _concrete_nouns(language):
                continue
            named = [each for each in self._around if root in naming_of(each.look, language).stems]
            if not named and root not in own_name:
                yield Gap(self._place.id, "unexaminable", word)
            elif named and not any(each.has_text for each in named):
                yield Gap(named[0].id, "undescribed")

    def _shared(self) -> Iterator[Gap]:
        """Two things of the description that are names of one, and so get the same answer."""
        names = {thing.id: self._names(thing.look) for thing in self._things}
        shown = frozenset().union(*(each[0] for each in names.values() if each))
        for thing in self._things:
            if thing.look.alive or not names[thing.id]:
                continue
            first, *others = names[thing.id]
            used = [name for name in others if name <= self._described.keys() and name - shown]
            for name in used if first & self._described.keys() else used[1:]:
                yield Gap(thing.id, "borrowed_text", self._described[min(name - shown)])

    def _names(self, look: Appearance) -> list[frozenset[str]]:
        language = self._language
        if look.name.language_for(language) != language:
            return []
        spelt = (next(iter(noun.spellings())) for noun in names_in(look.name, language))
        return [naming_of_text(Text(((language, name),)), language).stems for name in spelt]


@cache
def _listed(language: str, name: str) -> tuple[str, ...]:
    return tuple(map(fold, comma_list(read_table("dungeon", "prose.toml")[language][name])))


@cache
def _comparison(language: str) -> re.Pattern[str]:
    openings = "|".join(comma_list(read_table("dungeon", "prose.toml")[language]["comparisons"]))
    return re.compile(rf"\b(?:{openings})\b[^,.;:]*", re.IGNORECASE)


@cache
def _concrete_nouns(language: str) -> frozenset[str]:
    return frozenset(_singular(noun, language) for noun in _listed(language, "nouns"))


def _singular(word: str, language: str) -> str:
    """Outside Russian a stem would be too loose, and take "painted" for "painting"."""
    return stem(word, language) if language == "ru" else word.removesuffix("s").removesuffix("x")
