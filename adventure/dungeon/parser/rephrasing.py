"""Plainer ways to put a sentence that could not be read as it stood.

Each step leaves the meaning as it was, so the words that it takes out are accounted for.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from ..plan.model.plan import Form
from .clauses import WITH_TEXT
from .descriptions import CLASSES
from .phrases import (
    PREPOSITIONS,
    Word,
    Words,
    as_typed,
    has,
    is_instrumental,
    is_just,
    meaningful,
    phrases_in,
    without,
)
from .preferences import has_a_door, is_or_was_alive, is_way, leads_on
from .readings import UnreadError
from .selectors import is_selector
from .sentence import Sentence
from .vocabulary import PERCEIVING

GOING = ("go", "run", "head", "climb", "swim", "enter", "follow", "approach", "travel", "leave")
GOING += ("ascend", "descend", "back", "flee")
_AT_A_DOOR = ("open", "close", "unlock", "listen", "smell", "knock", "track", "force", "use")
_AT_A_DOOR += ("look", "examine", "look_in", "take")
# What follows the first object of these is a second object, and does not say where the first is.
_WITH_TWO_OBJECTS = ("drop", "put", "throw", "give", "use", "store", "swap", "unlock", "dress")
_TAKING = ("take", "retrieve", "undress", "eat", "drink", "drop", "put", "throw", "give", "store")
_WIELDING = ("force", "attack", "touch", "knock", "move", "open", "unlock", "examine")
_REACHING_IN = ("go", "look_in", "examine", "touch", "take")
_PARTS = ("door_part", "lid", "part", "body", "label")
_LOCATING = ("surroundings", "floor", "ceiling", "end", "self", "it", "person", "up", "down")
_QUALITIES = ("quality", "up", "end")
_WITH = Word("", "", frozenset({"with"}))


def rephrased(sentence: Sentence) -> Iterator[Sentence]:
    """Each is plainer than the last. It may raise `UnreadError`, with an answer of its own."""
    if sentence.verb in WITH_TEXT or sentence.clause.listener:
        return
    for step in _STEPS:
        plainer = step(sentence)
        if plainer.clause != sentence.clause:
            yield (sentence := plainer)


def _without_a_purpose(sentence: Sentence) -> Sentence:
    """`open the door to see what is there`."""
    words, vocabulary = sentence.words, sentence.scope.vocabulary
    for at, word in enumerate(words):
        following = [each.text for each in words[at + 1 :]]
        verb = vocabulary.verb_at(following, exactly=True) if word.is_a("in_order_to") else None
        is_a_purpose = verb and not sentence.scope.is_name(following[0])
        if verb and is_a_purpose and not meaningful(words[:at]):
            # With nothing before it, as in `lean over to look down`, the purpose is the deed.
            deed = tuple(w for place, w in enumerate(words[at + 1 :]) if place not in verb.places)
            is_a_deed = sentence.verb not in GOING and verb.verb in vocabulary.actions
            return sentence.with_words(deed).with_verb(verb.verb) if is_a_deed else sentence
        is_sought = word.is_a("sought") and sentence.verb.startswith(PERCEIVING)
        if is_a_purpose or is_sought or word.is_a("because"):
            return sentence.with_words(words[:at])
    return sentence


def _without_titles(sentence: Sentence) -> Sentence:
    """`good evening, madam`, `read her register` and `wrap myself in the sheet`."""
    words = without(sentence.words, "title")
    pronouns = ("self",) if sentence.verb in _WITH_TWO_OBJECTS else ("self", "person")
    words = without(words, *pronouns) if meaningful(without(words, *pronouns)) else words
    if has(words[-1:], "afterthought"):
        words = words[:-1]  # "look round first"
    return sentence if words == sentence.words else sentence.with_words(without(words, "and"))


def _with_its_tool_marked(sentence: Sentence) -> Sentence:
    """Russian has a case where the others say `with`."""
    scope, words = sentence.scope, sentence.words
    if scope.language != "ru" or sentence.verb not in _WIELDING or has(words, "with"):
        return sentence
    for at in range(1, len(words)):
        for thing, tool in ((words[:at], words[at:]), (words[at:], words[:at])):
            is_held = any(map(scope.is_held, scope.matches(tool, scope.is_held)))
            if is_held and is_instrumental(tool[-1]):
                return sentence.with_words((*thing, _WITH, *tool))
    return sentence


def _with_things_identified(sentence: Sentence) -> Sentence:
    """`the door I have not tried`, `the gadget`, or `the kitchen` for the door to it."""
    whole = _identified(sentence, sentence.words)
    if whole != sentence.words and sentence.verb not in _WITH_TWO_OBJECTS:
        return sentence.with_words(whole)
    # In "give the doggy the bone", only the article parts the two.
    phrases = phrases_in(sentence.words, *("article",) * (sentence.verb in _WITH_TWO_OBJECTS))
    parts = (_identified(sentence, phrase) for phrase in phrases)
    return sentence.with_words(tuple(word for part in parts for word in part))


def _identified(sentence: Sentence, words: Words) -> Words:
    scope, verb = sentence.scope, sentence.verb
    leads = (word.is_small or word.is_a("up", "down", "behind") for word in words)
    start = next((at for at, is_leading in enumerate(leads) if not is_leading), len(words))
    name = words[start:]
    if not name or scope.matches(name) or has(name, "and", "all") or name[0].stands_for:
        return words
    is_elsewhere = has(name, *CLASSES) and (scope.glimpsed(name) or scope.place_last_seen(name))
    found = []
    is_a_route = verb in GOING or has(name, "way")
    if verb in (*GOING, *_AT_A_DOOR, ""):
        found = scope.ways_to(without(name, "door"), in_full=not is_a_route)
    if not (found or is_elsewhere):
        found = scope.described(name)
    if not found and verb in (*GOING, ""):
        found = list(filter(is_way, scope.mentioning(without(name, "question", "it"))))
    return (*words[:start], _standing_for([seen.id for seen in found], name)) if found else words


def _standing_for(ids: list[str], words: Words) -> Word:
    return Word(words[0].text, as_typed(words), start=words[0].start, stands_for=tuple(ids))


def _with_wholes_for_parts(sentence: Sentence) -> Sentence:
    """`read the label on the vial`, `pat the dog on the head` and `turn the handle`."""
    verb, words = sentence.verb, sentence.words
    names = [word for each in phrases_in(words) if sentence.scope.matches(each) for word in each]
    parts = tuple(word for word in words if word.is_a(*_PARTS) and word not in names)
    if not parts:
        return sentence
    rest = tuple(word for word in words if word not in parts)
    if not meaningful(without(rest, "self", "person", "it")):
        owners = _owners(sentence, parts)
        if not owners:
            return sentence
        rest = (_standing_for(owners, parts),)
    is_the_object = has(meaningful(phrases_in(words)[0]), *_PARTS) and not has(parts, "body")
    opening = ("turn", "move", "use", "undress", *(("take",) if has(parts, "lid") else ()))
    if has(parts, "lid", "door_part") and verb in opening:
        verb = "open"
    elif has(parts, "pocket") and verb in ("put", "drop"):
        verb = "take"
    elif has(parts, "pocket") and is_the_object and verb in _REACHING_IN:
        verb = "search"
    elif verb in _TAKING and is_the_object:
        raise UnreadError("dungeon_parser.attached")
    elif has(parts, "keyhole") and verb.startswith(("look", "track", "examine")):
        raise UnreadError("dungeon_parser.keyhole")
    return replace(sentence, clause=replace(sentence.clause, verb=verb or None, words=rest))


def _owners(sentence: Sentence, parts: Words) -> list[str]:
    """What a part is of, when that is not said: the thing last spoken of, if it could be."""
    scope, is_looking = sentence.scope, sentence.verb in PERCEIVING
    owners = [
        seen
        for seen in scope.everything
        if (has(parts, "door_part") and has_a_door(seen))
        or (has(parts, "body", "pocket") and is_or_was_alive(seen))
        or (has(parts, "lid") and has_a_door(seen) and not is_way(seen))
        or (has(parts, "part", "label") and is_looking and scope.is_latest(seen))
    ]
    latest = [seen.id for seen in owners if scope.is_latest(seen)]
    return latest or [seen.id for seen in owners if is_way(seen)] or [seen.id for seen in owners]


def _without_its_whereabouts(sentence: Sentence) -> Sentence:
    """`the door behind the cupboard`. The phrase still chooses among several of the name."""
    scope, phrases = sentence.scope, phrases_in(sentence.words)
    ways = [any(map(leads_on, scope.matches(phrase))) for phrase in phrases]
    if sentence.verb in GOING and ways[-1] and not ways[0] and has(phrases[-1][:1], "towards"):
        return sentence.with_words(phrases[-1])  # "wade through the crumbs to the opening"
    kept = 2 if sentence.verb in _WITH_TWO_OBJECTS else 1
    dropped: Words = ()
    while len(phrases) > kept and _only_locates(sentence, phrases[-1]):
        dropped = (*phrases.pop(), *dropped)
    if not dropped or is_just(phrases[0], "up", "down", "back"):
        return sentence
    if is_just(phrases[-1], "surroundings", "way", "noise", "odour") and scope.matches(dropped):
        return sentence.with_words(without(dropped, "behind"))  # "the room behind door 2"
    named = scope.matches(phrases[-1])
    there = [s.id for s in named if any(scope.is_said_of(s, w) for w in meaningful(dropped))]
    if there and len(there) < len(named):
        phrases[-1] = (*filter(lambda w: w.is_small, phrases[-1]), _standing_for(there, dropped))
    return sentence.with_words(tuple(word for phrase in phrases for word in phrase))


def _only_locates(sentence: Sentence, phrase: Words) -> bool:
    scope = sentence.scope
    if has(phrase, "with", "and", "not", "day", "night"):
        return False
    if has(phrase, "number", "ordinal"):
        return any(map(scope.names_a_thing, phrase))
    unknown = tuple(
        word
        for word in meaningful(phrase)
        if not (word.stands_for or is_selector(word) or word.is_a(*_LOCATING, *_PARTS, "quality"))
        and not scope.is_name(word.text)
    )
    is_a_side = has(phrase, "left", "right", "ahead") and sentence.verb in (*GOING, *_AT_A_DOOR)
    is_a_place = scope.ways_to(unknown) or scope.fits_text(unknown, scope.view.name)
    return not is_a_side and bool(not unknown or is_a_place or scope.mention_of(unknown))


def _without_qualities(sentence: Sentence) -> Sentence:
    """`the poor old dog`. A door is never taken on trust, as the wrong one may be deadly."""
    scope = sentence.scope
    vocabulary = scope.vocabulary
    plain = tuple(
        word
        for before, word in pairwise((_WITH, *sentence.words))
        if scope.is_a_word(word.text)
        or word.roles
        or before.is_a("article", "of")
        or not vocabulary.looks_like_an_adverb(word.text)
    )
    sentence = sentence.with_words(plain)
    words = tuple(w for w in plain if not w.is_a(*_QUALITIES) or scope.is_name(w.text))
    names_a_way = any(leads_on(s) for phrase in phrases_in(words) for s in scope.matches(phrase))
    names_anything = meaningful(words) or has(words, "all")
    return sentence.with_words(words) if names_anything and not names_a_way else sentence


def _with_a_sense_for_its_sign(sentence: Sentence) -> Sentence:
    """`check out that noise`, and `follow the smell`."""
    verbs = (*GOING, *PERCEIVING, "seek", "")
    if not has(sentence.words, "noise", "odour") or sentence.verb not in verbs:
        return sentence
    if sentence.verb not in GOING:
        sense = "listen" if has(sentence.words, "noise") else "smell"
        return sentence.with_words(()).with_verb(sense)
    if sentence.view.form is not Form.LINE:
        raise UnreadError("dungeon_parser.no_trail")
    return sentence.with_words(()).with_verb("go")


def _by_its_noun_alone(sentence: Sentence) -> Sentence:
    """`smell the frying pan`. Only the senses may be so loose."""
    scope, words = sentence.scope, meaningful(sentence.words)
    is_known = all(scope.is_a_word(word.text) and not word.roles for word in words)
    noun = words[:1] if scope.language == "fr" else words[-1:]
    is_a_thing = (named := scope.matches(noun)) and not any(map(is_way, named))
    is_loose = sentence.verb in PERCEIVING and len(phrases_in(sentence.words)) == 1
    return sentence.with_words(noun) if is_loose and is_known and is_a_thing else sentence


def _as_a_set_question(sentence: Sentence) -> Sentence:
    """`where am I supposed to be` is known by how it begins, and any other by its mark."""
    if sentence.clause.is_a_question and len(sentence.clause.whole) > 1 and sentence.verb != "look":
        return sentence.with_words(sentence.clause.whole).with_verb("question")
    is_asked = sentence.verb == "look" and has(sentence.clause.whole[:1], "question")
    names_a_thing = has(sentence.words, *PREPOSITIONS, "article")
    return sentence.with_words(()) if is_asked and not names_a_thing else sentence


_STEPS: tuple[Callable[[Sentence], Sentence], ...] = (
    _without_a_purpose,
    _without_titles,
    _with_its_tool_marked,
    _with_things_identified,
    _with_wholes_for_parts,
    _without_qualities,
    _without_its_whereabouts,
    _with_things_identified,
    _with_a_sense_for_its_sign,
    _by_its_noun_alone,
    _as_a_set_question,
)
