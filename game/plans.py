"""Where a bomb's plan comes from: the settings and a seed, a share code, or a file."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..common.errors import InputError, located, quoted
from ..common.textfile import source_name
from ..rules.bomb import BombPlan, deal_layouts
from ..rules.chance import fresh_seed
from ..rules.formats import share_codes
from ..rules.maze import Layout
from .saves.settings import Settings

if TYPE_CHECKING:
    from ..designer.layouts import Pack

_SHORTEST_TRY_AT_A_CODE = 10
_PLAN_FIELDS = {"minutes": "seconds", "strikes": "strike_limit"}  # where the names differ


class Selection(NamedTuple):
    """Several layouts, each of which makes a bomb."""

    pack: "Pack"
    plan_of: Callable[[Layout], BombPlan]
    first: int | None = None  # the number of the one to start on


def new_plan(settings: Settings, seed: int | None = None) -> BombPlan:
    seed = fresh_seed() if seed is None else seed
    return plan_for(deal_layouts(seed, settings.modules), settings)


def plan_for(layouts: tuple[Layout, ...], settings: Settings) -> BombPlan:
    seconds = settings.minutes * 60 * len(layouts)
    return BombPlan(layouts, seconds, settings.strikes, settings.opponent, settings.rule_seed)


def pack_plan(layout: Layout, settings: Settings, overriding: Collection[str] = ()) -> BombPlan:
    """A strike would deal other mazes than the pack's, so by default it ends the bomb."""
    strikes = settings.strikes if "strikes" in overriding else 1
    return plan_for((layout,), replace(settings, strikes=strikes))


def named_plan(
    name: str, settings: Settings, overriding: Collection[str] = (), number: int | None = None
) -> BombPlan | Selection:
    """What a share code or a file holds. In a pack, play starts at `number`.

    A code brings its own settings, except for those named in `overriding`.
    """
    from ..designer.files.pack_files import names_a_file, read_file

    if not names_a_file(name):
        if len(name) < _SHORTEST_TRY_AT_A_CODE:
            raise InputError("errors.code.neither", name=quoted(name))
        return _overridden(share_codes.decode(name), settings, overriding)
    pack, _, bombs = read_file(name)
    with located(source=source_name(name)):
        if bombs and number is None:
            return _overridden(bombs[0], settings, overriding)
        if len(pack) == 1:
            return plan_for((pack.numbered(number or 1).playable(),), settings)
        if number is not None:
            pack.numbered(number).playable()
    return Selection(pack, partial(pack_plan, settings=settings, overriding=overriding), number)


def _overridden(plan: BombPlan, settings: Settings, overriding: Collection[str]) -> BombPlan:
    preferred = plan_for(plan.layouts, settings)
    fields = (_PLAN_FIELDS.get(name, name) for name in overriding)
    return replace(plan, **{field: getattr(preferred, field) for field in fields})
