"""The worker's one door into Python: a request comes in as JSON, and a reply goes out."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from ...common.errors import InputError
from ...common.language import current_language, set_language
from ...game.profile import Profile
from ...game.saves.settings import SettingsFile
from .plain import JsonWriter
from .routes import open_address
from .screen import ACTIONS, Screen
from .store import BrowserStore
from .tab import Tab

_SCREENS_KEPT = 8


class Preferences(NamedTuple):
    """The settings that every screen of the page obeys."""

    language: str
    mute: bool
    volume: int
    letters: bool
    reduced_flashing: bool


class Reply(NamedTuple):
    serial: int  # changes whenever another screen is in front
    kind: str
    address: str
    view: object
    preferences: Preferences
    notices: list[str]


class Engine:
    def __init__(self, system_language: str, now: Callable[[], datetime] = datetime.now) -> None:
        self.store = BrowserStore()
        self.tab = Tab(Profile(self.store, now), SettingsFile(self.store))
        self._system_language = system_language
        self.screen = open_address(self.tab, "")
        self._serial = 0
        self._writer = JsonWriter()
        self._kept: dict[str, Screen] = {}
        self._is_stale = False

    def load(self, texts: str) -> None:
        """Take on the stored texts: at the start, and after another tab has written."""
        changed = self.store.replace_all(dict(json.loads(texts)))
        self.tab.settings = SettingsFile(self.store)
        self._is_stale |= not changed.isdisjoint(self.screen.watched)
        kept = self._kept.items()
        self._kept = {address: each for address, each in kept if changed.isdisjoint(each.watched)}

    def handle(self, request: str) -> str:
        """If a part of the game has still to be fetched, the answer says what to ask afterwards."""
        answer: dict[str, Any] = {"retry": json.loads(request)}
        try:
            self._speak()
            self._carry_out(answer["retry"])
            answer["retry"] = {"type": "look"}
            answer = {"reply": self._reply()}
        except ModuleNotFoundError as error:
            answer["missing"] = error.name
        return self._writer.write(answer | {"changes": self.store.take_changes()})

    def _carry_out(self, request: dict[str, Any]) -> None:
        if request["type"] == "open":
            self._open(request["address"])
        elif self._is_stale:
            self._open(self.screen.address)
        if request["type"] == "prefer":
            self.tab.settings.change(**request["values"])
        # An action that was meant for a screen that has gone is dropped.
        elif request["type"] == "act" and request["serial"] == self._serial:
            self._act(request["action"], request["arguments"])

    def _open(self, address: str) -> None:
        if not self._is_stale:
            self._leave()
        try:
            self._show(self._kept.pop(address, None) or open_address(self.tab, address))
        except InputError as error:
            self.tab.tell(error)
            self._show(open_address(self.tab, ""))

    def _act(self, name: str, arguments: list[Any]) -> None:
        method = getattr(type(self.screen), name)
        if method not in ACTIONS:
            raise TypeError(f"{name} is not an action")
        try:
            following = method(self.screen, *arguments)
        except InputError as error:
            self.tab.tell(error)
            return
        if following:
            self._leave()
            self._show(following)

    def _leave(self) -> None:
        self.screen.leave()
        if self.screen.is_kept:
            self._kept[self.screen.address] = self.screen
            self._kept = dict(list(self._kept.items())[-_SCREENS_KEPT:])

    def _show(self, screen: Screen) -> None:
        self.screen, self._is_stale = screen, False
        self._serial += 1

    def _speak(self) -> None:
        set_language(self.tab.settings.current.language or self._system_language)

    def _reply(self) -> Reply:
        self._speak()
        screen, view, settings = self.screen, self.screen.view(), self.tab.settings.current
        others = (getattr(settings, name) for name in Preferences._fields[1:])
        preferences = Preferences(current_language(), *others)
        notices = self.tab.take_notices()
        return Reply(self._serial, screen.kind(), screen.address, view, preferences, notices)
