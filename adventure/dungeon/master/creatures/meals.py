"""Meals, and the prize games that they earn (section 12)."""

from fractions import Fraction

from ...plan.model.figures import numbers
from ...plan.model.script import Act, Cue, Effect
from ...plan.model.things import Creature, Food, Thing
from ...plan.reading import values
from .. import clock, commands
from ..core.state import Prize
from ..core.turn import Refusal, Scene
from ..events import Dined, Offered, Told, Why
from ..moving.walking import RULES
from ..observation import BodyPart, Offer
from ..targets import Target, perform, reach
from .talking import someone, willing

_RULES = numbers("meals")


def _offer(act: str, amount: str, odds: int) -> Offer:
    gain = Fraction(values.power(amount)) if amount else None
    return Offer(odds, effects=(Effect(Act(act), amount=gain),))


_OFFERS = {Food(food): [_offer(*prize) for prize in row] for food, row in _RULES.prizes.items()}


def offer_of(prize: Prize) -> Offer:
    """12.3."""
    return _OFFERS[prize.food][prize.column]


def is_prize(prize: Prize) -> bool:
    return 0 <= prize.column < len(_OFFERS[prize.food])


def offer_next_prize(scene: Scene) -> None:
    luck = scene.state.luck
    luck.prize_on_offer = bool(luck.prizes)
    if luck.prizes:
        luck.game_on_offer = ""
        scene.tell(Offered(offer_of(luck.prizes[0])))


def dine(scene: Scene, command: commands.Dine) -> None:
    target = someone(scene, command.target, lambda creature: creature.menu)
    perform(scene, target.id, Cue.DINE, lambda: _have_meal(scene, target, command.food))
    if scene.state.luck.prizes:
        offer_next_prize(scene)


def _have_meal(scene: Scene, target: Target, wanted: Food | None) -> None:
    """12.1 and 12.4."""
    host, creature = willing(scene, target)
    if not creature.menu or not creature.intelligent or creature.malice:
        raise Refusal(Why.NO_MEALS, target.view)
    food = wanted or creature.menu[0]
    if food not in creature.menu:
        raise Refusal(Why.NOT_ON_MENU, target.view)
    flesh, state = scene.body, scene.state
    hungry_at = 0 if flesh.last_meal is None else flesh.last_meal + state.options.phase
    if state.clock < hungry_at:
        raise Refusal(Why.NOT_HUNGRY, target.view, hungry_at - state.clock)
    reach(scene, target, RULES.earshot)
    began, counted = state.clock, BodyPart.BODY not in flesh.wounds
    clock.labour(scene, clock.DURATIONS.meal)
    if counted:
        flesh.last_meal = began
        _earn(scene, food, _RULES.points[creature.disposition])
    points = flesh.meal_points.get(food, 0)
    scene.tell(Dined(target.thing_view, food, creature.dish, counted, points))
    _gossip(scene, target, host, creature)


def _earn(scene: Scene, food: Food, points: int) -> None:
    """12.2."""
    luck, total = scene.state.luck, scene.body.meal_points.get(food, 0) + points
    if total >= _RULES.prize_at:
        total -= _RULES.prize_at
        luck.prize_games += 1
        luck.prizes += [Prize(food, at, luck.prize_games) for at in range(len(_OFFERS[food]))]
    scene.body.meal_points[food] = total


def _gossip(scene: Scene, target: Target, host: Thing, creature: Creature) -> None:
    if creature.rumours:
        dinners = scene.state.moods.dinners
        turn = dinners.get(host.id, 0) % len(creature.rumours)
        dinners[host.id] = turn + 1
        scene.tell(Told(creature.rumours[turn], target.thing_view))
