"""What the assistant has been told, what follows from it, and the way back."""

from collections import deque
from typing import NamedTuple

from ...common.errors import InputError, located
from ...common.language import tr
from ...rules.grid import CELLS
from ...rules.rule_seeds import ORIGINAL_TABLE, WallTable
from ...rules.turns import DigRule, Result
from ...solver.advice import Advice, advise
from ...solver.belief import Belief
from .checking import ContradictionError, belief_after
from .colour_entry import Colours
from .entries import Entry
from .misheard import faults, maze_of
from .suspects import Suspects, find_suspects

UNDO_LIMIT = 1000


class Page(NamedTuple):
    """One round as it was reported. The colours may be unfinished, or make no maze."""

    colours: Colours = ()
    entries: tuple[Entry, ...] = ()


class Notebook:
    """A change that raises `InputError` leaves everything as it was."""

    def __init__(self, opponent: str, dig_rule: DigRule, table: WallTable = ORIGINAL_TABLE) -> None:
        self.table = table
        self.opponent = opponent
        self.dig_rule = dig_rule
        self.page = Page()
        self.belief: Belief | None = None  # until the colours make a maze
        self.advice: Advice | None = None  # nor is there any once the round is over
        # Pages and not beliefs, which are large and quick to work out again.
        self._earlier: deque[Page] = deque(maxlen=UNDO_LIMIT)

    @property
    def previous(self) -> Page | None:
        """The page that `undo` would bring back."""
        return self._earlier[-1] if self._earlier else None

    def write(self, page: Page) -> None:
        self._turn_to(page, self._belief_of(page))

    def enter(self, entry: Entry) -> None:
        if self.belief is None:
            raise InputError("assist.no_round")
        page = self.page._replace(entries=(*self.page.entries, entry))
        self._turn_to(page, belief_after(self.belief, entry))

    def undo(self) -> None:
        if not self._earlier:
            raise InputError("assist.nothing_to_undo")
        page = self._earlier.pop()
        self._show(page, self._belief_of(page))

    def suspects(self, entry: Entry, refusal: InputError) -> Suspects | None:
        """The earlier entries to doubt, if the refused one is right after all."""
        if not isinstance(refusal, ContradictionError):
            return None
        return find_suspects(self._start(self.page), (*self.page.entries, entry))

    def _turn_to(self, page: Page, belief: Belief | None) -> None:
        self._earlier.append(self.page)
        self._show(page, belief)

    def _show(self, page: Page, belief: Belief | None) -> None:
        self.page, self.belief = page, belief
        self.advice = advise(belief) if belief and belief.result is Result.OPEN else None

    def _start(self, page: Page) -> Belief:
        return Belief.start(maze_of(page.colours), self.opponent, self.dig_rule)

    def _belief_of(self, page: Page) -> Belief | None:
        if len(page.colours) < len(CELLS) or faults(page.colours):
            return None
        belief = self._start(page)
        for number, entry in enumerate(page.entries, start=1):
            with located(part=tr("errors.turn.name", number=number)):
                belief = belief_after(belief, entry)
        return belief
