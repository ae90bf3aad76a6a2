import json
import subprocess
import sys
from dataclasses import replace

import pytest

from fossoyeur.game.challenges.challenge import Challenge, Series
from fossoyeur.game.saves.games import dump_game
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.turns import Result
from fossoyeur.web.bridge.parts.grid import SPOTS
from fossoyeur.web.bridge.screens import bomb

from examples import cell, json_lines, plan
from lines import round_presses
from web_bridge import Bridge

NAME = "20260101-120000-abcdef"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Time passes only when a test adds to `ms`."""

    class Clock:
        ms = 0

        def monotonic(self):
            return self.ms / 1000

    monkeypatch.setattr(bomb, "time", Clock())
    return bomb.time


def opened(mode=Mode.SOLO, bomb_plan=None, challenge=None, **settings):
    game = GameState.new(mode, bomb_plan or plan(**settings), challenge)
    page = Bridge(f"game={NAME}", texts={f"saves/{NAME}.jsonl": dump_game(game)})
    page.send("tick")
    return page


def press(page, *names):
    for name in names:
        page.send("press", name)
    return page.view["phase"]


def finished(result=Result.SOLVED, **settings):
    page = opened(**settings)
    press(page, *round_presses(result)[0])
    page.send("go_on")
    return page


def thought(page):
    while page.view.get("phase", page.view)["wants_to_think"]:
        page.send("think")
    return page.view.get("phase", page.view)


def spot(name):
    cells = tuple(map(cell, name.split("-")))
    return SPOTS.index(cells if len(cells) > 1 else cells[0])


def said(page, name, grid="hidden"):
    return page.view["phase"]["aids"]["sheets"][grid]["grid"]["spots"][spot(name)]["words"]


def test_the_same_presses_give_the_same_game_as_on_the_desktop(fossoyeur):
    rounds = round_presses(Result.STRIKE, Result.SOLVED, Result.SOLVED, modules=2)
    typed = "".join(json.dumps({"press": name}) + "\n" for each in rounds for name in each)
    code = share_codes.encode(plan(modules=2))
    _, *desktop = json_lines(fossoyeur("play", "--json", code, typed=typed).out)
    page, expected = opened(modules=2), iter(desktop)
    for presses in rounds:
        for name, there in zip(presses, expected, strict=False):
            keys = press(page, name)["keypad"]["keys"]
            assert (page.view["outcome"], page.view["turns"]) == (there["outcome"], there["turns"])
            if not page.view["phase"]["is_held"]:
                assert [key["name"] for key in keys if key["flash"]] == [there["last"]["flash"]]
        page.send("go_on")
    assert (page.kind, page.view["outcome"], page.view["code"]) == ("ending", "defused", code)
    records = json_lines(page.texts[f"records/{NAME}.jsonl"])
    assert [each["turns"] for each in records] == [each["turns"] for each in desktop[-1]["rounds"]]


@pytest.mark.parametrize("mode", [Mode.SOLO, Mode.DEFUSER])
def test_bombs_that_differ_only_in_their_secrets_look_the_same(mode):
    first = plan(reward="4711")
    other = replace(first.layouts[0], hidden=plan(seed=2).layouts[0].hidden)
    pages = [opened(mode, each) for each in (first, replace(first, layouts=(other,), reward=""))]
    assert pages[0].view == pages[1].view
    for page in pages:
        page.send("go_on")
        page.send("toggle_pad", "grids")
    assert pages[0].view["phase"]["_type"] == "PlayView"
    assert pages[0].view == pages[1].view


def test_a_defuser_loses_the_colours_and_gets_no_help():
    page = opened(Mode.DEFUSER, rule_seed=7)
    assert page.view["phase"]["expert"]["rule_seed"] == 7
    assert len({str(key["cap"]) for key in page.send("go_on")["phase"]["keypad"]["keys"]}) > 5
    page.send("hint")
    play = press(page, "A1")
    assert play["aids"] is None
    assert not any(key["cap"]["is_lit"] for key in play["keypad"]["keys"])
    assert "slide" not in json.dumps([play["keypad"]["keys"], play["keypad"]["reading"]])
    assert Bridge(page.address, texts=page.texts).view["phase"]["_type"] == "PauseView"


@pytest.mark.parametrize(("mode", "labels"), [(Mode.SOLO, ["1", "2", "3"]), (Mode.DEFUSER, [])])
def test_once_the_colours_have_gone_the_keys_say_what_they_do_but_not_to_a_defuser(mode, labels):
    page = opened(mode)
    page.send("go_on")
    marks = (mark for key in press(page, "A1")["keypad"]["keys"] for mark in key["cap"]["marks"])
    assert [mark["text"] for mark in marks if "text" in mark] == labels * 4


def test_the_colours_are_warned_of_only_while_the_own_grid_has_to_be_copied():
    page = opened()
    assert "buttons" in page.view["phase"]["keypad"]["reading"]["headline"]
    page.send("toggle_chores")
    assert "vanish" in page.send("clear_notes")["phase"]["keypad"]["reading"]["headline"]


def test_an_ending_says_why_the_coachs_help_leaves_no_medal():
    page = opened()
    page.send("hint")
    press(page, *round_presses(Result.SOLVED)[0])
    assert "no medal" in page.send("go_on")["lead"]
    assert "no medal" not in finished().view["lead"]


def test_a_defuser_goes_on_unasked_after_a_strike_and_is_warned_of_the_new_colours():
    page = opened(Mode.DEFUSER)
    page.send("go_on")
    play = press(page, *round_presses(Result.STRIKE)[0])
    assert (play["keypad"]["lamp"], play["lingers_ms"]) == ("red", 1700)
    turns = page.view["turns"]
    assert page.send("press", "A1")["turns"] == turns
    assert "New colours" in page.send("go_on")["phase"]["keypad"]["reading"]["detail"]


def test_the_torn_map_unfolds_twice_and_the_lookout_sees_no_colours():
    page = opened(variant="both")
    page.send("go_on")
    for quarter in (0, 2, 8):
        play = page.send("unfold", quarter)["phase"]
    scraps = play["clues"]["torn_map"]["scraps"]
    assert [bool(scrap["picture"]) for scrap in scraps] == [True, True, False, False]
    assert not any(key["cap"]["is_lit"] for key in play["keypad"]["keys"])
    assert "your piece: A4" in play["clues"]["lookout"]["grid"]["description"]


def test_the_clock_runs_only_while_the_module_shows(clock):
    page = opened(seconds=60)
    clock.ms += 20_000
    assert "00:40" in page.send("pause", True)["phase"]["summary"]
    clock.ms += 500_000
    page = Bridge(page.address, texts=page.texts)
    assert page.view["phase"]["_type"] == "PauseView"
    assert page.send("go_on")["phase"]["instruments"]["remaining_ms"] == 40_000
    clock.ms += 41_000
    assert page.send("press", "A1")["outcome"] == "out_of_time"
    assert Bridge(page.address, texts=page.texts).view["turns"] == 0


def test_a_strike_stays_in_view_with_the_clock_stopped_until_the_player_goes_on(clock):
    page = opened()
    presses = round_presses(Result.STRIKE)[0]
    play = press(page, *presses)
    assert play["review"].endswith(f"round=1&turn={len(presses)}")
    assert "Accuracy" in thought(page)["aids"]["remark"]["aside"]
    clock.ms += 60_000
    assert page.send("toggle_pad", "grids")["phase"]["aids"]["sheets"]["hidden"]["grid"]["tokens"]
    play = page.send("go_on")["phase"]
    assert (play["aids"]["pad"], play["aids"]["log"], play["aids"]["remark"]) == ("notes", [], None)
    assert play["instruments"]["remaining_ms"] == plan().seconds * 1000


def test_a_tab_in_the_background_follows_the_game_and_writes_nothing(clock):
    front = opened()
    back = Bridge(front.address, texts=front.texts)
    for name in ("A1", "D1"):
        clock.ms += 3000
        press(front, name)
        stored = dict(front.texts)
        back.look()
        clock.ms += 50
        assert back.send("pause", False)["turns"] == front.view["turns"]
        assert front.texts == stored
    assert back.address == front.address == f"game={NAME}"


@pytest.mark.parametrize("modules", [1, 2])
def test_an_ending_reopens_as_it_was(modules):
    page = opened(modules=modules, strike_limit=1, rule_seed=9)
    press(page, *round_presses(Result.STRIKE, modules=modules)[0])
    reloaded = Bridge(page.address, texts=dict(page.texts))
    assert page.send("go_on")["outcome"] == "struck_out"
    assert reloaded.view == page.view | {"is_fresh": False}
    assert reloaded.send("again")["turns"] == 0
    assert reloaded.send("pause", True)["phase"]["code"] == page.view["code"]


def test_an_ending_is_scored_in_steps_and_the_score_is_kept():
    page = finished(reward="<b>4711</b>")
    assert page.view["reward"] == "<b>4711</b>"
    page.send("think")
    assert not page.view["is_scored"]
    accuracy = dict(thought(page)["figures"])["accuracy"]
    assert accuracy == f"{json.loads(page.texts[f'results/{NAME}.json'])['accuracy']}%"
    old_code = page.view["code"]
    page.send("go_on")
    assert page.send("pause", True)["phase"]["code"] != old_code


def test_only_the_last_endings_are_kept_and_an_older_one_gets_a_message():
    page = opened()
    page.texts |= {f"finished/{number}.jsonl": "" for number in range(30)}
    press(page, *round_presses(Result.SOLVED)[0])
    assert len([name for name in page.texts if name.startswith("finished/")]) == 20
    page.open("game=0")
    assert page.kind == "menu"
    assert "past games" in page.notices[0]


def test_a_whole_bomb_against_classic_needs_no_numpy(root):
    program = f"""
import sys
sys.path.insert(0, {str(root / "tests" / "support")!r})
from web_bridge import Bridge
page = Bridge("game={NAME}", texts={opened().texts!r})
for presses in {round_presses(Result.STRIKE, Result.SOLVED)!r}:
    for name in presses:
        page.send("press", name)
        page.send("think")
    page.send("go_on")
print(page.view["outcome"], page.view["wants_to_think"], "numpy" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-P", "-c", program], text=True)
    assert output.split() == ["defused", "False", "False"]


def test_restarting_and_giving_up_count_as_losses_and_leave_no_save():
    page = opened()
    press(page, "A1")
    page.send("pause", True)
    assert page.send("restart")["turns"] == 0
    press(page, "B2")
    page.send("give_up")
    assert page.kind == "menu"
    folders = sorted(name.partition("/")[0] for name in page.texts)
    assert folders == ["records", "records", "results", "results"]


def test_a_briefing_that_is_left_leaves_no_save_and_back_finds_it_again():
    challenge = Challenge(Series.PACK, "starter", 1, 30, "First", "Mind the <pawn>.")
    page = opened(challenge=challenge)
    assert page.view["phase"]["note"] == "Mind the <pawn>."
    page.open("menu")
    assert page.texts == {}
    page.open(f"game={NAME}")
    page.send("tick")
    assert Bridge(page.address, texts=page.texts).view == page.view


def test_notes_are_made_undone_looked_back_on_and_checked():
    page = opened()

    page.send("mark_edge", "hidden", spot("B1-C1"), False)
    page.send("continue_stroke", "hidden", spot("B2-C2"))
    assert said(page, "B2-C2") == "Edge B2-C2, wall"
    page.send("undo_note")
    assert said(page, "B1-C1") == "Edge B1-C1, not marked"
    press(page, "D1", "D1")
    assert said(page, "A3-A4") == "Edge A3-A4, passage"
    page.send("put_counter", "hidden", "you", spot("C3"), True)
    page.send("carry_counter", "hidden", "you", spot("C3"), spot("C2"))
    assert said(page, "C2") == "Cell C2, perhaps your piece"
    page.send("look_back", 1)
    assert said(page, "C2") == "Cell C2"
    page.send("mark_edge", "hidden", spot("B1-C1"), False)
    assert said(page, "B1-C1") == "Edge B1-C1, not marked"
    page.send("check_notes")
    assert thought(page)["aids"]["help"] == "The log contradicts 1 note."
    assert "contradicted" in said(page, "C2")


def test_without_chores_the_own_grid_shows_its_colours_and_the_table_until_it_is_drawn():
    page = opened()
    page.send("toggle_chores")
    assert len(page.send("clear_notes")["phase"]["aids"]["table"]) == 16
    for edge in plan().layouts[0].own.inner_walls:
        assert said(page, "B2", "own") != "Cell B2"
        page.send("mark_edge", "own", SPOTS.index(edge), False)
    assert page.view["phase"]["aids"]["table"] is None
    assert json.loads(page.texts["settings.json"])["chores"] is False


def test_the_coach_proves_then_names_a_press_and_explains_facts_and_odds():
    page = opened()
    press(page, "D1")
    assert page.send("hint")["phase"]["aids"]["remark"]["headline"] == "Thinking…"
    assert thought(page)["aids"]["lit_turns"] == [1]
    page.send("hint")
    (suggested,) = (key["name"] for key in thought(page)["keypad"]["keys"] if key["is_suggested"])
    assert f"[{suggested}]" in page.view["phase"]["aids"]["remark"]["headline"]
    page.send("toggle_pad", "facts")
    thought(page)
    page.send("ask_fact", spot("A3-A4"), False)
    assert thought(page)["aids"]["remark"]["words"] == "Turn 1 proves that A3-A4 is open."
    page.send("toggle_pad", "odds")
    thought(page)
    assert said(page, "A3-A4") == "Edge A3-A4, wall 0%"
    assert json_lines(page.texts[f"saves/{NAME}.jsonl"])[0]["hints"] == 3


def test_practice_takes_back_even_a_strike():
    page = opened(Mode.PRACTICE)
    presses = round_presses(Result.STRIKE)[0]
    press(page, *presses)
    play = page.send("undo_turn")["phase"]
    assert (len(play["aids"]["log"]), play["is_held"]) == (len(presses) - 1, False)


def test_the_tutorial_corrects_a_wrong_press_and_keeps_its_place():
    page = Bridge("tutorial")
    assert page.send("press", "A1")["keypad"]["reading"]["headline"] == "A1 · white (A)"
    page.send("advance")
    page.send("advance")
    assert page.send("press", "B3")["prompt"].startswith("Not that one.")
    assert page.send("advance")["progress"] == "3 / 12"
    page.send("press", "A1")
    assert Bridge("tutorial", texts=page.texts).view["title"] == "The pawn answers"
    assert page.send("restart")["turns"] == 0
