"""Following a history turn by turn, when callers hand over the whole of it each time."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

Start = TypeVar("Start")
Step = TypeVar("Step")
State = TypeVar("State")

# Enough for some undoing, and for going back and forth between a bomb's modules.
_KEPT = 64


class Follower(Generic[Start, Step, State]):
    """Folds steps into a state, going on from the longest beginning that it has seen lately."""

    def __init__(
        self, begin: Callable[[Start], State], advance: Callable[[State, Step], State]
    ) -> None:
        self._begin = begin
        self._advance = advance
        self._recent: deque[tuple[Start, tuple[Step, ...], State]] = deque(maxlen=_KEPT)

    def state_after(self, start: Start, steps: tuple[Step, ...]) -> State:
        done, state = self._nearest(start, steps)
        for count in range(done + 1, len(steps) + 1):
            state = self._advance(state, steps[count - 1])
            self._recent.appendleft((start, steps[:count], state))
        return state

    def _nearest(self, start: Start, steps: tuple[Step, ...]) -> tuple[int, State]:
        done, nearest = 0, None
        # A copy, since another thread may add to it meanwhile.
        for its_start, its_steps, state in self._recent.copy():
            count = len(its_steps)
            if done < count <= len(steps) and its_steps == steps[:count] and its_start == start:
                done, nearest = count, state
        return done, self._begin(start) if nearest is None else nearest
