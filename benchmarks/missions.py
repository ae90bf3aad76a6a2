"""How often each mission is finished, at ten seconds a turn.

The careful human-like player should finish the first nine times in ten, and the last should
need play near par. Exits 1 otherwise.
"""

import argparse
import statistics
import sys
from collections.abc import Callable

from fossoyeur.game.challenges.missions import Mission, missions
from fossoyeur.game.coach.hints import par_for
from fossoyeur.rules.bomb import Bomb, BombPlan, Outcome
from fossoyeur.rules.matches import Player
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.baselines import CarefulPlayer
from fossoyeur.solver.player import solver_player
from fossoyeur.solver.tables import warm_up

TURN_MS = 10_000
FIRST_SEED = 1_000_000  # the clocks were set on seeds from 0
NEAR_PAR = 1.15


def is_finished(plan: BombPlan, new_player: Callable[[], Player]) -> bool:
    bomb, answer = Bomb.armed(plan), opponent_named(plan.opponent)
    for module in range(len(plan.layouts)):
        player, chance = new_player(), plan.chance(module, "benchmark")
        while bomb.outcome is Outcome.LIVE and not bomb.is_solved(module):
            press = player(bomb.modules[module][-1].player_view, chance)
            # A turn that ends on the last second still counts.
            bomb = bomb.wait(TURN_MS - 1).press(module, press, answer)
    return bomb.outcome is Outcome.DEFUSED


def measure(mission: Mission, seeds: range) -> tuple[float, float, float]:
    """The clock over par, and the shares finished by the careful player and by the solver."""
    plans = [mission.plan(seed) for seed in seeds]
    par = statistics.fmean(par_for(plan.layouts, plan.opponent) for plan in plans)
    careful, solver = (
        statistics.fmean(is_finished(plan, player) for plan in plans)
        for player in (CarefulPlayer, lambda: solver_player(mission.opponent))
    )
    return mission.seconds * 1000 / TURN_MS / par, careful, solver


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bombs", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    warm_up()
    seeds = range(options.first_seed, options.first_seed + options.bombs)
    print(f"{'mission':14}{'turns':>6}{'of par':>8}{'careful':>9}{'solver':>8}")
    rows = []
    for mission in missions():
        rows.append(measure(mission, seeds))
        over_par, careful, solver = rows[-1]
        turns = mission.seconds * 1000 // TURN_MS
        print(f"{mission.name:14}{turns:6}{over_par:7.2f}×{careful:9.1%}{solver:8.1%}", flush=True)
    return int(rows[0][1] < 0.9 or rows[-1][0] > NEAR_PAR)


if __name__ == "__main__":
    sys.exit(main())
