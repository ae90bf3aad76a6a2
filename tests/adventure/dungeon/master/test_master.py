"""The master as a whole: random play, snapshots, undo, hints and the chart."""

import doctest
import json
from pathlib import Path

import pytest

from fossoyeur.adventure.dungeon.master import commands
from fossoyeur.adventure.dungeon.master.master import Master
from fossoyeur.adventure.dungeon.master.options import Options
from fossoyeur.adventure.dungeon.plan.reading.reader import parse_plan, read_plan
from fossoyeur.common.errors import InputError
from fossoyeur.rules.chance import Chance

from dungeon_fuzz import drop_anywhere, random_command, wander
from dungeon_rules import start

SAMPLES = Path(__file__).parents[3] / "samples"


@pytest.fixture(scope="module")
def plan():
    return read_plan(SAMPLES / "dungeon-v1.plan")


def begun(plan, seed=1, **options):
    master = Master(plan, seed, Options(**options), guided=True)
    master.begin()
    return master


def through_json(master):
    return json.loads(json.dumps(master.snapshot(), sort_keys=True))


@pytest.mark.parametrize("seed", range(2))
def test_random_commands_break_no_invariant(plan, seed):
    master = begun(plan, seed, respawn=("nearest", "boundary")[seed])
    for lap in range(20):
        drop_anywhere(master, Chance(seed, lap))
        for command, events in wander(master, 40, lap):
            assert events, command
            assert master.broken_invariants() == [], command
    assert len(master.memory.visited) > len(plan.places) / 2


def test_a_game_restored_at_every_turn_is_the_same_game(plan):
    straight, restored, chance = begun(plan), begun(plan), Chance(7)
    for _ in range(150):
        command = random_command(straight, chance)
        restored = Master.restore(plan, through_json(restored))
        assert restored.do(command) == straight.do(command)
    assert restored.snapshot() == straight.snapshot()


def test_a_snapshot_of_version_1_still_opens(plan):
    saved = json.loads((SAMPLES / "dungeon-snapshot-v1.json").read_text(encoding="utf-8"))
    master = Master.restore(plan, saved)
    assert (master.observe().view.place, master.status().lives) == ("kitchen", 6)
    assert [thing.look.kind for thing in master.observe().carried] == ["torch"]
    assert master.undo() and master.observe().view.place == "hall"


def leaves(data, path=()):
    if not isinstance(data, dict | list):
        return
    for key, part in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key)
        yield from leaves(part, (*path, key))


def test_a_damaged_snapshot_is_refused_or_plays_on(plan):
    master, chance, refused = begun(plan), Chance(3), 0
    list(wander(master, 60, 2))
    paths = [path for path in leaves(through_json(master)) if path[0] != "past"]
    for _ in range(200):
        holder = data = through_json(master)
        *parents, last = chance.choice(paths)
        for key in parents:
            holder = holder[key]
        holder[last] = chance.choice([None, -7, 10**30, 0.5, "hall", "1/0", [], {}, True])
        try:
            restored = Master.restore(plan, data)
        except InputError:
            refused += 1
        else:
            assert restored.chart() and all(events for _, events in wander(restored, 3, 1))
    assert 100 < refused < 200


def test_a_snapshot_belongs_to_its_plan(plan):
    with pytest.raises(InputError, match="another plan"):
        Master.restore(parse_plan("dungeon 1\nroom cell 2x2"), through_json(begun(plan)))


def test_the_snapshot_does_not_grow_with_the_turns():
    game = start("room a 4x4\n  bone\nroom b 4x4 right of a", guided=True)
    sizes = []
    for _ in range(2):
        for _ in range(30):
            for command in (commands.Take("a.bone"), commands.Go("a-b"), commands.Drop("a.bone")):
                game.master.do(command)
            game.master.do(commands.Back())
        sizes.append(len(json.dumps(game.master.snapshot())))
    assert game.clock > 300 and sizes[1] <= sizes[0] + 10


def test_undo_takes_back_even_the_last_death_and_skips_idle_turns():
    game = start("room hall 4x4\n  torch\n  mushroom poison", guided=True)
    game.type("take torch")
    before = game.observation
    game.type("eat mushroom", "look", "open torch", "undo")
    assert game.observation == before


def test_the_classic_game_has_no_undo():
    game = start("room hall 4x4")
    game.type("wait")
    assert (game.master.undo(), game.clock) == (False, 60)


def test_hints_come_in_steps_until_they_are_needed_no_more(plan):
    master = begun(plan)
    assert [master.hint()[1:] for _ in range(3)] == [(1, 2), (2, 2), (2, 2)]
    master.do(commands.Move("lever"))
    master.do(commands.Go("vault-door"))
    assert master.hint() is None


def test_the_chart_holds_only_what_has_been_seen():
    game = start("""
        passage main from 0,0 right 20 down 20
        passage side from main@10 up 9
        room secret 4x4 after main
    """)
    assert [place.points for place in game.master.chart().places] == [((0, 0), (10, 0))]
    assert game.master.chart().ways == ()
    game.type("go")
    assert [(way.kind, way.point) for way in game.master.chart().ways] == [("branch", (10, -2))]
    game.type("go left")
    assert ([place.id for place in game.master.chart().places], game.master.chart().ways) == (
        ["main", "side"],
        (),
    )


def test_what_is_hidden_does_not_show_in_the_observation():
    plan = "room hall 4x4\n  cupboard\n{}room den 4x4 right of hall\n{}"
    plain = start(plan.format("", ""))
    rich = start(plan.format("    torch\n  pads hidden\n", "  monster\ndoor hall den locked"))
    assert rich.observation == plain.observation


def test_the_example_in_the_manual_runs(root):
    page = root / "docs" / "dungeon-master.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)
