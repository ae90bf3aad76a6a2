import pygame
import pytest

from fossoyeur.common.language import set_language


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
