"""The words of one language, read from `assets/dungeon/vocabulary`."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...tables import comma_list, read_table
from ...words import fold, is_one_slip, near_words, stem
from ..narrator.grammar.declension import adjective_gender, decline_adjective
from ..narrator.grammar.russian import read_russian
from .tokens import texts

GAP = "*"
IDLE = "idle:"
_OFTEN_MISTYPED = frozenset(
    {"left", "right", "ahead", "back", "down", "metres", "seconds", "minutes", "degrees", "about"}
)
PERCEIVING = ("look", "examine", "read", "listen", "smell", "touch", "knock", "search", "count")
_SHORTEST_ROOT = 4
_SHORTEST_ADVERB = 7

Phrase = tuple[str, ...]


class VerbMatch(NamedTuple):
    verb: str
    # Which of the words it takes up, counted from the first.
    places: tuple[int, ...]
    # How it is done, as `shake` is a way to touch.
    manner: str = ""


class Vocabulary:
    def __init__(self, language: str) -> None:
        data = read_table("dungeon", "vocabulary", f"{language}.toml")
        self.language = language
        idle = {IDLE + name: entries for name, entries in data["idle"].items()}
        verbs = data["verbs"] | data["reports"] | data["requests"] | idle
        self.actions = frozenset(data["verbs"] | idle)
        self.reports = frozenset(data["reports"])
        # The usual spelling of each verb.
        self.verb_names = {verb: comma_list(entries)[0] for verb, entries in verbs.items()}
        self.rewritten = {texts(typed): texts(read) for typed, read in data["rewritten"].items()}
        self.keyboard = str.maketrans(*data.get("keyboard", ("", "")))
        self.numbers = _values(data["numbers"])
        self.ordinals = _values(data["ordinals"])
        self.roles: dict[Phrase, frozenset[str]] = {}
        self.descriptive_roles = frozenset(data["descriptive"])
        for role, entries in (data["words"] | data["descriptive"]).items():
            for phrase in _phrases(entries):
                self.roles[phrase] = self.roles.get(phrase, frozenset()) | {role}
        self._affixes = {
            name: tuple(map(fold, comma_list(data["affixes"].get(name, ""))))
            for name in ("prefixes", "idle_prefixes", "verb_endings", "adverb_endings")
        }
        self._words: dict[str, str] = data["words"]
        self.longest = max(map(len, [*self.roles, *self.numbers, *self.rewritten]))
        self._by_stem: dict[str, list[tuple[Phrase, str]]] = {}
        self._spelt: dict[str, str] = {}
        for verb, entries in verbs.items():
            for entry in comma_list(entries):
                phrase = texts(entry)
                for form in self._forms(phrase):
                    self._by_stem.setdefault(self._stem(form[0]), []).append((form, verb))
                if len(phrase) == 1:
                    self._spelt.setdefault(phrase[0], entry)

    def verb_at(self, words: Sequence[str], *, exactly: bool) -> VerbMatch | None:
        """The longest verb that the words begin with. Unless `exactly`, any inflection will do."""
        best, best_rank = None, (0, False)
        # "The scratched door" is no order to scratch one.
        exactly |= self.language == "en" and bool(words) and words[0].endswith("ed")
        for phrase, verb in self._by_stem.get(self._stem(words[0]), ()) if words else ():
            is_exact = phrase[0] == words[0]
            name, _, manner = verb.partition("/")
            places = self._places(phrase, words) if is_exact or not exactly else None
            if places and GAP in phrase and self._is_a_preposition(words, places[-1]):
                continue  # "try the door on the left" is not to try it on
            if places and (len(places), is_exact) > best_rank:
                best, best_rank = VerbMatch(name, places, manner), (len(places), is_exact)
        return best

    def looks_like_a_verb(self, word: str) -> bool:
        return word.endswith(self._affixes["verb_endings"])

    def looks_like_an_adverb(self, word: str) -> bool:
        return len(word) >= _SHORTEST_ADVERB and word.endswith(self._affixes["adverb_endings"])

    def prefixed_verb_at(self, words: Sequence[str]) -> VerbMatch | None:
        """A known verb behind a prefix that cannot change what it does, as in `reexamine`."""
        for prefix in self._affixes["idle_prefixes"] + self._affixes["prefixes"]:
            root = words[0].removeprefix(prefix)
            is_prefixed = root != words[0] and len(root) >= _SHORTEST_ROOT
            match = self.verb_at([root, *words[1:]], exactly=True) if is_prefixed else None
            if match and match.verb in self.actions:
                is_harmless = match.verb.startswith(IDLE) or match.verb in PERCEIVING
                if is_harmless or prefix in self._affixes["prefixes"]:
                    return match
        return None

    def words_for(self, role: str) -> list[str]:
        return [" ".join(phrase) for phrase in _phrases(self._words[role])]

    def mistyped_verbs(self, word: str) -> list[str]:
        """The one-word verbs that `word` is a slip from, as they are spelt, commonest first."""
        usual = [
            name
            for name in self.verb_names.values()
            if len(word) > 2 and len(name) >= max(len(word), 4) - (len(word) > 4)
            if is_one_slip(word, " ".join(texts(name)))
        ]
        found = usual or [self._spelt[near] for near in near_words(word, self._spelt)]
        # A different first letter mostly makes another real word, as `have` is to `save`.
        return [name for name in found if texts(name)[0][0] in word[:2]]

    def mistyped_word(self, word: str) -> str | None:
        """The direction or unit that `word` is a slip from."""
        worth_it = [phrase for phrase, roles in self.roles.items() if roles & _OFTEN_MISTYPED]
        known = [phrase[0] for phrase in (*self.ordinals, *worth_it) if len(phrase) == 1]
        return next((near for near in near_words(word, known) if len(near) > 3), None)

    def _places(self, phrase: Phrase, words: Sequence[str]) -> tuple[int, ...] | None:
        """Where the words of a phrase stand, given that the first is in place."""
        before, after = phrase, ()
        if GAP in phrase:
            before, after = phrase[: phrase.index(GAP)], phrase[phrase.index(GAP) + 1 :]
        end = 1
        for wanted in before[1:]:
            # "Take a quick nap" is to take a nap.
            while end < len(words) and words[end] != wanted and self._is_padding(words[end]):
                end += 1
            if end == len(words) or words[end] != wanted:
                return None
            end += 1
        if not after:
            return tuple(range(end))
        for start in range(end + 1, len(words)):
            if tuple(words[start : start + len(after)]) == after:
                return (*range(end), *range(start, start + len(after)))
        return None

    def _is_padding(self, word: str) -> bool:
        roles = self.roles.get((word,), frozenset())
        return bool(roles & {"filler", "quality"}) and "of" not in roles

    def _is_a_preposition(self, words: Sequence[str], at: int) -> bool:
        following = [self.roles.get((word,), frozenset()) for word in words[at : at + 2]]
        return len(following) == 2 and "particle" in following[0] and "article" in following[1]

    def _forms(self, phrase: Phrase) -> Iterator[Phrase]:
        yield phrase
        if self.language == "en" and phrase[0][-1] in "bgmnpt" and len(phrase[0]) < 6:
            # `dropping`
            yield (f"{phrase[0]}{phrase[0][-1]}ing", *phrase[1:])
        if self.language == "fr" and phrase[0].endswith("rer"):
            # `mesure` would otherwise be stemmed like `prendre`.
            yield (phrase[0][:-1], *phrase[1:])

    def _stem(self, word: str) -> str:
        # In Russian the reflexive ending makes another verb: `поднять`, `подняться`.
        is_reflexive = self.language == "ru" and word.endswith(("ся", "сь")) and len(word) > 5
        return stem(word, self.language) + "+" * is_reflexive


@cache
def vocabulary_of(language: str) -> Vocabulary:
    return Vocabulary(language)


def _phrases(entries: str) -> Iterator[Phrase]:
    for entry in comma_list(entries):
        word = entry.removesuffix("~")
        if word == entry:
            yield texts(entry)
        elif adjective_gender(word):
            for gender in ("m", "f", "n", "pl"):
                yield from map(texts, decline_adjective(word, gender))
        else:
            yield from map(texts, read_russian(word).spellings())


def _values(table: dict[str, str]) -> dict[Phrase, int]:
    return {phrase: int(value) for value, entries in table.items() for phrase in _phrases(entries)}
