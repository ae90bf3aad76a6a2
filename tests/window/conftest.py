import pytest

from fossoyeur.game import plans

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
