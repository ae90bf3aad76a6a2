import json
import re
from dataclasses import replace

import pytest

from fossoyeur.adventure.labyrinth.maps.checks import flaws, unfairness
from fossoyeur.adventure.labyrinth.maps.files import open_map, parse_map
from fossoyeur.adventure.labyrinth.maps.generator import default_settings
from fossoyeur.adventure.labyrinth.maps.json_map import maze_values
from fossoyeur.adventure.labyrinth.maps.text_map import MapErrors, read_map, write_map
from fossoyeur.common.errors import InputError
from fossoyeur.rules.chance import Chance

from labyrinths import SMALL_MAP, default_maze


@pytest.mark.parametrize("size", [None, 5, 8, 12])
@pytest.mark.parametrize("players", range(1, 7))
def test_generated_maps_are_fair_and_can_be_written_and_read(players, size):
    settings = default_settings(players, size)
    for seed in range(3 if size else 15):
        maze = default_maze(players, seed, size)
        assert [*flaws(maze), *unfairness(maze)] == []
        assert (maze.size, len(maze.walls), len(maze.pillars), len(maze.arsenals)) == settings
        assert read_map(write_map(maze)) == replace(maze, is_generated=False)


def test_a_seed_gives_the_map_that_it_always_gave(samples):
    kept = open_map(str(samples / "labyrinth-map-v1.txt")).maze
    assert replace(default_maze(3, seed=7), is_generated=False) == kept


def test_each_kind_of_unfairness_is_noticed():
    unfair = read_map("+-+-+-+\n|1 $ 2|\n+ + +-+\n|   | |\n+ + +-+\n|     |\n+-+-+-+")
    assert len(set(unfairness(unfair))) == 5


@pytest.mark.parametrize(
    ("old", "new", "line", "column", "key"),
    [
        ("| 1   $", "  1   $", 2, 1, "outer_gap"),
        ("+   +---+   +", "+   +- -+   +", 3, 6, "half_wall"),
        ("| A    ", "| X    ", 4, 3, "unknown_mark"),
        ("| A    ", "| A   $", 4, 7, "marked_twice"),
        ("| A    ", "| A|   ", 4, 4, "stray_wall"),
        ("| A    ", "| A O  ", 4, 5, "on_wall"),
        ("| A    ", "| AO   ", 4, 3, "shared_cell"),
        ("| 1 ", "| 1O", 2, 3, "bad_start"),
        ("$", " ", 1, 1, "no_treasure"),
        ("Bob", "Ann", 9, 11, "same_name"),
        ("Bob", "Bob 3/-1/2", 9, 11, "bad_kit"),
        ("player 2", "plaier 2", 9, 1, "unknown_setting"),
        ("+---+   +   +\n|         2 |\n", "", 5, 1, "not_square"),
    ],
)
def test_an_error_names_its_line_and_column(old, new, line, column, key):
    with pytest.raises(MapErrors) as caught:
        read_map(SMALL_MAP.replace(old, new))
    (error,) = caught.value.errors
    assert (error.line, error.column, error.key) == (line, column, f"labyrinth_maps.{key}")


def test_a_map_as_people_save_it(tmp_path):
    text = "My crypt\n\n" + SMALL_MAP.replace("A ", "a ").replace("player 1:", "JOUEUR 1 =")
    (tmp_path / "map.txt").write_bytes(text.replace("\n", "  \r\n\r\n").encode("utf-16"))
    assert open_map(str(tmp_path / "map.txt")).maze == read_map(SMALL_MAP)


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_damaged_map_gives_a_valid_map_or_a_clear_error(form):
    clean = SMALL_MAP if form == "text" else json.dumps(maze_values(read_map(SMALL_MAP), ((0, 0),)))
    pieces = ["", "", *'+-| \n\t129$AO:#/[]{}",²', "null", "-1", "true", "1e999"]
    chance, refused = Chance(form), 0
    for _ in range(1500):
        text = clean
        for _ in range(1 + chance.below(3)):
            at = chance.below(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.below(3) :]
        try:
            assert list(flaws(parse_map(text).maze)) == []
        except MapErrors as faults:
            refused += all(str(error) and error.line for error in faults.errors)
        except InputError as error:
            refused += bool(str(error))
    assert 500 < refused < 1500


def test_generate_and_check(fossoyeur, tmp_path):
    path = tmp_path / "map.txt"
    assert fossoyeur("labyrinth", "--seed", 7, "generate", "--size", 8, "-o", path).status == 0
    assert (
        path.read_text("utf-8") == fossoyeur("labyrinth", "generate", "--seed", 7, "--size", 8).out
    )
    assert "as fair as" in fossoyeur("labyrinth", "check", path).out
    path.write_text(SMALL_MAP.replace("A ", "X ").replace("O", "Y"), "utf-8")
    run = fossoyeur("labyrinth", "check", path, "--json")
    places = [(each["line"], each["column"]) for each in json.loads(run.out)["problems"]]
    assert (run.status, places) == (1, [(2, 11), (4, 3)])
    run = fossoyeur("labyrinth", "--map", path)
    assert (run.status, run.out, run.err.count("column")) == (2, "", 2)
    path.write_text("a shopping list")
    assert fossoyeur("labyrinth", "check", path).status == 2


def test_generating_over_an_edited_map_keeps_a_copy(fossoyeur, tmp_path):
    (tmp_path / "map.txt").write_text(SMALL_MAP, "utf-8")
    assert "map.txt.1.bak" in fossoyeur("labyrinth", "generate", "-o", tmp_path / "map.txt").err
    assert (tmp_path / "map.txt.1.bak").read_text("utf-8") == SMALL_MAP


@pytest.mark.parametrize(
    "flags",
    ["--size 2", "--walls 200", "--arsenals 0", "--kit 1/1/0", "--players 4 --bots 3", "--bots x"],
)
def test_settings_that_cannot_be_met_are_refused(fossoyeur, flags):
    run = fossoyeur("labyrinth", *flags.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)


def test_the_maps_in_the_docs_are_valid(root):
    page = (root / "docs" / "labyrinth-maps.md").read_text(encoding="utf-8")
    examples = re.findall(r"```(?:text|json)\n(.*?)```", page, re.DOTALL)
    assert [parse_map(text).maze.round_limit for text in examples] == [40, 40]
