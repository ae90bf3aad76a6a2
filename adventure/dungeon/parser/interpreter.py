"""Reads a line, a command at a time, and keeps the thread of the conversation."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ....common.language import current_language
from ..master import commands
from ..master.commands import Command
from ..master.events import Event, Refused, Seen, Why
from ..master.observation import Observation
from ..plan.model.text import Text
from .clauses import Clause, Line
from .meaning import understood
from .memory import ConversationMemory
from .phrases import as_typed, is_just
from .preferences import is_creature
from .readings import (
    AmbiguousError,
    Choice,
    Correction,
    IncompleteError,
    Reading,
    Remark,
    UnreadError,
)
from .scope import Scope
from .selectors import directions_in, number_in
from .sentence import Sentence
from .steering import side_in

MOST_COMMANDS = 100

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
        self._memory = ConversationMemory()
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
                self._memory.mention(listener)
                continue
            for reading in self._readings(clause, scope):
                yield reading
                if isinstance(reading, Choice) or getattr(reading, "ends_the_line", False):
                    return
        if not line.is_finished:
            yield Remark("dungeon_parser.too_many", {"limit": MOST_COMMANDS})

    def heard(self, command: Command, events: Sequence[Event]) -> None:
        """Take note of what pronouns now stand for, and of any question from the master."""
        self._memory.note(command, events)
        for event in events:
            if isinstance(event, Refused) and event.why in _MASTERS_QUESTIONS:
                self._question = _Question(command, event.options, event.why)

    def _scope(self, language: str) -> Scope:
        return Scope(self._observe(), language, self._memory, self._places)

    def _readings(self, clause: Clause, scope: Scope) -> Iterator[Reading]:
        question, self._question = self._question, None
        slips = [Correction(*slip) for slip in clause.slips]
        if question and (answered := _answered(question, clause, scope)):
            if not isinstance(answered, _Question):
                self._last = answered if isinstance(answered, commands.FollowWall) else self._last
                yield answered
                return
            assert isinstance(answered.about, Clause)
            yield from self._understood(answered.about, answered.chosen)
        elif clause.verb != "again":
            yield from self._understood(clause, (), slips)
        elif isinstance(self._last, tuple):
            yield from self._understood(*self._last)
        else:
            yield self._last or Remark("dungeon_parser.nothing_to_repeat")

    def _understood(
        self,
        clause: Clause,
        chosen: tuple[str, ...],
        slips: Sequence[Correction] = (),
        *,
        may_take: bool = True,
    ) -> Iterator[Reading]:
        scope = self._scope(clause.language)
        scope.chosen = chosen
        try:
            result = understood(Sentence(clause, scope))
        except AmbiguousError as error:
            self._question = _Question(clause, error.options, chosen=chosen)
            yield from (*slips, Choice(error.options))
            return
        except UnreadError as error:
            self._question = _Question(clause) if isinstance(error, IncompleteError) else None
            yield error.remark
            return
        self._last = (clause, chosen)
        yield from (*slips, *scope.corrections)
        if may_take and (item := _to_pick_up(result, scope)):
            yield commands.Take(item)
            yield from self._understood(clause, chosen, may_take=False)
        else:
            yield from result if isinstance(result, Sequence) else [result]


def _to_pick_up(result: object, scope: Scope) -> str | None:
    """What is to be thrown or given, if it is still lying there."""
    item = result.item if isinstance(result, commands.Throw | commands.Give) else None
    return next(
        (thing.id for thing in scope.view.things if thing.id == item and thing.portable), None
    )


def _hailed(clause: Clause, scope: Scope) -> str | None:
    """The creature in `cook, tell me about fish`."""
    named = [] if clause.verb else scope.matches(clause.words)
    return named[0].id if len(named) == 1 and is_creature(named[0]) else None


def _answered(
    question: _Question, answer: Clause, scope: Scope
) -> _Question | Command | Remark | None:
    """What an answer makes of the question, or None if it is a fresh command."""
    about, words = question.about, answer.whole
    if is_just(words, "no"):
        return Remark("dungeon_parser.very_well")
    if isinstance(about, commands.Jump) and question.why is Why.CONFIRM_JUMP:
        is_sure = is_just(words, "yes") or answer.verb in ("jump", "again")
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
    number = number_in(answer.whole) if is_just(answer.whole, "number", "ordinal") else None
    if number and len(picked) != 1:
        picked = offered[number - 1 : number]
    if isinstance(question.about, Clause) and picked:
        # An answer that still fits several brings the question back.
        return replace(question, chosen=question.chosen + tuple(picked[: len(picked) == 1]))
    if len(picked) == 1 and isinstance(question.about, _OPTIONAL_TARGETS):
        return replace(question.about, target=picked[0])
    return None
