"""Games of chance (section 13 of the rules)."""

from ...plan.model.script import Cue
from ...plan.model.things import Game
from .. import commands
from ..core import chance
from ..core.turn import Caught, Refusal, Turn
from ..creatures.meals import offer_next_prize, offer_of
from ..events import Guessed, Happened, Notice, Offered, Why
from ..observation import Offer
from ..scripts import effects, reactions
from ..targets import find, reach, the_only, things_here
from . import valuables

# More than any run of `undo` can take back.
_GUESSES_KEPT = 200


def _game(turn: Turn, name: str) -> Game:
    game = turn.plan.things[name].game
    assert game
    return game


def current_offer(turn: Turn) -> Offer | None:
    luck = turn.state.luck
    if not luck.game_on_offer:
        return offer_of(luck.prizes[0]) if luck.prize_on_offer else None
    game = _game(turn, luck.game_on_offer)
    prizes = tuple(turn.plan.things[name].look for name in game.prizes)
    return Offer(game.odds, prizes, game.effects, game.prize_text)


def play(turn: Turn, command: commands.Play) -> None:
    luck = turn.state.luck
    if command.target:
        target = find(turn, command.target)
    else:
        games = [each for each in things_here(turn) if each.thing_view.game]
        fresh = [each for each in games if each.id not in luck.played]
        if luck.prizes and not fresh:
            offer_next_prize(turn)
            return
        target = the_only(fresh or games, Why.NO_GAME)
    if target.thing is None or target.thing.game is None:
        raise Refusal(Why.NO_GAME, target.view)
    if target.thing.id in luck.played:
        raise Refusal(Why.ALREADY_PLAYED, target.view)
    reach(turn, target)
    luck.game_on_offer, luck.prize_on_offer = target.thing.id, False
    offer = current_offer(turn)
    assert offer
    turn.tell(Offered(offer))


def guess(turn: Turn, command: commands.Guess) -> None:
    if current_offer(turn) is None:
        play(turn, commands.Play())
    offer, state = current_offer(turn), turn.state
    assert offer
    if not 1 <= command.number <= offer.odds:
        raise Refusal(Why.GUESS_OUT_OF_RANGE, amount=offer.odds)
    luck = state.luck
    if name := luck.game_on_offer:
        luck.game_on_offer = ""
        luck.played.add(name)
        _pay_out(turn, name, _draw(turn, f"{state.run}/{name}/{luck.resets}", command, offer))
    else:
        prize = luck.prizes.pop(0)
        luck.prize_on_offer = False
        if _draw(turn, f"{state.run}/meal/{prize.serial}/{prize.column}", command, offer):
            effects.apply(turn, offer.effects)
        offer_next_prize(turn)


def _draw(turn: Turn, occasion: str, command: commands.Guess, offer: Offer) -> bool:
    """The first guess on an occasion is the one that counts, whatever is undone later."""
    guesses = turn.memory.guesses
    stood = occasion in guesses
    number = guesses.setdefault(occasion, command.number)
    if len(guesses) > _GUESSES_KEPT:
        del guesses[next(iter(guesses))]
    secret = chance.secret_number(turn, occasion, offer.odds)
    turn.tell(Guessed(number, secret, number == secret, stood))
    return number == secret


def _pay_out(turn: Turn, name: str, won: bool) -> None:
    """Rule 13.2."""
    game = _game(turn, name)
    if game.door:
        turn.world.locks[game.door] = not won
        if not won:
            turn.world.opened.pop(game.door, None)
    if won:
        valuables.hand_over_once(turn, game.prizes, None)
        effects.apply(turn, game.effects, name)
    reactions.react(turn, name, Cue.WIN if won else Cue.LOSE)


def decline(turn: Turn, _: commands.Decline) -> None:
    luck = turn.state.luck
    if luck.encounter:
        raise Caught
    if current_offer(turn) is None:
        raise Refusal(Why.NO_GAME)
    luck.game_on_offer, luck.prize_on_offer = "", False
    turn.tell(Happened(Notice.DECLINED))
