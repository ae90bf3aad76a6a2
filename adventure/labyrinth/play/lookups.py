"""The free requests that only look: `status`, `map` and `log`."""

from ....common.errors import InputError, quoted
from ....common.language import current_language, tr
from ...story import Passage, Tone
from ..narrator.narrator import narrate, round_heading
from ..narrator.notebook import notebook
from ..narrator.reports import tell_briefing
from ..parser.requests import named_players, table_word
from .game import Game

_LOGGED_ROUNDS = 5


def show_map(game: Game, player: int, argument: str) -> list[Passage]:
    """The player's own notebook, a rival's or everyone's; or the notebook turned off or on."""
    word = table_word(argument, current_language(), ("all", "on", "off", "me"))
    if word in ("on", "off"):
        game.customs.has_notebook = word == "on"
    if not game.customs.has_notebook:
        return [Passage(tr("labyrinth.map.off"), Tone.ASIDE)]
    names = [seat.shown for seat in game.seats]
    if word == "all":
        players = range(len(names))
    elif word or not argument:
        players = [player]
    elif not (players := named_players(argument, names)):
        raise InputError("labyrinth.ask.whose", name=quoted(argument), names=", ".join(names))
    return notebook(game.ledger, game.seats, players)


def show_log(game: Game, argument: str) -> list[Passage]:
    """The last few rounds, as many as asked for, or all."""
    rounds = whole_number(argument) if argument else _LOGGED_ROUNDS
    if rounds is None and not table_word(argument, current_language(), ["all"]):
        raise InputError("labyrinth.ask.log")
    first = 1 if rounds is None else game.standing.round - rounds + 1
    entries = [entry for entry in game.entries if entry.round >= first]
    start = entries[0].round if entries else game.standing.round
    opening = tell_briefing(game.ledger.briefing, game.seats) if first <= 1 else []
    return [*opening, round_heading(start), *narrate(entries, game.seats)]


def whole_number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 else None
