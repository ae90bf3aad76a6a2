"""Dungeon's saves: the autosave of each turn, and those that the player names."""

from collections.abc import Iterator
from typing import NamedTuple

from ....common.errors import InputError, quoted
from ....common.language import tr
from ....common.store import Store
from ...saves import SavedGames
from ...story import Passage, Tone, complaint
from .game import SAVE_VERSION, Game, Summary


class Unfinished(NamedTuple):
    entry: str
    summary: Summary


class DungeonSaves(SavedGames[Game]):
    def __init__(self, store: Store, *, is_script: bool) -> None:
        super().__init__("dungeon", SAVE_VERSION, Game.read, store, is_script=is_script)

    def unfinished(self, *, anyones: bool) -> Iterator[Unfinished | InputError]:
        """The games under way, latest first. Each is read only when it is asked for."""
        for entry in self.autosaves(anyones=anyones):
            try:
                yield Unfinished(entry, self.read_start(entry, "seed", Summary.read))
            except InputError as error:
                yield error

    def save(self, game: Game, name: str) -> Passage:
        try:
            used = self.save_as(name or tr("dungeon_play.save.usual_name"), game.saved())
        except InputError as error:
            return complaint(error)
        return Passage(tr("dungeon_play.save.done", name=quoted(used)), Tone.ASIDE)

    def restore_latest(self) -> Game:
        """The latest save by name, or else the latest other game. Raises `InputError`."""
        for name in self.names():
            return self.restore(name)
        for entry in self.autosaves():
            if entry != self._autosave:
                return self.read(entry)
        raise InputError("dungeon_play.save.none")

    def listing(self) -> Passage:
        if names := self.names():
            return Passage(tr("dungeon_play.save.listed", names=", ".join(names)))
        return complaint(InputError("dungeon_play.save.none"))
