import subprocess
import sys
from xml.etree import ElementTree

import pytest
from begun_adventures import address_of, resumed_dungeon, saved_dungeon, saved_labyrinth

from fossoyeur.adventure.paper import Paper
from fossoyeur.web.bridge.screens import adventure

from labyrinths import WIN
from web_bridge import Bridge


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(adventure, "_LONGEST_STEP", 1000)


def words(view):
    return "\n".join(passage["text"] for passage in view["told"])


def in_dungeon(**options):
    texts = saved_dungeon(**options)
    return Bridge(address_of(texts), texts=texts)


def test_two_tabs_on_one_dungeon_each_keep_their_game_and_reload_into_it():
    first = in_dungeon()
    second = Bridge(first.address, texts=first.texts)
    first.send("say", "note first")
    second.send("say", "note second")
    assert len(first.texts) == 2
    for tab, own, other in ((first, "first", "second"), (second, "second", "first")):
        notes = words(Bridge(tab.address, texts=first.texts).send("say", "notes"))
        assert (own in notes, other in notes) == (True, False)


def test_a_reload_finds_this_tabs_labyrinth_though_another_was_played_later():
    texts = saved_labyrinth()
    tab = Bridge("labyrinth", texts=texts)
    tab.send("say", "right, end")
    texts |= saved_labyrinth(bots=("easy",), seed=1)
    assert "Bob" not in Bridge("labyrinth", texts=dict(texts)).view["prompt"]
    assert "Bob" in Bridge(tab.address, texts=texts).view["prompt"]


def test_a_game_that_is_gone_or_damaged_leads_to_the_list_and_nothing_is_overwritten():
    texts = saved_dungeon()
    gone = Bridge("dungeon=../settings", texts=texts)
    assert (gone.address, gone.view["sheets"], len(texts)) == ("dungeon", [], 1)
    address, (name,) = address_of(texts), texts
    texts[name] = "{broken"
    assert "damaged-1" in words(Bridge(address, texts=texts).view)
    assert texts == {f"{name}.damaged-1": "{broken"}


def test_long_runs_of_bots_come_in_steps_that_add_up_to_the_same_text(monkeypatch):
    def after_resigning():
        tab = Bridge("labyrinth", texts=saved_labyrinth(bots=("easy", "easy"), seed=3, rounds=6))
        steps = []
        for line in (None, "resign", "yes"):
            steps.append(tab.send("say", line) if line else tab.view)
            while tab.view["has_more"]:
                steps.append(tab.send("go_on"))
        return len(steps), [each for step in steps for each in step["told"]], tab.view["sheets"]

    count, *whole = after_resigning()
    monkeypatch.setattr(adventure, "_LONGEST_STEP", -1)
    more, *in_steps = after_resigning()
    assert (count, more > 10, in_steps) == (3, True, whole)


def test_pieces_of_the_notebook_are_tried_laid_and_lifted():
    tab = Bridge("labyrinth", texts=saved_labyrinth())
    (piece,) = tab.send("say", "right, end")["sheets"][0]["pieces"]
    name, places = piece["name"], piece["places"]

    def after(*request):
        return tab.send(*request)["sheets"][0]["pieces"][0]["at"]

    assert [after("try_next_place", name) for _ in range(len(places) + 1)] == [*places, None]
    assert [after("tap_cell", *places[1], name) for _ in range(2)] == [places[1], None]
    assert after("lay", name, [9, 0]) == [9, 0]
    assert "outer wall" in tab.view["sheets"][0]["caption"]
    assert after("lay", name, None) is None


def test_the_closing_picture_and_the_transcript_are_handed_over_as_files():
    tab = Bridge("labyrinth", texts=saved_labyrinth())
    for line in (*WIN.splitlines(), "picture mine.png"):
        tab.send("say", line)
    picture = tab.view["told"][-1]["attachment"]
    assert ElementTree.fromstring(picture["text"]).tag.endswith(picture["name"][-3:])
    assert tab.send("say", "quit")["is_closed"]

    tab = in_dungeon()
    for line in ("transcript", "read the notice", "transcript off"):
        tab.send("say", line)
    assert "> read the notice" in tab.view["told"][-1]["attachment"]["text"]


def test_a_reload_after_a_game_of_labyrinth_shows_its_replay_and_the_menu_starts_afresh():
    tab = Bridge("labyrinth", texts=saved_labyrinth())
    for line in WIN.splitlines():
        tab.send("say", line)
    assert tab.view["sheets"][0]["_type"] == "Animation"
    for _ in range(2):
        reloaded = Bridge(tab.address, texts=tab.texts)
        assert (reloaded.address, reloaded.view["sheets"]) == (tab.address, tab.view["sheets"])
    assert Bridge("labyrinth", texts=tab.texts).view["sheets"] == []
    assert Bridge(tab.address).view["sheets"] == []


def test_what_is_drawn_is_saved_for_the_desktop_and_can_be_undone():
    tab = in_dungeon(guided=False)
    drawn = Paper().with_line((0, 0), (3, 0)).with_note((1, 1), "dog")

    def saved():
        return resumed_dungeon(tab.texts).panels().sheets[0].paper

    tab.send("draw_line", 0, 0, 3, 0)
    tab.send("write_note", 1, 1, "dog")
    tab.send("erase", [[0.5, 0], [1.5, 0]])
    assert saved() == drawn._replace(strokes=drawn.strokes[2:])
    tab.send("say", "wait")
    assert tab.send("undo_drawing")["sheets"][0]["can_undo"]
    assert saved() == drawn
    for line in ("menu", "first dungeon half", "classic"):
        tab.send("say", line)
    assert not tab.view["sheets"][0]["can_undo"]


def test_each_adventure_needs_neither_the_other_nor_a_library(root):
    program = """
import sys
from web_bridge import Bridge
game, other = sys.argv[1:]
for name in (f"fossoyeur.adventure.{other}", "numpy", "PIL", "prompt_toolkit", "platformdirs"):
    sys.modules[name] = None
tab = Bridge(game)
for line in ("", "", "help", "transcript", "save", "resign", "yes", "picture"):
    tab.send("say", line)
    while tab.view["has_more"]:
        tab.send("go_on")
assert tab.view["sheets"]
"""
    for games in (("dungeon", "labyrinth"), ("labyrinth", "dungeon")):
        subprocess.run(
            [sys.executable, "-c", program, *games], cwd=root / "tests/support", check=True
        )
