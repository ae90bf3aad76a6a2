"""Dungeon's saves: the autosave of each turn, and those that the player names."""

from pathlib import Path
from typing import NamedTuple

from ....common.errors import InputError, quoted
from ....common.language import tr
from ...saves import SavedGames
from ...story import Passage, Tone, complaint
from .expedition import SAVE_VERSION, Expedition, Summary

_GAME = "dungeon"
# Only the latest autosaves are looked at, so that starting stays quick however many there are.
_RECENT = 40


class Unfinished(NamedTuple):
    path: Path
    summary: Summary


class Keeper:
    def __init__(self) -> None:
        self.saves = SavedGames(_GAME, SAVE_VERSION, Expedition.read)
        self._index = SavedGames(_GAME, SAVE_VERSION, Summary.read)
        self._earlier_games = self.saves.autosaves()
        self._last_saved = ""
        self._is_failing = False

    def unfinished(self) -> tuple[list[Unfinished], list[InputError]]:
        """The games under way, latest first, and the error of each file that could not be read."""
        games, complaints = [], []
        for path in self.saves.autosaves()[:_RECENT]:
            try:
                games.append(Unfinished(path, self._index.read(path)))
            except InputError as error:
                complaints.append(error)
        return games, complaints

    def begin_another(self) -> None:
        self.saves.begin_another()
        self._last_saved = ""

    def autosave(self, expedition: Expedition) -> list[Passage]:
        """The game goes on if the disk fails. The player is told once, and again when it mends."""
        values = expedition.saved()
        state = repr(values | {"plan": None})
        if state == self._last_saved:
            return []
        was_failing = self._is_failing
        try:
            self.saves.autosave(values)
        except InputError as error:
            self._is_failing = True
            warning = Passage(tr("dungeon_play.save.failing", error=error), Tone.BAD_NEWS)
            return [] if was_failing else [warning]
        self._last_saved, self._is_failing = state, False
        return [Passage(tr("dungeon_play.save.mended"), Tone.ASIDE)] if was_failing else []

    @property
    def is_safe(self) -> bool:
        return not self._is_failing

    def save(self, expedition: Expedition, name: str) -> Passage:
        try:
            used = self.saves.save_as(
                name or tr("dungeon_play.save.usual_name"), expedition.saved()
            )
        except InputError as error:
            return complaint(error)
        return Passage(tr("dungeon_play.save.done", name=quoted(used)), Tone.ASIDE)

    def restore(self, name: str) -> Expedition:
        """With no name, the latest named save or else the last sitting's. Raises `InputError`."""
        if name := name or next(iter(self.saves.names()), ""):
            return self.saves.restore(name)
        for path in self._earlier_games[:1]:
            if path.exists():
                return self.saves.read(path)
        raise InputError("dungeon_play.save.none")

    def listing(self) -> Passage:
        if names := self.saves.names():
            return Passage(tr("dungeon_play.save.listed", names=", ".join(names)))
        return complaint(InputError("dungeon_play.save.none"))
