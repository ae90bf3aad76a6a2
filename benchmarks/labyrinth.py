"""Labyrinth's bots in a seeded tournament on default maps: `labyrinth.py [GAMES [FIRST_SEED]]`."""

import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf

from measuring import Figure, report

from fossoyeur.adventure.labyrinth.bots.bot import Bot
from fossoyeur.adventure.labyrinth.bots.levels import BOTS
from fossoyeur.adventure.labyrinth.deduction.elimination import fragments
from fossoyeur.adventure.labyrinth.deduction.whereabouts import Whereabouts
from fossoyeur.adventure.labyrinth.maps.generator import default_settings, generate
from fossoyeur.adventure.labyrinth.master.announcements import END, Order, Verb
from fossoyeur.adventure.labyrinth.master.grid import DIRECTIONS, OFFSETS
from fossoyeur.adventure.labyrinth.master.maze import DEFAULT_KIT, Maze
from fossoyeur.adventure.labyrinth.master.rules import (
    Match,
    Respawning,
    State,
    apply_order,
    opening_state,
)

GAMES = 1000
# The bots were tuned on seeds below this one.
FIRST_SEED = 1_000_000

_CHASERS = ((0, "easy"), (1, "medium"))
_ATTACKS = (Order(Verb.KNIVES), *(Order(Verb.SHOOT, way) for way in DIRECTIONS))

# By level and number of players, the milliseconds of processor time that each order took.
thinking: defaultdict[tuple[str, int], list[float]] = defaultdict(list)


def default_maze(players: int, seed: int, size: int | None = None) -> Maze:
    entrants = [(name, DEFAULT_KIT) for name in "ABCDEF"[:players]]
    return generate(default_settings(players, size), entrants, seed)


def play(maze: Maze, levels: Sequence[str], seed: int) -> State:
    match = Match(maze, Respawning(seed))
    bots = [BOTS[level](maze.briefing, seat) for seat, level in enumerate(levels)]
    while not match.state.is_over:
        seat, start = match.state.turn, time.process_time()
        order = bots[seat].decide()
        thinking[levels[seat], len(levels)].append(1000 * (time.process_time() - start))
        exchange = match.order(seat, order)
        for bot in bots:
            bot.hear(exchange)
    return match.state


def solo_rounds(level: str, seeds: range) -> float:
    return statistics.mean(play(default_maze(1, seed), [level], seed).round for seed in seeds)


def rounds_seeing_the_map(maze: Maze) -> int:
    """The quickest win, found by playing every step and bomb through the master."""
    states = {opening_state(maze, Respawning())}
    while not any(state.is_over for state in states):
        soonest = min(state.round for state in states)
        due = {state for state in states if state.round == soonest}
        states = states - due | {after for state in due for after in _turns_from(state)}
    return min(state.round for state in states if state.is_over)


def _turns_from(state: State) -> Iterator[State]:
    for way in DIRECTIONS:
        after, _ = apply_order(state, 0, Order(Verb.GO, way))
        if after == state:
            after, _ = apply_order(
                apply_order(state, 0, Order(Verb.BOMB, way))[0], 0, Order(Verb.GO, way)
            )
        if after.pieces[0].at != state.pieces[0].at:
            yield apply_order(after, 0, END)[0] if after.has_moved else after


def duels(level: str, rival: str, seeds: range, most_lost: float = inf) -> Figure:
    """Each map is played twice, with the seats swapped. A draw counts as a loss."""
    wins = games = 0
    for seed in seeds[: len(seeds) // 2]:
        maze = default_maze(2, seed)
        for seat, levels in enumerate([(level, rival), (rival, level)]):
            wins += play(maze, levels, seed).winner == seat
            games += 1
    lost = 100 * (games - wins) / games
    return Figure(f"{level} fails to beat {rival}", lost, most_lost, "%", f"wins {wins} of {games}")


def chases(seeds: range, *, has_notebook: bool) -> Figure:
    """How often an `easy` bot that hunts the carrier stops a `medium` one."""
    kills = begun = 0
    for seed in seeds:
        match = Match(default_maze(2, seed), Respawning(seed))
        hunter, rival = (BOTS[level](match.state.maze.briefing, n) for n, level in _CHASERS)
        while not match.state.is_over:
            seat, carrier = match.state.turn, match.state.carrier
            order = (hunter, rival)[seat].decide()
            if (seat, carrier) == (0, 1):
                order = _chasing_order(hunter, has_notebook) or order
            exchange = match.order(seat, order)
            hunter.hear(exchange)
            rival.hear(exchange)
            begun += carrier != 1 and match.state.carrier == 1
            kills += carrier == 1 and match.state.carrier != 1
    name = f"carriers stopped {'with' if has_notebook else 'without'} the notebook"
    return Figure(name, 100 * kills / begun, inf, "%", f"{kills} of {begun}")


def _chasing_order(hunter: Bot, has_notebook: bool) -> Order | None:
    """A step towards the largest diamond, and then the attack with the best badge.

    Without the notebook, the bot explores as usual and then attacks at random.
    """
    public, knowledge = hunter.public, hunter.knowledge
    attacks = [order for order in _ATTACKS if hunter.ammo.of(order.verb) and not public.has_acted]
    if not has_notebook:
        return hunter.chance().choice(attacks) if attacks and public.has_moved else None
    view = Whereabouts(knowledge, fragments(knowledge), 0, {})
    if public.has_moved:
        best = max(attacks, key=lambda order: view.places_hit(1, order), default=None)
        return best if best and view.places_hit(1, best) else None
    x, y = next(iter(view.places_of(1)))
    ways = [way for way in DIRECTIONS if way not in hunter.shut]
    nearest = max(ways, key=lambda way: OFFSETS[way][0] * x + OFFSETS[way][1] * y, default=None)
    return Order(Verb.GO, nearest) if nearest else END


def speed(name: str, times: list[float]) -> Figure:
    detail = f"mean {statistics.mean(times):.1f}, worst {max(times):.0f}, of {len(times)} orders"
    return Figure(name, statistics.quantiles(times, n=20)[-1], 100, " ms", detail)


def figures(seeds: range) -> Iterator[Figure]:
    few = seeds[: len(seeds) // 5]
    alone = {level: solo_rounds(level, seeds) for level in ("easy", "medium", "hard")}
    for level, rounds in alone.items():
        yield Figure(f"{level} alone", rounds, inf, " rounds")
    yield Figure("hard alone, to easy", alone["hard"] / alone["easy"], 0.85, "×")
    yield duels("hard", "random", seeds, most_lost=2)
    yield duels("hard", "easy", seeds, most_lost=25)
    yield speed("hard's 95th percentile in duels", thinking["hard", 2])
    yield duels("medium", "easy", few)
    yield duels("hard", "medium", few)
    yield from (chases(few, has_notebook=each) for each in (False, True))
    yield Figure("random alone", solo_rounds("random", few), inf, " rounds")
    best = statistics.mean(rounds_seeing_the_map(default_maze(1, seed)) for seed in few)
    yield Figure("seeing the map", best, inf, " rounds")
    for size in (7, 12):
        for seed in seeds[:3]:
            play(default_maze(6, seed, size), ["hard"] * 6, seed)
        yield speed(f"the same, six on {size}×{size}", thinking.pop(("hard", 6)))


def main(games: int = GAMES, first_seed: int = FIRST_SEED) -> int:
    return report(figures(range(first_seed, first_seed + games)))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
