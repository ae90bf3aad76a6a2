"""From a line to its canonical commands, or to a question."""

from dataclasses import dataclass, field
from itertools import pairwise

from ....common.errors import quoted
from ..master.announcements import AIMED, Verb
from ..master.grid import DIRECTIONS
from .lexicon import REQUESTS, Lexicon, Unclear, Word, lexicon_of

_VERBS = (*Verb, *REQUESTS)
_LINKS = ("stop", "and", "then")
_AIMED_WEAPONS = (Verb.SHOOT, Verb.BOMB)
# In the order in which they are asked about.
_DOUBTS = ("negation", "or", "exit", "relative", "diagonal", "number")


@dataclass
class _Draft:
    """One order, as its words come in."""

    verb: str | None = None
    direction: str | None = None
    words: list[str] = field(default_factory=list)
    is_direction_first: bool = False
    follows_and: bool = False


def read_line(line: str, language: str) -> list[str]:
    """Commands such as `go up` and `status`; none for an empty line. Raises `Unclear`."""
    lexicon = lexicon_of(language)
    words = list(lexicon.words_of(line))
    if all(word.meaning == "stop" for word in words):
        return ["help"] if "?" in line else []
    drafts: list[_Draft] = []
    for links, clause in _clauses(words):
        if found := _orders(_essentials(_without_particle(clause, lexicon))):
            found[0].follows_and = "and" in links and "then" not in links
            drafts += found
    if not drafts:
        raise Unclear("labyrinth.ask.no_order")
    drafts = _without_repeats(drafts)
    _refuse_loose_directions(drafts)
    return [_command(draft) for draft in drafts]


def _clauses(words: list[Word]) -> list[tuple[list[str], list[Word]]]:
    """The runs of words between stops and joining words, each with the links before it."""
    clauses: list[tuple[list[str], list[Word]]] = [([], [])]
    for word in words:
        if word.meaning not in _LINKS:
            clauses[-1][1].append(word)
        elif clauses[-1][1]:
            clauses.append(([word.meaning], []))
        else:
            clauses[-1][0].append(word.meaning)
    return clauses


def _without_particle(clause: list[Word], lexicon: Lexicon) -> list[Word]:
    """In "blow up the left wall" and "blow the left wall up", "up" is no direction."""
    kept: list[Word] = []
    particle = None
    for word in clause:
        if word.text == particle:
            particle = None
            continue
        if word.meaning in _VERBS:
            particle = lexicon.particles.get(word.text)
        kept.append(word)
    return kept


def _essentials(clause: list[Word]) -> list[Word]:
    """The verbs and directions of a clause."""
    words = _with_letters_read(clause)
    meanings = {word.meaning for word in words}
    if "question" in meanings:
        # "How many bombs have I left?" must not throw one.
        return [Word("", "status")]
    for doubt in _DOUBTS:
        if doubt in meanings:
            raise Unclear(f"labyrinth.ask.{doubt}")
    found: list[Word] = []
    for word in words:
        if word.meaning in ("go_up", "go_down"):
            found += [Word(word.text, Verb.GO), Word(word.text, word.meaning.removeprefix("go_"))]
        elif word.meaning not in ("ignored", "vague"):
            found.append(word)
    found = _without_auxiliaries(found)
    if "vague" in meanings and not any(word.meaning in _VERBS for word in found):
        raise Unclear("labyrinth.ask.which_weapon")
    return found


def _with_letters_read(clause: list[Word]) -> list[Word]:
    """A letter counts only as the last word of its order."""
    words: list[Word] = []
    for index, word in enumerate(clause):
        following = clause[index + 1] if index + 1 < len(clause) else None
        if word.as_letter and _ends_order(word, words[-1] if words else None, following):
            word = Word(word.text, word.as_letter)
        is_direction = word.as_letter in DIRECTIONS
        is_doubled = is_direction and following is not None and following.as_letter is not None
        if word.meaning in (None, "unclear_letter") or is_doubled:
            raise Unclear("labyrinth.ask.letter", word=quoted(word.text))
        words.append(word)
    return words


def _ends_order(letter: Word, before: Word | None, following: Word | None) -> bool:
    if following is None or following.meaning not in (*_VERBS, "auxiliary"):
        return following is None
    if letter.meaning is None:
        return True
    # It is also a small word, as in "avance d'un pas" and "j'essaie d'aller".
    if before and before.meaning in AIMED:
        return before.meaning != following.meaning or before.text == following.text
    return not following.text.startswith(tuple("aeiou"))


def _without_auxiliaries(words: list[Word]) -> list[Word]:
    """The verb of "going left" is a step, and in "going to shoot left" it is nothing."""
    kept: list[Word] = []
    for word in reversed(words):
        if word.meaning != "auxiliary":
            kept.append(word)
        elif not (kept and kept[-1].meaning in _VERBS):
            kept.append(Word(word.text, Verb.GO))
    return kept[::-1]


def _orders(words: list[Word]) -> list[_Draft]:
    drafts: list[_Draft] = []
    for word, pairs_onward in zip(words, _pairings(words), strict=True):
        if not (drafts and _belongs(word, drafts[-1], pairs_onward)):
            drafts.append(_Draft(is_direction_first=word.meaning in DIRECTIONS))
        draft = drafts[-1]
        draft.words.append(word.text)
        if word.meaning in DIRECTIONS:
            draft.direction = word.meaning
        else:
            draft.verb = word.meaning
    return drafts


def _pairings(words: list[Word]) -> list[bool]:
    """For each word, whether it makes an order with the words after it.

    Pairing verbs and directions from the right tells "left shoot up" from "left shoot up go".
    """
    pairings: list[bool] = []
    later, is_paired = None, False
    for word in reversed(words):
        if word.meaning != later:
            kinds = (word.meaning, later)
            is_match = any(k in AIMED for k in kinds) and any(k in DIRECTIONS for k in kinds)
            is_paired = is_match and not is_paired
        pairings.append(is_paired)
        later = word.meaning
    return pairings[::-1]


def _belongs(word: Word, draft: _Draft, pairs_onward: bool) -> bool:
    """Whether the word is part of the order under way, and does not begin the next."""
    if word.meaning not in DIRECTIONS:
        if draft.verb is None:
            return not pairs_onward
        return word.meaning == draft.verb and not (draft.direction and pairs_onward)
    if draft.direction is None:
        return draft.verb in AIMED or not pairs_onward
    if word.meaning == draft.direction and word.text not in draft.words and not pairs_onward:
        return True  # "down south"
    if draft.verb and pairs_onward:
        return False
    raise Unclear("labyrinth.ask.two_directions")


def _without_repeats(drafts: list[_Draft]) -> list[_Draft]:
    """In "aim left and fire", one shot is named twice."""

    def is_repeat(draft: _Draft, other: _Draft) -> bool:
        is_bare = draft.verb in _AIMED_WEAPONS and draft.direction is None
        is_reworded = other.verb == draft.verb and not set(draft.words) & set(other.words)
        return is_bare and is_reworded and other.direction is not None

    return [
        draft
        for index, draft in enumerate(drafts)
        if not any(is_repeat(draft, other) for other in drafts[max(0, index - 1) : index + 2])
    ]


def _refuse_loose_directions(drafts: list[_Draft]) -> None:
    """A line like "shoot up and left" may be two shots, or a shot and a step."""
    for first, second in pairwise(drafts):
        trails = first.verb in _AIMED_WEAPONS and second.verb is None
        leads = first.verb is None and second.verb in _AIMED_WEAPONS and second.is_direction_first
        if second.follows_and and (trails or leads):
            raise Unclear("labyrinth.ask.loose_direction")


def _command(draft: _Draft) -> str:
    verb = draft.verb or Verb.GO
    if verb not in AIMED:
        if draft.direction:
            doubt = "aimed_knives" if verb == Verb.KNIVES else "aimed"
            raise Unclear(f"labyrinth.ask.{doubt}")
        return str(verb)
    if draft.direction is None:
        raise Unclear(f"labyrinth.ask.where.{verb}")
    return f"{verb} {draft.direction}"
