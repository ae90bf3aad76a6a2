"""`fossoyeur dungeon generate`, playing a random dungeon, and the numbers that are pinned."""

import json
import os
import subprocess
import sys

import pytest

from fossoyeur.adventure.dungeon.generator.dungeon import draft, generate
from fossoyeur.adventure.dungeon.generator.walkthrough import typed_lines
from fossoyeur.adventure.dungeon.master.commands import Look
from fossoyeur.adventure.dungeon.master.master import Master
from fossoyeur.adventure.dungeon.plan.reading.reader import parse_plan, read_plan
from fossoyeur.adventure.dungeon.play.setup import Presets
from fossoyeur.adventure.dungeon.play.story import dungeon_story

from dungeon_babble import babble
from dungeon_guarantees import puzzles_of
from dungeon_typing import Table


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def answers(run):
    return [json.loads(line) for line in run.out.splitlines()]


def layout_of(plan):
    """What a number stands for. The prose may improve."""
    return {
        "places": {name: [at.sheet, *map(list, at.points)] for name, at in plan.places.items()},
        "ways": {name: [end.place for end in link.ends] for name, link in plan.links.items()},
        "obstacles": list(puzzles_of(plan)),
    }


@pytest.mark.parametrize(
    ("size", "seed"), [("small", 2), ("small", -3), ("medium", 1), ("large", 1)]
)
def test_a_number_always_gives_the_same_places_and_obstacles(samples, size, seed):
    released = json.loads((samples / "generated-layouts.json").read_text("utf-8"))
    assert layout_of(parse_plan(draft(seed, size)[1])) == released[f"{size} {seed}"]


def test_another_process_writes_the_same_plan_and_walkthrough(samples, folder):
    command = "dungeon generate --seed 1 --size small -o a.plan --walkthrough a.txt --lang en"
    environment = os.environ | {"PYTHONHASHSEED": "4321", "LC_ALL": "C"}
    subprocess.run(
        [sys.executable, "-m", "fossoyeur", *command.split()], env=environment, check=True
    )
    dungeon = generate(1, "small")
    assert (folder / "a.plan").read_text("utf-8") == dungeon.text
    assert (folder / "a.txt").read_text("utf-8").splitlines() == typed_lines(
        dungeon.plan, dungeon.moves
    )
    assert layout_of(dungeon.plan) == layout_of(read_plan(samples / "generated-small-1.plan"))


@pytest.mark.parametrize(("language", "seed"), [("en", 5), ("fr", 6), ("ru", 7)])
def test_the_walkthrough_wins_from_a_pipe_whatever_the_seed_of_play(
    fossoyeur, folder, language, seed
):
    wanted = ("--seed", seed, "--size", "small", "--lang", language)
    assert fossoyeur("dungeon", "generate", *wanted, "-o", "a", "--walkthrough", "b").status == 0
    assert answers(fossoyeur("dungeon", "check", "a", "--json")) == [{"ok": True, "problems": []}]
    line = (folder / "b").read_bytes()
    for play_seed in (1, 99):
        playing = ("--plan", "a", "--json", "--lang", language, "--seed", play_seed)
        told = answers(fossoyeur("dungeon", *playing, typed=line))
        assert [answer["won"] for answer in told] == [False] * (line.count(b"\n") - 1) + [True]
        assert told[-1]["deaths"] == 0


def test_a_random_dungeon_is_the_one_that_its_number_generates(fossoyeur, samples):
    line = (samples / "generated-small-1.en.txt").read_bytes()
    playing = ("--dungeon", "random", "--seed", 1, "--size", "small", "--json")
    told = answers(fossoyeur("dungeon", *playing, typed=line))
    assert "(no. 1)" in told[0]["opening"]
    assert told[-1]["won"]


def test_the_menu_offers_a_random_dungeon_and_asks_its_size():
    story = dungeon_story(Presets(seed=1, guided=False))
    assert "3. A random dungeon" in "\n".join(passage.text for passage in story.opening())
    assert "How large?" in "\n".join(passage.text for passage in story.answer("3"))
    story.answer("1")
    assert len(puzzles_of(story.conversation.game.plan)) == 3


def test_with_no_seed_and_no_file_it_chooses_both_and_says_so(fossoyeur, folder):
    (facts,) = answers(fossoyeur("dungeon", "generate", "--size", "small", "--json"))
    assert facts["plan"] == f"dungeon-small-{facts['seed']}.plan"
    assert (folder / facts["plan"]).read_text("utf-8") == draft(facts["seed"], "small")[1]


def test_an_edited_plan_is_replaced_only_when_it_is_named(fossoyeur, folder):
    command = ("dungeon", "generate", "--seed", 1, "--size", "small")
    edited = folder / "dungeon-small-1.plan"
    edited.write_text("dungeon 1\n")
    assert (fossoyeur(*command).status, edited.read_text("utf-8")) == (2, "dungeon 1\n")
    assert fossoyeur(*command, "-o", edited).status == 0
    assert fossoyeur(*command).status == 0


def test_flags_may_come_before_the_command_and_the_plan_may_go_to_a_pipe(fossoyeur):
    run = fossoyeur("dungeon", "--seed", 1, "--size", "small", "generate", "-o", "-")
    assert run.out == draft(1, "small")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("generate --size huge", "small, medium, large"),
        ("generate --seed seven", "seven"),
        ("generate --size small -o missing/a.plan", "missing"),
        ("generate -o a --walkthrough ./a", "a file each"),
        ("generate -o - --json", "standard output"),
        ("--dungeon first --size small", "--dungeon random"),
    ],
)
def test_bad_usage_gets_one_message_and_writes_nothing(fossoyeur, folder, arguments, cause):
    run = fossoyeur("dungeon", *arguments.split())
    assert (run.status, run.out, list(folder.iterdir())) == (2, "", [])
    assert cause in run.err


def test_the_hints_lead_through_every_obstacle_in_turn():
    dungeon = generate(2, "small")
    master, given = Master(dungeon.plan, guided=True), []
    master.begin()
    for command in (Look(), *(move.command for move in dungeon.moves[:-1])):
        master.do(command)
        given.append(master.hint().text)
    wanted = [hint.steps[0] for hint in dungeon.plan.hints if "pass-" in hint.id]
    assert [text for text in dict.fromkeys(given) if text in wanted] == wanted


def test_random_typing_breaks_nothing(samples):
    assert len(babble(Table(samples / "generated-small-1.plan"), 1, 400)) > 2
