"""The mix of verdicts that the review gives to different players."""

from collections import Counter

from solver_games import parser_for, play_games
from solver_strength import ENTRANTS

from fossoyeur.solver.review import Verdict, review
from fossoyeur.solver.tables import warm_up


def main() -> int:
    options = parser_for("The review's verdicts on games against classic.", 100).parse_args()
    warm_up()
    print(f"{'':21}" + "".join(f"{verdict:>11}" for verdict in Verdict))
    for name, entrant in ENTRANTS.items():
        rounds = play_games(entrant, "classic", options.seed, options.games)
        given = Counter(judged.verdict for round_ in rounds for judged in review(round_))
        shares = (given[verdict] / given.total() for verdict in Verdict)
        print(f"{name:21}" + "".join(f"{share:11.1%}" for share in shares), flush=True)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
