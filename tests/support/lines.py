"""Finding the presses that win or lose a bomb."""

import heapq
from functools import cache
from itertools import count

from fossoyeur.rules.bomb import Bomb
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.grid import PLAYER_START
from fossoyeur.rules.turns import Result
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.opponents import distances_from
from fossoyeur.solver.player import solver_player

from examples import press, session

MOST_TURNS = 200
MOST_STATES = 20_000


def presses_until(result, bomb, module=0):
    """Presses that end the module's current round with that result."""
    find = _winning if result is Result.SOLVED else _losing
    return list(find(Bomb(bomb.plan, bomb.modules), module))


def line_for(session, result):
    return presses_until(result, session._game.bomb, session.view.selected)


def round_presses(*results, **settings):
    """For each result, the names of the presses that end the next round of a bomb in that way."""
    game, rounds = session(**settings), []
    for result in results:
        rounds.append([button.name for button in line_for(game, result)])
        press(game, *rounds[-1])
    return rounds


@cache
def _winning(bomb, module):
    answer, player = opponent_named(bomb.plan.opponent), solver_player(bomb.plan.opponent)
    presses = []
    while not bomb.is_solved(module):
        assert len(presses) < MOST_TURNS, "the solver does not win this bomb"
        presses.append(player(bomb.modules[module][-1].player_view, None))
        bomb = bomb.press(module, presses[-1], answer)
    return presses


@cache
def _losing(bomb, module):
    """Best first, by how near the pawn is to a cell beside A4."""
    answer = opponent_named(bomb.plan.opponent)
    index = len(bomb.modules[module]) - 1
    away = distances_from(bomb.modules[module][index].layout.own, PLAYER_START)
    order, visited = count(), set()
    queue = [(0, 0, bomb, [])]
    while len(visited) < MOST_STATES:
        *_, state, presses = heapq.heappop(queue)
        for button in BUTTONS:
            after = state.press(module, button, answer)
            round_ = after.modules[module][index]
            if round_.result is Result.STRIKE:
                return [*presses, button]
            at = round_.positions
            key = at.you, at.pawn, len(presses)
            if round_.result is Result.OPEN and key not in visited:
                visited.add(key)
                cost = 3 * abs(away[at.pawn] - 1) + len(presses)
                heapq.heappush(queue, (cost, next(order), after, [*presses, button]))
    raise AssertionError("no line ends in a strike")
