"""Which screen an address opens. Its first key decides, as `code` does in `#code=…`."""

from importlib import import_module
from urllib.parse import parse_qsl

from ...common.errors import InputError, quoted
from .screen import Screen
from .tab import Tab

# A file under `screens/`, and the function in it that takes the tab and the address's fields.
ROUTES = {
    "menu": ("menu", "open_menu"),
    "settings": ("settings", "open_settings"),
    "saves": ("saves", "open_saves"),
    "statistics": ("statistics", "open_statistics"),
    "history": ("history", "open_history"),
    # Bombs
    "game": ("bomb", "open_game"),
    "tutorial": ("tutorial", "open_tutorial"),
    # Puzzles and packs
    "code": ("playing", "open_code"),
    "campaign": ("campaign", "open_campaign"),
    "puzzles": ("hub", "open_hub"),
    "daily": ("daily", "open_daily"),
    "packs": ("packs", "open_packs"),
    "pack": ("pack", "open_pack"),
    # Two players, the coach and the adventures
    "setup": ("setup", "open_setup"),
    "missions": ("missions", "open_missions"),
    "manual": ("manual", "open_manual"),
    "review": ("review", "open_review"),
    "labyrinth": ("adventure", "open_labyrinth"),
    "dungeon": ("adventure", "open_dungeon"),
}
LONGEST_ADDRESS = 100_000


def open_address(tab: Tab, address: str) -> Screen:
    """Raises `InputError` if the address leads nowhere."""
    if len(address) > LONGEST_ADDRESS:
        raise InputError("web.link.too_long", limit=LONGEST_ADDRESS)
    query = {key.lower(): value for key, value in parse_qsl(address, keep_blank_values=True)}
    route = ROUTES.get(next(iter(query), "menu"))
    if route is None:
        raise InputError("web.link.unknown", address=quoted(address))
    file, function = route
    return getattr(import_module(f".screens.{file}", __package__), function)(tab, query)
