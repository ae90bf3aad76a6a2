"""How well par predicts the solver's turns. With `--fit`, new weights for `solver/par.py`."""

import numpy as np
from solver_games import MAX_TURNS, check, parser_for

from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.limits import OPPONENTS
from fossoyeur.rules.matches import play_match
from fossoyeur.rules.maze import Layout
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.par import par, terms_of
from fossoyeur.solver.player import solver_player
from fossoyeur.solver.tables import warm_up


def mean_turns(layout: Layout, opponent: str, games: int) -> float:
    """An unfinished game counts as `MAX_TURNS`."""
    player, answer = solver_player(opponent), opponent_named(opponent)
    seeds = (f"par/{layout.hidden.letters}/{game}" for game in range(games))
    rounds = (play_match(layout, player, answer, seed, MAX_TURNS) for seed in seeds)
    return sum(len(round_.turns) for round_ in rounds) / games


def fit(layouts: list[Layout], turns: list[float], opponent: str) -> tuple[float, ...]:
    """Least squares, trusting long games less: their luck grows with their length."""
    terms = terms_of(
        np.array([maze_table().tree_of(layout.hidden) for layout in layouts]), opponent
    )
    columns = np.column_stack([np.ones(len(layouts)), *terms])
    trust = 1 / terms.wandering_turns
    weights = np.linalg.lstsq(columns * trust[:, None], turns * trust)[0]
    return tuple(weights.round(2).tolist())


def main() -> int:
    parser = parser_for("Par against the solver's mean over --games games a layout.", 20)
    parser.add_argument("--layouts", type=int, default=200)
    parser.add_argument("--opponent", choices=OPPONENTS, default="classic")
    parser.add_argument("--fit", action="store_true", help="on layouts kept apart for it")
    options = parser.parse_args()
    warm_up()
    purpose = "par fit" if options.fit else "par check"
    layouts = [deal_layout(Chance(purpose, options.seed, n)) for n in range(options.layouts)]
    turns = [mean_turns(layout, options.opponent, options.games) for layout in layouts]
    if options.fit:
        print(f'"{options.opponent}": {fit(layouts, turns, options.opponent)},')
        return 0
    pars = [par(layout, options.opponent) for layout in layouts]
    print(f"mean par {np.mean(pars):.1f}, mean turns {np.mean(turns):.1f}")
    correlation = np.corrcoef(pars, turns)[0, 1]
    return 0 if check("a correlation of 0.85", f"{correlation:.3f}", correlation >= 0.85) else 1


if __name__ == "__main__":
    raise SystemExit(main())
