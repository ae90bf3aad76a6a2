"""What commit b52a338 printed and stored. Its samples must never be changed to pass."""

import json
import shutil
from pathlib import Path

import pytest

from examples import json_lines

RELEASE = Path(__file__).parent.parent / "samples" / "b52a338"
COMMANDS = json.loads((RELEASE / "commands.json").read_text("utf-8"))
# The wording of prose and the solver's advice may improve. The fields must stay.
FREE_FIELDS = {"dungeon": {"text", "opening"}, "assist": {"press", "reason"}}


@pytest.fixture
def stored(home):
    shutil.copytree(RELEASE / "home", home)
    return home


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_gives_the_same_json(fossoyeur, samples, monkeypatch, name):
    monkeypatch.chdir(samples)
    run = fossoyeur(*COMMANDS[name]["arguments"].split(), typed=COMMANDS[name]["typed"])
    released = json_lines((RELEASE / "outputs" / f"{name}.jsonl").read_text("utf-8"))
    for then, now in zip(released, json_lines(run.out), strict=True):
        fixed = then.keys() - FREE_FIELDS.get(name, set())
        assert then.keys() <= now.keys()
        assert {field: now[field] for field in fixed} == {field: then[field] for field in fixed}


def test_its_saved_bombs_are_listed_and_resume(fossoyeur, stored):
    listed = fossoyeur("play", "--saves").out
    for title in ("Solo", "Practice", "Defuser", "Daily bomb", "Footsteps"):
        assert title in listed
    for place in range(1, 6):
        run = fossoyeur("play", "--text", "--resume", place, typed="status\n")
        assert (run.status, run.err) == (0, "")
    assert not list(stored.rglob("*.damaged-*"))


def test_its_saved_labyrinth_resumes(fossoyeur, stored):
    run = fossoyeur("labyrinth", "--resume", "duel")
    assert (run.status, run.err) == (0, "")
    assert "round 3" in run.out.lower()


@pytest.mark.parametrize("name", ["first", "great", "random"])
def test_its_saved_dungeons_resume(fossoyeur, stored, name):
    saved = json.loads((stored / "dungeon" / f"named-in-{name}.json").read_text("utf-8"))
    typed = f"restore in {name}\nlook\n"
    answers = json_lines(fossoyeur("dungeon", "--json", "--dungeon", "first", typed=typed).out)
    assert f'"{answers[-1]["place"]}"' in json.dumps(saved)
    assert answers[-1]["time"] > 0
    assert not list(stored.rglob("*.damaged-*"))
