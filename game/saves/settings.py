"""The player's settings, and the file that keeps them. See docs/file-formats.md."""

import json
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from ...common.errors import InputError
from ...common.jsontext import Fields, read_stored
from ...common.language import LANGUAGES
from ...common.store import Store
from ...manual.sections import PAPERS
from ...rules import limits

VERSION = 1
LIMIT_MEGABYTES = 1
FILE_NAME = "settings.json"


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None follows the system
    mute: bool = False
    volume: int = 100  # per cent
    letters: bool = True
    chores: bool = True  # whether a new game's notepad does them
    reduced_flashing: bool = False
    fullscreen: bool = False
    window_width: int = 1280
    window_height: int = 720
    minutes: int = limits.DEFAULT_MINUTES
    strikes: int = limits.DEFAULT_STRIKES
    modules: int = 1
    opponent: str = limits.DEFAULT_OPPONENT
    rule_seed: int = limits.ORIGINAL_RULE_SEED
    ink_saver: bool = False
    paper: str = "a4"
    tutorial_lesson: int = 0  # where it was left
    tutorial_done: bool = False


WINDOW_SIDES = range(200, 16_385)
_CHOICES = {"language": LANGUAGES, "opponent": limits.OPPONENTS, "paper": PAPERS}
_RANGES = {
    "volume": range(101),
    "window_width": WINDOW_SIDES,
    "window_height": WINDOW_SIDES,
    "minutes": limits.MINUTES,
    "strikes": limits.STRIKES,
    "modules": limits.MODULES,
    "rule_seed": limits.RULE_SEEDS,
    "tutorial_lesson": range(1000),
}


class SettingsFile:
    """The settings in force. Trouble with the file never stops a game: it sets `problem`."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.problem: InputError | None = None
        self._unwritten: dict[str, Any] = {}
        self.current = self._merge()

    def override(self, **values: Any) -> None:
        """Change settings for this run alone, as a flag does."""
        self.current = replace(self.current, **values)

    def change(self, **values: Any) -> None:
        self.override(**values)
        self._unwritten |= values
        self._merge()

    def _merge(self) -> Settings:
        """Add our changes to what the file holds now, since another copy may have changed it."""
        stored, damage = Settings(), None
        try:
            if self.store.has(FILE_NAME):
                stored, damage = self.store.peek(FILE_NAME, parse_settings, LIMIT_MEGABYTES)
        except InputError as error:
            self.problem = self.store.set_aside(FILE_NAME, error)
            if self.store.has(FILE_NAME):
                return stored
        stored = replace(stored, **self._unwritten)
        try:
            if damage:
                # A copy, so that the sound settings stay in force if the new file fails.
                damage.at(source=self.store.place(FILE_NAME))
                self.problem = self.store.copy_aside(FILE_NAME, damage, LIMIT_MEGABYTES)
            if damage or self._unwritten:
                text = json.dumps({"version": VERSION, **asdict(stored)}, indent=2) + "\n"
                self.store.write(FILE_NAME, text)
                self._unwritten = {}
        except InputError as error:
            self.problem = damage or error
        return stored


def parse_settings(text: str) -> tuple[Settings, InputError | None]:
    """Every setting that can be read, and the first complaint about the others."""
    stored = read_stored(text, VERSION)
    values, complaints = {}, []
    for name in (name for name in stored.names() if stored.has(name) and name != "version"):
        try:
            values[name] = _read_setting(stored, name)
        except InputError as complaint:
            complaints.append(complaint)
    return Settings(**values), next(iter(complaints), None)


def _read_setting(stored: Fields, name: str) -> object:
    if name not in {field.name for field in fields(Settings)}:
        raise stored.error(name, "errors.unknown_setting")
    if name in _CHOICES:
        return stored.choice(name, _CHOICES[name])
    if name in _RANGES:
        return stored.number(name, _RANGES[name])
    return stored.flag(name)
