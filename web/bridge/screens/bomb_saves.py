"""The bomb that an address names, whether it is still being played or has just ended."""

from ....common.errors import InputError
from ....game.profile import SAVES
from ....game.saves.games import LIMIT_MEGABYTES, dump_game, load_game
from ....game.saves.slot import SaveSlot
from ....game.session import Session
from ..tab import Tab

# A result and a record lack the bomb's terms, so the last few endings are kept whole, as saves.
FINISHED = "finished"
_ENDINGS_KEPT = 20


def save_name(stem: str, folder: str = SAVES) -> str:
    return f"{folder}/{stem}.jsonl"


def bomb_address(session: Session) -> str:
    return f"game={session.stem}"


def session_named(tab: Tab, stem: str) -> Session:
    """An unfinished game comes paused. Raises `InputError` if there is none of that name."""
    profile, store = tab.profile, tab.profile.store
    if store.has(save_name(stem)):
        return Session.resume(profile, save_name(stem))
    if not store.has(name := save_name(stem, FINISHED)):
        raise InputError("web_bomb.no_such_game")
    game = store.load(name, lambda text: load_game(text, finished=True), LIMIT_MEGABYTES)
    return Session(profile, game, SaveSlot(profile, save_name(stem)))


def keep_ending(session: Session) -> None:
    store = session.profile.store
    store.write(save_name(session.stem, FINISHED), dump_game(session.revealed_game()))
    for name in store.names(FINISHED, ".jsonl")[_ENDINGS_KEPT:]:
        store.delete(name)
