"""Sound, where there is a device for it."""

import pygame

from ...common.assets import asset_path
from ...game.sounds import Sound
from .desktop import without_standard_error


class Speaker:
    """Opens the device at the first sound, so that neither start-up nor silence pays for it."""

    def __init__(self) -> None:
        self._sounds: dict[Sound, pygame.mixer.Sound] | None = None
        self._due: list[tuple[int, Sound]] = []

    def schedule(self, sound: Sound, at: int) -> None:
        self._due.append((at, sound))

    def update(self, now: int, *, volume: int, muted: bool) -> None:
        due = [sound for at, sound in self._due if at <= now]
        self._due = [(at, sound) for at, sound in self._due if at > now]
        if muted and self._sounds:
            pygame.mixer.stop()
        if due and not muted:
            if self._sounds is None:
                self._sounds = _load_sounds()
            for sound in due:
                if sound in self._sounds:
                    # Squared, since the ear hears loudness by ratios.
                    self._sounds[sound].set_volume((volume / 100) ** 2)
                    self._sounds[sound].play()


def _load_sounds() -> dict[Sound, pygame.mixer.Sound]:
    try:
        with without_standard_error():
            pygame.mixer.init(frequency=22_050, channels=1, buffer=512)
        return {sound: pygame.mixer.Sound(asset_path("sounds", f"{sound}.wav")) for sound in Sound}
    except (pygame.error, NotImplementedError):
        return {}
