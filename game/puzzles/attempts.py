"""How far the player has got with a puzzle, so that leaving it loses nothing."""

import hashlib
from typing import NamedTuple

from ...common.errors import InputError
from ...common.jsontext import ANY_COUNT, json_line, read_stored
from ...rules.buttons import Button
from ..notes import Sheet
from ..profile import Profile

VERSION = 1
LIMIT_MEGABYTES = 1
FOLDER = "puzzles/attempts"
# Earlier releases kept the last attempt alone, under this name. It is moved when it is met.
_ONLY_ATTEMPT = "puzzles/attempt.json"

BLANK_SHEET = Sheet(you=frozenset(), pawn=frozenset())


class Attempt(NamedTuple):
    key: str  # as in the progress
    is_rated: bool = False
    presses: tuple[Button, ...] = ()
    pencil: Sheet = BLANK_SHEET  # on the one grid that is not drawn in full
    hints: int = 0
    slips: int = 0  # wrong answers, and wrong presses that were taken back

    @property
    def is_clean(self) -> bool:
        return not (self.hints or self.slips)


def attempt_name(key: str) -> str:
    """Each puzzle has a text of its own, so that two being played at once keep apart."""
    return f"{FOLDER}/{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"


def stored_attempt(profile: Profile, key: str) -> Attempt | None:
    try:
        if profile.store.has(_ONLY_ATTEMPT):
            earlier = profile.store.load(_ONLY_ATTEMPT, load_attempt, LIMIT_MEGABYTES)
            store_attempt(profile, earlier)
            profile.store.delete(_ONLY_ATTEMPT)
        if profile.store.has(attempt_name(key)):
            return profile.store.load(attempt_name(key), load_attempt, LIMIT_MEGABYTES)
    except InputError as problem:
        profile.problems.append(problem)
    return None


def store_attempt(profile: Profile, attempt: Attempt) -> None:
    """Raises `InputError`."""
    profile.store.write(attempt_name(attempt.key), dump_attempt(attempt))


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
