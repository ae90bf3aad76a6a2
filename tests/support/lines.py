"""Finding the presses that win or lose a bomb. These look at the hidden state."""

from collections import deque

from fossoyeur.module.opponents import opponent_named
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.classic import peek
from fossoyeur.rules.turns import Result


def presses_until(result, bomb, module=0):
    """The fewest presses that end the module's current round with that result."""
    answer = opponent_named(bomb.plan.opponent)
    index = len(bomb.modules[module]) - 1
    queue, visited = deque([(bomb, [])]), set()
    while queue:
        state, presses = queue.popleft()
        for button in BUTTONS:
            after = state.press(module, button, answer)
            round_ = after.modules[module][index]
            if round_.result is result:
                return [*presses, button]
            key = round_.positions, peek(round_).remembered, len(presses)
            if round_.result is Result.OPEN and key not in visited:
                visited.add(key)
                queue.append((after, [*presses, button]))
    raise AssertionError(f"no line ends in {result}")


def line_for(session, result):
    return presses_until(result, session._game.bomb, session.module)
