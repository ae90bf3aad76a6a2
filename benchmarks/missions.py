"""How often each mission is finished by players that think, and by players that do not.

Exits 1 unless: from the second mission on, no blind cycle wins more than 5%; from the third on,
a careful player who ignores the own grid loses at least half; the careful player finishes the
first nine times in ten; and the solver finishes each more often than not.
"""

import argparse
import sys
from collections.abc import Callable
from statistics import fmean

from fossoyeur.game.challenges.missions import SECONDS_A_TURN, SECONDS_TO_DRAW, Mission, missions
from fossoyeur.manual.method import MethodPlayer, Sketch
from fossoyeur.rules.bomb import Bomb, BombPlan, Outcome
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.grid import PLAYER_START
from fossoyeur.rules.matches import Player
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.variants import (
    MIDDLE_LINES,
    SCRAPS_A_ROUND,
    has_scraps,
    quarter_edges,
    quarter_of,
)
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.baselines import BLIND_CYCLES, CarefulPlayer, blind_cycle
from fossoyeur.solver.player import solver_player
from fossoyeur.solver.tables import warm_up

NewPlayer = Callable[[Round], Player]

# The mazes were chosen against the named cycles, so others are drawn to check on that choice.
DRAWN_CYCLES = 6


def is_finished(plan: BombPlan, new_player: NewPlayer, *, takes_time: bool = True) -> bool:
    """Only the turn limit holds back a player who takes no time, so no pace does better."""
    bomb, answer = Bomb.armed(plan), opponent_named(plan.opponent)
    for module in range(len(plan.layouts)):
        chance = plan.chance(module, "benchmark")
        player = new_player(bomb.modules[module][-1])
        bomb = bomb.wait(SECONDS_TO_DRAW * 1000 * takes_time)
        while bomb.outcome is Outcome.LIVE and not bomb.is_solved(module):
            strikes, press = bomb.strikes, player(bomb.modules[module][-1].player_view, chance)
            # A turn that ends on the last second still counts.
            bomb = bomb.wait((SECONDS_A_TURN * 1000 - 1) * takes_time).press(module, press, answer)
            if bomb.strikes > strikes:
                player = new_player(bomb.modules[module][-1])
    return bomb.outcome is Outcome.DEFUSED


def pair(variant: str, round_: Round) -> MethodPlayer:
    """An expert with the manual's method, and a defuser who unfolds the way's last scraps."""
    hidden, sketch = round_.layout.hidden, Sketch()
    if variant:
        lines = [edge for line in MIDDLE_LINES for edge in line]
        sketch = sketch.knowing(lines, set(lines) - hidden.passages)
    unfolded = set()
    while has_scraps(variant) and len(unfolded) < SCRAPS_A_ROUND:
        on_the_way = map(quarter_of, [*reversed(sketch.route(PLAYER_START)), PLAYER_START])
        unfolded.add(quarter := next(each for each in on_the_way if each not in unfolded))
        edges = quarter_edges(quarter)
        sketch = sketch.knowing(edges, set(edges) - hidden.passages)
    return MethodPlayer(sketch)


def unguarded(player: Player) -> Player:
    """Shown an own grid without passages, a player never sees a threat."""
    return lambda view, chance: player(view._replace(own=Maze(frozenset())), chance)


def drawn_cycle(number: int) -> Player:
    """Both winning digs, a slide up, a slide right, and up to three buttons more, in any order."""
    chance = Chance("cycle", number)
    slides = [chance.choice("ABC") + row for row in "12"]
    more = [chance.choice(BUTTONS).name for _ in range(1 + chance.below(3))]
    return blind_cycle(" ".join(chance.shuffled(["D1", "D2", *slides, *more])))


def measure(mission: Mission, bombs: int, cycle_bombs: int) -> dict[str, float]:
    plans = [mission.plan(seed) for seed in range(max(bombs, cycle_bombs))]
    players: dict[str, NewPlayer] = {
        "unguarded": lambda _: CarefulPlayer(ignores_own_grid=True),
        "careful": lambda _: CarefulPlayer(),
        "pair unguarded": lambda round_: unguarded(pair(mission.variant, round_)),
        "pair": lambda round_: pair(mission.variant, round_),
        "solver": lambda _: solver_player(mission.opponent),
    }

    def blind_share(cycle: Player) -> float:
        dealt = plans[:cycle_bombs]
        return fmean(
            is_finished(plan, lambda _: cycle, takes_time=not mission.limited) for plan in dealt
        )

    cycles = [*BLIND_CYCLES.values(), *map(drawn_cycle, range(DRAWN_CYCLES))]
    return {"best cycle": max(map(blind_share, cycles))} | {
        name: fmean(is_finished(plan, player) for plan in plans[:bombs])
        for name, player in players.items()
    }


def meets_targets(number: int, shares: dict[str, float]) -> bool:
    return (
        (shares["careful"] >= 0.9 if number == 1 else shares["best cycle"] <= 0.05)
        and (number < 3 or shares["unguarded"] <= 0.5)
        and shares["solver"] > 0.5
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, help="only these missions")
    parser.add_argument("--bombs", type=int, default=60)
    parser.add_argument("--cycle-bombs", type=int, default=100)
    options = parser.parse_args()
    warm_up()
    missed = False
    for number, mission in enumerate(missions(), start=1):
        if number in options.numbers or not options.numbers:
            shares = measure(mission, options.bombs, options.cycle_bombs)
            is_met = meets_targets(number, shares)
            missed |= not is_met
            figures = ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
            print(
                f"{number:2} {mission.name:16} {figures}{'' if is_met else ': MISSED'}", flush=True
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
