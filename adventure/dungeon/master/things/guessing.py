"""Games of chance (section 13)."""

from ...plan.model.script import Cue
from ...plan.model.things import Game
from .. import commands
from ..core import chance
from ..core.turn import Caught, Refusal, Scene
from ..creatures.meals import offer_next_prize, offer_of
from ..events import Guessed, Happened, Notice, Offered, Why
from ..observation import Offer
from ..perception.survey import portrait
from ..scripts import effects, reactions
from ..targets import find, reach, the_only, things_here
from . import valuables

# More than any run of `undo` can take back.
_GUESSES_KEPT = 200


def _game(scene: Scene, name: str) -> Game:
    game = scene.plan.things[name].game
    assert game
    return game


def current_offer(scene: Scene) -> Offer | None:
    luck = scene.state.luck
    if not luck.game_on_offer:
        return offer_of(luck.prizes[0]) if luck.prize_on_offer else None
    game = _game(scene, luck.game_on_offer)
    prizes = tuple(scene.plan.things[name].look for name in game.prizes)
    view = portrait(scene, luck.game_on_offer)
    return Offer(game.odds, prizes, game.effects, game.prize_text, view)


def play(scene: Scene, command: commands.Play) -> None:
    luck = scene.state.luck
    if command.target:
        target = find(scene, command.target)
    else:
        games = [each for each in things_here(scene) if each.thing_view.game]
        fresh = [each for each in games if each.id not in luck.played]
        if luck.prizes and not fresh:
            offer_next_prize(scene)
            return
        target = the_only(fresh or games, Why.NO_GAME)
    if target.thing is None or target.thing.game is None:
        raise Refusal(Why.NO_GAME, target.view)
    if target.thing.id in luck.played:
        raise Refusal(Why.ALREADY_PLAYED, target.view)
    reach(scene, target)
    luck.game_on_offer, luck.prize_on_offer = target.thing.id, False
    offer = current_offer(scene)
    assert offer
    scene.tell(Offered(offer))


def guess(scene: Scene, command: commands.Guess) -> None:
    if current_offer(scene) is None:
        play(scene, commands.Play())
    offer, state = current_offer(scene), scene.state
    assert offer
    if not 1 <= command.number <= offer.odds:
        raise Refusal(Why.GUESS_OUT_OF_RANGE, amount=offer.odds)
    luck = state.luck
    if name := luck.game_on_offer:
        luck.game_on_offer = ""
        luck.played.add(name)
        _settle(scene, name, _draw(scene, f"{state.run}/{name}/{luck.resets}", command, offer))
    else:
        prize = luck.prizes.pop(0)
        luck.prize_on_offer = False
        if _draw(scene, f"{state.run}/meal/{prize.serial}/{prize.column}", command, offer):
            effects.apply(scene, offer.effects)
        offer_next_prize(scene)


def _draw(scene: Scene, occasion: str, command: commands.Guess, offer: Offer) -> bool:
    """The first guess on an occasion is the one that counts, whatever is undone later."""
    guesses = scene.memory.guesses
    stood = occasion in guesses
    number = guesses.setdefault(occasion, command.number)
    if len(guesses) > _GUESSES_KEPT:
        del guesses[next(iter(guesses))]
    secret = chance.secret_number(scene, occasion, offer.odds)
    scene.tell(Guessed(number, secret, number == secret, stood))
    return number == secret


def _settle(scene: Scene, name: str, won: bool) -> None:
    """13.2."""
    game = _game(scene, name)
    if game.door:
        scene.world.locks[game.door] = not won
        if not won:
            scene.world.opened.pop(game.door, None)
    if won:
        valuables.hand_over_once(scene, game.prizes, None)
        effects.apply(scene, game.effects, name)
    reactions.react(scene, name, Cue.WIN if won else Cue.LOSE)


def decline(scene: Scene, _: commands.Decline) -> None:
    luck = scene.state.luck
    if luck.encounter:
        raise Caught
    if current_offer(scene) is None:
        raise Refusal(Why.NO_GAME)
    luck.game_on_offer, luck.prize_on_offer = "", False
    scene.tell(Happened(Notice.DECLINED))
