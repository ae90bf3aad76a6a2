"""A first game explains each thing once, when it first happens."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ....common.disk import write_atomically
from ....common.errors import InputError
from ....common.language import tr
from ...story import Passage, Tone
from ..master.announcements import Code
from ..narrator.narrator import Entry
from .game import Game

_MARKER = "played"
_EXPLAINED = (Code.WALL, Code.PILLAR, Code.ARSENAL, Code.TREASURE, Code.KILLED, Code.BLAST)
_NOTEBOOK_ROUND = 3


class Tips:
    def __init__(self, folder: Path) -> None:
        self._marker = folder / _MARKER
        self._given: set[str] = set()
        self.is_first_game = True
        with suppress(OSError):
            self.is_first_game = not self._marker.exists()

    def after(self, entries: Sequence[Entry], game: Game) -> list[Passage]:
        standing = game.standing
        if not self.is_first_game or standing.is_over:
            return []
        heard = {each.code for entry in entries for each in entry.exchange.outcome}
        topics: list[str] = [code for code in _EXPLAINED if code in heard]
        if not game.is_bots_turn:
            if standing.has_moved:
                topics.append("end")
            elif standing.round >= _NOTEBOOK_ROUND and game.customs.has_notebook:
                topics.append("map")
        new = [topic for topic in topics if topic not in self._given]
        self._given.update(new)
        return [Passage(tr(f"labyrinth.tip.{topic}"), Tone.ASIDE) for topic in new]

    def retire(self) -> None:
        """After a finished game. If that cannot be noted, the tips simply come again."""
        if self.is_first_game:
            self.is_first_game = False
            with suppress(InputError):
                write_atomically(self._marker, b"")
