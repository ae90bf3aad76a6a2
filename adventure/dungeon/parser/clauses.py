"""Cuts a line into commands, one at a time."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from ....common.console import LONGEST_LINE
from .phrases import Word, Words, read_words, take_quantities
from .tokens import COMMA, FULL_STOPS, Token, texts, tokenise
from .verbs import (
    BEFORE_A_VERB,
    Slips,
    WordTest,
    find_verb,
    is_unknown,
    mistyped_verb,
    roles_of,
    verb_in_another_language,
)
from .vocabulary import VerbMatch, Vocabulary, vocabulary_of

# These take the rest of the line as it was typed.
_TAKE_THE_LINE = ("note", "name")
_TAKE_FREE_WORDS = ("say", "ask", "tell", "talk", "rules", "help", "save", "restore", "travel")
_ABOUT_TIME = ("wait", "sleep")
_DIRECTIONS = frozenset({"left", "right", "ahead", "back", "up", "down"})
# No command is longer, and looking no further keeps a long line quick.
_LONGEST_COMMAND = 40
_QUOTATION_MARKS = tuple('"“«„')


@dataclass(frozen=True)
class Clause:
    verb: str | None
    words: Words
    language: str
    # What follows the verb, as it was typed.
    text: str = ""
    quantities: dict[str, float] = field(default_factory=dict)
    slips: Slips = ()
    is_verb_guessed: bool = False
    # All its words, the verb included, for when it is the answer to a question.
    whole: Words = ()
    is_a_question: bool = False


class Line:
    """What is left to read of a typed line."""

    def __init__(self, line: str, language: str) -> None:
        self._line = unicodedata.normalize("NFC", line[:LONGEST_LINE])
        self._vocabulary = vocabulary_of(language)
        self._line = _rewritten(self._line, self._vocabulary)
        self._tokens = tokenise(self._line)
        self._at = 0

    @property
    def is_finished(self) -> bool:
        while self._at < len(self._tokens) and (length := self._separator_at(self._at)):
            self._at += length
        return self._at >= len(self._tokens)

    def next_clause(self, is_name: WordTest, is_a_word: WordTest) -> Clause:
        """`is_name` says if a folded word names something here, and `is_a_word`, anywhere."""
        start, end = self._at, self._end_of_clause(is_name)
        self._at = end
        tokens = self._tokens[start:end][:_LONGEST_COMMAND]
        vocabulary = self._vocabulary
        match, slips = find_verb(tokens, vocabulary, is_name), ()
        is_a_set_phrase = match is not None and len(match.places) > 1 and match.places[0] == 0
        if (
            len(tokens) > 1
            and "question" in roles_of(tokens[0], vocabulary)
            and not is_a_set_phrase
        ):
            whole = read_words(tokens, self._line, vocabulary)
            return Clause("question", whole, vocabulary.language, whole=whole)
        if match is None and is_unknown(tokens[0], vocabulary, is_name):
            vocabulary, match = verb_in_another_language(tokens) or (vocabulary, None)
        if match is None:
            match, slips = mistyped_verb(tokens, self._line, vocabulary, is_a_word)
        clause = self._clause(tokens, vocabulary, match, slips, is_a_word)
        if clause.verb in _TAKE_THE_LINE:
            self._at = len(self._tokens)
        return clause

    def _clause(
        self,
        tokens: Sequence[Token],
        vocabulary: Vocabulary,
        match: VerbMatch | None,
        slips: Slips,
        is_a_word: WordTest,
    ) -> Clause:
        verb, places = match or (None, ())
        rest = [token for at, token in enumerate(tokens) if at not in places]
        after_verb = tokens[places[-1]].end if places else tokens[0].start
        if verb in _TAKE_THE_LINE:
            text = self._line[after_verb:].strip().removeprefix(":").strip()
            return Clause(verb, (), vocabulary.language, text, slips=slips)
        words = read_words(rest, self._line, vocabulary)
        is_verb_guessed = bool(slips)
        if verb not in _TAKE_FREE_WORDS:
            words, more_slips = _corrected(words, vocabulary, is_a_word)
            slips += more_slips
        words, quantities = take_quantities(words, is_about_time=verb in _ABOUT_TIME)
        text = self._line[after_verb : tokens[-1].end].strip()
        whole = read_words(tokens, self._line, vocabulary)
        is_a_question = any(token.text == "?" for token in self._tokens[self._at : self._at + 1])
        return Clause(
            verb,
            words,
            vocabulary.language,
            text,
            quantities,
            slips,
            is_verb_guessed,
            whole,
            is_a_question,
        )

    def _separator_at(self, at: int) -> int:
        """How many tokens the full stop, comma, `and` or `then` at this place takes up."""
        if self._tokens[at].text in (*FULL_STOPS, COMMA):
            return 1
        # The Russian for `and` is also the short form of `inventory`, and `later` may be a topic.
        is_alone = at + 1 == len(self._tokens) or self._tokens[at + 1].text in (*FULL_STOPS, COMMA)
        return 0 if is_alone else self._phrase_at(at, "then") or self._phrase_at(at, "and")

    def _phrase_at(self, at: int, role: str) -> int:
        for length in (2, 1):
            phrase = tuple(token.text for token in self._tokens[at : at + length])
            if role in self._vocabulary.roles.get(phrase, ()):
                return len(phrase)
        return 0

    def _end_of_clause(self, is_name: WordTest) -> int:
        for at in range(self._at + 1, len(self._tokens)):
            is_then = self._separator_at(at) and self._phrase_at(at, "then")
            if self._tokens[at].text in FULL_STOPS or is_then:
                return at
            if self._separator_at(at) and self._begins_a_command(at, is_name):
                return at
        return len(self._tokens)

    def _begins_a_command(self, separator: int, is_name: WordTest) -> bool:
        following = self._tokens[separator + 1 : separator + 8]
        words = read_words(following, self._line, self._vocabulary)
        first = next((word for word in words if not word.is_small), None)
        if first and first.is_a(*_DIRECTIONS) and not is_name(words[-1].text):
            # "Ahead and to the right" is one direction, while "left, right" is two moves.
            before = roles_of(self._tokens[separator - 1], self._vocabulary)
            is_one_direction = first.is_a("left", "right") and before & {"ahead", "back"}
            return not is_one_direction or self._tokens[separator].text == COMMA
        if first and first.is_a("yes", "no", "question"):
            return True
        for at, token in enumerate(following):
            texts_on = [token.text for token in following[at:]]
            found = self._vocabulary.verb_at(texts_on, exactly=is_name(token.text))
            if found and not (is_name(token.text) and len(found.places) == len(texts_on) == 1):
                return True
            if not roles_of(token, self._vocabulary) & BEFORE_A_VERB:
                break
        return False


def _rewritten(line: str, vocabulary: Vocabulary) -> str:
    """Reads `?`, bare words in quotation marks, and a line typed in the wrong keyboard layout."""
    if line.strip() == "?":
        return vocabulary.verb_names["help"]
    if line.lstrip().startswith(_QUOTATION_MARKS):
        # Hints quote whole commands, and players copy the marks too.
        is_a_command = vocabulary.verb_at(texts(line[:_LONGEST_COMMAND]), exactly=True)
        return line if is_a_command else f"{vocabulary.verb_names['say']} {line}"
    if not vocabulary.keyboard or not line.isascii():
        return line
    retyped = line.lower().translate(vocabulary.keyboard)
    words = texts(retyped[:_LONGEST_COMMAND])
    is_a_command = words and len(words[0]) > 3 and vocabulary.verb_at(words, exactly=True)
    return retyped if is_a_command else line


def _corrected(words: Words, vocabulary: Vocabulary, is_name: WordTest) -> tuple[Words, Slips]:
    """The words with any mistyped direction or unit put right. Names are matched later."""
    corrected: list[Word] = []
    slips = []
    for word in words:
        meant = None if word.roles else vocabulary.mistyped_word(word.text)
        meant = None if meant is None or is_name(word.text) else meant
        if meant:
            slips.append((word.typed, meant))
        corrected += read_words(tokenise(meant), meant, vocabulary) if meant else [word]
    return tuple(corrected), tuple(slips)
