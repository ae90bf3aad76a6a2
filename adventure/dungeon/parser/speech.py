"""Reads the verbs of dealing with inhabitants, of games and of passing time."""

from collections.abc import Callable
from dataclasses import replace

from ..master import commands
from ..master.commands import Command
from ..narrator.references import plain_name
from ..plan.model.things import Food
from .phrases import Words, as_named, as_typed, has, is_just, meaningful, split_at, without
from .preferences import is_creature, is_game, is_portable
from .readings import IncompleteError, Remark, Result, UnreadError
from .scope import Scope
from .selectors import number_in
from .sentence import Sentence

VERBS = ("talk", "ask", "tell", "say", "farewell", "give", "dine", "eat", "play", "question")


def is_addressed(sentence: Sentence) -> bool:
    """Whether it speaks to someone without a comma: `cook go back`, `can you help me`."""
    scope, whole = sentence.scope, sentence.clause.whole
    if not scope.has_company or sentence.verb in ("say", "ask", "tell", "question"):
        return False
    if has(sentence.before_the_verb if sentence.verb else whole[:2], "you"):
        return True
    listener, rest = _addressed(whole[:1], scope)[0], whole[1:]
    is_a_name = scope.is_name(whole[0].text) and not scope.matches(whole) if whole else False
    return bool(not sentence.verb and is_a_name and listener and meaningful(rest))


def to_listener(sentence: Sentence) -> Result:
    """Whatever is said to a creature is speech, even if it would be a command to the master."""
    scope, clause = sentence.scope, sentence.clause
    listener = clause.listener or _addressed(clause.whole[:1], scope)[0] or scope.interlocutor
    if listener and all(thing.id != listener for thing in scope.view.things):
        raise UnreadError("dungeon_parser.not_in_earshot")
    sentence.use_all_words()
    if clause.verb == "talk" and not meaningful(without(sentence.words, "self")):
        return commands.Talk(listener)
    if clause.verb == "dine" or (clause.verb in ("give", "ask") and is_for_a_meal(sentence.words)):
        return commands.Dine(listener, _food_in(sentence.words))
    if clause.verb in ("ask", "tell", "talk") and has(sentence.words, "about"):
        return commands.Ask(listener, as_named(split_at(sentence.words, "about")[1]))
    if clause.verb == "question" or clause.is_a_question:
        return commands.Ask(listener, clause.typed)
    has_a_verb = clause.verb not in (None, "say", "idle:thank", "idle:apologise", "idle:praise")
    is_an_action = has_a_verb or sentence.begins_an_order(clause.whole[1:])
    is_an_order = is_an_action and not has(clause.whole[:1], "i")
    occasion = "farewell" if clause.verb == "farewell" else "order" if is_an_order else "topic"
    return commands.Say(clause.typed, listener, occasion)


def remark(sentence: Sentence) -> Command:
    """The whole clause, said aloud."""
    scope, clause = sentence.scope, sentence.clause
    # A favour asked of someone is no answer to their riddle.
    is_a_favour = has(clause.whole, "please", "self") and len(meaningful(clause.whole)) > 1
    return commands.Say(clause.typed, scope.interlocutor, "order" if is_a_favour else "topic")


def with_the_exit_named(result: Result | Remark, sentence: Sentence) -> Result | Remark:
    """To ask how one gets out is to ask about the Exit, which is how plans name that topic."""
    if not (isinstance(result, commands.Ask) and has(sentence.clause.whole, "escaping")):
        return result
    (exit_word,) = sentence.scope.vocabulary.words_for("exit")
    return replace(result, about=f"{result.about} {exit_word}")


def about_a_topic(sentence: Sentence) -> Command | None:
    """The words, as a question, if they name a topic that someone here has offered."""
    scope, words = sentence.scope, sentence.words
    telling = [(word,) for word in words if not word.roles and not scope.is_name(word.text)]
    for host in scope.view.things:
        if any(scope.fits_text(part, topic) for topic in host.topics for part in (words, *telling)):
            return commands.Ask(host.id, as_typed(words))
    return None


def talk(sentence: Sentence) -> Result:
    if has(sentence.words[:1], "self"):
        return ask(sentence)
    listener, rest = _addressed(sentence.words, sentence.scope)
    if meaningful(rest) and (listener or has(rest, "about")):
        return commands.Ask(listener, as_named(rest))
    is_a_nickname = not any(w.is_small or sentence.scope.is_a_word(w.text) for w in sentence.words)
    if is_a_nickname and sentence.scope.has_company and sentence.clause.manner == "greet":
        sentence.use_all_words()
        return commands.Talk()
    return commands.Talk(sentence.target_id(is_creature))


def ask(sentence: Sentence) -> Result:
    scope = sentence.scope
    listener, rest = _addressed(without(sentence.words, "self"), scope)
    if not listener:
        _refuse_if_absent(rest, scope)
    if is_for_a_meal(rest) and not has(rest, "about"):
        scope.used.update(rest)
        return commands.Dine(listener, _food_in(rest))
    if has(sentence.words, "self") and not meaningful(rest):
        rest = tuple(word for word in sentence.words if word.is_a("self"))
    if not meaningful(rest):
        return commands.Talk(listener)
    if all(word.is_a("it") for word in meaningful(rest)):
        return commands.Ask(listener, plain_name(scope.find(rest)).form("bare"))
    if listener and sentence.begins_an_order(rest):
        return commands.Say(as_named(rest), listener, "order")
    first, second = split_at(rest, "and")
    topics = [topic for thing in scope.view.things for topic in thing.topics]
    if all(any(scope.fits_text(part, topic) for topic in topics) for part in (first, second)):
        return [commands.Ask(listener, as_named(part)) for part in (first, second)]
    return commands.Ask(listener, as_named(rest))


def _refuse_if_absent(words: Words, scope: Scope) -> None:
    """What is meant for someone elsewhere is not put to whoever is here."""
    content = meaningful(words)
    is_a_name = len(content) > 1 and not (has(words[:1], "about") or content[0].is_quoted)
    if is_a_name and scope.creature_called(content[:1]):
        raise UnreadError("dungeon_parser.not_in_earshot")


def is_for_a_meal(words: Words) -> bool:
    return is_just(without(words, "self"), "meal", *Food)


def _food_in(words: Words) -> Food | None:
    return next((food for food in Food if has(words, food)), None)


def tell(sentence: Sentence) -> Result:
    is_a_request = has(sentence.words, "about") or has(sentence.words[:1], "self")
    return ask(sentence) if is_a_request and not sentence.quoted else say(sentence)


def say(sentence: Sentence) -> Command:
    scope = sentence.scope
    listener, rest = _addressed(sentence.words, scope)
    if sentence.verb == "tell" and not listener:
        _refuse_if_absent(rest, scope)
    if not meaningful(rest) and not has(sentence.words[:1], "link") and not sentence.quoted:
        listener, rest = None, sentence.words
    if scope.observation.offer and is_just(rest, "number"):
        sentence.use_all_words()
        return commands.Guess(number_in(rest) or 0)
    spoken = as_typed(rest) if listener else sentence.clause.text
    spoken = spoken.strip("\"“”«»„'‘’:\xa0 ")
    if not any(map(str.isalnum, spoken)):
        raise sentence.incomplete()
    # A password may be written in figures, and said in words.
    if len(rest) == 1 and is_just(meaningful(rest), "number") and rest[0].text[0].isalpha():
        spoken += f" {rest[0].value:g}"
    is_an_order = listener and sentence.verb == "tell" and sentence.begins_an_order(rest)
    return commands.Say(spoken, listener, "order" if is_an_order else "topic")


def farewell(sentence: Sentence) -> Command:
    if not sentence.scope.has_company:
        raise UnreadError("dungeon_parser.goodbye")
    listener = _addressed(sentence.words, sentence.scope)[0] or sentence.scope.interlocutor
    return commands.Say(sentence.clause.typed, listener, "farewell")


def _addressed(words: Words, scope: Scope) -> tuple[str | None, Words]:
    """The creature that is named first or last, outside any quotation, and the other words."""
    head = split_at(words, "about")[0]
    cuts = [(head[:at], words[at:]) for at in range(len(head), 0, -1)]
    cuts += [
        (words[at:], words[:at]) for at in range(1, len(words)) if words[at].is_a("link", "with")
    ]
    for named, rest in cuts:
        # The `to` of `ask him to go` is not part of the name.
        if any(word.is_quoted for word in named) or (rest and named[-1].is_a("in_order_to")):
            continue
        found = scope.matches(named, is_creature) or scope.matches(without(named, "person"))
        if creatures := list(filter(is_creature, found)):
            return scope.one_of(creatures).id, rest
    if has(words, "about") and meaningful(head) and not scope.is_name(head[-1].text):
        is_a_question = len(meaningful(head)) > 2 or has(head, "question") or head[-1].is_quoted
        return (None, words) if is_a_question else (scope.find(head).id, words[len(head) :])
    return None, words


def give(sentence: Sentence) -> Result:
    scope = sentence.scope
    if has(sentence.words[:1], "self") and scope.has_company:
        return ask(sentence)
    if has(sentence.words[:1], "person") and not scope.matches(sentence.words[:1]):
        raise scope.error_about(sentence.words[:1])
    if has(sentence.words[:1], "it") and has(sentence.words[1:2], "article"):
        sentence = sentence.with_words(sentence.words[1:])  # "offer it the bone"
    item, taker = sentence.pair(lambda seen: scope.is_held(seen) or is_portable(seen), is_creature)
    if taker is None and is_creature(item):
        in_hand = [thing for thing in scope.held if scope.is_latest(thing)]
        if not (in_hand and has(sentence.words, "person")):
            raise sentence.incomplete()
        item, taker = in_hand[0], item
    return commands.Give(item.id, taker and taker.id)


def dine(sentence: Sentence) -> Command:
    host, _ = _addressed(without(sentence.words, "meal", *Food), sentence.scope)
    return commands.Dine(host, _food_in(sentence.words))


def attack(sentence: Sentence) -> Result:
    target = sentence.target_id(is_creature)
    if any(way.id == target for way in sentence.view.ways):
        return [commands.Touch(target or "", knocks=True), commands.Listen(target)]
    return commands.Attack(target)


def play(sentence: Sentence) -> Command:
    scope = sentence.scope
    named = [] if sentence.is_bare or sentence.is_only("game") else [sentence.target(is_game)]
    if not named:
        scope.used.update(word for word in sentence.words if word.is_a("game"))
    if named and not is_game(named[0]) and not is_creature(named[0]):
        return commands.Use(named[0].id)
    return commands.Play(named[0].id if named and is_game(named[0]) else None)


def is_a_guess(sentence: Sentence) -> bool:
    """A number, or left or right between two, with perhaps the game's own words for its lots."""
    scope, words = sentence.scope, sentence.words
    offer = scope.observation.offer
    games = [thing for thing in scope.view.things if thing.game and not thing.played]
    picks = ("number", "ordinal", *(("left", "right") if not offer or offer.odds == 2 else ()))
    others = meaningful(without(words, *picks, "body"))
    is_of_the_game = all(any(scope.is_said_of(game, word) for game in games) for word in others)
    is_played = offer or (games and (others or has(words, "body") or sentence.verb == "play"))
    return bool(is_played and has(meaningful(words), *picks) and is_of_the_game)


def picks_a_lot(sentence: Sentence) -> bool:
    """As `pick the trembling fist` does, without a number."""
    named = sentence.named_by_any_word()
    games = [seen for seen in named if is_game(seen) and not getattr(seen, "played", False)]
    return bool(games) and not any(map(is_portable, named))


def guess(sentence: Sentence) -> Result:
    scope, words = sentence.scope, sentence.words
    has_a_game = scope.observation.offer or any(map(is_game, scope.view.things))
    if is_a_guess(sentence):
        scope.used.update(words)
    elif scope.has_company and not (sentence.is_bare or has_a_game):
        return say(sentence)  # the answer to a riddle
    is_of_the_game = is_a_guess(sentence) or picks_a_lot(sentence)
    if is_of_the_game and not (scope.observation.offer or has(words, "number", "ordinal")):
        scope.used.update(words)
        return commands.Play()  # a guess is spent only on a number, or once the odds are known
    if has(words, "left", "right"):
        return commands.Guess(1 if has(words, "left") else 2)
    number = number_in(words)
    if number is None:
        raise IncompleteError("dungeon_parser.which_number")
    return commands.Guess(number)


def _seconds(sentence: Sentence) -> int | None:
    scope, status = sentence.scope, sentence.scope.observation.status
    # It is all the same where one rests.
    place = without(sentence.words, "number", "day", "night")
    if has(place[:1], "link", "into", "about") and not any(map(is_creature, scope.matches(place))):
        scope.used.update(place if scope.matches(place) else ())
    if all(scope.is_a_word(word.text) and not word.roles for word in meaningful(place)):
        scope.used.update(place)  # and all the same what one waits for
    if status.options.nights and has(sentence.words, "night" if status.is_day else "day"):
        return status.phase_left
    seconds = sentence.amount("seconds")
    return None if seconds is None else round(seconds)


READERS: dict[str, Callable[[Sentence], Result]] = {
    "talk": talk,
    "ask": ask,
    "tell": tell,
    "say": say,
    "farewell": farewell,
    "give": give,
    "dine": dine,
    "attack": attack,
    "play": play,
    "guess": guess,
    "wait": lambda sentence: commands.Wait(_seconds(sentence)),
    "sleep": lambda sentence: commands.Sleep(_seconds(sentence)),
    "give_up": lambda _: commands.GiveUp(),
}
