"""What the squares show and when they take a press, judged from the window's pixels."""

import random
from itertools import combinations

import pygame
import pytest

from fossoyeur import Button, Layout
from fossoyeur.common.language import set_language
from fossoyeur.game.session import Session
from fossoyeur.game.state import GameState, Mode
from fossoyeur.game.views import ModuleView
from fossoyeur.module.widgets.bomb.lights import BLINK, REPLY_AT
from fossoyeur.module.window import speaker
from fossoyeur.module.window.display import Display
from fossoyeur.rules.bomb import BombPlan
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.rounds import PlayerView
from fossoyeur.rules.turns import Observation, Result

import monkey
from examples import COMB, profile, session
from lines import line_for
from tour import tour

FLASH_ON = REPLY_AT + BLINK - 50
FLASH_OFF = REPLY_AT + BLINK + 50


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def grey_difference(first, second):
    """The share of pixels whose grey differs clearly."""
    greys = (pixels(pygame.transform.grayscale(each))[::3] for each in (first, second))
    pairs = list(zip(*greys, strict=True))
    return sum(abs(a - b) > 40 for a, b in pairs) / len(pairs)


def square_after(game, square, *, dug=None, flash, wait=FLASH_ON):
    seen = Observation(Button.parse("D1"), dug, Button.parse(flash), Result.OPEN)
    game.scene.face.show(ModuleView.of(PlayerView(COMB, (seen,))))
    game.wait(wait)
    return game.screenshot(game.square_box(square))


def shown_colours(game):
    """Each square's colour, read beside its letter."""
    surface, to_pixel = game.screenshot(), game.app.stage.canvas.to_pixel
    boxes = (game.square_box(button) for button in BUTTONS)
    return [tuple(surface.get_at(to_pixel((box.centerx - 19, box.centery))))[:3] for box in boxes]


def shows_maze(game):
    own = game.session._game.bomb.rounds[-1].layout.own
    pairs = zip(shown_colours(game), game.view.table.squares(own), strict=True)
    return all(
        abs(a - b) < 30 for shown, colour in pairs for a, b in zip(shown, colour.rgb, strict=True)
    )


def test_the_colours_come_with_a_warning_and_vanish_at_the_first_press(window):
    game = window(session(Mode.DEFUSER))
    game.settle()
    assert shows_maze(game)
    assert "vanish" in game.scene.face.reading().headline
    game.press("A1")
    game.wait(FLASH_OFF)
    assert max(map(max, shown_colours(game))) < 40


def test_letters_are_on_until_turned_off(window):
    game = window(session(Mode.DEFUSER))
    game.settle()
    lettered = game.screenshot(game.square_box("B2"))
    game.keys("l")
    game.wait(1)
    assert grey_difference(lettered, game.screenshot(game.square_box("B2"))) > 0.02


@pytest.mark.parametrize("wait", [FLASH_ON, FLASH_OFF])
def test_every_kind_of_feedback_differs_in_greyscale(window, wait):
    game = window(session(Mode.DEFUSER))
    kinds = {
        "blocked": square_after(game, "D2", flash="D4", wait=wait),
        "good": square_after(game, "D2", dug=0, flash="D4", wait=wait),
        "dug cell": square_after(game, "D2", dug=7, flash="D4", wait=wait),
        "reply": square_after(game, "D2", dug=0, flash="D2", wait=wait),
        "reply on the dug cell": square_after(game, "D2", dug=7, flash="D2", wait=wait),
    }
    for first, second in combinations(kinds, 2):
        assert grey_difference(kinds[first], kinds[second]) > 0.04, (first, second)


@pytest.mark.parametrize("reduced", [False, True])
def test_the_flash_blinks_even_on_white_unless_flashing_is_reduced(window, reduced):
    game = window()
    game.app.change_settings(reduced_flashing=reduced)
    game.click("defuser", "start", "start")
    on, off = (square_after(game, "D2", dug=7, flash="D2", wait=w) for w in (FLASH_ON, FLASH_OFF))
    assert (grey_difference(on, off) > 0.1) is not reduced


def test_clicks_during_the_opening_do_not_lose_the_maze(window):
    game = window(session(Mode.DEFUSER))
    while not shows_maze(game):
        game.click_square("B2")
        game.wait(90)
    game.click_square("B2")
    assert game.view.module.turn_count == 0


@pytest.mark.parametrize("gap", [0, 120, 490])
def test_a_double_click_plays_once(window, gap):
    game = window(session())
    game.press("A1")
    game.wait(gap)
    game.click_square("A1")
    game.wait(5000)
    assert len(game.view.known.seen) == 1


def test_clicks_after_a_strike_do_not_lose_the_new_maze(window):
    game = window(session(Mode.DEFUSER))
    game.press(*line_for(game.session, Result.STRIKE))
    while not shows_maze(game):
        game.click_square("B2")
        game.wait(90)
    assert (game.view.module.turn_count, game.view.status.strikes) == (0, 1)


def test_a_double_click_on_resume_does_not_press_the_square_behind_it(window):
    game = window(session())
    game.settle()
    game.click("pause")
    place = game.widget("resume").box.center
    game.click_at(place)
    assert game.widget("keypad").box.collidepoint(place)
    game.wait(200)
    game.click_at(place)
    assert game.view.known.seen == ()


def test_arrows_and_enter_press_a_square_and_so_does_a_russian_keyboard(window):
    game = window(session())
    game.settle()
    game.keys("return", "right", "down", "return")
    game.settle()
    game.post(pygame.KEYDOWN, key=ord("в"), scancode=pygame.KSCAN_D)
    game.post(pygame.KEYDOWN, key=ord("&"), scancode=pygame.KSCAN_1)
    game.wait(1)
    assert [seen.press.name for seen in game.view.known.seen] == ["B2", "D1"]


def twin_sessions(changed):
    """Two games that differ in one maze alone, with the same code on show."""
    for maze in (COMB, session().view.known.own):
        layout = Layout(**{"own": COMB, "hidden": COMB, changed: maze})
        twin = Session(profile(), GameState.new(Mode.SOLO, BombPlan((layout,))))
        twin.share_code = lambda: "SAME"
        yield twin


@pytest.mark.parametrize(("changed", "keys"), [("hidden", []), ("own", ["p"])])
def test_the_screen_shows_nothing_of_the_hidden_maze_nor_in_a_pause_of_ones_own(
    window, changed, keys
):
    shots = []
    for twin in twin_sessions(changed):
        game = window(twin)
        game.settle()
        game.keys(*keys)
        shots.append(pixels(game.screenshot()))
    assert shots[0] == shots[1]


def test_the_pieces_slide_on_both_grids_at_once(window):
    game = window()
    game.click("tutorial", "next", "next")
    game.press("A1")
    game.wait(180)
    for name in ("own grid", "hidden grid"):
        assert 2.6 < game.widget(name).look(game.app.now).you[1] < 3.4


def test_a_turn_has_its_sounds_unless_muted(window, monkeypatch):
    heard, volumes = [], set()

    class Recorded(str):
        def set_volume(self, share):
            volumes.add(share)

        def play(self):
            heard.append(str(self))

    game = window(session())
    game.app.speaker._sounds = {sound: Recorded(sound) for sound in speaker.Sound}
    monkeypatch.setattr(pygame.mixer, "stop", lambda: None)
    game.app.change_settings(volume=50)
    game.press("D4")
    game.wait(1000)
    assert (heard, volumes) == (["reveal", "press", "blocked", "reply"], {0.25})
    game.keys("m")
    game.press("A1")
    game.wait(1000)
    assert len(heard) == 4


@pytest.mark.parametrize(("device", "sounds"), [("dummy", len(speaker.Sound)), ("none such", 0)])
def test_it_plays_with_or_without_a_sound_device(window, monkeypatch, device, sounds):
    monkeypatch.setenv("SDL_AUDIODRIVER", device)
    game = window(session())
    game.press("A1")
    assert (len(game.view.known.seen), len(game.app.speaker._sounds)) == (1, sounds)


def test_on_a_dense_screen_it_paints_every_pixel_and_clicks_still_land(window, monkeypatch):
    dense = pygame.Surface((2560, 1440))
    monkeypatch.setattr(Display, "surface", property(lambda display: dense))
    game = window(session())
    game.settle()
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.square_box("C3").center, button=1)
    game.wait(1)
    assert game.app.stage.canvas.scale == 2
    assert game.view.known.seen[0].press.name == "C3"


@pytest.mark.parametrize("size", [(640, 360), (1013, 777), (1920, 1080)])
def test_after_random_input_the_patched_picture_equals_a_fresh_one(window, size):
    game, chance = window(session(Mode.PRACTICE, modules=2)), random.Random(size[0])
    game.resize(size)
    keys = [*"abcd1234ulr", "tab", "up", "left", "down", "right", "page down"]
    for step in range(150):
        point = chance.uniform(0, 1280), chance.uniform(60, 720)
        game.point_at(point)
        if chance.random() < 0.5:
            game.click_at(point, chance.choice([1, 1, 3]))
        else:
            game.keys(chance.choice(keys))
        game.wait(chance.choice([16, 100, 700]))
        if step % 15 == 0:
            patched = pixels(game.screenshot())
            game.app.stage.invalidate()
            game.wait(0)
            assert patched == pixels(game.screenshot()), step


def test_every_screen_is_painted_and_its_text_fits(window, overflows):
    tour(window())
    assert overflows == set()


@pytest.mark.parametrize("language", ["fr", "ru"])
def test_all_translated_text_fits_its_place(window, overflows, text_only, language):
    set_language(language)
    tour(window())
    assert overflows == set()


def test_the_squares_follow_the_rule_seed_chosen_in_the_menu(window):
    game = window()
    game.click("defuser")
    game.step_option("rule_seed")
    game.click("start", "start")
    game.settle()
    assert game.view.table.seed == 2
    assert shows_maze(game)


@pytest.mark.parametrize("size", [(320, 240), (1013, 777)])
def test_random_events_reach_many_screens_and_break_none(window, home, monkeypatch, size):
    home.mkdir()
    monkeypatch.chdir(home)
    game = window()
    game.resize(size)
    assert len(monkey.drive(game, size, 750)) >= 4
    game.think()
