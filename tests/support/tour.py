"""A walk through every screen of the window, starting from the menu."""

from fossoyeur.rules.turns import Result

from lines import line_for


def tour(game):
    for part in (_tutorial, _puzzles, _side_screens, _coach, _workshop, _games):
        part(game)


def _tutorial(game):
    game.click("tutorial")
    game.point_at(game.square_box("A1").center)
    game.click("next", "next")
    game.press("B1", "A1", "C2", "D2", "D1", "A1", "A1", "D1")
    game.click("next")
    game.press("D1", "A1", "D2")
    game.click("menu")


def _puzzles(game):
    game.click("campaign", "level 7", "back", "play", "hint", "give_up", "back", "back", "puzzles")
    for _ in range(3):
        for grade in (1, 4):
            game.step_option("grade", grade)
            game.click("practise")
            game.think()
            game.click("hint", "hint", "give_up")
            for _ in game.view.pages:
                game.keys("page down")
            game.click("back")
        game.step_option("kind")
        for _ in range(12):
            game.step_option("theme")
        game.step_option("kind")
        game.step_option("kind", -1)
    game.click("back")


def _side_screens(game):
    game.click("settings", "back", "manual", "back", "code")
    game.keys(*"1u", "return", "backspace", "return")
    game.click("back")


def _coach(game):
    game.click("statistics")
    game.think()
    game.click("back", "daily", "start", "odds", "facts", "facts", "table", "check")
    for press in line_for(game.session, Result.SOLVED):
        for _ in range(2):
            game.click("hint")
            game.think()
        game.press(press)
    game.wait(2000)
    game.wait(2000)
    game.click("review")
    for _ in range(5):
        game.think()
        game.click("next")
    game.click("back", "menu", "daily", "back", "statistics")
    game.click("history")
    game.think()
    game.click("back", "back", "watch")
    game.think()
    game.click("menu", "solo")
    game.step_option("opponent", 5)
    game.click("back", "missions", "before_dawn")
    game.think()
    game.click("back", "back")


def _workshop(game):
    game.click("starter")
    game.think()
    game.click("open", "back", "back", "workshop")
    game.think()
    for _ in range(5):
        game.click("level", "regenerate hidden")
    for edge in ((0, 1), (0, 4), (5, 6), (10, 14)):
        game.click_at(game.widget("hidden").edge_centre(edge))
    game.click("fix or copy", "publish", "svg")
    game.think()
    game.click("back", "save", "back", "new", "discard", "play_test", "pause", "menu", "menu")


def _games(game):
    game.click("solo", "start")
    game.press(*line_for(game.session, Result.SOLVED))
    game.wait(2000)
    game.wait(2000)
    game.click("menu", "defuser")
    game.step_option("modules", -1)
    game.click("start", "start")
    game.press(*line_for(game.session, Result.STRIKE))
    game.click("pause", "copy", "menu", "continue", "give up 0", "back", "practice", "start")
    game.press("D1", "D4", "C2")
    game.click("grids", "pause", "menu", "defuser", "start", "start")
    game.wait(1)
    game.wait(10**8)
    game.wait(2000)
    game.think()
