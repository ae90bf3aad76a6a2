"""The review of three players' games against classic: verdicts, accuracy and luck."""

import statistics
from collections import Counter

from solver_games import check, parser_for, play_games

from fossoyeur.solver.baselines import BLIND_CYCLES, CarefulPlayer
from fossoyeur.solver.player import solver_player
from fossoyeur.solver.review import Score, Verdict, review
from fossoyeur.solver.tables import warm_up

PLAYERS = {
    "solver": solver_player(),
    "careful": CarefulPlayer(),
    "blind cycle": BLIND_CYCLES["back_off"],
}


def scores_of(name: str, seed: int, games: int) -> list[Score]:
    scores, verdicts = [], Counter()
    for round_ in play_games(lambda _: PLAYERS[name], "classic", seed, games):
        judged = review(round_)
        scores.append(Score.of(judged))
        verdicts.update(each.verdict for each in judged)
    low, *_, high = statistics.quantiles((score.accuracy for score in scores), n=20)
    middle = statistics.median(score.accuracy for score in scores)
    luck = [score.luck for score in scores]
    print(
        f"{name}: accuracy {middle:.0f} (nine in ten from {low:.0f} to {high:.0f}),"
        f" luck {statistics.fmean(luck):+.2f} ± {statistics.stdev(luck) / games**0.5:.2f},",
        *(f"{verdicts[verdict] / verdicts.total():.1%} {verdict}" for verdict in Verdict),
        flush=True,
    )
    return scores


def main() -> int:
    options = parser_for("How the review scores different players.", 1000).parse_args()
    warm_up()
    triples = zip(*(scores_of(name, options.seed, options.games) for name in PLAYERS), strict=True)
    ranked = statistics.fmean(a.accuracy > b.accuracy > c.accuracy for a, b, c in triples)
    return 0 if check("in that order on 95% of layouts", f"{ranked:.1%}", ranked >= 0.95) else 1


if __name__ == "__main__":
    raise SystemExit(main())
