"""Reads a line, a command at a time, and keeps the thread of the conversation."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ....common.language import current_language
from ..master import commands
from ..master.commands import Command
from ..master.events import Described, Event, Found, Glimpsed, Refused, Seen
from ..master.observation import Observation, ThingView
from ..master.refusals import Why
from ..plan.text import Text
from . import devices, handling, movement, speech
from .clauses import Clause, Line
from .phrases import Words, as_typed, has, meaningful
from .readings import (
    AmbiguousError,
    Choice,
    Correction,
    IncompleteError,
    Reading,
    Remark,
    Request,
    UnreadError,
)
from .scope import Scope, echo, is_creature, is_way
from .selectors import directions_in, number_in
from .sentence import Sentence
from .steering import side_in
from .vocabulary import IDLE

MOST_COMMANDS = 100

_READERS = movement.READERS | handling.READERS | devices.READERS | speech.READERS
_TOO_GRAVE_TO_GUESS = ("attack", "give_up")
# In a longer command these are more likely to be nouns, and are costly to get wrong.
_SAID_ALONE = ("quit", "restart", "menu", "undo")
_PRONOUNS_KEPT = 4
_MASTERS_QUESTIONS = (Why.WHICH, Why.WHICH_WALL, Why.CONFIRM_JUMP)
_OPTIONAL_TARGETS = (
    commands.Go
    | commands.Climb
    | commands.Jump
    | commands.Track
    | commands.Measure
    | commands.Talk
    | commands.Ask
    | commands.Give
    | commands.Dine
    | commands.Attack
    | commands.Play
    | commands.Say
    | commands.Throw
    | commands.Use
)


@dataclass(frozen=True)
class _Question:
    """What was asked, by the parser about a clause or by the master about a command."""

    about: Clause | Command
    options: tuple[Seen, ...] = ()
    why: Why | None = None
    chosen: tuple[str, ...] = ()


class Interpreter:
    def __init__(
        self,
        observe: Callable[[], Observation],
        places: Callable[[], Mapping[str, Sequence[Text]]] = dict,
    ) -> None:
        self._observe = observe
        self._places = places
        self._mentioned: list[str] = []
        self._beyond: tuple[ThingView, ...] = ()
        self._question: _Question | None = None
        self._last: tuple[Clause, tuple[str, ...]] | Command | None = None

    def read(self, typed: str) -> Iterator[Reading]:
        """Each command is read only once the one before has been played and `heard`."""
        language = current_language()
        line = Line(typed, language)
        if line.is_finished:
            yield Remark("dungeon_parser.empty")
        for _ in range(MOST_COMMANDS):
            if line.is_finished:
                return
            scope = self._scope(language)
            clause = line.next_clause(scope.is_name, scope.is_a_word)
            if clause.language != language:
                scope = self._scope(clause.language)
            if not line.is_finished and (listener := _hailed(clause, scope)):
                self._mention(listener)
                continue
            for reading in self._readings(clause, scope):
                yield reading
                if isinstance(reading, Remark | Choice):
                    return
        if not line.is_finished:
            yield Remark("dungeon_parser.too_many", {"limit": MOST_COMMANDS})

    def heard(self, command: Command, events: Sequence[Event]) -> None:
        """Take note of what pronouns now stand for, and of any question from the master."""
        for name in (getattr(command, "target", None), getattr(command, "item", None)):
            self._mention(name)
        for event in events:
            if isinstance(event, Refused) and event.why in _MASTERS_QUESTIONS:
                self._question = _Question(command, event.options, event.why)
            elif isinstance(event, Glimpsed) and not event.by_tracker:
                self._beyond = event.view.things
            elif isinstance(event, Described) and event.occasion in ("first", "return"):
                self._beyond = ()
            elif isinstance(event, Found):
                finds = [seen for seen in event.things if not getattr(seen, "junk", False)]
                self._mention(finds[0].id if len(finds) == 1 else None)

    def _mention(self, name: str | None) -> None:
        if name:
            others = [other for other in self._mentioned if other != name]
            self._mentioned = [name, *others][:_PRONOUNS_KEPT]

    def _scope(self, language: str) -> Scope:
        scope = Scope(self._observe(), language, self._places)
        scope.mentioned, scope.beyond = self._mentioned, self._beyond
        return scope

    def _readings(self, clause: Clause, scope: Scope) -> list[Reading]:
        question, self._question = self._question, None
        slips = [Correction(*slip) for slip in clause.slips]
        if question and (answered := _answered(question, clause, scope)):
            if not isinstance(answered, _Question):
                self._last = answered if isinstance(answered, commands.FollowWall) else self._last
                return [answered]
            assert isinstance(answered.about, Clause)
            clause, scope.chosen, slips = answered.about, answered.chosen, []
        elif clause.verb == "again":
            if not isinstance(self._last, tuple):
                return [self._last or Remark("dungeon_parser.nothing_to_repeat")]
            clause, scope.chosen = self._last
        if clause.language != scope.language:
            chosen, scope = scope.chosen, self._scope(clause.language)
            scope.chosen = chosen
        try:
            result = _understood(Sentence(clause, scope))
        except AmbiguousError as error:
            self._question = _Question(clause, error.options, chosen=tuple(scope.chosen))
            return [*slips, Choice(error.options)]
        except UnreadError as error:
            if isinstance(error, IncompleteError):
                self._question = _Question(clause)
            return [error.remark]
        self._last = (clause, tuple(scope.chosen))
        return [*slips, *scope.corrections, *(result if isinstance(result, Sequence) else [result])]


def _hailed(clause: Clause, scope: Scope) -> str | None:
    """The creature in `cook, tell me about fish`."""
    named = [] if clause.verb else scope.matches(clause.words)
    return named[0].id if len(named) == 1 and is_creature(named[0]) else None


def _answered(
    question: _Question, answer: Clause, scope: Scope
) -> _Question | Command | Remark | None:
    """What an answer makes of the question, or None if it is a fresh command."""
    about, words = question.about, answer.whole
    if _is_just(words, "no"):
        return Remark("dungeon_parser.very_well")
    if isinstance(about, commands.Jump) and question.why is Why.CONFIRM_JUMP:
        is_sure = _is_just(words, "yes") or answer.verb in ("jump", "again")
        return replace(about, confirmed=True) if is_sure else None
    if question.why is Why.WHICH_WALL:
        is_a_side = directions_in(words) in ({"left"}, {"right"}) and answer.verb is None
        distance = answer.quantities.get("metres", getattr(about, "distance", None))
        return commands.FollowWall(side_in(words), distance) if is_a_side else None
    if question.options:
        return _with_choice(question, answer, scope)
    if isinstance(about, Clause) and (answer.verb is None or scope.matches(words)):
        completed = replace(
            about,
            words=(*about.words, *(answer.words if answer.verb is None else words)),
            text=as_typed(words),
            quantities=about.quantities | answer.quantities,
        )
        return replace(question, about=completed)
    return None


def _with_choice(question: _Question, answer: Clause, scope: Scope) -> _Question | Command | None:
    offered = [seen.id for seen in question.options]
    picked = [
        seen.id
        for seen in scope.matches(answer.whole, lambda seen: seen.id in offered)
        if seen.id in offered
    ]
    number = number_in(answer.whole) if _is_just(answer.whole, "number", "ordinal") else None
    if number and len(picked) != 1:
        picked = offered[number - 1 : number]
    if isinstance(question.about, Clause) and picked:
        # An answer that still fits several brings the question back.
        return replace(question, chosen=question.chosen + tuple(picked[: len(picked) == 1]))
    if len(picked) == 1 and isinstance(question.about, _OPTIONAL_TARGETS):
        return replace(question.about, target=picked[0])
    return None


def _is_just(words: Words, *roles: str) -> bool:
    content = meaningful(words) or words
    return bool(content) and all(word.is_a(*roles) for word in content)


def _understood(sentence: Sentence) -> handling.Result:
    verb, clause = sentence.verb, sentence.clause
    if not verb:
        return _without_a_verb(sentence)
    if has(clause.whole[:2], "not") and verb not in ("say", "ask"):
        raise UnreadError("dungeon_parser.very_well")
    if clause.is_verb_guessed and verb in _TOO_GRAVE_TO_GUESS:
        raise UnreadError("dungeon_parser.spell_it_out", word=clause.slips[0][1])
    if verb == "move" and not sentence.is_bare and sentence.is_only("left", "right", "ahead"):
        return movement.go(sentence)
    if verb in _READERS:
        return _READERS[verb](sentence)
    if verb.startswith(IDLE):
        return _idle(sentence)
    if verb in _SAID_ALONE and not sentence.is_bare:
        raise UnreadError("dungeon_parser.no_verb")
    return Request(verb, clause.text, number_in(clause.words))


def _idle(sentence: Sentence) -> Command:
    """Sitting on a thing, or digging with it, is using it: a plan may have an event for that."""
    name = sentence.verb.removeprefix(IDLE)
    if name == "shout" and not sentence.is_bare:
        return speech.say(sentence)
    named = sentence.scope.matches(sentence.words)
    if len(named) == 1 and name in ("sit", "dig", "cut", "wash") and named[0].look.name:
        return commands.Use(named[0].id)
    raise UnreadError(f"dungeon_parser.idle.{name}")


def _without_a_verb(sentence: Sentence) -> handling.Result:
    scope, words = sentence.scope, sentence.words
    observation = scope.observation
    if observation.offer and _is_just(words, "number"):
        return speech.guess(sentence)
    if _is_just(words, "no") and (observation.offer or observation.encounter):
        return commands.Decline()
    if _is_just(words, "yes", "no"):
        return _unasked(sentence)
    is_a_move = ("left", "right", "ahead", "back", "up", "down", "number", "wall", "compass")
    if _is_just(words, *is_a_move, "plan") or (sentence.clause.quantities and sentence.is_bare):
        is_along_a_wall = has(words, "wall") and has(words, "left", "right")
        return movement.follow(sentence) if is_along_a_wall else movement.go(sentence)
    if has(words, "into") and sentence.is_bare:
        return movement.enter(sentence)
    for host in filter(is_creature, scope.view.things):
        if any(scope.fits_text(words, topic) for topic in getattr(host, "topics", ())):
            return commands.Ask(host.id, as_typed(words))
    return _named_alone(sentence)


def _unasked(sentence: Sentence) -> Command:
    """A yes or a no that answers no question of the parser's."""
    observation = sentence.scope.observation
    if observation.offer:
        raise IncompleteError("dungeon_parser.which_number")
    if observation.encounter:
        return commands.Flee()
    if any(map(is_creature, observation.view.things)):
        return commands.Say(as_typed(sentence.words))
    raise UnreadError("dungeon_parser.no_question")


def _named_alone(sentence: Sentence) -> handling.Result:
    """A way on its own is taken, and a thing examined."""
    scope, words = sentence.scope, sentence.words
    named = scope.matches(words)
    if named and not is_way(named[0]):
        return handling.examine(sentence)
    if named or scope.places_named(words) or has(words[:1], "compartment"):
        return movement.go(sentence)
    unknown = next((w for w in words if not w.roles and not scope.is_a_word(w.text)), None)
    if unknown is None:
        is_a_name = all(not word.roles for word in meaningful(words)) and meaningful(words)
        raise scope.complaint(words) if is_a_name else UnreadError("dungeon_parser.no_verb")
    has_company = any(map(is_creature, scope.view.things))
    key = "dungeon_parser.unknown_aloud" if has_company else "dungeon_parser.unknown"
    raise UnreadError(key, word=echo((unknown,)))
