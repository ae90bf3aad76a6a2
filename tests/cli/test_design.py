import pytest
from PIL import Image

from fossoyeur import design
from fossoyeur.rules.bomb import Bomb, BombPlan
from fossoyeur.rules.turns import Result

from examples import json_lines
from lines import presses_until

OWN, HIDDEN = "AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC"
FAULTY = f"own: {OWN}\nhidden: {HIDDEN}\n\nown: {OWN[:-1]}K\nhidden: F{HIDDEN[1:]}\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_generate_writes_json_that_check_reads_in_any_language(fossoyeur):
    arguments = ("design", "generate", "--count", 5, "--difficulty", 4, "--seed", 1, "--json")
    run = fossoyeur(*arguments)
    assert run == fossoyeur(*arguments, "--lang", "ru")
    for line in json_lines(run.out):
        assert (line["difficulty"], line["fitting"]) == (4, design.count(difficulty=4))
        assert design.parse(line["code"])[0] == design.Design(line["own"], line["hidden"])
    checked = fossoyeur("design", "check", "-", "--json", typed=run.out)
    assert [(line["ok"], line["problems"]) for line in json_lines(checked.out)] == [(True, [])] * 5


def test_generate_says_how_many_fit_and_when_they_are_too_few(fossoyeur):
    run = fossoyeur("design", "generate", "--count", 2, "--own", OWN, "--hidden", HIDDEN)
    assert (run.status, len(design.parse(run.out))) == (1, 1)
    assert "1 layout fits" in run.err
    assert "only 1 of the 2" in run.err
    none = fossoyeur("design", "generate", "--require", "R", "--forbid", "red")
    assert (none.status, none.out, "--require R, --forbid R" in none.err) == (2, "", True)
    counted = fossoyeur("design", "count", "--require", "K", "--json")
    assert (counted.status, json_lines(counted.out)) == (
        1,
        [{"fitting": 0, "clash": ["--require K"]}],
    )


def test_check_lists_every_problem_and_convert_mends_them(fossoyeur, folder):
    (folder / "a.txt").write_text(FAULTY, "utf-8")
    run = fossoyeur("design", "check", "a.txt")
    assert (run.status, run.out.count("  - "), "Layout 2 (line 4)" in run.out) == (1, 5, True)
    assert "change D4 from K to H" in run.out
    as_json = fossoyeur("design", "check", "a.txt", "--json")
    assert as_json == fossoyeur("design", "check", "a.txt", "--json", "--lang", "fr")
    assert [line["ok"] for line in json_lines(as_json.out)] == [True, False]
    refused = fossoyeur("design", "book", "a.txt")
    assert (refused.status, "a.txt, line 4: the layout has a problem" in refused.err) == (2, True)
    assert fossoyeur("design", "convert", "a.txt", "--fix", "-o", "a.txt").status == 0
    assert list(design.load("a.txt")) == [design.Design(OWN, HIDDEN)] * 2
    assert (folder / "a.txt.1.bak").read_text("utf-8") == FAULTY


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
def test_rate_and_stats(fossoyeur, folder, language):
    rated = fossoyeur("design", "rate", "starter", "--lang", language)
    assert all(design.rate(each).code in rated.out for each in design.load("starter"))
    run = fossoyeur("design", "stats", "starter", "--json", "-o", "s.png", "--lang", language)
    plots = json_lines(run.out)
    assert plots[0] == {"measure": "difficulty", "mean": 3, "counts": dict.fromkeys("12345", 6)}
    assert {sum(plot["counts"].values()) for plot in plots} == {30}
    assert Image.open(folder / "s.png").format == "PNG"


def test_a_title_cannot_act_on_the_terminal(fossoyeur):
    run = fossoyeur("design", "rate", "-", typed=f"title: \x1b[2J\nown: {OWN}\nhidden: {HIDDEN}")
    assert ("\x1b" in run.out, "1. \\x1b[2J" in run.out) == (False, True)


def test_pictures_of_a_pack_are_numbered_and_a_record_is_animated(fossoyeur, folder, samples):
    fossoyeur("design", "generate", "--count", 2, "-o", "p.txt")
    assert fossoyeur("design", "picture", "p.txt", "-o", "p.svg").status == 0
    assert sorted(path.name for path in folder.glob("*.svg")) == ["p-1.svg", "p-2.svg"]
    record = {"own": OWN, "hidden": HIDDEN, "turns": [{"press": "A1", "flash": "C3"}]}
    assert fossoyeur("design", "gif", "-", typed=str(record).replace("'", '"')).status == 0
    assert Image.open(folder / "game.gif").n_frames == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "missing.txt"], "missing.txt: cannot be read"),
        (["rate", "starter", "--layout", 31], "there is no layout 31; the last is 30"),
        (["picture", "starter", "-o", "a.jpg"], "a.jpg: the name must end in one of: .png, .svg"),
        (["book", "starter", "--layout", 1, "-o", "no/a.pdf"], "a.pdf: cannot be written"),
        (["rate", "19Y4Y-D2J30-W4GNX"], "the share code has a typo"),
        (["generate", "--difficulty", 6], "--difficulty: “6” is neither a number from 1 to 5"),
        ([], "COMMAND"),
    ],
)
def test_bad_input_gets_one_message(fossoyeur, arguments, message):
    run = fossoyeur("design", *arguments)
    assert (run.status, run.out, run.err.count("\n"), message in run.err) == (2, "", 1, True)


def test_a_pack_is_played_in_turn_from_the_layout_asked_for(fossoyeur):
    fossoyeur("design", "generate", "--count", 3, "--difficulty", 1, "--seed", 1, "-o", "p.txt")
    plans = (BombPlan((each.playable(),)) for each in design.load("p.txt").layouts[1:])
    lines = (presses_until(Result.SOLVED, Bomb.armed(plan)) for plan in plans)
    first, second = (" ".join(map(str, line)) for line in lines)
    stopped = fossoyeur("play", "p.txt", "--text", "--layout", 2, typed=f"{first}\n")
    assert ("Layout 2 (2 of 3)" in stopped.out, "--layout 3" in stopped.out) == (True, True)
    run = fossoyeur("play", "p.txt", "--text", "--layout", 2, typed=f"{first}\n{second}\n")
    assert "That was the last layout" in run.out


@pytest.mark.parametrize("copy", [None, f"own: {OWN}\nhidden: {HIDDEN}\n"])
def test_a_saved_bomb_outlives_the_loss_or_shortening_of_its_pack(fossoyeur, home, copy):
    fossoyeur("design", "generate", "--count", 3, "--seed", 1, "-o", "p.txt")
    fossoyeur("play", "p.txt", "--text", "--layout", 3, typed="A1\n")
    (stored,) = (home / "packs").iterdir()
    stored.unlink()
    if copy:
        stored.write_text(copy)
    run = fossoyeur("play", "--text", "--resume", typed="B1\n")
    assert (run.status, run.err) == (0, "")
    assert ("(3 of 3)" in run.out, "Saved" in run.out, "--layout" in run.out) == (True, True, False)


def test_link_gives_the_pack_or_one_code_and_other_commands_read_it(fossoyeur, monkeypatch):
    monkeypatch.delenv("FOSSOYEUR_SITE", raising=False)
    refused = fossoyeur("design", "link", "starter")
    assert (refused.status, "--site URL" in refused.err) == (2, True)
    link = fossoyeur("design", "link", "starter", "--site", "example.org/game").out.strip()
    assert link.startswith("https://example.org/game/#pack=1.")
    assert fossoyeur("design", "convert", link) == fossoyeur("design", "convert", "starter")
    one = fossoyeur("design", "link", link, "--layout", 3, "--site", "example.org").out
    assert one == f"https://example.org/#code={design.load('starter').entries[2].code}\n"
    assert fossoyeur("play", link, "--json").status == 0
