import re

import pytest

from fossoyeur.rules.chance import Chance

from readers import READERS, fuzz

EDITORS = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
}
CLOCK = re.compile(r"\d\d:\d\d")


@pytest.mark.parametrize("name", READERS)
def test_damaged_input_gives_a_result_or_a_clear_error(home, name):
    reader = READERS[name]
    assert reader.outcome(reader.sample, home)[::2] == (0, "")
    for attempt in range(15):
        fuzz(reader, Chance("fuzz", name, attempt), home)


@pytest.mark.parametrize("name", [name for name in READERS if not READERS[name].is_stored])
def test_it_reads_the_same_however_an_editor_saved_it(home, name):
    reader = READERS[name]

    def said(data):
        return [CLOCK.sub("", str(part)) for part in reader.outcome(data, home)]

    clean = said(reader.sample)
    for editor, saved in EDITORS.items():
        assert said(saved(reader.sample.decode().replace("\r\n", "\n"))) == clean, editor


@pytest.mark.parametrize("name", READERS)
def test_past_its_limit_it_is_refused_and_the_limit_is_named(home, name):
    reader = READERS[name]
    if reader.megabytes is None:
        outcome, limit = reader.outcome(b"x" * 10**6 + b"\n", home), "longer than 10000 characters"
    else:
        reader.prepare(reader.sample, home)
        with open(home / reader.place, "ab") as file:
            file.truncate((reader.megabytes << 20) + 1)
        outcome, limit = reader.run(b"", home), f"the limit of {reader.megabytes} MB"
    assert limit in outcome.out + outcome.err


@pytest.mark.parametrize("name", ["saved bomb", "labyrinth save", "dungeon save"])
def test_resuming_a_damaged_save_from_a_pipe_fails_and_keeps_it(home, name):
    reader = READERS[name]
    outcome = reader.outcome(reader.sample[:200], home)
    assert (outcome.status, "damaged-1" in outcome.err) == (2, True)
    assert (home / f"{reader.place}.damaged-1").read_bytes() == reader.sample[:200]
