"""A clause and its scope: the ways of finding one, several or two things in its words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from ..master.events import Seen
from .clauses import Clause
from .phrases import Words, has, meaningful, split_at
from .preferences import is_way
from .readings import IncompleteError, UnreadError
from .scope import Preference, Scope
from .selectors import is_selector, number_in
from .vocabulary import vocabulary_of

_PREPOSITIONS = ("link", "into", "with", "about", "down")
_NOWHERE = ("floor", "surroundings", "wall", "ceiling", "down", "up", "ahead")


@dataclass(frozen=True)
class Sentence:
    clause: Clause
    scope: Scope

    @property
    def verb(self) -> str:
        return self.clause.verb or ""

    @property
    def words(self) -> Words:
        return self.clause.words

    @property
    def is_bare(self) -> bool:
        """Whether nothing is named. A French article on its own is a pronoun."""
        is_pronoun = self.scope.language == "fr" and has(self.words, "article")
        return not meaningful(self.words) and not (is_pronoun and self.scope.mentioned)

    def with_words(self, words: Words) -> Self:
        return replace(self, clause=replace(self.clause, words=words))

    def amount(self, measure: str) -> float | None:
        """So many metres, seconds or degrees; failing that, a number given with no unit."""
        return self.clause.quantities.get(measure, number_in(meaningful(self.words)))

    def is_only(self, *roles: str) -> bool:
        """Whether it speaks of the floor, say, and nothing here goes by that name."""
        content = meaningful(self.words)
        is_general = bool(content) and all(word.is_a(*roles) for word in content)
        return is_general and not any(self.scope.is_name(word.text) for word in content)

    def names_nothing(self, *roles: str) -> bool:
        """Whether all its words play these parts. A direction is never taken for a name."""
        return all(
            word.is_a(*roles) and (is_selector(word) or not self.scope.matches((word,)))
            for word in meaningful(self.words)
        )

    def target(self, *preferences: Preference) -> Seen:
        """What is named; if nothing is, the only thing that suits, or else a question."""
        if not self.is_bare:
            return self.scope.find(self.words, *preferences)
        suitable = [
            seen
            for seen in self.scope.everything
            if preferences and not seen.remembered and all(wish(seen) for wish in preferences)
        ]
        if len(suitable) == 1:
            return suitable[0]
        raise self.incomplete()

    def target_id(self, *preferences: Preference) -> str | None:
        """For a command that may leave out what is obvious."""
        if self.is_bare or self.is_only("surroundings", "floor", "wall", "ceiling", "all"):
            return None
        return self.scope.find(self.words, *preferences).id

    def targets(self, *preferences: Preference, everything: Preference) -> list[Seen]:
        """Reads lists, plurals, `all` and `all but`. `everything` says what `all` takes in."""
        if several := list(filter(everything, self.plural(*preferences))):
            return several
        wanted, excepted = split_at(self.words, "except")
        if not has(wanted, "all"):
            if self.is_bare or not has(wanted, "and") or self.scope.matches(wanted):
                return [self.target(*preferences)]
            return [self.scope.find(part, *preferences) for part in _listed(wanted)]
        left_out = [seen for part in _listed(excepted) for seen in self.scope.matches(part)]
        kind = meaningful(tuple(word for word in wanted if not word.is_a("all")))
        field = self.scope.matches(kind, *preferences) if kind else []
        if kind and not field:
            raise self.scope.complaint(kind)
        if not any(map(everything, field)):
            # `take all from the cupboard`
            holders = [seen.id for seen in field]
            field = [
                seen
                for seen in self.scope.everything
                if not kind or getattr(seen, "parent", "") in holders
            ]
        found = [s for s in field if everything(s) and s not in left_out and not s.remembered]
        if not found:
            raise UnreadError("dungeon_parser.nothing_suits")
        return found

    def plural(self, *preferences: Preference) -> list[Seen]:
        """What `the vials` means. A synonym does not count, for it may well be a singular."""
        content = meaningful(self.words)
        named = self.scope.matches(self.words, *preferences) if len(content) == 1 else []
        if len(named) < 2 or any(map(is_way, named)):
            return []
        is_plural = all(self.scope.naming(seen).is_plural(content[0]) for seen in named)
        return named if is_plural else []

    def pair(self, first: Preference, second: Preference) -> tuple[Seen, Seen | None]:
        """Two things in either order, the one that suits `first` first; or else just one."""
        whole = self.scope.matches(self.words, first)
        is_one_name = whole and first(whole[0]) and not has(self.words[1:], *_PREPOSITIONS)
        if self.is_bare or is_one_name:
            return self.target(first), None
        splits = list(self._splits())
        for before, after in splits:
            for one, other in ((before, after), (after, before)):
                items, targets = self.scope.matches(one, first), self.scope.matches(other, second)
                if items and targets and first(items[0]) and items[0] not in targets:
                    return self.scope.one_of(items), self.scope.one_of(targets)
        if whole:
            return self.target(first), None
        before, after = splits[0] if splits else ((), ())
        if not has(after[:1], *_PREPOSITIONS):
            if meaningful(before) and self.scope.matches(before):
                return self.scope.find(before, first), self.scope.find(after, second)
            return self.target(first), None
        item = self.scope.find(before, first)
        if self.with_words(after).is_only(*_NOWHERE):
            return item, None
        return item, self.scope.find(after, second)

    def incomplete(self) -> IncompleteError:
        name = vocabulary_of(self.clause.language).verb_names.get(self.verb, "")
        return IncompleteError("dungeon_parser.what", verb=name.capitalize())

    def _splits(self) -> Iterator[tuple[Words, Words]]:
        """Each way to cut the words in two, those at a preposition first."""
        words = self.words
        cuts = [at for at in range(1, len(words)) if meaningful(words[at:])]
        cuts = [at for at in cuts if meaningful(words[:at]) or self.scope.language == "fr"]
        for at in sorted(cuts, key=lambda at: not words[at].is_a(*_PREPOSITIONS)):
            after = words[at:]
            if after[0].is_a("down") and meaningful(after[1:]):
                after = (replace(after[0], roles=frozenset({"link"})), *after[1:])
            yield words[:at], after


def _listed(words: Words) -> Iterator[Words]:
    while words:
        part, words = split_at(words, "and")
        if meaningful(part):
            yield part
