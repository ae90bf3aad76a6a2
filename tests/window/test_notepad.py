"""The play screen of a solo game: its notepad, its shapes, and the end of a round."""

from itertools import combinations

import pygame
import pytest

from fossoyeur.game.notes import Mark
from fossoyeur.module.art.canvas import page_filling
from fossoyeur.module.scenes.bomb.play_layout import play_layout
from fossoyeur.rules.turns import Result

from examples import cell, session
from lines import line_for

RIGHT = pygame.BUTTON_RIGHT


def click(game, *points, grid="hidden", button=pygame.BUTTON_LEFT):
    for point in points:
        game.click_at(game.widget(f"{grid} sheet").frame.to_page(point), button)


def drag(game, *points):
    game.drag(*map(game.widget("hidden sheet").frame.to_page, points))


def hidden(game):
    return game.view.notepad.notes.hidden


def test_clicks_mark_edges_and_move_counters(window):
    game = window(session())
    click(game, (1, 0.5), (2, 0.5), (2, 0.5), (1.5, 1.5))
    click(game, (3, 0.5), (2.5, 2.5), button=RIGHT)
    marked = [hidden(game).edges_marked(mark) for mark in list(Mark)[1:]]
    assert marked == [[(0, 1)], [(1, 2)], [(2, 3)]]
    assert (hidden(game).you, hidden(game).pawn) == ({cell("B2")}, {cell("C3")})
    game.click("maybe_piece")
    click(game, (0.5, 0.5))
    assert hidden(game).you == {cell("B2"), cell("A1")}


def test_a_right_click_on_your_counter_moves_the_pawn_there(window):
    game = window(session())
    click(game, (0.5, 3.5), button=RIGHT)
    assert hidden(game).pawn == {cell("A4")}


def test_dragging_draws_walls_and_passages_and_moves_counters(window):
    game = window(session())
    drag(game, (1, 0.5), (1, 2.5))
    drag(game, (1.5, 3.5), (3.5, 3.5), (3.5, 2.5))
    drag(game, (3.5, 0.5), (2.5, 1.5))
    assert hidden(game).edges_marked(Mark.WALL) == [(0, 1), (4, 5), (8, 9)]
    assert hidden(game).edges_marked(Mark.OPEN) == [(11, 15), (13, 14), (14, 15)]
    assert (hidden(game).you, hidden(game).pawn) == ({cell("A4")}, {cell("C2")})
    game.keys("z", "z", "z", "y", mod=pygame.KMOD_LCTRL)
    assert [len(hidden(game).edges_marked(mark)) for mark in (Mark.WALL, Mark.OPEN)] == [3, 0]


def test_the_keyboard_alone_is_enough(window):
    game = window(session())
    game.tab_to("hidden sheet")
    game.keys("right", "return", "right")
    game.keys("down", "return", mod=pygame.KMOD_SHIFT)
    assert (hidden(game).edges_marked(Mark.WALL), hidden(game).you) == ([(2, 6)], {1, 2})


def test_a_turn_chosen_in_the_log_shows_its_notes_and_takes_no_marks(window):
    game = window(session())
    game.press("A1", "A2")
    click(game, (1, 0.5))
    game.click_at(game.widget("log").box.move(100, 40).topleft)
    assert (game.view.notepad.turn, hidden(game).edges_marked(Mark.WALL)) == (1, [])
    click(game, (2, 0.5))
    assert (game.view.notepad.turn, hidden(game).edges_marked(Mark.WALL)) == (None, [(0, 1)])


def test_the_check_rings_a_wrong_note(window):
    game = window(session())
    click(game, (0.5, 0.5))
    game.click("check")
    game.think()
    assert game.widget("wrong on hidden").look(0) == (cell("A1"),)


def test_the_chores_are_an_option_and_the_table_folds_away(window):
    game = window(session())
    assert not game.widget("table").is_on()
    game.click("chores")
    game = window(session(seed=2))
    walls = game.view.known.own.inner_walls
    for first, second in walls:
        assert game.widget("table").is_on()
        middle = (first % 4 + second % 4 + 1) / 2, (first // 4 + second // 4 + 1) / 2
        click(game, middle, grid="own")
    assert not game.widget("table").is_on()
    game.keys("t")
    assert game.widget("table").is_on()


def test_the_last_slide_can_be_repeated_at_once(window):
    game = window(session())
    game.press("B3", "D4")
    game.keys("w", "w")
    game.click("repeat")
    assert [seen.press.name for seen in game.view.known.seen] == ["B3", "D4", "B3", "B3", "B3"]


def test_a_strike_stays_in_view_with_the_clock_stopped_until_the_player_goes_on(window):
    game = window(session())
    losing = line_for(game.session, Result.STRIKE)
    game.press(*losing)
    remaining = game.view.status.remaining_ms
    game.keys("return")
    game.wait(60_000)
    game.think()
    game.click_square("A1")
    assert len(game.scene.view.known.seen) == len(losing)
    assert "Accuracy" in game.widget("card").text.aside
    game.click("review")
    assert game.scene.selected == len(losing) - 1
    first_shown = game.widget("log").look(0).first
    game.click_at(game.widget("log").box.move(100, 40).topleft)
    assert game.scene.selected == first_shown
    game.click("back", "go on")
    assert (game.view.known.seen, game.view.status.strikes) == ((), 1)
    assert remaining - game.view.status.remaining_ms < 50


def test_restart_asks_first_and_the_replay_is_in_the_history(window):
    game = window(session())
    game.press("A1")
    game.click("pause", "restart", "keep", "pause", "restart", "restart")
    assert game.view.known.seen == ()
    game.press(*line_for(game.session, Result.SOLVED))
    game.wait(2000)
    game.wait(1000)
    game.think()
    assert "replay" in game.scene.scorecard.remarks[0]
    game.click("menu", "statistics", "history", "game 0")
    assert game.screen == "Review"


@pytest.mark.parametrize("height", [360, 450, 500, 600, 690, 760, 850, 1000, 1138, 1400])
def test_the_hidden_grid_is_the_largest_part_in_any_shape(height):
    page = page_filling((640, height))
    layout = play_layout(page)
    assert max(layout, key=lambda box: box.width * box.height) is layout.hidden
    assert all(map(page.contains, layout))
    assert not any(first.colliderect(second) for first, second in combinations(layout, 2))
    assert sum(box.width * box.height for box in layout) > 0.78 * page.width * page.height
