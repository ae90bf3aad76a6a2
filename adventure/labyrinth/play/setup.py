"""The two questions before a game: which people, and which bots."""

from dataclasses import replace

from ....common.errors import InputError
from ....common.language import current_language, tr
from ...story import Passage, Tone
from ..master.maze import PLAYER_COUNTS
from ..narrator.cast import Seat
from .company import DEFAULT_LEVEL, mentions_bots, read_bots, read_people
from .wishes import Wishes


class Setup:
    def __init__(self, wishes: Wishes) -> None:
        self.wishes = wishes

    @property
    def question(self) -> Passage:
        if self.wishes.people is None:
            return Passage(tr("labyrinth.setup.people"), Tone.QUESTION)
        usual = tr("labyrinth.setup.usual", count=len(self._usual_bots))
        usual = usual if self._usual_bots else tr("labyrinth.setup.no_bots")
        return Passage(tr("labyrinth.setup.bots", most=self._room, usual=usual), Tone.QUESTION)

    def take(self, line: str) -> Wishes | None:
        """The whole wish, if this answer completes it. Raises `InputError`."""
        language, line = current_language(), line.strip()
        if self.wishes.people is None and mentions_bots(line, language):
            # "Me and two bots" answers both questions.
            return replace(self.wishes, people=(Seat(""),), bots=read_bots(line, language))
        if self.wishes.people is None:
            people = read_people(line, language) if line else (Seat(""),)
            if len(people) == PLAYER_COUNTS[-1]:
                return replace(self.wishes, people=people)
            self.wishes = replace(self.wishes, people=people)
            return None
        bots = read_bots(line, language) if line else self._usual_bots
        if len(self.wishes.people) + len(bots) not in PLAYER_COUNTS:
            raise InputError("labyrinth_maps.players", most=PLAYER_COUNTS[-1])
        return replace(self.wishes, bots=bots)

    @property
    def _room(self) -> int:
        return PLAYER_COUNTS[-1] - len(self.wishes.people or ())

    @property
    def _usual_bots(self) -> tuple[str, ...]:
        """Enough for there to be a race."""
        return (DEFAULT_LEVEL,) * (2 - len(self.wishes.people or ()))
