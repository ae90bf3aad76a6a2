"""The solver against the classic opponent, beside the players that bound it."""

import numpy as np
from solver_games import Entrant, Figures, check, figures_of, parser_for, play_games

from fossoyeur.rules.buttons import DIGS, SLIDES, Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.grid import CELLS
from fossoyeur.rules.matches import Player
from fossoyeur.rules.maze import Layout
from fossoyeur.rules.rounds import PlayerView
from fossoyeur.rules.turns import Positions, play_turn, slide, wins
from fossoyeur.solver.baselines import CarefulPlayer
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.player import solver_player
from fossoyeur.solver.tables import value_table, warm_up


def all_seeing(layout: Layout) -> Player:
    """Follows the value table of the true hidden maze. It is good, but not proven the best."""
    tree = maze_table().tree_of(layout.hidden)
    values = value_table().rows(np.array([tree])).reshape(len(CELLS), -1)
    at = Positions()

    def press(view: PlayerView, chance: Chance) -> Button:
        nonlocal at
        if view.seen:
            at = play_turn(layout, at, view.seen[-1].press, view.seen[-1].flash).after
        winning = [dig for dig in DIGS if wins(layout, at, dig)]
        you, pawn = at.you_hidden, at.pawn_hidden
        costs = {move: values[slide(layout.hidden, you, pawn, move), pawn] for move in SLIDES}
        least = min(costs.values())
        return chance.choice(winning or [move for move in SLIDES if costs[move] == least])

    return press


ENTRANTS: dict[str, Entrant] = {
    "ignoring the own grid": lambda _: CarefulPlayer(ignores_own_grid=True),
    "careful": lambda _: CarefulPlayer(),
    "all-seeing": all_seeing,
    "solver": lambda _: solver_player("classic"),
}


def main() -> int:
    options = parser_for("How well the solver plays the classic opponent.", 4000).parse_args()
    warm_up()
    print(f"{'':21}{Figures.HEADING}")
    results = {}
    for name, entrant in ENTRANTS.items():
        results[name] = figures_of(play_games(entrant, "classic", options.seed, options.games))
        print(f"{name:21}{results[name]}", flush=True)
    solver = results["solver"]
    met = [
        check("never struck", f"{solver.struck:.2%}", solver.struck == 0),
        check("at least 99.8% won", f"{solver.won:.2%}", solver.won >= 0.998),
        check("a mean of 19.6 turns at most", f"{solver.mean:.2f}", solver.mean <= 19.6),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
