"""The explosion: fire that bursts from the module and dies down."""

import math
import random
from typing import NamedTuple

from pygame import Rect

from ...art import surfaces
from ...art.canvas import Canvas
from ...window.widget import Widget

BLAST_MS = 1100

_COLOURS = ((255, 84, 20), (255, 150, 40), (255, 232, 170))
_DIAMETERS = (210, 130, 60)
_SPARKS_OF_EACH = (7, 9, 14)


class _Spark(NamedTuple):
    kind: int
    angle: float
    reach: float


class Blast(Widget):
    def __init__(self, box: Rect, started: int) -> None:
        super().__init__(box)
        self._started = started
        scatter = random.Random(1)
        self._sparks = [
            _Spark(kind, math.tau * (index + scatter.random()) / count, scatter.uniform(0.35, 1))
            for kind, count in enumerate(_SPARKS_OF_EACH)
            for index in range(count)
        ]

    def look(self, now: int) -> float:
        return min(1, (now - self._started) / BLAST_MS)

    def paint(self, canvas: Canvas, look: float) -> None:
        if look >= 1:
            return
        spread = 1 - (1 - look) ** 4
        for kind, angle, reach in self._sparks:
            diameter = _DIAMETERS[kind]
            x = self.box.centerx + math.cos(angle) * reach * spread * (self.box.w - diameter) / 2
            y = self.box.centery + math.sin(angle) * reach * spread * (self.box.h - diameter) / 2
            fire = surfaces.glow(canvas.length(diameter), _COLOURS[kind])
            canvas.sprite(fire, (x, y), min(1, 1.6 * (1 - look)))
