from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from fossoyeur.solver import tables
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.values import solve

NUMBERS = np.arange(1000, dtype=np.uint16)
TREES = np.arange(5, 100_352, 499)


def test_the_cache_is_under_the_chosen_home(tmp_path, monkeypatch):
    assert tables.cache_folder() == tmp_path / "cache"
    monkeypatch.delenv("FOSSOYEUR_HOME")
    assert "fossoyeur" in tables.cache_folder().parts
    assert tmp_path not in tables.cache_folder().parents


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
        lambda data: bytes(len(data)),
    ],
)
def test_a_damaged_file_is_not_loaded(damage):
    tables.save_numbers("a", [NUMBERS[:7], NUMBERS[7:]])
    assert np.array_equal(tables.load_numbers("a", len(NUMBERS)), NUMBERS)
    path = tables.cache_folder() / "a"
    path.write_bytes(damage(path.read_bytes()))
    assert tables.load_numbers("a", len(NUMBERS)) is None


def test_another_versions_file_is_not_loaded():
    tables.save_numbers("a-1", [NUMBERS])
    (tables.cache_folder() / "a-1").rename(tables.cache_folder() / "a-2")
    assert (
        tables.load_numbers("a-1", len(NUMBERS)) is tables.load_numbers("a-2", len(NUMBERS)) is None
    )


def test_an_unwritable_cache_is_no_error():
    tables.cache_folder().write_text("a file in the folder's place")
    tables.save_numbers("a", [NUMBERS[:7], NUMBERS[7:]])
    assert tables.load_numbers("a", len(NUMBERS)) is None


def test_values_are_the_same_whether_built_loaded_or_solved_on_demand(warm):
    expected = solve(TREES).reshape(len(TREES), -1)
    built = tables.value_table()
    assert built.is_complete
    assert np.array_equal(built.rows(TREES), expected)

    tables.cache_folder().mkdir()
    (tables.cache_folder() / tables.CACHE_NAME).write_bytes(b"damaged")
    # It copies the values, to spare the test a second build.
    fresh = tables.ValueTable(built.rows, np.uint16)
    fresh.load(tables.CACHE_NAME)
    assert not fresh.is_complete
    with ThreadPoolExecutor(3) as threads:
        for rows in threads.map(lambda _: fresh.rows(TREES), range(3)):
            assert np.array_equal(rows, expected)

    fresh.complete(tables.CACHE_NAME)
    loaded = tables.ValueTable(solve, np.uint16)
    loaded.load(tables.CACHE_NAME)
    assert loaded.is_complete
    every_tree = np.arange(len(maze_table().masks))
    assert np.array_equal(loaded.rows(every_tree), built.rows(every_tree))
