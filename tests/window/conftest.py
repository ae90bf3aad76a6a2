import pytest

from fossoyeur.game import plans
from fossoyeur.module.art import canvas, lettering
from fossoyeur.module.window import stage

from driver import Driver


@pytest.fixture
def window(monkeypatch):
    """Opens the real window, on the menu or on a session. New bombs come from seed 1."""
    monkeypatch.setattr(plans, "fresh_seed", lambda: 1)
    opened = []

    def open_(session=None, **options):
        for earlier in opened:
            earlier.close()
        opened.append(Driver(session, **options))
        return opened[-1]

    yield open_
    for driver in opened:
        driver.close()


@pytest.fixture
def text_only(monkeypatch):
    """Nothing but the text is painted, which is much quicker."""
    for painter in ("plate", "shadow", "picture", "symbol"):
        monkeypatch.setattr(canvas.Canvas, painter, lambda *arguments: None)
    monkeypatch.setattr(stage, "paint_background", lambda canvas: None)


@pytest.fixture
def overflows(monkeypatch):
    """Each text that is painted and does not fit its place, even at its smallest."""
    found = set()

    def checked(text, typeface, size, colour, room, wrap, centred):
        sprite = lettering.lettering(text, typeface, size, colour, room, wrap, centred)
        if not lettering.fits(sprite, room, wrap):
            found.add(text)
        return sprite

    monkeypatch.setattr(canvas, "lettering", checked)
    return found
