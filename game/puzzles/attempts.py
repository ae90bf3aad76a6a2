"""How far the player has got with the last puzzle, so that leaving it loses nothing."""

from typing import NamedTuple

from ...common.errors import InputError
from ...common.jsontext import ANY_COUNT, Fields, json_line, read_stored
from ...rules.buttons import Button
from ...rules.grid import CELL_NAMES, EDGES, Cell, Edge, edge_name
from ..profile import Profile

VERSION = 1
LIMIT_MEGABYTES = 1
FILE_NAME = "puzzles/attempt.json"

_PLACES: dict[str, Cell | Edge] = {
    **{name: cell for cell, name in enumerate(CELL_NAMES)},
    **{edge_name(edge): edge for edge in EDGES},
}
_PLACE_NAMES = {place: name for name, place in _PLACES.items()}


class Pencil(NamedTuple):
    """The player's own marks on the one grid that is not drawn in full. Nothing checks them."""

    walls: frozenset[Edge] = frozenset()
    passages: frozenset[Edge] = frozenset()
    you: frozenset[Cell] = frozenset()
    pawn: frozenset[Cell] = frozenset()

    def with_next_mark(self, edge: Edge) -> "Pencil":
        """Blank, then a wall, then a passage."""
        if edge in self.passages:
            return self._replace(passages=self.passages - {edge})
        if edge in self.walls:
            return self._replace(walls=self.walls - {edge}, passages=self.passages | {edge})
        return self._replace(walls=self.walls | {edge})


class Attempt(NamedTuple):
    key: str  # as in the progress
    is_rated: bool = False
    presses: tuple[Button, ...] = ()
    pencil: Pencil = Pencil()
    hints: int = 0
    slips: int = 0  # wrong answers, and wrong presses that were taken back


def last_attempt(profile: Profile, key: str) -> Attempt | None:
    """The stored one, if it was at that puzzle."""
    try:
        if profile.store.has(FILE_NAME):
            attempt = profile.store.load(FILE_NAME, load_attempt, LIMIT_MEGABYTES)
            return attempt if attempt.key == key else None
    except InputError as problem:
        profile.problems.append(problem)
    return None


def dump_attempt(attempt: Attempt) -> str:
    pencil = {
        name: sorted(_PLACE_NAMES[place] for place in places)
        for name, places in attempt.pencil._asdict().items()
    }
    values = {
        "version": VERSION,
        "puzzle": attempt.key,
        "rated": attempt.is_rated,
        "presses": " ".join(press.name for press in attempt.presses),
        "hints": attempt.hints,
        "slips": attempt.slips,
    }
    return json_line(values | pencil) + "\n"


def load_attempt(text: str) -> Attempt:
    stored = read_stored(text, VERSION)
    return Attempt(
        stored.text("puzzle"),
        stored.flag("rated"),
        stored.parsed("presses", lambda names: tuple(map(Button.parse, names.split()))),
        Pencil(*(_places(stored, name) for name in Pencil._fields)),
        stored.number("hints", ANY_COUNT),
        stored.number("slips", ANY_COUNT),
    )


def _places(stored: Fields, name: str) -> frozenset:
    places = frozenset(_PLACES.get(str(each)) for each in stored.items(name))
    if not all(isinstance(place, int if name in ("you", "pawn") else tuple) for place in places):
        raise stored.error(name, "errors.save.notes")
    return places
