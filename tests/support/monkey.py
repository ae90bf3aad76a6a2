"""Seeded random input for the real window, on every screen."""

from collections import Counter
from unittest import mock

import pygame

from fossoyeur.common.disk import home_folder
from fossoyeur.module.scenes.file_chooser import FileChooser
from fossoyeur.module.scenes.parts import document_job
from fossoyeur.rules.chance import Chance

KEYS = [
    *"abcd1234hlmnoprsuvyz",
    *("tab", "return", "space", "backspace", "delete", "home", "end", "page up", "page down"),
    *("up", "down", "left", "right"),
]
MODIFIERS = [0] * 6 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL]
TEXTS = [
    "1",
    "2",
    "up",
    "look",
    "map",
    "help",
    "назад",
    "é",
    " ",
    "<b>&",
    "\x1b[2J",
    "🙂",
    "w" * 90,
]
WAITS = [1, 16, 16, 100, 700, 700, 3000]
EVENTS_A_VISIT = 250


def drive(game, seed, events):
    """Returns how many events each screen took."""
    chance, screens = Chance("monkey", seed), Counter()
    pick, home = FileChooser._pick, home_folder().resolve()

    def pick_at_home(chooser, path):
        if path.resolve().is_relative_to(home):
            pick(chooser, path)

    with (
        mock.patch.object(FileChooser, "_pick", pick_at_home),
        mock.patch.object(document_job, "open_document", lambda path: False),
    ):
        for number in range(events):
            if number % EVENTS_A_VISIT == 0:
                game.think(rounds=1)
                game.app.go_home()
            screens[game.screen] += 1
            chance.weighted(_ACTIONS)(game, chance)
            game.app.running = True
    return screens


def _anywhere(chance):
    return chance.below(1320) - 20, chance.below(760) - 20


def _click_a_widget(game, chance):
    boxes = [widget.box for widget in game.scene.widgets if widget.interactive]
    box = chance.choice(boxes)
    point = box.x + chance.below(box.width), box.y + chance.below(box.height)
    game.click_at(point, chance.choice([1, 1, 1, 3]))


def _enter_a_line(game, chance):
    game.type(chance.choice(TEXTS))
    game.keys("return")


def _half_a_click(game, chance):
    kind = chance.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
    game.post(kind, pos=game.to_window(_anywhere(chance)), button=1 + chance.below(5))


def _window_event(game, chance):
    game.post(chance.choice([pygame.WINDOWLEAVE, pygame.WINDOWMINIMIZED, pygame.WINDOWEXPOSED]))


def _drop_a_file(game, chance):
    files = sorted(path for path in home_folder().rglob("*.*") if path.suffix != ".tmp")
    game.post(pygame.DROPFILE, file=str(chance.choice([home_folder() / "missing", *files])))


_ACTIONS = [
    (_click_a_widget, 70),
    (lambda game, chance: game.keys(chance.choice(KEYS), mod=chance.choice(MODIFIERS)), 60),
    (lambda game, chance: game.wait(chance.choice(WAITS)), 30),
    (lambda game, chance: game.point_at(_anywhere(chance)), 14),
    (lambda game, chance: game.type(chance.choice(TEXTS)), 10),
    (lambda game, chance: game.post(pygame.MOUSEWHEEL, y=chance.below(7) - 3), 4),
    (_enter_a_line, 10),
    (_half_a_click, 6),
    (lambda game, chance: game.keys("escape"), 2),
    (lambda game, chance: game.wait(10**6), 1),
    (_window_event, 2),
    (_drop_a_file, 1),
]
