"""Typed lines go through the parser, the master and the narrator, and come back as prose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ....common.language import current_language, tr
from ...story import Passage, Tone
from ..master import events as told
from ..master.commands import Back, Command, Go, Handling, Travel
from ..master.events import Deed, Event
from ..master.observation import Observation, View
from ..narrator import places, reports
from ..narrator.abridging import A_FEW_STEPS
from ..narrator.names import title_of
from ..narrator.narrator import Narrator
from ..narrator.prose import plan_text, say
from ..narrator.references import oriented, plain_name
from ..parser.interpreter import Interpreter
from ..parser.preferences import is_valuable
from ..parser.readings import Attempt, Choice, Correction, Insisted, Remark, Request
from ..parser.vocabulary import IDLE, vocabulary_of
from ..plan.model.plan import Form
from ..plan.model.text import Text
from . import help, notebook
from .game import Game
from .text_map import sketch

_COMMENT = "#"
_FOR_GUIDED_GAMES = ("map", "hint", "undo")


class Conversation:
    def __init__(self, game: Game, *, past_bends: bool = False) -> None:
        """With `past_bends`, every move along a passage goes on until there is a reason to stop."""
        self.game = game
        self._past_bends = past_bends
        # The signs of the dangers that the player has chosen to face, in this life.
        self._accepted: set[Text] = set()
        # What the master announced in answer to the last line.
        self.events: list[Event] = []
        self._master = game.master
        self._observation: Observation | None = None
        self._interpreter = Interpreter(self.observe, self._place_names)
        self._narrator = Narrator(game.plan.lighting_style)
        self._tips_given: set[str] = set()
        self._requests: dict[str, Callable[[Request], str | Sequence[Passage]]] = {
            "status": lambda _: reports.status_report(self.observe().status),
            "time": lambda _: reports.time_report(self.observe().status),
            "self": lambda _: reports.self_report(self.observe().status),
            "ledger": lambda _: reports.ledger_report(self.observe().status),
            "inventory": lambda _: reports.inventory_report(self.observe()),
            "exits": lambda _: self._styled_narrator().exits(self.observe().view),
            "fabric": lambda _: places.fabric_report(self.observe().view),
            "help": lambda request: help.help_on(request.text, game.is_guided),
            "rules": lambda request: help.rules_on(request.text),
            "question": lambda request: help.answer_to(request.text),
            "where": self._say_where,
            "beyond": self._say_what_is_beyond,
            "topics": self._list_topics,
            "note": self._add_note,
            "notes": lambda _: notebook.read(game.notes),
            "erase": lambda request: notebook.erase(game.notes, request.number),
            "name": self._name_place,
            "places": self._list_places,
            "verbose": self._set_verbosity,
            "brief": self._set_verbosity,
            "map": self._draw_map,
            "hint": self._give_hint,
            "undo": self._undo,
        }

    def observe(self) -> Observation:
        self._observation = self._observation or self._master.observe()
        return self._observation

    def begin(self) -> list[Passage]:
        self.events = self._master.begin()
        self._observation = None
        return self._styled_narrator().tell(self.events)

    def look(self) -> list[Passage]:
        """Where the player is, and any question that is waiting. It changes nothing."""
        observation = self.observe()
        events: list[Event] = [told.Described(observation.view, "look")]
        if observation.chased:
            pursuers = (thing for thing in observation.view.things if thing.hostile)
            events += [told.Did(Deed.ALERTED, pursuer) for pursuer in pursuers]
        if observation.trapped:
            events.append(told.Happened(told.Notice.TRAPPED))
        if observation.offer:
            events.append(told.Offered(observation.offer))
        if observation.encounter:
            events.append(told.Encountered(observation.encounter, can_flee=True))
        prompt = [Passage(tr("dungeon.may_flee"), Tone.BAD_NEWS)] * observation.chased
        return [*self._styled_narrator().tell(events), *prompt]

    def play(
        self, command: Command, *, insists: bool = False, otherwise: Command | Remark | None = None
    ) -> list[Passage]:
        """`otherwise` takes the command's place if nothing would come of it."""
        if self._past_bends and isinstance(command, Go | Back) and command.past_bends is None:
            command = replace(command, past_bends=True)
        view = self.observe().view
        events = self._master.do(command, cautious=True)
        warning = events[0].warning if isinstance(events[0], told.Refused) else None
        if warning and insists:
            self._accepted.add(warning)
        if warning and (
            warning in self._accepted or not _is_in_plain_sight(warning, view, command)
        ):
            events = self._master.do(command)
        on_the_way = [event for event in events if not _comes_to_nothing(event)]
        if otherwise and on_the_way != events and all(map(_is_a_step, on_the_way)):
            self.events += events
            return self._fall_back(command, on_the_way, otherwise)
        if any(isinstance(event, told.Died | told.Wounded) for event in events):
            self._accepted.clear()
        self._observation = None
        self.events += events
        self._interpreter.note_outcome(command, events)
        self.game.has_won |= any(isinstance(event, told.Won) for event in events)
        return [*self._styled_narrator().tell(events), *self._asides(command, events)]

    def _asides(self, command: Command, events: Sequence[Event]) -> list[Passage]:
        passages: list[Passage] = []
        if told.has_deed(events, Deed.ALERTED) and self.observe().chased:
            passages.append(Passage(tr("dungeon.may_flee"), Tone.BAD_NEWS))
        elif isinstance(command, Handling) and _stops_short(events):
            passages.append(Passage(tr("dungeon_play.stopped_short"), Tone.ASIDE))
        if self.game.is_guided and any(isinstance(event, told.Died) for event in events):
            passages.append(Passage(tr("dungeon_play.undo.offer"), Tone.ASIDE))
        if any(map(_drops_an_ordinary_thing, events)):
            passages += self._tip_once("dungeon_play.tip.tidied")
        if not self._past_bends and told.has_stop(events[-2:], told.Stop.BEND):
            passages += self._tip_once("dungeon_play.tip.bends")
        return passages

    def _fall_back(
        self, command: Command, events: list[Event], otherwise: Command | Remark
    ) -> list[Passage]:
        self._observation = None
        self._interpreter.note_outcome(command, events)
        is_far = any(getattr(each, "distance", A_FEW_STEPS) >= A_FEW_STEPS for each in events)
        steps = self._styled_narrator().tell(events) if is_far else []
        if isinstance(otherwise, Remark):
            return [*steps, _passage_for(otherwise)]
        return [*steps, *self.play(otherwise)]

    def answer(self, line: str) -> Iterator[Passage | Request]:
        """A request that reaches beyond this game, such as `save`, is passed on to the caller."""
        self.events = []
        if line.lstrip().startswith(_COMMENT):
            return
        for reading in self._interpreter.read(line):
            if isinstance(reading, Correction):
                yield Passage(f"({reading.meant})", Tone.ASIDE)
            elif isinstance(reading, Remark):
                yield _passage_for(reading)
            elif isinstance(reading, Choice):
                yield self._styled_narrator().which(reading.options)
            elif isinstance(reading, Request):
                yield from self._fulfilled(reading)
            elif isinstance(reading, Travel) and not self._may_travel(reading.place):
                yield Passage(tr("dungeon_play.travel.classic"))
                self._interpreter.stop()
            elif isinstance(reading, Insisted):
                yield from self.play(reading.command, insists=True)
            elif isinstance(reading, Attempt):
                yield from self.play(reading.command, otherwise=reading.otherwise)
            else:
                yield from self.play(reading)

    def completions(self) -> list[str]:
        vocabulary = vocabulary_of(current_language())
        verbs = [name for verb, name in vocabulary.verb_names.items() if not verb.startswith(IDLE)]
        nouns = map(plain_name, self.observe().everything)
        names = [word for noun in nouns for word in noun.form("bare").split()]
        return [*(word for word in names if len(word) > 2), *verbs]

    def _styled_narrator(self) -> Narrator:
        style = self._narrator.style
        style.is_verbose = self.game.is_verbose
        style.nicknames = self.game.nicknames
        style.by_position = self.observe().status.options.doors == "positional"
        return self._narrator

    def _fulfilled(self, request: Request) -> Sequence[Passage | Request]:
        if request.verb not in self._requests:
            return [request]
        if request.verb in _FOR_GUIDED_GAMES and not self.game.is_guided:
            return [Passage(tr(f"dungeon_play.classic.{request.verb}"))]
        words = self._requests[request.verb](request)
        return [Passage(words)] if isinstance(words, str) else words

    def _tip_once(self, tip: str) -> list[Passage]:
        is_new = tip not in self._tips_given
        self._tips_given.add(tip)
        return [Passage(tr(tip), Tone.ASIDE)] if is_new else []

    def _add_note(self, request: Request) -> list[Passage]:
        """A note of one word, such as `write 56`, may have been meant for a puzzle."""
        is_terse = len(request.text.split()) == 1
        tip = self._tip_once("dungeon_play.tip.notebook") if is_terse else []
        return [Passage(notebook.add(self.game.notes, request.text)), *tip]

    def _place_names(self) -> dict[str, list[Text]]:
        names = {place.id: [place.name] for place in self._master.known_places()}
        for place, nickname in self.game.nicknames.items():
            names.setdefault(place, []).append(Text(((current_language(), nickname),)))
        return names

    def _may_travel(self, place: str) -> bool:
        """The classic game remembers the way only to places that the player has named."""
        is_here = place == self._master.place
        return self.game.is_guided or is_here or place in self.game.nicknames

    def _name_place(self, request: Request) -> str:
        return notebook.name_place(self.game.nicknames, self._master.place, request.text)

    def _list_places(self, request: Request) -> str:
        nicknames = self.game.nicknames
        names = [
            nicknames.get(place.id) or title_of(place.name)
            for place in self._master.known_places()
            if self.game.is_guided or place.id in nicknames
            if not request.among or place.id in request.among
        ]
        if listed := ", ".join(filter(None, names)):
            return tr("dungeon_play.travel.places", places=listed)
        return tr("dungeon_play.travel.classic")

    def _say_where(self, request: Request) -> str:
        view = oriented(self.observe().view)
        for seen in (*view.ways, *view.things):
            if seen.id in request.among:
                return self._styled_narrator().where(seen)
        return reports.inventory_report(self.observe())

    def _say_what_is_beyond(self, request: Request) -> str:
        if not request.text:
            return tr("dungeon_play.beyond_unknown")
        return say("dungeon.glimpse.place", place=request.text)

    def _list_topics(self, request: Request) -> str | list[Passage]:
        hosts = [thing for thing in self.observe().view.things if thing.topics]
        offers = [told.TopicsOffered(host, host.topics) for host in hosts]
        return self._styled_narrator().tell(offers) or tr("dungeon_play.no_topics")

    def _set_verbosity(self, request: Request) -> str:
        self.game.is_verbose = request.verb == "verbose"
        return tr(f"dungeon_play.descriptions.{request.verb}")

    def _draw_map(self, request: Request) -> list[Passage]:
        return sketch(self._master.chart(), self.game.nicknames, is_whole=request.is_whole)

    def _give_hint(self, request: Request) -> str:
        hint = self._master.hint()
        if hint is None:
            return tr("dungeon_play.hint.none")
        text = plan_text(hint.text)
        return tr("dungeon_play.hint.step", step=hint.step, steps=hint.steps, hint=text)

    def _undo(self, request: Request) -> str | list[Passage]:
        if not self._master.undo():
            return tr("dungeon_play.undo.nothing")
        self._observation = None
        return [Passage(tr("dungeon_play.undo.done"), Tone.ASIDE), *self.look()]


def _passage_for(remark: Remark) -> Passage:
    text = say(remark.key, **remark.values)
    return Passage(text, Tone.QUESTION if text.endswith(("?", ")")) else Tone.NARRATION)


def _is_in_plain_sight(warning: Text, view: View, command: Command) -> bool:
    """Whether the player can see where the danger lies, so that asking gives nothing away."""
    if view.form is not Form.AREA or isinstance(command, Travel):
        return True
    on_a_thing = any(thing.clue == warning for thing in view.things)
    return on_a_thing or sum(warning in way.clues for way in view.ways) == 1


def _comes_to_nothing(event: Event) -> bool:
    match event:
        case told.Refused(told.Why.FIXED) | told.Did(Deed.TOUCHED) | told.Replied(occasion="gift"):
            return True
    return event == told.Happened(told.Notice.NOTHING_HAPPENS)


def _stops_short(events: Sequence[Event]) -> bool:
    """Whether something broke off the walk up to a thing, so that nothing was done to it."""
    is_broken_off = told.has_stop(events, told.Stop.INTERRUPTED)
    return is_broken_off and not any(isinstance(e, told.Did | told.Died) for e in events)


def _is_a_step(event: Event) -> bool:
    return isinstance(event, told.Moved | told.Described)


def _drops_an_ordinary_thing(event: Event) -> bool:
    if not (isinstance(event, told.Did) and event.deed is Deed.DROPPED):
        return False
    return not (event.other or is_valuable(event.thing))
