"""One game of Dungeon, with the player's notes, and its form in a save."""

import base64
import zlib
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self

from ....common.errors import InputError
from ....common.jsontext import ANY_COUNT, Fields
from ....common.language import current_language
from ....common.store import MEGABYTE
from ...paper import Paper, read_paper
from ..master.master import Master
from ..master.options import Options
from ..narrator.names import title_of
from ..plan.model.plan import Plan
from ..plan.model.text import Text
from ..plan.reading.reader import parse_plan

SAVE_VERSION = 1

_LARGEST_PLAN = 16 * MEGABYTE


class Summary(NamedTuple):
    """Enough of a save to list it, without reading its plan."""

    origin: str
    title: str
    place: str
    clock: int
    has_won: bool
    checksum: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        title, place = (_text(fields.items(name)) for name in ("title", "place"))
        return cls(
            origin=fields.text("origin"),
            title=title.of(current_language()),
            place=title_of(place),
            clock=fields.number("clock", ANY_COUNT),
            has_won=fields.flag("won"),
            checksum=fields.number("checksum", ANY_COUNT),
        )


@dataclass
class Game:
    plan: Plan
    master: Master
    origin: str
    seed: int
    is_guided: bool
    is_verbose: bool = False
    # Unlike the master's own count of victories, this outlasts `undo`.
    has_won: bool = False
    notes: list[str] = field(default_factory=list)
    # The player's own names for places, by id.
    nicknames: dict[str, str] = field(default_factory=dict)
    paper: Paper = field(default_factory=Paper)

    @classmethod
    def start(cls, plan: Plan, origin: str, seed: int, options: Options, *, guided: bool) -> Self:
        return cls(plan, Master(plan, seed, options, guided=guided), origin, seed, guided)

    @classmethod
    def read(cls, fields: Fields) -> Self:
        summary = Summary.read(fields)
        plan = parse_plan(_unpacked(fields.text("plan")))
        return cls(
            plan=plan,
            master=Master.restore(plan, fields.get("master")),
            origin=summary.origin,
            seed=int(fields.text("seed")),
            is_guided=fields.flag("guided"),
            is_verbose=fields.flag("verbose"),
            has_won=summary.has_won,
            notes=[str(note) for note in fields.items("notes")],
            nicknames={str(place): str(name) for place, name in fields.items("nicknames")},
            paper=read_paper(fields.get("paper")) if fields.has("paper") else Paper(),
        )

    def saved(self) -> dict[str, Any]:
        """The state and not the history, so that a save is no larger for a long game."""
        return {
            "origin": self.origin,
            "title": self.plan.title.versions,
            "place": self.plan.places[self.master.place].name.versions,
            "clock": self.master.state.clock,
            "won": self.has_won,
            "checksum": checksum_of(self.plan),
            "seed": str(self.seed),
            "guided": self.is_guided,
            "verbose": self.is_verbose,
            "notes": self.notes,
            "nicknames": list(self.nicknames.items()),
            "paper": self.paper.values(),
            "master": self.master.snapshot(),
            "plan": self._packed_plan,
        }

    @cached_property
    def _packed_plan(self) -> str:
        """A save holds its whole plan, so that it outlives the file, and any change to it."""
        return base64.b64encode(zlib.compress(self.plan.source.encode())).decode()


@lru_cache(maxsize=1)
def checksum_of(plan: Plan) -> int:
    return zlib.crc32(plan.source.encode())


def _unpacked(packed: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        source = unpacker.decompress(base64.b64decode(packed), _LARGEST_PLAN)
    except zlib.error:
        source = b""
    if not unpacker.eof:
        raise InputError("adventure.save.damaged")
    return source.decode()


def _text(versions: list[Any]) -> Text:
    return Text(tuple((str(language), str(words)) for language, words in versions))
