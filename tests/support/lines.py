"""Finding the presses that win or lose a bomb. These look at the hidden state."""

import heapq
from functools import cache
from itertools import count

from fossoyeur.module.opponents import opponent_named
from fossoyeur.rules.bomb import Bomb
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.grid import PAWN_START, PLAYER_START
from fossoyeur.rules.turns import Result

MOST_STATES = 20_000


def distances(maze, goal):
    found, queue = {goal: 0}, [goal]
    for cell in queue:
        for other in maze.exits[cell]:
            if other is not None and other not in found:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


def presses_until(result, bomb, module=0):
    """Presses that end the module's current round with that result, found best first."""
    return list(_search(result, Bomb(bomb.plan, bomb.modules), module))


@cache
def _search(result, bomb, module):
    answer = opponent_named(bomb.plan.opponent)
    index = len(bomb.modules[module]) - 1
    layout = bomb.modules[module][index].layout
    winning = result is Result.SOLVED
    away = distances(*((layout.hidden, PAWN_START) if winning else (layout.own, PLAYER_START)))
    order, visited = count(), set()
    queue = [(0, 0, bomb, [])]
    while len(visited) < MOST_STATES:
        *_, state, presses = heapq.heappop(queue)
        for button in BUTTONS:
            after = state.press(module, button, answer)
            round_ = after.modules[module][index]
            if round_.result is result:
                return [*presses, button]
            at = round_.positions
            key = (at if winning else at[:2], len(presses))
            if round_.result is Result.OPEN and key not in visited:
                visited.add(key)
                cost = 3 * abs(away[at.you_hidden if winning else at.pawn] - 1) + len(presses)
                heapq.heappush(queue, (cost, next(order), after, [*presses, button]))
    raise AssertionError(f"no line ends in {result}")


def line_for(session, result):
    return presses_until(result, session._game.bomb, session.module)
