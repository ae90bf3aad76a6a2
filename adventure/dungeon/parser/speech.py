"""Reads the verbs of dealing with inhabitants, of games and of passing time."""

from collections.abc import Callable

from ..master import commands
from ..master.commands import Command
from ..narrator.references import plain_name
from ..plan.model.things import Food
from .phrases import Words, as_named, as_typed, has, is_just, meaningful, split_at, without
from .preferences import is_creature
from .readings import IncompleteError, Request
from .scope import Scope
from .selectors import number_in
from .sentence import Sentence


def talk(sentence: Sentence) -> Command:
    if has(sentence.words[:1], "self"):
        return ask(sentence)
    listener, rest = _addressed(sentence.words, sentence.scope)
    if meaningful(rest) and (listener or has(rest, "about")):
        return commands.Ask(listener, as_named(rest))
    return commands.Talk(sentence.target_id(is_creature))


def ask(sentence: Sentence) -> Command:
    listener, rest = _addressed(without(sentence.words, "self"), sentence.scope)
    if sentence.with_words(rest).is_only("meal") and not has(rest, "about"):
        return commands.Dine(listener)
    if has(sentence.words, "self") and not meaningful(rest):
        rest = tuple(word for word in sentence.words if word.is_a("self"))
    if not meaningful(rest):
        return commands.Talk(listener)
    if all(word.is_a("it") for word in meaningful(rest)):
        return commands.Ask(listener, plain_name(sentence.scope.find(rest)).form("bare"))
    return commands.Ask(listener, as_named(rest))


def question(sentence: Sentence) -> Command | Request:
    """A question is for whoever is there, or else for the rules."""
    if sentence.scope.has_company:
        return commands.Ask(None, as_typed(sentence.words))
    return Request("rules", as_typed(sentence.words))


def tell(sentence: Sentence) -> Command:
    return ask(sentence) if has(sentence.words, "about") else say(sentence)


def say(sentence: Sentence) -> Command:
    listener, rest = _addressed(sentence.words, sentence.scope)
    if not meaningful(rest) and not has(sentence.words[:1], "link"):
        listener, rest = None, sentence.words
    if sentence.scope.observation.offer and (number := number_in(rest)) is not None:
        return commands.Guess(number)
    spoken = as_typed(rest) if listener else sentence.clause.text.lstrip('"“«„:\xa0 ')
    if not any(map(str.isalnum, spoken)):
        raise sentence.incomplete()
    return commands.Say(spoken, listener)


def _addressed(words: Words, scope: Scope) -> tuple[str | None, Words]:
    """The creature that is named first or last, if one is, and the other words."""
    head = split_at(words, "about")[0]
    cuts = [(head[:at], words[at:]) for at in range(len(head), 0, -1)]
    cuts += [
        (words[at:], words[:at]) for at in range(1, len(words)) if words[at].is_a("link", "with")
    ]
    for named, rest in cuts:
        if creatures := [seen for seen in scope.matches(named, is_creature) if is_creature(seen)]:
            return scope.one_of(creatures).id, rest
    if has(words, "about") and meaningful(head) and not scope.is_name(head[-1].text):
        is_a_question = len(meaningful(head)) > 2
        return (None, words) if is_a_question else (scope.find(head).id, words[len(head) :])
    return None, words


def give(sentence: Sentence) -> Command:
    item, taker = sentence.pair(sentence.scope.is_held, is_creature)
    if taker is None and is_creature(item):
        raise sentence.incomplete()
    return commands.Give(item.id, taker and taker.id)


def dine(sentence: Sentence) -> Command:
    food = next((food for food in Food if has(sentence.words, food)), None)
    host, _ = _addressed(without(sentence.words, "meal", *Food), sentence.scope)
    return commands.Dine(host, food)


def attack(sentence: Sentence) -> Command:
    if not sentence.scope.matches(sentence.words):
        sentence = sentence.with_words(split_at(sentence.words, "with")[0] or sentence.words)
    return commands.Attack(sentence.target_id(is_creature))


def play(sentence: Sentence) -> Command:
    if sentence.scope.observation.offer and has(meaningful(sentence.words), "number"):
        return guess(sentence)
    named = sentence.scope.matches(sentence.words, lambda seen: getattr(seen, "game", False))
    if named and not getattr(named[0], "game", False) and not is_creature(named[0]):
        return commands.Use(sentence.scope.one_of(named).id)
    games = [seen for seen in named if getattr(seen, "game", False)]
    return commands.Play(sentence.scope.one_of(games).id if games else None)


def is_a_hand(sentence: Sentence) -> bool:
    """Between two, left and right will do for 1 and 2."""
    offer = sentence.scope.observation.offer
    return bool(offer and offer.odds == 2 and is_just(sentence.words, "left", "right"))


def guess(sentence: Sentence) -> Command:
    if is_a_hand(sentence):
        return commands.Guess(1 if has(sentence.words, "left") else 2)
    number = number_in(sentence.words)
    if number is None:
        raise IncompleteError("dungeon_parser.which_number")
    return commands.Guess(number)


def _seconds(sentence: Sentence) -> int | None:
    status = sentence.scope.observation.status
    if status.options.nights and has(sentence.words, "night" if status.is_day else "day"):
        return status.phase_left
    seconds = sentence.amount("seconds")
    return None if seconds is None else round(seconds)


READERS: dict[str, Callable[[Sentence], Command | Request]] = {
    "talk": talk,
    "ask": ask,
    "question": question,
    "tell": tell,
    "say": say,
    "farewell": lambda sentence: commands.Say(as_typed(sentence.clause.whole)),
    "give": give,
    "dine": dine,
    "attack": attack,
    "play": play,
    "guess": guess,
    "wait": lambda sentence: commands.Wait(_seconds(sentence)),
    "sleep": lambda sentence: commands.Sleep(_seconds(sentence)),
    "give_up": lambda _: commands.GiveUp(),
}
