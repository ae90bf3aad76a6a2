"""What the parser remembers of the conversation, so that the player need not repeat it."""

from collections.abc import Sequence

from ..master.commands import Command
from ..master.events import Deed, Described, Did, Event, Found, Glimpsed
from ..master.observation import ThingView, View
from ..plan.model.text import Text
from ..plan.model.things import Appearance
from .preferences import is_junk

_PRONOUNS_KEPT = 4


class ConversationMemory:
    def __init__(self) -> None:
        # What pronouns stand for, latest first.
        self.mentioned: list[str] = []
        # The place where each creature or landmark was last seen.
        self.acquaintances: dict[Appearance, str] = {}
        # The rest holds until the player leaves: what has been seen through a door or a window,
        # and the name of the place beyond each.
        self.beyond: dict[str, ThingView] = {}
        self.names_beyond: dict[str, Text] = {}

    def mention(self, name: str | None) -> None:
        if name:
            others = [other for other in self.mentioned if other != name]
            self.mentioned = [name, *others][:_PRONOUNS_KEPT]

    def note(self, command: Command, events: Sequence[Event]) -> None:
        target = getattr(command, "target", None)
        self.mention(target)
        self.mention(getattr(command, "item", None))
        for event in events:
            if isinstance(event, Glimpsed):
                self._note_glimpse(event, target or "")
            elif isinstance(event, Described):
                self._note_place(event.view, has_arrived=event.occasion in ("first", "return"))
            elif isinstance(event, Did) and event.deed in (Deed.RECEIVED, Deed.RECEIVED_AT_FEET):
                self.mention(event.thing.id)
            elif isinstance(event, Found):
                finds = [seen for seen in event.things if not is_junk(seen)]
                self.mention(finds[0].id if len(finds) == 1 else None)

    def _note_glimpse(self, event: Glimpsed, way: str) -> None:
        self.names_beyond[way] = event.view.name
        if not event.by_tracker:
            self.beyond = {thing.id: thing for thing in event.view.things} | self.beyond

    def _note_place(self, view: View, *, has_arrived: bool) -> None:
        known = (t for t in view.things if t.creature or (t.notable and t.look.name))
        self.acquaintances |= {thing.look: view.place for thing in known}
        if has_arrived:
            self.beyond, self.names_beyond = {}, {}
