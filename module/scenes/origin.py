"""Where a game was started from, if not from the menu."""

from collections.abc import Callable
from typing import NamedTuple

from ...game.session import Session


class Origin(NamedTuple):
    words: str  # on the button that leads back there
    show: Callable[[], None]
    play_next: Callable[[], None] | None = None  # of a pack
    title: str = ""  # of the layout
    keeps_game: bool = True  # on the list of unfinished ones

    def leave(self, session: Session) -> None:
        self.show()
        if not self.keeps_game and not session.is_over:
            session.give_up()
