"""A table at which lines are typed through the real parser, master and narrator."""

import dataclasses
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from textwrap import dedent

from fossoyeur.adventure.dungeon.master.options import Options
from fossoyeur.adventure.dungeon.plan.model.plan import Plan
from fossoyeur.adventure.dungeon.plan.model.text import Text
from fossoyeur.adventure.dungeon.plan.reading.reader import parse_plan, read_plan
from fossoyeur.adventure.dungeon.play.conversation import Conversation
from fossoyeur.adventure.dungeon.play.game import Game
from fossoyeur.adventure.story import Passage
from fossoyeur.common.language import speaking

_YES = {"en": "yes", "fr": "oui", "ru": "да"}
_AS_IN_A_PLAN = str.maketrans("\xa0“”", ' ""')


class Table:
    """`plan` is a `Plan`, a path, or a plan's text, which may leave out its first line.

    Unless the player is `careful`, a question about a danger is answered with yes.
    """

    def __init__(self, plan, *, seed=1, language="en", guided=False, careful=False, **options):
        self.careful = careful
        self.language = language
        self.plan = plan if isinstance(plan, Plan) else _loaded(plan)
        self.game = Game.start(self.plan, "own", seed, Options(**options), guided=guided)
        self.master = self.game.master
        self.conversation = Conversation(self.game)
        with speaking(language):
            self.text = _text_of(self.conversation.begin())
        self.events = self.conversation.events
        # What only the whole game can grant, such as `save`.
        self.requests = []
        self.history = [("", self.text)]

    def type(self, *lines):
        """The events of all the lines. They stay in `events`, and the answer in `text`."""
        self.events, self.requests, answers = [], [], []
        with speaking(self.language):
            for line in lines:
                parts = list(self.conversation.answer(line))
                if not self.careful and any(map(_asks_about_danger, self.conversation.events)):
                    events = self.conversation.events[:-1]
                    parts[-1:] = self.conversation.answer(_YES[self.language])
                    self.conversation.events[:0] = events
                answers.append(_text_of(parts))
                self.requests += [part for part in parts if not isinstance(part, Passage)]
                self.events += self.conversation.events
                self.history.append((line, answers[-1]))
        self.text = "\n\n".join(answers)
        return self.events

    def answer(self, *lines):
        self.type(*lines)
        return self.text

    def walk(self, path):
        """Type a walkthrough. Every line of it must be understood and not refused."""
        self.careful = True
        for line in walkthrough(path):
            events = self.type(line)
            refusals = [event for event in events if type(event).__name__ == "Refused"]
            assert events, self.transcript(4)
            assert all(each.why == "confirm_jump" for each in refusals), self.transcript(4)

    def transcript(self, last=0):
        return "\n\n".join(f"> {line}\n{answer}" for line, answer in self.history[-last:])

    def all_of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def observation(self):
        return self.master.observe()

    @property
    def status(self):
        return self.master.status()

    @property
    def place(self):
        return self.master.place


def walkthrough(path):
    lines = (line.strip() for line in Path(path).read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def texts_in(value):
    if isinstance(value, Text):
        yield from [value] if value else []
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from texts_in(getattr(value, field.name))
    elif isinstance(value, Mapping | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from texts_in(each)


def _asks_about_danger(event):
    return getattr(event, "why", None) == "confirm_danger"


@cache
def _loaded(plan):
    if isinstance(plan, Path):
        return read_plan(plan)
    text = dedent(plan).strip()
    return parse_plan(text if text.startswith("dungeon ") else f"dungeon 1\n{text}")


def _text_of(parts):
    texts = (part.text for part in parts if isinstance(part, Passage))
    return "\n\n".join(texts).translate(_AS_IN_A_PLAN)
