import pygame
import pytest

from fossoyeur.adventure.labyrinth.maps.files import parse_map
from fossoyeur.adventure.labyrinth.play.setup import GameOptions
from fossoyeur.adventure.labyrinth.play.story import labyrinth_story
from fossoyeur.adventure.panels import (
    Button,
    Buttons,
    Drawing,
    Fact,
    Facts,
    Link,
    Panels,
    SquaredPaper,
)
from fossoyeur.adventure.paper import Paper
from fossoyeur.adventure.story import Passage
from fossoyeur.common.language import set_language
from fossoyeur.drawing.shapes import Picture, Tile
from fossoyeur.module.scenes.adventure import AdventureScene

from labyrinths import SMALL_MAP, WIN


def say(game, line):
    game.type(line)
    game.keys("return")
    game.think()


def text_of(game):
    return " ".join(line.text for line in game.scene.transcript.lines)


def opened(window, entry):
    game = window()
    game.click(entry)
    game.think()
    return game


def test_the_menu_leads_to_labyrinth_which_is_there_again_after_leaving(window):
    game = opened(window, "labyrinth")
    for line in ("1", "0", "up", "bomb left", "quit"):
        say(game, line)
    game.keys("escape")
    assert game.screen == "Menu"
    game = opened(window, "labyrinth")
    say(game, "log")
    assert "bomb" in text_of(game).lower()


def test_the_menu_leads_to_dungeon_with_completion_and_history(window):
    game = opened(window, "dungeon")
    for line in ("1", "1"):
        say(game, line)
    assert "A Jar of Plums" in text_of(game)
    game.type("open cupb")
    game.keys("tab")
    assert game.scene.line == "open cupboard "
    say(game, "")
    assert "torch" in text_of(game)
    game.keys("up")
    assert game.scene.line == "open cupboard "


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
def test_a_long_answer_is_shown_from_its_start_and_enter_turns_the_page(window, language):
    set_language(language)
    game = opened(window, "labyrinth")
    for line in ("1", "0"):
        say(game, line)
    game.type("rules")
    game.keys("return")
    game.type("help")
    game.keys("return")
    game.think(rounds=5)
    game.post(pygame.MOUSEWHEEL, y=100)
    game.wait(1)
    lines = len(game.scene.transcript.lines)
    assert game.scene.transcript.has_more
    while game.scene.transcript.has_more:
        game.keys("return")
    game.think()
    assert len(game.scene.transcript.lines) == lines


class Notepad:
    """A story that only keeps what is typed and drawn."""

    prompt = ">"
    is_closed = False
    autosave = None

    def __init__(self):
        self.lines = []
        self.paper = Paper()

    def opening(self):
        return [Passage("Hello")]

    def answer(self, line):
        self.lines.append(line)
        return []

    def completions(self):
        return ["échelle"]

    def edit(self, change):
        self.paper = change
        return []

    def panels(self):
        plan = Drawing(
            "Map", Picture((Tile((0, 0), 1, (0, 0, 0)),)), links=(Link((0, 0), 1, "hall"),)
        )
        ways = Buttons("Ways", tuple(Button(f"Door {n}", str(n)) for n in range(30)))
        carried = Facts("Carried", (Fact("Torch", line="examine torch"),))
        return Panels((SquaredPaper("Paper", self.paper), plan), (carried, ways))


def showing(window, begin):
    game = window()
    game.app.show(AdventureScene(game.app, "Title", begin))
    game.think()
    return game


@pytest.fixture
def notepad(window):
    story = Notepad()
    return showing(window, lambda: story), story


@pytest.fixture
def duel(window):
    options = GameOptions(map_file=parse_map(SMALL_MAP))
    return showing(window, lambda: labyrinth_story(options))


def drag(game, start, end):
    game.drag(start, end)
    game.think(rounds=4)


def click_item(game, label):
    items = game.scene.groups.items
    game.click_at(next(box for box, item in items if getattr(item, "label", "") == label).center)
    game.think()


@pytest.mark.parametrize(("key", "mod"), [("v", pygame.KMOD_CTRL), ("insert", pygame.KMOD_SHIFT)])
def test_a_pasted_block_is_a_command_for_each_line(notepad, monkeypatch, key, mod):
    game, story = notepad
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "one\r\n\r\ntwo\rthree\n")
    game.keys(key, mod=mod)
    game.keys("return")
    game.think(rounds=5)
    assert story.lines == ["one", "two", "three"]


def test_tab_completes_after_an_apostrophe(notepad):
    game, _ = notepad
    game.type("prends l'ech")
    game.keys("tab")
    assert game.scene.line == "prends l'échelle "


def test_facts_buttons_and_links_type_their_lines(notepad):
    game, story = notepad
    click_item(game, "Torch")
    game.point_at(game.widget("groups").box.center)
    game.post(pygame.MOUSEWHEEL, y=-100)
    game.wait(1)
    click_item(game, "Door 29")
    game.click("tab 1", "sheet")
    game.think()
    assert story.lines == ["examine torch", "29", "hall"]


def test_squared_paper_takes_lines_and_notes_and_forgives_mistakes(notepad):
    game, story = notepad
    view = game.scene.view
    at = view.projection.to_page
    drag(game, at((0.1, 0.2)), at((2.9, -0.1)))
    game.click_at(at((1.5, 1.5)))
    game.type("dog")
    game.keys("escape")
    game.think()
    drawn = Paper().with_line((0, 0), (3, 0)).with_note((1, 1), "dog")
    assert (story.paper, story.lines, game.scene.line) == (drawn, [], "")
    game.click_at(view.tool_boxes["eraser"].center)
    drag(game, at((0, 0)), at((3, 0)))
    assert story.paper.strokes == ()
    game.keys("z", mod=pygame.KMOD_CTRL)
    game.click("menu")
    assert story.paper == drawn


def test_arrow_keys_play_labyrinth_until_something_is_typed(duel):
    duel.keys("right", "return")
    duel.think(rounds=5)
    assert "Ann takes it" in text_of(duel) or "Ann has the treasure" in text_of(duel)
    duel.keys("left", mod=pygame.KMOD_SHIFT)
    duel.think()
    assert "Bob (step, action)> shoot west" in text_of(duel)
    duel.type("x")
    duel.keys("left")
    duel.think()
    assert "go west" not in text_of(duel)


def test_a_piece_is_dragged_from_the_tray_onto_the_notebook_and_off_again(duel):
    say(duel, "right, end")
    view = duel.scene.view
    ((slot, piece),) = view.slots
    place = view.projection.to_page(piece.places[0])
    drag(duel, slot.center, place)
    assert (view.sheet.pieces[0].at, "it fits" in view.sheet.caption) == (piece.places[0], True)
    duel.keys("f2")
    duel.think()
    assert view.sheet.pieces[0].at == piece.places[1]
    for way, (across, down) in (("up", (0, -1)), ("down", (0, 0))):
        duel.keys(way, mod=pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
        duel.think()
        assert view.sheet.pieces[0].at == (piece.places[1][0] + across, piece.places[1][1] + down)
    drag(duel, view.projection.to_page(piece.places[1]), (5, 5))
    assert view.sheet.pieces[0].at is None


def test_the_replay_plays_by_itself_and_can_be_paused_and_wound_back(duel):
    for line in WIN.splitlines():
        say(duel, line)
    view, before = duel.scene.view, duel.screenshot()
    duel.wait(1500)
    assert view.frame == 1
    assert pygame.image.tobytes(duel.screenshot(), "RGB") != pygame.image.tobytes(before, "RGB")
    duel.keys("f2")
    duel.wait(9000)
    assert view.frame == 1
    duel.click_at(view.controls[1].midleft)
    assert view.frame == 0


@pytest.mark.parametrize("size", [(640, 360), (640, 690), (700, 1400), (1000, 1000), (2400, 700)])
def test_the_panels_fit_any_window(duel, size):
    duel.resize(size)
    for _ in range(2):
        boxes = [widget.box for widget in duel.scene.widgets]
        assert all(duel.scene.page.contains(box) for box in boxes)
        assert all(box.collidelistall(boxes) == [index] for index, box in enumerate(boxes))
        assert duel.scene.transcript.box.height > 200
        duel.keys("f4")
