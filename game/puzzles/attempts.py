"""How far the player has got with the last puzzle, so that leaving it loses nothing."""

from typing import NamedTuple

from ...common.errors import InputError
from ...common.jsontext import ANY_COUNT, json_line, read_stored
from ...rules.buttons import Button
from ..notes import Sheet
from ..profile import Profile

VERSION = 1
LIMIT_MEGABYTES = 1
FILE_NAME = "puzzles/attempt.json"

BLANK_SHEET = Sheet(you=frozenset(), pawn=frozenset())


class Attempt(NamedTuple):
    key: str  # as in the progress
    is_rated: bool = False
    presses: tuple[Button, ...] = ()
    pencil: Sheet = BLANK_SHEET  # on the one grid that is not drawn in full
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
    values = {
        "version": VERSION,
        "puzzle": attempt.key,
        "rated": attempt.is_rated,
        "presses": " ".join(press.name for press in attempt.presses),
        "pencil": attempt.pencil.text,
        "hints": attempt.hints,
        "slips": attempt.slips,
    }
    return json_line(values) + "\n"


def load_attempt(text: str) -> Attempt:
    stored = read_stored(text, VERSION)
    try:
        pencil = Sheet.parse(stored.text("pencil"))
    except ValueError:
        raise stored.error("pencil", "errors.save.notes") from None
    return Attempt(
        stored.text("puzzle"),
        stored.flag("rated"),
        stored.parsed("presses", lambda names: tuple(map(Button.parse, names.split()))),
        pencil,
        stored.number("hints", ANY_COUNT),
        stored.number("slips", ANY_COUNT),
    )
