"""Choose the mazes that missions deal, and write them to assets/mission_mazes.json.

A hidden maze is kept if the manual's method gets through it and blind cycles do not. An own maze
is kept by how often the pawn strikes a player who ignores it. This takes some ten minutes. Run
`missions.py` afterwards, which measures the result on other games.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path

from fossoyeur.common.assets import asset_path
from fossoyeur.manual.method import MethodPlayer, Sketch
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import grow_maze, is_winnable
from fossoyeur.rules.grid import EDGES, PLAYER_START
from fossoyeur.rules.matches import Player, play_match
from fossoyeur.rules.maze import Layout, Maze
from fossoyeur.rules.turns import Result
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.baselines import BLIND_CYCLES, CarefulPlayer

HIDDEN_MAZES, OWN_MAZES = 24, 12  # in each pool
SHORTEST = 6  # steps between A4 and D1

Test = Callable[[Maze], bool]


def mazes(name: str) -> Iterator[Maze]:
    return filter(is_winnable, (grow_maze(Chance("mission mazes", name, n)) for n in count()))


def mostly(outcomes: Iterator[bool], exceptions: int) -> bool:
    """Stops at the first exception too many, which is what makes the search quick."""
    failures = (outcome for outcome in outcomes if not outcome)
    return len(list(islice(failures, exceptions + 1))) <= exceptions


def results(
    layouts: Sequence[Layout], player: Callable[[], Player], opponent: str, turns: int
) -> Iterator[Result]:
    answer = opponent_named(opponent)
    for game, layout in enumerate(layouts):
        yield play_match(layout, player(), answer, f"{layout} {game}", turns).result


def route_of(hidden: Maze) -> list[int]:
    return Sketch().knowing(EDGES, hidden.inner_walls).route(PLAYER_START)


def is_gentle(owns: Sequence[Maze], hidden: Maze) -> bool:
    games = results([Layout(own, hidden) for own in owns] * 4, CarefulPlayer, "classic", 60)
    return len(route_of(hidden)) == SHORTEST and mostly((end is Result.SOLVED for end in games), 1)


def resists_cycles(owns: Sequence[Maze], hidden: Maze) -> bool:
    layouts = [Layout(own, hidden) for own in owns]
    trials = [(BLIND_CYCLES["back_off"], 10, 3), *((each, 1, 0) for each in BLIND_CYCLES.values())]
    for cycle, repeats, wins in trials:
        games = results(layouts * repeats, lambda cycle=cycle: cycle, "classic", 60)
        if not mostly((end is not Result.SOLVED for end in games), wins):
            return False
    return True


def is_detour(owns: Sequence[Maze], hidden: Maze) -> bool:
    """The way to D1 goes down or left somewhere, and the method finds it in good time."""
    games = results([Layout(own, hidden) for own in owns] * 2, MethodPlayer, "classic", 60)
    return (
        len(route_of(hidden)) > SHORTEST
        and mostly((end is Result.SOLVED for end in games), 5)
        and resists_cycles(owns, hidden)
    )


def is_charted(owns: Sequence[Maze], has_shape: Test, hidden: Maze) -> bool:
    """For missions with a map: of the given shape, and not too long for one who sees it all."""
    if not has_shape(hidden):
        return False
    player = partial(MethodPlayer, Sketch().knowing(EDGES, hidden.inner_walls))
    games = results([Layout(own, hidden) for own in owns] * 2, player, "classic", 45)
    return mostly((end is Result.SOLVED for end in games), 3) and resists_cycles(owns, hidden)


def is_crypt(hidden: Maze) -> bool:
    """D1 ends a corridor, so the pawn must be let out before D1 can be dug."""
    route = route_of(hidden)
    return len(route) > SHORTEST and [len(hidden.openings(cell)) for cell in route[-2:]] == [2, 1]


def is_quiet(hiddens: Sequence[Maze], own: Maze) -> bool:
    player = partial(CarefulPlayer, ignores_own_grid=True)
    games = results([Layout(own, hidden) for hidden in hiddens] * 2, player, "classic", 80)
    return mostly((end is not Result.STRIKE for end in games), 0)


def is_exposed(hiddens: Sequence[Maze], opponent: str, spared: int, own: Maze) -> bool:
    """A short way from D1 to A4 is needed, and is quick to test."""
    layouts = [Layout(own, hidden) for hidden in hiddens]
    games = results(layouts, partial(CarefulPlayer, ignores_own_grid=True), opponent, 60)
    return len(route_of(own)) == SHORTEST and mostly(
        (end is Result.STRIKE for end in games), spared
    )


def main() -> None:
    pools: dict[str, list[str]] = {}

    def choose(name: str, size: int, test: Test) -> list[Maze]:
        different = {}
        for maze in filter(test, mazes(name)):
            different[maze.letters] = maze
            if len(different) == size:
                break
        pools[name] = list(different)
        Path(asset_path("mission_mazes.json")).write_text(
            json.dumps(pools, indent=2) + "\n", "utf-8"
        )
        print(name, flush=True)
        return list(different.values())

    quiet = choose("quiet", OWN_MAZES, partial(is_quiet, list(islice(mazes("any"), 24))))
    choose("gentle", HIDDEN_MAZES, partial(is_gentle, quiet))
    detours = choose("detour", HIDDEN_MAZES, partial(is_detour, quiet))
    choose("crypt", HIDDEN_MAZES, partial(is_charted, quiet, is_crypt))
    choose("long", HIDDEN_MAZES, partial(is_charted, quiet, lambda maze: len(route_of(maze)) > 8))
    for opponent, spared in {"classic": 12, "stalker": 9, "hunter": 6, "warden": 8}.items():
        choose(f"open_to_{opponent}", OWN_MAZES, partial(is_exposed, detours, opponent, spared))


if __name__ == "__main__":
    main()
