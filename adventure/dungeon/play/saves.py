"""Dungeon's saves: the autosave of each turn, and those that the player names."""

from collections.abc import Iterator
from typing import NamedTuple

from ....common.errors import InputError, quoted
from ....common.language import current_language, tr
from ....common.store import Store
from ...saves import SavedGames
from ...story import Passage, Tone, complaint
from ...words import split_words
from ..parser.phrases import read_words
from ..parser.tokens import COMMA, tokenise
from ..parser.vocabulary import vocabulary_of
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
            name = _proper_name(name) or tr("dungeon_play.save.usual_name")
            used = self.save_as(name, game.saved())
        except InputError as error:
            return complaint(error)
        return Passage(tr("dungeon_play.save.done", name=quoted(used)), Tone.ASIDE)

    def restore_any(self, typed: str) -> Game:
        """With no name, the latest named save or else the latest other game."""
        names = self.names()
        if typed and split_words(typed) in map(split_words, names):
            return self.restore(typed)
        if name := _proper_name(typed) or next(iter(names), ""):
            return self.restore(name)
        for entry in self.autosaves():
            if entry != self._autosave:
                return self.read(entry)
        raise InputError("dungeon_play.save.none")

    def listing(self) -> Passage:
        if names := self.names():
            return Passage(tr("dungeon_play.save.listed", names=", ".join(names)))
        return complaint(InputError("dungeon_play.save.none"))


def _proper_name(typed: str) -> str:
    """`the game as hall` gives `hall`. A name in quotation marks is taken whole."""
    words = read_words(tokenise(typed), typed, vocabulary_of(current_language()))
    named = (word for word in words if word.is_quoted or not word.is_a("before_a_name"))
    first = next((word for word in named if word.text != COMMA), None)
    return typed[first.start :] if first else ""
