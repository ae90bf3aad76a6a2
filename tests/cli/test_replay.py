import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fossoyeur import InputError
from fossoyeur.rules.formats.reading import read_transcripts

from examples import json_lines

OPEN = "MZZPOFFNOFFNBJJH"


def record(turns, **fields):
    pairs = ([*turn.split("/"), None] for turn in turns.split())
    exchanges = [{"press": press, "flash": flash} for press, flash, *_ in pairs]
    return json.dumps({"own": OPEN, "hidden": OPEN, "turns": exchanges, **fields})


WON = record("C1/A3 D2/D3 B2/A3 D2")
# The manual's rule strikes on the fourth turn; the original's spares the player.
SPARED = record("A1/C3 B2/B4 A3/A3 D1/D4 A1/A1")


@pytest.fixture(scope="module")
def log(samples):
    return (samples / "original.log").read_text(encoding="utf-8")


def test_a_bare_record_is_completed(fossoyeur):
    (replayed,) = json_lines(fossoyeur("replay", "-", "--json", typed=WON).out)
    assert replayed["result"] == "solved"
    assert replayed["turns"][1] == {
        "press": "D2",
        "flash": "D3",
        "squares": "GAGGGGGGGGGGGGGG",
        "white": "B1",
        "you": "A1",
        "pawn": "D2",
        "you_hidden": "A1",
        "pawn_hidden": "D2",
        "dig": "dug",
        "pawn_dig": "dug",
    }


def test_json_is_the_same_in_every_language(fossoyeur):
    runs = {fossoyeur("replay", "-", "--json", "--lang", x, typed=WON) for x in ("en", "fr", "ru")}
    assert len(runs) == 1


def test_the_rules_overrule_a_stated_result_and_say_so(fossoyeur):
    run = fossoyeur("replay", "-", "--json", typed=record("A1/A1", result="solved"))
    assert (run.status, json_lines(run.out)[0]["result"]) == (0, "open")
    assert "line 1: The record gives the result “solved”" in run.err


def test_the_account_points_out_where_the_dig_rules_differ(fossoyeur):
    manual = fossoyeur("replay", "-", typed=SPARED).out
    assert "There would be no strike" in manual
    assert "1 turn is left out" in manual
    original = fossoyeur("replay", "-", "--dig-rule", "original", typed=SPARED).out
    assert "That would be a strike" in original
    assert "Unfinished after 5 turns" in original
    assert "differ" not in fossoyeur("replay", "-", typed=WON).out


def test_a_log_is_read_under_the_originals_rule_and_its_record_keeps_that(fossoyeur, log):
    first = fossoyeur("replay", "-", "--json", typed=log).out
    (replayed,) = json_lines(first)
    assert [f"{turn['press']}/{turn['flash']}" for turn in replayed["turns"]] == [
        "A3/C3",
        "D3/D2",
        "A4/B4",
        "D1/D4",
    ]
    assert (replayed["module"], replayed["result"]) == (1, "strike")
    assert fossoyeur("replay", "-", "--json", typed=first).out == first
    manual = fossoyeur("replay", "-", "--json", "--dig-rule", "manual", typed=log).out
    assert json_lines(manual)[0]["result"] == "open"


def test_a_forced_solve_ends_the_round_without_a_win(fossoyeur, log):
    forced = "\n".join([*log.splitlines()[:29], "[Tombstone Maze #1] Module solved."])
    (replayed,) = json_lines(fossoyeur("replay", "-", "--json", typed=forced).out)
    assert (replayed["result"], replayed["forced_solve"]) == ("open", True)


SAVED_AS = {
    "bom and crlf": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "title and blank lines": lambda text: ("My games\n\n" + text.replace("\n", "\n\n")).encode(),
    "lower case": lambda text: text.lower().encode(),
    "indented": lambda text: ("  " + text.replace("\n", " \n  ")).encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_files_read_the_same_however_they_were_saved(fossoyeur, log, save):
    for text in (f"{WON}\n{WON}\n", log):
        clean = fossoyeur("replay", "-", "--json", typed=text)
        assert clean.out
        assert fossoyeur("replay", "-", "--json", typed=save(text)) == clean


def test_an_indented_list_of_records_reads_too(fossoyeur):
    as_list = json.dumps([json.loads(WON)] * 2, indent=2)
    assert len(json_lines(fossoyeur("replay", "-", "--json", typed=as_list).out)) == 2


@pytest.mark.parametrize(
    ("damaged", "complaint"),
    [
        (WON[:70], "cut short"),
        (WON[:-1], "cut short"),
        (WON[20:], "expected a JSON object"),
        (WON.replace(":", ";", 1), "not valid JSON at column 7"),
        ('{"turns": ' + "[" * 100_000, "nests too deeply"),
        ('{"own": "' + OPEN + '", "turns": []}', "“hidden” is missing"),
        (record("", own=OPEN[:-1] + "Q"), "own: “Q”, on square D4"),
        (record("", hidden=7), "hidden: must be text"),
        (record("A1/A1 E5/A1"), "turn 2, press: “E5” is not a button"),
        (record("A1/D1"), "turn 1: [D1] cannot answer [A1]"),
        (record("A1"), "turn 1: [A1] does not win"),
        (record("C1/A3 B2/A3 D2 A1/A1"), "turn 4: the round was already over"),
        (record("", version=2), "newer release"),
        (record("\x1b[2J/A1"), "“\\x1b[2J”"),
    ],
    ids=lambda text: text[:24],
)
def test_a_damaged_record_names_the_cause_and_the_line(fossoyeur, damaged, complaint):
    run = fossoyeur("replay", "-", "--json", typed=f"{WON}\n\n{damaged}\n{WON}\n")
    assert run.status == 2
    assert run.err.startswith("fossoyeur: standard input, line 3")
    assert complaint in run.err
    assert run.err.count("\n") == 1


@pytest.mark.parametrize(
    ("line", "replacement", "complaint"),
    [
        (7, "│   │ │", "line 7: “│   │ │” is not line 4"),
        (12, "", "line 11: the drawing of the maze stops short"),
        (24, "", "line 25: expected “Moving”"),
        (
            25,
            "[Tombstone Maze #1] After your first move, you are at 8 (visible) and 12 (hidden).",
            "line 25",
        ),
        (
            33,
            "[Tombstone Maze #1] The pawn dug in position 2 and found out there is a wall there.",
            "line 33",
        ),
        (42, "", "line 41: the log stops here"),
    ],
)
def test_a_damaged_log_names_the_line(fossoyeur, log, line, replacement, complaint):
    lines = log.splitlines()
    lines[line - 1] = replacement
    run = fossoyeur("replay", "-", typed="\n".join(lines))
    assert run.status == 2
    assert ("1. [A3]" in run.out) == (line > 29), "the turns before the damage are still told"
    assert complaint in run.err


@pytest.mark.parametrize("content", [b"", b"\n\n", b"a shopping list\n", b"[]", bytes(range(100))])
def test_a_file_with_no_game_in_it_is_unreadable(fossoyeur, content):
    run = fossoyeur("replay", "-", typed=content)
    assert run.status == 2
    assert "neither game records nor a log" in run.err


def test_missing_and_oversized_files_are_refused(fossoyeur, tmp_path):
    path = tmp_path / "games.jsonl"
    assert "no such file" in fossoyeur("replay", path).err
    with path.open("wb") as file:
        file.truncate(65 * 1024 * 1024)
    assert "limit of 64 MB" in fossoyeur("replay", path).err


@given(
    st.booleans(), st.floats(0, 1), st.integers(0, 30), st.text('{}[]",:0129AD#│ \n', max_size=5)
)
def test_any_damage_gives_rounds_or_a_message(log, use_log, where, removed, inserted):
    text = log if use_log else SPARED
    start = int(where * len(text))
    try:
        transcripts = read_transcripts(text[:start] + inserted + text[start + removed :])
        assert [transcript.replay() for transcript in transcripts]
    except InputError as error:
        assert error.line or error.key == "errors.no_rounds"


@pytest.mark.parametrize(
    "text",
    ["DEBUG 10:00 [Rules] Picked: snip the {shade} lead", '[Tweaks] Bomb 1\n{"modules":["demo"]}'],
)
def test_a_log_without_the_module_says_so(fossoyeur, text):
    run = fossoyeur("replay", "-", typed=text)
    assert (run.status, "no Tombstone Maze in this log" in run.err) == (2, True)


def test_a_log_that_begins_in_mid_round_gives_its_whole_rounds(fossoyeur, log):
    whole, lines = fossoyeur("replay", "-", "--json", typed=log), log.splitlines()
    for lost in (5, 15, 30):
        run = fossoyeur("replay", "-", "--json", typed="\n".join(lines[lost:] + lines))
        assert (run.status, run.out) == (0, whole.out)
        assert "begins in the middle of a round" in run.err
