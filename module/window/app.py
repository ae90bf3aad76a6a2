"""The one loop that owns the events, the clock and the display."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from ...common.errors import InputError
from ...common.language import set_language
from ...drawing.shapes import Point
from ...game.profile import Profile
from ...game.saves.settings import WINDOW_SIDES, Settings, SettingsFile
from ...game.sounds import Sound
from ..art.cache import forget_sprites
from ..routes import Route
from .base_scene import BaseScene
from .display import Display
from .keys import Key
from .notice import Notice
from .speaker import Speaker
from .stage import Stage

if TYPE_CHECKING:
    from .worker import Worker

# In seconds. Pygame's own wait for an event spins, so the loop sleeps, and longer when idle.
_BUSY_FRAME = 1 / 60
_IDLE_FRAME = 1 / 25
_BUSY_FOR_MS = 700
_KEY_REPEAT_MS = (400, 35)
_NOWHERE = (-1.0, -1.0)


class App:
    def __init__(self, settings: SettingsFile, profile: Profile) -> None:
        self._settings = settings
        self.profile = profile
        size = (self.settings.window_width, self.settings.window_height)
        self.display = Display(size)
        self.display.set_fullscreen(self.settings.fullscreen)
        self._opening_size = self.display.window.size
        self.stage = Stage(self.display.surface)
        self.speaker = Speaker()
        self.notice = Notice()
        self.scene = BaseScene(self)
        self.now = 0
        self.pointer: Point = _NOWHERE
        self.using_keyboard = False
        self.running = True
        self.has_shown_a_frame = False
        self._busy_until = _BUSY_FOR_MS
        self._exposed = False
        self._is_chord = False
        self._last_key = pygame.K_UNKNOWN
        self._held_over: int | None = None  # a key that has been down since the last screen
        self._report_settings_problem()

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @cached_property
    def worker(self) -> "Worker":
        from .worker import Worker

        return Worker()

    def change_settings(self, **values: Any) -> None:
        self._settings.change(**values)
        self._report_settings_problem()
        self.display.set_fullscreen(self.settings.fullscreen)
        if "language" in values:
            set_language(values["language"])
            self.scene.rebuild()

    def toggle(self, setting: str) -> None:
        self.change_settings(**{setting: not getattr(self.settings, setting)})

    def show(self, scene: BaseScene) -> None:
        self.scene.leave()
        self.notice.dismiss(shown_before=self.now)
        if pygame.key.get_pressed()[self._last_key]:
            self._held_over = self._last_key
        self.scene = scene
        self._fit_page()
        scene.rebuild()

    def go(self, route: Route, *arguments: Any, **options: Any) -> None:
        """Show the scene that the route makes of these."""
        self.show(route.load()(self, *arguments, **options))

    def go_home(self) -> None:
        self.go(Route.MENU)

    def play(self, sound: Sound, delay: int = 0) -> None:
        self.speaker.schedule(sound, self.now + delay)

    def tell(self, message: object) -> None:
        self.notice.show(str(message), self.now)

    @contextmanager
    def telling_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.tell(error)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        started = time.monotonic()
        try:
            while self.running:
                frame_start = time.monotonic()
                self.frame(round((frame_start - started) * 1000))
                length = _BUSY_FRAME if self.now < self._busy_until else _IDLE_FRAME
                time.sleep(max(0, frame_start + length - time.monotonic()))
        finally:
            self.close()

    def frame(self, now: int) -> None:
        """Advance to `now`, in milliseconds; handle the waiting events; paint what changed."""
        self.now = now
        self.scene.update(now)
        for event in pygame.event.get():
            self._handle(event)
        self._repeat_keys_in_text()
        if self._fit_page():
            self.scene.rebuild()
        while self.profile.problems:
            self.tell(self.profile.problems.pop())
        if self.notice.look(now) and self.notice.keep_clear(self.scene.page, self.scene.widgets):
            self.stage.invalidate()
        widgets = [*self.scene.widgets, self.notice]
        if self.stage.paint(self.scene.paint_backdrop, widgets, now) or self._exposed:
            self._exposed = False
            self.display.flip()
            self.has_shown_a_frame = True
        self.speaker.update(now, volume=self.settings.volume, muted=self.settings.mute)

    def stay_busy(self, milliseconds: int = _BUSY_FOR_MS) -> None:
        """Keep the full frame rate for an animation."""
        self._busy_until = max(self._busy_until, self.now + milliseconds)

    def close(self) -> None:
        self.scene.leave()
        width, height = size = self.display.window.size
        resized = size != self._opening_size and not self.display.fullscreen
        if resized and width in WINDOW_SIDES and height in WINDOW_SIDES:
            self._settings.change(window_width=width, window_height=height)
        self.worker.stop()
        forget_sprites()
        self.display.close()

    def _fit_page(self) -> bool:
        """Follow the window's size, and say whether the scene's page has changed shape."""
        surface, before = self.display.surface, self.scene.page
        self.scene.page = self.scene.page_for(surface.get_size())
        self.stage.attach(surface, self.scene.page)
        return self.scene.page != before

    def _handle(self, event: pygame.Event) -> None:
        self.stay_busy()
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.KEYDOWN if event.key != self._held_over:
                self._last_key, self._held_over = event.key, None
                self._key(Key.of(event))
            case pygame.KEYUP if event.key == self._held_over:
                self._held_over = None
            case pygame.TEXTINPUT if not self._is_chord and self._held_over is None:
                self.scene.enter_text(event.text)
            case pygame.DROPFILE:
                self.scene.dropped(Path(event.file))
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._mouse(event)
            case pygame.MOUSEWHEEL:
                self.scene.wheel(event.y)
            case _:
                self._window_event(event)

    def _window_event(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWLEAVE:
                self.pointer = _NOWHERE
                self.scene.pointer_moved(_NOWHERE)
            case pygame.WINDOWMINIMIZED:
                self.scene.hidden()
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWSIZECHANGED:
                self.stage.invalidate()

    def _repeat_keys_in_text(self) -> None:
        """Only there: a key held a moment too long must not press a button of the bomb twice."""
        focus = self.scene.focus
        wanted = _KEY_REPEAT_MS if focus is not None and focus.takes_text else (0, 0)
        if pygame.key.get_repeat() != wanted:
            pygame.key.set_repeat(*wanted)

    def _key(self, key: Key) -> None:
        self.using_keyboard = True
        # On a Russian layout, Ctrl+Z also sends its letter as text. Ctrl with Alt is AltGr.
        self._is_chord = key.control and not key.alt
        if key.code == pygame.K_ESCAPE:
            self.notice.dismiss()
        if key.code == pygame.K_F11 or (key.alt and key.code == pygame.K_RETURN):
            self.toggle("fullscreen")
        else:
            self.scene.key(key)

    def _mouse(self, event: pygame.Event) -> None:
        self.pointer = self.stage.canvas.to_page(self.display.to_pixel(event.pos))
        if event.type == pygame.MOUSEMOTION:
            self.scene.pointer_moved(self.pointer)
            self.scene.pointer_dragged(self.pointer)
        elif event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return
        elif event.type == pygame.MOUSEBUTTONUP:
            self.scene.pointer_up(self.pointer)
        elif self.notice.covered(self.now).collidepoint(self.pointer):
            self.notice.dismiss()
        else:
            self.using_keyboard = False
            self.scene.pointer_down(self.pointer, secondary=event.button == pygame.BUTTON_RIGHT)

    def _report_settings_problem(self) -> None:
        if self._settings.problem:
            self.tell(self._settings.problem)
            self._settings.problem = None
