"""`--json`: the bare master, with one answer for each line."""

from ....common.json_loop import Answer, answer_lines
from ....common.language import DEFAULT_LANGUAGE, current_language, speaking
from ..master.announcements import ORDERS
from ..parser.grammar import Unclear, read_line
from ..parser.lexicon import REQUESTS
from ..parser.requests import split_speaker
from .game import Game, Preferences
from .setup import GameOptions, prepare_game, with_letter_names


def play_json(options: GameOptions) -> int:
    language = current_language()
    # The answers are the same in every language, which only says how lines are read.
    with speaking(DEFAULT_LANGUAGE):
        game = Game(*prepare_game(with_letter_names(options)), Preferences())
        return answer_lines(lambda line: _answer(game, line, language))


def _answer(game: Game, line: str, language: str) -> Answer:
    names = tuple(seat.shown for seat in game.seats)
    named, said = split_speaker(line, names)
    player = game.public.turn if named is None else named
    commands = read_line(said, game.seats[player].language or language)
    if not set(commands) <= {*ORDERS, *REQUESTS}:
        raise Unclear("labyrinth.ask.no_order")
    entries = game.play_line(player, [ORDERS[each] for each in commands if each in ORDERS])
    events = [each.spelt(names) for entry in entries for each in entry.exchange.announcements]
    return {"player": names[player], "commands": commands, "events": events}
