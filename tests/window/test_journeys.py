"""Whole visits to the window, as a player makes them."""

import time

import pygame
import pypdfium2

from fossoyeur.common.language import current_language
from fossoyeur.game.intents import Resume
from fossoyeur.game.notes import Mark
from fossoyeur.game.state import Mode
from fossoyeur.module.scenes import code_entry
from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.turns import Result

from examples import plan, save_paths, session, settings_file
from lines import line_for


def test_by_mouse_from_the_menu_to_a_defused_bomb(window):
    game = window()
    game.click("solo", "start")
    assert game.view.status.remaining_ms > 899_000
    game.press(*line_for(game.session, Result.SOLVED))
    game.wait(2000)
    assert (game.screen, game.scene.defused) == ("Ending", True)
    assert save_paths() == []


def test_by_keyboard_from_the_menu_to_an_explosion(window):
    game = window()
    game.tab_to("defuser")
    game.keys("return")
    game.tab_to("strikes")
    game.keys("left")
    game.tab_to("start")
    game.keys("return")
    assert game.screen == "Ready", "the clock must wait for the expert"
    game.keys("return")
    assert game.view.mode is Mode.DEFUSER
    for _ in range(2):
        for press in line_for(game.session, Result.STRIKE):
            game.settle()
            game.keys(*press.name.lower())
    game.wait(2000)
    assert (game.screen, game.scene.defused) == ("Ending", False)
    game.keys("return")
    assert game.screen == "Ending", "a key meant for the bomb skipped the ending"
    game.wait(1000)
    game.keys("return")
    assert (game.screen, game.view.status.strikes) == ("Play", 0)


def test_the_clock_runs_out_but_not_while_paused(window):
    game = window(session(seconds=60))
    game.wait(50_000)
    game.keys("escape")
    game.wait(600_000)
    game.click("resume")
    game.wait(1)
    game.wait(9000)
    assert game.screen == "Play"
    game.wait(1100)
    assert (game.screen, game.scene.defused) == ("Ending", False)


def test_the_clock_defaults_to_fifteen_minutes_a_module_and_can_be_off(window):
    game = window()
    game.click("defuser")
    game.step_option("modules", 2)
    game.click("start", "start")
    assert round(game.view.status.remaining_ms / 60_000) == 45
    game.click("pause", "menu", "defuser")
    game.step_option("minutes", -10)
    game.click("start", "start")
    assert game.view.status.remaining_ms is None


def test_several_modules_are_solved_in_any_order(window):
    game = window(session(Mode.DEFUSER, modules=2))
    game.click("module 2")
    for module in (1, 0):
        assert game.view.selected == module
        game.press(*line_for(game.session, Result.SOLVED))
        game.wait(2000)
    assert game.scene.defused


def test_closing_in_mid_game_loses_nothing(window):
    game = window(session())
    game.press("A1", "D2")
    game.click_at(game.widget("hidden sheet").frame.to_page((1, 0.5)))
    game.wait(4321)
    left, game = game.session, window()
    game.click("continue", "game 0")
    game.wait(60_000)
    assert game.screen == "Pause"
    game.click("resume")
    resumed, left = game.view, left.send(Resume())
    assert (resumed.known, resumed.notepad.notes) == (left.known, left.notepad.notes)
    assert resumed.status == left.status
    assert resumed.notepad.notes.hidden.edges_marked(Mark.WALL) == [(0, 1)]


def test_giving_up_takes_two_different_clicks(window):
    session().save()
    game = window()
    game.click("continue", "give up 0", "give up 0")
    assert len(save_paths()) == 1
    game.click("give up 0", "game 0")
    assert save_paths() == []


def test_the_tutorial_teaches_by_doing_and_remembers_its_place(window):
    game = window()
    game.click("tutorial")
    game.press("A1")
    assert (game.scene.tutorial.round.turns, game.scene.tutorial.is_corrected) == ((), False)
    game.click("next", "next")
    game.press("B4", "A1", "C2")
    game = window()
    game.click("tutorial")
    tutorial = game.scene.tutorial
    assert tutorial.lesson.name == "drift"
    assert tutorial.round.positions.you != tutorial.round.positions.you_hidden
    game.press("D2", "D1", "A1", "D3")
    assert [turn.dug for turn in tutorial.round.turns[2:4]] == [None, 6]
    assert tutorial.round.result is Result.STRIKE
    game.click("next")
    game.press("A4", "A2", "A1", "D2")
    assert tutorial.round.result is Result.SOLVED
    game.click("next")
    assert (game.screen, game.app.settings.tutorial_done) == ("Campaign", True)


def test_practice_shows_the_grids_at_will_and_undoes(window):
    game = window()
    game.click("practice", "start")
    game.press("A1", "D1")
    game.click("grids", "undo")
    assert game.widget("hidden grid").look(game.app.now).maze == plan().layouts[0].hidden
    assert len(game.view.known.seen) == 1
    game.keys("r", "u")
    assert "hidden grid" not in [widget.name for widget in game.scene.widgets]
    assert game.view.known.seen == ()


def test_solo_neither_shows_the_grids_nor_undoes(window):
    game = window(session())
    game.press("A1")
    game.keys("r", "u")
    assert "hidden grid" not in [widget.name for widget in game.scene.widgets]
    assert len(game.view.known.seen) == 1


def test_a_share_code_can_be_typed_clicked_or_pasted(window, monkeypatch):
    code = share_codes.encode(plan(seed=9, seconds=300))
    digits = code.replace("-", "")
    monkeypatch.setattr(code_entry, "pasted_text", lambda: f"Try this: {code}!")
    game = window()
    game.click("code")
    game.keys(*digits[:8].lower(), "x", "backspace", "return")
    assert game.screen == "Code"
    game.click(*(f"key {digit}" for digit in digits[8:]), "start")
    assert game.session.share_code() == code
    game.click("pause", "menu", "code", "paste", "start", "resume")
    assert game.session.share_code() == code


def test_settings_apply_at_once_and_persist(window):
    game = window()
    game.click("ru", "settings")
    for name in ("mute", "letters", "reduced_flashing"):
        game.step_option(name)
    game.resize((1000, 600))
    game.close()
    stored = settings_file().current
    assert current_language() == stored.language == "ru"
    assert (stored.mute, stored.letters, stored.reduced_flashing) == (True, False, True)
    assert window().app.display.window.size == (1000, 600)


def test_f11_goes_to_full_screen_and_back(window):
    game = window()
    game.keys("f11")
    assert game.screenshot().get_size() == pygame.display.get_desktop_sizes()[0]
    game.keys("f11")
    assert game.screenshot().get_size() == (1280, 720)


def test_damaged_settings_are_reported_in_the_window(window, home):
    home.mkdir()
    (home / "settings.json").write_text('{\n"mute": 3}')
    assert "line 2, mute" in window().app.notice.look(0)


def test_the_menu_builds_the_manual(window, home):
    game = window()
    game.click("manual")
    game.step_option("language")
    game.click("build")
    deadline = time.monotonic() + 60
    while not game.widget("open").enabled and time.monotonic() < deadline:
        time.sleep(0.02)
        game.wait(20)
    first_page = pypdfium2.PdfDocument(home / "manual-fr-1.pdf")[0]
    assert "Labyrinthe Funéraire" in first_page.get_textpage().get_text_range()
    assert current_language() == "en"


def test_a_rule_seed_can_be_typed(window):
    game = window()
    game.click("defuser")
    game.click_at(game.widget("rule_seed").box.move(20, 20).topleft)
    game.type("23")
    assert game.app.settings.rule_seed == 23
    game.type("7")
    assert game.app.settings.rule_seed == 7
