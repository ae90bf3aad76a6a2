"""The campaign's bombs must need thought: blind cycles lose them, and the solver wins them.

A bomb's code fixes the replies to each line of presses, so one game says little. Each bomb is
therefore played many times with fresh replies, and then as its code has it.
"""

import math
import sys
from collections.abc import Callable, Iterator
from functools import partial

from measuring import Figure, report

from fossoyeur import design
from fossoyeur.rules.bomb import Bomb, BombPlan, Outcome
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.matches import Player, play_match
from fossoyeur.rules.turns import Result
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.baselines import BLIND_CYCLES, CarefulPlayer
from fossoyeur.solver.player import solver_player

GAMES = 200


def won_share(plan: BombPlan, new_player: Callable[[], Player], games: int = GAMES) -> float:
    """In per cent, with fresh replies. One strike ends each of these bombs."""
    assert plan.strike_limit == len(plan.layouts) == 1
    play = partial(play_match, answer=opponent_named(plan.opponent), max_turns=plan.turn_limit)
    rounds = (play(plan.layouts[0], new_player(), seed=f"campaign/{game}") for game in range(games))
    return 100 * sum(round_.result is Result.SOLVED for round_ in rounds) / games


def wins_as_coded(plan: BombPlan, player: Player, seed: int = 0) -> bool:
    bomb, chance = Bomb.armed(plan), Chance("coded", seed)
    while bomb.outcome is Outcome.LIVE:
        press = player(bomb.rounds[-1].player_view, chance)
        bomb = bomb.press(0, press, opponent_named(plan.opponent))
    return bomb.outcome is Outcome.DEFUSED


def figures() -> Iterator[Figure]:
    for entry in design.load("campaign").entries:
        plan = entry.playable
        if not isinstance(plan, BombPlan):
            continue
        print(f"{entry.name}: {plan.opponent}, {plan.turn_limit} turns")
        cycles = BLIND_CYCLES.values()
        blind = max(won_share(plan, lambda cycle=cycle: cycle) for cycle in cycles)
        yield Figure("  the best blind cycle wins", blind, 2, "%")
        coded = max(sum(wins_as_coded(plan, cycle, seed) for seed in range(50)) for cycle in cycles)
        yield Figure("  the same, as coded", 2 * coded, 2, "%")
        solver = solver_player(plan.opponent)
        yield Figure("  the solver loses", 100 - won_share(plan, lambda: solver), 5, "%")  # noqa: B023
        yield Figure("  the same, as coded", 100 * (not wins_as_coded(plan, solver)), 0, "%")
        yield Figure("  the careful player wins", won_share(plan, CarefulPlayer), math.inf, "%")
        careless = partial(CarefulPlayer, ignores_own_grid=True)
        yield Figure("  the same, ignoring its grid", won_share(plan, careless), math.inf, "%")


if __name__ == "__main__":
    sys.exit(report(figures()))
