"""The ladder of missions for two players. Each deals its mazes from pools chosen in advance."""

import json
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from ...common.assets import asset_text
from ...common.errors import InputError
from ...rules.bomb import BombPlan
from ...rules.chance import Chance
from ...rules.limits import ORIGINAL_RULE_SEED
from ...rules.maze import Layout, Maze
from ..saves.results import GameResult
from .challenge import Series

SECONDS_A_TURN = 15
SECONDS_TO_DRAW = 180  # for each module


class Mission(NamedTuple):
    """The fields are explained in assets/missions.toml."""

    name: str
    opponent: str
    own: str
    hidden: str
    turns: int
    limited: bool = True
    strikes: int = 1
    modules: int = 1
    variant: str = ""

    @property
    def seconds(self) -> int:
        return SECONDS_A_TURN * self.turns + SECONDS_TO_DRAW * self.modules

    def plan(self, seed: int, rule_seed: int = ORIGINAL_RULE_SEED) -> BombPlan:
        chance = Chance("mission", self.name, seed)
        pools = json.loads(asset_text("mission_mazes.json"))
        owns, hiddens = (
            map(Maze.parse, chance.shuffled(pools[pool])[: self.modules])
            for pool in (self.own, self.hidden)
        )
        return BombPlan(
            tuple(map(Layout, owns, hiddens)),
            self.seconds,
            self.strikes,
            self.opponent,
            rule_seed,
            turn_limit=self.turns if self.limited else 0,
            variant=self.variant,
        )


@cache
def _ladder() -> dict[str, Any]:
    import tomllib  # Every bomb imports this file, and few are missions.

    return tomllib.loads(asset_text("missions.toml"))


def missions() -> list[Mission]:
    return [Mission(**entry) for entry in _ladder()["missions"]]


def retired_missions() -> list[str]:
    return _ladder()["retired"]


def mission_named(name: str) -> Mission:
    return next(mission for mission in missions() if mission.name == name)


def numbered_mission(number: int) -> Mission:
    """From 1. Raises `InputError` past the last."""
    ladder = missions()
    if number > len(ladder):
        raise InputError("errors.json.not_in_range", low=1, high=len(ladder)).at(part="--mission")
    return ladder[number - 1]


def mission_after(name: str) -> str | None:
    names = [mission.name for mission in missions()]
    return dict(pairwise(names)).get(name)


def best_times(results: list[GameResult]) -> dict[str, int]:
    """In milliseconds, for each mission that has been won."""
    slowest_first = sorted(results, key=lambda result: -result.played_ms)
    won = ((each.name_in(Series.MISSION), each.played_ms) for each in slowest_first if each.won)
    return {name: played_ms for name, played_ms in won if name}
