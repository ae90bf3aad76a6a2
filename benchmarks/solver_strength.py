"""The solver against the classic opponent, beside the players that bound it."""

from solver_baselines import HumanLike, all_seeing
from solver_games import Entrant, Figures, check, figures_of, parser_for, play_games

from fossoyeur.solver.player import solver_player
from fossoyeur.solver.tables import warm_up

ENTRANTS: dict[str, Entrant] = {
    "human-like, careless": lambda _: HumanLike(careful=False),
    "human-like, careful": lambda _: HumanLike(careful=True),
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
        check("at least 99.5% won", f"{solver.won:.2%}", solver.won >= 0.995),
        check("a mean of 23 turns at most", f"{solver.mean:.2f}", solver.mean <= 23),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
