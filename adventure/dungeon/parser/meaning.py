"""Hands a sentence to the reader of its verb, and makes sense of one that has none."""

from contextlib import suppress

from ..master import commands
from ..master.commands import Command
from ..plan.model.kinds import METERS, TRACKERS
from . import devices, handling, movement, questions, senses, speech
from .idle import LOOKING, idle, in_its_manner
from .phrases import PREPOSITIONS, Words, has, is_just, meaningful, split_at, without
from .preferences import is_creature, is_device, is_scenery, is_valuable, is_way
from .readings import IncompleteError, Remark, Request, Result, UnreadError
from .scope import echo
from .selectors import number_in
from .sentence import Sentence
from .tokens import texts
from .vocabulary import IDLE

_READERS = (
    movement.READERS
    | senses.READERS
    | handling.READERS
    | devices.READERS
    | speech.READERS
    | questions.READERS
)
# The verbs that `around` and `under` change.
_GOING = ("go", "run", "head", "climb", "swim", "enter", "follow", "move", "take", "idle:hide")
# A preposition that makes another action of a verb, when a thing follows it.
_CHANGED_BY = {
    **{(verb, "around"): "go_around" for verb in _GOING if verb not in ("move", "take")},
    ("run", "around"): "run_around",
    **{(verb, "away"): "withdraw" for verb in ("go", "head", "back")},
    **{(verb, "under"): "look_under" for verb in (*LOOKING, *_GOING, "touch", "ascend")},
    **{(verb, "behind"): "look_behind" for verb in (*LOOKING, "go", "climb", "idle:hide")},
    **{(verb, "into"): "look_in" for verb in ("look", "examine")},
}
# Here `with` brings in a companion, a key or a device that the reader itself looks for.
_READING_WITH = ("use", "open", "unlock", "swap", "track", "measure", "write", "put", *speech.VERBS)
_SHOWING = ("look", "examine", "read", "open", "give", "use", "seek")
_TAKING_TEXT = ("note", "name", "save", "restore", "rules", "help")


def read_sentence(sentence: Sentence) -> Result | Remark:
    """Raises `UnreadError` or `AmbiguousError`."""
    clause, scope = sentence.clause, sentence.scope
    if clause.listener or speech.is_addressed(sentence):
        return speech.with_the_exit_named(speech.to_listener(sentence), sentence)
    try:
        result = _with_a_verb(sentence) if clause.verb else _without_a_verb(sentence)
        return speech.with_the_exit_named(result, sentence)
    except UnreadError as error:
        # In a conversation, a sentence that only happens to hold a verb is a remark.
        is_a_remark = clause.verb and has(clause.whole[:1], "i") and scope.interlocutor
        if is_a_remark and error.words and not any(map(scope.names_a_thing, sentence.words)):
            return speech.remark(sentence)
        raise


def _with_a_verb(sentence: Sentence) -> Result | Remark:
    verb, clause = sentence.verb, sentence.clause
    if has(sentence.before_the_verb, "not") and verb not in ("say", "ask", "question"):
        if verb in ("go", "move") and not meaningful(without(sentence.words, "not")):
            sentence.use_all_words()
            return commands.Wait(None)
        return (
            speech.remark(sentence)
            if has(clause.whole[:1], "i")
            else Remark("dungeon_parser.very_well")
        )
    if (unusual := _as_another_verb(sentence)) is not None:
        return unusual
    sentence = _without_a_tool(_by_its_preposition(sentence))
    if sentence.verb in _READERS:
        return in_its_manner(_READERS[sentence.verb](sentence), sentence)
    if verb == "idle:gesture" and (clause.is_a_question or not sentence.is_bare):
        with suppress(UnreadError):
            return _without_a_verb(sentence.without_its_verb())  # "creepy door"
    if verb.startswith(IDLE):
        return idle(sentence)
    is_a_statement = has(clause.whole[:1], "i") and meaningful(sentence.words)
    if is_a_statement and verb == "hint" and sentence.scope.has_company:
        return speech.remark(sentence)  # "I've lost my spade" is not "I'm lost"
    if verb == "hint" and has(clause.whole[:1], "how") and sentence.scope.has_company:
        return commands.Ask(sentence.scope.interlocutor, clause.typed)
    return _request(sentence)


def _request(sentence: Sentence) -> Request | Remark:
    verb, clause = sentence.verb, sentence.clause
    if verb == "oops":
        return Remark("dungeon_parser.no_mistake") if clause.text else Request("undo")
    if verb == "again":
        raise UnreadError("dungeon_parser.no_verb")
    if verb in _TAKING_TEXT:
        return Request(verb, clause.text)
    if has(clause.whole[:2], "question") or verb == "hint":
        # A question is known by how it begins, as in `how many lives do I have left`.
        sentence.use_all_words()
    return Request(verb, number=number_in(clause.words), is_whole=has(clause.words, "all"))


def _by_its_preposition(sentence: Sentence) -> Sentence:
    scope, words = sentence.scope, sentence.words
    for at, word in enumerate(words):
        verbs = (_CHANGED_BY.get((sentence.verb, role)) for role in sorted(word.roles))
        verb = next(filter(None, verbs), None)
        if verb is None or scope.is_in_a_name(word, words) or (at and sentence.verb == "take"):
            continue
        if sentence.verb in ("read", "examine") and meaningful(words[:at]):
            continue  # "read the notice under the lamp"
        rest = sentence.with_words((*words[:at], *words[at + 1 :]))
        is_of_a_thing = not rest.names_nothing("surroundings", "corner", "self", "all", "floor")
        is_a_position = verb == "look_behind" and at and any(map(is_way, scope.matches(words)))
        if (is_of_a_thing and not is_a_position) or (verb == "look_in" and rest.is_bare):
            scope.used.add(word)
            if sentence.verb == "seek":
                scope.used.update(words[:at])  # what is hoped for makes no difference
                rest = sentence.with_words(words[at + 1 :])
            return (sentence if word.is_a("around") else rest).with_verb(verb)
    return sentence


def _without_a_tool(sentence: Sentence) -> Sentence:
    """Devices work by themselves, and other tools make no difference (rule 7.3)."""
    scope, verb = sentence.scope, sentence.verb
    before, tool = split_at(sentence.words, "with")
    is_one_name = meaningful(before) and sentence.named()
    if verb in _READING_WITH or verb.startswith(IDLE) or is_one_name:
        return sentence
    if is_just(tool, "body") or any(map(scope.is_held, scope.matches(tool, scope.is_held))):
        scope.used.update(tool)
        kinds = {seen.look.kind for seen in scope.matches(tool, scope.is_held)}
        if verb.startswith(("look", "examine")):
            verb = "track" if kinds & {*TRACKERS} else "measure" if kinds & {*METERS} else verb
        return sentence.with_words(before).with_verb(verb)
    return sentence


def _as_another_verb(sentence: Sentence) -> Result | Remark | None:
    """Where a verb is used for another."""
    verb = sentence.verb
    if verb in _SHOWING and (request := questions.report_named(sentence)):
        return request
    if _is_a_question(sentence):
        return questions.question(sentence)
    if verb == "use" and (purpose := _for_a_purpose(sentence)):
        return _with_a_verb(purpose)
    if verb in ("take", "touch", "use", "open", "play", "idle:buy") and speech.is_a_guess(sentence):
        return speech.guess(sentence)
    if verb in ("take", "idle:buy") and speech.picks_a_lot(sentence):
        return speech.guess(sentence)
    return _by_its_object(sentence) or _as_no_verb(sentence)


def _by_its_object(sentence: Sentence) -> Result | None:
    """Where a verb of moving means one thing or another, by what follows it."""
    verb, words = sentence.verb, sentence.words
    if verb == "move" and (sentence.is_only(*movement.HEADINGS) or has(words[:1], "towards")):
        return movement.go(sentence)
    is_hand_on_wall = verb in ("put", "take") and has(words, "body") and _names_a_wall(words)
    if is_hand_on_wall or (verb == "go" and _follows_scenery(sentence)):
        sentence.scope.used.update(word for word in words if word.is_a("body"))
        return movement.follow(sentence)
    if verb in ("take", "undress", "turn", "move") and has(words, "lid"):
        return _READERS["open"](sentence.with_verb("open"))
    if verb == "force" and any(map(is_creature, sentence.scope.matches(words))):
        return speech.attack(sentence)
    if verb in ("go", "move", "put") and _begins_with_a_limb(sentence):
        return handling.touch(sentence)
    if verb in ("go", "move", "force") and _puts_something_through(sentence):
        return handling.drop(sentence)
    return None


def _names_a_wall(words: Words) -> bool:
    return has(words, "wall") and has(words, "left", "right")


def _is_a_question(sentence: Sentence) -> bool:
    """Though it has a verb, as `see what is there` and `what is behind the door?` have."""
    verb, words, clause = sentence.verb, sentence.words, sentence.clause
    if verb == "say" and clause.is_a_question and has(words, "depth", "locked", "might", "safety"):
        return not sentence.quoted
    if verb not in (*LOOKING, "look_behind") or sentence.is_bare:
        return verb == "question"
    telling = [word for word in words if word.is_a("question") or not word.is_filler]
    is_asked = has(clause.whole[:1], "question") or clause.is_a_question
    is_of_a_door = verb == "look_behind" or has(words, "behind")
    is_indirect = has(telling[:1], "question") or has(words, "whether")
    return is_indirect or (is_asked and (is_of_a_door or has(words, "writing")))


def _as_no_verb(sentence: Sentence) -> Result | None:
    """Where what looked like a verb is part of a remark, a name or a topic."""
    verb, scope, clause = sentence.verb, sentence.scope, sentence.clause
    if verb == "inventory" and has(clause.whole[:1], "i") and not sentence.is_bare:
        if has(clause.whole[1:2], "question"):
            return speech.remark(sentence)  # "I am the Architect"
        return _without_a_verb(sentence.without_its_verb())
    whole = sentence.with_words(clause.whole)
    content = meaningful(whole.words)
    # "Open" has the stem of "opening", yet to open a gate is not to go through it.
    if verb != "open" and len(content) > 1 and all(scope.is_name(word.text) for word in content):
        ways = [seen for seen in scope.matches(whole.words) if is_way(seen) and seen.look.name]
        return commands.Go(ways[0].id) if len(ways) == 1 else None  # "study door"
    usual = texts(scope.vocabulary.verb_names.get(verb, ""))
    is_a_noun = len(content) == 1 and (content[0].text,) != usual and not clause.corrections
    return speech.about_a_topic(whole) if is_a_noun else None


def _for_a_purpose(sentence: Sentence) -> Sentence | None:
    """`use the pads to climb down` is `climb down with the pads`."""
    scope, (tool, purpose) = sentence.scope, split_at(sentence.words, "in_order_to")
    vocabulary = scope.vocabulary
    match = vocabulary.verb_at([word.text for word in purpose], exactly=True)
    if not match or scope.is_name(purpose[0].text) or not meaningful(tool):
        return None
    rest = tuple(word for at, word in enumerate(purpose) if at not in match.places)
    scope.used.update(purpose[at] for at in match.places)
    item = scope.find(tool, scope.is_held)
    if is_valuable(item) and not item.look.name:
        return sentence.with_words(rest).with_verb(match.verb)
    return sentence.with_words((*tool, *rest))


def _begins_with_a_limb(sentence: Sentence) -> bool:
    """As `put my hand through the sofa` does, and `go through the eye door` does not."""
    scope, words = sentence.scope, sentence.words
    is_a_name = scope.matches(words) or scope.ways_to(words) or scope.places_named(words)
    is_an_object = not has(words[:1], *PREPOSITIONS)
    return has(meaningful(words)[:1], "body") and is_an_object and not is_a_name


def _follows_scenery(sentence: Sentence) -> bool:
    """As in `go after the scarf`, which is how Russian follows one."""
    if not has(sentence.words[:1], "after"):
        return False
    named = sentence.named()
    return len(named) == 1 and is_scenery(named[0])


def _puts_something_through(sentence: Sentence) -> bool:
    """As in `push the bone through the flap`."""
    item, place = split_at(sentence.words, "link", "into", "through")
    named = sentence.scope.matches(item) if meaningful(place) and meaningful(item) else []
    return bool(named) and all(map(sentence.scope.is_held, named))


def _without_a_verb(sentence: Sentence) -> Result:
    scope, words = sentence.scope, sentence.words
    observation = scope.observation
    if speech.is_a_guess(sentence):
        return speech.guess(sentence)
    if is_just(words, "no") and (observation.offer or observation.encounter):
        return commands.Decline()
    if is_just(words, "yes", "no") and (scope.interlocutor or not is_just(words, "compass")):
        return _bare_yes_or_no(sentence)
    if sentence.clause.is_a_question and has(words, "existing", "question", "depth", "safety"):
        return questions.question(sentence)
    if (move := _move_without_a_verb(sentence)) is not None:
        return move
    if scope.has_company and has(words, "i", "please") and speech.is_for_a_meal(words):
        return speech.dine(sentence)
    if is_just(words, "self"):
        return speech.remark(sentence)
    if _begins_with_a_device(sentence):
        return handling.use(sentence.with_verb("use"))
    # A whole sentence may hold a password as well as a topic, and the master tries both.
    is_long = len(meaningful(words)) > 2
    is_a_statement = scope.interlocutor and is_long and not sentence.clause.is_a_question
    topic = None if is_a_statement else speech.about_a_topic(sentence)
    return topic or questions.report_named(sentence) or _named_alone(sentence)


def _move_without_a_verb(sentence: Sentence) -> Result | None:
    scope, words = sentence.scope, sentence.words
    moves = (*movement.HEADINGS, "up", "down", "number", "wall", "compass", "plan", "end")
    moves += ("middle",) * has(words, "into", "link")
    has_a_heading = has(words, "other", "towards", *movement.HEADINGS)
    is_a_turning = has_a_heading and is_just(words, "other", "surroundings", "corner", *moves)
    if is_just(words, *moves) or is_a_turning or (sentence.clause.quantities and sentence.is_bare):
        return movement.follow(sentence) if _names_a_wall(words) else movement.go(sentence)
    if has(words, "into", "through") and sentence.is_bare:
        return movement.enter(sentence)
    if has(words[:1], "around") and scope.matches(words):
        return movement.go_around(sentence)
    goal = without(words, "onward", "up", "down", "filler")
    named = scope.matches(goal)
    is_a_place = not named and (
        scope.ways_to(goal)
        or scope.places_named(without(goal, "back"))
        or scope.door_elsewhere(goal)
    )
    first = (goal if is_a_place else words)[:1]
    is_a_goal = has(first, "towards", "into", "back", "goal") and (named or is_a_place)
    return movement.go(sentence) if is_a_goal or any(map(is_way, named)) else None


def _begins_with_a_device(sentence: Sentence) -> bool:
    """`periscope 1` is to use it on door 1."""
    scope, words = sentence.scope, sentence.words
    for at in range(1, len(words)):
        named, aims = scope.matches(words[:at]), scope.matches(words[at:])
        is_in_hand = named and all(is_device(seen) and scope.is_held(seen) for seen in named)
        if is_in_hand and aims and not any(map(is_device, aims)):
            return True
    return False


def _bare_yes_or_no(sentence: Sentence) -> Command:
    """A yes or a no that answers no question of the parser's."""
    scope = sentence.scope
    if scope.observation.offer:
        raise IncompleteError("dungeon_parser.which_number")
    if scope.observation.encounter:
        return commands.Flee()
    if scope.has_company:
        answer = "yes" if has(sentence.words, "yes") else "no"
        return commands.Say(scope.vocabulary.words_for(answer)[0])
    raise UnreadError("dungeon_parser.no_question")


def _looks_like_an_order(sentence: Sentence) -> bool:
    """Whether its first word, which is unknown, stands where a verb would."""
    scope, words = sentence.scope, sentence.words
    if any(map(scope.names_a_thing, words[1:])):
        return True
    return len(meaningful(words)) > 1 and scope.vocabulary.looks_like_a_verb(words[0].text)


def _named_alone(sentence: Sentence) -> Result:
    """A place on its own is gone to, and a thing examined. In a conversation it is an answer."""
    scope, words = sentence.scope, sentence.words
    named, content = scope.matches(words), meaningful(words)
    is_a_goal = scope.places_named(words) or scope.ways_to(words) or has(words[:1], "door")
    if is_a_goal and not named:
        return movement.go(sentence)
    unknown = tuple(word for word in words if not word.roles and not scope.is_a_word(word.text))
    is_spoken = has(words, "i", "you", "self", "please")
    is_an_order = unknown[:1] == words[:1] and not is_spoken and _looks_like_an_order(sentence)
    if scope.has_company and not is_an_order and not any(map(is_creature, named)):
        is_a_sentence = sentence.clause.is_a_question or is_spoken
        is_of_a_thing = named and sentence.clause.is_a_question
        if (scope.interlocutor and not is_of_a_thing) or (is_a_sentence and not named):
            return speech.remark(sentence)
    if named:
        return senses.examine(sentence)
    if not unknown and any(map(is_way, scope.described(words))):
        return movement.go(sentence)
    if sentence.clause.is_a_question and (len(content) > 1 or has(words, *questions.OF_THE_PLACE)):
        return questions.question(sentence)
    if not unknown:
        is_a_name = content and all(not word.roles for word in content)
        raise scope.error_about(words) if is_a_name else UnreadError("dungeon_parser.no_verb")
    key = "dungeon_parser.unknown_aloud" if scope.has_company else "dungeon_parser.unknown"
    raise UnreadError(key, unknown[:1], word=echo(unknown[:1]))
