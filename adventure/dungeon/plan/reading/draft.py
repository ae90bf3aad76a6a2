"""A plan while it is being read: what has been built, and which names are in use."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .....common.language import LANGUAGES
from ..model.kinds import KINDS
from ..model.plan import Link, Place, Risk
from ..model.script import Hint, Reaction
from ..model.things import NO_SIGNS, Signs, Thing
from ..problems import AlreadyReportedError, Origin, PlanError, Report, closest
from .syntax import Field, Reading, Statement

LIMITS = {"places": 5000, "ways": 20_000, "things": 100_000, "marks": 500}

_ID = re.compile(r"[^\W_][\w-]{0,59}")


class Mention(NamedTuple):
    """A name that must turn out to be one of some sorts, such as `place` or `creature`."""

    origin: Origin
    name: str
    sorts: tuple[str, ...]


@dataclass
class Draft:
    reading: Reading
    places: dict[str, Place] = field(default_factory=dict)
    links: dict[str, Link] = field(default_factory=dict)
    things: dict[str, Thing] = field(default_factory=dict)
    zones: dict[str, Risk] = field(default_factory=dict)
    reactions: list[Reaction] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)
    flats: set[str] = field(default_factory=set)
    origins: dict[str, Origin] = field(default_factory=dict)
    translations: dict[str, list[Field]] = field(default_factory=dict)
    mentions: list[Mention] = field(default_factory=list)
    # The flags and timers that some effect sets, each as `flag NAME` or `timer NAME`.
    signals: set[str] = field(default_factory=set)
    # Ids that look like a misspelt flag, with that flag.
    doubtful: dict[str, str] = field(default_factory=dict)
    surgery_signs: Signs = NO_SIGNS
    marks: int = 0  # boundaries that are marks in a passage, each of which takes a search
    _repeats: Counter[str] = field(default_factory=Counter)

    @property
    def report(self) -> Report:
        return self.reading.report

    @cached_property
    def links_of(self) -> dict[str, list[Link]]:
        """By place. Like `neighbours`, it must not be asked for until all links are made."""
        found: dict[str, list[Link]] = defaultdict(list)
        for link in self.links.values():
            for end in link.ends:
                found[end.place].append(link)
        return found

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        by_place = self.links_of.items()
        return {at: [link.end_beyond(at).place for link in links] for at, links in by_place}

    def name(self, statement: Statement) -> str:
        """Take the statement's first word as its id."""
        if not statement.words:
            raise PlanError("needs_id", word=statement.keyword)
        return self.register(statement, valid_id(statement.words.pop(0)))

    def register(self, statement: Statement, name: str) -> str:
        if name in self.origins:
            first = self.origins[name]
            raise PlanError("id_taken", name=name, line=first.line, file=first.source[-40:])
        self.origins[name] = statement.origin
        statement.id = name
        for translated in self.translations.pop(name, ()):
            statement.add_field(translated)
        return name

    def unused_id(self, stem: str) -> str:
        """`hall.cupboard`, then `hall.cupboard-2`."""
        while True:
            self._repeats[stem] += 1
            name = stem if self._repeats[stem] == 1 else f"{stem}-{self._repeats[stem]}"
            if name not in self.origins:
                return name

    def place(self, name: str) -> Place:
        if name in self.places:
            return self.places[name]
        if name in self.origins and self.report.errors:
            raise AlreadyReportedError
        raise PlanError("unknown_place", name=name, meant=closest(name, self.places))

    def check_limit(self, what: str, count: int) -> None:
        if count >= LIMITS[what]:
            raise PlanError(f"too_many_{what}", most=LIMITS[what])

    def mention(self, origin: Origin, name: str, *sorts: str) -> str:
        self.mentions.append(Mention(origin, name, sorts))
        return name

    def check_mentions(self) -> None:
        for origin, name, sorts in self.mentions:
            if sorts[0] in ("flag", "timer"):
                if f"{sorts[0]} {name}" not in self.signals:
                    self.report.error(origin, f"never_set_{sorts[0]}", name=name)
            elif not self._sorts_of(name).intersection(sorts):
                self._report_misuse(origin, name)
            self.doubtful.pop(name, None)
        for name, flag in self.doubtful.items():
            self.report.warn(self.origins[name], "id_like_flag", name=name, meant=flag)
        # After another mistake, a translation may be of something that could not be built.
        for name, fields in () if self.report.errors else self.translations.items():
            self._report_misuse(fields[0].origin, name)

    def _report_misuse(self, origin: Origin, name: str) -> None:
        if name not in self.origins:
            meant = closest(name, self.origins)
            self.report.add(origin, PlanError("unknown_name", name=name, meant=meant))
        elif self._sorts_of(name) - {"kind"} or not self.report.errors:
            self.report.error(origin, "wrong_sort", name=name)

    def _sorts_of(self, name: str) -> set[str]:
        place, thing = self.places.get(name), self.things.get(name)
        sorts = {
            "kind": name in KINDS,
            "place": place,
            "way": name in self.links or (place and place.shaft),
            "thing": thing,
            "creature": thing and thing.creature,
            "game": thing and thing.game,
        }
        return {sort for sort, holds in sorts.items() if holds}


def valid_id(word: str) -> str:
    if not _ID.fullmatch(word):
        raise PlanError("bad_id", word=word)
    return word


def language_of(statement: Statement) -> str:
    word = statement.next_word()
    if word not in LANGUAGES:
        raise PlanError("unknown_language", word=word)
    return word
