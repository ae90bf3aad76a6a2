"""The ladder of missions: each deals new mazes of a set difficulty against a set clock."""

import tomllib
from functools import cache
from itertools import count, islice, pairwise
from typing import NamedTuple

from ...common.assets import asset_text
from ...common.errors import InputError
from ...rules.bomb import BombPlan
from ...rules.chance import Chance
from ...rules.generator import deal_layout
from ...rules.limits import ORIGINAL_RULE_SEED
from ..coach.hints import par_for
from ..saves.results import GameResult
from .challenge import Series


class Mission(NamedTuple):
    name: str
    modules: int
    opponent: str
    par: tuple[int, int]  # the least and the most, for each module
    strikes: int
    seconds: int

    def plan(self, seed: int, rule_seed: int = ORIGINAL_RULE_SEED) -> BombPlan:
        """It asks the solver about each layout, so it is not for the window's own thread."""
        least, most = self.par
        dealt = (deal_layout(Chance("mission", seed, attempt)) for attempt in count())
        fitting = (each for each in dealt if least <= par_for((each,), self.opponent) <= most)
        layouts = tuple(islice(fitting, self.modules))
        return BombPlan(layouts, self.seconds, self.strikes, self.opponent, rule_seed)


@cache
def missions() -> tuple[Mission, ...]:
    entries = tomllib.loads(asset_text("missions.toml"))["missions"]
    return tuple(Mission(**{**entry, "par": tuple(entry["par"])}) for entry in entries)


def mission_names() -> list[str]:
    return [mission.name for mission in missions()]


def briefing_of(name: str) -> list[str]:
    return []


def mission_named(name: str) -> Mission:
    return next(mission for mission in missions() if mission.name == name)


def numbered_mission(number: int) -> Mission:
    """From 1. Raises `InputError` past the last."""
    if number > len(missions()):
        raise InputError("errors.json.not_in_range", low=1, high=len(missions())).at(
            part="--mission"
        )
    return missions()[number - 1]


def mission_after(name: str) -> str | None:
    names = [mission.name for mission in missions()]
    return dict(pairwise(names)).get(name)


def best_times(results: list[GameResult]) -> dict[str, int]:
    """In milliseconds, for each mission that has been won."""
    slowest_first = sorted(results, key=lambda result: -result.played_ms)
    won = ((each.name_in(Series.MISSION), each.played_ms) for each in slowest_first if each.won)
    return {name: played_ms for name, played_ms in won if name}
