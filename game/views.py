"""What anyone can read off the bomb's casing."""

from typing import NamedTuple

from ..rules.bomb import Bomb, Outcome


class BombStatus(NamedTuple):
    outcome: Outcome
    remaining_ms: float | None
    played_ms: int
    clock_rate: float
    strikes: int
    strike_limit: int
    solved: tuple[bool, ...]  # by module
    turn_count: int

    @staticmethod
    def of(bomb: Bomb) -> "BombStatus":
        return BombStatus(
            bomb.outcome,
            bomb.remaining_ms,
            bomb.played_ms,
            bomb.clock_rate,
            bomb.strikes,
            bomb.plan.strike_limit,
            tuple(bomb.is_solved(module) for module in range(len(bomb.modules))),
            bomb.turn_count,
        )

    def next_unsolved(self, module: int) -> int | None:
        """The first unsolved module after this one, going round."""
        order = [(module + step) % len(self.solved) for step in range(1, len(self.solved) + 1)]
        return next((other for other in order if not self.solved[other]), None)
