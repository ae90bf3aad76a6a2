"""How far the solver's turns stray from par: the multiples behind the spread that `rate` gives.

It takes a few minutes. Its figures belong in `designer/analysis/rating.py`.
"""

import statistics
import sys

from fossoyeur.rules.limits import OPPONENTS
from fossoyeur.solver.par import par
from fossoyeur.solver.simulation import Simulation

GAMES, SEED, MAX_TURNS = 200, 16, 200


def main() -> None:
    for opponent in sys.argv[1:] or OPPONENTS:
        games = map(Simulation(SEED, "solver", opponent, MAX_TURNS).play, range(GAMES))
        multiples = [len(game.turns) / par(game.layout, opponent) for game in games]
        low, *_, high = statistics.quantiles(multiples, n=10, method="inclusive")
        print(f"{opponent}: eight games in ten take {low:.2f} to {high:.2f} times par", flush=True)


if __name__ == "__main__":
    main()
