"""The player's store and the time of day, which is all that the mid-end has of the world."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime

from ..common.errors import InputError
from ..common.store import Store

SAVES = "saves"


@dataclass
class Profile:
    store: Store
    now: Callable[[], datetime]
    # Trouble with stored files that stopped nothing. A face shows these, and empties the list.
    problems: list[InputError] = field(default_factory=list)

    @property
    def today(self) -> date:
        return self.now().date()

    def save_names(self) -> list[str]:
        """The unfinished games, the last played first."""
        return self.store.names(SAVES, ".jsonl")
