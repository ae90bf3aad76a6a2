"""The keyboard, the window's size and its notices, whatever the screen."""

from collections import defaultdict

import pygame
import pytest

from fossoyeur.module.window import display
from fossoyeur.module.window.keys import Key

from examples import session


def presses(game):
    return [seen.press.name for seen in game.view.known.seen]


def test_presses_typed_quickly_are_all_played(window):
    game = window(session())
    game.settle()
    for key in "a3a3a3a3":
        game.keys(key)
        game.wait(150)
    assert presses(game) == ["A3"] * 4


def test_a_quick_click_on_another_square_is_played(window):
    game = window(session())
    game.press("A3")
    game.wait(200)
    game.click_square("B3")
    assert presses(game) == ["A3", "B3"]


def test_alt_with_the_keypads_enter_is_full_screen_and_no_press(window):
    game = window(session())
    game.settle()
    game.keys("right")
    game.post(pygame.KEYDOWN, key=pygame.K_KP_ENTER, mod=pygame.KMOD_LALT)
    game.wait(1)
    assert (game.app.display.fullscreen, presses(game)) == (True, [])


@pytest.mark.parametrize(
    ("modifiers", "direction", "character"), [(0, 2, ""), (pygame.KMOD_NUM, None, "2")]
)
def test_the_keypad_follows_num_lock(monkeypatch, modifiers, direction, character):
    monkeypatch.setattr("sys.platform", "linux")
    two = {"key": pygame.K_KP_2, "scancode": pygame.KSCAN_KP_2}
    key = Key.of(pygame.Event(pygame.KEYDOWN, mod=modifiers, **two))
    assert (key.direction, key.character) == (direction, character)


def test_shift_with_insert_pastes():
    assert Key.of(pygame.Event(pygame.KEYDOWN, key=pygame.K_INSERT, mod=pygame.KMOD_LSHIFT)).pastes
    assert not Key.of(pygame.Event(pygame.KEYDOWN, key=pygame.K_INSERT, mod=0)).pastes


def test_a_held_key_stops_at_the_screens_end(window, monkeypatch):
    game = window()
    game.tab_to("solo")
    held = defaultdict(bool, {pygame.K_RETURN: True})
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: held)
    for _ in range(3):
        game.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    game.wait(1)
    assert game.screen == "Setup"
    game.post(pygame.KEYUP, key=pygame.K_RETURN)
    game.keys("return")
    assert game.screen == "Play"


@pytest.mark.parametrize(("desktop", "density"), [((1280, 720), 1), ((1600, 900), 1.5)])
def test_the_first_window_fits_the_desktop_with_its_frame(monkeypatch, desktop, density):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    width, height = display._within_desktop((1280, 720), density)
    assert 0.8 * desktop[0] < width * density < desktop[0]
    assert height * density <= desktop[1] - 70


def test_a_form_fills_a_narrow_window(window):
    game = window()
    game.click("settings")
    game.resize((640, 690))
    assert game.app.stage.canvas.pixels(game.widget("volume").box).width > 600
    game.step_option("volume", 1)
    game.step_option("volume", -3)
    assert game.app.settings.volume == 70


def test_a_notice_covers_no_button(window):
    game = window(session())
    game.app.tell("A message")
    game.wait(1)
    buttons = [widget.box for widget in game.scene.widgets if widget.clicks]
    assert game.app.notice.covered(game.app.now).collidelist(buttons) == -1
    assert game.app.notice.covered(game.app.now)
