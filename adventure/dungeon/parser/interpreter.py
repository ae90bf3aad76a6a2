"""Reads a line, a command at a time, and remembers the questions that await an answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from ....common.language import current_language
from ..master import commands
from ..master import events as told
from ..master.commands import Command
from ..master.events import YES_OR_NO, Deed, Event, Refused, Seen, Why
from ..master.observation import Observation
from ..plan.model.text import Text
from .accounting import unused_words
from .clauses import LONGEST_COMMAND, Clause, Line
from .idle import LOOKING, about_scenery
from .meaning import read_sentence
from .memory import ConversationMemory
from .phrases import Words, as_typed, has, is_just, meaningful
from .readings import (
    AmbiguousError,
    Choice,
    IncompleteError,
    Insisted,
    Reading,
    Remark,
    Result,
    SceneryError,
    UnreadError,
)
from .rephrasing import rephrased
from .scope import Scope, echo
from .selectors import DIRECTIONS, directions_in, number_in
from .sentence import Sentence
from .steering import side_in
from .vocabulary import vocabulary_of

MOST_COMMANDS = 100

_LONGEST_VAGUE_ANSWER = 3
# After one of these, `and door 2?` asks for the same again.
_CARRIED_OVER = ("open", "listen", "smell", "examine", "read", "search", "take", "measure", "track")
_CARRIED_OVER += ("knock", "touch")
# These refusals leave things as the player wanted them, so the line goes on.
_HARMLESS_REFUSALS = (Why.ALREADY_OPEN, Why.ALREADY_CLOSED, Why.ALREADY_CARRIED, Why.ALREADY_THERE)
_HARMLESS_REFUSALS += (Why.ALREADY_SO, Why.NOWHERE_TO_JUMP)
# After one of these, the rest of a line may no longer be what the player wants.
_ALARMS = (told.Died, told.Wounded, told.Won, told.Encountered)


@dataclass(frozen=True)
class _Draft:
    """A clause, with what the player has answered about it so far."""

    clause: Clause
    chosen: tuple[str, ...] = ()
    # Whether the player has agreed to its corrections, and to leaving out its unused words.
    is_spelt_right: bool = False
    may_leave_out: bool = False


@dataclass(frozen=True)
class _Question:
    """What was asked, by the parser about a draft or by the master about a command.

    With neither `options` nor a `why`, it asks for more words. A `yes` carries out `about`.
    """

    about: _Draft | Command
    options: tuple[Seen, ...] = ()
    why: Why | None = None
    wants_yes: bool = False
    # The commands that followed it on the line, which wait for the answer.
    rest: str = ""


class _Mistake(NamedTuple):
    """For `oops`: the last text that could not be read, and the words in it that were to blame."""

    text: str
    blamed: str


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
        self._last: _Draft | Command | None = None
        self._mistake: _Mistake | None = None
        self._was_refused = self._must_stop = False

    def read(self, typed: str) -> Iterator[Reading]:
        """Each command is read only once the one before has been played and `note_outcome`."""
        language = current_language()
        line = Line(typed, language)
        # A game that has just begun, or been resumed, has had no events.
        self._memory.note_place(self._observe().view)
        if not line.rest:
            yield Remark("dungeon_parser.empty")
        self._was_refused = self._must_stop = False
        for _ in range(MOST_COMMANDS):
            if not line.rest or self._must_stop:
                break
            if self._was_refused and not self._only_looks_next(line, language):
                break
            self._was_refused = False
            clause = self._with_the_last_verb(line.next_clause(self._scope(language)))
            question, self._question = self._question, None
            mistake, self._mistake = self._mistake, None
            if clause.verb == "oops" and mistake and clause.text:
                corrected = mistake.text.replace(mistake.blamed, clause.text, 1)
                line = Line(f"{corrected}. {line.rest}", language)
                continue
            answer = question and _answered(question, clause, self._scope(clause.language))
            if question and answer and question.rest and not isinstance(answer, Remark):
                line = Line(f"{question.rest}. {line.rest}", language)
            if clause.verb == "oops" and mistake:
                answer = Remark("dungeon_parser.oops_how")
                self._mistake = mistake
            yield from self._carry_out(answer or _Draft(clause), question)
            if question and question.options and not answer and _only_shows(clause):
                self._question = self._question or question
        else:
            if line.rest:
                yield Remark("dungeon_parser.too_many", {"limit": MOST_COMMANDS})
            return
        yield from self._set_aside(line.rest)

    def note_outcome(self, command: Command, events: Sequence[Event]) -> None:
        """Take note of what pronouns now stand for, and of any question from the master."""
        self._memory.note(command, events)
        for event in events:
            if isinstance(event, Refused) and event.why not in _HARMLESS_REFUSALS:
                self._was_refused = True
                if event.why in (Why.WHICH, Why.WHICH_WALL, *YES_OR_NO):
                    self._ask(_Question(command, event.options, event.why, event.why in YES_OR_NO))
            self._must_stop |= isinstance(event, _ALARMS)
        self._must_stop |= told.has_deed(events, Deed.ALERTED)

    def stop(self) -> None:
        """The last command could not be done, so the rest of the line is not read."""
        self._must_stop = True

    def _only_looks_next(self, line: Line, language: str) -> bool:
        """A note that cannot be taken can still be read."""
        was_taking = isinstance(self._last, _Draft) and self._last.clause.verb == "take"
        return was_taking and copy(line).next_clause(self._scope(language)).verb in LOOKING

    def _with_the_last_verb(self, clause: Clause) -> Clause:
        last = self._last.clause.verb if isinstance(self._last, _Draft) else None
        if not clause.verb and last in ("ask", "talk") and has(clause.words[:1], "about"):
            return replace(clause, verb="ask")
        if clause.verb or self._question or last not in _CARRIED_OVER:
            return clause
        is_a_sequel = has((*clause.opening, *clause.words), "also")
        is_a_step = is_just(clause.words, *DIRECTIONS) and not has(clause.words, "also")
        is_a_name = self._scope(clause.language).matches(clause.words)
        return replace(clause, verb=last) if is_a_sequel and is_a_name and not is_a_step else clause

    def _ask(self, question: _Question) -> None:
        self._question, self._must_stop = question, True

    def _scope(self, language: str) -> Scope:
        return Scope(self._observe(), language, self._memory, self._places)

    def _set_aside(self, rest: str) -> Iterator[Remark]:
        if self._mistake and rest:
            self._mistake = self._mistake._replace(text=f"{self._mistake.text}. {rest}")
        if self._question and rest:
            self._question = replace(self._question, rest=rest)
        elif rest:
            yield Remark("dungeon_parser.not_done", {"rest": rest[:80]})

    def _carry_out(
        self, wanted: _Draft | Command | Insisted | Remark, question: _Question | None
    ) -> Iterator[Reading]:
        """`question` is the one that was waiting when this was typed."""
        times = 1
        if isinstance(wanted, _Draft):
            times = min(int(wanted.clause.quantities.get("times", 1)), MOST_COMMANDS)
            if wanted.clause.verb == "again" and not meaningful(wanted.clause.words):
                wanted = self._last or Remark("dungeon_parser.nothing_to_repeat")
        warned = question.about if question and question.why is Why.CONFIRM_DANGER else None
        if not isinstance(wanted, _Draft):
            self._last = wanted if isinstance(wanted, commands.FollowWall) else self._last
            yield wanted
            return
        clause = wanted.clause
        says_yes = any(word.is_a("yes") and not word.is_a("opener") for word in clause.opening)
        insists = has((*clause.opening, *clause.words), "anyway") or (warned and says_yes)
        for _ in range(max(times, 1)):
            for reading in self._readings(wanted):
                is_meant = insists or reading == warned
                yield Insisted(reading) if is_meant and isinstance(reading, Command) else reading
            if self._was_refused or self._must_stop:
                return

    def _readings(self, draft: _Draft, *, may_prepare: bool = True) -> Iterator[Reading]:
        clause = draft.clause
        try:
            sentence, result = self._result_of(draft)
        except AmbiguousError as error:
            self._ask(_Question(draft, error.options))
            yield Choice(error.options)
            return
        except UnreadError as error:
            if may_prepare and (first := self._way_to_get_at(error.words, clause)):
                yield from self._after(first, draft)
                return
            self._must_stop = True
            self._question = _Question(draft) if isinstance(error, IncompleteError) else None
            self._blame(clause, error.words)
            yield error.remark
            return
        results = _listed(result)
        if doubt := self._doubt_about(draft, sentence, results):
            yield doubt
            return
        self._last = draft
        yield from (*clause.corrections, *sentence.scope.corrections) if may_prepare else ()
        if may_prepare and (item := _to_pick_up(results[0], sentence.scope)):
            yield from self._after(commands.Take(item), draft)
            return
        for at, reading in enumerate(results):
            # One thing of a list may be refused, and the others still be done.
            is_in_a_list = type(reading) is type(results[at - 1])
            if self._must_stop or (self._was_refused and not is_in_a_list):
                return
            yield reading
        self._memory.note_group(results)

    def _after(self, first: Command, draft: _Draft) -> Iterator[Reading]:
        """Does what must come first, and then reads the clause afresh."""
        yield first
        if not (self._was_refused or self._must_stop):
            yield from self._readings(draft, may_prepare=False)

    def _way_to_get_at(self, missing: Words, clause: Clause) -> Command | None:
        """Opening what it is shut in, or for `go talk to the cook`, going there."""
        scope = self._scope(clause.language)
        is_wanted = clause.verb in ("take", "retrieve", "drink", "eat", "have")
        if is_wanted and (holder := scope.shut_in(missing, clause.words)):
            return commands.Open(holder)
        opening = [word.text for word in clause.opening[-1:]]
        verb = scope.vocabulary.verb_at(opening, exactly=True)
        home = scope.place_last_seen(missing) if verb and verb.verb == "go" else None
        return commands.Travel(home) if home else None

    def _result_of(self, draft: _Draft) -> tuple[Sentence, Result | Remark]:
        """If unknown words keep a name from matching, the clause is tried without them."""
        scope = self._scope(draft.clause.language)
        scope.chosen = draft.chosen
        sentence = Sentence(draft.clause, scope)
        if len(sentence.clause.whole) > LONGEST_COMMAND:
            raise UnreadError("dungeon_parser.too_long", limit=LONGEST_COMMAND)
        try:
            return _plainest_reading(sentence)
        except UnreadError as error:
            for guess in draft.clause.corrections[:1]:
                if not (guess.is_certain or draft.is_spelt_right):
                    mistyped = tuple(w for w in draft.clause.whole if w.typed == guess.typed)
                    unknown = UnreadError("dungeon_parser.unknown", mistyped, word=guess.typed)
                    raise unknown from None
            known = sentence.without_unknown_words()
            if not (error.words and sentence.verb and known):
                raise
            try:
                result = read_sentence(known)
            except UnreadError:
                raise error from None
            # Choosing a thing settles any word that was meant to describe it.
            scope.used.update(error.words if draft.chosen else ())
            return sentence, result

    def _doubt_about(
        self, draft: _Draft, sentence: Sentence, results: Sequence[Reading]
    ) -> Remark | None:
        """A question, unless every word was used and every correction is beyond doubt."""
        clause = draft.clause
        corrections = (*clause.corrections, *sentence.scope.corrections)
        is_drastic = isinstance(results[0], commands.Attack | commands.GiveUp)
        for correction in () if draft.is_spelt_right else corrections:
            if is_drastic or not correction.is_certain:
                self._ask(_Question(replace(draft, is_spelt_right=True), wants_yes=True))
                self._mistake = _Mistake(clause.typed, correction.typed)
                return Remark("dungeon_parser.did_you_mean", {"word": correction.meant})
        if not draft.may_leave_out and (unused := unused_words(sentence, results)):
            self._ask(_Question(replace(draft, may_leave_out=True), wants_yes=True))
            self._blame(clause, unused)
            return Remark("dungeon_parser.leave_out", {"words": as_typed(unused)[:80]})
        return None

    def _blame(self, clause: Clause, words: Words) -> None:
        scope = self._scope(clause.language)
        unknown = tuple(word for word in words if not (word.roles or scope.is_name(word.text)))
        self._mistake = _Mistake(clause.typed, echo(unknown[:1] or words)) if words else None


def _listed(result: Result | Remark) -> list[Reading]:
    return list(result) if isinstance(result, Sequence) else [result]


def _plainest_reading(sentence: Sentence) -> tuple[Sentence, Result | Remark]:
    """The first wording whose every word is used; failing that, the last that can be read."""
    best, failure = None, None
    for wording in chain([sentence], rephrased(sentence)):
        wording = replace(wording, scope=sentence.scope.afresh())
        try:
            best = wording, read_sentence(wording)
        except SceneryError as error:
            best = wording, about_scenery(wording, error)
            if error.is_at_hand and wording.verb in LOOKING:
                break
        except IncompleteError:
            if not (best or failure):
                raise
        except UnreadError as error:
            failure = error
        else:
            if not unused_words(wording, _listed(best[1])):
                break
    if best is None:
        assert failure
        raise failure
    return best


def _only_shows(clause: Clause) -> bool:
    """Whether it is a look at something that may help to answer "which?"."""
    return clause.verb in ("look", "question", *vocabulary_of(clause.language).reports)


def _to_pick_up(reading: Reading, scope: Scope) -> str | None:
    """What is to be thrown, given or put somewhere, if it is still lying there."""
    is_put = isinstance(reading, commands.Drop) and reading.target
    needs_it = is_put or isinstance(reading, commands.Throw | commands.Give | commands.Store)
    item = getattr(reading, "item", None) if needs_it else None
    return next((each.id for each in scope.view.things if each.id == item and each.portable), None)


def _answered(
    question: _Question, answer: Clause, scope: Scope
) -> _Draft | Command | Insisted | Remark | None:
    """What an answer makes of the question, or None if it is a fresh command."""
    about, words = question.about, answer.whole
    if is_just(words, "no"):
        return Remark("dungeon_parser.very_well")
    if question.wants_yes:
        is_sure = is_just(words, "yes", "anyway")
        if isinstance(about, commands.Jump):
            is_elsewhere = scope.names_another(answer.words, about.target)
            is_sure |= answer.verb in ("jump", "again") and not is_elsewhere
            about = replace(about, confirmed=True)
        if not is_sure:
            return None
        return about if isinstance(about, _Draft) else Insisted(about)
    if question.why is Why.WHICH_WALL:
        is_a_side = directions_in(words) in ({"left"}, {"right"}) and answer.verb is None
        distance = answer.quantities.get("metres", getattr(about, "distance", None))
        return commands.FollowWall(side_in(words), distance) if is_a_side else None
    if question.options and answer.verb != "back":
        return _with_choice(question, answer, scope)
    if isinstance(about, _Draft) and (answer.verb is None or scope.matches(words)):
        completed = replace(
            about.clause,
            words=(*about.clause.words, *(answer.words if answer.verb is None else words)),
            text=answer.typed,
            quantities=about.clause.quantities | answer.quantities,
            quantity_words=about.clause.quantity_words | answer.quantity_words,
        )
        return replace(about, clause=completed)
    return None


def _with_choice(question: _Question, answer: Clause, scope: Scope) -> _Draft | Command | None:
    about, words = question.about, answer.whole
    offered = [seen.id for seen in question.options]
    named = scope.matches(words, lambda seen: seen.id in offered) or scope.described(words)
    named = named or scope.ways_to(words)
    picked = [seen.id for seen in named if seen.id in offered]
    number = number_in(words) if is_just(words, "number", "ordinal") else None
    if number and len(picked) != 1:
        picked = offered[number - 1 : number]
    if is_just(words, "any"):
        picked = offered[:1]
    if isinstance(about, _Draft):
        if is_just(words, "all"):
            return replace(about, clause=replace(about.clause, words=(*words, *about.clause.words)))
        # An answer that fits several, or none, brings the question back.
        is_vague = not (answer.verb or named or answer.is_a_question or directions_in(words))
        is_an_answer = picked or (is_vague and len(words) <= _LONGEST_VAGUE_ANSWER)
        chosen = about.chosen + tuple(picked[: len(picked) == 1])
        return replace(about, chosen=chosen) if is_an_answer else None
    if len(picked) == 1 and hasattr(about, "target"):
        return replace(about, target=picked[0])  # pyright: ignore[reportCallIssue]
    return None
