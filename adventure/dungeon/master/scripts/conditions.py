"""Whether a plan's conditions hold."""

import operator
from collections.abc import Callable
from fractions import Fraction

from ...plan.model.script import Clause, Condition, Fact
from ..core import objects
from ..core.body import running
from ..core.turn import Scene
from ..perception.light import is_dark, is_day

_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


def _lies(scene: Scene, item: str, holder: str) -> bool:
    return any(
        lying.spot
        and holder in (lying.spot.place, lying.parent)
        and objects.is_a(objects.original(scene, name), item)
        for name, lying in scene.world.items.items()
    )


def _taken(scene: Scene, item: str) -> bool:
    return any(objects.is_a(scene.plan.things[name], item) for name in scene.world.ledger)


# A truth counts as 1 or 0, and a clause without a comparison asks for at least 1.
_MEASURES: dict[Fact, Callable[..., int | Fraction]] = {
    Fact.FLAG: lambda scene, name: scene.world.flags.get(name, 0),
    Fact.HAS: lambda scene, name: bool(objects.carried(scene, name)),
    Fact.IN: lambda scene, name: scene.spot.place == name,
    Fact.VISITED: lambda scene, name: name in scene.world.visited,
    Fact.SEEN: lambda scene, name: name in scene.world.seen,
    Fact.TAKEN: _taken,
    Fact.LIES: _lies,
    Fact.OPEN: lambda scene, name: name in scene.world.opened,
    Fact.LOCKED: objects.is_locked,
    Fact.DEAD: lambda scene, name: name in scene.state.moods.dead,
    Fact.PROVOKED: lambda scene, name: name in scene.state.moods.provoked,
    Fact.PLAYED: lambda scene, name: name in scene.state.luck.played,
    Fact.POWER: lambda scene: scene.body.power,
    Fact.LIVES: lambda scene: scene.body.lives,
    Fact.SPEED: lambda scene: running(scene.body),
    Fact.DAY: lambda scene: is_day(scene.state),
    Fact.NIGHT: lambda scene: not is_day(scene.state),
    Fact.DARK: is_dark,
    Fact.WOUNDED: lambda scene: bool(scene.body.wounds),
    Fact.CLOTHED: lambda scene: scene.body.clothed,
    Fact.WON: lambda scene: scene.state.rewarded,
}


def _is_true(scene: Scene, clause: Clause) -> bool:
    value = _MEASURES[clause.fact](scene, *clause.names)
    return _COMPARISONS[clause.comparison](value, clause.amount) != clause.negated


def holds(scene: Scene, condition: Condition) -> bool:
    return all(any(_is_true(scene, clause) for clause in group) for group in condition)
