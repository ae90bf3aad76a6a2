"""The requests that tell a player what is already known, and cost no turn."""

from collections.abc import Callable

from ....common.errors import InputError, quoted
from ....common.language import current_language, tr
from ...story import Passage, Tone
from ..narrator.narration import narrate, round_heading, tell_briefing, tell_status
from ..narrator.notebook import notebook, place_words, tell_whereabouts, ways_words
from ..parser.requests import keyword, named_players, whole_number
from .game import Game

_LOGGED_ROUNDS = 5


def show_map(game: Game, player: int, argument: str) -> list[Passage]:
    """The player's own notebook, a rival's or everyone's; or the notebook turned off or on."""
    word = keyword(argument, current_language(), ("all", "on", "off", "me"))
    if word in ("on", "off"):
        game.preferences.has_notebook = word == "on"
    if not game.preferences.has_notebook:
        return [Passage(tr("labyrinth.map.off"), Tone.ASIDE)]
    names = [seat.shown for seat in game.seats]
    if word == "all":
        players = range(len(names))
    elif word or not argument:
        players = [player]
    elif not (players := named_players(argument, names)):
        raise InputError("labyrinth.ask.whose", name=quoted(argument), names=", ".join(names))
    return notebook(game.knowledge, game.fragments, game.seats, players)


def show_whereabouts(game: Game, player: int, argument: str) -> list[Passage]:
    """Where the named rivals can be, or all of them, as seen from the player on turn."""
    if game.public.is_over:
        raise InputError("labyrinth.reveal.next")
    if not game.preferences.has_notebook:
        return [Passage(tr("labyrinth.map.off"), Tone.ASIDE)]
    viewer = player if player in game.knowledge.current else game.public.turn
    named = named_players(argument, [seat.shown for seat in game.seats])
    rivals = [each for each in named or range(len(game.seats)) if each != viewer]
    return tell_whereabouts(game.whereabouts(viewer), game.seats, rivals)


def show_hint(game: Game, player: int, argument: str) -> list[Passage]:
    """The goal of the moment and, from the notebook, what is known that bears on it."""
    public, knowledge = game.public, game.knowledge
    if public.is_over:
        raise InputError("labyrinth.reveal.next")
    if public.carrier == public.turn:
        goal = "survive" if public.turn in public.outside else "escape"
    else:
        goal = "search" if knowledge.is_treasure_untouched else "chase"
    sentences = [tr(f"labyrinth.hint.{goal}")]
    if game.preferences.has_notebook:
        view = game.whereabouts(public.turn)
        if goal == "chase":
            sentences.append(place_words(view, game.seats, public.carrier, is_listed=True))
        sentences += ways_words(view.own)
    return [Passage(" ".join(sentences))]


def show_turn(game: Game, player: int, argument: str) -> list[Passage]:
    status = tell_status(game.knowledge, game.seats)
    if game.public.is_over:
        return status
    return [Passage(tr("labyrinth.on_turn", name=game.seats[game.public.turn].shown)), *status]


def show_log(game: Game, player: int, argument: str) -> list[Passage]:
    """The last few rounds, as many as asked for, or all."""
    rounds = whole_number(argument) if argument else _LOGGED_ROUNDS
    if rounds is None and not keyword(argument, current_language(), ["all"]):
        raise InputError("labyrinth.ask.log")
    first = 1 if rounds is None else game.public.round - rounds + 1
    entries = [entry for entry in game.entries if entry.round >= first]
    start = entries[0].round if entries else game.public.round
    opening = tell_briefing(game.knowledge.briefing, game.seats) if first <= 1 else []
    return [*opening, round_heading(start), *narrate(entries, game.seats)]


# Each is given the game, the player who asks, and the words after the request.
LOOKUPS: dict[str, Callable[[Game, int, str], list[Passage]]] = {
    "status": lambda game, *_: tell_status(game.knowledge, game.seats),
    "turn": show_turn,
    "briefing": lambda game, *_: tell_briefing(game.knowledge.briefing, game.seats),
    "map": show_map,
    "where": show_whereabouts,
    "hint": show_hint,
    "log": show_log,
}
