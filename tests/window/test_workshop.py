from pathlib import Path

import pygame
import pytest

from fossoyeur import design
from fossoyeur.common.language import set_language
from fossoyeur.designer.editor.drafts import Drafts
from fossoyeur.designer.squares import wall_votes
from fossoyeur.module.scenes.pack import pack_scene_from
from fossoyeur.module.scenes.workshop.editor import EditorScene
from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.grid import EDGES
from fossoyeur.rules.turns import Result

from examples import save_paths
from lines import line_for

OWN, HIDDEN = "AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC"
HAND_WRITTEN = f"# mine\nown: {OWN}\nhidden: {HIDDEN}\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mine.txt").write_text(HAND_WRITTEN, "utf-8")
    return tmp_path / "mine.txt"


@pytest.fixture
def editor(window, path):
    game = window()
    game.app.show(EditorScene(game.app, path))
    game.think()
    return game


def click_edge(game, grid, edge, button=pygame.BUTTON_LEFT):
    game.click_at(game.widget(grid).edge_centre(edge), button)


def test_a_click_shows_its_problem_in_the_same_frame_and_the_fix_keeps_the_click(editor):
    scene, before = editor.scene, editor.screenshot()
    assert scene.assessment().code == design.rate(scene.editor.design).code
    click_edge(editor, "hidden", (0, 1))
    assert scene.editor.design.hidden == "MVZPBVNGMVNRRYJC"
    assert "A loop runs through" in scene.assessment().lines[0][1]
    assert editor.screenshot().get_buffer().raw != before.get_buffer().raw
    assert not editor.widget("play_test").enabled
    editor.click("fix or copy")
    assert scene.assessment().difficulty == design.rate(scene.editor.design).difficulty
    assert wall_votes(scene.editor.design.hidden)[0, 1] == 0
    editor.click("undo", "undo")
    assert (scene.editor.design.hidden, scene.editor.is_saved) == (HIDDEN, True)
    editor.keys("y", mod=pygame.KMOD_CTRL)
    assert scene.editor.design.hidden == "MVZPBVNGMVNRRYJC"


def test_regenerating_keeps_locked_edges_and_meets_the_level(editor):
    model, locked = editor.scene.editor, EDGES[:6]
    for edge in locked:
        click_edge(editor, "hidden", edge, pygame.BUTTON_RIGHT)
    editor.click("level", "level")
    for _ in range(5):
        former = model.design.hidden
        editor.click("regenerate hidden")
        assert model.design.hidden != former
        assert all(wall_votes(model.design.hidden)[e] == wall_votes(HIDDEN)[e] for e in locked)
        assert (model.design.own, design.rate(model.design).difficulty) == (OWN, 2)
    for edge in EDGES[6:]:
        click_edge(editor, "hidden", edge, pygame.BUTTON_RIGHT)
    editor.click("regenerate hidden")
    assert "No other maze fits" in editor.app.notice.look(editor.app.now)


def test_a_trap_is_searched_for_and_simulating_reports_it(window, monkeypatch):
    monkeypatch.setattr("fossoyeur.module.scenes.workshop.editor.fresh_seed", lambda: 1)
    game = window()
    game.app.show(EditorScene(game.app, Path("starter")))
    game.think()
    former = game.scene.editor.design
    game.click("trap", "regenerate own")
    game.think()
    assert game.scene.editor.design.own != former.own
    assert game.scene.editor.design.hidden == former.hidden
    game.click("simulate")
    game.think()
    assert game.scene.assessment().lines[-1][1].startswith("Trap: a dig on turn 3 is a strike")


def test_the_keyboard_alone_builds_and_locks(editor):
    editor.tab_to("own")
    editor.keys("up")
    editor.keys("right", mod=pygame.KMOD_SHIFT)
    editor.keys("up", mod=pygame.KMOD_CTRL)
    model = editor.scene.editor
    assert (wall_votes(model.design.own)[8, 9], model.locks) == (2, {("own", (4, 8))})


def test_typing_is_edited_in_place_and_undone_whole(editor):
    editor.click("title")
    editor.type("Ночь x")
    editor.keys("backspace", "backspace", "home", "delete")
    editor.type("Д")
    assert editor.scene.editor.design.title == "Дочь"
    editor.post(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_CTRL)
    editor.post(pygame.TEXTINPUT, text="ф")
    editor.type("New")
    assert editor.scene.editor.design.title == "New"
    editor.click("undo")
    assert editor.scene.editor.design.title == ""


def test_locks_follow_their_layout_round_the_pack(editor):
    model = editor.scene.editor
    click_edge(editor, "own", (0, 1), pygame.BUTTON_RIGHT)
    editor.click("add", "duplicate", "earlier", "earlier", "delete")
    assert (len(model.pack), model.design.own, model.locks) == (2, OWN, {("own", (0, 1))})
    editor.click("later", "next")
    assert (model.pack[1].own, model.state.place, model.locks) == (OWN, 0, set())


def test_saving_keeps_a_copy_of_a_hand_written_file_once(editor, path):
    for _ in range(2):
        editor.click("regenerate own")
        editor.keys("s", mod=pygame.KMOD_CTRL)
        assert design.load(path) == editor.scene.editor.pack
    assert [copy.read_text("utf-8") for copy in path.parent.glob("*.bak")] == [HAND_WRITTEN]


def test_unsaved_work_survives_a_crash_until_it_is_saved(editor, window, path):
    click_edge(editor, "own", (0, 1))
    click_edge(editor, "own", (0, 4), pygame.BUTTON_RIGHT)
    editor.wait(1)
    state = editor.scene.editor.state
    editor.scene.files.flush()
    editor.scene.leave = lambda: None
    game = window()
    game.click("workshop")
    assert (game.scene.editor.state, game.scene.editor.path) == (state, path)
    game.keys("s", mod=pygame.KMOD_CTRL)
    game.close()
    assert Drafts().recover() is None


def test_a_damaged_draft_is_kept_aside(window, home):
    (home / "drafts").mkdir(parents=True)
    (home / "drafts" / "a.json").write_text('{"version": 1, "pack": "own')
    game = window()
    game.click("workshop")
    game.wait(1)
    assert "kept as a.json.damaged-1" in game.app.notice.look(game.app.now)


def test_opening_another_file_asks_about_unsaved_work(editor, path):
    other = path.with_name("other.txt")
    design.save(design.generate(3, seed=1), other)
    editor.click("regenerate own")
    edited = editor.scene.editor.pack
    editor.click("open", "save")
    editor.keys("escape")
    editor.click("open", "entry other.txt")
    assert (design.load(path), editor.scene.editor.pack) == (edited, design.load(other))
    editor.click("save_as", "entry mine.txt", "keep")
    editor.keys(*["backspace"] * 9)
    editor.type("third")
    editor.keys("return")
    assert (design.load(path), design.load(path.with_name("third.txt"))) == (
        edited,
        design.load(other),
    )


def test_a_play_test_and_the_solver_use_the_layout_and_lead_back(editor):
    layout = editor.scene.editor.design.playable()
    editor.click("play_test")
    assert editor.view.truth.layout == layout
    editor.click("pause", "menu")
    assert (editor.screen, save_paths()) == ("Editor", [])
    editor.click("watch")
    assert editor.scene.bomb.plan.layouts == (layout,)
    editor.keys("escape")
    assert editor.screen == "Editor"


def test_the_book_is_written_beside_the_file_unless_a_layout_has_a_problem(editor, path):
    click_edge(editor, "own", (0, 1))
    editor.click("publish", "book")
    editor.think()
    assert not path.with_suffix(".pdf").exists()
    editor.click("back", "undo", "publish", "book")
    editor.think()
    assert path.with_suffix(".pdf").read_bytes().startswith(b"%PDF")


def test_the_starter_pack_leads_from_one_layout_to_the_next_and_remembers_wins(window):
    game, pack = window(), design.load("starter")
    game.click("starter", "layout 1")
    game.press(*line_for(game.session, Result.SOLVED))
    game.wait(2000)
    game.wait(2000)
    game.click("next")
    assert game.view.known.own.letters == pack[1].own
    game.click("pause", "menu")
    assert (game.screen, game.widget("layout 2").primary) == ("Pack", True)


def test_a_packs_list_gives_a_reward_again_once_it_is_won(window, path):
    path.write_text(f"{HAND_WRITTEN}reward: Lock 47", "utf-8")
    game = window()
    game.app.show(pack_scene_from(game.app, path))
    assert "reward 1" not in [widget.name for widget in game.scene.widgets]
    game.click("layout 1")
    game.press(*line_for(game.session, Result.SOLVED))
    game.app.show(pack_scene_from(game.app, path))
    game.click("reward 1")
    assert game.app.notice.look(game.app.now) == "Reward: Lock 47"


def test_a_bomb_gets_its_settings_and_one_code_for_all_its_modules(editor):
    editor.click("add", "previous", "settings")
    editor.step_option("modules", 2)
    editor.step_option("opponent", 5)
    editor.click("reward")
    editor.type("Lock 47")
    editor.click("back")
    editor.think()
    plan = share_codes.decode(editor.scene.assessment().code)
    assert (len(plan.layouts), plan.opponent, plan.reward) == (2, "warden", "Lock 47")


def test_a_bomb_asks_for_its_missing_modules_and_moves_as_a_whole(editor):
    model = editor.scene.editor
    model.set("modules", 2)
    assert "lacks 1 module" in editor.scene.assessment().lines[0][1]
    editor.click("level", "add", "add", "kind plan", "add")
    assert design.rate(model.pack[1]).difficulty == 1
    assert [entry.kind for entry in model.pack.entries] == [None, "plan", "plan"]
    bomb = model.pack.entries[0].designs
    editor.click("earlier", "earlier", "next", "next", "later")
    assert (model.pack.entries[2].designs, model.state.place) == (bomb, 3)


def test_a_puzzle_tells_of_a_reward_that_it_takes_from_the_pack(editor):
    editor.scene.editor.set("reward", "4711", of_pack=True)
    editor.click("kind plan")
    editor.think()
    assert editor.scene.assessment().lines[0][1] == "Reward: 4711"


def test_a_puzzle_is_built_proved_and_mended_in_the_designers_own_maze(editor, path):
    editor.click("kind deduce", "tool pieces")
    editor.click_at(editor.widget("hidden").cell_centre(6), pygame.BUTTON_RIGHT)
    editor.click("tool turns", "key C2", "key C4", "key D1", "key D1", "key A1", "take back")
    editor.think()
    model = editor.scene.editor
    assert (len(model.design.puzzle.turns), model.design.puzzle.start.pawn_hidden) == (2, 6)
    assert len({rival.answer for rival in editor.scene.assessment().rivals}) == 2
    editor.click("suggestion")
    editor.think()
    editor.keys("s", mod=pygame.KMOD_CTRL)
    saved = design.load(path)[0]
    assert (saved, saved.hidden) == (model.design, HIDDEN)
    assert design.solve(saved).code == editor.scene.assessment().code
    editor.click("play_test")
    assert editor.screen == "Puzzle"


def test_a_plans_limit_follows_its_graves_and_stays_out_of_the_history(editor):
    editor.click("kind plan", "tool graves")
    editor.think()
    model = editor.scene.editor
    without = model.design.puzzle.limit
    editor.click_at(editor.widget("hidden").cell_centre(4))
    editor.think()
    assert model.design.puzzle.limit == len(design.solve(model.design).answer) > without
    editor.click("undo", "undo")
    assert model.is_saved


def test_a_published_picture_keeps_the_hidden_maze_secret_unless_asked(editor, path):
    editor.click("publish", "svg")
    editor.think()
    assert "Hidden grid" not in path.with_name("mine-1.svg").read_text(encoding="utf-8")
    editor.step_option("subject", -1)
    editor.click("svg")
    editor.think()
    assert "Hidden grid" in path.with_name("mine-1.svg").read_text(encoding="utf-8")


def test_the_campaign_opens_like_any_pack(window):
    game = window()
    game.app.show(EditorScene(game.app, Path("campaign")))
    game.think()
    assert game.scene.assessment().code == design.load("campaign").entries[0].code
    assert game.scene.editor.is_saved


@pytest.mark.parametrize("language", ["fr", "ru"])
def test_the_settings_and_the_puzzles_controls_fit(editor, overflows, language):
    set_language(language)
    editor.scene.editor.set("reward", "4711", of_pack=True)
    editor.click("settings")
    editor.step_option("variant", -1)
    editor.step_option("scope")
    editor.click("back", "level", "kind deduce")
    editor.think()
    assert editor.scene.editor.design.settings.variant == "both"
    assert overflows == set()
