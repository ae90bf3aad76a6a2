"""What the player can name just now, and which of it some words mean."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from ...words import fold, near_words, stem
from ..master.events import Seen
from ..master.observation import DOORWAYS, Observation, ThingView, WayKind, WayView
from ..narrator.prose import plan_text
from ..narrator.references import clues_of, oriented, plain_name
from ..plan.model.plan import Form
from ..plan.model.text import Text
from .memory import ConversationMemory
from .naming import BY_HEAD, BY_STEMS, Naming, common_nouns, naming_of, naming_of_text, stems_in
from .phrases import Word, Words, as_named, has, meaningful, without
from .preferences import is_creature, is_onward, is_way
from .readings import AmbiguousError, Correction, UnreadError
from .selectors import Fit, fit_of, is_selector, select
from .tokens import texts
from .vocabulary import vocabulary_of

Preference = Callable[[Seen], bool]
_NAMED_BY_WAY_KIND = (WayKind.LADDER, WayKind.OVERHEAD)
_LONGEST_ECHO = 60
_SENTENCE = re.compile(r"(?:[^.!?“«]|[“«][^”»]*[”»]?)+[.!?]*")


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
        self._places = places
        self.held: tuple[ThingView, ...] = (*observation.carried, *observation.stored)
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

    def naming(self, seen: Seen) -> Naming:
        also = seen.kind if isinstance(seen, WayView) and seen.kind in _NAMED_BY_WAY_KIND else ""
        return naming_of(seen.look, self.language, also)

    def is_name(self, word: str) -> bool:
        return stem(word, self.language) in self._stems

    def is_a_word(self, word: str) -> bool:
        """Whether it names something, here or elsewhere, and so is no typo."""
        root = stem(word, self.language)
        if vocabulary_of(self.language).verb_at([word], exactly=True):
            return True
        if root in self._stems or root in common_nouns(self.language) or root in self._prose_stems:
            return True
        names = (name for names in self._places().values() for name in names)
        namings = [naming_of_text(name, self.language) for name in names]
        namings += [naming_of(look, self.language) for look in self.memory.acquaintances]
        return any(root in naming.stems for naming in namings)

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
        """The id of the one creature here of that name. One met elsewhere gets a blank id."""
        named = [seen for seen in self.matches(words, is_creature) if is_creature(seen)]
        if len(named) == 1:
            return named[0].id
        met = [naming_of(look, self.language) for look in self.memory.acquaintances if look.alive]
        content = meaningful(words)
        return " " if content and any(all(map(each.has, content)) for each in met) else None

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
        found = found or self.described(words, *preferences) or self._alluded_to(words, preferences)
        if not found:
            found = self.matches(corrected := self._corrected(words), *preferences)
            if not found:
                raise self.complaint(words)
            self.corrections += [
                Correction(old.typed, new.typed)
                for old, new in zip(words, corrected, strict=True)
                if old != new
            ]
        self.used.update(meaningful(words))
        return self.one_of(found)

    def described(self, words: Words, *preferences: Preference) -> list[Seen]:
        """What is named with the help of words from its description: `the crooked notice`."""
        content = meaningful(words)
        extra = [word for word in content if not (is_selector(word) or self.is_name(word.text))]
        rest = tuple(word for word in content if word not in extra and not word.is_a("one"))
        field = self.matches(rest, *preferences) if rest else []
        if not rest and has(content, "one"):
            field = list(self.everything)
        extra = [word for word in extra if not word.is_a("surroundings")]  # "the heap of papers"
        is_more = len(rest) < len(content)
        return [seen for seen in field if is_more and all(self.is_said_of(seen, w) for w in extra)]

    def _alluded_to(self, words: Words, preferences: Sequence[Preference]) -> list[Seen]:
        """A thing in hand by its description or its giver, or a door by its sign or its room."""
        content = meaningful(words)
        if is_way in preferences:
            return self.ways_to(without(words, "compartment", "question")) or list(
                filter(is_way, self.mentioning(words))
            )
        gift = tuple(word for word in content if not self.creature_called((word,)))
        named = self.matches(gift, *preferences) if gift and gift != content else []
        suits = preferences[0] if preferences else lambda _: False
        return [
            seen for seen in named or self.mentioning(words) if self.is_held(seen) and suits(seen)
        ]

    def mentioning(self, words: Words) -> list[Seen]:
        """Those whose name and description, between them, hold all the words."""
        content = meaningful(words)
        return [
            seen
            for seen in self.everything
            if content and not seen.remembered and all(self.is_said_of(seen, w) for w in content)
        ]

    def is_said_of(self, seen: Seen, word: Word) -> bool:
        prose = (seen.look.glance, seen.look.text, *clues_of(seen))
        root = stem(word.text, self.language)
        return self.naming(seen).has(word) or any(root in stems_in(t, self.language) for t in prose)

    def ways_to(self, words: Words) -> list[Seen]:
        """The ways here that are known to lead to the place of that name."""
        beyond = self.memory.places_beyond.items()
        names = {way: name for way, (place, name) in beyond if place != self.view.place}
        ways = self.view.ways
        return [way for way in ways if self.fits_text(words, names.get(way.id, way.leads_to))]

    def matches(self, words: Words, *preferences: Preference, every: bool = False) -> list[Seen]:
        """Those that the words fit best, or with `every` all that they fit well."""
        content = meaningful(words)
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
        if all(is_way(fit.seen) and fit.seen.look.name for fit in fits):
            # So does an "arch of figures" before a gate.
            fits = [fit for fit in fits if self.fits_text(words, fit.seen.look.name)] or fits
        for wish in (*preferences[:1], _is_in_sight, *preferences[1:], self._is_at_hand):
            fits = [fit for fit in fits if wish(fit.seen)] or fits
        best = max((fit.rank for fit in fits), default=0)
        return [fit.seen for fit in fits if fit.rank >= (min(best, BY_HEAD) if every else best)]

    def _best_named(self, words: Words, preferences: Sequence[Preference]) -> list[Fit]:
        """Those whose names take up most of the words."""
        content = meaningful(words)
        fits = [fit for each in self._candidates if (fit := fit_of(*each, content))]
        if has(content, "other"):
            fits = [fit for fit in fits if fit.seen.id not in self.mentioned[:1]] or fits
        small = {word.text for word in words}
        fits = [
            fit._replace(named=fit.named + len(small & self.naming(fit.seen).small)) for fit in fits
        ]
        most = max((fit.named for fit in fits), default=0)
        fits = [fit for fit in fits if fit.named == most]
        if not most:
            suitable = [fit for fit in fits if all(wish(fit.seen) for wish in preferences[:1])]
            doorways = [fit for fit in fits if getattr(fit.seen, "kind", None) in DOORWAYS]
            # Only doorways are listed by number, so a number on its own means one of them.
            is_a_number = has(content, "number") and all(is_way(fit.seen) for fit in suitable)
            fits = doorways if is_a_number and doorways else suitable
        return fits

    def one_of(self, options: Sequence[Seen]) -> Seen:
        if picked := [seen for seen in options if seen.id in self.chosen]:
            return picked[0]
        if len(options) == 1 or _are_interchangeable(options):
            return min(options, key=lambda seen: seen.distance)
        raise AmbiguousError(tuple(sorted(options, key=lambda seen: not is_onward(seen))))

    def places_named(self, words: Words) -> list[str]:
        """The ids of the visited places that the words fit best."""
        content = meaningful(words)
        fits = [
            (naming.fit(content), place)
            for place, names in self._places().items()
            for name in names
            if content and all(map((naming := naming_of_text(name, self.language)).has, content))
        ]
        best = max(fits, default=(0, ""))[0]
        return list(dict.fromkeys(place for fit, place in fits if fit == best))

    def fits_text(self, words: Words, name: Text) -> bool:
        content = meaningful(words)
        return bool(name and content) and all(map(naming_of_text(name, self.language).has, content))

    def glimpsed(self, words: Words) -> list[ThingView]:
        content = [word for word in meaningful(words) if not word.is_a("it", "person")]
        return [
            thing
            for thing in self.memory.beyond.values()
            if all(map(self.naming(thing).has, content))
        ]

    def home_of(self, words: Words) -> str | None:
        """The place where what is named was last seen, if that is elsewhere."""
        content = meaningful(words)
        for look, place in self.memory.acquaintances.items():
            is_named = content and all(map(naming_of(look, self.language).has, content))
            if is_named and place != self.view.place:
                return place
        return None

    def complaint(self, words: Words) -> UnreadError:
        content = meaningful(words)
        if all(word.is_a("it", "them", "person") for word in content):
            return UnreadError("dungeon_parser.no_antecedent")
        if self.glimpsed(words):
            return UnreadError("dungeon_parser.beyond")
        if self.is_in_the_prose(content) and not (
            self.home_of(words) or self.is_name(content[0].text)
        ):
            return UnreadError("dungeon_parser.scenery", said=self._sentence_about(content))
        return UnreadError("dungeon_parser.not_here", content, words=echo(words))

    def _sentence_about(self, words: Words) -> str:
        """The sentence of the place's description that holds most of the words."""
        roots = {stem(word.text, self.language) for word in words}
        sentences = [each for text in self._prose for each in _SENTENCE.findall(plan_text(text))]
        return max(
            sentences, key=lambda each: len(roots & {stem(w, self.language) for w in texts(each)})
        ).strip()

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
            if options or is_creature in preferences or self.language == "en":
                return options
            return [by_id[name] for name in self.mentioned[:1] if name in by_id]
        # The last command may have named two things: "put the torch in the box and close it".
        recent = [*options[:2], *filter(self.is_held, options[2:])]
        if preferences and (suitable := list(filter(preferences[0], recent))):
            return suitable[:1]
        if self.mentioned and self.mentioned[0] in by_id:
            return options[:1]
        # With nothing here spoken of, it is the one way or thing in hand that suits.
        at_hand = (*self.view.ways, *(() if self.mentioned else self.held))
        suitable = [s for s in at_hand if preferences and all(wish(s) for wish in preferences)]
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
    def _prose(self) -> tuple[Text, ...]:
        things = (text for seen in self.everything for text in (seen.look.glance, seen.look.text))
        clues = (clue for seen in self.everything for clue in clues_of(seen))
        view = self.view
        return (view.text, view.clue, *view.sounds, *view.smells, *clues, *things)

    @cached_property
    def _prose_stems(self) -> frozenset[str]:
        return frozenset().union(*(stems_in(text, self.language) for text in self._prose))

    def is_in_the_prose(self, words: Words) -> bool:
        named = [w.text for w in meaningful(words) if not (is_selector(w) or self.is_name(w.text))]
        # A noun that ends like a verb, such as `печать`, loses too much to `stem`.
        roots = ({stem(word, self.language), word.removesuffix("ь")} for word in named)
        return bool(named) and all(each & self._prose_stems for each in roots)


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
