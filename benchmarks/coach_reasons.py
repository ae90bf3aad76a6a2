"""Checks every comment of many reviews against the plain rules. Exits 1 if one is untrue."""

import sys
from collections import Counter
from itertools import product
from pathlib import Path

from solver_games import parser_for, play_games

from fossoyeur.solver.baselines import BLIND_CYCLES, CarefulPlayer
from fossoyeur.solver.player import solver_player
from fossoyeur.solver.tables import warm_up

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))
from coach_claims import check_turn

TURNS = 40  # of each game
MOST_MAZES = 300  # for a check maze by maze


def main() -> int:
    options = parser_for("Whether the review's reasons are true.", 12).parse_args()
    warm_up()
    checked = Counter()
    for opponent, kind in product(("classic", "hunter", "warden"), range(3)):
        player = (solver_player(opponent), CarefulPlayer(), BLIND_CYCLES["back_off"])[kind]
        for round_ in play_games(lambda _, one=player: one, opponent, options.seed, options.games):
            for count, turn in enumerate(round_.turns[:TURNS]):
                checked[check_turn(round_.first(count), turn.press, opponent, MOST_MAZES)] += 1
    for name, count in checked.most_common():
        print(f"{count:6} {name}")
    print(f"{checked.total():6} turns, and nothing untrue")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
