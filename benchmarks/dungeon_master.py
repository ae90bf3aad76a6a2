"""Dungeon's master: random commands against its invariants, and the cost of a turn and a save."""

import json
import math
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from measuring import Figure, cpu_ms, ratio, report

from fossoyeur.adventure.dungeon.master import commands
from fossoyeur.adventure.dungeon.master.master import Master
from fossoyeur.adventure.dungeon.master.options import CHOICES, Options
from fossoyeur.adventure.dungeon.plan.checking.checker import check_text
from fossoyeur.adventure.dungeon.plan.model.plan import Plan
from fossoyeur.adventure.dungeon.plan.model.script import Act, Effect
from fossoyeur.adventure.dungeon.plan.reading.reader import parse_plan, read_plan
from fossoyeur.rules.chance import Chance

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))
from dungeon_fuzz import apply_effects, drop_anywhere, wander

ROOT = Path(__file__).parents[1]
GREAT = ROOT / "assets" / "dungeon" / "plans" / "great" / "main.plan"
PLANS = (GREAT, GREAT.parents[1] / "first" / "main.plan", ROOT / "tests/samples/dungeon-v1.plan")
GAMES = 10
TURNS = 10_000
TURNS_A_LAP = 100


def begun(plan: Plan, seed: int) -> Master:
    chance = Chance("options", seed)
    options = Options(**{name: chance.choice(values) for name, values in CHOICES.items()})
    master = Master(plan, seed, options, guided=True)
    master.begin()
    return master


def random_play() -> Iterator[Figure]:
    """Every hundred turns the player is carried elsewhere, so that the whole plan is played."""
    plans = [read_plan(path) for path in PLANS]
    faults, visited, masters = 0, set(), []
    for seed in range(GAMES):
        master = begun(plans[seed % len(plans)], seed)
        for lap in range(TURNS // TURNS_A_LAP):
            drop_anywhere(master, Chance(seed, lap))
            for _, events in wander(master, TURNS_A_LAP, seed * TURNS + lap):
                faults += not events or bool(master.broken_invariants())
        visited.update((seed % len(plans), place) for place in master.memory.visited)
        masters.append(master)
    places = sum(len(plan.places) for plan in plans)
    detail = f"in {GAMES * TURNS:,} commands, through {len(visited)} of {places} places"
    yield Figure("broken invariants", faults, 0, "", detail)
    yield from ageing(masters[0])


def ageing(old: Master) -> Iterator[Figure]:
    """The same ten commands in the first room, in a new game and in one of 10,000 turns."""
    young = begun(old.plan, old.seed)
    for master in (young, old):
        apply_effects(master, [Effect(Act.TELEPORT, old.plan.start.place)])
    door = commands.Go(old.plan.places[old.plan.start.place].links[0])
    script = [commands.Look(), commands.Search(), door, commands.Back(), commands.Wait()] * 2

    def replay(master: Master) -> float:
        copy = Master.restore(master.plan, master.snapshot())
        return cpu_ms(lambda: [copy.do(command) for command in script]) / len(script)

    pairs = [(replay(old), replay(young)) for _ in range(21)]
    yield ratio(
        "turn 10,000 against turn 10", *map(statistics.median, zip(*pairs, strict=True)), 1.5
    )
    saved = json.dumps(old.snapshot())
    saving = cpu_ms(lambda: json.dumps(old.snapshot()), 21)
    yield Figure("snapshot as JSON", saving, math.inf, " ms", f"{len(saved) // 1000} kB")
    source = old.plan.source
    restoring = cpu_ms(lambda: Master.restore(parse_plan(source), json.loads(saved)).observe(), 5)
    yield Figure("restore, reading the plan", restoring, 1000, " ms")


def long_rests() -> Iterator[Figure]:
    plan = parse_plan("dungeon 1\nroom hall 4x4")

    def rest(command: commands.Command) -> float:
        masters = [begun(plan, 0) for _ in range(200)]
        return cpu_ms(lambda: [master.do(command) for master in masters]) / len(masters)

    yield ratio("sleep against a 1 s wait", rest(commands.Sleep()), rest(commands.Wait(1)), 5)


def reading() -> Iterator[Figure]:
    def chain(count: int) -> str:
        rooms = (
            f"passage p{n} from r{n - 1} right 9\nroom r{n} 4x4 after p{n}\n  cupboard\n"
            for n in range(1, count)
        )
        return f"dungeon 1\nroom r0 4x4\n{''.join(rooms)}"

    yield Figure("reading the large dungeon", cpu_ms(lambda: read_plan(GREAT), 5), math.inf, " ms")
    small, large = chain(200), chain(2000)
    times = cpu_ms(lambda: check_text(large), 3), cpu_ms(lambda: check_text(small), 3)
    yield ratio("checking a plan 10 times larger", *times, 15)


def figures() -> Iterator[Figure]:
    yield from reading()
    yield from long_rests()
    yield from random_play()


if __name__ == "__main__":
    sys.exit(report(figures()))
