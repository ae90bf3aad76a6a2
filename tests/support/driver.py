"""Drives the real window with posted events and a clock of its own."""

import pygame

from fossoyeur.module.launch import open_window
from fossoyeur.module.scenes.parts.game_routes import show_game
from fossoyeur.rules.buttons import Button

from examples import settings_file


class Driver:
    def __init__(self, session=None, briefed=True):
        self.app = open_window(settings_file())
        if session:
            show_game(self.app, session)
        self.closed = False
        self.wait(0)
        if briefed and self.screen == "Ready":
            self.click("start")

    @property
    def scene(self):
        return self.app.scene

    @property
    def screen(self):
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def session(self):
        return self.scene.session

    @property
    def view(self):
        return self.session.view

    def wait(self, milliseconds):
        """Let the time pass in a single frame."""
        self.app.frame(self.app.now + milliseconds)

    def settle(self):
        """Wait until the module takes presses again."""
        self.think(rounds=2)
        self.wait(max(1, self.scene.face.lights.ready_at - self.app.now))

    def think(self, rounds=3):
        """Wait for the solver's thread, and for what its answers lead the screen to ask."""
        for _ in range(rounds):
            self.app.worker.start(int).result(timeout=60)
            self.wait(1)

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))

    def widget(self, name):
        return next(widget for widget in self.scene.widgets if widget.name == name)

    def to_window(self, point):
        x, y = self.app.stage.canvas.to_pixel(point)
        density = self.app.display.surface.get_width() / self.app.display.window.size[0]
        return x / density, y / density

    def point_at(self, point):
        self.post(pygame.MOUSEMOTION, pos=self.to_window(point), rel=(0, 0), buttons=(0, 0, 0))
        self.wait(1)

    def click_at(self, point, button=pygame.BUTTON_LEFT):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=self.to_window(point), button=button)
        self.wait(1)

    def drag(self, start, *points):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.to_window(start), button=pygame.BUTTON_LEFT)
        for point in points:
            self.point_at(point)
        self.post(pygame.MOUSEBUTTONUP, pos=self.to_window(points[-1]), button=pygame.BUTTON_LEFT)
        self.wait(1)

    def click(self, *names):
        for name in names:
            self.click_at(self.widget(name).box.center)

    def step_option(self, name, steps=1):
        for _ in range(abs(steps)):
            dial = self.widget(name).dial
            self.click_at((dial.right - 10 if steps > 0 else dial.left + 10, dial.centery))

    def keys(self, *names, mod=0):
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod)
            self.wait(1)

    def type(self, text):
        for character in text:
            self.post(pygame.KEYDOWN, key=pygame.K_UNKNOWN, mod=0)
            self.post(pygame.TEXTINPUT, text=character)
        self.wait(1)

    def tab_to(self, name):
        for _ in range(len(self.scene.widgets) + 1):
            if self.scene.focus.name == name:
                return
            self.keys("tab")
        raise AssertionError(f"Tab never reaches {name}")

    def square_box(self, name):
        return self.scene.face.casing.square(Button.parse(str(name)).square)

    def click_square(self, name):
        self.click_at(self.square_box(name).center)

    def press(self, *names):
        """Click each square, having waited for the module to be ready for it."""
        for name in names:
            self.settle()
            self.click_square(name)

    def resize(self, size):
        self.app.display.window.size = size
        self.wait(1)

    def screenshot(self, box=None):
        surface = self.app.display.surface
        return (surface.subsurface(self.app.stage.canvas.pixels(box)) if box else surface).copy()

    def close(self):
        if not self.closed:
            self.closed = True
            self.post(pygame.QUIT)
            self.wait(1)
            assert not self.app.running
            self.app.close()
