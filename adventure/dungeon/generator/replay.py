"""Plays the winning line's steps, such as `take brass-key`, through the real master."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...tables import comma_list
from ..master import commands, events
from ..master.clock import DURATIONS
from ..master.commands import Command, Side
from ..master.core.body import is_immune
from ..master.core.objects import plan_id
from ..master.events import Why
from ..master.master import Master
from ..master.observation import Observation
from ..plan.model.plan import Form, Link, PlaceKind, Plan
from ..plan.model.script import Cue
from ..plan.model.text import NO_TEXT, Text
from .filling import FilledDungeon
from .outline import Node

# No step takes more commands than this, unless it is going nowhere.
_MOST_COMMANDS_A_STEP = 16
_ON_ONE_THING: dict[str, Callable[[str], Command]] = {
    "dine": commands.Dine,
    "drink": commands.Drink,
    "eat": commands.Eat,
    "examine": commands.Examine,
    "move": commands.Move,
    "open": commands.Open,
    "search": commands.Search,
    "talk": commands.Talk,
    "touch": commands.Touch,
    "walk": commands.Go,
}
_WITH_AN_ITEM: dict[str, Callable[[str, str | None], Command]] = {
    "give": commands.Give,
    "put": commands.Drop,
    "throw": commands.Throw,
    "use": commands.Use,
}


class NoWinError(Exception):
    """The line does not win, or not safely."""


class Move(NamedTuple):
    command: Command
    # What is asked or said, in each language.
    words: Text = NO_TEXT


def replay(plan: Plan, line: Iterable[str]) -> tuple[Move, ...]:
    replayer = Replayer(plan)
    replayer.run(line)
    if not replayer.seen.status.victories:
        raise NoWinError("the line ends short of the Exit")
    return tuple(replayer.moves)


class Replayer:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.master = Master(plan)
        self.master.begin()
        self.moves: list[Move] = []
        self._observation: Observation | None = None
        self._unlocked: set[str] = set()
        self._may_sleep_at = 0
        self._step_readers: dict[str, Callable[..., None]] = {
            "ask": self._ask,
            "await": self._await,
            "climb": self._climb,
            "descend": lambda pit: self._do(commands.Climb(down=True, target=pit)),
            "follow": self._follow,
            "go": self._go,
            "head": self._head,
            "jump": self._jump,
            "reach": self._reach,
            "say": self._say,
            "take": self._take,
            "wait": lambda seconds: self._do(commands.Wait(int(seconds))),
        }

    @property
    def place(self) -> str:
        return self.master.place

    @property
    def seen(self) -> Observation:
        self._observation = self._observation or self.master.observe()
        return self._observation

    def run(self, line: Iterable[str]) -> None:
        for step in line:
            verb, *names = step.split()
            if verb in _ON_ONE_THING:
                self._do(_ON_ONE_THING[verb](*map(self._named, names)))
            elif verb in _WITH_AN_ITEM:
                item, *target = map(self._named, names)
                self._do(_WITH_AN_ITEM[verb](item, target[0] if target else None))
            else:
                self._step_readers[verb](*names)

    def _do(self, command: Command, words: Text = NO_TEXT) -> None:
        for event in self.master.do(command):
            is_refusal = isinstance(event, events.Refused) and event.why is not Why.CONFIRM_JUMP
            if is_refusal or isinstance(event, events.Died | events.Wounded):
                raise NoWinError(f"{self.place}: {command}: {event}")
        self.moves.append(Move(command, words))
        self._observation = None
        risk = self.plan.places[self.place].risk
        if risk and not is_immune(self.master.state.body.power, risk.power):
            raise NoWinError(f"{self.place}: only luck would get through")

    def _repeat(self, command: Callable[[], Command], until: Callable[[], bool]) -> None:
        for _ in range(_MOST_COMMANDS_A_STEP):
            if until():
                return
            self._do(command())
        raise NoWinError(f"{self.place}: {command()} leads nowhere")

    def _named(self, name: str) -> str:
        """The id that the master has for a thing: what is carried may be a copy (rule 11.8)."""
        held = (thing.id for thing in self.seen.held)
        return next((each for each in held if plan_id(each) == name), name)

    def _is_in_sight(self, name: str) -> bool:
        view = self.seen.view
        return any(each.id == name and not each.remembered for each in (*view.ways, *view.things))

    def _reach(self, goal: str) -> None:
        for link in self._route(goal):
            if self.plan.places[self.place].form is Form.LINE:
                self._repeat(commands.Go, lambda way=link.id: self._is_in_sight(way))
            self._go(link.id)

    def _route(self, goal: str) -> list[Link]:
        routes: dict[str, list[Link]] = {self.place: []}
        queue = deque(routes)
        while queue and goal not in routes:
            here = queue.popleft()
            for link in (self.plan.links[name] for name in self.plan.places[here].links):
                there = link.end_beyond(here).place
                is_open = not link.locked or link.id in self._unlocked or self._has_bolt(link, here)
                if is_open and there not in routes:
                    routes[there] = [*routes[here], link]
                    if self._may_pass_through(there):
                        queue.append(there)
        if goal not in routes:
            raise NoWinError(f"{self.place}: no way to {goal}")
        return routes[goal]

    def _may_pass_through(self, place: str) -> bool:
        """An obstacle's dangers are crossed once, on purpose, and never on the way to elsewhere."""
        return not place.endswith("-trial") and self.plan.places[place].kind is not PlaceKind.OPEN

    def _has_bolt(self, link: Link, side: str) -> bool:
        """Whether coming into the room on that side unlocks it, or already has."""
        rooms = {side, *(end.place for end in link.ends if end.place in self.master.memory.visited)}
        return any(
            effect.name == link.id
            for reaction in self.plan.reactions
            if reaction.cue is Cue.ENTER and reaction.owner in rooms
            for effect in reaction.effects
        )

    def _go(self, way: str) -> None:
        start = self.place
        self._repeat(lambda: commands.Go(way), lambda: self.place != start)
        self._unlocked.add(way)

    def _head(self, degrees: str, way: str) -> None:
        """Turn by so much, and keep straight on until the way comes into sight."""
        self._do(commands.Head(int(degrees)))
        self._repeat(commands.Go, lambda: self._is_in_sight(way))

    def _follow(self, side: str, way: str) -> None:
        self._repeat(lambda: commands.FollowWall(Side(side)), lambda: self._is_in_sight(way))

    def _climb(self, shaft: str) -> None:
        start = self.place
        self._repeat(
            lambda: commands.Climb(down=True, target=shaft if self.place == start else None),
            lambda: self.place not in (start, shaft),
        )

    def _jump(self, pit: str) -> None:
        self._do(commands.Jump(pit))
        self._do(commands.Jump(pit, confirmed=True))

    def _take(self, name: str) -> None:
        if not self.plan.things[name].valuable:
            for thing in self.seen.carried:
                if not thing.valuable:
                    self._do(commands.Drop(thing.id))
        self._do(commands.Take(name))

    def _ask(self, name: str, topic: str) -> None:
        creature = self.plan.things[name].creature
        assert creature
        words = next(each.words for each in creature.topics if each.id == f"{name}.{topic}")
        self._do(commands.Ask(name, first_phrase(words, self.plan.language)), words)

    def _say(self, listener: str) -> None:
        own = (each for each in self.plan.reactions if each.owner == listener)
        words = next(each.words for each in own if each.words)
        self._do(commands.Say(first_phrase(words, self.plan.language)), words)

    def _await(self, phase: str) -> None:
        self._repeat(self._rest, lambda: self.seen.status.is_day == (phase == "day"))

    def _rest(self) -> Command:
        status = self.seen.status
        if status.clock < self._may_sleep_at:
            return commands.Wait(min(status.phase_left, DURATIONS.longest_wait))
        self._may_sleep_at = status.clock + 2 * status.options.phase
        return commands.Sleep()


def first_phrase(words: Text, language: str) -> str:
    return words.of(language).partition(",")[0]


def winning_line(contents: FilledDungeon, answer_id: str = "") -> Iterator[str]:
    """It takes the answers that the mission drew, unless `answer_id` names one."""
    yield f"reach {contents.spare_life}"
    yield from steps_of(contents.frame, "fetch")
    for onward, obstacle in enumerate(contents.obstacles, 1):
        name = answer_id or obstacle.gate.answer
        (answer,) = (each for each in obstacle.filled.each("answer") if each.name == name)
        if name in obstacle.supplies:
            yield f"reach {obstacle.supplies[name]}"
            yield from steps_of(answer, "fetch")
        yield f"reach {obstacle.porch}"
        yield from steps_of(answer, "solve")
        if contents.mission.is_revisited(onward):
            # With the bolt drawn, no obstacle need be faced twice.
            yield f"reach {contents.zones[onward].shortcuts[onward].partition('.')[0]}"


def steps_of(node: Node, name: str) -> list[str]:
    return comma_list(node.code(name))
