"""Small plans for testing Dungeon's rules."""

import re
from textwrap import dedent

from fossoyeur.adventure.dungeon.master import events as ev
from fossoyeur.adventure.dungeon.master.core import chance

from dungeon_typing import Table

QUANT = 10**21
# The 35 standard objects, less the six that are ways, places or a locked variant.
STANDARD_THINGS = (
    *("sieve", "cabinet", "cupboard", "table", "stool", "bed", "chair", "round-chair", "armchair"),
    *("sofa", "bedding", "fridge", "sink", "bath", "coat-rack", "wall-rack", "mirror", "shelving"),
    *("ball-bone", "crossbar-bone", "fish-bone", "spine", "horns", "surgical-machine"),
    *("school-desk", "maw", "stove", "lamp"),
)


def start(plan, *, has="", power=1, lives=1, gains="", **options):
    """A game in which an event of the first place has equipped the player."""
    plan = dedent(plan).strip()
    kit = [item.strip() for item in has.split(",") if item]
    effects = [f"give kit-{index}" for index in range(len(kit))]
    effects += [f"power {power - 1}"] * (power > 1) + [f"lives {lives - 1}"] * (lives > 1)
    effects += [gains] * bool(gains)
    if effects:
        first = re.search(r"^(?:room|cavern|open|passage|cave|tunnel) (\S+)", plan, re.M)[1]
        plan += f"\nin {first}\n  on enter once\n    do: {', '.join(effects)}\n"
        for index, item in enumerate(kit):
            kind, _, settings = item.partition(" ")
            plan += f"  {kind} kit-{index} absent {settings}\n"
    return Game(plan, **options)


class Game(Table):
    def one(self, kind, *lines):
        """The only event of that kind that the lines bring, or that the last lines brought."""
        if lines:
            self.type(*lines)
        found = self.all_of(kind)
        assert len(found) == 1, self.transcript(3)
        return found[0]

    def seconds(self, *lines):
        before = self.clock
        assert self.type(*lines), self.transcript(2)
        return self.clock - before

    def refusal(self, line):
        """Why the line is refused, which must take no time."""
        assert self.seconds(line) == 0, self.transcript(2)
        return self.one(ev.Refused).why

    def fate(self, *lines):
        assert self.type(*lines), self.transcript(2)
        assert not self.all_of(ev.Refused) or self.all_of(ev.Fell), self.transcript(3)
        return (
            "death" if self.all_of(ev.Died) else "wound" if self.all_of(ev.Wounded) else "unharmed"
        )

    def deeds(self, *lines):
        if lines:
            assert self.type(*lines), self.transcript(2)
        return [event.deed for event in self.all_of(ev.Did)]

    def notices(self, *lines):
        if lines:
            self.type(*lines)
        return [event.notice for event in self.all_of(ev.Happened)]

    def look_at(self, name):
        return self.one(ev.Examined, f"examine {name}").thing.look

    def wait_until(self, clock):
        events = []
        while self.clock < clock and not any(isinstance(event, ev.Died) for event in events):
            events += self.type(f"wait {min(300, clock - self.clock)} seconds")
            assert self.all_of(ev.Rested), self.transcript(2)
        self.events = events

    def seen(self, *kinds):
        """The kinds of the things in sight; or with kinds, the views of those."""
        things = [thing for thing in self.view.things if not thing.remembered]
        if kinds:
            return [thing for thing in things if thing.look.kind in kinds]
        return [thing.look.kind for thing in things]

    @property
    def view(self):
        return self.observation.view

    @property
    def clock(self):
        return self.master.state.clock

    @property
    def point(self):
        return self.master.state.course.spot.point

    @property
    def owned(self):
        return [thing.look.kind for thing in self.observation.held]


def fix_secret_numbers(monkeypatch, *numbers):
    drawn = iter(numbers)
    monkeypatch.setattr(chance, "secret_number", lambda *_: next(drawn))
