"""One game's place in the store. Each game has names of its own, so none overwrites another."""

import os
from datetime import datetime

from ...common.errors import InputError
from ...rules.bomb import Outcome
from ..profile import SAVES, Profile
from ..state import GameState, Mode
from .games import LIMIT_MEGABYTES, dump_game, dump_rounds
from .replays import was_met_before
from .results import RESULTS, dump_result, record_of

_STAMP = "%Y%m%d-%H%M%S"


class SaveSlot:
    """Its methods raise `InputError` when the store fails."""

    def __init__(self, profile: Profile, name: str | None = None, text: str | None = None) -> None:
        """`text` is what the store holds under `name`, for a game that is being resumed."""
        self._profile = profile
        self._name = name or self._new_name()
        self._text = text

    @property
    def stem(self) -> str:
        """What the names of the game's save, record and result have in common."""
        return stem_of(self._name)

    @property
    def result_name(self) -> str:
        return f"{RESULTS}/{self.stem}.json"

    @property
    def record_name(self) -> str:
        """Where the rounds go once the game is over."""
        return record_of(self.result_name)

    def save(self, game: GameState) -> None:
        text = dump_game(game)
        if text != self._text:
            self._claim()
            self._profile.store.write(self._name, text)
            self._text = text

    def close(self, game: GameState) -> None:
        """Take the game off the list of unfinished ones, and keep its rounds and its result."""
        self._claim()
        store, bomb = self._profile.store, game.bomb
        was_played = bomb.outcome is not Outcome.LIVE or bomb.turn_count > 0
        if was_played or game.mode is Mode.PRACTICE:
            store.write(self.record_name, dump_rounds(bomb))
        if was_played and game.mode is not Mode.PRACTICE and not store.has(self.result_name):
            own_names = self._name, self.record_name
            is_replay = was_met_before(self._profile, bomb.plan, apart_from=own_names)
            store.write(self.result_name, dump_result(game, self._profile.now(), is_replay))
        store.delete(self._name)
        self._text = None

    def _claim(self) -> None:
        """If another copy of the program has played this save on, leave it the file."""
        if self._text is None:
            return
        try:
            is_ours = self._profile.store.read(self._name, LIMIT_MEGABYTES) == self._text
        except InputError:
            is_ours = False
        if not is_ours:
            self._name, self._text = self._new_name(), None

    def _new_name(self) -> str:
        return f"{SAVES}/{self._profile.now().strftime(_STAMP)}-{os.urandom(3).hex()}.jsonl"


def when_begun(name: str) -> datetime | None:
    try:
        return datetime.fromisoformat(stem_of(name).rpartition("-")[0])
    except ValueError:
        return None


def stem_of(name: str) -> str:
    return name.rpartition("/")[2].removesuffix(".jsonl")
