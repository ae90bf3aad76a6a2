"""Puzzles and the campaign, through the window."""

import pygame
import pytest

from fossoyeur import design
from fossoyeur.drawing.grids import centre_of, middle_of
from fossoyeur.game.puzzles.progress import Mark
from fossoyeur.game.puzzles.session import Offer, PuzzleSession
from fossoyeur.module.scenes import code_entry
from fossoyeur.puzzles import bank
from fossoyeur.puzzles.model import Kind
from fossoyeur.rules.grid import EDGES

from examples import cell, profile
from solving import right_words, wrong_answer


def puzzle_of(kind, grade=3):
    return PuzzleSession(profile(), Offer(bank.entries(kind, grade)[0].puzzle))


def click_grid(game, point, button=pygame.BUTTON_LEFT):
    game.click_at(game.widget("hidden grid").frame.to_page(point), button)


def give(game, words):
    for word in words:
        if game.view.puzzle.ask is None or word in ("wall", "passage"):
            game.click(word)
        else:
            click_grid(game, centre_of(cell(word)))
            game.click("answer")


@pytest.mark.parametrize("size", [(1280, 720), (640, 690)])
@pytest.mark.parametrize("kind", Kind)
def test_each_kind_is_solved_by_mouse(window, kind, size):
    game = window(puzzle_of(kind))
    game.resize(size)
    give(game, right_words(game.view))
    assert game.view.mark is Mark.PERFECT
    game.click("explain", "later")
    assert game.widget("message").look(0)[1] == game.view.pages[1].step.sentence


@pytest.mark.parametrize("kind", Kind)
def test_each_kind_is_solved_by_keyboard(window, kind):
    game = window(puzzle_of(kind))
    game.keys(*"".join(right_words(game.view)).lower(), *["return"] * (kind is Kind.DEDUCE))
    assert (game.view.stage, game.scene.focus.name) == ("solved", "done")


def test_a_slide_moves_the_pieces_on_both_grids_at_once(window):
    def places():
        grids = (game.widget(name) for name in ("own grid", "hidden grid"))
        return [grid.look(game.app.now).tokens[0].places for grid in grids]

    for entry in bank.entries(Kind.PLAN, 3):
        game = window(PuzzleSession(profile(), Offer(entry.puzzle)))
        before = places()
        game.click(right_words(game.view)[0])
        game.wait(150)
        during = places()
        game.wait(1000)
        if all(len({*each}) == 3 for each in zip(before, during, places(), strict=True)):
            return
    raise AssertionError("no slide was seen on its way on both grids")


def test_a_wrong_answer_is_refuted_and_the_pencil_outlasts_it(window):
    game = window(puzzle_of(Kind.DEDUCE))
    puzzle = game.view.puzzle
    edge = next(each for each in EDGES if each not in puzzle.walls | puzzle.passages)
    click_grid(game, middle_of(edge))
    click_grid(game, centre_of(5), pygame.BUTTON_RIGHT)
    give(game, [wrong_answer(puzzle)])
    assert game.widget("message").look(0)[:2] == (
        "That is not it.",
        game.view.pages[0].step.sentence,
    )
    game.click("retry")
    assert (game.view.pencil.mark_on(edge), game.view.pencil.you) == ("#", {5})


def test_the_campaign_is_the_first_offer_and_leads_on(window):
    game = window()
    game.keys("return")
    assert (game.screen, game.scene.focus.name) == ("Campaign", "tutorial")
    game.click("play")
    give(game, right_words(game.view))
    game.click("next")
    assert game.view.challenge.number == 2
    game.click("back")
    assert (game.screen, list(game.scene.standing), game.scene.focus.name) == (
        "Campaign",
        [1],
        "play",
    )


def test_endless_and_daily_puzzles_move_the_rating(window):
    game = window()
    game.click("daily", "puzzle 1")
    give(game, right_words(game.view))
    rating = game.view.rating
    game.click("back")
    assert (game.screen, game.scene.focus.name) == ("Daily", "puzzle 2")
    game.click("back", "puzzles", "endless")
    game.think()
    game.click("give_up", "back")
    assert game.scene.progress.rating < rating


def test_practice_opens_the_kind_that_is_chosen(window):
    game = window()
    game.click("puzzles")
    game.step_option("kind", 2)
    game.step_option("grade", 2)
    game.click("practise")
    game.think()
    assert (game.view.puzzle.kind, game.view.grade, game.view.rating) == (Kind.PLAN, 2, None)


def test_a_pasted_code_opens_its_puzzle(window, monkeypatch):
    entry = bank.entries(Kind.FORCE, 4)[0]
    monkeypatch.setattr(code_entry, "pasted_text", lambda: f"**{entry.code}** is a good one")
    game = window()
    game.click("code", "paste", "start")
    assert game.view.puzzle == entry.puzzle


def test_a_pasted_link_opens_its_pack(window, monkeypatch, root):
    link = (root / "tests" / "samples" / "pack-link-v1.txt").read_text("utf-8")
    monkeypatch.setattr(code_entry, "pasted_text", lambda: link)
    game = window()
    game.click("code", "paste")
    assert game.scene.pack.title == "Escape room"


@pytest.mark.parametrize("size", [(1280, 720), (760, 900)])
@pytest.mark.parametrize("language", ["fr", "ru"])
def test_the_campaigns_words_fit_their_places(window, overflows, text_only, language, size):
    game = window()
    game.resize(size)
    game.click(language, "campaign")
    levels = design.load("campaign").entries
    wordiest = sorted((each for each in levels if each.kind), key=lambda each: -len(each.note))
    for level in wordiest[:4]:
        game.click(f"level {level.number}", "hint", "give_up")
        for _ in game.view.pages:
            game.keys("page down")
        game.click("back")
    assert overflows == set()


def test_a_chapters_bomb_opens_with_its_note_and_goes_off_at_its_limit(window):
    game = window()
    game.click("campaign", "level 7")
    assert game.screen == "Briefing"
    game.click("start")
    game.press("A4")
    game.click("pause", "menu", "level 7", "resume")
    assert game.view.status.turn_count == 1, "a bomb that was left goes on where it was"
    game.press(*["A4"] * game.view.status.turns_left)
    for _ in range(2):
        game.wait(2000)
    assert (game.screen, game.scene.defused) == ("Ending", False)
    game.click("exit")
    assert game.screen == "Campaign"
