"""The words of a command, each with the parts that it could play, and its quantities."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from .tokens import COMMA, Token, tokenise
from .vocabulary import Vocabulary

# What each unit measures, and its size in metres, seconds or degrees.
_UNITS = {
    "metres": ("metres", 1),
    "kilometres": ("metres", 1000),
    "seconds": ("seconds", 1),
    "minutes": ("seconds", 60),
    "hours": ("seconds", 3600),
    "degrees": ("degrees", 1),
    "times": ("times", 1),
}
# Prepositions that change what is meant, so that each must be read by someone.
RELATIONS = ("around", "under", "over", "through", "away")
PREPOSITIONS = ("link", "into", "with", "about", "down", *RELATIONS)
_FILLERS = frozenset({"filler", "article", "i", "you", "anyway"})
_SMALL_WORDS = _FILLERS | {"link", "into", "with", "about", "and", *RELATIONS}


@dataclass(frozen=True)
class Word:
    """A word or a set phrase.

    Its `roles` are the lists of the vocabulary that it is in, such as `left` or `door`. One with no
    role can only be part of a name.
    """

    text: str
    typed: str
    roles: frozenset[str] = field(default_factory=frozenset)
    value: float | None = None
    is_quoted: bool = False
    # Where it begins in the line.
    start: int = 0
    # The ids of what it is known to mean, whatever their names.
    stands_for: tuple[str, ...] = ()

    def is_a(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def is_small(self) -> bool:
        """Whether a name can be matched without it."""
        return bool(self.roles & _SMALL_WORDS)

    @property
    def is_filler(self) -> bool:
        return bool(self.roles & _FILLERS)

    @property
    def is_a_square(self) -> bool:
        """Such as `A2`."""
        return self.text[:1].isalpha() and self.text[1:].isdigit()


Words = tuple[Word, ...]


def has(words: Iterable[Word], *roles: str) -> bool:
    return any(word.is_a(*roles) for word in words)


def without(words: Iterable[Word], *roles: str) -> Words:
    return tuple(word for word in words if not word.is_a(*roles))


def meaningful(words: Iterable[Word]) -> Words:
    return tuple(word for word in words if not word.is_small)


def is_just(words: Words, *roles: str) -> bool:
    content = meaningful(words) or tuple(word for word in words if not word.is_a("and"))
    return bool(content) and all(word.is_a(*roles) for word in content)


def is_instrumental(word: Word) -> bool:
    """Whether it ends like the Russian case that says "with", and follows "behind"."""
    return word.text.endswith(("ом", "ем", "ои", "еи", "ью", "ми"))


def split_at(words: Words, *roles: str) -> tuple[Words, Words]:
    """The words before and after the first with one of the roles."""
    at = next((at for at, word in enumerate(words) if word.is_a(*roles)), len(words))
    return words[:at], words[at + 1 :]


def phrases_in(words: Words, *other_links: str) -> list[Words]:
    """The words, cut before each preposition that has something on both sides."""
    phrases: list[Words] = [()]
    for at, word in enumerate(words):
        is_a_link = word.is_a(*PREPOSITIONS, "of", "behind", "up", "beside", *other_links)
        if is_a_link and meaningful(phrases[-1]) and meaningful(words[at + 1 :]):
            phrases.append(())
        phrases[-1] += (word,)
    return phrases


def as_typed(words: Iterable[Word]) -> str:
    text = " ".join(word.typed for word in words)
    return text.replace("’", "'").replace("' ", "'").replace(" ,", ",")


def as_named(words: Words) -> str:
    """As typed, without the small words that lead up to them."""
    start = next((at for at, word in enumerate(words) if not word.is_small), 0)
    return as_typed(words[start:])


def read_words(tokens: Sequence[Token], line: str, vocabulary: Vocabulary) -> Words:
    words: list[Word] = []
    for word in _each_word(tokens, line, vocabulary):
        joined = _joined(words[-1], word) if words else None
        if joined:
            words[-1] = joined
        else:
            words.append(word)
    return tuple(words)


def take_quantities(
    words: Words, is_about_time: bool
) -> tuple[Words, dict[str, float], dict[str, Words]]:
    """The words without their distance, time, angle and count; those by name; and their words."""
    left: list[Word] = []
    quantities: dict[str, float] = {}
    spoken: dict[str, Words] = {}
    for word in _with_numbers_first(words):
        unit = next((unit for unit in _UNITS if word.is_a(unit)), None)
        amount = left[-1].value if left and left[-1].is_a("number") else None
        said = (word,)
        if unit and amount is not None:
            said = (left.pop(), word)
        elif unit and is_about_time and _UNITS[unit][0] == "seconds" and not word.is_small:
            amount = 1
        if unit and amount is not None:
            measure, size = _UNITS[unit]
            quantities[measure] = quantities.get(measure, 0) + amount * size
            spoken[measure] = spoken.get(measure, ()) + said
        else:
            left.append(word)
    return tuple(left), quantities, spoken


def _with_numbers_first(words: Words) -> Words:
    """In Russian, "minutes ten" is about ten minutes."""
    is_inverted = has(words[-2:-1], *_UNITS) and has(words[-1:], "number")
    if is_inverted and not has(words[:-2], "number") and not words[-2].is_small:
        return (*words[:-2], words[-1], words[-2])
    return words


def _each_word(tokens: Sequence[Token], line: str, vocabulary: Vocabulary) -> Iterator[Word]:
    at = 0
    while at < len(tokens):
        length = _longest_phrase(tokens[at : at + vocabulary.longest], vocabulary)
        first, last = tokens[at], tokens[at + length - 1]
        phrase = tuple(token.text for token in tokens[at : at + length])
        at += length
        if phrase in vocabulary.rewritten:
            rewritten = " ".join(vocabulary.rewritten[phrase])
            parts = tokenise(rewritten)
            yield from (_word((part.text,), part.text, part.number, vocabulary) for part in parts)
            continue
        word = _word(phrase, line[first.start : last.end], first.number, vocabulary)
        if first.number is not None and _is_ordinal_ending(tokens[at : at + 1], line, vocabulary):
            word = Word(word.text, word.typed, frozenset({"ordinal"}), word.value)
            at += 1
        yield replace(word, is_quoted=first.is_quoted, start=first.start)


def _longest_phrase(tokens: Sequence[Token], vocabulary: Vocabulary) -> int:
    tables = (vocabulary.roles, vocabulary.numbers, vocabulary.rewritten)
    for length in range(len(tokens), 1, -1):
        phrase = tuple(token.text for token in tokens[:length])
        if any(phrase in known for known in tables):
            return length
    return 1


def _word(
    phrase: tuple[str, ...], typed: str, number: float | None, vocabulary: Vocabulary
) -> Word:
    roles = vocabulary.roles.get(phrase, frozenset()) - {"ordinal_ending"}
    if phrase == (COMMA,):
        roles = frozenset({"and"})
    elif number is not None or phrase in vocabulary.numbers:
        number = vocabulary.numbers[phrase] if number is None else number
        roles |= {"number"}
    elif phrase in vocabulary.ordinals:
        number = vocabulary.ordinals[phrase]
        roles |= {"ordinal"}
    return Word(" ".join(phrase), typed, roles, number)


def _is_ordinal_ending(following: Sequence[Token], line: str, vocabulary: Vocabulary) -> bool:
    """As in `2nd`, `2e` and `2-ю`, but not `2м`, which is two metres."""
    roles = vocabulary.roles.get((following[0].text,), frozenset()) if following else frozenset()
    is_joined = bool(following) and not line[following[0].start - 1].isspace()
    return is_joined and "ordinal_ending" in roles and roles.isdisjoint(_UNITS)


def _joined(first: Word, second: Word) -> Word | None:
    """Two words of one number, such as `twenty five` or `deux cents`."""
    if first.value is None or second.value is None or not second.text[0].isalpha():
        return None
    if not (first.is_a("number") and second.is_a("number") and first.text[0].isalpha()):
        return None
    if second.value == 100 and first.value < 10:
        value = first.value * second.value
    elif first.value % 10 == 0 and second.value < first.value:
        value = first.value + second.value
    else:
        return None
    return Word(first.text, f"{first.typed} {second.typed}", frozenset({"number"}), value)
