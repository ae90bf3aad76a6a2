"""The ladder of missions: each deals new mazes of a set difficulty against a set clock."""

import tomllib
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from ...common.assets import asset_path
from ...rules.bomb import BombPlan
from ...rules.chance import Chance
from ...rules.generator import deal_layout
from ...rules.limits import ORIGINAL_RULE_SEED
from ..coach.hints import par_for
from ..saves.results import GameResult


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
    with open(asset_path("missions.toml"), "rb") as file:
        entries = tomllib.load(file)["missions"]
    return tuple(Mission(**{**entry, "par": tuple(entry["par"])}) for entry in entries)


def best_times(results: list[GameResult]) -> dict[str, int]:
    """In milliseconds, for each mission that has been won."""
    slowest_first = sorted(results, key=lambda result: -result.played_ms)
    return {each.mission: each.played_ms for each in slowest_first if each.mission and each.won}
