"""The player's settings, and the file that keeps them. See docs/file-formats.md."""

import json
import os
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from ...common.disk import home_folder, set_aside, write_atomically
from ...common.errors import InputError
from ...common.jsontext import Fields, read_objects
from ...common.language import LANGUAGES
from ...common.textfile import read_text
from ...manual.sections import PAPERS
from ...rules import limits

VERSION = 1
LIMIT_MEGABYTES = 1


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None follows the system
    mute: bool = False
    letters: bool = True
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

    def __init__(self) -> None:
        self._path = home_folder() / "settings.json"
        self._stored = self.current = Settings()
        self._may_write = True
        self._is_behind = False  # whether the file lacks a change that could not be written
        self.problem: InputError | None = None
        if os.path.exists(self._path):
            self._load()
        self.current = self._stored

    def override(self, **values: Any) -> None:
        """Change settings for this run alone, as a flag does."""
        self.current = replace(self.current, **values)

    def change(self, **values: Any) -> None:
        self._stored = replace(self._latest(), **values)
        self.current = replace(self.current, **values)
        try:
            self._write()
            self._is_behind = False
        except InputError as problem:
            self.problem, self._is_behind = problem, True

    def _latest(self) -> Settings:
        """What the file holds now, since another copy of the program may have changed it."""
        try:
            latest, damage = parse_settings(read_text(self._path, megabytes=LIMIT_MEGABYTES))
        except InputError:
            return self._stored
        return self._stored if damage or self._is_behind else latest

    def _write(self) -> None:
        if self._may_write:
            text = json.dumps({"version": VERSION, **asdict(self._stored)}, indent=2) + "\n"
            write_atomically(self._path, text.encode())

    def _load(self) -> None:
        try:
            self._stored, damage = parse_settings(read_text(self._path, megabytes=LIMIT_MEGABYTES))
        except InputError as error:
            damage = error
        if damage is not None:
            self.problem = set_aside(self._path, damage.at(source=str(self._path)))
            self._may_write = not os.path.exists(self._path)
            self.change()


def parse_settings(text: str) -> tuple[Settings, InputError | None]:
    """Every setting that can be read, and the first complaint about the others."""
    objects = list(read_objects(text))
    if not objects:
        raise InputError("errors.empty").at(line=1)
    if len(objects) > 1:
        raise InputError("errors.json.second_object").at(line=objects[1].line)
    stored = objects[0]
    stored.check_version(VERSION)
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
