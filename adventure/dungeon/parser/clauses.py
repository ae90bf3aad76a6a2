"""Cuts a line into commands, one at a time."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from ....common.console import LONGEST_LINE
from .phrases import Word, Words, has, read_words, take_quantities
from .readings import Correction
from .scope import Scope
from .selectors import DIRECTIONS
from .tokens import COMMA, FULL_STOPS, Token, texts, tokenise
from .verbs import (
    BEFORE_A_VERB,
    find_verb,
    is_unknown,
    mistyped_verb,
    roles_of,
    verb_in_another_language,
)
from .vocabulary import VerbMatch, Vocabulary, vocabulary_of

# What follows these verbs is text: the rest of the line, a save's name, or speech.
_NOTING = ("note", "name")
_NAMING_A_SAVE = ("save", "restore")
_SPEAKING = ("say", "ask", "tell", "question")
WITH_TEXT = (*_NOTING, *_NAMING_A_SAVE, *_SPEAKING)
# What follows these may be any word, so it is neither corrected nor read as a quantity.
_WITH_ANY_WORD = (*WITH_TEXT, "talk", "rules", "help", "travel", "oops", "seek", "set", "count")
_ABOUT_TIME = ("wait", "sleep")
# No command is longer, and looking no further keeps a long line quick.
LONGEST_COMMAND = 40
_LONGEST_PHRASE = 8


@dataclass(frozen=True)
class Clause:
    verb: str | None
    # Its words, less the verb and the quantities.
    words: Words
    language: str
    # What follows the verb, as it was typed.
    text: str = ""
    # So many metres, seconds, degrees or times, and the words that said so.
    quantities: dict[str, float] = field(default_factory=dict)
    quantity_words: dict[str, Words] = field(default_factory=dict)
    corrections: tuple[Correction, ...] = ()
    # All its words, the verb included, and all its text.
    whole: Words = ()
    typed: str = ""
    is_a_question: bool = False
    manner: str = ""
    # The id of the creature in `cook, go back`.
    listener: str | None = None
    # The words that led up to it, as in `yes, go in`.
    opening: Words = ()


class Line:
    """What is left to read of a typed line."""

    def __init__(self, line: str, language: str) -> None:
        self._vocabulary = vocabulary_of(language)
        self._line = _rewritten(unicodedata.normalize("NFC", line[:LONGEST_LINE]), self._vocabulary)
        self._tokens = _without_inner_commas(tokenise(self._line), self._vocabulary)
        self._at = 0

    @property
    def rest(self) -> str:
        """The commands that have not been read, as they were typed."""
        while self._at < len(self._tokens) and (length := self._separator_at(self._at)):
            is_at_the_start = self._at == 0 and len(self._tokens) > 1
            if is_at_the_start and has(self._words(self._tokens[:1]), "also"):
                break  # the `and` of `and door 2?` is an opener
            self._at += length
        return self._text(self._tokens[self._at :])

    def next_clause(self, scope: Scope) -> Clause:
        start = self._at
        self._skip_opening(scope)
        opening = self._words(self._tokens[start : self._at])
        listener = self._take_listener(scope)
        start = self._at
        tokens = self._tokens[start : self._end_of_clause(scope, None)]
        vocabulary, match, corrections = self._verb_in(tokens[:LONGEST_COMMAND], scope)
        verb = match.verb if match else None
        if listener or verb in WITH_TEXT:
            tokens = self._tokens[start : self._end_of_clause(scope, "order" if listener else verb)]
        self._at = start + len(tokens)
        clause = self._clause(tokens, vocabulary, match, scope)
        corrections += clause.corrections
        return replace(clause, corrections=corrections, listener=listener, opening=opening)

    def _skip_opening(self, scope: Scope) -> None:
        """Passes over `well,` and `ok`, and over the first verb of `try opening` or `go get`."""
        while True:
            word = self._words(self._ahead(self._at))[0]
            after = self._at + len(word.text.split())
            has_comma = [token.text for token in self._ahead(after)[:1]] == [COMMA]
            following = self._ahead(after + has_comma)
            if word.is_quoted or not following or following[0].text in FULL_STOPS:
                return
            if not self._only_leads_up(word, has_comma, following, scope):
                return
            self._at = after + has_comma

    def _only_leads_up(
        self, word: Word, has_comma: bool, following: Sequence[Token], scope: Scope
    ) -> bool:
        if word.is_a("exclamation"):
            return has_comma and self._begins_with_a_verb(following, scope)
        if word.is_a("auxiliary"):
            verb = self._vocabulary.verb_at([t.text for t in self._ahead(self._at)], exactly=True)
            if has_comma or (verb and len(verb.places) > len(word.text.split())):
                return False  # `keep moving` is a verb of its own
            return self._begins_with_an_action(following, scope)
        if has_comma and word.is_a("anyway", "filler", "opener"):
            return word.is_a("opener") or not word.is_a("yes")
        if word.is_a("opener") and not scope.is_name(word.text):
            return True
        return word.is_a("opener", "yes", "no") and self._begins_with_a_verb(following, scope)

    def _take_listener(self, scope: Scope) -> str | None:
        ahead = self._ahead(self._at)
        comma = next((at for at, token in enumerate(ahead[:-1]) if token.text == COMMA), 0)
        words = self._words(ahead[:comma])
        is_a_name = comma and all(word.is_filler or scope.is_a_word(word.text) for word in words)
        if is_a_name and (listener := scope.creature_called(words)):
            self._at += comma + 1
            return listener
        return None

    def _verb_in(
        self, tokens: Sequence[Token], scope: Scope
    ) -> tuple[Vocabulary, VerbMatch | None, tuple[Correction, ...]]:
        vocabulary = self._vocabulary
        match = find_verb(tokens, vocabulary, scope.is_name)
        if tokens[0].is_quoted and not self._is_a_quoted_command(match, scope):
            return vocabulary, VerbMatch("say", ()), ()
        if self._is_a_question(tokens, match):
            return vocabulary, VerbMatch("question", ()), ()
        if match is None and is_unknown(tokens[0], vocabulary, scope.is_name):
            vocabulary, match = verb_in_another_language(tokens) or (vocabulary, None)
        if match is None:
            return vocabulary, *mistyped_verb(tokens, self._line, vocabulary, scope.is_a_word)
        return vocabulary, match, ()

    def _is_a_quoted_command(self, match: VerbMatch | None, scope: Scope) -> bool:
        """Hints quote whole commands, and players copy the marks. In company it may be speech."""
        if match is None or not all(token.is_quoted for token in self._tokens):
            return False
        return not scope.has_company or match.verb in ("talk", "ask", "say")

    def _is_a_question(self, tokens: Sequence[Token], match: VerbMatch | None) -> bool:
        """Whether it begins with a question word, and not as a set phrase such as `what now`."""
        words = self._words(tokens)
        first = next((word for word in words if word.is_a("question") or not word.is_filler), None)
        if first is None or not first.is_a("question") or len(words) == 1:
            return False
        if match is None:
            return True
        verb_start = tokens[min(match.places)].start
        is_longer = len(match.places) < max(2, len(first.text.split()))
        return verb_start > first.start or (verb_start == first.start and is_longer)

    def _clause(
        self, tokens: Sequence[Token], vocabulary: Vocabulary, match: VerbMatch | None, scope: Scope
    ) -> Clause:
        verb, places, manner = match or (None, (), "")
        typed = self._text(tokens)
        after_verb = tokens[places[-1]].end if places else tokens[0].start
        end = len(self._line) if verb in _NOTING else tokens[-1].end
        text = self._line[after_verb:end].strip().removeprefix(":").strip()
        if verb in _NOTING:
            return Clause(verb, (), vocabulary.language, text, typed=typed)
        tokens = tokens[: LONGEST_COMMAND + 1]
        rest = [token for at, token in enumerate(tokens) if at not in places]
        words, corrections = read_words(rest, self._line, vocabulary), ()
        quantities, quantity_words = {}, {}
        if verb not in _WITH_ANY_WORD:
            words, corrections = _corrected(words, vocabulary, scope)
            words, quantities, quantity_words = take_quantities(words, verb in _ABOUT_TIME)
        whole = read_words(tokens, self._line, vocabulary)
        is_a_question = any(token.text == "?" for token in self._tokens[self._at : self._at + 1])
        return Clause(
            verb,
            words,
            vocabulary.language,
            text,
            quantities,
            quantity_words,
            corrections,
            whole,
            typed,
            is_a_question,
            manner,
        )

    def _ahead(self, at: int) -> Sequence[Token]:
        return self._tokens[at : at + _LONGEST_PHRASE]

    def _words(self, tokens: Sequence[Token]) -> Words:
        return read_words(tokens, self._line, self._vocabulary)

    def _text(self, tokens: Sequence[Token]) -> str:
        if not tokens:
            return ""
        start, end = tokens[0].start, tokens[-1].end
        # The quotation marks go with what they enclose.
        opening = self._line[:start].rstrip()[-1:] if tokens[0].is_quoted else ""
        closing = self._line[end:].lstrip()[:1] if tokens[-1].is_quoted else ""
        return f"{opening}{self._line[start:end]}{closing}"

    def _separator_at(self, at: int) -> int:
        """How many tokens the full stop, comma, `and` or `then` at this place takes up."""
        if self._tokens[at].is_quoted:
            return 0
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

    def _end_of_clause(self, scope: Scope, verb: str | None) -> int:
        """`verb` is given if it takes text, which fewer things can end."""
        for at in range(self._at + 1, 0 if verb in _NOTING else len(self._tokens)):
            if not self._separator_at(at):
                continue
            before, token, *after = self._tokens[at - 1 : at + 2]
            is_a_pause = token.text == COMMA and not before.is_quoted
            if token.text in FULL_STOPS:
                is_within_a_name = after and before.end == token.start == after[0].start - 1
                if not (verb in _NAMING_A_SAVE and is_within_a_name):
                    return at
            elif verb == "order" or (verb in _SPEAKING and is_a_pause):
                continue
            elif self._phrase_at(at, "then") or self._begins_a_command(at, scope):
                return at
        return len(self._tokens)

    def _begins_a_command(self, separator: int, scope: Scope) -> bool:
        following = self._ahead(separator + 1)
        words = self._words(following)
        before = self._words(self._tokens[separator - 1 : separator])
        first = next((word for word in words if not word.is_small), None)
        if first is None or following[0].is_quoted:
            return False
        if first.is_a(*DIRECTIONS, "up", "down", "onward") and not scope.is_name(words[-1].text):
            # "Ahead and to the right" is one direction, while "left, right" is two moves.
            is_one_direction = first.is_a("left", "right") and has(before, "ahead", "back")
            return not is_one_direction or self._tokens[separator].text == COMMA
        if first.is_a("number") and first is words[0] and (len(words) == 1 or words[1].is_a("and")):
            # "Go, 2" is two commands, while "doors 1 and 2" is a list.
            return not has(before, "number") or separator == self._at + 1
        if first.is_a("yes", "no"):
            return not has(before, "yes", "no")
        return first.is_a("question") or self._begins_with_a_verb(following, scope)

    def _begins_with_a_verb(self, tokens: Sequence[Token], scope: Scope) -> bool:
        for at, token in enumerate(tokens):
            roles, is_name = roles_of(token, self._vocabulary), scope.is_name(token.text)
            onwards = [each.text for each in tokens[at:]]
            found = self._vocabulary.verb_at(onwards, exactly=is_name or bool(roles))
            # A name at the end is only a name, and an `i` before more words is only a pronoun.
            is_other = is_name if len(onwards) == 1 else roles & BEFORE_A_VERB
            if found and (len(found.places) > 1 or not is_other):
                return True
            if not roles & BEFORE_A_VERB:
                break
        return False

    def _begins_with_an_action(self, tokens: Sequence[Token], scope: Scope) -> bool:
        """With a verb that could be nothing else, as `back` could in `go back`."""
        found = self._vocabulary.verb_at([token.text for token in tokens], exactly=False)
        other_roles = roles_of(tokens[0], self._vocabulary) - {"auxiliary"}
        could_be_other = other_roles or scope.is_name(tokens[0].text)
        return bool(found and not could_be_other and found.verb in self._vocabulary.actions)


def _rewritten(line: str, vocabulary: Vocabulary) -> str:
    """Reads `?`, and a line typed in the wrong keyboard layout."""
    if line.strip() == "?":
        return vocabulary.verb_names["help"]
    if not vocabulary.keyboard or not line.isascii():
        return line
    retyped = line.lower().translate(vocabulary.keyboard)
    words = texts(retyped[:LONGEST_COMMAND])
    is_a_command = words and len(words[0]) > 3 and vocabulary.verb_at(words, exactly=True)
    return retyped if is_a_command else line


def _without_inner_commas(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """The comma of `the door, which is on the left` parts neither commands nor a list."""
    if tokens and tokens[-1].text == "?":
        return tokens
    return [
        token
        for token, following in zip_longest(tokens, tokens[1:])
        if not (token.text == COMMA and following and "relative" in roles_of(following, vocabulary))
    ]


def _corrected(
    words: Words, vocabulary: Vocabulary, scope: Scope
) -> tuple[Words, tuple[Correction, ...]]:
    """The words with any mistyped direction or unit put right. Names are matched later."""
    corrected: list[Word] = []
    corrections = []
    for word in words:
        meant = None if word.roles or word.is_quoted else vocabulary.mistyped_word(word.text)
        meant = None if meant is None or scope.is_a_word(word.text) else meant
        if meant:
            corrections.append(Correction(word.typed, meant))
        corrected += read_words(tokenise(meant), meant, vocabulary) if meant else [word]
    return tuple(corrected), tuple(corrections)
