"""What the player can name just now, and which of it some words mean."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Self

from ...words import fold, near_words, stem
from ..master.events import Seen
from ..master.observation import Observation, ThingView, WayKind, WayView
from ..narrator.references import oriented, plain_name
from ..plan.model.plan import Form
from ..plan.model.text import NO_TEXT, Text
from ..plan.model.things import Appearance
from .descriptions import (
    Mention,
    best_mention,
    holds_at_hand,
    is_akin,
    is_diminutive_of,
    is_in_state,
    is_of_class,
    mentions_in,
    mentions_of,
)
from .memory import ConversationMemory
from .naming import BY_HEAD, BY_STEMS, Naming, common_nouns, naming_of, naming_of_text, stems_in
from .phrases import Word, Words, as_named, has, is_just, meaningful, phrases_in, without
from .preferences import (
    Preference,
    has_a_door,
    is_creature,
    is_doorway,
    is_onward,
    is_portable,
    is_shut,
    is_way,
)
from .readings import AmbiguousError, Correction, SceneryError, UnreadError
from .selectors import Fit, fit_of, is_selector, select
from .vocabulary import vocabulary_of

_NAMED_BY_WAY_KIND = (WayKind.LADDER, WayKind.OVERHEAD)
_LONGEST_ECHO = 60
# An id that no thing of a plan can have.
_SOMEONE_ELSEWHERE = " "


class Scope:
    def __init__(
        self,
        observation: Observation,
        language: str,
        memory: ConversationMemory,
        places: Callable[[], Mapping[str, Sequence[Text]]] = dict,
    ) -> None:
        """`places` gives the names of the places visited, by id."""
        self.observation = observation
        self.view = oriented(observation.view)
        self.language = language
        self.vocabulary = vocabulary_of(language)
        self._places = places
        self.held = observation.held
        self.everything: tuple[Seen, ...] = (*self.view.ways, *self.view.things, *self.held)
        self.memory = memory
        self.mentioned = memory.mentioned
        # The answers given to "which?".
        self.chosen: Sequence[str] = ()
        self.corrections: list[Correction] = []
        # The words that a reader has taken up for some other purpose than naming its target.
        self.used: set[Word] = set()

    @cached_property
    def _candidates(self) -> list[tuple[Seen, Naming]]:
        return [(seen, self.naming(seen)) for seen in self.everything]

    @cached_property
    def _stems(self) -> frozenset[str]:
        return frozenset().union(*(naming.stems for _, naming in self._candidates))

    def afresh(self) -> Self:
        """For another try at the same clause."""
        scope = copy(self)
        scope.corrections, scope.used = [], set()
        return scope

    def naming(self, seen: Seen) -> Naming:
        also = seen.kind if isinstance(seen, WayView) and seen.kind in _NAMED_BY_WAY_KIND else ""
        return naming_of(seen.look, self.language, also)

    def is_name(self, word: str) -> bool:
        return stem(word, self.language) in self._stems

    def is_a_word(self, word: str) -> bool:
        """Whether it names something, here or elsewhere, and so is no typo."""
        root = stem(word, self.language)
        if self.vocabulary.verb_at([word], exactly=True):
            return True
        if root in self._stems or root in common_nouns(self.language) or root in self._prose_stems:
            return True
        names = (name for names in self._places().values() for name in names)
        namings = [naming_of_text(name, self.language) for name in names]
        namings += [naming_of(look, self.language) for look in self.memory.last_seen_in]
        return any(root in naming.stems for naming in namings)

    @property
    def latest(self) -> list[Seen]:
        """What was last spoken of, if it is still here."""
        return [seen for seen in self.everything if seen.id in self.mentioned[:1]]

    def is_latest(self, seen: Seen) -> bool:
        return seen.id in self.mentioned[:1]

    @property
    def has_company(self) -> bool:
        return any(map(is_creature, self.view.things))

    @property
    def interlocutor(self) -> str | None:
        here = [thing.id for thing in self.view.things if is_creature(thing)]
        return self.memory.interlocutor if self.memory.interlocutor in here else None

    def names_a_thing(self, word: Word) -> bool:
        return not word.is_small and self.is_name(word.text)

    def is_in_a_name(self, word: Word, words: Words) -> bool:
        """As `round` is in `go to the round pit`."""
        return any(word.text in self.naming(seen).small for seen in self.matches(words))

    def names_another(self, words: Words, name: str | None) -> bool:
        return name is not None and any(seen.id != name for seen in self.matches(words))

    def creature_called(self, words: Words) -> str | None:
        """The id of the one creature here of that name, or a stand-in for one met elsewhere."""
        named = [seen for seen in self.matches(words, is_creature) if is_creature(seen)]
        if len(named) == 1:
            return named[0].id
        met = (look for look in self.memory.last_seen_in if look.alive)
        return _SOMEONE_ELSEWHERE if any(self._fits_look(words, look) for look in met) else None

    def is_held(self, seen: Seen) -> bool:
        return any(thing.id == seen.id for thing in self.held)

    def find(self, words: Words, *preferences: Preference) -> Seen:
        """The one thing meant. Each preference in turn narrows the field, if any passes it."""
        found = self.matches(words, *preferences)
        if not found and has(words, "any"):
            found = self.matches(without(words, "any"), *preferences)[:1]
        if not found and has(words[:1], "up", "down", "back", "onward"):
            # Here they are prepositions: "look down the pit", "listen behind the door".
            found = self.matches(words[1:], *preferences)
        particles = ("up", "down", "back")
        if not found and has(words[-1:], *particles) and meaningful(without(words, *particles)):
            # "Gulp it down". Whether the verb has a use for them is checked later.
            return self.find(without(words, *particles), *preferences)
        found = (
            found
            or self.described(words, *preferences)
            or self._named_indirectly(words, preferences)
        )
        if not found:
            found = self.matches(corrected := self._corrected(words), *preferences)
            if not found:
                raise self.error_about(words)
            self.corrections += [
                Correction(old.typed, new.typed)
                for old, new in zip(words, corrected, strict=True)
                if old != new
            ]
        self.used.update(meaningful(words))
        return self.one_of(found)

    def described(self, words: Words, *preferences: Preference) -> list[Seen]:
        """What is named with the help of its description, state or class: `the crooked notice`."""
        content = meaningful(words)
        selectors = [word for word in content if is_selector(word) and not word.is_a("behind")]
        telling = [word for word in content if not (is_selector(word) or word.is_a("one"))]
        head = meaningful(phrases_in(words)[0])
        field = [
            seen
            for seen in self.everything
            if telling and (has(content, "one") or any(self._is_called(seen, w) for w in head))
            # "The heap of papers" is the papers.
            if all(self.is_said_of(seen, w) or w.is_a("surroundings") for w in telling)
            if any(self.is_said_of(seen, word) for word in telling)
        ]
        by_name = [seen for seen in field if any(map(self.naming(seen).has, head))]
        latest = [seen for seen in field if self.is_latest(seen) and not is_way(seen)]
        field = by_name or (latest if not selectors else []) or field
        return self._preferred(select(field, selectors) if selectors else field, preferences)

    def _is_called(self, seen: Seen, word: Word) -> bool:
        naming = self.naming(seen)
        is_a_diminutive = self.language == "ru" and is_diminutive_of(word, naming.stems)
        return naming.has(word) or is_of_class(seen, word) or is_a_diminutive

    def _named_indirectly(self, words: Words, preferences: Sequence[Preference]) -> list[Seen]:
        """A thing in hand by its description or its giver, or a door by its sign or its room."""
        content = meaningful(words)
        if is_way in preferences:
            ways = self.ways_to(without(words, "door", "question"))
            return ways or list(filter(is_way, self.mentioning(words)))
        gift = tuple(word for word in content if not self.creature_called((word,)))
        named = self.matches(gift, *preferences) if gift and gift != content else []
        held = filter(self.is_held, named or self.mentioning(words))
        return list(filter(preferences[0], held)) if preferences else []

    def mentioning(self, words: Words) -> list[Seen]:
        """Those whose name and description, between them, hold all the words."""
        content = meaningful(words)
        return [
            seen
            for seen in self.everything
            if content and not seen.remembered and all(self.is_said_of(seen, w) for w in content)
        ]

    def is_said_of(self, seen: Seen, word: Word) -> bool:
        """Of its name, state or description, of what it is in, or of where it leads."""
        if self._is_called(seen, word) or is_in_state(seen, word):
            return True
        if word.is_a("secret") and seen.id in self.memory.found:
            return True
        holders = [each for each in self.everything if each.id == getattr(seen, "parent", "")]
        stems = self.naming(seen).stems.union(
            naming_of_text(self.name_beyond(seen), self.language).stems,
            *(stems_in(text, self.language) for text in self.memory.sensed.get(seen.id, ())),
            *(self.naming(holder).stems for holder in holders),
            *(mention.stems for mention in mentions_of(seen, self.language)),
        )
        return is_akin(word, stems, self.language)

    def name_beyond(self, seen: Seen) -> Text:
        glimpse = self.memory.places_beyond.get(seen.id)
        if glimpse and glimpse.place != self.view.place:
            return glimpse.name
        return seen.leads_to if isinstance(seen, WayView) else NO_TEXT

    def ways_to(self, words: Words, *, in_full: bool = False) -> list[Seen]:
        """The ways here that are known to lead to the place of that name."""
        return [
            way
            for way in self.view.ways
            if self.fits_text(words, name := self.name_beyond(way))
            if not in_full or naming_of_text(name, self.language).fit(meaningful(words)) > BY_HEAD
        ]

    def matches(self, words: Words, *preferences: Preference, every: bool = False) -> list[Seen]:
        """Those that the words fit best, or with `every` all that they fit well."""
        content = meaningful(words)
        if len(content) == 1 and (ids := content[0].stands_for):
            meant = [seen for seen in self.everything if seen.id in ids]
            return self._preferred(meant, preferences)
        if content and all(word.is_a("it", "them", "person") for word in content):
            return self._by_pronoun(content, preferences)
        if not content:
            # French puts its pronouns where an article would stand: `prends-la`.
            is_pronoun = self.language == "fr" and has(words, "article")
            return self._by_pronoun(words, preferences) if is_pronoun else []
        fits = self._best_named(words, preferences)
        if fits and fits[0].selectors:
            # Among things that only half fit, "door 2" would find the second door tracker.
            fits = [fit for fit in fits if fit.quality >= BY_HEAD] or fits
            picked = select([fit.seen for fit in fits], fits[0].selectors)
            fits = [fit for fit in fits if fit.seen in picked]
        if not every and any(fit.seen.look.name and fit.quality >= BY_STEMS for fit in fits):
            # A plan's own "arch" comes before the openings, which only answer to that word.
            fits = [fit for fit in fits if fit.quality >= BY_STEMS]
        if all(is_way(fit.seen) for fit in fits) and not has(words, "door"):
            # So does an "arch of figures" before a gate, and an opening before a "ragged hole".
            fits = [fit for fit in fits if self._is_shown_as(fit.seen, content)] or fits
        if has(words, "door") and all(is_way(fit.seen) for fit in fits):
            # An opening answers to "door" only where no door leads on.
            doors = [fit for fit in fits if has_a_door(fit.seen)]
            fits = doors if any(is_onward(fit.seen) for fit in doors) else fits
        preferred = {seen.id for seen in self._preferred([fit.seen for fit in fits], preferences)}
        fits = [fit for fit in fits if fit.seen.id in preferred]
        best = max((fit.rank for fit in fits), default=0)
        return [fit.seen for fit in fits if fit.rank >= (min(best, BY_HEAD) if every else best)]

    def _is_shown_as(self, seen: Seen, words: Words) -> bool:
        if seen.look.name:
            return self.fits_text(words, seen.look.name)
        return self.naming(seen).fit(words) >= BY_STEMS

    def _preferred(self, options: list[Seen], preferences: Sequence[Preference]) -> list[Seen]:
        for suits in (*preferences[:1], _is_in_sight, *preferences[1:], self._is_at_hand):
            options = list(filter(suits, options)) or options
        return options

    def _best_named(self, words: Words, preferences: Sequence[Preference]) -> list[Fit]:
        """Those whose names take up most of the words."""
        content = meaningful(words)
        fits = [fit for each in self._candidates if (fit := fit_of(*each, content))]
        if has(content, "other"):
            fits = [fit for fit in fits if not self.is_latest(fit.seen)] or fits
        small = {word.text for word in words}
        fits = [
            fit._replace(named=fit.named + len(small & self.naming(fit.seen).small)) for fit in fits
        ]
        most = max((fit.named for fit in fits), default=0)
        fits = [fit for fit in fits if fit.named == most]
        if not most:
            suitable = [fit for fit in fits if all(suits(fit.seen) for suits in preferences[:1])]
            doorways = [fit for fit in fits if is_doorway(fit.seen)]
            # Only doorways are listed by number, so a number on its own means one of them.
            is_a_number = has(content, "number") and all(is_way(fit.seen) for fit in suitable)
            fits = doorways if is_a_number and doorways else suitable
            if has(content, "last") and len({fit.seen.look.kind for fit in fits}) > 1:
                return []  # the last of what?
        return fits

    def one_of(self, options: Sequence[Seen]) -> Seen:
        if picked := [seen for seen in options if seen.id in self.chosen]:
            return picked[0]
        if len(options) == 1 or _are_interchangeable(options):
            return min(options, key=lambda seen: seen.distance)
        raise AmbiguousError(tuple(sorted(options, key=lambda seen: not is_onward(seen))))

    def places_named(self, words: Words, *, in_full: bool = False) -> list[str]:
        """The ids of the places, visited or seen through a door, that the words fit best."""
        glimpsed = {each.place: [each.name] for each in self.memory.places_beyond.values()}
        content = meaningful(words)
        fits = [
            (naming.fit(content), place)
            for place, names in (glimpsed | dict(self._places())).items()
            for name in names
            if content and all(map((naming := naming_of_text(name, self.language)).has, content))
        ]
        best = max(max(fits, default=(0, ""))[0], BY_STEMS * in_full)
        return list(dict.fromkeys(place for fit, place in fits if fit == best))

    def has_visited(self, place: str) -> bool:
        return place in self._places()

    def fits_text(self, words: Words, name: Text) -> bool:
        content = meaningful(words)
        return bool(name and content) and all(map(naming_of_text(name, self.language).has, content))

    def glimpsed(self, words: Words) -> list[ThingView]:
        """What is named among the things that were seen through a door or a window."""
        content = meaningful(without(words, "it", "person"))
        things = self.memory.beyond.values()
        return [thing for thing in things if all(map(self.naming(thing).has, content))]

    def place_last_seen(self, words: Words) -> str | None:
        """The place where what is named was last seen, if that is elsewhere."""
        for look, place in reversed(self.memory.last_seen_in.items()):
            if self._fits_look(words, look) and place != self.view.place:
                return place
        return None

    def _fits_look(self, words: Words, look: Appearance) -> bool:
        content = meaningful(words)
        return bool(content) and all(map(naming_of(look, self.language).has, content))

    def shut_in(self, name: Words, words: Words) -> str | None:
        """The shut container here that held what is named, or that the other words name."""
        holders = [at for look, at in self.memory.holders.items() if self._fits_look(name, look)]
        holders += [seen.id for phrase in phrases_in(words)[1:] for seen in self.matches(phrase)]
        shut = (thing.id for thing in self.view.things if is_shut(thing) and thing.id in holders)
        return next(shut, None) if meaningful(name) else None

    def door_elsewhere(self, words: Words) -> tuple[str, str] | None:
        """The way of that name in another place, and that place: `the cellar`, for its door."""
        name = meaningful(without(words, "back", "up", "down"))
        found = [
            (way, place)
            for way, (look, place) in self.memory.named_ways.items()
            if place != self.view.place and self.fits_text(name, look.name)
        ]
        return found[0] if len(found) == 1 and not is_just(name, "door", "way") else None

    def error_about(self, words: Words) -> UnreadError:
        """The error to raise, about the first of the phrases that names nothing."""
        words = next((each for each in phrases_in(words) if not self.matches(each)), words)
        content = meaningful(words)
        if has(content, "person") and len(content) == 1 and not self.has_company:
            return UnreadError("dungeon.refused.nobody_here")
        if all(word.is_a("it", "them", "person") for word in content):
            return UnreadError("dungeon_parser.no_antecedent")
        if self.glimpsed(words):
            return UnreadError("dungeon_parser.beyond")
        telling = tuple(w for w in without(content, "quality", "any", "all") if not is_selector(w))
        is_of_a_way = any(is_way(seen) for word in telling for seen in self.matches((word,)))
        mention = None if is_of_a_way else self.mention_of(telling)
        is_at_hand = any(holds_at_hand(each, telling, self.language) for each in self._mentions)
        if self.place_last_seen(words) and not (mention and is_at_hand):
            return UnreadError("dungeon_parser.left_behind", content, words=echo(words))
        if mention:
            return SceneryError(echo(words), mention.sentence, mention.owner, is_at_hand=is_at_hand)
        key = "no_such_door" if is_of_a_way and len(content) > 1 else "not_here"
        return UnreadError(f"dungeon_parser.{key}", content, words=echo(words))

    def mention_of(self, words: Words) -> Mention | None:
        """Where the prose speaks of something that has no name of its own."""
        content = meaningful(without(words, "person", "self"))
        unnamed = tuple(word for word in content if not self.is_name(word.text))
        return best_mention(self._mentions, unnamed, self.language)

    def _is_at_hand(self, seen: Seen) -> bool:
        """In a passage, "the door" is the one that the player has stopped at."""
        return self.view.form is not Form.LINE or not is_way(seen) or seen.distance <= 1

    def _by_pronoun(self, words: Words, preferences: Sequence[Preference]) -> list[Seen]:
        by_id = {seen.id: seen for seen in self.everything}
        group = [by_id[name] for name in self.memory.group if name in by_id]
        if has(words, "them") and group:
            return group
        options = [by_id[name] for name in self.mentioned if name in by_id]
        if has(words, "person") or is_creature in preferences:
            creatures = [seen for seen in self.everything if is_creature(seen)]
            options = [seen for seen in options if is_creature(seen)][:1] or creatures
            # A French or Russian thing is also a `he` or a `she`.
            latest = self.latest
            # An English one is only if it could be a figure, as a scarecrow is.
            is_a_figure = any(getattr(s, "notable", False) and not is_portable(s) for s in latest)
            if is_creature in preferences or (self.language == "en" and not is_a_figure):
                return options
            return [s for s in latest if not (is_way(s) or self.is_held(s))] or options or latest
        # The last command may have named two things: "put the torch in the box and close it".
        recent = [*options[:2], *filter(self.is_held, options[2:])]
        if preferences and (suitable := list(filter(preferences[0], recent))):
            return suitable[:1]
        if self.latest:
            return options[:1]
        # With nothing here spoken of, it is the one way or thing in hand that suits.
        at_hand = (*self.view.ways, *(() if self.mentioned else self.held))
        suitable = [s for s in at_hand if preferences and all(suits(s) for suits in preferences)]
        return suitable if len(suitable) == 1 else []

    def _corrected(self, words: Words) -> Words:
        known = sorted(frozenset().union(*(naming.words for _, naming in self._candidates)))
        spellings = (each for seen in self.everything for each in plain_name(seen).spellings())
        spelt = {fold(word): word for each in spellings for word in each.split()}

        def put_right(word: Word) -> Word:
            is_known = word.roles or self.is_a_word(word.text)
            near = [] if word.roles or self.is_name(word.text) else near_words(word.text, known)
            # A real word may still have lost its last letter, as `vitré` has for `vitrée`.
            near = [each for each in near if not is_known or each == word.text + word.text[-1]]
            return replace(word, text=near[0], typed=spelt.get(near[0], near[0])) if near else word

        return tuple(map(put_right, words))

    @cached_property
    def _mentions(self) -> list[Mention]:
        return list(mentions_in(self.view, self.everything, self.memory.texts_told, self.language))

    @cached_property
    def _prose_stems(self) -> frozenset[str]:
        return frozenset().union(*(mention.stems for mention in self._mentions))


def _is_in_sight(seen: Seen) -> bool:
    return not seen.remembered


def _are_interchangeable(options: Sequence[Seen]) -> bool:
    return all(
        isinstance(seen, ThingView)
        and (seen.junk or (seen.look == options[0].look and seen.portable and not seen.container))
        for seen in options
    )


def echo(words: Words) -> str:
    """The player's words, to say back."""
    return as_named(words)[:_LONGEST_ECHO]
