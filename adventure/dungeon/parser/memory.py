"""What the parser remembers of the conversation, so that the player need not repeat it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..master import commands
from ..master import events as told
from ..master.commands import Command
from ..master.events import Deed, Event, Seen
from ..master.observation import ThingView, View
from ..plan.model.text import Text
from ..plan.model.things import Appearance
from .preferences import is_junk

_PRONOUNS_KEPT = 4
_TEXTS_KEPT = 12


class Glimpse(NamedTuple):
    place: str
    name: Text
    seen_from: str


class ConversationMemory:
    def __init__(self) -> None:
        # What pronouns stand for, latest first.
        self.mentioned: list[str] = []
        # What `them` stands for.
        self.group: tuple[str, ...] = ()
        # Who was last spoken to, until the player does something else.
        self.interlocutor: str | None = None
        # The place where each creature or landmark was last seen, the latest last.
        self.last_seen_in: dict[Appearance, str] = {}
        # What has been seen through a door or a window, until the player leaves.
        self.beyond: dict[str, ThingView] = {}
        # What was seen through each way.
        self.places_beyond: dict[str, Glimpse] = {}
        # The ways that have names of their own, each with the place where it was seen.
        self.named_ways: dict[str, tuple[Appearance, str]] = {}
        # What each thing was last seen in, by its appearance.
        self.holders: dict[Appearance, str] = {}
        # What was heard or smelt at each way.
        self.sensed: dict[str, tuple[Text, ...]] = {}
        # The ids of the things and ways that had to be found.
        self.found: set[str] = set()
        # What the plan's events have said since the player came in.
        self.texts_told: list[Text] = []
        self._place = ""

    def mention(self, name: str | None) -> None:
        if name:
            others = [other for other in self.mentioned if other != name]
            self.mentioned = [name, *others][:_PRONOUNS_KEPT]

    def note(self, command: Command, events: Sequence[Event]) -> None:
        target, before = getattr(command, "target", None), self.interlocutor
        if not {target, getattr(command, "item", None)} & set(self.group):
            self.group = self.group if isinstance(command, commands.Movement) else ()
        self.mention(target)
        self.mention(getattr(command, "item", None))
        if not isinstance(command, commands.Look | commands.Examine | commands.Measure):
            self.interlocutor = None
        for event in events:
            self._note_speech(event)
            self._note_sight(event, target or "")
        if isinstance(command, commands.Say) and not any(
            isinstance(e, told.Described) for e in events
        ):
            is_over = command.occasion == "farewell"
            self.interlocutor = None if is_over else self.interlocutor or before

    def _note_speech(self, event: Event) -> None:
        if isinstance(event, told.Told):
            self.texts_told = [*self.texts_told, event.text][-_TEXTS_KEPT:]
            self.interlocutor = event.speaker.id if event.speaker else self.interlocutor
        elif isinstance(event, told.Replied | told.TopicsOffered):
            is_mute = isinstance(event, told.Replied) and event.manner == "mute"
            self.interlocutor = None if is_mute else event.creature.id

    def _note_sight(self, event: Event, target: str) -> None:
        if isinstance(event, told.Glimpsed):
            self._note_glimpse(event, target)
        elif isinstance(event, told.Described):
            self.note_place(event.view, has_arrived=event.occasion in ("first", "return"))
        elif isinstance(event, told.Did) and event.deed in (Deed.RECEIVED, Deed.RECEIVED_AT_FEET):
            self.mention(event.thing.id)
        elif isinstance(event, told.Did) and event.deed is Deed.TOOK:
            self.holders.pop(event.thing.look, None)
            self.last_seen_in.pop(event.thing.look, None)
        elif isinstance(event, told.Sensed) and event.target:
            known = self.sensed.get(event.target.id, ())
            self.sensed[event.target.id] = tuple(dict.fromkeys((*known, *event.texts)))
        elif isinstance(event, told.Found):
            self._note_things(event.things, self._place)
            self.found.update(seen.id for seen in event.things)
            finds = [seen for seen in event.things if not is_junk(seen)]
            self.mention(finds[0].id if len(finds) == 1 else None)
            self.group = tuple(seen.id for seen in finds) or self.group

    def note_group(self, readings: Sequence[object]) -> None:
        names = (getattr(each, "item", None) or getattr(each, "target", None) for each in readings)
        if len(group := tuple(filter(None, names))) > 1:
            self.group = group

    def _note_glimpse(self, event: told.Glimpsed, way: str) -> None:
        view = event.view
        self.places_beyond[way] = Glimpse(view.place, view.name, self._place)
        self._note_things(view.things, view.place)
        if not event.tracker:
            self.beyond = {thing.id: thing for thing in event.view.things} | self.beyond

    def _note_things(self, things: Sequence[Seen], place: str) -> None:
        for thing in things:
            if not isinstance(thing, ThingView):
                continue
            if thing.creature or thing.valuable or (thing.notable and thing.look.name):
                self.last_seen_in.pop(thing.look, None)
                self.last_seen_in[thing.look] = place
            if thing.parent:
                self.holders[thing.look] = thing.parent

    def note_place(self, view: View, *, has_arrived: bool = False) -> None:
        self._note_things(view.things, view.place)
        self._place = view.place
        self.named_ways |= {way.id: (way.look, view.place) for way in view.ways if way.look.name}
        if has_arrived:
            self.beyond, self.texts_told = {}, []
            # The door just passed is no longer what "it" would mean.
            ways = {way.id for way in view.ways}
            self.mentioned[:] = [name for name in self.mentioned if name not in ways]
