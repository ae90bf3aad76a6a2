"""Whether a plan's conditions hold."""

import operator
from collections.abc import Callable
from fractions import Fraction

from ...plan.model.script import Clause, Condition, Fact
from ..core import objects
from ..core.body import running
from ..core.turn import Turn
from ..perception.light import is_dark, is_day

_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


def _lies(turn: Turn, item: str, holder: str) -> bool:
    return any(
        lying.spot
        and holder in (lying.spot.place, lying.parent)
        and objects.is_a(objects.original(turn, name), item)
        for name, lying in turn.world.items.items()
    )


def _taken(turn: Turn, item: str) -> bool:
    return any(objects.is_a(turn.plan.things[name], item) for name in turn.world.ledger)


# A truth counts as 1 or 0, and a clause without a comparison asks for at least 1.
_MEASURES: dict[Fact, Callable[..., int | Fraction]] = {
    Fact.FLAG: lambda turn, name: turn.world.flags.get(name, 0),
    Fact.HAS: lambda turn, name: bool(objects.carried(turn, name)),
    Fact.IN: lambda turn, name: turn.spot.place == name,
    Fact.VISITED: lambda turn, name: name in turn.world.visited,
    Fact.SEEN: lambda turn, name: name in turn.world.seen,
    Fact.TAKEN: _taken,
    Fact.LIES: _lies,
    Fact.OPEN: lambda turn, name: name in turn.world.opened,
    Fact.LOCKED: objects.is_locked,
    Fact.DEAD: lambda turn, name: name in turn.state.creatures.dead,
    Fact.PROVOKED: lambda turn, name: name in turn.state.creatures.provoked,
    Fact.PLAYED: lambda turn, name: name in turn.state.luck.played,
    Fact.POWER: lambda turn: turn.body.power,
    Fact.LIVES: lambda turn: turn.body.lives,
    Fact.SPEED: lambda turn: running(turn.body),
    Fact.DAY: lambda turn: is_day(turn.state),
    Fact.NIGHT: lambda turn: not is_day(turn.state),
    Fact.DARK: is_dark,
    Fact.WOUNDED: lambda turn: bool(turn.body.wounds),
    Fact.CLOTHED: lambda turn: turn.body.clothed,
    Fact.WON: lambda turn: turn.state.rewarded,
}


def _is_true(turn: Turn, clause: Clause) -> bool:
    value = _MEASURES[clause.fact](turn, *clause.names)
    return _COMPARISONS[clause.comparison](value, clause.amount) != clause.negated


def holds(turn: Turn, condition: Condition) -> bool:
    return all(any(_is_true(turn, clause) for clause in group) for group in condition)
