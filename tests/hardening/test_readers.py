import re

import pytest

from fossoyeur.designer.editor.drafts import load_draft
from fossoyeur.puzzles import bank
from fossoyeur.puzzles.model import GRADES, Kind
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.formats.code_digits import ALPHABET, CHECK_DIGITS, as_digits, sealed

from mutations import mutated
from readers import READERS, fuzz
from web_bridge import Bridge

EDITORS = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
}
ADDRESSES = (
    "campaign=12",
    "puzzles=practice&topic=force//2",
    "daily=2027-03-01&level=2",
    "packs=starter&level=1&mode=practice",
    "game=20270301-120000-abcdef",
    "manual=5",
    "code=19Y4W-REC30-W4935&mode=defuser",
    "code=P026B-C296C-0CTWG-AWNCT&campaign=3",
)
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


@pytest.mark.parametrize(
    ("name", "field"), [("saved bomb of version 2", "reward"), ("puzzle attempt", "puzzle")]
)
def test_half_a_character_in_a_stored_text_does_no_harm(home, name, field):
    reader, start = READERS[name], f'"{field}":"'.encode()
    assert start in reader.sample
    outcome = reader.outcome(reader.sample.replace(start, start + rb"\ud800"), home)
    assert (outcome.status, outcome.err) == (0, "")


def test_a_draft_keeps_the_name_of_a_file_that_is_not_unicode():
    draft = READERS["editor's draft"].sample.decode().replace("evening", r"soir\udce9e")
    assert load_draft(draft).path.name == "soir\udce9e.txt"


def test_a_damaged_address_opens_its_screen_or_says_why_not():
    chance, page, kinds = Chance("addresses"), Bridge(), set()
    for _ in range(200):
        address = mutated(chance.choice(ADDRESSES).encode(), chance).decode(errors="replace")
        page.open(address)
        assert page.kind != "menu" or page.notices or not address.strip("&"), address
        kinds.add(page.kind)
    assert kinds >= {"menu", "puzzle", "bomb"}


def test_a_puzzles_code_with_sound_check_digits_and_a_wrong_body_is_played_or_refused(fossoyeur):
    """Random damage never gets past the check digits, so they are worked out again."""
    chance, statuses = Chance("codes"), set()
    codes = [bank.entries(kind, grade)[0].code for kind in Kind for grade in GRADES]
    for _ in range(60):
        body = list(as_digits(chance.choice(codes))[:-CHECK_DIGITS])
        body[1 + chance.below(len(body) - 1)] = chance.choice(ALPHABET)
        run = fossoyeur("puzzle", "show", sealed("".join(body)), "--answers")
        assert (run.status, bool(run.err)) in ((0, False), (2, True))
        statuses.add(run.status)
    assert statuses == {0, 2}
