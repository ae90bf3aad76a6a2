"""A clause and its scope: the ways of finding one, several or two things in its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Self

from ...words import stem
from ..master.events import Seen
from ..master.observation import View
from .clauses import Clause
from .naming import common_nouns
from .phrases import PREPOSITIONS, Words, has, meaningful, phrases_in, split_at, without
from .preferences import Preference, is_way
from .readings import IncompleteError, UnreadError
from .scope import Scope
from .selectors import is_selector, number_in
from .vocabulary import vocabulary_of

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
    def view(self) -> View:
        return self.scope.view

    @property
    def metres(self) -> float | None:
        return self.clause.quantities.get("metres")

    @property
    def runs(self) -> bool:
        return self.verb in ("run", "run_around")

    @property
    def is_bare(self) -> bool:
        """Whether nothing is named. A French article on its own is a pronoun."""
        is_pronoun = self.scope.language == "fr" and has(self.words, "article")
        return not meaningful(self.words) and not (is_pronoun and self.scope.mentioned)

    def named(self, *preferences: Preference) -> list[Seen]:
        """All that its words, taken as one name, fit best. It may be nothing."""
        return self.scope.matches(self.words, *preferences)

    def named_by_any_word(self) -> list[Seen]:
        return [seen for word in meaningful(self.words) for seen in self.scope.matches((word,))]

    def use_all_words(self) -> None:
        """Tell `accounting` that the reading leaves none of them out."""
        self.scope.used.update(self.words)

    def without(self, *roles: str) -> Self:
        return self.with_words(without(self.words, *roles))

    def with_words(self, words: Words) -> Self:
        return replace(self, clause=replace(self.clause, words=words))

    def with_verb(self, verb: str) -> Self:
        return replace(self, clause=replace(self.clause, verb=verb))

    def without_its_verb(self) -> Self:
        """For when what looked like a verb is only one of the words."""
        return replace(self, clause=replace(self.clause, verb=None, words=self.clause.whole))

    def without_unknown_words(self) -> Self | None:
        """None if there are none, if they are its very object, or if they describe a door."""
        scope, words = self.scope, self.words
        known = tuple(word for word in words if word.roles or scope.is_name(word.text))
        has_an_object = any(map(scope.names_a_thing, phrases_in(words)[0]))
        nouns = common_nouns(scope.language)
        if any(stem(word.text, scope.language) in nouns for word in words if word not in known):
            return None
        if known == words or not has_an_object or any(map(is_way, scope.matches(known))):
            return None
        return self.with_words(known)

    @property
    def before_the_verb(self) -> Words:
        return tuple(takewhile(lambda word: word in self.words, self.clause.whole))

    @property
    def quoted(self) -> Words:
        return tuple(word for word in self.words if word.is_quoted)

    def begins_an_order(self, words: Words) -> bool:
        """As `to go back` does in `tell him to go back`."""
        vocabulary = self.scope.vocabulary
        rest = [word.text for word in words[has(words[:1], "order_mark") :]]
        match = vocabulary.verb_at(rest, exactly=True)
        is_asked = has(words[:1], "about", "question") or has(words, "where", "how", "who")
        if is_asked or any(word.is_quoted for word in words):
            return False
        return bool(match and match.verb in vocabulary.actions and not self.scope.is_name(rest[0]))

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
        scope = self.scope
        in_sight = [seen for seen in scope.everything if preferences and not seen.remembered]
        suitable = [seen for seen in in_sight if all(suits(seen) for suits in preferences)]
        if len(suitable) != 1 and preferences:
            suitable = [seen for seen in scope.latest if not scope.is_held(seen)]
            suitable = list(filter(preferences[0], suitable))
        if len(suitable) == 1:
            return suitable[0]
        raise self.incomplete()

    def target_id(self, *preferences: Preference) -> str | None:
        """For a command that may leave out what is obvious."""
        if self.is_bare or self.is_only("surroundings", "floor", "wall", "ceiling", "all"):
            return None
        return self.scope.find(self.words, *preferences).id

    def targets(self, *preferences: Preference, everything: Preference) -> list[Seen]:
        """Reads lists, plurals, `them`, `all` and `all but`. `everything` is what `all` means."""
        wanted, excepted = split_at(self.words, "except")
        if not (meaningful(wanted) or (has(wanted, "them") and not self.is_bare)):
            return [self.target(*preferences)]
        is_one_name = self.scope.matches(wanted) or not meaningful(wanted)
        parts = [wanted] if is_one_name else _listed(wanted)
        found = [seen for part in parts for seen in self._several(part, preferences, everything)]
        for part in _listed(excepted):
            left_out = self._several(part, preferences, lambda _: True, is_loose=True)
            found = [seen for seen in found if seen not in left_out]
        if not found:
            raise UnreadError("dungeon_parser.nothing_suits")
        self.scope.used.update(word for word in self.words if word.is_a("except"))
        return list({seen.id: seen for seen in found}.values())

    def _several(
        self,
        words: Words,
        preferences: Sequence[Preference],
        everything: Preference,
        *,
        is_loose: bool = False,
    ) -> list[Seen]:
        """What one part of a list means. If `is_loose`, a name means all that answer to it."""
        scope, content = self.scope, meaningful(without(words, "all"))
        if has(words, "all") and not (has(content, "them") and len(scope.matches(content)) > 1):
            found = self._all_of(without(content, "them"), preferences, everything)
        else:
            count = number_in(content[:1]) if has(content[:1], "number") else None
            name = content[1:] if count else content
            name_words = name if name != meaningful(words) else words
            named = scope.matches(name_words, *preferences, every=True)
            namings = list(map(scope.naming, named))
            is_plural = len(name) == 1 and all(each.is_plural(name[0]) for each in namings)
            is_a_group = has(content or words, "them")
            is_several = is_loose or is_a_group or is_plural
            if not (named and is_several and count in (None, len(named))):
                return [scope.find(words, *preferences)]
            found = list(filter(everything, named)) if is_plural and len(named) > 1 else []
            found = found or named
        scope.used.update(words)
        return found

    def _all_of(
        self, kind: Words, preferences: Sequence[Preference], everything: Preference
    ) -> list[Seen]:
        scope = self.scope
        kind = without(kind, "surroundings", "floor", "number") if not scope.matches(kind) else kind
        field = scope.matches(kind, *preferences[:1], every=True) if kind else []
        if kind and not field:
            field = [scope.find(kind, *preferences)]
        if not any(map(everything, field)):
            if preferences and any(map(preferences[0], field)):
                return list(filter(preferences[0], field))  # `open all the doors`
            # `take all from the cupboard`
            holders = [seen.id for seen in field]
            field = [s for s in scope.everything if not kind or getattr(s, "parent", "") in holders]
        return [seen for seen in field if everything(seen) and not seen.remembered]

    def pair(self, first: Preference, second: Preference) -> tuple[Seen, Seen | None]:
        """Two things in either order, the one that suits `first` first; or else just one."""
        whole = self.named(first)
        is_suitable = whole and (first(whole[0]) or is_way(whole[0]))
        if self.is_bare or (is_suitable and not has(self.words[1:], *PREPOSITIONS)):
            return self.target(first), None
        leading = [word for word in self.words if not word.is_a("filler", "i")]
        if whole and has(leading[:1], *PREPOSITIONS):
            raise self.incomplete()  # "throw something into the well"
        splits = list(self._splits())
        for before, after in splits:
            for one, other in ((before, after), (after, before)):
                items, targets = self.scope.matches(one, first), self.scope.matches(other, second)
                if items and targets and first(items[0]) and items[0] not in targets:
                    return self.scope.find(one, first), self.scope.find(other, second)
        if whole:
            return self.target(first), None
        before, after = splits[0] if splits else ((), ())
        if not has(after[:1], *PREPOSITIONS):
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
        for at in sorted(cuts, key=lambda at: not words[at].is_a(*PREPOSITIONS)):
            after = words[at:]
            if after[0].is_a("down") and meaningful(after[1:]):
                after = (replace(after[0], roles=frozenset({"link"})), *after[1:])
            yield words[:at], after


def _listed(words: Words) -> Iterator[Words]:
    """In `tables 1 and 2`, the name carries over."""
    name: Words = ()
    while words:
        part, words = split_at(words, "and")
        own = tuple(word for word in meaningful(part) if not is_selector(word))
        if meaningful(part):
            yield part if own else (*name, *part)
        name = own or name
