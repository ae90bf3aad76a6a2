"""How hard each opponent is for the solver, and how dangerous to a careless player."""

from solver_games import Figures, check, figures_of, parser_for, play_games

from fossoyeur.rules.limits import OPPONENTS
from fossoyeur.solver.baselines import CarefulPlayer
from fossoyeur.solver.player import solver_player
from fossoyeur.solver.tables import warm_up


def measure(opponent: str, seed: int, games: int) -> tuple[Figures, Figures]:
    solver = figures_of(play_games(lambda _: solver_player(opponent), opponent, seed, games))
    player = CarefulPlayer(ignores_own_grid=True)
    careless = figures_of(play_games(lambda _: player, opponent, seed, games))
    print(f"{opponent:9}{'solver':9}{solver}\n{'':9}{'careless':9}{careless}", flush=True)
    return solver, careless


def main() -> int:
    options = parser_for("The solver and a careless player against each level.", 1000).parse_args()
    warm_up()
    print(f"{'':18}{Figures.HEADING}")
    solver, careless = {}, {}
    for opponent in OPPONENTS:
        solver[opponent], careless[opponent] = measure(opponent, options.seed, options.games)
    least_won = min(figures.won for figures in solver.values())
    longer = solver["warden"].mean / solver["classic"].mean
    struck, usually = careless["warden"].struck, careless["classic"].struck
    met = [
        check("the solver wins 95% against each", f"{least_won:.1%}", least_won >= 0.95),
        check("the warden takes 1.4 times the turns", f"{longer:.2f}", longer >= 1.4),
        check("but 32.5 at most", f"{solver['warden'].mean:.1f}", solver["warden"].mean <= 32.5),
        check("it strikes twice as often", f"{struck:.1%} to {usually:.1%}", struck >= 2 * usually),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
