"""A bomb: its modules, its strikes, and a clock that is told how much time has passed."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from ..common.errors import InputError
from .buttons import Button
from .chance import Chance
from .generator import deal_layout
from .grid import Cell
from .limits import DEFAULT_MINUTES, DEFAULT_OPPONENT, DEFAULT_STRIKES, ORIGINAL_RULE_SEED
from .matches import Answer, play_against
from .maze import Layout
from .rounds import Round
from .turns import Result
from .variants import SCRAPS_A_ROUND, Clues, clues_of, has_scraps, quarter_of

# How fast the clock runs, by the number of strikes.
CLOCK_RATES = (1.0, 1.25, 1.5, 1.75, 2.0)


class Outcome(StrEnum):
    LIVE = "live"
    DEFUSED = "defused"
    OUT_OF_TIME = "out_of_time"
    STRUCK_OUT = "struck_out"
    OUT_OF_TURNS = "out_of_turns"


@dataclass(frozen=True)
class BombPlan:
    """Everything that a bomb follows from, and so what its share code holds."""

    layouts: tuple[Layout, ...]  # the first of each module
    seconds: int = DEFAULT_MINUTES * 60  # 0 for no clock
    strike_limit: int = DEFAULT_STRIKES  # the strike that sets it off; 0 for none
    opponent: str = DEFAULT_OPPONENT
    rule_seed: int = ORIGINAL_RULE_SEED  # it changes the colours, and nothing of the play
    turn_limit: int = 0  # over all modules and rounds; 0 for none, as in the original
    reward: str = ""  # a designer's text, shown once the bomb is defused
    variant: str = ""  # one of `limits.VARIANTS`

    def chance(self, module: int, *keys: int | str) -> Chance:
        """Chance for one event. A module's mazes are its seed, so a code needs no other."""
        layout = self.layouts[module]
        return Chance(layout.own.letters, layout.hidden.letters, *keys)


def deal_layouts(seed: int, modules: int) -> tuple[Layout, ...]:
    return tuple(deal_layout(Chance("bomb", seed, module)) for module in range(modules))


@dataclass(frozen=True)
class Bomb:
    plan: BombPlan
    modules: tuple[tuple[Round, ...], ...]  # the rounds of each; all but its last were strikes
    clock_ms: float = 0  # taken off the clock, at its rates
    played_ms: int = 0  # real time
    unfolded: frozenset[tuple[int, int, Cell]] = frozenset()  # scraps, by module, round and quarter

    @staticmethod
    def armed(plan: BombPlan) -> "Bomb":
        return Bomb(plan, tuple((Round(layout),) for layout in plan.layouts))

    @property
    def rounds(self) -> list[Round]:
        return [round_ for rounds in self.modules for round_ in rounds]

    @cached_property
    def strikes(self) -> int:
        return sum(round_.result is Result.STRIKE for round_ in self.rounds)

    @property
    def turn_count(self) -> int:
        return sum(len(round_.turns) for round_ in self.rounds)

    @property
    def clock_rate(self) -> float:
        return CLOCK_RATES[min(self.strikes, len(CLOCK_RATES) - 1)]

    @property
    def remaining_ms(self) -> float | None:
        """What the countdown shows; None if the clock is off."""
        return self.plan.seconds * 1000 - self.clock_ms if self.plan.seconds else None

    def is_solved(self, module: int) -> bool:
        return self.modules[module][-1].result is Result.SOLVED

    @cached_property
    def outcome(self) -> Outcome:
        if all(self.is_solved(module) for module in range(len(self.modules))):
            return Outcome.DEFUSED
        if 0 < self.plan.strike_limit <= self.strikes:
            return Outcome.STRUCK_OUT
        if 0 < self.plan.turn_limit <= self.turn_count:
            return Outcome.OUT_OF_TURNS
        if self.remaining_ms is not None and self.remaining_ms <= 0:
            return Outcome.OUT_OF_TIME
        return Outcome.LIVE

    def wait(self, milliseconds: int) -> "Bomb":
        """The bomb after that much real time."""
        if self.outcome is not Outcome.LIVE:
            return self
        spent = milliseconds * self.clock_rate
        if self.remaining_ms is not None and spent > self.remaining_ms:
            spent = self.remaining_ms
            milliseconds = round(spent / self.clock_rate)
        return replace(
            self, clock_ms=self.clock_ms + spent, played_ms=self.played_ms + milliseconds
        )

    def press(self, module: int, button: Button, answer: Answer) -> "Bomb":
        """The bomb after a press. A solved module, or a bomb that is over, ignores it."""
        if self.outcome is not Outcome.LIVE or self.is_solved(module):
            return self
        *earlier, round_ = self.modules[module]
        chance = self.plan.chance(module, "reply", len(earlier), len(round_.turns))
        round_ = play_against(round_, button, answer, chance)
        bomb = self._with_rounds(module, *earlier, round_)
        if round_.result is Result.STRIKE and bomb.outcome is Outcome.LIVE:
            layout = deal_layout(self.plan.chance(module, "deal", len(earlier) + 1))
            return self._with_rounds(module, *earlier, round_, Round(layout))
        return bomb

    def scraps_unfolded(self, module: int, round_index: int) -> list[Cell]:
        return sorted(
            quarter for *place, quarter in self.unfolded if place == [module, round_index]
        )

    def clues(self, module: int) -> Clues | None:
        """What the variant shows of the module's present round."""
        rounds = self.modules[module]
        unfolded = self.scraps_unfolded(module, len(rounds) - 1)
        return clues_of(self.plan.variant, rounds[-1], unfolded)

    def unfold(self, module: int, cell: Cell, round_index: int | None = None) -> "Bomb":
        """The bomb with that cell's scrap unfolded, which costs no turn. Raises `InputError`."""
        index = len(self.modules[module]) - 1 if round_index is None else round_index
        bomb = replace(self, unfolded=self.unfolded | {(module, index, quarter_of(cell))})
        if not has_scraps(self.plan.variant):
            raise InputError("variant.refused.no_map")
        if len(bomb.scraps_unfolded(module, index)) > SCRAPS_A_ROUND:
            raise InputError("variant.refused.no_more", number=SCRAPS_A_ROUND)
        return bomb

    def undo(self, module: int) -> "Bomb":
        """The bomb without the module's last turn, even one that was a strike."""
        played = [round_ for round_ in self.modules[module] if round_.turns]
        if not played:
            return self
        *earlier, last = played
        return self._with_rounds(module, *earlier, last.first(len(last.turns) - 1))

    def _with_rounds(self, module: int, *rounds: Round) -> "Bomb":
        return replace(self, modules=(*self.modules[:module], rounds, *self.modules[module + 1 :]))
