"""Hands a sentence to the reader of its verb, and makes sense of one that has none."""

from ..master import commands
from ..master.commands import Command
from . import devices, handling, movement, senses, speech
from .phrases import as_typed, has, is_just, meaningful, split_at, without
from .preferences import is_creature, is_way
from .readings import IncompleteError, Remark, Request, Result, UnreadError
from .scope import echo
from .selectors import number_in
from .sentence import Sentence
from .tokens import texts
from .vocabulary import IDLE, vocabulary_of

_READERS = movement.READERS | senses.READERS | handling.READERS | devices.READERS | speech.READERS
_TOO_GRAVE_TO_GUESS = ("attack", "give_up")
# In a longer command these are more likely to be nouns, and are costly to get wrong.
_SAID_ALONE = ("quit", "restart", "menu", "undo")


def understood(sentence: Sentence) -> Result | Remark:
    verb, clause = sentence.verb, sentence.clause
    if not verb:
        return _without_a_verb(sentence)
    if _is_keeping_still(sentence):
        return commands.Wait(None)
    if has(clause.whole[:2], "not") and verb not in ("say", "ask"):
        raise UnreadError("dungeon_parser.very_well")
    if clause.is_verb_guessed and verb in _TOO_GRAVE_TO_GUESS:
        raise UnreadError("dungeon_parser.spell_it_out", word=clause.slips[0][1])
    if (unusual := _despite_the_verb(sentence)) is not None:
        return unusual
    if verb in _READERS:
        return _READERS[verb](sentence)
    if verb.startswith(IDLE):
        return _idle(sentence)
    if verb in _SAID_ALONE and not sentence.is_bare:
        raise UnreadError("dungeon_parser.no_verb")
    return Request(verb, clause.text, number_in(clause.words))


def _is_keeping_still(sentence: Sentence) -> bool:
    """As in `don't move`."""
    is_negative = has(sentence.clause.whole[:2], "not")
    others = without(sentence.words, "not")
    return is_negative and sentence.verb in ("go", "move") and not meaningful(others)


def _despite_the_verb(sentence: Sentence) -> Result | None:
    """Where a verb is used for another, or turns out to be part of a name or a topic."""
    verb, scope = sentence.verb, sentence.scope
    if verb == "move" and not sentence.is_bare and sentence.is_only("left", "right", "ahead"):
        return movement.go(sentence)
    if verb == "go" and _trails_something(sentence):
        return movement.follow(sentence)
    if verb in ("go", "move") and _posts_something(sentence):
        return handling.drop(sentence)
    if verb == "inventory" and has(sentence.clause.whole[:1], "filler") and not sentence.is_bare:
        return commands.Say(as_typed(sentence.clause.whole))  # "I am the Architect"
    whole = sentence.with_words(sentence.clause.whole)
    content = meaningful(whole.words)
    # "Open" has the stem of "opening", yet to open a gate is not to go through it.
    if verb != "open" and len(content) > 1 and all(scope.is_name(word.text) for word in content):
        ways = [seen for seen in scope.matches(whole.words) if is_way(seen) and seen.look.name]
        return commands.Go(ways[0].id) if len(ways) == 1 else None  # "study door"
    usual = texts(vocabulary_of(scope.language).verb_names.get(verb, ""))
    return _about_a_topic(whole) if len(content) == 1 and (content[0].text,) != usual else None


def _trails_something(sentence: Sentence) -> bool:
    """As in `go after the scarf`, which is how Russian follows one."""
    if not has(sentence.words[:1], "after"):
        return False
    named = sentence.scope.matches(sentence.words)
    return len(named) == 1 and getattr(named[0], "scenery", False)


def _posts_something(sentence: Sentence) -> bool:
    """As in `push the bone through the flap`."""
    item, place = split_at(sentence.words, "link", "into")
    named = sentence.scope.matches(item) if meaningful(place) and meaningful(item) else []
    return bool(named) and all(map(sentence.scope.is_held, named))


def _about_a_topic(sentence: Sentence) -> Command | None:
    """The words, as a question, if they name a topic that someone here has offered."""
    scope, words = sentence.scope, sentence.words
    telling = [(word,) for word in words if not word.roles and not scope.is_name(word.text)]
    for host in scope.view.things:
        if any(scope.fits_text(part, topic) for topic in host.topics for part in (words, *telling)):
            return commands.Ask(host.id, as_typed(words))
    return None


def _idle(sentence: Sentence) -> Command | Remark:
    """Sitting on a thing, or digging with it, is using it: a plan may have an event for that."""
    name = sentence.verb.removeprefix(IDLE)
    if name == "shout" and not sentence.is_bare:
        return speech.say(sentence)
    named = sentence.scope.matches(sentence.words)
    if len(named) == 1 and name == "kiss" and is_creature(named[0]):
        return commands.Touch(named[0].id)
    if len(named) == 1 and name in ("sit", "dig", "cut", "wash") and named[0].look.name:
        return commands.Use(named[0].id)
    return Remark(f"dungeon_parser.idle.{name}", ends_the_line=False)


def _without_a_verb(sentence: Sentence) -> Result:
    scope, words = sentence.scope, sentence.words
    observation = scope.observation
    if observation.offer and (is_just(words, "number") or speech.is_a_hand(sentence)):
        return speech.guess(sentence)
    if is_just(words, "no") and (observation.offer or observation.encounter):
        return commands.Decline()
    if is_just(words, "yes", "no"):
        return _unasked(sentence)
    is_a_move = ("left", "right", "ahead", "back", "up", "down", "number", "wall", "compass")
    if is_just(words, *is_a_move, "plan") or (sentence.clause.quantities and sentence.is_bare):
        is_along_a_wall = has(words, "wall") and has(words, "left", "right")
        return movement.follow(sentence) if is_along_a_wall else movement.go(sentence)
    if has(words, "into") and sentence.is_bare:
        return movement.enter(sentence)
    if sentence.is_bare and has(words, "please") and scope.has_company:
        return commands.Say(as_typed(words))
    if is_just(words, "self"):
        return commands.Say(as_typed(words))
    is_a_way = any(map(is_way, scope.matches(words)))
    return (None if is_a_way else _about_a_topic(sentence)) or _named_alone(sentence)


def _unasked(sentence: Sentence) -> Command:
    """A yes or a no that answers no question of the parser's."""
    observation = sentence.scope.observation
    if observation.offer:
        raise IncompleteError("dungeon_parser.which_number")
    if observation.encounter:
        return commands.Flee()
    if sentence.scope.has_company:
        return commands.Say(as_typed(sentence.words))
    raise UnreadError("dungeon_parser.no_question")


def _named_alone(sentence: Sentence) -> Result:
    """A way on its own is taken, and a thing examined."""
    scope, words = sentence.scope, sentence.words
    named = scope.matches(words)
    if named and not is_way(named[0]):
        return senses.examine(sentence)
    if named or scope.places_named(words) or has(words[:1], "compartment"):
        return movement.go(sentence)
    unknown = next((w for w in words if not w.roles and not scope.is_a_word(w.text)), None)
    if unknown is None:
        is_a_name = all(not word.roles for word in meaningful(words)) and meaningful(words)
        raise scope.complaint(words) if is_a_name else UnreadError("dungeon_parser.no_verb")
    if scope.has_company and sentence.clause.is_a_question and len(words) > 1:
        return commands.Ask(None, as_typed(words))
    key = "dungeon_parser.unknown_aloud" if scope.has_company else "dungeon_parser.unknown"
    raise UnreadError(key, word=echo((unknown,)))
