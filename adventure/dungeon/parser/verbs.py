"""Finds the verb among the words of a command."""

from collections.abc import Callable, Sequence

from ....common.language import LANGUAGES
from .readings import Correction
from .tokens import Token, texts
from .vocabulary import IDLE, VerbMatch, Vocabulary, vocabulary_of

BEFORE_A_VERB = frozenset({"filler", "article", "i", "you", "anyway", "person", "it", "not", "all"})
WordTest = Callable[[str], bool]


def roles_of(token: Token, vocabulary: Vocabulary) -> frozenset[str]:
    """Less those of nouns and adjectives, which never keep a word from being a verb."""
    return vocabulary.roles.get((token.text,), frozenset()) - vocabulary.descriptive_roles


def is_unknown(token: Token, vocabulary: Vocabulary, is_name: WordTest) -> bool:
    phrase = (token.text,)
    is_listed = any(phrase in known for known in (vocabulary.roles, vocabulary.numbers))
    return not (is_listed or phrase in vocabulary.ordinals or is_name(token.text))


def _moved(match: VerbMatch, distance: int) -> VerbMatch:
    return match._replace(places=tuple(place + distance for place in match.places))


def find_verb(
    tokens: Sequence[Token], vocabulary: Vocabulary, is_name: WordTest
) -> VerbMatch | None:
    """The first verb. A word that may be something else, like `i` or `back`, is a last resort."""
    # A verb of several words does not reach into a quotation.
    words = [token.text * (token.is_quoted == tokens[0].is_quoted) for token in tokens]
    last_resort = None
    is_first = True
    for at, token in enumerate(tokens):
        if token.is_quoted and not tokens[0].is_quoted:
            break
        roles = roles_of(token, vocabulary)
        could_be_other = bool(roles - {"auxiliary"}) or is_name(token.text)
        match = vocabulary.verb_at(words[at:], exactly=could_be_other)
        if match and len(match.places) == 1 and _is_in_a_filler(words, at, vocabulary, least=2):
            match = None
        if match and not is_first and (len(token.text) < 3 or vocabulary.language != "ru"):
            match = None  # only Russian puts its verbs anywhere
        if match and match.verb == "again":
            last_resort, match = last_resort or _moved(match, at), None  # "once more, pull it"
        if match and (not could_be_other or len(match.places) > 1):
            return _moved(match, at)
        if match and is_first and not (match.verb.startswith(IDLE) or match.verb == "quit"):
            last_resort = last_resort if at and roles & BEFORE_A_VERB else _moved(match, at)
        is_first &= bool(roles & BEFORE_A_VERB) or _is_in_a_filler(words, at, vocabulary)
    return last_resort


def _is_in_a_filler(words: Sequence[str], at: int, vocabulary: Vocabulary, least: int = 1) -> bool:
    """As `want` is in `I want to look`."""
    phrases = (
        tuple(words[start:end])
        for start in range(max(0, at - 4), at + 1)
        for end in range(at + 1, at + 6)
    )
    return any(
        len(each) >= least and vocabulary.roles.get(each, frozenset()) & BEFORE_A_VERB
        for each in phrases
    )


def verb_in_another_language(tokens: Sequence[Token]) -> tuple[Vocabulary, VerbMatch] | None:
    words = [token.text for token in tokens]
    for vocabulary in map(vocabulary_of, LANGUAGES):
        if len(words[0]) > 1 and (match := vocabulary.verb_at(words, exactly=True)):
            return vocabulary, match
    return None


def mistyped_verb(
    tokens: Sequence[Token], line: str, vocabulary: Vocabulary, is_name: WordTest
) -> tuple[VerbMatch | None, tuple[Correction, ...]]:
    leading = (bool(roles_of(token, vocabulary) & BEFORE_A_VERB) for token in tokens)
    at = next((at for at, is_leading in enumerate(leading) if not is_leading), None)
    if at is None or not is_unknown(tokens[at], vocabulary, is_name):
        return None, ()
    if match := vocabulary.prefixed_verb_at([token.text for token in tokens[at:]]):
        return _moved(match, at), ()
    for spelt in vocabulary.mistyped_verbs(tokens[at].text)[:1]:
        words = [*texts(spelt), *(token.text for token in tokens[at + 1 :])]
        if len(texts(spelt)) == 1 and (match := vocabulary.verb_at(words, exactly=True)):
            typed = line[tokens[at].start : tokens[at].end]
            return _moved(match, at), (Correction(typed, spelt),)
    return None, ()
