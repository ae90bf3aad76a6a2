"""Meals, and the prize games that they earn (section 12 of the rules)."""

from fractions import Fraction

from ...plan.model.figures import MOVEMENT, numbers
from ...plan.model.script import Act, Cue, Effect
from ...plan.model.things import Creature, Food, Thing
from ...plan.reading import values
from .. import clock, commands
from ..core.state import Prize
from ..core.target import Target
from ..core.turn import Refusal, Turn
from ..events import Dined, Offered, Told, Why
from ..observation import BodyPart, Offer
from ..targets import perform, reach
from .talking import require_willing, someone

_RULES = numbers("meals")


def _offer(act: str, amount: str, odds: int) -> Offer:
    gain = Fraction(values.power(amount)) if amount else None
    return Offer(odds, effects=(Effect(Act(act), amount=gain),))


_OFFERS = {Food(food): [_offer(*prize) for prize in row] for food, row in _RULES.prizes.items()}


def offer_of(prize: Prize) -> Offer:
    """Rule 12.3."""
    return _OFFERS[prize.food][prize.column]


def is_prize(prize: Prize) -> bool:
    return 0 <= prize.column < len(_OFFERS[prize.food])


def offer_next_prize(turn: Turn) -> None:
    luck = turn.state.luck
    luck.prize_on_offer = bool(luck.prizes)
    if luck.prizes:
        luck.game_on_offer = ""
        turn.tell(Offered(offer_of(luck.prizes[0])))


def dine(turn: Turn, command: commands.Dine) -> None:
    target = someone(turn, command.target, lambda creature: creature.menu)
    perform(turn, target.id, Cue.DINE, lambda: _have_meal(turn, target, command.food))
    if turn.state.luck.prizes:
        offer_next_prize(turn)


def _have_meal(turn: Turn, target: Target, wanted: Food | None) -> None:
    """Rules 12.1 and 12.4."""
    host, creature = require_willing(turn, target)
    if not creature.menu or not creature.intelligent or creature.malice:
        raise Refusal(Why.NO_MEALS, target.view)
    food = wanted or creature.menu[0]
    if food not in creature.menu:
        raise Refusal(Why.NOT_ON_MENU, target.view)
    player, state = turn.body, turn.state
    hungry_at = 0 if player.last_meal is None else player.last_meal + state.options.phase
    if state.clock < hungry_at:
        raise Refusal(Why.NOT_HUNGRY, target.view, hungry_at - state.clock)
    reach(turn, target, MOVEMENT.earshot)
    began, counted = state.clock, BodyPart.BODY not in player.wounds
    clock.work_for(turn, clock.DURATIONS.meal)
    if counted:
        player.last_meal = began
        _earn(turn, food, _RULES.points[creature.disposition])
    points = player.meal_points.get(food, 0)
    turn.tell(Dined(target.thing_view, food, creature.dish, counted, points))
    _tell_rumour(turn, target, host, creature)


def _earn(turn: Turn, food: Food, points: int) -> None:
    """Rule 12.2."""
    luck, total = turn.state.luck, turn.body.meal_points.get(food, 0) + points
    if total >= _RULES.prize_at:
        total -= _RULES.prize_at
        luck.prize_games += 1
        luck.prizes += [Prize(food, at, luck.prize_games) for at in range(len(_OFFERS[food]))]
    turn.body.meal_points[food] = total


def _tell_rumour(turn: Turn, target: Target, host: Thing, creature: Creature) -> None:
    if creature.rumours:
        dinners = turn.state.creatures.dinners
        told = dinners.get(host.id, 0) % len(creature.rumours)
        dinners[host.id] = told + 1
        turn.tell(Told(creature.rumours[told], target.thing_view))
