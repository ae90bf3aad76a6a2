"""Puzzles, the campaign, the day and packs, through the page's Python half."""

import base64
import json
import subprocess
import sys
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from fossoyeur import design
from fossoyeur.designer.files.links import pack_link
from fossoyeur.designer.files.pack_files import bundled_pack
from fossoyeur.designer.files.pack_writing import pack_text
from fossoyeur.game.intents import AskHint, Press, Undo
from fossoyeur.game.puzzles import choosing
from fossoyeur.game.puzzles.session import Offer, PuzzleSession
from fossoyeur.puzzles import bank, codes, kinds
from fossoyeur.puzzles.model import Kind
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.chance import Chance
from fossoyeur.web.bridge.parts.grid import SPOTS
from fossoyeur.web.bridge.screens import pack as pack_screen

from examples import profile
from solving import right_words, wrong_answer
from web_bridge import Bridge

DAY = datetime(2027, 3, 1)


def banked(kind, grade=3):
    return bank.entries(kind, grade)[0]


def code_in(tab):
    return tab.address.partition("&")[0].removeprefix("code=")


def solve(tab):
    puzzle = codes.decode(code_in(tab))
    for word in right_words(PuzzleSession(profile(), Offer(puzzle)).view):
        tab.send("press" if puzzle.ask is None else "answer", word)
    assert tab.view["outcome"] == "defused"


def go_on(tab):
    return tab.open(tab.view["buttons"][0]["address"])


@pytest.fixture
def pack_file(root):
    return (root / "tests" / "samples" / "pack-v2.txt").read_text(encoding="utf-8")


@pytest.fixture
def link(root):
    return (root / "tests" / "samples" / "pack-link-v1.txt").read_text("utf-8").strip()


@pytest.mark.parametrize("kind", [Kind.FORCE, Kind.PLAN])
def test_the_same_code_and_presses_give_the_desktops_game(kind):
    entry, chance = banked(kind), Chance("presses", kind)
    tab, desktop = Bridge(f"code={entry.code}"), PuzzleSession(profile(), Offer(entry.puzzle))
    store = desktop.profile.store
    for _ in range(25):
        if desktop.view.stage == "wrong":
            intent, request = Undo(), ("carry_out", "retry")
        elif chance.below(4):
            button = chance.choice(BUTTONS)
            intent, request = Press(button), ("press", button.name)
        else:
            intent, request = AskHint(), ("carry_out", "hint")
        view, shown = desktop.send(intent), tab.send(*request)
        assert (shown["stage"], shown["turn_count"]) == (view.stage, len(view.turns))
        assert all(page.step.sentence == shown["message"]["words"] for page in view.pages)
        assert tab.texts == {name: store.read(name, 1) for name in tab.texts}


@pytest.mark.parametrize("kind", Kind)
def test_the_solution_is_in_no_view_until_it_is_earned(kind):
    entry = banked(kind)
    tab, steps = Bridge(f"code={entry.code}"), kinds.solve(entry.puzzle).steps
    shown = json.dumps(tab.view, ensure_ascii=False)
    assert not any(step.sentence in shown for step in steps)
    assert not any(key["is_advised"] for key in tab.view["keys"])
    tab.send("carry_out", "give_up")
    assert tab.view["message"]["words"] == steps[0].sentence


def test_looking_through_a_deductions_turns_shows_nothing_until_it_is_solved():
    tab = Bridge(f"code={banked(Kind.DEDUCE).code}")
    opening, last = tab.view["hidden"], tab.view["turn_count"]
    assert tab.send("select_turn", last)["hidden"] == opening
    solve(tab)
    assert tab.send("select_turn", last)["hidden"]["tokens"] != opening["tokens"]


def test_a_second_tab_follows_the_attempt_and_another_puzzle_leaves_it_alone():
    first = Bridge(f"code={banked(Kind.PLAN).code}")
    second = Bridge(first.address, texts=first.texts)
    other = Bridge(f"code={banked(Kind.DEDUCE).code}", texts=first.texts)
    first.send("press", "A1")
    other.send("pencil", SPOTS.index(5), "pawn", False)
    assert second.look()["turn_count"] == first.look()["turn_count"] == 1
    cell = Bridge(other.address, texts=first.texts).view["hidden"]["spots"][SPOTS.index(5)]
    assert cell["words"].startswith("B2") and "pencilled" in cell["words"]


def test_an_endless_puzzle_is_still_rated_after_a_slip_and_a_reload():
    tab = Bridge("puzzles=endless")
    address = tab.address
    tab.send("answer", wrong_answer(codes.decode(code_in(tab))))
    tab = Bridge(address, texts=tab.texts)
    solve(tab)
    assert "(+60)" in tab.view["message"]["words"]
    assert go_on(tab)["kind"] == "force"


def test_practice_follows_the_choices_and_comes_back_to_them():
    tab = Bridge("puzzles")
    tab.send("choose", "kind", 2)
    themes = tab.view["topic"][1]["choices"]
    hub = tab.send("choose", "theme", themes.index(kinds.theme_named(Kind.PLAN, "colours").title))
    tab.open(hub["practice"])
    reloaded = Bridge(tab.address).view
    assert reloaded["kind"] == "plan" and reloaded["wall_table"]
    assert "wall:" not in reloaded["own"]["description"]
    assert tab.open(reloaded["heading"]["back"]) == hub


def test_the_campaign_leads_through_a_chapter_to_its_bomb():
    tab = Bridge("campaign")
    tab.open(tab.view["next_level"]["address"])
    for _ in range(6):
        solve(tab)
        go_on(tab)
    assert tab.kind == "bomb"
    view = tab.open("campaign")
    assert (view["tally"], view["next_level"]["number"]) == ("6 of 56 solved · 6 stars", 7)


def test_stepping_onto_d1_is_not_called_too_far_from_it():
    tab = Bridge("campaign=2")
    for name in ("A4", "A1", "C2"):
        tab.send("press", name)
    assert "stand on D1 itself" in tab.view["message"]["words"]


def test_a_bombs_link_goes_on_with_its_unfinished_game():
    first, second = (entry.code for entry in design.load("starter").entries[:2])
    tab = Bridge(f"code={first}")
    tab.send("press", "A1")
    played = tab.address
    assert Bridge(f"code={first.lower()}", texts=tab.texts).address == played
    for other in (f"code={second}", f"code={first}&mode=practice"):
        assert Bridge(other, texts=dict(tab.texts)).address != played


def test_the_day_keeps_a_streak_and_shares_no_answer():
    texts = {}
    for ago in (3, 1, 0):
        tab = Bridge("daily", texts=texts, now=lambda ago=ago: DAY - timedelta(days=ago))
        tab.open(tab.view["puzzles"][0]["address"])
        solve(tab)
    go_on(tab)
    tab.send("carry_out", "give_up")
    assert tab.open("daily")["shareable"] == "Fossoyeur · 2027-03-01 · 2 days in a row\n⭐🟥⬜"


def test_a_past_days_link_is_the_same_puzzle_with_no_rating_at_stake():
    shared = Bridge("daily=2027-03-01&level=2", now=lambda: DAY).view["heading"]
    later = Bridge(shared["share"], now=lambda: DAY + timedelta(days=9))
    puzzle = choosing.daily_offer(choosing.daily_challenge(date(2027, 3, 1), 2)).puzzle
    assert later.address == f"code={codes.encode(puzzle)}"
    assert "rating" in shared["subtitle"] and "rating" not in later.view["heading"]["subtitle"]


@pytest.mark.parametrize(
    "address",
    [
        "code=",
        "code=P026B-C296C-0CTWG-AWNCX",
        "code=P004N-5YD6M-S0QVK-EJ0WH-S",
        "campaign=0",
        "campaign=57",
        "campaign=²",
        "daily=tomorrow",
        "daily=0001-01-01",
        "daily=2027-03-01&level=4",
        "puzzles=own_games",
        "puzzles=all",
        "puzzles=practice&topic=plan/wall_or_pawn/",
        "puzzles=practice&topic=//9",
        "puzzles&topic=x",
        "packs=../settings",
        "packs=site",
        "packs=starter&level=99",
        "packs=starter&mode=easy",
        "pack=",
        "pack=1.AAAA",
        "pack=7.AAAA",
    ],
)
def test_an_address_that_leads_nowhere_gets_one_message_and_stores_nothing(address):
    tab = Bridge(address, now=lambda: DAY)
    assert (len(tab.notices), tab.texts) == (1, {})
    assert tab.kind not in ("puzzle", "bomb")


def test_a_linked_pack_is_played_kept_shared_and_removed(link):
    tab = Bridge(link.partition("#")[2])
    opened = tab.view
    assert [level["name"] for level in opened["levels"]] == [
        "1. Two locks",
        "2. Lost",
        "3. One grave",
    ]
    assert Bridge(opened["share"]).view == Bridge(tab.address).view == opened
    tab.open(opened["levels"][1]["address"])
    assert Bridge(tab.address).kind == "puzzle"
    solve(tab)
    assert go_on(tab)["wall_table"]
    assert tab.open(tab.view["heading"]["back"])["tally"] == "1 of 3 solved"
    starter, listed = tab.open("packs")["packs"]
    assert (listed["title"], starter["can_forget"]) == ("Escape room", False)
    assert tab.send("forget", listed["name"])["packs"] == [starter]


def test_a_site_built_for_a_pack_opens_and_shares_it_by_a_short_address(monkeypatch, pack_file):
    monkeypatch.setattr(pack_screen, "asset_text", lambda name: pack_file)
    pack_screen.site_pack.cache_clear()
    try:
        tab = Bridge("packs=site")
        assert (tab.view["title"], tab.view["share"]) == ("Escape room", "packs=site")
        assert [each["name"] for each in tab.open("packs")["packs"]] == ["site", "starter"]
    finally:
        pack_screen.site_pack.cache_clear()


def test_what_is_entered_opens_as_a_game_or_as_a_pack(link, pack_file):
    puzzle, bomb = banked(Kind.PLAN).code, design.load("starter").entries[0].code
    entered = {
        f"try https://example.org/#code={puzzle}&campaign=3 !": "puzzle",
        f" {bomb.lower()}\n": "bomb",
        f"Try this one:\n{puzzle}": "puzzle",
        f"{puzzle}, {bomb}": "pack",
        link: "pack",
        pack_file: "pack",
    }
    for text, kind in entered.items():
        tab = Bridge("packs")
        tab.send("open_text", text, "solo")
        assert tab.kind == kind, text
    for text in (bomb[:-1], link[:-40], "hello\nthere", "x" * 2**21):
        assert Bridge("packs").send("open_text", text, "solo")["complaint"], text


def test_a_file_reads_in_any_unicode_and_a_code_page_gets_a_message(pack_file):
    def opened(encoding):
        data = pack_file.replace("\n", "\r\n").encode(encoding)
        return Bridge("packs").send("open_file", "a.txt", base64.b64encode(data).decode(), "solo")

    assert opened("utf-8") == opened("utf-8-sig") == opened("utf-16") == opened("utf-16-le")
    assert opened("utf-8")["title"] == "Escape room"
    assert opened("cp1252")["complaint"].startswith("a.txt, line 3: this is not Unicode")


def test_a_packs_list_gives_a_reward_only_once_it_is_won():
    pack = design.parse(f"title: Lost\nreward: 4711\n{banked(Kind.DEDUCE).code}")
    tab = Bridge(pack_link("", pack).removeprefix("#"))
    (level,) = tab.view["levels"]
    assert (level["detail"], level["reward"]) == ("Deduction · a reward", "")
    tab.open(level["address"])
    solve(tab)
    assert (tab.view["reward"], "4711" in tab.view["message"]["words"]) == ("4711", False)
    assert tab.open(tab.view["heading"]["back"])["levels"][0]["reward"] == "Reward: 4711"


def test_a_long_pack_comes_in_pages_and_is_rated_a_level_at_a_time():
    starter = bundled_pack("starter")
    long_pack = replace(starter, layouts=[*starter] * 3)
    tab = Bridge(pack_link("", long_pack).removeprefix("#"))
    assert (len(tab.view["levels"]), tab.view["earlier"]) == (60, None)
    tab.open(tab.view["later"])
    first, second = tab.send("rate_next")["levels"][:2]
    assert first["name"].startswith("61.") and tab.view["later"] is None
    assert (first["difficulty"], second["difficulty"]) == (design.rate(starter[0]).difficulty, None)


def test_a_pack_too_large_for_a_link_still_plays():
    noise = Chance("noise")
    note = "".join(f"{noise.below(16**8):x}" for _ in range(25_000))
    tab = Bridge("packs")
    tab.send("open_text", pack_text(replace(bundled_pack("starter"), note=note)), "solo")
    assert (tab.view["share"], tab.address[:6]) == (None, "packs=")


def test_none_of_it_needs_numpy_or_the_desktops_libraries(root, link):
    addresses = ["campaign", "campaign=1", "campaign=7", "daily", "puzzles=endless", "packs"]
    addresses += ["packs=starter", link.partition("#")[2], f"code={banked(Kind.FORCE, 5).code}"]
    program = (
        "import sys; from web_bridge import Bridge\n"
        "tab = Bridge()\n"
        "for address in sys.argv[1:]: tab.open(address); assert not tab.notices\n"
        "tab.send('carry_out', 'give_up')\n"
        "print({'numpy', 'pygame', 'chardet', 'platformdirs', 'PIL'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program, *addresses]
    assert (
        subprocess.check_output(command, cwd=root / "tests" / "support", encoding="utf-8")
        == "set()\n"
    )
