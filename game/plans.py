"""A bomb's plan from the player's settings, and flags that replace part of a plan."""

from dataclasses import replace

from ..rules.bomb import BombPlan, deal_layouts
from ..rules.chance import fresh_seed
from ..rules.maze import Layout
from .challenges.challenge import Overrides
from .saves.settings import Settings


def new_plan(settings: Settings, seed: int | None = None, variant: str = "") -> BombPlan:
    seed = fresh_seed() if seed is None else seed
    return replace(plan_for(deal_layouts(seed, settings.modules), settings), variant=variant)


def plan_for(layouts: tuple[Layout, ...], settings: Settings) -> BombPlan:
    seconds = settings.minutes * 60 * len(layouts)
    return BombPlan(layouts, seconds, settings.strikes, settings.opponent, settings.rule_seed)


def overridden(plan: BombPlan, overrides: Overrides) -> BombPlan:
    for name, value in overrides:
        if name == "minutes":
            plan = replace(plan, seconds=int(value) * 60 * len(plan.layouts))
        else:
            plan = replace(plan, **{"strike_limit" if name == "strikes" else name: value})
    return plan
